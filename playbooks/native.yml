# The base of every report: its steps use {{command}} and {{debuggee}}, which each runtime defines for itself.
id: native
name: the program

values:
  command:
    - { unless: { os: [android, ios] }, value: "{{typed_program}} {{typed_arguments}}" }
    - when: { runtime: native, os: windows }
      value: .\repro.exe
      note: '`.\repro.exe` stands for your program and its arguments.'
    - when: { runtime: native, os: [linux, macos] }
      value: ./repro
      note: "`./repro` stands for your program and its arguments."
  debuggee: "{{command}}"
  debug_build:
    - when: { os: windows }
      value: Build with `/Zi` and link with `/DEBUG` (CMake's `RelWithDebInfo`)
    - value: Build with `-g` (CMake's `RelWithDebInfo`), without stripping
  # gdb would also stop when a client hangs up.
  gdb:
    - { when: { setting: server }, value: "gdb -q -batch -ex 'handle SIGPIPE nostop'" }
    - value: gdb -q -batch
  instruction:
    - { when: { kind: illegal-instruction }, value: "-ex bt -ex 'x/i $pc'" }
    - value: -ex bt
  then:
    - { when: { setting: server }, value: ", repeat the request if it takes one," }
    - { when: { has: flaky }, value: ", as often as it takes to crash," }
    - value: ""
  clone_url:
    - value: https://github.com/{{repository}}
    - { value: REPOSITORY_URL, note: "`REPOSITORY_URL` is the project's Git address." }
  good_commit:
    - { value: GOOD, note: "`GOOD` is a tag or commit that works." }
  bad_commit:
    - { value: BAD, note: "`BAD` is a tag or commit that crashes." }
  build:
    - { when: { mentions: [cargo run, cargo test, "fn main("] }, value: cargo build }
    - { value: make, note: "Replace `make` with the project's build command." }
  build_advice: ""
  built_command:
    - when: { runtime: native }
      value: bisect-src/repro
      note: "`bisect-src/repro` stands for a command that runs the new build, and exits 0 unless it crashes."
    - unless: { setting: [server, distributed] }
      when: { os: [linux, macos, windows] }
      value: "{{command}}"
    - value: sh repro.sh
      note: "`repro.sh` is yours to write: it starts everything, provokes the crash, and exits 0 if none came."

capture:
  - id: gpu-fault
    when: { kind: gpu-fault, gpu: none }
    text: Post the whole log from start-up to the fault as text, with the name of the GPU and its driver's version.

  - id: backtrace
    when: { has: backtrace-wanted, os: android }
    label: get the native backtrace
    text: Make the app crash again with the device connected, then run this and post `crash.txt`.
    run: adb logcat -b crash -d > crash.txt
  - id: backtrace
    when: { has: backtrace-wanted, os: ios }
    label: get the native backtrace
    text: Run the app from Xcode. When it stops, type `bt` in the debug console and post the output as text.
  - id: backtrace
    when: { has: backtrace-wanted, os: windows }
    label: reproduce it with a full backtrace
    text: >-
      In PowerShell, run this in the same environment{{then}} and post `crash.txt`. `cdb` is in the Windows SDK, under
      "Debugging Tools for Windows".
    run: >-
      & "${env:ProgramFiles(x86)}\Windows Kits\10\Debuggers\x64\cdb.exe" -g -G -o -logo crash.txt -c "kn 50; q"
      {{debuggee}}
  - id: backtrace
    when: { has: backtrace-wanted, os: macos }
    label: reproduce it with a full backtrace
    text: Run this in the same environment{{then}} and post `crash.txt`.
    run: >-
      lldb --batch -o 'settings set target.process.stop-on-exec false' -o run -k bt -k quit --
      {{debuggee}} > crash.txt 2>&1
  - id: backtrace
    when: { has: backtrace-wanted, tried: debugger }
    label: reproduce it with a full backtrace
    text: Run it under gdb like this, which prints the whole stack, and post `crash.txt`.
    run: &gdb >-
      {{gdb}} -ex run {{instruction}} -ex 'thread apply all bt 20' --args {{debuggee}} > crash.txt 2>&1
  - id: backtrace
    when: { has: backtrace-wanted, setting: container }
    label: reproduce it with a full backtrace
    text: Install gdb in the container, run this there{{then}} and post `crash.txt`.
    run: *gdb
  - id: backtrace
    when: { has: backtrace-wanted }
    label: reproduce it with a full backtrace
    text: Run this in the same environment{{then}} and post `crash.txt`.
    run: *gdb
  - id: backtrace
    when: { stack: runtime.cgocall, kind: [segfault, bus-error, illegal-instruction], os: linux }
    unless: { tried: debugger }
    label: get the native backtrace
    text: Run this for the C frames, which Go's trace leaves out, and post `crash.txt`.
    run: *gdb
  - id: backtrace
    when: { trace: unnamed, runtime: native, os: linux }
    unless: { kind: gpu-fault, has: failed-check }
    label: get a backtrace with symbols
    text: "{{debug_build}}, then run this and post `crash.txt`."
    run: *gdb

ask:
  - id: repro
    when: { os: [android, ios] }
    unless: { has: repro }
    label: your code and device
    text: Post the code that calls the library, with its input or model, and name the devices on which it crashes.
  - id: repro
    when: { runtime: native }
    unless: { has: repro }
    label: a small example
    text: Post the exact command, or the smallest program, that crashes, and say where its input can be had.
  - id: repro
    unless: { has: repro, phase: import }
    label: a short script
    text: Post the shortest script that still crashes, with random data in place of your own if you can.

  - id: versions
    label: your versions
    unless: { has: version, os: [android, ios] }
    text: Post the output of this, to show which versions you run.
    run: "{{versions_command}}"
  - id: versions
    label: your versions
    unless: { has: version }
    text: Say which version or commit you run, and how you installed it.

narrow:
  # A skipped step holds a place in the order for the playbooks that fill it in.
  - { id: import-order, skip: true }
  - { id: clean-environment, skip: true }

  - id: at-exit
    lead: true
    when: { phase: exit, runtime: native }
    label: clean-up at exit
    text: >-
      Release the library's objects before `main` returns or the library is unloaded, and not from a global's
      destructor. Say whether that helps.

  - id: processor
    lead: true
    when: { kind: illegal-instruction, os: linux }
    unless: { mentions: ["model name:", "model name\t", "flags:", "flags\t"] }
    label: your CPU's features
    text: >-
      Post the output of this, run where the crash happens. An illegal instruction usually means that the binary was
      built for a newer CPU than this one, or than a virtual machine exposes.
    run: lscpu
  - id: processor
    lead: true
    when: { kind: illegal-instruction, os: macos }
    label: your CPU's features
    text: >-
      Post the output of this. A last line of `1` means that the shell runs under Rosetta, where Intel builds may use
      instructions that it lacks; install an arm64 build then.
    run: sysctl -n machdep.cpu.brand_string sysctl.proc_translated
  - id: processor
    lead: true
    when: { kind: illegal-instruction, os: windows }
    label: your CPU's features
    text: Post your CPU's name. An illegal instruction usually means that the binary was built for a newer CPU.
    run: (Get-CimInstance Win32_Processor).Name

  - id: shared-memory
    lead: true
    when: { kind: bus-error, os: linux }
    unless: { tried: more-shared-memory }
    label: shared memory
    text: >-
      Check free space while it runs: a bus error often means that shared memory or the disk under a mapped file is
      full. Docker gives `/dev/shm` only 64 MB unless you pass, say, `--shm-size=8g`.
    run: df -h /dev/shm .

  - id: own-threads
    lead: true
    when: { setting: threads }
    unless: { tried: one-thread, phase: import }
    label: no threads of your own
    text: Make the same calls from a single thread, or behind one lock. If the crash goes away, it is a race.

  - id: newest
    lead: true
    label: a newer release
    unless: &no-use-upgrading
      tried: latest-version
      has: [backtrace-wanted, good-version, unreleased-version]
      package: [rocm, cuda]
    text: If there is a newer release, try it in a spare environment, and say whether it still crashes.
    run: "{{install_newest}}"
  - id: newest
    lead: true
    label: a newer release
    unless: *no-use-upgrading
    text: If there is a newer release, try it, and say whether it still crashes.

  - { id: cpu-only, skip: true }
  - { id: one-thread, skip: true }
  - { id: no-compile, skip: true }

  - id: heap
    when: { runtime: native, os: [linux, macos], kind: [segfault, abort], mentions: ["#include", "int main"] }
    unless: { tried: sanitizer, has: failed-check, mentions: [AddressSanitizer, terminate called] }
    label: AddressSanitizer
    text: >-
      Rebuild with `-g -fsanitize=address` and post its first report. It stops at the bad access itself, which may be
      long before the crash.

  - id: symbols
    when: { trace: unnamed }
    unless: { runtime: native, kind: gpu-fault, has: failed-check }
    label: symbols
    text: "{{debug_build}}, and take the backtrace again: its unnamed frames then get names."

bisect:
  - id: releases
    when: { has: neighbouring-versions }
    skip: true
  - id: releases
    when: { has: good-version }
    unless: { os: [android, ios] }
    text: >-
      **Releases.** Install one about halfway between {{good}} and {{bad}} as `VERSION`, and rerun. Keep the half in
      which the crash begins, until two neighbours are left.
    run: "{{install}}"
  - id: releases
    when: { has: good-version }
    text: "**Releases.** Try the ones between {{good}} and {{bad}}, halving the range until two neighbours are left."
  - id: releases
    unless: { os: [android, ios] }
    text: >-
      **Releases.** In a spare environment, step back until one works, and post the newest that works and the oldest
      that crashes. If none works, say so and stop here.
    run: "{{install_older}}"
  - id: releases
    text: >-
      **Releases.** Try older ones until one works, and post the newest that works and the oldest that crashes. If none
      works, say so and stop here.

  - { id: nightlies, skip: true }

  - id: source
    when: { os: [android, ios] }
    skip: true
  - id: source
    when: { os: windows }
    text: >-
      **Source.** Paste this into WSL if it crashes there too, or else into Git Bash with your own build line. Work
      beside your repro, in a spare environment. It skips a commit that does not build, hangs or fails in another way.
    shell: sh
    run: &bisect |
      git clone {{clone_url}} bisect-src
      cat > step.sh <<'END'
      runs={{trials}} # per commit; 24 catch a crash that comes one time in five
      seconds=600 # per run; raise it if yours takes longer
      command -v timeout > /dev/null || timeout() { # macOS has none
        shift 2
        perl -e 'setpgrp; $SIG{ALRM} = sub { kill -9, $$ }; alarm shift; system @ARGV; exit($? & 127 ? 128 + ($? & 127) : $? >> 8)' "$@"
      }
      ({{build}}) || exit 125
      cd ..
      while [ $((runs -= 1)) -ge 0 ]; do
        timeout -s KILL $seconds env {{built_command}} < /dev/null > step.log 2>&1
        case $? in
          0) ;;
          {{crash_status}}) exit 1 ;;
          *) grep -Eqi '{{crash_words}}' step.log && exit 1
             exit 125 ;;
        esac
      done
      END
      (cd bisect-src && git bisect start {{bad_commit}} {{good_commit}} -- && git bisect run sh ../step.sh)
  - id: source
    text: >-
      **Source.** Paste this in the directory of your repro, in a spare environment. It skips a commit that does not
      build, hangs or fails in another way. {{build_advice}}
    run: *bisect
