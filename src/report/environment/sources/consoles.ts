import { pattern } from "../../patterns.js";
import { capturing } from "../captures.js";
import { knownKey } from "../known-packages.js";
import { architectureIn, systemIn } from "../systems.js";
import { VERSION } from "../version-text.js";

const ALIASES = new Map([
  ["np", "numpy"],
  ["mx", "mxnet"],
  ["tc", "turicreate"],
  ["xgb", "xgboost"],
  ["hvd", "horovod"],
]);
const moduleKey = (name: string) => ALIASES.get(name) ?? knownKey(name);
/** The answer may follow a library's own chatter, and TensorFlow's may start with what `git describe` said. */
const ANSWER = pattern()`(?:Out\[\d+\]: )?[('"]{0,2}(?:v\S+-g[\da-f]+['", ]+|unknown )?(${VERSION})(?:['" \n]|$)`;
const FIRST_ANSWER = pattern()`^.*\n(?:(?!>>>|In \[|\$ |print|import |#).*\n)*?${ANSWER}`;
const GIT_AND_RELEASE = pattern("i")`\bv\d\.\d+\.\d+(?:-[a-z]+\d)?-\d+-g[\da-f]+['", ]{1,4}(${VERSION})`;
const UNAME = /^(?:Linux|Darwin) \S* ?\d+\.\d+\.\d.{0,200}|uname_result\(.*/;
const systemOfPython = (platform: string) => (platform === "win32" ? "windows" : systemIn(platform));
const systemOfUname = (uname: string) => (uname.endsWith("Android") ? "android" : systemIn(uname));
const UNAME_LINES = [
  { keyword: "Linux ", example: "Linux box 6.8.0-45-generic #45 SMP x86_64 GNU/Linux" },
  { keyword: "Darwin ", example: "Darwin box 23.2.0 Darwin Kernel Version 23.2.0 arm64" },
  { keyword: "uname_result(", example: "uname_result(system='Linux', machine='x86_64')" },
];

/** Maven's name for a library may end in the Scala that it was built for. */
const ARTIFACT = /(?<name>[a-z][a-z\d-]+)(?:_2\.1\d)?/;

/** What a console answered (Python's banner, git, `uname`, a module's `__version__`), and what Maven was given. */
export const consoles = capturing("tool", {
  Maven: [
    {
      key: knownKey,
      keyword: "<artifactId>",
      pattern: pattern()`<artifactId>${ARTIFACT}</artifactId>`,
      below: pattern()`^.*\n<version>(${VERSION})<`,
      example: "<artifactId>xgboost4j_2.12</artifactId>\n<version>3.2.0</version>",
    },
    {
      key: knownKey,
      keyword: "_2.1",
      pattern: pattern()`:${ARTIFACT}:(${VERSION})`,
      example: "ml.dmlc:xgboost4j_2.12:3.2.0",
    },
  ],
  "Python's banner": [
    {
      key: "python",
      keyword: "Python ",
      pattern: /^Python (\d\.\d+\.\d+\w*)(?:\+? \(| ?\|)/,
      example: "Python 3.12.1 (main, Jan 1 2024)",
    },
    {
      key: "os",
      keyword: "] on ",
      pattern: /\] on (linux|darwin|win32)/,
      decode: systemOfPython,
      example: "[GCC 13.2.0] on linux",
    },
  ],
  "python --version": [
    {
      key: "python",
      keyword: "python",
      pattern: /\bpython[\d.]* (?:--version|-V)$/,
      below: /^.*\nPython (\d[\w.]+)/,
      example: "$ python -V\nPython 3.12.1",
    },
  ],
  "git's newest commit": [
    {
      key: "commit",
      keyword: "git log",
      pattern: /^git log\b/,
      below: /^.*\n(?:commit )?([\da-f]{7,40})\b/,
      example: "$ git log -1\ncommit 0123abc (HEAD)",
    },
    {
      key: "commit",
      keyword: "git rev-parse",
      pattern: /^git rev-parse (?:--short )?HEAD$|\(`?git rev-parse HEAD`?\)/,
      below: /^.*HEAD\W{1,8}([\da-f]{7,40})(?![\da-z])/,
      example: "$ git rev-parse HEAD\n0123abc",
    },
    // The first line of the log, alone. With its author below, it is as often a culprit or a fix.
    {
      key: "commit",
      keyword: "commit ",
      pattern: /^commit [\da-f]{40}$/,
      below: /^commit (\w{40})(?!\n(?:Author|Merge):)/,
      example: `commit ${"0123abcd".repeat(5)}`,
    },
  ],
  "pytest's header": [
    {
      key: "python",
      keyword: " -- Python ",
      pattern: / -- Python (\d\.\d+\.\d+)/,
      example: "platform linux -- Python 3.12.1, pytest-8.0.0",
    },
    {
      key: "os",
      keyword: "platform ",
      pattern: /platform (linux|darwin|win32)/,
      decode: systemOfPython,
      example: "platform win32 -- Python 3.12.1",
    },
  ],
  uname: [
    ...UNAME_LINES.map((line) => ({ ...line, key: "os", pattern: UNAME, decode: systemOfUname })),
    ...UNAME_LINES.map((line) => ({ ...line, key: "arch", pattern: UNAME, decode: architectureIn })),
  ],
  "the system's version": [
    {
      key: "os",
      keyword: "Microsoft Windows [",
      pattern: /^Microsoft Windows \[/,
      decode: () => "windows",
      example: "Microsoft Windows [Version 10.0.22631]",
    },
    {
      key: "macos",
      keyword: "ProductVersion:",
      pattern: /^ProductVersion:\s+(\d[\d.]+)/,
      example: "ProductVersion: 14.2",
    },
  ],
  "TensorFlow's two versions": ["v1.", "v2."].map((keyword) => ({
    key: "tensorflow",
    keyword,
    pattern: GIT_AND_RELEASE,
    example: `${keyword}4.0-rc1-7-g0123abc 2.4.0`,
  })),
  "a module's version": [
    {
      key: moduleKey,
      keyword: ".__version__",
      pattern: /import (?<name>\w+) as (\w+); ?print\(\2\.__version__/,
      below: FIRST_ANSWER,
      example: 'python -c "import onnxruntime as o; print(o.__version__)"\n1.24.2',
    },
    {
      key: moduleKey,
      keyword: "__version__",
      pattern: /\b(?<name>\w+)\.__version__(?:, [\w.]+)?[)"'`;:. ]*$/,
      below: FIRST_ANSWER,
      example: ">>> np.__version__\n'1.26.4'",
    },
    {
      key: moduleKey,
      keyword: ".version.VERSION",
      pattern: /\b(?<name>\w+)\.version\.VERSION[)"'`;:. ]*$/,
      below: FIRST_ANSWER,
      example: ">>> tf.version.VERSION\n2.19.1",
    },
  ],
});
