id: sglang
name: SGLang
extends: pytorch
packages: [sglang]
programs: [sglang, sglang.*]
detect:
  repositories: [sgl-project/sglang]
  stack: [/sglang/, sgl_kernel]
  mentions: [sglang]

values:
  command:
    - value: "{{typed_command}}"
    - { when: { mentions: [sgl.Engine(, sglang.Engine(] }, value: "{{python}} {{script}}" }
    - value: "{{python}} -m sglang.launch_server --model-path MODEL"
      note: "`--model-path MODEL` stands for your server's arguments."
  # SGLang is always a server. A job on several nodes gets the general clause, which names them.
  then:
    - { unless: { mentions: --node-rank }, value: ", repeat the request if it takes one," }
  eager_command:
    - { when: { mentions: [sgl.Engine(, sglang.Engine(] }, value: "{{command}}", note: "Pass `disable_cuda_graph=True`." }
    # Only SGLang's own server takes the flag. A test may well start one, and log its command.
    - { when: { mentions: [".py::test", -m pytest, -m unittest] }, value: "{{typed_command}}", note: &graphs "Give the server `--disable-cuda-graph`." }
    - { unless: { mentions: [-m sglang.launch_server, sglang serve] }, value: "{{typed_command}}", note: *graphs }
    - value: "{{command}} --disable-cuda-graph"
  module:
    - { when: { package: sglang }, value: sglang }
  # In the older releases the server's dependencies are an extra.
  distribution:
    - { when: { package: sglang, versions: { sglang: <0.5.5 } }, value: "sglang[all]" }
  install: &from-source
    - when: { gpu: &not-cuda [rocm, sycl, metal, tpu, cann] }
      value: git checkout vVERSION
      note: The released wheels are built for CUDA, so build the release `VERSION` in a clone, or take its image.
  install_older: *from-source
  install_newest: *from-source
  clone_url: https://github.com/sgl-project/sglang
  build:
    - when: { gpu: *not-cuda }
      value: YOUR_BUILD
      note: "`YOUR_BUILD` stands for the steps of SGLang's installation guide for your GPU."
    - value: "{{python}} -m pip install -e python"
      note: This installs the released kernels that each commit pins, and does not build them.
  built_command:
    - value: sh repro.sh
      note: "`repro.sh` is yours to write: it starts the server, sends the request, stops the server, and exits 0 if it works."

capture:
  # The scheduler runs in a process of its own, which a debugger on the launcher would miss.
  - id: backtrace
    when: { has: backtrace-wanted, os: linux }
    unless: { phase: import }
    text: >-
      Run this, which also catches the scheduler's crash{{then}} and post `crash.txt`, but never the core file. If gdb
      finds no core, add the output of `coredumpctl info`.
    run: "{{with_core}}"
  - id: gpu-fault
    when: { kind: gpu-fault, gpu: cuda }
    unless: { tried: [launch-blocking, no-compile] }
    text: >-
      Run this{{then}} and post `crash.txt`. It makes the fault surface at the call that caused it. If the fault
      goes away without CUDA graphs, say so.
    env: { CUDA_LAUNCH_BLOCKING: 1 }
    run: "{{eager_command}} > crash.txt 2>&1"
  # Capturing a CUDA graph needs the caching allocator.
  - { id: gpu-sanitizer, when: { tried: no-compile }, unless: { mentions: disable_cuda_graph=True }, skip: true }
  - id: gpu-sanitizer
    when: { kind: gpu-fault, gpu: cuda }
    unless: { tried: sanitizer }
    label: the GPU sanitizer
    text: Run it without CUDA graphs under the CUDA toolkit's memory checker, whose first error names the kernel.
    env: { PYTORCH_NO_CUDA_MEMORY_CACHING: 1 }
    run: "{{sanitizer}} {{eager_command}}"
  - { id: gpu-sanitizer, skip: true }

ask:
  - id: repro
    when: { has: command }
    unless: { has: repro }
    text: Post a request or script that makes it crash, and say where the model can be had.
  - id: repro
    unless: { has: repro }
    text: Post the server's exact command, with the model's name and a request that crashes it.

narrow:
  - { id: cpu-only, skip: true }
  - { id: one-thread, skip: true }
  - { id: no-workers, skip: true }
  - id: no-compile
    when: { stack: [cuda_graph_runner, /cuda/graphs.py] }
    unless: { tried: no-compile, kind: gpu-fault }
    label: no CUDA graphs
    text: Pass `--disable-cuda-graph` (`disable_cuda_graph=True` in Python), since the stack runs through a CUDA graph.
  - { id: no-compile, skip: true }

examples:
  - text: |
      ```
      $ python -m sglang.launch_server --model-path org/model --nnodes 2 --node-rank 1
      RuntimeError: CUDA error: an illegal memory access was encountered
      ```
    shows: ["this, on every node, each with its own rank,"]
  - text: |
      ```
      $ python -m sglang.launch_server --model-path org/model --disable-cuda-graph
      RuntimeError: CUDA error: an illegal memory access was encountered
      ```
    shows: [CUDA_LAUNCH_BLOCKING=1]
    lacks: [--disable-cuda-graph --disable-cuda-graph, without CUDA graphs]
  - text: |
      ```
      sglang==0.4.6
      vllm==0.8.0
      torch==2.6.0
      RuntimeError: CUDA error: an illegal memory access was encountered
      ```
    shows: [-m sglang.launch_server --model-path MODEL --disable-cuda-graph, "sglang[all]<0.4.6"]
    lacks: [vllm serve, --enforce-eager, "torch<"]
  - text: |
      ```
      $ sglang serve --model-path org/model
      RuntimeError: CUDA error: an illegal memory access was encountered
      ```
    shows: [CUDA_LAUNCH_BLOCKING=1 sglang serve --model-path org/model --disable-cuda-graph]
  - text: |
      It works with sglang 0.5.6, and crashes with sglang 0.5.9.
      ```
      Segmentation fault (core dumped)
      ```
    shows: [sglang==VERSION, git bisect start v0.5.9 v0.5.6, pip install -e python]
    lacks: [pytorch]
  - text: |
      ```
      $ pytest test/test_demo.py::test_chat
      INFO: launching with python3 -m sglang.launch_server
      RuntimeError: CUDA error: an illegal memory access was encountered
      ```
    shows: [Give the server]
    lacks: [test_chat --disable-cuda-graph]
