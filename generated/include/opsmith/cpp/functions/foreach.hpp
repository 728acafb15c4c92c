// Generated from the registry. Do not edit.
// A part of <opsmith.hpp>.
#pragma once

namespace opsmith {
inline namespace cpp {

/** Adds a number, or `alpha` times its partner, to each tensor. */
inline std::vector<Tensor> foreach_add(const Span<Tensor>& self, const Scalar& scalar) {
  TensorList out0;
  detail::check(opsmith_foreach_add(
      reinterpret_cast<opsmith_tensor* const*>(self.data()), self.size(), scalar, out0.slot()));
  return detail::items(out0);
}

/** Adds a number, or `alpha` times its partner, to each tensor. */
inline std::vector<Tensor> foreach_add_list(
    const Span<Tensor>& self, const Span<Tensor>& other, const Scalar& alpha = 1) {
  TensorList out0;
  detail::check(opsmith_foreach_add_list(
      reinterpret_cast<opsmith_tensor* const*>(self.data()), self.size(),
      reinterpret_cast<opsmith_tensor* const*>(other.data()), other.size(), alpha, out0.slot()));
  return detail::items(out0);
}
inline std::vector<Tensor> foreach_add(
    const Span<Tensor>& self, const Span<Tensor>& other, const Scalar& alpha = 1) {
  return ::opsmith::foreach_add_list(self, other, alpha);
}

/** Adds a number, or `alpha` times its partner, to each tensor. It works in place. */
inline void foreach_add_(const Span<Tensor>& self, const Scalar& scalar) {
  detail::check(opsmith_foreach_add_(
      reinterpret_cast<opsmith_tensor* const*>(self.data()), self.size(), scalar));
}

/** Adds a number, or `alpha` times its partner, to each tensor. It works in place. */
inline void foreach_add_list_(
    const Span<Tensor>& self, const Span<Tensor>& other, const Scalar& alpha = 1) {
  detail::check(opsmith_foreach_add_list_(
      reinterpret_cast<opsmith_tensor* const*>(self.data()), self.size(),
      reinterpret_cast<opsmith_tensor* const*>(other.data()), other.size(), alpha));
}
inline void foreach_add_(
    const Span<Tensor>& self, const Span<Tensor>& other, const Scalar& alpha = 1) {
  return ::opsmith::foreach_add_list_(self, other, alpha);
}

/** Subtracts a number, or `alpha` times its partner, from each tensor. */
inline std::vector<Tensor> foreach_sub(const Span<Tensor>& self, const Scalar& scalar) {
  TensorList out0;
  detail::check(opsmith_foreach_sub(
      reinterpret_cast<opsmith_tensor* const*>(self.data()), self.size(), scalar, out0.slot()));
  return detail::items(out0);
}

/** Subtracts a number, or `alpha` times its partner, from each tensor. */
inline std::vector<Tensor> foreach_sub_list(
    const Span<Tensor>& self, const Span<Tensor>& other, const Scalar& alpha = 1) {
  TensorList out0;
  detail::check(opsmith_foreach_sub_list(
      reinterpret_cast<opsmith_tensor* const*>(self.data()), self.size(),
      reinterpret_cast<opsmith_tensor* const*>(other.data()), other.size(), alpha, out0.slot()));
  return detail::items(out0);
}
inline std::vector<Tensor> foreach_sub(
    const Span<Tensor>& self, const Span<Tensor>& other, const Scalar& alpha = 1) {
  return ::opsmith::foreach_sub_list(self, other, alpha);
}

/** Subtracts a number, or `alpha` times its partner, from each tensor. It works in place. */
inline void foreach_sub_(const Span<Tensor>& self, const Scalar& scalar) {
  detail::check(opsmith_foreach_sub_(
      reinterpret_cast<opsmith_tensor* const*>(self.data()), self.size(), scalar));
}

/** Subtracts a number, or `alpha` times its partner, from each tensor. It works in place. */
inline void foreach_sub_list_(
    const Span<Tensor>& self, const Span<Tensor>& other, const Scalar& alpha = 1) {
  detail::check(opsmith_foreach_sub_list_(
      reinterpret_cast<opsmith_tensor* const*>(self.data()), self.size(),
      reinterpret_cast<opsmith_tensor* const*>(other.data()), other.size(), alpha));
}
inline void foreach_sub_(
    const Span<Tensor>& self, const Span<Tensor>& other, const Scalar& alpha = 1) {
  return ::opsmith::foreach_sub_list_(self, other, alpha);
}

/** Multiplies each tensor by a number, or by its partner. */
inline std::vector<Tensor> foreach_mul(const Span<Tensor>& self, const Scalar& scalar) {
  TensorList out0;
  detail::check(opsmith_foreach_mul(
      reinterpret_cast<opsmith_tensor* const*>(self.data()), self.size(), scalar, out0.slot()));
  return detail::items(out0);
}

/** Multiplies each tensor by a number, or by its partner. */
inline std::vector<Tensor> foreach_mul_list(const Span<Tensor>& self, const Span<Tensor>& other) {
  TensorList out0;
  detail::check(opsmith_foreach_mul_list(
      reinterpret_cast<opsmith_tensor* const*>(self.data()), self.size(),
      reinterpret_cast<opsmith_tensor* const*>(other.data()), other.size(), out0.slot()));
  return detail::items(out0);
}
inline std::vector<Tensor> foreach_mul(const Span<Tensor>& self, const Span<Tensor>& other) {
  return ::opsmith::foreach_mul_list(self, other);
}

/** Multiplies each tensor by a number, or by its partner. It works in place. */
inline void foreach_mul_(const Span<Tensor>& self, const Scalar& scalar) {
  detail::check(opsmith_foreach_mul_(
      reinterpret_cast<opsmith_tensor* const*>(self.data()), self.size(), scalar));
}

/** Multiplies each tensor by a number, or by its partner. It works in place. */
inline void foreach_mul_list_(const Span<Tensor>& self, const Span<Tensor>& other) {
  detail::check(opsmith_foreach_mul_list_(
      reinterpret_cast<opsmith_tensor* const*>(self.data()), self.size(),
      reinterpret_cast<opsmith_tensor* const*>(other.data()), other.size()));
}
inline void foreach_mul_(const Span<Tensor>& self, const Span<Tensor>& other) {
  return ::opsmith::foreach_mul_list_(self, other);
}

/** Divides each tensor by a number, or by its partner. */
inline std::vector<Tensor> foreach_div(const Span<Tensor>& self, const Scalar& scalar) {
  TensorList out0;
  detail::check(opsmith_foreach_div(
      reinterpret_cast<opsmith_tensor* const*>(self.data()), self.size(), scalar, out0.slot()));
  return detail::items(out0);
}

/** Divides each tensor by a number, or by its partner. */
inline std::vector<Tensor> foreach_div_list(const Span<Tensor>& self, const Span<Tensor>& other) {
  TensorList out0;
  detail::check(opsmith_foreach_div_list(
      reinterpret_cast<opsmith_tensor* const*>(self.data()), self.size(),
      reinterpret_cast<opsmith_tensor* const*>(other.data()), other.size(), out0.slot()));
  return detail::items(out0);
}
inline std::vector<Tensor> foreach_div(const Span<Tensor>& self, const Span<Tensor>& other) {
  return ::opsmith::foreach_div_list(self, other);
}

/** Divides each tensor by a number, or by its partner. It works in place. */
inline void foreach_div_(const Span<Tensor>& self, const Scalar& scalar) {
  detail::check(opsmith_foreach_div_(
      reinterpret_cast<opsmith_tensor* const*>(self.data()), self.size(), scalar));
}

/** Divides each tensor by a number, or by its partner. It works in place. */
inline void foreach_div_list_(const Span<Tensor>& self, const Span<Tensor>& other) {
  detail::check(opsmith_foreach_div_list_(
      reinterpret_cast<opsmith_tensor* const*>(self.data()), self.size(),
      reinterpret_cast<opsmith_tensor* const*>(other.data()), other.size()));
}
inline void foreach_div_(const Span<Tensor>& self, const Span<Tensor>& other) {
  return ::opsmith::foreach_div_list_(self, other);
}

/** Raises each tensor to at least a number, or its partner. */
inline std::vector<Tensor> foreach_maximum(const Span<Tensor>& self, const Scalar& scalar) {
  TensorList out0;
  detail::check(opsmith_foreach_maximum(
      reinterpret_cast<opsmith_tensor* const*>(self.data()), self.size(), scalar, out0.slot()));
  return detail::items(out0);
}

/** Raises each tensor to at least a number, or its partner. */
inline std::vector<Tensor> foreach_maximum_list(
    const Span<Tensor>& self, const Span<Tensor>& other) {
  TensorList out0;
  detail::check(opsmith_foreach_maximum_list(
      reinterpret_cast<opsmith_tensor* const*>(self.data()), self.size(),
      reinterpret_cast<opsmith_tensor* const*>(other.data()), other.size(), out0.slot()));
  return detail::items(out0);
}
inline std::vector<Tensor> foreach_maximum(const Span<Tensor>& self, const Span<Tensor>& other) {
  return ::opsmith::foreach_maximum_list(self, other);
}

/** Raises each tensor to at least a number, or its partner. It works in place. */
inline void foreach_maximum_(const Span<Tensor>& self, const Scalar& scalar) {
  detail::check(opsmith_foreach_maximum_(
      reinterpret_cast<opsmith_tensor* const*>(self.data()), self.size(), scalar));
}

/** Raises each tensor to at least a number, or its partner. It works in place. */
inline void foreach_maximum_list_(const Span<Tensor>& self, const Span<Tensor>& other) {
  detail::check(opsmith_foreach_maximum_list_(
      reinterpret_cast<opsmith_tensor* const*>(self.data()), self.size(),
      reinterpret_cast<opsmith_tensor* const*>(other.data()), other.size()));
}
inline void foreach_maximum_(const Span<Tensor>& self, const Span<Tensor>& other) {
  return ::opsmith::foreach_maximum_list_(self, other);
}

/** Adds `value * tensor1 * tensor2` to each tensor. */
inline std::vector<Tensor> foreach_addcmul(
    const Span<Tensor>& self, const Span<Tensor>& tensor1, const Span<Tensor>& tensor2,
    const Scalar& value = 1) {
  TensorList out0;
  detail::check(opsmith_foreach_addcmul(
      reinterpret_cast<opsmith_tensor* const*>(self.data()), self.size(),
      reinterpret_cast<opsmith_tensor* const*>(tensor1.data()), tensor1.size(),
      reinterpret_cast<opsmith_tensor* const*>(tensor2.data()), tensor2.size(), value,
      out0.slot()));
  return detail::items(out0);
}

/** Adds `value * tensor1 * tensor2` to each tensor. It works in place. */
inline void foreach_addcmul_(
    const Span<Tensor>& self, const Span<Tensor>& tensor1, const Span<Tensor>& tensor2,
    const Scalar& value = 1) {
  detail::check(opsmith_foreach_addcmul_(
      reinterpret_cast<opsmith_tensor* const*>(self.data()), self.size(),
      reinterpret_cast<opsmith_tensor* const*>(tensor1.data()), tensor1.size(),
      reinterpret_cast<opsmith_tensor* const*>(tensor2.data()), tensor2.size(), value));
}

/** Adds `value * tensor1 / tensor2` to each tensor. */
inline std::vector<Tensor> foreach_addcdiv(
    const Span<Tensor>& self, const Span<Tensor>& tensor1, const Span<Tensor>& tensor2,
    const Scalar& value = 1) {
  TensorList out0;
  detail::check(opsmith_foreach_addcdiv(
      reinterpret_cast<opsmith_tensor* const*>(self.data()), self.size(),
      reinterpret_cast<opsmith_tensor* const*>(tensor1.data()), tensor1.size(),
      reinterpret_cast<opsmith_tensor* const*>(tensor2.data()), tensor2.size(), value,
      out0.slot()));
  return detail::items(out0);
}

/** Adds `value * tensor1 / tensor2` to each tensor. It works in place. */
inline void foreach_addcdiv_(
    const Span<Tensor>& self, const Span<Tensor>& tensor1, const Span<Tensor>& tensor2,
    const Scalar& value = 1) {
  detail::check(opsmith_foreach_addcdiv_(
      reinterpret_cast<opsmith_tensor* const*>(self.data()), self.size(),
      reinterpret_cast<opsmith_tensor* const*>(tensor1.data()), tensor1.size(),
      reinterpret_cast<opsmith_tensor* const*>(tensor2.data()), tensor2.size(), value));
}

/** Moves each tensor towards its partner by the fraction `weight`. */
inline std::vector<Tensor> foreach_lerp(
    const Span<Tensor>& self, const Span<Tensor>& tensors1, const Scalar& weight) {
  TensorList out0;
  detail::check(opsmith_foreach_lerp(
      reinterpret_cast<opsmith_tensor* const*>(self.data()), self.size(),
      reinterpret_cast<opsmith_tensor* const*>(tensors1.data()), tensors1.size(), weight,
      out0.slot()));
  return detail::items(out0);
}

/** Moves each tensor towards its partner by the fraction `weight`. It works in place. */
inline void foreach_lerp_(
    const Span<Tensor>& self, const Span<Tensor>& tensors1, const Scalar& weight) {
  detail::check(opsmith_foreach_lerp_(
      reinterpret_cast<opsmith_tensor* const*>(self.data()), self.size(),
      reinterpret_cast<opsmith_tensor* const*>(tensors1.data()), tensors1.size(), weight));
}

/** Flips the sign of each tensor. */
inline std::vector<Tensor> foreach_neg(const Span<Tensor>& self) {
  TensorList out0;
  detail::check(opsmith_foreach_neg(
      reinterpret_cast<opsmith_tensor* const*>(self.data()), self.size(), out0.slot()));
  return detail::items(out0);
}

/** Flips the sign of each tensor. It works in place. */
inline void foreach_neg_(const Span<Tensor>& self) {
  detail::check(opsmith_foreach_neg_(
      reinterpret_cast<opsmith_tensor* const*>(self.data()), self.size()));
}

/** The square root of each tensor. */
inline std::vector<Tensor> foreach_sqrt(const Span<Tensor>& self) {
  TensorList out0;
  detail::check(opsmith_foreach_sqrt(
      reinterpret_cast<opsmith_tensor* const*>(self.data()), self.size(), out0.slot()));
  return detail::items(out0);
}

/** The square root of each tensor. It works in place. */
inline void foreach_sqrt_(const Span<Tensor>& self) {
  detail::check(opsmith_foreach_sqrt_(
      reinterpret_cast<opsmith_tensor* const*>(self.data()), self.size()));
}

/** The `ord`-norm of each tensor. */
inline std::vector<Tensor> foreach_norm(
    const Span<Tensor>& self, const Scalar& ord = 2, std::optional<DType> dtype = {}) {
  TensorList out0;
  detail::check(opsmith_foreach_norm(
      reinterpret_cast<opsmith_tensor* const*>(self.data()), self.size(), ord,
      detail::code(dtype), out0.slot()));
  return detail::items(out0);
}

/** Sets each tensor to zero. */
inline void foreach_zero_(const Span<Tensor>& self) {
  detail::check(opsmith_foreach_zero_(
      reinterpret_cast<opsmith_tensor* const*>(self.data()), self.size()));
}

/** Overwrites each tensor with its partner. */
inline void foreach_copy_(
    const Span<Tensor>& self, const Span<Tensor>& src, bool non_blocking = false) {
  detail::check(opsmith_foreach_copy_(
      reinterpret_cast<opsmith_tensor* const*>(self.data()), self.size(),
      reinterpret_cast<opsmith_tensor* const*>(src.data()), src.size(), non_blocking));
}

/**
 * One Adam update of all the parameters, in one pass over memory. The steps count from one and are
 * not advanced.
 */
inline void fused_adam_(
    const Span<Tensor>& self, const Span<Tensor>& grads, const Span<Tensor>& exp_avgs,
    const Span<Tensor>& exp_avg_sqs, const Span<Tensor>& max_exp_avg_sqs,
    const Span<Tensor>& state_steps, double lr, double beta1, double beta2, double weight_decay,
    double eps, bool amsgrad, bool maximize, const Tensor& grad_scale = absent<Tensor>(),
    const Tensor& found_inf = absent<Tensor>()) {
  detail::check(opsmith_fused_adam_(
      reinterpret_cast<opsmith_tensor* const*>(self.data()), self.size(),
      reinterpret_cast<opsmith_tensor* const*>(grads.data()), grads.size(),
      reinterpret_cast<opsmith_tensor* const*>(exp_avgs.data()), exp_avgs.size(),
      reinterpret_cast<opsmith_tensor* const*>(exp_avg_sqs.data()), exp_avg_sqs.size(),
      reinterpret_cast<opsmith_tensor* const*>(max_exp_avg_sqs.data()), max_exp_avg_sqs.size(),
      reinterpret_cast<opsmith_tensor* const*>(state_steps.data()), state_steps.size(), lr, beta1,
      beta2, weight_decay, eps, amsgrad, maximize, grad_scale.handle(), found_inf.handle()));
}

/**
 * One AdamW update of all the parameters, in one pass over memory. The steps count from one and are
 * not advanced.
 */
inline void fused_adamw_(
    const Span<Tensor>& self, const Span<Tensor>& grads, const Span<Tensor>& exp_avgs,
    const Span<Tensor>& exp_avg_sqs, const Span<Tensor>& max_exp_avg_sqs,
    const Span<Tensor>& state_steps, double lr, double beta1, double beta2, double weight_decay,
    double eps, bool amsgrad, bool maximize, const Tensor& grad_scale = absent<Tensor>(),
    const Tensor& found_inf = absent<Tensor>()) {
  detail::check(opsmith_fused_adamw_(
      reinterpret_cast<opsmith_tensor* const*>(self.data()), self.size(),
      reinterpret_cast<opsmith_tensor* const*>(grads.data()), grads.size(),
      reinterpret_cast<opsmith_tensor* const*>(exp_avgs.data()), exp_avgs.size(),
      reinterpret_cast<opsmith_tensor* const*>(exp_avg_sqs.data()), exp_avg_sqs.size(),
      reinterpret_cast<opsmith_tensor* const*>(max_exp_avg_sqs.data()), max_exp_avg_sqs.size(),
      reinterpret_cast<opsmith_tensor* const*>(state_steps.data()), state_steps.size(), lr, beta1,
      beta2, weight_decay, eps, amsgrad, maximize, grad_scale.handle(), found_inf.handle()));
}

/**
 * One Adam update of one parameter, or AdamW with `decoupled_weight_decay`. `step` counts from one.
 */
inline void adam_step_(
    const Tensor& self, const Tensor& grad, const Tensor& exp_avg, const Tensor& exp_avg_sq,
    double lr, std::int64_t step, double beta1 = 0.9, double beta2 = 0.999, double eps = 1e-08,
    double weight_decay = 0.0, bool decoupled_weight_decay = false) {
  detail::check(opsmith_adam_step_(
      self.handle(), grad.handle(), exp_avg.handle(), exp_avg_sq.handle(), lr, step, beta1, beta2,
      eps, weight_decay, decoupled_weight_decay));
}
inline void Tensor::adam_step_(
    const Tensor& grad, const Tensor& exp_avg, const Tensor& exp_avg_sq, double lr,
    std::int64_t step, double beta1, double beta2, double eps, double weight_decay,
    bool decoupled_weight_decay) const {
  return ::opsmith::adam_step_(
      *this, grad, exp_avg, exp_avg_sq, lr, step, beta1, beta2, eps, weight_decay,
      decoupled_weight_decay);
}

/** Given lists, it updates each parameter with a learning rate of its own. */
inline void adam_step_batched_(
    const Span<Tensor>& self, const Span<Tensor>& grads, const Span<Tensor>& exp_avgs,
    const Span<Tensor>& exp_avg_sqs, const Span<double>& lrs, std::int64_t step,
    double beta1 = 0.9, double beta2 = 0.999, double eps = 1e-08, double weight_decay = 0.0,
    bool decoupled_weight_decay = false) {
  detail::check(opsmith_adam_step_batched_(
      reinterpret_cast<opsmith_tensor* const*>(self.data()), self.size(),
      reinterpret_cast<opsmith_tensor* const*>(grads.data()), grads.size(),
      reinterpret_cast<opsmith_tensor* const*>(exp_avgs.data()), exp_avgs.size(),
      reinterpret_cast<opsmith_tensor* const*>(exp_avg_sqs.data()), exp_avg_sqs.size(),
      lrs.data(), lrs.size(), step, beta1, beta2, eps, weight_decay, decoupled_weight_decay));
}
inline void adam_step_(
    const Span<Tensor>& self, const Span<Tensor>& grads, const Span<Tensor>& exp_avgs,
    const Span<Tensor>& exp_avg_sqs, const Span<double>& lrs, std::int64_t step,
    double beta1 = 0.9, double beta2 = 0.999, double eps = 1e-08, double weight_decay = 0.0,
    bool decoupled_weight_decay = false) {
  return ::opsmith::adam_step_batched_(
      self, grads, exp_avgs, exp_avg_sqs, lrs, step, beta1, beta2, eps, weight_decay,
      decoupled_weight_decay);
}

/** Multiplies each tensor by `inv_scale`, and sets `found_inf` to one if any is not finite. */
inline void unscale_and_check_(
    const Span<Tensor>& self, const Tensor& found_inf, const Tensor& inv_scale) {
  detail::check(opsmith_unscale_and_check_(
      reinterpret_cast<opsmith_tensor* const*>(self.data()), self.size(), found_inf.handle(),
      inv_scale.handle()));
}

/** Shrinks a loss scale after an overflow, or grows it after `growth_interval` clean steps. */
inline const Tensor& update_loss_scale_(
    const Tensor& self, const Tensor& growth_tracker, const Tensor& found_inf,
    double growth_factor, double backoff_factor, std::int64_t growth_interval) {
  detail::check(opsmith_update_loss_scale_(
      self.handle(), growth_tracker.handle(), found_inf.handle(), growth_factor, backoff_factor,
      growth_interval));
  return self;
}
inline const Tensor& Tensor::update_loss_scale_(
    const Tensor& growth_tracker, const Tensor& found_inf, double growth_factor,
    double backoff_factor, std::int64_t growth_interval) const {
  return ::opsmith::update_loss_scale_(
      *this, growth_tracker, found_inf, growth_factor, backoff_factor, growth_interval);
}

}  // namespace cpp
}  // namespace opsmith
