id: xla-unknown-flag
title: XLA cannot read one of your flags
kind: class
acts: reporter
match:
  message:
    - Unknown flag* in XLA_FLAGS
    - Unknown flag* in TF_XLA_FLAGS
    - Could not open file*to read flags for environment variable
    - parse_flags_from_env.cc*Flag parsing failed
implies: SIGABRT
cause: The flag or its value is mistyped, it lacks its `--`, or it is not in this version; XLA retires flags often.
workaround: >-
  Correct or remove the flag that the message names. A launch script or a container image may be what sets it.
bisect: false
references:
  - https://github.com/jax-ml/jax/issues/13148
  - https://github.com/NVIDIA/JAX-Toolbox/pull/1010
  - https://github.com/NVIDIA/JAX-Toolbox/pull/1244
examples:
  match:
    - |
      F0301 10:00:00.000000 4100 parse_flags_from_env.cc:230] Unknown flag in XLA_FLAGS: --xla_gpu_enable_quux=true
    - |
      F0301 10:00:00.000000 4100 parse_flags_from_env.cc:171] Could not open file "xla_quux=4" to read flags for environment variable "XLA_FLAGS".
  no_match:
    - |
      With XLA_FLAGS=--xla_dump_to=/tmp/dump it ends in:
      Segmentation fault (core dumped)
