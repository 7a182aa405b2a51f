import { KeyedPattern } from "../../document/keyed-pattern.js";
import { capturing } from "../captures.js";
import { found } from "../environment.js";
import type { Source } from "../setup-text.js";

/** What Julia prints about itself and about CUDA. */
export const julia = capturing("tool", {
  versioninfo: [
    {
      key: "julia",
      keyword: "Julia",
      pattern: /^(?:Julia Version|- Julia:) (\d[\w.-]+)/,
      example: "Julia Version 1.10.2",
    },
  ],
  "CUDA.versioninfo": [
    // "CUDA driver" is the newest CUDA that the driver could run, so it is left out.
    {
      key: "cuda",
      keyword: "artifact",
      pattern: /^(?:CUDA (?:toolkit|runtime)|- runtime) (\d[\d.]+),/,
      example: "CUDA runtime 12.3, artifact installation",
    },
    {
      key: "cuda",
      keyword: "local installation",
      pattern: /^(?:CUDA (?:toolkit|runtime)|- runtime) (\d[\d.]+),/,
      example: "CUDA runtime 12.3, local installation",
    },
    {
      key: "driver",
      keyword: "driver ",
      pattern: /^(?:NVIDIA driver|- driver) (\d{3}[\d.]+)/,
      example: "NVIDIA driver 550.54.15",
    },
    { key: "cudnn", keyword: "- CUDNN:", pattern: /^- CUDNN: (\d[\d.]+)/i, example: "- CUDNN: 8.9.4" },
    {
      key: "gpu",
      keyword: "(sm_",
      pattern: /^\d+: (.{3,60}?) \(sm_\d/,
      example: "0: NVIDIA L4 (sm_89, 22 GiB available)",
    },
  ],
});

const SPEAKS_OF_JULIA = new KeyedPattern(["julia", ".jl", "git-tree-sha1"], /\b[Jj]ulia|\.jl\b|git-tree-sha1/);
const LISTED = /^Julia packages:\n((?:- .*\n){1,40})/m;
const PACKAGE_LINES = [
  /^\[\[(?:deps\.)?(\w+)\]\]\n(?:(?!\[\[).*\n){0,8}?version = "(\d[\w.+-]*)"/gm, // Manifest.toml
  /\[[\da-f]{8}\] (?:[+~] )?(\w+) v(\d[\w.+-]*)/g, // Pkg.status
  /\b(\w{2,40})\.jl:? v?(\d+\.\d[\w.+-]*\w)/g,
];

/** Julia's packages. The suffix `.jl` keeps the package `CUDA` apart from the toolkit. */
export const juliaPackages: Source = ({ document, examined }) => {
  if (!SPEAKS_OF_JULIA.isIn(document)) return [];
  const text = examined.map((line) => line.text).join("\n");
  const how = { origin: "tool", rule: "a list of Julia's packages", line: null } as const;
  const listed = (LISTED.exec(text)?.[1] ?? "").matchAll(/^- (\w+): (\d\S*)/gm);
  return [...listed, ...PACKAGE_LINES.flatMap((line) => [...text.matchAll(line)])].flatMap(([, name = "", version]) =>
    found(how, `${name.toLowerCase()}.jl`, version),
  );
};
