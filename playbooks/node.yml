id: node
name: Node.js
extends: native
runtime: node

values:
  script:
    - value: "{{typed_script}}"
    - { value: repro.js, note: "`repro.js` stands for your script." }
  command: node {{script}}
  # Debuggers cannot start a version manager's shim.
  debuggee:
    - { unless: { os: windows }, value: '"$(node -p process.execPath)" {{script}}' }
  # Node handles a closed pipe itself.
  gdb: gdb -q -batch -ex 'handle SIGPIPE nostop'
  versions_command: npm ls
  built_command:
    - value: sh repro.sh
      note: "`repro.sh` is yours to write: it runs your script against the new build, and exits 0 unless it crashes."

capture:
  # Node prints nothing as it segfaults.
  - { id: no-debugger, when: { os: linux }, skip: true }

examples:
  - text: |
      ```
      $ node app.js
      Segmentation fault (core dumped)
      ```
    shows: ['"$(node -p process.execPath)" app.js']
