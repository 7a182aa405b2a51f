id: tf-cpu-missing-avx
title: This TensorFlow build uses instructions that your CPU lacks
kind: class
acts: reporter
match:
  any:
    - message: &guard The TensorFlow library was compiled to use * instructions, but these aren*t available
      # On Android the same line is only a warning.
      not:
        any:
          - known: { signal: SIGSEGV }
          - known: { os: android }
    - frames: [nsync_mu_init]
      signal: SIGILL
      text: [tensorflow, libtensorflow*]
    - frames: [{ module: &tensorflow [_pywrap_tensorflow_internal.so, libtensorflow*] }]
      known: { signal: SIGILL }
      arch: [x86_64, x86]
    - log: [Illegal instruction, Illegal hardware instruction, SIGILL]
      any:
        - text: [import tensorflow, importing tensorflow, tensorflow import]
        - text: tensorflow
          known: { phase: import }
      known: { signal: SIGILL }
      arch: [x86_64, x86]
      not:
        any:
          - text: [aarch64, Jetson, Raspberry]
          # A trace that does not reach TensorFlow points elsewhere.
          - known:
              frames: [{ module: "*" }]
  not:
    text: "qemu: uncaught target signal"
confirm:
  any:
    - message: *guard
    - frames: [{ function: [nsync_mu_init, google::protobuf], module: *tensorflow }]
implies: SIGABRT
captures:
  feature: { regex: 'library was compiled to use (\w+) instructions' }
cause: That is usually AVX, which older Xeons, many Celerons and some virtual machines lack.
workaround: >-
  See whether `lscpu` lists `avx`. If not, the official builds from 1.6 on cannot run there: build from source with
  `-march=native`, or use a build made without AVX. If it does, post its output.
variants:
  - when:
      text: [--copt=-mavx512*, -march=skylake-avx512, -march=knl]
      message: The TensorFlow library was compiled to use AVX512* instructions
    cause: Your build flags turn on AVX-512, which most desktop CPUs lack. `gcc -march=native -dM -E - </dev/null` lists what yours has.
    workaround: Build again without the `-mavx512…` flags, with `--copt=-march=native` in their place.
    example: |
      bazel build --copt=-mavx512f //tensorflow/tools/pip_package:build_pip_package
      F tensorflow/core/platform/cpu_feature_guard.cc:37] The TensorFlow library was compiled to use AVX512F instructions, but these aren't available on your machine.
  - when:
      text: [Apple silicon, Rosetta, Mac*M1, M1*Mac*, Mac*M2, M2*Mac*]
    cause: This is probably an x86-64 build running under Rosetta, and it needs AVX.
    workaround: Use an arm64 build of TensorFlow, from an arm64 Python or JVM; the x86-64 build needs AVX, and fails under Rosetta.
    example: |
      On my MacBook with an M1:
      >>> import tensorflow
      Illegal instruction: 4
  - when:
      known: { versions: { tensorflow: "==2.4.0" } }
      not: { message: *guard }
    cause: The 2.4.0 wheels for Linux were built with AVX2 by mistake.
    workaround: Install another release, such as 2.3.1 or 2.4.1; only 2.4.0 needs AVX2.
    example: |
      TensorFlow version: 2.4.0
      >>> import tensorflow
      Illegal instruction (core dumped)
  - when:
      text: --copt=*march=native
      message: *guard
    cause: >-
      `-march=native` takes the instructions of the building machine. So this binary was built on another one, has further
      `-m…` flags, or is not your build.
    workaround: >-
      Build with `--copt=-march=` set to the processor that will run it (there, `gcc -march=native -Q --help=target` names
      it), and check that no official wheel is installed in its place.
    example: |
      build:opt --copt=-march=native
      F tensorflow/core/platform/cpu_feature_guard.cc:37] The TensorFlow library was compiled to use AVX2 instructions, but these aren't available on your machine.
  - when:
      text: [I built, I compiled, wheels I built, successfully built, compiled from source, after building, after compiling]
    cause: A build from source takes its instruction set from the `-march` and `-m…` flags, and `native` means the building machine's.
    workaround: >-
      Compare your build's `-march` and `-m…` flags, also those in `.bazelrc` files, with `lscpu` where it crashes. If they
      all fit, post the output of `bt 5` and `x/i $pc` in gdb.
    example: |
      I built the wheel on another machine.
      >>> import tensorflow
      Illegal instruction (core dumped)
  - when:
      message: *guard
    cause: This processor, virtual machine or emulator does not offer {{feature|them}}.
    workaround: >-
      Install a build made without {{feature|them}}, or build one on this machine with `-march=native`, which leaves out
      what it lacks. In a virtual machine, first try passing the host's CPU through.
    example: |
      F tensorflow/core/platform/cpu_feature_guard.cc:37] The TensorFlow library was compiled to use FMA instructions, but these aren't available on your machine.
  - when:
      all: [{ text: { regex: '(?i)(flags|capabilities)\s*:.* sse2 ' } }]
      not: &avx { text: { regex: '(?:aes|xsave) avx\b' } }
    workaround: The CPU flags in your report have no `avx`, so use a build made without it, or build from source with `-march=native`.
    example: |
      flags : fpu mmx sse sse2 ssse3 sse4_2 aes xsave rdrand
      >>> import tensorflow
      Illegal instruction (core dumped)
  - when:
      # Every one of these processors has AVX.
      text: &modern [Core i9, Ryzen, EPYC]
      known: { os: linux }
      not: *avx
    title: This TensorFlow build uses instructions that are not available to it
    cause: Your processor has AVX, but a virtual machine can hide it.
    workaround: >-
      See whether `lscpu` lists `avx`. If not, have the virtual machine pass the host's CPU through. If it does, post the
      output of `x/i $pc` in gdb.
    example: |
      OS: Ubuntu 22.04, on an EPYC server
      >>> import tensorflow
      Illegal instruction (core dumped)
  - when:
      any: [*avx, { text: *modern }, { known: { versions: { tensorflow: "<1.6" } } }]
    cause: It was probably compiled for a newer instruction set than this processor or virtual machine offers.
    workaround: Run it under gdb, and post the output of `x/i $pc`, which shows the instruction.
    example: |
      TensorFlow version: 1.2.1
      >>> import tensorflow
      Illegal instruction (core dumped)
  - when:
      known: { os: macos }
    workaround: >-
      Run `sysctl machdep.cpu`. On Apple silicon, use an arm64 build from an arm64 Python. On Intel, the official builds
      from 1.6 on need `AVX1.0` among the features; without it, build from source with `-march=native`.
    example: |
      OS: macOS 12.6
      >>> import tensorflow
      zsh: illegal hardware instruction  python3
  - when:
      known: { os: windows }
    workaround: >-
      Look up whether your processor has AVX. If not, the official builds from 1.6 on cannot run there, and you need one
      made without it.
