import { expect, test } from "@jest/globals";
import { DEFAULT_CONFIG } from "../../src/rules/config.js";
import { backtrace, FAILED_CHECK, GPU_FAULT, installed, plan, SCRIPT, SEGFAULT, signature } from "../support/plans.js";
import { fenced } from "../support/texts.js";

const TORCH = installed({ torch: "2.6.0" });
const traced = (...more) => ({ body: [backtrace(), TORCH, ...more] });
const matching = (rest) => ({ ...traced(), signatures: [signature(rest)] });
const GENRULE_DIED =
  "ERROR: BUILD:5:1: Executing genrule //demo:ops failed (Segmentation fault): bash failed: error executing command";
const FIXED = { affects: [{ package: "torch", versions: "<2.2.1", fixed_in: "2.2.1" }] };

test.each([
  ["no trace", {}, ["needs backtrace"]],
  ["a lone frame", { body: backtrace(["f"]) }, ["needs backtrace"]],
  ["an abort without a place", { body: fenced("Aborted (core dumped)") }, ["needs backtrace"]],
  ["no trace, but a repro", { body: [SCRIPT, SEGFAULT] }, []],
  ["a full trace", traced(), []],
  ["a GPU fault", { body: GPU_FAULT }, []],
  ["a failed check that names its place", { body: FAILED_CHECK }, []],
  ["a likely bug", matching({ labels: ["pool", "Crash"] }), ["known crash", "pool"]],
  ["a possible one", matching({ labels: ["pool"], confirm: { frames: ["absent"] } }), []],
  ["a symptom", matching({ kind: "class" }), []],
  ["a fallback", matching({ fallback: true }), []],
  ["a fault of the set-up", matching({ kind: "class", bisect: false }), ["known crash"]],
  ["an older good version", traced("It works with torch 2.5.1."), ["possible regression"]],
  ["a newer good version", traced("It works with torch 2.7.0."), []],
  ["an older good Python", traced("It works with Python 3.11."), []],
  ["a fixed crash that is back", matching(FIXED), ["possible regression"]],
  [
    "the same on a borrowed trace",
    { ...matching(FIXED), body: [SCRIPT, SEGFAULT, TORCH], replies: [{ author: "other", body: backtrace() }] },
    [],
  ],
])("labels %s", (_name, given, labels) => {
  expect(plan(given).labels).toEqual(["crash", ...labels]);
});

test.each([
  ["a title that names the crash", { title: "Segfault in the second epoch" }, true],
  ["a title that complains of something else", { title: "The loader does not work" }, false],
  ["the reporter's own code", { body: [fenced('import torch\ntorch.jit.load("pool.pt")'), SEGFAULT] }, false],
  ["a tool of the build", { body: fenced(GENRULE_DIED) }, false],
])("a backtrace is asked for beside %s, and the label follows", (_name, given, isLabelled) => {
  const { next, labels } = plan(given);
  expect([next, labels.includes("needs backtrace")]).toEqual(["backtrace", isLabelled]);
});

test("labels can be renamed and switched off", () => {
  const labels = { ...DEFAULT_CONFIG.labels, crash: false, needs_backtrace: "needs: trace" };
  expect(plan({ config: { labels } }).labels).toEqual(["needs: trace"]);
});

test("`ready` marks a report that maintainers can start on, and not one that we gave up on", () => {
  const config = { labels: { ...DEFAULT_CONFIG.labels, ready: "ready" } };
  expect(plan({ ...traced(SCRIPT), config }).labels).toEqual(["crash", "ready"]);
  expect(plan({ ...traced(), config }).labels).toEqual(["crash"]);
  expect(plan({ ...traced(), replies: ["I cannot share the code."], config }).labels).toEqual(["crash"]);
});

test("a back end's label needs evidence, not just a GPU", () => {
  const config = { backend_labels: { cuda: "CUDA" } };
  expect(plan({ body: GPU_FAULT, config }).labels).toEqual(["crash", "CUDA"]);
  expect(plan({ ...traced("GPU: NVIDIA RTX 4090"), config }).labels).toEqual(["crash"]);
});

test("a removed label stays off, in any letter case", () => {
  expect(plan({ circumstances: { removedLabels: ["Needs Backtrace"] } }).labels).toEqual(["crash"]);
});

test("a withdrawn signature leaves no trace", () => {
  const circumstances = { withdrawn: ["demo-pool"] };
  expect(plan({ ...matching({ labels: ["pool"] }), circumstances })).toEqual(plan(traced()));

  const signatures = [signature({ match: { message: "the pool is exhausted" }, implies: "SIGABRT" })];
  const body = fenced("demo: the pool is exhausted");
  expect(plan({ body, signatures }).labels).toContain("crash");
  expect(plan({ body, signatures, circumstances })).toEqual({ next: null, labels: [], comment: null });
});

test("label mode has no comment, and shadow mode plans as comment mode does", () => {
  expect(plan({ config: { mode: "label" } })).toEqual({ ...plan(), comment: null });
  expect(plan({ config: { mode: "shadow" } })).toEqual(plan());
});
