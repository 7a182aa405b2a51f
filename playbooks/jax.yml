id: jax
name: jaxlib
extends: python
packages: [jaxlib, jax]
detect:
  repositories: [jax-ml/jax, google/jax]
  stack: [xla_extension, jaxlib, libjax_common, xla_cuda_plugin, /jax/, \jax\]
  mentions: [import jax, jaxlib, jax.]

values:
  versions_command:
    - unless: { phase: import }
      value: '{{python}} -c "import jax; jax.print_environment_info()"'
  index: https://us-python.pkg.dev/ml-oss-artifacts-published/jax/simple/
  # jax pins the jaxlib and the plugins that go with it.
  jax:
    - { when: { gpu: cuda, versions: { cuda: ">=13" } }, value: "jax[cuda13]" }
    - { when: { gpu: cuda }, value: "jax[cuda12]" }
    - { when: { gpu: tpu }, value: "jax[tpu]", note: "It takes a TPU machine." }
    - { when: &plugin-apart { gpu: [rocm, metal, sycl] }, value: jax, note: "Add the GPU's plugin for that release, which is published apart from JAX." }
    - value: jax[cpu]
  # Earlier releases pin a nightly libtpu, which only this page lists.
  libtpu_links:
    - { when: { gpu: tpu }, unless: &since-0-6 { versions: { jaxlib: ">=0.6", jax: ">=0.6" } }, value: "-f https://storage.googleapis.com/jax-releases/libtpu_releases.html" }
    - value: ""
  conda_package:
    - { when: { package: [jax, jaxlib] }, value: jax }
  install:
    - { when: { has: conda }, value: 'conda install -y -c conda-forge "{{conda_package}}=VERSION"' }
    - when: { versions: { jaxlib: <0.4.26 }, gpu: cuda }
      value: >-
        {{python}} -m pip install "jaxlib==VERSION" "numpy<2" -f https://storage.googleapis.com/jax-releases/jax_cuda_releases.html
      note: Give the wheel's CUDA suffix too, as in `0.4.7+cuda11.cudnn86`, and take the `jax` of the same date. Without that CUDA and cuDNN, JAX falls back to the CPU.
    - when: { versions: { jaxlib: <0.4.26 }, gpu: [metal, tpu, rocm] }
      value: &old-jaxlib '{{python}} -m pip install "jaxlib==VERSION" "numpy<2" -f https://storage.googleapis.com/jax-releases/jax_releases.html'
      note: Add the report's `jax`, and its plugin for the accelerator, such as `jax-metal` or `libtpu`. Without that, JAX runs on the CPU.
    - when: { versions: { jaxlib: <0.4.26 } }
      value: *old-jaxlib
      note: "Take the report's `jax`, or else the one of the same date."
    - value: '{{python}} -m pip install "{{jax}}==VERSION" --extra-index-url {{index}} {{libtpu_links}}'
  install_older:
    - { when: { versions: { jaxlib: <0.4.26 } }, value: "{{install}}", note: "`VERSION` is the release to try." }
    - { unless: { has: conda }, value: '{{python}} -m pip install "{{jax}}<{{first_bad}}" {{libtpu_links}}' }
  install_newest:
    - { unless: { has: conda }, value: '{{python}} -m pip install --upgrade "{{jax}}"' }
  module: jax
  debug_build:
    - when: { stack: [xla_extension, libjax_common, _jax.so, xla_cuda_plugin] }
      value: Build jaxlib from source with `--bazel_options=--copt=-g --bazel_options=--strip=never`
  clone_url: https://github.com/jax-ml/jax
  good_commit:
    - when: &untagged { package: jaxlib, versions: { jaxlib: <0.1.51 } }
      value: GOOD
      note: "`GOOD` and `BAD` are the commits that released the two jaxlibs: see `git tag` and `git log jaxlib/version.py`."
    - { when: { package: jaxlib, versions: { jaxlib: <0.4.33 } }, value: "jaxlib-v{{good_release}}" }
    - value: jax-v{{good_release}}
  bad_commit:
    - { when: *untagged, value: BAD }
    - { when: { package: jaxlib, versions: { jaxlib: <0.4.33 } }, value: "jaxlib-v{{bad_release}}" }
    - value: jax-v{{bad_release}}
  old_build:
    - { when: { gpu: cuda }, value: "{{python}} build/build.py --enable_cuda" }
    - value: "{{python}} build/build.py"
  wheels:
    - { when: { gpu: cuda }, value: "jaxlib,jax-cuda-plugin,jax-cuda-pjrt" }
    - value: jaxlib
  new_build: "{{python}} build/build.py build --wheels={{wheels}}"
  reinstall: "{{python}} -m pip install --force-reinstall --no-deps dist/*.whl ."
  build:
    # The oldest builds leave no wheel.
    - when: { versions: { jaxlib: <0.3 } }
      value: >-
        rm -rf dist && {{old_build}} &&
        if [ -d dist ]; then {{reinstall}}; else {{python}} -m pip install -e build -e .; fi
      note: &xla If it ends at a commit that only moves the pinned XLA, the cause is among the XLA commits in between.
    - when: { versions: { jaxlib: <0.4.36 } }
      value: rm -rf dist && {{old_build}} && {{reinstall}}
      note: *xla
    # The script's options changed in 0.4.36, which the range may span.
    - unless: *since-0-6
      value: rm -rf dist && if grep -q -e --wheels build/build.py; then {{new_build}}; else {{old_build}}; fi && {{reinstall}}
      note: *xla
    - value: rm -rf dist && {{new_build}} && {{reinstall}}
      note: *xla

