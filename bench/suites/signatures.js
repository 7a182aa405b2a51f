// Whether a large library slows triage: 1,000 signatures against the built-in ones.
import { threadOfText } from "../../dist/report/thread.js";
import { builtInLibrary } from "../../dist/rules/built-in.js";
import { combineRules } from "../../dist/rules/rules.js";
import { loadSignatures } from "../../dist/signatures/load.js";
import { diagnose } from "../../dist/triage/diagnose.js";
import { issueLines, randomSource } from "../generate.js";

const LIBRARY_SIZE = 1000;
const ROUNDS = 4;
/** Words that issues are full of, so that no signature is ruled out by an odd spelling. */
const WORDS = "tensor stream buffer kernel device memory graph cache layer batch shape model context engine".split(" ");

/** Frames, messages, nested conditions and regexes, in the proportions of a real library. */
function generateSignature(random, at) {
  const word = () => WORDS[random(WORDS.length)];
  const name = () => `${word()}::${word()}_${word()}::${word()}_${word()}`;
  const message = `Check failed: ${word()}_${word()} == ${word()}_${word()}`;
  const kinds = [
    ...Array(4).fill({ signal: "SIGSEGV", frames: [name(), name()] }),
    ...Array(3).fill({ message }),
    ...Array(2).fill({ any: [{ message }, { frames: [name()], not: { os: "windows" } }] }),
    { message: { regex: `${message} \\(\\d+ vs` } },
  ];
  const signature = {
    id: `generated-${at}`,
    title: `Generated crash ${at}`,
    kind: "bug",
    match: kinds[at % kinds.length],
    confirm: { frames: [name()] },
    affects: [{ package: "torch", versions: ">=2.1", fixed_in: "2.4.1" }],
  };
  return { path: `${signature.id}.yml`, text: JSON.stringify(signature) };
}

/** CPU time in ms, which other work on the machine disturbs less than the clock. */
function cpuTime(work) {
  const started = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(started);
  return (user + system) / 1000;
}

function compare(name, threads, small, large) {
  const run = (rules) => cpuTime(() => threads.map((thread) => diagnose(thread, rules).matches));
  const rounds = Array.from({ length: ROUNDS }, () => [run(small), run(large)]);
  const [baseline, time] = [0, 1].map((side) => Math.min(...rounds.map((round) => round[side])));
  const each = (total) => (total / threads.length).toFixed(3);
  const detail = `${threads.length} reports, ${each(time)} ms each against ${each(baseline)} ms`;
  return { name, value: time / baseline, unit: "×", atMost: 2, detail };
}

export async function* measure(exports) {
  const builtIn = await builtInLibrary();
  const random = randomSource(1);
  const length = LIBRARY_SIZE - builtIn.signatures.length;
  const { signatures, problems } = loadSignatures(Array.from({ length }, (_, at) => generateSignature(random, at)));
  if (problems.length > 0) throw new Error(problems[0].message);

  const small = combineRules([builtIn]);
  const large = combineRules([builtIn, { signatures, playbooks: [] }]);
  const threads = issueLines(exports)
    .map((line) => JSON.parse(line))
    .map(({ title, body }) => threadOfText(body ?? "", title));
  yield compare("1,000 signatures against the built-in set, every issue", threads, small, large);
  const crashes = threads.filter((thread) => diagnose(thread, small).crash);
  yield compare("1,000 signatures against the built-in set, crashes only", crashes, small, large);
}
