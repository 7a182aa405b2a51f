id: tf-cupti-trace-collector
title: TensorFlow 1.x frees its trace collector while an input pipeline uses it
kind: bug
match:
  signal: SIGSEGV
  frames: [{ module: libcupti.so }]
  text: [tensorflow, run_metadata, RunMetadata, FULL_TRACE]
  not:
    frames: [{ module: [libtorch*, libkineto*, libpaddle*, xla_extension.so] }]
confirm:
  text: [run_metadata, RunMetadata, FULL_TRACE]
affects:
  - { package: tensorflow, versions: <2 }
cause: >-
  The session destroys the collector when a traced step ends, while a data pipeline still holds a raw pointer to it.
  CUPTI, in the top frames, is not at fault.
workaround: >-
  Stop passing `run_metadata` and full-trace `options` to `Session.run`, or pass them rarely. It is reported fixed, in
  a release that is not known.
repro:
  - Trace every step while a `tf.data` pipeline prefetches. With rare tracing, the crash can take hours.
bisect:
  flaky: true
references:
  - https://github.com/tensorflow/tensorflow/issues/22987
examples:
  match:
    - confidence: likely
      text: |
        I pass run_metadata to every tenth step.
        Program received signal SIGSEGV, Segmentation fault.
        #0  0x00007f88c1200d6f in ?? () from /opt/cuda/extras/CUPTI/lib64/libcupti.so.9.0
        #1  0x00007f89f77fae25 in start_thread () from /lib64/libpthread.so.0
  no_match:
    - |
      The PyTorch profiler crashes.
      Program received signal SIGSEGV, Segmentation fault.
      #0  0x00007f88c1200d6f in ?? () from /opt/cuda/extras/CUPTI/lib64/libcupti.so.12
      #1  0x00007f89f77fae25 in start_thread () from /lib64/libpthread.so.0
