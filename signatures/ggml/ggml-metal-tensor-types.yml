id: ggml-metal-tensor-types
title: ggml's Metal kernels do not compile on an Apple M5
kind: bug
acts: maintainers
match:
  log: Input types must match cooperative tensor types
cause: >-
  Only the M5 and later take the path through Metal's tensor API, and macOS refuses its kernels that mix `bfloat` and
  `half`. No model can load then.
workaround: Try the newest release, or start the program with `GGML_METAL_TENSOR_DISABLE=1`, which still uses the GPU.
bisect:
  note: The first bad commit is probably the one that brought the tensor API.
references:
  - https://github.com/ggml-org/llama.cpp/issues/17986
  - https://github.com/ollama/ollama/issues/14432
  - https://github.com/ollama/ollama/pull/15257
examples:
  match:
    - |
      error: static_assert failed due to requirement '__is_same_v<bfloat, half>' "Input types must match cooperative tensor types"
      SIGABRT: abort
  no_match:
    - |
      ggml_metal_init: error: failed to initialize the Metal library
      SIGABRT: abort
