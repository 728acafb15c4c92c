# Generated from the registry. Do not edit.
from opsmith.capi.types cimport *

cdef extern from "opsmith/foreach.h" nogil:
    opsmith_error* opsmith_foreach_add(
        opsmith_tensor** self, int64_t self_len, opsmith_scalar scalar,
        opsmith_tensor_list** result)
    opsmith_error* opsmith_foreach_add_list(
        opsmith_tensor** self, int64_t self_len, opsmith_tensor** other, int64_t other_len,
        opsmith_scalar alpha, opsmith_tensor_list** result)
    opsmith_error* opsmith_foreach_add_(
        opsmith_tensor** self, int64_t self_len, opsmith_scalar scalar)
    opsmith_error* opsmith_foreach_add_list_(
        opsmith_tensor** self, int64_t self_len, opsmith_tensor** other, int64_t other_len,
        opsmith_scalar alpha)
    opsmith_error* opsmith_foreach_sub(
        opsmith_tensor** self, int64_t self_len, opsmith_scalar scalar,
        opsmith_tensor_list** result)
    opsmith_error* opsmith_foreach_sub_list(
        opsmith_tensor** self, int64_t self_len, opsmith_tensor** other, int64_t other_len,
        opsmith_scalar alpha, opsmith_tensor_list** result)
    opsmith_error* opsmith_foreach_sub_(
        opsmith_tensor** self, int64_t self_len, opsmith_scalar scalar)
    opsmith_error* opsmith_foreach_sub_list_(
        opsmith_tensor** self, int64_t self_len, opsmith_tensor** other, int64_t other_len,
        opsmith_scalar alpha)
    opsmith_error* opsmith_foreach_mul(
        opsmith_tensor** self, int64_t self_len, opsmith_scalar scalar,
        opsmith_tensor_list** result)
    opsmith_error* opsmith_foreach_mul_list(
        opsmith_tensor** self, int64_t self_len, opsmith_tensor** other, int64_t other_len,
        opsmith_tensor_list** result)
    opsmith_error* opsmith_foreach_mul_(
        opsmith_tensor** self, int64_t self_len, opsmith_scalar scalar)
    opsmith_error* opsmith_foreach_mul_list_(
        opsmith_tensor** self, int64_t self_len, opsmith_tensor** other, int64_t other_len)
    opsmith_error* opsmith_foreach_div(
        opsmith_tensor** self, int64_t self_len, opsmith_scalar scalar,
        opsmith_tensor_list** result)
    opsmith_error* opsmith_foreach_div_list(
        opsmith_tensor** self, int64_t self_len, opsmith_tensor** other, int64_t other_len,
        opsmith_tensor_list** result)
    opsmith_error* opsmith_foreach_div_(
        opsmith_tensor** self, int64_t self_len, opsmith_scalar scalar)
    opsmith_error* opsmith_foreach_div_list_(
        opsmith_tensor** self, int64_t self_len, opsmith_tensor** other, int64_t other_len)
    opsmith_error* opsmith_foreach_maximum(
        opsmith_tensor** self, int64_t self_len, opsmith_scalar scalar,
        opsmith_tensor_list** result)
    opsmith_error* opsmith_foreach_maximum_list(
        opsmith_tensor** self, int64_t self_len, opsmith_tensor** other, int64_t other_len,
        opsmith_tensor_list** result)
    opsmith_error* opsmith_foreach_maximum_(
        opsmith_tensor** self, int64_t self_len, opsmith_scalar scalar)
    opsmith_error* opsmith_foreach_maximum_list_(
        opsmith_tensor** self, int64_t self_len, opsmith_tensor** other, int64_t other_len)
    opsmith_error* opsmith_foreach_addcmul(
        opsmith_tensor** self, int64_t self_len, opsmith_tensor** tensor1, int64_t tensor1_len,
        opsmith_tensor** tensor2, int64_t tensor2_len, opsmith_scalar value,
        opsmith_tensor_list** result)
    opsmith_error* opsmith_foreach_addcmul_(
        opsmith_tensor** self, int64_t self_len, opsmith_tensor** tensor1, int64_t tensor1_len,
        opsmith_tensor** tensor2, int64_t tensor2_len, opsmith_scalar value)
    opsmith_error* opsmith_foreach_addcdiv(
        opsmith_tensor** self, int64_t self_len, opsmith_tensor** tensor1, int64_t tensor1_len,
        opsmith_tensor** tensor2, int64_t tensor2_len, opsmith_scalar value,
        opsmith_tensor_list** result)
    opsmith_error* opsmith_foreach_addcdiv_(
        opsmith_tensor** self, int64_t self_len, opsmith_tensor** tensor1, int64_t tensor1_len,
        opsmith_tensor** tensor2, int64_t tensor2_len, opsmith_scalar value)
    opsmith_error* opsmith_foreach_lerp(
        opsmith_tensor** self, int64_t self_len, opsmith_tensor** tensors1, int64_t tensors1_len,
        opsmith_scalar weight, opsmith_tensor_list** result)
    opsmith_error* opsmith_foreach_lerp_(
        opsmith_tensor** self, int64_t self_len, opsmith_tensor** tensors1, int64_t tensors1_len,
        opsmith_scalar weight)
    opsmith_error* opsmith_foreach_neg(
        opsmith_tensor** self, int64_t self_len, opsmith_tensor_list** result)
    opsmith_error* opsmith_foreach_neg_(opsmith_tensor** self, int64_t self_len)
    opsmith_error* opsmith_foreach_sqrt(
        opsmith_tensor** self, int64_t self_len, opsmith_tensor_list** result)
    opsmith_error* opsmith_foreach_sqrt_(opsmith_tensor** self, int64_t self_len)
    opsmith_error* opsmith_foreach_norm(
        opsmith_tensor** self, int64_t self_len, opsmith_scalar ord, const opsmith_dtype* dtype,
        opsmith_tensor_list** result)
    opsmith_error* opsmith_foreach_zero_(opsmith_tensor** self, int64_t self_len)
    opsmith_error* opsmith_foreach_copy_(
        opsmith_tensor** self, int64_t self_len, opsmith_tensor** src, int64_t src_len,
        c_bool non_blocking)
    opsmith_error* opsmith_fused_adam_(
        opsmith_tensor** self, int64_t self_len, opsmith_tensor** grads, int64_t grads_len,
        opsmith_tensor** exp_avgs, int64_t exp_avgs_len, opsmith_tensor** exp_avg_sqs,
        int64_t exp_avg_sqs_len, opsmith_tensor** max_exp_avg_sqs, int64_t max_exp_avg_sqs_len,
        opsmith_tensor** state_steps, int64_t state_steps_len, double lr, double beta1,
        double beta2, double weight_decay, double eps, c_bool amsgrad, c_bool maximize,
        const opsmith_tensor* grad_scale, const opsmith_tensor* found_inf)
    opsmith_error* opsmith_fused_adamw_(
        opsmith_tensor** self, int64_t self_len, opsmith_tensor** grads, int64_t grads_len,
        opsmith_tensor** exp_avgs, int64_t exp_avgs_len, opsmith_tensor** exp_avg_sqs,
        int64_t exp_avg_sqs_len, opsmith_tensor** max_exp_avg_sqs, int64_t max_exp_avg_sqs_len,
        opsmith_tensor** state_steps, int64_t state_steps_len, double lr, double beta1,
        double beta2, double weight_decay, double eps, c_bool amsgrad, c_bool maximize,
        const opsmith_tensor* grad_scale, const opsmith_tensor* found_inf)
    opsmith_error* opsmith_adam_step_(
        opsmith_tensor* self, const opsmith_tensor* grad, opsmith_tensor* exp_avg,
        opsmith_tensor* exp_avg_sq, double lr, int64_t step, double beta1, double beta2, double eps,
        double weight_decay, c_bool decoupled_weight_decay)
    opsmith_error* opsmith_adam_step_batched_(
        opsmith_tensor** self, int64_t self_len, opsmith_tensor** grads, int64_t grads_len,
        opsmith_tensor** exp_avgs, int64_t exp_avgs_len, opsmith_tensor** exp_avg_sqs,
        int64_t exp_avg_sqs_len, const double* lrs, int64_t lrs_len, int64_t step, double beta1,
        double beta2, double eps, double weight_decay, c_bool decoupled_weight_decay)
    opsmith_error* opsmith_unscale_and_check_(
        opsmith_tensor** self, int64_t self_len, opsmith_tensor* found_inf,
        const opsmith_tensor* inv_scale)
    opsmith_error* opsmith_update_loss_scale_(
        opsmith_tensor* self, opsmith_tensor* growth_tracker, const opsmith_tensor* found_inf,
        double growth_factor, double backoff_factor, int64_t growth_interval)
