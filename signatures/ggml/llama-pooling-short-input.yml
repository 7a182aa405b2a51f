id: llama-pooling-short-input
title: Pooling fails on a very short input in a later sequence
kind: bug
acts: maintainers
match:
  message: GGML_ASSERT*seq_id cannot be larger than n_tokens with pooling_type
implies: SIGABRT
cause: >-
  This build needs a batch to have more tokens than the id of any sequence in it. In the server that id is the slot's
  number, so a short text is enough.
workaround: Use a single slot (`--parallel 1`), or in your own code number each batch's sequences from 0.
references:
  - https://github.com/ggml-org/llama.cpp/issues/6722
  - https://github.com/ggml-org/llama.cpp/issues/13689
  - https://github.com/ollama/ollama/pull/5491
  - https://github.com/gpustack/llama-box/issues/13
examples:
  match:
    - |
      src/llama-graph.cpp:200: GGML_ASSERT(seq_id < n_tokens && "seq_id cannot be larger than n_tokens with pooling_type == LAST") failed
  no_match:
    - |
      src/llama-kv-cache.cpp:200: GGML_ASSERT(seq_id < n_seq_max) failed
