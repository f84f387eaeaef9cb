op: SoftmaxCrossEntropyLoss
family: class_loss
summary: Takes `NegativeLogLikelihoodLoss` of the `LogSoftmax` of scores.
since: 12

outputs: { log_prob: { type: T, shape: [N, C, ..D] } }
locals:
  top:       { type: f32, shape: [N, ..D] }
  log_total: { type: f32, shape: [N, ..D] }

compute: |
  require!(is_valid(n, d), "a target is outside {C} classes");
  top[n, d] = max_of(|j| input[n, j, d] as f32);
  log_total[n, d] = log(sum(|j| exp(input[n, j, d] as f32 - top[n, d])));
  let log_probability = |n, c, d| input[n, c, d] as f32 - top[n, d] - log_total[n, d];
  loss[o] = reduced(log_probability, o) as T;
  log_prob[n, c, d] = log_probability(n, c, d) as T;

examples:
  - attributes: { reduction: none }
    inputs:  { input: [[1, 1], [-64, 64]], target: [1, 0] }
    outputs: { loss: [0.6931472, 128], log_prob: [[-0.6931472, -0.6931472], [-128, 0]] }
