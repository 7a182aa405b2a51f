id: rocblas-tensile-library-missing
title: rocBLAS has no kernels for your GPU
kind: class
acts: reporter
match:
  any:
    - message: ["rocBLAS error: Cannot read *TensileLibrary*", Cannot read *TensileLibrary.dat]
    - frames: [rocblas_abort*]
      text: TensileLibrary*
captures:
  target: "for GPU arch : *"
implies: SIGABRT
cause: rocBLAS needs a Tensile file for each `gfx` target, and this installation has none for {{target|yours}}.
workaround: >-
  Use a build that includes {{target|your target}}. An RDNA card can often pose as a covered one of its own
  generation, though AMD does not support that: `HSA_OVERRIDE_GFX_VERSION=10.3.0` for gfx103x, `11.0.0` for gfx110x.
  A program with kernels of its own, such as llama.cpp, must then be built for the target that it poses as.
variants:
  - when:
      all: [{ text: HSA_OVERRIDE_GFX_VERSION=* }, { text: [ggml_cuda_*, llama.cpp] }]
      not: { known: { os: windows } }
    workaround: >-
      Use a build of rocBLAS that includes {{target|your target}}. For `HSA_OVERRIDE_GFX_VERSION` to work, the program too
      must be built for the target that the GPU poses as, such as gfx1030 for `10.3.0`.
    example: |
      I run llama.cpp, with and without HSA_OVERRIDE_GFX_VERSION=10.3.0.
      rocBLAS error: Cannot read /opt/rocm/lib/rocblas/library/TensileLibrary.dat: No such file or directory for GPU arch : gfx1035
  # The override is known to the reporter, or does not exist on their system.
  - when:
      any: [{ text: HSA_OVERRIDE_GFX_VERSION }, { known: { os: windows } }]
    workaround: >-
      Use a build of rocBLAS that includes {{target|your target}}. If that is not the GPU that you mean to use, choose the
      other with `HIP_VISIBLE_DEVICES`.
bisect: false
references:
  - https://github.com/ROCm/rocBLAS/issues/1331
  - https://github.com/ROCm/Tensile/issues/1936
  - https://github.com/ROCm/rocBLAS/issues/1299
  - https://github.com/ROCm/AMDMIGraphX/pull/3517
  - https://github.com/ROCm/rocBLAS/issues/1339
  - https://github.com/ROCm/legacy-rocm-build/issues/2719
examples:
  match:
    - |
      rocBLAS error: Cannot read /opt/rocm/lib/rocblas/library/TensileLibrary.dat: No such file or directory for GPU arch : gfx1031
  no_match:
    - |
      Program received signal SIGILL, Illegal instruction.
      #0  0x00007f90ae2b40a7 in ?? () from /opt/rocm/lib/librocblas.so.3
