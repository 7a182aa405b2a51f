id: mpi-not-cuda-aware
title: Open MPI probably read GPU memory as if it were host memory
kind: class
acts: reporter
match:
  signal: SIGSEGV
  # A GPU's addresses are reserved in the process, but closed to the CPU.
  log: "Signal code: Invalid permissions"
  frames: [{ function: [mca_btl_*_sendi, mca_btl_*_prepare_src, opal_convertor_pack, opal_convertor_unpack] }]
  text: [CUDA, GPU, GPUs]
  not:
    any:
      - text: ["mpi_built_with_cuda_support:value:true", "--with-cuda"]
      # PyTorch's environment report names ROCm on every machine.
      - { text: ROCm, not: { text: "ROCM used to build PyTorch: N/A" } }
cause: Only a CUDA-aware build of MPI can be given a buffer that is on the GPU.
workaround: >-
  Run `ompi_info --parsable --all | grep mpi_built_with_cuda_support:value`. If it says `false`, use an Open MPI built
  `--with-cuda`, or copy the data to the CPU before sending it.
bisect: false
references:
  - https://docs.open-mpi.org/en/v5.0.1/tuning-apps/networking/cuda.html
  - https://github.com/easybuilders/easybuild-easyconfigs/issues/14801
  - https://github.com/tensorflow/tensorflow/issues/16026
examples:
  match:
    - |
      I send a CUDA buffer.
      ROCM used to build PyTorch: N/A
      [node:04100] *** Process received signal ***
      [node:04100] Signal: Segmentation fault (11)
      [node:04100] Signal code: Invalid permissions (2)
      [node:04100] [ 0] /lib/libc.so.6(+0x90000)[0x7f0000001000]
      [node:04100] [ 1] /lib/libopen-pal.so.40(opal_convertor_pack+0x100)[0x7f0000002000]
  no_match:
    - |
      I send a CUDA buffer.
      [node:04100] *** Process received signal ***
      [node:04100] Signal: Segmentation fault (11)
      [node:04100] Signal code: Address not mapped (1)
      [node:04100] [ 0] /lib/libc.so.6(+0x90000)[0x7f0000001000]
      [node:04100] [ 1] /lib/libopen-pal.so.40(opal_convertor_pack+0x100)[0x7f0000002000]
