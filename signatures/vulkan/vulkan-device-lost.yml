id: vulkan-device-lost
title: The Vulkan driver reset the GPU
kind: class
match:
  log: [vk::DeviceLostError, ErrorDeviceLost, VK_ERROR_DEVICE_LOST, The CS has been cancelled because the context is lost]
cause: >-
  Either one submission ran past the driver's time limit, which is common on integrated GPUs with long inputs, or a
  shader faulted.
workaround: >-
  Try a smaller batch or input. If that helps, it is the time limit, so update the driver or keep the work smaller.
variants:
  - when:
      text: [RADV, amdgpu]
    workaround: >-
      Try a smaller batch, and look for a ring timeout in `dmesg`. If there is one, update the driver, or raise
      `amdgpu.lockup_timeout`.
    example: |
      ggml_vulkan: 0 = AMD Radeon Graphics (RADV GFX1151)
      terminate called after throwing an instance of 'vk::DeviceLostError'
references:
  - https://github.com/ggml-org/llama.cpp/issues/25664
  - https://github.com/ggml-org/llama.cpp/issues/21724
  - https://github.com/ggml-org/llama.cpp/pull/27183
examples:
  match:
    - |
      terminate called after throwing an instance of 'vk::DeviceLostError'
        what():  vk::Device::waitForFences: ErrorDeviceLost
  no_match:
    - |
      terminate called after throwing an instance of 'vk::OutOfHostMemoryError'
        what():  vk::Device::createBuffer: ErrorOutOfHostMemory
