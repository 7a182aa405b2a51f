import type { Finding } from "../advice/advise.js";
import { wantsBacktrace } from "../advice/evidence.js";
import { regressionsIn } from "../advice/reported-versions.js";
import { isPlatformVersion } from "../report/environment/version-text.js";
import type { Config } from "../rules/config.js";
import { foldLabel } from "../rules/label-names.js";
import { explainsCrash, hasReturned } from "./verdict.js";

export function labelsFor(finding: Finding, names: Config["labels"], removed: string[]): string[] {
  const { report, crash, match } = finding;
  const likely = match?.confidence === "likely" ? match : undefined;
  const wanted = [
    names.crash,
    explainsCrash(match) && names.known,
    !match && wantsBacktrace(report, crash) && names.needs_backtrace,
    (hasReturned(finding) || reportsRegression(finding)) && names.regression,
    ...(likely?.signature.labels ?? []),
  ];
  const taken = new Set(removed.map(foldLabel));
  return wanted.filter((label): label is string => {
    if (!label || taken.has(foldLabel(label))) return false;
    taken.add(foldLabel(label));
    return true;
  });
}

/** A crash that came with a newer Python or driver is no regression of the project, unless the project is that one. */
function reportsRegression({ report }: Finding): boolean {
  const project = report.thread.repository?.toLowerCase().split("/")[1];
  return regressionsIn(report).some((range) => !isPlatformVersion(range.package) || range.package === project);
}
