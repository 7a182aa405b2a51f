id: ollama
name: Ollama
extends: llama.cpp
packages: [ollama]
detect:
  repositories: [ollama/ollama]
  stack: [ollama]
  mentions: [ollama serve, ollama run, ollama version]

values:
  command:
    - value: ollama serve
      note: Stop the running Ollama first, and send the request from a second terminal.
  versions_command: ollama --version
  server_log:
    - { when: &in-docker { mentions: [docker] }, value: "the output of `docker logs` for its container" }
    - { when: { os: windows }, value: '`%LOCALAPPDATA%\Ollama\server.log`' }
    - { when: { os: macos }, value: "`~/.ollama/logs/server.log`" }
    - { when: { mentions: linux }, value: "the output of `journalctl -u ollama --no-pager`" }
    - value: the file that Ollama's troubleshooting guide names for your system
  # The last choice always applies, so that llama.cpp's builds are never installed in Ollama's place.
  install:
    - when: { has: conda }
      value: conda create -y -n spare -c conda-forge ollama=VERSION && conda activate spare
    - { when: *in-docker, value: "docker pull ollama/ollama:VERSION", note: "For ROCm, the tag is `VERSION-rocm`." }
    - { when: { os: linux }, value: "curl -fsSL https://ollama.com/install.sh | OLLAMA_VERSION=VERSION sh" }
    - value: git checkout vVERSION
  install_older:
    - { value: "{{install}}", note: "`VERSION` is the release to try." }
  clone_url: https://github.com/ollama/ollama
  good_commit: v{{good_release}}
  bad_commit: v{{bad_release}}
  build:
    - { when: { versions: { ollama: <0.4 } }, value: go generate ./... && go build -o ollama . }
    - { when: { versions: { ollama: <0.5.8 } }, value: make -j8 && go build -o ollama . }
    - value: cmake -B build && cmake --build build && go build -o ollama .
  # The client exits 1 for any error, which the script would skip.
  dead_status:
    - { when: { kind: [abort, gpu-fault] }, value: "134" }
    - { when: { kind: illegal-instruction }, value: "132" }
    - value: "139"
  built_command:
    - value: sh repro.sh
      note: "`repro.sh` is yours to write: it starts `bisect-src/ollama serve`, sends the request, and exits 0 if it works, or {{dead_status}} if the runner dies."

capture:
  # Where its own threads segfault, the runner dies without a word.
  - id: backtrace
    when: { has: backtrace-wanted, os: linux, mentions: 'msg="post predict"' }
    text: With the model loaded (`ollama run MODEL ""`), run this, repeat the request, and post `crash.txt`.
    run: >-
      sudo gdb -q -batch -p "$(pgrep -nf 'ollama runner')" -ex 'handle SIGURG SIGPIPE nostop noprint pass'
      -ex 'set print thread-events off' -ex continue -ex 'bt 40' > crash.txt 2>&1
  # The model runs in a child process, whose stack the server logs.
  - id: backtrace
    when: { has: backtrace-wanted }
    text: Start the server like this, repeat the request, and post `crash.txt`.
    env: { OLLAMA_DEBUG: 1 }
    run: "{{command}} > crash.txt 2>&1"
  - { id: backtrace, skip: true }
  - { id: gpu-sanitizer, skip: true }

ask:
  # The client shows only that the runner died. The server has logged why, with the model, the GPU and the stack.
  - id: server-log
    when: { package: ollama, trace: [none, partial] }
    unless: { has: attached-log, mentions: [source=routes.go, source=ggml.go, llama_model_loader, print_info, signal arrived during] }
    text: Attach the server's log, from its start to the crash. That is {{server_log}}, or what `ollama serve` printed if you started it yourself.
  - id: repro
    when: { mentions: ["Listening on "] }
    unless: { has: repro, mentions: ["[GIN]", llama_model_load, starting llama, starting runner] }
    text: It dies before any model is loaded. Try the newest release, and if that dies too, post your GPU and its driver's version.
  - id: repro
    when: { mentions: [ollama create, Modelfile, my own] }
    unless: { has: repro }
    text: Link the GGUF and its Modelfile, or say how you made them, and post the request if it takes a certain one.
  - id: repro
    unless: { has: repro }
    text: Post the model's name and the request that crashes it.

narrow:
  - id: cpu-only
    when: { gpu: [cuda, rocm], has: backend }
    unless: { tried: cpu-only, kind: illegal-instruction }
    label: CPU only
    text: Hide the GPU from the server. If the crash goes away, it is in the GPU path.
    env: { CUDA_VISIBLE_DEVICES: -1, HIP_VISIBLE_DEVICES: -1 }
  - { id: cpu-only, skip: true }
  - { id: no-flash-attention, skip: true }

bisect:
  - id: releases
    when: { os: linux }
    text: If an earlier release worked, halve the range from there, and post the newest that works and the oldest that crashes.
    run: "{{install_older}}"
  - id: releases
    text: If an earlier release worked, halve the range from there with the installers under the repository's releases.

examples:
  - text: |
      OS: Windows 11
      ollama version is 0.9.0
      `Error: llama runner process has terminated: exit status 0xc0000005`
    shows: ['%LOCALAPPDATA%\Ollama\server.log']
  - text: |
      OS: Ubuntu 24.04
      ```
      ollama version is 0.9.0
      llama_model_loader: loaded meta data
      Segmentation fault (core dumped)
      ```
    shows: [OLLAMA_DEBUG=1 ollama serve, OLLAMA_VERSION=VERSION]
    lacks: [gdb]
  - text: |
      OS: macOS 14.5
      It works with ollama 0.8.0, and crashes with ollama 0.9.0.
      ```
      Segmentation fault (core dumped)
      ```
    shows: [git bisect start v0.9.0 v0.8.0]
    lacks: [llama.cpp, bVERSION]
