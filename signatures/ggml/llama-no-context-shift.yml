id: llama-no-context-shift
title: The context filled up, and this model cannot shift it
kind: class
acts: reporter
match:
  message: does not support K-shift
implies: SIGABRT
cause: >-
  When the context is full, the oldest tokens are dropped and the rest are moved up. DeepSeek's attention cache cannot be
  moved that way, and these builds abort where they should stop.
workaround: >-
  Keep the prompt and the reply within the context: raise `-c`, and limit the reply with `-n`. A server that has
  `--no-context-shift` then ends the reply in time.
variants:
  - when:
      text: ["ollama[*]", Ollama version, ollama serve, ollama run, llama runner, "*_Cfunc_*"]
    workaround: >-
      Upgrade Ollama, which since April 2025 reprocesses the prompt in that case. Until then, raise `num_ctx` and limit
      `num_predict`, so that both prompt and reply fit.
    example: |
      ollama[1200]: llama.cpp:9000: The current context does not support K-shift
      ollama[1200]: SIGSEGV: segmentation violation
bisect: false
references:
  - https://github.com/ollama/ollama/issues/5975
  - https://github.com/ollama/ollama/pull/9433
  - https://github.com/ggml-org/llama.cpp/issues/8862
examples:
  match:
    - |
      src/llama.cpp:15000: Deepseek2 does not support K-shift
      Aborted (core dumped)
  no_match:
    - |
      common_init_from_params: KV cache shifting is not supported for this context, disabling KV cache shifting
      Segmentation fault (core dumped)
