# For a compiler that crashes while it builds something. No framework's playbook is used with it.
id: compiler
name: compiler
extends: native
runtime: compiler

capture:
  - { id: backtrace, when: { mentions: [C++ compilation of rule, nvcc error, catastrophic error] }, skip: true }
  - id: backtrace
    when: &compiler-died
      mentions: [internal compiler error, frontend command failed, Compiler killed by signal, Preprocessed source(s)]
    skip: true
  - { id: backtrace, when: { has: error }, skip: true }
  - { id: backtrace, when: &linker-died { mentions: [": Linking ", "ld terminated with signal", "linker command failed due to signal"] }, skip: true }
  - id: backtrace
    when: { mentions: [python_api_gen, create_tensorflow.python_api] }
    text: >-
      Run the failing command from Bazel's `--verbose_failures` under gdb, and post the backtrace. That step loads the
      library that was just built, so the fault is in its start-up, not in the compiler.
  - id: backtrace
    when: { mentions: [Executing genrule, bazel-out/host/bin/, SWIGing, singlejar] }
    text: >-
      Run the failing command from Bazel's `--verbose_failures` under gdb, and post the backtrace. It is a tool of the
      build that died, not the compiler.
  - id: backtrace
    text: >-
      Find the command that died, in a verbose build (`make VERBOSE=1`, `ninja -v` or Bazel's `--verbose_failures`). Post
      it, with its backtrace from a debugger: it may be a script or a tool of the build, and not the compiler.

ask:
  - id: repro
    when: { mentions: Preprocessed source(s) and associated run script }
    unless: { has: repro }
    text: >-
      Attach the preprocessed source and the script that Clang names at the end of its message. They reproduce the
      crash without the rest of the build.
  - { id: repro, skip: true }
  - { id: versions, skip: true }

narrow:
  - id: newest
    when: { mentions: ["unable to execute command: Killed", "Killed signal terminated"] }
    label: fewer jobs
    text: Build with one or two jobs, or add swap. The log says "Killed", so the compiler most likely ran out of memory.
  - id: newest
    when: { mentions: ["'cudafe++' died", /compiler/edg/] }
    label: another CUDA toolkit
    text: Build with another host compiler or CUDA toolkit that this release supports, since it is nvcc's own front end that failed.
  - id: newest
    when: { mentions: [ptxas, cicc, cudafe, nvcc error] }
    label: another CUDA toolkit
    text: Build with another version of the CUDA toolkit, or for your own GPU's architecture alone.
  # Xcode comes with no second linker.
  - id: newest
    when: { os: macos, mentions: [": Linking ", "linker command failed due to signal"] }
    unless: *compiler-died
    label: another linker
    text: Link with another version of Xcode or its command line tools, since the step that died was linking.
  - id: newest
    when: *linker-died
    unless: *compiler-died
    label: another linker
    text: Link with another version of the linker, or with another one (`-fuse-ld=lld`), since the step that died was linking.
  - id: newest
    when: *compiler-died
    label: another compiler
    text: >-
      Build with another version of the compiler, or with less optimisation (`-O1`) for the file that fails. If it stops
      at a different file each time, try one job, and suspect the machine's memory.
  - { id: newest, skip: true }

bisect:
  - id: releases
    text: Say whether an earlier release built with this compiler, and whether this one builds with an earlier compiler.
  - { id: source, skip: true }

examples:
  - text: |
      ```
      a.cc:3:1: internal compiler error: Segmentation fault
      Segmentation fault (core dumped)
      ```
    shows: [another version of the compiler]
    lacks: [gdb]
  - text: |
      ```
      ERROR: BUILD:5:1: Executing genrule //demo:tables failed (Segmentation fault): bash failed: error executing command
      ```
    shows: [--verbose_failures]
    lacks: [another version of the compiler]
  - text: |
      ```
      ERROR: BUILD:5:1: Linking demo/libdemo.so failed: (Aborted): cc_wrapper.sh failed: error executing command
      Aborted (core dumped)
      ```
    shows: [-fuse-ld=lld]
  - text: |
      ```
      clang: error: clang frontend command failed due to signal (use -v to see invocation)
      Preprocessed source(s) and associated run script(s) are located at:
      Segmentation fault (core dumped)
      ```
    shows: [preprocessed source]
  - text: |
      ```
      Generating tables.h
      Segmentation fault (core dumped)
      make[2]: *** [gen/CMakeFiles/tables.dir/build.make:70: tables.h] Error 139
      ```
    shows: [make VERBOSE=1]
    lacks: [another version of the compiler]
  - text: |
      ```
      tile.h(9): internal error: assertion failed at: "/build/drivers/compiler/edg/EDG_6.4/src/lower_il.c", line 100
      1 catastrophic error detected in the compilation of "tile.cu".
      Aborted (core dumped)
      ```
    shows: [front end]
    lacks: [-O1]
