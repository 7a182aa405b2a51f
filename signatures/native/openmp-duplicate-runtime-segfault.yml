id: openmp-duplicate-runtime-segfault
title: Several OpenMP runtimes are loaded in one process
kind: class
acts: reporter
match:
  signal: [SIGSEGV, SIGBUS]
  os: macos
  frames: [{ function: [__kmp_suspend_initialize_thread, __kmp_suspend_64, __kmp_suspend_32] }]
  # An idle worker has the same frames, beneath a wait.
  not:
    frames: [{ function: [__psynch_cvwait, swtch_pri, pthread_cond_wait*, sched_yield] }]
cause: Wheels, Homebrew and MKL each bring their own runtime, and a worker of one ends up in another's code.
workaround: >-
  Install the packages that bring one from a single source, such as conda-forge, so that they share a runtime.
  `OMP_NUM_THREADS=1` may do until then.
bisect: false
references:
  - https://github.com/pytorch/pytorch/issues/121101
  - https://github.com/pytorch/pytorch/issues/72400
  - https://github.com/pytorch/pytorch/issues/136217
  - https://github.com/pytorch/pytorch/issues/155201
  - https://github.com/lightgbm-org/LightGBM/issues/6595
  - https://github.com/shap/shap/issues/3092
examples:
  match:
    - |
      * thread #4, stop reason = EXC_BAD_ACCESS (code=1, address=0x540)
        * frame #0: 0x0000000104a6ef94 libomp.dylib`__kmp_suspend_initialize_thread + 32
          frame #1: 0x0000000105ad40e8 libomp.dylib`__kmp_fork_barrier(int, int) + 628
  no_match:
    - |
      * thread #4, stop reason = signal SIGSEGV
        * frame #0: 0x0000000190a6e5cc libsystem_kernel.dylib`__psynch_cvwait + 8
          frame #1: 0x0000000104a6ef94 libomp.dylib`void __kmp_suspend_64<false, true>(int, kmp_flag_64<false, true>*) + 268
