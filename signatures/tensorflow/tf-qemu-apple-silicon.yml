id: tf-qemu-apple-silicon
title: x86-64 TensorFlow aborts under Docker's emulation on Apple silicon
kind: class
match:
  any:
    - message: ["qemu: uncaught target signal 6", "qemu: uncaught target signal 4"]
      text: [tensorflow, bucket_limits_, cpu_feature_guard]
    - message: "Check failed: bucket_limits_[i] > bucket_limits_[i - 1]"
      text: [M1, M2, M3, M4, Apple silicon, linux/arm64]
confirm:
  text: [bucket_limits_, compiled to use AVX, Invalid file descriptor data]
implies: SIGABRT
cause: The image is built for x86-64, so Docker runs it under QEMU, which Docker's maintainers hold responsible.
workaround: Use an arm64 or multi-architecture image.
bisect: false
references:
  - https://github.com/tensorflow/tensorflow/issues/52845
  - https://github.com/docker/for-mac/issues/5342
  - https://github.com/docker/for-mac/issues/6620
  - https://github.com/acil-bwh/ChestImagingPlatform/issues/51
  - https://github.com/IBM/MAX-Image-Resolution-Enhancer/issues/66
  - https://github.com/tensorflow/tensorflow/issues/49131
examples:
  match:
    - confidence: likely
      text: |
        F tensorflow/core/lib/monitoring/sampler.cc:42] Check failed: bucket_limits_[i] > bucket_limits_[i - 1] (0 vs. 10)
        qemu: uncaught target signal 6 (Aborted) - core dumped
  no_match:
    - |
      Starting the database server
      qemu: uncaught target signal 6 (Aborted) - core dumped
