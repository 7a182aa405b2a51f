id: gloo-collective-size-mismatch
title: The ranks passed tensors of different sizes to one collective
kind: class
acts: reporter
match:
  log: op.preamble.length <= op.nbytes
cause: They disagree about a shape, or about the order of their collectives.
workaround: Run again with `TORCH_DISTRIBUTED_DEBUG=DETAIL`, which names the collective and each rank's shapes.
variants:
  - when: { log: Detected mismatch between collectives }
    cause: The `Detected mismatch` error names the collective, and the shape that each rank passed.
    workaround: Make every rank call the same collectives in the same order, with tensors of the same shape.
    example: |
      terminate called after throwing an instance of 'gloo::EnforceNotMet'
        what():  [enforce fail at gloo/transport/tcp/pair.cc:450] op.preamble.length <= op.nbytes. 4096 vs 8
      RuntimeError: Detected mismatch between collectives on ranks.
bisect: false
references:
  - https://github.com/pytorch/gloo/pull/456
  - https://github.com/NVIDIA/nccl/issues/1394
  - https://github.com/pytorch/gloo/issues/334
examples:
  match:
    - |
      terminate called after throwing an instance of 'gloo::EnforceNotMet'
        what():  [enforce fail at gloo/transport/tcp/pair.cc:450] op.preamble.length <= op.nbytes. 4096 vs 8
  no_match:
    - |
      terminate called after throwing an instance of 'gloo::IoException'
        what():  [gloo/transport/tcp/pair.cc:590] Connection closed by peer
