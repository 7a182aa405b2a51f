id: jvm
name: the JVM
extends: native
runtime: jvm

values:
  build:
    - value: git submodule update --init --recursive && mvn -q -DskipTests install
      note: Change the build line if the project builds another way.
  built_command:
    - value: sh repro.sh
      note: "`repro.sh` is yours to write: it runs your program against the new build, and exits 0 unless it crashes."

capture:
  # The JVM writes its log for a fault, but not where a library aborts. It handles segfaults of its own as it runs.
  - id: backtrace
    when: { has: backtrace-wanted, kind: abort, os: linux }
    unless: { mentions: hs_err_pid }
    text: Run this for a backtrace and post `crash.txt`.
    run: >-
      gdb -q -batch -ex 'handle SIGSEGV SIGPIPE nostop noprint pass' -ex 'set print thread-events off' -ex run -ex 'bt 40'
      --args java YOUR_ARGUMENTS > crash.txt 2>&1
  - id: backtrace
    when: { has: backtrace-wanted }
    text: >-
      Post the "Native frames" and "Java frames" parts of the `hs_err_pid` log that the JVM wrote to its working
      directory. Leave out the rest, which lists your environment variables.

examples:
  - text: |
      The JVM crashes when I load the model.
      ```
      Segmentation fault (core dumped)
      ```
    shows: [hs_err_pid]
    lacks: [gdb]
  - text: |
      The JVM aborts when I load the model.
      ```
      $ java -jar app.jar
      Aborted (core dumped)
      ```
    shows: [handle SIGSEGV]
    lacks: [hs_err_pid]
