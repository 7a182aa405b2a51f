id: destroyed-mutex
title: A mutex was locked after its destruction
kind: class
fallback: true
acts: reporter
match:
  any:
    - log: "FORTIFY: pthread_mutex_* called on a destroyed mutex"
    - frames: [HandleUsingDestroyedMutex]
implies: SIGABRT
cause: A mutex was used after its destruction, so an object or a library was probably torn down while it was still in use.
workaround: >-
  Stop your threads first, then free each object before what it was made from, such as an interpreter before its delegate, and
  do both before `main` returns. If you do already, post that code.
references:
  - https://github.com/google/XNNPACK/issues/8945
  - https://github.com/alibaba/MNN/issues/1668
  - https://github.com/tensorflow/tensorflow/issues/48325
examples:
  match:
    - |
      F libc    : FORTIFY: pthread_mutex_lock called on a destroyed mutex (0x7000001000)
      F libc    : Fatal signal 6 (SIGABRT), code -1 (SI_QUEUE) in tid 4100 (demo)
  no_match:
    - |
      F libc    : FORTIFY: memcpy: prevented 16-byte write into 8-byte buffer
      F libc    : Fatal signal 6 (SIGABRT), code -1 (SI_QUEUE) in tid 4100 (demo)
