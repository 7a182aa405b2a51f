id: rosetta-x86-wheel-sigill
title: An x86-64 Python under Rosetta loaded a package that needs AVX
kind: class
acts: reporter
match:
  known: { signal: SIGILL }
  os: macos
  log: [illegal hardware instruction, "Illegal instruction: 4", SIGILL, Illegal instruction]
  all:
    - text: [Rosetta, M1, M2, M3, M4, M5, Apple silicon]
    - any:
        - known: { phase: import }
        - text: [import tensorflow, importing tensorflow, import jax, Rosetta*Python, Python*Rosetta]
        - all: [{ text: x86_64 }, { text: [tensorflow, jax] }]
  not:
    text: ["qemu: uncaught target signal", "Fatal error: "]
confirm:
  text: [Rosetta, x86_64, tensorflow]
cause: >-
  On Apple silicon, an Intel build of Python runs under Rosetta and installs Intel wheels, whose AVX instructions
  Rosetta may not run.
workaround: >-
  Run `python3 -c "import platform; print(platform.machine())"`. If it prints `x86_64`, install an arm64 Python and
  recreate the environment.
variants:
  - when:
      known: { versions: { tensorflow: <2.5 } }
    workaround: >-
      Use an arm64 Python with a later TensorFlow, since this release has no arm64 wheel (up to 2.12 the package is
      `tensorflow-macos`). To keep this release, build it without AVX.
    example: |
      On my M2 MacBook, with TensorFlow 2.4.0:
      >>> import tensorflow
      zsh: illegal hardware instruction  python
bisect: false
references:
  - https://github.com/jax-ml/jax/issues/9580
  - https://github.com/jax-ml/jax/issues/26207
  - https://github.com/apple/tensorflow_macos/issues/81
  - https://github.com/apple/tensorflow_macos/issues/72
  - https://github.com/tensorflow/tensorflow/issues/46044
examples:
  match:
    - confidence: likely
      text: |
        On my M2 MacBook:
        >>> import tensorflow
        zsh: illegal hardware instruction  python
  no_match:
    - |
      On my M2 MacBook, in Docker:
      >>> import tensorflow
      qemu: uncaught target signal 4 (Illegal instruction) - core dumped
