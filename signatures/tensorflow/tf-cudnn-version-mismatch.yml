id: tf-cudnn-version-mismatch
title: TensorFlow loaded another cuDNN than it was built for
kind: class
acts: reporter
match:
  any:
    - log: [Loaded runtime CuDNN library*but source was compiled, Loaded cudnn library*but source was compiled]
      signal: SIGABRT
    - message: could not find cudnn* in cudnn DSO
implies: SIGABRT
captures:
  loaded: { regex: '(?i)Loaded (?:runtime )?cudnn library: ([\d.]*\d)' }
  built: { regex: 'source was compiled (?:with|against):? ([\d.]*\d)' }
cause: It found {{loaded|another version}} first on the library path, and needs {{built|the one that it was compiled with}}.
workaround: Make that cuDNN the only one on the library path, installing it if need be, or build TensorFlow against the one that you have.
variants:
  - when:
      text: could not find cudnn* in cudnn DSO
    title: TensorFlow found no usable cuDNN
    cause: Either none is on the library path, or the one there is too old to have that function.
    workaround: Install the cuDNN that this TensorFlow was built with, and add its directory to `LD_LIBRARY_PATH`.
    example: |
      F cuda_dnn.cc:200] could not find cudnnCreate in cudnn DSO; dlerror: undefined symbol: cudnnCreate
bisect: false
references:
  - https://github.com/tensorflow/tensorflow/issues/4251
  - https://github.com/tensorflow/tensorflow/issues/3225
  - https://github.com/tensorflow/tensorflow/issues/2241
examples:
  match:
    - |
      E cuda_dnn.cc:340] Loaded runtime CuDNN library: 5005 (compatibility version 5000) but source was compiled with 6021 (compatibility version 6000).
      F tensorflow/core/kernels/conv_ops.cc:600] Check failed: stream->parent()->GetConvolveAlgorithms(&algorithms)
  no_match:
    - |
      E cuda_dnn.cc:340] Loaded runtime CuDNN library: 8.0.5 but source was compiled with: 8.1.0.
      tensorflow.python.framework.errors_impl.UnknownError: Failed to get convolution algorithm.
