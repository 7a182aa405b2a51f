id: tf-toco-converter-abort
title: The TOCO converter aborts on this graph, where it should convert it or raise an error
kind: class
match:
  any:
    - log:
        - F *lite/toco/
        - "F *lite\\toco\\"
        - Check failed*GetOpWithOutput(model, output_array)
        - "Check failed: array.data_type == array.final_data_type"
        - "Check failed: status.ok() Unexpected value for attribute"
        - Check failed*IsConstantParameterArray
        - &rank "Check failed: input_shape.dim_size() <= 4"
        - "Check failed: other_op->type == OperatorType::"
        - is lacking min/max data, which is necessary for quantization
    # The fatal line is often cut off, but these names are wrong whatever it says.
    - signal: SIGABRT
      frames: [{ file: toco_from_protos.py }]
      all:
        - &ssd-names
          all:
            - text: { regex: '(=|_file) *\S*tflite_graph\.pb' }
            - text: { regex: 'output_arrays\W{1,6}detection_(boxes|classes|scores)' }
          not: { text: [{ regex: '(=|_file) *\S*frozen_inference_graph' }, export_inference_graph*] }
  not:
    text: Some ops are not supported by the native TFLite runtime
captures:
  operator: { regex: '(?:Unsupported operator: |contains an operator of type (?:\(Unsupported TensorFlow op: )?|need custom implementations: )(\w+)' }
  array: { regex: 'Array ["“](\w+)["”] has mis-matching' }
  output: { regex: 'Specified output array "(\w+)"' }
