// Runs the example of every rule that reads the environment or the reporter's words.
import { describe, expect, test } from "@jest/globals";
import { readClaims, readRevisionClaims } from "../../../src/report/claims/claims.js";
import { REVISION_RELATIONS, VERSION_RELATIONS } from "../../../src/report/claims/relations.js";
import { SHOWN_ATTEMPTS, TOLD_ATTEMPTS } from "../../../src/report/clues/attempts.js";
import { REMARKS } from "../../../src/report/clues/remarks.js";
import { SHOWN_SETTINGS, TOLD_SETTINGS } from "../../../src/report/clues/settings.js";
import { EXIT_MESSAGES } from "../../../src/report/crash/phase.js";
import { PHASE_WORDINGS } from "../../../src/report/crash/told-phase.js";
import { Document } from "../../../src/report/document/document.js";
import { SOURCES } from "../../../src/report/environment/read.js";
import { setupTextOf } from "../../../src/report/environment/setup-text.js";
import { INSTALLER_WORDINGS } from "../../../src/report/environment/sources/prose.js";
import { statedIn } from "../../../src/report/prose/wordings.js";
import { reportOf } from "../../support/reading.js";
import { damageFor, testRules } from "../../support/rules.js";

/** The example as it is, and after each damage that lines of this kind may suffer. */
const pastesOf = (example, kind) =>
  [["none", (text) => text], ...damageFor({ on: [kind] })].map(([damage, paste]) => ({
    damage,
    document: new Document("", [paste(example)]),
  }));

describe("switches and tools", () => testRules(SHOWN_ATTEMPTS));
describe("settings", () => testRules(SHOWN_SETTINGS));
describe("messages at exit", () => testRules(EXIT_MESSAGES));

test.each([...TOLD_ATTEMPTS, ...TOLD_SETTINGS, ...PHASE_WORDINGS, ...REMARKS, ...INSTALLER_WORDINGS])(
  "the wording $name reads its example",
  (wording) => {
    for (const { damage, document } of pastesOf(wording.example, "prose")) {
      expect({ damage, rule: statedIn(document, [wording])[0]?.rule }).toEqual({ damage, rule: wording.name });
    }
  },
);

test.each([
  ...VERSION_RELATIONS.map((relation) => ({
    ...relation,
    read: (lines, document) => readClaims(lines, document, null),
  })),
  ...REVISION_RELATIONS.filter((relation) => !VERSION_RELATIONS.includes(relation)).map((relation) => ({
    ...relation,
    read: readRevisionClaims,
  })),
])("the relation $name speaks for its example", ({ name, example, read }) => {
  for (const { damage, document } of pastesOf(example, "prose")) {
    const rules = read(document.lines, document).map(({ rule }) => rule);
    expect({ damage, rules }).toEqual({ damage, rules: expect.arrayContaining([name]) });
  }
});

const CAPTURES = SOURCES.flatMap((source) => source.captures?.map((capture) => ({ ...capture, source })) ?? []);

test.each(CAPTURES)("$name reads its example", ({ name, example, source }) => {
  const valuesIn = (document) =>
    source(setupTextOf(document, null), []).flatMap(({ rule, key, value }) => (rule === name ? `${key} ${value}` : []));
  const values = valuesIn(new Document("", [example]));
  expect(values).not.toEqual([]);
  for (const { damage, document } of pastesOf(example, "output")) {
    expect({ damage, values: valuesIn(document) }).toEqual({ damage, values });
  }
});

test("each fact names its rule and its line", () => {
  const body =
    "PyTorch version: 2.4.0\n\nIt has segfaulted at exit since I upgraded from 2.3.1.\n\nIt works on the CPU.";
  const readings = reportOf(body).readings.map(
    ({ fact, value, rule, line }) => `${fact} ${value}: ${rule}, ${line?.index}`,
  );
  expect(readings).toEqual(
    expect.arrayContaining([
      "environment torch 2.4.0: a labelled value, 1",
      "good torch 2.3.1: upgraded from it, 2",
      "phase exit: at exit, 2",
      "tried cpu-only helped: on the CPU, 3",
    ]),
  );
});
