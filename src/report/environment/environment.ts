import type { Line } from "../document/document.js";

export const OPERATING_SYSTEMS = ["linux", "macos", "windows", "android", "ios"] as const;
export type OperatingSystem = (typeof OPERATING_SYSTEMS)[number];

export const ARCHITECTURES = ["x86_64", "arm64", "x86", "arm", "ppc64le", "s390x", "riscv64"] as const;

/** The reporter's machine and versions. Unknown values are left out. */
export interface Environment {
  os?: OperatingSystem;
  arch?: (typeof ARCHITECTURES)[number];
  python?: string;
  cuda?: string;
  cudnn?: string;
  driver?: string;
  rocm?: string;
  gpus?: string[];
  /** The framework was built without a GPU backend or sees no GPU, whichever toolkit the machine has. */
  cpuOnly?: true;
  /** How the framework was installed. */
  installer?: "conda" | "pip" | "source";
  /** The commit that the project was built from, in hexadecimal. */
  commit?: string;
  /** Lower-case common name → version. */
  packages?: Record<string, string>;
}

/** Where a value may come from, the most trusted first. */
export const ORIGINS = ["tool", "form", "prose", "path"] as const;
export type Origin = (typeof ORIGINS)[number];

/** How a value was read. */
export interface Provenance {
  origin: Origin;
  rule: string;
  line: Line | null;
}

/** One value that one source read. */
export interface EnvironmentValue extends Provenance {
  /** A key of `Environment` (`gpu` for one of `gpus`), or a package's common name. */
  key: string;
  value: string;
}

/** An `EnvironmentValue` for each value that is there. */
export function found(
  how: Provenance,
  key: string,
  ...values: (string | false | null | undefined)[]
): EnvironmentValue[] {
  const { origin, rule, line } = how;
  const present: EnvironmentValue[] = [];
  for (const value of values) if (value) present.push({ key, value, origin, rule, line });
  return present;
}