variants:
  - when: *ssd-names
    title: The arrays that you named are not in `tflite_graph.pb`
    acts: reporter
    cause: Names such as `detection_boxes` belong to the usual frozen graph. `export_tflite_ssd_graph.py` gives its graph others.
    workaround: >-
      Allow custom operators, and convert with the input `normalized_input_image_tensor` and the outputs
      `TFLite_Detection_PostProcess` and its `:1`, `:2` and `:3`.
    example: |
      tflite_convert --graph_def_file=tflite_graph.pb --output_arrays=detection_scores
      Fatal Python error: Aborted
      Current thread 0x00007f0000001000 (most recent call first):
        File "/venv/tensorflow/lite/toco/python/toco_from_protos.py", line 50 in execute
  # TOCO's own message names the option too, but with no value.
  - when:
      text: [lacking min/max data, does not have MinMax information]
      all: [{ text: { regex: '--default_ranges_min[= ]-?\d' } }]
    title: An array has no range to quantise it with
    acts: reporter
    cause: TOCO takes its ranges from `FakeQuant` nodes. A default range lets it go on, but clips or coarsens the values that it does not fit.
    workaround: Put `tf.fake_quant_with_min_max_vars` after the array named, in training and in export, or convert with `--inference_type=FLOAT`.
    example: |
      It converts only with --default_ranges_min=-1 --default_ranges_max=1.
      F tensorflow/lite/toco/quantize.cc:150] Array head/BiasAdd does not have MinMax information, and is not a constant array.
  - when:
      text: [lacking min/max data, does not have MinMax information]
      all: [{ text: "Converting unsupported operation: Dequantize" }]
    title: This graph was quantised in a way that TOCO cannot read
    acts: reporter
    cause: It holds `Dequantize` nodes, while TOCO takes its ranges only from the `FakeQuant` nodes of quantisation-aware training.
    workaround: >-
      Convert the float graph with `--inference_type=FLOAT`, or a graph from quantisation-aware training. For a speed
      test only, `--default_ranges_min=0 --default_ranges_max=6` fills in the ranges.
    example: |
      I tensorflow/lite/toco/import_tensorflow.cc:1000] Converting unsupported operation: Dequantize
      F tensorflow/lite/toco/tooling_util.cc:1600] Array stem/Relu, which is an input to the Conv operator producing the output array head, is lacking min/max data, which is necessary for quantization.
  - when:
      text: [lacking min/max data, does not have MinMax information]
      all: [{ text: [create_eval_graph, create_training_graph] }]
    title: One array was left without a quantisation range
    acts: reporter
    cause: >-
      `contrib.quantize` adds `FakeQuant` nodes only to the patterns of layers that it knows, and it has probably passed
      over this one.
    workaround: >-
      Put `tf.fake_quant_with_min_max_vars` after the array named, in training and in export. To try the conversion
      first, at a cost in accuracy, pass `--default_ranges_min=0 --default_ranges_max=6` (in Python,
      `default_ranges_stats`).
    example: |
      I call create_eval_graph before freezing.
      F tensorflow/lite/toco/quantize.cc:150] Array head/BiasAdd does not have MinMax information, and is not a constant array.
  - when:
      text: [lacking min/max data, does not have MinMax information]
    title: An array has no range to quantise it with
    acts: reporter
    cause: For `QUANTIZED_UINT8`, TOCO needs a `FakeQuant` node on every activation, and the array named has none.
    workaround: >-
      Export a graph from quantisation-aware training, or convert with `--inference_type=FLOAT`. For a speed test only,
      `--default_ranges_min=0 --default_ranges_max=6` fills in the missing ranges.
    example: |
      F tensorflow/lite/toco/tooling_util.cc:1600] Array stem/Relu, which is an input to the Conv operator producing the output array head, is lacking min/max data, which is necessary for quantization.
  - when:
      text: [SecondStagePostprocessor, SecondStageBoxPredictor]
    title: TOCO cannot convert a Faster R-CNN or Mask R-CNN graph
    acts: reporter
    cause: Their second stage holds loops and operators that TensorFlow Lite lacks.
    workaround: Use an SSD model, and export it with `export_tflite_ssd_graph.py`.
    example: |
      tflite_convert --output_arrays=SecondStagePostprocessor/Softmax
      F tensorflow/lite/toco/tooling_util.cc:600] Check failed: dim_size >= 1 (0 vs. 1)
  - when:
      any: [{ all: [{ text: image_tensor }, { text: detection_boxes }] }, { text: export_inference_graph* }]
      text: [TensorArrayV3, TensorArray*V3, LoopCond, "unsupported operation: NonMaxSuppression*"]
      not: { text: TFLite_Detection_PostProcess }
    title: This detection graph was not exported for TensorFlow Lite
    acts: reporter
    cause: The usual frozen graph, from `image_tensor` to `detection_boxes`, holds control flow that TOCO cannot convert.
    workaround: >-
      Export the checkpoint with `export_tflite_ssd_graph.py`, which takes an SSD model and TensorFlow 1.10 to 1.15. Convert
      its `tflite_graph.pb` with `--allow_custom_ops`, the input `normalized_input_image_tensor`, and the outputs
      `TFLite_Detection_PostProcess` and its `:1`, `:2` and `:3`. With an older release, choose input and output arrays
      that leave out the pre- and post-processing, and do those in your own code.
    example: |
      tflite_convert --input_arrays=image_tensor --output_arrays=detection_boxes
      I tensorflow/lite/toco/import_tensorflow.cc:1000] Converting unsupported operation: LoopCond
      F tensorflow/lite/toco/tooling_util.cc:600] Check failed: dim_size >= 1 (0 vs. 1)
  - when:
      text:
        - "Converting unsupported operation: BroadcastGradientArgs"
        - "Converting unsupported operation: ApplyGradientDescent"
        - "Converting unsupported operation: ApplyAdam"
        - "Converting unsupported operation: VariableV2"
    title: TOCO was given a graph that is not frozen for inference
    acts: reporter
    cause: The log shows variables or gradient operators, which belong to training.
    workaround: Convert the graph that `convert_variables_to_constants` returns for your output node, not the session's own.
    example: |
      I tensorflow/lite/toco/import_tensorflow.cc:1000] Converting unsupported operation: ApplyAdam
      F tensorflow/lite/toco/import_tensorflow.cc:900] Check failed: GetBoolAttr(node, "transpose_b") == false (1 vs. 0)
  - when:
      known: { versions: { tensorflow: "<2.1" } }
      text: { regex: 'experimental_new_converter *= *True' }
    title: TOCO ran although you asked for the new converter
    acts: reporter
    cause: Releases before 2.1 ignore `experimental_new_converter`.
    workaround: Convert with TensorFlow 2.1 or later. If the new converter lacks operators, add `SELECT_TF_OPS` to `target_spec.supported_ops`.
    example: |
      TensorFlow version: 2.0.0
      converter.experimental_new_converter = True
      F tensorflow/lite/toco/model.h:350] Check failed: dims_.size() > i (0 vs. 0)
  - when:
      known: { versions: { tensorflow: ">=2.1" } }
      text: [from_keras_model, from_concrete_functions, from_saved_model]
      not: { text: experimental_new_converter*True }
    title: TOCO, the older of the two converters, cannot convert this model
    acts: reporter
    workaround: >-
      Use the other one, which is the default from TensorFlow 2.2 on (in 2.1, set `converter.experimental_new_converter =
      True`). If it lacks operators, add `SELECT_TF_OPS` to `target_spec.supported_ops`.
    example: |
      TensorFlow version: 2.1.0
      converter = tf.lite.TFLiteConverter.from_keras_model(model)
      F tensorflow/lite/toco/model.h:350] Check failed: dims_.size() > i (0 vs. 0)
  - when:
      text:
        - Found BatchNormalization as non-selected output
        - Batch normalization resolution requires
        - "Check failed: mean_shape.dims() == multiplier_shape.dims()"
    title: This graph probably still has batch normalisation in training mode
    acts: reporter
    cause: TOCO converts batch normalisation only with constant statistics and no switch between training and inference.
    workaround: >-
      Build the model again with the Python constant `is_training=False` (in Keras, `set_learning_phase(0)` first),
      restore the weights, freeze that graph and convert it.
    example: |
      F tensorflow/lite/toco/resolve_tensorflow_switch.cc:90] Check failed: other_op->type == OperatorType::kMerge Found BatchNormalization as non-selected output from Switch, but only Merge supported.
  - when:
      log: ["tooling_util.cc*Should not get here", *rank]
    title: This graph has an array of more than four dimensions, which TOCO cannot convert
    acts: reporter
    workaround: >-
      Move to the newer converter of TensorFlow 2.2 or later, with `SELECT_TF_OPS` among its operators, or keep every array
      to four dimensions.
    example: |
      F tensorflow/lite/toco/tooling_util.cc:1400] Should not get here: 5
  - when:
      any:
        - text: ["F *resolve_tensorflow_switch.cc", "Check failed: other_op->type == OperatorType::k*Merge"]
        - text: ["Converting unsupported operation: LoopCond", "Converting unsupported operation: If", "Converting unsupported operation: While"]
    title: This graph has control flow, which TOCO cannot convert
    acts: reporter
    cause: TOCO handles no loops, and a condition only where it is constant.
    workaround: >-
      Export a graph without `tf.cond` and `tf.while_loop` (a constant training flag, unrolled RNNs), or choose input
      and output arrays that leave them out.
    example: |
      F tensorflow/lite/toco/graph_transformations/resolve_tensorflow_switch.cc:50] Check failed: predicate_array.data_type == ArrayDataType::kBool
  - when:
      text: for which the quantized form is not yet implemented
    title: TOCO cannot quantise {{operator|one of the operators}}
    acts: reporter
    cause: A fully quantised model needs a quantised kernel for every operator, and this release has none for that one.
    workaround: >-
      Keep {{operator|that operator}} out of the exported graph (fixed input shapes and inference mode remove many).
      Unless the log also calls it unsupported, a conversion with `--inference_type=FLOAT` works too.
    example: |
      F tensorflow/lite/toco/quantize.cc:470] Unimplemented: this graph contains an operator of type Erf for which the quantized form is not yet implemented.
  - when:
      text: ["F *toco/*Unsupported operator", "] Unsupported operator: *", Some of the operators in the model are not supported]
    title: This release of TensorFlow Lite lacks an operator that the model uses
    acts: reporter
    cause: Operators are added one at a time, so a later release may have it.
    workaround: >-
      Convert with the nightly build. If that lacks {{operator|them}} too, rewrite that part with supported operators,
      or pass `--allow_custom_ops` and register a kernel of your own.
    example: |
      F tensorflow/lite/toco/tflite/export.cc:190] Unsupported operator: Erf
  - when:
      text: mis-matching actual and final data types (data_type=uint8, final_data_type=float)
    title: The graph takes `uint8`, but is being converted for float input
    acts: reporter
    cause: TOCO does not change the type of {{array|an input array}}.
    workaround: Export the model with a `float32` input, or name the array after its cast to float in `--input_arrays`.
    example: |
      F tensorflow/lite/toco/tooling_util.cc:2200] Check failed: array.data_type == array.final_data_type Array "pixels" has mis-matching actual and final data types (data_type=uint8, final_data_type=float).
  - when:
      all: [{ text: still does not have a known data type }, { text: "Unsupported data type in placeholder op: 2" }]
    title: The graph uses `float64`, which TOCO does not support
    acts: reporter
    cause: In its message about the placeholder, type 2 is `DT_DOUBLE`.
    workaround: Make the placeholders and casts `float32`, and export the graph again.
    example: |
      I tensorflow/contrib/lite/toco/import_tensorflow.cc:181] Unsupported data type in placeholder op: 2
      F tensorflow/contrib/lite/toco/allocate_transient_arrays.cc:164] An array, scale, still does not have a known data type after all graph transformations have run.
      Aborted (core dumped)
  - when:
      text: Array name must only have digits after colon
    title: An array's name has a colon that TOCO cannot parse
    acts: reporter
    cause: Only an output's index may follow a colon, as in `scores:1`.
    workaround: Give `--input_arrays` and `--output_arrays` the plain names of nodes, separated by commas.
    example: |
      F tensorflow/lite/toco/tooling_util.cc:900] Check failed: found == string::npos (1 vs. 2)Array name must only have digits after colon
  - when:
      text: { regex: 'Specified output array "''\S+''" is not produced' }
    title: The quotation marks became part of the output's name
    acts: reporter
    cause: "`cmd.exe` does not take single quotes off an argument, as a Unix shell does."
    workaround: Leave the single quotes out of `--output_arrays`.
    example: |
      F tensorflow/lite/toco/tooling_util.cc:900] Check failed: GetOpWithOutput(model, output_array) Specified output array "'scores'" is not produced by any op in this graph.
  - when:
      text: [is not produced by any op, "After Removing unused ops pass 1: 0 operators", "Before general graph transformations: 0 operators"]
    title: TOCO found no operator that leads to {{output|your output}}
    acts: reporter
    cause: Mostly the name is wrong, but TOCO also cannot convert a `while` loop.
    workaround: >-
      Check the names in `--input_arrays` and `--output_arrays` with `summarize_graph` or Netron. If the output comes out of a
      `while` loop, export the graph without the loop.
    example: |
      I tensorflow/lite/toco/graph_transformations.cc:39] After Removing unused ops pass 1: 0 operators, 2 arrays (0 quantized)
      F tensorflow/lite/toco/model.h:2000] Check failed: has_shape()
  - when:
      text: 'Check failed: GetBoolAttr(node, "transpose_b") == false'
    title: This release of TOCO cannot convert a `MatMul` with `transpose_b`
    acts: reporter
    cause: Its importer accepts only the untransposed form.
    workaround: >-
      Convert a frozen inference graph, since gradients use `transpose_b`. If your own `tf.matmul` does, store that
      weight already transposed.
    example: |
      F tensorflow/lite/toco/import_tensorflow.cc:900] Check failed: GetBoolAttr(node, "transpose_b") == false (1 vs. 0)
  - when:
      text: Unexpected value for attribute*data_format
    title: TOCO converts only graphs in NHWC layout
    acts: reporter
    cause: It has no option to change the layout.
    workaround: >-
      Build the model again with `data_format="NHWC"` (`channels_last`), load the same weights, and freeze that. Convolution
      filters have one layout in both; a dense layer after a flatten needs its rows reordered.
    example: |
      F tensorflow/lite/toco/import_tensorflow.cc:2000] Check failed: status.ok() Unexpected value for attribute 'data_format'. Expected 'NHWC'
  - when:
      error: Unsupported cast op input type
    title: This release of TOCO cannot fold a `Cast` of a constant of this type
    acts: reporter
    cause: It folds casts from `float32`, `uint8`, `int32` and `int64`; later releases add `bool`.
    workaround: Convert with the newest release. If that fails too, make the constant `float32` in the model, so that it needs no cast.
    example: |
      F tensorflow/lite/toco/resolve_constant_unary.cc:160] Unsupported cast op input type
  - when:
      error: [Unsupported, Unimplemented, not supported, Unexpected value for attribute]
    title: The graph uses something that this release of TOCO does not support
    acts: reporter
    workaround: Rewrite the part that the message names, or cut it off with `--input_arrays` and `--output_arrays`.
    example: |
      F tensorflow/lite/toco/import_tensorflow.cc:160] Unsupported data type in placeholder op: 2
  - when:
      error: Dimensions must match
    cause: The two operands of an element-wise operator came out with shapes that do not broadcast, given the input shapes.
    example: |
      F tensorflow/lite/toco/propagate_fixed_sizes.cc:110] Check failed: dim_x == dim_y (3 vs. 5)Dimensions must match
