# It has no steps. With `gpu: tpu`, a framework's playbook keeps its wheels for other hardware from these reports.
id: tpu
name: TPU
role: gpu
