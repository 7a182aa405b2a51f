id: mps-graph-dtype-mismatch
title: An operation on the MPS device mixes two element types
kind: class
match:
  any:
    - &mixed
      message:
        - input types 'tensor<*f16>' and 'tensor<*f32>' are not broadcast compatible
        - input types 'tensor<*f32>' and 'tensor<*f16>' are not broadcast compatible
    - log: "'mps.*' op requires the same element type for all operands"
  text: [mps*, MPSGraph*, MetalPerformanceShaders*, varianceEps]
implies: SIGABRT
cause: Apple's MPSGraph aborts when an operation gets operands of two element types.
workaround: Cast both operands to one type. A newer PyTorch may do that for you.
variants:
  - when: *mixed
    cause: Apple's MPSGraph aborts when half and single precision meet. The shapes are fine, despite the wording.
    workaround: Run in float32, or cast both operands to one type. A newer PyTorch may do that for you.
    example: |
      loc("mps_add"): error: input types 'tensor<4xf16>' and 'tensor<4xf32>' are not broadcast compatible
      LLVM ERROR: Failed to infer result type(s).
references:
  - https://github.com/Comfy-Org/ComfyUI/issues/3084
  - https://github.com/vladmandic/sdnext/issues/824
  - https://github.com/pytorch/pytorch/issues/124252
examples:
  match:
    - |
      loc("mps_add"("MPSGraphUtilities.mm":220:0)): error: input types 'tensor<2x640xf32>' and 'tensor<640xf16>' are not broadcast compatible
      LLVM ERROR: Failed to infer result type(s).
  no_match:
    - |
      loc("mps_add"("MPSGraphUtilities.mm":220:0)): error: input types 'tensor<2x640xf32>' and 'tensor<3xf32>' are not broadcast compatible
      LLVM ERROR: Failed to infer result type(s).
