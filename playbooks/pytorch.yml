id: pytorch
name: PyTorch
extends: python
packages: [torch]
detect:
  repositories: [pytorch/pytorch]
  stack: [libtorch, libc10, torch_cpu, torch_cuda, "c10::", "at::native", "torch::", /torch/, \torch\]
  mentions: [import torch, pytorch, torch.]

values:
  index:
    - when: { gpu: cuda }
      value: cuXYZ
      note: "`cuXYZ` is a CUDA variant that the version was built for, as pytorch.org lists them under previous versions."
    - when: { gpu: rocm }
      value: rocmX.Y
      note: "`rocmX.Y` is a ROCm variant that the version was built for, as pytorch.org lists them under previous versions."
    - { when: { gpu: sycl }, value: xpu }
    - value: cpu
  # The default index has CUDA builds for Linux only, and none for AMD's or Intel's GPUs.
  from_index:
    - { when: { gpu: [rocm, sycl] }, value: "--index-url https://download.pytorch.org/whl/{{index}}" }
    - { when: { gpu: cuda, os: windows }, value: "--index-url https://download.pytorch.org/whl/{{index}}" }
    # Up to 1.12 it has CUDA 10.2, which cannot drive the GPUs that need CUDA 11.
    - when: { gpu: cuda, os: linux, versions: { torch: ">=1.10.1, <1.13.1", cuda: ">=11" } }
      value: --extra-index-url https://download.pytorch.org/whl/cu113
    - value: ""
  # The first releases with wheels for each Python.
  first_for_this_python:
    - { when: { versions: { python: "==3.10.*", torch: <1.12 } }, value: "", note: &older-python "Earlier releases need an earlier Python, so make `spare` with one." }
    - { when: { versions: { python: "==3.11.*", torch: <2.0.1 } }, value: "", note: *older-python }
    - { when: { versions: { python: "==3.12.*", torch: <2.2.1 } }, value: "", note: *older-python }
    - { when: { versions: { python: "==3.13.*", torch: <2.7 } }, value: "", note: *older-python }
    - { when: { versions: { python: "==3.14.*", torch: <2.9.1 } }, value: "", note: *older-python }
    - value: ""
  # NumPy 2 works from 2.3 on, and the step back from that needs NumPy 1.
  pins:
    - { when: { package: torch, versions: { torch: <2.4 } }, value: '"numpy<2"' }
  # Either may be empty, and a value's spaces are trimmed.
  pins_and_index: "{{pins}} {{from_index}}"
  pins_and_their_index: "{{pins}} --index-url https://download.pytorch.org/whl/{{bad_variant}}"
  # conda-forge starts at 1.6, and skipped some releases. What came from PyTorch's own channel is nearer to its wheels.
  conda_package:
    - when: { package: torch, versions: { torch: ">=1.7.1, !=1.8.1, !=1.10.1, !=2.0.1, !=2.1.1, !=2.2.*, !=2.5.0" } }
      unless: { mentions: [pytorch-cuda, pytorch-mutex, -c pytorch] }
      value: pytorch
  install:
    # Without a range this installs the very build that crashed. Within one, a variant has only a few of the releases.
    - when: { package: torch }
      unless: { has: [conda, good-version] }
      value: '{{python}} -m pip install "torch==VERSION" {{pins_and_their_index}}'
    - when: { package: torch }
      unless: { has: conda }
      value: '{{python}} -m pip install "torch==VERSION" {{pins_and_index}}'
  install_older:
    - when: { package: torch }
      unless: { has: conda }
      value: '{{python}} -m pip install "torch<{{first_bad}}" {{pins_and_index}}{{first_for_this_python}}'
  install_newest:
    - when: { package: torch }
      unless: { has: conda }
      value: "{{python}} -m pip install --upgrade torch {{from_index}}"
  module:
    - { when: { package: torch }, value: torch }
  # A debugger does not see the crash of one of Inductor's compile workers.
  gdb_variables:
    - { when: { mentions: BrokenProcessPool }, value: PYTHONFAULTHANDLER=1 TORCHINDUCTOR_COMPILE_THREADS=1 }
  debug_build:
    - when: { stack: [libtorch, libc10, torch_cpu, torch_cuda] }
      value: Build PyTorch from source with `REL_WITH_DEB_INFO=1`
  clone_url: https://github.com/pytorch/pytorch
  good_commit: v{{good_release}}
  bad_commit: v{{bad_release}}
  build_advice:
    - { when: { package: torch }, value: "" }
  submodules: git submodule sync && git submodule update --init --recursive
  build:
    # The conversion to HIP rewrites tracked files, which would stop the next checkout.
    - when: { gpu: rocm }
      value: >-
        {{submodules}} && {{python}} tools/amd_build/build_amd.py && {{python}} -m pip install --no-build-isolation -v .;
        built=$?; git checkout -q .; git submodule foreach -q --recursive git checkout -q .; exit $built
    - value: "{{submodules}} && {{python}} -m pip install --no-build-isolation -v -e ."

