import { type Capture, capture } from "../captures.js";
import type { Source } from "../finding.js";

const CAPTURES: Capture[] = [
  ["python", /-Python Info-+\s(?:\(')?Version ?:(?:', ')? ?(\d[\d.]+)/],
  ["mxnet", /-MXNet Info-+\n(?:.*\n){0,4}?(?:\(')?Version ?:(?:', ')? ?(\d\.[\w.]+)/],
];

/** MXNet's `diagnose.py`, which calls every version "Version" and lets the section say whose it is. */
export const diagnose: Source = ({ text }) => capture(text, "tool", CAPTURES);
