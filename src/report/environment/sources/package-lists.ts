import type { Line } from "../../document/document.js";
import { packageName } from "../../package-names.js";
import { pattern } from "../../patterns.js";
import { type EnvironmentValue, found, type Origin } from "../environment.js";
import { FRAMEWORKS, knownKey } from "../known-packages.js";
import type { Source } from "../setup-text.js";
import { isRelease, VERSION } from "../version-text.js";

const NAME = /[a-z_][\w.-]{0,60}/;
/** `pip freeze`, `conda env export`, and the lines that `collect_env` marks. */
const PINNED = pattern("i")`^(?:\[pip3?\] |[-*] )?\x60?(${NAME})(?:==|=(?=\S+=))(${VERSION})(=\S+)?\x60?(?: \[.*\])?$`;
/** `pip list` and `conda list`: a name, a version, then perhaps a build, a channel or a path. */
const ROW = pattern("i")`^(\[conda\] )?(${NAME})\s+\(?(${VERSION}|\d{4,5}\b)\S{0,30}((?:\s+\S+){0,2})$`;
const HEADER = /^(?:Package\s+Version|#? ?Name\s+Version|== check pips)/;
const LIST_COMMAND = /(?:pip3?|conda|mamba) list/;
/** A rule, or a row whose version we cannot read. */
const WITHIN_LIST = /^[-#─ ]+$|^\S+\s+\d\S*(?:\s+\S+){0,2}$/;
/** Without a header, this many rows in a run are a list. */
const MIN_ROWS = 8;
/** The first two lines that `pip show` prints. */
const SHOWN = pattern("i")`^Name: (${NAME})\nVersion: (${VERSION})`;
/** A conda package's build and channel. One that pip put there says `pypi_0 pypi`. */
const CONDA_BUILD = /^[\s=]+(?!pypi)\w*_\d+(?:\s+\S+)?$/;
const CONDA_ROW = /_\d+\s+(?:conda-forge|pypi|pytorch|defaults|nvidia)$/;
const NO_PACKAGE = new Set(["os", "arch", "gpu", "installer", "commit"]);
const MAX_ROW_LENGTH = 200;

/** Any package that pip or conda lists. */
export const packageLists: Source = ({ examined }) => {
  const values: EnvironmentValue[] = [];
  let run: EnvironmentValue[] = [];
  const above: string[] = [];
  const endRun = () => {
    if (run.length === 0) return;
    const lineAboveRun = above.findLast((text) => !WITHIN_LIST.test(text)) ?? "";
    if (run.length >= MIN_ROWS || HEADER.test(lineAboveRun) || LIST_COMMAND.test(lineAboveRun)) values.push(...run);
    run = [];
  };

  examined.forEach((line, at) => {
    const text = line.text.length > MAX_ROW_LENGTH ? "" : line.text;
    const pinned = text.includes("=") ? PINNED.exec(text) : null;
    const row = pinned ? null : ROW.exec(text);
    if (pinned) values.push(...listed(line, text.startsWith("[") ? "tool" : "form", pinned[1], pinned[2], pinned[3]));
    else if (row) (row[1] || CONDA_ROW.test(text) ? values : run).push(...listed(line, "tool", row[2], row[3], row[4]));
    else if (run.length === 0 || !WITHIN_LIST.test(text)) {
      endRun();
      above.push(text);
      const shown = text.startsWith("Name: ") ? SHOWN.exec(`${text}\n${examined[at + 1]?.text}`) : null;
      if (shown) values.push(...listed(line, "tool", shown[1], shown[2]));
    }
  });
  endRun();
  return values;
};

function listed(line: Line, origin: Origin, name = "", version = "", build = ""): EnvironmentValue[] {
  const key = knownKey(name) ?? packageName(name);
  if (!isRelease(key, version) || NO_PACKAGE.has(key)) return [];
  const how = { origin, rule: "a list of packages", line };
  const installer = CONDA_BUILD.test(build) ? "conda" : build.includes("pypi_0") && "pip";
  const isCpuBuild =
    FRAMEWORKS.includes(key) && (/[-_]cpu$/.test(name) || version.endsWith("+cpu") || /^\s+cpu_/.test(build));
  return [
    ...found(how, key, version),
    ...found(how, "installer", FRAMEWORKS.includes(key) && installer),
    ...found(how, "cpuOnly", isCpuBuild && "true"),
  ];
}
