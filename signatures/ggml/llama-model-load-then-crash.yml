id: llama-model-load-then-crash
title: The model failed to load
kind: class
match:
  any:
    - &refused
      any:
        - log:
            - "llama_*: error loading model"
            - "error loading model: "
            - "llama_*: failed to load model"
            - "common_init_*: failed to load model"
            - "gguf_init_from_file*: failed to open"
            - "gguf_init_from_file*: invalid magic"
            - &offset "gguf_init_from_*: tensor * has offset *, expected"
            - "llama_model_load: invalid model file"
            - "llama_model_load: failed to open"
            - &empty "llama_model_load: WARN no tensors loaded"
        - log: ["what(): unexpectedly reached end of file", "runtime_error: unexpectedly reached end of file"]
        - frames: [llama_file::read_raw, llama_file_loader::read_tensor_metadata]
    - log: failed to load model
      text: [llama, ggml, gguf]
    - log:
        - GGML_ASSERT*vocab.id_to_token.size() ==
        - GGML_ASSERT*id_to_token.size() == token_to_id.size()
        - GGML_ASSERT*codepoints_from_utf8(word).size() > 0
        - GGML_ASSERT*unicode_cpts_from_utf8(word).size() > 0
        - GGML_ASSERT*hparams.n_expert
        - GGML_ASSERT*hparams.n_layer
    - log: [GGML_ASSERT*hparams, GGML_ASSERT*vocab]
      frames: [{ function: [llm_load_*, load_hparams, load_vocab, load_tensors, llama_model_load*] }]
  # The load failed because the GPU did, which says more.
  not:
    text: ["CUDA error:", "ROCm error:", "SYCL error:", "ggml_vulkan: Device memory allocation", ErrorDeviceLost, ErrorOutOfDeviceMemory]
