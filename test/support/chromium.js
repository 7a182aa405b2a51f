import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

const NAMES = ["chromium", "chromium-browser", "google-chrome"];

/** The browser that CHROMIUM names, or else one on the PATH; undefined if there is none. */
export function findChromium() {
  const directories = (process.env.PATH ?? "").split(delimiter);
  const paths = NAMES.flatMap((name) => directories.map((directory) => join(directory, name)));
  return process.env.CHROMIUM ?? paths.find(existsSync);
}

export async function launchChromium() {
  const executablePath = findChromium();
  if (!executablePath) throw new Error("Chromium is not on the PATH; install it, or set CHROMIUM to its path");
  const { chromium } = await import("playwright-core");
  return chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
}
