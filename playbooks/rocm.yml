id: rocm
name: ROCm
role: gpu
packages: [rocm]
detect:
  repositories: [ROCm/*, RadeonOpenCompute/*]
  stack: [amdhip, libhsa-runtime, librocblas, libMIOpen, "HIP error", hipError, "ROCm error", fault by GPU node, /opt/rocm]
  mentions: [ROCm, Radeon, Instinct, MI100, MI2, MI3, gfx9, gfx1]

values:
  # Many GPU faults come from the kernel's driver or the firmware. Windows and WSL have neither `amdgpu` nor its log.
  ask_for_system:
    - { when: { os: windows }, value: "" }
    - { when: { setting: wsl }, value: "" }
    - unless: &logged { mentions: ["amdgpu: ", "amdgpu 0000:", "[drm:"] }
      value: Post the `amdgpu` lines of `sudo dmesg` after the crash{{and_rocminfo}}, with {{missing_versions}}.
    - { unless: *logged, value: "Post the `amdgpu` lines of `sudo dmesg` after the crash{{and_rocminfo}}." }
    - value: Post {{missing_versions}}{{and_rocminfo}}.
    - value: ""
  missing_versions:
    - { unless: { mentions: [linux-firmware, dkms-firmware, MES 0x] }, value: "your {{system_versions}}" }
  # The ways in which people name their kernel, and the ends of the common distributions' kernel releases.
  system_versions:
    - when:
        mentions: [kernel version, kernel 5., kernel 6., kernel 7., "kernel: 6.", "kernel: 7.", linux 6., linux-6., linux 7.,
          -generic x86_64, "-generic #", -arch1-, -manjaro, -gentoo, -cachyos]
      value: "`linux-firmware` version"
    - value: kernel and `linux-firmware` versions
  and_rocminfo:
    - { when: { mentions: [HSA Agents, "Marketing Name:"] }, value: "" }
    - value: ", and the output of `rocminfo`"
  build_advice: Check that the build line builds for ROCm, and leaves no tracked file changed.

capture:
  - id: gpu-fault
    when: { kind: gpu-fault }
    unless: { tried: launch-blocking, has: [command, repro] }
    text: >-
      {{ask_for_system}} To name the GPU kernel that faults, start the program with `AMD_SERIALIZE_KERNEL=3
      AMD_SERIALIZE_COPY=3 AMD_LOG_LEVEL=3`, and post its last 100 lines, with how you started it.
  - id: gpu-fault
    when: { kind: gpu-fault }
    unless: { tried: launch-blocking }
    text: "{{ask_for_system}} To name the GPU kernel that faults, run this and post the last 100 lines of `crash.txt`."
    env: { AMD_SERIALIZE_KERNEL: 3, AMD_SERIALIZE_COPY: 3, AMD_LOG_LEVEL: 3 }
    run: "{{command}} > crash.txt 2>&1"
  - id: gpu-sanitizer
    when: { kind: gpu-fault, os: linux }
    unless: { mentions: rocgdb, runtime: r, setting: [server, distributed], versions: { rocm: <3.5 } }
    label: the GPU debugger
    text: Run it under ROCm's debugger, which stops inside the faulting kernel.
    run: rocgdb -q -batch -ex run -ex bt --args {{debuggee}}

narrow:
  - id: cpu-only
    when: { has: backend }
    unless:
      tried: cpu-only
      phase: import
      kind: [illegal-instruction, gpu-fault]
      has: [failed-check, repro]
      setting: distributed
      package: rocm
      runtime: native
    label: CPU only
    text: Hide the GPU, if your code can run without one. If the crash goes away, it is in the GPU path.
    env: { HIP_VISIBLE_DEVICES: -1 }
  - id: no-override
    when: { os: linux, mentions: HSA_OVERRIDE_GFX_VERSION= }
    unless: { tried: [other-switch, without-switch], has: failed-check }
    label: no `gfx` override
    text: >-
      Try it without `HSA_OVERRIDE_GFX_VERSION`, on a build that has code for your GPU's own target. The override applies
      to every GPU, and is needless for one that the build supports.

ask:
  - id: repro
    when: { package: rocm, os: linux }
    unless: { has: [repro, command], setting: wsl, mentions: [HSA Agents, "Marketing Name:", ComfyUI] }
    text: >-
      Post the command or the smallest program that crashes, with the output of `rocminfo` and any `amdgpu` errors in
      `sudo dmesg`.
  - id: versions
    when: { package: rocm }
    unless: { has: version }
    text: Post the output of this, to show which ROCm you run.
    run: hipconfig --full

bisect:
  - id: releases
    when: { package: rocm, has: good-version, os: windows }
    text: Try the releases between {{good}} and {{bad}} with one driver, and post the first that crashes.
  - id: releases
    when: { package: rocm, has: good-version }
    text: >-
      Try the ROCm releases between {{good}} and {{bad}}, and post the first that crashes. In containers only the
      libraries change: if {{good}} crashes there too, suspect the kernel driver.
  # Going back means another driver and kernel too, which is too much to suggest without a reason.
  - { id: releases, when: { package: rocm }, skip: true }
  - { id: nightlies, when: { package: rocm }, skip: true }
  - { id: source, when: { package: rocm }, skip: true }

examples:
  - text: |
      ```
      $ python train.py
      Memory access fault by GPU node-1 (Agent handle: 0x55) on address 0x7f00. Reason: Unknown.
      ```
    shows: [sudo dmesg, rocminfo, AMD_SERIALIZE_KERNEL=3, rocgdb]
    lacks: [CUDA_LAUNCH_BLOCKING, its end alone]
  - text: |
      ```
      $ HSA_OVERRIDE_GFX_VERSION=10.3.0 python train.py
      Memory access fault by GPU node-1 (Agent handle: 0x55) on address 0x7f00. Reason: Unknown.
      [ 51.5] amdgpu 0000:03:00.0: amdgpu: [gfxhub] page fault (src_id:0 ring:24 vmid:8 pasid:32771)
      ```
    shows: [linux-firmware, without `HSA_OVERRIDE_GFX_VERSION`]
    lacks: [dmesg]
  - text: |
      Ubuntu 24.04, kernel 6.8.0
      ```
      $ python train.py
      Memory access fault by GPU node-1 (Agent handle: 0x55) on address 0x7f00. Reason: Unknown.
      ```
    shows: ["your `linux-firmware` version"]
    lacks: [your kernel]
