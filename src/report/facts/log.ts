// How the program's output is given: as text, cut off, in a file, in a picture, or not at all.

import type { Document } from "../document/document.js";
import { KeyedPattern } from "../document/keyed-pattern.js";
import { ANY_LINE } from "../document/lines.js";
import { RuleTable } from "../document/rules.js";
import { anyOf, pattern } from "../patterns.js";
import type { LogState } from "./facts.js";

/** Fewer lines of output are a version or a remark, and no log. */
const MIN_LOG_LINES = 8;

/** Text files that people attach to describe their set-up. */
const NO_LOG = /(?:tf_|collect_)?env(?:ironment)?\.|requirements|CMake(?:Lists|Cache)/;

export const LOG_RULES = new RuleTable<LogState>([
  {
    name: "an attached or linked log",
    on: ANY_LINE,
    keyword: ["/files/", "pastebin.com/", "gist.github"],
    pattern: anyOf(
      [
        pattern()`/files/\d+/(?!${NO_LOG})[^\s/)]{0,100}(?:\.(?:log|txt|ips|dmp)\b|log|trace)`,
        /pastebin\.com\//,
        /(?:log|trace|output)\b.{0,80}gist\.github/,
      ],
      "i",
    ),
    gives: () => "attached",
    example: [
      "[crash.txt](https://github.com/user-attachments/files/12/crash.txt)",
      "https://pastebin.com/abc",
      "Full log: https://gist.github.com/demo/abc",
    ],
  },
  {
    name: "a picture",
    on: ANY_LINE,
    keyword: ["](http", "<img ", "user-images.", "user-attachments/assets/"],
    pattern: /!\[[^\]]{0,200}\]\(|<img |user-images\.githubusercontent\.com\/|user-attachments\/assets\//,
    gives: () => "picture",
    example: [
      "![log](https://example.org/a.png)",
      '<img src="a.png">',
      "https://user-images.githubusercontent.com/1/a.png",
      "https://github.com/user-attachments/assets/abc",
    ],
  },
]);

const ATTACHED_TRACE = new KeyedPattern(
  ["/files/"],
  /\/files\/\d+\/[^\s/)]{0,100}(?:(?:back|stack)[_.-]?trace|gdb|hs_err|tombstone|\.ips\b)/i,
);

/** Whether a file is attached whose name says that it holds a backtrace. */
export function attachesTrace(document: Document): boolean {
  return ATTACHED_TRACE.isIn(document);
}

/** `showsCrash`: the text holds the error, a backtrace or the notice of the signal. */
export function readLog(document: Document, showsCrash: boolean): LogState {
  if (showsCrash) return "text";
  const elsewhere = LOG_RULES.best(document);
  if (elsewhere) document.note("log", elsewhere.value, elsewhere);
  const logged = document.of("output").filter(({ severity, message }) => severity || /^[a-z]+_\w+ ?: /.test(message));
  return elsewhere?.value ?? (logged.length >= MIN_LOG_LINES ? "cut-off" : "none");
}
