id: onnxruntime
name: ONNX Runtime
extends: python
packages: [onnxruntime]
detect:
  repositories: [microsoft/onnxruntime]
  stack: [onnxruntime]
  mentions: [onnxruntime, onnx runtime]

values:
  distribution:
    - { when: { package: onnxruntime, gpu: cuda }, value: onnxruntime-gpu }
    - when: { package: onnxruntime, gpu: [rocm, cann] }
      value: PACKAGE
      note: "`PACKAGE` is the build that has the report's execution provider, which `onnxruntime` lacks."
  # NumPy 2 works from 1.19 on, and the step back from that needs NumPy 1.
  pins:
    - { when: { package: onnxruntime, versions: { onnxruntime: <1.20 } }, value: '"numpy<2"' }
  # conda-forge starts at 1.7.
  conda_package:
    - { when: { package: onnxruntime }, unless: { versions: { onnxruntime: <1.8 } }, value: onnxruntime }
  module:
    - { when: { package: onnxruntime }, value: onnxruntime }
  debug_build:
    - { when: { stack: onnxruntime }, value: "Build ONNX Runtime from source with `--config RelWithDebInfo`" }
  clone_url: https://github.com/microsoft/onnxruntime
  good_commit: v{{good_release}}
  bad_commit: v{{bad_release}}
  build:
    - when: { runtime: python }
      value: >-
        rm -f build/*/RelWithDebInfo/dist/*.whl &&
        ./build.sh --config RelWithDebInfo --build_shared_lib --build_wheel --parallel --update --build &&
        {{python}} -m pip install --force-reinstall --no-deps build/*/RelWithDebInfo/dist/*.whl
      note: &provider Add the options for your execution provider to `build.sh`.
    - value: ./build.sh --config RelWithDebInfo --build_shared_lib --parallel --update --build
      note: *provider

ask:
  - id: repro
    unless: { has: repro }
    text: Post the code that creates and runs the session, with the model or a small one that crashes the same way.

narrow:
  - id: cpu-only
    when: { has: backend }
    unless: { has: repro, tried: cpu-only, phase: import }
    label: CPU only
    text: Create the session with `CPUExecutionProvider` alone. If the crash goes away, it is in the other provider.
  - id: one-thread
    when: { has: flaky }
    unless: { tried: one-thread, phase: [import, exit], kind: [gpu-fault, illegal-instruction], has: failed-check }
    label: one thread
    text: In the session's options, set `intra_op_num_threads` to 1. If the crash goes away, suspect a race.
  - id: no-compile
    when: { stack: [Transformer, Optimizer, Fusion] }
    unless: { tried: no-compile, phase: [import, exit], mentions: ORT_DISABLE_ALL }
    label: no graph optimisation
    text: In the session's options, set the graph optimisation level to `ORT_DISABLE_ALL`.

bisect:
  - id: nightlies
    when: { runtime: python, has: good-version }
    unless: { versions: { onnxruntime: <1.20 }, has: conda, gpu: [rocm, cann] }
    text: >-
      While those dates are still published, halve the range by nightlies, and post `onnxruntime.get_build_info()` for
      the last that works and the first that crashes.
    run: >-
      {{python}} -m pip install --pre --no-deps "{{distribution}}==X.Y.0.devYYYYMMDDNNN"
      --index-url https://aiinfra.pkgs.visualstudio.com/PublicPackages/_packaging/ORT-Nightly/pypi/simple/

examples:
  - text: |
      ```
      onnxruntime==1.20.0
      RuntimeError: CUDA error: an illegal memory access was encountered
      ```
    shows: [onnxruntime-gpu<1.20.0]
  - text: |
      ```
      onnxruntime==1.20.0
      terminate called after throwing an instance of 'Ort::Exception'
      Aborted (core dumped)
      ```
    shows: [creates and runs the session]
