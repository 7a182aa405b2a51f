// A test of the project's own that crashed. Its id is a repro, and gives the command.
import type { Document } from "../document/document.js";
import { ANY_LINE } from "../document/lines.js";
import { type Rule, RuleTable } from "../document/rules.js";
import { pattern } from "../patterns.js";
import type { FailingTest } from "./facts.js";

type NamedTest = Omit<FailingTest, "inCi">;

/** A bare `test.py` is the reporter's scratch file, and none of the project's tests. */
const PYTEST_ID = /(?<![\w./-])(?!test\.py)[\w./-]{1,200}\.py(?:::\w+){1,3}(?:\[[^\]\s]{1,200}\])?/;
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
