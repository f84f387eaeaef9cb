op: transpose
family: layout
summary: Puts the axes in another order.

attributes:
  permutation: { type: [u32], length: rank(input), optional: true, doc: "By default, the reverse order." }
helpers: let order = if given(permutation) { permutation } else { len(In) - 1 - axes(len(In)) };
where:
  - { check: "are_axes(permutation, len(In))", says: permutation must hold each axis once }
dims:
  ..Out: In[order]

compute: output[i[order]] = input[i];

examples:
  - inputs:  { input: [[1, 2, 3], [4, 5, 6]] }
    outputs: { output: [[1, 4], [2, 5], [3, 6]] }
  - attributes: { permutation: [2, 0, 1] }
    inputs:  { input: [[[1, 2], [3, 4]]] }
    outputs: { output: [[[1, 3]], [[2, 4]]] }
