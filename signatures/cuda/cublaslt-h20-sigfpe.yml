id: cublaslt-h20-sigfpe
title: Older cuBLAS 12 divides by zero on NVIDIA H20 GPUs
kind: bug
match:
  signal: SIGFPE
  any:
    - frames: [cublasLtLegacyGemmUtilization*]
    - frames: [cublasLt*]
      known: { signal: SIGFPE }
    - frames: [{ module: libcublasLt.so }]
      known: { signal: SIGFPE }
    - log: [Floating point exception, SIGFPE, Caught signal 8]
      text: H20
confirm:
  text: H20
  any:
    - frames: [cublasLt*]
    - frames: [{ module: libcublasLt.so }]
cause: >-
  cuBLASLt divides by zero while it picks a matmul algorithm for certain shapes. It was seen with cuBLAS 12.1, which
  the cu121 wheels of PyTorch bring.
workaround: >-
  Run `pip install nvidia-cublas-cu12==12.4.5.8`. If another copy is still loaded, put that package's `lib` directory
  first on `LD_LIBRARY_PATH`.
bisect: false
references:
  - https://github.com/vllm-project/vllm/issues/4392
  - https://github.com/pytorch/pytorch/issues/152017
  - https://github.com/InternLM/lmdeploy/issues/2269
  - https://github.com/InternLM/lmdeploy/issues/3342
  - https://github.com/hiyouga/LlamaFactory/issues/2750
  - https://github.com/vllm-project/vllm/issues/2798
examples:
  match:
    - confidence: likely
      text: |
        GPU: NVIDIA H20
        Thread 1 "python" received signal SIGFPE, Arithmetic exception.
        #0  0x00007f52aa80bc59 in ?? () from /venv/nvidia/cublas/lib/libcublasLt.so.12
        #1  0x00007f52aa5b13a4 in cublasLtMatmulAlgoGetHeuristic () from /venv/nvidia/cublas/lib/libcublasLt.so.12
    - confidence: possible
      text: |
        One linear layer on our H20:
        Floating point exception (core dumped)
  no_match:
    - |
      One linear layer on our H200:
      Floating point exception (core dumped)