confirm: *refused
cause: The file's metadata is not what this build expects, which may be the fault of the conversion or of the loader.
variants:
  - when:
      all: [*refused, { text: [ggml-vocab-*.gguf, ggml-vocab*.bin] }, { text: [*empty, and 0 tensors from, token_embd.weight*not found] }]
    acts: reporter
    cause: A `ggml-vocab` file holds only a vocabulary, for the tokenizer's tests. No weights come with the repository.
    workaround: Download or convert a whole model, and pass the path of that file.
    example: |
      $ ./main -m models/ggml-vocab-falcon.gguf
      llama_model_load: error loading model: create_tensor: tensor 'token_embd.weight' not found
      Segmentation fault (core dumped)
  - when:
      text: GGML_ASSERT*n_expert <= LLAMA_MAX_EXPERTS
    title: This build is too old for the model
    acts: reporter
    cause: The model has more experts than this build allows. That limit has been raised as new models came out.
    workaround: Run the newest build, and check in its log that it is no older binary left on disk.
    example: |
      src/llama.cpp:5000: GGML_ASSERT(hparams.n_expert <= LLAMA_MAX_EXPERTS) failed
  - when:
      text: GGML_ASSERT*id_to_token.size() == *token_to_id.size()
    cause: Two tokens in the file's vocabulary have the same text, which probably comes from the conversion.
    example: |
      GGML_ASSERT: llama.cpp:3000: vocab.id_to_token.size() == vocab.token_to_id.size()
  - when:
      text: GGML_ASSERT*_from_utf8(word).size() > 0
    cause: The loader read one of the vocabulary's tokens as empty text, which it does not allow.
    example: |
      GGML_ASSERT: llama.cpp:4000: unicode_cpts_from_utf8(word).size() > 0
  - when:
      all: [*refused, { text: "failed to allocate buffer, size = 0.00 MiB" }]
    cause: The buffer that was refused is empty or tiny, so the model's size is not the reason.
    example: |
      ggml_backend_metal_buffer_from_ptr: error: failed to allocate buffer, size = 0.00 MiB
      llama_model_load: error loading model: failed to allocate buffer
      Segmentation fault: 11
  - when:
      all: [*refused, { text: ["error loading model: *allocate", "alloc_buffer: *failed"] }]
    acts: reporter
    cause: The back end could not allocate a buffer for it.
    workaround: Put fewer layers on the GPU (`-ngl`). If `-ngl 0` fails too, try a smaller model and the newest build.
    example: |
      llama_model_load: error loading model: failed to allocate buffer
      Segmentation fault (core dumped)
  - when:
      text: *offset
    acts: reporter
    cause: >-
      A tensor's size in the file is not the one that this build computes for its type. The file probably has a quantisation
      type of another fork, unless it is damaged. The crash after that is a missing check.
    workaround: Run the file with the fork that made it, or quantise the model again with this build. If this build made it, check that the copy is intact.
    example: |
      gguf_init_from_file_impl: tensor 'output_norm.weight' has offset 8192, expected 4096
      llama_model_load: error loading model: llama_model_loader: failed to load model from tiny.gguf
      Segmentation fault (core dumped)
  - when:
      all: [*refused, { text: "failed to load model from ~/" }]
    acts: reporter
    cause: The `~` in the path reached the program unexpanded. The crash after that is a missing check.
    workaround: Give the model's full path, or write `$HOME` in place of `~`.
    example: |
      llama_model_load: error loading model: llama_model_loader: failed to load model from ~/models/tiny.gguf
      Segmentation fault (core dumped)
  - when:
      all: [*refused, { text: ["llama_model_loader: failed to load model from", failed to open] }]
    acts: reporter
    cause: The file could not be opened, or is no GGUF file. The crash after that is a missing check.
    workaround: Check that very path, from the same directory. The file must start with the four letters `GGUF`.
    example: |
      llama_model_load: error loading model: llama_model_loader: failed to load model from tiny.gguf
      Segmentation fault (core dumped)
  - when:
      all: [*refused, { text: [unknown model architecture, unknown pre-tokenizer type] }]
    acts: reporter
    cause: This build does not know that kind of model.
    workaround: Try the newest build. If it says the same, the model is not supported yet.
    example: |
      llama_model_load: error loading model: unknown model architecture: 'quux'
      Segmentation fault (core dumped)
  - when:
      all: [*refused, { text: unexpectedly reached end of file }, { text: { regex: '(?i)loading model from \S*q[48](_[01])?\.bin' } }]
    acts: reporter
    cause: Unless the file is cut short, it probably dates from the other side of the changes to the Q4 and Q8 formats in May 2023.
    workaround: Quantise it again from the original or F16 weights with this build, or download a file made for it.
    example: |
      llama.cpp: loading model from models/tiny-q4_0.bin
      terminate called after throwing an instance of 'std::runtime_error'
        what():  unexpectedly reached end of file
  # An assertion on a file that was read whole may just as well be the loader's fault.
  - when: *refused
    acts: reporter
    cause: The file is probably cut short, or in a format that is older or newer than this build.
    workaround: Compare its checksum with the source's. If that fits, get a file converted for this build, or update the build.
    example: |
      llama_model_load: error loading model: unexpectedly reached end of file
      Segmentation fault (core dumped)
bisect: false
references:
  - https://github.com/ggml-org/llama.cpp/issues/1569
  - https://github.com/ggml-org/llama.cpp/issues/5236
  - https://github.com/ggml-org/llama.cpp/issues/5669
  - https://github.com/ggml-org/llama.cpp/issues/5112
  - https://github.com/ggml-org/llama.cpp/issues/1557
  - https://github.com/ggml-org/llama.cpp/pull/1508
  - https://github.com/abetlen/llama-cpp-python/issues/303
  - https://github.com/ggml-org/llama.cpp/issues/3917
  - https://github.com/ggml-org/llama.cpp/issues/7729
  # The check of the offsets, and files of two forks that fail it.
  - https://github.com/ggml-org/llama.cpp/blob/011c6c3c305634c65886cf7f32805907f667590c/ggml/src/gguf.cpp
  - https://github.com/ggml-org/llama.cpp/pull/24448
  - https://github.com/ikawrakow/ik_llama.cpp/issues/432
examples:
  match:
    - confidence: likely
      text: |
        llama_model_load: error loading model: error loading model architecture: unknown model architecture: 'quux'
        Segmentation fault (core dumped)
    - confidence: possible
      text: |
        src/llama-model.cpp:480: GGML_ASSERT(hparams.n_expert_used <= hparams.n_expert) failed
  no_match:
    - |
      llama_model_load: error loading model: tensor 'blk.0.attn_q.weight' data is not within the file bounds
      main: error: unable to load model
