import type { Origin } from "../../report/environment/environment.js";
import type { Report } from "../../report/report.js";
import { fold, quoteInCell } from "./markdown.js";

const MOST_PACKAGES = 8;
/** A longer list is a whole environment, most of which has no part in the crash. */
const MOST_CHOSEN_BY_HAND = 5;
const MOST_GPUS = 4;

const TITLES = [
  ["os", "OS"],
  ["arch", "Architecture"],
  ["python", "Python"],
  ["cuda", "CUDA"],
  ["cudnn", "cuDNN"],
  ["rocm", "ROCm"],
  ["driver", "GPU driver"],
] as const;

const ORIGINS = new Map<Origin | undefined, string>([
  ["tool", "a tool's output"],
  ["form", "the issue form"],
  ["prose", "the text"],
  ["path", "a file path"],
]);

/** What we read, so that a misreading can be seen and corrected. `first` are the packages that matter most. */
export function environmentFold(report: Report, first: string[]): string | null {
  const { environment, origins } = report;
  const row = (title: string, key: string, values: string[]) =>
    `| ${title} | ${values.map(quoteInCell).join(", ")} | ${ORIGINS.get(origins[key]) ?? ""} |`;

  const rows = packagesToShow(report, first).map(([name, version]) => row(quoteInCell(name), name, [version]));
  for (const [key, title] of TITLES) {
    const value = environment[key];
    if (value) rows.push(row(title, key, [value]));
  }
  if (environment.gpus?.length) rows.push(row("GPU", "gpus", environment.gpus.slice(0, MOST_GPUS)));
  if (rows.length === 0) return null;
  const table = ["| Part | Value | Read from |", "|---|---|---|", ...rows].join("\n");
  return fold("Environment read from this report", [table, "If something is wrong, edit the issue."]);
}

function packagesToShow({ environment, thread, trace, good }: Report, first: string[]): [string, string][] {
  const all = Object.entries(environment.packages ?? {});
  const places = [...(trace?.stack ?? []), ...(trace?.python ?? [])].map((frame) => frame.module ?? frame.file);
  const scene = [thread.title, ...new Set(places), ...Object.keys(good)].join("\n").toLowerCase();
  const others = all.filter(
    ([name]) => !first.includes(name) && (all.length <= MOST_CHOSEN_BY_HAND || scene.includes(name)),
  );
  return [...all.filter(([name]) => first.includes(name)), ...others].slice(0, MOST_PACKAGES);
}
