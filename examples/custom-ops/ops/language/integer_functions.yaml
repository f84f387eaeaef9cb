op: integer_functions
summary: Applies each function of integers.

inputs:
  a: { type: T }
  b: { type: T }
outputs:
  quotient: { type: T }
  remainder: { type: T }
  left: { type: T }
  right: { type: T }
  mixed: { type: T }
  ordered: { type: bool }
types:
  T: integers

compute: |
  quotient = a / b;
  remainder = a % b;
  left = a << b;
  right = a >> b;
  mixed = mul_add(abs(a), -b, !a ^ (b & 3) | sign(a)) + pow(a, b) - min(a, T::MAX - 1);
  ordered = a <= b && a != T::MIN;
