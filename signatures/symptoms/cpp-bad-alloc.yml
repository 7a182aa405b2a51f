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
variants:
  - when:
      text: failed to allocate*from device*CUDA_ERROR_OUT_OF_MEMORY
      all: [{ text: ["name: NVIDIA Tegra", "name: GP10B", "name: Xavier", "name: Orin"] }]
    acts: reporter
    cause: >-
      On a Jetson the GPU and the CPU share the RAM. TensorFlow reserves most of it for the GPU, and the log shows that it ran
      short.
    workaround: >-
      Set `allow_growth`, or a `per_process_gpu_memory_fraction` such as 0.5, in the `gpu_options` of the first session. In
      TensorFlow 2, use `tf.config.experimental.set_memory_growth`.
    example: |
      name: NVIDIA Tegra X1
      E cuda_driver.cc:900] failed to allocate 2.00G (2147483648 bytes) from device: CUDA_ERROR_OUT_OF_MEMORY
      terminate called after throwing an instance of 'std::bad_alloc'
references:
  - https://github.com/apache/mxnet/issues/9166
  - https://github.com/tensorflow/tensorflow/issues/42279
  - https://github.com/ggml-org/llama.cpp/issues/379
  - https://github.com/mxmlnkn/librapidarchive/issues/14
  - https://github.com/OSSystems/meta-browser/issues/845
  - https://github.com/tensorflow/tensorflow/issues/11730
  - https://github.com/JasonAtNvidia/JetsonTFBuild/issues/3
  - https://github.com/gustavz/realtime_object_detection/issues/3
examples:
  match:
    - |
      terminate called after throwing an instance of 'std::bad_alloc'
  no_match:
    - |
      MemoryError: std::bad_alloc
