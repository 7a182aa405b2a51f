id: protobuf-4-24-0-copy
title: This is probably the regression in protobuf 4.24.0
kind: bug
acts: reporter
match:
  signal: SIGSEGV
  any:
    - frames: [upb_Message_DeepCopy, PyUpb_Message_CopyFrom]
      known: { versions: { protobuf: "==4.24.0" } }
    - title: protobuf*4.24.0
      text: [tensorflow, CopyFrom]
      not: { text: deepcopy }
cause: That release can segfault in `CopyFrom`, which TensorFlow calls.
workaround: Avoid that one release, as with `pip install "protobuf<5,!=4.24.0"`.
bisect: false
references:
  - https://github.com/protocolbuffers/protobuf/issues/13485
  - https://github.com/protocolbuffers/protobuf/issues/13484
  - https://github.com/intel/neural-compressor/pull/1177
examples:
  match:
    - |
      protobuf==4.24.0
      Program received signal SIGSEGV, Segmentation fault.
      #0  0x00007f0000001000 in upb_Message_DeepCopy () from /venv/google/_upb/_message.abi3.so
      #1  0x00007f0000002000 in PyUpb_Message_CopyFrom () from /venv/google/_upb/_message.abi3.so
  no_match:
    - |
      protobuf==4.24.0
      Segmentation fault (core dumped)
