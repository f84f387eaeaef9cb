op: transpose
opcode: 60
family: layout
summary: Puts the axes in another order.

attributes:
  perms: { type: [i32], length: rank(input1), doc: The input's axis that each of the output's is. }
where:
  - rank(input1) >= 1
  - { check: "all(count(perms, axes(rank(input1))) == 1)", says: perms must hold each axis once }
dims:
  ..Out: In[perms]

compute: output[i[perms]] = input1[i];

examples:
  - attributes: { perms: [2, 0, 1] }
    inputs:  { input1: [[[1, 2, 3], [4, 5, 6]]] }
    outputs: { output: [[[1, 4]], [[2, 5]], [[3, 6]]] }
