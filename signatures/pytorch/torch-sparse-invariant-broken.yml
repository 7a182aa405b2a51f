id: torch-sparse-invariant-broken
title: The sparse tensor breaks the rules of its layout
kind: class
acts: reporter
match:
  text: [check_invariants=True, check_sparse_tensor_invariants]
  log: ["_indices*` is not satisfied", "size is inconsistent with indices", found negative index]
cause: PyTorch's check refuses it. Without that check, the kernels read and write wherever its indices point.
workaround: Correct the indices or the size, as the check's error says.
bisect: false
references:
  - https://github.com/pytorch/pytorch/issues/124157
examples:
  match:
    - |
      Segmentation fault (core dumped)
      With check_invariants=True:
      RuntimeError: `0 <= col_indices < ncols` is not satisfied.
  no_match:
    - |
      >>> torch.sparse_coo_tensor([[1]], [1.0], (2,), check_invariants=True).to_dense()
      Segmentation fault (core dumped)
