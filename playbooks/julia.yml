id: julia
name: Julia
extends: native
runtime: julia
packages: [julia]
detect:
  repositories: [JuliaLang/julia]

values:
  script:
    - value: "{{typed_script}}"
    - when: { mentions: [errored during testing, Pkg.test(, "] test"] }
      unless: { os: windows, has: code }
      value: -e 'using Pkg; Pkg.test("{{julia_package}}")'
    - { when: { has: code }, value: repro.jl, note: "`repro.jl` stands for the code in the report. Give `julia` any option that it names." }
    - { value: repro.jl, note: "`repro.jl` stands for your script." }
  julia:
    - { when: { setting: threads }, unless: { versions: { julia: <1.5 } }, value: julia --project --threads=4 }
    - value: julia --project
  command:
    - value: "{{typed_command}}"
    - value: "{{julia}} {{script}}"
  versions_command: julia --project -e "using InteractiveUtils, Pkg; versioninfo(); Pkg.status()"
  install:
    - when: { package: julia, has: conda }
      value: conda create -y -n spare -c conda-forge julia=VERSION && conda activate spare
    # The override holds in this directory alone.
    - when: { package: julia }
      value: "juliaup add VERSION\njuliaup override set VERSION"
    # PowerShell would drop the inner quotes. Without `=.`, a directory with no project means the user's global one.
    - unless: { os: windows }
      value: julia --project=. -e 'using Pkg; Pkg.add(name="{{julia_package}}", version="VERSION")'
  install_older:
    - { value: "{{install}}", note: "`VERSION` is the release to try." }
  clone_url:
    - { when: { package: julia }, value: "https://github.com/JuliaLang/julia" }
  good_commit: v{{good_release}}
  bad_commit: v{{bad_release}}
  build:
    - { when: { package: julia }, value: make -j8 }
    - value: julia --project -e 'using Pkg; Pkg.resolve(); Pkg.instantiate()'
  built_command:
    - { when: { package: julia, setting: threads }, value: "JULIA_NUM_THREADS=4 bisect-src/julia --project {{script}}" }
    - { when: { package: julia }, value: "bisect-src/julia --project {{script}}" }
    - { when: { setting: threads }, value: "JULIA_NUM_THREADS=4 {{with_checkout}}" }
    - value: "{{with_checkout}}"
  # The repro's other packages come from the working directory's project.
  with_checkout: "JULIA_LOAD_PATH=@:.: julia --project=bisect-src {{script}}"
  debug_build: Run with `julia -g2`

capture:
  # Julia's garbage collector raises SIGSEGV in normal use, so a debugger would stop in the wrong place.
  - id: backtrace
    when: { has: backtrace-wanted }
    text: Run this outside the REPL and post `crash.txt`. Julia prints its own backtrace as it dies.
    run: "{{command}} > crash.txt 2>&1"

narrow:
  - { id: heap, skip: true }
  - { id: own-threads, skip: true }
  - id: one-thread
    lead: true
    when: { setting: threads }
    unless: { tried: one-thread, phase: import }
    label: one thread
    text: Run on one thread. If the crash goes away, suspect a race.
    env: { JULIA_NUM_THREADS: 1 }
    run: julia --project {{script}}
  - id: bounds
    when: { kind: [segfault, bus-error, gpu-fault] }
    unless: { phase: [import, exit], mentions: [--check-bounds=yes, errored during testing, Pkg.test(], stack: [llvm, libcuda, libcublas, libamdhip, objc_] }
    label: bounds checks
    text: Turn bounds checks back on, so that a wrong `@inbounds` raises an error.
    run: "{{julia}} --check-bounds=yes {{script}}"

examples:
  - text: |
      ```
      julia> f(x)
      Segmentation fault (core dumped)
      ```
    shows: [julia --project repro.jl, --check-bounds=yes]
    lacks: [gdb]
  - text: |
      ```
      $ julia --project=gpu -p 2 --banner=no train.jl data.csv
      Segmentation fault (core dumped)
      ```
    shows: [julia --project=gpu -p 2 train.jl data.csv, --check-bounds=yes -p 2 train.jl]
