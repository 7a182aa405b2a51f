// Synthetic issues for the suites, used when no export is given. The same seed gives the same issues.
import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";

const WORDS = `model tensor batch layer kernel shape device memory output input training server request cache weights
  graph build version wheel option result expected when after with the a is does not works fails loading running`.split(
  /\s+/,
);
const NAMESPACES = ["at::native", "c10d", "tensorflow", "xla", "mxnet::op", "onnxruntime", "phi"];
const CLASSES = ["Allocator", "Stream", "Executor", "Buffer", "Graph", "Kernel", "Session", "Cache", "Reader", "Pool"];
const METHODS = ["Run", "Release", "Compute", "Resize", "Lookup", "Init", "Copy", "Wait", "Launch", "Insert"];
const LIBRARIES = ["libtorch_cpu.so", "libtensorflow_framework.so.2", "xla_extension.so", "libmxnet.so"];
const SITE = "/opt/venv/lib/python3.11/site-packages";
const DAY_MS = 24 * 60 * 60 * 1000;

/** A seeded source of whole numbers below a limit. */
export function randomSource(seed) {
  let state = seed;
  return (limit) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * limit);
  };
}

const pick = (random, list) => list[random(list.length)];
const times = (count, make) => Array.from({ length: count }, (_, at) => make(at));
const words = (random, count) => times(count, () => pick(random, WORDS)).join(" ");
const address = (random) => `7f${(2 ** 36 + random(2 ** 30)).toString(16)}`;
const fenced = (lines) => ["```", ...lines, "```"].join("\n");

/** Each tool's way of printing a list of `{name, library}`. */
const PRINTERS = [
  (random, frames) => [
    'Thread 1 "python" received signal SIGSEGV, Segmentation fault.',
    ...frames.map(
      ({ name, library }, at) => `#${at}  0x0000${address(random)} in ${name}(long) () from ${SITE}/${library}`,
    ),
  ],
  (random, frames) => [
    "terminate called after throwing an instance of 'c10::Error'",
    `  what():  ${words(random, 6)}`,
    ...frames.map(
      ({ name, library }, at) => `frame #${at}: ${name}(long) + 0x4e (0x${address(random)} in ${SITE}/${library})`,
    ),
  ],
  (random, frames) => [
    "*** SIGSEGV received at time=1700000000 on cpu 3 ***",
    ...frames.map(({ name }) => `(Worker pid=4121)     @     0x${address(random)}  64  ${name}()`),
  ],
  (random, frames) => [
    "Segmentation fault: 11",
    ...frames.map(
      ({ name, library }, at) => `  [bt] (${at}) ${SITE}/${library}(${mangled(name)}+0x2c) [0x${address(random)}]`,
    ),
  ],
  (random, frames) => [
    "Fatal Python error: Segmentation fault",
    `Current thread 0x0000${address(random)} (most recent call first):`,
    ...frames.map(
      ({ name }, at) => `  File "${SITE}/model.py", line ${at + 10} in ${name.split("::").slice(-2).join("_")}`,
    ),
  ],
  () => ["Segmentation fault (core dumped)"],
];

function mangled(name) {
  const segments = name.split("::").map((segment) => segment.length + segment);
  return `_ZN${segments.join("")}IfEEvl`;
}

/** Reports of one cause share their top frames. */
function framesOf(random, cause) {
  const frame = (source) => ({
    name: `${pick(source, NAMESPACES)}::${pick(source, CLASSES)}${source(40)}::${pick(source, METHODS)}`,
    library: pick(source, LIBRARIES),
  });
  const shared = randomSource(Math.imul(cause + 1, 2654435761));
  return [...times(5, () => frame(shared)), ...times(3 + random(20), () => frame(random))];
}

/** A crash's output, as lines. */
function crashOutput(random, cause) {
  return pick(random, PRINTERS)(random, framesOf(random, cause));
}

function logLine(random) {
  return `(Worker pid=412${random(4)}) INFO 03-04 10:15:${10 + random(50)} [runner.py:${random(900)}] ${words(random, 9)}`;
}

function ordinaryOutput(random) {
  const call = () =>
    `  File "${SITE}/${pick(random, WORDS)}.py", line ${random(900)}, in ${pick(random, WORDS)}\n    return run(x)`;
  return ["Traceback (most recent call last):", ...times(3 + random(8), call), `ValueError: ${words(random, 7)}`];
}

function bodyOf(random, output) {
  return [
    "### Describe the bug",
    ...times(1 + random(4), () => `${words(random, 20 + random(30))}.`),
    fenced([...times(random(25), () => logLine(random)), ...output]),
    "### Versions",
    fenced([
      `PyTorch version: 2.${random(8)}.0+cu121`,
      "CUDA used to build PyTorch: 12.1",
      "OS: Ubuntu 22.04.4 LTS (x86_64)",
      `Python version: 3.${9 + random(4)}.${random(10)} (64-bit runtime)`,
      "GPU 0: NVIDIA A100-SXM4-80GB",
      ...times(random(20), (at) => `[pip3] ${WORDS[at]}==1.${random(30)}.0`),
    ]),
  ].join("\n\n");
}

/** Issues in the shape of the REST API. About `crashShare` of them report a crash, five to a cause. */
export function generateIssues(count, { seed = 1, crashShare = 0.1 } = {}) {
  const random = randomSource(seed);
  const causes = Math.ceil((count * crashShare) / 5);
  return times(count, (at) => {
    const crashes = random(1000) < crashShare * 1000;
    return {
      number: at + 1,
      html_url: `https://github.com/example/framework/issues/${at + 1}`,
      title: `${crashes ? "Crash" : "Problem"} ${words(random, 6)}`,
      body: bodyOf(random, crashes ? crashOutput(random, random(causes)) : ordinaryOutput(random)),
      user: { login: `reporter-${random(500)}` },
      state: "open",
      created_at: new Date(Date.UTC(2020, 0, 1) + (at * DAY_MS) / 10).toISOString(),
      comments: [],
    };
  });
}

/** A server's log of about `size` bytes, which ends in a crash. */
export function generateLog(size) {
  const random = randomSource(1);
  const lines = [];
  for (let length = 0; length < size; length += lines.at(-1).length + 1) lines.push(logLine(random));
  return [...lines, ...PRINTERS.flatMap((print) => print(random, framesOf(random, 0)))].join("\n");
}

/** One JSON text for each issue in the exports, or for each of `count` generated issues where there are none. */
export function issueLines(exports, count = 5000) {
  if (exports.length === 0) return generateIssues(count).map((issue) => JSON.stringify(issue));
  return exports.flatMap((path) => {
    const bytes = readFileSync(path);
    const text = String(path.endsWith(".gz") ? gunzipSync(bytes) : bytes).trim();
    return text.startsWith("[") ? JSON.parse(text).map((issue) => JSON.stringify(issue)) : text.split("\n");
  });
}
