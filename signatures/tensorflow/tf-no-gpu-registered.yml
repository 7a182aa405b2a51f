id: tf-no-gpu-registered
title: The CUDA driver did not start, so there is no GPU to run on
kind: class
generic: true
acts: reporter
match:
  all:
    # Alone, this line is harmless: TensorFlow goes on with the CPU.
    - log: failed call to cuInit
    - log: ["Check failed:*Cannot assign a device", "OK vs. Invalid*argument: Cannot assign a device"]
cause: "`cuInit` failed earlier in the log, and the program insists on a GPU."
workaround: >-
  Check that `nvidia-smi` works, and that `sudo modprobe nvidia_uvm` does. If either fails, remove any older driver's
  packages, reinstall the driver, and reboot.
bisect: false
references:
  - https://github.com/tensorflow/tensorflow/issues/4770
  - https://github.com/tensorflow/tensorflow/issues/1158
examples:
  match:
    - |
      E cuda_driver.cc:400] failed call to cuInit: CUDA_ERROR_UNKNOWN
      F demo.cc:12] Check failed: status.ok() Cannot assign a device for operation 'Add'
  no_match:
    - |
      E cuda_driver.cc:400] failed call to cuInit: CUDA_ERROR_NO_DEVICE
      F tensor_shape.cc:45] Check failed: d < dims() (2 vs. 1)
