id: torch-sparse-invariants
title: A sparse tensor may break the rules of its layout
kind: class
acts: reporter
match:
  title: [sparse*, to_dense, csr, coo]
  text: [torch.sparse_coo_tensor, torch.sparse_csr_tensor, torch.sparse_csc_tensor, torch.sparse_bsr_tensor, torch.sparse.FloatTensor]
  signal: [SIGSEGV, SIGABRT]
  not:
    text: [check_invariants=True, check_sparse_tensor_invariants]
# A valid tensor can meet a real bug, and only the check tells the two apart.
confirm: false
cause: >-
  For speed, PyTorch does not check a sparse tensor's indices by default, and its kernels read and write wherever
  invalid ones point.
workaround: >-
  Create the tensor with `check_invariants=True`. An error then names the bad input. If there is none and it still
  crashes, say so, since that is a bug.
references:
  - https://github.com/pytorch/pytorch/issues/124157
  - https://github.com/pytorch/pytorch/issues/114454
  - https://github.com/pytorch/pytorch/issues/153329
examples:
  match:
    - title: to_dense dies on my sparse tensor
      confidence: possible
      text: |
        >>> torch.sparse_coo_tensor([[9]], [1.0], (2,)).to_dense()
        Segmentation fault (core dumped)
  no_match:
    - title: to_dense dies on my sparse tensor
      text: |
        >>> torch.sparse_coo_tensor([[1]], [1.0], (2,), check_invariants=True).to_dense()
        Segmentation fault (core dumped)
