import { readFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, beforeEach, describe, expect, test } from "@jest/globals";
import { parse } from "yaml";
import { directoryWith, ROOT, runNode } from "../support/cli.js";
import { issuePayload, repositoryPayload } from "../support/deliveries.js";
import { failure } from "../support/fake-github/answers.js";
import { user } from "../support/fake-github/model.js";
import { FakeGitHub } from "../support/fake-github/server.js";
import { BARE_CRASH, CONFIG_PATH, SIGNATURE_PATH, signatureYaml, WIDGET_CRASH } from "../support/reports.js";

const ACTION = parse(readFileSync(join(ROOT, "action.yml"), "utf8"));
const ENTRY = /"\$GITHUB_ACTION_PATH\/(.*)"/.exec(ACTION.runs.steps.at(-1).run)[1];
const WORKFLOW_PATH = ".github/workflows/crash-triage.yml";

let github = null;
let repository = null;
beforeAll(async () => {
  github = await FakeGitHub.start();
});
beforeEach(() => {
  github.intercept = (_call, proceed) => proceed();
  github.calls = [];
  repository = github.addRepository(`owner/repo-${github.repositories.length}`);
  repository.push({ [WORKFLOW_PATH]: "on: issues" });
});
afterAll(() => github.close());

/** As a runner would: an event file, files for outputs and the summary, and an Enterprise Server's URL. */
async function run(event, payload, token = "workflow-token") {
  const directory = directoryWith({ "event.json": JSON.stringify(payload), output: "", summary: "" });
  const result = await runNode([join(ROOT, ENTRY)], {
    cwd: directory,
    env: {
      GITHUB_EVENT_NAME: event,
      GITHUB_EVENT_PATH: join(directory, "event.json"),
      GITHUB_OUTPUT: join(directory, "output"),
      GITHUB_STEP_SUMMARY: join(directory, "summary"),
      GITHUB_REPOSITORY: repository.full_name,
      GITHUB_WORKFLOW_REF: `${repository.full_name}/${WORKFLOW_PATH}@refs/heads/main`,
      GITHUB_API_URL: github.apiUrl,
      GITHUB_TOKEN: token,
    },
  });
  const read = (name) => readFileSync(join(directory, name), "utf8");
  const outputs = Object.fromEntries(
    [...read("output").matchAll(/^(.+)<<.+\n(.*)$/gm)].map(([, name, value]) => [name, value]),
  );
  return { ...result, outputs, summary: read("summary") };
}

const opened = (issue, token) => run("issues", issuePayload("opened", issue), token);
const commented = (issue, comment) => run("issue_comment", issuePayload("created", issue, { comment }));

