import type { Origin } from "./environment.js";
import type { Page } from "./page.js";

/** One value that one source read. */
export interface Finding {
  /** `os`, `arch`, `gpu`, `python`, `cuda`, `cudnn`, `driver`, `rocm`, or a package's common name. */
  key: string;
  value: string;
  origin: Origin;
}

/** `project` is the package that the repository makes, where we know it. */
export type Source = (page: Page, project: string | null) => Finding[];

/** A finding for each value that is there. */
export function found(origin: Origin, key: string, ...values: (string | null | undefined)[]): Finding[] {
  return values.flatMap((value) => (value ? [{ key, value, origin }] : []));
}
