# Generated from the registry. Do not edit.
from opsmith.capi.types cimport *

cdef extern from "opsmith/arithmetic.h" nogil:
    opsmith_error* opsmith_add(
        const opsmith_tensor* self, const opsmith_tensor* other, opsmith_scalar alpha,
        opsmith_tensor** result)
    opsmith_error* opsmith_add_(
        opsmith_tensor* self, const opsmith_tensor* other, opsmith_scalar alpha)
    opsmith_error* opsmith_add_out(
        const opsmith_tensor* self, const opsmith_tensor* other, opsmith_scalar alpha,
        opsmith_tensor* out)
    opsmith_error* opsmith_add_scalar(
        const opsmith_tensor* self, opsmith_scalar other, opsmith_scalar alpha,
        opsmith_tensor** result)
    opsmith_error* opsmith_add_scalar_(
        opsmith_tensor* self, opsmith_scalar other, opsmith_scalar alpha)
    opsmith_error* opsmith_sub(
        const opsmith_tensor* self, const opsmith_tensor* other, opsmith_scalar alpha,
        opsmith_tensor** result)
    opsmith_error* opsmith_sub_(
        opsmith_tensor* self, const opsmith_tensor* other, opsmith_scalar alpha)
    opsmith_error* opsmith_sub_out(
        const opsmith_tensor* self, const opsmith_tensor* other, opsmith_scalar alpha,
        opsmith_tensor* out)
    opsmith_error* opsmith_sub_scalar(
        const opsmith_tensor* self, opsmith_scalar other, opsmith_scalar alpha,
        opsmith_tensor** result)
    opsmith_error* opsmith_sub_scalar_(
        opsmith_tensor* self, opsmith_scalar other, opsmith_scalar alpha)
    opsmith_error* opsmith_rsub(
        const opsmith_tensor* self, const opsmith_tensor* other, opsmith_scalar alpha,
        opsmith_tensor** result)
    opsmith_error* opsmith_rsub_scalar(
        const opsmith_tensor* self, opsmith_scalar other, opsmith_scalar alpha,
        opsmith_tensor** result)
    opsmith_error* opsmith_mul(
        const opsmith_tensor* self, const opsmith_tensor* other, opsmith_tensor** result)
    opsmith_error* opsmith_mul_(opsmith_tensor* self, const opsmith_tensor* other)
    opsmith_error* opsmith_mul_out(
        const opsmith_tensor* self, const opsmith_tensor* other, opsmith_tensor* out)
    opsmith_error* opsmith_mul_scalar(
        const opsmith_tensor* self, opsmith_scalar other, opsmith_tensor** result)
    opsmith_error* opsmith_mul_scalar_(opsmith_tensor* self, opsmith_scalar other)
    opsmith_error* opsmith_div(
        const opsmith_tensor* self, const opsmith_tensor* other, opsmith_tensor** result)
    opsmith_error* opsmith_div_(opsmith_tensor* self, const opsmith_tensor* other)
    opsmith_error* opsmith_div_out(
        const opsmith_tensor* self, const opsmith_tensor* other, opsmith_tensor* out)
    opsmith_error* opsmith_div_scalar(
        const opsmith_tensor* self, opsmith_scalar other, opsmith_tensor** result)
    opsmith_error* opsmith_div_scalar_(opsmith_tensor* self, opsmith_scalar other)
    opsmith_error* opsmith_div_mode(
        const opsmith_tensor* self, const opsmith_tensor* other, const char* rounding_mode,
        opsmith_tensor** result)
    opsmith_error* opsmith_div_mode_(
        opsmith_tensor* self, const opsmith_tensor* other, const char* rounding_mode)
    opsmith_error* opsmith_div_mode_out(
        const opsmith_tensor* self, const opsmith_tensor* other, const char* rounding_mode,
        opsmith_tensor* out)
    opsmith_error* opsmith_rdiv(
        const opsmith_tensor* self, opsmith_scalar other, opsmith_tensor** result)
    opsmith_error* opsmith_rdiv_tensor(
        const opsmith_tensor* self, const opsmith_tensor* other, opsmith_tensor** result)
    opsmith_error* opsmith_floor_divide(
        const opsmith_tensor* self, const opsmith_tensor* other, opsmith_tensor** result)
    opsmith_error* opsmith_floor_divide_(opsmith_tensor* self, const opsmith_tensor* other)
    opsmith_error* opsmith_floor_divide_out(
        const opsmith_tensor* self, const opsmith_tensor* other, opsmith_tensor* out)
    opsmith_error* opsmith_fmod(
        const opsmith_tensor* self, const opsmith_tensor* other, opsmith_tensor** result)
    opsmith_error* opsmith_fmod_(opsmith_tensor* self, const opsmith_tensor* other)
    opsmith_error* opsmith_fmod_out(
        const opsmith_tensor* self, const opsmith_tensor* other, opsmith_tensor* out)
    opsmith_error* opsmith_fmod_scalar(
        const opsmith_tensor* self, opsmith_scalar other, opsmith_tensor** result)
    opsmith_error* opsmith_fmod_scalar_(opsmith_tensor* self, opsmith_scalar other)
    opsmith_error* opsmith_remainder(
        const opsmith_tensor* self, const opsmith_tensor* other, opsmith_tensor** result)
    opsmith_error* opsmith_remainder_(opsmith_tensor* self, const opsmith_tensor* other)
    opsmith_error* opsmith_remainder_out(
        const opsmith_tensor* self, const opsmith_tensor* other, opsmith_tensor* out)
    opsmith_error* opsmith_remainder_scalar(
        const opsmith_tensor* self, opsmith_scalar other, opsmith_tensor** result)
    opsmith_error* opsmith_remainder_scalar_(opsmith_tensor* self, opsmith_scalar other)
    opsmith_error* opsmith_remainder_scalar_tensor(
        opsmith_scalar self, const opsmith_tensor* other, opsmith_tensor** result)
    opsmith_error* opsmith_neg(const opsmith_tensor* self, opsmith_tensor** result)
    opsmith_error* opsmith_neg_(opsmith_tensor* self)
    opsmith_error* opsmith_neg_out(const opsmith_tensor* self, opsmith_tensor* out)
    opsmith_error* opsmith_positive(const opsmith_tensor* self, opsmith_tensor** result)
    opsmith_error* opsmith_abs(const opsmith_tensor* self, opsmith_tensor** result)
    opsmith_error* opsmith_abs_(opsmith_tensor* self)
    opsmith_error* opsmith_abs_out(const opsmith_tensor* self, opsmith_tensor* out)
    opsmith_error* opsmith_sign(const opsmith_tensor* self, opsmith_tensor** result)
    opsmith_error* opsmith_sign_(opsmith_tensor* self)
    opsmith_error* opsmith_sign_out(const opsmith_tensor* self, opsmith_tensor* out)
    opsmith_error* opsmith_sgn(const opsmith_tensor* self, opsmith_tensor** result)
    opsmith_error* opsmith_sgn_(opsmith_tensor* self)
    opsmith_error* opsmith_sgn_out(const opsmith_tensor* self, opsmith_tensor* out)
    opsmith_error* opsmith_signbit(const opsmith_tensor* self, opsmith_tensor** result)
    opsmith_error* opsmith_signbit_out(const opsmith_tensor* self, opsmith_tensor* out)
    opsmith_error* opsmith_copysign(
        const opsmith_tensor* self, const opsmith_tensor* other, opsmith_tensor** result)
    opsmith_error* opsmith_copysign_(opsmith_tensor* self, const opsmith_tensor* other)
    opsmith_error* opsmith_copysign_out(
        const opsmith_tensor* self, const opsmith_tensor* other, opsmith_tensor* out)
    opsmith_error* opsmith_copysign_scalar(
        const opsmith_tensor* self, opsmith_scalar other, opsmith_tensor** result)
    opsmith_error* opsmith_copysign_scalar_(opsmith_tensor* self, opsmith_scalar other)
    opsmith_error* opsmith_reciprocal(const opsmith_tensor* self, opsmith_tensor** result)
    opsmith_error* opsmith_reciprocal_(opsmith_tensor* self)
    opsmith_error* opsmith_reciprocal_out(const opsmith_tensor* self, opsmith_tensor* out)
    opsmith_error* opsmith_square(const opsmith_tensor* self, opsmith_tensor** result)
    opsmith_error* opsmith_square_(opsmith_tensor* self)
    opsmith_error* opsmith_square_out(const opsmith_tensor* self, opsmith_tensor* out)
    opsmith_error* opsmith_sqrt(const opsmith_tensor* self, opsmith_tensor** result)
    opsmith_error* opsmith_sqrt_(opsmith_tensor* self)
    opsmith_error* opsmith_sqrt_out(const opsmith_tensor* self, opsmith_tensor* out)
    opsmith_error* opsmith_rsqrt(const opsmith_tensor* self, opsmith_tensor** result)
    opsmith_error* opsmith_rsqrt_(opsmith_tensor* self)
    opsmith_error* opsmith_rsqrt_out(const opsmith_tensor* self, opsmith_tensor* out)
    opsmith_error* opsmith_pow(
        const opsmith_tensor* self, const opsmith_tensor* exponent, opsmith_tensor** result)
    opsmith_error* opsmith_pow_(opsmith_tensor* self, const opsmith_tensor* exponent)
    opsmith_error* opsmith_pow_out(
        const opsmith_tensor* self, const opsmith_tensor* exponent, opsmith_tensor* out)
    opsmith_error* opsmith_pow_scalar_base(
        opsmith_scalar self, const opsmith_tensor* exponent, opsmith_tensor** result)
    opsmith_error* opsmith_pow_scalar(
        const opsmith_tensor* self, opsmith_scalar exponent, opsmith_tensor** result)
    opsmith_error* opsmith_pow_scalar_(opsmith_tensor* self, opsmith_scalar exponent)
    opsmith_error* opsmith_float_power(
        const opsmith_tensor* self, const opsmith_tensor* exponent, opsmith_tensor** result)
    opsmith_error* opsmith_float_power_(opsmith_tensor* self, const opsmith_tensor* exponent)
    opsmith_error* opsmith_float_power_out(
        const opsmith_tensor* self, const opsmith_tensor* exponent, opsmith_tensor* out)
    opsmith_error* opsmith_float_power_scalar_base(
        opsmith_scalar self, const opsmith_tensor* exponent, opsmith_tensor** result)
    opsmith_error* opsmith_float_power_scalar(
        const opsmith_tensor* self, opsmith_scalar exponent, opsmith_tensor** result)
    opsmith_error* opsmith_float_power_scalar_(opsmith_tensor* self, opsmith_scalar exponent)
    opsmith_error* opsmith_addcmul(
        const opsmith_tensor* self, const opsmith_tensor* tensor1, const opsmith_tensor* tensor2,
        opsmith_scalar value, opsmith_tensor** result)
    opsmith_error* opsmith_addcmul_(
        opsmith_tensor* self, const opsmith_tensor* tensor1, const opsmith_tensor* tensor2,
        opsmith_scalar value)
    opsmith_error* opsmith_addcmul_out(
        const opsmith_tensor* self, const opsmith_tensor* tensor1, const opsmith_tensor* tensor2,
        opsmith_scalar value, opsmith_tensor* out)
    opsmith_error* opsmith_addcdiv(
        const opsmith_tensor* self, const opsmith_tensor* tensor1, const opsmith_tensor* tensor2,
        opsmith_scalar value, opsmith_tensor** result)
    opsmith_error* opsmith_addcdiv_(
        opsmith_tensor* self, const opsmith_tensor* tensor1, const opsmith_tensor* tensor2,
        opsmith_scalar value)
    opsmith_error* opsmith_addcdiv_out(
        const opsmith_tensor* self, const opsmith_tensor* tensor1, const opsmith_tensor* tensor2,
        opsmith_scalar value, opsmith_tensor* out)
    opsmith_error* opsmith_lerp(
        const opsmith_tensor* self, const opsmith_tensor* end, const opsmith_tensor* weight,
        opsmith_tensor** result)
    opsmith_error* opsmith_lerp_(
        opsmith_tensor* self, const opsmith_tensor* end, const opsmith_tensor* weight)
    opsmith_error* opsmith_lerp_out(
        const opsmith_tensor* self, const opsmith_tensor* end, const opsmith_tensor* weight,
        opsmith_tensor* out)
    opsmith_error* opsmith_lerp_scalar(
        const opsmith_tensor* self, const opsmith_tensor* end, opsmith_scalar weight,
        opsmith_tensor** result)
    opsmith_error* opsmith_lerp_scalar_(
        opsmith_tensor* self, const opsmith_tensor* end, opsmith_scalar weight)
    opsmith_error* opsmith_ceil(const opsmith_tensor* self, opsmith_tensor** result)
    opsmith_error* opsmith_ceil_(opsmith_tensor* self)
    opsmith_error* opsmith_ceil_out(const opsmith_tensor* self, opsmith_tensor* out)
    opsmith_error* opsmith_floor(const opsmith_tensor* self, opsmith_tensor** result)
    opsmith_error* opsmith_floor_(opsmith_tensor* self)
    opsmith_error* opsmith_floor_out(const opsmith_tensor* self, opsmith_tensor* out)
    opsmith_error* opsmith_round(const opsmith_tensor* self, opsmith_tensor** result)
    opsmith_error* opsmith_round_(opsmith_tensor* self)
    opsmith_error* opsmith_round_out(const opsmith_tensor* self, opsmith_tensor* out)
    opsmith_error* opsmith_round_decimals(
        const opsmith_tensor* self, int64_t decimals, opsmith_tensor** result)
    opsmith_error* opsmith_round_decimals_(opsmith_tensor* self, int64_t decimals)
    opsmith_error* opsmith_round_decimals_out(
        const opsmith_tensor* self, int64_t decimals, opsmith_tensor* out)
    opsmith_error* opsmith_trunc(const opsmith_tensor* self, opsmith_tensor** result)
    opsmith_error* opsmith_trunc_(opsmith_tensor* self)
    opsmith_error* opsmith_trunc_out(const opsmith_tensor* self, opsmith_tensor* out)
    opsmith_error* opsmith_frac(const opsmith_tensor* self, opsmith_tensor** result)
    opsmith_error* opsmith_frac_(opsmith_tensor* self)
    opsmith_error* opsmith_frac_out(const opsmith_tensor* self, opsmith_tensor* out)
    opsmith_error* opsmith_clamp(
        const opsmith_tensor* self, const opsmith_scalar* min, const opsmith_scalar* max,
        opsmith_tensor** result)
    opsmith_error* opsmith_clamp_(
        opsmith_tensor* self, const opsmith_scalar* min, const opsmith_scalar* max)
    opsmith_error* opsmith_clamp_out(
        const opsmith_tensor* self, const opsmith_scalar* min, const opsmith_scalar* max,
        opsmith_tensor* out)
    opsmith_error* opsmith_clamp_tensor(
        const opsmith_tensor* self, const opsmith_tensor* min, const opsmith_tensor* max,
        opsmith_tensor** result)
    opsmith_error* opsmith_clamp_tensor_(
        opsmith_tensor* self, const opsmith_tensor* min, const opsmith_tensor* max)
    opsmith_error* opsmith_clamp_min(
        const opsmith_tensor* self, opsmith_scalar min, opsmith_tensor** result)
    opsmith_error* opsmith_clamp_min_(opsmith_tensor* self, opsmith_scalar min)
    opsmith_error* opsmith_clamp_min_tensor(
        const opsmith_tensor* self, const opsmith_tensor* min, opsmith_tensor** result)
    opsmith_error* opsmith_clamp_min_tensor_(opsmith_tensor* self, const opsmith_tensor* min)
    opsmith_error* opsmith_clamp_min_tensor_out(
        const opsmith_tensor* self, const opsmith_tensor* min, opsmith_tensor* out)
    opsmith_error* opsmith_clamp_max(
        const opsmith_tensor* self, opsmith_scalar max, opsmith_tensor** result)
    opsmith_error* opsmith_clamp_max_(opsmith_tensor* self, opsmith_scalar max)
    opsmith_error* opsmith_clamp_max_tensor(
        const opsmith_tensor* self, const opsmith_tensor* max, opsmith_tensor** result)
    opsmith_error* opsmith_clamp_max_tensor_(opsmith_tensor* self, const opsmith_tensor* max)
    opsmith_error* opsmith_clamp_max_tensor_out(
        const opsmith_tensor* self, const opsmith_tensor* max, opsmith_tensor* out)
    opsmith_error* opsmith_maximum(
        const opsmith_tensor* self, const opsmith_tensor* other, opsmith_tensor** result)
    opsmith_error* opsmith_maximum_out(
        const opsmith_tensor* self, const opsmith_tensor* other, opsmith_tensor* out)
    opsmith_error* opsmith_minimum(
        const opsmith_tensor* self, const opsmith_tensor* other, opsmith_tensor** result)
    opsmith_error* opsmith_minimum_out(
        const opsmith_tensor* self, const opsmith_tensor* other, opsmith_tensor* out)
    opsmith_error* opsmith_fmax(
        const opsmith_tensor* self, const opsmith_tensor* other, opsmith_tensor** result)
    opsmith_error* opsmith_fmax_out(
        const opsmith_tensor* self, const opsmith_tensor* other, opsmith_tensor* out)
    opsmith_error* opsmith_fmin(
        const opsmith_tensor* self, const opsmith_tensor* other, opsmith_tensor** result)
    opsmith_error* opsmith_fmin_out(
        const opsmith_tensor* self, const opsmith_tensor* other, opsmith_tensor* out)
    opsmith_error* opsmith_nan_to_num(
        const opsmith_tensor* self, const double* nan, const double* posinf, const double* neginf,
        opsmith_tensor** result)
    opsmith_error* opsmith_nan_to_num_(
        opsmith_tensor* self, const double* nan, const double* posinf, const double* neginf)
    opsmith_error* opsmith_nan_to_num_out(
        const opsmith_tensor* self, const double* nan, const double* posinf, const double* neginf,
        opsmith_tensor* out)
    opsmith_error* opsmith_nextafter(
        const opsmith_tensor* self, const opsmith_tensor* other, opsmith_tensor** result)
    opsmith_error* opsmith_nextafter_(opsmith_tensor* self, const opsmith_tensor* other)
    opsmith_error* opsmith_nextafter_out(
        const opsmith_tensor* self, const opsmith_tensor* other, opsmith_tensor* out)
    opsmith_error* opsmith_heaviside(
        const opsmith_tensor* self, const opsmith_tensor* values, opsmith_tensor** result)
    opsmith_error* opsmith_heaviside_(opsmith_tensor* self, const opsmith_tensor* values)
    opsmith_error* opsmith_heaviside_out(
        const opsmith_tensor* self, const opsmith_tensor* values, opsmith_tensor* out)
    opsmith_error* opsmith_ldexp(
        const opsmith_tensor* self, const opsmith_tensor* other, opsmith_tensor** result)
    opsmith_error* opsmith_ldexp_(opsmith_tensor* self, const opsmith_tensor* other)
    opsmith_error* opsmith_ldexp_out(
        const opsmith_tensor* self, const opsmith_tensor* other, opsmith_tensor* out)
    opsmith_error* opsmith_frexp(
        const opsmith_tensor* self, opsmith_tensor** mantissa, opsmith_tensor** exponent)
    opsmith_error* opsmith_hypot(
        const opsmith_tensor* self, const opsmith_tensor* other, opsmith_tensor** result)
    opsmith_error* opsmith_hypot_(opsmith_tensor* self, const opsmith_tensor* other)
    opsmith_error* opsmith_hypot_out(
        const opsmith_tensor* self, const opsmith_tensor* other, opsmith_tensor* out)
    opsmith_error* opsmith_gcd(
        const opsmith_tensor* self, const opsmith_tensor* other, opsmith_tensor** result)
    opsmith_error* opsmith_gcd_(opsmith_tensor* self, const opsmith_tensor* other)
    opsmith_error* opsmith_gcd_out(
        const opsmith_tensor* self, const opsmith_tensor* other, opsmith_tensor* out)
    opsmith_error* opsmith_lcm(
        const opsmith_tensor* self, const opsmith_tensor* other, opsmith_tensor** result)
    opsmith_error* opsmith_lcm_(opsmith_tensor* self, const opsmith_tensor* other)
    opsmith_error* opsmith_lcm_out(
        const opsmith_tensor* self, const opsmith_tensor* other, opsmith_tensor* out)
