import { describe, expect, test } from "@jest/globals";
import { combineRules } from "../../src/rules/rules.js";
import { diagnose } from "../../src/triage/diagnose.js";
import {
  backtrace,
  commandsIn,
  comment,
  installed,
  PLAYBOOKS,
  plan,
  SCRIPT,
  SEGFAULT,
  signature,
  visible,
} from "../support/plans.js";
import { fenced } from "../support/texts.js";

const TORCH = installed({ torch: "2.6.0" });
const BARE = { repository: "pytorch/pytorch", body: [SEGFAULT, TORCH] };
const TRACED = { repository: "pytorch/pytorch", body: [backtrace(), TORCH] };
const PYTHON_STACK = fenced(
  'Fatal Python error: Segmentation fault\n\nCurrent thread 0x00007f00 (most recent call first):\n  File "/work/train.py", line 9 in step',
);
const OLD_BUG = signature({ affects: [{ package: "torch", versions: "<2.7", fixed_in: "2.7.0" }] });

describe("a request", () => {
  test("for a backtrace is followed by one for a repro, and then by none", () => {
    expect(plan(BARE).next).toBe("backtrace");
    expect(plan({ ...BARE, replies: [backtrace()] }).next).toBe("repro");
    expect(plan({ ...BARE, replies: [backtrace(), SCRIPT] }).next).toBe("nothing");
  });

  test.each([
    ["a promise", "Thanks, I will try that tomorrow."],
    ["a promise that begins with yes", "Yes, I'll run it tonight."],
    ["a bystander's remark", { author: "other", body: "Same here, it still crashes for me." }],
  ])("is not answered by %s", (_name, reply) => {
    expect(plan({ ...BARE, replies: [reply] }).next).toBe("backtrace");
    expect(plan({ ...TRACED, signatures: [OLD_BUG], replies: [reply] }).next).toBe("retest");
  });

  test("ends when the reporter cannot do it", () => {
    const { next, comment } = plan({ ...TRACED, replies: ["Sorry, I cannot share the code."] });
    expect(next).toBe("nothing");
    expect(comment).toContain("the maintainers can take it from here");
  });

  test("is dropped when two replies have passed over it", () => {
    expect(plan({ ...TRACED, replies: ["Any news?"] }).next).toBe("repro");
    expect(plan({ ...TRACED, replies: ["Any news?", "This blocks our release."] }).next).toBe("nothing");
  });

  test.each([
    "It's working now, thank you!",
    "This is fixed in the 2.7 release.",
    "I can no longer reproduce it.",
    "I found a solution.",
  ])("ends with %j, until the crash is back", (reply) => {
    expect(plan({ ...BARE, replies: [reply] }).next).toBe("nothing");
    expect(plan({ ...BARE, replies: [reply, "I spoke too soon, it still crashes."] }).next).toBe("backtrace");
  });

  test("is not made after three answers", () => {
    const body = ["It crashes when the script exits.", SEGFAULT, fenced("Python version: 3.12.1")];
    const replies = [backtrace(), "I cannot share the code.", fenced("no version here")];
    expect(plan({ ...BARE, body, replies: replies.slice(0, 2) }).next).toBe("version");
    expect(plan({ ...BARE, body, replies }).next).toBe("nothing");
  });

  test("counts an attached file as part of the post that links it", () => {
    const file = { author: "reporter", body: "step 1\nstep 2", attachment: true };
    expect(plan({ ...TRACED, replies: [file, file, file] }).next).toBe("repro");
  });

  test("brings the missing version in the same paste", () => {
    const [command] = commandsIn(comment({ repository: "pytorch/pytorch", body: SEGFAULT }));
    expect(command).toMatch(/^python -c "import torch.* > crash\.txt 2>&1\n.*gdb .* repro\.py .* >> crash\.txt$/);
  });
});

describe("a reporter without a debugger", () => {
  test.each([
    [fenced("bash: gdb: command not found"), "conda install -c conda-forge gdb"],
    ["I have no gdb and no root on this cluster.", "conda install -c conda-forge gdb"],
    [fenced("ptrace: Operation not permitted."), "--cap-add=SYS_PTRACE"],
    ["It doesn't crash under gdb.", "timing"],
    [fenced("bash: ulimit: core file size: cannot modify limit: Operation not permitted"), "needs no debugger"],
    ["I cannot run that here.", "needs no debugger"],
  ])("who says %j gets the fault handler", (reply, hint) => {
    const text = comment({ ...BARE, replies: [reply] });
    expect(commandsIn(text)[0]).toBe("PYTHONFAULTHANDLER=1 python3 repro.py > crash.txt 2>&1");
    expect(visible(text)).toContain(hint);
    expect(text).not.toContain("gdb -q");
  });

  test("is done with the Python line", () => {
    const { next, comment } = plan({ ...BARE, replies: ["I have no gdb here.", PYTHON_STACK] });
    expect(next).toBe("repro");
    expect(comment).toContain("Python was in `step` at `train.py:9`");
  });
});

describe("an answer that names nothing", () => {
  test.each(["Yes, it still crashes.", "Upgraded to 2.14.1, same segfault.", "Still crashes with torch 2.14.1."])(
    "%j settles a retest, and the signature is named no more",
    (reply) => {
      const { next, comment, labels } = plan({ ...TRACED, signatures: [OLD_BUG], replies: [reply] });
      expect(next).toBe("repro");
      expect(visible(comment)).toMatch(/still crashes/);
      expect(comment).not.toContain("demo-pool");
      expect(labels).not.toContain("known crash");
    },
  );

  test("that says it works closes the conversation", () => {
    const text = comment({ ...TRACED, signatures: [OLD_BUG], replies: ["That worked, thanks!"] });
    expect(visible(text)).toContain("You have found a way past it");
  });

  test.each([
    ["tensorflow/tensorflow", "2.19.1", { tensorflow: "2.19.1" }],
    ["tensorflow/tensorflow", fenced("2.19.1 unknown"), { tensorflow: "2.19.1" }],
    ["pytorch/pytorch", "I'm on 2.6.0+cu124.", { torch: "2.6.0+cu124" }],
    ["ggml-org/llama.cpp", "9222", { "llama.cpp": "9222" }],
    ["pytorch/pytorch", "2.4.0 was fine for a year, I think", undefined],
  ])("in %s, %j is the version", (repository, body, packages) => {
    const thread = {
      number: 1,
      repository,
      title: "",
      body: backtrace(),
      author: "a",
      comments: [{ author: "a", body }],
    };
    const { report } = diagnose(thread, combineRules([{ signatures: [], playbooks: PLAYBOOKS }]));
    expect(report.environment.packages).toEqual(packages);
  });
});

describe("what was learned stands above the folds", () => {
  test.each([
    [
      "With OMP_NUM_THREADS=1 the crash goes away.",
      "it does not crash with `OMP_NUM_THREADS=1`, which suggests a race",
    ],
    ["No older release works, I went back to 2.5.1.", "No older release works"],
    ["With `os._exit(0)` the crash is gone.", "puts the fault in the clean-up at exit"],
    [fenced("==41== Invalid write of size 8\n==41==    at 0x10: demo::fill (in /usr/lib/libdemo.so)"), "from Valgrind"],
    [fenced("ERROR: LoadError: BoundsError: attempt to access 3-element Vector{Int64} at index [9]"), "bounds check"],
  ])("%j", (reply, lesson) => {
    expect(visible(comment({ ...TRACED, replies: [reply] }))).toContain(lesson);
  });

  test("a process that is gone is no cure", () => {
    expect(comment({ ...TRACED, replies: ["With OMP_NUM_THREADS=1 the process is gone at once."] })).toContain(
      "It still crashes",
    );
  });

  test("unless it is struck out", () => {
    expect(comment({ ...TRACED, replies: ["~~With OMP_NUM_THREADS=1 the crash goes away.~~"] })).not.toContain("OMP_");
  });

  test("and the steps that it settles are dropped", () => {
    const body = [SCRIPT, "It crashes randomly.", backtrace(), TORCH];
    expect(comment({ ...TRACED, body })).toMatch(/MKL_NUM_THREADS[\s\S]*Bisect/);
    const replies = ["With OMP_NUM_THREADS=1 the crash goes away. No older release works."];
    expect(comment({ ...TRACED, body, replies })).not.toMatch(/MKL_NUM_THREADS|Bisect/);
  });
});

test("an answer that confirms a fault of the set-up ends the requests, and any other does not", () => {
  const variants = [{ when: { log: "given back twice" }, workaround: "Give each block back once." }];
  const signatures = [signature({ kind: "class", acts: "reporter", workaround: "Set `POOL_CHECKS=1`.", variants })];
  const after = (output) => plan({ signatures, body: backtrace(), replies: [fenced(output)] });
  expect(after("pool: block 7 was given back twice")).toMatchObject({
    next: "nothing",
    comment: expect.stringContaining("give each block back once"),
  });
  expect(after("pool: all blocks are in order").next).toBe("repro");
});

describe("a reporter who is trying", () => {
  test("is asked again after a run that failed before it could crash, whose error is not the crash's", () => {
    const typo = fenced("error loading model: a.gguf\n[Inferior 1 (process 42) exited with code 01]\nNo stack.");
    const text = visible(comment({ ...BARE, replies: [typo, typo] }));
    expect(text).toMatch(/ordinary error before it could crash[\s\S]* gdb /);
    expect(text).not.toContain("loading model");
  });

  test("may ask back without losing the request", () => {
    expect(plan({ ...BARE, replies: ["Where does the file end up?", "Do I run it in conda?"] }).next).toBe("backtrace");
  });

  test("is taken up again after a late answer", () => {
    const remarks = ["It is urgent.", "We are waiting."];
    expect(plan({ ...BARE, replies: remarks }).next).toBe("nothing");
    expect(plan({ ...BARE, replies: [...remarks, backtrace()] }).next).toBe("repro");
  });

  test.each(["I can't raise the limit.", "I am not allowed to raise it."])("has not solved it with %j", (reply) => {
    const signatures = [signature({ kind: "class", acts: "reporter", workaround: "Raise `ulimit -u`." })];
    expect(visible(comment({ ...TRACED, signatures, replies: [reply] }))).not.toMatch(/does not crash|a way past/);
  });
});

test.each([
  ["It went away after a reinstall.", "nothing"],
  ["Reinstalled and it's gone", "nothing"],
  ["Can't reproduce anymore.", "nothing"],
  ["With num_workers=0 I can't reproduce it anymore.", "backtrace"],
  ["After a reboot the first run works, but the second one crashes.", "backtrace"],
  ["It worked fine before I reinstalled the driver.", "backtrace"],
  ["I reinstalled, and it still crashes.", "backtrace"],
  ["With OMP_NUM_THREADS=1 it went away.", "backtrace"],
])("after %j the request is %s", (reply, next) => {
  expect(plan({ ...BARE, replies: [reply] }).next).toBe(next);
});

test.each([
  [`I can reproduce it with:\n${SCRIPT}`, "nothing"],
  ["Thanks, this is fixed by #1234.", "nothing"],
  ["I can reproduce it too.", "backtrace"],
  [`I can reproduce this.\n${SEGFAULT}`, "backtrace"],
  [`Please post a script like this, so we can reproduce it.\n${SCRIPT}`, "backtrace"],
  ["This was fixed in #1234, but I still see it.", "backtrace"],
  ["Maybe this is fixed by #1234?", "backtrace"],
  [backtrace().replace("SIGSEGV, Segmentation fault", "SIGABRT, Aborted"), "backtrace"],
])("after someone else's %j the request is %s", (body, next) => {
  expect(plan({ ...BARE, replies: [{ author: "other", body }] }).next).toBe(next);
});
