id: mxnet-cudnn-destroy-at-exit
title: MXNet destroys a cuDNN handle after CUDA has shut down
kind: bug
acts: maintainers
match:
  any:
    - frames:
        - cudnnDestroy
        - { function: [DestroyDnnHandle, mshadow::DeleteStream, ThreadedEnginePerDevice::GPUWorker] }
    - frames: [cudnnDestroy, { function: ["*", "??"], module: libmxnet.so }]
      text: [mxnet, libmxnet]
    - frames: [{ module: libcudnn* }, DestroyDnnHandle]
    - frames: [DestroyDnnHandle, ThreadedEnginePerDevice::GPUWorker]
      signal: SIGSEGV
  not:
    frames: [mshadow::NewStream]
confirm:
  any:
    - phase: exit
    - frames: [ThreadedEnginePerDevice::GPUWorker]
cause: >-
  MXNet's engine is a static object, so its GPU workers can still be cleaning up after CUDA has gone. cuDNN, in the
  top frames, is not at fault.
workaround: >-
  It takes a newer MXNet: one with [pull request 21182](https://github.com/apache/mxnet/pull/21182), which skips that
  clean-up at exit.
repro:
  - Run any GPU work and let the process exit, many times over. The crash depends on timing and link order.
bisect:
  flaky: true
  note: Pull request 19378 hid this crash, 20998 brought it back on v1.9.x, and 21182 fixed it again. Try those first.
references:
  - https://github.com/apache/mxnet/issues/19360
  - https://github.com/apache/mxnet/pull/19378
  - https://github.com/apache/mxnet/issues/19379
  - https://github.com/apache/mxnet/pull/21182
examples:
  match:
    - confidence: likely
      text: |
        Program received signal SIGSEGV, Segmentation fault.
        #0  0x00007f10a2b11c3e in ?? () from /usr/lib/libcudnn.so.8
        #1  0x00007f10a1a02d5f in cudnnDestroy () from /usr/lib/libcudnn.so.8
        #2  0x00007f11c40019ec in void mshadow::DeleteStream<mshadow::gpu>(mshadow::Stream<mshadow::gpu>*) () from /opt/libmxnet.so
        #3  0x00007f11c4020b11 in mxnet::engine::ThreadedEnginePerDevice::GPUWorker(mxnet::Context, bool) () from /opt/libmxnet.so
  no_match:
    - |
      Program received signal SIGSEGV, Segmentation fault.
      #0  0x00007f10a1a02d5f in cudnnDestroyFilterDescriptor () from /usr/lib/libcudnn.so.7
      #1  0x00007f11c40019ec in mxnet::op::CuDNNConvolutionOp<float>::~CuDNNConvolutionOp() () from /opt/libmxnet.so
    - |
      Program received signal SIGABRT, Aborted.
      #0  0x00007f10a1a02d5f in cudnnDestroy () from /usr/lib/libcudnn.so.7
      #1  0x00007f11c40019ec in void mshadow::DeleteStream<mshadow::gpu>(mshadow::Stream<mshadow::gpu>*) () from /opt/libmxnet.so
      #2  0x00007f11c4001f20 in mshadow::NewStream<mshadow::gpu>(bool, bool, int) () from /opt/libmxnet.so
