id: terminate-without-exception
title: A thread was probably still running at exit
kind: class
fallback: true
generic: true
match:
  log: [terminate called without an active exception, "FATAL: exception not rethrown"]
  not:
    text: pure virtual method called
workaround: >-
  Stop and join background threads before the program ends. If it still aborts, post a backtrace of all threads.
variants:
  - when: { text: [daemon=True, "FATAL: exception not rethrown"], known: { phase: exit } }
    acts: reporter
    cause: Python ends a daemon thread at exit wherever it is, and C++ code in its way aborts.
    workaround: Stop and join background threads before the script ends.
    example: |
      It aborts at exit, with a thread that has daemon=True.
      terminate called without an active exception
  # After another error, this message is only its fallout.
  - when:
      error: terminate called without an active exception
    cause: That usually means that a thread was still running at exit, or was never joined.
    example: |
      terminate called without an active exception
references:
  - https://github.com/pytorch/pytorch/issues/38228
  - https://github.com/pybind/pybind11/issues/2215
  - https://github.com/tensorflow/tensorflow/issues/50436
examples:
  match:
    - |
      Done.
      terminate called without an active exception
  no_match:
    - |
      pure virtual method called
      terminate called without an active exception
