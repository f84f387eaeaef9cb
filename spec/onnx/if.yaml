op: If
summary: Runs one of two graphs, which may give different shapes.
description: The ONNX reader adds it. Either graph may read any name of the graphs around it.

structure: branch
attributes:
  then_branch: { type: graph }
  else_branch: { type: graph }
inputs:
  condition: { type: bool, doc: It has one element. }
outputs:
  results: { type: tensors }
