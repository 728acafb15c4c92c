# yaml-language-server: $schema=../../generator/schema.json
format: 2
title: Lists of tensors
doc: One op over each tensor in a list, and the optimiser updates that build on that.
includes: [ops/optimizers.h, optim/updates.h]
effects: [reads]
parameters:
  tensors1: The partners.
  exp_avgs: &exp_avgs The running mean of the gradient, which is updated.
  exp_avg_sqs: &exp_avg_sqs The running mean of the gradient's square, which is updated.
  max_exp_avg_sqs: The largest of those so far. Without `amsgrad` it is an empty list.
  state_steps: The number of this step for each parameter, as a float32 tensor of one element.
  beta1: The share of the gradient's running mean that each step keeps.
  beta2: The share of the running mean square that each step keeps.
  eps: A small number that keeps the divisor from being zero.
  amsgrad: Whether to use the largest mean square so far.
  maximize: Whether to climb the gradient.
  decoupled_weight_decay: >-
    Whether weight decay shrinks the parameters directly, apart from the gradient.
  grad_scale: A factor that the gradients are first divided by.
  found_inf: A flag, as a float32 tensor of one element, that is one if a gradient was not finite.
entries:
  - signature: foreach_add(Tensor[] self, Scalar scalar) -> Tensor[]
    doc: Adds a number, or `alpha` times its partner, to each tensor.
    python: [opsmith._foreach_add]
    call: at::_foreach_add
    examples:
      - "[randn(3, 4), randn(3, 4)], 2"

  - signature: foreach_add.list(Tensor[] self, Tensor[] other, *, Scalar alpha=1) -> Tensor[]
    doc: Adds a number, or `alpha` times its partner, to each tensor.
    python: [opsmith._foreach_add]
    call: at::_foreach_add
    examples:
      - "[randn(3, 4), randn(3, 4)], [randn(3, 4), randn(3, 4)]"

  - signature: foreach_add_(Tensor(a!)[] self, Scalar scalar) -> ()
    doc: Adds a number, or `alpha` times its partner, to each tensor. It works in place.
    python: [opsmith._foreach_add_]
    call: at::_foreach_add_
    examples:
      - "[randn(3, 4), randn(3, 4)], 2"

  - signature: foreach_add_.list(Tensor(a!)[] self, Tensor[] other, *, Scalar alpha=1) -> ()
    doc: Adds a number, or `alpha` times its partner, to each tensor. It works in place.
    python: [opsmith._foreach_add_]
    call: at::_foreach_add_
    examples:
      - "[randn(3, 4), randn(3, 4)], [randn(3, 4), randn(3, 4)]"

  - signature: foreach_sub(Tensor[] self, Scalar scalar) -> Tensor[]
    doc: Subtracts a number, or `alpha` times its partner, from each tensor.
    python: [opsmith._foreach_sub]
    call: at::_foreach_sub
    examples:
      - "[randn(3, 4), randn(3, 4)], 2"

  - signature: foreach_sub.list(Tensor[] self, Tensor[] other, *, Scalar alpha=1) -> Tensor[]
    doc: Subtracts a number, or `alpha` times its partner, from each tensor.
    python: [opsmith._foreach_sub]
    call: at::_foreach_sub
    examples:
      - "[randn(3, 4), randn(3, 4)], [randn(3, 4), randn(3, 4)]"

  - signature: foreach_sub_(Tensor(a!)[] self, Scalar scalar) -> ()
    doc: Subtracts a number, or `alpha` times its partner, from each tensor. It works in place.
    python: [opsmith._foreach_sub_]
    call: at::_foreach_sub_
    examples:
      - "[randn(3, 4), randn(3, 4)], 2"

  - signature: foreach_sub_.list(Tensor(a!)[] self, Tensor[] other, *, Scalar alpha=1) -> ()
    doc: Subtracts a number, or `alpha` times its partner, from each tensor. It works in place.
    python: [opsmith._foreach_sub_]
    call: at::_foreach_sub_
    examples:
      - "[randn(3, 4), randn(3, 4)], [randn(3, 4), randn(3, 4)]"

  - signature: foreach_mul(Tensor[] self, Scalar scalar) -> Tensor[]
    doc: Multiplies each tensor by a number, or by its partner.
    python: [opsmith._foreach_mul]
    call: at::_foreach_mul
    examples:
      - "[randn(3, 4), randn(3, 4)], 2"

  - signature: foreach_mul.list(Tensor[] self, Tensor[] other) -> Tensor[]
    doc: Multiplies each tensor by a number, or by its partner.
    python: [opsmith._foreach_mul]
    call: at::_foreach_mul
    examples:
      - "[randn(3, 4), randn(3, 4)], [randn(3, 4), randn(3, 4)]"

  - signature: foreach_mul_(Tensor(a!)[] self, Scalar scalar) -> ()
    doc: Multiplies each tensor by a number, or by its partner. It works in place.
    python: [opsmith._foreach_mul_]
    call: at::_foreach_mul_
    examples:
      - "[randn(3, 4), randn(3, 4)], 2"

  - signature: foreach_mul_.list(Tensor(a!)[] self, Tensor[] other) -> ()
    doc: Multiplies each tensor by a number, or by its partner. It works in place.
    python: [opsmith._foreach_mul_]
    call: at::_foreach_mul_
    examples:
      - "[randn(3, 4), randn(3, 4)], [randn(3, 4), randn(3, 4)]"

  - signature: foreach_div(Tensor[] self, Scalar scalar) -> Tensor[]
    doc: Divides each tensor by a number, or by its partner.
    python: [opsmith._foreach_div]
    call: at::_foreach_div
    examples:
      - "[randn(3, 4), randn(3, 4)], 2"

  - signature: foreach_div.list(Tensor[] self, Tensor[] other) -> Tensor[]
    doc: Divides each tensor by a number, or by its partner.
    python: [opsmith._foreach_div]
    call: at::_foreach_div
    examples:
      - "[randn(3, 4), randn(3, 4)], [randn(3, 4), randn(3, 4)]"

  - signature: foreach_div_(Tensor(a!)[] self, Scalar scalar) -> ()
    doc: Divides each tensor by a number, or by its partner. It works in place.
    python: [opsmith._foreach_div_]
    call: at::_foreach_div_
    examples:
      - "[randn(3, 4), randn(3, 4)], 2"

  - signature: foreach_div_.list(Tensor(a!)[] self, Tensor[] other) -> ()
    doc: Divides each tensor by a number, or by its partner. It works in place.
    python: [opsmith._foreach_div_]
    call: at::_foreach_div_
    examples:
      - "[randn(3, 4), randn(3, 4)], [randn(3, 4), randn(3, 4)]"

  - signature: foreach_maximum(Tensor[] self, Scalar scalar) -> Tensor[]
    doc: Raises each tensor to at least a number, or its partner.
    python: [opsmith._foreach_maximum]
    call: at::_foreach_maximum
    examples:
      - "[randn(3, 4), randn(3, 4)], 2"

  - signature: foreach_maximum.list(Tensor[] self, Tensor[] other) -> Tensor[]
    doc: Raises each tensor to at least a number, or its partner.
    python: [opsmith._foreach_maximum]
    call: at::_foreach_maximum
    examples:
      - "[randn(3, 4), randn(3, 4)], [randn(3, 4), randn(3, 4)]"

  - signature: foreach_maximum_(Tensor(a!)[] self, Scalar scalar) -> ()
    doc: Raises each tensor to at least a number, or its partner. It works in place.
    python: [opsmith._foreach_maximum_]
    call: at::_foreach_maximum_
    examples:
      - "[randn(3, 4), randn(3, 4)], 2"

  - signature: foreach_maximum_.list(Tensor(a!)[] self, Tensor[] other) -> ()
    doc: Raises each tensor to at least a number, or its partner. It works in place.
    python: [opsmith._foreach_maximum_]
    call: at::_foreach_maximum_
    examples:
      - "[randn(3, 4), randn(3, 4)], [randn(3, 4), randn(3, 4)]"

  - signature: >-
      foreach_addcmul(Tensor[] self, Tensor[] tensor1, Tensor[] tensor2, Scalar value=1) -> Tensor[]
    doc: Adds `value * tensor1 * tensor2` to each tensor.
    python: [opsmith._foreach_addcmul]
    call: at::_foreach_addcmul
    examples:
      - >-
        [randn(3, 4), randn(3, 4)], [randn(3, 4), randn(3, 4)], [randn(3, 4), randn(3, 4)],
        value=0.5

  - signature: >-
      foreach_addcmul_(Tensor(a!)[] self, Tensor[] tensor1, Tensor[] tensor2, Scalar value=1) -> ()
    doc: Adds `value * tensor1 * tensor2` to each tensor. It works in place.
    python: [opsmith._foreach_addcmul_]
    call: at::_foreach_addcmul_
    examples:
      - >-
        [randn(3, 4), randn(3, 4)], [randn(3, 4), randn(3, 4)], [randn(3, 4), randn(3, 4)],
        value=0.5

  - signature: >-
      foreach_addcdiv(Tensor[] self, Tensor[] tensor1, Tensor[] tensor2, Scalar value=1) -> Tensor[]
    doc: Adds `value * tensor1 / tensor2` to each tensor.
    python: [opsmith._foreach_addcdiv]
    call: at::_foreach_addcdiv
    examples:
      - >-
        [randn(3, 4), randn(3, 4)], [randn(3, 4), randn(3, 4)], [randn(3, 4), randn(3, 4)],
        value=0.5

  - signature: >-
      foreach_addcdiv_(Tensor(a!)[] self, Tensor[] tensor1, Tensor[] tensor2, Scalar value=1) -> ()
    doc: Adds `value * tensor1 / tensor2` to each tensor. It works in place.
    python: [opsmith._foreach_addcdiv_]
    call: at::_foreach_addcdiv_
    examples:
      - >-
        [randn(3, 4), randn(3, 4)], [randn(3, 4), randn(3, 4)], [randn(3, 4), randn(3, 4)],
        value=0.5

  - signature: foreach_lerp(Tensor[] self, Tensor[] tensors1, Scalar weight) -> Tensor[]
    doc: Moves each tensor towards its partner by the fraction `weight`.
    python: [opsmith._foreach_lerp]
    call: at::_foreach_lerp
    examples:
      - "[randn(3, 4), randn(3, 4)], [randn(3, 4), randn(3, 4)], 0.25"

  - signature: foreach_lerp_(Tensor(a!)[] self, Tensor[] tensors1, Scalar weight) -> ()
    doc: Moves each tensor towards its partner by the fraction `weight`. It works in place.
    python: [opsmith._foreach_lerp_]
    call: at::_foreach_lerp_
    examples:
      - "[randn(3, 4), randn(3, 4)], [randn(3, 4), randn(3, 4)], 0.25"

  - signature: foreach_neg(Tensor[] self) -> Tensor[]
    doc: Flips the sign of each tensor.
    python: [opsmith._foreach_neg]
    call: at::_foreach_neg
    examples:
      - "[randn(3, 4), randn(3, 4)]"

  - signature: foreach_neg_(Tensor(a!)[] self) -> ()
    doc: Flips the sign of each tensor. It works in place.
    python: [opsmith._foreach_neg_]
    call: at::_foreach_neg_
    examples:
      - "[randn(3, 4), randn(3, 4)]"

  - signature: foreach_sqrt(Tensor[] self) -> Tensor[]
    doc: The square root of each tensor.
    python: [opsmith._foreach_sqrt]
    call: at::_foreach_sqrt
    examples:
      - "[rand(3, 4), rand(2)]"

  - signature: foreach_sqrt_(Tensor(a!)[] self) -> ()
    doc: The square root of each tensor. It works in place.
    python: [opsmith._foreach_sqrt_]
    call: at::_foreach_sqrt_
    examples:
      - "[rand(3, 4), rand(2)]"

  - signature: foreach_norm(Tensor[] self, Scalar ord=2, ScalarType? dtype=None) -> Tensor[]
    doc: The `ord`-norm of each tensor.
    python: [opsmith._foreach_norm]
    call: at::_foreach_norm
    examples:
      - "[randn(3, 4), randn(3, 4)]"

  - signature: foreach_zero_(Tensor(a!)[] self) -> ()
    doc: Sets each tensor to zero.
    python: [opsmith._foreach_zero_]
    call: at::_foreach_zero_
    examples:
      - "[randn(3, 4), randn(3, 4)]"

  - signature: foreach_copy_(Tensor(a!)[] self, Tensor[] src, bool non_blocking=False) -> ()
    doc: Overwrites each tensor with its partner.
    parameters:
      non_blocking: Whether a copy to or from a GPU may return before it has ended.
    python: [opsmith._foreach_copy_]
    call: at::_foreach_copy_
    examples:
      - "[randn(3, 4), randn(3, 4)], [randn(3, 4), randn(3, 4)]"

  - signature: >-
      fused_adam_(Tensor(a!)[] self, Tensor(b!)[] grads, Tensor(c!)[] exp_avgs, Tensor(d!)[]
      exp_avg_sqs, Tensor(e!)[] max_exp_avg_sqs, Tensor[] state_steps, *, float lr, float beta1,
      float beta2, float weight_decay, float eps, bool amsgrad, bool maximize, Tensor?
      grad_scale=None, Tensor? found_inf=None) -> ()
    doc: >-
      One Adam update of all the parameters, in one pass over memory. The steps count from one and
      are not advanced.
    parameters:
      found_inf: &found_inf A float32 tensor of one element. If it is one, the update is skipped.
    python: [opsmith._fused_adam_]
    call: at::_fused_adam_
    checks:
      - >-
        native::prepare_fused_adam(self, grads, exp_avgs, exp_avg_sqs, max_exp_avg_sqs, state_steps,
        amsgrad, grad_scale.has_value())
    compare: dense
    examples:
      - >-
        [randn(4)], [randn(4)], [randn(4)], [rand(4)], [], [tensor(3.0)], lr=0.1, beta1=0.9,
        beta2=0.999, weight_decay=0.3, eps=1e-08, amsgrad=False, maximize=False
      - >-
        [randn(4)], [randn(4)], [randn(4)], [rand(4)], [], [tensor(3.0)], lr=0.1, beta1=0.9,
        beta2=0.999, weight_decay=0.3, eps=1e-08, amsgrad=False, maximize=False,
        found_inf=tensor(1.0)

  - signature: >-
      fused_adamw_(Tensor(a!)[] self, Tensor(b!)[] grads, Tensor(c!)[] exp_avgs, Tensor(d!)[]
      exp_avg_sqs, Tensor(e!)[] max_exp_avg_sqs, Tensor[] state_steps, *, float lr, float beta1,
      float beta2, float weight_decay, float eps, bool amsgrad, bool maximize, Tensor?
      grad_scale=None, Tensor? found_inf=None) -> ()
    doc: >-
      One AdamW update of all the parameters, in one pass over memory. The steps count from one and
      are not advanced.
    parameters:
      found_inf: *found_inf
    python: [opsmith._fused_adamw_]
    call: at::_fused_adamw_
    checks:
      - >-
        native::prepare_fused_adam(self, grads, exp_avgs, exp_avg_sqs, max_exp_avg_sqs, state_steps,
        amsgrad, grad_scale.has_value())
    compare: dense
    examples:
      - >-
        [randn(4)], [randn(4)], [randn(4)], [rand(4)], [], [tensor(3.0)], lr=0.1, beta1=0.9,
        beta2=0.999, weight_decay=0.3, eps=1e-08, amsgrad=False, maximize=False
      - >-
        [randn(4)], [randn(4)], [randn(4)], [rand(4)], [], [tensor(3.0)], lr=0.1, beta1=0.9,
        beta2=0.999, weight_decay=0.3, eps=1e-08, amsgrad=False, maximize=False,
        found_inf=tensor(1.0)

  - signature: >-
      adam_step_(Tensor(a!) self, Tensor grad, Tensor(b!) exp_avg, Tensor(c!) exp_avg_sq, float lr,
      int step, float beta1=0.9, float beta2=0.999, float eps=1e-08, float weight_decay=0.0, bool
      decoupled_weight_decay=False) -> ()
    doc: >-
      One Adam update of one parameter, or AdamW with `decoupled_weight_decay`. `step` counts from
      one.
    parameters:
      exp_avg: *exp_avgs
      exp_avg_sq: *exp_avg_sqs
    python: [function]
    call: >-
      optim::adam_steps(self, grad, exp_avg, exp_avg_sq, lr, step, beta1, beta2, eps, weight_decay,
      decoupled_weight_decay)
    reference: >-
      lambda input, grad, exp_avg, exp_avg_sq, lr, step, **options: adam([input], [grad], [exp_avg],
      [exp_avg_sq], [lr], step, **options)
    examples:
      - randn(4), randn(4), randn(4), rand(4), 0.1, 3, weight_decay=0.1
      - randn(4), randn(4), randn(4), rand(4), 0.1, 3, weight_decay=0.1, decoupled_weight_decay=True

  - signature: >-
      adam_step_.batched(Tensor(a!)[] self, Tensor[] grads, Tensor(b!)[] exp_avgs, Tensor(c!)[]
      exp_avg_sqs, float[] lrs, int step, float beta1=0.9, float beta2=0.999, float eps=1e-08, float
      weight_decay=0.0, bool decoupled_weight_decay=False) -> ()
    doc: Given lists, it updates each parameter with a learning rate of its own.
    python: [function]
    call: optim::adam_steps
    reference: adam
    examples:
      - >-
        [randn(4), randn(2)], [randn(4), randn(2)], [randn(4), randn(2)], [rand(4), rand(2)], [0.1,
        0.2], 3
      - "[randn(4)], [randn(4)], [randn(4)], [rand(4)], [0.1], 3, weight_decay=0.5"

  - signature: >-
      unscale_and_check_(Tensor(a!)[] self, Tensor(b!) found_inf, Tensor inv_scale) -> ()
    doc: Multiplies each tensor by `inv_scale`, and sets `found_inf` to one if any is not finite.
    python_note: Use opsmith.amp.GradScaler.
    python: [private]
    call: at::_amp_foreach_non_finite_check_and_unscale_
    checks: ["native::note_writes({self, found_inf})"]
    reference: torch._amp_foreach_non_finite_check_and_unscale_
    examples:
      - "[randn(3), tensor([1.0, inf])], zeros(1), tensor([0.5])"

  - signature: >-
      update_loss_scale_(Tensor(a!) self, Tensor(b!) growth_tracker, Tensor found_inf,
      float growth_factor, float backoff_factor, int growth_interval) -> Tensor(a!)
    doc: Shrinks a loss scale after an overflow, or grows it after `growth_interval` clean steps.
    parameters:
      growth_tracker: The count of clean steps in a row, as an int32 tensor of one element.
      growth_factor: &growth_factor What the scale is multiplied by as it grows, and as it shrinks.
      backoff_factor: *growth_factor
    python_note: Use opsmith.amp.GradScaler.
    python: [private]
    call: at::_amp_update_scale_
    checks: ["native::note_writes({growth_tracker})"]
    reference: torch._amp_update_scale_
    examples:
      - tensor([8.0]), tensor([1], dtype=int32), zeros(1), 2.0, 0.5, 2
