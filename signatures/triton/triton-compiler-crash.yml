id: triton-compiler-crash
title: Triton crashed while compiling a kernel
kind: class
fallback: true
match:
  any:
    - frames: [{ function: [make_ttir, make_ttgir, make_llir, make_amdgcn, make_ptx, optimize_ttgir, ttgir_to_llir], file: compiler.py }]
    - frames: [mlir::triton]
    - log: ["lib/*/Triton*Assertion*failed", ".triton/llvm/*Assertion*failed"]
cause: This is inside Triton's compiler, which was building a kernel for your {{gpu}}; the kernel never ran.
workaround: >-
  Run again with `MLIR_ENABLE_DUMP=1`, and post your Triton version, the kernel's name and the last pass printed.
variants:
  - when:
      text: triton-opt
    cause: This is inside one of the passes of Triton's compiler.
    workaround: Post the input of `triton-opt`, with its options.
references:
  - https://github.com/triton-lang/triton#tips-for-hacking
  - https://github.com/vllm-project/vllm/issues/4268
examples:
  match:
    - |
      Fatal Python error: Segmentation fault

      Current thread 0x00007f0000001000 (most recent call first):
        File "/venv/lib/python3.12/site-packages/triton/backends/nvidia/compiler.py", line 260 in make_ttgir
  no_match:
    - |
      Fatal Python error: Segmentation fault

      Current thread 0x00007f0000001000 (most recent call first):
        File "/venv/lib/python3.12/site-packages/triton/runtime/jit.py", line 600 in run
