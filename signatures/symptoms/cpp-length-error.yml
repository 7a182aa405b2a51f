id: cpp-length-error
title: A C++ container was asked for an impossible size
kind: class
fallback: true
match:
  any:
    - uncaught: std::length_error
    - log:
        - "C++ exception: std::length_error"
        - "what(): vector::_M_default_append"
        - "what(): cannot create std::vector larger than max_size()"
    - frames: [{ function: [__throw_length_error, _Xlength_error] }]
cause: A container was asked for an impossible size, such as a negative one, so this is no shortage of memory.
workaround: Post the input or argument that provokes it, or a backtrace from the throw (gdb stops there with `catch throw`, lldb with `break set -E c++`).
references:
  - https://github.com/ggml-org/llama.cpp/issues/8149
  - https://github.com/ggml-org/llama.cpp/issues/9391
  - https://github.com/tensorflow/tensorflow/issues/55215
examples:
  match:
    - |
      terminate called after throwing an instance of 'std::length_error'
        what():  basic_string::_M_create
  no_match:
    - |
      terminate called after throwing an instance of 'std::bad_alloc'
