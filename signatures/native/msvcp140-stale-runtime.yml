id: msvcp140-stale-runtime
title: An old msvcp140.dll crashes on the first mutex lock
kind: class
acts: reporter
match:
  signal: SIGSEGV
  os: windows
  any:
    - &lock
      frames: [{ function: [mtx_do_lock, Mtx_lock, Thrd_yield], module: msvcp140.dll }]
    - frames: [mtx_do_lock]
    - message: c0000005_msvcp140.dll!mtx_do_lock
    - frames: [{ module: msvcp140.dll }, { function: _Mutex_base::lock, adjacent: true }]
    - text: [0xc0000005, c0000005, access violation, "3221225477", "-1073741819"]
      any:
        - frames: [{ function: "??", module: msvcp140.dll }]
          # Deeper in a stack, the library is only passing a call on.
          not:
            frames: [{ function: ["*", "??"] }, { function: "??", module: msvcp140.dll }]
        - log: [(msvcp140.dll), Faulting module*msvcp140.dll, msvcp140*mtx_do_lock, access violation*msvcp*140]
        # An old copy among the loaded modules counts only where no other module is blamed.
        - log: [msvcp140.dll*14.1*, msvcp140.dll*14.2*, msvcp140.dll*14.3*]
          not:
            frames: [{ module: "*" }]
  not:
    text: ["msvcp140.dll, version: 14.4*", "msvcp140.dll, version: 14.5*"]
implies: SIGSEGV
confirm:
  any:
    - *lock
    - text: [mtx_do_lock, msvcp140.dll*14.1*, msvcp140.dll*14.2*, msvcp140.dll*14.3*]
cause: >-
  Code built with Visual Studio 2022 17.10 or later needs a runtime of 14.40 or later, and an older copy was loaded.
workaround: >-
  Install the latest Visual C++ redistributable, and remove the older copies: those that `where.exe msvcp140.dll` lists
  ahead of it, and any in the folder of the program or of a package.
bisect: false
references:
  - https://github.com/microsoft/onnxruntime/pull/21005
  - https://github.com/ggml-org/llama.cpp/issues/19083
  - https://github.com/ggml-org/llama.cpp/issues/10703
  - https://github.com/pykeio/ort/issues/335
  - https://github.com/ggml-org/whisper.cpp/issues/3330
  - https://github.com/thewh1teagle/vibe/issues/1345
examples:
  match:
    - confidence: likely
      text: |
        Faulting module name: MSVCP140.dll, version: 14.28.29914.0, time stamp: 0x6036c4a1
        Exception code: 0xc0000005
    - confidence: possible
      text: |
        Exception thrown at 0x00007FFA1B2C3020 (msvcp140.dll) in demo.exe: 0xC0000005: Access violation reading location 0x0000000000000000.
    - |
      FAILURE_BUCKET_ID:  NULL_POINTER_READ_c0000005_msvcp140.dll!mtx_do_lock
  no_match:
    - |
      Faulting module name: ucrtbase.dll, version: 10.0.22621.608, time stamp: 0xf5fc15a3
      Exception code: 0xc0000409
    - |
      Faulting module name: MSVCP140.dll, version: 14.42.34433.0, time stamp: 0x6036c4a1
      Exception code: 0xc0000005
    - |
      Exception thrown at 0x00007FFA1B2C3020 (plugin.dll) in demo.exe: 0xC0000005: Access violation reading location 0x0000000000000008.
      Loaded: msvcp140.dll 14.36.32532.0
