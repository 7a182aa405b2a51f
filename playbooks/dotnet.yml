id: dotnet
name: .NET
extends: native
runtime: dotnet

values:
  command:
    - { when: { os: windows }, value: '.\repro.exe', note: '`.\repro.exe` stands for your built program.' }
    - { value: dotnet repro.dll, note: "`repro.dll` stands for your built program." }
  # The runtime suspends its threads with this signal.
  gdb: gdb -q -batch -ex 'handle SIG34 nostop noprint'
  built_command:
    - value: sh repro.sh
      note: "`repro.sh` is yours to write: it runs your program against the new build, and exits 0 unless it crashes."

capture:
  # .NET prints nothing as native code segfaults.
  - { id: no-debugger, when: { os: linux }, skip: true }

ask:
  - id: repro
    unless: { has: repro }
    text: Post the smallest program that crashes, with its project file, and say where its input can be had.

examples:
  - text: |
      ```
      $ dotnet run
      Segmentation fault (core dumped)
      ```
    shows: [handle SIG34, dotnet repro.dll]
