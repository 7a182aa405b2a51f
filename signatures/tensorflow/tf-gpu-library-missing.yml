id: tf-gpu-library-missing
title: TensorFlow could not load {{library|an NVIDIA library}}
kind: class
acts: reporter
match:
  any:
    - message: "Non-OK-status: *could not dlopen DSO: libcupti*"
    - message: "F *getInferLibVersion symbol not found"
implies: SIGABRT
captures:
  library: { regex: "(?:could not dlopen DSO: |dynamic library ')(lib(?:cupti|nvinfer)[\\w.]*\\w)" }
cause: Tracing needs CUPTI, which CUDA keeps apart from its other libraries.
workaround: Add CUDA's `extras/CUPTI/lib64` to `LD_LIBRARY_PATH`, or run without tracing.
variants:
  - when:
      text: getInferLibVersion symbol not found
    cause: TF-TRT loads TensorRT when it is first used, and needs the major version that it was built with.
    workaround: >-
      Install the library that the log names after `dlerror`, which is TensorRT's own or one that it needs, and add its
      directory to `LD_LIBRARY_PATH`.
    example: |
      F tensorflow/compiler/tf2tensorrt/stub/nvinfer_stub.cc:49] getInferLibVersion symbol not found.
bisect: false
references:
  - https://github.com/tensorflow/tensorflow/issues/11640
  - https://github.com/tensorflow/tensorflow/issues/34329
examples:
  match:
    - |
      F ./tensorflow/stream_executor/lib/statusor.h:200] Non-OK-status: status_ status: Failed precondition: could not dlopen DSO: libcupti.so.9.0; dlerror: no such file
  no_match:
    - |
      W dso_loader.cc:55] Could not load dynamic library 'libnvinfer.so.7'; dlerror: no such file
      Segmentation fault (core dumped)
