import { anyText, matchesOf, pattern } from "../../patterns.js";
import { type Capture, capturing } from "../captures.js";
import { found, type OperatingSystem } from "../environment.js";
import { FRAMEWORKS, knownKey } from "../known-packages.js";
import { isSettled } from "../resolve.js";
import type { Source } from "../setup-text.js";
import { architectureIn } from "../systems.js";
import { isPlatformVersion, VERSION } from "../version-text.js";

/** These lines say what was wanted or read about, not what is installed. */
const MISSING = /not load|cannot open|not found|No such file|Unable to load|Default is|https?:\/\/docs\./;

/** Pieces of paths and messages that only one system has, the surest first. */
const SYSTEM_MARKS: [OperatingSystem, string[]][] = [
  [
    "android",
    ["/data/app/", "/system/lib/", "/system/lib64/", "com.termux", "AndroidRuntime", "#00 pc ", "A/libc", "A/DEBUG"],
  ],
  ["ios", ["/var/containers/Bundle", "UIKit", "UIKitCore"]],
  ["linux", ["-linux-gnu", "GNU/Linux", "/lib64/", "/dist-packages/", "linux_x86_64", "linux_aarch64", ".so."]],
  ["macos", [".dylib", "-darwin.so", "/opt/homebrew/", "/Library/Frameworks", "/Library/Caches", "macosx_"]],
  ["macos", ["Abort trap: 6", "objc[", "EXC_BAD_ACCESS", "EXC_BAD_INSTRUCTION", "EXC_CRASH"]],
  ["windows", ["C:\\", "c:\\", "D:\\", "d:\\", "E:\\", "e:\\", "F:\\", "G:\\", ".dll", ".exe", ".pyd"]],
  ["windows", ["0xC0000", "0xc0000005", "0xc000001d", "0xc0000409", "win_amd64", "ucrtbase", "ntdll"]],
  ["linux", ["/home/", "/root/", "/opt/conda/", "(core dumped)"]],
  ["macos", ["/Users/"]],
  ["linux", ["/usr/local/cuda", "/opt/rocm"]],
];

/** A mark does not run on into a word (`.execute`), and one that starts a path or a word follows none (`a.org/home/`). */
function markOf(os: OperatingSystem, mark: string): Capture {
  const before = /^(?:\/(?:home|root|Users)|\w:)/.test(mark) ? "(?<![\\w:])" : "";
  const after = /[a-z]$/i.test(mark) ? "(?![A-Za-z])" : "";
  const exact = new RegExp(before + anyText([mark]).source + after);
  return { key: "os", keyword: mark, pattern: exact, decode: () => os, example: `at ${mark}1` };
}

const ARCHITECTURE = /(?:x86_64|aarch64|arm64|amd64|ppc64le|s390x)(?=-linux|-apple|\.whl)/;
/** conda builds each package in a directory named after it. Python and the compilers come from there too. */
const CONDA_BUILD = /(?:build_artifacts|conda-bld|croot)[\\/](?:lib)?([a-z][a-z.]+)[-_]/;
const ifFramework = (name: string) => (FRAMEWORKS.includes(knownKey(name) ?? "") ? "conda" : undefined);

const marks = capturing(
  "path",
  { "a system's mark": SYSTEM_MARKS.flatMap(([os, marks]) => marks.map((mark) => markOf(os, mark))) },
  MISSING,
);
/** A backtrace has a mark on nearly every line, so they are read only where the system is still unknown. */
const marksIfNeeded: Source = (setup, earlier) => (isSettled("os", earlier) ? [] : marks(setup, earlier));
export const systemMarks = Object.assign(marksIfNeeded, { captures: marks.captures });

