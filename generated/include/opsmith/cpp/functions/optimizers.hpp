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

/** Adadelta, whose steps have the size of its recent ones. */
inline Optimizer optimizer_adadelta(
    const Span<Tensor>& parameters, double lr = 1.0, double rho = 0.9, double eps = 1e-06,
    double weight_decay = 0.0, bool maximize = false) {
  Optimizer out0;
  detail::check(opsmith_optimizer_adadelta(
      reinterpret_cast<opsmith_tensor* const*>(parameters.data()), parameters.size(), lr, rho,
      eps, weight_decay, maximize, out0.slot()));
  return out0;
}
inline Optimizer Optimizer::adadelta(
    const Span<Tensor>& parameters, double lr, double rho, double eps, double weight_decay,
    bool maximize) {
  return ::opsmith::optimizer_adadelta(parameters, lr, rho, eps, weight_decay, maximize);
}

/**
 * Adafactor, which keeps a matrix's mean squares by row and by column. `eps1` defaults to the
 * dtype's epsilon.
 */
inline Optimizer optimizer_adafactor(
    const Span<Tensor>& parameters, double lr = 0.01, double beta2_decay = -0.8,
    std::optional<double> eps1 = {}, double eps2 = 0.001, double d = 1.0,
    double weight_decay = 0.0, bool maximize = false) {
  Optimizer out0;
  detail::check(opsmith_optimizer_adafactor(
      reinterpret_cast<opsmith_tensor* const*>(parameters.data()), parameters.size(), lr,
      beta2_decay, detail::address(eps1), eps2, d, weight_decay, maximize, out0.slot()));
  return out0;
}
inline Optimizer Optimizer::adafactor(
    const Span<Tensor>& parameters, double lr, double beta2_decay, std::optional<double> eps1,
    double eps2, double d, double weight_decay, bool maximize) {
  return ::opsmith::optimizer_adafactor(
      parameters, lr, beta2_decay, eps1, eps2, d, weight_decay, maximize);
}

/**
 * Adagrad, which divides by the root of the sum of all squared gradients. It also takes sparse
 * ones.
 */
inline Optimizer optimizer_adagrad(
    const Span<Tensor>& parameters, double lr = 0.01, double lr_decay = 0.0,
    double weight_decay = 0.0, double initial_accumulator_value = 0.0, double eps = 1e-10,
    bool maximize = false) {
  Optimizer out0;
  detail::check(opsmith_optimizer_adagrad(
      reinterpret_cast<opsmith_tensor* const*>(parameters.data()), parameters.size(), lr,
      lr_decay, weight_decay, initial_accumulator_value, eps, maximize, out0.slot()));
  return out0;
}
inline Optimizer Optimizer::adagrad(
    const Span<Tensor>& parameters, double lr, double lr_decay, double weight_decay,
    double initial_accumulator_value, double eps, bool maximize) {
  return ::opsmith::optimizer_adagrad(
      parameters, lr, lr_decay, weight_decay, initial_accumulator_value, eps, maximize);
}

/** Adam with the largest recent gradient in place of the root mean square. */
inline Optimizer optimizer_adamax(
    const Span<Tensor>& parameters, double lr = 0.002, double beta1 = 0.9, double beta2 = 0.999,
    double eps = 1e-08, double weight_decay = 0.0, bool maximize = false) {
  Optimizer out0;
  detail::check(opsmith_optimizer_adamax(
      reinterpret_cast<opsmith_tensor* const*>(parameters.data()), parameters.size(), lr, beta1,
      beta2, eps, weight_decay, maximize, out0.slot()));
  return out0;
}
inline Optimizer Optimizer::adamax(
    const Span<Tensor>& parameters, double lr, double beta1, double beta2, double eps,
    double weight_decay, bool maximize) {
  return ::opsmith::optimizer_adamax(parameters, lr, beta1, beta2, eps, weight_decay, maximize);
}

/** Gradient descent that keeps the mean of the parameters from step `t0` on, as `ax`. */
inline Optimizer optimizer_asgd(
    const Span<Tensor>& parameters, double lr = 0.01, double lambd = 0.0001, double alpha = 0.75,
    double t0 = 1000000.0, double weight_decay = 0.0, bool maximize = false) {
  Optimizer out0;
  detail::check(opsmith_optimizer_asgd(
      reinterpret_cast<opsmith_tensor* const*>(parameters.data()), parameters.size(), lr, lambd,
      alpha, t0, weight_decay, maximize, out0.slot()));
  return out0;
}
inline Optimizer Optimizer::asgd(
    const Span<Tensor>& parameters, double lr, double lambd, double alpha, double t0,
    double weight_decay, bool maximize) {
  return ::opsmith::optimizer_asgd(parameters, lr, lambd, alpha, t0, weight_decay, maximize);
}

