id: cpp-bad-alloc
title: A C++ allocation failed
kind: class
fallback: true
match:
  any:
    - uncaught: [std::bad_alloc, St9bad_alloc, std::bad_array_new_length]
    - log: ["what(): std::bad_alloc", "C++ exception: std::bad_alloc"]
cause: Either memory ran out, or a negative or huge size was asked for.
workaround: >-
  Compare the peak memory use with your RAM and container limits. If memory was free, post a backtrace from the throw
  (gdb stops there with `catch throw`, lldb with `break set -E c++`).
references:
  - https://github.com/apache/mxnet/issues/9166
  - https://github.com/tensorflow/tensorflow/issues/42279
  - https://github.com/ggml-org/llama.cpp/issues/379
  - https://github.com/mxmlnkn/librapidarchive/issues/14
  - https://github.com/OSSystems/meta-browser/issues/845
examples:
  match:
    - |
      terminate called after throwing an instance of 'std::bad_alloc'
  no_match:
    - |
      MemoryError: std::bad_alloc
