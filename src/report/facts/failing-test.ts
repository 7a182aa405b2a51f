// A test of the project's own that crashed. Its id is a repro, and gives the command.
import type { Document } from "../document/document.js";
import { ANY_LINE } from "../document/lines.js";
import { type Rule, RuleTable } from "../document/rules.js";
import { anyOf, pattern } from "../patterns.js";
import type { FailingTest } from "./facts.js";

type NamedTest = Omit<FailingTest, "inCi">;

const PYTEST_ID = /(?<![\w./-])[\w./-]{1,200}\.py(?:::\w+){1,3}(?:\[[^\]\s]{1,200}\])?/;
/** pytest names a failed test after its result, or at the start of a line that goes on with it. */
const AFTER_FAILURE = /\b(?:FAILED|ERROR|crashed while running) '?/;
const BEFORE_FAILURE = /^(?=\S+ +(?:FAILED|Fatal|Segm|Abort))/;
const IN_CI = /\bCI\b|buildkite\.com|\/actions\/runs\/|jenkins\S*\/(?:job|blue)\/|\bflaky test/i;

const by = (runner: NamedTest["runner"]) => (match: RegExpExecArray) => ({ id: match[1] ?? "", runner });

/** The surest rules come first. */
const RULES: Rule<NamedTest>[] = [
  {
    name: "pytest's report of a failure",
    on: ANY_LINE,
    keyword: ".py::",
    pattern: pattern()`(?:${AFTER_FAILURE}|${BEFORE_FAILURE})(${PYTEST_ID})`,
    gives: by("pytest"),
    example: [
      "FAILED tests/test_pool.py::test_empty[cuda] - RuntimeError",
      "tests/test_pool.py::test_empty Fatal Python error: Aborted",
    ],
  },
  {
    name: "Bazel's report of a failure",
    on: ANY_LINE,
    keyword: ["FAILED in ", "FAIL: //"],
    pattern: /(?:^(?=\S+ +FAILED in )|FAIL: )(\/\/[\w/.-]+:[\w/.-]+)/,
    gives: by("bazel"),
    example: ["//demo/core:pool_test   FAILED in 3.2s", "FAIL: //demo/core:pool_test (see test.log)"],
  },
  {
    name: "a test after its file, as unittest takes it",
    on: ANY_LINE,
    keyword: ".test_",
    pattern: /(?<![\w./-])([\w./-]{1,200}\.py) (?:-[vk] )*([A-Z]\w+)\.(test_\w+)/,
    gives: ([, ...parts]) => ({ id: parts.join("::"), runner: "pytest" }),
    example: "python test/test_pool.py TestPoolCPU.test_empty",
  },
  {
    name: "a test that a person names",
    on: ["prose", "field"],
    keyword: ".py::",
    pattern: pattern()`(${PYTEST_ID})(?!\S* +(?:PASSED|SKIPPED))`,
    gives: (match) => (/test/.test(match[1] ?? "") ? by("pytest")(match) : null),
    example: "Since Monday tests/test_pool.py::test_empty crashes.",
  },
];
export const FAILING_TEST_RULES = new RuleTable(RULES);

/** Both runners name each test as it starts, so the one that never ends is the one that crashed. */
export const STARTED_TEST_RULES = new RuleTable<NamedTest | "ended">([
  {
    name: "the end of a test",
    on: ANY_LINE,
    keyword: ["  OK ]", "PASSED", "SKIPPED"],
    pattern: /^\[ +(?:OK|PASSED|SKIPPED) +\]|(?:^| )(?:PASSED|SKIPPED)\b/,
    gives: () => "ended",
    example: ["[       OK ] Pool.Empty (3 ms)", "a.py::test_b PASSED", "a.py::test_b SKIPPED"],
  },
  {
    name: "the last test that GoogleTest started",
    on: ANY_LINE,
    keyword: "[ RUN ",
    pattern: /\[ RUN +\] ([\w/]+\.[\w/]+)/,
    gives: by("gtest"),
    example: "[ RUN      ] Pool.Empty",
  },
  {
    name: "the last test that pytest started",
    on: ["output"],
    keyword: ".py::",
    pattern: pattern()`^(${PYTEST_ID})(?!\S| +(?:PASSED|SKIPPED))`,
    gives: by("pytest"),
    example: "tests/test_pool.py::test_empty 12:00:01 starting",
  },
]);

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

/** Whether it crashed in the project's CI, where the reporter has no more of the program than the maintainers have. */
export function failsInCi(document: Document, repository: string | null): boolean {
  if (CI_RULES.shows("CI failure", document)) return true;
  const run = RUN_LINKS.all(document).find(({ value }) => value === repository);
  if (run) document.note("CI failure", "yes", run);
  return run !== undefined;
}

export function readFailingTest(document: Document): FailingTest | null {
  const match = FAILING_TEST_RULES.best(document) ?? STARTED_TEST_RULES.all(document).at(-1);
  if (!match || match.value === "ended") return null;
  document.note("failing test", match.value.id, match);
  return { ...match.value, inCi: document.of("prose", "field").some(({ text }) => IN_CI.test(text)) };
}

/** How the test is run; null for GoogleTest, whose program the id does not name. */
export function commandOfTest({ id, runner }: FailingTest): string | null {
  if (runner === "gtest") return null;
  return runner === "bazel" ? `bazel test ${id}` : `pytest ${id.includes("[") ? `'${id}'` : id}`;
}
