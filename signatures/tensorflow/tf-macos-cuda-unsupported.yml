id: tf-macos-cuda-unsupported
title: This is an unsupported CUDA build of TensorFlow for macOS
kind: class
fallback: true
acts: reporter
match:
  # Only a CUDA build logs this. The Metal plug-in has another line about NUMA.
  log: OS X does not support NUMA
  known: { versions: { tensorflow: ">=1.2" } }
cause: This is a CUDA build for macOS, and TensorFlow 1.1 was the last release to support those.
workaround: >-
  Try the official package for the CPU, or a GPU under Linux. If only this build crashes, report it to whoever made the build
  or its patch.
bisect: false
references:
  - https://github.com/tensorflow/tensorflow/issues/11761
  - https://github.com/tensorflow/tensorflow/issues/20823
  - https://github.com/SixQuant/tensorflow-macos-gpu/issues/1
examples:
  match:
    - |
      TensorFlow version: 1.10.0
      I cuda_gpu_executor.cc:850] OS X does not support NUMA - returning NUMA node zero
      Segmentation fault: 11
  no_match:
    - |
      TensorFlow version: 1.0.1
      I cuda_gpu_executor.cc:850] OS X does not support NUMA - returning NUMA node zero
      Segmentation fault: 11
