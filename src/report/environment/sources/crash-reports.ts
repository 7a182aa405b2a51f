import { type Capture, capture } from "../captures.js";
import type { Source } from "../finding.js";
import { architectureIn, macosVersionIn, systemIn } from "../systems.js";

const JAVA_VM = /Java VM: .*\b((?:linux|windows|bsd)-\w+)/;
const APPLE_SYSTEM = /(?:OS Version: |"os_version" ?: ?"|"train" ?: ?")((?:macOS|Mac OS X|iPhone OS|iOS) .{1,30})/m;

const CAPTURES: Capture[] = [
  ["os", /Build fingerprint: '|\bA\/(?:libc|DEBUG)\b|Fatal signal \d+ \(SIG\w+\),? (?:code|at)/, () => "android"],
  ["arch", /\bABI: '(\w+)'/, (abi) => (abi === "arm" ? abi : architectureIn(abi))],
  ["os", JAVA_VM, (platform) => systemIn(platform.replace("bsd", "macos"))],
  ["arch", JAVA_VM, architectureIn],
  ["os", APPLE_SYSTEM, systemIn],
  ["macos", APPLE_SYSTEM, macosVersionIn],
  ["arch", /(?:^Code Type: |"cpuType" ?: ?")([\w-]+)/m, architectureIn],
];

/** The headers of the reports that Android, Apple's systems and the JVM write about a crash. */
export const crashReports: Source = ({ text }) => capture(text, "tool", CAPTURES);
