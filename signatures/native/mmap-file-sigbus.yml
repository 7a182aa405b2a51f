id: mmap-file-sigbus
title: A page of a memory-mapped file could not be read
kind: class
generic: true
acts: reporter
match:
  known: { signal: SIGBUS }
  os: linux
  any:
    - log: [memmap, mmap, mmap_mode, memory-mapped, memory mapped, file*mapped, mapped file, safe_open, Lustre, NFS, network file system]
    - frames: [{ file: [safetensors/torch.py, safetensors/numpy.py] }]
    - frames: [_dl_map_segments]
    - frames: [ggml_compute_forward*]
    - log: [torch.from_file]
    - log: [load*safetensors, safetensors*load*]
  not:
    any:
      - text: [BUS_ADRALN, invalid address alignment, DataLoader worker, bus error encountered in worker, /dev/shm]
      - frames: [nccl*]
confirm:
  text: [BUS_ADRERR, nonexistent physical address, Lustre, NFS, truncat*, overwrit*, _dl_map_segments]
cause: Either the file shrank after it was mapped, or its file system is full or failed to deliver the page.
workaround: >-
  Check the file's size and the free space, copy it to a local disk, and make sure that nothing writes to it meanwhile,
  not even the program itself.
variants:
  - when: { frames: [_dl_map_segments] }
    title: A shared library is cut short
    cause: The loader read past the end of its file, as after a download or an installation that did not finish.
    workaround: Check the free disk space, and reinstall the package, without the installer's cache.
    example: |
      Program received signal SIGBUS, Bus error.
      #0  0x00007f00 in memset () from /lib64/ld-linux-x86-64.so.2
      #1  0x00007f00 in _dl_map_segments () from /lib64/ld-linux-x86-64.so.2
bisect: false
references:
  - https://github.com/NVIDIA/TensorRT-LLM/pull/17368
  - https://github.com/clemsgrs/slide2vec/pull/22
  - https://github.com/Textualize/toolong/issues/9
  - https://github.com/JuliaLang/julia/issues/28245
examples:
  match:
    - confidence: likely
      text: |
        Reading a numpy.memmap from NFS:
        Bus error (core dumped)
  no_match:
    - |
      After mmap of the model:
      Fatal signal 7 (SIGBUS), code 1 (BUS_ADRALN), fault addr 0x70000001
