id: ggml-cuda-graph-failed
title: ggml could not record or update a CUDA graph
kind: class
generic: true
acts: maintainers
match:
  all:
    - log: "current device: *, in function"
    - any:
        - log: { regex: '(?:^|\s)(?:cuda|hip)Graph(?:KernelNode[GS]etParams|ExecUpdate|Instantiate)\(' }
        - log: ["error: operation not permitted when stream is capturing", "error: operation failed due to a previous error during capture"]
  # Any call can be the first to report one of these.
  not:
    text: [an illegal memory access, an illegal instruction, misaligned address, unspecified launch failure, "error: out of memory"]
cause: These graphs only save time in launching kernels, so the model can run without them.
workaround: Set `GGML_CUDA_DISABLE_GRAPHS=1` in the environment.
references:
  - https://github.com/ggml-org/llama.cpp/issues/9451
  - https://github.com/ggml-org/llama.cpp/issues/21682
  - https://github.com/ggml-org/llama.cpp/pull/6766
examples:
  match:
    - |
      CUDA error: operation not permitted when stream is capturing
        current device: 0, in function sort_rows at ggml/src/ggml-cuda/sort.cu:40
      ggml/src/ggml-cuda/ggml-cuda.cu:88: CUDA error
    - |
      CUDA error: invalid argument
        current device: 1, in function update_graph at ggml/src/ggml-cuda/ggml-cuda.cu:2500
        cudaGraphKernelNodeSetParams(node, &params)
      ggml/src/ggml-cuda/ggml-cuda.cu:88: CUDA error
  no_match:
    - |
      CUDA error: an illegal memory access was encountered
        current device: 0, in function update_graph at ggml/src/ggml-cuda/ggml-cuda.cu:2500
        cudaGraphInstantiate(&instance, graph, NULL, NULL, 0)
      ggml/src/ggml-cuda/ggml-cuda.cu:88: CUDA error
    - |
      terminate called after throwing an instance of 'c10::Error'
        what():  CUDA error: operation not permitted when stream is capturing
