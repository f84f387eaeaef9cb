op: Scan
since: 8
summary: Runs a graph on each slice of some tensors in turn.
description: >
  The ONNX reader adds it. The body takes the carried tensors and a slice of each scanned one. It gives the carried tensors,
  and any others, which are stacked. In opset 8 every operand has a batch axis first, and `sequence_lens` is not implemented.

structure: loop
attributes:
  body:                   { type: graph }
  num_scan_inputs:        { type: u32, doc: "How many of the inputs, at the end, are scanned." }
  scan_input_axes:        { type: [i32], optional: true }
  scan_input_directions:  { type: [i32], optional: true, doc: 1 for an input that is read backwards. }
  scan_output_axes:       { type: [i32], optional: true }
  scan_output_directions: { type: [i32], optional: true, doc: 1 for an output whose last turn comes first. }
inputs:
  operands: { type: tensors, doc: "The carried tensors, and then the scanned ones." }
outputs:
  results: { type: tensors, doc: "The carried tensors, and then the stacked ones." }
