// Generated from the registry. Do not edit.
// Each C function with its defaults, with results that free themselves, and with errors as exceptions.
#pragma once

#include "flodl/owned.h"

namespace flodl::ops {

inline auto cuda_is_built() {
  bool out0;
  check(opsmith_cuda_is_built(&out0));
  return own(out0);
}

inline auto cuda_device_count() {
  int64_t out0;
  check(opsmith_cuda_device_count(&out0));
  return own(out0);
}

inline auto cuda_init() {
  check(opsmith_cuda_init());
}

inline auto cuda_manual_seed(int64_t seed, bool all_devices) {
  check(opsmith_cuda_manual_seed(seed, all_devices));
}

inline auto get_cudnn_benchmark() {
  bool out0;
  check(opsmith_get_cudnn_benchmark(&out0));
  return own(out0);
}

inline auto set_cudnn_benchmark(bool enabled) {
  check(opsmith_set_cudnn_benchmark(enabled));
}

inline auto to_cuda(
    const opsmith_tensor* self, std::optional<opsmith_device> device = {},
    bool non_blocking = false, std::optional<opsmith_memory_format> memory_format = {}) {
  opsmith_tensor* out0;
  check(opsmith_to_cuda(self, address(device), non_blocking, address(memory_format), &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto pin_memory(const opsmith_tensor* self) {
  opsmith_tensor* out0;
  check(opsmith_pin_memory(self, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto relu(const opsmith_tensor* self) {
  opsmith_tensor* out0;
  check(opsmith_relu(self, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto relu_(opsmith_tensor* self) {
  check(opsmith_relu_(self));
}

inline auto relu6(const opsmith_tensor* self) {
  opsmith_tensor* out0;
  check(opsmith_relu6(self, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto relu6_(opsmith_tensor* self) {
  check(opsmith_relu6_(self));
}

inline auto leaky_relu(const opsmith_tensor* self, Scalar negative_slope = 0.01) {
  opsmith_tensor* out0;
  check(opsmith_leaky_relu(self, negative_slope, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto leaky_relu_(opsmith_tensor* self, Scalar negative_slope = 0.01) {
  check(opsmith_leaky_relu_(self, negative_slope));
}

inline auto prelu(const opsmith_tensor* self, const opsmith_tensor* weight) {
  opsmith_tensor* out0;
  check(opsmith_prelu(self, weight, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto rrelu(
    const opsmith_tensor* self, Scalar lower = 0.125, Scalar upper = 0.3333333333333333,
    bool training = false) {
  opsmith_tensor* out0;
  check(opsmith_rrelu(self, lower, upper, training, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto rrelu_(
    opsmith_tensor* self, Scalar lower = 0.125, Scalar upper = 0.3333333333333333,
    bool training = false) {
  check(opsmith_rrelu_(self, lower, upper, training));
}

inline auto elu(const opsmith_tensor* self, Scalar alpha = 1.0) {
  opsmith_tensor* out0;
  check(opsmith_elu(self, alpha, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto elu_(opsmith_tensor* self, Scalar alpha = 1.0) {
  check(opsmith_elu_(self, alpha));
}

inline auto celu(const opsmith_tensor* self, Scalar alpha = 1.0) {
  opsmith_tensor* out0;
  check(opsmith_celu(self, alpha, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto celu_(opsmith_tensor* self, Scalar alpha = 1.0) {
  check(opsmith_celu_(self, alpha));
}

inline auto selu(const opsmith_tensor* self) {
  opsmith_tensor* out0;
  check(opsmith_selu(self, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto selu_(opsmith_tensor* self) {
  check(opsmith_selu_(self));
}

inline auto gelu(const opsmith_tensor* self, const char* approximate = "none") {
  opsmith_tensor* out0;
  check(opsmith_gelu(self, approximate, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto silu(const opsmith_tensor* self) {
  opsmith_tensor* out0;
  check(opsmith_silu(self, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto silu_(opsmith_tensor* self) {
  check(opsmith_silu_(self));
}

inline auto mish(const opsmith_tensor* self) {
  opsmith_tensor* out0;
  check(opsmith_mish(self, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto mish_(opsmith_tensor* self) {
  check(opsmith_mish_(self));
}

inline auto sigmoid(const opsmith_tensor* self) {
  opsmith_tensor* out0;
  check(opsmith_sigmoid(self, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto sigmoid_(opsmith_tensor* self) {
  check(opsmith_sigmoid_(self));
}

inline auto sigmoid_out(const opsmith_tensor* self, opsmith_tensor* out) {
  check(opsmith_sigmoid_out(self, out));
}

inline auto log_sigmoid(const opsmith_tensor* self) {
  opsmith_tensor* out0;
  check(opsmith_log_sigmoid(self, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto hardsigmoid(const opsmith_tensor* self) {
  opsmith_tensor* out0;
  check(opsmith_hardsigmoid(self, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto hardsigmoid_(opsmith_tensor* self) {
  check(opsmith_hardsigmoid_(self));
}

inline auto hardswish(const opsmith_tensor* self) {
  opsmith_tensor* out0;
  check(opsmith_hardswish(self, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto hardswish_(opsmith_tensor* self) {
  check(opsmith_hardswish_(self));
}

inline auto hardtanh(const opsmith_tensor* self, Scalar min_val = -1, Scalar max_val = 1) {
  opsmith_tensor* out0;
  check(opsmith_hardtanh(self, min_val, max_val, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto hardtanh_(opsmith_tensor* self, Scalar min_val = -1, Scalar max_val = 1) {
  check(opsmith_hardtanh_(self, min_val, max_val));
}

inline auto softplus(const opsmith_tensor* self, Scalar beta = 1, Scalar threshold = 20) {
  opsmith_tensor* out0;
  check(opsmith_softplus(self, beta, threshold, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto softsign(const opsmith_tensor* self) {
  opsmith_tensor* out0;
  check(opsmith_softsign(self, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto hardshrink(const opsmith_tensor* self, Scalar lambd = 0.5) {
  opsmith_tensor* out0;
  check(opsmith_hardshrink(self, lambd, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto softshrink(const opsmith_tensor* self, Scalar lambd = 0.5) {
  opsmith_tensor* out0;
  check(opsmith_softshrink(self, lambd, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto tanhshrink(const opsmith_tensor* self) {
  opsmith_tensor* out0;
  check(opsmith_tanhshrink(self, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto threshold(const opsmith_tensor* self, Scalar threshold, Scalar value) {
  opsmith_tensor* out0;
  check(opsmith_threshold(self, threshold, value, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto threshold_(opsmith_tensor* self, Scalar threshold, Scalar value) {
  check(opsmith_threshold_(self, threshold, value));
}

inline auto glu(const opsmith_tensor* self, int64_t dim = -1) {
  opsmith_tensor* out0;
  check(opsmith_glu(self, dim, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto softmax(
    const opsmith_tensor* self, int64_t dim, std::optional<opsmith_dtype> dtype = {}) {
  opsmith_tensor* out0;
  check(opsmith_softmax(self, dim, address(dtype), &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto log_softmax(
    const opsmith_tensor* self, int64_t dim, std::optional<opsmith_dtype> dtype = {}) {
  opsmith_tensor* out0;
  check(opsmith_log_softmax(self, dim, address(dtype), &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto softmin(
    const opsmith_tensor* self, int64_t dim, std::optional<opsmith_dtype> dtype = {}) {
  opsmith_tensor* out0;
  check(opsmith_softmin(self, dim, address(dtype), &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto dropout(const opsmith_tensor* self, double p = 0.5, bool training = true) {
  opsmith_tensor* out0;
  check(opsmith_dropout(self, p, training, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto dropout_(opsmith_tensor* self, double p = 0.5, bool training = true) {
  check(opsmith_dropout_(self, p, training));
}

inline auto feature_dropout(const opsmith_tensor* self, double p = 0.5, bool training = true) {
  opsmith_tensor* out0;
  check(opsmith_feature_dropout(self, p, training, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto feature_dropout_(opsmith_tensor* self, double p = 0.5, bool training = true) {
  check(opsmith_feature_dropout_(self, p, training));
}

inline auto alpha_dropout(const opsmith_tensor* self, double p = 0.5, bool training = false) {
  opsmith_tensor* out0;
  check(opsmith_alpha_dropout(self, p, training, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto alpha_dropout_(opsmith_tensor* self, double p = 0.5, bool training = false) {
  check(opsmith_alpha_dropout_(self, p, training));
}

inline auto feature_alpha_dropout(
    const opsmith_tensor* self, double p = 0.5, bool training = false) {
  opsmith_tensor* out0;
  check(opsmith_feature_alpha_dropout(self, p, training, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto feature_alpha_dropout_(opsmith_tensor* self, double p = 0.5, bool training = false) {
  check(opsmith_feature_alpha_dropout_(self, p, training));
}

inline auto add(const opsmith_tensor* self, const opsmith_tensor* other, Scalar alpha = 1) {
  opsmith_tensor* out0;
  check(opsmith_add(self, other, alpha, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto add_(opsmith_tensor* self, const opsmith_tensor* other, Scalar alpha = 1) {
  check(opsmith_add_(self, other, alpha));
}

inline auto add_out(
    const opsmith_tensor* self, const opsmith_tensor* other, Scalar alpha, opsmith_tensor* out) {
  check(opsmith_add_out(self, other, alpha, out));
}

inline auto add_scalar(const opsmith_tensor* self, Scalar other, Scalar alpha = 1) {
  opsmith_tensor* out0;
  check(opsmith_add_scalar(self, other, alpha, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto add_scalar_(opsmith_tensor* self, Scalar other, Scalar alpha = 1) {
  check(opsmith_add_scalar_(self, other, alpha));
}

inline auto sub(const opsmith_tensor* self, const opsmith_tensor* other, Scalar alpha = 1) {
  opsmith_tensor* out0;
  check(opsmith_sub(self, other, alpha, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto sub_(opsmith_tensor* self, const opsmith_tensor* other, Scalar alpha = 1) {
  check(opsmith_sub_(self, other, alpha));
}

inline auto sub_out(
    const opsmith_tensor* self, const opsmith_tensor* other, Scalar alpha, opsmith_tensor* out) {
  check(opsmith_sub_out(self, other, alpha, out));
}

inline auto sub_scalar(const opsmith_tensor* self, Scalar other, Scalar alpha = 1) {
  opsmith_tensor* out0;
  check(opsmith_sub_scalar(self, other, alpha, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto sub_scalar_(opsmith_tensor* self, Scalar other, Scalar alpha = 1) {
  check(opsmith_sub_scalar_(self, other, alpha));
}

inline auto rsub(const opsmith_tensor* self, const opsmith_tensor* other, Scalar alpha = 1) {
  opsmith_tensor* out0;
  check(opsmith_rsub(self, other, alpha, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto rsub_scalar(const opsmith_tensor* self, Scalar other, Scalar alpha = 1) {
  opsmith_tensor* out0;
  check(opsmith_rsub_scalar(self, other, alpha, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto mul(const opsmith_tensor* self, const opsmith_tensor* other) {
  opsmith_tensor* out0;
  check(opsmith_mul(self, other, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto mul_(opsmith_tensor* self, const opsmith_tensor* other) {
  check(opsmith_mul_(self, other));
}

inline auto mul_out(const opsmith_tensor* self, const opsmith_tensor* other, opsmith_tensor* out) {
  check(opsmith_mul_out(self, other, out));
}

inline auto mul_scalar(const opsmith_tensor* self, Scalar other) {
  opsmith_tensor* out0;
  check(opsmith_mul_scalar(self, other, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto mul_scalar_(opsmith_tensor* self, Scalar other) {
  check(opsmith_mul_scalar_(self, other));
}

inline auto div(const opsmith_tensor* self, const opsmith_tensor* other) {
  opsmith_tensor* out0;
  check(opsmith_div(self, other, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto div_(opsmith_tensor* self, const opsmith_tensor* other) {
  check(opsmith_div_(self, other));
}

inline auto div_out(const opsmith_tensor* self, const opsmith_tensor* other, opsmith_tensor* out) {
  check(opsmith_div_out(self, other, out));
}

inline auto div_scalar(const opsmith_tensor* self, Scalar other) {
  opsmith_tensor* out0;
  check(opsmith_div_scalar(self, other, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto div_scalar_(opsmith_tensor* self, Scalar other) {
  check(opsmith_div_scalar_(self, other));
}

inline auto div_mode(
    const opsmith_tensor* self, const opsmith_tensor* other, const char* rounding_mode) {
  opsmith_tensor* out0;
  check(opsmith_div_mode(self, other, rounding_mode, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto div_mode_(
    opsmith_tensor* self, const opsmith_tensor* other, const char* rounding_mode) {
  check(opsmith_div_mode_(self, other, rounding_mode));
}

inline auto div_mode_out(
    const opsmith_tensor* self, const opsmith_tensor* other, const char* rounding_mode,
    opsmith_tensor* out) {
  check(opsmith_div_mode_out(self, other, rounding_mode, out));
}

inline auto rdiv(const opsmith_tensor* self, Scalar other) {
  opsmith_tensor* out0;
  check(opsmith_rdiv(self, other, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto rdiv_tensor(const opsmith_tensor* self, const opsmith_tensor* other) {
  opsmith_tensor* out0;
  check(opsmith_rdiv_tensor(self, other, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto floor_divide(const opsmith_tensor* self, const opsmith_tensor* other) {
  opsmith_tensor* out0;
  check(opsmith_floor_divide(self, other, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto floor_divide_(opsmith_tensor* self, const opsmith_tensor* other) {
  check(opsmith_floor_divide_(self, other));
}

inline auto floor_divide_out(
    const opsmith_tensor* self, const opsmith_tensor* other, opsmith_tensor* out) {
  check(opsmith_floor_divide_out(self, other, out));
}

inline auto fmod(const opsmith_tensor* self, const opsmith_tensor* other) {
  opsmith_tensor* out0;
  check(opsmith_fmod(self, other, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto fmod_(opsmith_tensor* self, const opsmith_tensor* other) {
  check(opsmith_fmod_(self, other));
}

inline auto fmod_out(const opsmith_tensor* self, const opsmith_tensor* other, opsmith_tensor* out) {
  check(opsmith_fmod_out(self, other, out));
}

inline auto fmod_scalar(const opsmith_tensor* self, Scalar other) {
  opsmith_tensor* out0;
  check(opsmith_fmod_scalar(self, other, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto fmod_scalar_(opsmith_tensor* self, Scalar other) {
  check(opsmith_fmod_scalar_(self, other));
}

inline auto remainder(const opsmith_tensor* self, const opsmith_tensor* other) {
  opsmith_tensor* out0;
  check(opsmith_remainder(self, other, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto remainder_(opsmith_tensor* self, const opsmith_tensor* other) {
  check(opsmith_remainder_(self, other));
}

inline auto remainder_out(
    const opsmith_tensor* self, const opsmith_tensor* other, opsmith_tensor* out) {
  check(opsmith_remainder_out(self, other, out));
}

inline auto remainder_scalar(const opsmith_tensor* self, Scalar other) {
  opsmith_tensor* out0;
  check(opsmith_remainder_scalar(self, other, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto remainder_scalar_(opsmith_tensor* self, Scalar other) {
  check(opsmith_remainder_scalar_(self, other));
}

inline auto remainder_scalar_tensor(Scalar self, const opsmith_tensor* other) {
  opsmith_tensor* out0;
  check(opsmith_remainder_scalar_tensor(self, other, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto neg(const opsmith_tensor* self) {
  opsmith_tensor* out0;
  check(opsmith_neg(self, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto neg_(opsmith_tensor* self) {
  check(opsmith_neg_(self));
}

inline auto neg_out(const opsmith_tensor* self, opsmith_tensor* out) {
  check(opsmith_neg_out(self, out));
}

inline auto positive(const opsmith_tensor* self) {
  opsmith_tensor* out0;
  check(opsmith_positive(self, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto abs(const opsmith_tensor* self) {
  opsmith_tensor* out0;
  check(opsmith_abs(self, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto abs_(opsmith_tensor* self) {
  check(opsmith_abs_(self));
}

inline auto abs_out(const opsmith_tensor* self, opsmith_tensor* out) {
  check(opsmith_abs_out(self, out));
}

inline auto sign(const opsmith_tensor* self) {
  opsmith_tensor* out0;
  check(opsmith_sign(self, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto sign_(opsmith_tensor* self) {
  check(opsmith_sign_(self));
}

inline auto sign_out(const opsmith_tensor* self, opsmith_tensor* out) {
  check(opsmith_sign_out(self, out));
}

inline auto sgn(const opsmith_tensor* self) {
  opsmith_tensor* out0;
  check(opsmith_sgn(self, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto sgn_(opsmith_tensor* self) {
  check(opsmith_sgn_(self));
}

inline auto sgn_out(const opsmith_tensor* self, opsmith_tensor* out) {
  check(opsmith_sgn_out(self, out));
}

inline auto signbit(const opsmith_tensor* self) {
  opsmith_tensor* out0;
  check(opsmith_signbit(self, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto signbit_out(const opsmith_tensor* self, opsmith_tensor* out) {
  check(opsmith_signbit_out(self, out));
}

inline auto copysign(const opsmith_tensor* self, const opsmith_tensor* other) {
  opsmith_tensor* out0;
  check(opsmith_copysign(self, other, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto copysign_(opsmith_tensor* self, const opsmith_tensor* other) {
  check(opsmith_copysign_(self, other));
}

inline auto copysign_out(
    const opsmith_tensor* self, const opsmith_tensor* other, opsmith_tensor* out) {
  check(opsmith_copysign_out(self, other, out));
}

inline auto copysign_scalar(const opsmith_tensor* self, Scalar other) {
  opsmith_tensor* out0;
  check(opsmith_copysign_scalar(self, other, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto copysign_scalar_(opsmith_tensor* self, Scalar other) {
  check(opsmith_copysign_scalar_(self, other));
}

inline auto reciprocal(const opsmith_tensor* self) {
  opsmith_tensor* out0;
  check(opsmith_reciprocal(self, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto reciprocal_(opsmith_tensor* self) {
  check(opsmith_reciprocal_(self));
}

inline auto reciprocal_out(const opsmith_tensor* self, opsmith_tensor* out) {
  check(opsmith_reciprocal_out(self, out));
}

inline auto square(const opsmith_tensor* self) {
  opsmith_tensor* out0;
  check(opsmith_square(self, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto square_(opsmith_tensor* self) {
  check(opsmith_square_(self));
}

inline auto square_out(const opsmith_tensor* self, opsmith_tensor* out) {
  check(opsmith_square_out(self, out));
}

inline auto sqrt(const opsmith_tensor* self) {
  opsmith_tensor* out0;
  check(opsmith_sqrt(self, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto sqrt_(opsmith_tensor* self) {
  check(opsmith_sqrt_(self));
}

inline auto sqrt_out(const opsmith_tensor* self, opsmith_tensor* out) {
  check(opsmith_sqrt_out(self, out));
}

inline auto rsqrt(const opsmith_tensor* self) {
  opsmith_tensor* out0;
  check(opsmith_rsqrt(self, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto rsqrt_(opsmith_tensor* self) {
  check(opsmith_rsqrt_(self));
}

inline auto rsqrt_out(const opsmith_tensor* self, opsmith_tensor* out) {
  check(opsmith_rsqrt_out(self, out));
}

inline auto pow(const opsmith_tensor* self, const opsmith_tensor* exponent) {
  opsmith_tensor* out0;
  check(opsmith_pow(self, exponent, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto pow_(opsmith_tensor* self, const opsmith_tensor* exponent) {
  check(opsmith_pow_(self, exponent));
}

inline auto pow_out(
    const opsmith_tensor* self, const opsmith_tensor* exponent, opsmith_tensor* out) {
  check(opsmith_pow_out(self, exponent, out));
}

inline auto pow_scalar_base(Scalar self, const opsmith_tensor* exponent) {
  opsmith_tensor* out0;
  check(opsmith_pow_scalar_base(self, exponent, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto pow_scalar(const opsmith_tensor* self, Scalar exponent) {
  opsmith_tensor* out0;
  check(opsmith_pow_scalar(self, exponent, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto pow_scalar_(opsmith_tensor* self, Scalar exponent) {
  check(opsmith_pow_scalar_(self, exponent));
}

inline auto float_power(const opsmith_tensor* self, const opsmith_tensor* exponent) {
  opsmith_tensor* out0;
  check(opsmith_float_power(self, exponent, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto float_power_(opsmith_tensor* self, const opsmith_tensor* exponent) {
  check(opsmith_float_power_(self, exponent));
}

inline auto float_power_out(
    const opsmith_tensor* self, const opsmith_tensor* exponent, opsmith_tensor* out) {
  check(opsmith_float_power_out(self, exponent, out));
}

inline auto float_power_scalar_base(Scalar self, const opsmith_tensor* exponent) {
  opsmith_tensor* out0;
  check(opsmith_float_power_scalar_base(self, exponent, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto float_power_scalar(const opsmith_tensor* self, Scalar exponent) {
  opsmith_tensor* out0;
  check(opsmith_float_power_scalar(self, exponent, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto float_power_scalar_(opsmith_tensor* self, Scalar exponent) {
  check(opsmith_float_power_scalar_(self, exponent));
}

inline auto addcmul(
    const opsmith_tensor* self, const opsmith_tensor* tensor1, const opsmith_tensor* tensor2,
    Scalar value = 1) {
  opsmith_tensor* out0;
  check(opsmith_addcmul(self, tensor1, tensor2, value, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto addcmul_(
    opsmith_tensor* self, const opsmith_tensor* tensor1, const opsmith_tensor* tensor2,
    Scalar value = 1) {
  check(opsmith_addcmul_(self, tensor1, tensor2, value));
}

inline auto addcmul_out(
    const opsmith_tensor* self, const opsmith_tensor* tensor1, const opsmith_tensor* tensor2,
    Scalar value, opsmith_tensor* out) {
  check(opsmith_addcmul_out(self, tensor1, tensor2, value, out));
}

inline auto addcdiv(
    const opsmith_tensor* self, const opsmith_tensor* tensor1, const opsmith_tensor* tensor2,
    Scalar value = 1) {
  opsmith_tensor* out0;
  check(opsmith_addcdiv(self, tensor1, tensor2, value, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto addcdiv_(
    opsmith_tensor* self, const opsmith_tensor* tensor1, const opsmith_tensor* tensor2,
    Scalar value = 1) {
  check(opsmith_addcdiv_(self, tensor1, tensor2, value));
}

inline auto addcdiv_out(
    const opsmith_tensor* self, const opsmith_tensor* tensor1, const opsmith_tensor* tensor2,
    Scalar value, opsmith_tensor* out) {
  check(opsmith_addcdiv_out(self, tensor1, tensor2, value, out));
}

inline auto lerp(
    const opsmith_tensor* self, const opsmith_tensor* end, const opsmith_tensor* weight) {
  opsmith_tensor* out0;
  check(opsmith_lerp(self, end, weight, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto lerp_(opsmith_tensor* self, const opsmith_tensor* end, const opsmith_tensor* weight) {
  check(opsmith_lerp_(self, end, weight));
}

inline auto lerp_out(
    const opsmith_tensor* self, const opsmith_tensor* end, const opsmith_tensor* weight,
    opsmith_tensor* out) {
  check(opsmith_lerp_out(self, end, weight, out));
}

inline auto lerp_scalar(const opsmith_tensor* self, const opsmith_tensor* end, Scalar weight) {
  opsmith_tensor* out0;
  check(opsmith_lerp_scalar(self, end, weight, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto lerp_scalar_(opsmith_tensor* self, const opsmith_tensor* end, Scalar weight) {
  check(opsmith_lerp_scalar_(self, end, weight));
}

inline auto ceil(const opsmith_tensor* self) {
  opsmith_tensor* out0;
  check(opsmith_ceil(self, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto ceil_(opsmith_tensor* self) {
  check(opsmith_ceil_(self));
}

inline auto ceil_out(const opsmith_tensor* self, opsmith_tensor* out) {
  check(opsmith_ceil_out(self, out));
}

inline auto floor(const opsmith_tensor* self) {
  opsmith_tensor* out0;
  check(opsmith_floor(self, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto floor_(opsmith_tensor* self) {
  check(opsmith_floor_(self));
}

inline auto floor_out(const opsmith_tensor* self, opsmith_tensor* out) {
  check(opsmith_floor_out(self, out));
}

inline auto round(const opsmith_tensor* self) {
  opsmith_tensor* out0;
  check(opsmith_round(self, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto round_(opsmith_tensor* self) {
  check(opsmith_round_(self));
}

inline auto round_out(const opsmith_tensor* self, opsmith_tensor* out) {
  check(opsmith_round_out(self, out));
}

inline auto round_decimals(const opsmith_tensor* self, int64_t decimals) {
  opsmith_tensor* out0;
  check(opsmith_round_decimals(self, decimals, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto round_decimals_(opsmith_tensor* self, int64_t decimals) {
  check(opsmith_round_decimals_(self, decimals));
}

inline auto round_decimals_out(const opsmith_tensor* self, int64_t decimals, opsmith_tensor* out) {
  check(opsmith_round_decimals_out(self, decimals, out));
}

inline auto trunc(const opsmith_tensor* self) {
  opsmith_tensor* out0;
  check(opsmith_trunc(self, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto trunc_(opsmith_tensor* self) {
  check(opsmith_trunc_(self));
}

inline auto trunc_out(const opsmith_tensor* self, opsmith_tensor* out) {
  check(opsmith_trunc_out(self, out));
}

inline auto frac(const opsmith_tensor* self) {
  opsmith_tensor* out0;
  check(opsmith_frac(self, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto frac_(opsmith_tensor* self) {
  check(opsmith_frac_(self));
}

inline auto frac_out(const opsmith_tensor* self, opsmith_tensor* out) {
  check(opsmith_frac_out(self, out));
}

inline auto clamp(
    const opsmith_tensor* self, std::optional<Scalar> min = {}, std::optional<Scalar> max = {}) {
  opsmith_tensor* out0;
  check(opsmith_clamp(self, address(min), address(max), &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto clamp_(
    opsmith_tensor* self, std::optional<Scalar> min = {}, std::optional<Scalar> max = {}) {
  check(opsmith_clamp_(self, address(min), address(max)));
}

inline auto clamp_out(
    const opsmith_tensor* self, std::optional<Scalar> min, std::optional<Scalar> max,
    opsmith_tensor* out) {
  check(opsmith_clamp_out(self, address(min), address(max), out));
}

inline auto clamp_tensor(
    const opsmith_tensor* self, const opsmith_tensor* min = {}, const opsmith_tensor* max = {}) {
  opsmith_tensor* out0;
  check(opsmith_clamp_tensor(self, min, max, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto clamp_tensor_(
    opsmith_tensor* self, const opsmith_tensor* min = {}, const opsmith_tensor* max = {}) {
  check(opsmith_clamp_tensor_(self, min, max));
}

inline auto clamp_min(const opsmith_tensor* self, Scalar min) {
  opsmith_tensor* out0;
  check(opsmith_clamp_min(self, min, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto clamp_min_(opsmith_tensor* self, Scalar min) {
  check(opsmith_clamp_min_(self, min));
}

inline auto clamp_min_tensor(const opsmith_tensor* self, const opsmith_tensor* min) {
  opsmith_tensor* out0;
  check(opsmith_clamp_min_tensor(self, min, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto clamp_min_tensor_(opsmith_tensor* self, const opsmith_tensor* min) {
  check(opsmith_clamp_min_tensor_(self, min));
}

inline auto clamp_min_tensor_out(
    const opsmith_tensor* self, const opsmith_tensor* min, opsmith_tensor* out) {
  check(opsmith_clamp_min_tensor_out(self, min, out));
}

inline auto clamp_max(const opsmith_tensor* self, Scalar max) {
  opsmith_tensor* out0;
  check(opsmith_clamp_max(self, max, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto clamp_max_(opsmith_tensor* self, Scalar max) {
  check(opsmith_clamp_max_(self, max));
}

inline auto clamp_max_tensor(const opsmith_tensor* self, const opsmith_tensor* max) {
  opsmith_tensor* out0;
  check(opsmith_clamp_max_tensor(self, max, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto clamp_max_tensor_(opsmith_tensor* self, const opsmith_tensor* max) {
  check(opsmith_clamp_max_tensor_(self, max));
}

inline auto clamp_max_tensor_out(
    const opsmith_tensor* self, const opsmith_tensor* max, opsmith_tensor* out) {
  check(opsmith_clamp_max_tensor_out(self, max, out));
}

inline auto maximum(const opsmith_tensor* self, const opsmith_tensor* other) {
  opsmith_tensor* out0;
  check(opsmith_maximum(self, other, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto maximum_out(
    const opsmith_tensor* self, const opsmith_tensor* other, opsmith_tensor* out) {
  check(opsmith_maximum_out(self, other, out));
}

inline auto minimum(const opsmith_tensor* self, const opsmith_tensor* other) {
  opsmith_tensor* out0;
  check(opsmith_minimum(self, other, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto minimum_out(
    const opsmith_tensor* self, const opsmith_tensor* other, opsmith_tensor* out) {
  check(opsmith_minimum_out(self, other, out));
}

inline auto fmax(const opsmith_tensor* self, const opsmith_tensor* other) {
  opsmith_tensor* out0;
  check(opsmith_fmax(self, other, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto fmax_out(const opsmith_tensor* self, const opsmith_tensor* other, opsmith_tensor* out) {
  check(opsmith_fmax_out(self, other, out));
}

inline auto fmin(const opsmith_tensor* self, const opsmith_tensor* other) {
  opsmith_tensor* out0;
  check(opsmith_fmin(self, other, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto fmin_out(const opsmith_tensor* self, const opsmith_tensor* other, opsmith_tensor* out) {
  check(opsmith_fmin_out(self, other, out));
}

inline auto nan_to_num(
    const opsmith_tensor* self, std::optional<double> nan = {}, std::optional<double> posinf = {},
    std::optional<double> neginf = {}) {
  opsmith_tensor* out0;
  check(opsmith_nan_to_num(self, address(nan), address(posinf), address(neginf), &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto nan_to_num_(
    opsmith_tensor* self, std::optional<double> nan = {}, std::optional<double> posinf = {},
    std::optional<double> neginf = {}) {
  check(opsmith_nan_to_num_(self, address(nan), address(posinf), address(neginf)));
}

inline auto nan_to_num_out(
    const opsmith_tensor* self, std::optional<double> nan, std::optional<double> posinf,
    std::optional<double> neginf, opsmith_tensor* out) {
  check(opsmith_nan_to_num_out(self, address(nan), address(posinf), address(neginf), out));
}

inline auto nextafter(const opsmith_tensor* self, const opsmith_tensor* other) {
  opsmith_tensor* out0;
  check(opsmith_nextafter(self, other, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto nextafter_(opsmith_tensor* self, const opsmith_tensor* other) {
  check(opsmith_nextafter_(self, other));
}

inline auto nextafter_out(
    const opsmith_tensor* self, const opsmith_tensor* other, opsmith_tensor* out) {
  check(opsmith_nextafter_out(self, other, out));
}

inline auto heaviside(const opsmith_tensor* self, const opsmith_tensor* values) {
  opsmith_tensor* out0;
  check(opsmith_heaviside(self, values, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto heaviside_(opsmith_tensor* self, const opsmith_tensor* values) {
  check(opsmith_heaviside_(self, values));
}

inline auto heaviside_out(
    const opsmith_tensor* self, const opsmith_tensor* values, opsmith_tensor* out) {
  check(opsmith_heaviside_out(self, values, out));
}

inline auto ldexp(const opsmith_tensor* self, const opsmith_tensor* other) {
  opsmith_tensor* out0;
  check(opsmith_ldexp(self, other, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto ldexp_(opsmith_tensor* self, const opsmith_tensor* other) {
  check(opsmith_ldexp_(self, other));
}

inline auto ldexp_out(
    const opsmith_tensor* self, const opsmith_tensor* other, opsmith_tensor* out) {
  check(opsmith_ldexp_out(self, other, out));
}

inline auto frexp(const opsmith_tensor* self) {
  opsmith_tensor* out0;
  opsmith_tensor* out1;
  check(opsmith_frexp(self, &out0, &out1));
  return std::tuple(own(out0, opsmith_tensor_free), own(out1, opsmith_tensor_free));
}

inline auto hypot(const opsmith_tensor* self, const opsmith_tensor* other) {
  opsmith_tensor* out0;
  check(opsmith_hypot(self, other, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto hypot_(opsmith_tensor* self, const opsmith_tensor* other) {
  check(opsmith_hypot_(self, other));
}

inline auto hypot_out(
    const opsmith_tensor* self, const opsmith_tensor* other, opsmith_tensor* out) {
  check(opsmith_hypot_out(self, other, out));
}

inline auto gcd(const opsmith_tensor* self, const opsmith_tensor* other) {
  opsmith_tensor* out0;
  check(opsmith_gcd(self, other, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto gcd_(opsmith_tensor* self, const opsmith_tensor* other) {
  check(opsmith_gcd_(self, other));
}

inline auto gcd_out(const opsmith_tensor* self, const opsmith_tensor* other, opsmith_tensor* out) {
  check(opsmith_gcd_out(self, other, out));
}

inline auto lcm(const opsmith_tensor* self, const opsmith_tensor* other) {
  opsmith_tensor* out0;
  check(opsmith_lcm(self, other, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto lcm_(opsmith_tensor* self, const opsmith_tensor* other) {
  check(opsmith_lcm_(self, other));
}

inline auto lcm_out(const opsmith_tensor* self, const opsmith_tensor* other, opsmith_tensor* out) {
  check(opsmith_lcm_out(self, other, out));
}

inline auto requires_grad(const opsmith_tensor* self) {
  bool out0;
  check(opsmith_requires_grad(self, &out0));
  return own(out0);
}

inline auto requires_grad_(opsmith_tensor* self, bool requires_grad = true) {
  check(opsmith_requires_grad_(self, requires_grad));
}

inline auto is_leaf(const opsmith_tensor* self) {
  bool out0;
  check(opsmith_is_leaf(self, &out0));
  return own(out0);
}

inline auto is_inference(const opsmith_tensor* self) {
  bool out0;
  check(opsmith_is_inference(self, &out0));
  return own(out0);
}

inline auto retain_grad(const opsmith_tensor* self) {
  check(opsmith_retain_grad(self));
}

inline auto retains_grad(const opsmith_tensor* self) {
  bool out0;
  check(opsmith_retains_grad(self, &out0));
  return own(out0);
}

inline auto tensor_version(const opsmith_tensor* self) {
  int64_t out0;
  check(opsmith_tensor_version(self, &out0));
  return own(out0);
}

inline auto get_grad(const opsmith_tensor* self) {
  opsmith_tensor* out0;
  check(opsmith_get_grad(self, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto set_grad(opsmith_tensor* self, const opsmith_tensor* grad) {
  check(opsmith_set_grad(self, grad));
}

inline auto zero_grad(Span<opsmith_tensor*> parameters, bool set_to_none = true) {
  check(opsmith_zero_grad(parameters.data(), parameters.size(), set_to_none));
}

inline auto clip_grad_norm_(
    Span<opsmith_tensor*> parameters, double max_norm, double norm_type = 2.0,
    bool error_if_nonfinite = false) {
  opsmith_tensor* out0;
  check(opsmith_clip_grad_norm_(
      parameters.data(), parameters.size(), max_norm, norm_type, error_if_nonfinite, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto clip_grad_value_(Span<opsmith_tensor*> parameters, double clip_value) {
  check(opsmith_clip_grad_value_(parameters.data(), parameters.size(), clip_value));
}

inline auto get_data(const opsmith_tensor* self) {
  opsmith_tensor* out0;
  check(opsmith_get_data(self, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto set_data(opsmith_tensor* self, const opsmith_tensor* data) {
  check(opsmith_set_data(self, data));
}

inline auto backward(
    Span<opsmith_tensor*> tensors, Span<opsmith_tensor*> grad_tensors = {},
    std::optional<bool> retain_graph = {}, bool create_graph = false,
    Span<opsmith_tensor*> inputs = {}) {
  check(opsmith_backward(
      tensors.data(), tensors.size(), grad_tensors.data(), grad_tensors.size(),
      address(retain_graph), create_graph, inputs.data(), inputs.size()));
}

inline auto grad(
    Span<opsmith_tensor*> outputs, Span<opsmith_tensor*> inputs,
    Span<opsmith_tensor*> grad_outputs = {}, std::optional<bool> retain_graph = {},
    bool create_graph = false, bool allow_unused = false) {
  opsmith_tensor_list* out0;
  check(opsmith_grad(
      outputs.data(), outputs.size(), inputs.data(), inputs.size(), grad_outputs.data(),
      grad_outputs.size(), address(retain_graph), create_graph, allow_unused, &out0));
  return own(out0, opsmith_tensor_list_free);
}

inline auto attach_backward(
    const char* name, Span<opsmith_tensor*> inputs, Span<opsmith_tensor*> outputs,
    Span<opsmith_tensor*> saved, Span<opsmith_tensor*> dirty,
    Span<opsmith_tensor*> non_differentiable, bool materialize_grads,
    opsmith_backward_callback backward, void* context, opsmith_deleter deleter) {
  opsmith_tensor_list* out0;
  check(opsmith_attach_backward(
      name, inputs.data(), inputs.size(), outputs.data(), outputs.size(), saved.data(),
      saved.size(), dirty.data(), dirty.size(), non_differentiable.data(),
      non_differentiable.size(), materialize_grads, backward, context, deleter, &out0));
  return own(out0, opsmith_tensor_list_free);
}

inline auto register_hook(
    const opsmith_tensor* self, opsmith_backward_callback hook, void* context,
    opsmith_deleter deleter) {
  int64_t out0;
  check(opsmith_register_hook(self, hook, context, deleter, &out0));
  return own(out0);
}

inline auto remove_hook(const opsmith_tensor* self, int64_t position) {
  check(opsmith_remove_hook(self, position));
}

inline auto hook_new(
    const opsmith_tensor* self, opsmith_backward_callback hook, void* context,
    opsmith_deleter deleter) {
  opsmith_hook* out0;
  check(opsmith_hook_new(self, hook, context, deleter, &out0));
  return own(out0, opsmith_hook_free);
}

inline auto hook_remove(opsmith_hook* hook) {
  check(opsmith_hook_remove(hook));
}

inline auto trace_contexts(
    Span<opsmith_tensor*> handles, opsmith_deleter deleter, int64_t limit, opsmith_tracer tracer,
    void* state) {
  check(opsmith_trace_contexts(handles.data(), handles.size(), deleter, limit, tracer, state));
}

inline auto grad_fn_name(const opsmith_tensor* self) {
  opsmith_string* out0;
  check(opsmith_grad_fn_name(self, &out0));
  return own(out0, opsmith_string_free);
}

inline auto autograd_node_count(const opsmith_tensor* self) {
  int64_t out0;
  check(opsmith_autograd_node_count(self, &out0));
  return own(out0);
}

inline auto is_grad_enabled() {
  bool out0;
  check(opsmith_is_grad_enabled(&out0));
  return own(out0);
}

inline auto set_grad_enabled(bool mode) {
  check(opsmith_set_grad_enabled(mode));
}

inline auto is_inference_mode_enabled() {
  bool out0;
  check(opsmith_is_inference_mode_enabled(&out0));
  return own(out0);
}

inline auto set_inference_mode(bool mode) {
  check(opsmith_set_inference_mode(mode));
}

inline auto is_anomaly_enabled() {
  bool out0;
  check(opsmith_is_anomaly_enabled(&out0));
  return own(out0);
}

inline auto set_anomaly_enabled(bool mode) {
  check(opsmith_set_anomaly_enabled(mode));
}

inline auto gru_cached(
    const opsmith_tensor* self, const opsmith_tensor* hx, const opsmith_tensor_list* params,
    bool has_biases, int64_t num_layers, double dropout, bool train, bool bidirectional,
    bool batch_first) {
  opsmith_tensor* out0;
  opsmith_tensor* out1;
  check(opsmith_gru_cached(
      self, hx, params, has_biases, num_layers, dropout, train, bidirectional, batch_first, &out0,
      &out1));
  return std::tuple(own(out0, opsmith_tensor_free), own(out1, opsmith_tensor_free));
}

inline auto lstm_cached(
    const opsmith_tensor* self, Span<opsmith_tensor*> hx, const opsmith_tensor_list* params,
    bool has_biases, int64_t num_layers, double dropout, bool train, bool bidirectional,
    bool batch_first) {
  opsmith_tensor* out0;
  opsmith_tensor* out1;
  opsmith_tensor* out2;
  check(opsmith_lstm_cached(
      self, hx.data(), hx.size(), params, has_biases, num_layers, dropout, train, bidirectional,
      batch_first, &out0, &out1, &out2));
  return std::tuple(
      own(out0, opsmith_tensor_free), own(out1, opsmith_tensor_free),
      own(out2, opsmith_tensor_free));
}

inline auto flatten_recurrent_weights_(
    Span<opsmith_tensor*> params, int64_t gates, bool has_biases, int64_t num_layers,
    bool bidirectional, bool batch_first) {
  check(opsmith_flatten_recurrent_weights_(
      params.data(), params.size(), gates, has_biases, num_layers, bidirectional, batch_first));
}

inline auto eq(const opsmith_tensor* self, const opsmith_tensor* other) {
  opsmith_tensor* out0;
  check(opsmith_eq(self, other, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto eq_(opsmith_tensor* self, const opsmith_tensor* other) {
  check(opsmith_eq_(self, other));
}

inline auto eq_out(const opsmith_tensor* self, const opsmith_tensor* other, opsmith_tensor* out) {
  check(opsmith_eq_out(self, other, out));
}

inline auto eq_scalar(const opsmith_tensor* self, Scalar other) {
  opsmith_tensor* out0;
  check(opsmith_eq_scalar(self, other, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto eq_scalar_(opsmith_tensor* self, Scalar other) {
  check(opsmith_eq_scalar_(self, other));
}

inline auto ne(const opsmith_tensor* self, const opsmith_tensor* other) {
  opsmith_tensor* out0;
  check(opsmith_ne(self, other, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto ne_(opsmith_tensor* self, const opsmith_tensor* other) {
  check(opsmith_ne_(self, other));
}

inline auto ne_out(const opsmith_tensor* self, const opsmith_tensor* other, opsmith_tensor* out) {
  check(opsmith_ne_out(self, other, out));
}

inline auto ne_scalar(const opsmith_tensor* self, Scalar other) {
  opsmith_tensor* out0;
  check(opsmith_ne_scalar(self, other, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto ne_scalar_(opsmith_tensor* self, Scalar other) {
  check(opsmith_ne_scalar_(self, other));
}

inline auto lt(const opsmith_tensor* self, const opsmith_tensor* other) {
  opsmith_tensor* out0;
  check(opsmith_lt(self, other, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto lt_(opsmith_tensor* self, const opsmith_tensor* other) {
  check(opsmith_lt_(self, other));
}

inline auto lt_out(const opsmith_tensor* self, const opsmith_tensor* other, opsmith_tensor* out) {
  check(opsmith_lt_out(self, other, out));
}

inline auto lt_scalar(const opsmith_tensor* self, Scalar other) {
  opsmith_tensor* out0;
  check(opsmith_lt_scalar(self, other, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto lt_scalar_(opsmith_tensor* self, Scalar other) {
  check(opsmith_lt_scalar_(self, other));
}

inline auto le(const opsmith_tensor* self, const opsmith_tensor* other) {
  opsmith_tensor* out0;
  check(opsmith_le(self, other, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto le_(opsmith_tensor* self, const opsmith_tensor* other) {
  check(opsmith_le_(self, other));
}

inline auto le_out(const opsmith_tensor* self, const opsmith_tensor* other, opsmith_tensor* out) {
  check(opsmith_le_out(self, other, out));
}

inline auto le_scalar(const opsmith_tensor* self, Scalar other) {
  opsmith_tensor* out0;
  check(opsmith_le_scalar(self, other, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto le_scalar_(opsmith_tensor* self, Scalar other) {
  check(opsmith_le_scalar_(self, other));
}

inline auto gt(const opsmith_tensor* self, const opsmith_tensor* other) {
  opsmith_tensor* out0;
  check(opsmith_gt(self, other, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto gt_(opsmith_tensor* self, const opsmith_tensor* other) {
  check(opsmith_gt_(self, other));
}

inline auto gt_out(const opsmith_tensor* self, const opsmith_tensor* other, opsmith_tensor* out) {
  check(opsmith_gt_out(self, other, out));
}

inline auto gt_scalar(const opsmith_tensor* self, Scalar other) {
  opsmith_tensor* out0;
  check(opsmith_gt_scalar(self, other, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto gt_scalar_(opsmith_tensor* self, Scalar other) {
  check(opsmith_gt_scalar_(self, other));
}

inline auto ge(const opsmith_tensor* self, const opsmith_tensor* other) {
  opsmith_tensor* out0;
  check(opsmith_ge(self, other, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto ge_(opsmith_tensor* self, const opsmith_tensor* other) {
  check(opsmith_ge_(self, other));
}

inline auto ge_out(const opsmith_tensor* self, const opsmith_tensor* other, opsmith_tensor* out) {
  check(opsmith_ge_out(self, other, out));
}

inline auto ge_scalar(const opsmith_tensor* self, Scalar other) {
  opsmith_tensor* out0;
  check(opsmith_ge_scalar(self, other, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto ge_scalar_(opsmith_tensor* self, Scalar other) {
  check(opsmith_ge_scalar_(self, other));
}

inline auto equal(const opsmith_tensor* self, const opsmith_tensor* other) {
  bool out0;
  check(opsmith_equal(self, other, &out0));
  return own(out0);
}

inline auto isclose(
    const opsmith_tensor* self, const opsmith_tensor* other, double rtol = 1e-05,
    double atol = 1e-08, bool equal_nan = false) {
  opsmith_tensor* out0;
  check(opsmith_isclose(self, other, rtol, atol, equal_nan, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto allclose(
    const opsmith_tensor* self, const opsmith_tensor* other, double rtol = 1e-05,
    double atol = 1e-08, bool equal_nan = false) {
  bool out0;
  check(opsmith_allclose(self, other, rtol, atol, equal_nan, &out0));
  return own(out0);
}

inline auto isnan(const opsmith_tensor* self) {
  opsmith_tensor* out0;
  check(opsmith_isnan(self, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto isinf(const opsmith_tensor* self) {
  opsmith_tensor* out0;
  check(opsmith_isinf(self, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto isposinf(const opsmith_tensor* self) {
  opsmith_tensor* out0;
  check(opsmith_isposinf(self, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto isposinf_out(const opsmith_tensor* self, opsmith_tensor* out) {
  check(opsmith_isposinf_out(self, out));
}

inline auto isneginf(const opsmith_tensor* self) {
  opsmith_tensor* out0;
  check(opsmith_isneginf(self, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto isneginf_out(const opsmith_tensor* self, opsmith_tensor* out) {
  check(opsmith_isneginf_out(self, out));
}

inline auto isfinite(const opsmith_tensor* self) {
  opsmith_tensor* out0;
  check(opsmith_isfinite(self, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto isreal(const opsmith_tensor* self) {
  opsmith_tensor* out0;
  check(opsmith_isreal(self, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto isin(
    const opsmith_tensor* elements, const opsmith_tensor* test_elements,
    bool assume_unique = false, bool invert = false) {
  opsmith_tensor* out0;
  check(opsmith_isin(elements, test_elements, assume_unique, invert, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto isin_scalar(
    const opsmith_tensor* elements, Scalar test_element, bool assume_unique = false,
    bool invert = false) {
  opsmith_tensor* out0;
  check(opsmith_isin_scalar(elements, test_element, assume_unique, invert, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto isin_scalar_tensor(
    Scalar element, const opsmith_tensor* test_elements, bool assume_unique = false,
    bool invert = false) {
  opsmith_tensor* out0;
  check(opsmith_isin_scalar_tensor(element, test_elements, assume_unique, invert, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto is_nonzero(const opsmith_tensor* self) {
  bool out0;
  check(opsmith_is_nonzero(self, &out0));
  return own(out0);
}

inline auto logical_and(const opsmith_tensor* self, const opsmith_tensor* other) {
  opsmith_tensor* out0;
  check(opsmith_logical_and(self, other, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto logical_and_(opsmith_tensor* self, const opsmith_tensor* other) {
  check(opsmith_logical_and_(self, other));
}

inline auto logical_and_out(
    const opsmith_tensor* self, const opsmith_tensor* other, opsmith_tensor* out) {
  check(opsmith_logical_and_out(self, other, out));
}

inline auto logical_or(const opsmith_tensor* self, const opsmith_tensor* other) {
  opsmith_tensor* out0;
  check(opsmith_logical_or(self, other, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto logical_or_(opsmith_tensor* self, const opsmith_tensor* other) {
  check(opsmith_logical_or_(self, other));
}

inline auto logical_or_out(
    const opsmith_tensor* self, const opsmith_tensor* other, opsmith_tensor* out) {
  check(opsmith_logical_or_out(self, other, out));
}

inline auto logical_xor(const opsmith_tensor* self, const opsmith_tensor* other) {
  opsmith_tensor* out0;
  check(opsmith_logical_xor(self, other, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto logical_xor_(opsmith_tensor* self, const opsmith_tensor* other) {
  check(opsmith_logical_xor_(self, other));
}

inline auto logical_xor_out(
    const opsmith_tensor* self, const opsmith_tensor* other, opsmith_tensor* out) {
  check(opsmith_logical_xor_out(self, other, out));
}

inline auto logical_not(const opsmith_tensor* self) {
  opsmith_tensor* out0;
  check(opsmith_logical_not(self, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto logical_not_(opsmith_tensor* self) {
  check(opsmith_logical_not_(self));
}

inline auto logical_not_out(const opsmith_tensor* self, opsmith_tensor* out) {
  check(opsmith_logical_not_out(self, out));
}

inline auto bitwise_and(const opsmith_tensor* self, const opsmith_tensor* other) {
  opsmith_tensor* out0;
  check(opsmith_bitwise_and(self, other, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto bitwise_and_(opsmith_tensor* self, const opsmith_tensor* other) {
  check(opsmith_bitwise_and_(self, other));
}

inline auto bitwise_and_out(
    const opsmith_tensor* self, const opsmith_tensor* other, opsmith_tensor* out) {
  check(opsmith_bitwise_and_out(self, other, out));
}

inline auto bitwise_and_scalar(const opsmith_tensor* self, Scalar other) {
  opsmith_tensor* out0;
  check(opsmith_bitwise_and_scalar(self, other, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto bitwise_and_scalar_(opsmith_tensor* self, Scalar other) {
  check(opsmith_bitwise_and_scalar_(self, other));
}

inline auto bitwise_and_scalar_tensor(Scalar self, const opsmith_tensor* other) {
  opsmith_tensor* out0;
  check(opsmith_bitwise_and_scalar_tensor(self, other, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto bitwise_or(const opsmith_tensor* self, const opsmith_tensor* other) {
  opsmith_tensor* out0;
  check(opsmith_bitwise_or(self, other, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto bitwise_or_(opsmith_tensor* self, const opsmith_tensor* other) {
  check(opsmith_bitwise_or_(self, other));
}

inline auto bitwise_or_out(
    const opsmith_tensor* self, const opsmith_tensor* other, opsmith_tensor* out) {
  check(opsmith_bitwise_or_out(self, other, out));
}

inline auto bitwise_or_scalar(const opsmith_tensor* self, Scalar other) {
  opsmith_tensor* out0;
  check(opsmith_bitwise_or_scalar(self, other, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto bitwise_or_scalar_(opsmith_tensor* self, Scalar other) {
  check(opsmith_bitwise_or_scalar_(self, other));
}

inline auto bitwise_or_scalar_tensor(Scalar self, const opsmith_tensor* other) {
  opsmith_tensor* out0;
  check(opsmith_bitwise_or_scalar_tensor(self, other, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto bitwise_xor(const opsmith_tensor* self, const opsmith_tensor* other) {
  opsmith_tensor* out0;
  check(opsmith_bitwise_xor(self, other, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto bitwise_xor_(opsmith_tensor* self, const opsmith_tensor* other) {
  check(opsmith_bitwise_xor_(self, other));
}

inline auto bitwise_xor_out(
    const opsmith_tensor* self, const opsmith_tensor* other, opsmith_tensor* out) {
  check(opsmith_bitwise_xor_out(self, other, out));
}

inline auto bitwise_xor_scalar(const opsmith_tensor* self, Scalar other) {
  opsmith_tensor* out0;
  check(opsmith_bitwise_xor_scalar(self, other, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto bitwise_xor_scalar_(opsmith_tensor* self, Scalar other) {
  check(opsmith_bitwise_xor_scalar_(self, other));
}

inline auto bitwise_xor_scalar_tensor(Scalar self, const opsmith_tensor* other) {
  opsmith_tensor* out0;
  check(opsmith_bitwise_xor_scalar_tensor(self, other, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto bitwise_not(const opsmith_tensor* self) {
  opsmith_tensor* out0;
  check(opsmith_bitwise_not(self, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto bitwise_not_(opsmith_tensor* self) {
  check(opsmith_bitwise_not_(self));
}

inline auto bitwise_not_out(const opsmith_tensor* self, opsmith_tensor* out) {
  check(opsmith_bitwise_not_out(self, out));
}

inline auto bitwise_left_shift(const opsmith_tensor* self, const opsmith_tensor* other) {
  opsmith_tensor* out0;
  check(opsmith_bitwise_left_shift(self, other, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto bitwise_left_shift_(opsmith_tensor* self, const opsmith_tensor* other) {
  check(opsmith_bitwise_left_shift_(self, other));
}

inline auto bitwise_left_shift_out(
    const opsmith_tensor* self, const opsmith_tensor* other, opsmith_tensor* out) {
  check(opsmith_bitwise_left_shift_out(self, other, out));
}

inline auto bitwise_left_shift_scalar(const opsmith_tensor* self, Scalar other) {
  opsmith_tensor* out0;
  check(opsmith_bitwise_left_shift_scalar(self, other, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto bitwise_left_shift_scalar_(opsmith_tensor* self, Scalar other) {
  check(opsmith_bitwise_left_shift_scalar_(self, other));
}

inline auto bitwise_left_shift_scalar_tensor(Scalar self, const opsmith_tensor* other) {
  opsmith_tensor* out0;
  check(opsmith_bitwise_left_shift_scalar_tensor(self, other, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto bitwise_right_shift(const opsmith_tensor* self, const opsmith_tensor* other) {
  opsmith_tensor* out0;
  check(opsmith_bitwise_right_shift(self, other, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto bitwise_right_shift_(opsmith_tensor* self, const opsmith_tensor* other) {
  check(opsmith_bitwise_right_shift_(self, other));
}

inline auto bitwise_right_shift_out(
    const opsmith_tensor* self, const opsmith_tensor* other, opsmith_tensor* out) {
  check(opsmith_bitwise_right_shift_out(self, other, out));
}

inline auto bitwise_right_shift_scalar(const opsmith_tensor* self, Scalar other) {
  opsmith_tensor* out0;
  check(opsmith_bitwise_right_shift_scalar(self, other, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto bitwise_right_shift_scalar_(opsmith_tensor* self, Scalar other) {
  check(opsmith_bitwise_right_shift_scalar_(self, other));
}

inline auto bitwise_right_shift_scalar_tensor(Scalar self, const opsmith_tensor* other) {
  opsmith_tensor* out0;
  check(opsmith_bitwise_right_shift_scalar_tensor(self, other, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto where(
    const opsmith_tensor* condition, const opsmith_tensor* self, const opsmith_tensor* other) {
  opsmith_tensor* out0;
  check(opsmith_where(condition, self, other, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto where_out(
    const opsmith_tensor* condition, const opsmith_tensor* self, const opsmith_tensor* other,
    opsmith_tensor* out) {
  check(opsmith_where_out(condition, self, other, out));
}

inline auto where_scalar_self(
    const opsmith_tensor* condition, Scalar self, const opsmith_tensor* other) {
  opsmith_tensor* out0;
  check(opsmith_where_scalar_self(condition, self, other, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto where_scalar_other(
    const opsmith_tensor* condition, const opsmith_tensor* self, Scalar other) {
  opsmith_tensor* out0;
  check(opsmith_where_scalar_other(condition, self, other, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto where_scalar(const opsmith_tensor* condition, Scalar self, Scalar other) {
  opsmith_tensor* out0;
  check(opsmith_where_scalar(condition, self, other, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto where_indices(const opsmith_tensor* condition) {
  opsmith_tensor_list* out0;
  check(opsmith_where_indices(condition, &out0));
  return own(out0, opsmith_tensor_list_free);
}

inline auto complex(const opsmith_tensor* real, const opsmith_tensor* imag) {
  opsmith_tensor* out0;
  check(opsmith_complex(real, imag, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto polar(const opsmith_tensor* abs, const opsmith_tensor* angle) {
  opsmith_tensor* out0;
  check(opsmith_polar(abs, angle, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto real(const opsmith_tensor* self) {
  opsmith_tensor* out0;
  check(opsmith_real(self, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto imag(const opsmith_tensor* self) {
  opsmith_tensor* out0;
  check(opsmith_imag(self, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto angle(const opsmith_tensor* self) {
  opsmith_tensor* out0;
  check(opsmith_angle(self, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto angle_out(const opsmith_tensor* self, opsmith_tensor* out) {
  check(opsmith_angle_out(self, out));
}

inline auto conj(const opsmith_tensor* self) {
  opsmith_tensor* out0;
  check(opsmith_conj(self, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto conj_physical(const opsmith_tensor* self) {
  opsmith_tensor* out0;
  check(opsmith_conj_physical(self, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto conj_physical_(opsmith_tensor* self) {
  check(opsmith_conj_physical_(self));
}

inline auto conj_physical_out(const opsmith_tensor* self, opsmith_tensor* out) {
  check(opsmith_conj_physical_out(self, out));
}

inline auto resolve_conj(const opsmith_tensor* self) {
  opsmith_tensor* out0;
  check(opsmith_resolve_conj(self, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto resolve_neg(const opsmith_tensor* self) {
  opsmith_tensor* out0;
  check(opsmith_resolve_neg(self, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto is_conj(const opsmith_tensor* self) {
  bool out0;
  check(opsmith_is_conj(self, &out0));
  return own(out0);
}

inline auto is_neg(const opsmith_tensor* self) {
  bool out0;
  check(opsmith_is_neg(self, &out0));
  return own(out0);
}

inline auto view_as_real(const opsmith_tensor* self) {
  opsmith_tensor* out0;
  check(opsmith_view_as_real(self, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto view_as_complex(const opsmith_tensor* self) {
  opsmith_tensor* out0;
  check(opsmith_view_as_complex(self, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto clone(
    const opsmith_tensor* self, std::optional<opsmith_memory_format> memory_format = {}) {
  opsmith_tensor* out0;
  check(opsmith_clone(self, address(memory_format), &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto contiguous(
    const opsmith_tensor* self,
    opsmith_memory_format memory_format = OPSMITH_MEMORY_FORMAT_CONTIGUOUS_FORMAT) {
  opsmith_tensor* out0;
  check(opsmith_contiguous(self, memory_format, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto copy_(opsmith_tensor* self, const opsmith_tensor* other, bool non_blocking = false) {
  check(opsmith_copy_(self, other, non_blocking));
}

inline auto detach(const opsmith_tensor* self) {
  opsmith_tensor* out0;
  check(opsmith_detach(self, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto detach_(opsmith_tensor* self) {
  check(opsmith_detach_(self));
}

inline auto fill(const opsmith_tensor* self, Scalar value) {
  opsmith_tensor* out0;
  check(opsmith_fill(self, value, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto fill_(opsmith_tensor* self, Scalar value) {
  check(opsmith_fill_(self, value));
}

inline auto fill_tensor(const opsmith_tensor* self, const opsmith_tensor* value) {
  opsmith_tensor* out0;
  check(opsmith_fill_tensor(self, value, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto fill_tensor_(opsmith_tensor* self, const opsmith_tensor* value) {
  check(opsmith_fill_tensor_(self, value));
}

inline auto zero_(opsmith_tensor* self) {
  check(opsmith_zero_(self));
}

inline auto fill_diagonal_(opsmith_tensor* self, Scalar fill_value, bool wrap = false) {
  check(opsmith_fill_diagonal_(self, fill_value, wrap));
}

inline auto to_dtype(
    const opsmith_tensor* self, opsmith_dtype dtype, bool non_blocking = false, bool copy = false,
    std::optional<opsmith_memory_format> memory_format = {}) {
  opsmith_tensor* out0;
  check(opsmith_to_dtype(self, dtype, non_blocking, copy, address(memory_format), &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto to(
    const opsmith_tensor* self, std::optional<opsmith_device> device = {},
    std::optional<opsmith_dtype> dtype = {}, bool non_blocking = false, bool copy = false,
    std::optional<opsmith_memory_format> memory_format = {}) {
  opsmith_tensor* out0;
  check(opsmith_to(
      self, address(device), address(dtype), non_blocking, copy, address(memory_format), &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto to_other(
    const opsmith_tensor* self, const opsmith_tensor* other, bool non_blocking = false,
    bool copy = false, std::optional<opsmith_memory_format> memory_format = {}) {
  opsmith_tensor* out0;
  check(opsmith_to_other(self, other, non_blocking, copy, address(memory_format), &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto to_cpu(
    const opsmith_tensor* self, std::optional<opsmith_memory_format> memory_format = {}) {
  opsmith_tensor* out0;
  check(opsmith_to_cpu(self, address(memory_format), &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto is_pinned(const opsmith_tensor* self) {
  bool out0;
  check(opsmith_is_pinned(self, &out0));
  return own(out0);
}

inline auto to_float32(
    const opsmith_tensor* self, std::optional<opsmith_memory_format> memory_format = {}) {
  opsmith_tensor* out0;
  check(opsmith_to_float32(self, address(memory_format), &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto to_float64(
    const opsmith_tensor* self, std::optional<opsmith_memory_format> memory_format = {}) {
  opsmith_tensor* out0;
  check(opsmith_to_float64(self, address(memory_format), &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto to_float16(
    const opsmith_tensor* self, std::optional<opsmith_memory_format> memory_format = {}) {
  opsmith_tensor* out0;
  check(opsmith_to_float16(self, address(memory_format), &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto to_bfloat16(
    const opsmith_tensor* self, std::optional<opsmith_memory_format> memory_format = {}) {
  opsmith_tensor* out0;
  check(opsmith_to_bfloat16(self, address(memory_format), &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto to_complex64(
    const opsmith_tensor* self, std::optional<opsmith_memory_format> memory_format = {}) {
  opsmith_tensor* out0;
  check(opsmith_to_complex64(self, address(memory_format), &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto to_complex128(
    const opsmith_tensor* self, std::optional<opsmith_memory_format> memory_format = {}) {
  opsmith_tensor* out0;
  check(opsmith_to_complex128(self, address(memory_format), &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto to_complex32(
    const opsmith_tensor* self, std::optional<opsmith_memory_format> memory_format = {}) {
  opsmith_tensor* out0;
  check(opsmith_to_complex32(self, address(memory_format), &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto to_int64(
    const opsmith_tensor* self, std::optional<opsmith_memory_format> memory_format = {}) {
  opsmith_tensor* out0;
  check(opsmith_to_int64(self, address(memory_format), &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto to_int32(
    const opsmith_tensor* self, std::optional<opsmith_memory_format> memory_format = {}) {
  opsmith_tensor* out0;
  check(opsmith_to_int32(self, address(memory_format), &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto to_int16(
    const opsmith_tensor* self, std::optional<opsmith_memory_format> memory_format = {}) {
  opsmith_tensor* out0;
  check(opsmith_to_int16(self, address(memory_format), &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto to_int8(
    const opsmith_tensor* self, std::optional<opsmith_memory_format> memory_format = {}) {
  opsmith_tensor* out0;
  check(opsmith_to_int8(self, address(memory_format), &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto to_uint8(
    const opsmith_tensor* self, std::optional<opsmith_memory_format> memory_format = {}) {
  opsmith_tensor* out0;
  check(opsmith_to_uint8(self, address(memory_format), &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto to_bool(
    const opsmith_tensor* self, std::optional<opsmith_memory_format> memory_format = {}) {
  opsmith_tensor* out0;
  check(opsmith_to_bool(self, address(memory_format), &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto type_as(const opsmith_tensor* self, const opsmith_tensor* other) {
  opsmith_tensor* out0;
  check(opsmith_type_as(self, other, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto to_dense(const opsmith_tensor* self) {
  opsmith_tensor* out0;
  check(opsmith_to_dense(self, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto resize_(
    opsmith_tensor* self, Span<int64_t> size,
    std::optional<opsmith_memory_format> memory_format = {}) {
  check(opsmith_resize_(self, size.data(), size.size(), address(memory_format)));
}

inline auto resize_as_(
    opsmith_tensor* self, const opsmith_tensor* the_template,
    std::optional<opsmith_memory_format> memory_format = {}) {
  check(opsmith_resize_as_(self, the_template, address(memory_format)));
}

inline auto is_floating_point(const opsmith_tensor* self) {
  bool out0;
  check(opsmith_is_floating_point(self, &out0));
  return own(out0);
}

inline auto is_complex(const opsmith_tensor* self) {
  bool out0;
  check(opsmith_is_complex(self, &out0));
  return own(out0);
}

inline auto is_signed(const opsmith_tensor* self) {
  bool out0;
  check(opsmith_is_signed(self, &out0));
  return own(out0);
}

inline auto is_same_size(const opsmith_tensor* self, const opsmith_tensor* other) {
  bool out0;
  check(opsmith_is_same_size(self, other, &out0));
  return own(out0);
}

inline auto result_type(const opsmith_tensor* tensor, const opsmith_tensor* other) {
  opsmith_dtype out0;
  check(opsmith_result_type(tensor, other, &out0));
  return own(out0);
}

inline auto result_type_scalar(const opsmith_tensor* tensor, Scalar other) {
  opsmith_dtype out0;
  check(opsmith_result_type_scalar(tensor, other, &out0));
  return own(out0);
}

inline auto result_type_scalar_tensor(Scalar scalar, const opsmith_tensor* tensor) {
  opsmith_dtype out0;
  check(opsmith_result_type_scalar_tensor(scalar, tensor, &out0));
  return own(out0);
}

inline auto result_type_scalar_scalar(Scalar scalar1, Scalar scalar2) {
  opsmith_dtype out0;
  check(opsmith_result_type_scalar_scalar(scalar1, scalar2, &out0));
  return own(out0);
}

inline auto promote_types(opsmith_dtype type1, opsmith_dtype type2) {
  opsmith_dtype out0;
  check(opsmith_promote_types(type1, type2, &out0));
  return own(out0);
}

inline auto can_cast(opsmith_dtype from_, opsmith_dtype to) {
  bool out0;
  check(opsmith_can_cast(from_, to, &out0));
  return own(out0);
}

inline auto empty(
    Span<int64_t> size, std::optional<opsmith_dtype> dtype = {},
    std::optional<opsmith_layout> layout = {}, std::optional<opsmith_device> device = {},
    std::optional<bool> pin_memory = {}, std::optional<opsmith_memory_format> memory_format = {}) {
  opsmith_tensor* out0;
  check(opsmith_empty(
      size.data(), size.size(), address(dtype), address(layout), address(device),
      address(pin_memory), address(memory_format), &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto empty_like(
    const opsmith_tensor* self, std::optional<opsmith_dtype> dtype = {},
    std::optional<opsmith_layout> layout = {}, std::optional<opsmith_device> device = {},
    std::optional<bool> pin_memory = {}, std::optional<opsmith_memory_format> memory_format = {}) {
  opsmith_tensor* out0;
  check(opsmith_empty_like(
      self, address(dtype), address(layout), address(device), address(pin_memory),
      address(memory_format), &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto empty_strided(
    Span<int64_t> size, Span<int64_t> stride, std::optional<opsmith_dtype> dtype = {},
    std::optional<opsmith_layout> layout = {}, std::optional<opsmith_device> device = {},
    std::optional<bool> pin_memory = {}) {
  opsmith_tensor* out0;
  check(opsmith_empty_strided(
      size.data(), size.size(), stride.data(), stride.size(), address(dtype), address(layout),
      address(device), address(pin_memory), &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto empty_permuted(
    Span<int64_t> size, Span<int64_t> physical_layout, std::optional<opsmith_dtype> dtype = {},
    std::optional<opsmith_layout> layout = {}, std::optional<opsmith_device> device = {},
    std::optional<bool> pin_memory = {}) {
  opsmith_tensor* out0;
  check(opsmith_empty_permuted(
      size.data(), size.size(), physical_layout.data(), physical_layout.size(), address(dtype),
      address(layout), address(device), address(pin_memory), &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto zeros(
    Span<int64_t> size, std::optional<opsmith_dtype> dtype = {},
    std::optional<opsmith_layout> layout = {}, std::optional<opsmith_device> device = {},
    std::optional<bool> pin_memory = {}) {
  opsmith_tensor* out0;
  check(opsmith_zeros(
      size.data(), size.size(), address(dtype), address(layout), address(device),
      address(pin_memory), &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto zeros_like(
    const opsmith_tensor* self, std::optional<opsmith_dtype> dtype = {},
    std::optional<opsmith_layout> layout = {}, std::optional<opsmith_device> device = {},
    std::optional<bool> pin_memory = {}, std::optional<opsmith_memory_format> memory_format = {}) {
  opsmith_tensor* out0;
  check(opsmith_zeros_like(
      self, address(dtype), address(layout), address(device), address(pin_memory),
      address(memory_format), &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto ones(
    Span<int64_t> size, std::optional<opsmith_dtype> dtype = {},
    std::optional<opsmith_layout> layout = {}, std::optional<opsmith_device> device = {},
    std::optional<bool> pin_memory = {}) {
  opsmith_tensor* out0;
  check(opsmith_ones(
      size.data(), size.size(), address(dtype), address(layout), address(device),
      address(pin_memory), &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto ones_like(
    const opsmith_tensor* self, std::optional<opsmith_dtype> dtype = {},
    std::optional<opsmith_layout> layout = {}, std::optional<opsmith_device> device = {},
    std::optional<bool> pin_memory = {}, std::optional<opsmith_memory_format> memory_format = {}) {
  opsmith_tensor* out0;
  check(opsmith_ones_like(
      self, address(dtype), address(layout), address(device), address(pin_memory),
      address(memory_format), &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto full(
    Span<int64_t> size, Scalar fill_value, std::optional<opsmith_dtype> dtype = {},
    std::optional<opsmith_layout> layout = {}, std::optional<opsmith_device> device = {},
    std::optional<bool> pin_memory = {}) {
  opsmith_tensor* out0;
  check(opsmith_full(
      size.data(), size.size(), fill_value, address(dtype), address(layout), address(device),
      address(pin_memory), &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto full_like(
    const opsmith_tensor* self, Scalar fill_value, std::optional<opsmith_dtype> dtype = {},
    std::optional<opsmith_layout> layout = {}, std::optional<opsmith_device> device = {},
    std::optional<bool> pin_memory = {}, std::optional<opsmith_memory_format> memory_format = {}) {
  opsmith_tensor* out0;
  check(opsmith_full_like(
      self, fill_value, address(dtype), address(layout), address(device), address(pin_memory),
      address(memory_format), &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto scalar_tensor(
    Scalar s, std::optional<opsmith_dtype> dtype = {}, std::optional<opsmith_layout> layout = {},
    std::optional<opsmith_device> device = {}, std::optional<bool> pin_memory = {}) {
  opsmith_tensor* out0;
  check(opsmith_scalar_tensor(
      s, address(dtype), address(layout), address(device), address(pin_memory), &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto new_empty(
    const opsmith_tensor* self, Span<int64_t> size, std::optional<opsmith_dtype> dtype = {},
    std::optional<opsmith_layout> layout = {}, std::optional<opsmith_device> device = {},
    std::optional<bool> pin_memory = {}) {
  opsmith_tensor* out0;
  check(opsmith_new_empty(
      self, size.data(), size.size(), address(dtype), address(layout), address(device),
      address(pin_memory), &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto new_empty_strided(
    const opsmith_tensor* self, Span<int64_t> size, Span<int64_t> stride,
    std::optional<opsmith_dtype> dtype = {}, std::optional<opsmith_layout> layout = {},
    std::optional<opsmith_device> device = {}, std::optional<bool> pin_memory = {}) {
  opsmith_tensor* out0;
  check(opsmith_new_empty_strided(
      self, size.data(), size.size(), stride.data(), stride.size(), address(dtype),
      address(layout), address(device), address(pin_memory), &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto new_zeros(
    const opsmith_tensor* self, Span<int64_t> size, std::optional<opsmith_dtype> dtype = {},
    std::optional<opsmith_layout> layout = {}, std::optional<opsmith_device> device = {},
    std::optional<bool> pin_memory = {}) {
  opsmith_tensor* out0;
  check(opsmith_new_zeros(
      self, size.data(), size.size(), address(dtype), address(layout), address(device),
      address(pin_memory), &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto new_ones(
    const opsmith_tensor* self, Span<int64_t> size, std::optional<opsmith_dtype> dtype = {},
    std::optional<opsmith_layout> layout = {}, std::optional<opsmith_device> device = {},
    std::optional<bool> pin_memory = {}) {
  opsmith_tensor* out0;
  check(opsmith_new_ones(
      self, size.data(), size.size(), address(dtype), address(layout), address(device),
      address(pin_memory), &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto new_full(
    const opsmith_tensor* self, Span<int64_t> size, Scalar fill_value,
    std::optional<opsmith_dtype> dtype = {}, std::optional<opsmith_layout> layout = {},
    std::optional<opsmith_device> device = {}, std::optional<bool> pin_memory = {}) {
  opsmith_tensor* out0;
  check(opsmith_new_full(
      self, size.data(), size.size(), fill_value, address(dtype), address(layout),
      address(device), address(pin_memory), &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto arange(
    Scalar end, std::optional<opsmith_dtype> dtype = {},
    std::optional<opsmith_layout> layout = {}, std::optional<opsmith_device> device = {},
    std::optional<bool> pin_memory = {}) {
  opsmith_tensor* out0;
  check(opsmith_arange(
      end, address(dtype), address(layout), address(device), address(pin_memory), &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto arange_start(
    Scalar start, Scalar end, Scalar step = 1, std::optional<opsmith_dtype> dtype = {},
    std::optional<opsmith_layout> layout = {}, std::optional<opsmith_device> device = {},
    std::optional<bool> pin_memory = {}) {
  opsmith_tensor* out0;
  check(opsmith_arange_start(
      start, end, step, address(dtype), address(layout), address(device), address(pin_memory),
      &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto linspace(
    Scalar start, Scalar end, int64_t steps, std::optional<opsmith_dtype> dtype = {},
    std::optional<opsmith_layout> layout = {}, std::optional<opsmith_device> device = {},
    std::optional<bool> pin_memory = {}) {
  opsmith_tensor* out0;
  check(opsmith_linspace(
      start, end, steps, address(dtype), address(layout), address(device), address(pin_memory),
      &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto linspace_tensors(
    const opsmith_tensor* start, const opsmith_tensor* end, int64_t steps,
    std::optional<opsmith_dtype> dtype = {}, std::optional<opsmith_layout> layout = {},
    std::optional<opsmith_device> device = {}, std::optional<bool> pin_memory = {}) {
  opsmith_tensor* out0;
  check(opsmith_linspace_tensors(
      start, end, steps, address(dtype), address(layout), address(device), address(pin_memory),
      &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto linspace_tensor_scalar(
    const opsmith_tensor* start, Scalar end, int64_t steps,
    std::optional<opsmith_dtype> dtype = {}, std::optional<opsmith_layout> layout = {},
    std::optional<opsmith_device> device = {}, std::optional<bool> pin_memory = {}) {
  opsmith_tensor* out0;
  check(opsmith_linspace_tensor_scalar(
      start, end, steps, address(dtype), address(layout), address(device), address(pin_memory),
      &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto linspace_scalar_tensor(
    Scalar start, const opsmith_tensor* end, int64_t steps,
    std::optional<opsmith_dtype> dtype = {}, std::optional<opsmith_layout> layout = {},
    std::optional<opsmith_device> device = {}, std::optional<bool> pin_memory = {}) {
  opsmith_tensor* out0;
  check(opsmith_linspace_scalar_tensor(
      start, end, steps, address(dtype), address(layout), address(device), address(pin_memory),
      &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto logspace(
    Scalar start, Scalar end, int64_t steps, double base = 10.0,
    std::optional<opsmith_dtype> dtype = {}, std::optional<opsmith_layout> layout = {},
    std::optional<opsmith_device> device = {}, std::optional<bool> pin_memory = {}) {
  opsmith_tensor* out0;
  check(opsmith_logspace(
      start, end, steps, base, address(dtype), address(layout), address(device),
      address(pin_memory), &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto logspace_tensors(
    const opsmith_tensor* start, const opsmith_tensor* end, int64_t steps, double base = 10.0,
    std::optional<opsmith_dtype> dtype = {}, std::optional<opsmith_layout> layout = {},
    std::optional<opsmith_device> device = {}, std::optional<bool> pin_memory = {}) {
  opsmith_tensor* out0;
  check(opsmith_logspace_tensors(
      start, end, steps, base, address(dtype), address(layout), address(device),
      address(pin_memory), &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto logspace_tensor_scalar(
    const opsmith_tensor* start, Scalar end, int64_t steps, double base = 10.0,
    std::optional<opsmith_dtype> dtype = {}, std::optional<opsmith_layout> layout = {},
    std::optional<opsmith_device> device = {}, std::optional<bool> pin_memory = {}) {
  opsmith_tensor* out0;
  check(opsmith_logspace_tensor_scalar(
      start, end, steps, base, address(dtype), address(layout), address(device),
      address(pin_memory), &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto logspace_scalar_tensor(
    Scalar start, const opsmith_tensor* end, int64_t steps, double base = 10.0,
    std::optional<opsmith_dtype> dtype = {}, std::optional<opsmith_layout> layout = {},
    std::optional<opsmith_device> device = {}, std::optional<bool> pin_memory = {}) {
  opsmith_tensor* out0;
  check(opsmith_logspace_scalar_tensor(
      start, end, steps, base, address(dtype), address(layout), address(device),
      address(pin_memory), &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto eye(
    int64_t n, std::optional<opsmith_dtype> dtype = {}, std::optional<opsmith_layout> layout = {},
    std::optional<opsmith_device> device = {}, std::optional<bool> pin_memory = {}) {
  opsmith_tensor* out0;
  check(opsmith_eye(
      n, address(dtype), address(layout), address(device), address(pin_memory), &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto eye_m(
    int64_t n, int64_t m, std::optional<opsmith_dtype> dtype = {},
    std::optional<opsmith_layout> layout = {}, std::optional<opsmith_device> device = {},
    std::optional<bool> pin_memory = {}) {
  opsmith_tensor* out0;
  check(opsmith_eye_m(
      n, m, address(dtype), address(layout), address(device), address(pin_memory), &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto tril_indices(
    int64_t row, int64_t col, int64_t offset = 0, std::optional<opsmith_dtype> dtype = {},
    std::optional<opsmith_layout> layout = {}, std::optional<opsmith_device> device = {},
    std::optional<bool> pin_memory = {}) {
  opsmith_tensor* out0;
  check(opsmith_tril_indices(
      row, col, offset, address(dtype), address(layout), address(device), address(pin_memory),
      &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto triu_indices(
    int64_t row, int64_t col, int64_t offset = 0, std::optional<opsmith_dtype> dtype = {},
    std::optional<opsmith_layout> layout = {}, std::optional<opsmith_device> device = {},
    std::optional<bool> pin_memory = {}) {
  opsmith_tensor* out0;
  check(opsmith_triu_indices(
      row, col, offset, address(dtype), address(layout), address(device), address(pin_memory),
      &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto bartlett_window(
    int64_t window_length, bool periodic = true, std::optional<opsmith_dtype> dtype = {},
    std::optional<opsmith_layout> layout = {}, std::optional<opsmith_device> device = {},
    std::optional<bool> pin_memory = {}) {
  opsmith_tensor* out0;
  check(opsmith_bartlett_window(
      window_length, periodic, address(dtype), address(layout), address(device),
      address(pin_memory), &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto blackman_window(
    int64_t window_length, bool periodic = true, std::optional<opsmith_dtype> dtype = {},
    std::optional<opsmith_layout> layout = {}, std::optional<opsmith_device> device = {},
    std::optional<bool> pin_memory = {}) {
  opsmith_tensor* out0;
  check(opsmith_blackman_window(
      window_length, periodic, address(dtype), address(layout), address(device),
      address(pin_memory), &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto hann_window(
    int64_t window_length, bool periodic = true, std::optional<opsmith_dtype> dtype = {},
    std::optional<opsmith_layout> layout = {}, std::optional<opsmith_device> device = {},
    std::optional<bool> pin_memory = {}) {
  opsmith_tensor* out0;
  check(opsmith_hann_window(
      window_length, periodic, address(dtype), address(layout), address(device),
      address(pin_memory), &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto hamming_window(
    int64_t window_length, bool periodic = true, double alpha = 0.54, double beta = 0.46,
    std::optional<opsmith_dtype> dtype = {}, std::optional<opsmith_layout> layout = {},
    std::optional<opsmith_device> device = {}, std::optional<bool> pin_memory = {}) {
  opsmith_tensor* out0;
  check(opsmith_hamming_window(
      window_length, periodic, alpha, beta, address(dtype), address(layout), address(device),
      address(pin_memory), &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto kaiser_window(
    int64_t window_length, bool periodic = true, double beta = 12.0,
    std::optional<opsmith_dtype> dtype = {}, std::optional<opsmith_layout> layout = {},
    std::optional<opsmith_device> device = {}, std::optional<bool> pin_memory = {}) {
  opsmith_tensor* out0;
  check(opsmith_kaiser_window(
      window_length, periodic, beta, address(dtype), address(layout), address(device),
      address(pin_memory), &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto cuda_current_device() {
  int64_t out0;
  check(opsmith_cuda_current_device(&out0));
  return own(out0);
}

inline auto cuda_set_device(int64_t device) {
  check(opsmith_cuda_set_device(device));
}

inline auto cuda_synchronize(int64_t device) {
  check(opsmith_cuda_synchronize(device));
}

inline auto cuda_device_name(int64_t device) {
  opsmith_string* out0;
  check(opsmith_cuda_device_name(device, &out0));
  return own(out0, opsmith_string_free);
}

inline auto cuda_device_capability(int64_t device) {
  int64_t out0;
  int64_t out1;
  check(opsmith_cuda_device_capability(device, &out0, &out1));
  return std::tuple(own(out0), own(out1));
}

inline auto cuda_has_primary_context(int64_t device) {
  bool out0;
  check(opsmith_cuda_has_primary_context(device, &out0));
  return own(out0);
}

inline auto cuda_mem_get_info(int64_t device) {
  int64_t out0;
  int64_t out1;
  check(opsmith_cuda_mem_get_info(device, &out0, &out1));
  return std::tuple(own(out0), own(out1));
}

inline auto cuda_memory_figure(int64_t device, opsmith_memory_figure figure) {
  int64_t out0;
  check(opsmith_cuda_memory_figure(device, figure, &out0));
  return own(out0);
}

inline auto cuda_reset_peak_memory(int64_t device) {
  check(opsmith_cuda_reset_peak_memory(device));
}

inline auto cuda_empty_cache() {
  check(opsmith_cuda_empty_cache());
}

inline auto nvml_index(int64_t device) {
  int64_t out0;
  check(opsmith_nvml_index(device, &out0));
  return own(out0);
}

inline auto nvml_memory(int64_t physical) {
  int64_t out0;
  int64_t out1;
  check(opsmith_nvml_memory(physical, &out0, &out1));
  return std::tuple(own(out0), own(out1));
}

inline auto nvml_utilization(int64_t physical) {
  int64_t out0;
  check(opsmith_nvml_utilization(physical, &out0));
  return own(out0);
}

inline auto cuda_compile(const char* source, int64_t architecture) {
  opsmith_tensor* out0;
  check(opsmith_cuda_compile(source, architecture, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto cuda_compilation_count() {
  int64_t out0;
  check(opsmith_cuda_compilation_count(&out0));
  return own(out0);
}

inline auto cuda_launch(
    const char* source, const char* name, Span<int64_t> grid, Span<int64_t> block,
    Span<opsmith_tensor*> tensors, Span<int64_t> integers = {}, Span<double> reals = {},
    int64_t shared_bytes = 0) {
  check(opsmith_cuda_launch(
      source, name, grid.data(), grid.size(), block.data(), block.size(), tensors.data(),
      tensors.size(), integers.data(), integers.size(), reals.data(), reals.size(), shared_bytes));
}

inline auto stream_new(int64_t device, int64_t priority) {
  opsmith_stream* out0;
  check(opsmith_stream_new(device, priority, &out0));
  return own(out0, opsmith_stream_free);
}

inline auto stream_external(int64_t address, int64_t device) {
  opsmith_stream* out0;
  check(opsmith_stream_external(address, device, &out0));
  return own(out0, opsmith_stream_free);
}

inline auto stream_current(int64_t device) {
  opsmith_stream* out0;
  check(opsmith_stream_current(device, &out0));
  return own(out0, opsmith_stream_free);
}

inline auto stream_default(int64_t device) {
  opsmith_stream* out0;
  check(opsmith_stream_default(device, &out0));
  return own(out0, opsmith_stream_free);
}

inline auto stream_set_current(const opsmith_stream* stream) {
  check(opsmith_stream_set_current(stream));
}

inline auto stream_device(const opsmith_stream* stream) {
  opsmith_device out0;
  check(opsmith_stream_device(stream, &out0));
  return own(out0);
}

inline auto stream_priority(const opsmith_stream* stream) {
  int64_t out0;
  check(opsmith_stream_priority(stream, &out0));
  return own(out0);
}

inline auto stream_address(const opsmith_stream* stream) {
  void* out0;
  check(opsmith_stream_address(stream, &out0));
  return own(out0);
}

inline auto stream_query(const opsmith_stream* stream) {
  bool out0;
  check(opsmith_stream_query(stream, &out0));
  return own(out0);
}

inline auto stream_synchronize(const opsmith_stream* stream) {
  check(opsmith_stream_synchronize(stream));
}

inline auto stream_wait_event(const opsmith_stream* stream, const opsmith_event* event) {
  check(opsmith_stream_wait_event(stream, event));
}

inline auto stream_wait_stream(const opsmith_stream* stream, const opsmith_stream* other) {
  check(opsmith_stream_wait_stream(stream, other));
}

inline auto record_stream(const opsmith_tensor* self, const opsmith_stream* stream) {
  check(opsmith_record_stream(self, stream));
}

inline auto event_new(bool enable_timing, bool blocking) {
  opsmith_event* out0;
  check(opsmith_event_new(enable_timing, blocking, &out0));
  return own(out0, opsmith_event_free);
}

inline auto event_record(opsmith_event* event, const opsmith_stream* stream) {
  check(opsmith_event_record(event, stream));
}

inline auto event_query(const opsmith_event* event) {
  bool out0;
  check(opsmith_event_query(event, &out0));
  return own(out0);
}

inline auto event_synchronize(const opsmith_event* event) {
  check(opsmith_event_synchronize(event));
}

inline auto event_elapsed_time(const opsmith_event* start, const opsmith_event* end) {
  double out0;
  check(opsmith_event_elapsed_time(start, end, &out0));
  return own(out0);
}

inline auto graph_new() {
  opsmith_graph* out0;
  check(opsmith_graph_new(&out0));
  return own(out0, opsmith_graph_free);
}

inline auto graph_new_pool() {
  int64_t out0;
  int64_t out1;
  check(opsmith_graph_new_pool(&out0, &out1));
  return std::tuple(own(out0), own(out1));
}

inline auto graph_capture_begin(
    opsmith_graph* graph, int64_t pool_first, int64_t pool_second, opsmith_capture_mode mode,
    const opsmith_stream* stream) {
  check(opsmith_graph_capture_begin(graph, pool_first, pool_second, mode, stream));
}

inline auto graph_capture_end(opsmith_graph* graph) {
  check(opsmith_graph_capture_end(graph));
}

inline auto graph_replay(opsmith_graph* graph) {
  check(opsmith_graph_replay(graph));
}

inline auto graph_reset(opsmith_graph* graph) {
  check(opsmith_graph_reset(graph));
}

inline auto graph_pool(const opsmith_graph* graph) {
  int64_t out0;
  int64_t out1;
  check(opsmith_graph_pool(graph, &out0, &out1));
  return std::tuple(own(out0), own(out1));
}

inline auto process_group_new(
    opsmith_backend backend, const char* address, int64_t port, int64_t rank, int64_t size,
    double timeout_seconds, bool store_exists) {
  opsmith_process_group* out0;
  check(opsmith_process_group_new(
      backend, address, port, rank, size, timeout_seconds, store_exists, &out0));
  return own(out0, opsmith_process_group_free);
}

inline auto process_group_rank(const opsmith_process_group* group) {
  int64_t out0;
  check(opsmith_process_group_rank(group, &out0));
  return own(out0);
}

inline auto process_group_size(const opsmith_process_group* group) {
  int64_t out0;
  check(opsmith_process_group_size(group, &out0));
  return own(out0);
}

inline auto process_group_drain(opsmith_process_group* group, double patience_seconds) {
  bool out0;
  check(opsmith_process_group_drain(group, patience_seconds, &out0));
  return own(out0);
}

inline auto all_reduce(opsmith_process_group* group, opsmith_tensor* tensor, opsmith_reduce_op op) {
  opsmith_work* out0;
  check(opsmith_all_reduce(group, tensor, op, &out0));
  return own(out0, opsmith_work_free);
}

inline auto broadcast(opsmith_process_group* group, opsmith_tensor* tensor, int64_t source) {
  opsmith_work* out0;
  check(opsmith_broadcast(group, tensor, source, &out0));
  return own(out0, opsmith_work_free);
}

inline auto all_gather(
    opsmith_process_group* group, Span<opsmith_tensor*> outputs, const opsmith_tensor* tensor) {
  opsmith_work* out0;
  check(opsmith_all_gather(group, outputs.data(), outputs.size(), tensor, &out0));
  return own(out0, opsmith_work_free);
}

inline auto barrier(opsmith_process_group* group) {
  opsmith_work* out0;
  check(opsmith_barrier(group, &out0));
  return own(out0, opsmith_work_free);
}

inline auto work_wait(opsmith_work* work) {
  check(opsmith_work_wait(work));
}

inline auto work_is_completed(opsmith_work* work) {
  bool out0;
  check(opsmith_work_is_completed(work, &out0));
  return own(out0);
}

inline auto average_gradients(
    opsmith_process_group* group, Span<opsmith_tensor*> parameters, int64_t bucket_bytes) {
  check(opsmith_average_gradients(group, parameters.data(), parameters.size(), bucket_bytes));
}

inline auto fft_fft(
    const opsmith_tensor* self, std::optional<int64_t> n = {}, int64_t dim = -1,
    const char* norm = {}) {
  opsmith_tensor* out0;
  check(opsmith_fft_fft(self, address(n), dim, norm, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto fft_ifft(
    const opsmith_tensor* self, std::optional<int64_t> n = {}, int64_t dim = -1,
    const char* norm = {}) {
  opsmith_tensor* out0;
  check(opsmith_fft_ifft(self, address(n), dim, norm, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto fft_rfft(
    const opsmith_tensor* self, std::optional<int64_t> n = {}, int64_t dim = -1,
    const char* norm = {}) {
  opsmith_tensor* out0;
  check(opsmith_fft_rfft(self, address(n), dim, norm, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto fft_irfft(
    const opsmith_tensor* self, std::optional<int64_t> n = {}, int64_t dim = -1,
    const char* norm = {}) {
  opsmith_tensor* out0;
  check(opsmith_fft_irfft(self, address(n), dim, norm, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto fft_hfft(
    const opsmith_tensor* self, std::optional<int64_t> n = {}, int64_t dim = -1,
    const char* norm = {}) {
  opsmith_tensor* out0;
  check(opsmith_fft_hfft(self, address(n), dim, norm, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto fft_ihfft(
    const opsmith_tensor* self, std::optional<int64_t> n = {}, int64_t dim = -1,
    const char* norm = {}) {
  opsmith_tensor* out0;
  check(opsmith_fft_ihfft(self, address(n), dim, norm, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto fft_fft2(
    const opsmith_tensor* self, Span<int64_t> s = {}, Span<int64_t> dim = {-2, -1},
    const char* norm = {}) {
  opsmith_tensor* out0;
  check(opsmith_fft_fft2(self, s.data(), s.size(), dim.data(), dim.size(), norm, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto fft_ifft2(
    const opsmith_tensor* self, Span<int64_t> s = {}, Span<int64_t> dim = {-2, -1},
    const char* norm = {}) {
  opsmith_tensor* out0;
  check(opsmith_fft_ifft2(self, s.data(), s.size(), dim.data(), dim.size(), norm, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto fft_rfft2(
    const opsmith_tensor* self, Span<int64_t> s = {}, Span<int64_t> dim = {-2, -1},
    const char* norm = {}) {
  opsmith_tensor* out0;
  check(opsmith_fft_rfft2(self, s.data(), s.size(), dim.data(), dim.size(), norm, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto fft_irfft2(
    const opsmith_tensor* self, Span<int64_t> s = {}, Span<int64_t> dim = {-2, -1},
    const char* norm = {}) {
  opsmith_tensor* out0;
  check(opsmith_fft_irfft2(self, s.data(), s.size(), dim.data(), dim.size(), norm, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto fft_hfft2(
    const opsmith_tensor* self, Span<int64_t> s = {}, Span<int64_t> dim = {-2, -1},
    const char* norm = {}) {
  opsmith_tensor* out0;
  check(opsmith_fft_hfft2(self, s.data(), s.size(), dim.data(), dim.size(), norm, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto fft_ihfft2(
    const opsmith_tensor* self, Span<int64_t> s = {}, Span<int64_t> dim = {-2, -1},
    const char* norm = {}) {
  opsmith_tensor* out0;
  check(opsmith_fft_ihfft2(self, s.data(), s.size(), dim.data(), dim.size(), norm, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto fft_fftn(
    const opsmith_tensor* self, Span<int64_t> s = {}, Span<int64_t> dim = {},
    const char* norm = {}) {
  opsmith_tensor* out0;
  check(opsmith_fft_fftn(self, s.data(), s.size(), dim.data(), dim.size(), norm, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto fft_ifftn(
    const opsmith_tensor* self, Span<int64_t> s = {}, Span<int64_t> dim = {},
    const char* norm = {}) {
  opsmith_tensor* out0;
  check(opsmith_fft_ifftn(self, s.data(), s.size(), dim.data(), dim.size(), norm, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto fft_rfftn(
    const opsmith_tensor* self, Span<int64_t> s = {}, Span<int64_t> dim = {},
    const char* norm = {}) {
  opsmith_tensor* out0;
  check(opsmith_fft_rfftn(self, s.data(), s.size(), dim.data(), dim.size(), norm, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto fft_irfftn(
    const opsmith_tensor* self, Span<int64_t> s = {}, Span<int64_t> dim = {},
    const char* norm = {}) {
  opsmith_tensor* out0;
  check(opsmith_fft_irfftn(self, s.data(), s.size(), dim.data(), dim.size(), norm, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto fft_hfftn(
    const opsmith_tensor* self, Span<int64_t> s = {}, Span<int64_t> dim = {},
    const char* norm = {}) {
  opsmith_tensor* out0;
  check(opsmith_fft_hfftn(self, s.data(), s.size(), dim.data(), dim.size(), norm, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto fft_ihfftn(
    const opsmith_tensor* self, Span<int64_t> s = {}, Span<int64_t> dim = {},
    const char* norm = {}) {
  opsmith_tensor* out0;
  check(opsmith_fft_ihfftn(self, s.data(), s.size(), dim.data(), dim.size(), norm, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto fft_fftfreq(
    int64_t n, double d = 1.0, std::optional<opsmith_dtype> dtype = {},
    std::optional<opsmith_layout> layout = {}, std::optional<opsmith_device> device = {},
    std::optional<bool> pin_memory = {}) {
  opsmith_tensor* out0;
  check(opsmith_fft_fftfreq(
      n, d, address(dtype), address(layout), address(device), address(pin_memory), &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto fft_rfftfreq(
    int64_t n, double d = 1.0, std::optional<opsmith_dtype> dtype = {},
    std::optional<opsmith_layout> layout = {}, std::optional<opsmith_device> device = {},
    std::optional<bool> pin_memory = {}) {
  opsmith_tensor* out0;
  check(opsmith_fft_rfftfreq(
      n, d, address(dtype), address(layout), address(device), address(pin_memory), &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto fft_fftshift(const opsmith_tensor* self, Span<int64_t> dim = {}) {
  opsmith_tensor* out0;
  check(opsmith_fft_fftshift(self, dim.data(), dim.size(), &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto fft_ifftshift(const opsmith_tensor* self, Span<int64_t> dim = {}) {
  opsmith_tensor* out0;
  check(opsmith_fft_ifftshift(self, dim.data(), dim.size(), &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto stft(
    const opsmith_tensor* self, int64_t n_fft, std::optional<int64_t> hop_length = {},
    std::optional<int64_t> win_length = {}, const opsmith_tensor* window = {}, bool center = true,
    const char* pad_mode = "reflect", bool normalized = false, std::optional<bool> onesided = {},
    std::optional<bool> return_complex = {}, std::optional<bool> align_to_window = {}) {
  opsmith_tensor* out0;
  check(opsmith_stft(
      self, n_fft, address(hop_length), address(win_length), window, center, pad_mode, normalized,
      address(onesided), address(return_complex), address(align_to_window), &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto istft(
    const opsmith_tensor* self, int64_t n_fft, std::optional<int64_t> hop_length = {},
    std::optional<int64_t> win_length = {}, const opsmith_tensor* window = {}, bool center = true,
    bool normalized = false, std::optional<bool> onesided = {},
    std::optional<int64_t> length = {}, bool return_complex = false) {
  opsmith_tensor* out0;
  check(opsmith_istft(
      self, n_fft, address(hop_length), address(win_length), window, center, normalized,
      address(onesided), address(length), return_complex, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto foreach_add(Span<opsmith_tensor*> self, Scalar scalar) {
  opsmith_tensor_list* out0;
  check(opsmith_foreach_add(self.data(), self.size(), scalar, &out0));
  return own(out0, opsmith_tensor_list_free);
}

inline auto foreach_add_list(
    Span<opsmith_tensor*> self, Span<opsmith_tensor*> other, Scalar alpha = 1) {
  opsmith_tensor_list* out0;
  check(opsmith_foreach_add_list(
      self.data(), self.size(), other.data(), other.size(), alpha, &out0));
  return own(out0, opsmith_tensor_list_free);
}

inline auto foreach_add_(Span<opsmith_tensor*> self, Scalar scalar) {
  check(opsmith_foreach_add_(self.data(), self.size(), scalar));
}

inline auto foreach_add_list_(
    Span<opsmith_tensor*> self, Span<opsmith_tensor*> other, Scalar alpha = 1) {
  check(opsmith_foreach_add_list_(self.data(), self.size(), other.data(), other.size(), alpha));
}

inline auto foreach_sub(Span<opsmith_tensor*> self, Scalar scalar) {
  opsmith_tensor_list* out0;
  check(opsmith_foreach_sub(self.data(), self.size(), scalar, &out0));
  return own(out0, opsmith_tensor_list_free);
}

inline auto foreach_sub_list(
    Span<opsmith_tensor*> self, Span<opsmith_tensor*> other, Scalar alpha = 1) {
  opsmith_tensor_list* out0;
  check(opsmith_foreach_sub_list(
      self.data(), self.size(), other.data(), other.size(), alpha, &out0));
  return own(out0, opsmith_tensor_list_free);
}

inline auto foreach_sub_(Span<opsmith_tensor*> self, Scalar scalar) {
  check(opsmith_foreach_sub_(self.data(), self.size(), scalar));
}

inline auto foreach_sub_list_(
    Span<opsmith_tensor*> self, Span<opsmith_tensor*> other, Scalar alpha = 1) {
  check(opsmith_foreach_sub_list_(self.data(), self.size(), other.data(), other.size(), alpha));
}

inline auto foreach_mul(Span<opsmith_tensor*> self, Scalar scalar) {
  opsmith_tensor_list* out0;
  check(opsmith_foreach_mul(self.data(), self.size(), scalar, &out0));
  return own(out0, opsmith_tensor_list_free);
}

inline auto foreach_mul_list(Span<opsmith_tensor*> self, Span<opsmith_tensor*> other) {
  opsmith_tensor_list* out0;
  check(opsmith_foreach_mul_list(self.data(), self.size(), other.data(), other.size(), &out0));
  return own(out0, opsmith_tensor_list_free);
}

inline auto foreach_mul_(Span<opsmith_tensor*> self, Scalar scalar) {
  check(opsmith_foreach_mul_(self.data(), self.size(), scalar));
}

inline auto foreach_mul_list_(Span<opsmith_tensor*> self, Span<opsmith_tensor*> other) {
  check(opsmith_foreach_mul_list_(self.data(), self.size(), other.data(), other.size()));
}

inline auto foreach_div(Span<opsmith_tensor*> self, Scalar scalar) {
  opsmith_tensor_list* out0;
  check(opsmith_foreach_div(self.data(), self.size(), scalar, &out0));
  return own(out0, opsmith_tensor_list_free);
}

inline auto foreach_div_list(Span<opsmith_tensor*> self, Span<opsmith_tensor*> other) {
  opsmith_tensor_list* out0;
  check(opsmith_foreach_div_list(self.data(), self.size(), other.data(), other.size(), &out0));
  return own(out0, opsmith_tensor_list_free);
}

inline auto foreach_div_(Span<opsmith_tensor*> self, Scalar scalar) {
  check(opsmith_foreach_div_(self.data(), self.size(), scalar));
}

inline auto foreach_div_list_(Span<opsmith_tensor*> self, Span<opsmith_tensor*> other) {
  check(opsmith_foreach_div_list_(self.data(), self.size(), other.data(), other.size()));
}

inline auto foreach_maximum(Span<opsmith_tensor*> self, Scalar scalar) {
  opsmith_tensor_list* out0;
  check(opsmith_foreach_maximum(self.data(), self.size(), scalar, &out0));
  return own(out0, opsmith_tensor_list_free);
}

inline auto foreach_maximum_list(Span<opsmith_tensor*> self, Span<opsmith_tensor*> other) {
  opsmith_tensor_list* out0;
  check(opsmith_foreach_maximum_list(self.data(), self.size(), other.data(), other.size(), &out0));
  return own(out0, opsmith_tensor_list_free);
}

inline auto foreach_maximum_(Span<opsmith_tensor*> self, Scalar scalar) {
  check(opsmith_foreach_maximum_(self.data(), self.size(), scalar));
}

inline auto foreach_maximum_list_(Span<opsmith_tensor*> self, Span<opsmith_tensor*> other) {
  check(opsmith_foreach_maximum_list_(self.data(), self.size(), other.data(), other.size()));
}

inline auto foreach_addcmul(
    Span<opsmith_tensor*> self, Span<opsmith_tensor*> tensor1, Span<opsmith_tensor*> tensor2,
    Scalar value = 1) {
  opsmith_tensor_list* out0;
  check(opsmith_foreach_addcmul(
      self.data(), self.size(), tensor1.data(), tensor1.size(), tensor2.data(), tensor2.size(),
      value, &out0));
  return own(out0, opsmith_tensor_list_free);
}

inline auto foreach_addcmul_(
    Span<opsmith_tensor*> self, Span<opsmith_tensor*> tensor1, Span<opsmith_tensor*> tensor2,
    Scalar value = 1) {
  check(opsmith_foreach_addcmul_(
      self.data(), self.size(), tensor1.data(), tensor1.size(), tensor2.data(), tensor2.size(),
      value));
}

inline auto foreach_addcdiv(
    Span<opsmith_tensor*> self, Span<opsmith_tensor*> tensor1, Span<opsmith_tensor*> tensor2,
    Scalar value = 1) {
  opsmith_tensor_list* out0;
  check(opsmith_foreach_addcdiv(
      self.data(), self.size(), tensor1.data(), tensor1.size(), tensor2.data(), tensor2.size(),
      value, &out0));
  return own(out0, opsmith_tensor_list_free);
}

inline auto foreach_addcdiv_(
    Span<opsmith_tensor*> self, Span<opsmith_tensor*> tensor1, Span<opsmith_tensor*> tensor2,
    Scalar value = 1) {
  check(opsmith_foreach_addcdiv_(
      self.data(), self.size(), tensor1.data(), tensor1.size(), tensor2.data(), tensor2.size(),
      value));
}

inline auto foreach_lerp(
    Span<opsmith_tensor*> self, Span<opsmith_tensor*> tensors1, Scalar weight) {
  opsmith_tensor_list* out0;
  check(opsmith_foreach_lerp(
      self.data(), self.size(), tensors1.data(), tensors1.size(), weight, &out0));
  return own(out0, opsmith_tensor_list_free);
}

inline auto foreach_lerp_(
    Span<opsmith_tensor*> self, Span<opsmith_tensor*> tensors1, Scalar weight) {
  check(opsmith_foreach_lerp_(self.data(), self.size(), tensors1.data(), tensors1.size(), weight));
}

inline auto foreach_neg(Span<opsmith_tensor*> self) {
  opsmith_tensor_list* out0;
  check(opsmith_foreach_neg(self.data(), self.size(), &out0));
  return own(out0, opsmith_tensor_list_free);
}

inline auto foreach_neg_(Span<opsmith_tensor*> self) {
  check(opsmith_foreach_neg_(self.data(), self.size()));
}

inline auto foreach_sqrt(Span<opsmith_tensor*> self) {
  opsmith_tensor_list* out0;
  check(opsmith_foreach_sqrt(self.data(), self.size(), &out0));
  return own(out0, opsmith_tensor_list_free);
}

inline auto foreach_sqrt_(Span<opsmith_tensor*> self) {
  check(opsmith_foreach_sqrt_(self.data(), self.size()));
}

inline auto foreach_norm(
    Span<opsmith_tensor*> self, Scalar ord = 2, std::optional<opsmith_dtype> dtype = {}) {
  opsmith_tensor_list* out0;
  check(opsmith_foreach_norm(self.data(), self.size(), ord, address(dtype), &out0));
  return own(out0, opsmith_tensor_list_free);
}

inline auto foreach_zero_(Span<opsmith_tensor*> self) {
  check(opsmith_foreach_zero_(self.data(), self.size()));
}

inline auto foreach_copy_(
    Span<opsmith_tensor*> self, Span<opsmith_tensor*> src, bool non_blocking = false) {
  check(opsmith_foreach_copy_(self.data(), self.size(), src.data(), src.size(), non_blocking));
}

inline auto fused_adam_(
    Span<opsmith_tensor*> self, Span<opsmith_tensor*> grads, Span<opsmith_tensor*> exp_avgs,
    Span<opsmith_tensor*> exp_avg_sqs, Span<opsmith_tensor*> max_exp_avg_sqs,
    Span<opsmith_tensor*> state_steps, double lr, double beta1, double beta2, double weight_decay,
    double eps, bool amsgrad, bool maximize, const opsmith_tensor* grad_scale = {},
    const opsmith_tensor* found_inf = {}) {
  check(opsmith_fused_adam_(
      self.data(), self.size(), grads.data(), grads.size(), exp_avgs.data(), exp_avgs.size(),
      exp_avg_sqs.data(), exp_avg_sqs.size(), max_exp_avg_sqs.data(), max_exp_avg_sqs.size(),
      state_steps.data(), state_steps.size(), lr, beta1, beta2, weight_decay, eps, amsgrad,
      maximize, grad_scale, found_inf));
}

inline auto fused_adamw_(
    Span<opsmith_tensor*> self, Span<opsmith_tensor*> grads, Span<opsmith_tensor*> exp_avgs,
    Span<opsmith_tensor*> exp_avg_sqs, Span<opsmith_tensor*> max_exp_avg_sqs,
    Span<opsmith_tensor*> state_steps, double lr, double beta1, double beta2, double weight_decay,
    double eps, bool amsgrad, bool maximize, const opsmith_tensor* grad_scale = {},
    const opsmith_tensor* found_inf = {}) {
  check(opsmith_fused_adamw_(
      self.data(), self.size(), grads.data(), grads.size(), exp_avgs.data(), exp_avgs.size(),
      exp_avg_sqs.data(), exp_avg_sqs.size(), max_exp_avg_sqs.data(), max_exp_avg_sqs.size(),
      state_steps.data(), state_steps.size(), lr, beta1, beta2, weight_decay, eps, amsgrad,
      maximize, grad_scale, found_inf));
}

inline auto adam_step_(
    opsmith_tensor* self, const opsmith_tensor* grad, opsmith_tensor* exp_avg,
    opsmith_tensor* exp_avg_sq, double lr, int64_t step, double beta1 = 0.9, double beta2 = 0.999,
    double eps = 1e-08, double weight_decay = 0.0, bool decoupled_weight_decay = false) {
  check(opsmith_adam_step_(
      self, grad, exp_avg, exp_avg_sq, lr, step, beta1, beta2, eps, weight_decay,
      decoupled_weight_decay));
}

inline auto adam_step_batched_(
    Span<opsmith_tensor*> self, Span<opsmith_tensor*> grads, Span<opsmith_tensor*> exp_avgs,
    Span<opsmith_tensor*> exp_avg_sqs, Span<double> lrs, int64_t step, double beta1 = 0.9,
    double beta2 = 0.999, double eps = 1e-08, double weight_decay = 0.0,
    bool decoupled_weight_decay = false) {
  check(opsmith_adam_step_batched_(
      self.data(), self.size(), grads.data(), grads.size(), exp_avgs.data(), exp_avgs.size(),
      exp_avg_sqs.data(), exp_avg_sqs.size(), lrs.data(), lrs.size(), step, beta1, beta2, eps,
      weight_decay, decoupled_weight_decay));
}

inline auto unscale_and_check_(
    Span<opsmith_tensor*> self, opsmith_tensor* found_inf, const opsmith_tensor* inv_scale) {
  check(opsmith_unscale_and_check_(self.data(), self.size(), found_inf, inv_scale));
}

inline auto update_loss_scale_(
    opsmith_tensor* self, opsmith_tensor* growth_tracker, const opsmith_tensor* found_inf,
    double growth_factor, double backoff_factor, int64_t growth_interval) {
  check(opsmith_update_loss_scale_(
      self, growth_tracker, found_inf, growth_factor, backoff_factor, growth_interval));
}

inline auto index_select(const opsmith_tensor* self, int64_t dim, const opsmith_tensor* index) {
  opsmith_tensor* out0;
  check(opsmith_index_select(self, dim, index, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto gather(
    const opsmith_tensor* self, int64_t dim, const opsmith_tensor* index,
    bool sparse_grad = false) {
  opsmith_tensor* out0;
  check(opsmith_gather(self, dim, index, sparse_grad, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto take(const opsmith_tensor* self, const opsmith_tensor* index) {
  opsmith_tensor* out0;
  check(opsmith_take(self, index, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto take_along_dim(
    const opsmith_tensor* self, const opsmith_tensor* indices, std::optional<int64_t> dim = {}) {
  opsmith_tensor* out0;
  check(opsmith_take_along_dim(self, indices, address(dim), &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto masked_select(const opsmith_tensor* self, const opsmith_tensor* mask) {
  opsmith_tensor* out0;
  check(opsmith_masked_select(self, mask, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto nonzero(const opsmith_tensor* self) {
  opsmith_tensor* out0;
  check(opsmith_nonzero(self, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto argwhere(const opsmith_tensor* self) {
  opsmith_tensor* out0;
  check(opsmith_argwhere(self, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto nonzero_static(const opsmith_tensor* self, int64_t size, int64_t fill_value = -1) {
  opsmith_tensor* out0;
  check(opsmith_nonzero_static(self, size, fill_value, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto masked_fill(const opsmith_tensor* self, const opsmith_tensor* mask, Scalar value) {
  opsmith_tensor* out0;
  check(opsmith_masked_fill(self, mask, value, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto masked_fill_(opsmith_tensor* self, const opsmith_tensor* mask, Scalar value) {
  check(opsmith_masked_fill_(self, mask, value));
}

inline auto masked_fill_tensor(
    const opsmith_tensor* self, const opsmith_tensor* mask, const opsmith_tensor* value) {
  opsmith_tensor* out0;
  check(opsmith_masked_fill_tensor(self, mask, value, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto masked_fill_tensor_(
    opsmith_tensor* self, const opsmith_tensor* mask, const opsmith_tensor* value) {
  check(opsmith_masked_fill_tensor_(self, mask, value));
}

inline auto masked_scatter(
    const opsmith_tensor* self, const opsmith_tensor* mask, const opsmith_tensor* source) {
  opsmith_tensor* out0;
  check(opsmith_masked_scatter(self, mask, source, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto masked_scatter_(
    opsmith_tensor* self, const opsmith_tensor* mask, const opsmith_tensor* source) {
  check(opsmith_masked_scatter_(self, mask, source));
}

inline auto index_fill(
    const opsmith_tensor* self, int64_t dim, const opsmith_tensor* index, Scalar value) {
  opsmith_tensor* out0;
  check(opsmith_index_fill(self, dim, index, value, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto index_fill_(
    opsmith_tensor* self, int64_t dim, const opsmith_tensor* index, Scalar value) {
  check(opsmith_index_fill_(self, dim, index, value));
}

inline auto index_fill_tensor(
    const opsmith_tensor* self, int64_t dim, const opsmith_tensor* index,
    const opsmith_tensor* value) {
  opsmith_tensor* out0;
  check(opsmith_index_fill_tensor(self, dim, index, value, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto index_fill_tensor_(
    opsmith_tensor* self, int64_t dim, const opsmith_tensor* index, const opsmith_tensor* value) {
  check(opsmith_index_fill_tensor_(self, dim, index, value));
}

inline auto index_copy(
    const opsmith_tensor* self, int64_t dim, const opsmith_tensor* index,
    const opsmith_tensor* source) {
  opsmith_tensor* out0;
  check(opsmith_index_copy(self, dim, index, source, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto index_copy_(
    opsmith_tensor* self, int64_t dim, const opsmith_tensor* index, const opsmith_tensor* source) {
  check(opsmith_index_copy_(self, dim, index, source));
}

inline auto index_add(
    const opsmith_tensor* self, int64_t dim, const opsmith_tensor* index,
    const opsmith_tensor* source, Scalar alpha = 1) {
  opsmith_tensor* out0;
  check(opsmith_index_add(self, dim, index, source, alpha, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto index_add_(
    opsmith_tensor* self, int64_t dim, const opsmith_tensor* index, const opsmith_tensor* source,
    Scalar alpha = 1) {
  check(opsmith_index_add_(self, dim, index, source, alpha));
}

inline auto index_reduce(
    const opsmith_tensor* self, int64_t dim, const opsmith_tensor* index,
    const opsmith_tensor* source, const char* reduce, bool include_self = true) {
  opsmith_tensor* out0;
  check(opsmith_index_reduce(self, dim, index, source, reduce, include_self, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto index_reduce_(
    opsmith_tensor* self, int64_t dim, const opsmith_tensor* index, const opsmith_tensor* source,
    const char* reduce, bool include_self = true) {
  check(opsmith_index_reduce_(self, dim, index, source, reduce, include_self));
}

inline auto index_put(
    const opsmith_tensor* self, Span<opsmith_tensor*> indices, const opsmith_tensor* values,
    bool accumulate = false) {
  opsmith_tensor* out0;
  check(opsmith_index_put(self, indices.data(), indices.size(), values, accumulate, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto index_put_(
    opsmith_tensor* self, Span<opsmith_tensor*> indices, const opsmith_tensor* values,
    bool accumulate = false) {
  check(opsmith_index_put_(self, indices.data(), indices.size(), values, accumulate));
}

inline auto put(
    const opsmith_tensor* self, const opsmith_tensor* index, const opsmith_tensor* source,
    bool accumulate = false) {
  opsmith_tensor* out0;
  check(opsmith_put(self, index, source, accumulate, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto put_(
    opsmith_tensor* self, const opsmith_tensor* index, const opsmith_tensor* source,
    bool accumulate = false) {
  check(opsmith_put_(self, index, source, accumulate));
}

inline auto scatter(
    const opsmith_tensor* self, int64_t dim, const opsmith_tensor* index,
    const opsmith_tensor* src) {
  opsmith_tensor* out0;
  check(opsmith_scatter(self, dim, index, src, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto scatter_(
    opsmith_tensor* self, int64_t dim, const opsmith_tensor* index, const opsmith_tensor* src) {
  check(opsmith_scatter_(self, dim, index, src));
}

inline auto scatter_value(
    const opsmith_tensor* self, int64_t dim, const opsmith_tensor* index, Scalar value) {
  opsmith_tensor* out0;
  check(opsmith_scatter_value(self, dim, index, value, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto scatter_value_(
    opsmith_tensor* self, int64_t dim, const opsmith_tensor* index, Scalar value) {
  check(opsmith_scatter_value_(self, dim, index, value));
}

inline auto scatter_src_reduce(
    const opsmith_tensor* self, int64_t dim, const opsmith_tensor* index,
    const opsmith_tensor* src, const char* reduce) {
  opsmith_tensor* out0;
  check(opsmith_scatter_src_reduce(self, dim, index, src, reduce, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto scatter_src_reduce_(
    opsmith_tensor* self, int64_t dim, const opsmith_tensor* index, const opsmith_tensor* src,
    const char* reduce) {
  check(opsmith_scatter_src_reduce_(self, dim, index, src, reduce));
}

inline auto scatter_value_reduce(
    const opsmith_tensor* self, int64_t dim, const opsmith_tensor* index, Scalar value,
    const char* reduce) {
  opsmith_tensor* out0;
  check(opsmith_scatter_value_reduce(self, dim, index, value, reduce, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto scatter_value_reduce_(
    opsmith_tensor* self, int64_t dim, const opsmith_tensor* index, Scalar value,
    const char* reduce) {
  check(opsmith_scatter_value_reduce_(self, dim, index, value, reduce));
}

inline auto scatter_add(
    const opsmith_tensor* self, int64_t dim, const opsmith_tensor* index,
    const opsmith_tensor* src) {
  opsmith_tensor* out0;
  check(opsmith_scatter_add(self, dim, index, src, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto scatter_add_(
    opsmith_tensor* self, int64_t dim, const opsmith_tensor* index, const opsmith_tensor* src) {
  check(opsmith_scatter_add_(self, dim, index, src));
}

inline auto scatter_reduce(
    const opsmith_tensor* self, int64_t dim, const opsmith_tensor* index,
    const opsmith_tensor* src, const char* reduce, bool include_self = true) {
  opsmith_tensor* out0;
  check(opsmith_scatter_reduce(self, dim, index, src, reduce, include_self, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto scatter_reduce_(
    opsmith_tensor* self, int64_t dim, const opsmith_tensor* index, const opsmith_tensor* src,
    const char* reduce, bool include_self = true) {
  check(opsmith_scatter_reduce_(self, dim, index, src, reduce, include_self));
}

inline auto select_scatter(
    const opsmith_tensor* self, const opsmith_tensor* src, int64_t dim, int64_t index) {
  opsmith_tensor* out0;
  check(opsmith_select_scatter(self, src, dim, index, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto slice_scatter(
    const opsmith_tensor* self, const opsmith_tensor* src, int64_t dim = 0,
    std::optional<int64_t> start = {}, std::optional<int64_t> end = {}, int64_t step = 1) {
  opsmith_tensor* out0;
  check(opsmith_slice_scatter(self, src, dim, address(start), address(end), step, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto diagonal_scatter(
    const opsmith_tensor* self, const opsmith_tensor* src, int64_t offset = 0, int64_t dim1 = 0,
    int64_t dim2 = 1) {
  opsmith_tensor* out0;
  check(opsmith_diagonal_scatter(self, src, offset, dim1, dim2, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto as_strided_scatter(
    const opsmith_tensor* self, const opsmith_tensor* src, Span<int64_t> size,
    Span<int64_t> stride, std::optional<int64_t> storage_offset = {}) {
  opsmith_tensor* out0;
  check(opsmith_as_strided_scatter(
      self, src, size.data(), size.size(), stride.data(), stride.size(), address(storage_offset),
      &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto init_gain(const char* nonlinearity, std::optional<double> slope = {}) {
  double out0;
  check(opsmith_init_gain(nonlinearity, address(slope), &out0));
  return own(out0);
}

inline auto init_constant_(opsmith_tensor* self, Scalar value) {
  check(opsmith_init_constant_(self, value));
}

inline auto init_eye_(opsmith_tensor* self) {
  check(opsmith_init_eye_(self));
}

inline auto init_uniform_(
    opsmith_tensor* self, double a = 0.0, double b = 1.0, const opsmith_generator* generator = {}) {
  check(opsmith_init_uniform_(self, a, b, generator));
}

inline auto init_normal_(
    opsmith_tensor* self, double mean = 0.0, double std = 1.0,
    const opsmith_generator* generator = {}) {
  check(opsmith_init_normal_(self, mean, std, generator));
}

inline auto init_trunc_normal_(
    opsmith_tensor* self, double mean = 0.0, double std = 1.0, double a = -2.0, double b = 2.0,
    const opsmith_generator* generator = {}) {
  check(opsmith_init_trunc_normal_(self, mean, std, a, b, generator));
}

inline auto init_xavier_uniform_(
    opsmith_tensor* self, double gain = 1.0, const opsmith_generator* generator = {}) {
  check(opsmith_init_xavier_uniform_(self, gain, generator));
}

inline auto init_xavier_normal_(
    opsmith_tensor* self, double gain = 1.0, const opsmith_generator* generator = {}) {
  check(opsmith_init_xavier_normal_(self, gain, generator));
}

inline auto init_kaiming_uniform_(
    opsmith_tensor* self, double a = 0.0, const char* mode = "fan_in",
    const char* nonlinearity = "leaky_relu", const opsmith_generator* generator = {}) {
  check(opsmith_init_kaiming_uniform_(self, a, mode, nonlinearity, generator));
}

inline auto init_kaiming_normal_(
    opsmith_tensor* self, double a = 0.0, const char* mode = "fan_in",
    const char* nonlinearity = "leaky_relu", const opsmith_generator* generator = {}) {
  check(opsmith_init_kaiming_normal_(self, a, mode, nonlinearity, generator));
}

inline auto init_orthogonal_(
    opsmith_tensor* self, double gain = 1.0, const opsmith_generator* generator = {}) {
  check(opsmith_init_orthogonal_(self, gain, generator));
}

inline auto cat(Span<opsmith_tensor*> tensors, int64_t dim = 0) {
  opsmith_tensor* out0;
  check(opsmith_cat(tensors.data(), tensors.size(), dim, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto stack(Span<opsmith_tensor*> tensors, int64_t dim = 0) {
  opsmith_tensor* out0;
  check(opsmith_stack(tensors.data(), tensors.size(), dim, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto hstack(Span<opsmith_tensor*> tensors) {
  opsmith_tensor* out0;
  check(opsmith_hstack(tensors.data(), tensors.size(), &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto vstack(Span<opsmith_tensor*> tensors) {
  opsmith_tensor* out0;
  check(opsmith_vstack(tensors.data(), tensors.size(), &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto dstack(Span<opsmith_tensor*> tensors) {
  opsmith_tensor* out0;
  check(opsmith_dstack(tensors.data(), tensors.size(), &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto column_stack(Span<opsmith_tensor*> tensors) {
  opsmith_tensor* out0;
  check(opsmith_column_stack(tensors.data(), tensors.size(), &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto block_diag(Span<opsmith_tensor*> tensors) {
  opsmith_tensor* out0;
  check(opsmith_block_diag(tensors.data(), tensors.size(), &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto cartesian_prod(Span<opsmith_tensor*> tensors) {
  opsmith_tensor* out0;
  check(opsmith_cartesian_prod(tensors.data(), tensors.size(), &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto combinations(const opsmith_tensor* self, int64_t r = 2, bool with_replacement = false) {
  opsmith_tensor* out0;
  check(opsmith_combinations(self, r, with_replacement, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto repeat(const opsmith_tensor* self, Span<int64_t> repeats) {
  opsmith_tensor* out0;
  check(opsmith_repeat(self, repeats.data(), repeats.size(), &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto tile(const opsmith_tensor* self, Span<int64_t> dims) {
  opsmith_tensor* out0;
  check(opsmith_tile(self, dims.data(), dims.size(), &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto repeat_interleave(
    const opsmith_tensor* self, const opsmith_tensor* repeats, std::optional<int64_t> dim = {},
    std::optional<int64_t> output_size = {}) {
  opsmith_tensor* out0;
  check(opsmith_repeat_interleave(self, repeats, address(dim), address(output_size), &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto repeat_interleave_indices(
    const opsmith_tensor* repeats, std::optional<int64_t> output_size = {}) {
  opsmith_tensor* out0;
  check(opsmith_repeat_interleave_indices(repeats, address(output_size), &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto repeat_interleave_int(
    const opsmith_tensor* self, int64_t repeats, std::optional<int64_t> dim = {},
    std::optional<int64_t> output_size = {}) {
  opsmith_tensor* out0;
  check(opsmith_repeat_interleave_int(self, repeats, address(dim), address(output_size), &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto flip(const opsmith_tensor* self, Span<int64_t> dims) {
  opsmith_tensor* out0;
  check(opsmith_flip(self, dims.data(), dims.size(), &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto fliplr(const opsmith_tensor* self) {
  opsmith_tensor* out0;
  check(opsmith_fliplr(self, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto flipud(const opsmith_tensor* self) {
  opsmith_tensor* out0;
  check(opsmith_flipud(self, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto roll(const opsmith_tensor* self, Span<int64_t> shifts, Span<int64_t> dims = {}) {
  opsmith_tensor* out0;
  check(opsmith_roll(self, shifts.data(), shifts.size(), dims.data(), dims.size(), &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto rot90(const opsmith_tensor* self, int64_t k = 1, Span<int64_t> dims = {0, 1}) {
  opsmith_tensor* out0;
  check(opsmith_rot90(self, k, dims.data(), dims.size(), &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto tril(const opsmith_tensor* self, int64_t diagonal = 0) {
  opsmith_tensor* out0;
  check(opsmith_tril(self, diagonal, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto tril_(opsmith_tensor* self, int64_t diagonal = 0) {
  check(opsmith_tril_(self, diagonal));
}

inline auto triu(const opsmith_tensor* self, int64_t diagonal = 0) {
  opsmith_tensor* out0;
  check(opsmith_triu(self, diagonal, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto triu_(opsmith_tensor* self, int64_t diagonal = 0) {
  check(opsmith_triu_(self, diagonal));
}

inline auto diag(const opsmith_tensor* self, int64_t diagonal = 0) {
  opsmith_tensor* out0;
  check(opsmith_diag(self, diagonal, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto diag_embed(
    const opsmith_tensor* self, int64_t offset = 0, int64_t dim1 = -2, int64_t dim2 = -1) {
  opsmith_tensor* out0;
  check(opsmith_diag_embed(self, offset, dim1, dim2, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto diagflat(const opsmith_tensor* self, int64_t offset = 0) {
  opsmith_tensor* out0;
  check(opsmith_diagflat(self, offset, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto constant_pad_nd(const opsmith_tensor* self, Span<int64_t> pad, Scalar value = 0) {
  opsmith_tensor* out0;
  check(opsmith_constant_pad_nd(self, pad.data(), pad.size(), value, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto linear(
    const opsmith_tensor* self, const opsmith_tensor* weight, const opsmith_tensor* bias = {}) {
  opsmith_tensor* out0;
  check(opsmith_linear(self, weight, bias, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto bilinear(
    const opsmith_tensor* input1, const opsmith_tensor* input2, const opsmith_tensor* weight,
    const opsmith_tensor* bias = {}) {
  opsmith_tensor* out0;
  check(opsmith_bilinear(input1, input2, weight, bias, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto conv1d(
    const opsmith_tensor* self, const opsmith_tensor* weight, const opsmith_tensor* bias = {},
    Span<int64_t> stride = {1}, Span<int64_t> padding = {0}, Span<int64_t> dilation = {1},
    int64_t groups = 1) {
  opsmith_tensor* out0;
  check(opsmith_conv1d(
      self, weight, bias, stride.data(), stride.size(), padding.data(), padding.size(),
      dilation.data(), dilation.size(), groups, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto conv1d_padding(
    const opsmith_tensor* self, const opsmith_tensor* weight, const opsmith_tensor* bias = {},
    Span<int64_t> stride = {1}, const char* padding = "valid", Span<int64_t> dilation = {1},
    int64_t groups = 1) {
  opsmith_tensor* out0;
  check(opsmith_conv1d_padding(
      self, weight, bias, stride.data(), stride.size(), padding, dilation.data(), dilation.size(),
      groups, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto conv2d(
    const opsmith_tensor* self, const opsmith_tensor* weight, const opsmith_tensor* bias = {},
    Span<int64_t> stride = {1, 1}, Span<int64_t> padding = {0, 0},
    Span<int64_t> dilation = {1, 1}, int64_t groups = 1) {
  opsmith_tensor* out0;
  check(opsmith_conv2d(
      self, weight, bias, stride.data(), stride.size(), padding.data(), padding.size(),
      dilation.data(), dilation.size(), groups, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto conv2d_padding(
    const opsmith_tensor* self, const opsmith_tensor* weight, const opsmith_tensor* bias = {},
    Span<int64_t> stride = {1, 1}, const char* padding = "valid", Span<int64_t> dilation = {1, 1},
    int64_t groups = 1) {
  opsmith_tensor* out0;
  check(opsmith_conv2d_padding(
      self, weight, bias, stride.data(), stride.size(), padding, dilation.data(), dilation.size(),
      groups, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto conv3d(
    const opsmith_tensor* self, const opsmith_tensor* weight, const opsmith_tensor* bias = {},
    Span<int64_t> stride = {1, 1, 1}, Span<int64_t> padding = {0, 0, 0},
    Span<int64_t> dilation = {1, 1, 1}, int64_t groups = 1) {
  opsmith_tensor* out0;
  check(opsmith_conv3d(
      self, weight, bias, stride.data(), stride.size(), padding.data(), padding.size(),
      dilation.data(), dilation.size(), groups, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto conv3d_padding(
    const opsmith_tensor* self, const opsmith_tensor* weight, const opsmith_tensor* bias = {},
    Span<int64_t> stride = {1, 1, 1}, const char* padding = "valid",
    Span<int64_t> dilation = {1, 1, 1}, int64_t groups = 1) {
  opsmith_tensor* out0;
  check(opsmith_conv3d_padding(
      self, weight, bias, stride.data(), stride.size(), padding, dilation.data(), dilation.size(),
      groups, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto conv_transpose1d(
    const opsmith_tensor* self, const opsmith_tensor* weight, const opsmith_tensor* bias = {},
    Span<int64_t> stride = {1}, Span<int64_t> padding = {0}, Span<int64_t> output_padding = {0},
    int64_t groups = 1, Span<int64_t> dilation = {1}) {
  opsmith_tensor* out0;
  check(opsmith_conv_transpose1d(
      self, weight, bias, stride.data(), stride.size(), padding.data(), padding.size(),
      output_padding.data(), output_padding.size(), groups, dilation.data(), dilation.size(),
      &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto conv_transpose2d(
    const opsmith_tensor* self, const opsmith_tensor* weight, const opsmith_tensor* bias = {},
    Span<int64_t> stride = {1, 1}, Span<int64_t> padding = {0, 0},
    Span<int64_t> output_padding = {0, 0}, int64_t groups = 1, Span<int64_t> dilation = {1, 1}) {
  opsmith_tensor* out0;
  check(opsmith_conv_transpose2d(
      self, weight, bias, stride.data(), stride.size(), padding.data(), padding.size(),
      output_padding.data(), output_padding.size(), groups, dilation.data(), dilation.size(),
      &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto conv_transpose3d(
    const opsmith_tensor* self, const opsmith_tensor* weight, const opsmith_tensor* bias = {},
    Span<int64_t> stride = {1, 1, 1}, Span<int64_t> padding = {0, 0, 0},
    Span<int64_t> output_padding = {0, 0, 0}, int64_t groups = 1,
    Span<int64_t> dilation = {1, 1, 1}) {
  opsmith_tensor* out0;
  check(opsmith_conv_transpose3d(
      self, weight, bias, stride.data(), stride.size(), padding.data(), padding.size(),
      output_padding.data(), output_padding.size(), groups, dilation.data(), dilation.size(),
      &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto im2col(
    const opsmith_tensor* self, Span<int64_t> kernel_size, Span<int64_t> dilation = {1, 1},
    Span<int64_t> padding = {0, 0}, Span<int64_t> stride = {1, 1}) {
  opsmith_tensor* out0;
  check(opsmith_im2col(
      self, kernel_size.data(), kernel_size.size(), dilation.data(), dilation.size(),
      padding.data(), padding.size(), stride.data(), stride.size(), &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto col2im(
    const opsmith_tensor* self, Span<int64_t> output_size, Span<int64_t> kernel_size,
    Span<int64_t> dilation = {1, 1}, Span<int64_t> padding = {0, 0},
    Span<int64_t> stride = {1, 1}) {
  opsmith_tensor* out0;
  check(opsmith_col2im(
      self, output_size.data(), output_size.size(), kernel_size.data(), kernel_size.size(),
      dilation.data(), dilation.size(), padding.data(), padding.size(), stride.data(),
      stride.size(), &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto batch_norm(
    const opsmith_tensor* self, opsmith_tensor* running_mean, opsmith_tensor* running_var,
    const opsmith_tensor* weight = {}, const opsmith_tensor* bias = {}, bool training = false,
    double momentum = 0.1, double eps = 1e-05) {
  opsmith_tensor* out0;
  check(opsmith_batch_norm(
      self, running_mean, running_var, weight, bias, training, momentum, eps, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto instance_norm(
    const opsmith_tensor* self, opsmith_tensor* running_mean = {},
    opsmith_tensor* running_var = {}, const opsmith_tensor* weight = {},
    const opsmith_tensor* bias = {}, bool use_input_stats = true, double momentum = 0.1,
    double eps = 1e-05) {
  opsmith_tensor* out0;
  check(opsmith_instance_norm(
      self, running_mean, running_var, weight, bias, use_input_stats, momentum, eps, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto layer_norm(
    const opsmith_tensor* self, Span<int64_t> normalized_shape, const opsmith_tensor* weight = {},
    const opsmith_tensor* bias = {}, double eps = 1e-05) {
  opsmith_tensor* out0;
  check(opsmith_layer_norm(
      self, normalized_shape.data(), normalized_shape.size(), weight, bias, eps, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto rms_norm(
    const opsmith_tensor* self, Span<int64_t> normalized_shape, const opsmith_tensor* weight = {},
    std::optional<double> eps = {}) {
  opsmith_tensor* out0;
  check(opsmith_rms_norm(
      self, normalized_shape.data(), normalized_shape.size(), weight, address(eps), &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto group_norm(
    const opsmith_tensor* self, int64_t num_groups, const opsmith_tensor* weight = {},
    const opsmith_tensor* bias = {}, double eps = 1e-05) {
  opsmith_tensor* out0;
  check(opsmith_group_norm(self, num_groups, weight, bias, eps, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto native_layer_norm(
    const opsmith_tensor* self, Span<int64_t> normalized_shape, const opsmith_tensor* weight,
    const opsmith_tensor* bias, double eps) {
  opsmith_tensor* out0;
  opsmith_tensor* out1;
  opsmith_tensor* out2;
  check(opsmith_native_layer_norm(
      self, normalized_shape.data(), normalized_shape.size(), weight, bias, eps, &out0, &out1,
      &out2));
  return std::tuple(
      own(out0, opsmith_tensor_free), own(out1, opsmith_tensor_free),
      own(out2, opsmith_tensor_free));
}

inline auto normalize(
    const opsmith_tensor* self, double p = 2.0, Span<int64_t> dim = {1}, double eps = 1e-12) {
  opsmith_tensor* out0;
  check(opsmith_normalize(self, p, dim.data(), dim.size(), eps, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto embedding(
    const opsmith_tensor* weight, const opsmith_tensor* indices, int64_t padding_idx = -1,
    bool scale_grad_by_freq = false, bool sparse = false) {
  opsmith_tensor* out0;
  check(opsmith_embedding(weight, indices, padding_idx, scale_grad_by_freq, sparse, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto embedding_renorm_(
    opsmith_tensor* self, const opsmith_tensor* indices, double max_norm, double norm_type) {
  check(opsmith_embedding_renorm_(self, indices, max_norm, norm_type));
}

inline auto embedding_bag(
    const opsmith_tensor* weight, const opsmith_tensor* indices, const opsmith_tensor* offsets,
    bool scale_grad_by_freq = false, opsmith_bag_mode mode = OPSMITH_BAG_MODE_SUM,
    bool sparse = false, const opsmith_tensor* per_sample_weights = {},
    bool include_last_offset = false, std::optional<int64_t> padding_idx = {}) {
  opsmith_tensor* out0;
  check(opsmith_embedding_bag(
      weight, indices, offsets, scale_grad_by_freq, mode, sparse, per_sample_weights,
      include_last_offset, address(padding_idx), &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto one_hot(const opsmith_tensor* self, int64_t num_classes = -1) {
  opsmith_tensor* out0;
  check(opsmith_one_hot(self, num_classes, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto scaled_dot_product_attention(
    const opsmith_tensor* query, const opsmith_tensor* key, const opsmith_tensor* value,
    const opsmith_tensor* attn_mask = {}, double dropout_p = 0.0, bool is_causal = false,
    std::optional<double> scale = {}, bool enable_gqa = false) {
  opsmith_tensor* out0;
  check(opsmith_scaled_dot_product_attention(
      query, key, value, attn_mask, dropout_p, is_causal, address(scale), enable_gqa, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto cosine_similarity(
    const opsmith_tensor* x1, const opsmith_tensor* x2, int64_t dim = 1, double eps = 1e-08) {
  opsmith_tensor* out0;
  check(opsmith_cosine_similarity(x1, x2, dim, eps, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto pairwise_distance(
    const opsmith_tensor* x1, const opsmith_tensor* x2, double p = 2, double eps = 1e-06,
    bool keepdim = false) {
  opsmith_tensor* out0;
  check(opsmith_pairwise_distance(x1, x2, p, eps, keepdim, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto pdist(const opsmith_tensor* self, double p = 2) {
  opsmith_tensor* out0;
  check(opsmith_pdist(self, p, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto linalg_cholesky(const opsmith_tensor* self, bool upper = false) {
  opsmith_tensor* out0;
  check(opsmith_linalg_cholesky(self, upper, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto linalg_cholesky_ex(
    const opsmith_tensor* self, bool upper = false, bool check_errors = false) {
  opsmith_tensor* out0;
  opsmith_tensor* out1;
  check(opsmith_linalg_cholesky_ex(self, upper, check_errors, &out0, &out1));
  return std::tuple(own(out0, opsmith_tensor_free), own(out1, opsmith_tensor_free));
}

inline auto cholesky(const opsmith_tensor* self, bool upper = false) {
  opsmith_tensor* out0;
  check(opsmith_cholesky(self, upper, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto cholesky_solve(
    const opsmith_tensor* self, const opsmith_tensor* input2, bool upper = false) {
  opsmith_tensor* out0;
  check(opsmith_cholesky_solve(self, input2, upper, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto cholesky_inverse(const opsmith_tensor* self, bool upper = false) {
  opsmith_tensor* out0;
  check(opsmith_cholesky_inverse(self, upper, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto linalg_qr(const opsmith_tensor* A, const char* mode = "reduced") {
  opsmith_tensor* out0;
  opsmith_tensor* out1;
  check(opsmith_linalg_qr(A, mode, &out0, &out1));
  return std::tuple(own(out0, opsmith_tensor_free), own(out1, opsmith_tensor_free));
}

inline auto qr(const opsmith_tensor* self, bool some = true) {
  opsmith_tensor* out0;
  opsmith_tensor* out1;
  check(opsmith_qr(self, some, &out0, &out1));
  return std::tuple(own(out0, opsmith_tensor_free), own(out1, opsmith_tensor_free));
}

inline auto geqrf(const opsmith_tensor* self) {
  opsmith_tensor* out0;
  opsmith_tensor* out1;
  check(opsmith_geqrf(self, &out0, &out1));
  return std::tuple(own(out0, opsmith_tensor_free), own(out1, opsmith_tensor_free));
}

inline auto linalg_householder_product(const opsmith_tensor* self, const opsmith_tensor* tau) {
  opsmith_tensor* out0;
  check(opsmith_linalg_householder_product(self, tau, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto orgqr(const opsmith_tensor* self, const opsmith_tensor* input2) {
  opsmith_tensor* out0;
  check(opsmith_orgqr(self, input2, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto ormqr(
    const opsmith_tensor* self, const opsmith_tensor* input2, const opsmith_tensor* input3,
    bool left = true, bool transpose = false) {
  opsmith_tensor* out0;
  check(opsmith_ormqr(self, input2, input3, left, transpose, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto linalg_lu(const opsmith_tensor* A, bool pivot = true) {
  opsmith_tensor* out0;
  opsmith_tensor* out1;
  opsmith_tensor* out2;
  check(opsmith_linalg_lu(A, pivot, &out0, &out1, &out2));
  return std::tuple(
      own(out0, opsmith_tensor_free), own(out1, opsmith_tensor_free),
      own(out2, opsmith_tensor_free));
}

inline auto linalg_lu_factor(const opsmith_tensor* A, bool pivot = true) {
  opsmith_tensor* out0;
  opsmith_tensor* out1;
  check(opsmith_linalg_lu_factor(A, pivot, &out0, &out1));
  return std::tuple(own(out0, opsmith_tensor_free), own(out1, opsmith_tensor_free));
}

inline auto linalg_lu_factor_ex(
    const opsmith_tensor* A, bool pivot = true, bool check_errors = false) {
  opsmith_tensor* out0;
  opsmith_tensor* out1;
  opsmith_tensor* out2;
  check(opsmith_linalg_lu_factor_ex(A, pivot, check_errors, &out0, &out1, &out2));
  return std::tuple(
      own(out0, opsmith_tensor_free), own(out1, opsmith_tensor_free),
      own(out2, opsmith_tensor_free));
}

inline auto linalg_lu_solve(
    const opsmith_tensor* LU, const opsmith_tensor* pivots, const opsmith_tensor* B,
    bool left = true, bool adjoint = false) {
  opsmith_tensor* out0;
  check(opsmith_linalg_lu_solve(LU, pivots, B, left, adjoint, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto lu_solve(
    const opsmith_tensor* self, const opsmith_tensor* LU_data, const opsmith_tensor* LU_pivots) {
  opsmith_tensor* out0;
  check(opsmith_lu_solve(self, LU_data, LU_pivots, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto lu_unpack(
    const opsmith_tensor* LU_data, const opsmith_tensor* LU_pivots, bool unpack_data = true,
    bool unpack_pivots = true) {
  opsmith_tensor* out0;
  opsmith_tensor* out1;
  opsmith_tensor* out2;
  check(opsmith_lu_unpack(LU_data, LU_pivots, unpack_data, unpack_pivots, &out0, &out1, &out2));
  return std::tuple(
      own(out0, opsmith_tensor_free), own(out1, opsmith_tensor_free),
      own(out2, opsmith_tensor_free));
}

inline auto linalg_ldl_factor(const opsmith_tensor* self, bool hermitian = false) {
  opsmith_tensor* out0;
  opsmith_tensor* out1;
  check(opsmith_linalg_ldl_factor(self, hermitian, &out0, &out1));
  return std::tuple(own(out0, opsmith_tensor_free), own(out1, opsmith_tensor_free));
}

inline auto linalg_ldl_factor_ex(
    const opsmith_tensor* self, bool hermitian = false, bool check_errors = false) {
  opsmith_tensor* out0;
  opsmith_tensor* out1;
  opsmith_tensor* out2;
  check(opsmith_linalg_ldl_factor_ex(self, hermitian, check_errors, &out0, &out1, &out2));
  return std::tuple(
      own(out0, opsmith_tensor_free), own(out1, opsmith_tensor_free),
      own(out2, opsmith_tensor_free));
}

inline auto linalg_ldl_solve(
    const opsmith_tensor* LD, const opsmith_tensor* pivots, const opsmith_tensor* B,
    bool hermitian = false) {
  opsmith_tensor* out0;
  check(opsmith_linalg_ldl_solve(LD, pivots, B, hermitian, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto linalg_svd(
    const opsmith_tensor* A, bool full_matrices = true, const char* driver = {}) {
  opsmith_tensor* out0;
  opsmith_tensor* out1;
  opsmith_tensor* out2;
  check(opsmith_linalg_svd(A, full_matrices, driver, &out0, &out1, &out2));
  return std::tuple(
      own(out0, opsmith_tensor_free), own(out1, opsmith_tensor_free),
      own(out2, opsmith_tensor_free));
}

inline auto linalg_svdvals(const opsmith_tensor* A, const char* driver = {}) {
  opsmith_tensor* out0;
  check(opsmith_linalg_svdvals(A, driver, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto svd(const opsmith_tensor* self, bool some = true, bool compute_uv = true) {
  opsmith_tensor* out0;
  opsmith_tensor* out1;
  opsmith_tensor* out2;
  check(opsmith_svd(self, some, compute_uv, &out0, &out1, &out2));
  return std::tuple(
      own(out0, opsmith_tensor_free), own(out1, opsmith_tensor_free),
      own(out2, opsmith_tensor_free));
}

inline auto linalg_eig(const opsmith_tensor* self) {
  opsmith_tensor* out0;
  opsmith_tensor* out1;
  check(opsmith_linalg_eig(self, &out0, &out1));
  return std::tuple(own(out0, opsmith_tensor_free), own(out1, opsmith_tensor_free));
}

inline auto linalg_eigvals(const opsmith_tensor* self) {
  opsmith_tensor* out0;
  check(opsmith_linalg_eigvals(self, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto linalg_eigh(const opsmith_tensor* self, const char* UPLO = "L") {
  opsmith_tensor* out0;
  opsmith_tensor* out1;
  check(opsmith_linalg_eigh(self, UPLO, &out0, &out1));
  return std::tuple(own(out0, opsmith_tensor_free), own(out1, opsmith_tensor_free));
}

inline auto linalg_eigvalsh(const opsmith_tensor* self, const char* UPLO = "L") {
  opsmith_tensor* out0;
  check(opsmith_linalg_eigvalsh(self, UPLO, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto linalg_solve(const opsmith_tensor* A, const opsmith_tensor* B, bool left = true) {
  opsmith_tensor* out0;
  check(opsmith_linalg_solve(A, B, left, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto linalg_solve_ex(
    const opsmith_tensor* A, const opsmith_tensor* B, bool left = true, bool check_errors = false) {
  opsmith_tensor* out0;
  opsmith_tensor* out1;
  check(opsmith_linalg_solve_ex(A, B, left, check_errors, &out0, &out1));
  return std::tuple(own(out0, opsmith_tensor_free), own(out1, opsmith_tensor_free));
}

inline auto linalg_solve_triangular(
    const opsmith_tensor* self, const opsmith_tensor* B, bool upper, bool left = true,
    bool unitriangular = false) {
  opsmith_tensor* out0;
  check(opsmith_linalg_solve_triangular(self, B, upper, left, unitriangular, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto triangular_solve(
    const opsmith_tensor* self, const opsmith_tensor* A, bool upper = true,
    bool transpose = false, bool unitriangular = false) {
  opsmith_tensor* out0;
  opsmith_tensor* out1;
  check(opsmith_triangular_solve(self, A, upper, transpose, unitriangular, &out0, &out1));
  return std::tuple(own(out0, opsmith_tensor_free), own(out1, opsmith_tensor_free));
}

inline auto linalg_lstsq(
    const opsmith_tensor* self, const opsmith_tensor* b, std::optional<double> rcond = {},
    const char* driver = {}) {
  opsmith_tensor* out0;
  opsmith_tensor* out1;
  opsmith_tensor* out2;
  opsmith_tensor* out3;
  check(opsmith_linalg_lstsq(self, b, address(rcond), driver, &out0, &out1, &out2, &out3));
  return std::tuple(
      own(out0, opsmith_tensor_free), own(out1, opsmith_tensor_free),
      own(out2, opsmith_tensor_free), own(out3, opsmith_tensor_free));
}

inline auto linalg_tensorsolve(
    const opsmith_tensor* self, const opsmith_tensor* other, Span<int64_t> dims = {}) {
  opsmith_tensor* out0;
  check(opsmith_linalg_tensorsolve(self, other, dims.data(), dims.size(), &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto linalg_inv(const opsmith_tensor* A) {
  opsmith_tensor* out0;
  check(opsmith_linalg_inv(A, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto inverse(const opsmith_tensor* self) {
  opsmith_tensor* out0;
  check(opsmith_inverse(self, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto linalg_inv_ex(const opsmith_tensor* A, bool check_errors = false) {
  opsmith_tensor* out0;
  opsmith_tensor* out1;
  check(opsmith_linalg_inv_ex(A, check_errors, &out0, &out1));
  return std::tuple(own(out0, opsmith_tensor_free), own(out1, opsmith_tensor_free));
}

inline auto linalg_pinv(
    const opsmith_tensor* self, std::optional<double> atol = {}, std::optional<double> rtol = {},
    bool hermitian = false) {
  opsmith_tensor* out0;
  check(opsmith_linalg_pinv(self, address(atol), address(rtol), hermitian, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto linalg_pinv_tensor(
    const opsmith_tensor* self, const opsmith_tensor* atol = {}, const opsmith_tensor* rtol = {},
    bool hermitian = false) {
  opsmith_tensor* out0;
  check(opsmith_linalg_pinv_tensor(self, atol, rtol, hermitian, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto linalg_pinv_rcond(const opsmith_tensor* self, double rcond, bool hermitian = false) {
  opsmith_tensor* out0;
  check(opsmith_linalg_pinv_rcond(self, rcond, hermitian, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto linalg_pinv_rcond_tensor(
    const opsmith_tensor* self, const opsmith_tensor* rcond, bool hermitian = false) {
  opsmith_tensor* out0;
  check(opsmith_linalg_pinv_rcond_tensor(self, rcond, hermitian, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto pinverse(const opsmith_tensor* self, double rcond = 1e-15) {
  opsmith_tensor* out0;
  check(opsmith_pinverse(self, rcond, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto linalg_tensorinv(const opsmith_tensor* self, int64_t ind = 2) {
  opsmith_tensor* out0;
  check(opsmith_linalg_tensorinv(self, ind, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto linalg_det(const opsmith_tensor* A) {
  opsmith_tensor* out0;
  check(opsmith_linalg_det(A, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto det(const opsmith_tensor* self) {
  opsmith_tensor* out0;
  check(opsmith_det(self, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto linalg_slogdet(const opsmith_tensor* A) {
  opsmith_tensor* out0;
  opsmith_tensor* out1;
  check(opsmith_linalg_slogdet(A, &out0, &out1));
  return std::tuple(own(out0, opsmith_tensor_free), own(out1, opsmith_tensor_free));
}

inline auto slogdet(const opsmith_tensor* self) {
  opsmith_tensor* out0;
  opsmith_tensor* out1;
  check(opsmith_slogdet(self, &out0, &out1));
  return std::tuple(own(out0, opsmith_tensor_free), own(out1, opsmith_tensor_free));
}

inline auto logdet(const opsmith_tensor* self) {
  opsmith_tensor* out0;
  check(opsmith_logdet(self, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto linalg_matrix_rank(
    const opsmith_tensor* self, std::optional<double> atol = {}, std::optional<double> rtol = {},
    bool hermitian = false) {
  opsmith_tensor* out0;
  check(opsmith_linalg_matrix_rank(self, address(atol), address(rtol), hermitian, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto linalg_matrix_rank_tensor(
    const opsmith_tensor* self, const opsmith_tensor* atol = {}, const opsmith_tensor* rtol = {},
    bool hermitian = false) {
  opsmith_tensor* out0;
  check(opsmith_linalg_matrix_rank_tensor(self, atol, rtol, hermitian, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto linalg_matrix_rank_tol(const opsmith_tensor* self, double tol, bool hermitian = false) {
  opsmith_tensor* out0;
  check(opsmith_linalg_matrix_rank_tol(self, tol, hermitian, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto linalg_matrix_rank_tol_tensor(
    const opsmith_tensor* self, const opsmith_tensor* tol, bool hermitian = false) {
  opsmith_tensor* out0;
  check(opsmith_linalg_matrix_rank_tol_tensor(self, tol, hermitian, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto linalg_cond(const opsmith_tensor* self, std::optional<Scalar> p = {}) {
  opsmith_tensor* out0;
  check(opsmith_linalg_cond(self, address(p), &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto linalg_cond_named(const opsmith_tensor* self, const char* p) {
  opsmith_tensor* out0;
  check(opsmith_linalg_cond_named(self, p, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto linalg_norm(
    const opsmith_tensor* self, std::optional<Scalar> ord = {}, Span<int64_t> dim = {},
    bool keepdim = false, std::optional<opsmith_dtype> dtype = {}) {
  opsmith_tensor* out0;
  check(opsmith_linalg_norm(
      self, address(ord), dim.data(), dim.size(), keepdim, address(dtype), &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto linalg_norm_named(
    const opsmith_tensor* self, const char* ord, Span<int64_t> dim = {}, bool keepdim = false,
    std::optional<opsmith_dtype> dtype = {}) {
  opsmith_tensor* out0;
  check(opsmith_linalg_norm_named(
      self, ord, dim.data(), dim.size(), keepdim, address(dtype), &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto linalg_vector_norm(
    const opsmith_tensor* self, Scalar ord = 2, Span<int64_t> dim = {}, bool keepdim = false,
    std::optional<opsmith_dtype> dtype = {}) {
  opsmith_tensor* out0;
  check(opsmith_linalg_vector_norm(
      self, ord, dim.data(), dim.size(), keepdim, address(dtype), &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto linalg_matrix_norm(
    const opsmith_tensor* self, const char* ord = "fro", Span<int64_t> dim = {-2, -1},
    bool keepdim = false, std::optional<opsmith_dtype> dtype = {}) {
  opsmith_tensor* out0;
  check(opsmith_linalg_matrix_norm(
      self, ord, dim.data(), dim.size(), keepdim, address(dtype), &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto linalg_matrix_norm_order(
    const opsmith_tensor* self, Scalar ord, Span<int64_t> dim = {-2, -1}, bool keepdim = false,
    std::optional<opsmith_dtype> dtype = {}) {
  opsmith_tensor* out0;
  check(opsmith_linalg_matrix_norm_order(
      self, ord, dim.data(), dim.size(), keepdim, address(dtype), &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto matrix_power(const opsmith_tensor* self, int64_t n) {
  opsmith_tensor* out0;
  check(opsmith_matrix_power(self, n, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto matrix_exp(const opsmith_tensor* self) {
  opsmith_tensor* out0;
  check(opsmith_matrix_exp(self, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto linalg_multi_dot(Span<opsmith_tensor*> tensors) {
  opsmith_tensor* out0;
  check(opsmith_linalg_multi_dot(tensors.data(), tensors.size(), &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto linalg_vecdot(const opsmith_tensor* x, const opsmith_tensor* y, int64_t dim = -1) {
  opsmith_tensor* out0;
  check(opsmith_linalg_vecdot(x, y, dim, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto linalg_cross(
    const opsmith_tensor* self, const opsmith_tensor* other, int64_t dim = -1) {
  opsmith_tensor* out0;
  check(opsmith_linalg_cross(self, other, dim, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto linalg_diagonal(
    const opsmith_tensor* A, int64_t offset = 0, int64_t dim1 = -2, int64_t dim2 = -1) {
  opsmith_tensor* out0;
  check(opsmith_linalg_diagonal(A, offset, dim1, dim2, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto linalg_vander(const opsmith_tensor* x, std::optional<int64_t> N = {}) {
  opsmith_tensor* out0;
  check(opsmith_linalg_vander(x, address(N), &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto cross_entropy(
    const opsmith_tensor* self, const opsmith_tensor* target, const opsmith_tensor* weight = {},
    int64_t ignore_index = -100, opsmith_reduction reduction = OPSMITH_REDUCTION_MEAN,
    double label_smoothing = 0.0) {
  opsmith_tensor* out0;
  check(opsmith_cross_entropy(
      self, target, weight, ignore_index, reduction, label_smoothing, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto nll_loss(
    const opsmith_tensor* self, const opsmith_tensor* target, const opsmith_tensor* weight = {},
    int64_t ignore_index = -100, opsmith_reduction reduction = OPSMITH_REDUCTION_MEAN) {
  opsmith_tensor* out0;
  check(opsmith_nll_loss(self, target, weight, ignore_index, reduction, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto mse_loss(
    const opsmith_tensor* self, const opsmith_tensor* target,
    opsmith_reduction reduction = OPSMITH_REDUCTION_MEAN, const opsmith_tensor* weight = {}) {
  opsmith_tensor* out0;
  check(opsmith_mse_loss(self, target, reduction, weight, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto l1_loss(
    const opsmith_tensor* self, const opsmith_tensor* target,
    opsmith_reduction reduction = OPSMITH_REDUCTION_MEAN, const opsmith_tensor* weight = {}) {
  opsmith_tensor* out0;
  check(opsmith_l1_loss(self, target, reduction, weight, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto smooth_l1_loss(
    const opsmith_tensor* self, const opsmith_tensor* target,
    opsmith_reduction reduction = OPSMITH_REDUCTION_MEAN, double beta = 1.0) {
  opsmith_tensor* out0;
  check(opsmith_smooth_l1_loss(self, target, reduction, beta, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto huber_loss(
    const opsmith_tensor* self, const opsmith_tensor* target,
    opsmith_reduction reduction = OPSMITH_REDUCTION_MEAN, double delta = 1.0,
    const opsmith_tensor* weight = {}) {
  opsmith_tensor* out0;
  check(opsmith_huber_loss(self, target, reduction, delta, weight, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto binary_cross_entropy(
    const opsmith_tensor* self, const opsmith_tensor* target, const opsmith_tensor* weight = {},
    opsmith_reduction reduction = OPSMITH_REDUCTION_MEAN) {
  opsmith_tensor* out0;
  check(opsmith_binary_cross_entropy(self, target, weight, reduction, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto binary_cross_entropy_with_logits(
    const opsmith_tensor* self, const opsmith_tensor* target, const opsmith_tensor* weight = {},
    opsmith_reduction reduction = OPSMITH_REDUCTION_MEAN, const opsmith_tensor* pos_weight = {}) {
  opsmith_tensor* out0;
  check(opsmith_binary_cross_entropy_with_logits(
      self, target, weight, reduction, pos_weight, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto kl_div(
    const opsmith_tensor* self, const opsmith_tensor* target, const char* reduction = "mean",
    bool log_target = false) {
  opsmith_tensor* out0;
  check(opsmith_kl_div(self, target, reduction, log_target, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto ctc_loss(
    const opsmith_tensor* log_probs, const opsmith_tensor* targets,
    const opsmith_tensor* input_lengths, const opsmith_tensor* target_lengths, int64_t blank = 0,
    opsmith_reduction reduction = OPSMITH_REDUCTION_MEAN, bool zero_infinity = false) {
  opsmith_tensor* out0;
  check(opsmith_ctc_loss(
      log_probs, targets, input_lengths, target_lengths, blank, reduction, zero_infinity, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto ctc_loss_lists(
    const opsmith_tensor* log_probs, const opsmith_tensor* targets, Span<int64_t> input_lengths,
    Span<int64_t> target_lengths, int64_t blank = 0,
    opsmith_reduction reduction = OPSMITH_REDUCTION_MEAN, bool zero_infinity = false) {
  opsmith_tensor* out0;
  check(opsmith_ctc_loss_lists(
      log_probs, targets, input_lengths.data(), input_lengths.size(), target_lengths.data(),
      target_lengths.size(), blank, reduction, zero_infinity, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto poisson_nll_loss(
    const opsmith_tensor* self, const opsmith_tensor* target, bool log_input = true,
    bool full = false, double eps = 1e-08, opsmith_reduction reduction = OPSMITH_REDUCTION_MEAN) {
  opsmith_tensor* out0;
  check(opsmith_poisson_nll_loss(self, target, log_input, full, eps, reduction, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto soft_margin_loss(
    const opsmith_tensor* self, const opsmith_tensor* target,
    opsmith_reduction reduction = OPSMITH_REDUCTION_MEAN) {
  opsmith_tensor* out0;
  check(opsmith_soft_margin_loss(self, target, reduction, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto hinge_embedding_loss(
    const opsmith_tensor* self, const opsmith_tensor* target, double margin = 1.0,
    opsmith_reduction reduction = OPSMITH_REDUCTION_MEAN) {
  opsmith_tensor* out0;
  check(opsmith_hinge_embedding_loss(self, target, margin, reduction, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto cosine_embedding_loss(
    const opsmith_tensor* input1, const opsmith_tensor* input2, const opsmith_tensor* target,
    double margin = 0.0, opsmith_reduction reduction = OPSMITH_REDUCTION_MEAN) {
  opsmith_tensor* out0;
  check(opsmith_cosine_embedding_loss(input1, input2, target, margin, reduction, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto margin_ranking_loss(
    const opsmith_tensor* input1, const opsmith_tensor* input2, const opsmith_tensor* target,
    double margin = 0.0, opsmith_reduction reduction = OPSMITH_REDUCTION_MEAN) {
  opsmith_tensor* out0;
  check(opsmith_margin_ranking_loss(input1, input2, target, margin, reduction, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto multi_margin_loss(
    const opsmith_tensor* self, const opsmith_tensor* target, int64_t p = 1, double margin = 1.0,
    const opsmith_tensor* weight = {}, opsmith_reduction reduction = OPSMITH_REDUCTION_MEAN) {
  opsmith_tensor* out0;
  check(opsmith_multi_margin_loss(self, target, p, margin, weight, reduction, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto multilabel_margin_loss(
    const opsmith_tensor* self, const opsmith_tensor* target,
    opsmith_reduction reduction = OPSMITH_REDUCTION_MEAN) {
  opsmith_tensor* out0;
  check(opsmith_multilabel_margin_loss(self, target, reduction, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto triplet_margin_loss(
    const opsmith_tensor* anchor, const opsmith_tensor* positive, const opsmith_tensor* negative,
    double margin = 1.0, double p = 2.0, double eps = 1e-06, bool swap = false,
    opsmith_reduction reduction = OPSMITH_REDUCTION_MEAN) {
  opsmith_tensor* out0;
  check(opsmith_triplet_margin_loss(
      anchor, positive, negative, margin, p, eps, swap, reduction, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto nccl_version() {
  int64_t out0;
  check(opsmith_nccl_version(&out0));
  return own(out0);
}

inline auto nccl_unique_id() {
  opsmith_tensor* out0;
  check(opsmith_nccl_unique_id(&out0));
  return own(out0, opsmith_tensor_free);
}

inline auto nccl_init_rank(const opsmith_tensor* unique_id, int64_t rank, int64_t size) {
  opsmith_communicator* out0;
  check(opsmith_nccl_init_rank(unique_id, rank, size, &out0));
  return own(out0, opsmith_communicator_free);
}

inline auto nccl_describe(const opsmith_communicator* communicator) {
  int64_t out0;
  int64_t out1;
  int64_t out2;
  check(opsmith_nccl_describe(communicator, &out0, &out1, &out2));
  return std::tuple(own(out0), own(out1), own(out2));
}

inline auto nccl_all_reduce(
    opsmith_communicator* communicator, Span<opsmith_tensor*> tensors, opsmith_reduce_op op,
    const opsmith_stream* stream) {
  check(opsmith_nccl_all_reduce(communicator, tensors.data(), tensors.size(), op, stream));
}

inline auto nccl_all_reduce_premul(
    opsmith_communicator* communicator, Span<opsmith_tensor*> tensors, int64_t op,
    const opsmith_stream* stream) {
  check(opsmith_nccl_all_reduce_premul(communicator, tensors.data(), tensors.size(), op, stream));
}

inline auto nccl_broadcast(
    opsmith_communicator* communicator, Span<opsmith_tensor*> tensors, int64_t root,
    const opsmith_stream* stream) {
  check(opsmith_nccl_broadcast(communicator, tensors.data(), tensors.size(), root, stream));
}

inline auto nccl_premul_sum_new(
    opsmith_communicator* communicator, double factor, opsmith_dtype dtype) {
  int64_t out0;
  check(opsmith_nccl_premul_sum_new(communicator, factor, dtype, &out0));
  return own(out0);
}

inline auto nccl_premul_sum_free(opsmith_communicator* communicator, int64_t op) {
  check(opsmith_nccl_premul_sum_free(communicator, op));
}

inline auto nccl_abort(opsmith_communicator* communicator) {
  check(opsmith_nccl_abort(communicator));
}

inline auto nccl_group_new(Span<int64_t> devices) {
  opsmith_communicator_group* out0;
  check(opsmith_nccl_group_new(devices.data(), devices.size(), &out0));
  return own(out0, opsmith_communicator_group_free);
}

inline auto nccl_group_size(const opsmith_communicator_group* group) {
  int64_t out0;
  check(opsmith_nccl_group_size(group, &out0));
  return own(out0);
}

inline auto nccl_group_all_reduce(
    opsmith_communicator_group* group, Span<opsmith_tensor*> tensors, opsmith_reduce_op op,
    Span<opsmith_stream*> streams) {
  check(opsmith_nccl_group_all_reduce(
      group, tensors.data(), tensors.size(), op, streams.data(), streams.size()));
}

inline auto nccl_group_broadcast(
    opsmith_communicator_group* group, Span<opsmith_tensor*> tensors, int64_t root,
    Span<opsmith_stream*> streams) {
  check(opsmith_nccl_group_broadcast(
      group, tensors.data(), tensors.size(), root, streams.data(), streams.size()));
}

inline auto nccl_group_split(opsmith_communicator_group* group, int64_t rank) {
  opsmith_communicator* out0;
  check(opsmith_nccl_group_split(group, rank, &out0));
  return own(out0, opsmith_communicator_free);
}

inline auto matmul(const opsmith_tensor* self, const opsmith_tensor* other) {
  opsmith_tensor* out0;
  check(opsmith_matmul(self, other, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto mm(const opsmith_tensor* self, const opsmith_tensor* mat2) {
  opsmith_tensor* out0;
  check(opsmith_mm(self, mat2, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto bmm(const opsmith_tensor* self, const opsmith_tensor* mat2) {
  opsmith_tensor* out0;
  check(opsmith_bmm(self, mat2, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto mv(const opsmith_tensor* self, const opsmith_tensor* vec) {
  opsmith_tensor* out0;
  check(opsmith_mv(self, vec, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto dot(const opsmith_tensor* self, const opsmith_tensor* tensor) {
  opsmith_tensor* out0;
  check(opsmith_dot(self, tensor, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto vdot(const opsmith_tensor* self, const opsmith_tensor* other) {
  opsmith_tensor* out0;
  check(opsmith_vdot(self, other, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto inner(const opsmith_tensor* self, const opsmith_tensor* other) {
  opsmith_tensor* out0;
  check(opsmith_inner(self, other, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto outer(const opsmith_tensor* self, const opsmith_tensor* vec2) {
  opsmith_tensor* out0;
  check(opsmith_outer(self, vec2, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto cross(
    const opsmith_tensor* self, const opsmith_tensor* other, std::optional<int64_t> dim = {}) {
  opsmith_tensor* out0;
  check(opsmith_cross(self, other, address(dim), &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto kron(const opsmith_tensor* self, const opsmith_tensor* other) {
  opsmith_tensor* out0;
  check(opsmith_kron(self, other, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto addmm(
    const opsmith_tensor* self, const opsmith_tensor* mat1, const opsmith_tensor* mat2,
    Scalar beta = 1, Scalar alpha = 1) {
  opsmith_tensor* out0;
  check(opsmith_addmm(self, mat1, mat2, beta, alpha, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto addmm_(
    opsmith_tensor* self, const opsmith_tensor* mat1, const opsmith_tensor* mat2, Scalar beta = 1,
    Scalar alpha = 1) {
  check(opsmith_addmm_(self, mat1, mat2, beta, alpha));
}

inline auto addmv(
    const opsmith_tensor* self, const opsmith_tensor* mat, const opsmith_tensor* vec,
    Scalar beta = 1, Scalar alpha = 1) {
  opsmith_tensor* out0;
  check(opsmith_addmv(self, mat, vec, beta, alpha, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto addmv_(
    opsmith_tensor* self, const opsmith_tensor* mat, const opsmith_tensor* vec, Scalar beta = 1,
    Scalar alpha = 1) {
  check(opsmith_addmv_(self, mat, vec, beta, alpha));
}

inline auto addr(
    const opsmith_tensor* self, const opsmith_tensor* vec1, const opsmith_tensor* vec2,
    Scalar beta = 1, Scalar alpha = 1) {
  opsmith_tensor* out0;
  check(opsmith_addr(self, vec1, vec2, beta, alpha, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto addr_(
    opsmith_tensor* self, const opsmith_tensor* vec1, const opsmith_tensor* vec2, Scalar beta = 1,
    Scalar alpha = 1) {
  check(opsmith_addr_(self, vec1, vec2, beta, alpha));
}

inline auto addbmm(
    const opsmith_tensor* self, const opsmith_tensor* batch1, const opsmith_tensor* batch2,
    Scalar beta = 1, Scalar alpha = 1) {
  opsmith_tensor* out0;
  check(opsmith_addbmm(self, batch1, batch2, beta, alpha, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto addbmm_(
    opsmith_tensor* self, const opsmith_tensor* batch1, const opsmith_tensor* batch2,
    Scalar beta = 1, Scalar alpha = 1) {
  check(opsmith_addbmm_(self, batch1, batch2, beta, alpha));
}

inline auto baddbmm(
    const opsmith_tensor* self, const opsmith_tensor* batch1, const opsmith_tensor* batch2,
    Scalar beta = 1, Scalar alpha = 1) {
  opsmith_tensor* out0;
  check(opsmith_baddbmm(self, batch1, batch2, beta, alpha, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto baddbmm_(
    opsmith_tensor* self, const opsmith_tensor* batch1, const opsmith_tensor* batch2,
    Scalar beta = 1, Scalar alpha = 1) {
  check(opsmith_baddbmm_(self, batch1, batch2, beta, alpha));
}

inline auto einsum(const char* equation, Span<opsmith_tensor*> operands) {
  opsmith_tensor* out0;
  check(opsmith_einsum(equation, operands.data(), operands.size(), &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto tensordot(
    const opsmith_tensor* self, const opsmith_tensor* other, Span<int64_t> dims_self,
    Span<int64_t> dims_other) {
  opsmith_tensor* out0;
  check(opsmith_tensordot(
      self, other, dims_self.data(), dims_self.size(), dims_other.data(), dims_other.size(),
      &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto trace(const opsmith_tensor* self) {
  opsmith_tensor* out0;
  check(opsmith_trace(self, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto renorm(const opsmith_tensor* self, Scalar p, int64_t dim, Scalar maxnorm) {
  opsmith_tensor* out0;
  check(opsmith_renorm(self, p, dim, maxnorm, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto renorm_(opsmith_tensor* self, Scalar p, int64_t dim, Scalar maxnorm) {
  check(opsmith_renorm_(self, p, dim, maxnorm));
}

inline auto cdist(
    const opsmith_tensor* x1, const opsmith_tensor* x2, double p = 2.0,
    opsmith_distance_mode compute_mode = OPSMITH_DISTANCE_MODE_USE_MM_FOR_EUCLID_DIST_IF_NECESSARY) {
  opsmith_tensor* out0;
  check(opsmith_cdist(x1, x2, p, compute_mode, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto vander(
    const opsmith_tensor* x, std::optional<int64_t> N = {}, bool increasing = false) {
  opsmith_tensor* out0;
  check(opsmith_vander(x, address(N), increasing, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto rand(
    Span<int64_t> size, const opsmith_generator* generator = {},
    std::optional<opsmith_dtype> dtype = {}, std::optional<opsmith_layout> layout = {},
    std::optional<opsmith_device> device = {}, std::optional<bool> pin_memory = {}) {
  opsmith_tensor* out0;
  check(opsmith_rand(
      size.data(), size.size(), generator, address(dtype), address(layout), address(device),
      address(pin_memory), &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto randn(
    Span<int64_t> size, const opsmith_generator* generator = {},
    std::optional<opsmith_dtype> dtype = {}, std::optional<opsmith_layout> layout = {},
    std::optional<opsmith_device> device = {}, std::optional<bool> pin_memory = {}) {
  opsmith_tensor* out0;
  check(opsmith_randn(
      size.data(), size.size(), generator, address(dtype), address(layout), address(device),
      address(pin_memory), &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto randint(
    int64_t high, Span<int64_t> size, const opsmith_generator* generator = {},
    std::optional<opsmith_dtype> dtype = {}, std::optional<opsmith_layout> layout = {},
    std::optional<opsmith_device> device = {}, std::optional<bool> pin_memory = {}) {
  opsmith_tensor* out0;
  check(opsmith_randint(
      high, size.data(), size.size(), generator, address(dtype), address(layout), address(device),
      address(pin_memory), &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto randint_low(
    int64_t low, int64_t high, Span<int64_t> size, const opsmith_generator* generator = {},
    std::optional<opsmith_dtype> dtype = {}, std::optional<opsmith_layout> layout = {},
    std::optional<opsmith_device> device = {}, std::optional<bool> pin_memory = {}) {
  opsmith_tensor* out0;
  check(opsmith_randint_low(
      low, high, size.data(), size.size(), generator, address(dtype), address(layout),
      address(device), address(pin_memory), &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto randperm(
    int64_t n, const opsmith_generator* generator = {}, std::optional<opsmith_dtype> dtype = {},
    std::optional<opsmith_layout> layout = {}, std::optional<opsmith_device> device = {},
    std::optional<bool> pin_memory = {}) {
  opsmith_tensor* out0;
  check(opsmith_randperm(
      n, generator, address(dtype), address(layout), address(device), address(pin_memory), &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto rand_like(
    const opsmith_tensor* self, const opsmith_generator* generator = {},
    std::optional<opsmith_dtype> dtype = {}, std::optional<opsmith_layout> layout = {},
    std::optional<opsmith_device> device = {}, std::optional<bool> pin_memory = {},
    std::optional<opsmith_memory_format> memory_format = {}) {
  opsmith_tensor* out0;
  check(opsmith_rand_like(
      self, generator, address(dtype), address(layout), address(device), address(pin_memory),
      address(memory_format), &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto randn_like(
    const opsmith_tensor* self, const opsmith_generator* generator = {},
    std::optional<opsmith_dtype> dtype = {}, std::optional<opsmith_layout> layout = {},
    std::optional<opsmith_device> device = {}, std::optional<bool> pin_memory = {},
    std::optional<opsmith_memory_format> memory_format = {}) {
  opsmith_tensor* out0;
  check(opsmith_randn_like(
      self, generator, address(dtype), address(layout), address(device), address(pin_memory),
      address(memory_format), &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto randint_like(
    const opsmith_tensor* self, int64_t high, const opsmith_generator* generator = {},
    std::optional<opsmith_dtype> dtype = {}, std::optional<opsmith_layout> layout = {},
    std::optional<opsmith_device> device = {}, std::optional<bool> pin_memory = {},
    std::optional<opsmith_memory_format> memory_format = {}) {
  opsmith_tensor* out0;
  check(opsmith_randint_like(
      self, high, generator, address(dtype), address(layout), address(device),
      address(pin_memory), address(memory_format), &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto randint_like_low(
    const opsmith_tensor* self, int64_t low, int64_t high,
    const opsmith_generator* generator = {}, std::optional<opsmith_dtype> dtype = {},
    std::optional<opsmith_layout> layout = {}, std::optional<opsmith_device> device = {},
    std::optional<bool> pin_memory = {}, std::optional<opsmith_memory_format> memory_format = {}) {
  opsmith_tensor* out0;
  check(opsmith_randint_like_low(
      self, low, high, generator, address(dtype), address(layout), address(device),
      address(pin_memory), address(memory_format), &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto normal(
    const opsmith_tensor* mean, const opsmith_tensor* std,
    const opsmith_generator* generator = {}) {
  opsmith_tensor* out0;
  check(opsmith_normal(mean, std, generator, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto normal_tensor_float(
    const opsmith_tensor* mean, double std = 1, const opsmith_generator* generator = {}) {
  opsmith_tensor* out0;
  check(opsmith_normal_tensor_float(mean, std, generator, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto normal_float_tensor(
    double mean, const opsmith_tensor* std, const opsmith_generator* generator = {}) {
  opsmith_tensor* out0;
  check(opsmith_normal_float_tensor(mean, std, generator, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto normal_float_float(
    double mean, double std, Span<int64_t> size, const opsmith_generator* generator = {},
    std::optional<opsmith_dtype> dtype = {}, std::optional<opsmith_layout> layout = {},
    std::optional<opsmith_device> device = {}, std::optional<bool> pin_memory = {}) {
  opsmith_tensor* out0;
  check(opsmith_normal_float_float(
      mean, std, size.data(), size.size(), generator, address(dtype), address(layout),
      address(device), address(pin_memory), &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto bernoulli(const opsmith_tensor* self, const opsmith_generator* generator = {}) {
  opsmith_tensor* out0;
  check(opsmith_bernoulli(self, generator, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto bernoulli_p(
    const opsmith_tensor* self, double p, const opsmith_generator* generator = {}) {
  opsmith_tensor* out0;
  check(opsmith_bernoulli_p(self, p, generator, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto bernoulli_(
    opsmith_tensor* self, double p = 0.5, const opsmith_generator* generator = {}) {
  check(opsmith_bernoulli_(self, p, generator));
}

inline auto bernoulli_tensor_(
    opsmith_tensor* self, const opsmith_tensor* p, const opsmith_generator* generator = {}) {
  check(opsmith_bernoulli_tensor_(self, p, generator));
}

inline auto multinomial(
    const opsmith_tensor* self, int64_t num_samples, bool replacement = false,
    const opsmith_generator* generator = {}) {
  opsmith_tensor* out0;
  check(opsmith_multinomial(self, num_samples, replacement, generator, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto poisson(const opsmith_tensor* self, const opsmith_generator* generator = {}) {
  opsmith_tensor* out0;
  check(opsmith_poisson(self, generator, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto binomial(
    const opsmith_tensor* count, const opsmith_tensor* prob,
    const opsmith_generator* generator = {}) {
  opsmith_tensor* out0;
  check(opsmith_binomial(count, prob, generator, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto normal_(
    opsmith_tensor* self, double mean = 0, double std = 1,
    const opsmith_generator* generator = {}) {
  check(opsmith_normal_(self, mean, std, generator));
}

inline auto uniform_(
    opsmith_tensor* self, double from_ = 0, double to = 1,
    const opsmith_generator* generator = {}) {
  check(opsmith_uniform_(self, from_, to, generator));
}

inline auto random_(opsmith_tensor* self, const opsmith_generator* generator = {}) {
  check(opsmith_random_(self, generator));
}

inline auto random_to_(opsmith_tensor* self, int64_t to, const opsmith_generator* generator = {}) {
  check(opsmith_random_to_(self, to, generator));
}

inline auto random_range_(
    opsmith_tensor* self, int64_t from_, std::optional<int64_t> to,
    const opsmith_generator* generator = {}) {
  check(opsmith_random_range_(self, from_, address(to), generator));
}

inline auto exponential_(
    opsmith_tensor* self, double lambd = 1, const opsmith_generator* generator = {}) {
  check(opsmith_exponential_(self, lambd, generator));
}

inline auto geometric_(opsmith_tensor* self, double p, const opsmith_generator* generator = {}) {
  check(opsmith_geometric_(self, p, generator));
}

inline auto cauchy_(
    opsmith_tensor* self, double median = 0, double sigma = 1,
    const opsmith_generator* generator = {}) {
  check(opsmith_cauchy_(self, median, sigma, generator));
}

inline auto log_normal_(
    opsmith_tensor* self, double mean = 1, double std = 2,
    const opsmith_generator* generator = {}) {
  check(opsmith_log_normal_(self, mean, std, generator));
}

inline auto rnn_tanh_cell(
    const opsmith_tensor* self, const opsmith_tensor* hx, const opsmith_tensor* w_ih,
    const opsmith_tensor* w_hh, const opsmith_tensor* b_ih = {}, const opsmith_tensor* b_hh = {}) {
  opsmith_tensor* out0;
  check(opsmith_rnn_tanh_cell(self, hx, w_ih, w_hh, b_ih, b_hh, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto rnn_relu_cell(
    const opsmith_tensor* self, const opsmith_tensor* hx, const opsmith_tensor* w_ih,
    const opsmith_tensor* w_hh, const opsmith_tensor* b_ih = {}, const opsmith_tensor* b_hh = {}) {
  opsmith_tensor* out0;
  check(opsmith_rnn_relu_cell(self, hx, w_ih, w_hh, b_ih, b_hh, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto gru_cell(
    const opsmith_tensor* self, const opsmith_tensor* hx, const opsmith_tensor* w_ih,
    const opsmith_tensor* w_hh, const opsmith_tensor* b_ih = {}, const opsmith_tensor* b_hh = {}) {
  opsmith_tensor* out0;
  check(opsmith_gru_cell(self, hx, w_ih, w_hh, b_ih, b_hh, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto lstm_cell(
    const opsmith_tensor* self, Span<opsmith_tensor*> hx, const opsmith_tensor* w_ih,
    const opsmith_tensor* w_hh, const opsmith_tensor* b_ih = {}, const opsmith_tensor* b_hh = {}) {
  opsmith_tensor* out0;
  opsmith_tensor* out1;
  check(opsmith_lstm_cell(self, hx.data(), hx.size(), w_ih, w_hh, b_ih, b_hh, &out0, &out1));
  return std::tuple(own(out0, opsmith_tensor_free), own(out1, opsmith_tensor_free));
}

inline auto rnn_tanh(
    const opsmith_tensor* self, const opsmith_tensor* hx, Span<opsmith_tensor*> params,
    bool has_biases, int64_t num_layers, double dropout, bool train, bool bidirectional,
    bool batch_first) {
  opsmith_tensor* out0;
  opsmith_tensor* out1;
  check(opsmith_rnn_tanh(
      self, hx, params.data(), params.size(), has_biases, num_layers, dropout, train,
      bidirectional, batch_first, &out0, &out1));
  return std::tuple(own(out0, opsmith_tensor_free), own(out1, opsmith_tensor_free));
}

inline auto rnn_relu(
    const opsmith_tensor* self, const opsmith_tensor* hx, Span<opsmith_tensor*> params,
    bool has_biases, int64_t num_layers, double dropout, bool train, bool bidirectional,
    bool batch_first) {
  opsmith_tensor* out0;
  opsmith_tensor* out1;
  check(opsmith_rnn_relu(
      self, hx, params.data(), params.size(), has_biases, num_layers, dropout, train,
      bidirectional, batch_first, &out0, &out1));
  return std::tuple(own(out0, opsmith_tensor_free), own(out1, opsmith_tensor_free));
}

inline auto gru(
    const opsmith_tensor* self, const opsmith_tensor* hx, Span<opsmith_tensor*> params,
    bool has_biases, int64_t num_layers, double dropout, bool train, bool bidirectional,
    bool batch_first) {
  opsmith_tensor* out0;
  opsmith_tensor* out1;
  check(opsmith_gru(
      self, hx, params.data(), params.size(), has_biases, num_layers, dropout, train,
      bidirectional, batch_first, &out0, &out1));
  return std::tuple(own(out0, opsmith_tensor_free), own(out1, opsmith_tensor_free));
}

inline auto lstm(
    const opsmith_tensor* self, Span<opsmith_tensor*> hx, Span<opsmith_tensor*> params,
    bool has_biases, int64_t num_layers, double dropout, bool train, bool bidirectional,
    bool batch_first) {
  opsmith_tensor* out0;
  opsmith_tensor* out1;
  opsmith_tensor* out2;
  check(opsmith_lstm(
      self, hx.data(), hx.size(), params.data(), params.size(), has_biases, num_layers, dropout,
      train, bidirectional, batch_first, &out0, &out1, &out2));
  return std::tuple(
      own(out0, opsmith_tensor_free), own(out1, opsmith_tensor_free),
      own(out2, opsmith_tensor_free));
}

inline auto sum(const opsmith_tensor* self, std::optional<opsmith_dtype> dtype = {}) {
  opsmith_tensor* out0;
  check(opsmith_sum(self, address(dtype), &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto sum_dim(
    const opsmith_tensor* self, Span<int64_t> dim = {}, bool keepdim = false,
    std::optional<opsmith_dtype> dtype = {}) {
  opsmith_tensor* out0;
  check(opsmith_sum_dim(self, dim.data(), dim.size(), keepdim, address(dtype), &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto nansum(
    const opsmith_tensor* self, Span<int64_t> dim = {}, bool keepdim = false,
    std::optional<opsmith_dtype> dtype = {}) {
  opsmith_tensor* out0;
  check(opsmith_nansum(self, dim.data(), dim.size(), keepdim, address(dtype), &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto mean(const opsmith_tensor* self, std::optional<opsmith_dtype> dtype = {}) {
  opsmith_tensor* out0;
  check(opsmith_mean(self, address(dtype), &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto mean_dim(
    const opsmith_tensor* self, Span<int64_t> dim = {}, bool keepdim = false,
    std::optional<opsmith_dtype> dtype = {}) {
  opsmith_tensor* out0;
  check(opsmith_mean_dim(self, dim.data(), dim.size(), keepdim, address(dtype), &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto nanmean(
    const opsmith_tensor* self, Span<int64_t> dim = {}, bool keepdim = false,
    std::optional<opsmith_dtype> dtype = {}) {
  opsmith_tensor* out0;
  check(opsmith_nanmean(self, dim.data(), dim.size(), keepdim, address(dtype), &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto prod(const opsmith_tensor* self, std::optional<opsmith_dtype> dtype = {}) {
  opsmith_tensor* out0;
  check(opsmith_prod(self, address(dtype), &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto prod_dim(
    const opsmith_tensor* self, int64_t dim, bool keepdim = false,
    std::optional<opsmith_dtype> dtype = {}) {
  opsmith_tensor* out0;
  check(opsmith_prod_dim(self, dim, keepdim, address(dtype), &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto max(const opsmith_tensor* self) {
  opsmith_tensor* out0;
  check(opsmith_max(self, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto max_dim(const opsmith_tensor* self, int64_t dim, bool keepdim = false) {
  opsmith_tensor* out0;
  opsmith_tensor* out1;
  check(opsmith_max_dim(self, dim, keepdim, &out0, &out1));
  return std::tuple(own(out0, opsmith_tensor_free), own(out1, opsmith_tensor_free));
}

inline auto max_other(const opsmith_tensor* self, const opsmith_tensor* other) {
  opsmith_tensor* out0;
  check(opsmith_max_other(self, other, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto min(const opsmith_tensor* self) {
  opsmith_tensor* out0;
  check(opsmith_min(self, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto min_dim(const opsmith_tensor* self, int64_t dim, bool keepdim = false) {
  opsmith_tensor* out0;
  opsmith_tensor* out1;
  check(opsmith_min_dim(self, dim, keepdim, &out0, &out1));
  return std::tuple(own(out0, opsmith_tensor_free), own(out1, opsmith_tensor_free));
}

inline auto min_other(const opsmith_tensor* self, const opsmith_tensor* other) {
  opsmith_tensor* out0;
  check(opsmith_min_other(self, other, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto amax(const opsmith_tensor* self, Span<int64_t> dim = {}, bool keepdim = false) {
  opsmith_tensor* out0;
  check(opsmith_amax(self, dim.data(), dim.size(), keepdim, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto amin(const opsmith_tensor* self, Span<int64_t> dim = {}, bool keepdim = false) {
  opsmith_tensor* out0;
  check(opsmith_amin(self, dim.data(), dim.size(), keepdim, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto aminmax(
    const opsmith_tensor* self, std::optional<int64_t> dim = {}, bool keepdim = false) {
  opsmith_tensor* out0;
  opsmith_tensor* out1;
  check(opsmith_aminmax(self, address(dim), keepdim, &out0, &out1));
  return std::tuple(own(out0, opsmith_tensor_free), own(out1, opsmith_tensor_free));
}

inline auto argmax(
    const opsmith_tensor* self, std::optional<int64_t> dim = {}, bool keepdim = false) {
  opsmith_tensor* out0;
  check(opsmith_argmax(self, address(dim), keepdim, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto argmin(
    const opsmith_tensor* self, std::optional<int64_t> dim = {}, bool keepdim = false) {
  opsmith_tensor* out0;
  check(opsmith_argmin(self, address(dim), keepdim, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto all(const opsmith_tensor* self) {
  opsmith_tensor* out0;
  check(opsmith_all(self, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto all_dim(const opsmith_tensor* self, int64_t dim, bool keepdim = false) {
  opsmith_tensor* out0;
  check(opsmith_all_dim(self, dim, keepdim, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto all_dims(const opsmith_tensor* self, Span<int64_t> dim = {}, bool keepdim = false) {
  opsmith_tensor* out0;
  check(opsmith_all_dims(self, dim.data(), dim.size(), keepdim, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto any(const opsmith_tensor* self) {
  opsmith_tensor* out0;
  check(opsmith_any(self, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto any_dim(const opsmith_tensor* self, int64_t dim, bool keepdim = false) {
  opsmith_tensor* out0;
  check(opsmith_any_dim(self, dim, keepdim, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto any_dims(const opsmith_tensor* self, Span<int64_t> dim = {}, bool keepdim = false) {
  opsmith_tensor* out0;
  check(opsmith_any_dims(self, dim.data(), dim.size(), keepdim, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto count_nonzero(const opsmith_tensor* self, std::optional<int64_t> dim = {}) {
  opsmith_tensor* out0;
  check(opsmith_count_nonzero(self, address(dim), &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto count_nonzero_dim(const opsmith_tensor* self, Span<int64_t> dim) {
  opsmith_tensor* out0;
  check(opsmith_count_nonzero_dim(self, dim.data(), dim.size(), &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto logsumexp(const opsmith_tensor* self, Span<int64_t> dim, bool keepdim = false) {
  opsmith_tensor* out0;
  check(opsmith_logsumexp(self, dim.data(), dim.size(), keepdim, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto var(
    const opsmith_tensor* self, Span<int64_t> dim = {}, std::optional<Scalar> correction = {},
    bool keepdim = false) {
  opsmith_tensor* out0;
  check(opsmith_var(self, dim.data(), dim.size(), address(correction), keepdim, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto var_unbiased(const opsmith_tensor* self, bool unbiased = true) {
  opsmith_tensor* out0;
  check(opsmith_var_unbiased(self, unbiased, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto var_dim(
    const opsmith_tensor* self, Span<int64_t> dim, bool unbiased = true, bool keepdim = false) {
  opsmith_tensor* out0;
  check(opsmith_var_dim(self, dim.data(), dim.size(), unbiased, keepdim, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto std(
    const opsmith_tensor* self, Span<int64_t> dim = {}, std::optional<Scalar> correction = {},
    bool keepdim = false) {
  opsmith_tensor* out0;
  check(opsmith_std(self, dim.data(), dim.size(), address(correction), keepdim, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto std_unbiased(const opsmith_tensor* self, bool unbiased = true) {
  opsmith_tensor* out0;
  check(opsmith_std_unbiased(self, unbiased, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto std_dim(
    const opsmith_tensor* self, Span<int64_t> dim, bool unbiased = true, bool keepdim = false) {
  opsmith_tensor* out0;
  check(opsmith_std_dim(self, dim.data(), dim.size(), unbiased, keepdim, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto var_mean(
    const opsmith_tensor* self, Span<int64_t> dim = {}, std::optional<Scalar> correction = {},
    bool keepdim = false) {
  opsmith_tensor* out0;
  opsmith_tensor* out1;
  check(opsmith_var_mean(self, dim.data(), dim.size(), address(correction), keepdim, &out0, &out1));
  return std::tuple(own(out0, opsmith_tensor_free), own(out1, opsmith_tensor_free));
}

inline auto var_mean_unbiased(const opsmith_tensor* self, bool unbiased = true) {
  opsmith_tensor* out0;
  opsmith_tensor* out1;
  check(opsmith_var_mean_unbiased(self, unbiased, &out0, &out1));
  return std::tuple(own(out0, opsmith_tensor_free), own(out1, opsmith_tensor_free));
}

inline auto var_mean_dim(
    const opsmith_tensor* self, Span<int64_t> dim, bool unbiased = true, bool keepdim = false) {
  opsmith_tensor* out0;
  opsmith_tensor* out1;
  check(opsmith_var_mean_dim(self, dim.data(), dim.size(), unbiased, keepdim, &out0, &out1));
  return std::tuple(own(out0, opsmith_tensor_free), own(out1, opsmith_tensor_free));
}

inline auto std_mean(
    const opsmith_tensor* self, Span<int64_t> dim = {}, std::optional<Scalar> correction = {},
    bool keepdim = false) {
  opsmith_tensor* out0;
  opsmith_tensor* out1;
  check(opsmith_std_mean(self, dim.data(), dim.size(), address(correction), keepdim, &out0, &out1));
  return std::tuple(own(out0, opsmith_tensor_free), own(out1, opsmith_tensor_free));
}

inline auto std_mean_unbiased(const opsmith_tensor* self, bool unbiased = true) {
  opsmith_tensor* out0;
  opsmith_tensor* out1;
  check(opsmith_std_mean_unbiased(self, unbiased, &out0, &out1));
  return std::tuple(own(out0, opsmith_tensor_free), own(out1, opsmith_tensor_free));
}

inline auto std_mean_dim(
    const opsmith_tensor* self, Span<int64_t> dim, bool unbiased = true, bool keepdim = false) {
  opsmith_tensor* out0;
  opsmith_tensor* out1;
  check(opsmith_std_mean_dim(self, dim.data(), dim.size(), unbiased, keepdim, &out0, &out1));
  return std::tuple(own(out0, opsmith_tensor_free), own(out1, opsmith_tensor_free));
}

inline auto median(const opsmith_tensor* self) {
  opsmith_tensor* out0;
  check(opsmith_median(self, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto median_dim(const opsmith_tensor* self, int64_t dim, bool keepdim = false) {
  opsmith_tensor* out0;
  opsmith_tensor* out1;
  check(opsmith_median_dim(self, dim, keepdim, &out0, &out1));
  return std::tuple(own(out0, opsmith_tensor_free), own(out1, opsmith_tensor_free));
}

inline auto nanmedian(const opsmith_tensor* self) {
  opsmith_tensor* out0;
  check(opsmith_nanmedian(self, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto nanmedian_dim(const opsmith_tensor* self, int64_t dim, bool keepdim = false) {
  opsmith_tensor* out0;
  opsmith_tensor* out1;
  check(opsmith_nanmedian_dim(self, dim, keepdim, &out0, &out1));
  return std::tuple(own(out0, opsmith_tensor_free), own(out1, opsmith_tensor_free));
}

inline auto mode(const opsmith_tensor* self, int64_t dim = -1, bool keepdim = false) {
  opsmith_tensor* out0;
  opsmith_tensor* out1;
  check(opsmith_mode(self, dim, keepdim, &out0, &out1));
  return std::tuple(own(out0, opsmith_tensor_free), own(out1, opsmith_tensor_free));
}

inline auto quantile(
    const opsmith_tensor* self, const opsmith_tensor* q, std::optional<int64_t> dim = {},
    bool keepdim = false, const char* interpolation = "linear") {
  opsmith_tensor* out0;
  check(opsmith_quantile(self, q, address(dim), keepdim, interpolation, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto quantile_scalar(
    const opsmith_tensor* self, double q, std::optional<int64_t> dim = {}, bool keepdim = false,
    const char* interpolation = "linear") {
  opsmith_tensor* out0;
  check(opsmith_quantile_scalar(self, q, address(dim), keepdim, interpolation, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto nanquantile(
    const opsmith_tensor* self, const opsmith_tensor* q, std::optional<int64_t> dim = {},
    bool keepdim = false, const char* interpolation = "linear") {
  opsmith_tensor* out0;
  check(opsmith_nanquantile(self, q, address(dim), keepdim, interpolation, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto nanquantile_scalar(
    const opsmith_tensor* self, double q, std::optional<int64_t> dim = {}, bool keepdim = false,
    const char* interpolation = "linear") {
  opsmith_tensor* out0;
  check(opsmith_nanquantile_scalar(self, q, address(dim), keepdim, interpolation, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto dist(const opsmith_tensor* self, const opsmith_tensor* other, Scalar p = 2) {
  opsmith_tensor* out0;
  check(opsmith_dist(self, other, p, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto cumsum(
    const opsmith_tensor* self, int64_t dim, std::optional<opsmith_dtype> dtype = {}) {
  opsmith_tensor* out0;
  check(opsmith_cumsum(self, dim, address(dtype), &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto cumsum_(opsmith_tensor* self, int64_t dim, std::optional<opsmith_dtype> dtype = {}) {
  check(opsmith_cumsum_(self, dim, address(dtype)));
}

inline auto cumprod(
    const opsmith_tensor* self, int64_t dim, std::optional<opsmith_dtype> dtype = {}) {
  opsmith_tensor* out0;
  check(opsmith_cumprod(self, dim, address(dtype), &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto cumprod_(opsmith_tensor* self, int64_t dim, std::optional<opsmith_dtype> dtype = {}) {
  check(opsmith_cumprod_(self, dim, address(dtype)));
}

inline auto cummax(const opsmith_tensor* self, int64_t dim) {
  opsmith_tensor* out0;
  opsmith_tensor* out1;
  check(opsmith_cummax(self, dim, &out0, &out1));
  return std::tuple(own(out0, opsmith_tensor_free), own(out1, opsmith_tensor_free));
}

inline auto cummin(const opsmith_tensor* self, int64_t dim) {
  opsmith_tensor* out0;
  opsmith_tensor* out1;
  check(opsmith_cummin(self, dim, &out0, &out1));
  return std::tuple(own(out0, opsmith_tensor_free), own(out1, opsmith_tensor_free));
}

inline auto logcumsumexp(const opsmith_tensor* self, int64_t dim) {
  opsmith_tensor* out0;
  check(opsmith_logcumsumexp(self, dim, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto diff(
    const opsmith_tensor* self, int64_t n = 1, int64_t dim = -1,
    const opsmith_tensor* prepend = {}, const opsmith_tensor* append = {}) {
  opsmith_tensor* out0;
  check(opsmith_diff(self, n, dim, prepend, append, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto gradient(
    const opsmith_tensor* self, std::optional<Scalar> spacing = {},
    std::optional<int64_t> dim = {}, int64_t edge_order = 1) {
  opsmith_tensor_list* out0;
  check(opsmith_gradient(self, address(spacing), address(dim), edge_order, &out0));
  return own(out0, opsmith_tensor_list_free);
}

inline auto gradient_spacing_dims(
    const opsmith_tensor* self, Scalar spacing, Span<int64_t> dim, int64_t edge_order = 1) {
  opsmith_tensor_list* out0;
  check(opsmith_gradient_spacing_dims(self, spacing, dim.data(), dim.size(), edge_order, &out0));
  return own(out0, opsmith_tensor_list_free);
}

inline auto gradient_dims(const opsmith_tensor* self, Span<int64_t> dim, int64_t edge_order = 1) {
  opsmith_tensor_list* out0;
  check(opsmith_gradient_dims(self, dim.data(), dim.size(), edge_order, &out0));
  return own(out0, opsmith_tensor_list_free);
}

inline auto gradient_spacings(
    const opsmith_tensor* self, Span<Scalar> spacing, std::optional<int64_t> dim = {},
    int64_t edge_order = 1) {
  opsmith_tensor_list* out0;
  check(opsmith_gradient_spacings(
      self, spacing.data(), spacing.size(), address(dim), edge_order, &out0));
  return own(out0, opsmith_tensor_list_free);
}

inline auto gradient_spacings_dims(
    const opsmith_tensor* self, Span<Scalar> spacing, Span<int64_t> dim, int64_t edge_order = 1) {
  opsmith_tensor_list* out0;
  check(opsmith_gradient_spacings_dims(
      self, spacing.data(), spacing.size(), dim.data(), dim.size(), edge_order, &out0));
  return own(out0, opsmith_tensor_list_free);
}

inline auto gradient_coordinates(
    const opsmith_tensor* self, Span<opsmith_tensor*> spacing, std::optional<int64_t> dim = {},
    int64_t edge_order = 1) {
  opsmith_tensor_list* out0;
  check(opsmith_gradient_coordinates(
      self, spacing.data(), spacing.size(), address(dim), edge_order, &out0));
  return own(out0, opsmith_tensor_list_free);
}

inline auto gradient_coordinates_dims(
    const opsmith_tensor* self, Span<opsmith_tensor*> spacing, Span<int64_t> dim,
    int64_t edge_order = 1) {
  opsmith_tensor_list* out0;
  check(opsmith_gradient_coordinates_dims(
      self, spacing.data(), spacing.size(), dim.data(), dim.size(), edge_order, &out0));
  return own(out0, opsmith_tensor_list_free);
}

inline auto trapezoid(const opsmith_tensor* y, const opsmith_tensor* x, int64_t dim = -1) {
  opsmith_tensor* out0;
  check(opsmith_trapezoid(y, x, dim, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto trapezoid_dx(const opsmith_tensor* y, Scalar dx = 1, int64_t dim = -1) {
  opsmith_tensor* out0;
  check(opsmith_trapezoid_dx(y, dx, dim, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto cumulative_trapezoid(
    const opsmith_tensor* y, const opsmith_tensor* x, int64_t dim = -1) {
  opsmith_tensor* out0;
  check(opsmith_cumulative_trapezoid(y, x, dim, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto cumulative_trapezoid_dx(const opsmith_tensor* y, Scalar dx = 1, int64_t dim = -1) {
  opsmith_tensor* out0;
  check(opsmith_cumulative_trapezoid_dx(y, dx, dim, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto cov(
    const opsmith_tensor* self, int64_t correction = 1, const opsmith_tensor* fweights = {},
    const opsmith_tensor* aweights = {}) {
  opsmith_tensor* out0;
  check(opsmith_cov(self, correction, fweights, aweights, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto corrcoef(const opsmith_tensor* self) {
  opsmith_tensor* out0;
  check(opsmith_corrcoef(self, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto sum_to_size(const opsmith_tensor* self, Span<int64_t> size) {
  opsmith_tensor* out0;
  check(opsmith_sum_to_size(self, size.data(), size.size(), &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto hash_tensor(
    const opsmith_tensor* self, Span<int64_t> dim = {}, bool keepdim = false, int64_t mode = 0) {
  opsmith_tensor* out0;
  check(opsmith_hash_tensor(self, dim.data(), dim.size(), keepdim, mode, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto avg_pool1d(
    const opsmith_tensor* self, Span<int64_t> kernel_size, Span<int64_t> stride = {},
    Span<int64_t> padding = {0}, bool ceil_mode = false, bool count_include_pad = true) {
  opsmith_tensor* out0;
  check(opsmith_avg_pool1d(
      self, kernel_size.data(), kernel_size.size(), stride.data(), stride.size(), padding.data(),
      padding.size(), ceil_mode, count_include_pad, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto avg_pool2d(
    const opsmith_tensor* self, Span<int64_t> kernel_size, Span<int64_t> stride = {},
    Span<int64_t> padding = {0, 0}, bool ceil_mode = false, bool count_include_pad = true,
    std::optional<int64_t> divisor_override = {}) {
  opsmith_tensor* out0;
  check(opsmith_avg_pool2d(
      self, kernel_size.data(), kernel_size.size(), stride.data(), stride.size(), padding.data(),
      padding.size(), ceil_mode, count_include_pad, address(divisor_override), &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto avg_pool3d(
    const opsmith_tensor* self, Span<int64_t> kernel_size, Span<int64_t> stride = {},
    Span<int64_t> padding = {0, 0, 0}, bool ceil_mode = false, bool count_include_pad = true,
    std::optional<int64_t> divisor_override = {}) {
  opsmith_tensor* out0;
  check(opsmith_avg_pool3d(
      self, kernel_size.data(), kernel_size.size(), stride.data(), stride.size(), padding.data(),
      padding.size(), ceil_mode, count_include_pad, address(divisor_override), &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto max_pool1d(
    const opsmith_tensor* self, Span<int64_t> kernel_size, Span<int64_t> stride = {},
    Span<int64_t> padding = {0}, Span<int64_t> dilation = {1}, bool ceil_mode = false) {
  opsmith_tensor* out0;
  check(opsmith_max_pool1d(
      self, kernel_size.data(), kernel_size.size(), stride.data(), stride.size(), padding.data(),
      padding.size(), dilation.data(), dilation.size(), ceil_mode, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto max_pool2d(
    const opsmith_tensor* self, Span<int64_t> kernel_size, Span<int64_t> stride = {},
    Span<int64_t> padding = {0, 0}, Span<int64_t> dilation = {1, 1}, bool ceil_mode = false) {
  opsmith_tensor* out0;
  check(opsmith_max_pool2d(
      self, kernel_size.data(), kernel_size.size(), stride.data(), stride.size(), padding.data(),
      padding.size(), dilation.data(), dilation.size(), ceil_mode, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto max_pool3d(
    const opsmith_tensor* self, Span<int64_t> kernel_size, Span<int64_t> stride = {},
    Span<int64_t> padding = {0, 0, 0}, Span<int64_t> dilation = {1, 1, 1}, bool ceil_mode = false) {
  opsmith_tensor* out0;
  check(opsmith_max_pool3d(
      self, kernel_size.data(), kernel_size.size(), stride.data(), stride.size(), padding.data(),
      padding.size(), dilation.data(), dilation.size(), ceil_mode, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto max_pool1d_with_indices(
    const opsmith_tensor* self, Span<int64_t> kernel_size, Span<int64_t> stride = {},
    Span<int64_t> padding = {0}, Span<int64_t> dilation = {1}, bool ceil_mode = false) {
  opsmith_tensor* out0;
  opsmith_tensor* out1;
  check(opsmith_max_pool1d_with_indices(
      self, kernel_size.data(), kernel_size.size(), stride.data(), stride.size(), padding.data(),
      padding.size(), dilation.data(), dilation.size(), ceil_mode, &out0, &out1));
  return std::tuple(own(out0, opsmith_tensor_free), own(out1, opsmith_tensor_free));
}

inline auto max_pool2d_with_indices(
    const opsmith_tensor* self, Span<int64_t> kernel_size, Span<int64_t> stride = {},
    Span<int64_t> padding = {0, 0}, Span<int64_t> dilation = {1, 1}, bool ceil_mode = false) {
  opsmith_tensor* out0;
  opsmith_tensor* out1;
  check(opsmith_max_pool2d_with_indices(
      self, kernel_size.data(), kernel_size.size(), stride.data(), stride.size(), padding.data(),
      padding.size(), dilation.data(), dilation.size(), ceil_mode, &out0, &out1));
  return std::tuple(own(out0, opsmith_tensor_free), own(out1, opsmith_tensor_free));
}

inline auto max_pool3d_with_indices(
    const opsmith_tensor* self, Span<int64_t> kernel_size, Span<int64_t> stride = {},
    Span<int64_t> padding = {0, 0, 0}, Span<int64_t> dilation = {1, 1, 1}, bool ceil_mode = false) {
  opsmith_tensor* out0;
  opsmith_tensor* out1;
  check(opsmith_max_pool3d_with_indices(
      self, kernel_size.data(), kernel_size.size(), stride.data(), stride.size(), padding.data(),
      padding.size(), dilation.data(), dilation.size(), ceil_mode, &out0, &out1));
  return std::tuple(own(out0, opsmith_tensor_free), own(out1, opsmith_tensor_free));
}

inline auto adaptive_avg_pool1d(const opsmith_tensor* self, Span<int64_t> output_size) {
  opsmith_tensor* out0;
  check(opsmith_adaptive_avg_pool1d(self, output_size.data(), output_size.size(), &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto adaptive_avg_pool2d(const opsmith_tensor* self, Span<int64_t> output_size) {
  opsmith_tensor* out0;
  check(opsmith_adaptive_avg_pool2d(self, output_size.data(), output_size.size(), &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto adaptive_avg_pool3d(const opsmith_tensor* self, Span<int64_t> output_size) {
  opsmith_tensor* out0;
  check(opsmith_adaptive_avg_pool3d(self, output_size.data(), output_size.size(), &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto adaptive_max_pool1d(const opsmith_tensor* self, Span<int64_t> output_size) {
  opsmith_tensor* out0;
  opsmith_tensor* out1;
  check(opsmith_adaptive_max_pool1d(self, output_size.data(), output_size.size(), &out0, &out1));
  return std::tuple(own(out0, opsmith_tensor_free), own(out1, opsmith_tensor_free));
}

inline auto adaptive_max_pool2d(const opsmith_tensor* self, Span<int64_t> output_size) {
  opsmith_tensor* out0;
  opsmith_tensor* out1;
  check(opsmith_adaptive_max_pool2d(self, output_size.data(), output_size.size(), &out0, &out1));
  return std::tuple(own(out0, opsmith_tensor_free), own(out1, opsmith_tensor_free));
}

inline auto adaptive_max_pool3d(const opsmith_tensor* self, Span<int64_t> output_size) {
  opsmith_tensor* out0;
  opsmith_tensor* out1;
  check(opsmith_adaptive_max_pool3d(self, output_size.data(), output_size.size(), &out0, &out1));
  return std::tuple(own(out0, opsmith_tensor_free), own(out1, opsmith_tensor_free));
}

inline auto max_unpool2d(
    const opsmith_tensor* self, const opsmith_tensor* indices, Span<int64_t> output_size) {
  opsmith_tensor* out0;
  check(opsmith_max_unpool2d(self, indices, output_size.data(), output_size.size(), &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto max_unpool3d(
    const opsmith_tensor* self, const opsmith_tensor* indices, Span<int64_t> output_size,
    Span<int64_t> stride, Span<int64_t> padding) {
  opsmith_tensor* out0;
  check(opsmith_max_unpool3d(
      self, indices, output_size.data(), output_size.size(), stride.data(), stride.size(),
      padding.data(), padding.size(), &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto pad(
    const opsmith_tensor* self, Span<int64_t> pad, const char* mode = "constant",
    std::optional<double> value = {}) {
  opsmith_tensor* out0;
  check(opsmith_pad(self, pad.data(), pad.size(), mode, address(value), &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto upsample_nearest1d(
    const opsmith_tensor* self, Span<int64_t> output_size, Span<double> scale_factors) {
  opsmith_tensor* out0;
  check(opsmith_upsample_nearest1d(
      self, output_size.data(), output_size.size(), scale_factors.data(), scale_factors.size(),
      &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto upsample_nearest2d(
    const opsmith_tensor* self, Span<int64_t> output_size, Span<double> scale_factors) {
  opsmith_tensor* out0;
  check(opsmith_upsample_nearest2d(
      self, output_size.data(), output_size.size(), scale_factors.data(), scale_factors.size(),
      &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto upsample_nearest3d(
    const opsmith_tensor* self, Span<int64_t> output_size, Span<double> scale_factors) {
  opsmith_tensor* out0;
  check(opsmith_upsample_nearest3d(
      self, output_size.data(), output_size.size(), scale_factors.data(), scale_factors.size(),
      &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto upsample_nearest_exact1d(
    const opsmith_tensor* self, Span<int64_t> output_size, Span<double> scale_factors) {
  opsmith_tensor* out0;
  check(opsmith_upsample_nearest_exact1d(
      self, output_size.data(), output_size.size(), scale_factors.data(), scale_factors.size(),
      &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto upsample_nearest_exact2d(
    const opsmith_tensor* self, Span<int64_t> output_size, Span<double> scale_factors) {
  opsmith_tensor* out0;
  check(opsmith_upsample_nearest_exact2d(
      self, output_size.data(), output_size.size(), scale_factors.data(), scale_factors.size(),
      &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto upsample_nearest_exact3d(
    const opsmith_tensor* self, Span<int64_t> output_size, Span<double> scale_factors) {
  opsmith_tensor* out0;
  check(opsmith_upsample_nearest_exact3d(
      self, output_size.data(), output_size.size(), scale_factors.data(), scale_factors.size(),
      &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto upsample_linear1d(
    const opsmith_tensor* self, Span<int64_t> output_size, bool align_corners,
    Span<double> scale_factors) {
  opsmith_tensor* out0;
  check(opsmith_upsample_linear1d(
      self, output_size.data(), output_size.size(), align_corners, scale_factors.data(),
      scale_factors.size(), &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto upsample_bilinear2d(
    const opsmith_tensor* self, Span<int64_t> output_size, bool align_corners,
    Span<double> scale_factors) {
  opsmith_tensor* out0;
  check(opsmith_upsample_bilinear2d(
      self, output_size.data(), output_size.size(), align_corners, scale_factors.data(),
      scale_factors.size(), &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto upsample_trilinear3d(
    const opsmith_tensor* self, Span<int64_t> output_size, bool align_corners,
    Span<double> scale_factors) {
  opsmith_tensor* out0;
  check(opsmith_upsample_trilinear3d(
      self, output_size.data(), output_size.size(), align_corners, scale_factors.data(),
      scale_factors.size(), &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto upsample_bicubic2d(
    const opsmith_tensor* self, Span<int64_t> output_size, bool align_corners,
    Span<double> scale_factors) {
  opsmith_tensor* out0;
  check(opsmith_upsample_bicubic2d(
      self, output_size.data(), output_size.size(), align_corners, scale_factors.data(),
      scale_factors.size(), &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto upsample_bilinear2d_aa(
    const opsmith_tensor* self, Span<int64_t> output_size, bool align_corners,
    Span<double> scale_factors) {
  opsmith_tensor* out0;
  check(opsmith_upsample_bilinear2d_aa(
      self, output_size.data(), output_size.size(), align_corners, scale_factors.data(),
      scale_factors.size(), &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto upsample_bicubic2d_aa(
    const opsmith_tensor* self, Span<int64_t> output_size, bool align_corners,
    Span<double> scale_factors) {
  opsmith_tensor* out0;
  check(opsmith_upsample_bicubic2d_aa(
      self, output_size.data(), output_size.size(), align_corners, scale_factors.data(),
      scale_factors.size(), &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto grid_sample(
    const opsmith_tensor* self, const opsmith_tensor* grid,
    opsmith_grid_mode mode = OPSMITH_GRID_MODE_BILINEAR,
    opsmith_grid_padding padding_mode = OPSMITH_GRID_PADDING_ZEROS,
    std::optional<bool> align_corners = {}) {
  opsmith_tensor* out0;
  check(opsmith_grid_sample(self, grid, mode, padding_mode, address(align_corners), &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto affine_grid(
    const opsmith_tensor* theta, Span<int64_t> size, std::optional<bool> align_corners = {}) {
  opsmith_tensor* out0;
  check(opsmith_affine_grid(theta, size.data(), size.size(), address(align_corners), &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto pixel_shuffle(const opsmith_tensor* self, int64_t upscale_factor) {
  opsmith_tensor* out0;
  check(opsmith_pixel_shuffle(self, upscale_factor, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto pixel_unshuffle(const opsmith_tensor* self, int64_t downscale_factor) {
  opsmith_tensor* out0;
  check(opsmith_pixel_unshuffle(self, downscale_factor, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto channel_shuffle(const opsmith_tensor* self, int64_t groups) {
  opsmith_tensor* out0;
  check(opsmith_channel_shuffle(self, groups, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto get_num_threads() {
  int64_t out0;
  check(opsmith_get_num_threads(&out0));
  return own(out0);
}

inline auto set_num_threads(int64_t num) {
  check(opsmith_set_num_threads(num));
}

inline auto get_default_dtype() {
  opsmith_dtype out0;
  check(opsmith_get_default_dtype(&out0));
  return own(out0);
}

inline auto set_default_dtype(opsmith_dtype d) {
  check(opsmith_set_default_dtype(d));
}

inline auto malloc_trim() {
  bool out0;
  check(opsmith_malloc_trim(&out0));
  return own(out0);
}

inline auto is_autocast_enabled(opsmith_device_type device_type = OPSMITH_DEVICE_TYPE_CUDA) {
  bool out0;
  check(opsmith_is_autocast_enabled(device_type, &out0));
  return own(out0);
}

inline auto set_autocast_enabled(opsmith_device_type device_type, bool enabled) {
  check(opsmith_set_autocast_enabled(device_type, enabled));
}

inline auto get_autocast_dtype(opsmith_device_type device_type) {
  opsmith_dtype out0;
  check(opsmith_get_autocast_dtype(device_type, &out0));
  return own(out0);
}

inline auto set_autocast_dtype(opsmith_device_type device_type, opsmith_dtype dtype) {
  check(opsmith_set_autocast_dtype(device_type, dtype));
}

inline auto is_autocast_cache_enabled() {
  bool out0;
  check(opsmith_is_autocast_cache_enabled(&out0));
  return own(out0);
}

inline auto set_autocast_cache_enabled(bool enabled) {
  check(opsmith_set_autocast_cache_enabled(enabled));
}

inline auto clear_autocast_cache() {
  check(opsmith_clear_autocast_cache());
}

inline auto autocast_increment_nesting() {
  int64_t out0;
  check(opsmith_autocast_increment_nesting(&out0));
  return own(out0);
}

inline auto autocast_decrement_nesting() {
  int64_t out0;
  check(opsmith_autocast_decrement_nesting(&out0));
  return own(out0);
}

inline auto manual_seed(int64_t seed) {
  check(opsmith_manual_seed(seed));
}

inline auto default_generator(opsmith_device device) {
  opsmith_generator* out0;
  check(opsmith_default_generator(device, &out0));
  return own(out0, opsmith_generator_free);
}

inline auto generator_new(opsmith_device device) {
  opsmith_generator* out0;
  check(opsmith_generator_new(device, &out0));
  return own(out0, opsmith_generator_free);
}

inline auto generator_device(const opsmith_generator* generator) {
  opsmith_device out0;
  check(opsmith_generator_device(generator, &out0));
  return own(out0);
}

inline auto generator_manual_seed(opsmith_generator* generator, int64_t seed) {
  check(opsmith_generator_manual_seed(generator, seed));
}

inline auto generator_initial_seed(const opsmith_generator* generator) {
  int64_t out0;
  check(opsmith_generator_initial_seed(generator, &out0));
  return own(out0);
}

inline auto generator_get_state(const opsmith_generator* generator) {
  opsmith_tensor* out0;
  check(opsmith_generator_get_state(generator, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto generator_set_state(opsmith_generator* generator, const opsmith_tensor* state) {
  check(opsmith_generator_set_state(generator, state));
}

inline auto set_warning_handler(opsmith_warning_handler handler) {
  check(opsmith_set_warning_handler(handler));
}

inline auto rwkv7_wkv(
    const opsmith_tensor* r, const opsmith_tensor* w, const opsmith_tensor* k,
    const opsmith_tensor* v, const opsmith_tensor* a, const opsmith_tensor* b,
    opsmith_tensor* state, const opsmith_tensor* w0 = {}, const opsmith_tensor* elapsed_t = {}) {
  opsmith_tensor* out0;
  check(opsmith_rwkv7_wkv(r, w, k, v, a, b, state, w0, elapsed_t, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto rwkv7_wkv_differentiable(
    const opsmith_tensor* r, const opsmith_tensor* w, const opsmith_tensor* k,
    const opsmith_tensor* v, const opsmith_tensor* a, const opsmith_tensor* b,
    const opsmith_tensor* state, const opsmith_tensor* w0 = {},
    const opsmith_tensor* elapsed_t = {}) {
  opsmith_tensor* out0;
  opsmith_tensor* out1;
  check(opsmith_rwkv7_wkv_differentiable(r, w, k, v, a, b, state, w0, elapsed_t, &out0, &out1));
  return std::tuple(own(out0, opsmith_tensor_free), own(out1, opsmith_tensor_free));
}

inline auto rwkv7_wkv_backward(
    const opsmith_tensor* grad_y, const opsmith_tensor* grad_new_state, const opsmith_tensor* r,
    const opsmith_tensor* w, const opsmith_tensor* k, const opsmith_tensor* v,
    const opsmith_tensor* a, const opsmith_tensor* b, const opsmith_tensor* state,
    const opsmith_tensor* w0, const opsmith_tensor* elapsed_t) {
  opsmith_tensor* out0;
  opsmith_tensor* out1;
  opsmith_tensor* out2;
  opsmith_tensor* out3;
  opsmith_tensor* out4;
  opsmith_tensor* out5;
  opsmith_tensor* out6;
  opsmith_tensor* out7;
  check(opsmith_rwkv7_wkv_backward(
      grad_y, grad_new_state, r, w, k, v, a, b, state, w0, elapsed_t, &out0, &out1, &out2, &out3,
      &out4, &out5, &out6, &out7));
  return std::tuple(
      own(out0, opsmith_tensor_free), own(out1, opsmith_tensor_free),
      own(out2, opsmith_tensor_free), own(out3, opsmith_tensor_free),
      own(out4, opsmith_tensor_free), own(out5, opsmith_tensor_free),
      own(out6, opsmith_tensor_free), own(out7, opsmith_tensor_free));
}

inline auto rwkv7_wkv_seq(
    int64_t B, int64_t T, int64_t C, int64_t H, opsmith_tensor* state, const opsmith_tensor* r,
    const opsmith_tensor* w, const opsmith_tensor* k, const opsmith_tensor* v,
    const opsmith_tensor* a, const opsmith_tensor* b, opsmith_tensor* y,
    const opsmith_tensor* elapsed_t) {
  check(opsmith_rwkv7_wkv_seq(B, T, C, H, state, r, w, k, v, a, b, y, elapsed_t));
}

inline auto rwkv7_wkv_seq_w0(
    int64_t B, int64_t T, int64_t C, int64_t H, opsmith_tensor* state, const opsmith_tensor* r,
    const opsmith_tensor* w, const opsmith_tensor* w0, const opsmith_tensor* k,
    const opsmith_tensor* v, const opsmith_tensor* a, const opsmith_tensor* b, opsmith_tensor* y,
    const opsmith_tensor* elapsed_t) {
  check(opsmith_rwkv7_wkv_seq_w0(B, T, C, H, state, r, w, w0, k, v, a, b, y, elapsed_t));
}

inline auto rwkv7_wkv_one(
    int64_t B, int64_t C, int64_t H, opsmith_tensor* state, const opsmith_tensor* r,
    const opsmith_tensor* w, const opsmith_tensor* k, const opsmith_tensor* v,
    const opsmith_tensor* a, const opsmith_tensor* b, opsmith_tensor* y,
    const opsmith_tensor* elapsed_t) {
  check(opsmith_rwkv7_wkv_one(B, C, H, state, r, w, k, v, a, b, y, elapsed_t));
}

inline auto rwkv7_wkv_one_w0(
    int64_t B, int64_t C, int64_t H, opsmith_tensor* state, const opsmith_tensor* r,
    const opsmith_tensor* w, const opsmith_tensor* w0, const opsmith_tensor* k,
    const opsmith_tensor* v, const opsmith_tensor* a, const opsmith_tensor* b, opsmith_tensor* y,
    const opsmith_tensor* elapsed_t) {
  check(opsmith_rwkv7_wkv_one_w0(B, C, H, state, r, w, w0, k, v, a, b, y, elapsed_t));
}

inline auto sort(
    const opsmith_tensor* self, int64_t dim = -1, bool descending = false,
    std::optional<bool> stable = false) {
  opsmith_tensor* out0;
  opsmith_tensor* out1;
  check(opsmith_sort(self, dim, descending, address(stable), &out0, &out1));
  return std::tuple(own(out0, opsmith_tensor_free), own(out1, opsmith_tensor_free));
}

inline auto argsort(
    const opsmith_tensor* self, int64_t dim = -1, bool descending = false, bool stable = false) {
  opsmith_tensor* out0;
  check(opsmith_argsort(self, dim, descending, stable, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto msort(const opsmith_tensor* self) {
  opsmith_tensor* out0;
  check(opsmith_msort(self, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto topk(
    const opsmith_tensor* self, int64_t k, int64_t dim = -1, bool largest = true,
    bool sorted = true) {
  opsmith_tensor* out0;
  opsmith_tensor* out1;
  check(opsmith_topk(self, k, dim, largest, sorted, &out0, &out1));
  return std::tuple(own(out0, opsmith_tensor_free), own(out1, opsmith_tensor_free));
}

inline auto kthvalue(
    const opsmith_tensor* self, int64_t k, int64_t dim = -1, bool keepdim = false) {
  opsmith_tensor* out0;
  opsmith_tensor* out1;
  check(opsmith_kthvalue(self, k, dim, keepdim, &out0, &out1));
  return std::tuple(own(out0, opsmith_tensor_free), own(out1, opsmith_tensor_free));
}

inline auto searchsorted(
    const opsmith_tensor* sorted_sequence, const opsmith_tensor* self, bool out_int32 = false,
    bool right = false, const char* side = {}, const opsmith_tensor* sorter = {}) {
  opsmith_tensor* out0;
  check(opsmith_searchsorted(sorted_sequence, self, out_int32, right, side, sorter, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto searchsorted_scalar(
    const opsmith_tensor* sorted_sequence, Scalar self, bool out_int32 = false,
    bool right = false, const char* side = {}, const opsmith_tensor* sorter = {}) {
  opsmith_tensor* out0;
  check(opsmith_searchsorted_scalar(sorted_sequence, self, out_int32, right, side, sorter, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto bucketize(
    const opsmith_tensor* self, const opsmith_tensor* boundaries, bool out_int32 = false,
    bool right = false) {
  opsmith_tensor* out0;
  check(opsmith_bucketize(self, boundaries, out_int32, right, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto bucketize_scalar(
    Scalar self, const opsmith_tensor* boundaries, bool out_int32 = false, bool right = false) {
  opsmith_tensor* out0;
  check(opsmith_bucketize_scalar(self, boundaries, out_int32, right, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto unique_flat(
    const opsmith_tensor* self, bool sorted = true, bool return_inverse = false,
    bool return_counts = false) {
  opsmith_tensor* out0;
  opsmith_tensor* out1;
  opsmith_tensor* out2;
  check(opsmith_unique_flat(self, sorted, return_inverse, return_counts, &out0, &out1, &out2));
  return std::tuple(
      own(out0, opsmith_tensor_free), own(out1, opsmith_tensor_free),
      own(out2, opsmith_tensor_free));
}

inline auto unique_dim(
    const opsmith_tensor* self, int64_t dim, bool sorted = true, bool return_inverse = false,
    bool return_counts = false) {
  opsmith_tensor* out0;
  opsmith_tensor* out1;
  opsmith_tensor* out2;
  check(opsmith_unique_dim(self, dim, sorted, return_inverse, return_counts, &out0, &out1, &out2));
  return std::tuple(
      own(out0, opsmith_tensor_free), own(out1, opsmith_tensor_free),
      own(out2, opsmith_tensor_free));
}

inline auto unique_consecutive(
    const opsmith_tensor* self, bool return_inverse = false, bool return_counts = false,
    std::optional<int64_t> dim = {}) {
  opsmith_tensor* out0;
  opsmith_tensor* out1;
  opsmith_tensor* out2;
  check(opsmith_unique_consecutive(
      self, return_inverse, return_counts, address(dim), &out0, &out1, &out2));
  return std::tuple(
      own(out0, opsmith_tensor_free), own(out1, opsmith_tensor_free),
      own(out2, opsmith_tensor_free));
}

inline auto bincount(
    const opsmith_tensor* self, const opsmith_tensor* weights = {}, int64_t minlength = 0) {
  opsmith_tensor* out0;
  check(opsmith_bincount(self, weights, minlength, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto histc(const opsmith_tensor* self, int64_t bins = 100, Scalar min = 0, Scalar max = 0) {
  opsmith_tensor* out0;
  check(opsmith_histc(self, bins, min, max, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto histogram(
    const opsmith_tensor* self, const opsmith_tensor* bins, const opsmith_tensor* weight = {},
    bool density = false) {
  opsmith_tensor* out0;
  opsmith_tensor* out1;
  check(opsmith_histogram(self, bins, weight, density, &out0, &out1));
  return std::tuple(own(out0, opsmith_tensor_free), own(out1, opsmith_tensor_free));
}

inline auto histogram_count(
    const opsmith_tensor* self, int64_t bins = 100, Span<double> range = {},
    const opsmith_tensor* weight = {}, bool density = false) {
  opsmith_tensor* out0;
  opsmith_tensor* out1;
  check(opsmith_histogram_count(
      self, bins, range.data(), range.size(), weight, density, &out0, &out1));
  return std::tuple(own(out0, opsmith_tensor_free), own(out1, opsmith_tensor_free));
}

inline auto histogramdd(
    const opsmith_tensor* self, Span<int64_t> bins, Span<double> range = {},
    const opsmith_tensor* weight = {}, bool density = false) {
  opsmith_tensor* out0;
  opsmith_tensor_list* out1;
  check(opsmith_histogramdd(
      self, bins.data(), bins.size(), range.data(), range.size(), weight, density, &out0, &out1));
  return std::tuple(own(out0, opsmith_tensor_free), own(out1, opsmith_tensor_list_free));
}

inline auto histogramdd_count(
    const opsmith_tensor* self, int64_t bins, Span<double> range = {},
    const opsmith_tensor* weight = {}, bool density = false) {
  opsmith_tensor* out0;
  opsmith_tensor_list* out1;
  check(opsmith_histogramdd_count(
      self, bins, range.data(), range.size(), weight, density, &out0, &out1));
  return std::tuple(own(out0, opsmith_tensor_free), own(out1, opsmith_tensor_list_free));
}

inline auto histogramdd_edges(
    const opsmith_tensor* self, Span<opsmith_tensor*> bins, Span<double> range = {},
    const opsmith_tensor* weight = {}, bool density = false) {
  opsmith_tensor* out0;
  opsmith_tensor_list* out1;
  check(opsmith_histogramdd_edges(
      self, bins.data(), bins.size(), range.data(), range.size(), weight, density, &out0, &out1));
  return std::tuple(own(out0, opsmith_tensor_free), own(out1, opsmith_tensor_list_free));
}

inline auto erf(const opsmith_tensor* self) {
  opsmith_tensor* out0;
  check(opsmith_erf(self, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto erf_(opsmith_tensor* self) {
  check(opsmith_erf_(self));
}

inline auto erf_out(const opsmith_tensor* self, opsmith_tensor* out) {
  check(opsmith_erf_out(self, out));
}

inline auto erfc(const opsmith_tensor* self) {
  opsmith_tensor* out0;
  check(opsmith_erfc(self, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto erfc_(opsmith_tensor* self) {
  check(opsmith_erfc_(self));
}

inline auto erfc_out(const opsmith_tensor* self, opsmith_tensor* out) {
  check(opsmith_erfc_out(self, out));
}

inline auto erfinv(const opsmith_tensor* self) {
  opsmith_tensor* out0;
  check(opsmith_erfinv(self, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto erfinv_(opsmith_tensor* self) {
  check(opsmith_erfinv_(self));
}

inline auto erfinv_out(const opsmith_tensor* self, opsmith_tensor* out) {
  check(opsmith_erfinv_out(self, out));
}

inline auto special_erfcx(const opsmith_tensor* self) {
  opsmith_tensor* out0;
  check(opsmith_special_erfcx(self, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto special_erfcx_out(const opsmith_tensor* self, opsmith_tensor* out) {
  check(opsmith_special_erfcx_out(self, out));
}

inline auto lgamma(const opsmith_tensor* self) {
  opsmith_tensor* out0;
  check(opsmith_lgamma(self, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto lgamma_(opsmith_tensor* self) {
  check(opsmith_lgamma_(self));
}

inline auto lgamma_out(const opsmith_tensor* self, opsmith_tensor* out) {
  check(opsmith_lgamma_out(self, out));
}

inline auto digamma(const opsmith_tensor* self) {
  opsmith_tensor* out0;
  check(opsmith_digamma(self, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto digamma_(opsmith_tensor* self) {
  check(opsmith_digamma_(self));
}

inline auto digamma_out(const opsmith_tensor* self, opsmith_tensor* out) {
  check(opsmith_digamma_out(self, out));
}

inline auto polygamma(int64_t n, const opsmith_tensor* self) {
  opsmith_tensor* out0;
  check(opsmith_polygamma(n, self, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto polygamma_(int64_t n, opsmith_tensor* self) {
  check(opsmith_polygamma_(n, self));
}

inline auto polygamma_out(int64_t n, const opsmith_tensor* self, opsmith_tensor* out) {
  check(opsmith_polygamma_out(n, self, out));
}

inline auto mvlgamma(const opsmith_tensor* self, int64_t p) {
  opsmith_tensor* out0;
  check(opsmith_mvlgamma(self, p, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto mvlgamma_(opsmith_tensor* self, int64_t p) {
  check(opsmith_mvlgamma_(self, p));
}

inline auto mvlgamma_out(const opsmith_tensor* self, int64_t p, opsmith_tensor* out) {
  check(opsmith_mvlgamma_out(self, p, out));
}

inline auto igamma(const opsmith_tensor* self, const opsmith_tensor* other) {
  opsmith_tensor* out0;
  check(opsmith_igamma(self, other, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto igamma_(opsmith_tensor* self, const opsmith_tensor* other) {
  check(opsmith_igamma_(self, other));
}

inline auto igamma_out(
    const opsmith_tensor* self, const opsmith_tensor* other, opsmith_tensor* out) {
  check(opsmith_igamma_out(self, other, out));
}

inline auto igammac(const opsmith_tensor* self, const opsmith_tensor* other) {
  opsmith_tensor* out0;
  check(opsmith_igammac(self, other, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto igammac_(opsmith_tensor* self, const opsmith_tensor* other) {
  check(opsmith_igammac_(self, other));
}

inline auto igammac_out(
    const opsmith_tensor* self, const opsmith_tensor* other, opsmith_tensor* out) {
  check(opsmith_igammac_out(self, other, out));
}

inline auto special_zeta(const opsmith_tensor* self, const opsmith_tensor* other) {
  opsmith_tensor* out0;
  check(opsmith_special_zeta(self, other, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto special_zeta_out(
    const opsmith_tensor* self, const opsmith_tensor* other, opsmith_tensor* out) {
  check(opsmith_special_zeta_out(self, other, out));
}

inline auto special_zeta_self_scalar(Scalar self, const opsmith_tensor* other) {
  opsmith_tensor* out0;
  check(opsmith_special_zeta_self_scalar(self, other, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto special_zeta_other_scalar(const opsmith_tensor* self, Scalar other) {
  opsmith_tensor* out0;
  check(opsmith_special_zeta_other_scalar(self, other, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto special_entr(const opsmith_tensor* self) {
  opsmith_tensor* out0;
  check(opsmith_special_entr(self, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto special_entr_out(const opsmith_tensor* self, opsmith_tensor* out) {
  check(opsmith_special_entr_out(self, out));
}

inline auto special_xlog1py(const opsmith_tensor* self, const opsmith_tensor* other) {
  opsmith_tensor* out0;
  check(opsmith_special_xlog1py(self, other, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto special_xlog1py_out(
    const opsmith_tensor* self, const opsmith_tensor* other, opsmith_tensor* out) {
  check(opsmith_special_xlog1py_out(self, other, out));
}

inline auto special_xlog1py_self_scalar(Scalar self, const opsmith_tensor* other) {
  opsmith_tensor* out0;
  check(opsmith_special_xlog1py_self_scalar(self, other, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto special_xlog1py_other_scalar(const opsmith_tensor* self, Scalar other) {
  opsmith_tensor* out0;
  check(opsmith_special_xlog1py_other_scalar(self, other, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto special_ndtr(const opsmith_tensor* self) {
  opsmith_tensor* out0;
  check(opsmith_special_ndtr(self, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto special_log_ndtr(const opsmith_tensor* self) {
  opsmith_tensor* out0;
  check(opsmith_special_log_ndtr(self, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto special_log_ndtr_out(const opsmith_tensor* self, opsmith_tensor* out) {
  check(opsmith_special_log_ndtr_out(self, out));
}

inline auto special_ndtri(const opsmith_tensor* self) {
  opsmith_tensor* out0;
  check(opsmith_special_ndtri(self, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto special_ndtri_out(const opsmith_tensor* self, opsmith_tensor* out) {
  check(opsmith_special_ndtri_out(self, out));
}

inline auto i0(const opsmith_tensor* self) {
  opsmith_tensor* out0;
  check(opsmith_i0(self, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto i0_(opsmith_tensor* self) {
  check(opsmith_i0_(self));
}

inline auto i0_out(const opsmith_tensor* self, opsmith_tensor* out) {
  check(opsmith_i0_out(self, out));
}

inline auto special_i0e(const opsmith_tensor* self) {
  opsmith_tensor* out0;
  check(opsmith_special_i0e(self, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto special_i0e_out(const opsmith_tensor* self, opsmith_tensor* out) {
  check(opsmith_special_i0e_out(self, out));
}

inline auto special_i1(const opsmith_tensor* self) {
  opsmith_tensor* out0;
  check(opsmith_special_i1(self, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto special_i1_out(const opsmith_tensor* self, opsmith_tensor* out) {
  check(opsmith_special_i1_out(self, out));
}

inline auto special_i1e(const opsmith_tensor* self) {
  opsmith_tensor* out0;
  check(opsmith_special_i1e(self, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto special_i1e_out(const opsmith_tensor* self, opsmith_tensor* out) {
  check(opsmith_special_i1e_out(self, out));
}

inline auto special_airy_ai(const opsmith_tensor* self) {
  opsmith_tensor* out0;
  check(opsmith_special_airy_ai(self, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto special_airy_ai_out(const opsmith_tensor* self, opsmith_tensor* out) {
  check(opsmith_special_airy_ai_out(self, out));
}

inline auto special_bessel_j0(const opsmith_tensor* self) {
  opsmith_tensor* out0;
  check(opsmith_special_bessel_j0(self, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto special_bessel_j0_out(const opsmith_tensor* self, opsmith_tensor* out) {
  check(opsmith_special_bessel_j0_out(self, out));
}

inline auto special_bessel_j1(const opsmith_tensor* self) {
  opsmith_tensor* out0;
  check(opsmith_special_bessel_j1(self, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto special_bessel_j1_out(const opsmith_tensor* self, opsmith_tensor* out) {
  check(opsmith_special_bessel_j1_out(self, out));
}

inline auto special_bessel_y0(const opsmith_tensor* self) {
  opsmith_tensor* out0;
  check(opsmith_special_bessel_y0(self, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto special_bessel_y0_out(const opsmith_tensor* self, opsmith_tensor* out) {
  check(opsmith_special_bessel_y0_out(self, out));
}

inline auto special_bessel_y1(const opsmith_tensor* self) {
  opsmith_tensor* out0;
  check(opsmith_special_bessel_y1(self, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto special_bessel_y1_out(const opsmith_tensor* self, opsmith_tensor* out) {
  check(opsmith_special_bessel_y1_out(self, out));
}

inline auto special_modified_bessel_i0(const opsmith_tensor* self) {
  opsmith_tensor* out0;
  check(opsmith_special_modified_bessel_i0(self, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto special_modified_bessel_i0_out(const opsmith_tensor* self, opsmith_tensor* out) {
  check(opsmith_special_modified_bessel_i0_out(self, out));
}

inline auto special_modified_bessel_i1(const opsmith_tensor* self) {
  opsmith_tensor* out0;
  check(opsmith_special_modified_bessel_i1(self, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto special_modified_bessel_i1_out(const opsmith_tensor* self, opsmith_tensor* out) {
  check(opsmith_special_modified_bessel_i1_out(self, out));
}

inline auto special_modified_bessel_k0(const opsmith_tensor* self) {
  opsmith_tensor* out0;
  check(opsmith_special_modified_bessel_k0(self, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto special_modified_bessel_k0_out(const opsmith_tensor* self, opsmith_tensor* out) {
  check(opsmith_special_modified_bessel_k0_out(self, out));
}

inline auto special_modified_bessel_k1(const opsmith_tensor* self) {
  opsmith_tensor* out0;
  check(opsmith_special_modified_bessel_k1(self, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto special_modified_bessel_k1_out(const opsmith_tensor* self, opsmith_tensor* out) {
  check(opsmith_special_modified_bessel_k1_out(self, out));
}

inline auto special_scaled_modified_bessel_k0(const opsmith_tensor* self) {
  opsmith_tensor* out0;
  check(opsmith_special_scaled_modified_bessel_k0(self, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto special_scaled_modified_bessel_k0_out(const opsmith_tensor* self, opsmith_tensor* out) {
  check(opsmith_special_scaled_modified_bessel_k0_out(self, out));
}

inline auto special_scaled_modified_bessel_k1(const opsmith_tensor* self) {
  opsmith_tensor* out0;
  check(opsmith_special_scaled_modified_bessel_k1(self, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto special_scaled_modified_bessel_k1_out(const opsmith_tensor* self, opsmith_tensor* out) {
  check(opsmith_special_scaled_modified_bessel_k1_out(self, out));
}

inline auto special_spherical_bessel_j0(const opsmith_tensor* self) {
  opsmith_tensor* out0;
  check(opsmith_special_spherical_bessel_j0(self, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto special_spherical_bessel_j0_out(const opsmith_tensor* self, opsmith_tensor* out) {
  check(opsmith_special_spherical_bessel_j0_out(self, out));
}

inline auto special_chebyshev_polynomial_t(const opsmith_tensor* self, const opsmith_tensor* n) {
  opsmith_tensor* out0;
  check(opsmith_special_chebyshev_polynomial_t(self, n, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto special_chebyshev_polynomial_t_out(
    const opsmith_tensor* self, const opsmith_tensor* n, opsmith_tensor* out) {
  check(opsmith_special_chebyshev_polynomial_t_out(self, n, out));
}

inline auto special_chebyshev_polynomial_t_x_scalar(Scalar self, const opsmith_tensor* n) {
  opsmith_tensor* out0;
  check(opsmith_special_chebyshev_polynomial_t_x_scalar(self, n, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto special_chebyshev_polynomial_t_n_scalar(const opsmith_tensor* self, Scalar n) {
  opsmith_tensor* out0;
  check(opsmith_special_chebyshev_polynomial_t_n_scalar(self, n, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto special_chebyshev_polynomial_u(const opsmith_tensor* self, const opsmith_tensor* n) {
  opsmith_tensor* out0;
  check(opsmith_special_chebyshev_polynomial_u(self, n, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto special_chebyshev_polynomial_u_out(
    const opsmith_tensor* self, const opsmith_tensor* n, opsmith_tensor* out) {
  check(opsmith_special_chebyshev_polynomial_u_out(self, n, out));
}

inline auto special_chebyshev_polynomial_u_x_scalar(Scalar self, const opsmith_tensor* n) {
  opsmith_tensor* out0;
  check(opsmith_special_chebyshev_polynomial_u_x_scalar(self, n, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto special_chebyshev_polynomial_u_n_scalar(const opsmith_tensor* self, Scalar n) {
  opsmith_tensor* out0;
  check(opsmith_special_chebyshev_polynomial_u_n_scalar(self, n, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto special_chebyshev_polynomial_v(const opsmith_tensor* self, const opsmith_tensor* n) {
  opsmith_tensor* out0;
  check(opsmith_special_chebyshev_polynomial_v(self, n, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto special_chebyshev_polynomial_v_out(
    const opsmith_tensor* self, const opsmith_tensor* n, opsmith_tensor* out) {
  check(opsmith_special_chebyshev_polynomial_v_out(self, n, out));
}

inline auto special_chebyshev_polynomial_v_x_scalar(Scalar self, const opsmith_tensor* n) {
  opsmith_tensor* out0;
  check(opsmith_special_chebyshev_polynomial_v_x_scalar(self, n, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto special_chebyshev_polynomial_v_n_scalar(const opsmith_tensor* self, Scalar n) {
  opsmith_tensor* out0;
  check(opsmith_special_chebyshev_polynomial_v_n_scalar(self, n, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto special_chebyshev_polynomial_w(const opsmith_tensor* self, const opsmith_tensor* n) {
  opsmith_tensor* out0;
  check(opsmith_special_chebyshev_polynomial_w(self, n, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto special_chebyshev_polynomial_w_out(
    const opsmith_tensor* self, const opsmith_tensor* n, opsmith_tensor* out) {
  check(opsmith_special_chebyshev_polynomial_w_out(self, n, out));
}

inline auto special_chebyshev_polynomial_w_x_scalar(Scalar self, const opsmith_tensor* n) {
  opsmith_tensor* out0;
  check(opsmith_special_chebyshev_polynomial_w_x_scalar(self, n, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto special_chebyshev_polynomial_w_n_scalar(const opsmith_tensor* self, Scalar n) {
  opsmith_tensor* out0;
  check(opsmith_special_chebyshev_polynomial_w_n_scalar(self, n, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto special_shifted_chebyshev_polynomial_t(
    const opsmith_tensor* self, const opsmith_tensor* n) {
  opsmith_tensor* out0;
  check(opsmith_special_shifted_chebyshev_polynomial_t(self, n, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto special_shifted_chebyshev_polynomial_t_out(
    const opsmith_tensor* self, const opsmith_tensor* n, opsmith_tensor* out) {
  check(opsmith_special_shifted_chebyshev_polynomial_t_out(self, n, out));
}

inline auto special_shifted_chebyshev_polynomial_t_x_scalar(Scalar self, const opsmith_tensor* n) {
  opsmith_tensor* out0;
  check(opsmith_special_shifted_chebyshev_polynomial_t_x_scalar(self, n, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto special_shifted_chebyshev_polynomial_t_n_scalar(const opsmith_tensor* self, Scalar n) {
  opsmith_tensor* out0;
  check(opsmith_special_shifted_chebyshev_polynomial_t_n_scalar(self, n, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto special_shifted_chebyshev_polynomial_u(
    const opsmith_tensor* self, const opsmith_tensor* n) {
  opsmith_tensor* out0;
  check(opsmith_special_shifted_chebyshev_polynomial_u(self, n, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto special_shifted_chebyshev_polynomial_u_out(
    const opsmith_tensor* self, const opsmith_tensor* n, opsmith_tensor* out) {
  check(opsmith_special_shifted_chebyshev_polynomial_u_out(self, n, out));
}

inline auto special_shifted_chebyshev_polynomial_u_x_scalar(Scalar self, const opsmith_tensor* n) {
  opsmith_tensor* out0;
  check(opsmith_special_shifted_chebyshev_polynomial_u_x_scalar(self, n, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto special_shifted_chebyshev_polynomial_u_n_scalar(const opsmith_tensor* self, Scalar n) {
  opsmith_tensor* out0;
  check(opsmith_special_shifted_chebyshev_polynomial_u_n_scalar(self, n, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto special_shifted_chebyshev_polynomial_v(
    const opsmith_tensor* self, const opsmith_tensor* n) {
  opsmith_tensor* out0;
  check(opsmith_special_shifted_chebyshev_polynomial_v(self, n, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto special_shifted_chebyshev_polynomial_v_out(
    const opsmith_tensor* self, const opsmith_tensor* n, opsmith_tensor* out) {
  check(opsmith_special_shifted_chebyshev_polynomial_v_out(self, n, out));
}

inline auto special_shifted_chebyshev_polynomial_v_x_scalar(Scalar self, const opsmith_tensor* n) {
  opsmith_tensor* out0;
  check(opsmith_special_shifted_chebyshev_polynomial_v_x_scalar(self, n, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto special_shifted_chebyshev_polynomial_v_n_scalar(const opsmith_tensor* self, Scalar n) {
  opsmith_tensor* out0;
  check(opsmith_special_shifted_chebyshev_polynomial_v_n_scalar(self, n, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto special_shifted_chebyshev_polynomial_w(
    const opsmith_tensor* self, const opsmith_tensor* n) {
  opsmith_tensor* out0;
  check(opsmith_special_shifted_chebyshev_polynomial_w(self, n, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto special_shifted_chebyshev_polynomial_w_out(
    const opsmith_tensor* self, const opsmith_tensor* n, opsmith_tensor* out) {
  check(opsmith_special_shifted_chebyshev_polynomial_w_out(self, n, out));
}

inline auto special_shifted_chebyshev_polynomial_w_x_scalar(Scalar self, const opsmith_tensor* n) {
  opsmith_tensor* out0;
  check(opsmith_special_shifted_chebyshev_polynomial_w_x_scalar(self, n, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto special_shifted_chebyshev_polynomial_w_n_scalar(const opsmith_tensor* self, Scalar n) {
  opsmith_tensor* out0;
  check(opsmith_special_shifted_chebyshev_polynomial_w_n_scalar(self, n, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto special_hermite_polynomial_h(const opsmith_tensor* self, const opsmith_tensor* n) {
  opsmith_tensor* out0;
  check(opsmith_special_hermite_polynomial_h(self, n, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto special_hermite_polynomial_h_out(
    const opsmith_tensor* self, const opsmith_tensor* n, opsmith_tensor* out) {
  check(opsmith_special_hermite_polynomial_h_out(self, n, out));
}

inline auto special_hermite_polynomial_h_x_scalar(Scalar self, const opsmith_tensor* n) {
  opsmith_tensor* out0;
  check(opsmith_special_hermite_polynomial_h_x_scalar(self, n, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto special_hermite_polynomial_h_n_scalar(const opsmith_tensor* self, Scalar n) {
  opsmith_tensor* out0;
  check(opsmith_special_hermite_polynomial_h_n_scalar(self, n, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto special_hermite_polynomial_he(const opsmith_tensor* self, const opsmith_tensor* n) {
  opsmith_tensor* out0;
  check(opsmith_special_hermite_polynomial_he(self, n, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto special_hermite_polynomial_he_out(
    const opsmith_tensor* self, const opsmith_tensor* n, opsmith_tensor* out) {
  check(opsmith_special_hermite_polynomial_he_out(self, n, out));
}

inline auto special_hermite_polynomial_he_x_scalar(Scalar self, const opsmith_tensor* n) {
  opsmith_tensor* out0;
  check(opsmith_special_hermite_polynomial_he_x_scalar(self, n, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto special_hermite_polynomial_he_n_scalar(const opsmith_tensor* self, Scalar n) {
  opsmith_tensor* out0;
  check(opsmith_special_hermite_polynomial_he_n_scalar(self, n, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto special_laguerre_polynomial_l(const opsmith_tensor* self, const opsmith_tensor* n) {
  opsmith_tensor* out0;
  check(opsmith_special_laguerre_polynomial_l(self, n, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto special_laguerre_polynomial_l_out(
    const opsmith_tensor* self, const opsmith_tensor* n, opsmith_tensor* out) {
  check(opsmith_special_laguerre_polynomial_l_out(self, n, out));
}

inline auto special_laguerre_polynomial_l_x_scalar(Scalar self, const opsmith_tensor* n) {
  opsmith_tensor* out0;
  check(opsmith_special_laguerre_polynomial_l_x_scalar(self, n, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto special_laguerre_polynomial_l_n_scalar(const opsmith_tensor* self, Scalar n) {
  opsmith_tensor* out0;
  check(opsmith_special_laguerre_polynomial_l_n_scalar(self, n, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto special_legendre_polynomial_p(const opsmith_tensor* self, const opsmith_tensor* n) {
  opsmith_tensor* out0;
  check(opsmith_special_legendre_polynomial_p(self, n, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto special_legendre_polynomial_p_out(
    const opsmith_tensor* self, const opsmith_tensor* n, opsmith_tensor* out) {
  check(opsmith_special_legendre_polynomial_p_out(self, n, out));
}

inline auto special_legendre_polynomial_p_x_scalar(Scalar self, const opsmith_tensor* n) {
  opsmith_tensor* out0;
  check(opsmith_special_legendre_polynomial_p_x_scalar(self, n, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto special_legendre_polynomial_p_n_scalar(const opsmith_tensor* self, Scalar n) {
  opsmith_tensor* out0;
  check(opsmith_special_legendre_polynomial_p_n_scalar(self, n, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto squared_relu(const opsmith_tensor* x) {
  opsmith_tensor* out0;
  check(opsmith_squared_relu(x, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto squared_relu_backward(const opsmith_tensor* x, const opsmith_tensor* grad_result) {
  opsmith_tensor* out0;
  check(opsmith_squared_relu_backward(x, grad_result, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto tensor_retain(const opsmith_tensor* self) {
  opsmith_tensor* out0;
  check(opsmith_tensor_retain(self, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto tensor_sizes(const opsmith_tensor* self) {
  opsmith_extents out0;
  check(opsmith_tensor_sizes(self, &out0));
  return own(out0);
}

inline auto tensor_strides(const opsmith_tensor* self) {
  opsmith_extents out0;
  check(opsmith_tensor_strides(self, &out0));
  return own(out0);
}

inline auto tensor_stride(const opsmith_tensor* self, int64_t dim) {
  int64_t out0;
  check(opsmith_tensor_stride(self, dim, &out0));
  return own(out0);
}

inline auto tensor_size(const opsmith_tensor* self, int64_t dim) {
  int64_t out0;
  check(opsmith_tensor_size(self, dim, &out0));
  return own(out0);
}

inline auto tensor_dim(const opsmith_tensor* self) {
  int64_t out0;
  check(opsmith_tensor_dim(self, &out0));
  return own(out0);
}

inline auto tensor_numel(const opsmith_tensor* self) {
  int64_t out0;
  check(opsmith_tensor_numel(self, &out0));
  return own(out0);
}

inline auto tensor_dtype(const opsmith_tensor* self) {
  opsmith_dtype out0;
  check(opsmith_tensor_dtype(self, &out0));
  return own(out0);
}

inline auto tensor_device(const opsmith_tensor* self) {
  opsmith_device out0;
  check(opsmith_tensor_device(self, &out0));
  return own(out0);
}

inline auto tensor_layout(const opsmith_tensor* self) {
  opsmith_layout out0;
  check(opsmith_tensor_layout(self, &out0));
  return own(out0);
}

inline auto tensor_is_cpu(const opsmith_tensor* self) {
  bool out0;
  check(opsmith_tensor_is_cpu(self, &out0));
  return own(out0);
}

inline auto tensor_is_cuda(const opsmith_tensor* self) {
  bool out0;
  check(opsmith_tensor_is_cuda(self, &out0));
  return own(out0);
}

inline auto tensor_is_meta(const opsmith_tensor* self) {
  bool out0;
  check(opsmith_tensor_is_meta(self, &out0));
  return own(out0);
}

inline auto tensor_is_sparse(const opsmith_tensor* self) {
  bool out0;
  check(opsmith_tensor_is_sparse(self, &out0));
  return own(out0);
}

inline auto tensor_element_size(const opsmith_tensor* self) {
  int64_t out0;
  check(opsmith_tensor_element_size(self, &out0));
  return own(out0);
}

inline auto tensor_nbytes(const opsmith_tensor* self) {
  int64_t out0;
  check(opsmith_tensor_nbytes(self, &out0));
  return own(out0);
}

inline auto tensor_storage_offset(const opsmith_tensor* self) {
  int64_t out0;
  check(opsmith_tensor_storage_offset(self, &out0));
  return own(out0);
}

inline auto tensor_storage_nbytes(const opsmith_tensor* self) {
  int64_t out0;
  check(opsmith_tensor_storage_nbytes(self, &out0));
  return own(out0);
}

inline auto tensor_is_contiguous(
    const opsmith_tensor* self,
    opsmith_memory_format memory_format = OPSMITH_MEMORY_FORMAT_CONTIGUOUS_FORMAT) {
  bool out0;
  check(opsmith_tensor_is_contiguous(self, memory_format, &out0));
  return own(out0);
}

inline auto tensor_data_ptr(const opsmith_tensor* self) {
  void* out0;
  check(opsmith_tensor_data_ptr(self, &out0));
  return own(out0);
}

inline auto tensor_resolve(const opsmith_tensor* self) {
  opsmith_tensor* out0;
  check(opsmith_tensor_resolve(self, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto tensor_readable_data(const opsmith_tensor* self) {
  void* out0;
  check(opsmith_tensor_readable_data(self, &out0));
  return own(out0);
}

inline auto tensor_export_data(const opsmith_tensor* self) {
  void* out0;
  check(opsmith_tensor_export_data(self, &out0));
  return own(out0);
}

inline auto tensor_item(const opsmith_tensor* self) {
  opsmith_scalar out0;
  check(opsmith_tensor_item(self, &out0));
  return own(out0);
}

inline auto tensor_repr(const opsmith_tensor* self) {
  opsmith_string* out0;
  check(opsmith_tensor_repr(self, &out0));
  return own(out0, opsmith_string_free);
}

inline auto set_print_options(
    std::optional<int64_t> precision = {}, std::optional<double> threshold = {},
    std::optional<int64_t> edgeitems = {}, std::optional<int64_t> linewidth = {},
    const char* profile = {}, std::optional<bool> sci_mode = {}) {
  check(opsmith_set_print_options(
      address(precision), address(threshold), address(edgeitems), address(linewidth), profile,
      address(sci_mode)));
}

inline auto wrap_number(Scalar value) {
  opsmith_tensor* out0;
  check(opsmith_wrap_number(value, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto from_blob(
    void* data, Span<int64_t> size, Span<int64_t> stride, opsmith_dtype dtype,
    std::optional<opsmith_device> device, opsmith_deleter deleter, void* context) {
  opsmith_tensor* out0;
  check(opsmith_from_blob(
      data, size.data(), size.size(), stride.data(), stride.size(), dtype, address(device),
      deleter, context, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto to_dlpack(const opsmith_tensor* self, bool versioned) {
  void* out0;
  check(opsmith_to_dlpack(self, versioned, &out0));
  return own(out0);
}

inline auto from_dlpack(void* managed, bool versioned) {
  opsmith_tensor* out0;
  check(opsmith_from_dlpack(managed, versioned, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto get_item(const opsmith_tensor* self, Span<opsmith_subscript> items) {
  opsmith_tensor* out0;
  check(opsmith_get_item(self, items.data(), items.size(), &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto set_item(
    opsmith_tensor* self, Span<opsmith_subscript> items, const opsmith_tensor* value) {
  check(opsmith_set_item(self, items.data(), items.size(), value));
}

inline auto set_item_scalar(opsmith_tensor* self, Span<opsmith_subscript> items, Scalar value) {
  check(opsmith_set_item_scalar(self, items.data(), items.size(), value));
}

inline auto check_out(
    const opsmith_tensor* out, const opsmith_tensor* value, Span<opsmith_tensor*> inputs) {
  check(opsmith_check_out(out, value, inputs.data(), inputs.size()));
}

inline auto check_copy(const opsmith_tensor* self, const opsmith_tensor* source) {
  check(opsmith_check_copy(self, source));
}

inline auto assign_out(opsmith_tensor* out, const opsmith_tensor* value) {
  check(opsmith_assign_out(out, value));
}

inline auto tensor_list_new(Span<opsmith_tensor*> tensors) {
  opsmith_tensor_list* out0;
  check(opsmith_tensor_list_new(tensors.data(), tensors.size(), &out0));
  return own(out0, opsmith_tensor_list_free);
}

inline auto tensor_list_size(const opsmith_tensor_list* list) {
  int64_t out0;
  check(opsmith_tensor_list_size(list, &out0));
  return own(out0);
}

inline auto tensor_list_get(const opsmith_tensor_list* list, int64_t index) {
  opsmith_tensor* out0;
  check(opsmith_tensor_list_get(list, index, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto exp(const opsmith_tensor* self) {
  opsmith_tensor* out0;
  check(opsmith_exp(self, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto exp_(opsmith_tensor* self) {
  check(opsmith_exp_(self));
}

inline auto exp_out(const opsmith_tensor* self, opsmith_tensor* out) {
  check(opsmith_exp_out(self, out));
}

inline auto exp2(const opsmith_tensor* self) {
  opsmith_tensor* out0;
  check(opsmith_exp2(self, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto exp2_(opsmith_tensor* self) {
  check(opsmith_exp2_(self));
}

inline auto exp2_out(const opsmith_tensor* self, opsmith_tensor* out) {
  check(opsmith_exp2_out(self, out));
}

inline auto expm1(const opsmith_tensor* self) {
  opsmith_tensor* out0;
  check(opsmith_expm1(self, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto expm1_(opsmith_tensor* self) {
  check(opsmith_expm1_(self));
}

inline auto expm1_out(const opsmith_tensor* self, opsmith_tensor* out) {
  check(opsmith_expm1_out(self, out));
}

inline auto log(const opsmith_tensor* self) {
  opsmith_tensor* out0;
  check(opsmith_log(self, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto log_(opsmith_tensor* self) {
  check(opsmith_log_(self));
}

inline auto log_out(const opsmith_tensor* self, opsmith_tensor* out) {
  check(opsmith_log_out(self, out));
}

inline auto log2(const opsmith_tensor* self) {
  opsmith_tensor* out0;
  check(opsmith_log2(self, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto log2_(opsmith_tensor* self) {
  check(opsmith_log2_(self));
}

inline auto log2_out(const opsmith_tensor* self, opsmith_tensor* out) {
  check(opsmith_log2_out(self, out));
}

inline auto log10(const opsmith_tensor* self) {
  opsmith_tensor* out0;
  check(opsmith_log10(self, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto log10_(opsmith_tensor* self) {
  check(opsmith_log10_(self));
}

inline auto log10_out(const opsmith_tensor* self, opsmith_tensor* out) {
  check(opsmith_log10_out(self, out));
}

inline auto log1p(const opsmith_tensor* self) {
  opsmith_tensor* out0;
  check(opsmith_log1p(self, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto log1p_(opsmith_tensor* self) {
  check(opsmith_log1p_(self));
}

inline auto log1p_out(const opsmith_tensor* self, opsmith_tensor* out) {
  check(opsmith_log1p_out(self, out));
}

inline auto logaddexp(const opsmith_tensor* self, const opsmith_tensor* other) {
  opsmith_tensor* out0;
  check(opsmith_logaddexp(self, other, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto logaddexp_out(
    const opsmith_tensor* self, const opsmith_tensor* other, opsmith_tensor* out) {
  check(opsmith_logaddexp_out(self, other, out));
}

inline auto logaddexp2(const opsmith_tensor* self, const opsmith_tensor* other) {
  opsmith_tensor* out0;
  check(opsmith_logaddexp2(self, other, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto logaddexp2_out(
    const opsmith_tensor* self, const opsmith_tensor* other, opsmith_tensor* out) {
  check(opsmith_logaddexp2_out(self, other, out));
}

inline auto xlogy(const opsmith_tensor* self, const opsmith_tensor* other) {
  opsmith_tensor* out0;
  check(opsmith_xlogy(self, other, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto xlogy_(opsmith_tensor* self, const opsmith_tensor* other) {
  check(opsmith_xlogy_(self, other));
}

inline auto xlogy_out(
    const opsmith_tensor* self, const opsmith_tensor* other, opsmith_tensor* out) {
  check(opsmith_xlogy_out(self, other, out));
}

inline auto xlogy_scalar_self(Scalar self, const opsmith_tensor* other) {
  opsmith_tensor* out0;
  check(opsmith_xlogy_scalar_self(self, other, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto xlogy_scalar_other(const opsmith_tensor* self, Scalar other) {
  opsmith_tensor* out0;
  check(opsmith_xlogy_scalar_other(self, other, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto xlogy_scalar_other_(opsmith_tensor* self, Scalar other) {
  check(opsmith_xlogy_scalar_other_(self, other));
}

inline auto logit(const opsmith_tensor* self, std::optional<double> eps = {}) {
  opsmith_tensor* out0;
  check(opsmith_logit(self, address(eps), &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto logit_(opsmith_tensor* self, std::optional<double> eps = {}) {
  check(opsmith_logit_(self, address(eps)));
}

inline auto logit_out(const opsmith_tensor* self, std::optional<double> eps, opsmith_tensor* out) {
  check(opsmith_logit_out(self, address(eps), out));
}

inline auto sin(const opsmith_tensor* self) {
  opsmith_tensor* out0;
  check(opsmith_sin(self, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto sin_(opsmith_tensor* self) {
  check(opsmith_sin_(self));
}

inline auto sin_out(const opsmith_tensor* self, opsmith_tensor* out) {
  check(opsmith_sin_out(self, out));
}

inline auto cos(const opsmith_tensor* self) {
  opsmith_tensor* out0;
  check(opsmith_cos(self, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto cos_(opsmith_tensor* self) {
  check(opsmith_cos_(self));
}

inline auto cos_out(const opsmith_tensor* self, opsmith_tensor* out) {
  check(opsmith_cos_out(self, out));
}

inline auto tan(const opsmith_tensor* self) {
  opsmith_tensor* out0;
  check(opsmith_tan(self, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto tan_(opsmith_tensor* self) {
  check(opsmith_tan_(self));
}

inline auto tan_out(const opsmith_tensor* self, opsmith_tensor* out) {
  check(opsmith_tan_out(self, out));
}

inline auto asin(const opsmith_tensor* self) {
  opsmith_tensor* out0;
  check(opsmith_asin(self, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto asin_(opsmith_tensor* self) {
  check(opsmith_asin_(self));
}

inline auto asin_out(const opsmith_tensor* self, opsmith_tensor* out) {
  check(opsmith_asin_out(self, out));
}

inline auto acos(const opsmith_tensor* self) {
  opsmith_tensor* out0;
  check(opsmith_acos(self, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto acos_(opsmith_tensor* self) {
  check(opsmith_acos_(self));
}

inline auto acos_out(const opsmith_tensor* self, opsmith_tensor* out) {
  check(opsmith_acos_out(self, out));
}

inline auto atan(const opsmith_tensor* self) {
  opsmith_tensor* out0;
  check(opsmith_atan(self, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto atan_(opsmith_tensor* self) {
  check(opsmith_atan_(self));
}

inline auto atan_out(const opsmith_tensor* self, opsmith_tensor* out) {
  check(opsmith_atan_out(self, out));
}

inline auto atan2(const opsmith_tensor* self, const opsmith_tensor* other) {
  opsmith_tensor* out0;
  check(opsmith_atan2(self, other, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto atan2_(opsmith_tensor* self, const opsmith_tensor* other) {
  check(opsmith_atan2_(self, other));
}

inline auto atan2_out(
    const opsmith_tensor* self, const opsmith_tensor* other, opsmith_tensor* out) {
  check(opsmith_atan2_out(self, other, out));
}

inline auto sinh(const opsmith_tensor* self) {
  opsmith_tensor* out0;
  check(opsmith_sinh(self, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto sinh_(opsmith_tensor* self) {
  check(opsmith_sinh_(self));
}

inline auto sinh_out(const opsmith_tensor* self, opsmith_tensor* out) {
  check(opsmith_sinh_out(self, out));
}

inline auto cosh(const opsmith_tensor* self) {
  opsmith_tensor* out0;
  check(opsmith_cosh(self, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto cosh_(opsmith_tensor* self) {
  check(opsmith_cosh_(self));
}

inline auto cosh_out(const opsmith_tensor* self, opsmith_tensor* out) {
  check(opsmith_cosh_out(self, out));
}

inline auto tanh(const opsmith_tensor* self) {
  opsmith_tensor* out0;
  check(opsmith_tanh(self, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto tanh_(opsmith_tensor* self) {
  check(opsmith_tanh_(self));
}

inline auto tanh_out(const opsmith_tensor* self, opsmith_tensor* out) {
  check(opsmith_tanh_out(self, out));
}

inline auto asinh(const opsmith_tensor* self) {
  opsmith_tensor* out0;
  check(opsmith_asinh(self, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto asinh_(opsmith_tensor* self) {
  check(opsmith_asinh_(self));
}

inline auto asinh_out(const opsmith_tensor* self, opsmith_tensor* out) {
  check(opsmith_asinh_out(self, out));
}

inline auto acosh(const opsmith_tensor* self) {
  opsmith_tensor* out0;
  check(opsmith_acosh(self, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto acosh_(opsmith_tensor* self) {
  check(opsmith_acosh_(self));
}

inline auto acosh_out(const opsmith_tensor* self, opsmith_tensor* out) {
  check(opsmith_acosh_out(self, out));
}

inline auto atanh(const opsmith_tensor* self) {
  opsmith_tensor* out0;
  check(opsmith_atanh(self, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto atanh_(opsmith_tensor* self) {
  check(opsmith_atanh_(self));
}

inline auto atanh_out(const opsmith_tensor* self, opsmith_tensor* out) {
  check(opsmith_atanh_out(self, out));
}

inline auto sinc(const opsmith_tensor* self) {
  opsmith_tensor* out0;
  check(opsmith_sinc(self, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto sinc_(opsmith_tensor* self) {
  check(opsmith_sinc_(self));
}

inline auto sinc_out(const opsmith_tensor* self, opsmith_tensor* out) {
  check(opsmith_sinc_out(self, out));
}

inline auto deg2rad(const opsmith_tensor* self) {
  opsmith_tensor* out0;
  check(opsmith_deg2rad(self, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto deg2rad_(opsmith_tensor* self) {
  check(opsmith_deg2rad_(self));
}

inline auto deg2rad_out(const opsmith_tensor* self, opsmith_tensor* out) {
  check(opsmith_deg2rad_out(self, out));
}

inline auto rad2deg(const opsmith_tensor* self) {
  opsmith_tensor* out0;
  check(opsmith_rad2deg(self, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto rad2deg_(opsmith_tensor* self) {
  check(opsmith_rad2deg_(self));
}

inline auto rad2deg_out(const opsmith_tensor* self, opsmith_tensor* out) {
  check(opsmith_rad2deg_out(self, out));
}

inline auto alias_copy(const opsmith_tensor* self) {
  opsmith_tensor* out0;
  check(opsmith_alias_copy(self, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto view_copy(const opsmith_tensor* self, Span<int64_t> size) {
  opsmith_tensor* out0;
  check(opsmith_view_copy(self, size.data(), size.size(), &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto view_copy_dtype(const opsmith_tensor* self, opsmith_dtype dtype) {
  opsmith_tensor* out0;
  check(opsmith_view_copy_dtype(self, dtype, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto expand_copy(const opsmith_tensor* self, Span<int64_t> size) {
  opsmith_tensor* out0;
  check(opsmith_expand_copy(self, size.data(), size.size(), &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto squeeze_copy(const opsmith_tensor* self) {
  opsmith_tensor* out0;
  check(opsmith_squeeze_copy(self, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto squeeze_copy_dim(const opsmith_tensor* self, int64_t dim) {
  opsmith_tensor* out0;
  check(opsmith_squeeze_copy_dim(self, dim, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto squeeze_copy_dims(const opsmith_tensor* self, Span<int64_t> dim) {
  opsmith_tensor* out0;
  check(opsmith_squeeze_copy_dims(self, dim.data(), dim.size(), &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto unsqueeze_copy(const opsmith_tensor* self, int64_t dim) {
  opsmith_tensor* out0;
  check(opsmith_unsqueeze_copy(self, dim, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto transpose_copy(const opsmith_tensor* self, int64_t dim0, int64_t dim1) {
  opsmith_tensor* out0;
  check(opsmith_transpose_copy(self, dim0, dim1, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto t_copy(const opsmith_tensor* self) {
  opsmith_tensor* out0;
  check(opsmith_t_copy(self, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto permute_copy(const opsmith_tensor* self, Span<int64_t> dims) {
  opsmith_tensor* out0;
  check(opsmith_permute_copy(self, dims.data(), dims.size(), &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto select_copy(const opsmith_tensor* self, int64_t dim, int64_t index) {
  opsmith_tensor* out0;
  check(opsmith_select_copy(self, dim, index, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto narrow_copy(const opsmith_tensor* self, int64_t dim, int64_t start, int64_t length) {
  opsmith_tensor* out0;
  check(opsmith_narrow_copy(self, dim, start, length, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto slice_copy(
    const opsmith_tensor* self, int64_t dim = 0, std::optional<int64_t> start = {},
    std::optional<int64_t> end = {}, int64_t step = 1) {
  opsmith_tensor* out0;
  check(opsmith_slice_copy(self, dim, address(start), address(end), step, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto diagonal_copy(
    const opsmith_tensor* self, int64_t offset = 0, int64_t dim1 = 0, int64_t dim2 = 1) {
  opsmith_tensor* out0;
  check(opsmith_diagonal_copy(self, offset, dim1, dim2, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto unfold_copy(const opsmith_tensor* self, int64_t dimension, int64_t size, int64_t step) {
  opsmith_tensor* out0;
  check(opsmith_unfold_copy(self, dimension, size, step, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto as_strided_copy(
    const opsmith_tensor* self, Span<int64_t> size, Span<int64_t> stride,
    std::optional<int64_t> storage_offset = {}) {
  opsmith_tensor* out0;
  check(opsmith_as_strided_copy(
      self, size.data(), size.size(), stride.data(), stride.size(), address(storage_offset),
      &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto split_copy(const opsmith_tensor* self, int64_t split_size, int64_t dim = 0) {
  opsmith_tensor_list* out0;
  check(opsmith_split_copy(self, split_size, dim, &out0));
  return own(out0, opsmith_tensor_list_free);
}

inline auto split_with_sizes_copy(
    const opsmith_tensor* self, Span<int64_t> split_sizes, int64_t dim = 0) {
  opsmith_tensor_list* out0;
  check(opsmith_split_with_sizes_copy(self, split_sizes.data(), split_sizes.size(), dim, &out0));
  return own(out0, opsmith_tensor_list_free);
}

inline auto unbind_copy(const opsmith_tensor* self, int64_t dim = 0) {
  opsmith_tensor_list* out0;
  check(opsmith_unbind_copy(self, dim, &out0));
  return own(out0, opsmith_tensor_list_free);
}

inline auto detach_copy(const opsmith_tensor* self) {
  opsmith_tensor* out0;
  check(opsmith_detach_copy(self, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto view_as_real_copy(const opsmith_tensor* self) {
  opsmith_tensor* out0;
  check(opsmith_view_as_real_copy(self, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto view_as_complex_copy(const opsmith_tensor* self) {
  opsmith_tensor* out0;
  check(opsmith_view_as_complex_copy(self, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto view(const opsmith_tensor* self, Span<int64_t> size) {
  opsmith_tensor* out0;
  check(opsmith_view(self, size.data(), size.size(), &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto view_dtype(const opsmith_tensor* self, opsmith_dtype dtype) {
  opsmith_tensor* out0;
  check(opsmith_view_dtype(self, dtype, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto view_as(const opsmith_tensor* self, const opsmith_tensor* other) {
  opsmith_tensor* out0;
  check(opsmith_view_as(self, other, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto reshape(const opsmith_tensor* self, Span<int64_t> shape) {
  opsmith_tensor* out0;
  check(opsmith_reshape(self, shape.data(), shape.size(), &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto reshape_as(const opsmith_tensor* self, const opsmith_tensor* other) {
  opsmith_tensor* out0;
  check(opsmith_reshape_as(self, other, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto flatten(const opsmith_tensor* self, int64_t start_dim = 0, int64_t end_dim = -1) {
  opsmith_tensor* out0;
  check(opsmith_flatten(self, start_dim, end_dim, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto unflatten(const opsmith_tensor* self, int64_t dim, Span<int64_t> sizes) {
  opsmith_tensor* out0;
  check(opsmith_unflatten(self, dim, sizes.data(), sizes.size(), &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto ravel(const opsmith_tensor* self) {
  opsmith_tensor* out0;
  check(opsmith_ravel(self, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto squeeze(const opsmith_tensor* self) {
  opsmith_tensor* out0;
  check(opsmith_squeeze(self, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto squeeze_(opsmith_tensor* self) {
  check(opsmith_squeeze_(self));
}

inline auto squeeze_dim(const opsmith_tensor* self, int64_t dim) {
  opsmith_tensor* out0;
  check(opsmith_squeeze_dim(self, dim, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto squeeze_dim_(opsmith_tensor* self, int64_t dim) {
  check(opsmith_squeeze_dim_(self, dim));
}

inline auto squeeze_dims(const opsmith_tensor* self, Span<int64_t> dim) {
  opsmith_tensor* out0;
  check(opsmith_squeeze_dims(self, dim.data(), dim.size(), &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto squeeze_dims_(opsmith_tensor* self, Span<int64_t> dim) {
  check(opsmith_squeeze_dims_(self, dim.data(), dim.size()));
}

inline auto unsqueeze(const opsmith_tensor* self, int64_t dim) {
  opsmith_tensor* out0;
  check(opsmith_unsqueeze(self, dim, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto unsqueeze_(opsmith_tensor* self, int64_t dim) {
  check(opsmith_unsqueeze_(self, dim));
}

inline auto expand(const opsmith_tensor* self, Span<int64_t> size) {
  opsmith_tensor* out0;
  check(opsmith_expand(self, size.data(), size.size(), &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto expand_as(const opsmith_tensor* self, const opsmith_tensor* other) {
  opsmith_tensor* out0;
  check(opsmith_expand_as(self, other, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto broadcast_to(const opsmith_tensor* self, Span<int64_t> size) {
  opsmith_tensor* out0;
  check(opsmith_broadcast_to(self, size.data(), size.size(), &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto broadcast_tensors(Span<opsmith_tensor*> tensors) {
  opsmith_tensor_list* out0;
  check(opsmith_broadcast_tensors(tensors.data(), tensors.size(), &out0));
  return own(out0, opsmith_tensor_list_free);
}

inline auto transpose(const opsmith_tensor* self, int64_t dim0, int64_t dim1) {
  opsmith_tensor* out0;
  check(opsmith_transpose(self, dim0, dim1, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto transpose_(opsmith_tensor* self, int64_t dim0, int64_t dim1) {
  check(opsmith_transpose_(self, dim0, dim1));
}

inline auto swapaxes(const opsmith_tensor* self, int64_t axis0, int64_t axis1) {
  opsmith_tensor* out0;
  check(opsmith_swapaxes(self, axis0, axis1, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto swapaxes_(opsmith_tensor* self, int64_t axis0, int64_t axis1) {
  check(opsmith_swapaxes_(self, axis0, axis1));
}

inline auto t(const opsmith_tensor* self) {
  opsmith_tensor* out0;
  check(opsmith_t(self, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto t_(opsmith_tensor* self) {
  check(opsmith_t_(self));
}

inline auto reverse_dims(const opsmith_tensor* self) {
  opsmith_tensor* out0;
  check(opsmith_reverse_dims(self, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto matrix_H(const opsmith_tensor* self) {
  opsmith_tensor* out0;
  check(opsmith_matrix_H(self, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto mT(const opsmith_tensor* self) {
  opsmith_tensor* out0;
  check(opsmith_mT(self, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto adjoint(const opsmith_tensor* self) {
  opsmith_tensor* out0;
  check(opsmith_adjoint(self, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto permute(const opsmith_tensor* self, Span<int64_t> dims) {
  opsmith_tensor* out0;
  check(opsmith_permute(self, dims.data(), dims.size(), &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto movedim(const opsmith_tensor* self, Span<int64_t> source, Span<int64_t> destination) {
  opsmith_tensor* out0;
  check(opsmith_movedim(
      self, source.data(), source.size(), destination.data(), destination.size(), &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto movedim_int(const opsmith_tensor* self, int64_t source, int64_t destination) {
  opsmith_tensor* out0;
  check(opsmith_movedim_int(self, source, destination, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto select(const opsmith_tensor* self, int64_t dim, int64_t index) {
  opsmith_tensor* out0;
  check(opsmith_select(self, dim, index, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto narrow(const opsmith_tensor* self, int64_t dim, int64_t start, int64_t length) {
  opsmith_tensor* out0;
  check(opsmith_narrow(self, dim, start, length, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto narrow_tensor(
    const opsmith_tensor* self, int64_t dim, const opsmith_tensor* start, int64_t length) {
  opsmith_tensor* out0;
  check(opsmith_narrow_tensor(self, dim, start, length, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto slice(
    const opsmith_tensor* self, int64_t dim = 0, std::optional<int64_t> start = {},
    std::optional<int64_t> end = {}, int64_t step = 1) {
  opsmith_tensor* out0;
  check(opsmith_slice(self, dim, address(start), address(end), step, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto diagonal(
    const opsmith_tensor* self, int64_t offset = 0, int64_t dim1 = 0, int64_t dim2 = 1) {
  opsmith_tensor* out0;
  check(opsmith_diagonal(self, offset, dim1, dim2, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto unfold(const opsmith_tensor* self, int64_t dimension, int64_t size, int64_t step) {
  opsmith_tensor* out0;
  check(opsmith_unfold(self, dimension, size, step, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto as_strided(
    const opsmith_tensor* self, Span<int64_t> size, Span<int64_t> stride,
    std::optional<int64_t> storage_offset = {}) {
  opsmith_tensor* out0;
  check(opsmith_as_strided(
      self, size.data(), size.size(), stride.data(), stride.size(), address(storage_offset),
      &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto as_strided_(
    opsmith_tensor* self, Span<int64_t> size, Span<int64_t> stride,
    std::optional<int64_t> storage_offset = {}) {
  check(opsmith_as_strided_(
      self, size.data(), size.size(), stride.data(), stride.size(), address(storage_offset)));
}

inline auto atleast_1d(const opsmith_tensor* self) {
  opsmith_tensor* out0;
  check(opsmith_atleast_1d(self, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto atleast_1d_list(Span<opsmith_tensor*> tensors) {
  opsmith_tensor_list* out0;
  check(opsmith_atleast_1d_list(tensors.data(), tensors.size(), &out0));
  return own(out0, opsmith_tensor_list_free);
}

inline auto atleast_2d(const opsmith_tensor* self) {
  opsmith_tensor* out0;
  check(opsmith_atleast_2d(self, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto atleast_2d_list(Span<opsmith_tensor*> tensors) {
  opsmith_tensor_list* out0;
  check(opsmith_atleast_2d_list(tensors.data(), tensors.size(), &out0));
  return own(out0, opsmith_tensor_list_free);
}

inline auto atleast_3d(const opsmith_tensor* self) {
  opsmith_tensor* out0;
  check(opsmith_atleast_3d(self, &out0));
  return own(out0, opsmith_tensor_free);
}

inline auto atleast_3d_list(Span<opsmith_tensor*> tensors) {
  opsmith_tensor_list* out0;
  check(opsmith_atleast_3d_list(tensors.data(), tensors.size(), &out0));
  return own(out0, opsmith_tensor_list_free);
}

inline auto split(const opsmith_tensor* self, int64_t split_size, int64_t dim = 0) {
  opsmith_tensor_list* out0;
  check(opsmith_split(self, split_size, dim, &out0));
  return own(out0, opsmith_tensor_list_free);
}

inline auto split_sizes(const opsmith_tensor* self, Span<int64_t> split_size, int64_t dim = 0) {
  opsmith_tensor_list* out0;
  check(opsmith_split_sizes(self, split_size.data(), split_size.size(), dim, &out0));
  return own(out0, opsmith_tensor_list_free);
}

inline auto split_with_sizes(
    const opsmith_tensor* self, Span<int64_t> split_sizes, int64_t dim = 0) {
  opsmith_tensor_list* out0;
  check(opsmith_split_with_sizes(self, split_sizes.data(), split_sizes.size(), dim, &out0));
  return own(out0, opsmith_tensor_list_free);
}

inline auto chunk(const opsmith_tensor* self, int64_t chunks, int64_t dim = 0) {
  opsmith_tensor_list* out0;
  check(opsmith_chunk(self, chunks, dim, &out0));
  return own(out0, opsmith_tensor_list_free);
}

inline auto tensor_split(const opsmith_tensor* self, int64_t sections, int64_t dim = 0) {
  opsmith_tensor_list* out0;
  check(opsmith_tensor_split(self, sections, dim, &out0));
  return own(out0, opsmith_tensor_list_free);
}

inline auto tensor_split_indices(
    const opsmith_tensor* self, Span<int64_t> indices, int64_t dim = 0) {
  opsmith_tensor_list* out0;
  check(opsmith_tensor_split_indices(self, indices.data(), indices.size(), dim, &out0));
  return own(out0, opsmith_tensor_list_free);
}

inline auto tensor_split_tensor(
    const opsmith_tensor* self, const opsmith_tensor* tensor_indices_or_sections, int64_t dim = 0) {
  opsmith_tensor_list* out0;
  check(opsmith_tensor_split_tensor(self, tensor_indices_or_sections, dim, &out0));
  return own(out0, opsmith_tensor_list_free);
}

inline auto hsplit(const opsmith_tensor* self, int64_t sections) {
  opsmith_tensor_list* out0;
  check(opsmith_hsplit(self, sections, &out0));
  return own(out0, opsmith_tensor_list_free);
}

inline auto hsplit_indices(const opsmith_tensor* self, Span<int64_t> indices) {
  opsmith_tensor_list* out0;
  check(opsmith_hsplit_indices(self, indices.data(), indices.size(), &out0));
  return own(out0, opsmith_tensor_list_free);
}

inline auto vsplit(const opsmith_tensor* self, int64_t sections) {
  opsmith_tensor_list* out0;
  check(opsmith_vsplit(self, sections, &out0));
  return own(out0, opsmith_tensor_list_free);
}

inline auto vsplit_indices(const opsmith_tensor* self, Span<int64_t> indices) {
  opsmith_tensor_list* out0;
  check(opsmith_vsplit_indices(self, indices.data(), indices.size(), &out0));
  return own(out0, opsmith_tensor_list_free);
}

inline auto dsplit(const opsmith_tensor* self, int64_t sections) {
  opsmith_tensor_list* out0;
  check(opsmith_dsplit(self, sections, &out0));
  return own(out0, opsmith_tensor_list_free);
}

inline auto dsplit_indices(const opsmith_tensor* self, Span<int64_t> indices) {
  opsmith_tensor_list* out0;
  check(opsmith_dsplit_indices(self, indices.data(), indices.size(), &out0));
  return own(out0, opsmith_tensor_list_free);
}

inline auto unbind(const opsmith_tensor* self, int64_t dim = 0) {
  opsmith_tensor_list* out0;
  check(opsmith_unbind(self, dim, &out0));
  return own(out0, opsmith_tensor_list_free);
}

inline auto unsafe_chunk(const opsmith_tensor* self, int64_t chunks, int64_t dim = 0) {
  opsmith_tensor_list* out0;
  check(opsmith_unsafe_chunk(self, chunks, dim, &out0));
  return own(out0, opsmith_tensor_list_free);
}

inline auto unsafe_split(const opsmith_tensor* self, int64_t split_size, int64_t dim = 0) {
  opsmith_tensor_list* out0;
  check(opsmith_unsafe_split(self, split_size, dim, &out0));
  return own(out0, opsmith_tensor_list_free);
}

inline auto meshgrid(Span<opsmith_tensor*> tensors, const char* indexing = {}) {
  opsmith_tensor_list* out0;
  check(opsmith_meshgrid(tensors.data(), tensors.size(), indexing, &out0));
  return own(out0, opsmith_tensor_list_free);
}

}  // namespace flodl::ops
