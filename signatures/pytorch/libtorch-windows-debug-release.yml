id: libtorch-windows-debug-release
title: The program and LibTorch may be of different configurations
kind: class
acts: reporter
match:
  text: [libtorch, "#include <torch/*"]
  known: { os: windows }
  any:
    - title: [debug mode, release mode, Debug build*, Release build*]
    # Visual Studio names the member of a standard container that it could not read.
    - log: [_Mypair, "_Right was 0x*", "_Left was 0x*"]
  not:
    text: ["libtorch-win-shared-with-deps-debug-*"]
cause: >-
  With Visual C++, Debug and Release builds lay out strings and containers differently, and LibTorch does not check
  which one your program is.
workaround: >-
  Link a Debug program against LibTorch's debug download, and a Release program against the release one, with that
  download's DLLs beside it. If they already agree, say so.
bisect: false
references:
  - https://github.com/pytorch/pytorch/issues/15236
  - https://github.com/pytorch/pytorch/issues/55869
  - https://github.com/pytorch/pytorch/issues/155597
examples:
  match:
    - title: My LibTorch program stops in debug mode
      text: |
        OS: Windows 11
        Exception thrown: read access violation.
    - |
      I use libtorch.
      OS: Windows 11
      Exception thrown: read access violation.
      this->_Mypair._Myval2._Myfirst was 0x10.
  no_match:
    - title: My LibTorch program stops in debug mode
      text: |
        OS: Windows 11, with libtorch-win-shared-with-deps-debug-2.4.0.zip
        Exception thrown: read access violation.
