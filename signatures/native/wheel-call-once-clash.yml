id: wheel-call-once-clash
title: std::call_once breaks between wheels whose C++ runtimes differ
kind: class
acts: reporter
match:
  signal: SIGSEGV
  os: linux
  not: { text: in expression starting at }
  any:
    - frames:
        - { function: "??", module: "??" }
        - &once { function: [pthread_once, __pthread_once_slow], adjacent: true }
      not:
        frames: ["*", { function: "??", module: "??" }, *once]
    - frames: [{ function: "??" }, *once]
      text: __once_proxy
      not:
        frames: [{ function: ["*", "??"] }, { function: "??" }, *once]
    - frames: [__once_call_impl, *once]
      # Every call_once passes through these two frames; the clash is when nothing is above them.
      not:
        frames: [{ function: ["*", "??"] }, __once_call_impl]
confirm:
  text: [__once_proxy, __once_call_impl]
cause: >-
  One wheel was probably built with a non-standard compiler, or exports its own `pthread` symbols. That is known of
  wheels from 2017 to 2019.
workaround: Swap the order of your imports.
bisect: false
references:
  - https://github.com/apache/arrow/issues/4472
  - https://github.com/apache/arrow/issues/1450
  - https://github.com/apache/arrow/pull/2210
  - https://github.com/pytorch/pytorch/issues/8358
  - https://github.com/pytorch/pytorch/issues/2840
  - https://github.com/tensorflow/tensorflow/issues/13615
examples:
  match:
    - confidence: likely
      text: |
        Program received signal SIGSEGV, Segmentation fault.
        #0  0x0000000000000000 in ?? ()
        #1  0x00007f2c67801827 in __pthread_once_slow (once_control=0x7f2c3b17db40, init_routine=0x7f2c3ff9dd60 <__once_proxy>) at pthread_once.c:116
        #2  0x00007f2c3ae7f56e in registry::Init() () from /venv/ext.so
    - |
      Program received signal SIGSEGV, Segmentation fault.
      #0  0x00007f40aa1002c0 in ?? () from /venv/other/libshm.so
      #1  0x00007f40aa1012c0 in __pthread_once_slow (once_control=0x7f2c3b17db40, init_routine=0x7f2c3ff9dd60 <__once_proxy>) at pthread_once.c:116
  no_match:
    - |
      Program received signal SIGSEGV, Segmentation fault.
      #0  0x00007f2c3ae7f000 in registry::Load() () from /venv/ext.so
      #1  0x00007f2c3ae7f100 in std::__once_call_impl<Loader>() () from /venv/ext.so
      #2  0x00007f2c67801827 in __pthread_once_slow () from /lib/libpthread.so.0
