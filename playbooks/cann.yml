# This playbook has no steps. It exists so that others can say `gpu: cann`, and install the build for Huawei's Ascend.
id: cann
name: CANN
role: gpu
