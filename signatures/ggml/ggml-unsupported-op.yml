id: ggml-unsupported-op
title: This ggml back end cannot run {{operation|an operation}} on the tensors of this run
kind: class
acts: maintainers
match:
  any:
    - &fatal
      message: pre-allocated tensor*cannot run the operation
    - &named
      log:
        - "ggml_*: unsupported op"
        - GGML_ASSERT*unsupported op
        - "ggml*: unsupported op"
        - "error: op not supported"
        - GGML_ASSERT*to_fp32_cl != nullptr
        - GGML_ASSERT*to_*_cuda != nullptr
        - "ggml_cuda_cpy*: unsupported type combination"
        - "ggml_vulkan: Error: Missing op"
        - Missing CPY op for types
        - Unsupported KV type combination for head_size
    - log: ggml-*false && "not implemented"
  not:
    text: ["CUDA error: ", "ROCm error: "]
confirm:
  any: [*fatal, *named]
implies: SIGABRT
captures:
  operation: { regex: "(?:unsupported op '|cannot run the operation \\()(\\w+)" }
workaround: Run this model on the CPU (`-ngl 0`).
variants:
  # In llama.cpp's tests/test-backend-ops.cpp, a case is skipped only if `ggml_backend_supports_op` refuses it.
  - when:
      title: test-backend-ops
    title: This ggml back end accepts a test case that it cannot run
    cause: The test skips only what the back end's `supports_op` refuses.
    workaround: Test the other operations one by one, with `-o`.
  - when:
      text: Unsupported KV type combination for head_size
    title: This build has no flash-attention kernel for these cache types
    workaround: Use an `f16` cache, or build with `GGML_CUDA_FA_ALL_QUANTS` if the message offers that.
    example: |
      Unsupported KV type combination for head_size 256.
      ggml/src/ggml-cuda/fattn-common.cuh:600: fatal error
  - when:
      text: in a buffer (*_Split)
    title: A tensor that is split by rows cannot take {{operation|this operation}}
    workaround: Use `--split-mode layer`.
    example: |
      ggml-backend.cpp:700: pre-allocated tensor (blk.0.w) in a buffer (CUDA0_Split) that cannot run the operation (VIEW)
  - when:
      any:
        - text: [pre-allocated tensor (cache_k*, pre-allocated tensor (cache_v*]
        - title: [cache quant*, quant*cache, quant*KV]
    workaround: Leave the cache at its default type, without `-ctk` and `-ctv`.
    example: |
      ggml-backend.cpp:700: pre-allocated tensor (cache_v_l0 (view)) in a buffer (Metal) that cannot run the operation (CPY)
  - when:
      text: pre-allocated tensor*cannot run the operation
    title: A tensor was placed in a back end that cannot run its operation
    workaround: Try a build without that back end.
    example: |
      ggml-backend.cpp:700: pre-allocated tensor in a backend that cannot run the operation
  - when:
      text: GGML_ASSERT*to_*_cl != nullptr
    title: The OpenCL back end has no kernel for this quantisation type
    workaround: Use an older type, such as `Q4_0`, or a build without OpenCL.
    example: |
      GGML_ASSERT: ggml-opencl.cpp:1000: to_fp32_cl != nullptr
references:
  - https://github.com/ggml-org/llama.cpp/issues/6189
  - https://github.com/ggml-org/llama.cpp/issues/13684
  - https://github.com/ggml-org/llama.cpp/issues/10351
  - https://github.com/ggml-org/llama.cpp/issues/4977
  - https://github.com/ggml-org/whisper.cpp/blob/233fe1fc9b48a09e361d3594520838ca266537fe/ggml/src/ggml-backend.cpp
  - https://github.com/ggml-org/llama.cpp/issues/8864
  - https://github.com/ggml-org/llama.cpp/issues/12655
examples:
  match:
    - confidence: likely
      text: |
        ggml_metal_encode_node: error: unsupported op 'POOL_1D'
        ggml/src/ggml-metal/ggml-metal.m:1200: unsupported op
        Aborted
  no_match:
    - |
      CUDA error: operation not supported
      ggml/src/ggml-cuda/ggml-cuda.cu:88: CUDA error
