import type { Report } from "../report/report.js";
import { comparableName, isInformative } from "../report/traces/frame-names.js";
import type { Frame } from "../report/traces/trace.js";
import { messageWords } from "./message-words.js";

/** What is compared of a crash. Plain data, and untrusted. Stacks hold distinct informative names, innermost first. */
export interface Fingerprint {
  signal: string | null;
  frames: string[];
  /** As `function (file.py)`, since half of Python's functions are called `forward` or `run`. */
  python: string[];
  /** The first fatal message that says more than a common symptom. */
  message: { text: string; file: string | null; words: string[] } | null;
}

const MAX_FRAMES = 16;
const MAX_PYTHON_FRAMES = 8;
const MAX_TEXT_LENGTH = 300;
/** Later messages tell of the consequences, or of another run. */
const MESSAGES_TRIED = 3;

/** Null where the report has nothing that tells its crash from others. */
export function fingerprintOf(report: Report): Fingerprint | null {
  const { stack = [], python = [], format } = report.trace ?? {};
  const isPython = ({ language }: Frame) => language === "python";
  // An exception's traceback shows where a fault on the GPU was noticed, which is seldom where it happened.
  const pythonStack = format === "python-traceback" ? [] : [...python, ...stack.filter(isPython)];
  const fingerprint = {
    signal: report.crash?.signal ?? null,
    frames: namesOf(stack.filter((frame) => !isPython(frame))).slice(0, MAX_FRAMES),
    python: namesOf(pythonStack).slice(0, MAX_PYTHON_FRAMES),
    message: messageOf(report),
  };
  return termsOf(fingerprint).length > 0 ? fingerprint : null;
}

/** The lists that are compared, each with the same list of another crash. */
export function sequencesOf({ frames, python, message }: Fingerprint): string[][] {
  return [frames, python, message?.words ?? []];
}

/** The parts whose frequency in a repository is counted. */
export function termsOf(fingerprint: Fingerprint): string[] {
  return [...new Set(sequencesOf(fingerprint).flat())];
}

function namesOf(frames: Frame[]): string[] {
  const names = frames.filter(isInformative).map((frame) => {
    const name = comparableName(frame) ?? "";
    const file = frame.language === "python" && frame.file?.split(/[\\/]/).at(-1);
    return (file ? `${name} (${file})` : name).slice(0, MAX_TEXT_LENGTH);
  });
  return [...new Set(names)];
}

function messageOf({ messages }: Report): Fingerprint["message"] {
  const read = messages.slice(0, MESSAGES_TRIED).map((text) => ({
    text: text.slice(0, MAX_TEXT_LENGTH),
    ...messageWords(text),
  }));
  return read.find(({ words }) => words.length > 0) ?? null;
}
