id: llama-empty-grammar-stack
title: A generated token did not fit the active grammar
kind: class
acts: maintainers
match:
  log: ["what(): Unexpected empty grammar stack", "runtime_error: Unexpected empty grammar stack", "exception*Unexpected empty grammar stack"]
cause: >-
  This happens with tool calls and JSON schemas, usually on a tool-call opener or a control token. The reason varies
  with the model and its template.
workaround: Try the newest build, or another chat template.
variants:
  - when: { text: --ignore-eos }
    acts: reporter
    cause: With `--ignore-eos`, generation goes on after the grammar has ended.
    workaround: Leave out `--ignore-eos`.
    example: |
      $ llama-cli --grammar-file a.gbnf --ignore-eos
      terminate called after throwing an instance of 'std::runtime_error'
        what():  Unexpected empty grammar stack after accepting piece: a
references:
  - https://github.com/ggml-org/llama.cpp/issues/19430
  - https://github.com/ggml-org/llama.cpp/issues/13690
  - https://github.com/ikawrakow/ik_llama.cpp/issues/1360
examples:
  match:
    - |
      libc++abi: terminating due to uncaught exception of type std::runtime_error: Unexpected empty grammar stack after accepting piece: <call>
  no_match:
    - |
      {"error":{"code":500,"message":"Unexpected empty grammar stack after accepting piece: <call>"}}