/**
 * Muon, which orthogonalises the momentum of each matrix. `adjust_lr_fn` is `original` or
 * `match_rms_adamw`.
 */
inline Optimizer optimizer_muon(
    const Span<Tensor>& parameters, double lr = 0.001, double a = 3.4445, double b = -4.775,
    double c = 2.0315, double weight_decay = 0.1, double momentum = 0.95, bool nesterov = true,
    double eps = 1e-07, std::int64_t ns_steps = 5, Text adjust_lr_fn = {}) {
  Optimizer out0;
  detail::check(opsmith_optimizer_muon(
      reinterpret_cast<opsmith_tensor* const*>(parameters.data()), parameters.size(), lr, a, b, c,
      weight_decay, momentum, nesterov, eps, ns_steps, adjust_lr_fn.c_str(), out0.slot()));
  return out0;
}
inline Optimizer Optimizer::muon(
    const Span<Tensor>& parameters, double lr, double a, double b, double c, double weight_decay,
    double momentum, bool nesterov, double eps, std::int64_t ns_steps, Text adjust_lr_fn) {
  return ::opsmith::optimizer_muon(
      parameters, lr, a, b, c, weight_decay, momentum, nesterov, eps, ns_steps, adjust_lr_fn);
}

/** Adam with Nesterov's momentum. */
inline Optimizer optimizer_nadam(
    const Span<Tensor>& parameters, double lr = 0.002, double momentum_decay = 0.004,
    double beta1 = 0.9, double beta2 = 0.999, double eps = 1e-08, double weight_decay = 0.0,
    bool decoupled_weight_decay = false, bool maximize = false) {
  Optimizer out0;
  detail::check(opsmith_optimizer_nadam(
      reinterpret_cast<opsmith_tensor* const*>(parameters.data()), parameters.size(), lr,
      momentum_decay, beta1, beta2, eps, weight_decay, decoupled_weight_decay, maximize,
      out0.slot()));
  return out0;
}
inline Optimizer Optimizer::nadam(
    const Span<Tensor>& parameters, double lr, double momentum_decay, double beta1, double beta2,
    double eps, double weight_decay, bool decoupled_weight_decay, bool maximize) {
  return ::opsmith::optimizer_nadam(
      parameters, lr, momentum_decay, beta1, beta2, eps, weight_decay, decoupled_weight_decay,
      maximize);
}

/** Adam that uses momentum alone until its variance can be trusted. */
inline Optimizer optimizer_radam(
    const Span<Tensor>& parameters, double lr = 0.001, double beta1 = 0.9, double beta2 = 0.999,
    double eps = 1e-08, double weight_decay = 0.0, bool decoupled_weight_decay = false,
    bool maximize = false) {
  Optimizer out0;
  detail::check(opsmith_optimizer_radam(
      reinterpret_cast<opsmith_tensor* const*>(parameters.data()), parameters.size(), lr, beta1,
      beta2, eps, weight_decay, decoupled_weight_decay, maximize, out0.slot()));
  return out0;
}
inline Optimizer Optimizer::radam(
    const Span<Tensor>& parameters, double lr, double beta1, double beta2, double eps,
    double weight_decay, bool decoupled_weight_decay, bool maximize) {
  return ::opsmith::optimizer_radam(
      parameters, lr, beta1, beta2, eps, weight_decay, decoupled_weight_decay, maximize);
}

/** Rprop, which grows each element's step while its gradient keeps its sign. */
inline Optimizer optimizer_rprop(
    const Span<Tensor>& parameters, double lr = 0.01, double eta_minus = 0.5,
    double eta_plus = 1.2, double min_step = 1e-06, double max_step = 50.0, bool maximize = false) {
  Optimizer out0;
  detail::check(opsmith_optimizer_rprop(
      reinterpret_cast<opsmith_tensor* const*>(parameters.data()), parameters.size(), lr,
      eta_minus, eta_plus, min_step, max_step, maximize, out0.slot()));
  return out0;
}
inline Optimizer Optimizer::rprop(
    const Span<Tensor>& parameters, double lr, double eta_minus, double eta_plus, double min_step,
    double max_step, bool maximize) {
  return ::opsmith::optimizer_rprop(
      parameters, lr, eta_minus, eta_plus, min_step, max_step, maximize);
}

