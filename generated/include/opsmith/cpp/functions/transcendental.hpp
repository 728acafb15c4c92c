// Generated from the registry. Do not edit.
// A part of <opsmith.hpp>.
#pragma once

namespace opsmith {
inline namespace cpp {

/** e to the power of each element. */
inline Tensor exp(const Tensor& self) {
  Tensor out0;
  detail::check(opsmith_exp(self.handle(), out0.slot()));
  return out0;
}
inline Tensor Tensor::exp() const {
  return ::opsmith::exp(*this);
}

/** The in-place form of `exp`. e to the power of each element. */
inline const Tensor& exp_(const Tensor& self) {
  detail::check(opsmith_exp_(self.handle()));
  return self;
}
inline const Tensor& Tensor::exp_() const {
  return ::opsmith::exp_(*this);
}

/** Writes the result of `exp` into `out`, with no gradient. */
inline const Tensor& exp_out(const Tensor& self, const Tensor& out) {
  detail::check(opsmith_exp_out(self.handle(), out.handle()));
  return out;
}

/** Two to the power of each element. */
inline Tensor exp2(const Tensor& self) {
  Tensor out0;
  detail::check(opsmith_exp2(self.handle(), out0.slot()));
  return out0;
}
inline Tensor Tensor::exp2() const {
  return ::opsmith::exp2(*this);
}

/** The in-place form of `exp2`. Two to the power of each element. */
inline const Tensor& exp2_(const Tensor& self) {
  detail::check(opsmith_exp2_(self.handle()));
  return self;
}
inline const Tensor& Tensor::exp2_() const {
  return ::opsmith::exp2_(*this);
}

/** Writes the result of `exp2` into `out`, with no gradient. */
inline const Tensor& exp2_out(const Tensor& self, const Tensor& out) {
  detail::check(opsmith_exp2_out(self.handle(), out.handle()));
  return out;
}

/** `exp(x) - 1`, accurate near zero. */
inline Tensor expm1(const Tensor& self) {
  Tensor out0;
  detail::check(opsmith_expm1(self.handle(), out0.slot()));
  return out0;
}
inline Tensor Tensor::expm1() const {
  return ::opsmith::expm1(*this);
}

/** The in-place form of `expm1`. `exp(x) - 1`, accurate near zero. */
inline const Tensor& expm1_(const Tensor& self) {
  detail::check(opsmith_expm1_(self.handle()));
  return self;
}
inline const Tensor& Tensor::expm1_() const {
  return ::opsmith::expm1_(*this);
}

/** Writes the result of `expm1` into `out`, with no gradient. */
inline const Tensor& expm1_out(const Tensor& self, const Tensor& out) {
  detail::check(opsmith_expm1_out(self.handle(), out.handle()));
  return out;
}

/** The natural logarithm. */
inline Tensor log(const Tensor& self) {
  Tensor out0;
  detail::check(opsmith_log(self.handle(), out0.slot()));
  return out0;
}
inline Tensor Tensor::log() const {
  return ::opsmith::log(*this);
}

/** The in-place form of `log`. The natural logarithm. */
inline const Tensor& log_(const Tensor& self) {
  detail::check(opsmith_log_(self.handle()));
  return self;
}
inline const Tensor& Tensor::log_() const {
  return ::opsmith::log_(*this);
}

/** Writes the result of `log` into `out`, with no gradient. */
inline const Tensor& log_out(const Tensor& self, const Tensor& out) {
  detail::check(opsmith_log_out(self.handle(), out.handle()));
  return out;
}

/** The logarithm to base two. */
inline Tensor log2(const Tensor& self) {
  Tensor out0;
  detail::check(opsmith_log2(self.handle(), out0.slot()));
  return out0;
}
inline Tensor Tensor::log2() const {
  return ::opsmith::log2(*this);
}

/** The in-place form of `log2`. The logarithm to base two. */
inline const Tensor& log2_(const Tensor& self) {
  detail::check(opsmith_log2_(self.handle()));
  return self;
}
inline const Tensor& Tensor::log2_() const {
  return ::opsmith::log2_(*this);
}

/** Writes the result of `log2` into `out`, with no gradient. */
inline const Tensor& log2_out(const Tensor& self, const Tensor& out) {
  detail::check(opsmith_log2_out(self.handle(), out.handle()));
  return out;
}

/** The logarithm to base ten. */
inline Tensor log10(const Tensor& self) {
  Tensor out0;
  detail::check(opsmith_log10(self.handle(), out0.slot()));
  return out0;
}
inline Tensor Tensor::log10() const {
  return ::opsmith::log10(*this);
}

/** The in-place form of `log10`. The logarithm to base ten. */
inline const Tensor& log10_(const Tensor& self) {
  detail::check(opsmith_log10_(self.handle()));
  return self;
}
inline const Tensor& Tensor::log10_() const {
  return ::opsmith::log10_(*this);
}

/** Writes the result of `log10` into `out`, with no gradient. */
inline const Tensor& log10_out(const Tensor& self, const Tensor& out) {
  detail::check(opsmith_log10_out(self.handle(), out.handle()));
  return out;
}

/** `log(1 + x)`, accurate near zero. */
inline Tensor log1p(const Tensor& self) {
  Tensor out0;
  detail::check(opsmith_log1p(self.handle(), out0.slot()));
  return out0;
}
inline Tensor Tensor::log1p() const {
  return ::opsmith::log1p(*this);
}

/** The in-place form of `log1p`. `log(1 + x)`, accurate near zero. */
inline const Tensor& log1p_(const Tensor& self) {
  detail::check(opsmith_log1p_(self.handle()));
  return self;
}
inline const Tensor& Tensor::log1p_() const {
  return ::opsmith::log1p_(*this);
}

/** Writes the result of `log1p` into `out`, with no gradient. */
inline const Tensor& log1p_out(const Tensor& self, const Tensor& out) {
  detail::check(opsmith_log1p_out(self.handle(), out.handle()));
  return out;
}

/** `log(exp(x) + exp(y))`, without overflow. */
inline Tensor logaddexp(const Tensor& self, const Tensor& other) {
  Tensor out0;
  detail::check(opsmith_logaddexp(self.handle(), other.handle(), out0.slot()));
  return out0;
}
inline Tensor Tensor::logaddexp(const Tensor& other) const {
  return ::opsmith::logaddexp(*this, other);
}

/** Writes the result of `logaddexp` into `out`, with no gradient. */
inline const Tensor& logaddexp_out(const Tensor& self, const Tensor& other, const Tensor& out) {
  detail::check(opsmith_logaddexp_out(self.handle(), other.handle(), out.handle()));
  return out;
}

/** `log2(2**x + 2**y)`, without overflow. */
inline Tensor logaddexp2(const Tensor& self, const Tensor& other) {
  Tensor out0;
  detail::check(opsmith_logaddexp2(self.handle(), other.handle(), out0.slot()));
  return out0;
}
inline Tensor Tensor::logaddexp2(const Tensor& other) const {
  return ::opsmith::logaddexp2(*this, other);
}

/** Writes the result of `logaddexp2` into `out`, with no gradient. */
inline const Tensor& logaddexp2_out(const Tensor& self, const Tensor& other, const Tensor& out) {
  detail::check(opsmith_logaddexp2_out(self.handle(), other.handle(), out.handle()));
  return out;
}

/** `x * log(y)`, which is zero wherever `x` is. */
inline Tensor xlogy(const Tensor& self, const Tensor& other) {
  Tensor out0;
  detail::check(opsmith_xlogy(self.handle(), other.handle(), out0.slot()));
  return out0;
}
inline Tensor Tensor::xlogy(const Tensor& other) const {
  return ::opsmith::xlogy(*this, other);
}

/** The in-place form of `xlogy`. `x * log(y)`, which is zero wherever `x` is. */
inline const Tensor& xlogy_(const Tensor& self, const Tensor& other) {
  detail::check(opsmith_xlogy_(self.handle(), other.handle()));
  return self;
}
inline const Tensor& Tensor::xlogy_(const Tensor& other) const {
  return ::opsmith::xlogy_(*this, other);
}

/** Writes the result of `xlogy` into `out`, with no gradient. */
inline const Tensor& xlogy_out(const Tensor& self, const Tensor& other, const Tensor& out) {
  detail::check(opsmith_xlogy_out(self.handle(), other.handle(), out.handle()));
  return out;
}

/** `x * log(y)`, which is zero wherever `x` is. */
inline Tensor xlogy_scalar_self(const Scalar& self, const Tensor& other) {
  Tensor out0;
  detail::check(opsmith_xlogy_scalar_self(self, other.handle(), out0.slot()));
  return out0;
}
inline Tensor xlogy(const Scalar& self, const Tensor& other) {
  return ::opsmith::xlogy_scalar_self(self, other);
}

/** `x * log(y)`, which is zero wherever `x` is. */
inline Tensor xlogy_scalar_other(const Tensor& self, const Scalar& other) {
  Tensor out0;
  detail::check(opsmith_xlogy_scalar_other(self.handle(), other, out0.slot()));
  return out0;
}
inline Tensor xlogy(const Tensor& self, const Scalar& other) {
  return ::opsmith::xlogy_scalar_other(self, other);
}
inline Tensor Tensor::xlogy(const Scalar& other) const {
  return ::opsmith::xlogy_scalar_other(*this, other);
}

/** The in-place form of `xlogy`. `x * log(y)`, which is zero wherever `x` is. */
inline const Tensor& xlogy_scalar_other_(const Tensor& self, const Scalar& other) {
  detail::check(opsmith_xlogy_scalar_other_(self.handle(), other));
  return self;
}
inline const Tensor& xlogy_(const Tensor& self, const Scalar& other) {
  return ::opsmith::xlogy_scalar_other_(self, other);
}
inline const Tensor& Tensor::xlogy_(const Scalar& other) const {
  return ::opsmith::xlogy_scalar_other_(*this, other);
}

/** The inverse of the sigmoid. With `eps`, the input is first clamped to [eps, 1 - eps]. */
inline Tensor logit(const Tensor& self, std::optional<double> eps = {}) {
  Tensor out0;
  detail::check(opsmith_logit(self.handle(), detail::address(eps), out0.slot()));
  return out0;
}
inline Tensor Tensor::logit(std::optional<double> eps) const {
  return ::opsmith::logit(*this, eps);
}

/**
 * The in-place form of `logit`. The inverse of the sigmoid. With `eps`, the input is first clamped
 * to [eps, 1 - eps].
 */
inline const Tensor& logit_(const Tensor& self, std::optional<double> eps = {}) {
  detail::check(opsmith_logit_(self.handle(), detail::address(eps)));
  return self;
}
inline const Tensor& Tensor::logit_(std::optional<double> eps) const {
  return ::opsmith::logit_(*this, eps);
}

/** Writes the result of `logit` into `out`, with no gradient. */
inline const Tensor& logit_out(const Tensor& self, std::optional<double> eps, const Tensor& out) {
  detail::check(opsmith_logit_out(self.handle(), detail::address(eps), out.handle()));
  return out;
}

/** The sine of an angle in radians. */
inline Tensor sin(const Tensor& self) {
  Tensor out0;
  detail::check(opsmith_sin(self.handle(), out0.slot()));
  return out0;
}
inline Tensor Tensor::sin() const {
  return ::opsmith::sin(*this);
}

/** The in-place form of `sin`. The sine of an angle in radians. */
inline const Tensor& sin_(const Tensor& self) {
  detail::check(opsmith_sin_(self.handle()));
  return self;
}
inline const Tensor& Tensor::sin_() const {
  return ::opsmith::sin_(*this);
}

/** Writes the result of `sin` into `out`, with no gradient. */
inline const Tensor& sin_out(const Tensor& self, const Tensor& out) {
  detail::check(opsmith_sin_out(self.handle(), out.handle()));
  return out;
}

/** The cosine of an angle in radians. */
inline Tensor cos(const Tensor& self) {
  Tensor out0;
  detail::check(opsmith_cos(self.handle(), out0.slot()));
  return out0;
}
inline Tensor Tensor::cos() const {
  return ::opsmith::cos(*this);
}

/** The in-place form of `cos`. The cosine of an angle in radians. */
inline const Tensor& cos_(const Tensor& self) {
  detail::check(opsmith_cos_(self.handle()));
  return self;
}
inline const Tensor& Tensor::cos_() const {
  return ::opsmith::cos_(*this);
}

/** Writes the result of `cos` into `out`, with no gradient. */
inline const Tensor& cos_out(const Tensor& self, const Tensor& out) {
  detail::check(opsmith_cos_out(self.handle(), out.handle()));
  return out;
}

/** The tangent of an angle in radians. */
inline Tensor tan(const Tensor& self) {
  Tensor out0;
  detail::check(opsmith_tan(self.handle(), out0.slot()));
  return out0;
}
inline Tensor Tensor::tan() const {
  return ::opsmith::tan(*this);
}

/** The in-place form of `tan`. The tangent of an angle in radians. */
inline const Tensor& tan_(const Tensor& self) {
  detail::check(opsmith_tan_(self.handle()));
  return self;
}
inline const Tensor& Tensor::tan_() const {
  return ::opsmith::tan_(*this);
}

/** Writes the result of `tan` into `out`, with no gradient. */
inline const Tensor& tan_out(const Tensor& self, const Tensor& out) {
  detail::check(opsmith_tan_out(self.handle(), out.handle()));
  return out;
}

/** The inverse sine. */
inline Tensor asin(const Tensor& self) {
  Tensor out0;
  detail::check(opsmith_asin(self.handle(), out0.slot()));
  return out0;
}
inline Tensor Tensor::asin() const {
  return ::opsmith::asin(*this);
}

/** The in-place form of `asin`. The inverse sine. */
inline const Tensor& asin_(const Tensor& self) {
  detail::check(opsmith_asin_(self.handle()));
  return self;
}
inline const Tensor& Tensor::asin_() const {
  return ::opsmith::asin_(*this);
}

/** Writes the result of `asin` into `out`, with no gradient. */
inline const Tensor& asin_out(const Tensor& self, const Tensor& out) {
  detail::check(opsmith_asin_out(self.handle(), out.handle()));
  return out;
}

/** The inverse cosine. */
inline Tensor acos(const Tensor& self) {
  Tensor out0;
  detail::check(opsmith_acos(self.handle(), out0.slot()));
  return out0;
}
inline Tensor Tensor::acos() const {
  return ::opsmith::acos(*this);
}

/** The in-place form of `acos`. The inverse cosine. */
inline const Tensor& acos_(const Tensor& self) {
  detail::check(opsmith_acos_(self.handle()));
  return self;
}
inline const Tensor& Tensor::acos_() const {
  return ::opsmith::acos_(*this);
}

/** Writes the result of `acos` into `out`, with no gradient. */
inline const Tensor& acos_out(const Tensor& self, const Tensor& out) {
  detail::check(opsmith_acos_out(self.handle(), out.handle()));
  return out;
}

/** The inverse tangent. */
inline Tensor atan(const Tensor& self) {
  Tensor out0;
  detail::check(opsmith_atan(self.handle(), out0.slot()));
  return out0;
}
inline Tensor Tensor::atan() const {
  return ::opsmith::atan(*this);
}

/** The in-place form of `atan`. The inverse tangent. */
inline const Tensor& atan_(const Tensor& self) {
  detail::check(opsmith_atan_(self.handle()));
  return self;
}
inline const Tensor& Tensor::atan_() const {
  return ::opsmith::atan_(*this);
}

/** Writes the result of `atan` into `out`, with no gradient. */
inline const Tensor& atan_out(const Tensor& self, const Tensor& out) {
  detail::check(opsmith_atan_out(self.handle(), out.handle()));
  return out;
}

/** The angle of the point with y from the input and x from `other`. */
inline Tensor atan2(const Tensor& self, const Tensor& other) {
  Tensor out0;
  detail::check(opsmith_atan2(self.handle(), other.handle(), out0.slot()));
  return out0;
}
inline Tensor Tensor::atan2(const Tensor& other) const {
  return ::opsmith::atan2(*this, other);
}

/**
 * The in-place form of `atan2`. The angle of the point with y from the input and x from `other`.
 */
inline const Tensor& atan2_(const Tensor& self, const Tensor& other) {
  detail::check(opsmith_atan2_(self.handle(), other.handle()));
  return self;
}
inline const Tensor& Tensor::atan2_(const Tensor& other) const {
  return ::opsmith::atan2_(*this, other);
}

/** Writes the result of `atan2` into `out`, with no gradient. */
inline const Tensor& atan2_out(const Tensor& self, const Tensor& other, const Tensor& out) {
  detail::check(opsmith_atan2_out(self.handle(), other.handle(), out.handle()));
  return out;
}

/** The hyperbolic sine. */
inline Tensor sinh(const Tensor& self) {
  Tensor out0;
  detail::check(opsmith_sinh(self.handle(), out0.slot()));
  return out0;
}
inline Tensor Tensor::sinh() const {
  return ::opsmith::sinh(*this);
}

/** The in-place form of `sinh`. The hyperbolic sine. */
inline const Tensor& sinh_(const Tensor& self) {
  detail::check(opsmith_sinh_(self.handle()));
  return self;
}
inline const Tensor& Tensor::sinh_() const {
  return ::opsmith::sinh_(*this);
}

/** Writes the result of `sinh` into `out`, with no gradient. */
inline const Tensor& sinh_out(const Tensor& self, const Tensor& out) {
  detail::check(opsmith_sinh_out(self.handle(), out.handle()));
  return out;
}

/** The hyperbolic cosine. */
inline Tensor cosh(const Tensor& self) {
  Tensor out0;
  detail::check(opsmith_cosh(self.handle(), out0.slot()));
  return out0;
}
inline Tensor Tensor::cosh() const {
  return ::opsmith::cosh(*this);
}

/** The in-place form of `cosh`. The hyperbolic cosine. */
inline const Tensor& cosh_(const Tensor& self) {
  detail::check(opsmith_cosh_(self.handle()));
  return self;
}
inline const Tensor& Tensor::cosh_() const {
  return ::opsmith::cosh_(*this);
}

/** Writes the result of `cosh` into `out`, with no gradient. */
inline const Tensor& cosh_out(const Tensor& self, const Tensor& out) {
  detail::check(opsmith_cosh_out(self.handle(), out.handle()));
  return out;
}

/** The hyperbolic tangent. */
inline Tensor tanh(const Tensor& self) {
  Tensor out0;
  detail::check(opsmith_tanh(self.handle(), out0.slot()));
  return out0;
}
inline Tensor Tensor::tanh() const {
  return ::opsmith::tanh(*this);
}

/** The in-place form of `tanh`. The hyperbolic tangent. */
inline const Tensor& tanh_(const Tensor& self) {
  detail::check(opsmith_tanh_(self.handle()));
  return self;
}
inline const Tensor& Tensor::tanh_() const {
  return ::opsmith::tanh_(*this);
}

/** Writes the result of `tanh` into `out`, with no gradient. */
inline const Tensor& tanh_out(const Tensor& self, const Tensor& out) {
  detail::check(opsmith_tanh_out(self.handle(), out.handle()));
  return out;
}

/** The inverse hyperbolic sine. */
inline Tensor asinh(const Tensor& self) {
  Tensor out0;
  detail::check(opsmith_asinh(self.handle(), out0.slot()));
  return out0;
}
inline Tensor Tensor::asinh() const {
  return ::opsmith::asinh(*this);
}

/** The in-place form of `asinh`. The inverse hyperbolic sine. */
inline const Tensor& asinh_(const Tensor& self) {
  detail::check(opsmith_asinh_(self.handle()));
  return self;
}
inline const Tensor& Tensor::asinh_() const {
  return ::opsmith::asinh_(*this);
}

/** Writes the result of `asinh` into `out`, with no gradient. */
inline const Tensor& asinh_out(const Tensor& self, const Tensor& out) {
  detail::check(opsmith_asinh_out(self.handle(), out.handle()));
  return out;
}

/** The inverse hyperbolic cosine. */
inline Tensor acosh(const Tensor& self) {
  Tensor out0;
  detail::check(opsmith_acosh(self.handle(), out0.slot()));
  return out0;
}
inline Tensor Tensor::acosh() const {
  return ::opsmith::acosh(*this);
}

/** The in-place form of `acosh`. The inverse hyperbolic cosine. */
inline const Tensor& acosh_(const Tensor& self) {
  detail::check(opsmith_acosh_(self.handle()));
  return self;
}
inline const Tensor& Tensor::acosh_() const {
  return ::opsmith::acosh_(*this);
}

/** Writes the result of `acosh` into `out`, with no gradient. */
inline const Tensor& acosh_out(const Tensor& self, const Tensor& out) {
  detail::check(opsmith_acosh_out(self.handle(), out.handle()));
  return out;
}

/** The inverse hyperbolic tangent. */
inline Tensor atanh(const Tensor& self) {
  Tensor out0;
  detail::check(opsmith_atanh(self.handle(), out0.slot()));
  return out0;
}
inline Tensor Tensor::atanh() const {
  return ::opsmith::atanh(*this);
}

/** The in-place form of `atanh`. The inverse hyperbolic tangent. */
inline const Tensor& atanh_(const Tensor& self) {
  detail::check(opsmith_atanh_(self.handle()));
  return self;
}
inline const Tensor& Tensor::atanh_() const {
  return ::opsmith::atanh_(*this);
}

/** Writes the result of `atanh` into `out`, with no gradient. */
inline const Tensor& atanh_out(const Tensor& self, const Tensor& out) {
  detail::check(opsmith_atanh_out(self.handle(), out.handle()));
  return out;
}

/** `sin(pi * x) / (pi * x)`, which is one at zero. */
inline Tensor sinc(const Tensor& self) {
  Tensor out0;
  detail::check(opsmith_sinc(self.handle(), out0.slot()));
  return out0;
}
inline Tensor Tensor::sinc() const {
  return ::opsmith::sinc(*this);
}

/** The in-place form of `sinc`. `sin(pi * x) / (pi * x)`, which is one at zero. */
inline const Tensor& sinc_(const Tensor& self) {
  detail::check(opsmith_sinc_(self.handle()));
  return self;
}
inline const Tensor& Tensor::sinc_() const {
  return ::opsmith::sinc_(*this);
}

/** Writes the result of `sinc` into `out`, with no gradient. */
inline const Tensor& sinc_out(const Tensor& self, const Tensor& out) {
  detail::check(opsmith_sinc_out(self.handle(), out.handle()));
  return out;
}

/** Converts degrees to radians. */
inline Tensor deg2rad(const Tensor& self) {
  Tensor out0;
  detail::check(opsmith_deg2rad(self.handle(), out0.slot()));
  return out0;
}
inline Tensor Tensor::deg2rad() const {
  return ::opsmith::deg2rad(*this);
}

/** The in-place form of `deg2rad`. Converts degrees to radians. */
inline const Tensor& deg2rad_(const Tensor& self) {
  detail::check(opsmith_deg2rad_(self.handle()));
  return self;
}
inline const Tensor& Tensor::deg2rad_() const {
  return ::opsmith::deg2rad_(*this);
}

/** Writes the result of `deg2rad` into `out`, with no gradient. */
inline const Tensor& deg2rad_out(const Tensor& self, const Tensor& out) {
  detail::check(opsmith_deg2rad_out(self.handle(), out.handle()));
  return out;
}

/** Converts radians to degrees. */
inline Tensor rad2deg(const Tensor& self) {
  Tensor out0;
  detail::check(opsmith_rad2deg(self.handle(), out0.slot()));
  return out0;
}
inline Tensor Tensor::rad2deg() const {
  return ::opsmith::rad2deg(*this);
}

/** The in-place form of `rad2deg`. Converts radians to degrees. */
inline const Tensor& rad2deg_(const Tensor& self) {
  detail::check(opsmith_rad2deg_(self.handle()));
  return self;
}
inline const Tensor& Tensor::rad2deg_() const {
  return ::opsmith::rad2deg_(*this);
}

/** Writes the result of `rad2deg` into `out`, with no gradient. */
inline const Tensor& rad2deg_out(const Tensor& self, const Tensor& out) {
  detail::check(opsmith_rad2deg_out(self.handle(), out.handle()));
  return out;
}

}  // namespace cpp
}  // namespace opsmith
