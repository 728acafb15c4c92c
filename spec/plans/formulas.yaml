# yaml-language-server: $schema=../../generator/schema.json
#
# The formulas of elementwise ops that the dispatcher has and the registry does not. Most are parts
# of backward passes. The names are those of ATen's schemas.
format: 2
formulas:
  _to_copy: self
  binary_cross_entropy_with_logits:
    - "reduction=0: (1 - target) * self - min(self, 0) + log1p(exp(-abs(self)))"
  clone: self
  copy: src
  elu_backward:
    - >-
      is_result=0: grad_output * scale * where(self_or_result <= 0, input_scale * alpha *
      exp(self_or_result * input_scale), 1)
  fill: value
  full: fill_value
  full_like: fill_value
  gelu_backward:
    - >-
      approximate='none': grad_output * (0.5 * (1 + erf(self * 0.7071067811865476)) + self *
      0.3989422804014327 * exp(-0.5 * self * self))
    - >-
      approximate='tanh': grad_output * 0.5 * (1 + tanh(0.7978845608028654 * (self + 0.044715 *
      (self * self * self)))) * (1 + self * 0.7978845608028654 * (1 + 0.134145 * (self * self)) *
      (1 - tanh(0.7978845608028654 * (self + 0.044715 * (self * self * self)))))
  hardtanh_backward: where((self <= min_val) + (self >= max_val), 0, grad_output)
  leaky_relu_backward: "self_is_result=0: where(self > 0, grad_output, grad_output * negative_slope)"
  masked_fill: where(mask, value, self)
  new_full: fill_value
  new_ones: 1
  new_zeros: 0
  ones: 1
  ones_like: 1
  scalar_tensor: s
  sigmoid_backward: grad_output * (1 - output) * output
  silu_backward: >-
    grad_output * recip(1 + exp(-self)) * (1 + self * (1 - recip(1 + exp(-self))))
  softplus_backward: >-
    where(self * beta > threshold, grad_output, grad_output * exp(self * beta) / (exp(self * beta) + 1))
  tanh_backward: grad_output * (1 - output * output)
  threshold_backward: where(self <= threshold, 0, grad_output)
  zero: 0
  zeros: 0
  zeros_like: 0
