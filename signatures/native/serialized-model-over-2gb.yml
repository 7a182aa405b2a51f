id: serialized-model-over-2gb
title: The model or graph is too large to serialise
kind: class
acts: reporter
match:
  log: ["CHECK failed: (value.size()) <= (kint32max)", Assertion*size() < FLATBUFFERS_MAX_BUFFER_SIZE]
cause: >-
  Protocol Buffers and FlatBuffers hold at most 2 GB in one message. If your model is far smaller, something copies its
  weights, which is a bug for the maintainers.
workaround: Keep large weights and data out of the graph, in external files or variables, or split the model.
variants:
  - when:
      error: FLATBUFFERS_MAX_BUFFER_SIZE
    title: The file being written outgrew the 2 GB that a FlatBuffer holds
    acts: maintainers
    cause: Either the weights are that large, or the conversion has multiplied them.
    workaround: Convert a smaller part of the model at a time.
    example: |
      convert: flatbuffers.h:600: Assertion `size() < FLATBUFFERS_MAX_BUFFER_SIZE' failed.
  - when:
      text: [from_tensor_slices, from_tensors]
    cause: An array given to `from_tensor_slices` becomes a constant in the graph, and a graph holds at most 2 GB.
    workaround: Feed the data with `Dataset.from_generator`, or from files.
    example: |
      data = tf.data.Dataset.from_tensor_slices(images)
      CHECK failed: (value.size()) <= (kint32max):
      Aborted (core dumped)
  - when:
      text: [tf.data, tf dataset*, tf.data.Dataset]
    title: The data set is probably part of the graph, which holds at most 2 GB
    cause: An array in memory becomes a constant in the graph when a data set is made from it, as by `from_tensor_slices`.
    workaround: Feed the data with `Dataset.from_generator`, or from files.
    example: |
      My tf.data pipeline works on half of the images.
      CHECK failed: (value.size()) <= (kint32max):
      Aborted (core dumped)
bisect: false
references:
  - https://github.com/tensorflow/tensorflow/issues/21924
  - https://github.com/tensorflow/tensorflow/issues/47916
examples:
  match:
    - |
      [libprotobuf FATAL google/protobuf/wire_format_lite.cc:500] CHECK failed: (value.size()) <= (kint32max):
      Aborted (core dumped)
  no_match:
    - |
      [libprotobuf FATAL google/protobuf/repeated_field.h:1500] CHECK failed: (index) < (current_size_):
      Aborted (core dumped)
