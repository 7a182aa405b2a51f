id: cuda.jl
name: CUDA.jl
extends: julia
packages: [cuda.jl]
detect:
  repositories: [JuliaGPU/CUDA.jl]
  stack: [packages/CUDA/]
  mentions: [CUDA.jl, CuArray]

values:
  versions_command:
    - { unless: { phase: import }, value: 'julia --project -e "using InteractiveUtils, CUDA; versioninfo(); CUDA.versioninfo()"' }
  install:
    - { unless: { os: windows }, value: "julia --project=. -e 'using Pkg; Pkg.add(name=\"CUDA\", version=\"VERSION\")'" }
  clone_url: https://github.com/JuliaGPU/CUDA.jl

capture:
  - id: gpu-fault
    when: { kind: gpu-fault }
    unless: { tried: launch-blocking }
    text: Put `CUDA.@sync` before each kernel launch, run this for device stack traces, and post `crash.txt`.
    run: "{{julia}} -g2 --check-bounds=yes {{script}} > crash.txt 2>&1"
  - id: gpu-sanitizer
    when: { kind: gpu-fault }
    unless: { tried: sanitizer, versions: { cuda: <11 } }
    label: the GPU sanitizer
    text: Run it under `compute-sanitizer`, from the toolkit or `CUDA_SDK_jll`. Its first error names the kernel.
    env: { JULIA_CUDA_MEMORY_POOL: none }
    run: compute-sanitizer --launch-timeout=0 --target-processes=all --report-api-errors=no {{command}}

narrow:
  - { id: cpu-only, skip: true }
  - { id: bounds, when: { kind: gpu-fault }, skip: true }

examples:
  - text: |
      It works with CUDA.jl 5.2.0, and crashes with CUDA.jl 5.4.0.
      ```
      ERROR: CUDA error: an illegal memory access was encountered (code 700, ERROR_ILLEGAL_ADDRESS)
      ```
    shows: ["CUDA.@sync", "git clone https://github.com/JuliaGPU/CUDA.jl"]
    lacks: [juliaup, JuliaLang]
