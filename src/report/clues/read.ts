// Reads the clues: what the reporter has tried and with what result, how the program runs, and whether it is flaky.
import { installedVersions, ownedClaims } from "../claims/history.js";
import type { Environment } from "../environment/environment.js";
import type { SetupText } from "../environment/setup-text.js";
import { statedIn } from "../prose/wordings.js";
import type { Clues } from "./clues.js";
import { readContrast } from "./contrast.js";
import { REMARKS, type Remark } from "./remarks.js";
import { readSettings } from "./settings.js";
import { readTrials } from "./trials.js";

export function readClues(setup: SetupText, environment: Environment): Clues {
  const { document } = setup;
  const installed = installedVersions(environment);
  const trials = readTrials(document, setup.fields, { claims: ownedClaims(setup, installed), installed });
  const remarks = statedIn(document, REMARKS);
  const isStated = (remark: Remark) => {
    const match = remarks.find(({ value }) => value === remark);
    if (match) document.note("remark", remark, match);
    return match !== undefined;
  };
  return {
    flaky: !isStated("reliable") && isStated("flaky"),
    trials,
    tried: [...new Set(trials.map(({ attempt }) => attempt))],
    noOlderVersionWorks: isStated("no older version works"),
    noNewerVersion: isStated("no newer version"),
    isWithheld: isStated("withheld"),
    isIrreducible: isStated("irreducible"),
    settings: readSettings(document),
    contrast: readContrast(document),
  };
}
