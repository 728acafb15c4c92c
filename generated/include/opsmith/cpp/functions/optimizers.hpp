// Generated from the registry. Do not edit.
// A part of <opsmith.hpp>.
#pragma once

namespace opsmith {
inline namespace cpp {

/** Stochastic gradient descent, with optional momentum. It also takes sparse gradients. */
inline Optimizer optimizer_sgd(
    const Span<Tensor>& parameters, double lr = 0.001, double momentum = 0.0,
    double dampening = 0.0, double weight_decay = 0.0, bool nesterov = false,
    bool maximize = false) {
  Optimizer out0;
  detail::check(opsmith_optimizer_sgd(
      reinterpret_cast<opsmith_tensor* const*>(parameters.data()), parameters.size(), lr,
      momentum, dampening, weight_decay, nesterov, maximize, out0.slot()));
  return out0;
}
inline Optimizer Optimizer::sgd(
    const Span<Tensor>& parameters, double lr, double momentum, double dampening,
    double weight_decay, bool nesterov, bool maximize) {
  return ::opsmith::optimizer_sgd(
      parameters, lr, momentum, dampening, weight_decay, nesterov, maximize);
}

/** Adam. */
inline Optimizer optimizer_adam(
    const Span<Tensor>& parameters, double lr = 0.001, double beta1 = 0.9, double beta2 = 0.999,
    double eps = 1e-08, double weight_decay = 0.0, bool amsgrad = false, bool maximize = false) {
  Optimizer out0;
  detail::check(opsmith_optimizer_adam(
      reinterpret_cast<opsmith_tensor* const*>(parameters.data()), parameters.size(), lr, beta1,
      beta2, eps, weight_decay, amsgrad, maximize, out0.slot()));
  return out0;
}
inline Optimizer Optimizer::adam(
    const Span<Tensor>& parameters, double lr, double beta1, double beta2, double eps,
    double weight_decay, bool amsgrad, bool maximize) {
  return ::opsmith::optimizer_adam(
      parameters, lr, beta1, beta2, eps, weight_decay, amsgrad, maximize);
}

/** Adam whose weight decay shrinks the parameters directly, apart from the gradient. */
inline Optimizer optimizer_adamw(
    const Span<Tensor>& parameters, double lr = 0.001, double beta1 = 0.9, double beta2 = 0.999,
    double eps = 1e-08, double weight_decay = 0.01, bool amsgrad = false, bool maximize = false) {
  Optimizer out0;
  detail::check(opsmith_optimizer_adamw(
      reinterpret_cast<opsmith_tensor* const*>(parameters.data()), parameters.size(), lr, beta1,
      beta2, eps, weight_decay, amsgrad, maximize, out0.slot()));
  return out0;
}
inline Optimizer Optimizer::adamw(
    const Span<Tensor>& parameters, double lr, double beta1, double beta2, double eps,
    double weight_decay, bool amsgrad, bool maximize) {
  return ::opsmith::optimizer_adamw(
      parameters, lr, beta1, beta2, eps, weight_decay, amsgrad, maximize);
}

/** RMSprop, which divides each gradient by its recent root mean square. */
inline Optimizer optimizer_rmsprop(
    const Span<Tensor>& parameters, double lr = 0.01, double alpha = 0.99, double eps = 1e-08,
    double weight_decay = 0.0, double momentum = 0.0, bool centered = false,
    bool maximize = false) {
  Optimizer out0;
  detail::check(opsmith_optimizer_rmsprop(
      reinterpret_cast<opsmith_tensor* const*>(parameters.data()), parameters.size(), lr, alpha,
      eps, weight_decay, momentum, centered, maximize, out0.slot()));
  return out0;
}
inline Optimizer Optimizer::rmsprop(
    const Span<Tensor>& parameters, double lr, double alpha, double eps, double weight_decay,
    double momentum, bool centered, bool maximize) {
  return ::opsmith::optimizer_rmsprop(
      parameters, lr, alpha, eps, weight_decay, momentum, centered, maximize);
}

/** Updates each parameter that has a gradient. */
inline void optimizer_step(const Optimizer& self) {
  detail::check(opsmith_optimizer_step(self.handle()));
}
inline void Optimizer::step() const {
  return ::opsmith::optimizer_step(*this);
}

/** Drops each parameter's gradient, or fills it with zeros. */
inline void optimizer_zero_grad(const Optimizer& self, bool set_to_none = true) {
  detail::check(opsmith_optimizer_zero_grad(self.handle(), set_to_none));
}
inline void Optimizer::zero_grad(bool set_to_none) const {
  return ::opsmith::optimizer_zero_grad(*this, set_to_none);
}

/** Sets the learning rate. */
inline void optimizer_set_lr(const Optimizer& self, double lr) {
  detail::check(opsmith_optimizer_set_lr(self.handle(), lr));
}
inline void Optimizer::set_lr(double lr) const {
  return ::opsmith::optimizer_set_lr(*this, lr);
}

/**
 * The learning rate, as the float64 tensor that every step reads. It is the same tensor for the
 * optimiser's whole life.
 */
inline Tensor optimizer_lr(const Optimizer& self) {
  Tensor out0;
  detail::check(opsmith_optimizer_lr(self.handle(), out0.slot()));
  return out0;
}
inline Tensor Optimizer::lr() const {
  return ::opsmith::optimizer_lr(*this);
}

/**
 * A tensor of one parameter's state, such as `step` or `exp_avg`, or NULL until a step has made it.
 * Later steps change it in place.
 */
inline Tensor optimizer_state(const Optimizer& self, std::int64_t index, Text name) {
  Tensor out0;
  detail::check(opsmith_optimizer_state(self.handle(), index, name.c_str(), out0.slot()));
  return out0;
}
inline Tensor Optimizer::state(std::int64_t index, Text name) const {
  return ::opsmith::optimizer_state(*this, index, name);
}

/**
 * Saves the settings and the state atomically, as the checkpoint that Python's `state_dict()` would
 * make.
 */
inline void optimizer_save(const Optimizer& self, Text path) {
  detail::check(opsmith_optimizer_save(self.handle(), path.c_str()));
}
inline void Optimizer::save(Text path) const {
  return ::opsmith::optimizer_save(*this, path);
}

/**
 * Saves a whole run as one file: a dict with the tensors under `model`, where each is called
 * `model.<name>`, and the optimiser under `optimizer`.
 */
inline void optimizer_save_with_model(
    const Optimizer& self, Text path, const Texts& names, const Span<Tensor>& tensors) {
  detail::check(opsmith_optimizer_save_with_model(
      self.handle(), path.c_str(), names.data(), names.size(),
      reinterpret_cast<opsmith_tensor* const*>(tensors.data()), tensors.size()));
}
inline void optimizer_save(
    const Optimizer& self, Text path, const Texts& names, const Span<Tensor>& tensors) {
  return ::opsmith::optimizer_save_with_model(self, path, names, tensors);
}
inline void Optimizer::save_with_model(
    Text path, const Texts& names, const Span<Tensor>& tensors) const {
  return ::opsmith::optimizer_save_with_model(*this, path, names, tensors);
}

/**
 * Verifies a checkpoint and takes the settings and the state from it, or from its item `key`. They
 * must be of this kind of optimiser, with one group. On an error nothing is changed.
 */
inline void optimizer_load(const Optimizer& self, const Weights& checkpoint, Text key = {}) {
  detail::check(opsmith_optimizer_load(self.handle(), checkpoint.handle(), key.c_str()));
}
inline void Optimizer::load(const Weights& checkpoint, Text key) const {
  return ::opsmith::optimizer_load(*this, checkpoint, key);
}

/**
 * One step for each parameter that has a gradient. `state` is each one's `momentum_buffer`. If the
 * step makes one that was absent, it returns the whole new state, and otherwise an empty list.
 */
inline std::vector<Tensor> sgd_update_(
    const Tensor& lr, const Span<Tensor>& parameters, const Span<Tensor>& grads,
    const Span<Tensor>& state, double momentum, double dampening, double weight_decay,
    bool nesterov, bool maximize) {
  TensorList out0;
  detail::check(opsmith_sgd_update_(
      lr.handle(), reinterpret_cast<opsmith_tensor* const*>(parameters.data()), parameters.size(),
      reinterpret_cast<opsmith_tensor* const*>(grads.data()), grads.size(),
      reinterpret_cast<opsmith_tensor* const*>(state.data()), state.size(), momentum, dampening,
      weight_decay, nesterov, maximize, out0.slot()));
  return detail::items(out0);
}

/**
 * The same for Adam, with `step`, `exp_avg`, `exp_avg_sq` and `max_exp_avg_sq` for each parameter
 * in turn. The gradients are first divided by `grad_scale`, and a `found_inf` of one skips the
 * step.
 */
inline std::vector<Tensor> adam_update_(
    const Tensor& lr, const Span<Tensor>& parameters, const Span<Tensor>& grads,
    const Span<Tensor>& state, double beta1, double beta2, double eps, double weight_decay,
    bool amsgrad, bool maximize, bool decoupled_weight_decay,
    const Tensor& grad_scale = absent<Tensor>(), const Tensor& found_inf = absent<Tensor>()) {
  TensorList out0;
  detail::check(opsmith_adam_update_(
      lr.handle(), reinterpret_cast<opsmith_tensor* const*>(parameters.data()), parameters.size(),
      reinterpret_cast<opsmith_tensor* const*>(grads.data()), grads.size(),
      reinterpret_cast<opsmith_tensor* const*>(state.data()), state.size(), beta1, beta2, eps,
      weight_decay, amsgrad, maximize, decoupled_weight_decay, grad_scale.handle(),
      found_inf.handle(), out0.slot()));
  return detail::items(out0);
}

/** The same for RMSprop, with `step`, `square_avg`, `momentum_buffer` and `grad_avg`. */
inline std::vector<Tensor> rmsprop_update_(
    const Tensor& lr, const Span<Tensor>& parameters, const Span<Tensor>& grads,
    const Span<Tensor>& state, double alpha, double eps, double weight_decay, double momentum,
    bool centered, bool maximize) {
  TensorList out0;
  detail::check(opsmith_rmsprop_update_(
      lr.handle(), reinterpret_cast<opsmith_tensor* const*>(parameters.data()), parameters.size(),
      reinterpret_cast<opsmith_tensor* const*>(grads.data()), grads.size(),
      reinterpret_cast<opsmith_tensor* const*>(state.data()), state.size(), alpha, eps,
      weight_decay, momentum, centered, maximize, out0.slot()));
  return detail::items(out0);
}

}  // namespace cpp
}  // namespace opsmith