ask:
  # The dumped module crashes XLA by itself, which spares the reporter cutting the program down.
  - id: repro
    when: { stack: [backend_compile, "xla::", "mlir::", external/xla/] }
    unless: { has: repro, phase: [import, exit], stack: [GetCApiClient, xla_bridge.py] }
    text: >-
      Post a short, complete program that crashes. If you cannot cut it down, run it with `XLA_FLAGS=--xla_dump_to=dump`,
      and attach the last `before_optimizations.txt` in that directory.

narrow:
  # A Pallas kernel is compiled as a whole, and only for its accelerator.
  - { id: cpu-only, when: &pallas { mentions: pallas }, skip: true }
  - { id: no-compile, when: *pallas, skip: true }
  - id: cpu-only
    when: { has: backend }
    unless: { gpu: none, has: repro, tried: cpu-only, phase: import, versions: { jaxlib: <0.3 } }
    label: CPU only
    text: Run on the CPU. If the crash goes away, it is in the accelerator's path.
    env: { JAX_PLATFORMS: cpu }
  # XLA has a thread pool of its own.
  - { id: one-thread, skip: true }
  - id: no-compile
    when: { mentions: [jax.jit, "@jit", jit(] }
    unless: { tried: no-compile, phase: [import, exit], kind: illegal-instruction, has: [failed-check, error] }
    label: no `jit`
    text: Run operation by operation, which shows whether one of them crashes or only the compiled whole.
    env: { JAX_DISABLE_JIT: 1 }
  - id: no-cache
    when: { mentions: compilation_cache }
    label: no compilation cache
    text: Switch the compilation cache off, in case an entry is stale or came from another machine.
    env: { JAX_ENABLE_COMPILATION_CACHE: 0 }
  - id: no-command-buffers
    # XLA aborts on a flag that it does not know yet.
    when: { kind: gpu-fault, gpu: cuda, versions: { jaxlib: ">=0.4.26" } }
    unless: { mentions: xla_gpu_enable_command_buffer }
    label: no CUDA graphs
    text: Switch off CUDA graphs and the pooled allocator.
    env: { XLA_FLAGS: --xla_gpu_enable_command_buffer=, XLA_PYTHON_CLIENT_ALLOCATOR: platform }

bisect:
  # Neither the nightlies nor a build from this repository has those plugins.
  - { id: nightlies, when: *plugin-apart, skip: true }
  - { id: source, when: *plugin-apart, skip: true }
  - id: nightlies
    when: { has: good-version }
    unless: { versions: { jaxlib: <0.5, jax: <0.5 }, has: conda }
    text: >-
      Halve the range by nightlies, giving `jax`, `jaxlib` and any GPU plugins or `libtpu` the same date, and post the last
      that works and the first that crashes.
    run: '{{python}} -m pip install --pre "jax==X.Y.Z.devYYYYMMDD" "jaxlib==X.Y.Z.devYYYYMMDD" -i {{index}}'

examples:
  - text: |
      ```python
      step = jax.jit(pl.pallas_call(kernel, out_shape=shape))
      ```
      ```
      jaxlib: 0.6.0
      jax.devices (1 total, 1 local): [TpuDevice(id=0)]
      Aborted (core dumped)
      ```
    shows: ["jax[tpu]<0.6.0"]
    lacks: [JAX_DISABLE_JIT, JAX_PLATFORMS]
  - text: |
      ```
      jaxlib==0.6.0
      Program received signal SIGSEGV, Segmentation fault.
      #0  0x00007f00 in xla::HloPass::Run () from libjax_common.so
      #1  0x00007f00 in xla::HloPassPipeline::Run () from libjax_common.so
      #2  0x00007f00 in xla::Compiler::RunHloPasses () from libjax_common.so
      ```
    shows: [--xla_dump_to]
  - text: |
      ```
      jaxlib==0.6.0
      Program received signal SIGSEGV, Segmentation fault.
      #0  0x00007f00 in tpu::Run () from libtpu.so
      ```
    shows: ["jax[tpu]<0.6.0"]
  - text: |
      It works with jaxlib 0.6.0, and crashes with jaxlib 0.7.0.
      ```
      Memory access fault by GPU node-1 (Agent handle: 0x55) on address 0x7f00. Reason: Unknown.
      ```
    shows: [published apart from JAX]
    lacks: ["jax[cpu]", git bisect, YYYYMMDD]
  - text: |
      It works with jaxlib 0.1.43, and crashes with jaxlib 0.1.44.
      ```
      Segmentation fault (core dumped)
      ```
    shows: [git bisect start BAD GOOD]
  - text: |
      It works with jaxlib 0.4.20, and crashes with jaxlib 0.4.25.
      ```
      Segmentation fault (core dumped)
      ```
    shows: [git bisect start jaxlib-v0.4.25 jaxlib-v0.4.20]
  - text: |
      It works with jaxlib 0.4.33, and crashes with jaxlib 0.4.35.
      ```
      Segmentation fault (core dumped)
      ```
    shows: [git bisect start jax-v0.4.35 jax-v0.4.33]
  - text: |
      It works with jax 0.4.34, and crashes with jax 0.4.38.
      ```
      jax.devices (1 total, 1 local): [TpuDevice(id=0)]
      Segmentation fault (core dumped)
      ```
    shows: [libtpu_releases.html, "else python build/build.py; fi"]
    lacks: [YYYYMMDD]
