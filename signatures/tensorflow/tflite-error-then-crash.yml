id: tflite-error-then-crash
title: TensorFlow Lite could not prepare the model
kind: class
generic: true
acts: reporter
match:
  error:
    - Didn't find op for builtin opcode
    - Node number * failed to prepare
    - "Could not open '*.tflite"
    - Model provided has model identifier
    - Encountered unresolved custom op
  any:
    - known: { signal: SIGSEGV }
    - { known: { signal: SIGABRT }, error: Didn't find op for builtin opcode }
    - &allowed
      error: Encountered unresolved custom op
      text: { regex: 'allow_custom_ops *= *True|--allow_custom_ops' }
      # These are meant to be custom, and Flex operators need only their delegate.
      not: { text: ["custom op: edgetpu*", "custom op: TFLite_*", "custom op: Flex*"] }
  # A crash inside an operator is that operator's own.
  not:
    frames: [tflite::ops]
# Only the caller's code would show that the status was ignored.
confirm:
  any:
    - text: [BuildFromFile, InterpreterBuilder, Failed to construct interpreter, Failed to initialize the interpreter]
    - *allowed
captures:
  custom: { regex: 'unresolved custom op: (\w+)' }
  operator: { regex: "builtin opcode '(\\w+)'" }
cause: The interpreter was probably used after that error, when it or its tensors were null.
workaround: >-
  Act on that first error, and check the results of `BuildFromFile`, `InterpreterBuilder` and `AllocateTensors` before
  going on.
variants:
  - when:
      error: Didn't find op for builtin opcode
      # A hand-made resolver lacks whatever was not added to it.
      not: { text: ["*MutableOpResolver", MicroInterpreter, tflite-micro, lite/micro, Failed to get registration from op code] }
    title: This TensorFlow Lite runtime is probably older than the converter
    cause: It lacks the version of {{operator|the operator}} that the model needs, so no interpreter could be made.
    workaround: Run the model with a runtime or tool that is at least as new as the TensorFlow that converted it.
    example: |
      ERROR: Didn't find op for builtin opcode 'GELU' version '2'
      Failed to construct interpreter
      Aborted
  - when: *allowed
    title: The model has an operator that this TensorFlow Lite runtime lacks
    cause: With `allow_custom_ops`, the converter accepted {{custom|the operator}} and left it to you to supply its kernel.
    workaround: >-
      Convert again without `allow_custom_ops`, and add `SELECT_TF_OPS` to `converter.target_spec.supported_ops`. If the
      operator is your own, register it with the interpreter instead.
    example: |
      converter.allow_custom_ops = True
      RuntimeError: Encountered unresolved custom op: Quux.
      Aborted (core dumped)
bisect: false
references:
  - https://github.com/tensorflow/tensorflow/issues/25314
  - https://github.com/tensorflow/tensorflow/issues/50641
  - https://github.com/tensorflow/tensorflow/issues/40119
  - https://github.com/tensorflow/tensorflow/issues/55419
  - https://github.com/tensorflow/tfjs/issues/6885
examples:
  match:
    - confidence: likely
      text: |
        After InterpreterBuilder runs:
        ERROR: Didn't find op for builtin opcode 'GELU' version '2'
        Segmentation fault (core dumped)
  no_match:
    - |
      ValueError: Didn't find op for builtin opcode 'GELU' version '2'
