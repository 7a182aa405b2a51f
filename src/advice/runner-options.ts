// The options of Julia and pytest that decide whether a second run shows the same crash.
import { anyOf, pattern } from "../report/patterns.js";
import type { GivenValues } from "./vocabulary.js";

const JULIA_WORKERS = / (?:-p ?|--procs=)(?:\d+|auto)(?= |$)/g;
/** Those of Julia's options that run nothing themselves. */
const JULIA_OPTION = pattern("g")`${anyOf([
  / (?:-[ptOg] ?|--(?:procs|threads)=)(?:\d+|auto)/,
  / --check-bounds=\w+| --project(?:=[\w./@-]+)?/,
])}(?= |$)`;
/** The option by which pytest-xdist runs the tests in other processes. */
const XDIST_WORKERS = / (?:-n ?|--numprocesses[ =])(?:\d+|auto|logical)\b/;
/** pytest's `-s`, also within a cluster such as `-xsv`, or the reporter's own choice of `--capture`. */
const SHOWS_OUTPUT = / -[vxq]*s[vxq]*(?: |$)| --capture/;

/** A script that uses workers needs them in every run. The other options are for a run like the reporter's. */
export function juliaValuesOf(options: string[], script: string): GivenValues {
  const kept = (option: RegExp) => ` ${options.join(" ")}`.match(option)?.join("") ?? "";
  return {
    typed_interpreter: "julia",
    typed_script: `${kept(JULIA_WORKERS)} ${script}`.trim(),
    typed_command: `julia${kept(JULIA_OPTION)} ${script}`,
  };
}

/** pytest holds a test's output back, so a crash would lose it. With xdist, a debugger would not see the test at all. */
export function withPytestInTheOpen(script: string | undefined): string | undefined {
  if (!script?.startsWith("-m pytest")) return script;
  const inOneProcess = script.replace(XDIST_WORKERS, " -n 0");
  return SHOWS_OUTPUT.test(script) ? inOneProcess : `${inOneProcess} -s`;
}
