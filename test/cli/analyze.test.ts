import { readFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, test } from "@jest/globals";
import { directoryWith, runCli } from "../support/cli.js";
import { FakeGitHub } from "../support/fake-github/server.js";
import { BARE_CRASH, QUESTION, signatureYaml, WIDGET_CRASH, WIDGET_TRACE } from "../support/reports.js";

const lines = (stdout) =>
  stdout
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
const EXPORT = JSON.stringify(
  [WIDGET_CRASH, QUESTION, WIDGET_CRASH].map((issue, at) => ({ ...issue, number: at + 1 })),
);
const cwd = directoryWith({
  "crash.md": `# A \x1b]0;hostile\x07 title\n${WIDGET_TRACE}`,
  "issues.json": EXPORT,
  "rules/good.yml": signatureYaml(),
  "rules/broken.yml": "id: [",
  "label.yml": "mode: label\nlabels: { crash: boom }",
  "broken.yml": "\nmod: label",
});
const analyze = (args, options) => runCli(["analyze", ...args], { cwd, ...options });

test("a report is analysed without loading the schemas' library, which would add a third to the time", async () => {
  const { stderr } = await analyze(["crash.md"], { env: { NODE_DEBUG: "esm" } });
  const loaded = new Set(stderr.match(/(?<=node_modules\/)[\w-]+/g));
  expect([loaded.has("commander"), loaded.has("typebox")]).toEqual([true, false]);
});

test("--json prints the contract's fields, one line per report, in order", async () => {
  const { status, stdout } = await analyze(["--json", "-", "issues.json"], { input: WIDGET_TRACE });
  const [first, ...rest] = lines(stdout);
  expect(status).toBe(0);
  expect(rest.map(({ number }) => number)).toEqual([1, 2, 3]);
  expect(first).toMatchObject({
    number: null,
    crash: { kind: "segfault", signal: "SIGSEGV", phase: null },
    labels: ["crash"],
  });
  expect(first.stack[0]).toEqual({
    function: "widget::Pool::Release",
    module: "libwidget.so",
    file: null,
    line: null,
    language: "native",
  });
  expect(rest[1]).toEqual({
    number: 2,
    crash: null,
    stack: [],
    error: null,
    location: null,
    command: null,
    backend: null,
    has: null,
    next: null,
    environment: {},
    good: {},
    matches: [],
    similar: [],
    labels: [],
    comment: null,
  });
});

test("the readable form shows the findings and the comment, and no control codes", async () => {
  const { stdout } = await analyze(["crash.md"]);
  expect(stdout).toMatch(/^Crash +segfault, SIGSEGV\nStack +widget::Pool::Release {2}\(libwidget\.so\)$/m);
  expect(stdout).toContain("<!-- crash-triage:v1 -->");
  expect(stdout).not.toContain("\x1b");
});

test("--history lists earlier and later crashes, and the comment names only earlier ones", async () => {
  const [first, , third] = lines((await analyze(["--json", "--history", "issues.json", "issues.json"])).stdout);
  expect(first.similar).toMatchObject([{ number: 3 }]);
  expect(third.similar).toMatchObject([{ number: 1 }]);
  expect(first.comment).not.toContain("#3");
  expect(third.comment).toContain("#1");
});

test("a repository's rules apply, and a broken signature is reported and skipped", async () => {
  const { status, stdout, stderr } = await analyze([
    "--json",
    "--signatures",
    "rules",
    "--config",
    "label.yml",
    "crash.md",
  ]);
  expect(status).toBe(0);
  expect(stderr).toMatch(/^rules.broken\.yml:1:/);
  expect(lines(stdout)).toMatchObject([
    { matches: [{ id: "widget-pool" }], labels: ["boom", "known crash"], comment: null },
  ]);
});

