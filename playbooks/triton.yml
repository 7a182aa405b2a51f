# The kernel compiler, and not the inference server of the same name.
id: triton
name: Triton
extends: pytorch
packages: [triton]
detect:
  repositories: [triton-lang/triton, openai/triton]
  # The launcher's frames are left out: any GPU fault of a framework above may surface there.
  stack: [libtriton.so, "mlir::triton", /triton/compiler/]
  mentions: ["@triton.jit", triton.language]

values:
  module:
    - { when: { package: triton }, value: triton }
  conda_package:
    - { when: { package: triton }, value: triton }
  distribution:
    - when: { package: triton }
      value: triton
      note: Install PyTorch before Triton, since it brings a Triton of its own.
  clone_url: https://github.com/triton-lang/triton
  # The Python project moved from `python/` to the top.
  build: if [ -f setup.py ]; then {{python}} -m pip install -e .; else {{python}} -m pip install -e python; fi

ask:
  - id: repro
    unless: { has: repro }
    text: Post the kernel with a script that launches it, with the shapes, types and block sizes that crash.

narrow:
  - { id: cpu-only, skip: true }
  - { id: one-thread, skip: true }
  - id: failing-pass
    # `triton-opt` reads neither variable, and no pass has run while the kernel's Python is still being translated.
    when: { runtime: python, stack: [libtriton.so, "mlir::", /triton/compiler/] }
    unless: { phase: [import, exit], kind: gpu-fault, stack: code_generator.py, mentions: [MLIR_ENABLE_DUMP, mlir_reproducer] }
    label: the compiler's failing pass
    text: Dump the IR before each pass. The last dump in `passes.txt` names the pass that crashes, and holds its input.
    env: { MLIR_ENABLE_DUMP: 1, TRITON_ALWAYS_COMPILE: 1 }
    run: "{{command}} > passes.txt 2>&1"
  - id: interpreter
    when: { kind: gpu-fault }
    unless: { mentions: TRITON_INTERPRET, versions: { triton: <3 } }
    label: the interpreter
    text: Run the kernel in the interpreter, on the CPU, where you can print its offsets and masks.
    env: { TRITON_INTERPRET: 1 }

examples:
  - text: |
      ```
      triton==3.5.0
      torch==2.9.0
      $ python kernel.py
      Program received signal SIGSEGV, Segmentation fault.
      #0  0x00007f00 in mlir::triton::lower () from libtriton.so
      #1  0x00007f00 in mlir::PassManager::run () from libtriton.so
      #2  0x00007f00 in _PyEval_EvalFrameDefault () from libtriton.so
      ```
    shows: [MLIR_ENABLE_DUMP=1, triton<3.5.0]
    lacks: [TRITON_INTERPRET, "torch<"]
  - text: |
      It works with triton 3.5.0, and crashes with triton 3.7.0.
      ```
      $ python kernel.py
      RuntimeError: CUDA error: an illegal memory access was encountered
      ```
    shows: [TRITON_INTERPRET=1, "git clone https://github.com/triton-lang/triton"]
    lacks: [MLIR_ENABLE_DUMP, pytorch]
