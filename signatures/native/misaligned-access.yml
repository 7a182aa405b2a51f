id: misaligned-access
title: The CPU was made to read or write at a misaligned address
kind: class
fallback: true
match:
  log: [BUS_ADRALN, EXC_ARM_DA_ALIGN, Invalid address alignment]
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
bisect: false
references:
  - https://man7.org/linux/man-pages/man2/sigaction.2.html
  - https://github.com/tensorflow/tensorflow/issues/35028
  - https://github.com/tensorflow/tflite-micro/issues/418
examples:
  match:
    - |
      Fatal signal 7 (SIGBUS), code 1 (BUS_ADRALN), fault addr 0x70000001
  no_match:
    - |
      Fatal signal 7 (SIGBUS), code 2 (BUS_ADRERR), fault addr 0x70000000
