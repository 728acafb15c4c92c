/* Generated from the registry. Do not edit. */
#ifndef OPSMITH_OPTIMIZERS_H
#define OPSMITH_OPTIMIZERS_H

#include "types.h"

#ifdef __cplusplus
extern "C" {
#endif

/** One group of parameters, which it keeps alive, with their settings and their state. */
typedef struct opsmith_optimizer opsmith_optimizer;
/** Releases the handle. NULL is allowed. */
OPSMITH_API void opsmith_optimizer_free(opsmith_optimizer* handle);

/**
 * Stochastic gradient descent, with optional momentum. It also takes sparse gradients.
 *
 * optimizer_sgd(Tensor[] parameters, float lr=0.001, float momentum=0.0, float dampening=0.0, float
 * weight_decay=0.0, bool nesterov=False, bool maximize=False) -> Optimizer
 */
OPSMITH_API opsmith_error* opsmith_optimizer_sgd(
    opsmith_tensor* const* parameters, int64_t parameters_len, double lr, double momentum,
    double dampening, double weight_decay, bool nesterov, bool maximize,
    opsmith_optimizer** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_optimizer_sgd_short(
    opsmith_tensor* const* parameters, int64_t parameters_len, opsmith_optimizer** result) {
  return opsmith_optimizer_sgd(
      parameters, parameters_len, 0.001, 0.0, 0.0, 0.0, false, false, result);
}

/**
 * Adam.
 *
 * optimizer_adam(Tensor[] parameters, float lr=0.001, float beta1=0.9, float beta2=0.999, float
 * eps=1e-08, float weight_decay=0.0, bool amsgrad=False, bool maximize=False) -> Optimizer
 */
OPSMITH_API opsmith_error* opsmith_optimizer_adam(
    opsmith_tensor* const* parameters, int64_t parameters_len, double lr, double beta1,
    double beta2, double eps, double weight_decay, bool amsgrad, bool maximize,
    opsmith_optimizer** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_optimizer_adam_short(
    opsmith_tensor* const* parameters, int64_t parameters_len, opsmith_optimizer** result) {
  return opsmith_optimizer_adam(
      parameters, parameters_len, 0.001, 0.9, 0.999, 1e-08, 0.0, false, false, result);
}

/**
 * Adam whose weight decay shrinks the parameters directly, apart from the gradient.
 *
 * optimizer_adamw(Tensor[] parameters, float lr=0.001, float beta1=0.9, float beta2=0.999, float
 * eps=1e-08, float weight_decay=0.01, bool amsgrad=False, bool maximize=False) -> Optimizer
 */
OPSMITH_API opsmith_error* opsmith_optimizer_adamw(
    opsmith_tensor* const* parameters, int64_t parameters_len, double lr, double beta1,
    double beta2, double eps, double weight_decay, bool amsgrad, bool maximize,
    opsmith_optimizer** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_optimizer_adamw_short(
    opsmith_tensor* const* parameters, int64_t parameters_len, opsmith_optimizer** result) {
  return opsmith_optimizer_adamw(
      parameters, parameters_len, 0.001, 0.9, 0.999, 1e-08, 0.01, false, false, result);
}

/**
 * RMSprop, which divides each gradient by its recent root mean square.
 *
 * optimizer_rmsprop(Tensor[] parameters, float lr=0.01, float alpha=0.99, float eps=1e-08, float
 * weight_decay=0.0, float momentum=0.0, bool centered=False, bool maximize=False) -> Optimizer
 */
OPSMITH_API opsmith_error* opsmith_optimizer_rmsprop(
    opsmith_tensor* const* parameters, int64_t parameters_len, double lr, double alpha, double eps,
    double weight_decay, double momentum, bool centered, bool maximize, opsmith_optimizer** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_optimizer_rmsprop_short(
    opsmith_tensor* const* parameters, int64_t parameters_len, opsmith_optimizer** result) {
  return opsmith_optimizer_rmsprop(
      parameters, parameters_len, 0.01, 0.99, 1e-08, 0.0, 0.0, false, false, result);
}

/**
 * Adadelta, whose steps have the size of its recent ones.
 *
 * optimizer_adadelta(Tensor[] parameters, float lr=1.0, float rho=0.9, float eps=1e-06, float
 * weight_decay=0.0, bool maximize=False) -> Optimizer
 */
OPSMITH_API opsmith_error* opsmith_optimizer_adadelta(
    opsmith_tensor* const* parameters, int64_t parameters_len, double lr, double rho, double eps,
    double weight_decay, bool maximize, opsmith_optimizer** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_optimizer_adadelta_short(
    opsmith_tensor* const* parameters, int64_t parameters_len, opsmith_optimizer** result) {
  return opsmith_optimizer_adadelta(
      parameters, parameters_len, 1.0, 0.9, 1e-06, 0.0, false, result);
}

/**
 * Adafactor, which keeps a matrix's mean squares by row and by column. `eps1` defaults to the
 * dtype's epsilon.
 *
 * optimizer_adafactor(Tensor[] parameters, float lr=0.01, float beta2_decay=-0.8, float? eps1=None,
 * float eps2=0.001, float d=1.0, float weight_decay=0.0, bool maximize=False) -> Optimizer
 */
OPSMITH_API opsmith_error* opsmith_optimizer_adafactor(
    opsmith_tensor* const* parameters, int64_t parameters_len, double lr, double beta2_decay,
    const double* eps1, double eps2, double d, double weight_decay, bool maximize,
    opsmith_optimizer** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_optimizer_adafactor_short(
    opsmith_tensor* const* parameters, int64_t parameters_len, opsmith_optimizer** result) {
  return opsmith_optimizer_adafactor(
      parameters, parameters_len, 0.01, -0.8, NULL, 0.001, 1.0, 0.0, false, result);
}

/**
 * Adagrad, which divides by the root of the sum of all squared gradients. It also takes sparse
 * ones.
 *
 * optimizer_adagrad(Tensor[] parameters, float lr=0.01, float lr_decay=0.0, float weight_decay=0.0,
 * float initial_accumulator_value=0.0, float eps=1e-10, bool maximize=False) -> Optimizer
 */
OPSMITH_API opsmith_error* opsmith_optimizer_adagrad(
    opsmith_tensor* const* parameters, int64_t parameters_len, double lr, double lr_decay,
    double weight_decay, double initial_accumulator_value, double eps, bool maximize,
    opsmith_optimizer** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_optimizer_adagrad_short(
    opsmith_tensor* const* parameters, int64_t parameters_len, opsmith_optimizer** result) {
  return opsmith_optimizer_adagrad(
      parameters, parameters_len, 0.01, 0.0, 0.0, 0.0, 1e-10, false, result);
}

/**
 * Adam with the largest recent gradient in place of the root mean square.
 *
 * optimizer_adamax(Tensor[] parameters, float lr=0.002, float beta1=0.9, float beta2=0.999, float
 * eps=1e-08, float weight_decay=0.0, bool maximize=False) -> Optimizer
 */
OPSMITH_API opsmith_error* opsmith_optimizer_adamax(
    opsmith_tensor* const* parameters, int64_t parameters_len, double lr, double beta1,
    double beta2, double eps, double weight_decay, bool maximize, opsmith_optimizer** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_optimizer_adamax_short(
    opsmith_tensor* const* parameters, int64_t parameters_len, opsmith_optimizer** result) {
  return opsmith_optimizer_adamax(
      parameters, parameters_len, 0.002, 0.9, 0.999, 1e-08, 0.0, false, result);
}

/**
 * Gradient descent that keeps the mean of the parameters from step `t0` on, as `ax`.
 *
 * optimizer_asgd(Tensor[] parameters, float lr=0.01, float lambd=0.0001, float alpha=0.75, float
 * t0=1000000.0, float weight_decay=0.0, bool maximize=False) -> Optimizer
 */
OPSMITH_API opsmith_error* opsmith_optimizer_asgd(
    opsmith_tensor* const* parameters, int64_t parameters_len, double lr, double lambd,
    double alpha, double t0, double weight_decay, bool maximize, opsmith_optimizer** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_optimizer_asgd_short(
    opsmith_tensor* const* parameters, int64_t parameters_len, opsmith_optimizer** result) {
  return opsmith_optimizer_asgd(
      parameters, parameters_len, 0.01, 0.0001, 0.75, 1000000.0, 0.0, false, result);
}

/**
 * Muon, which orthogonalises the momentum of each matrix. `adjust_lr_fn` is `original` or
 * `match_rms_adamw`.
 *
 * optimizer_muon(Tensor[] parameters, float lr=0.001, float a=3.4445, float b=-4.775, float
 * c=2.0315, float weight_decay=0.1, float momentum=0.95, bool nesterov=True, float eps=1e-07, int
 * ns_steps=5, str? adjust_lr_fn=None) -> Optimizer
 */
OPSMITH_API opsmith_error* opsmith_optimizer_muon(
    opsmith_tensor* const* parameters, int64_t parameters_len, double lr, double a, double b,
    double c, double weight_decay, double momentum, bool nesterov, double eps, int64_t ns_steps,
    const char* adjust_lr_fn, opsmith_optimizer** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_optimizer_muon_short(
    opsmith_tensor* const* parameters, int64_t parameters_len, opsmith_optimizer** result) {
  return opsmith_optimizer_muon(
      parameters, parameters_len, 0.001, 3.4445, -4.775, 2.0315, 0.1, 0.95, true, 1e-07, 5, NULL,
      result);
}

/**
 * Adam with Nesterov's momentum.
 *
 * optimizer_nadam(Tensor[] parameters, float lr=0.002, float momentum_decay=0.004, float beta1=0.9,
 * float beta2=0.999, float eps=1e-08, float weight_decay=0.0, bool decoupled_weight_decay=False,
 * bool maximize=False) -> Optimizer
 */
OPSMITH_API opsmith_error* opsmith_optimizer_nadam(
    opsmith_tensor* const* parameters, int64_t parameters_len, double lr, double momentum_decay,
    double beta1, double beta2, double eps, double weight_decay, bool decoupled_weight_decay,
    bool maximize, opsmith_optimizer** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_optimizer_nadam_short(
    opsmith_tensor* const* parameters, int64_t parameters_len, opsmith_optimizer** result) {
  return opsmith_optimizer_nadam(
      parameters, parameters_len, 0.002, 0.004, 0.9, 0.999, 1e-08, 0.0, false, false, result);
}

/**
 * Adam that uses momentum alone until its variance can be trusted.
 *
 * optimizer_radam(Tensor[] parameters, float lr=0.001, float beta1=0.9, float beta2=0.999, float
 * eps=1e-08, float weight_decay=0.0, bool decoupled_weight_decay=False, bool maximize=False) ->
 * Optimizer
 */
OPSMITH_API opsmith_error* opsmith_optimizer_radam(
    opsmith_tensor* const* parameters, int64_t parameters_len, double lr, double beta1,
    double beta2, double eps, double weight_decay, bool decoupled_weight_decay, bool maximize,
    opsmith_optimizer** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_optimizer_radam_short(
    opsmith_tensor* const* parameters, int64_t parameters_len, opsmith_optimizer** result) {
  return opsmith_optimizer_radam(
      parameters, parameters_len, 0.001, 0.9, 0.999, 1e-08, 0.0, false, false, result);
}

/**
 * Rprop, which grows each element's step while its gradient keeps its sign.
 *
 * optimizer_rprop(Tensor[] parameters, float lr=0.01, float eta_minus=0.5, float eta_plus=1.2,
 * float min_step=1e-06, float max_step=50.0, bool maximize=False) -> Optimizer
 */
OPSMITH_API opsmith_error* opsmith_optimizer_rprop(
    opsmith_tensor* const* parameters, int64_t parameters_len, double lr, double eta_minus,
    double eta_plus, double min_step, double max_step, bool maximize, opsmith_optimizer** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_optimizer_rprop_short(
    opsmith_tensor* const* parameters, int64_t parameters_len, opsmith_optimizer** result) {
  return opsmith_optimizer_rprop(
      parameters, parameters_len, 0.01, 0.5, 1.2, 1e-06, 50.0, false, result);
}

/**
 * Adam for sparse gradients, which changes only the elements that each one has.
 *
 * optimizer_sparse_adam(Tensor[] parameters, float lr=0.001, float beta1=0.9, float beta2=0.999,
 * float eps=1e-08, bool maximize=False) -> Optimizer
 */
OPSMITH_API opsmith_error* opsmith_optimizer_sparse_adam(
    opsmith_tensor* const* parameters, int64_t parameters_len, double lr, double beta1,
    double beta2, double eps, bool maximize, opsmith_optimizer** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_optimizer_sparse_adam_short(
    opsmith_tensor* const* parameters, int64_t parameters_len, opsmith_optimizer** result) {
  return opsmith_optimizer_sparse_adam(
      parameters, parameters_len, 0.001, 0.9, 0.999, 1e-08, false, result);
}

/**
 * Updates each parameter that has a gradient.
 *
 * optimizer_step(Optimizer(a!) self) -> ()
 */
OPSMITH_API opsmith_error* opsmith_optimizer_step(opsmith_optimizer* self);

/**
 * Drops each parameter's gradient, or fills it with zeros.
 *
 * optimizer_zero_grad(Optimizer(a!) self, bool set_to_none=True) -> ()
 */
OPSMITH_API opsmith_error* opsmith_optimizer_zero_grad(opsmith_optimizer* self, bool set_to_none);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_optimizer_zero_grad_short(opsmith_optimizer* self) {
  return opsmith_optimizer_zero_grad(self, true);
}

/**
 * Sets the learning rate.
 *
 * optimizer_set_lr(Optimizer(a!) self, float lr) -> ()
 */
OPSMITH_API opsmith_error* opsmith_optimizer_set_lr(opsmith_optimizer* self, double lr);

/**
 * The learning rate, as the float64 tensor that every step reads. It is the same tensor for the
 * optimiser's whole life.
 *
 * optimizer_lr(Optimizer self) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_optimizer_lr(
    const opsmith_optimizer* self, opsmith_tensor** result);

/**
 * A tensor of one parameter's state, such as `step` or `exp_avg`, or NULL until a step has made it.
 * Later steps change it in place.
 *
 * optimizer_state(Optimizer self, int index, str name) -> Tensor?
 */
OPSMITH_API opsmith_error* opsmith_optimizer_state(
    const opsmith_optimizer* self, int64_t index, const char* name, opsmith_tensor** result);

/**
 * Saves the settings and the state atomically, as the checkpoint that Python's `state_dict()` would
 * make.
 *
 * optimizer_save(Optimizer self, str path) -> ()
 */
OPSMITH_API opsmith_error* opsmith_optimizer_save(const opsmith_optimizer* self, const char* path);

/**
 * Saves a whole run as one file: a dict with the tensors under `model`, where each is called
 * `model.<name>`, and the optimiser under `optimizer`.
 *
 * optimizer_save.with_model(Optimizer self, str path, str[] names, Tensor[] tensors) -> ()
 */
OPSMITH_API opsmith_error* opsmith_optimizer_save_with_model(
    const opsmith_optimizer* self, const char* path, const char* const* names, int64_t names_len,
    opsmith_tensor* const* tensors, int64_t tensors_len);

/**
 * Verifies a checkpoint and takes the settings and the state from it, or from its item `key`. They
 * must be of this kind of optimiser, with one group. On an error nothing is changed.
 *
 * optimizer_load(Optimizer(a!) self, Weights checkpoint, str? key=None) -> ()
 */
OPSMITH_API opsmith_error* opsmith_optimizer_load(
    opsmith_optimizer* self, const opsmith_weights* checkpoint, const char* key);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_optimizer_load_short(
    opsmith_optimizer* self, const opsmith_weights* checkpoint) {
  return opsmith_optimizer_load(self, checkpoint, NULL);
}

/**
 * One step for each parameter that has a gradient. `state` is each one's `momentum_buffer`. If the
 * step makes one that was absent, it returns the whole new state, and otherwise an empty list.
 *
 * sgd_update_(Operand lr, Tensor(a!)[] parameters, Tensor?[] grads, Tensor(b!)?[] state, float
 * momentum, float dampening, float weight_decay, bool nesterov, bool maximize) -> Tensor?[]
 */
OPSMITH_API opsmith_error* opsmith_sgd_update_(
    const opsmith_tensor* lr, opsmith_tensor* const* parameters, int64_t parameters_len,
    opsmith_tensor* const* grads, int64_t grads_len, opsmith_tensor* const* state,
    int64_t state_len, double momentum, double dampening, double weight_decay, bool nesterov,
    bool maximize, opsmith_tensor_list** result);

/**
 * The same for Adam, with `step`, `exp_avg`, `exp_avg_sq` and `max_exp_avg_sq` for each parameter
 * in turn. The gradients are first divided by `grad_scale`, and a `found_inf` of one skips the
 * step.
 *
 * adam_update_(Operand lr, Tensor(a!)[] parameters, Tensor(b!)?[] grads, Tensor(c!)?[] state, float
 * beta1, float beta2, float eps, float weight_decay, bool amsgrad, bool maximize, bool
 * decoupled_weight_decay, Tensor? grad_scale=None, Tensor? found_inf=None) -> Tensor?[]
 */
OPSMITH_API opsmith_error* opsmith_adam_update_(
    const opsmith_tensor* lr, opsmith_tensor* const* parameters, int64_t parameters_len,
    opsmith_tensor* const* grads, int64_t grads_len, opsmith_tensor* const* state,
    int64_t state_len, double beta1, double beta2, double eps, double weight_decay, bool amsgrad,
    bool maximize, bool decoupled_weight_decay, const opsmith_tensor* grad_scale,
    const opsmith_tensor* found_inf, opsmith_tensor_list** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_adam_update_short_(
    const opsmith_tensor* lr, opsmith_tensor* const* parameters, int64_t parameters_len,
    opsmith_tensor* const* grads, int64_t grads_len, opsmith_tensor* const* state,
    int64_t state_len, double beta1, double beta2, double eps, double weight_decay, bool amsgrad,
    bool maximize, bool decoupled_weight_decay, opsmith_tensor_list** result) {
  return opsmith_adam_update_(
      lr, parameters, parameters_len, grads, grads_len, state, state_len, beta1, beta2, eps,
      weight_decay, amsgrad, maximize, decoupled_weight_decay, NULL, NULL, result);
}

/**
 * The same for RMSprop, with `step`, `square_avg`, `momentum_buffer` and `grad_avg`.
 *
 * rmsprop_update_(Operand lr, Tensor(a!)[] parameters, Tensor?[] grads, Tensor(b!)?[] state, float
 * alpha, float eps, float weight_decay, float momentum, bool centered, bool maximize) -> Tensor?[]
 */
OPSMITH_API opsmith_error* opsmith_rmsprop_update_(
    const opsmith_tensor* lr, opsmith_tensor* const* parameters, int64_t parameters_len,
    opsmith_tensor* const* grads, int64_t grads_len, opsmith_tensor* const* state,
    int64_t state_len, double alpha, double eps, double weight_decay, double momentum,
    bool centered, bool maximize, opsmith_tensor_list** result);

/**
 * The same for `optimizer_adadelta`, with `step`, `square_avg` and `acc_delta`.
 *
 * adadelta_update_(Operand lr, Tensor(a!)[] parameters, Tensor?[] grads, Tensor(b!)?[] state, float
 * rho, float eps, float weight_decay, bool maximize) -> Tensor?[]
 */
OPSMITH_API opsmith_error* opsmith_adadelta_update_(
    const opsmith_tensor* lr, opsmith_tensor* const* parameters, int64_t parameters_len,
    opsmith_tensor* const* grads, int64_t grads_len, opsmith_tensor* const* state,
    int64_t state_len, double rho, double eps, double weight_decay, bool maximize,
    opsmith_tensor_list** result);

/**
 * The same for `optimizer_adafactor`, with `step`, `row_var`, `col_var` and `variance`.
 *
 * adafactor_update_(Operand lr, Tensor(a!)[] parameters, Tensor?[] grads, Tensor(b!)?[] state,
 * float beta2_decay, float? eps1, float eps2, float d, float weight_decay, bool maximize) ->
 * Tensor?[]
 */
OPSMITH_API opsmith_error* opsmith_adafactor_update_(
    const opsmith_tensor* lr, opsmith_tensor* const* parameters, int64_t parameters_len,
    opsmith_tensor* const* grads, int64_t grads_len, opsmith_tensor* const* state,
    int64_t state_len, double beta2_decay, const double* eps1, double eps2, double d,
    double weight_decay, bool maximize, opsmith_tensor_list** result);

/**
 * The same for `optimizer_adagrad`, with `step` and `sum`.
 *
 * adagrad_update_(Operand lr, Tensor(a!)[] parameters, Tensor?[] grads, Tensor(b!)?[] state, float
 * lr_decay, float weight_decay, float initial_accumulator_value, float eps, bool maximize) ->
 * Tensor?[]
 */
OPSMITH_API opsmith_error* opsmith_adagrad_update_(
    const opsmith_tensor* lr, opsmith_tensor* const* parameters, int64_t parameters_len,
    opsmith_tensor* const* grads, int64_t grads_len, opsmith_tensor* const* state,
    int64_t state_len, double lr_decay, double weight_decay, double initial_accumulator_value,
    double eps, bool maximize, opsmith_tensor_list** result);

/**
 * The same for `optimizer_adamax`, with `step`, `exp_avg` and `exp_inf`.
 *
 * adamax_update_(Operand lr, Tensor(a!)[] parameters, Tensor?[] grads, Tensor(b!)?[] state, float
 * beta1, float beta2, float eps, float weight_decay, bool maximize) -> Tensor?[]
 */
OPSMITH_API opsmith_error* opsmith_adamax_update_(
    const opsmith_tensor* lr, opsmith_tensor* const* parameters, int64_t parameters_len,
    opsmith_tensor* const* grads, int64_t grads_len, opsmith_tensor* const* state,
    int64_t state_len, double beta1, double beta2, double eps, double weight_decay, bool maximize,
    opsmith_tensor_list** result);

/**
 * The same for `optimizer_asgd`, with `step`, `eta`, `mu` and `ax`.
 *
 * asgd_update_(Operand lr, Tensor(a!)[] parameters, Tensor?[] grads, Tensor(b!)?[] state, float
 * lambd, float alpha, float t0, float weight_decay, bool maximize) -> Tensor?[]
 */
OPSMITH_API opsmith_error* opsmith_asgd_update_(
    const opsmith_tensor* lr, opsmith_tensor* const* parameters, int64_t parameters_len,
    opsmith_tensor* const* grads, int64_t grads_len, opsmith_tensor* const* state,
    int64_t state_len, double lambd, double alpha, double t0, double weight_decay, bool maximize,
    opsmith_tensor_list** result);

/**
 * The same for `optimizer_muon`, with `momentum_buffer`.
 *
 * muon_update_(Operand lr, Tensor(a!)[] parameters, Tensor?[] grads, Tensor(b!)?[] state, float a,
 * float b, float c, float weight_decay, float momentum, bool nesterov, float eps, int ns_steps,
 * str? adjust_lr_fn) -> Tensor?[]
 */
OPSMITH_API opsmith_error* opsmith_muon_update_(
    const opsmith_tensor* lr, opsmith_tensor* const* parameters, int64_t parameters_len,
    opsmith_tensor* const* grads, int64_t grads_len, opsmith_tensor* const* state,
    int64_t state_len, double a, double b, double c, double weight_decay, double momentum,
    bool nesterov, double eps, int64_t ns_steps, const char* adjust_lr_fn,
    opsmith_tensor_list** result);

/**
 * The same for `optimizer_nadam`, with `step`, `mu_product`, `exp_avg` and `exp_avg_sq`.
 *
 * nadam_update_(Operand lr, Tensor(a!)[] parameters, Tensor?[] grads, Tensor(b!)?[] state, float
 * momentum_decay, float beta1, float beta2, float eps, float weight_decay, bool
 * decoupled_weight_decay, bool maximize) -> Tensor?[]
 */
OPSMITH_API opsmith_error* opsmith_nadam_update_(
    const opsmith_tensor* lr, opsmith_tensor* const* parameters, int64_t parameters_len,
    opsmith_tensor* const* grads, int64_t grads_len, opsmith_tensor* const* state,
    int64_t state_len, double momentum_decay, double beta1, double beta2, double eps,
    double weight_decay, bool decoupled_weight_decay, bool maximize, opsmith_tensor_list** result);

/**
 * The same for `optimizer_radam`, with `step`, `exp_avg` and `exp_avg_sq`.
 *
 * radam_update_(Operand lr, Tensor(a!)[] parameters, Tensor?[] grads, Tensor(b!)?[] state, float
 * beta1, float beta2, float eps, float weight_decay, bool decoupled_weight_decay, bool maximize) ->
 * Tensor?[]
 */
OPSMITH_API opsmith_error* opsmith_radam_update_(
    const opsmith_tensor* lr, opsmith_tensor* const* parameters, int64_t parameters_len,
    opsmith_tensor* const* grads, int64_t grads_len, opsmith_tensor* const* state,
    int64_t state_len, double beta1, double beta2, double eps, double weight_decay,
    bool decoupled_weight_decay, bool maximize, opsmith_tensor_list** result);

/**
 * The same for `optimizer_rprop`, with `step`, `prev` and `step_size`.
 *
 * rprop_update_(Operand lr, Tensor(a!)[] parameters, Tensor?[] grads, Tensor(b!)?[] state, float
 * eta_minus, float eta_plus, float min_step, float max_step, bool maximize) -> Tensor?[]
 */
OPSMITH_API opsmith_error* opsmith_rprop_update_(
    const opsmith_tensor* lr, opsmith_tensor* const* parameters, int64_t parameters_len,
    opsmith_tensor* const* grads, int64_t grads_len, opsmith_tensor* const* state,
    int64_t state_len, double eta_minus, double eta_plus, double min_step, double max_step,
    bool maximize, opsmith_tensor_list** result);

/**
 * The same for `optimizer_sparse_adam`, with `step`, `exp_avg` and `exp_avg_sq`.
 *
 * sparse_adam_update_(Operand lr, Tensor(a!)[] parameters, Tensor?[] grads, Tensor(b!)?[] state,
 * float beta1, float beta2, float eps, bool maximize) -> Tensor?[]
 */
OPSMITH_API opsmith_error* opsmith_sparse_adam_update_(
    const opsmith_tensor* lr, opsmith_tensor* const* parameters, int64_t parameters_len,
    opsmith_tensor* const* grads, int64_t grads_len, opsmith_tensor* const* state,
    int64_t state_len, double beta1, double beta2, double eps, bool maximize,
    opsmith_tensor_list** result);

#ifdef __cplusplus
}
#endif

#endif
