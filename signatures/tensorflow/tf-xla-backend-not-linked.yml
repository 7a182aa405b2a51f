id: tf-xla-backend-not-linked
title: XLA's back end for this platform is not linked into the program
kind: class
match:
  any:
    - log:
        regex: '(Non-OK-status|Check failed|Attempting to fetch value).*could not find registered (compiler|computation placer|transfer manager) for platform'
    # Alone, this line is harmless: XLA goes on with the other platforms.
    - log: could not find registered compiler for platform
      text: [Non-OK-status*no platforms found, Check failed*no platforms found, Attempting to fetch value*no platforms found]
captures:
  platform: { regex: 'could not find registered [a-z ]+ for platform (\w+)' }
cause: Each back end registers itself when it is linked in, and XLA found none for {{platform|that platform}}.
workaround: >-
  The target that was built needs that back end among its dependencies. In TensorFlow, that is
  `//tensorflow/compiler/jit:xla_gpu_jit` for CUDA and `xla_cpu_jit` for the host.
variants:
  - when: { text: { regex: 'Executing tests from //(tensorflow|xla)/' } }
    acts: maintainers
    example: |
      Executing tests from //tensorflow/compiler/xla/tests:quux_test_gpu
      I platform_util.cc:70] platform CUDA present but no XLA compiler available: could not find registered compiler for platform CUDA -- check target linkage
      F quux_test.cc:40] Non-OK-status: client.status() status: Not found: no platforms found
references:
  - https://github.com/openxla/xla/blob/main/xla/service/compiler.cc
  - https://github.com/tensorflow/tensorflow/issues/38205
  - https://github.com/tensorflow/tensorflow/issues/11122
  - https://github.com/conda-forge/tensorflow-feedstock/issues/223
examples:
  match:
    - |
      F statusor.cc:34] Attempting to fetch value instead of handling error Not found: could not find registered compiler for platform Host -- check target linkage
  no_match:
    - |
      I platform_util.cc:70] platform CUDA present but no XLA compiler available: could not find registered compiler for platform CUDA -- check target linkage
      Segmentation fault (core dumped)
