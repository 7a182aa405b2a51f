id: misaligned-access
title: The CPU was made to read or write at a misaligned address
kind: class
fallback: true
match:
  any:
    - log: [BUS_ADRALN, EXC_ARM_DA_ALIGN, Invalid address alignment, "Alignment trap: not handling instruction"]
    - &compat
      known: { signal: SIGBUS }
      all:
        - text: [armhf, gnueabihf, armv7l, armv8l]
        - text: { regex: '(?i)\b32.?bit (app|process|program|binar|user.?(land|space)|container)' }
        - text: { regex: '(?i)\b(64.?bit|aarch64|arm64) (linux )?(kernel|machine|host)' }
      not: { text: [BUS_ADRERR, BUS_OBJERR, /dev/shm] }
cause: >-
  The address is not aligned for the type that was read from it. On 32-bit ARM, the usual cause is a model or buffer that
  is used in place at an odd offset; `alignas(16)` or a copy avoids that.
variants:
  - when:
      text: BuildFromBuffer
      frames: [{ function: [tflite::InterpreterBuilder, tflite::FlatBufferModel] }]
    acts: reporter
    cause: "`BuildFromBuffer` reads the model in place, and an array of bytes may start at any address."
    workaround: Declare the model's array `alignas(16)`, which also works with `const`, or copy the model into aligned memory.
    example: |
      The model comes from BuildFromBuffer.
      F libc    : Fatal signal 7 (SIGBUS), code 1 (BUS_ADRALN), fault addr 0x70000001
      F DEBUG   : backtrace:
      F DEBUG   :     #00 pc 00001000  /data/app/demo/lib/arm/libdemo.so (tflite::InterpreterBuilder::ParseTensors()+40)
  - when: *compat
    title: A 32-bit ARM program probably used a misaligned address
    acts: reporter
    cause: >-
      A bus error in 32-bit ARM code is probably a misaligned access. A 32-bit kernel repairs many of those, and a 64-bit kernel
      often does not.
    workaround: Try a 64-bit build, or a 32-bit kernel. In gdb, `p $_siginfo.si_code` prints 1 if the address was misaligned.
    example: |
      I run an armhf build as a 32-bit process under a 64-bit kernel.
      Bus error (core dumped)
bisect: false
references:
  - https://man7.org/linux/man-pages/man2/sigaction.2.html
  - https://github.com/tensorflow/tensorflow/issues/35028
  - https://github.com/tensorflow/tflite-micro/issues/418
  - https://github.com/tensorflow/tensorflow/issues/22078
  - https://github.com/facebook/zstd/pull/2633
  - https://github.com/VirusTotal/yara/pull/1268
examples:
  match:
    - |
      Fatal signal 7 (SIGBUS), code 1 (BUS_ADRALN), fault addr 0x70000001
  no_match:
    - |
      The armhf build works, but the one for my aarch64 machine does not.
      Bus error (core dumped)
    - |
      Fatal signal 7 (SIGBUS), code 2 (BUS_ADRERR), fault addr 0x70000000
