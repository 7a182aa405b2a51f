id: python
name: Python
extends: native
runtime: python
programs: [torchrun, torch.distributed.*, pytest, unittest]

values:
  python:
    - value: "{{typed_interpreter}}"
    - { when: { os: macos }, unless: { versions: { python: <3 } }, value: python3 }
    - value: python
  script:
    - value: "{{typed_script}}"
    - when: { setting: notebook, os: windows }
      value: repro.py
      note: "`repro.py` stands for your notebook's cells, copied into one file."
    - when: { setting: notebook }
      value: repro.py
      note: "`repro.py` stands for your notebook's cells, copied into one file. To run commands in a cell, start it with `%%bash`."
    - when: { phase: import }
      value: repro.py
      note: "`repro.py` stands for a file that holds just your imports."
    - { value: repro.py, note: "`repro.py` stands for your script." }
  command:
    - value: "{{typed_program}} {{typed_arguments}}"
    - when: { setting: distributed }
      value: YOUR_COMMAND
      note: "`YOUR_COMMAND` stands for the command that launches the job."
    - value: "{{python}} {{script}}"
  # Debuggers cannot start a pyenv shim or a launcher script.
  executable:
    - { when: { os: windows }, value: "{{python}}" }
    - value: '"$({{python}} -c ''import sys;print(sys.executable)'')"'
  debuggee: "{{executable}} {{script}}"
  with_core: |
    ulimit -c unlimited
    PYTHONFAULTHANDLER=1 {{command}} > crash.txt 2>&1
    gdb -q -batch -ex bt {{executable}} "$(ls -t core core.[0-9]* /var/lib/apport/coredump/* 2>/dev/null | head -n 1)" >> crash.txt 2>&1
  versions_command: "{{python}} -m pip list"
  distribution:
    - value: "{{package}}"
    - { value: PACKAGE, note: "`PACKAGE` is the package that you suspect." }
  install: '{{python}} -m pip install "{{distribution}}==VERSION"'
  install_older:
    - value: '{{python}} -m pip install "{{distribution}}<{{first_affected}}"'
    - value: '{{python}} -m pip install "{{distribution}}<{{bad_release}}"'
    - value: "{{install}}"
      note: "`VERSION` is the release to try."
  install_newest: "{{python}} -m pip install --upgrade {{distribution}}"
  debug_build: Build the library in the top frame from source with `-g` (CMake's `RelWithDebInfo`)
  build:
    - value: git submodule update --init --recursive && {{python}} -m pip install .
      note: Change the build line if the project builds another way.
  pinned:
    - value: '"{{distribution}}=={{bad_release}}"'
    - value: "{{distribution}}"
  module:
    - { value: MODULE, note: "`MODULE` is the one whose import crashes." }
  fresh_python:
    - { when: { os: windows }, value: fresh\Scripts\python }
    - value: fresh/bin/python

capture:
  # gdb does not follow a forked worker, but the worker inherits the core limit and the fault handler.
  - id: backtrace
    when: { has: backtrace-wanted, os: linux, setting: [workers, distributed] }
    unless: { tried: no-workers, phase: import, versions: { python: <3 } }
    label: reproduce it with a full backtrace
    text: >-
      Run this (it also catches a worker's crash){{then}} and post `crash.txt`, but never the core file. If gdb finds
      no core, add the output of `coredumpctl info`.
    run: "{{with_core}}"
  - id: backtrace
    when: { has: backtrace-wanted, os: macos, setting: [workers, distributed] }
    unless: { tried: no-workers, phase: import }
    label: post the crash report
    text: >-
      Open the newest Python report in `~/Library/Logs/DiagnosticReports`, which macOS also writes for a worker process,
      and post the thread marked "Crashed".

  - id: python-stack
    when: { trace: unnamed }
    unless: { has: [python-stack, failed-check], kind: gpu-fault, tried: faulthandler, versions: { python: <3 } }
    label: find the Python line
    text: Run this to see which Python line was running, and post `crash.txt`.
    env: { PYTHONFAULTHANDLER: 1 }
    run: "{{command}} > crash.txt 2>&1"

narrow:
  - id: import-order
    lead: true
    when: { phase: import }
    unless: { tried: import-order, kind: illegal-instruction }
    label: import order
    text: >-
      Import the crashing package alone in a new process. If that works, add your other imports back one at a time, and
      try the opposite order: two packages may bring clashing copies of one library.

  - id: clean-environment
    lead: true
    when: { phase: import }
    unless: { tried: clean-environment, kind: illegal-instruction, versions: { python: <3 } }
    label: a clean environment
    text: Install only this package in a new environment, and import it there.
    run: |
      {{python}} -m venv fresh
      {{fresh_python}} -m pip install {{pinned}}
      {{fresh_python}} -c "import {{module}}"
  - id: clean-environment
    lead: true
    when: { phase: import }
    unless: { tried: clean-environment, kind: illegal-instruction }
    label: a clean environment
    text: Install only this package in a new virtualenv, and import it there.

  - id: at-exit
    lead: true
    when: { phase: exit }
    label: clean-up at exit
    text: >-
      Release models, sessions and pools before the script ends (`del` them, then `gc.collect()`). If it still crashes,
      flush your output and end with `os._exit(0)`, which skips the clean-up. Say which of the two helps.

  - id: one-thread
    unless: { tried: one-thread, phase: [import, exit], kind: [gpu-fault, illegal-instruction], has: failed-check }
    label: one thread
    text: Run the numerical libraries on one thread. If the crash goes away, suspect a race.
    env: { OMP_NUM_THREADS: 1, MKL_NUM_THREADS: 1, OPENBLAS_NUM_THREADS: 1 }

  - id: no-workers
    when: { setting: workers }
    unless: { tried: no-workers, phase: import }
    label: no workers
    text: Run without worker processes. If only workers crash, try the `spawn` start method in place of `fork`.

  - id: heap
    when:
      os: linux
      kind: [abort, segfault]
      mentions: ["double free", "free(): invalid", "malloc(): ", "malloc.c:", "corrupted size", "corrupted double-linked",
        "munmap_chunk"]
    unless: { tried: sanitizer, versions: { python: <3.6 } }
    label: Valgrind
    text: >-
      Run it under Valgrind, if it is short, and post the first invalid write or free. The allocator only notices damage
      that was done earlier.
    env: { PYTHONMALLOC: malloc }
    run: valgrind --undef-value-errors=no --log-file=valgrind.txt {{debuggee}}