test.each([[["--explain", "crash.md"]], [["crash.md", "--explain"]], [["--explain", "widget-pool", "crash.md"]]])(
  "%j explains",
  async (args) => {
    expect((await analyze(["--signatures", "rules", ...args])).stdout).toMatch(/widget-pool[\s\S]*Session::Close/);
  },
);

test("--explain names the reason for the request", async () => {
  const { stdout } = await analyze(["--explain", "-"], { input: "Segmentation fault (core dumped)" });
  expect(stdout).toContain("Next: backtrace, because the place is unknown");
  expect(stdout).toContain("  - there is a repro that maintainers can run");
});

test("--explain names the rule and the line behind a fact", async () => {
  const input = `It dies.\n${"x".repeat(200)} exit code 139`;
  const { readings } = JSON.parse((await analyze(["--json", "--explain", "-"], { input })).stdout);
  const signal = { fact: "signal", value: "SIGSEGV", rule: "an exit code", where: "body" };
  expect(readings).toContainEqual({ ...signal, line: expect.stringMatching(/^…x+ exit code 139$/) });
  expect((await analyze(["--explain", "-"], { input })).stdout).toContain("signal: SIGSEGV\n    rule: an exit code");
});

test.each([
  [[], "missing required argument"],
  [["nowhere/missing.md"], "nowhere/missing.md: no such file"],
  [["rules/missing"], "rules/missing: no such file"],
  [["rules"], "rules: this is a directory"],
  [["--signatures", "missing", "crash.md"], "missing: no such file"],
  [["--config", "broken.yml", "crash.md"], "broken.yml:2:1:"],
  [["https://git.example/owner/repo/issues/1"], "set GITHUB_API_URL"],
])("%j exits with 2", async (args, message) => {
  expect(await analyze(args)).toMatchObject({ status: 2, stdout: "", stderr: expect.stringContaining(message) });
});

describe("from GitHub", () => {
  let github = null;
  let env = null;
  beforeAll(async () => {
    github = await FakeGitHub.start();
    env = { GITHUB_API_URL: github.apiUrl, GITHUB_TOKEN: "read-only-token" };
    const repository = github.addRepository("owner/repo");
    repository.open(BARE_CRASH).comment("reporter", WIDGET_TRACE);
    for (let count = 0; count < 150; count++) repository.open({ ...QUESTION, ...(count % 2 && { pull_request: {} }) });
  });
  afterAll(() => github.close());

  test("a reference or a URL reads the whole thread", async () => {
    const { stdout } = await analyze(
      ["--json", "owner/repo#1", `${github.webUrl}/owner/repo/issues/1#issuecomment-1`],
      { env },
    );
    expect(lines(stdout).map(({ stack }) => stack.length)).toEqual([3, 3]);
  });

  test("a transferred issue is read in its new place, not under its new number in the old one", async () => {
    const [from, to] = ["owner/old", "owner/new"].map((name) => github.addRepository(name));
    from.open(BARE_CRASH).comment("reporter", WIDGET_TRACE);
    from.open(QUESTION).comment("reporter", "Any news?");
    from.issues.get(2).transferTo(to);
    const { stdout } = await analyze(["--json", "owner/old#2"], { env });
    expect(lines(stdout)).toMatchObject([{ number: 1, crash: null }]);
  });

  test("a missing issue is named", async () => {
    expect(await analyze(["owner/repo#999"], { env })).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("owner/repo#999: no such issue"),
    });
  });

  test("a repository that replay saved reads as the repository does", async () => {
    await runCli(["replay", "owner/repo", "--save", "saved.jsonl.gz"], { cwd, env });
    const [live, saved] = [
      await analyze(["--json", "owner/repo"], { env }),
      await analyze(["--json", "saved.jsonl.gz"]),
    ];
    expect(lines(saved.stdout)).toHaveLength(76);
    expect(saved.stdout).toBe(live.stdout);
    expect(readFileSync(join(cwd, "saved.jsonl.gz"))[0]).toBe(0x1f);
  });
});
