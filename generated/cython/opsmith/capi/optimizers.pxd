# Generated from the registry. Do not edit.
from opsmith.capi.types cimport *

cdef extern from "opsmith/optimizers.h" nogil:

    ctypedef struct opsmith_optimizer
    void opsmith_optimizer_free(opsmith_optimizer* handle)

    opsmith_error* opsmith_optimizer_sgd(
        opsmith_tensor** parameters, int64_t parameters_len, double lr, double momentum,
        double dampening, double weight_decay, c_bool nesterov, c_bool maximize,
        opsmith_optimizer** result)
    opsmith_error* opsmith_optimizer_adam(
        opsmith_tensor** parameters, int64_t parameters_len, double lr, double beta1, double beta2,
        double eps, double weight_decay, c_bool amsgrad, c_bool maximize,
        opsmith_optimizer** result)
    opsmith_error* opsmith_optimizer_adamw(
        opsmith_tensor** parameters, int64_t parameters_len, double lr, double beta1, double beta2,
        double eps, double weight_decay, c_bool amsgrad, c_bool maximize,
        opsmith_optimizer** result)
    opsmith_error* opsmith_optimizer_rmsprop(
        opsmith_tensor** parameters, int64_t parameters_len, double lr, double alpha, double eps,
        double weight_decay, double momentum, c_bool centered, c_bool maximize,
        opsmith_optimizer** result)
    opsmith_error* opsmith_optimizer_adadelta(
        opsmith_tensor** parameters, int64_t parameters_len, double lr, double rho, double eps,
        double weight_decay, c_bool maximize, opsmith_optimizer** result)
    opsmith_error* opsmith_optimizer_adafactor(
        opsmith_tensor** parameters, int64_t parameters_len, double lr, double beta2_decay,
        const double* eps1, double eps2, double d, double weight_decay, c_bool maximize,
        opsmith_optimizer** result)
    opsmith_error* opsmith_optimizer_adagrad(
        opsmith_tensor** parameters, int64_t parameters_len, double lr, double lr_decay,
        double weight_decay, double initial_accumulator_value, double eps, c_bool maximize,
        opsmith_optimizer** result)
    opsmith_error* opsmith_optimizer_adamax(
        opsmith_tensor** parameters, int64_t parameters_len, double lr, double beta1, double beta2,
        double eps, double weight_decay, c_bool maximize, opsmith_optimizer** result)
    opsmith_error* opsmith_optimizer_asgd(
        opsmith_tensor** parameters, int64_t parameters_len, double lr, double lambd, double alpha,
        double t0, double weight_decay, c_bool maximize, opsmith_optimizer** result)
    opsmith_error* opsmith_optimizer_muon(
        opsmith_tensor** parameters, int64_t parameters_len, double lr, double a, double b,
        double c, double weight_decay, double momentum, c_bool nesterov, double eps,
        int64_t ns_steps, const char* adjust_lr_fn, opsmith_optimizer** result)
    opsmith_error* opsmith_optimizer_nadam(
        opsmith_tensor** parameters, int64_t parameters_len, double lr, double momentum_decay,
        double beta1, double beta2, double eps, double weight_decay, c_bool decoupled_weight_decay,
        c_bool maximize, opsmith_optimizer** result)
    opsmith_error* opsmith_optimizer_radam(
        opsmith_tensor** parameters, int64_t parameters_len, double lr, double beta1, double beta2,
        double eps, double weight_decay, c_bool decoupled_weight_decay, c_bool maximize,
        opsmith_optimizer** result)
    opsmith_error* opsmith_optimizer_rprop(
        opsmith_tensor** parameters, int64_t parameters_len, double lr, double eta_minus,
        double eta_plus, double min_step, double max_step, c_bool maximize,
        opsmith_optimizer** result)
    opsmith_error* opsmith_optimizer_sparse_adam(
        opsmith_tensor** parameters, int64_t parameters_len, double lr, double beta1, double beta2,
        double eps, c_bool maximize, opsmith_optimizer** result)
    opsmith_error* opsmith_optimizer_step(opsmith_optimizer* self)
    opsmith_error* opsmith_optimizer_zero_grad(opsmith_optimizer* self, c_bool set_to_none)
    opsmith_error* opsmith_optimizer_set_lr(opsmith_optimizer* self, double lr)
    opsmith_error* opsmith_optimizer_lr(const opsmith_optimizer* self, opsmith_tensor** result)
    opsmith_error* opsmith_optimizer_state(
        const opsmith_optimizer* self, int64_t index, const char* name, opsmith_tensor** result)
    opsmith_error* opsmith_optimizer_save(const opsmith_optimizer* self, const char* path)
    opsmith_error* opsmith_optimizer_save_with_model(
        const opsmith_optimizer* self, const char* path, const char** names, int64_t names_len,
        opsmith_tensor** tensors, int64_t tensors_len)
    opsmith_error* opsmith_optimizer_load(
        opsmith_optimizer* self, const opsmith_weights* checkpoint, const char* key)
    opsmith_error* opsmith_sgd_update_(
        const opsmith_tensor* lr, opsmith_tensor** parameters, int64_t parameters_len,
        opsmith_tensor** grads, int64_t grads_len, opsmith_tensor** state, int64_t state_len,
        double momentum, double dampening, double weight_decay, c_bool nesterov, c_bool maximize,
        opsmith_tensor_list** result)
    opsmith_error* opsmith_adam_update_(
        const opsmith_tensor* lr, opsmith_tensor** parameters, int64_t parameters_len,
        opsmith_tensor** grads, int64_t grads_len, opsmith_tensor** state, int64_t state_len,
        double beta1, double beta2, double eps, double weight_decay, c_bool amsgrad,
        c_bool maximize, c_bool decoupled_weight_decay, const opsmith_tensor* grad_scale,
        const opsmith_tensor* found_inf, opsmith_tensor_list** result)
    opsmith_error* opsmith_rmsprop_update_(
        const opsmith_tensor* lr, opsmith_tensor** parameters, int64_t parameters_len,
        opsmith_tensor** grads, int64_t grads_len, opsmith_tensor** state, int64_t state_len,
        double alpha, double eps, double weight_decay, double momentum, c_bool centered,
        c_bool maximize, opsmith_tensor_list** result)
    opsmith_error* opsmith_adadelta_update_(
        const opsmith_tensor* lr, opsmith_tensor** parameters, int64_t parameters_len,
        opsmith_tensor** grads, int64_t grads_len, opsmith_tensor** state, int64_t state_len,
        double rho, double eps, double weight_decay, c_bool maximize, opsmith_tensor_list** result)
    opsmith_error* opsmith_adafactor_update_(
        const opsmith_tensor* lr, opsmith_tensor** parameters, int64_t parameters_len,
        opsmith_tensor** grads, int64_t grads_len, opsmith_tensor** state, int64_t state_len,
        double beta2_decay, const double* eps1, double eps2, double d, double weight_decay,
        c_bool maximize, opsmith_tensor_list** result)
    opsmith_error* opsmith_adagrad_update_(
        const opsmith_tensor* lr, opsmith_tensor** parameters, int64_t parameters_len,
        opsmith_tensor** grads, int64_t grads_len, opsmith_tensor** state, int64_t state_len,
        double lr_decay, double weight_decay, double initial_accumulator_value, double eps,
        c_bool maximize, opsmith_tensor_list** result)
    opsmith_error* opsmith_adamax_update_(
        const opsmith_tensor* lr, opsmith_tensor** parameters, int64_t parameters_len,
        opsmith_tensor** grads, int64_t grads_len, opsmith_tensor** state, int64_t state_len,
        double beta1, double beta2, double eps, double weight_decay, c_bool maximize,
        opsmith_tensor_list** result)
    opsmith_error* opsmith_asgd_update_(
        const opsmith_tensor* lr, opsmith_tensor** parameters, int64_t parameters_len,
        opsmith_tensor** grads, int64_t grads_len, opsmith_tensor** state, int64_t state_len,
        double lambd, double alpha, double t0, double weight_decay, c_bool maximize,
        opsmith_tensor_list** result)
    opsmith_error* opsmith_muon_update_(
        const opsmith_tensor* lr, opsmith_tensor** parameters, int64_t parameters_len,
        opsmith_tensor** grads, int64_t grads_len, opsmith_tensor** state, int64_t state_len,
        double a, double b, double c, double weight_decay, double momentum, c_bool nesterov,
        double eps, int64_t ns_steps, const char* adjust_lr_fn, opsmith_tensor_list** result)
    opsmith_error* opsmith_nadam_update_(
        const opsmith_tensor* lr, opsmith_tensor** parameters, int64_t parameters_len,
        opsmith_tensor** grads, int64_t grads_len, opsmith_tensor** state, int64_t state_len,
        double momentum_decay, double beta1, double beta2, double eps, double weight_decay,
        c_bool decoupled_weight_decay, c_bool maximize, opsmith_tensor_list** result)
    opsmith_error* opsmith_radam_update_(
        const opsmith_tensor* lr, opsmith_tensor** parameters, int64_t parameters_len,
        opsmith_tensor** grads, int64_t grads_len, opsmith_tensor** state, int64_t state_len,
        double beta1, double beta2, double eps, double weight_decay, c_bool decoupled_weight_decay,
        c_bool maximize, opsmith_tensor_list** result)
    opsmith_error* opsmith_rprop_update_(
        const opsmith_tensor* lr, opsmith_tensor** parameters, int64_t parameters_len,
        opsmith_tensor** grads, int64_t grads_len, opsmith_tensor** state, int64_t state_len,
        double eta_minus, double eta_plus, double min_step, double max_step, c_bool maximize,
        opsmith_tensor_list** result)
    opsmith_error* opsmith_sparse_adam_update_(
        const opsmith_tensor* lr, opsmith_tensor** parameters, int64_t parameters_len,
        opsmith_tensor** grads, int64_t grads_len, opsmith_tensor** state, int64_t state_len,
        double beta1, double beta2, double eps, c_bool maximize, opsmith_tensor_list** result)
