id: mesa-llvm-target-missing
title: Mesa's AMD driver found no GPU target in the LLVM that it loaded
kind: class
acts: reporter
match:
  log: Cannot find target for triple amdgcn--*no targets are registered
cause: Mesa is the graphics and video driver. Two builds of it, or of its LLVM, are probably mixed in this process.
workaround: Take all of Mesa and its LLVM from one source, and keep other copies off the library path.
variants:
  - when:
      text: [ROCm, amdgpu-install]
    acts: maintainers
    cause: >-
      Installing ROCm 6.2 on Ubuntu has caused this. It brings AMD's `mesa-amdgpu-va-drivers`, which probably clashes with the
      distribution's Mesa.
    workaround: If you have `mesa-amdgpu-va-drivers`, try without it, though `apt` may then want to remove `rocm` too.
    example: |
      Since I installed ROCm, my player dies.
      Cannot find target for triple amdgcn-- Unable to find target for this triple (no targets are registered)
      Segmentation fault (core dumped)
bisect: false
references:
  - https://github.com/ROCm/legacy-rocm-build/issues/4056
  - https://github.com/ROCm/legacy-rocm-build/issues/3882
  - https://github.com/signalapp/Signal-Desktop/issues/6855
  - https://github.com/cinnyapp/cinny-desktop/issues/349
examples:
  match:
    - |
      Cannot find target for triple amdgcn-- Unable to find target for this triple (no targets are registered)
      Segmentation fault (core dumped)
  no_match:
    - |
      error: No available targets are compatible with triple "amdgcn-amd-amdhsa"
      Aborted (core dumped)
