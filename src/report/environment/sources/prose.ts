import { type Claim, PROPOSED } from "../../claims/claims.js";
import { BOUND } from "../../claims/relations.js";
import { comparesVersions, mainFramework } from "../../claims/topic.js";
import { pattern } from "../../patterns.js";
import { wordList } from "../../prose/word-list.js";
import { statedIn, type Wording } from "../../prose/wordings.js";
import { type Environment, type EnvironmentValue, found, type Provenance } from "../environment.js";
import { gpusIn } from "../gpus.js";
import { FRAMEWORKS, knownKey } from "../known-packages.js";
import { readField } from "../labels.js";
import { isSettled } from "../resolve.js";
import type { SetupText, Source } from "../setup-text.js";
import { APPLE_CHIP, architectureIn, macosVersionIn, systemIn } from "../systems.js";
import { isRelease } from "../version-text.js";

const DRIVER = /[3-6]\d\d\.\d{2,3}(?:\.\d\d)?/;
/** A driver's version is recognisable without its name where it follows the card's. */
const DRIVER_AFTER_GPU = pattern()`^\W{0,3}(?:\(\w+\) )?(${DRIVER})\b(?! ?[MG])`;
/** A line that says where it works probably names another machine. */
const ELSEWHERE = /\b(?:works?|worked|fine|ok|no (?:issue|problem)s?)\b/i;
/** A line that opens with a quotation mark is from a build file, which lists every architecture. */
const QUOTED_LINE = /^".*/gm;
const GUESS = wordList`i think|guess|suspect|believe|assume`;
const NAMED: Provenance = { origin: "prose", rule: "named in the text", line: null };

/** What people say in their own words. */
export const prose: Source = (setup, earlier) => {
  const words = withElsewhereLast(setup.words);
  const gpus = isSettled("gpu", earlier) && !DRIVER.test(words) ? [] : gpusIn(words);
  const architecture = () => architectureIn(setup.document.title) ?? architectureIn(words.replace(QUOTED_LINE, ""));
  const afterGpu = gpus[0] ? words.slice(words.indexOf(gpus[0]) + gpus[0].length) : "";
  return [
    ...versions(setup),
    ...(isSettled("installer", earlier) ? [] : installer(setup)),
    ...found(NAMED, "os", !isSettled("os", earlier) && systemIn(words)),
    ...found(NAMED, "arch", !isSettled("arch", earlier) && architecture()),
    ...found(NAMED, "macos", macosVersionIn(words)),
    ...found(NAMED, "gpu", ...gpus),
    ...found(NAMED, "driver", DRIVER_AFTER_GPU.exec(afterGpu)?.[1]),
  ];
};

/** The same words, with the parts that speak of another machine moved to the end. */
function withElsewhereLast(words: string): string {
  if (!ELSEWHERE.test(words)) return words;
  const [here, elsewhere]: [string[], string[]] = [[], []];
  for (const line of words.split("\n")) {
    if (!ELSEWHERE.test(line)) here.push(line);
    else for (const part of line.split(" but ")) (ELSEWHERE.test(part) ? elsewhere : here).push(part);
  }
  return [...here, ...elsewhere].join("\n");
}

/** A Mac's shell puts the number after a signal's name. So does MXNet's own handler, on any system. */
const NUMBERED_SIGNAL = /(?:Segmentation fault: 11|Illegal instruction: 4|Bus error: 10)$/m;

/** Apple's chips run Linux too, in a container, so any other sign of a system outweighs these. */
export const macHints: Source = (setup, earlier) => {
  if (isSettled("os", earlier)) return [];
  const isMac =
    APPLE_CHIP.test(setup.words) ||
    (NUMBERED_SIGNAL.test(setup.words) && (setup.project ?? mainFramework(setup)) !== "mxnet");
  return found({ origin: "path", rule: "a sign of a Mac", line: null }, "os", isMac && "macos");
};

