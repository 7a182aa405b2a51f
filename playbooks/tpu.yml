# This playbook has no steps. It exists so that others can say `gpu: tpu`, and install the build for a TPU.
id: tpu
name: TPU
role: gpu
detect:
  stack: [libtpu, TpuDevice(, "device info: TPU", pallas.tpu, pltpu.]
