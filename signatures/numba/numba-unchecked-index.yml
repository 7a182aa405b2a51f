id: numba-unchecked-index
title: A compiled function may index out of bounds
kind: class
acts: reporter
match:
  signal: SIGSEGV
  frames: ["__main__::*"]
  text: [numba]
  not:
    text: boundscheck=True
confirm: false
cause: Numba checks no index by default, so a wrong one reads or writes outside the array.
workaround: >-
  Run it with `NUMBA_BOUNDSCHECK=1`. An `IndexError` then shows that an index is wrong. If there is none and it still
  crashes, say so, since that may be a bug.
references:
  - https://numba.readthedocs.io/en/stable/reference/envvars.html#envvar-NUMBA_BOUNDSCHECK
examples:
  match:
    - confidence: possible
      text: |
        from numba import njit
        Program received signal SIGSEGV, Segmentation fault.
        #0  0x00007f00 in __main__::fill (a=...) at demo.py:7
        #1  0x00007f00 in cpython::__main__::fill ()
  no_match:
    - |
      from numba import njit
      Program received signal SIGSEGV, Segmentation fault.
      #0  0x00007f00 in llvm::Value::getName () from libllvmlite.so
      #1  0x00007f00 in llvm::Module::print () from libllvmlite.so
