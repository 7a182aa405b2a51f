// The lines, and the parts of lines, that only say where in the source the error beside them arose.
import { pattern } from "../../patterns.js";
import { errorRules, PLACE, SOURCE_FILE } from "./printed-error.js";

export const PLACES = errorRules([
  {
    name: "the place of a failed call",
    role: "place",
    keyword: ["in function ", "Exception raised from ", "encountered ("],
    pattern:
      /(?:in function |Exception raised from |encountered \()(?<function>\S+) at (?<path>.{1,300}?):(?<line>\d+)/,
    example: [
      "current device: 0, in function run at /src/ggml-cuda.cu:12",
      "Exception raised from take at /src/pool.cpp:12 (most recent call first):",
      "CUDA error: an illegal memory access was encountered (copy at /src/Copy.cu:12)",
    ],
  },
  {
    name: "the place of a check, as dmlc prints it in Python's style",
    role: "place",
    keyword: ['.cc", line ', '.h", line ', '.cu", line '],
    pattern: /^File "(?<path>[^"]{1,300})", line (?<line>\d+)$/,
    example: ['File "src/pool.cc", line 12', 'File "src/pool.h", line 12', 'File "src/pool.cu", line 12'],
  },
  {
    name: "a place whose file and line have labels",
    role: "place",
    keyword: ["file=", "file:"],
    pattern: /\b[Ff]ile[=:] ?(?<path>.{1,300}?\.(?:cc|cpp|cu|hpp|[ch]))[ ;,]+[Ll]ine[=: ](?<line>\d+)/,
    example: [
      "Exception caught at file:/src/ggml-sycl.cpp, line:12",
      "CUDA failure 700: an illegal access ; GPU=0 ; file=/src/copy.cc ; line=12 ; expr=cudaMemcpy",
    ],
  },
  {
    name: "a place in words, as many macros around CUDA's calls print it",
    role: "place",
    keyword: " in file ",
    pattern: pattern()`^Error .+ at line (?<line>\d+) in file (?<path>${SOURCE_FILE})`,
    example: "Error invalid argument at line 12 in file /src/ops.cu",
  },
  {
    name: "the place of Rust's panic",
    role: "place",
    keyword: "panicked at ",
    pattern: pattern()`panicked at (?:'.*', )?(?!library/|/rustc/)${PLACE}`,
    example: "thread 'main' panicked at src/pool.rs:12:5:",
  },
]);
