id: cuda-unstable-at-full-power
title: The GPU may be unstable at full power
kind: class
generic: true
acts: reporter
match:
  log:
    - CUDA_ERROR_ILLEGAL_ADDRESS
    - CUDA_ERROR_ILLEGAL_INSTRUCTION
    - CUDA_ERROR_LAUNCH_FAILED
    - an illegal memory access was encountered
    - an illegal instruction was encountered
    - unspecified launch failure
  # One sentence must say both that the power is lower and that the fault is then gone.
  any:
    - text: &gone
        - regex: '(?i)\b(on battery|(in|on) low.power mode|(unplug|disconnect)\w* the (power|charger)|underclock\w*|downclock\w*|(lower|reduc)\w* (the |its )?(gpu.s |gpu )?(power limit|clocks?))\b[^.]{0,50}\b(works|runs fine|is stable|goes away|went away|fixes it|fixed it|no longer (crashes|happens))\b'
        - regex: '(?i)\b(works|runs fine|is stable|goes away|went away|never( crashes| happens)?) (on battery|(in|on) low.power mode|(with|at) a lower (power limit|clock)|(when|if|after) (i |we )?(underclock|downclock|lower\w* the (power limit|clock)))'
    - title: *gone
  not:
    text: { regex: '(?i)(battery|power (limit|mode|plug)|clock)[^.]{0,60}(\bstill\b|\bnothing\b|\bneither\b|\bnone\b|\bnot help|n.t help|no (difference|effect)|never works)' }
confirm: false
cause: A fault that goes away at lower power or clocks often comes from the card or its power supply, though it can also be a race.
workaround: >-
  Remove any overclock or undervolt, and try again with the GPU's clock lowered by 100 MHz or so. If that cures it, or the same
  code runs on another GPU, have the card and its power supply checked.
bisect: false
references:
  - https://github.com/LeelaChessZero/lc0/issues/1461
  - https://github.com/mumax/3/issues/58
  - https://github.com/h2oai/h2ogpt/issues/490
  - https://github.com/tensorflow/tensorflow/issues/31068
examples:
  match:
    - confidence: possible
      text: |
        RuntimeError: CUDA error: unspecified launch failure
        After lowering the power limit to 200 W, the error goes away.
    - |
      RuntimeError: CUDA error: an illegal memory access was encountered
      The same script runs fine on battery.
  no_match:
    - |
      RuntimeError: CUDA error: unspecified launch failure
      I tried lowering the power limit and a new driver, but nothing works.
    - |
      RuntimeError: CUDA error: an illegal memory access was encountered
      Power Limit : 250.00 W
