import { proofOf } from "./fatal-lines.js";
import { suspectBreaks, suspectLines } from "./gate.js";
import { printedSignal, signalOfExitCode } from "./printed-signal.js";

/** The lines that may show a crash, and then those that show one only once a terminal's break is mended. */
export function evidenceLines(text: string): string[] {
  const mended = suspectBreaks(text)
    .filter(([line, rest]) => showsCrash(line + rest) && !showsCrash(line) && !showsCrash(rest))
    .map((halves) => halves.join(""));
  return [...suspectLines(text), ...mended];
}

function showsCrash(line: string): boolean {
  return (proofOf(line) ?? "nothing") !== "nothing" || printedSignal(line) !== null || signalOfExitCode(line) !== null;
}
