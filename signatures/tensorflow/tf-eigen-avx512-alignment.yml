id: tf-eigen-avx512-alignment
title: A build of TensorFlow with AVX-512 crashes in Eigen
kind: class
acts: maintainers
match:
  signal: SIGSEGV
  frames: [{ function: [Eigen::internal::gemm_pack_lhs, Eigen::internal::gemm_pack_rhs, Eigen::internal::gebp_kernel, _mm512_*] }]
  all:
    - text: tensorflow
    - any: [{ title: [avx512*, avx-512*] }, { text: [-mavx512f, -march=skylake-avx512] }]
confirm: false
cause: One known reason, though not the only one, is a buffer without the 64 bytes of alignment that AVX-512 can need.
workaround: Build with `--copt=-mavx2 --copt=-mfma` in place of `-march=native` and the AVX-512 flags.
references:
  - https://github.com/tensorflow/tensorflow/issues/17043
  - https://github.com/tensorflow/tensorflow/issues/15588
examples:
  match:
    - |
      I built TensorFlow with --copt=-mavx512f.
      Program received signal SIGSEGV, Segmentation fault.
      #0  0x00007f0000001000 in Eigen::internal::gemm_pack_lhs<float>::operator()(float*) () from /venv/tensorflow/libtensorflow_framework.so
  no_match:
    - |
      Your CPU supports instructions that this TensorFlow binary was not compiled to use: AVX512F
      Program received signal SIGSEGV, Segmentation fault.
      #0  0x00007f0000001000 in Eigen::internal::gemm_pack_lhs<float>::operator()(float*) () from /venv/tensorflow/libtensorflow_framework.so
