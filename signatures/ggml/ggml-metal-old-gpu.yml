id: ggml-metal-old-gpu
title: This Apple GPU is too old for ggml's Metal kernels
kind: class
acts: reporter
match:
  log: Encountered unlowered function call to air.simd_*
cause: The kernels use SIMD-group functions that the A12 and earlier chips lack, so the Metal back end fails to start.
workaround: Run on the CPU on those devices, with `use_gpu` set to false in whisper.cpp, or no GPU layers in llama.cpp.
bisect: false
references:
  - https://github.com/ggml-org/whisper.cpp/issues/1387
  - https://github.com/ggml-org/whisper.cpp/issues/1509
examples:
  match:
    - |
      ggml_metal_init: error: Error Domain=AGXMetalA12 Code=3 "Encountered unlowered function call to air.simd_sum.f32"
      Segmentation fault: 11
  no_match:
    - |
      ggml_metal_init: skipping kernel_mul_mm_f32_f32 (not supported)
      Segmentation fault: 11
