op: Mod
family: binary
since: 10
summary: Takes the remainder of `a` divided by `b`, element by element.

attributes:
  fmod: { type: bool, default: false, doc: "Whether it has the sign of `a`, and not that of `b`." }
where:
  - { check: "fmod || !is_float(T)", says: fmod must be set for floats }
compute: |
  if is_float(T) {
      // a - trunc(a / b) * b would lose digits, so the significands are divided as integers, 39 bits at a time.
      let exponent = |x| max(to_bits(x) >> 23, 1);
      let significand = |x| (to_bits(x) - ((exponent(x) - 1) << 23)) as i64;
      let (x, y) = (abs(a as f32), abs(b as f32));
      let step = |rest, done| (rest << clamp((exponent(x) - exponent(y) - 39 * done) as i64, 0, 39)) % significand(y);
      let rest = step(step(step(step(step(step(step(significand(x), 0), 1), 2), 3), 4), 5), 6);
      let magnitude = rest as f32 / 8388608 * from_bits(exponent(y) << 23);
      output = if x < y { a } else if is_finite(x) && y > 0 { (sign(a as f32) * magnitude) as T } else { T::NAN };
  } else {
      let rest = a % b;
      output = if !fmod && rest != 0 && (rest < 0) != (b < 0) { rest + b } else { rest };
  }

examples:
  - types: { T: [i8, i32, i64] }
    inputs:  { a: [7, -7, 7], b: [3, 3, -3] }
    outputs: { output: [1, 2, -2] }
  - attributes: { fmod: true }
    types: { T: f32 }
    inputs:  { a: [-7, 1.0e+30, 1, 1], b: [3, 7, .inf, 0] }
    outputs: { output: [-1, 1, 1, .nan] }