/** Versions said to crash come first. One said to work is not the reporter's own where they compare versions. */
function versions(setup: SetupText): EnvironmentValue[] {
  const said = (result: Claim["result"]) => setup.claims.filter((claim) => claim.result === result);
  const working = said("works");
  const isWorking = (claim: Claim) =>
    working.some(({ key, version }) => key === claim.key && version === claim.version);
  const others = [
    ...said(null).filter((claim) => !isWorking(claim) && claim.rule !== PROPOSED),
    ...(working.length > 0 && !comparesVersions(setup) ? working : []),
  ];
  const { origin, rule } = NAMED;
  const named = (claims: Claim[]) =>
    claims.map(({ key, version, line }) => key && { key, value: version, origin, rule, line });
  return [...named(said("fails")), ...unnamedVersion(setup), ...named(others)].filter((value) => !!value);
}

/** A line of a word or two, such as `### OS`, heads what follows even across an empty line. */
const SHORT_HEADING = /^[#* ]*\S+(?: \S+)?$/;
const OPENS_WITH_VERSION = /^(?:[-*] )?(?:[Vv]ersion(?: is)?:? v?|v)\d/;

/** Whether a line only states a version, and does not go on about the line above it, as in `OS:` and `Version:`. */
function statesVersion({ result, line }: Claim, { project, document }: SetupText): boolean {
  const above = document.lines[line.index - 1];
  const isNear = above?.post === line.post && (line.gap === 0 || SHORT_HEADING.test(above.text));
  const goesOn = isNear && !/version|environment/i.test(above.text);
  return project !== null && !result && !line.fenced && !goesOn && OPENS_WITH_VERSION.test(line.text);
}

/** "It crashes since v0.8.2" and a bare "Version 0.8.2" speak of the project itself, unless a form says whose that is. */
function unnamedVersion(setup: SetupText): EnvironmentValue[] {
  const unnamed = setup.claims.filter(({ key, version }) => !key && /^\d\.\d+\.\d/.test(version));
  const claim =
    unnamed.find(({ result, rule }) => result === "fails" && rule !== BOUND) ??
    unnamed.find((claim) => statesVersion(claim, setup));
  if (!claim || GUESS.has(claim.sentence.words)) return [];
  const isLabelled = setup.fields.some((field) => field.value === claim.version && readField(field, "form").length > 0);
  const key = setup.project ?? mainFramework(setup);
  if (!key || isLabelled || !isRelease(key, claim.version)) return [];
  return found({ ...NAMED, rule: "a version without a name", line: claim.line }, key, claim.version);
}

const INSTALLED = "install*|got|package ... from|with|via|using|through|by";
const NOT = wordList`not, never`;

export const INSTALLER_WORDINGS: Wording<Environment["installer"]>[] = [
  {
    name: "installed by conda",
    says: wordList`${INSTALLED} conda|conda-forge|mamba|micromamba`,
    unless: NOT,
    gives: "conda",
    example: "It was installed from conda-forge.",
  },
  {
    name: "installed by pip",
    says: wordList`${INSTALLED} pip|pip3|pypi`,
    unless: NOT,
    gives: "pip",
    example: "I installed it with pip.",
  },
  {
    name: "built from source",
    says: wordList`build*|built|compil* ... from source|sources|master, i built|build|compiled ... myself
      source|debug|dbg build, -c dbg|opt, bazel build`,
    unless: NOT,
    gives: "source",
    example: "I built it from source.",
  },
];
const INSTALL_COMMAND = /\b(?:(pip3?)|conda|mamba|micromamba) (?:install|create) (.{1,300})/;

/** An install command counts only where it names a framework. */
function installer({ document, lines }: SetupText): EnvironmentValue[] {
  const typed: EnvironmentValue[] = [];
  for (const line of lines) {
    const command = INSTALL_COMMAND.exec(line.text);
    if (command?.[2]?.split(/[^\w.-]+/).some((name) => FRAMEWORKS.includes(knownKey(name) ?? "")))
      typed.push(...found({ ...NAMED, rule: "an install command", line }, "installer", command[1] ? "pip" : "conda"));
  }
  const told = statedIn(document, INSTALLER_WORDINGS).flatMap(({ value, rule, line }) =>
    line.kind === "prose" ? found({ ...NAMED, rule, line }, "installer", value) : [],
  );
  return [...told, ...typed];
}
