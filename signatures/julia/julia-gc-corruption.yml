id: julia-gc-corruption
title: Julia's garbage collector found a damaged object
kind: class
fallback: true
match:
  message: GC error (probable corruption)
implies: SIGABRT
cause: >-
  The collector only noticed the damage. It comes from an earlier write out of bounds, or from compiled or C code that
  kept an object without telling the collector.
workaround: Call `GC.gc()` after each step of the program. The first call that aborts follows the step that does the damage.
references:
  - https://github.com/EnzymeAD/Enzyme.jl/issues/2385
  - https://github.com/JuliaLang/julia/issues/43751
  - https://github.com/JuliaLang/julia/issues/59547
examples:
  match:
    - |
      GC error (probable corruption)
      [1200] signal 6 (-6): Aborted
  no_match:
    - |
      [1200] signal 11 (1): Segmentation fault
      Allocations: 2000 (Pool: 1990; Big: 10); GC: 3
