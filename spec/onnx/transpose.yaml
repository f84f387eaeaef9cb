op: Transpose
family: layout
summary: Puts the axes in another order.

attributes:
  perm: { type: [i64], length: rank(data), optional: true, doc: "By default, the reverse order." }
types: { T: storable }

helpers: let order = if given(perm) { perm } else { len(In) - 1 - axes(len(In)) };
where:
  - { check: all(0 <= perm && perm < len(In)) && are_distinct(perm), says: perm must hold each axis once }
dims:
  ..Out: In[order]

compute: output[i[order]] = data[i];

examples:
  - inputs:  { data: [[1, 2, 3], [4, 5, 6]] }
    outputs: { output: [[1, 4], [2, 5], [3, 6]] }
  - attributes: { perm: [2, 0, 1] }
    inputs:  { data: [[[1, 2], [3, 4]]] }
    outputs: { output: [[[1, 3]], [[2, 4]]] }
