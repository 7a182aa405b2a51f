id: tflite-broadcast-rank
title: A TensorFlow Lite kernel probably got a tensor with more dimensions than it handles
kind: class
acts: maintainers
match:
  known: { signal: SIGABRT }
  any:
    - &extended
      frames: [abort, { function: RuntimeShape::RuntimeShape, adjacent: true }, RuntimeShape::ExtendedShape]
    - frames: [abort, Broadcast*4DSlow]
  # The allocator aborts in whatever code finds the damage.
  not:
    frames: [{ function: [malloc_printerr, libc_message*] }]
# Shapes that cannot be broadcast abort in these kernels too.
confirm: *extended
cause: Some kernels take at most four dimensions, and abort on more without a message.
workaround: If that operator's inputs have five or more dimensions, reshape them to four around it, and convert the model again.
references:
  - https://github.com/tensorflow/tensorflow/issues/32725
  - https://github.com/tensorflow/tensorflow/issues/35987
  - https://github.com/tensorflow/tensorflow/issues/42923
examples:
  match:
    - confidence: likely
      text: |
        Program received signal SIGABRT, Aborted.
        #0  0x00007f0000001000 in raise () from /lib/libc.so.6
        #1  0x00007f0000002000 in abort () from /lib/libc.so.6
        #2  0x00007f0000003000 in tflite::RuntimeShape::RuntimeShape(int, tflite::RuntimeShape const&, int) ()
        #3  0x00007f0000004000 in tflite::RuntimeShape::ExtendedShape(int, tflite::RuntimeShape const&) ()
    - confidence: possible
      text: |
        Program received signal SIGABRT, Aborted.
        #0  0x00007f0000001000 in raise () from /lib/libc.so.6
        #1  0x00007f0000002000 in abort () from /lib/libc.so.6
        #2  0x00007f0000003000 in tflite::reference_ops::BroadcastMul4DSlow() ()
  no_match:
    - |
      Program received signal SIGSEGV, Segmentation fault.
      #0  0x00007f0000003000 in tflite::reference_ops::BroadcastMul4DSlow() ()
