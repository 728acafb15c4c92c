/* Generated from the registry. Do not edit. */
#ifndef OPSMITH_FOREACH_H
#define OPSMITH_FOREACH_H

#include "types.h"

#ifdef __cplusplus
extern "C" {
#endif

/**
 * Adds a number, or `alpha` times its partner, to each tensor.
 *
 * foreach_add(Tensor[] self, Scalar scalar) -> Tensor[]
 */
OPSMITH_API opsmith_error* opsmith_foreach_add(
    opsmith_tensor* const* self, int64_t self_len, opsmith_scalar scalar,
    opsmith_tensor_list** result);

/**
 * Adds a number, or `alpha` times its partner, to each tensor.
 *
 * foreach_add.list(Tensor[] self, Tensor[] other, *, Scalar alpha=1) -> Tensor[]
 */
OPSMITH_API opsmith_error* opsmith_foreach_add_list(
    opsmith_tensor* const* self, int64_t self_len, opsmith_tensor* const* other, int64_t other_len,
    opsmith_scalar alpha, opsmith_tensor_list** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_foreach_add_list_short(
    opsmith_tensor* const* self, int64_t self_len, opsmith_tensor* const* other,
    int64_t other_len, opsmith_tensor_list** result) {
  return opsmith_foreach_add_list(self, self_len, other, other_len, opsmith_scalar_int(1), result);
}

/**
 * Adds a number, or `alpha` times its partner, to each tensor. It works in place.
 *
 * foreach_add_(Tensor(a!)[] self, Scalar scalar) -> ()
 */
OPSMITH_API opsmith_error* opsmith_foreach_add_(
    opsmith_tensor* const* self, int64_t self_len, opsmith_scalar scalar);

/**
 * Adds a number, or `alpha` times its partner, to each tensor. It works in place.
 *
 * foreach_add_.list(Tensor(a!)[] self, Tensor[] other, *, Scalar alpha=1) -> ()
 */
OPSMITH_API opsmith_error* opsmith_foreach_add_list_(
    opsmith_tensor* const* self, int64_t self_len, opsmith_tensor* const* other, int64_t other_len,
    opsmith_scalar alpha);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_foreach_add_list_short_(
    opsmith_tensor* const* self, int64_t self_len, opsmith_tensor* const* other,
    int64_t other_len) {
  return opsmith_foreach_add_list_(self, self_len, other, other_len, opsmith_scalar_int(1));
}

/**
 * Subtracts a number, or `alpha` times its partner, from each tensor.
 *
 * foreach_sub(Tensor[] self, Scalar scalar) -> Tensor[]
 */
OPSMITH_API opsmith_error* opsmith_foreach_sub(
    opsmith_tensor* const* self, int64_t self_len, opsmith_scalar scalar,
    opsmith_tensor_list** result);

/**
 * Subtracts a number, or `alpha` times its partner, from each tensor.
 *
 * foreach_sub.list(Tensor[] self, Tensor[] other, *, Scalar alpha=1) -> Tensor[]
 */
OPSMITH_API opsmith_error* opsmith_foreach_sub_list(
    opsmith_tensor* const* self, int64_t self_len, opsmith_tensor* const* other, int64_t other_len,
    opsmith_scalar alpha, opsmith_tensor_list** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_foreach_sub_list_short(
    opsmith_tensor* const* self, int64_t self_len, opsmith_tensor* const* other,
    int64_t other_len, opsmith_tensor_list** result) {
  return opsmith_foreach_sub_list(self, self_len, other, other_len, opsmith_scalar_int(1), result);
}

/**
 * Subtracts a number, or `alpha` times its partner, from each tensor. It works in place.
 *
 * foreach_sub_(Tensor(a!)[] self, Scalar scalar) -> ()
 */
OPSMITH_API opsmith_error* opsmith_foreach_sub_(
    opsmith_tensor* const* self, int64_t self_len, opsmith_scalar scalar);

/**
 * Subtracts a number, or `alpha` times its partner, from each tensor. It works in place.
 *
 * foreach_sub_.list(Tensor(a!)[] self, Tensor[] other, *, Scalar alpha=1) -> ()
 */
OPSMITH_API opsmith_error* opsmith_foreach_sub_list_(
    opsmith_tensor* const* self, int64_t self_len, opsmith_tensor* const* other, int64_t other_len,
    opsmith_scalar alpha);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_foreach_sub_list_short_(
    opsmith_tensor* const* self, int64_t self_len, opsmith_tensor* const* other,
    int64_t other_len) {
  return opsmith_foreach_sub_list_(self, self_len, other, other_len, opsmith_scalar_int(1));
}

/**
 * Multiplies each tensor by a number, or by its partner.
 *
 * foreach_mul(Tensor[] self, Scalar scalar) -> Tensor[]
 */
OPSMITH_API opsmith_error* opsmith_foreach_mul(
    opsmith_tensor* const* self, int64_t self_len, opsmith_scalar scalar,
    opsmith_tensor_list** result);

/**
 * Multiplies each tensor by a number, or by its partner.
 *
 * foreach_mul.list(Tensor[] self, Tensor[] other) -> Tensor[]
 */
OPSMITH_API opsmith_error* opsmith_foreach_mul_list(
    opsmith_tensor* const* self, int64_t self_len, opsmith_tensor* const* other, int64_t other_len,
    opsmith_tensor_list** result);

/**
 * Multiplies each tensor by a number, or by its partner. It works in place.
 *
 * foreach_mul_(Tensor(a!)[] self, Scalar scalar) -> ()
 */
OPSMITH_API opsmith_error* opsmith_foreach_mul_(
    opsmith_tensor* const* self, int64_t self_len, opsmith_scalar scalar);

/**
 * Multiplies each tensor by a number, or by its partner. It works in place.
 *
 * foreach_mul_.list(Tensor(a!)[] self, Tensor[] other) -> ()
 */
OPSMITH_API opsmith_error* opsmith_foreach_mul_list_(
    opsmith_tensor* const* self, int64_t self_len, opsmith_tensor* const* other, int64_t other_len);

/**
 * Divides each tensor by a number, or by its partner.
 *
 * foreach_div(Tensor[] self, Scalar scalar) -> Tensor[]
 */
OPSMITH_API opsmith_error* opsmith_foreach_div(
    opsmith_tensor* const* self, int64_t self_len, opsmith_scalar scalar,
    opsmith_tensor_list** result);

/**
 * Divides each tensor by a number, or by its partner.
 *
 * foreach_div.list(Tensor[] self, Tensor[] other) -> Tensor[]
 */
OPSMITH_API opsmith_error* opsmith_foreach_div_list(
    opsmith_tensor* const* self, int64_t self_len, opsmith_tensor* const* other, int64_t other_len,
    opsmith_tensor_list** result);

/**
 * Divides each tensor by a number, or by its partner. It works in place.
 *
 * foreach_div_(Tensor(a!)[] self, Scalar scalar) -> ()
 */
OPSMITH_API opsmith_error* opsmith_foreach_div_(
    opsmith_tensor* const* self, int64_t self_len, opsmith_scalar scalar);

/**
 * Divides each tensor by a number, or by its partner. It works in place.
 *
 * foreach_div_.list(Tensor(a!)[] self, Tensor[] other) -> ()
 */
OPSMITH_API opsmith_error* opsmith_foreach_div_list_(
    opsmith_tensor* const* self, int64_t self_len, opsmith_tensor* const* other, int64_t other_len);

/**
 * Raises each tensor to at least a number, or its partner.
 *
 * foreach_maximum(Tensor[] self, Scalar scalar) -> Tensor[]
 */
OPSMITH_API opsmith_error* opsmith_foreach_maximum(
    opsmith_tensor* const* self, int64_t self_len, opsmith_scalar scalar,
    opsmith_tensor_list** result);

/**
 * Raises each tensor to at least a number, or its partner.
 *
 * foreach_maximum.list(Tensor[] self, Tensor[] other) -> Tensor[]
 */
OPSMITH_API opsmith_error* opsmith_foreach_maximum_list(
    opsmith_tensor* const* self, int64_t self_len, opsmith_tensor* const* other, int64_t other_len,
    opsmith_tensor_list** result);

/**
 * Raises each tensor to at least a number, or its partner. It works in place.
 *
 * foreach_maximum_(Tensor(a!)[] self, Scalar scalar) -> ()
 */
OPSMITH_API opsmith_error* opsmith_foreach_maximum_(
    opsmith_tensor* const* self, int64_t self_len, opsmith_scalar scalar);

/**
 * Raises each tensor to at least a number, or its partner. It works in place.
 *
 * foreach_maximum_.list(Tensor(a!)[] self, Tensor[] other) -> ()
 */
OPSMITH_API opsmith_error* opsmith_foreach_maximum_list_(
    opsmith_tensor* const* self, int64_t self_len, opsmith_tensor* const* other, int64_t other_len);

/**
 * Adds `value * tensor1 * tensor2` to each tensor.
 *
 * foreach_addcmul(Tensor[] self, Tensor[] tensor1, Tensor[] tensor2, Scalar value=1) -> Tensor[]
 */
OPSMITH_API opsmith_error* opsmith_foreach_addcmul(
    opsmith_tensor* const* self, int64_t self_len, opsmith_tensor* const* tensor1,
    int64_t tensor1_len, opsmith_tensor* const* tensor2, int64_t tensor2_len, opsmith_scalar value,
    opsmith_tensor_list** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_foreach_addcmul_short(
    opsmith_tensor* const* self, int64_t self_len, opsmith_tensor* const* tensor1,
    int64_t tensor1_len, opsmith_tensor* const* tensor2, int64_t tensor2_len,
    opsmith_tensor_list** result) {
  return opsmith_foreach_addcmul(
      self, self_len, tensor1, tensor1_len, tensor2, tensor2_len, opsmith_scalar_int(1), result);
}

/**
 * Adds `value * tensor1 * tensor2` to each tensor. It works in place.
 *
 * foreach_addcmul_(Tensor(a!)[] self, Tensor[] tensor1, Tensor[] tensor2, Scalar value=1) -> ()
 */
OPSMITH_API opsmith_error* opsmith_foreach_addcmul_(
    opsmith_tensor* const* self, int64_t self_len, opsmith_tensor* const* tensor1,
    int64_t tensor1_len, opsmith_tensor* const* tensor2, int64_t tensor2_len, opsmith_scalar value);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_foreach_addcmul_short_(
    opsmith_tensor* const* self, int64_t self_len, opsmith_tensor* const* tensor1,
    int64_t tensor1_len, opsmith_tensor* const* tensor2, int64_t tensor2_len) {
  return opsmith_foreach_addcmul_(
      self, self_len, tensor1, tensor1_len, tensor2, tensor2_len, opsmith_scalar_int(1));
}

/**
 * Adds `value * tensor1 / tensor2` to each tensor.
 *
 * foreach_addcdiv(Tensor[] self, Tensor[] tensor1, Tensor[] tensor2, Scalar value=1) -> Tensor[]
 */
OPSMITH_API opsmith_error* opsmith_foreach_addcdiv(
    opsmith_tensor* const* self, int64_t self_len, opsmith_tensor* const* tensor1,
    int64_t tensor1_len, opsmith_tensor* const* tensor2, int64_t tensor2_len, opsmith_scalar value,
    opsmith_tensor_list** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_foreach_addcdiv_short(
    opsmith_tensor* const* self, int64_t self_len, opsmith_tensor* const* tensor1,
    int64_t tensor1_len, opsmith_tensor* const* tensor2, int64_t tensor2_len,
    opsmith_tensor_list** result) {
  return opsmith_foreach_addcdiv(
      self, self_len, tensor1, tensor1_len, tensor2, tensor2_len, opsmith_scalar_int(1), result);
}

/**
 * Adds `value * tensor1 / tensor2` to each tensor. It works in place.
 *
 * foreach_addcdiv_(Tensor(a!)[] self, Tensor[] tensor1, Tensor[] tensor2, Scalar value=1) -> ()
 */
OPSMITH_API opsmith_error* opsmith_foreach_addcdiv_(
    opsmith_tensor* const* self, int64_t self_len, opsmith_tensor* const* tensor1,
    int64_t tensor1_len, opsmith_tensor* const* tensor2, int64_t tensor2_len, opsmith_scalar value);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_foreach_addcdiv_short_(
    opsmith_tensor* const* self, int64_t self_len, opsmith_tensor* const* tensor1,
    int64_t tensor1_len, opsmith_tensor* const* tensor2, int64_t tensor2_len) {
  return opsmith_foreach_addcdiv_(
      self, self_len, tensor1, tensor1_len, tensor2, tensor2_len, opsmith_scalar_int(1));
}

/**
 * Moves each tensor towards its partner by the fraction `weight`.
 *
 * foreach_lerp(Tensor[] self, Tensor[] tensors1, Scalar weight) -> Tensor[]
 */
OPSMITH_API opsmith_error* opsmith_foreach_lerp(
    opsmith_tensor* const* self, int64_t self_len, opsmith_tensor* const* tensors1,
    int64_t tensors1_len, opsmith_scalar weight, opsmith_tensor_list** result);

/**
 * Moves each tensor towards its partner by the fraction `weight`. It works in place.
 *
 * foreach_lerp_(Tensor(a!)[] self, Tensor[] tensors1, Scalar weight) -> ()
 */
OPSMITH_API opsmith_error* opsmith_foreach_lerp_(
    opsmith_tensor* const* self, int64_t self_len, opsmith_tensor* const* tensors1,
    int64_t tensors1_len, opsmith_scalar weight);

/**
 * Flips the sign of each tensor.
 *
 * foreach_neg(Tensor[] self) -> Tensor[]
 */
OPSMITH_API opsmith_error* opsmith_foreach_neg(
    opsmith_tensor* const* self, int64_t self_len, opsmith_tensor_list** result);

/**
 * Flips the sign of each tensor. It works in place.
 *
 * foreach_neg_(Tensor(a!)[] self) -> ()
 */
OPSMITH_API opsmith_error* opsmith_foreach_neg_(opsmith_tensor* const* self, int64_t self_len);

/**
 * The square root of each tensor.
 *
 * foreach_sqrt(Tensor[] self) -> Tensor[]
 */
OPSMITH_API opsmith_error* opsmith_foreach_sqrt(
    opsmith_tensor* const* self, int64_t self_len, opsmith_tensor_list** result);

/**
 * The square root of each tensor. It works in place.
 *
 * foreach_sqrt_(Tensor(a!)[] self) -> ()
 */
OPSMITH_API opsmith_error* opsmith_foreach_sqrt_(opsmith_tensor* const* self, int64_t self_len);

/**
 * The `ord`-norm of each tensor.
 *
 * foreach_norm(Tensor[] self, Scalar ord=2, ScalarType? dtype=None) -> Tensor[]
 */
OPSMITH_API opsmith_error* opsmith_foreach_norm(
    opsmith_tensor* const* self, int64_t self_len, opsmith_scalar ord, const opsmith_dtype* dtype,
    opsmith_tensor_list** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_foreach_norm_short(
    opsmith_tensor* const* self, int64_t self_len, opsmith_tensor_list** result) {
  return opsmith_foreach_norm(self, self_len, opsmith_scalar_int(2), NULL, result);
}

/**
 * Sets each tensor to zero.
 *
 * foreach_zero_(Tensor(a!)[] self) -> ()
 */
OPSMITH_API opsmith_error* opsmith_foreach_zero_(opsmith_tensor* const* self, int64_t self_len);

/**
 * Overwrites each tensor with its partner.
 *
 * foreach_copy_(Tensor(a!)[] self, Tensor[] src, bool non_blocking=False) -> ()
 */
OPSMITH_API opsmith_error* opsmith_foreach_copy_(
    opsmith_tensor* const* self, int64_t self_len, opsmith_tensor* const* src, int64_t src_len,
    bool non_blocking);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_foreach_copy_short_(
    opsmith_tensor* const* self, int64_t self_len, opsmith_tensor* const* src, int64_t src_len) {
  return opsmith_foreach_copy_(self, self_len, src, src_len, false);
}

/**
 * One Adam update of all the parameters, in one pass over memory. The steps count from one and are
 * not advanced.
 *
 * fused_adam_(Tensor(a!)[] self, Tensor(b!)[] grads, Tensor(c!)[] exp_avgs, Tensor(d!)[]
 * exp_avg_sqs, Tensor(e!)[] max_exp_avg_sqs, Tensor[] state_steps, *, float lr, float beta1, float
 * beta2, float weight_decay, float eps, bool amsgrad, bool maximize, Tensor? grad_scale=None,
 * Tensor? found_inf=None) -> ()
 */
OPSMITH_API opsmith_error* opsmith_fused_adam_(
    opsmith_tensor* const* self, int64_t self_len, opsmith_tensor* const* grads, int64_t grads_len,
    opsmith_tensor* const* exp_avgs, int64_t exp_avgs_len, opsmith_tensor* const* exp_avg_sqs,
    int64_t exp_avg_sqs_len, opsmith_tensor* const* max_exp_avg_sqs, int64_t max_exp_avg_sqs_len,
    opsmith_tensor* const* state_steps, int64_t state_steps_len, double lr, double beta1,
    double beta2, double weight_decay, double eps, bool amsgrad, bool maximize,
    const opsmith_tensor* grad_scale, const opsmith_tensor* found_inf);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_fused_adam_short_(
    opsmith_tensor* const* self, int64_t self_len, opsmith_tensor* const* grads,
    int64_t grads_len, opsmith_tensor* const* exp_avgs, int64_t exp_avgs_len,
    opsmith_tensor* const* exp_avg_sqs, int64_t exp_avg_sqs_len,
    opsmith_tensor* const* max_exp_avg_sqs, int64_t max_exp_avg_sqs_len,
    opsmith_tensor* const* state_steps, int64_t state_steps_len, double lr, double beta1,
    double beta2, double weight_decay, double eps, bool amsgrad, bool maximize) {
  return opsmith_fused_adam_(
      self, self_len, grads, grads_len, exp_avgs, exp_avgs_len, exp_avg_sqs, exp_avg_sqs_len,
      max_exp_avg_sqs, max_exp_avg_sqs_len, state_steps, state_steps_len, lr, beta1, beta2,
      weight_decay, eps, amsgrad, maximize, NULL, NULL);
}

/**
 * One AdamW update of all the parameters, in one pass over memory. The steps count from one and are
 * not advanced.
 *
 * fused_adamw_(Tensor(a!)[] self, Tensor(b!)[] grads, Tensor(c!)[] exp_avgs, Tensor(d!)[]
 * exp_avg_sqs, Tensor(e!)[] max_exp_avg_sqs, Tensor[] state_steps, *, float lr, float beta1, float
 * beta2, float weight_decay, float eps, bool amsgrad, bool maximize, Tensor? grad_scale=None,
 * Tensor? found_inf=None) -> ()
 */
OPSMITH_API opsmith_error* opsmith_fused_adamw_(
    opsmith_tensor* const* self, int64_t self_len, opsmith_tensor* const* grads, int64_t grads_len,
    opsmith_tensor* const* exp_avgs, int64_t exp_avgs_len, opsmith_tensor* const* exp_avg_sqs,
    int64_t exp_avg_sqs_len, opsmith_tensor* const* max_exp_avg_sqs, int64_t max_exp_avg_sqs_len,
    opsmith_tensor* const* state_steps, int64_t state_steps_len, double lr, double beta1,
    double beta2, double weight_decay, double eps, bool amsgrad, bool maximize,
    const opsmith_tensor* grad_scale, const opsmith_tensor* found_inf);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_fused_adamw_short_(
    opsmith_tensor* const* self, int64_t self_len, opsmith_tensor* const* grads,
    int64_t grads_len, opsmith_tensor* const* exp_avgs, int64_t exp_avgs_len,
    opsmith_tensor* const* exp_avg_sqs, int64_t exp_avg_sqs_len,
    opsmith_tensor* const* max_exp_avg_sqs, int64_t max_exp_avg_sqs_len,
    opsmith_tensor* const* state_steps, int64_t state_steps_len, double lr, double beta1,
    double beta2, double weight_decay, double eps, bool amsgrad, bool maximize) {
  return opsmith_fused_adamw_(
      self, self_len, grads, grads_len, exp_avgs, exp_avgs_len, exp_avg_sqs, exp_avg_sqs_len,
      max_exp_avg_sqs, max_exp_avg_sqs_len, state_steps, state_steps_len, lr, beta1, beta2,
      weight_decay, eps, amsgrad, maximize, NULL, NULL);
}

/**
 * One Adam update of one parameter, or AdamW with `decoupled_weight_decay`. `step` counts from one.
 *
 * adam_step_(Tensor(a!) self, Tensor grad, Tensor(b!) exp_avg, Tensor(c!) exp_avg_sq, float lr, int
 * step, float beta1=0.9, float beta2=0.999, float eps=1e-08, float weight_decay=0.0, bool
 * decoupled_weight_decay=False) -> ()
 */
OPSMITH_API opsmith_error* opsmith_adam_step_(
    opsmith_tensor* self, const opsmith_tensor* grad, opsmith_tensor* exp_avg,
    opsmith_tensor* exp_avg_sq, double lr, int64_t step, double beta1, double beta2, double eps,
    double weight_decay, bool decoupled_weight_decay);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_adam_step_short_(
    opsmith_tensor* self, const opsmith_tensor* grad, opsmith_tensor* exp_avg,
    opsmith_tensor* exp_avg_sq, double lr, int64_t step) {
  return opsmith_adam_step_(
      self, grad, exp_avg, exp_avg_sq, lr, step, 0.9, 0.999, 1e-08, 0.0, false);
}

/**
 * Given lists, it updates each parameter with a learning rate of its own.
 *
 * adam_step_.batched(Tensor(a!)[] self, Tensor[] grads, Tensor(b!)[] exp_avgs, Tensor(c!)[]
 * exp_avg_sqs, float[] lrs, int step, float beta1=0.9, float beta2=0.999, float eps=1e-08, float
 * weight_decay=0.0, bool decoupled_weight_decay=False) -> ()
 */
OPSMITH_API opsmith_error* opsmith_adam_step_batched_(
    opsmith_tensor* const* self, int64_t self_len, opsmith_tensor* const* grads, int64_t grads_len,
    opsmith_tensor* const* exp_avgs, int64_t exp_avgs_len, opsmith_tensor* const* exp_avg_sqs,
    int64_t exp_avg_sqs_len, const double* lrs, int64_t lrs_len, int64_t step, double beta1,
    double beta2, double eps, double weight_decay, bool decoupled_weight_decay);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_adam_step_batched_short_(
    opsmith_tensor* const* self, int64_t self_len, opsmith_tensor* const* grads,
    int64_t grads_len, opsmith_tensor* const* exp_avgs, int64_t exp_avgs_len,
    opsmith_tensor* const* exp_avg_sqs, int64_t exp_avg_sqs_len, const double* lrs,
    int64_t lrs_len, int64_t step) {
  return opsmith_adam_step_batched_(
      self, self_len, grads, grads_len, exp_avgs, exp_avgs_len, exp_avg_sqs, exp_avg_sqs_len, lrs,
      lrs_len, step, 0.9, 0.999, 1e-08, 0.0, false);
}

/**
 * Multiplies each tensor by `inv_scale`, and sets `found_inf` to one if any is not finite.
 *
 * unscale_and_check_(Tensor(a!)[] self, Tensor(b!) found_inf, Tensor inv_scale) -> ()
 */
OPSMITH_API opsmith_error* opsmith_unscale_and_check_(
    opsmith_tensor* const* self, int64_t self_len, opsmith_tensor* found_inf,
    const opsmith_tensor* inv_scale);

/**
 * Shrinks a loss scale after an overflow, or grows it after `growth_interval` clean steps.
 *
 * update_loss_scale_(Tensor(a!) self, Tensor(b!) growth_tracker, Tensor found_inf, float
 * growth_factor, float backoff_factor, int growth_interval) -> Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_update_loss_scale_(
    opsmith_tensor* self, opsmith_tensor* growth_tracker, const opsmith_tensor* found_inf,
    double growth_factor, double backoff_factor, int64_t growth_interval);

#ifdef __cplusplus
}
#endif

#endif
