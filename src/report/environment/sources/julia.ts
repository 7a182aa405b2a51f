import { matchesOf } from "../../patterns.js";
import { type Capture, capture } from "../captures.js";
import { type Finding, found, type Source } from "../finding.js";

// "CUDA driver" is the newest CUDA that the driver could run, so it is left out.
const CAPTURES: Capture[] = [
  ["julia", /^(?:Julia Version|- Julia:) (\d[\w.-]+)/m],
  ["cuda", /^(?:CUDA (?:toolkit|runtime)|- runtime) (\d[\d.]+),/m],
  ["driver", /^(?:NVIDIA driver|- driver) (\d{3}[\d.]+)/m],
  ["gpu", /^\d+: (.{3,60}?) \(sm_\d/gm],
];
const CUDNN = /^- cudnn: (\d[\d.]+)/im;

const LISTED = /^Julia packages:\n((?:- .*\n){1,40})/m;
const PACKAGE_LINES = [
  /^\[\[(?:deps\.)?(\w+)\]\]\n(?:(?!\[\[).*\n){0,8}?version = "(\d[\w.+-]*)"/gm, // Manifest.toml
  /\[[\da-f]{8}\] (?:[+~] )?(\w+) v(\d[\w.+-]*)/g, // Pkg.status
  /\b(\w{2,40})\.jl:? v?(\d+\.\d[\w.+-]*\w)/g,
];

/** `versioninfo()`, `CUDA.versioninfo()`, a Manifest and the package manager's status. */
export const julia: Source = ({ text }) => {
  if (!/\b[Jj]ulia|\.jl\b|git-tree-sha1/.test(text)) return [];
  const listed = LISTED.exec(text)?.[1] ?? "";
  return [
    ...capture(text, "tool", CAPTURES),
    ...found("tool", "cudnn", CUDNN.exec(text)?.[1]),
    ...packages(listed, /^- (\w+): (\d\S*)/gm),
    ...PACKAGE_LINES.flatMap((line) => packages(text, line)),
  ];
};

/** The suffix keeps Julia's package `CUDA` apart from the toolkit. */
function packages(text: string, line: RegExp): Finding[] {
  return [...matchesOf(text, line)].flatMap(([, name = "", version]) =>
    found("tool", `${name.toLowerCase()}.jl`, version),
  );
}
