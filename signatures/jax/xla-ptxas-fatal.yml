id: xla-ptxas-fatal
title: XLA's ptxas is too old, faulty or missing
kind: class
acts: reporter
match:
  any:
    - message:
        - ptxas returned an error during compilation of ptx to sass
        - "F *nvptx_compiler.cc*Can't find ptxas binary"
    # Newer releases pass the status up to a general check. Without that, the same words are warnings or exceptions.
    - log:
        - "status: *ptxas exited with non-zero error code"
        - "status: *ptxas too old"
        - "status: *ptxas * has a bug"
        - "status: *Failed to launch ptxas"
        - "status: *Couldn't invoke ptxas"
        - "status: *Couldn't find a suitable version of ptxas"
        - "Check failed: *ptxas"
      text: [Non-OK-status, "Check failed:"]
      signal: SIGABRT
implies: SIGABRT
cause: >-
  XLA compiles GPU kernels with an external `ptxas`, and aborts when that fails. The quoted status gives the reason.
workaround: >-
  Check `ptxas --version`, and put one from a newer CUDA release first on `PATH`. The rest of CUDA can stay as it is.
variants:
  - when:
      text: ptxas exited with non-zero error code 139
    title: NVIDIA's ptxas crashed on a kernel that XLA generated
    cause: XLA compiles GPU kernels with an external `ptxas`, and its exit code 139 is a segfault.
    workaround: >-
      Try a newer `ptxas`. Where pip installed CUDA, upgrade its `nvidia-cuda-nvcc` package; otherwise put one from a newer
      toolkit first on `PATH`.
    example: |
      2025-01-02 03:04:05.678: F external/xla/xla/service/gpu/pool.cc:12] Non-OK-status: executable.status()
      Status: INTERNAL: ptxas exited with non-zero error code 139, output:
      Aborted (core dumped)
bisect: false
references:
  - https://github.com/jax-ml/jax/issues/6799
  - https://github.com/tensorflow/tensorflow/issues/68966
  - https://github.com/cloudhan/jax-windows-builder/issues/19
examples:
  match:
    - |
      F0301 10:00:00.000000 4100 gemm_fusion_autotuner.cc:800] Non-OK-status: executable.status()
      Status: INTERNAL: ptxas exited with non-zero error code 65280, output: fatal : Unsupported .version 8.4
    - |
      F xla/service/gpu/nvptx_compiler.cc:512] ptxas returned an error during compilation of ptx to sass: 'INTERNAL: ptxas exited with non-zero error code 256'
  no_match:
    - |
      W xla/stream_executor/gpu/asm_compiler.cc:231] Falling back to the CUDA driver for PTX compilation; ptxas does not support CC 9.0
      Segmentation fault (core dumped)
