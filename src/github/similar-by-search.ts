import { readReport } from "../report/read.js";
import type { Report } from "../report/report.js";
import { CrashHistory } from "../similarity/crash-history.js";
import { fingerprintOf } from "../similarity/fingerprint.js";
import { searchTerms } from "../similarity/search-terms.js";
import type { SimilarCrash } from "../similarity/similar-crash.js";
import type { Api } from "./api.js";
import type { Issue } from "./issue/shapes.js";
import { isPersonsIssue, pastIssueWith } from "./tracker.js";

const CANDIDATES = 50;
/** GitHub refuses a query of more than 256 characters. */
const TERM_LENGTH = 70;

/** Similar crashes without an index: GitHub's search finds candidates, and their stacks decide. */
export async function similarBySearch(
  api: Api,
  repository: string,
  number: number,
  report: Report,
): Promise<SimilarCrash[]> {
  const fingerprint = fingerprintOf(report);
  const terms = fingerprint ? searchTerms(fingerprint).filter((term) => term.length <= TERM_LENGTH) : [];
  if (!fingerprint || terms.length === 0) return [];

  const query = encodeURIComponent(`repo:${repository} is:issue ${terms.join(" OR ")}`);
  const { data } = await api<{ items: Issue[] }>("GET", `/search/issues?q=${query}&per_page=${CANDIDATES}`);
  const history = new CrashHistory();
  // A number means nothing here unless the issue is this repository's.
  const here = (issue: Issue) => issue.html_url.toLowerCase().includes(`/${repository.toLowerCase()}/issues/`);
  for (const issue of data.items.filter(isPersonsIssue).filter(here)) {
    const candidate = readReport(pastIssueWith(repository, issue, []).thread);
    const theirs = candidate.crash && fingerprintOf(candidate);
    if (theirs) history.add(issue.number, issue.state, theirs);
  }
  return history.similarTo(fingerprint, { number, earlierOnly: true });
}
