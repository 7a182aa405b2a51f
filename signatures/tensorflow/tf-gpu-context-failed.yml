id: tf-gpu-context-failed
title: TensorFlow could not start on a GPU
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
cause: The driver refused to set up the device for a new session.
workaround: >-
  Reboot if `nvidia-smi` shows the GPU free, and update the driver if it still fails. If another process holds the GPU, stop
  that process, or choose a free GPU with `CUDA_VISIBLE_DEVICES`.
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
    workaround: Look at `nvidia-smi`, and stop the process that holds the memory, or choose a free GPU with `CUDA_VISIBLE_DEVICES`.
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
