id: hip-missing-code-object-segfault
title: This build has no code for one of your AMD GPUs
kind: class
acts: reporter
match:
  signal: SIGSEGV
  any:
    - &loading
      frames: [{ function: [FatBinaryInfo::AddDevProgram, FatBinaryInfo::BuildProgram, hip::*::getStatFunc] }]
    - frames: [{ function: "??", module: libamdhip64.so }, hipLaunchKernel*]
    - frames: [{ function: "??", module: libamdhip64.so.5* }]
      not:
        frames: [{ function: [hip*, hsa_*, rocr] }]
  not:
    any:
      - text: [Failed to pin bo, graph capture]
      - frames: [{ function: ["*memmove*", "*memcpy_*"] }]
      - frames: [{ function: [hipGraph*, hipStream*Capture*, capture*] }]
confirm: *loading
cause: >-
  HIP fails silently to load code for that `gfx` target, and uses a null pointer later. An unsupported card, or an
  integrated GPU beside a supported one, is typical.
workaround: >-
  Use a build that includes the `gfx` target that `rocminfo` shows. If the unsupported GPU is only one of several, hide it
  with `HIP_VISIBLE_DEVICES`.
variants:
  - when:
      text: [HIP_VISIBLE_DEVICES, ROCR_VISIBLE_DEVICES]
    workaround: Use a build that includes the `gfx` target of every GPU that you leave visible.
    example: |
      $ HIP_VISIBLE_DEVICES=0 gdb ./demo
      Program received signal SIGSEGV, Segmentation fault.
      #0  0x00007f0000001000 in hip::FatBinaryInfo::AddDevProgram(int) () from /opt/rocm/lib/libamdhip64.so.5
  # These cards run the code of gfx1030, the only target of their generation that most builds have.
  - when:
      known: { gpu: { regex: '(?i)\bRX ?6[4-7][05]0|\b6[4-7][05]0 ?XT\b|\bgfx103[124]\b' } }
      not:
        any:
          - text: HSA_OVERRIDE_GFX_VERSION
          - known: { os: windows }
          # The override would apply to a GPU of another generation too.
          - known: { gpu: [Instinct, Vega, { regex: '(?i)\bRX ?[579]\d{3}|\bgfx(?:9|101|1[12])' }] }
    workaround: >-
      Use a build that includes the `gfx` target that `rocminfo` shows. On Linux, your card can also pose as gfx1030 with
      `HSA_OVERRIDE_GFX_VERSION=10.3.0`, though AMD does not support that.
    example: |
      GPU: AMD Radeon RX 6600
      Program received signal SIGSEGV, Segmentation fault.
      #0  0x00007f0000001000 in hip::FatBinaryInfo::AddDevProgram(int) () from /opt/rocm/lib/libamdhip64.so.5
bisect: false
references:
  - https://github.com/ROCm/clr/issues/4
  - https://github.com/ROCm/rocm-systems/pull/2013
  - https://github.com/ROCm/rocm-systems/pull/2514
  - https://github.com/ROCm/rocm-systems/issues/2484
  - https://github.com/ROCm/hip/issues/3282
  - https://github.com/lllyasviel/Fooocus/issues/1288
examples:
  match:
    - confidence: likely
      text: |
        Thread 1 "python" received signal SIGSEGV, Segmentation fault.
        #0  0x00007f90ae2b40a7 in hip::FatBinaryInfo::AddDevProgram(int) () from /opt/rocm/lib/libamdhip64.so.5
        #1  0x00007f90ae3babd2 in hipLaunchKernel () from /opt/rocm/lib/libamdhip64.so.5
  no_match:
    - |
      amdgpu: Failed to pin bo. ret -1
      Thread 1 "python" received signal SIGSEGV, Segmentation fault.
      #0  0x00007f90ae2b40a7 in ?? () from /opt/rocm/lib/libamdhip64.so.5
