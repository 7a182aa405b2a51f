import { matchesOf, pattern } from "../../patterns.js";
import { type Capture, capture } from "../captures.js";
import { found, type Source } from "../finding.js";
import { knownKey } from "../known-packages.js";
import { architectureIn, systemIn } from "../systems.js";
import { VERSION } from "../version-text.js";

const UNAME = /^(?:Linux|Darwin) \S* ?\d+\.\d+\.\d.{0,200}|uname_result\(.*/m;
const PYTHON_PLATFORM = /(?:\] on|platform) (linux|darwin|win32)/;

const CAPTURES: Capture[] = [
  ["python", /^Python (\d\.\d+\.\d+\w*)(?:\+? \(| ?\|)/m],
  ["python", /\bpython[\d.]* (?:--version|-V)\nPython (\d[\w.]+)/],
  ["python", /\b(?:linux|darwin|win32) -- Python (\d\.\d+\.\d+)/], // pytest
  ["os", PYTHON_PLATFORM, (platform) => (platform === "win32" ? "windows" : systemIn(platform))],
  ["os", UNAME, (uname) => (/Android$/.test(uname) ? "android" : systemIn(uname))],
  ["arch", UNAME, architectureIn],
  ["os", /^Microsoft Windows \[/m, () => "windows"],
  ["macos", /^ProductVersion: (\d[\d.]+)/m],
  ["tensorflow", pattern("i")`\bv\d\.\d+\.\d+(?:-rc\d)?-\d+-g[\da-f]+['", ]{1,4}(${VERSION})`],
];

const ALIASES = new Map([
  ["np", "numpy"],
  ["mx", "mxnet"],
  ["tc", "turicreate"],
]);
/** `x.__version__` at a prompt or in `python -c`, and the answer, which may follow a library's own chatter. */
const ASKED = pattern(
  "g",
)`\.(?:__version__|version\.VERSION)(?<=\b(\w{1,30})\.(?:__version__|version\.VERSION))[)"';:. ]{0,5}\n(?:\x60{3}.*\n|[IW] .*\n|\d{4}-.*\n){0,8}(?:Out\[\d+\]: )?['"]?(${VERSION})`;

/** What a console answered: Python's banner, `uname`, and a module's `__version__`. */
export const transcripts: Source = ({ text }) => [
  ...capture(text, "tool", CAPTURES),
  ...[...matchesOf(text, ASKED)].flatMap(([, module = "", version]) => {
    const key = ALIASES.get(module) ?? knownKey(module);
    return key ? found("tool", key, version) : [];
  }),
];
