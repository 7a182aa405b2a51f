id: tensorflow
name: TensorFlow
extends: python
packages: [tensorflow]
detect:
  repositories: [tensorflow/tensorflow]
  stack: [libtensorflow, _pywrap_tensorflow, "tensorflow::", "tflite::", /tensorflow/, \tensorflow\]
  mentions: [tensorflow, tf.raw_ops, tf.keras, tf.nn., tflite]

values:
  # Before 2.1, the GPU build was a package of its own, and a step back from 2.1 needs that too. It does not load
  # without a driver.
  distribution:
    - when: { package: tensorflow, mentions: ["libcuda.so.1: cannot open", CUDA_ERROR_NO_DEVICE] }
      value: tensorflow
    - when: { package: tensorflow, gpu: cuda, versions: { tensorflow: <2.2 } }
      value: tensorflow-gpu
      note: &own-cuda Each release needs the CUDA and cuDNN that it was built for.
    - { when: { package: tensorflow, versions: { tensorflow: <2.2, cuda: ">=7" } }, value: tensorflow-gpu, note: *own-cuda }
    # The tags of the GPU's Docker images ended like this.
    - { when: { package: tensorflow, versions: { tensorflow: <2.2 }, mentions: "-gpu-py3" }, value: tensorflow-gpu, note: *own-cuda }
    - when: { package: tensorflow, os: macos, mentions: [tensorflow-metal, tensorflow-macos, Metal device set to] }
      value: tensorflow-macos
      note: For the GPU, add the report's version of `tensorflow-metal`.
    - { when: { package: tensorflow, gpu: rocm }, value: tensorflow-rocm }
    - when: { package: tensorflow, gpu: tpu }
      value: tensorflow
      note: It takes a TPU with the same release, and on a TPU machine the build that is made for it.
    # A new environment has none of CUDA's libraries without this extra.
    - { when: { package: tensorflow, gpu: cuda, os: linux, versions: { tensorflow: ">=2.16" } }, value: "tensorflow[and-cuda]" }
    - { when: { package: tensorflow, gpu: cuda, has: backend }, value: tensorflow, note: *own-cuda }
  # pip's index has no earlier release.
  install:
    # No wheel holds TensorFlow Lite for microcontrollers.
    - { when: { package: tensorflow, mentions: [lite/micro, experimental/micro] }, value: git checkout vVERSION }
    - { when: { package: tensorflow, versions: { tensorflow: <0.12 } }, value: git checkout vVERSION }
    # These two releases accept any later Keras, with which `tf.keras` cannot be imported.
    - when: { package: tensorflow, versions: { tensorflow: ">=2.6,<2.6.2" } }
      unless: { has: good-version }
      value: '{{python}} -m pip install "{{distribution}}==VERSION" "keras<2.7" {{pins}}'
  # Old releases use `np.object`, which NumPy 1.24 removed, and code that protobuf 4 refuses. NumPy 2 works from 2.18 on.
  # Each limit reaches one release further, for the step back from it.
  pins:
    - { when: { package: tensorflow, versions: { tensorflow: <2.13 } }, value: '"numpy<1.24" "protobuf<3.21"' }
    - { when: { package: tensorflow, versions: { tensorflow: <2.19 } }, value: '"numpy<2"' }
  install_newest:
    - when: { package: tensorflow }
      unless: { has: conda, gpu: rocm }
      value: "{{python}} -m pip install --upgrade tensorflow"
  # conda-forge skipped many earlier releases, and has no build for a GPU before 2.6 or on Windows.
  conda_package:
    - { when: { package: tensorflow }, unless: { os: windows, versions: { tensorflow: <2.7 } }, value: tensorflow }
  # Anaconda built 2.4 for Python 3.9, for which pip has no release before 2.5.
  conda_python:
    - { when: { package: tensorflow, versions: { tensorflow: <2.5, python: ">=3.9" } }, value: python=3.8 }
  script:
    - value: "{{typed_script}}"
    - { when: { mentions: REGISTER_OP( }, value: repro.py, note: "`repro.py` stands for Python code that loads and runs the operator, once that is built." }
  module:
    - { when: { package: tensorflow }, value: tensorflow }
  debug_build:
    - when: { stack: [libtensorflow, _pywrap_] }
      value: Build TensorFlow from source with `--copt=-g --strip=never`
  clone_url: https://github.com/tensorflow/tensorflow
  good_commit: v{{good_release}}
  bad_commit: v{{bad_release}}
  sanitizer:
    - { when: { versions: { tensorflow: <2.4 } }, unless: { versions: { cuda: ">=11" } }, value: cuda-memcheck }
  # The first releases kept protobuf in a submodule.
  submodules:
    - { when: { versions: { tensorflow: <0.11 } }, value: git submodule update --init && }
    - value: ""
  bazel:
    - { when: { gpu: cuda }, value: "{{submodules}} yes '' | TF_NEED_CUDA=1 ./configure && bazel build --config=cuda" }
    - value: "{{submodules}} yes '' | ./configure && bazel build"
  wheel_options:
    - { when: { gpu: cuda }, unless: { versions: { tensorflow: <2.18 } }, value: "{{wheel}} --config=cuda_wheel" }
    - value: "{{wheel}}"
  wheel: --repo_env=USE_PYWRAP_RULES=1 --repo_env=WHEEL_NAME=tensorflow
  reinstall: "{{python}} -m pip install --force-reinstall --no-deps"
  build:
    - when: { runtime: python, versions: { tensorflow: <2.17 } }
      value: >-
        {{bazel}} //tensorflow/tools/pip_package:build_pip_package && rm -rf ../bisect-wheel &&
        bazel-bin/tensorflow/tools/pip_package/build_pip_package "$PWD/../bisect-wheel" &&
        {{reinstall}} ../bisect-wheel/*.whl
    - when: { runtime: python }
      value: >-
        rm -rf bazel-bin/tensorflow/tools/pip_package/wheel_house &&
        {{bazel}} //tensorflow/tools/pip_package:wheel {{wheel_options}} &&
        {{reinstall}} bazel-bin/tensorflow/tools/pip_package/wheel_house/*.whl
    - value: "{{bazel}} TARGET"
      note: "`TARGET` is the Bazel target that your program uses."

capture:
  # The older converter runs in a child process, which a debugger on the script would miss.
  - { id: backtrace, when: { runtime: python, mentions: [toco_from_protos, TOCO failed] }, skip: true }

ask:
  - id: repro
    when: { mentions: [TFLiteConverter, tflite_convert, lite/toco/, converter.convert] }
    unless: { has: repro, os: [android, ios] }
    text: Attach the model, or the code that builds it. Untrained weights will do, if it crashes with those.
  # A log names the app by its package.
  - id: repro
    when: { os: android, mentions: [org.tensorflow.demo, org.tensorflow.lite.demo, org.tensorflow.lite.examples] }
    unless: { has: [repro, code-fragment] }
    text: Attach or link the model that you put into the sample app, and say whether the app's own model crashes too.

narrow:
  - { id: one-thread, when: { mentions: [tf.raw_ops, tflite, tf.lite] }, skip: true }
  - id: one-thread
    when: { runtime: python, has: flaky, versions: { tensorflow: <2 } }
    unless: &not-a-race
      tried: one-thread
      phase: [import, exit]
      kind: [gpu-fault, illegal-instruction]
      has: failed-check
    label: one thread
    text: >-
      Give the session `config=tf.ConfigProto(intra_op_parallelism_threads=1, inter_op_parallelism_threads=1)`. If the
      crash goes away, suspect a race.
  - { id: one-thread, when: { mentions: [tf.Session, v1.Session] }, skip: true }
  - id: one-thread
    when: { runtime: python, has: flaky, versions: { tensorflow: ">=2" } }
    unless: *not-a-race
    label: one thread
    text: >-
      Call `tf.config.threading.set_intra_op_parallelism_threads(1)` and `set_inter_op_parallelism_threads(1)` right
      after the import. If the crash goes away, suspect a race.
  - id: one-thread
    when: { runtime: python, has: flaky }
    unless: *not-a-race
    label: one thread
    text: Set TensorFlow's intra-op and inter-op thread counts to 1. If the crash goes away, suspect a race.

  - id: no-compile
    when: { runtime: python, mentions: [jit_compile=True, experimental_compile=True, auto_jit, set_jit(True] }
    unless: { tried: no-compile, phase: import, versions: { tensorflow: <2 }, mentions: [tflite, tf.lite] }
    label: no XLA
    text: Switch XLA off, by taking out the option or flag that turns it on.
  - id: no-compile
    when: { runtime: python, mentions: ["@tf.function", tf.function(], versions: { tensorflow: ">=2.3" } }
    unless: { has: failed-check, tried: no-compile, phase: [import, exit], mentions: [tflite, tf.lite] }
    label: eager mode
    text: Call `tf.config.run_functions_eagerly(True)` first, so that the crash comes at the line that causes it.

  - id: no-onednn
    when: { stack: [dnnl, mkl], versions: { tensorflow: ">=2.5" } }
    unless: { mentions: "TF_ENABLE_ONEDNN_OPTS=0 python" }
    label: no oneDNN
    text: Switch oneDNN's kernels off, since the stack runs through them.
    env: { TF_ENABLE_ONEDNN_OPTS: 0 }

bisect:
  # Another wheel says nothing about a C++ program, and has neither a feature of one's own build nor a custom operator's ABI.
  - id: releases
    when: { mentions: ["#include", load_op_library, libtensorflow_cc, libtensorflowlite, lite/micro, grpc+verbs, grpc+gdr, grpc+mpi] }
    unless: { has: good-version }
    skip: true
  - id: releases
    when: { runtime: python, versions: { tensorflow: <1 } }
    unless: { has: source-build }
    text: >-
      Try an earlier and a later one, and post which of them crash. pip's index has none before 0.12, so
      take older wheels from that release's installation guide.
  # Both the nightlies and the default build are for the CPU and CUDA only.
  - { id: nightlies, when: &other-builds { package: tensorflow, gpu: [rocm, tpu] }, skip: true }
  - { id: source, when: *other-builds, skip: true }
  - id: nightlies
    when: { runtime: python, has: good-version }
    unless: { versions: { tensorflow: <2.18 }, has: conda }
    text: >-
      While those dates are still published, halve the range by nightlies, and post `tf.version.GIT_VERSION` for the
      last that works and the first that crashes: the hash after `-g` is the commit.
    run: '{{python}} -m pip install "tf-nightly==X.Y.0.devYYYYMMDD"'

examples:
  - text: |
      ```
      F DEBUG   : pid: 4100, tid: 4101, name: inference  >>> org.tensorflow.lite.demo <<<
      F DEBUG   : signal 11 (SIGSEGV), code 2 (SEGV_ACCERR), fault addr 0x7000001000
      F DEBUG   : backtrace:
      F DEBUG   :     #00 pc 00001000  /data/app/demo/lib/arm64/libtensorflowlite_jni.so (tflite::Subgraph::Invoke()+40)
      F DEBUG   :     #01 pc 00002000  /data/app/demo/lib/arm64/libtensorflowlite_jni.so (tflite::Interpreter::Invoke()+32)
      F DEBUG   :     #02 pc 00003000  /system/lib64/libart.so (art_quick_generic_jni_trampoline+144)
      ```
    shows: [the model that you put into the sample app]
    lacks: [say which]
  - text: |
      ```
      Python version: 3.9.1
      tensorflow==2.9.1
      ```
      ```python
      import tensorflow as tf
      tf.keras.layers.Dense(3)(tf.ones([2, 2]))
      ```
      ```
      Segmentation fault (core dumped)
      ```
    shows: [python3.9 -m venv, tensorflow<2.9.1]
    lacks: [python3 -m venv]
  - text: |
      It dies in tensorflow/lite/micro with the model at https://colab.research.google.com/drive/abc today.
      ```
      tensorflow==2.3.0
      Segmentation fault (core dumped)
      ```
    shows: [git checkout v2.3.0]
    lacks: ['"tensorflow==2.3.0"']
  - text: |
      It works with tensorflow 2.18.0, and crashes with tensorflow 2.20.0.
      ```
      Memory access fault by GPU node-1 (Agent handle: 0x55) on address 0x7f00. Reason: Unknown.
      ```
    shows: [tensorflow-rocm==VERSION]
    lacks: [tf-nightly, git bisect]
  - text: |
      ```
      tensorflow==2.19.0
      F gpu_event_mgr.cc:12] Unexpected Event status: CUDA_ERROR_ILLEGAL_ADDRESS
      ```
    shows: ["tensorflow[and-cuda]<2.19.0"]
  - text: |
      I installed it with `conda install tensorflow`.
      ```
      Python version: 3.7.4
      tensorflow==2.3.0
      Segmentation fault (core dumped)
      ```
    shows: [python=3.7, pip install "tensorflow<2.3.0", take an older Python]
  - text: |
      ```
      tensorflow==2.6.0
      ```
      ```python
      import tensorflow as tf
      tf.keras.layers.Dense(3)(tf.ones([2, 2]))
      ```
      ```
      Segmentation fault (core dumped)
      ```
    shows: ['"tensorflow==2.6.0" "keras<2.7"']
  - text: |
      I use the image tensorflow/tensorflow:2.1.0-gpu-py3.
      ```
      tensorflow==2.1.0
      Segmentation fault (core dumped)
      ```
    shows: [tensorflow-gpu<2.1.0, needs the CUDA and cuDNN]
  - text: |
      ```
      Python version: 3.6.9
      tensorflow==2.3.0
      Segmentation fault (core dumped)
      ```
    shows: [pip install --upgrade pip, '"tensorflow<2.3.0" "numpy<1.24" "protobuf<3.21"']
  - text: |
      ```
      Python version: 3.5.2
      tensorflow==1.4.0
      Segmentation fault (core dumped)
      ```
    shows: ['"pip<21"']
  - text: |
      ```
      Python version: 3.12.1
      tensorflow==2.20.0
      Segmentation fault (core dumped)
      ```
    lacks: [--upgrade pip, numpy<]
  - text: |
      It crashes randomly.
      ```
      Python version: 3.6.8
      tensorflow==1.8.0
      Segmentation fault (core dumped)
      ```
    shows: [tf.ConfigProto]
    lacks: [tf.config.threading]
  - text: |
      It works with tensorflow 2.15.0, and crashes with tensorflow 2.16.1.
      It crashes randomly.
      ```
      Segmentation fault (core dumped)
      ```
    shows: [tf.config.threading, "pip_package:build_pip_package"]
  - text: |
      It works with tensorflow 2.16.1, and crashes with tensorflow 2.17.0.
      ```
      Segmentation fault (core dumped)
      ```
    shows: ["pip_package:wheel"]
    lacks: [tf.config.threading]
  - text: |
      My operator is loaded with `tf.load_op_library`.
      ```
      tensorflow==2.9.1
      Segmentation fault (core dumped)
      ```
    lacks: [tensorflow<2.9.1]
  - text: |
      It works with tensorflow 0.8.0, and crashes with tensorflow 0.9.0.
      ```
      Segmentation fault (core dumped)
      ```
    shows: [git submodule update]
  - text: |
      It crashes randomly.
      ```
      Segmentation fault (core dumped)
      ```
    shows: [inter-op thread counts]
    lacks: [tf.config, ConfigProto]
