import { type Capture, capture } from "../captures.js";
import type { Source } from "../finding.js";
import { architectureIn, systemIn } from "../systems.js";

const TARGET =
  /(?:\bbuilt|\([\da-f]{7,10}\)) with .{1,120} for ((?:x86_64|aarch64|arm\w*|i686|riscv64)-[\w.-]+|x64|(?:Linux|Darwin|Windows|Android) \w+)/;

const PRINTED: Capture[] = [
  ["llama.cpp", /\b(?:version|build) ?[:=] ([1-9]\d{2,4}) \([\da-f]{7,10}\)/],
  ["llama.cpp", /\bbuild(?:=|":)([1-9]\d{2,4})[ ,]"?commit/],
  ["os", TARGET, systemOfTarget],
  ["arch", TARGET, architectureIn],
  // A compute capability is no CUDA version.
  ["gpu", /\bDevice \d+: ([^,\n]{3,60}), (?:compute capability|gfx)/g],
  ["gpu", /ggml_vulkan: \d+ = (.{3,60}?) \((?!R\)|tm\)|TM\))/g],
  ["gpu", /ggml_metal\w+: (?:GPU name|found device|picking default device): (.{3,40})/],
  ["ollama", /\bollama version is (\d[\w.-]+)/],
];

const TYPED: Capture[] = [
  ["llama.cpp", /Name and Version\n(?:```.*\n)?.{0,60}?(?:\b[bB]|version:? |build:? |^)([1-9]\d{3})\b(?![.-]\d)/m],
];

/** The banners of llama.cpp and Ollama. llama.cpp's version is its build number. */
export const llamaCpp: Source = ({ text }) =>
  /llama|ggml|gguf|built with/i.test(text) ? [...capture(text, "tool", PRINTED), ...capture(text, "form", TYPED)] : [];

/** MSVC names only the processor, and Android's target names Linux too. */
function systemOfTarget(target: string): string | undefined {
  if (/^x64$|w64|mingw/.test(target)) return "windows";
  return target.includes("android") ? "android" : systemIn(target);
}