/** What file names give away, for want of anything better. */
export const paths = capturing(
  "path",
  {
    "a path": [
      ...["-linux", "-apple", ".whl"].map((keyword) => ({
        key: "arch",
        keyword,
        pattern: ARCHITECTURE,
        decode: architectureIn,
        example: `demo-arm64${keyword}`,
      })),
      ...["build_artifacts", "conda-bld", "croot"].map((keyword) => ({
        key: "installer",
        keyword,
        pattern: CONDA_BUILD,
        decode: ifFramework,
        example: `/${keyword}/libtorch_17/work/a.cpp`,
      })),
      { key: "python", keyword: "/python", pattern: /\/python(\d\.\d{1,2})\//, example: "/usr/lib/python3.11/os.py" },
      {
        key: "python",
        keyword: "\\python",
        pattern: /\\python(\d\.?\d{1,2})\\/i,
        decode: (digits) => digits.replace(/^(\d)\.?/, "$1."),
        example: "C:\\Python311\\Lib",
      },
      {
        key: "cuda",
        keyword: "libcudart.",
        pattern: /libcudart\.(?:so\.)?(\d+\.\d(?:\.\d+)?)\b/,
        example: "libcudart.so.11.8.89",
      },
      { key: "cuda", keyword: "/cuda-", pattern: /\/cuda-(\d+\.\d)\b/i, example: "/usr/local/cuda-12.1/lib" },
      { key: "cuda", keyword: "\\CUDA\\v", pattern: /\\CUDA\\v(\d+\.\d)\b/i, example: "Toolkit\\CUDA\\v12.1\\bin" },
      { key: "cudnn", keyword: "libcudnn.so.", pattern: /libcudnn\.so\.(\d+\.\d+\.\d+)/, example: "libcudnn.so.8.9.7" },
      {
        key: "driver",
        keyword: "libcuda.so.",
        pattern: /libcuda\.so\.(\d{3}\.[\d.]*\d)/,
        example: "libcuda.so.550.54",
      },
      {
        key: "driver",
        keyword: "libnvidia-",
        pattern: /libnvidia-[\w-]{1,20}\.so\.(\d{3}\.[\d.]*\d)/,
        example: "libnvidia-ml.so.550.54",
      },
      { key: "rocm", keyword: "/opt/rocm-", pattern: /\/opt\/rocm-(\d[\d.]*\d)/, example: "/opt/rocm-6.1.2/lib" },
      {
        key: "rocm",
        keyword: "radeon.com/",
        pattern: /radeon\.com\/(?:amdgpu-install|rocm\/\w+)\/(\d\.\d[\d.]*)\//,
        example: "radeon.com/rocm/apt/6.1.2/",
      },
      { key: "julia", keyword: "/julia/", pattern: /\/julia\/(1\.\d+\.\d+)\//, example: "/opt/julia/1.10.2/bin" },
      {
        key: "julia",
        keyword: ".julia/",
        pattern: /\.julia\/(?:compiled|environments)\/v(1\.\d+)\//,
        example: "~/.julia/compiled/v1.11/Demo",
      },
      {
        key: "onnxruntime",
        keyword: "libonnxruntime.",
        pattern: /libonnxruntime\.(?:so\.)?(\d+\.\d+\.\d+)/,
        example: "libonnxruntime.so.1.4.0",
      },
      { key: "llama.cpp", keyword: "llama-b", pattern: /llama-b(\d{4,5})\b/, example: "/opt/llama-b4191-bin/" },
      { key: "llama.cpp", keyword: "llama.cpp-b", pattern: /cpp-b(\d{4,5})\b/, example: "/opt/llama.cpp-b4191/" },
      { key: "llama.cpp", keyword: "tag: b", pattern: /tag: b(\d{4,5})\b/, example: "commit 0123abc (tag: b4191)" },
      { key: "gpu", keyword: "gfx", pattern: /\b(gfx\d{2,3}[\da-f])\b/, example: "TensileLibrary for gfx1100" },
    ],
  },
  MISSING,
);

const FILE_NAME = /[/\\]([a-z][a-z_]{1,30})(?:-openai)?(?:-|:v?)/;
const AFTER_VERSION = /(?=-(?:cp|py|gpu|devel)|\.(?:dist-info|egg|jar)|[/\s]|$)/;
const VERSIONED_FILE = pattern("gi")`${FILE_NAME}(${VERSION})${AFTER_VERSION}`;
const MAX_SEARCHED_LENGTH = 128 * 1024;

/** Wheels, eggs, jars, source directories and image tags. */
export const versionedFiles: Source = ({ document }) =>
  [...matchesOf(document.text.slice(0, MAX_SEARCHED_LENGTH), VERSIONED_FILE)].flatMap(
    ({ 1: name = "", 2: version, index }) => {
      const key = knownKey(name);
      const line = document.lineAt(index);
      if (!key || !line || isPlatformVersion(key) || MISSING.test(line.text)) return [];
      return found({ origin: "path", rule: "a versioned file name", line }, key, version);
    },
  );
