import { matchesOf, pattern } from "../../patterns.js";
import { packageName } from "../../versions.js";
import { type Finding, found, type Source } from "../finding.js";
import { knownKey } from "../known-packages.js";
import { isRelease, VERSION } from "../version-text.js";

const NAME = /[a-z_][\w.-]{0,60}/;
/** `pip freeze`, `conda env export`, and the lines that `collect_env` marks. */
const PINNED = pattern("i")`^(?:\[pip3?\] |[-*] )?(${NAME})(?:==|=(?=\S+=))(${VERSION})(?:=\S+)?$`;
/** `pip list` and `conda list`: a name, a version, then perhaps a build, a channel or a path. */
const ROW = pattern("i")`^(\[conda\] )?(${NAME}) \(?(${VERSION})\S{0,30}(?: \S+){0,2}$`;
const HEADER = /^Package Version|^# Name Version|pip3? list|conda list|^== check pips/;
/** A rule, or a row whose version we cannot read. */
const WITHIN_LIST = /^[-# ]+$|^\S+ \d\S*(?: \S+){0,2}$/;
/** Without a header, this many rows in a run are a list. */
const SHORTEST_RUN = 8;
/** `pip show` */
const SHOWN = pattern("gim")`^Name: (${NAME})\nVersion: (${VERSION})`;

/** Any package that pip or conda lists. */
export const packageLists: Source = ({ lines, text }) => {
  const findings: Finding[] = [];
  let run: Finding[] = [];
  let underHeader = false;
  const endRun = () => {
    if (underHeader || run.length >= SHORTEST_RUN) findings.push(...run);
    run = [];
  };

  for (const line of lines) {
    const pinned = PINNED.exec(line);
    const row = pinned ? null : ROW.exec(line);
    if (pinned) findings.push(...listed(pinned[1], pinned[2], line.startsWith("[") ? "tool" : "form"));
    else if (row) (row[1] ? findings : run).push(...listed(row[2], row[3], "tool"));
    else if (!WITHIN_LIST.test(line)) {
      endRun();
      underHeader = HEADER.test(line);
    }
  }
  endRun();
  return [...findings, ...[...matchesOf(text, SHOWN)].flatMap(([, name, version]) => listed(name, version, "tool"))];
};

function listed(name = "", version = "", origin: Finding["origin"]): Finding[] {
  const key = knownKey(name) ?? packageName(name);
  if (!isRelease(key, version) || /^(?:os|arch|gpu)$/.test(key)) return [];
  return found(origin, key, version);
}
