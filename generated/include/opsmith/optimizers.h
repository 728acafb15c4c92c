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

#ifdef __cplusplus
}
#endif

#endif
