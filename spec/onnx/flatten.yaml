op: Flatten
family: reshaping
summary: Reshapes a tensor to a matrix.

attributes: { axis: { type: i64, default: 1, doc: The axes before this one make the rows. } }

helpers: let is_row = axes(len(In)) < from_start(axis, len(In));
where:
  - { check: -len(In) <= axis && axis <= len(In), says: axis must be from minus the rank of data to its rank }
dims:
  ..Out: "[product(filter(In, is_row)), product(filter(In, !is_row))]"

examples:
  - attributes: { axis: -1 }
    inputs:  { data: [[[1, 2], [3, 4]]] }
    outputs: { output: [[1, 2], [3, 4]] }
  - attributes: { axis: 0 }
    inputs:  { data: 7 }
    outputs: { output: [[7]] }
