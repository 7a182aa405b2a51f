id: tf-session-not-created
title: TensorFlow could not create the session
kind: class
generic: true
acts: reporter
match:
  known: { signal: SIGSEGV }
  any:
    - &factory
      log: No session factory registered for the given session options
    - log: CUDA runtime implicit initialization on GPU*failed
      text: [NewSession, TF_NewSession]
  # Python raises an exception instead.
  not: { text: errors_impl }
cause: "`NewSession` gives no session after that error, and the program probably used the pointer anyway."
workaround: >-
  Stop when the status of `NewSession` is not OK. The error itself is CUDA's, so check whether another CUDA program, such as
  `deviceQuery`, runs there.
variants:
  - when: { text: "Registered factories are {}" }
    workaround: >-
      Stop when the status of `NewSession` is not OK. The code that registers sessions is missing from your program, so link a
      static TensorFlow whole: with `-Wl,--whole-archive`, or `-force_load` on Apple's systems.
    example: |
      E session.cc:70] Not found: No session factory registered for the given session options: {target: "" config: } Registered factories are {}.
      Segmentation fault (core dumped)
  - when: *factory
    workaround: Stop when the status of `NewSession` is not OK, and check the `target` in your session's options.
    example: |
      E session.cc:70] Not found: No session factory registered for the given session options: {target: "quux" config: } Registered factories are {DIRECT_SESSION}.
      Segmentation fault (core dumped)
  - when: { text: "implicit initialization on GPU*out of memory" }
    workaround: Stop when the status of `NewSession` is not OK. The GPU's memory was full, so free it or choose another GPU.
    example: |
      NewSession says:
      Internal: CUDA runtime implicit initialization on GPU:1 failed. Status: out of memory
      Segmentation fault (core dumped)
bisect: false
references:
  - https://github.com/tensorflow/tensorflow/blob/master/tensorflow/core/common_runtime/session.cc
  - https://github.com/tensorflow/tensorflow/issues/41184
  - https://github.com/tensorflow/tensorflow/issues/36433
  - https://github.com/tensorflow/tensorflow/issues/3308
examples:
  match:
    - |
      NewSession says:
      Internal: CUDA runtime implicit initialization on GPU:1 failed. Status: initialization error
      Segmentation fault (core dumped)
  no_match:
    - |
      tensorflow.python.framework.errors_impl.InternalError: CUDA runtime implicit initialization on GPU:0 failed. Status: out of memory
      Segmentation fault (core dumped)
