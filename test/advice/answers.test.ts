// Every request of every built-in playbook is recognised as answered by what its command typically prints.
import { expect, test } from "@jest/globals";
import { backtrace, commandsIn, GPU_FAULT, PLAYBOOKS, plan, ran, SEGFAULT, visible } from "../support/plans.js";
import { fenced } from "../support/texts.js";

const VERSION = "3.14.15";
const PYTHON_STACK =
  'Fatal Python error: Segmentation fault\n\nCurrent thread 0x00007f00 (most recent call first):\n  File "a.py", line 9 in f';
const FRAMES = ["demo::Pool::take", "demo::Plan::run", "demo::execute"];
const frames = (spell) => FRAMES.map(spell).join("\n");

/** For each kind of command that prints a version: what it prints, given the command's match and the package. */
const VERSION_OUTPUTS = [
  [/print\('([\w.-]+)==' \+/, ([, name]) => `${name}==${VERSION}`],
  [/pip list/, (_match, name) => `Package    Version\n---------- -------\n${name}      ${VERSION}`],
  [/jax\.print_environment_info/, () => `jax:    ${VERSION}\njaxlib: ${VERSION}\nnumpy:  2.1.0`],
  [/^ollama --version/, () => `ollama version is ${VERSION}`],
  [/^llama-\w+ --version/, () => "version: 5890 (0a1b2c3d)\nbuilt with cc (GCC) 14.2.0 for x86_64-linux-gnu"],
  [/CUDA\.versioninfo/, () => `Julia Version 1.11.2\nJulia packages:\n- CUDA: ${VERSION}`],
  [/Pkg\.status/, (_match, name) => name === "cuda.jl" && `Julia Version 1.11.2\n  [052768ef] CUDA v${VERSION}`],
  [/versioninfo\(\)/, () => `Julia Version ${VERSION}\nCommit 0a1b2c3d4e5 (2025-01-01 00:00 UTC)`],
  [/^hipconfig/, () => "HIP version: 6.2.41134-65d174c3e\n\n==hipconfig\nROCM_PATH          :/opt/rocm-6.2.0"],
  [/^nvcc --version/, () => "nvcc: NVIDIA (R) Cuda compiler driver\nCuda compilation tools, release 12.4, V12.4.131"],
  [/^npm ls/, () => `app@1.0.0 /work\n└── onnxruntime-node@${VERSION}`],
];

/** The same for the commands that run the program again. */
const RUN_OUTPUTS = [
  [/CUDA_LAUNCH_BLOCKING|AMD_SERIALIZE_KERNEL|-g2/, GPU_FAULT],
  [/\bgdb\b/, backtrace()],
  [
    /\blldb\b/,
    fenced(
      `* thread #1, stop reason = EXC_BAD_ACCESS (code=1, address=0x8)\n${frames((name, at) => `    frame #${at}: 0x0000000100003f5${at} libdemo.dylib\`${name}() + 16`)}`,
    ),
  ],
  [
    /cdb\.exe/,
    fenced(
      `(1a2c.3d4e): Access violation - code c0000005\n # Child-SP          RetAddr               Call Site\n${frames((name, at) => `0${at} 00000012\`3456f00${at} 00007ff8\`1234567${at}     demo!${name}+0x10`)}`,
    ),
  ],
  [
    /adb logcat/,
    fenced(
      `F libc    : Fatal signal 11 (SIGSEGV), code 1\n${frames((name, at) => `F DEBUG   :       #0${at} pc 000000000001234${at}  /data/app/lib/libdemo.so (${name}()+16)`)}`,
    ),
  ],
  [
    /^julia /m,
    fenced(`[42] signal 11 (1): Segmentation fault\n${frames((_name, at) => `step${at} at /work/a.jl:${at + 1}`)}`),
  ],
  [/PYTHONFAULTHANDLER/, fenced(PYTHON_STACK)],
  [/crash\.txt|df -h/, SEGFAULT],
];

/** What a request without a command gets: a result, a paste and a program at once. */
const IN_WORDS = `It still crashes.\n\n${backtrace()}\n\n${ran("./solver data.bin")}`;

const OPENINGS = ["Ubuntu 24.04", "macOS 14.5", "Windows 11", "Android 14"].flatMap((os) => [
  [SEGFAULT, `OS: ${os}`],
  [ran("python train.py", ""), GPU_FAULT, `OS: ${os}`],
]);
OPENINGS.push([SEGFAULT, "It happens in a worker process."], [SEGFAULT, "I have no gdb."], ["It segfaults on import."]);

function answerTo(command, packageName) {
  if (!command) return IN_WORDS;
  const versions = VERSION_OUTPUTS.flatMap(([pattern, print]) => {
    const match = pattern.exec(command);
    const output = match && print(match, packageName);
    return output ? [fenced(output)] : [];
  });
  const run = RUN_OUTPUTS.find(([pattern]) => pattern.test(command))?.[1];
  if (versions.length === 0 && !run) throw new Error(`no typical output is known for: ${command}`);
  return [versions[0], run].filter(Boolean).join("\n\n");
}

test.each(PLAYBOOKS.map((playbook) => [playbook.id, playbook]))("%s asks nothing twice", (id, { packages, detect }) => {
  const repository = detect?.repositories?.[0]?.replace("*", "demo") ?? null;
  for (const body of OPENINGS) {
    const given = { repository, body, replies: [], config: { ecosystem: id } };
    const asked = [];
    for (let now = plan(given); now.next !== "nothing"; now = plan(given)) {
      const [command] = commandsIn(visible(now.comment));
      expect({ body, asked }).toEqual({ body, asked: expect.not.arrayContaining([now.next]) });
      asked.push(now.next);
      given.replies.push(answerTo(command, packages?.[0] ?? "demo"));
      if (packages && VERSION_OUTPUTS.some(([pattern]) => pattern.test(command ?? ""))) {
        expect(`${command}\n${visible(plan(given).comment)}`).toMatch(/ on \S.* (?:3\.14\.15|build 5890|6\.2|12\.4)/);
      }
    }
    expect(asked).not.toEqual([]);
  }
});
