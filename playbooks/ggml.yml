# What the projects that are built on ggml share: its back ends, and how to build them.
id: ggml
name: ggml
extends: native
runtime: native

values:
  # The back end that crashed comes first, then the one that the log names. The GPU's maker is the weakest sign.
  backend:
    - { when: { gpu: vulkan }, value: &vulkan cmake -B build -DGGML_VULKAN=ON }
    - when: { gpu: sycl }
      value: &sycl cmake -B build -DGGML_SYCL=ON -DCMAKE_C_COMPILER=icx -DCMAKE_CXX_COMPILER=icpx
      note: &oneapi Load oneAPI's `setvars` script first.
    - { when: { gpu: cuda, has: backend }, value: &cuda cmake -B build -DGGML_CUDA=ON }
    - when: { gpu: rocm, has: backend }
      value: &rocm 'HIPCXX="$(hipconfig -l)/clang" HIP_PATH="$(hipconfig -R)" cmake -B build -DGGML_HIP=ON'
    - { when: { mentions: [ggml_vulkan, Vulkan0, GGML_VULKAN=] }, value: *vulkan }
    - { when: { mentions: [ggml_sycl, SYCL0] }, value: *sycl, note: *oneapi }
    - { when: { mentions: [ggml_opencl, ggml-opencl] }, value: cmake -B build -DGGML_OPENCL=ON }
    - { when: { mentions: [ggml_cann, ggml-cann, CANN0] }, value: cmake -B build -DGGML_CANN=ON }
    - { when: { gpu: cuda }, value: *cuda }
    - { when: { gpu: rocm }, value: *rocm }
    # On a Mac this builds Metal too.
    - value: cmake -B build
  debug_build: Rebuild with `-DCMAKE_BUILD_TYPE=RelWithDebInfo`
  build:
    - when: { has: [good-version, good-commit] }
      value: "{{backend}} && cmake --build build --config Release -j 8"
      note: Add the CMake options that you usually build with; old commits know `GGML_` options by other names.
    # Until this build, fetching a model with `-hf` had to be switched on.
    - when: { mentions: [" -hf ", " -hfr ", --hf-repo], versions: { llama.cpp: <5064 } }
      value: "{{backend}} -DLLAMA_CURL=ON -DCMAKE_BUILD_TYPE=Debug && cmake --build build -j 8"
    # Without a range the build is for a debugger, and a release build would leave out plain assertions.
    - value: "{{backend}} -DCMAKE_BUILD_TYPE=Debug && cmake --build build -j 8"
  built_command:
    - value: sh repro.sh
      note: "`repro.sh` is yours to write: it runs the tool from `bisect-src/build/bin`, and exits 0 unless it crashes."

narrow:
  - id: no-graphs
    when: { kind: gpu-fault, gpu: cuda, mentions: [cudaGraph, cuda_graph] }
    unless: { tried: sanitizer }
    label: no CUDA graphs
    text: Switch off CUDA graphs and fused kernels.
    env: { GGML_CUDA_DISABLE_GRAPHS: 1, GGML_CUDA_DISABLE_FUSION: 1 }
  - id: no-matrix-cores
    when: { gpu: vulkan, mentions: [KHR_coopmat, NV_coopmat2] }
    unless: { phase: exit, has: failed-check, mentions: [GGML_VK_DISABLE_COOPMAT, ErrorOutOf] }
    label: no matrix cores
    text: Switch off the cooperative matrix shaders, which the log shows in use. If that helps, suspect them or the driver.
    env: { GGML_VK_DISABLE_COOPMAT: 1, GGML_VK_DISABLE_COOPMAT2: 1 }
  # The variable was renamed, and each build ignores the other name.
  - id: no-reordering
    when: { gpu: sycl, stack: reorder }
    unless: { mentions: [GGML_SYCL_DISABLE_OPT=1, GGML_SYCL_ENABLE_OPT=0] }
    label: no reordered weights
    text: Switch off the reordering of weights, since the stack runs through it.
    env: { GGML_SYCL_DISABLE_OPT: 1, GGML_SYCL_ENABLE_OPT: 0 }

examples:
  - text: |
      ```
      $ ./build/bin/demo
      ggml_vulkan: 0 = Demo GPU | matrix cores: KHR_coopmat
      Program received signal SIGSEGV, Segmentation fault.
      #0  0x00007f00 in ggml_vk_mul_mat () from libggml-vulkan.so
      #1  0x00007f00 in ggml_vk_build_graph () from libggml-vulkan.so
      #2  0x00007f00 in main () from libggml-vulkan.so
      ```
    shows: [GGML_VK_DISABLE_COOPMAT=1]
    lacks: [GGML_CUDA]
