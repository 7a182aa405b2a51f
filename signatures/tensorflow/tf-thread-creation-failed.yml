id: tf-thread-creation-failed
title: The system refused to start another thread
kind: class
acts: reporter
match:
  any:
    - message: [creation via pthread_create() failed, "env.cc:*Check failed: ret == 0 (11 vs. 0"]
    - frames: [LogMessageFatal, PThread::PThread]
implies: SIGABRT
cause: Each thread pool is sized by the number of cores, and together they pass the limit on threads, or on memory for their stacks.
workaround: >-
  Raise whichever binds of `ulimit -u`, `ulimit -v` and the container's limit on processes, or run on fewer cores
  (`taskset`), which makes the pools smaller.
bisect: false
references:
  - https://github.com/jax-ml/jax/issues/4290
  - https://github.com/google-research/meta-dataset/issues/84
  - https://github.com/ROCm/tensorflow-upstream/pull/1593
  - https://github.com/ROCm/tensorflow-upstream/pull/1486
  - https://github.com/tensorflow/tensorflow/issues/41532
  - https://github.com/tensorflow/tensorflow/issues/64681
examples:
  match:
    - |
      F tsl/platform/default/env.cc:74] Check failed: ret == 0 (11 vs. 0)Thread tf_data_iterator creation via pthread_create() failed.
  no_match:
    - |
      F tensorflow/core/framework/tensor.cc:672] Check failed: ret == 0 (3 vs. 0)
      Aborted (core dumped)
