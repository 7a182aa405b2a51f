// Finds the backtraces in a report, names their frames, and picks the crashing thread.
// Each tool's layout has a file in `formats/`, which is listed in `formats.ts` and mostly reads its lines with `scan`.

import { type Document, KEYWORDS, type PostText } from "../document/document.js";
import { type Candidate, chooseCrash, choosePython, isPython } from "./choose.js";
import { Demangler } from "./demangle.js";
import { FAULT_ADDRESS } from "./fault-address.js";
import type { Backtrace, PrintedFrame, TraceFormat } from "./format.js";
import { FORMATS } from "./formats.js";
import { fullestTrace } from "./fullest.js";
import { functionName } from "./function-name.js";
import { traceLines } from "./lines.js";
import { handlerDepthOf, isDying, isWaiting, withoutAbortPath } from "./plumbing.js";
import { repetitionIn, siteOf } from "./site.js";
import type { Frame, Trace } from "./trace.js";

/** How many backtraces of each role are kept for one format. A long log repeats itself, and the first crash is the one that counts. */
const MAX_BACKTRACES = { crash: 12, fragment: 4, raised: 6, thread: 400, other: 0 };
/** People cut this many frames of a signal handler off a trace, and lose nothing. */
const MAX_HANDLER_FRAMES = 3;
const MAX_NAME_LENGTH = 400;
const LINES_ALWAYS_READ = 5000;

const HINTS = FORMATS.map(({ hints }) => hints.map((hint) => KEYWORDS.add(hint).id));

type Found = Backtrace & { format: TraceFormat };

/** The fullest of the traces in a document's posts. Documents of one report share a demangler, and so its budget. */
export function findTrace(document: Document, demangler = new Demangler()): Trace | null {
  const hinted = FORMATS.filter((_, at) => HINTS[at]?.some((hint) => document.positionsOf(hint).length > 0));
  const trace = fullestTrace(document.posts.flatMap((post) => traceIn(post, hinted, demangler) ?? []));
  if (!trace) return null;
  document.note("stack", `${trace.stack.length} frames`, { rule: `the ${trace.format} format`, line: null });
  const address = FAULT_ADDRESS.first(document);
  if (address) document.note("fault address", address.value, address);
  return { ...trace, faultAddress: address?.value ?? null };
}

/** The first crash's crashing thread in one post. */
function traceIn(post: PostText, hinted: TraceFormat[], demangler: Demangler): Trace | null {
  const { candidates, symbols } = named(backtracesIn(post, hinted), demangler);
  const crash = chooseCrash(candidates);
  if (!crash) return null;
  const python = choosePython(candidates, crash);
  const isRaised = crash.role === "raised";
  // An exception's traceback shows where Python noticed a fault, which is not the stack of the crash.
  const { stack, frames } = isRaised && python === crash.frames ? { stack: [], frames: [] } : crash;
  return {
    format: crash.format.name,
    traits: crash.format.traits ?? {},
    stack,
    frames,
    python,
    site: siteOf(stack, (frame) => symbols.get(frame) ?? ""),
    repeats: repetitionIn(stack),
    faultAddress: null,
    ...(crash.role === "crash" && crash.format.catchesTheFault && { isCause: true }),
    // Where the way to `abort` is still there, nothing that matters was cut.
    ...((crash.firstNumber ?? 0) > MAX_HANDLER_FRAMES && stack.length === frames.length && { lacksTop: true }),
    ...(isRaised && { raised: true }),
  };
}

/** A post's backtraces, in the order of the text. Where two formats can read the same lines, the earlier in the list has them. */
function backtracesIn({ text, lines: postLines }: PostText, hinted: TraceFormat[]): Found[] {
  const formats = hinted.filter(({ confirm }) => confirm?.test(text) ?? true);
  if (formats.length === 0) return [];
  // Every format reads every line. This limit keeps that work within the text's length, and no real log meets it.
  const lines = traceLines(postLines).slice(0, Math.max(LINES_ALWAYS_READ, text.length / formats.length));
  const found: Found[] = [];
  const taken = new Uint8Array(lines.length);
  for (const format of formats) {
    const room = { ...MAX_BACKTRACES };
    const backtraces = format.read(lines).filter(({ start }) => !taken[start]);
    for (const backtrace of backtraces) {
      if (room[backtrace.role]-- > 0) found.push({ format, ...backtrace });
      // Python frames lie between native ones in gdb's output.
      if (!isPython(backtrace.frames)) taken.fill(1, backtrace.start, backtrace.end + 1);
    }
  }
  return found.sort((one, other) => one.start - other.start);
}

/** The backtraces with their final names, and the whole demangled symbol of each compiled frame. */
function named(found: Found[], demangler: Demangler): { candidates: Candidate[]; symbols: Map<Frame, string> } {
  const symbols = new Set<string>();
  for (const { frames } of found) {
    for (const frame of frames) if (frame.function !== null && isCompiled(frame)) symbols.add(frame.function);
  }
  const demangled = demangler.demangle(symbols);
  const names = new Map<string | null, string | null>();
  for (const symbol of symbols) names.set(symbol, functionName(demangled.get(symbol) ?? symbol));

  const wholeSymbols = new Map<Frame, string>();
  const candidates = found.map((backtrace) => {
    const frames = backtrace.frames.map((frame): Frame => {
      const { function: symbol, module, file, line, language } = frame;
      const name = isCompiled(frame) ? (names.get(symbol) ?? null) : symbol;
      const final = { function: bounded(name), module: bounded(module), file: bounded(file), line, language };
      if (symbol !== null) wholeSymbols.set(final, demangled.get(symbol) ?? symbol);
      return final;
    });
    return candidateOf(backtrace, frames);
  });
  return { candidates, symbols: wholeSymbols };
}

function candidateOf(found: Found, frames: Frame[]): Candidate {
  const { format, role, announced, start, handlerDepth = 0 } = found;
  const candidate = { format, role, start, firstNumber: found.frames[0]?.number, frames, stack: frames };
  if (isPython(frames)) return candidate;
  const depth = Math.max(handlerDepth, handlerDepthOf(frames, format.selfPrinted ?? false));
  // No exception passes through a signal handler, whatever the text before the trace says or lacks.
  const signalled = role === "raised" && format.selfPrinted && depth > 0;
  // A thread may well crash inside `pthread_join`, but is believed to only where the tool says so.
  const isIdle = isWaiting(frames) && !isDying(frames) && !(role === "crash" && (announced || format.selfPrinted));
  if (isIdle) return { ...candidate, role: "other" };
  return { ...candidate, role: signalled ? "crash" : role, stack: withoutAbortPath(frames.slice(depth)) };
}

const bounded = (text: string | null) => text?.slice(0, MAX_NAME_LENGTH) ?? null;
const isCompiled = ({ language }: PrintedFrame) => language === "native";
