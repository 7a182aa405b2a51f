import { describe, expect, test } from "@jest/globals";
import { backtrace, comment, installed, SCRIPT, SEGFAULT, signature, summariesIn, visible } from "../support/plans.js";
import { fenced } from "../support/texts.js";

const TORCH = installed({ torch: "2.6.0" });
const replyTo = (...words) => visible(comment({ body: [SEGFAULT, TORCH, ...words] }));
const GUESS = "I suspect that **the [pool](https://example.com/pool)** is shared between both `Stream`s.";

test("where it does not crash is quoted, with what that suggests", () => {
  expect(replyTo("It does not crash on a single GPU.")).toContain(
    "A lead from the report: `It does not crash on a single GPU.` That points at how the work is split between GPUs.",
  );
});

test("a lead suggests nothing beside a signature that blames the set-up", () => {
  const signatures = [signature({ kind: "class", acts: "reporter", confirm: false, workaround: "Rebuild it." })];
  const text = comment({ body: [backtrace(), TORCH, "It does not crash on a single GPU."], signatures });
  expect(text).toContain("A lead from the report: `It does not crash on a single GPU.`\n");
});

test("a guess is quoted without its Markdown", () => {
  expect(replyTo(GUESS)).toContain(
    "On the cause, the report says: `I suspect that the pool is shared between both Streams.`",
  );
});

test.each([
  ["a good version", "It works fine with torch 2.5.1."],
  ["a switch that helps", "It works fine with `OMP_NUM_THREADS=1`."],
  ["a diagnosis", "It works fine with the smaller model. The root cause is a stale handle."],
])("no lead is quoted beside %s", (_what, words) => {
  expect(replyTo(words)).not.toContain("A lead");
});

test("a crash that a newer release does not have is not bisected backwards", () => {
  const text = comment({ body: [SCRIPT, SEGFAULT, TORCH, "With torch 2.7.0 there is no crash."] });
  expect(text).toContain("suggests that it is fixed there");
  expect(summariesIn(text).join()).not.toContain("Bisect");
});

test("a known cause's workaround is given while the repro is still asked for", () => {
  const signatures = [signature({ kind: "class", acts: "maintainers", workaround: "Use a smaller pool." })];
  expect(visible(comment({ body: [backtrace(), TORCH, GUESS], signatures }))).toMatch(
    /^(?!.*I suspect).*\*\*Workaround:\*\* use a smaller pool\.\n\n\*\*Next:/s,
  );
});

test("a variable that provokes the crash is not forgotten by whoever runs the repro", () => {
  const body = [SCRIPT, SEGFAULT, TORCH, "It crashes when the environment variable POOL_LOG_LEVEL is above 0."];
  expect(comment({ body })).toContain("Set the report's environment variables");
});

test("where all rests on a repro that nobody has run, the reporter learns what may follow", () => {
  expect(replyTo(SCRIPT)).toContain("so maintainers can try it. Should it not crash for them, they will need a native");
  expect(visible(comment({ body: [SCRIPT, backtrace(), TORCH] }))).not.toContain("Should it not crash");
});

test("a compiler that the report exports is no variable of the run", () => {
  expect(comment({ body: [fenced("$ export CC=clang"), SCRIPT, SEGFAULT, TORCH] })).not.toContain(
    "environment variables",
  );
});

test("no memory checker is offered for damage that is called fallout", () => {
  const damage = "double free or corruption (!prev)\nAborted (core dumped)";
  const heapDamage = { kind: "class", fallback: true, match: { log: "double free" }, workaround: "Use valgrind." };
  const replyToLog = (log) => comment({ body: [fenced(log), TORCH], signatures: [signature(heapDamage)] });
  expect(replyToLog(damage)).toContain("valgrind");
  expect(replyToLog(`RuntimeError: unresolved custom op\n${damage}`)).not.toContain("valgrind");
  const ofFirstError = signature({ ...heapDamage, match: { log: "unresolved custom op" }, workaround: "Name the op." });
  const body = [fenced(`RuntimeError: unresolved custom op\n${damage}`), TORCH];
  expect(comment({ body, signatures: [ofFirstError] })).toContain("Name the op.");
});

test.each([
  "Building the pool with C++17 fixed the segfault.",
  "**Installing the newer pool library resolves the problem.**",
  "After I deleted the bundled pool, this crash no longer occurs.",
])("a reporter whose change has ended the crash is thanked, and sent to no debugger: %s", (cure) => {
  const text = comment({ body: [SEGFAULT, TORCH, cure] });
  expect(text).toContain(`The report has a change that ends it: \`${cure.replaceAll("*", "")}\` Thanks!`);
  expect(text).not.toMatch(/Next:|gdb|A lead/);
});

test("a switch that avoids the crash is no cure", () => {
  expect(replyTo("Setting `OMP_NUM_THREADS=1` fixes the crash.")).toContain("**Next:**");
});

test("a reasoned guess beside a backtrace is enough to start", () => {
  expect(visible(comment({ body: [backtrace(), TORCH, GUESS] }))).toMatch(
    /On the cause.*enough for maintainers to start/s,
  );
});

test("a guess is quoted for a build that crashed too", () => {
  const log = fenced("a.cc:3:1: internal compiler error: Segmentation fault");
  const guess = "The build stops, which I suspect is caused by a line that is too long.";
  expect(visible(comment({ body: [log, SEGFAULT, guess] }))).toContain(`On the cause, the report says: \`${guess}\``);
});

test.each([
  ["$ llama-run Qwen3-8B.gguf\n> hello", "type the report's input"],
  ["$ server.exe -m Qwen3-8B.gguf", "send the report's request"],
])("whoever repeats %j learns that it waits", (session, hint) => {
  const body = fenced(`${session}\nSegmentation fault (core dumped)`);
  expect(comment({ repository: "ggml-org/llama.cpp", body })).toContain(hint);
});

describe("a backtrace without a frame of the project", () => {
  const frames = (module, count) => Array.from({ length: count }, () => `/venv/${module}(+0x1ec51)[0x7f9d560f0c51]`);
  const replyAbout = (...modules) => {
    const log = [
      "======= Backtrace: =========",
      ...frames("libc.so.6", 2),
      ...modules.flatMap((module) => frames(module, 5)),
    ];
    return comment({ repository: "pytorch/pytorch", body: [fenced(log.join("\n")), SEGFAULT, TORCH] });
  };

  test("names its libraries, and asks for a run without the project", () => {
    const text = replyAbout("arrays.so", "masks.so");
    expect(text).toContain("runs through `arrays.so` and `masks.so`, and has no frame of PyTorch.");
    expect(text).toContain("**Next:** run that part of your program without PyTorch");
    expect(text).not.toContain("Bisect");
  });

  test.each([[["arrays.so", "libtorch_cpu.so"]], [["arrays.so"]]])("is not claimed of %j", (modules) => {
    expect(replyAbout(...modules)).not.toContain("no frame of");
  });
});

test.each([
  "Upgrading numpy fixed the error, but it segfaults later.",
  "Installing the driver solved the problem. Now it segfaults.",
  "Installing the driver solved the problem.\n\nHowever, it segfaults in the first step.",
  "The import error no longer occurs, and I get a different error.",
  "Reinstalling has not fixed the crash.",
  "I hope that the next release fixes the crash.",
])("%j is no cure", (words) => {
  expect(replyTo(words)).toContain("**Next:**");
});
