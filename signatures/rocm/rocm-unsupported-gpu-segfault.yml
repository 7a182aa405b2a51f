id: rocm-unsupported-gpu-segfault
title: ROCm does not support your {{gpu}}
kind: class
generic: true
acts: reporter
# Integrated GPUs are left out: their name is in many reports of other crashes.
match:
  known: { signal: SIGSEGV }
  any:
    # Navi 22 to 24 under PyTorch, where no backtrace tells more.
    - log: &navi2 { regex: '(?i)\bRX ?6[3-7][05]0|\bgfx103[124]\b' }
      known: { gpu: *navi2 }
      backend: rocm
      all: [{ text: [torch, PyTorch] }, { text: ROCm* }]
      not:
        any:
          - frames: [{ function: { regex: '\w' } }]
          - text: [HSA_OVERRIDE_GFX_VERSION, PYTORCH_ROCM_ARCH]
    - &polaris
      frames: [{ function: "??", module: libamdhip64.so* }]
      known: { gpu: { regex: '(?i)\bRX ?(?:4[678]0|5[5-9]0)\b|\bgfx803\b' }, versions: { rocm: ">=4.5" } }
  not:
    any:
      - known: { os: windows }
      - known: { phase: exit }
      # A supported card is there too, and may be the one that crashed.
      - known: { gpu: [Instinct, { regex: '(?i)\bRX ?(?:6[89]|[79]\d)\d\d|\bgfx(?:90[8a]|94|1030|1[12])' }] }
      - text: [Memory access fault by GPU, Failed to pin bo]
confirm: false
cause: Many builds of PyTorch have code only for gfx1030 of this generation, and HIP can segfault where it finds none for a GPU.
workaround: >-
  Run it with `HSA_OVERRIDE_GFX_VERSION=10.3.0`, which makes the card pose as gfx1030, and say whether it still crashes. Hide
  any other AMD GPU with `ROCR_VISIBLE_DEVICES` first.
variants:
  # HIP has crashed on these cards even where everything was built for gfx803, so a rebuild is not offered.
  - when: *polaris
    cause: AMD has dropped Polaris cards (gfx803), and later releases of HIP have crashed on their first use.
    workaround: >-
      If an older ROCm worked with this Polaris card (gfx803), go back to it, and say which. Otherwise try a card that
      ROCm supports.
    example: |
      GPU: AMD Radeon RX 580
      ROCm version: 6.2.0
      Program received signal SIGSEGV, Segmentation fault.
      #0  0x00007f0000001000 in ?? () from /opt/rocm/lib/libamdhip64.so.6
bisect: false
references:
  - https://github.com/invoke-ai/InvokeAI/issues/3967
  - https://github.com/Comfy-Org/ComfyUI/issues/1142
  - https://github.com/ROCm/legacy-rocm-build/issues/1695
  - https://github.com/ROCm/legacy-rocm-build/issues/4189
  - https://github.com/lamikr/rocm_sdk_builder/issues/173
examples:
  match:
    - confidence: possible
      text: |
        GPU: AMD Radeon RX 6650 XT
        ROCm version: 5.6.0
        $ python -c "import torch; print(torch.ones(2, device='cuda'))"
        Segmentation fault (core dumped)
  no_match:
    - |
      GPU: AMD Radeon RX 6650 XT
      ROCm version: 5.6.0
      $ HSA_OVERRIDE_GFX_VERSION=10.3.0 python -c "import torch; print(torch.ones(2, device='cuda'))"
      Segmentation fault (core dumped)
    - |
      GPU: AMD Radeon RX 6650 XT
      ROCm version: 5.6.0, with PyTorch
      Program received signal SIGSEGV, Segmentation fault.
      #0  0x00007f0000001000 in png_read_row () from /usr/lib/libpng16.so.16
    - |
      GPU: AMD Radeon RX 6800
      ROCm version: 5.6.0
      $ python -c "import torch; print(torch.ones(2, device='cuda'))"
      Segmentation fault (core dumped)
    - |
      GPU: AMD Radeon RX 580
      ROCm version: 3.5.0
      Program received signal SIGSEGV, Segmentation fault.
      #0  0x00007f0000001000 in ?? () from /opt/rocm/lib/libamdhip64.so.3
