id: mxnet-operator-cannot-add-gradient
title: An MXNet operator cannot add to an existing gradient
kind: class
acts: maintainers
match:
  # 3 is kAddTo. The same check fails with 0, kNullOp, for another reason.
  log: { regex: 'Check failed: \(?req\[[\w:]+\]\)? (?:== \(?kWriteTo\)? \(3 vs\. 1\)|!= \(?kAddTo\b)' }
cause: >-
  It was asked to add to its output (`kAddTo`), and can only overwrite it. MXNet asks that with `grad_req='add'`, and can
  also where one array feeds several operators.
workaround: If you set `grad_req='add'`, use `'write'` and sum the gradients yourself. Otherwise try the newest release, in which more operators can add.
references:
  - https://github.com/apache/mxnet/issues/9497
  - https://github.com/apache/mxnet/issues/11411
  - https://github.com/apache/mxnet/issues/1691
  - https://github.com/apache/mxnet/issues/4194
  - https://github.com/apache/mxnet/issues/6526
examples:
  match:
    - |
      terminate called after throwing an instance of 'dmlc::Error'
        what():  [10:00:00] src/operator/demo-inl.h:80: Check failed: req[0] == kWriteTo (3 vs. 1)
    - |
      terminate called after throwing an instance of 'dmlc::Error'
        what():  [10:00:00] src/operator/demo-inl.h:80: Check failed: req[0] != kAddTo (3 vs. 3)
  no_match:
    - |
      terminate called after throwing an instance of 'dmlc::Error'
        what():  [10:00:00] src/operator/demo-inl.h:80: Check failed: req[0] == kWriteTo (0 vs. 1)
