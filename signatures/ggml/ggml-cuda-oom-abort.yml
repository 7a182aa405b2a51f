id: ggml-cuda-oom-abort
title: The GPU ran out of memory
kind: class
acts: reporter
match:
  any:
    - message: [CUDA error 2 at *out of memory, "llama runner process*CUDA error: out of memory"]
    - log: ["CUDA error: out of memory", "ROCm error: out of memory"]
      any:
        - message: ["current device: *, in function", "ggml-cuda.cu:*CUDA error", "ggml-cuda.cu:*ROCm error"]
        - text: [ggml, llama runner]
          not:
            text: ["RuntimeError: CUDA error", "AcceleratorError: CUDA error", "what(): CUDA error"]
implies: SIGABRT
workaround: Pass a smaller context (`-c`) or batch (`-ub`, or `-b` in old builds), or put fewer layers on the GPU (`-ngl`).
variants:
  # HIP returns this code for any failure to create a stream.
  - when:
      text: hipStreamCreate*
    title: HIP could not create a stream
    cause: HIP calls every such failure "out of memory", so the GPU need not be full; the driver may have refused a queue.
    workaround: >-
      If the model fits with room to spare, post the driver's version and, on Linux, the `amdgpu` lines of `sudo dmesg`
      after the crash. If it is a tight fit, try a smaller context first.
    example: |
      ROCm error: out of memory
        current device: 0, in function stream at ggml/src/ggml-cuda/common.cuh:900
        hipStreamCreateWithFlags(&streams[device][stream], 0x01)
  - when:
      title: [reload*, leak, leaks, leaking, not freed, not released]
      not: { text: ollama }
    acts: maintainers
    cause: If the same work fitted at first, memory from an earlier run or load has probably not been freed.
    workaround: Start a new process, which frees all of it.
  - when:
      text: ollama
    workaround: In Ollama, lower `num_ctx`, or put fewer layers on the GPU with `num_gpu`.
    example: |
      Error from ollama: llama runner process has terminated: CUDA error: out of memory
  - when:
      text: "error loading model: *allocate"
    title: The model's weights did not fit on the GPU
    workaround: >-
      Put fewer layers on the GPU (`-ngl`, or `n_gpu_layers`), or take a smaller quantisation; the context plays no part
      yet. If they should fit, see what else holds that GPU's memory, and whether RAM is full too.
    example: |
      llama_model_load: error loading model: unable to allocate CUDA0 buffer
      CUDA error: out of memory
        current device: 0, in function ggml_cuda_set_device at ggml-cuda.cu:90
bisect: false
references:
  - https://github.com/ollama/ollama/issues/1952
  - https://github.com/ollama/ollama/issues/2752
  - https://github.com/ggml-org/llama.cpp/issues/13085
  - https://github.com/ollama/ollama/issues/3237
  - https://github.com/ollama/ollama/issues/9562
  - https://github.com/ollama/ollama/issues/3765
  - https://github.com/ROCm/legacy-rocm-build/issues/5902
  - https://github.com/llnl/camp/issues/157
examples:
  match:
    - |
      CUDA error: out of memory
        current device: 0, in function alloc at ggml/src/ggml-cuda/ggml-cuda.cu:412
  no_match:
    - |
      CUDA error: no kernel image is available for execution on the device
        current device: 0, in function ggml_cuda_compute_forward at ggml/src/ggml-cuda/ggml-cuda.cu:2312
      Aborted (core dumped)
    - |
      Before the export to ggml:
      RuntimeError: CUDA error: out of memory
      Aborted (core dumped)
