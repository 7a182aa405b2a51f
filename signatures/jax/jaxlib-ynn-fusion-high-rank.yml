id: jaxlib-ynn-fusion-high-rank
title: XLA's CPU backend crashes on a multiply-and-sum over arrays of rank 7 or 8
kind: bug
acts: maintainers
match:
  any:
    # Other functions only name this type among their arguments.
    - log: slinky::buffer<void const, 8*>::buffer
    - frames: [{ function: [slinky::optimize_dims, slinky::buffer] }]
      text: [jax, jaxlib, libjax*, __ynn_fusion]
    - log: __ynn_fusion
      text: [rank-7, rank 7, rank-8, rank 8]
confirm:
  log: slinky::buffer<void const, 8*
affects:
  - { package: jaxlib, versions: ">=0.10.2" }
cause: >-
  A buffer of rank 8 probably leaves no room for the dimensions that XNNPACK adds. XNNPACK has a fix; which jaxlib
  includes it is not known.
workaround: >-
  Try the newest jaxlib. On 0.10.2 and 0.11.0, `XLA_FLAGS=--xla_cpu_experimental_ynn_fusion_type=` turns that fusion
  off.
references:
  - https://github.com/jax-ml/jax/issues/39257
  - https://github.com/jax-ml/jax/issues/40412
  - https://github.com/infer-actively/pymdp/pull/420
examples:
  match:
    - confidence: likely
      text: |
        Program received signal SIGSEGV, Segmentation fault.
        #0  0x00007f0000001000 in slinky::buffer<void const, 8ul>::buffer(slinky::raw_buffer const&) () from libjax_common.so
  no_match:
    - |
      With jaxlib 0.10.2:
      Program received signal SIGSEGV, Segmentation fault.
      #0  0x00007f0000001000 in ynn::sum(slinky::buffer<void const, 8ul> const&) () from libjax_common.so
    - |
      With jaxlib 0.10.2:
      Program received signal SIGSEGV, Segmentation fault.
      #0  0x00007f0000001000 in xla::cpu::SortThunk::Execute() () from libjax_common.so
