import { regressionsIn } from "../advice/reported-versions.js";
import { isPlatformVersion } from "../report/environment/version-text.js";
import type { Report } from "../report/report.js";
import type { Config } from "../rules/config.js";
import { foldLabel } from "../rules/config.js";
import { NAMES_A_CRASH } from "./assessment/aside.js";
import type { Assessment, CrashCase } from "./assessment/assess.js";
import { explainsCrash, hasReturned } from "./match-trust.js";

const READY_FOR_MAINTAINERS: Assessment["whyNothing"][] = ["ready", "diagnosed", "cured", "known"];

/** `removed` are the labels that a person took off, which we never put back. */
export function labelsFor(crashCase: CrashCase, assessment: Assessment, config: Config, removed: string[]): string[] {
  const { report, match } = crashCase;
  const { next, whyNothing } = assessment;
  const { labels: names, backend_labels } = config;
  const { backend } = report.facts;
  const wanted = [
    names.crash,
    explainsCrash(match) && names.known,
    next === "backtrace" && lacksOnlyTheBacktrace(crashCase) && names.needs_backtrace,
    (hasReturned(crashCase) || reportsRegression(report)) && names.regression,
    READY_FOR_MAINTAINERS.includes(whyNothing) && names.ready,
    backend && backend_labels[backend],
    ...((match?.confidence === "likely" && match.signature.labels) || []),
  ];
  const taken = new Set(removed.map(foldLabel));
  return wanted.filter((label): label is string => {
    if (!label || taken.has(foldLabel(label))) return false;
    taken.add(foldLabel(label));
    return true;
  });
}

/**
 * A stale bot may close what has this label, so it is left off where a maintainer often finds the cause without a backtrace:
 * in the reporter's code, in the set-up of a build, or in whatever else the title complains of.
 */
function lacksOnlyTheBacktrace({ report, advice }: CrashCase): boolean {
  const { title } = report.document;
  const showsOwnCode = report.facts.code === "fragment" || report.facts.code === "needs-files";
  return !showsOwnCode && advice.runtime !== "compiler" && (title === "" || NAMES_A_CRASH.test(title));
}

/** A crash that came with a newer Python or driver is no regression of the project, unless the project is that one. */
function reportsRegression(report: Report): boolean {
  const project = report.thread.repository?.toLowerCase().split("/")[1];
  const isOfProject = (name: string) => !isPlatformVersion(name) || name === project;
  return report.revisions.good !== null || regressionsIn(report).some((range) => isOfProject(range.package));
}
