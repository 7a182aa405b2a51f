id: llama-library-of-another-install
title: The program loads the `libllama` or `libggml` of another install
kind: class
generic: true
acts: reporter
match:
  known: { signal: SIGSEGV }
  # As `ldd` or gdb shows it.
  log: { regex: '(?:=>|from) /usr/local/lib(?:64)?/lib(?:llama|ggml(?:-base)?)\.so' }
  # The program runs from a build tree.
  text: { regex: '(?:\bbuild[\w-]*/bin/|(?:^|\s)(?:\./)?bin/|(?:^|\s)\./)llama-[a-z]+' }
confirm: false
cause: >-
  The program comes from a build tree, but its libraries come from `/usr/local/lib`. Other versions and forks use the same file
  names, and are not compatible.
workaround: >-
  Take `/usr/local/lib` out of `LD_LIBRARY_PATH`, or remove the `libllama` and `libggml` files there, until `ldd` shows this
  build's own. A build with `-DBUILD_SHARED_LIBS=OFF` avoids the clash too.
bisect: false
references:
  - https://github.com/ggml-org/llama.cpp/issues/11451
  - https://github.com/ikawrakow/ik_llama.cpp/issues/388
  # The same clash, ending in a missing symbol.
  - https://github.com/ggml-org/llama.cpp/issues/23163
  - https://github.com/ggml-org/llama.cpp/issues/8695
examples:
  match:
    - confidence: possible
      text: |
        $ gdb --args build/bin/llama-server -m tiny.gguf
        Program received signal SIGSEGV, Segmentation fault.
        #0  0x00007f0000001000 in llama_model_load_from_file () from /usr/local/lib/libllama.so
  no_match:
    - |
      $ gdb --args /usr/local/bin/llama-server -m tiny.gguf
      Program received signal SIGSEGV, Segmentation fault.
      #0  0x00007f0000001000 in llama_model_load_from_file () from /usr/local/lib/libllama.so
