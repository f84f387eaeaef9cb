op: CastLike
family: conversion
since: 15
summary: Converts each element to the type of another tensor.

inputs: { target_type: { type: O, doc: Its elements are not used. } }

examples:
  - types: { I: floats, O: [i8, i64] }
    inputs:  { input: [3.5, -2.75], target_type: 0 }
    outputs: { output: [3, -2] }
