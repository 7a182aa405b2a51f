id: dataloader-shm-bus-error
title: The DataLoader's workers probably ran out of shared memory
kind: class
acts: reporter
match:
  message: [Unexpected bus error encountered in worker, "DataLoader worker*is killed by signal: Bus error"]
# PyTorch prints the message for any SIGBUS in a worker, so it is a hint and not proof.
confirm:
  text: [docker, container, kubernetes, k8s, pod, /dev/shm]
  # `df -h` shows gigabytes, most of them free.
  not: { text: { regex: '\d[GT] +\S+ +\S+ +[1-4]?\d% /dev/shm' } }
implies: SIGBUS
cause: Workers hand over batches through `/dev/shm`, to which Docker gives only 64 MB by default.
workaround: Check `df -h /dev/shm`, and enlarge it (`docker run --shm-size=8g`).
variants:
  - when: { text: [mmap_mode, memmap, mmap=True] }
    cause: Workers hand over batches through `/dev/shm`. A mapped file that is cut or rewritten meanwhile gives the same error.
    workaround: Check `df -h /dev/shm`, and enlarge it if it is small. If not, make sure that nothing writes to the files that you map.
    example: |
      data = np.load("a.npy", mmap_mode="r")
      RuntimeError: DataLoader worker (pid 212) is killed by signal: Bus error.
bisect: false
references:
  - https://github.com/pytorch/pytorch/issues/5040
  - https://github.com/pytorch/pytorch/issues/108861
  - https://github.com/WenmuZhou/PytorchOCR/issues/137
  - https://github.com/greatlog/UnpairedSR/issues/17
  - https://github.com/NVIDIA/nccl/issues/342
  - https://github.com/open-mmlab/mmsegmentation/issues/1356
examples:
  match:
    - |
      RuntimeError: DataLoader worker (pid 212) is killed by signal: Bus error.
    - confidence: likely
      text: |
        In a Docker container:
        ERROR: Unexpected bus error encountered in worker.
    - confidence: possible
      text: |
        ERROR: Unexpected bus error encountered in worker.
        tmpfs           8.0G     0  8.0G   0% /dev/shm
  no_match:
    - |
      RuntimeError: DataLoader worker (pid 212) is killed by signal: Aborted.