describe("on an issue", () => {
  test("it comments, labels and sets every output; a redelivery writes nothing", async () => {
    repository.push({ [SIGNATURE_PATH]: signatureYaml() });
    const issue = repository.open(WIDGET_CRASH);
    const { status, outputs } = await opened(issue);
    expect([status, issue.ours.length, issue.labels]).toEqual([0, 1, ["crash", "known crash"]]);
    expect(outputs).toEqual({
      crash: "segfault",
      signature: "widget-pool",
      confidence: "likely",
      "added-labels": '["crash","known crash"]',
      comment: "created",
      problems: "0",
    });
    expect(Object.keys(outputs).sort()).toEqual(Object.keys(ACTION.outputs).sort());

    github.calls = [];
    expect([(await opened(issue)).outputs.comment, github.writes]).toEqual(["none", []]);
  });

  test("it finds similar crashes by search, and does without when search fails", async () => {
    repository.open(WIDGET_CRASH);
    const [second, third] = [repository.open(WIDGET_CRASH), repository.open(WIDGET_CRASH)];
    await opened(second);
    github.intercept = (call, proceed) => (call.path.startsWith("/search") ? failure(403, "rate limit") : proceed());
    await opened(third);
    expect([second, third].map((issue) => issue.ours[0].body.includes("#1"))).toEqual([true, false]);
  });

  test("a comment that is stored but answered with 502 is not sent twice", async () => {
    github.intercept = (call, proceed) =>
      call.method === "POST" && call.path.endsWith("/comments") ? proceed() && failure(502, "Bad Gateway") : proceed();
    const issue = repository.open(BARE_CRASH);
    expect([(await opened(issue)).status, issue.ours.length, issue.labels.length]).toEqual([0, 1, 2]);
  });

  test("another workflow's label and comment are not taken for ours", async () => {
    const issue = repository.open(BARE_CRASH);
    issue.label("github-actions[bot]", "needs triage");
    issue.comment("github-actions[bot]", "Thanks for the report.");
    await opened(issue);
    expect([issue.ours[0].body, issue.ours.length, issue.labels[0]]).toEqual([
      "Thanks for the report.",
      2,
      "needs triage",
    ]);
  });

  test("it does not fight another workflow over a label", async () => {
    const [crash, question] = [repository.open(BARE_CRASH), repository.open({ title: "A question" })];
    await opened(crash);
    crash.unlabel("github-actions[bot]", "needs backtrace");
    question.label("github-actions[bot]", "crash");
    for (const issue of [crash, question]) await opened(issue);
    expect([crash.labels, question.labels]).toEqual([["crash"], ["crash"]]);
  });

  test("it does not guess its own login when GitHub fails to tell it", async () => {
    github.intercept = (call, proceed) =>
      call.path === "/graphql" ? { json: { errors: [{ message: "Timeout" }] } } : proceed();
    expect([(await opened(repository.open(BARE_CRASH))).status, github.writes]).toEqual([1, []]);
  });

  test("it leaves alone an issue that is older than the workflow, and a comment that was just deleted", async () => {
    const old = repository.open({ ...BARE_CRASH, created_at: new Date(Date.now() - 3_600_000).toISOString() });
    await commented(old, old.comment("bystander", "Same here."));
    const issue = repository.open(BARE_CRASH);
    await opened(issue);
    const [comment] = issue.ours;
    issue.deleteComment(comment);
    await run("issue_comment", issuePayload("deleted", issue, { comment, sender: user("maintainer") }));
    expect([old.ours, issue.ours]).toEqual([[], []]);
  });

  test("in shadow mode the comment goes to the summary", async () => {
    repository.push({ [CONFIG_PATH]: "mode: shadow" });
    const { summary, outputs } = await opened(repository.open(BARE_CRASH));
    expect([summary, outputs.comment, github.writes]).toEqual([expect.stringContaining("**Next:**"), "none", []]);
  });

  test("a broken config fails the run, and a token that cannot write is pointed out", async () => {
    expect((await opened(repository.open(BARE_CRASH), "read-only-token")).stdout).toContain("::error::GitHub refused");
    repository.push({ [CONFIG_PATH]: "mode: shadw" });
    const { status, stdout } = await opened(repository.open(BARE_CRASH));
    expect([status, stdout]).toEqual([1, expect.stringContaining(`::error file=${CONFIG_PATH},line=1`)]);
  });
});

describe("commands", () => {
  test("a private maintainer's command is honoured although its run was superseded, and a stranger's is refused", async () => {
    const issue = repository.open(BARE_CRASH);
    await opened(issue);
    const commands = [
      issue.comment("maintainer", "/crash-triage mute"),
      issue.comment("stranger", "/crash-triage unmute"),
    ];
    await commented(issue, issue.comment("other[bot]", "Beep."));
    expect(issue.ours[0].body).toContain("muted");
    expect(commands.map(({ reacted }) => reacted[0].content)).toEqual(["+1", "confused"]);
  });

  test("on a pull request are ignored", async () => {
    const pull = repository.open({ ...BARE_CRASH, pull_request: {} });
    const { status } = await commented(pull, pull.comment("maintainer", "/crash-triage retriage"));
    expect([status, github.calls]).toEqual([0, []]);
  });
});

describe("on a fork's pull request, with a read-only token", () => {
  const check = (files) =>
    run("pull_request", repositoryPayload(repository, { pull_request: repository.openPull(files) }), "read-only-token");

  test("a broken signature fails the run, with an annotation and a summary", async () => {
    const { status, stdout, summary } = await check({
      [SIGNATURE_PATH]: signatureYaml().replace("  frames:", "  farmes:"),
    });
    expect([status, github.writes]).toEqual([1, []]);
    expect(stdout).toContain(`::error file=${SIGNATURE_PATH},line=5,col=3::`);
    expect(summary).toContain(`${SIGNATURE_PATH}:5:3:`);
  });

  test("a good signature passes, and so does a change to something else", async () => {
    expect(await check({ [SIGNATURE_PATH]: signatureYaml() })).toMatchObject({
      status: 0,
      summary: expect.stringContaining("1 signature"),
    });
    expect(await check({ "README.md": "text" })).toMatchObject({ status: 0, summary: "" });
  });
});
