id: macos-library-not-loaded
title: The system could not load {{library|a library}}, which the program needs
kind: class
acts: reporter
match:
  log: ["dyld*: Library not loaded:", "Library not loaded: @rpath", "dyld*: Symbol not found:"]
  signal: SIGABRT
  # Python reports the same words as an exception.
  not:
    text: ["ImportError: dlopen", "OSError: dlopen"]
captures:
  library: { regex: 'Library not loaded: (?:\S*/)?([\w.+-]+)' }
cause: It is not in any of the places where the program looks for it.
workaround: >-
  Find {{library|the library}} on your disk, and add its directory with `install_name_tool -add_rpath`; in an app, embed
  it in the bundle. If you do not have it, install it.
variants:
  - when:
      text: "tried: */Users/runner/work/"
    title: This download looks for {{library|a library}} on the machine that built it
    acts: maintainers
    cause: Its search path points into the CI runner's `/Users/runner/work`, so this is a fault in the packaging.
    workaround: Use an earlier download, or build from source. If the archive has {{library|the library}}, set `DYLD_LIBRARY_PATH` to its directory.
    example: |
      dyld[4100]: Library not loaded: @rpath/libpool.dylib
        Reason: tried: '/Users/runner/work/pool/build/libpool.dylib' (no such file)
      zsh: abort      ./app
  - when:
      text: "dyld*: Symbol not found:"
    title: A library lacks a symbol that the program needs
    cause: The library after `Expected in` is another version than the program was built with.
    workaround: Update that library, or macOS if it is the system's, or build the program on this machine.
    example: |
      dyld[4100]: Symbol not found: _pool_grow
      zsh: abort      ./app
bisect: false
references:
  - https://github.com/ggml-org/llama.cpp/issues/11083
  - https://github.com/tensorflow/tensorflow/issues/7152
examples:
  match:
    - |
      dyld[4100]: Library not loaded: @rpath/libpool.dylib
      zsh: abort      ./app
  no_match:
    - |
      ImportError: dlopen(_pool.so, 0x0002): Library not loaded: @rpath/libpool.dylib
