id: cuda-no-kernel-image
title: This build probably has no code for your GPU
kind: class
acts: reporter
match:
  any:
    # Old builds of ggml end the process right after this line.
    - message: "CUDA error * at *ggml-cuda.cu:*no kernel image"
    - log:
        - no kernel image is available
        - "error*: invalid device function"
        - "CUDA: invalid device function"
        - error * invalid device function
        - "Internal: invalid device function"
        - "what(): *invalid device function"
        - "Check failed: *invalid device function"
        - cudaErrorNoKernelImageForDevice
        - cudaErrorInvalidDeviceFunction
        - hipErrorNoBinaryForGpu
        - CUDA_ERROR_NO_BINARY_FOR_GPU
        - has no device code compatible with
        - ": device kernel image is invalid"
  not:
    any:
      - known: { signal: [SIGSEGV, SIGBUS, SIGILL, SIGFPE] }
      # A kernel that faults has run, so the message is from another attempt.
      - text: [an illegal memory access, Memory access fault by GPU]
implies: SIGABRT
cause: GPU kernels are compiled for a list of architectures, and this error comes when none of them fits the GPU in use.
workaround: >-
  Install a build that covers the compute capability of your {{gpu}}, or rebuild from a clean directory with it in the
  list of architectures.
variants:
  - when:
      error: device kernel image is invalid
    title: The GPU runtime rejected this build's code
    cause: That code was probably compiled for another GPU, or by a newer toolkit than the runtime or driver that loads it.
    workaround: >-
      Check with `ldd` that it loads the CUDA or ROCm that it was built with. If it does, and it was built for your
      {{gpu}}, update the driver.
    example: |
      CUDA error: device kernel image is invalid
      ggml/src/ggml-cuda/ggml-cuda.cu:88: CUDA error
      Aborted (core dumped)
  - when:
      any: &rocm [{ known: { backend: rocm } }, { text: [hipErrorNoBinaryForGpu, ROCm_Host] }]
      text: [HIP_VISIBLE_DEVICES, ROCR_VISIBLE_DEVICES]
    title: &visible This build probably has no code for one of the visible GPUs
    workaround: >-
      Rebuild from a clean directory with the `gfx` target of every GPU that was visible in the run that crashed
      (`-DAMDGPU_TARGETS=` in CMake).
    example: |
      $ HIP_VISIBLE_DEVICES=1 ./demo
      hipErrorNoBinaryForGpu: Unable to find code object for all current devices!
      Aborted (core dumped)
  - when:
      any: *rocm
    title: *visible
    workaround: >-
      If `rocminfo` lists a GPU that you do not mean to use, keep it hidden with `HIP_VISIBLE_DEVICES`. Otherwise install
      a build that has every `gfx` target that it lists, or make one from a clean directory (in CMake, `-DAMDGPU_TARGETS=`).
    example: |
      hipErrorNoBinaryForGpu: Unable to find code object for all current devices!
      Aborted (core dumped)
  - when:
      text: [ggml_cuda_init, ggml-cuda.cu]
    workaround: >-
      Rebuild from a clean directory with `-DCMAKE_CUDA_ARCHITECTURES=native`, on the machine that has your {{gpu}}. The
      CUDA toolkit must be new enough to know it: 12.8 or later for an RTX 50.
    example: |
      ggml_cuda_init: found 1 CUDA devices:
      CUDA error: no kernel image is available for execution on the device
      Aborted (core dumped)
  - when:
      error: invalid device function
    title: CUDA could not load one of this build's kernels
    cause: Either the build has no code for this GPU, or it runs with another CUDA than it was built for.
    workaround: >-
      Check that the CUDA on your library path is the version that this build needs. If it is, install or make a build
      that covers the compute capability of your {{gpu}}.
    example: |
      F0301 10:00:00.000000 4100 im2col.cu:61] Check failed: error == cudaSuccess (8 vs. 0)  invalid device function
bisect: false
references:
  - https://github.com/tensorflow/tensorflow/issues/41892
  - https://github.com/vllm-project/vllm/issues/18580
  - https://github.com/Di-Is/faiss-gpu-wheels/issues/119
  - https://github.com/ingowald/cudaKDTree/issues/18
  - https://github.com/tensorflow/tensorflow/issues/33696
examples:
  match:
    - |
      CUDA error: no kernel image is available for execution on the device
        current device: 0, in function ggml_cuda_op_scale at ggml/src/ggml-cuda/scale.cu:40
      ggml/src/ggml-cuda/ggml-cuda.cu:88: CUDA error
    - |
      F0301 10:00:00.000000 4100 im2col.cu:61] Check failed: error == cudaSuccess (8 vs. 0)  invalid device function
  no_match:
    - |
      RuntimeError: CUDA error: no kernel image is available for execution on the device