bisect: false
references:
  - https://github.com/tensorflow/tensorflow/issues/46617
  - https://github.com/morrolinux/simple-ehm/issues/2
  - https://github.com/TheFoundryVisionmongers/nuke-ML-server/issues/10
  - https://github.com/tensorflow/tensorflow/issues/17411
  - https://github.com/tensorflow/tensorflow/issues/19809
  - https://github.com/tensorflow/tensorflow/issues/36503
  - https://github.com/tensorflow/tensorflow/issues/45744
examples:
  match:
    - confidence: likely
      text: |
        F tensorflow/core/platform/cpu_feature_guard.cc:37] The TensorFlow library was compiled to use AVX instructions, but these aren't available on your machine.
    - confidence: likely
      text: |
        Program received signal SIGILL, Illegal instruction.
        #0  0x00007f7be4136930 in nsync::nsync_mu_init(nsync::nsync_mu_s_*) () from /venv/tensorflow/libtensorflow_framework.so.2
    - confidence: possible
      text: |
        >>> import tensorflow
        Illegal instruction (core dumped)
  no_match:
    - |
      I tensorflow/core/platform/cpu_feature_guard.cc:142] Your CPU supports instructions that this TensorFlow binary was not compiled to use: AVX2 FMA
      Segmentation fault (core dumped)
    - |
      F tensorflow/core/platform/cpu_feature_guard.cc:37] The TensorFlow library was compiled to use AVX instructions, but these aren't available on your machine.
      qemu: uncaught target signal 6 (Aborted) - core dumped
    - |
      The TensorFlow library was compiled to use SSE instructions, but these aren't available on your machine.
      A/libc: Fatal signal 11 (SIGSEGV), code 1, fault addr 0x0 in tid 4410
