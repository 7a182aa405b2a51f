id: hip-shared-object-init-failed
title: HIP could not load this build's GPU code
kind: class
acts: reporter
match:
  log: ["HIP*shared object initialization failed", hipErrorSharedObjectInitFailed]
  not: { text: [an illegal memory access, Memory access fault by GPU] }
cause: Either the build has no code for a visible GPU, or its parts were built for different releases of ROCm.
workaround: >-
  Use builds that have your card's `gfx` target and are all made for one ROCm release. If `rocminfo` also lists an integrated
  GPU, hide that with `HIP_VISIBLE_DEVICES`.
bisect: false
references:
  - https://github.com/ROCm/legacy-rocm-build/issues/5555
  - https://github.com/Dao-AILab/flash-attention/issues/1652
  - https://github.com/pytorch/pytorch/issues/119637
  - https://github.com/pytorch/pytorch/issues/111601
examples:
  match:
    - |
      RuntimeError: HIP error: shared object initialization failed
      Segmentation fault (core dumped)
  no_match:
    - |
      RuntimeError: HIP error: out of memory
      Segmentation fault (core dumped)
