id: cpp-uncaught-exception
title: An error was thrown, and nothing caught it
kind: class
fallback: true
generic: true
match:
  uncaught: "*"
  # GPU faults and NCCL's timeouts arrive as exceptions too, but their text is not the real report.
  not:
    text: [an illegal memory access, Watchdog caught collective operation timeout]
workaround: Post a backtrace from the throw (gdb stops there with `catch throw`, lldb with `break set -E c++`).
variants:
  - when:
      error: No such file or directory
    acts: reporter
    cause: A file is missing, and the program aborts where it should print an error.
    workaround: Check that the file in the message exists, counting a relative path from the directory that you run in.
    example: |
      terminate called after throwing an instance of 'std::runtime_error'
        what():  cannot read weights.bin: No such file or directory
  - when:
      error: [Permission denied, No space left on device]
    acts: reporter
    workaround: Check the permissions and the free space (`df -h`) of the place that it was reading or writing.
    example: |
      terminate called after throwing an instance of 'std::runtime_error'
        what():  cannot write cache.bin: No space left on device
  - when:
      error: _S_create_c_locale name not valid
    acts: reporter
    cause: The program asked for a locale that is not installed, as is common in a container.
    workaround: Run it with `LC_ALL=C.UTF-8`, or generate the locale with `locale-gen`.
    example: |
      terminate called after throwing an instance of 'std::runtime_error'
        what():  locale::facet::_S_create_c_locale name not valid
  - when:
      error: json.exception.type_error
    cause: A JSON value is missing or has another type than the code expects, and nothing checks it first.
    example: |
      terminate called after throwing an instance of 'nlohmann::detail::type_error'
        what():  [json.exception.type_error.302] type must be number, but is null
  - when:
      uncaught: dmlc::Error
      text: [An fatal error occurred in asynchronous engine operation, A fatal error occurred in asynchronous engine operation]
      not: { text: [export MXNET_ENGINE_TYPE, MXNET_ENGINE_TYPE=NaiveEngine] }
    cause: It failed on one of the engine's threads; with `MXNET_ENGINE_TYPE=NaiveEngine` it fails at the call that caused it.
    example: |
      terminate called after throwing an instance of 'dmlc::Error'
        what():  Check failed: rows == 2
      A fatal error occurred in asynchronous engine operation.
references:
  - https://github.com/ggml-org/llama.cpp/issues/1434
  - https://github.com/ggml-org/llama.cpp/issues/7639
  - https://github.com/ggml-org/llama.cpp/issues/11500
  - https://github.com/ggml-org/llama.cpp/pull/27183
examples:
  match:
    - |
      terminate called after throwing an instance of 'std::invalid_argument'
        what():  stoi
  no_match:
    - |
      terminate called without an active exception
