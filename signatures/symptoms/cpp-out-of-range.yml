id: cpp-out-of-range
title: A checked C++ look-up failed
kind: class
fallback: true
match:
  any:
    - uncaught: std::out_of_range
    - log:
        - "C++ exception: std::out_of_range"
        - "what(): _Map_base::at"
        - "what(): map::at"
        - "what(): vector::_M_range_check"
    - frames: [{ function: [__throw_out_of_range*, _Xout_of_range] }]
workaround: Post the exact model or input, or a backtrace from the throw (gdb stops there with `catch throw`, lldb with `break set -E c++`).
references:
  - https://github.com/ggml-org/llama.cpp/issues/6112
  - https://github.com/ggml-org/llama.cpp/issues/11749
  - https://github.com/apache/mxnet/issues/9405
  - https://github.com/tensorflow/tensorflow/issues/31008
examples:
  match:
    - |
      terminate called after throwing an instance of 'std::out_of_range'
        what():  map::at
  no_match:
    - |
      IndexError: map::at
