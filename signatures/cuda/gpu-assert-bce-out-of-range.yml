id: gpu-assert-bce-out-of-range
title: Binary cross-entropy got a value that is NaN or outside 0 to 1
kind: class
acts: reporter
match:
  message:
    - Assertion*input_val >= zero && input_val <= one
    - Assertion*input >= 0. && *input <= 1.
  # Without a kernel's coordinates, the same check is the CPU's, which raises an exception.
  text: ["thread: [", device-side assert*]
implies: gpu-fault
cause: Either the loss is given logits in place of probabilities, or training has diverged.
workaround: >-
  Check the loss's input with `isnan().any()`. If it has no NaN, give the logits to `BCEWithLogitsLoss` in place of
  `BCELoss`.
bisect: false
references:
  - https://github.com/NVIDIA/pix2pixHD/issues/9
  - https://github.com/NVlabs/wetectron/issues/24
  - https://github.com/WENGSYX/CMIVQA_Baseline/issues/16
examples:
  match:
    - |
      Loss.cu:90: operator(): block: [0,0,0], thread: [3,0,0] Assertion `input_val >= zero && input_val <= one` failed.
    - |
      BCECriterion.cu:50: bce_functor: block: [0,0,0], thread: [3,0,0] Assertion `*input >= 0. && *input <= 1.` failed.
  no_match:
    - |
      RuntimeError: all elements of input should be between 0 and 1
      Segmentation fault (core dumped)
