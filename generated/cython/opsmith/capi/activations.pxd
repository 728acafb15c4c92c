# Generated from the registry. Do not edit.
from opsmith.capi.types cimport *

cdef extern from "opsmith/activations.h" nogil:
    opsmith_error* opsmith_relu(const opsmith_tensor* self, opsmith_tensor** result)
    opsmith_error* opsmith_relu_(opsmith_tensor* self)
    opsmith_error* opsmith_relu6(const opsmith_tensor* self, opsmith_tensor** result)
    opsmith_error* opsmith_relu6_(opsmith_tensor* self)
    opsmith_error* opsmith_leaky_relu(
        const opsmith_tensor* self, opsmith_scalar negative_slope, opsmith_tensor** result)
    opsmith_error* opsmith_leaky_relu_(opsmith_tensor* self, opsmith_scalar negative_slope)
    opsmith_error* opsmith_prelu(
        const opsmith_tensor* self, const opsmith_tensor* weight, opsmith_tensor** result)
    opsmith_error* opsmith_rrelu(
        const opsmith_tensor* self, opsmith_scalar lower, opsmith_scalar upper, c_bool training,
        opsmith_tensor** result)
    opsmith_error* opsmith_rrelu_(
        opsmith_tensor* self, opsmith_scalar lower, opsmith_scalar upper, c_bool training)
    opsmith_error* opsmith_elu(
        const opsmith_tensor* self, opsmith_scalar alpha, opsmith_tensor** result)
    opsmith_error* opsmith_elu_(opsmith_tensor* self, opsmith_scalar alpha)
    opsmith_error* opsmith_celu(
        const opsmith_tensor* self, opsmith_scalar alpha, opsmith_tensor** result)
    opsmith_error* opsmith_celu_(opsmith_tensor* self, opsmith_scalar alpha)
    opsmith_error* opsmith_selu(const opsmith_tensor* self, opsmith_tensor** result)
    opsmith_error* opsmith_selu_(opsmith_tensor* self)
    opsmith_error* opsmith_gelu(
        const opsmith_tensor* self, const char* approximate, opsmith_tensor** result)
    opsmith_error* opsmith_silu(const opsmith_tensor* self, opsmith_tensor** result)
    opsmith_error* opsmith_silu_(opsmith_tensor* self)
    opsmith_error* opsmith_mish(const opsmith_tensor* self, opsmith_tensor** result)
    opsmith_error* opsmith_mish_(opsmith_tensor* self)
    opsmith_error* opsmith_sigmoid(const opsmith_tensor* self, opsmith_tensor** result)
    opsmith_error* opsmith_sigmoid_(opsmith_tensor* self)
    opsmith_error* opsmith_sigmoid_out(const opsmith_tensor* self, opsmith_tensor* out)
    opsmith_error* opsmith_log_sigmoid(const opsmith_tensor* self, opsmith_tensor** result)
    opsmith_error* opsmith_hardsigmoid(const opsmith_tensor* self, opsmith_tensor** result)
    opsmith_error* opsmith_hardsigmoid_(opsmith_tensor* self)
    opsmith_error* opsmith_hardswish(const opsmith_tensor* self, opsmith_tensor** result)
    opsmith_error* opsmith_hardswish_(opsmith_tensor* self)
    opsmith_error* opsmith_hardtanh(
        const opsmith_tensor* self, opsmith_scalar min_val, opsmith_scalar max_val,
        opsmith_tensor** result)
    opsmith_error* opsmith_hardtanh_(
        opsmith_tensor* self, opsmith_scalar min_val, opsmith_scalar max_val)
    opsmith_error* opsmith_softplus(
        const opsmith_tensor* self, opsmith_scalar beta, opsmith_scalar threshold,
        opsmith_tensor** result)
    opsmith_error* opsmith_softsign(const opsmith_tensor* self, opsmith_tensor** result)
    opsmith_error* opsmith_hardshrink(
        const opsmith_tensor* self, opsmith_scalar lambd, opsmith_tensor** result)
    opsmith_error* opsmith_softshrink(
        const opsmith_tensor* self, opsmith_scalar lambd, opsmith_tensor** result)
    opsmith_error* opsmith_tanhshrink(const opsmith_tensor* self, opsmith_tensor** result)
    opsmith_error* opsmith_threshold(
        const opsmith_tensor* self, opsmith_scalar threshold, opsmith_scalar value,
        opsmith_tensor** result)
    opsmith_error* opsmith_threshold_(
        opsmith_tensor* self, opsmith_scalar threshold, opsmith_scalar value)
    opsmith_error* opsmith_glu(const opsmith_tensor* self, int64_t dim, opsmith_tensor** result)
    opsmith_error* opsmith_softmax(
        const opsmith_tensor* self, int64_t dim, const opsmith_dtype* dtype,
        opsmith_tensor** result)
    opsmith_error* opsmith_log_softmax(
        const opsmith_tensor* self, int64_t dim, const opsmith_dtype* dtype,
        opsmith_tensor** result)
    opsmith_error* opsmith_softmin(
        const opsmith_tensor* self, int64_t dim, const opsmith_dtype* dtype,
        opsmith_tensor** result)
    opsmith_error* opsmith_dropout(
        const opsmith_tensor* self, double p, c_bool training, opsmith_tensor** result)
    opsmith_error* opsmith_dropout_(opsmith_tensor* self, double p, c_bool training)
    opsmith_error* opsmith_feature_dropout(
        const opsmith_tensor* self, double p, c_bool training, opsmith_tensor** result)
    opsmith_error* opsmith_feature_dropout_(opsmith_tensor* self, double p, c_bool training)
    opsmith_error* opsmith_alpha_dropout(
        const opsmith_tensor* self, double p, c_bool training, opsmith_tensor** result)
    opsmith_error* opsmith_alpha_dropout_(opsmith_tensor* self, double p, c_bool training)
    opsmith_error* opsmith_feature_alpha_dropout(
        const opsmith_tensor* self, double p, c_bool training, opsmith_tensor** result)
    opsmith_error* opsmith_feature_alpha_dropout_(opsmith_tensor* self, double p, c_bool training)
