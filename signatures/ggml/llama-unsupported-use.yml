id: llama-unsupported-use
title: This build of llama.cpp does not support what it was asked to do
kind: class
acts: reporter
match:
  any:
    - &finetune
      message: finetune.cpp*arch == expected_arch
    - &encoder
      message: GGML_ASSERT*call llama_encode() first
    - &mpi
      log: { regex: 'GGML_ASSERT: (\S*/)?llama\.cpp:\d+: false && "not implemented"' }
      text: [mpirun, mpiexec, LLAMA_MPI]
    - &cache
      log: ["runtime_error: Invalid cache type", "what(): Invalid cache type", "runtime_error: Unsupported cache type", "what(): Unsupported cache type"]
implies: SIGABRT
variants:
  - when: *finetune
    title: This `finetune` trains only models of the LLaMA architecture
    workaround: Start from a model whose `general.architecture` is `llama`, or train with another tool and convert the result.
    example: |
      GGML_ASSERT: examples/finetune/finetune.cpp:240: arch == expected_arch
  - when: *encoder
    title: An encoder-decoder model was decoded before its encoder had run
    cause: Models such as T5 need a call to `llama_encode()`, which many programs and bindings never make.
    workaround: >-
      Pass the prompt to `llama_encode()`, then decode from `llama_model_decoder_start_token()`. If the program is not
      yours, it does not support such models yet.
    example: |
      src/llama.cpp:13000: GGML_ASSERT(n_outputs_enc > 0 && "call llama_encode() first") failed
  - when: *mpi
    title: The MPI back end does not work in this build
    cause: This assertion is a placeholder for code that is missing, so no option gets past it.
    workaround: Build without MPI, and run it as one process.
    example: |
      mpirun -n 2 ./main -m tiny.gguf
      GGML_ASSERT: llama.cpp:9000: false && "not implemented"
  - when: *cache
    title: The KV cache cannot have that type
    cause: It takes only a few of the types that a model's weights can have. The abort stands in for an error message.
    workaround: Give `-ctk` and `-ctv` one that it takes, such as `f16`, `q8_0` or `q4_0`.
    example: |
      terminate called after throwing an instance of 'std::runtime_error'
        what():  Invalid cache type: q3_k
bisect: false
references:
  - https://github.com/ggml-org/llama.cpp/pull/4148
  - https://github.com/ggml-org/llama.cpp/issues/8398
  - https://github.com/ggml-org/llama.cpp/pull/7395
  - https://github.com/ggml-org/llama.cpp/pull/10806
examples:
  match:
    - |
      GGML_ASSERT: examples/finetune/finetune.cpp:240: arch == expected_arch
  no_match:
    - |
      GGML_ASSERT: llama.cpp:9000: false && "not implemented"
