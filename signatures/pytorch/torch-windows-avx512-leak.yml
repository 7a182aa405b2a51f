id: torch-windows-avx512-leak
title: Some Windows wheels of PyTorch use AVX-512 on processors that lack it
kind: bug
acts: maintainers
match:
  known:
    signal: SIGILL
    os: windows
    versions: { torch: ">=2.7, <2.9" }
  any:
    - title: [illegal instruction, "0xC000001D"]
    - log: [illegal instruction, "0xC000001D"]
confirm:
  text: [grid_sample*]
affects:
  - { package: torch, versions: ">=2.7, <2.9", fixed_in: 2.9.0 }
cause: The release of Visual Studio 2022 that built them puts AVX-512 instructions into code that is meant for AVX2.
workaround: Upgrade to torch 2.9.0 or later.
references:
  - https://github.com/pytorch/pytorch/issues/145702
  - https://github.com/pytorch/pytorch/issues/152385
  - https://github.com/pytorch/test-infra/pull/6968
examples:
  match:
    - confidence: likely
      text: |
        A call of grid_sample in float64 ends Python.
        PyTorch version: 2.7.0+cpu
        OS: Microsoft Windows 11 Pro
        Windows fatal exception: code 0xc000001d
  no_match:
    - |
      PyTorch version: 2.7.0+cpu
      OS: Ubuntu 24.04
      Illegal instruction (core dumped)
