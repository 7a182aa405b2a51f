# It has no steps. With `gpu: cann`, a framework's playbook keeps its wheels for other hardware from these reports.
id: cann
name: CANN
role: gpu
