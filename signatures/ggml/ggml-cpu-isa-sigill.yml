id: ggml-cpu-isa-sigill
title: This build uses instructions that your CPU lacks
kind: class
acts: reporter
match:
  known: { signal: SIGILL }
  os: [linux, macos, windows]
  arch: [x86_64, x86]
  any:
    - &ggml
      any:
        - frames: [{ function: [ggml_*, tinyBLAS*, llamafile_sgemm, quantize_row_*, dequantize_row_*] }]
        - frames: [{ module: [libggml*, ggml*, libllama*, libwhisper*] }]
        - log: [invalid opcode*in libllama*, invalid opcode*in libggml*, invalid opcode*in libwhisper*]
    - log: [Illegal instruction, Illegal hardware instruction, SIGILL, 0xc000001d]
      any:
        - text: [llama_model_load*, whisper_model_load, whisper_init*, ggml, tinyBLAS, "main: seed", "main: build"]
        - text: [llama.cpp, llama_cpp, llama-cpp-python, llama-cli, llama-server, whisper.cpp]
      not:
        text: [import torch, import tensorflow]
        known: { phase: import }
  not:
    any:
      - frames: [{ module: [librocblas*, libamdhip64*, libtorch*, libc10*, libopenblas*, libmkl*, libcuda*] }]
      - text: [invalid opcode*in librocblas*, aarch64, Termux, Raspberry, Illegal instruction detected]
confirm: *ggml
cause: It was probably compiled for AVX2, FMA, F16C or AVX-512, and this machine lacks one of them.
workaround: Build from a clean directory on the machine that runs it, or pick a download meant for that CPU.
variants:
  - when:
      text: [RELEASE_ARM64, arm64, Apple silicon, M1, M2, M3, M4]
      any: [{ known: { os: macos } }, { text: [Mac, MacBook, Darwin] }]
    title: This is probably an x86-64 build running under Rosetta
    cause: Rosetta does not run all of the vector instructions that ggml uses.
    workaround: >-
      Install or build it from a shell in which `uname -m` prints `arm64`. Homebrew under `/usr/local` is the Intel one;
      the native one is under `/opt/homebrew`.
    example: |
      On a Mac with an M2:
      zsh: illegal hardware instruction  llama-cli -m tiny.gguf
bisect: false
references:
  - https://github.com/kuvaus/LlamaGPTJ-chat/issues/21
  - https://github.com/oobabooga/textgen/issues/2794
  - https://github.com/ggml-org/llama.cpp/issues/1654
  - https://github.com/ggml-org/llama.cpp/issues/8734
  - https://github.com/ggml-org/whisper.cpp/issues/828
  - https://github.com/cmp-nct/ggllm.cpp/issues/11
examples:
  match:
    - confidence: likely
      text: |
        Program received signal SIGILL, Illegal instruction.
        #0  0x000055a15556e832 in ggml_vec_dot_q4_0_q8_0 ()
        #1  0x000055a15556eb64 in ggml_compute_forward ()
    - confidence: possible
      text: |
        whisper_model_load: loading model
        Illegal instruction (core dumped)
    - confidence: possible
      text: |
        ~/llama.cpp/build/bin$ ./llama-cli
        Illegal instruction (core dumped)
  no_match:
    - |
      Program received signal SIGILL, Illegal instruction.
      #0  0x00007f90ae2b40a7 in ?? () from /opt/rocm/lib/librocblas.so.3
      #1  0x000055a15556eb64 in ggml_cuda_init ()
    - |
      I want to convert a model for llama.cpp.
      >>> import torch
      Illegal instruction (core dumped)
