id: xgboost
name: XGBoost
extends: python
packages: [xgboost, xgboost4j]
detect:
  repositories: [dmlc/xgboost]
  stack: [libxgboost, xgboost.dll, "xgboost::", /xgboost/, \xgboost\]
  mentions: [xgboost, XGBClassifier, XGBRegressor, xgb.train]

values:
  module:
    - { when: { package: xgboost }, value: xgboost }
  conda_package:
    - { when: { package: xgboost }, value: xgboost }
  debug_build:
    - { when: { stack: libxgboost }, value: "Build XGBoost from source with `-DCMAKE_BUILD_TYPE=RelWithDebInfo`" }
  clone_url: https://github.com/dmlc/xgboost
  # The tags before 1.0 have only two parts.
  good_commit:
    - { when: &tagged { versions: { xgboost: ">=1.0.1" } }, value: "v{{good_release}}" }
  bad_commit:
    - { when: *tagged, value: "v{{bad_release}}" }
  use_cuda:
    - { when: { gpu: cuda }, value: "ON" }
    - value: "OFF"
  library: >-
    git submodule update --init --recursive && cmake -S . -B build -DUSE_CUDA={{use_cuda}} && cmake --build build -j 8
  build:
    - { when: { runtime: python }, value: "{{library}} && {{python}} -m pip install -e python-package" }
    - { when: { runtime: [native, r] }, value: "{{library}}" }

ask:
  - id: repro
    unless: { has: repro }
    text: >-
      Post the code that crashes, with its parameters. Use random data of the same shape and types if you can, and
      attach the model file if it loads one.

narrow:
  - id: cpu-only
    when: { gpu: cuda, has: backend }
    unless: { tried: cpu-only, phase: import, has: [repro, failed-check], kind: gpu-fault }
    label: CPU only
    text: Set `device` to `cpu` (before 2.0, `tree_method` to `hist`). If the crash goes away, it is in the GPU path.
  - { id: cpu-only, skip: true }
  - id: one-thread
    lead: true
    when: { stack: [libomp, libiomp, __kmp_] }
    unless: { tried: one-thread, phase: [import, exit], has: failed-check }
    label: one thread
    text: >-
      Run on one thread, with `nthread` and `n_jobs` unset, and say whether it still crashes. If not, another package may
      have loaded a second OpenMP library.
    env: { OMP_NUM_THREADS: 1 }

examples:
  - text: |
      It works with xgboost 2.0.3, and crashes with xgboost 3.0.0.
      ```
      Segmentation fault (core dumped)
      ```
    shows: [xgboost==VERSION, -e python-package, git bisect start v3.0.0 v2.0.3]
    lacks: [OMP_NUM_THREADS]
  - text: |
      ```
      $ python fit.py
      Program received signal SIGSEGV, Segmentation fault.
      #0  0x00007f00 in __kmp_fork_barrier () from libomp.so
      #1  0x00007f00 in __kmp_launch_thread () from libomp.so
      #2  0x00007f00 in __kmp_launch_worker () from libomp.so
      ```
    shows: [OMP_NUM_THREADS=1 python fit.py]
