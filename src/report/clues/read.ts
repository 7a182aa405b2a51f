import { bounded, pageOf } from "../environment/page.js";
import { anyOf } from "../patterns.js";
import { attemptsIn } from "./attempts.js";
import type { Clues } from "./clues.js";
import { crashingCommand } from "./command.js";
import { settingsIn } from "./settings.js";

/** How a program starts. A line that a traceback quotes does not count. */
const CODE = anyOf(
  [
    /^(?:>>> |In \[\d+\]: |`{1,3}| {1,8}(?<!line \d+.{0,60}\n +))?(?:import [\w.]+(?: as \w+|, [\w., ]+)?|from [\w.]+ import [\w*(].{0,200}?)(?:;.*|`{0,3} {0,8}| {1,8}#.*)$/,
    /^(?:#include ?[<"]|int main ?\(|julia> |using [A-Z]\w+$|library\(\w+\)|public static void main|fn main\()/,
    /^```(?:python|py|cpp|c\+\+|julia|java|r)\n[\w.]{1,60}(?:\(| = )/,
  ],
  "m",
);
const LINK_TO_CODE =
  /colab\.research\.google\.com\/(?:drive|gist)\/|gist\.github\.com\/\S{1,100}\.(?:py|ipynb)|\[[\w.-]{0,40}(?:repro|poc|mwe)[\w.-]{0,40}\]\(/i;

const FLAKY =
  /\b(?:intermittent\w*|sporadic\w*|occasional\w*|flaky|non-?deterministic\w*|from time to time|now and then|once in a while|not (?:always|every time)|at random|random(?:ly)? (?:crash|segfault|seg)|(?:crash|segfault|fail|abort|happen|occur|die)\w{0,3} (?:randomly|sometimes|rarely)|sometimes (?:\w+ ){0,3}(?:crash|segfault|seg|abort|die|get)|\d{1,2}% of (?:the )?(?:time|runs))/i;
const ALWAYS = /\b(?:100% reproducible|reproduces (?:reliably|every time)|always reproduc)/i;
const IMAGE = /!\[[^[\]\n]{0,200}\]\(|<img |user-images\.githubusercontent\.com\//;

/** What the reporter's words say about the crash, beyond its stack and versions. */
export function readClues(report: string): Clues {
  const text = bounded(report);
  const prose = pageOf(report).prose.join("\n");
  const command = crashingCommand(text);
  return {
    hasRepro: command !== null || CODE.test(text) || LINK_TO_CODE.test(text),
    command,
    flaky: FLAKY.test(prose) && !ALWAYS.test(prose),
    screenshot: IMAGE.test(text),
    tried: attemptsIn(text, prose),
    settings: settingsIn(text, prose),
  };
}
