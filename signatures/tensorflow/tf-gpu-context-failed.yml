id: tf-gpu-context-failed
title: TensorFlow could not start on one of the GPUs
kind: class
acts: reporter
match:
  any:
    - &context
      log: failed call to cuDevicePrimaryCtxRetain
    - log: Attempting to fetch value instead of handling error*failed to get device attribute
  text: Attempting to fetch value instead of handling error
  not:
    text: CUDA_ERROR_ECC_UNCORRECTABLE
confirm: *context
cause: The driver refused to set up that device for a new session.
workaround: >-
  If you have several GPUs, try one at a time with `CUDA_VISIBLE_DEVICES`. If one fails although `nvidia-smi` shows it free,
  reboot, and then update the driver.
variants:
  - when:
      text: CUDA_ERROR_TOO_MANY_PEERS
    cause: TensorFlow connects every pair of visible GPUs, and without NVSwitch CUDA allows each only eight peers.
    workaround: Show it at most eight GPUs, with `CUDA_VISIBLE_DEVICES=0,1,2,3,4,5,6,7`.
    example: |
      F statusor.cc:34] Attempting to fetch value instead of handling error Internal: failed call to cuDevicePrimaryCtxRetain: CUDA_ERROR_TOO_MANY_PEERS
  - when:
      text: cuDevicePrimaryCtxRetain*CUDA_ERROR_OUT_OF_MEMORY
    cause: Its memory was already full, most likely with another process's data.
    workaround: Look at `nvidia-smi`, and choose a free GPU with `CUDA_VISIBLE_DEVICES`.
    example: |
      F statusor.cc:34] Attempting to fetch value instead of handling error Internal: failed call to cuDevicePrimaryCtxRetain: CUDA_ERROR_OUT_OF_MEMORY
bisect: false
references:
  - https://github.com/tensorflow/tensorflow/issues/30594
  - https://github.com/tensorflow/tensorflow/issues/38847
  - https://github.com/tensorflow/tensorflow/issues/61536
examples:
  match:
    - confidence: likely
      text: |
        F tensorflow/core/platform/statusor.cc:33] Attempting to fetch value instead of handling error INTERNAL: failed call to cuDevicePrimaryCtxRetain: CUDA_ERROR_OUT_OF_MEMORY: out of memory
  no_match:
    - |
      E cuda_driver.cc:270] failed call to cuInit: CUDA_ERROR_NO_DEVICE
      Segmentation fault (core dumped)
