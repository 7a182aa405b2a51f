id: tf-tensor-rank-dtype-check
title: A kernel read a tensor of another rank or type than it expects
kind: class
acts: maintainers
match:
  message:
    - "Check failed: dtype() == expected_dtype"
    - "Check failed: 1 == NumElements()"
    - "Check failed: d < dims()"
    - "Check failed: NDIMS == dims()"
    - "Check failed: NDIMS == new_sizes.size()"
    - "Check failed: index >= 0 && index < num_total_dims"
    - "Check failed: index >= 0 && index < dimension_attributes.size()"
implies: SIGABRT
cause: Either nothing rejects that tensor first, or the kernel is wrong to expect another. It is a bug both ways.
variants:
  - when:
      error: [num_total_dims, dimension_attributes]
    title: A kernel asked for a dimension that one of its arguments lacks
    cause: A shape, or a list such as `strides`, is shorter than the data format needs, and nothing rejects it first.
    example: |
      F ./tensorflow/core/util/tensor_format.h:420] Check failed: index >= 0 && index < num_total_dims Invalid index from the dimension: 3, 0, C
references:
  - https://github.com/tensorflow/tensorflow/issues/60123
  - https://github.com/tensorflow/tensorflow/issues/62055
  - https://github.com/tensorflow/tensorflow/issues/57981
  - https://github.com/tensorflow/tensorflow/issues/62184
examples:
  match:
    - |
      F tensorflow/core/framework/tensor_shape.cc:360] Check failed: d < dims() (2 vs. 1)
  no_match:
    - |
      tensorflow.python.framework.errors_impl.InvalidArgumentError: input must be 4-dimensional
