id: llama-grammar-recursion
title: A rule of the grammar probably expands without end
kind: class
acts: maintainers
match:
  any:
    - signal: [SIGSEGV, SIGBUS]
      frames: [llama_grammar_advance_stack, llama_grammar_advance_stack, llama_grammar_advance_stack, llama_grammar_advance_stack]
      any: [{ known: { repeats: true } }, { text: [infinite loop, infinite recursion, stack overflow, stack-overflow] }]
    - &refused
      log: ["what(): unsupported grammar, left recursion detected", "runtime_error: unsupported grammar, left recursion detected"]
cause: The stack overflows on a rule that can reach itself without taking a character.
workaround: >-
  Rewrite any rule that starts with itself, directly or through others, and any repetition of something that can be empty,
  as in `(item?)*`.
variants:
  - when: *refused
    title: llama.cpp refuses this grammar as left-recursive
    acts: reporter
    cause: One of its rules can reach itself without taking a character. The abort stands in for an error message.
    example: |
      terminate called after throwing an instance of 'std::runtime_error'
        what():  unsupported grammar, left recursion detected for nonterminal at index 2
references:
  - https://github.com/ggml-org/llama.cpp/issues/6492
  - https://github.com/ggml-org/llama.cpp/issues/7572
  - https://github.com/ggml-org/llama.cpp/issues/18988
  - https://github.com/ggml-org/llama.cpp/pull/18604
examples:
  match:
    - |
      It looks like a stack overflow.
      Program received signal SIGSEGV, Segmentation fault.
      #0  0x0000555500001000 in llama_grammar_advance_stack() ()
      #1  0x0000555500002000 in llama_grammar_advance_stack() ()
      #2  0x0000555500002000 in llama_grammar_advance_stack() ()
      #3  0x0000555500002000 in llama_grammar_advance_stack() ()
  no_match:
    - |
      Program received signal SIGSEGV, Segmentation fault.
      #0  0x0000555500001000 in llama_grammar_advance_stack() ()
      #1  0x0000555500002000 in llama_grammar_advance_stack() ()
      #2  0x0000555500003000 in llama_grammar_accept() ()
