import type { Claim } from "../claims.js";
import { type Finding, found, type Source } from "../finding.js";
import { gpusIn } from "../gpus.js";
import { readField } from "../labels.js";
import type { Page } from "../page.js";
import { comparesVersions, mainFramework } from "../subject.js";
import { architectureIn, macosVersionIn, systemIn } from "../systems.js";

/** A driver's version is recognisable without its name where it follows the card's. */
const DRIVER_AFTER_GPU = /^\W{0,3}(?:\(\w+\) )?([3-6]\d\d\.\d{2,3}(?:\.\d\d)?)\b(?! ?[MG])/;
/** A line that says where it works probably names another machine. */
const ELSEWHERE = /\b(?:works?|worked|fine|ok|no (?:issue|problem)s?)\b/i;
const MOST_WORDS = 6000;

/** What people say in their own words. */
export const prose: Source = (page, project) => {
  const contrasts = page.prose.filter((line) => ELSEWHERE.test(line)).flatMap((line) => line.split(" but "));
  const lines = [
    ...page.prose.filter((line) => !ELSEWHERE.test(line)),
    ...contrasts.filter((clause) => !ELSEWHERE.test(clause)),
    ...contrasts.filter((clause) => ELSEWHERE.test(clause)),
  ];
  const words = lines.join("\n").slice(0, MOST_WORDS);
  const gpus = gpusIn(words);
  const afterGpu = gpus[0] ? words.slice(words.indexOf(gpus[0]) + gpus[0].length) : "";
  return [
    ...versions(page),
    ...unnamedVersion(page, project),
    ...found("prose", "os", systemIn(words)),
    ...found("prose", "arch", architectureIn(words)),
    ...found("prose", "macos", macosVersionIn(words)),
    ...found("prose", "gpu", ...gpus),
    ...found("prose", "driver", DRIVER_AFTER_GPU.exec(afterGpu)?.[1]),
  ];
};

/** Versions said to crash come first. One said to work is not the reporter's own where they compare versions. */
function versions(page: Page): Finding[] {
  const said = (verdict: Claim["verdict"]) => page.claims.filter((claim) => claim.verdict === verdict);
  const working = said("works");
  const isWorking = (claim: Claim) =>
    working.some(({ key, version }) => key === claim.key && version === claim.version);
  const own = [
    ...said("fails"),
    ...said(null).filter((claim) => !isWorking(claim)),
    ...(working.length > 0 && !comparesVersions(page) ? working : []),
  ];
  return own.flatMap(({ key, version }) => (key ? found("prose", key, version) : []));
}

/** "It crashes since v0.8.2" speaks of the project itself. */
function unnamedVersion(page: Page, project: string | null): Finding[] {
  const claim = page.claims.find(
    ({ key, version, verdict }) => !key && verdict === "fails" && /^\d\.\d+\.\d/.test(version),
  );
  if (!claim || isLabelled(claim.version, page)) return [];
  const key = project ?? mainFramework(page);
  return key && key !== "llama.cpp" ? found("prose", key, claim.version) : [];
}

/** Whether a form already says whose version this is. */
function isLabelled(version: string, { fields }: Page): boolean {
  return fields.some((field) => field.value === version && readField(field, "form").length > 0);
}
