id: stack-overflow
title: The stack overflowed
kind: class
fallback: true
match:
  any:
    - log:
        - "fatal exception: stack overflow"
        - "0xc00000fd"
        - "1073741571"
        - "3221225725"
        - "*Sanitizer: stack-overflow"
        - has overflowed its stack
        - Thread stack size exceeded
        - SIGSEGV STACK OVERFLOW
        - "Fatal Python error: *Cannot recover from stack overflow"
        - stack pointer is * likely due to stack overflow
    - known: { repeats: true, signal: [SIGSEGV, SIGBUS] }
workaround: >-
  Try a smaller input or a larger stack, and post the frames that repeat. If no size is enough, the recursion is
  unbounded.
variants:
  - when:
      text: ["0xc00000fd", "1073741571", "3221225725"]
    cause: That exit code, 0xC00000FD, means that the stack overflowed.
    example: |
      The process exited with code 3221225725.
  - when:
      log: ["fatal exception: stack overflow", SIGSEGV STACK OVERFLOW]
    cause: The log says that the stack overflowed.
    example: |
      Windows fatal exception: stack overflow
references:
  - https://github.com/tinygrad/tinygrad/issues/637
  - https://github.com/python/cpython/issues/114797
  - https://github.com/ggml-org/llama.cpp/issues/12234
  - https://github.com/magic282/SEASS/issues/7
examples:
  match:
    - |
      Process finished with exit code -1073741571 (0xC00000FD)
  no_match:
    - |
      I asked on Stack Overflow first.
      Segmentation fault (core dumped)
