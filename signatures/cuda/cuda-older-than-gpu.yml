id: cuda-older-than-gpu
title: Your CUDA is older than your GPU
kind: class
generic: true
acts: reporter
match:
  any:
    - &turing
      log: &turing-names { regex: '(?i)RTX ?20[678]0|Titan RTX|Tesla T4' }
      known: { gpu: *turing-names, versions: { cuda: <10 } }
    - &ampere
      log: &ampere-names { regex: '(?i)RTX ?30[5-9]0|\bA100\b' }
      known: { gpu: *ampere-names, versions: { cuda: <11 } }
    - log: &blackwell-names { regex: '(?i)RTX ?50[5-9]0|\bB200\b' }
      known: { gpu: *blackwell-names, versions: { cuda: <12.8 } }
  # A crash that has nothing to do with the GPU may well come with an old toolkit on the same machine.
  all:
    - any: [{ known: { backend: cuda } }, { title: [RTX*, CUDA*, GPU, GPUs] }]
  not:
    any:
      - known: { signal: [SIGILL, SIGFPE, SIGBUS] }
      - known: { phase: import }
confirm: false
cause: cuBLAS and cuDNN from before a GPU's time may start on it, and fail later.
workaround: Try a build for CUDA 12.8 or later, and say whether it still crashes.
variants:
  - when: *turing
    workaround: Try a build for CUDA 10.0 or later, and say whether it still crashes.
    example: |
      GPU: RTX 2080 Ti
      CUDA version: 9.0
      RuntimeError: CUDA error: an illegal memory access was encountered
  - when: *ampere
    workaround: Try a build for CUDA 11.1 or later, and say whether it still crashes.
    example: |
      GPU: RTX 3090
      CUDA version: 10.2
      RuntimeError: CUDA error: an illegal memory access was encountered
bisect: false
references:
  - https://github.com/pytorch/pytorch/pull/21468
  - https://github.com/tensorflow/tensorflow/issues/22900
  - https://github.com/apache/mxnet/issues/13337
examples:
  match:
    - title: Training segfaults on the GPU
      text: |
        GPU: RTX 5090
        CUDA version: 12.4
  no_match:
    - title: Training segfaults on the GPU
      text: |
        GPU: RTX 3090
        CUDA version: 11.0
    - title: Decoding an empty image segfaults
      text: |
        GPU: RTX 2080 Ti
        CUDA version: 9.0
    - title: Training segfaults on the GPU
      text: |
        GPU: RTX 2080 Ti
