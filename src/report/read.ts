import type { Report } from "./report.js";
import { cleanText } from "./text/clean.js";
import type { Thread } from "./thread.js";
import { findTrace } from "./traces/find.js";

export function readReport(thread: Thread): Report {
  const text = cleanText(`${thread.title}\n${thread.body}`);
  return {
    thread,
    crash: /segfault|segmentation fault|SIGSEGV/i.test(text)
      ? { kind: "segfault", signal: "SIGSEGV", phase: null }
      : null,
    trace: findTrace(text),
    traceAuthor: null,
    messages: [],
    text,
    environment: {},
    origins: {},
    good: {},
    bad: {},
    clues: { hasRepro: false, command: null, flaky: false, screenshot: false, tried: [], settings: [] },
  };
}
