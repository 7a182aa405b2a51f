id: cuda-driver-shutting-down
title: CUDA was called after it had shut down
kind: class
match:
  log:
    - ": driver shutting down"
    - "what(): *driver shutting down"
    - "Check failed: *driver shutting down"
    - error*driver shutting down
    - ": cudaErrorCudartUnloading"
    - CUDA_ERROR_DEINITIALIZED
confirm:
  error: [driver shutting down, cudaErrorCudartUnloading, CUDA_ERROR_DEINITIALIZED]
  not:
    text: Traceback (most recent call last)
cause: CUDA reports that it is shutting down, or deinitialised, once the process has begun to exit, so if it should still have been running, something else ended it first.
workaround: >-
  Look for an earlier error in the log. If there is none, release GPU objects and join threads before the program
  ends.
variants:
  - when:
      frames: [{ module: libmxnet.so }]
      known: { phase: exit }
    acts: maintainers
    cause: MXNet runs operators in the background, so the script probably ended while its GPU work was still under way.
    workaround: Call `mx.nd.waitall()` at the end of the script.
    example: |
      It crashes at exit.
        what():  driver shutting down
      Program received signal SIGABRT, Aborted.
      #0  0x00007f0000001000 in mxnet::engine::ThreadedEngine::ExecuteOprBlock() () from /venv/mxnet/libmxnet.so
references:
  - https://github.com/Schumacher-Group-UPB/PHOENIX/issues/1
  - https://github.com/pytorch/pytorch/issues/2530
  - https://github.com/tensorflow/tensorflow/issues/723
examples:
  match:
    - confidence: likely
      text: |
        terminate called after throwing an instance of 'gloo::EnforceNotMet'
          what():  [enforce fail at cuda_private.h:40] error == cudaSuccess. 29 vs 0. Error at: cuda.cu:40: driver shutting down
  no_match:
    - |
      terminate called after throwing an instance of 'dmlc::Error'
        what():  Check failed: e == cudaSuccess || e == cudaErrorCudartUnloading CUDA: unknown error
