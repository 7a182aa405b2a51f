// What was asked before each of the reporter's replies, and how each request ended.
// Nothing of this is stored: it follows from the thread, so the App, the Action and the CLI agree.
import { debuggerOf, type Step } from "../../advice/steps.js";
import type { RunResult } from "../../report/prose/results.js";
import { type Reply, repliesIn } from "../../report/replies/replies.js";
import type { Thread } from "../../report/thread.js";
import type { Assessment } from "./assess.js";
import type { Next } from "./next.js";

/** A request that has come to an end. One that was `blocked` by the lack of a debugger is followed by a fallback. */
interface Exchange {
  next: Exclude<Next, "nothing">;
  request: Step;
  ending: "answered" | "declined" | "blocked" | "dropped";
  /** Whether it crashed when the reporter did as asked, where they say. */
  result: RunResult | null;
}

export interface Conversation {
  exchanges: Exchange[];
  /** Whether anything was asked at any time. */
  hasAsked: boolean;
  /** The last that the reporter said of the crash is that it is gone. */
  isSolved: boolean;
  /** The reporter's last run failed before it could crash. */
  hadFalseStart: boolean;
  /** The reporter has replied so often that the thread is the maintainers' own. */
  isLong: boolean;
}

/** Each reply costs one more reading of the thread. */
const MAX_REPLIES = 8;
/** A request is dropped when so many replies have passed over it. */
const MAX_TIMES_PASSED_OVER = 2;

const tellsResult = (reply: Reply) => reply.result !== null || reply.isYesOrNo || reply.hasOutput;

const ANSWERS: Record<Exclude<Next, "nothing">, (reply: Reply, request: Step) => boolean> = {
  // A request that needs no debugger may well bring no frames.
  backtrace: (reply, request) => reply.hasBacktrace || (!debuggerOf(request) && reply.hasOutput),
  output: (reply) => reply.hasOutput,
  repro: (reply) => reply.hasCode,
  version: (reply) => reply.hasVersion || reply.hasOutput,
  "locate-gpu-fault": tellsResult,
  "change-setup": tellsResult,
  retest: tellsResult,
  experiment: tellsResult,
  bisect: (reply) => reply.hasVersion || reply.result !== null,
};

/** `assess` tells what the comment asked for when the thread and the conversation stood as given. */
export function conversationOf(
  thread: Thread,
  assess: (before: Thread, sofar: Conversation) => Assessment | null,
): Conversation {
  const conversation: Conversation = {
    exchanges: [],
    hasAsked: false,
    isSolved: false,
    hadFalseStart: false,
    isLong: false,
  };
  const passedOver: Next[] = [];
  let count = 0;
  for (const reply of repliesIn(thread)) {
    const { next, request } = (!conversation.isLong && assess(reply.before, conversation)) || {};
    conversation.isLong = ++count > MAX_REPLIES;
    if (reply.isSolved || reply.isUnchanged || reply.hasBacktrace) conversation.isSolved = reply.isSolved;
    conversation.hadFalseStart = reply.isFalseStart;
    if (reply.isFalseStart) continue;
    takeUpAgain(conversation.exchanges, reply);
    if (!next || next === "nothing" || !request) continue;
    conversation.hasAsked = true;

    let ending = endingBy(reply, next, request);
    if (!ending && !reply.isPromise && !reply.isQuestion && !reply.isSolved) passedOver.push(next);
    if (passedOver.filter((one) => one === next).length >= MAX_TIMES_PASSED_OVER) ending ??= "dropped";
    const result = ending === "answered" ? resultOf(reply) : null;
    if (ending) conversation.exchanges.push({ next, request, ending, result });
  }
  return conversation;
}

/** A late answer to a dropped request shows that the reporter is still with us. */
function takeUpAgain(exchanges: Exchange[], reply: Reply): void {
  for (const exchange of exchanges.filter(({ ending }) => ending === "dropped")) {
    if (ANSWERS[exchange.next](reply, exchange.request) && (reply.hasOutput || reply.hasCode))
      exchange.ending = "answered";
  }
}

/** A reply may tell of some crash without having tried what was asked. */
function resultOf({ result, isUnchanged }: Reply): RunResult | null {
  return result === "fails" && !isUnchanged ? null : result;
}

function endingBy(reply: Reply, next: Exclude<Next, "nothing">, request: Step): Exchange["ending"] | undefined {
  if (next === "backtrace" && request.id !== "no-debugger" && reply.obstacle) return "blocked";
  if (reply.isPromise && !reply.hasCode && !reply.hasOutput && reply.result !== "works") return undefined;
  if (reply.declines && !reply.hasOutput)
    return next === "backtrace" && request.id !== "no-debugger" ? "blocked" : "declined";
  return ANSWERS[next](reply, request) ? "answered" : undefined;
}
