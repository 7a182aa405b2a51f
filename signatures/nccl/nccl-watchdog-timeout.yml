id: nccl-watchdog-timeout
title: PyTorch's NCCL watchdog ends the process after a collective timed out
kind: class
fallback: true
match:
  any:
    - message: Watchdog caught collective operation timeout
    - frames: [WorkNCCL::checkTimeout]
    - log: Exception raised from checkTimeout at *ProcessGroupNCCL.cpp
confirm:
  text: ["collective operation timeout: WorkNCCL", milliseconds before timing out, checkTimeout]
  # When a kernel faults on one rank, the others time out waiting for it.
  not:
    text: an illegal memory access
implies: SIGABRT
cause: >-
  PyTorch aborted on purpose, because a collective timed out. Either one rank reached it late or never, or the
  link between the ranks failed.
workaround: Post the first error in each rank's log, to find the one that diverged.
variants:
  - when:
      all: [{ text: vllm }, { text: [external_launcher, torchrun_example.py] }]
      not: &fault { text: [an illegal memory access, out of memory] }
    acts: reporter
    cause: Under `torchrun`, each vLLM process drives one GPU. The ranks that share a model wait for each other, so they must do the same work.
    workaround: >-
      Start one process for each GPU, and give all ranks of a tensor-parallel group the same prompts and sampling
      parameters. If you do already, post the script.
    example: |
      llm = vllm.LLM("tiny", tensor_parallel_size=2, distributed_executor_backend="external_launcher")
      [Rank 1] Watchdog caught collective operation timeout: WorkNCCL(SeqNum=88, OpType=ALLREDUCE, Timeout(ms)=600000)
  # The test says little of a link that has carried many collectives.
  - when:
      all: [{ text: vllm }, { text: [executor-backend ray, executor_backend=*ray, ray start] }, { text: { regex: 'WorkNCCL\(SeqNum=\d\d?,' } }]
      not: *fault
    acts: reporter
    cause: One of the first collectives between Ray's workers timed out, so the link between their GPUs or nodes may be at fault.
    workaround: >-
      Run the test script of [vLLM's troubleshooting guide](https://docs.vllm.ai/en/latest/usage/troubleshooting.html#incorrect-hardwaredriver)
      on the same GPUs and nodes, with `NCCL_DEBUG=TRACE`, and post its output.
    example: |
      $ vllm serve tiny --tensor-parallel-size 2 --distributed-executor-backend ray
      [Rank 1] Watchdog caught collective operation timeout: WorkNCCL(SeqNum=2, OpType=ALLREDUCE, Timeout(ms)=600000)
repro:
  - If your own code calls `init_process_group`, pass it a short `timeout`, so that each try fails sooner.
references:
  - https://github.com/pytorch/pytorch/issues/118369
  - https://github.com/vllm-project/vllm/issues/6042
  - https://github.com/hiyouga/LlamaFactory/issues/8261
  - https://github.com/instructlab/training/pull/521
  - https://github.com/arrival-ltd/catalyst-rl-tutorial/issues/15
  - https://github.com/NVIDIA/Megatron-LM/issues/935
  - https://github.com/vllm-project/vllm/blob/05d6595942811246e5d22b396c67feddbb5295a4/examples/offline_inference/torchrun_example.py
  - https://github.com/vllm-project/vllm/blob/0725c5f71b6f8ca6250aee1f129506dcdb6e3f86/docs/usage/troubleshooting.md
examples:
  match:
    - |
      [E ProcessGroupNCCL.cpp:563] [Rank 1] Watchdog caught collective operation timeout: WorkNCCL(SeqNum=88, OpType=ALLREDUCE, Timeout(ms)=600000) ran for 600021 milliseconds before timing out.
    - confidence: possible
      text: |
        [Rank 0] RuntimeError: CUDA error: an illegal memory access was encountered
        [Rank 1] Watchdog caught collective operation timeout: WorkNCCL(SeqNum=88, OpType=ALLREDUCE, Timeout(ms)=600000)
  no_match:
    - |
      [F ProcessGroupNCCL.cpp:1224] ProcessGroupNCCL's watchdog got stuck for 600 seconds without making progress in monitoring enqueued collectives.
      Aborted (core dumped)