/** Adam for sparse gradients, which changes only the elements that each one has. */
inline Optimizer optimizer_sparse_adam(
    const Span<Tensor>& parameters, double lr = 0.001, double beta1 = 0.9, double beta2 = 0.999,
    double eps = 1e-08, bool maximize = false) {
  Optimizer out0;
  detail::check(opsmith_optimizer_sparse_adam(
      reinterpret_cast<opsmith_tensor* const*>(parameters.data()), parameters.size(), lr, beta1,
      beta2, eps, maximize, out0.slot()));
  return out0;
}
inline Optimizer Optimizer::sparse_adam(
    const Span<Tensor>& parameters, double lr, double beta1, double beta2, double eps,
    bool maximize) {
  return ::opsmith::optimizer_sparse_adam(parameters, lr, beta1, beta2, eps, maximize);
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

/** The same for `optimizer_adadelta`, with `step`, `square_avg` and `acc_delta`. */
inline std::vector<Tensor> adadelta_update_(
    const Tensor& lr, const Span<Tensor>& parameters, const Span<Tensor>& grads,
    const Span<Tensor>& state, double rho, double eps, double weight_decay, bool maximize) {
  TensorList out0;
  detail::check(opsmith_adadelta_update_(
      lr.handle(), reinterpret_cast<opsmith_tensor* const*>(parameters.data()), parameters.size(),
      reinterpret_cast<opsmith_tensor* const*>(grads.data()), grads.size(),
      reinterpret_cast<opsmith_tensor* const*>(state.data()), state.size(), rho, eps,
      weight_decay, maximize, out0.slot()));
  return detail::items(out0);
}

/** The same for `optimizer_adafactor`, with `step`, `row_var`, `col_var` and `variance`. */
inline std::vector<Tensor> adafactor_update_(
    const Tensor& lr, const Span<Tensor>& parameters, const Span<Tensor>& grads,
    const Span<Tensor>& state, double beta2_decay, std::optional<double> eps1, double eps2,
    double d, double weight_decay, bool maximize) {
  TensorList out0;
  detail::check(opsmith_adafactor_update_(
      lr.handle(), reinterpret_cast<opsmith_tensor* const*>(parameters.data()), parameters.size(),
      reinterpret_cast<opsmith_tensor* const*>(grads.data()), grads.size(),
      reinterpret_cast<opsmith_tensor* const*>(state.data()), state.size(), beta2_decay,
      detail::address(eps1), eps2, d, weight_decay, maximize, out0.slot()));
  return detail::items(out0);
}

/** The same for `optimizer_adagrad`, with `step` and `sum`. */
inline std::vector<Tensor> adagrad_update_(
    const Tensor& lr, const Span<Tensor>& parameters, const Span<Tensor>& grads,
    const Span<Tensor>& state, double lr_decay, double weight_decay,
    double initial_accumulator_value, double eps, bool maximize) {
  TensorList out0;
  detail::check(opsmith_adagrad_update_(
      lr.handle(), reinterpret_cast<opsmith_tensor* const*>(parameters.data()), parameters.size(),
      reinterpret_cast<opsmith_tensor* const*>(grads.data()), grads.size(),
      reinterpret_cast<opsmith_tensor* const*>(state.data()), state.size(), lr_decay,
      weight_decay, initial_accumulator_value, eps, maximize, out0.slot()));
  return detail::items(out0);
}

/** The same for `optimizer_adamax`, with `step`, `exp_avg` and `exp_inf`. */
inline std::vector<Tensor> adamax_update_(
    const Tensor& lr, const Span<Tensor>& parameters, const Span<Tensor>& grads,
    const Span<Tensor>& state, double beta1, double beta2, double eps, double weight_decay,
    bool maximize) {
  TensorList out0;
  detail::check(opsmith_adamax_update_(
      lr.handle(), reinterpret_cast<opsmith_tensor* const*>(parameters.data()), parameters.size(),
      reinterpret_cast<opsmith_tensor* const*>(grads.data()), grads.size(),
      reinterpret_cast<opsmith_tensor* const*>(state.data()), state.size(), beta1, beta2, eps,
      weight_decay, maximize, out0.slot()));
  return detail::items(out0);
}

/** The same for `optimizer_asgd`, with `step`, `eta`, `mu` and `ax`. */
inline std::vector<Tensor> asgd_update_(
    const Tensor& lr, const Span<Tensor>& parameters, const Span<Tensor>& grads,
    const Span<Tensor>& state, double lambd, double alpha, double t0, double weight_decay,
    bool maximize) {
  TensorList out0;
  detail::check(opsmith_asgd_update_(
      lr.handle(), reinterpret_cast<opsmith_tensor* const*>(parameters.data()), parameters.size(),
      reinterpret_cast<opsmith_tensor* const*>(grads.data()), grads.size(),
      reinterpret_cast<opsmith_tensor* const*>(state.data()), state.size(), lambd, alpha, t0,
      weight_decay, maximize, out0.slot()));
  return detail::items(out0);
}

/** The same for `optimizer_muon`, with `momentum_buffer`. */
inline std::vector<Tensor> muon_update_(
    const Tensor& lr, const Span<Tensor>& parameters, const Span<Tensor>& grads,
    const Span<Tensor>& state, double a, double b, double c, double weight_decay, double momentum,
    bool nesterov, double eps, std::int64_t ns_steps, Text adjust_lr_fn) {
  TensorList out0;
  detail::check(opsmith_muon_update_(
      lr.handle(), reinterpret_cast<opsmith_tensor* const*>(parameters.data()), parameters.size(),
      reinterpret_cast<opsmith_tensor* const*>(grads.data()), grads.size(),
      reinterpret_cast<opsmith_tensor* const*>(state.data()), state.size(), a, b, c, weight_decay,
      momentum, nesterov, eps, ns_steps, adjust_lr_fn.c_str(), out0.slot()));
  return detail::items(out0);
}

/** The same for `optimizer_nadam`, with `step`, `mu_product`, `exp_avg` and `exp_avg_sq`. */
inline std::vector<Tensor> nadam_update_(
    const Tensor& lr, const Span<Tensor>& parameters, const Span<Tensor>& grads,
    const Span<Tensor>& state, double momentum_decay, double beta1, double beta2, double eps,
    double weight_decay, bool decoupled_weight_decay, bool maximize) {
  TensorList out0;
  detail::check(opsmith_nadam_update_(
      lr.handle(), reinterpret_cast<opsmith_tensor* const*>(parameters.data()), parameters.size(),
      reinterpret_cast<opsmith_tensor* const*>(grads.data()), grads.size(),
      reinterpret_cast<opsmith_tensor* const*>(state.data()), state.size(), momentum_decay, beta1,
      beta2, eps, weight_decay, decoupled_weight_decay, maximize, out0.slot()));
  return detail::items(out0);
}

/** The same for `optimizer_radam`, with `step`, `exp_avg` and `exp_avg_sq`. */
inline std::vector<Tensor> radam_update_(
    const Tensor& lr, const Span<Tensor>& parameters, const Span<Tensor>& grads,
    const Span<Tensor>& state, double beta1, double beta2, double eps, double weight_decay,
    bool decoupled_weight_decay, bool maximize) {
  TensorList out0;
  detail::check(opsmith_radam_update_(
      lr.handle(), reinterpret_cast<opsmith_tensor* const*>(parameters.data()), parameters.size(),
      reinterpret_cast<opsmith_tensor* const*>(grads.data()), grads.size(),
      reinterpret_cast<opsmith_tensor* const*>(state.data()), state.size(), beta1, beta2, eps,
      weight_decay, decoupled_weight_decay, maximize, out0.slot()));
  return detail::items(out0);
}

/** The same for `optimizer_rprop`, with `step`, `prev` and `step_size`. */
inline std::vector<Tensor> rprop_update_(
    const Tensor& lr, const Span<Tensor>& parameters, const Span<Tensor>& grads,
    const Span<Tensor>& state, double eta_minus, double eta_plus, double min_step,
    double max_step, bool maximize) {
  TensorList out0;
  detail::check(opsmith_rprop_update_(
      lr.handle(), reinterpret_cast<opsmith_tensor* const*>(parameters.data()), parameters.size(),
      reinterpret_cast<opsmith_tensor* const*>(grads.data()), grads.size(),
      reinterpret_cast<opsmith_tensor* const*>(state.data()), state.size(), eta_minus, eta_plus,
      min_step, max_step, maximize, out0.slot()));
  return detail::items(out0);
}

/** The same for `optimizer_sparse_adam`, with `step`, `exp_avg` and `exp_avg_sq`. */
inline std::vector<Tensor> sparse_adam_update_(
    const Tensor& lr, const Span<Tensor>& parameters, const Span<Tensor>& grads,
    const Span<Tensor>& state, double beta1, double beta2, double eps, bool maximize) {
  TensorList out0;
  detail::check(opsmith_sparse_adam_update_(
      lr.handle(), reinterpret_cast<opsmith_tensor* const*>(parameters.data()), parameters.size(),
      reinterpret_cast<opsmith_tensor* const*>(grads.data()), grads.size(),
      reinterpret_cast<opsmith_tensor* const*>(state.data()), state.size(), beta1, beta2, eps,
      maximize, out0.slot()));
  return detail::items(out0);
}

}  // namespace cpp
}  // namespace opsmith