bisect: false
references:
  - https://github.com/tensorflow/tensorflow/issues/23778
  - https://github.com/tensorflow/tensorflow/issues/29079
  - https://github.com/tensorflow/tensorflow/issues/27996
  - https://github.com/tensorflow/tensorflow/issues/24579
  - https://tensorflow.org/lite/convert/api_updates
  - https://github.com/tensorflow/tensorflow/blob/master/tensorflow/lite/toco/graph_transformations/resolve_constant_unary.cc
  - https://github.com/tensorflow/models/blob/master/research/object_detection/g3doc/running_on_mobile_tensorflowlite.md
  - https://github.com/tensorflow/tensorflow/issues/35690
  - https://github.com/tensorflow/tensorflow/issues/27953
  # Single quotes under cmd.exe.
  - https://github.com/tensorflow/tensorflow/issues/22106
  - https://github.com/tensorflow/tensorflow/issues/41829
examples:
  match:
    - |
      2019-03-01 10:00:00.000000: F tensorflow/lite/toco/tooling_util.cc:900] Check failed: GetOpWithOutput(model, output_array) Specified output array "scores" is not produced by any op in this graph.
  no_match:
    - |
      2019-03-01 10:00:00.000000: I tensorflow/lite/toco/import_tensorflow.cc:1300] Converting unsupported operation: Erf
      Segmentation fault (core dumped)
