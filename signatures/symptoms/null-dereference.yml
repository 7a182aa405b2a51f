id: null-dereference
title: A null pointer was used
kind: class
fallback: true
generic: true
match:
  signal: SIGSEGV
  any:
    - known: { fault_address: { below: 4096 } }
    - log: "Cause: null pointer dereference"
    - &out-of-memory
      known: { signal: SIGSEGV }
      log: ["libc*(*) failed: returning null pointer", device:CPU:0 by allocator cpu]
      # Where a single operator is called directly, the size comes from a bad argument.
      not: { text: [tf.raw_ops, from tensorflow.python.ops import] }
  # For a general protection fault the kernel reports the address 0, whatever the pointer was.
  not:
    text: [SI_KERNEL, general protection, EXC_I386_GPFLT, "Signal code: (128)", "si_code: 128", high value address]
cause: The fault address is at or near zero, so a null pointer was used.
workaround: Post any error printed just before the crash, and a backtrace with symbols.
variants:
  - when: *out-of-memory
    acts: reporter
    cause: The log shows a failed allocation in main memory, and the segfault probably comes from using its null result.
    workaround: >-
      Use a smaller input or model, and a 64-bit build if yours is 32-bit. If it crashes only after many calls, look for
      memory that they leave behind.
    example: |
      W libc    : malloc(900000000) failed: returning null pointer
      F libc    : Fatal signal 11 (SIGSEGV), code 1 (SEGV_MAPERR), fault addr 0x0 in tid 4100 (demo)
references:
  - https://github.com/tensorflow/tensorflow/issues/37824
  - https://github.com/tensorflow/tensorflow/issues/26484
  - https://github.com/tensorflow/tensorflow/issues/47712
  - https://github.com/ggml-org/llama.cpp/issues/8583
examples:
  match:
    - |
      Fatal signal 11 (SIGSEGV), code 1 (SEGV_MAPERR), fault addr 0x0 in tid 4100
  no_match:
    - |
      Fatal signal 11 (SIGSEGV), code 1 (SEGV_MAPERR), fault addr 0x7000001000 in tid 4100
