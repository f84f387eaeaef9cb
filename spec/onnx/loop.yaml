op: Loop
summary: Runs a graph until a count is reached or a condition is false.
description: >
  The ONNX reader adds it. The body takes the turn's number, the condition and the carried tensors, whose shapes may change.
  It gives the next condition, the carried tensors, and any others, which are stacked along a new first axis.

structure: loop
attributes:
  body: { type: graph }
inputs:
  turns:     { type: i64, optional: true, doc: The most turns to take. }
  condition: { type: bool, optional: true, doc: "Without it, the body's own is not heeded." }
  carried:   { type: tensors }
outputs:
  results: { type: tensors, doc: "The carried tensors, and then the stacked ones." }
