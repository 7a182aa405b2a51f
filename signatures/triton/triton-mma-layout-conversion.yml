id: triton-mma-layout-conversion
title: Triton cannot convert between two mma layouts
kind: class
acts: maintainers
match:
  any:
    - message: [mma -> mma layout conversion is only supported on Ampere, Unexpected mma -> mma layout conversion]
    - message: getCvtOrder*Assertion*srcMmaLayout && dstMmaLayout
    - frames: [__assert_fail, triton::getCvtOrder]
implies: SIGABRT
cause: The kernel needs a conversion that this Triton lacks, as when the result of one `tl.dot` feeds another.
variants:
  - when:
      text: [vllm, sglang]
    acts: reporter
    cause: Triton has this conversion only for Turing and Ampere, so it mostly fails on V100s.
    workaround: Avoid the kernel that needs it. In vLLM, that means no prefix caching and no chunked prefill.
    example: |
      vllm serve demo/Tiny-1B --enable-prefix-caching
      python: Allocation.cpp:43: Assertion `!(srcMmaLayout && dstMmaLayout) && "Unexpected mma -> mma layout conversion"' failed.
bisect: false
references:
  - https://github.com/vllm-project/vllm/issues/8024
  - https://github.com/vllm-project/vllm/issues/6716
  - https://github.com/vllm-project/vllm/issues/3944
  - https://github.com/vllm-project/vllm/issues/5533
  - https://github.com/triton-lang/triton/pull/2627
  - https://github.com/sgl-project/sglang/issues/913
examples:
  match:
    - |
      python: Allocation.cpp:43: Assertion `!(srcMmaLayout && dstMmaLayout && !srcMmaLayout.isAmpere()) && "mma -> mma layout conversion is only supported on Ampere"' failed.
  no_match:
    - |
      python: Utility.cpp:136: Assertion `(version == 1 || version == 2) && "Unexpected MMA layout version found"' failed.
