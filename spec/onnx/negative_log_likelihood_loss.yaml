op: NegativeLogLikelihoodLoss
family: class_loss
summary: Takes the weighted, negated log-probability of each target's class.
since: 12

compute: |
  require!(is_valid(n, d), "a target is outside {C} classes");
  loss[o] = reduced(|n, c, d| input[n, c, d] as f32, o) as T;

examples:
  - attributes: { ignore_index: -1 }
    inputs:  { input: [[-1, -2], [-3, -6], [-5, -7]], target: [0, 1, -1], weight: [3, 1] }
    outputs: { loss: 2.25 }
