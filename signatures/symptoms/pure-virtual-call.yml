id: pure-virtual-call
title: A method was called on an object that was being destroyed
kind: class
fallback: true
match:
  any:
    - log: [pure virtual method called, Pure virtual function called]
    - frames: [{ function: [__cxa_pure_virtual, _purecall] }]
cause: A pure virtual method was called, so a C++ object was used during or after its destruction.
variants:
  - when:
      not: { text: [__cxa_pure_virtual, _purecall] }
    workaround: Post a backtrace; the frame that calls `__cxa_pure_virtual` names the object's owner.
    example: |
      pure virtual method called
      Aborted (core dumped)
references:
  - https://github.com/pytorch/pytorch/issues/101185
  - https://github.com/pytorch/pytorch/issues/94376
  - https://github.com/pytorch/pytorch/issues/81532
examples:
  match:
    - |
      pure virtual method called
      Aborted (core dumped)
  no_match:
    - |
      terminate called without an active exception
