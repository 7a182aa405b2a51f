id: torch-rocm-async-allocator
title: This ROCm build of PyTorch refuses the asynchronous allocator
kind: class
acts: maintainers
match:
  any:
    - log: "what(): backend:hipMallocAsync requires PyTorch to be built with"
    - log: "what(): Cannot use cudaMallocAsyncAllocator with cuda < 11.4"
      text: [HIPMallocAsyncAllocator.cpp, libc10_hip.so]
cause: The 11.4 in the message is a version of CUDA, so there is no such ROCm to install.
workaround: >-
  Take the `backend:` option out of `PYTORCH_CUDA_ALLOC_CONF` and `PYTORCH_HIP_ALLOC_CONF`. The application may be setting
  it for you.
variants:
  - when:
      text: ComfyUI
    workaround: Start ComfyUI with `--disable-cuda-malloc`, so that it does not ask for that allocator.
    example: |
      ComfyUI does not start.
      terminate called after throwing an instance of 'c10::Error'
        what():  backend:hipMallocAsync requires PyTorch to be built with HIP 11.4 or newer, but TORCH_HIP_VERSION is 603
references:
  - https://github.com/Comfy-Org/ComfyUI/issues/5179
  - https://github.com/ROCm/legacy-rocm-build/issues/5041
  - https://github.com/Comfy-Org/ComfyUI/pull/9031
examples:
  match:
    - |
      terminate called after throwing an instance of 'c10::Error'
        what():  Cannot use cudaMallocAsyncAllocator with cuda < 11.4.
      Exception raised from allocator at c10/hip/HIPMallocAsyncAllocator.cpp:900 (most recent call first):
  no_match:
    - |
      terminate called after throwing an instance of 'c10::Error'
        what():  Cannot use cudaMallocAsyncAllocator with cuda < 11.4.
      Exception raised from allocator at c10/cuda/CUDAMallocAsyncAllocator.cpp:900 (most recent call first):
