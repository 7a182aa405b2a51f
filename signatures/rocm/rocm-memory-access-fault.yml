id: rocm-memory-access-fault
title: An AMD GPU kernel touched invalid memory
kind: class
fallback: true
match:
  any:
    - message:
        - Memory access fault by GPU
        - aborting with error*HSA_STATUS_ERROR_MEMORY_APERTURE_VIOLATION
        - aborting with error*HSA_STATUS_ERROR_MEMORY_FAULT
    - log: ["HIP error: an illegal memory access", "ROCm error: an illegal memory access", hipErrorIllegalAddress]
    - log: { regex: 'amdgpu.*\[gfxhub\d?\] (?:(?:no-)?retry )?page fault' }
implies: gpu-fault
variants:
  # The comment quotes the first error, and firmware has nothing to do with this one.
  - when:
      error: invalid device function
    cause: >-
      That error usually means a build with no code for this GPU. The illegal memory access in the report is a separate fault, of a
      kernel that did run.
    example: |
      RuntimeError: HIP error: invalid device function
      With the nightly build on Strix Halo:
      RuntimeError: HIP error: an illegal memory access was encountered
  - when:
      all: [{ text: get_default_queue }, { text: Memory access fault by GPU*on address (nil) }]
      not: { text: [CL_QUEUE_ON_DEVICE_DEFAULT, ON_DEVICE_DEFAULT, DeviceCommandQueue] }
    acts: reporter
    cause: "`enqueue_kernel` needs a queue on the device, and `get_default_queue()` has none to give unless the host has created it."
    workaround: >-
      Check that the host creates a second queue with `clCreateCommandQueueWithProperties` and `CL_QUEUE_ON_DEVICE |
      CL_QUEUE_ON_DEVICE_DEFAULT | CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE`. If it does, post the host's code.
    example: |
      enqueue_kernel(get_default_queue(), CLK_ENQUEUE_FLAGS_NO_WAIT, ndrange_1D(8), child);
      Memory access fault by GPU node-1 (Agent handle: 0x5500000010) on address (nil). Reason: Unknown.
  # Every Instinct card is a gfx9.
  - when:
      all: [{ text: "Marketing Name: AMD Instinct" }, { text: amdgcn-amd-amdhsa--gfx1* }]
      not: { text: amdgcn-amd-amdhsa--gfx9* }
    acts: reporter
    cause: "`rocminfo` gives your Instinct card a Radeon's target, so `HSA_OVERRIDE_GFX_VERSION` is probably set. It applies to every GPU."
    workaround: Unset `HSA_OVERRIDE_GFX_VERSION`, or set it only where `ROCR_VISIBLE_DEVICES` hides the Instinct card.
    example: |
      Memory access fault by GPU node-2 (Agent handle: 0x5600000010) on address (nil). Reason: Unknown.
        Marketing Name:          AMD Instinct MI100
            Name:                    amdgcn-amd-amdhsa--gfx1100
  - when:
      title: &several [multi-GPU, multi GPU, multicard, dual GPU*, second GPU]
      text: [iommu=pt, iommu=off, amd_iommu=off]
    acts: reporter
    cause: A fault that takes several GPUs often comes from copies between them.
    workaround: Say whether each GPU works alone, and post the output of `rocm-smi --showtopo`.
  - when:
      title: *several
    acts: reporter
    cause: A fault that takes several GPUs often comes from the IOMMU, or from copies between them.
    workaround: >-
      Say whether each GPU works alone (`HIP_VISIBLE_DEVICES`), and whether booting with `iommu=pt` helps. Post
      `/proc/cmdline` too.
  - when:
      any: &strix [{ known: { gpu: [gfx1150, gfx1151, 8060S, 890M] } }, { title: [gfx1150, gfx1151, Strix, 8060S, 890M] }]
      text: amdgpu-dkms
      not: &firmware { text: [linux-firmware, MES 0x*] }
    acts: reporter
    cause: &strix-cause On Strix APUs, this fault has often come from the Linux kernel or the firmware.
    workaround: Post the version of `linux-firmware`, and the `MES` lines of `/sys/kernel/debug/dri/*/amdgpu_firmware_info`.
    example: |
      GPU: AMD Radeon 8060S
      The driver comes from amdgpu-dkms.
      Memory access fault by GPU node-1 (Agent handle: 0x5500000010) on address 0x7f0000001000. Reason: Unknown.
  - when: { any: *strix, not: *firmware }
    acts: reporter
    cause: *strix-cause
    workaround: >-
      Post the version of `linux-firmware`, the `MES` lines of `/sys/kernel/debug/dri/*/amdgpu_firmware_info`, and whether
      `amdgpu-dkms` is installed. If a newer kernel or firmware is on offer, try it first.
    example: |
      GPU: AMD Radeon 8060S
      Memory access fault by GPU node-1 (Agent handle: 0x5500000010) on address 0x7f0000001000. Reason: Page not present or supervisor privilege.
  # Each process has an address space with a number above 0.
  - when:
      all: [{ text: "page fault*vmid:0 pasid:0" }, { text: "client ID: CPC" }]
    acts: reporter
    cause: >-
      The kernel's log puts the fault in the GPU's command processor, and in no process's memory. So the driver or the
      firmware is likelier at fault than a GPU kernel.
    workaround: Try a newer Linux kernel and `linux-firmware`. Say which versions fault, and with which programs.
    example: |
      Memory access fault by GPU node-1 (Agent handle: 0x5500000010) on address 0x7f0000001000. Reason: Unknown.
      [ 51.5] amdgpu 0000:03:00.0: amdgpu: [gfxhub] page fault (src_id:0 ring:169 vmid:0 pasid:0)
      [ 51.5] amdgpu 0000:03:00.0: amdgpu:   Faulty UTCL2 client ID: CPC (0x5)
  - when:
      error: on address (nil)
    cause: The address is 0, so the GPU probably followed a null pointer.
    example: |
      Memory access fault by GPU node-1 (Agent handle: 0x5500000010) on address (nil). Reason: Unknown.
  - when:
      known: { signal: SIGSEGV }
      text: [Segmentation fault, segfault*, SIGSEGV]
      not: { text: [Memory access fault by GPU, an illegal memory access, HSA_STATUS_ERROR_MEMORY*] }
    cause: The kernel's log shows a page fault on the GPU, so the segfault on the host may be only fallout.
    example: |
      Segmentation fault (core dumped)
      [ 51.5] amdgpu 0000:03:00.0: amdgpu: [gfxhub] page fault (src_id:0 ring:24 vmid:8 pasid:32771)
references:
  - https://github.com/ROCm/legacy-rocm-build/issues/597
  - https://github.com/ROCm/pytorch/issues/797
  - https://github.com/pytorch/pytorch/issues/109929
  - https://github.com/ROCm/legacy-rocm-build/issues/5724
  - https://github.com/ROCm/legacy-rocm-build/issues/2153
  - https://github.com/ggml-org/whisper.cpp/issues/3576
  # An override of another generation crashes the GPU, and a forgotten one was the cause here.
  - https://github.com/ROCm/rocm-systems/pull/5686
  - https://github.com/ROCm/legacy-rocm-build/issues/5238
  # Kernels that enqueue others, with no queue on the device.
  - https://github.com/ROCm/legacy-rocm-build/issues/3748
  - https://github.com/ROCm/ROCm-OpenCL-Runtime/issues/149
  - https://github.com/ROCm/rocm-systems/pull/8962
examples:
  match:
    - |
      Memory access fault by GPU node-2 (Agent handle: 0x5600000010) on address 0x7f0000001000. Reason: Page not present or supervisor privilege.
  no_match:
    - |
      HW Exception by GPU node-2 (Agent handle: 0x5600000010) reason :GPU Hang
