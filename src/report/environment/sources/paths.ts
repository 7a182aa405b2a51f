import { matchesOf, pattern } from "../../patterns.js";
import { type Capture, capture } from "../captures.js";
import { found, type Source } from "../finding.js";
import { knownKey } from "../known-packages.js";
import { architectureIn } from "../systems.js";
import { VERSION } from "../version-text.js";

/** These lines say what was wanted or read about, not what is installed. */
const MISSING = /not load|cannot open|not found|No such file|Unable to load|Default is|https?:\/\/docs\./;

const MOST_FRAMES = 30;

const CAPTURES: Capture[] = [
  ["os", /\/data\/app\/|\/system\/lib(?:64)?\/lib|com\.termux|AndroidRuntime|#\d\d pc [\da-f]{8}/, () => "android"],
  ["os", /\/var\/containers\/Bundle|\bUIKit(?:Core)?\b/, () => "ios"],
  [
    "os",
    /-linux-gnu|GNU\/Linux|\blibc\.so\.6|\/lib64\/|\/dist-packages\/|linux_(?:x86_64|aarch64)|\.so\.\d/,
    () => "linux",
  ],
  [
    "os",
    /\.dylib\b|-darwin\.so|\/opt\/homebrew\/|\/Library\/(?:Frameworks|Caches)|macosx_\d|Abort trap: 6|\bobjc\[\d/,
    () => "macos",
  ],
  [
    "os",
    /\b[A-Z]:\\\w|\b[c-f]:\\\w+[ \\]|\w\.(?:dll|exe|pyd)\b|\b0x[cC]0000[\da-fA-F]{3}\b|win_amd64|ucrtbase|\bntdll/,
    () => "windows",
  ],
  ["os", /(?<![\w:])\/(?:home|root|opt\/conda)\/\w|\(core dumped\)/, () => "linux"],
  ["os", /(?<![\w:])\/Users\/\w/, () => "macos"],
  ["os", /\/usr\/local\/cuda|\/opt\/rocm/, () => "linux"],
  ["arch", /(?:x86_64|aarch64|arm64|amd64|ppc64le|s390x)(?=-linux|-apple|\.whl)/, architectureIn],
  ["python", /[\\/]python(\d\.\d{1,2})[\\/]/i],
  ["python", /\\Python(3\d{1,2})\\/i, (digits) => `3.${digits.slice(1)}`],
  ["cuda", /libcudart\.so\.(\d+\.\d\.\d+)/],
  ["cuda", /(?:\/cuda-|\\CUDA\\v|libcudart\.(?:so\.)?)(\d+\.\d)\b/i],
  ["cudnn", /libcudnn\.so\.(\d+\.\d+\.\d+)/],
  ["driver", /lib(?:cuda|nvidia-[\w-]{1,20})\.so\.(\d{3}\.[\d.]*\d)/],
  ["rocm", /\/opt\/rocm-(\d[\d.]*\d)/],
  ["rocm", /radeon\.com\/(?:amdgpu-install|rocm\/\w+)\/(\d\.\d[\d.]*)\//],
  ["julia", /\/julia\/(1\.\d+\.\d+)\//],
  ["julia", /\.julia\/(?:compiled|environments)\/v(1\.\d+)\//],
  ["onnxruntime", /libonnxruntime\.(?:so\.)?(\d+\.\d+\.\d+)/],
  ["llama.cpp", /(?:llama(?:\.cpp)?-|tag: )b(\d{4})\b/],
  ["gpu", /\b(gfx\d{2,3}[\da-f])\b/],
];

/** Wheels, eggs, jars, source directories and image tags. */
const VERSIONED_FILE = pattern(
  "gi",
)`[/\\]([a-z][a-z_]{1,30}(?:-openai)?)(?:-|:v?)(${VERSION})(?=-(?:cp|py|gpu|devel)|\.(?:dist-info|egg|jar)|[/\s]|$)`;

/** What file names give away, for want of anything better. */
export const paths: Source = (page) => {
  const text = [...page.lines.filter((line) => !MISSING.test(line)), ...page.frames.slice(0, MOST_FRAMES)].join("\n");
  const files = [...matchesOf(text, VERSIONED_FILE)].flatMap(([, name = "", version]) => {
    const key = knownKey(name.replace("-openai", ""));
    return key && key !== "rocm" && key !== "cuda" && key !== "python" ? found("path", key, version) : [];
  });
  return [...capture(text, "path", CAPTURES), ...files];
};