capture:
  # The caching allocator hides accesses that overrun one tensor into the next, but capturing a CUDA graph needs it.
  - id: gpu-sanitizer
    when: { kind: gpu-fault, gpu: cuda }
    unless: { tried: sanitizer, mentions: [CUDAGraph, cuda_graph, cuda.graph(, cuda/graphs.py, make_graphed_callables, reduce-overhead] }
    label: the GPU sanitizer
    text: Run it under the CUDA toolkit's memory checker, which is slow, but whose first error names the kernel.
    env: { PYTORCH_NO_CUDA_MEMORY_CACHING: 1 }
    run: "{{sanitizer}} {{command}}"

narrow:
  - id: no-workers
    when: { setting: workers, mentions: [DataLoader, num_workers] }
    unless: { tried: no-workers, phase: import, kind: gpu-fault }
    label: no workers
    text: Pass `num_workers=0` to the `DataLoader`, so that everything runs in one process.
  - id: no-compile
    when: { mentions: [torch.compile(, "@torch.compile", /torchinductor_, \torchinductor_] }
    # The switch does not reach code that calls Inductor itself, or that Inductor wrote.
    unless: { tried: no-compile, phase: import, versions: { torch: <2 }, mentions: [import compile_fx, AsyncCompile()] }
    label: no `torch.compile`
    text: Switch `torch.compile` off. If the crash goes away, it is in the compiler or the code that it generates.
    env: { TORCH_COMPILE_DISABLE: 1 }
  - id: no-compile
    when: { mentions: [torch.jit.script] }
    unless: { tried: no-compile, phase: import, runtime: [native, jvm] }
    label: no TorchScript
    text: Switch TorchScript off, so that your functions run as plain Python.
    env: { PYTORCH_JIT: 0 }

bisect:
  - id: nightlies
    when: { runtime: python, package: torch, has: good-version }
    unless: { versions: { torch: <2.6 }, has: conda }
    text: >-
      If the range is recent, halve it by nightlies (about the last 60 are kept), and post
      `torch.version.git_version` for the last that works and the first that crashes.
    run: >-
      {{python}} -m pip install --pre "torch==X.Y.0.devYYYYMMDD"
      --index-url https://download.pytorch.org/whl/nightly/{{index}}

examples:
  - text: |
      ```
      PyTorch version: 1.11.0+cu113
      CUDA used to build PyTorch: 11.3
      Python version: 3.10.4
      Segmentation fault (core dumped)
      ```
    shows: ["--extra-index-url https://download.pytorch.org/whl/cu113", need an earlier Python]
  - text: |
      ```python
      import torch
      torch.ones(2).cumsum(0)
      ```
      ```
      torch==2.6.0+cu126
      Segmentation fault (core dumped)
      ```
    shows: ['"torch==2.6.0" --index-url https://download.pytorch.org/whl/cu126']
  - text: |
      ```python
      step = torch.compile(model, mode="reduce-overhead")
      ```
      ```
      $ python train.py
      RuntimeError: CUDA error: an illegal memory access was encountered
      ```
    shows: [compute-sanitizer]
    lacks: [PYTORCH_NO_CUDA_MEMORY_CACHING]
  - text: |
      ```python
      import torch
      from torch._inductor.compile_fx import compile_fx
      compile_fx(torch.nn.ReLU(), [torch.ones(2)])
      ```
      It segfaults, as `torch.compile(` does, and then raises `BrokenProcessPool`.
    shows: [TORCHINDUCTOR_COMPILE_THREADS=1 gdb]
    lacks: [TORCH_COMPILE_DISABLE]
  - text: |
      It works with torch 2.5, and crashes with torch 2.7.1+cu126.
      ```
      Segmentation fault (core dumped)
      ```
    shows: [torch==VERSION, whl/nightly, git bisect start v2.7.1 v2.5.0]
  - text: |
      It works with torch 2.6.0, and crashes with torch 2.8.0.dev20250401.
      ```
      Segmentation fault (core dumped)
      ```
    shows: [git bisect start BAD v2.6.0]
  - text: |
      I installed it with `conda install -c conda-forge pytorch`.
      ```
      torch==2.6.0
      Segmentation fault (core dumped)
      ```
    shows: ['conda install -y -c conda-forge python "pytorch<2.6.0"']
    lacks: [pip]
