id: tf-macos-cuda-library-segfault
title: TensorFlow probably could not find its next CUDA library
kind: bug
acts: reporter
match:
  known: { signal: SIGSEGV }
  log: successfully opened CUDA library libcublas*dylib
  # It opens cuRAND last.
  not: { text: [opened CUDA library libcurand*, "Couldn't open CUDA library"] }
cause: If `LD_LIBRARY_PATH` is not set, it segfaults while reporting a missing library.
workaround: >-
  Set `LD_LIBRARY_PATH` to the directories of CUDA and cuDNN. If a library is still missing, the log then names it;
  `libcuda.1.dylib` is a link to `libcuda.dylib` that you may have to make.
bisect: false
references:
  - https://github.com/tensorflow/tensorflow/pull/7528
  - https://github.com/tensorflow/tensorflow/issues/3263
  - https://github.com/tensorflow/tensorflow/issues/2940
examples:
  match:
    - |
      I tensorflow/stream_executor/dso_loader.cc:120] successfully opened CUDA library libcublas.dylib locally
      Segmentation fault: 11
  no_match:
    - |
      I tensorflow/stream_executor/dso_loader.cc:120] successfully opened CUDA library libcublas.dylib locally
      I tensorflow/stream_executor/dso_loader.cc:120] successfully opened CUDA library libcurand.dylib locally
      Segmentation fault: 11
