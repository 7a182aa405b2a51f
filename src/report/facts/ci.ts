// Whether it crashed in the project's own CI.
import type { Document } from "../document/document.js";
import { ANY_LINE } from "../document/lines.js";
import { RuleTable } from "../document/rules.js";
import { anyOf } from "../patterns.js";

export const CI_RULES = new RuleTable<true>([
  {
    name: "a test that fails in the project's CI",
    on: ["prose", "field"],
    keyword: ["flaky", "jenkins", "buildkite.com/"],
    pattern:
      /\bflaky\b.{0,40}\btest_\w|\btest_\w+.{0,40}\bflaky|\bjenkins\S*\/(?:job|blue)\/|buildkite\.com\/\S+\/builds\//i,
    gives: () => true,
    example: [
      "Flaky test test_pool.test_empty",
      "See https://buildkite.com/demo/ci/builds/12 for it.",
      "It died in https://jenkins.example.org/job/demo/12 today.",
    ],
  },
  {
    name: "a crash that was seen in CI",
    on: ["prose"],
    keyword: [" CI", "CI:", "DISABLED test"],
    // "Our CI" is mostly that of the reporter's own project.
    pattern: anyOf([
      /\b(?:[Ss]een|[Ss]potted|[Oo]bserved|[Nn]oticed|[Ee]ncountered) (?:in|on|during) (?:an? |the |this )?CI\b/,
      /^CI: |^DISABLED test_/, // A title's tag, and the issue that switches one of PyTorch's tests off
    ]),
    gives: () => true,
    example: [
      "This was seen on CI today.",
      "CI: the pool dies now and then",
      "DISABLED test_empty (__main__.TestPool)",
    ],
  },
]);

/** A link to a run of a hosted CI gives the run's repository, which may as well be the reporter's. */
export const RUN_LINKS = new RuleTable<string>([
  {
    name: "a link to a run of GitHub Actions",
    on: ANY_LINE,
    keyword: "/actions/runs/",
    pattern: /github\.com\/([\w.-]{1,100}\/[\w.-]{1,100})\/actions\/runs\//,
    gives: ([, repository = ""]) => repository,
    example: "https://github.com/acme/pool/actions/runs/12",
  },
  {
    name: "a link to a run of CircleCI",
    on: ANY_LINE,
    keyword: "circleci.com/",
    pattern: /circleci\.com\/(?:gh|pipelines\/github)\/([\w.-]{1,100}\/[\w.-]{1,100})\/\d/,
    gives: ([, repository = ""]) => repository,
    example: "https://app.circleci.com/pipelines/github/acme/pool/12",
  },
]);

/** In the project's CI, the reporter has no more of the program than the maintainers have. */
export function failsInCi(document: Document, repository: string | null): boolean {
  if (CI_RULES.shows("CI failure", document)) return true;
  const run = RUN_LINKS.all(document).find(({ value }) => value === repository);
  if (run) document.note("CI failure", "yes", run);
  return run !== undefined;
}
