// Generated from the registry. Do not edit.
// A part of <opsmith.hpp>.
#pragma once

namespace opsmith {
inline namespace cpp {

/** The error function. */
inline Tensor erf(const Tensor& self) {
  Tensor out0;
  detail::check(opsmith_erf(self.handle(), out0.slot()));
  return out0;
}
inline Tensor Tensor::erf() const {
  return ::opsmith::erf(*this);
}

/** The in-place form of `erf`. The error function. */
inline const Tensor& erf_(const Tensor& self) {
  detail::check(opsmith_erf_(self.handle()));
  return self;
}
inline const Tensor& Tensor::erf_() const {
  return ::opsmith::erf_(*this);
}

/** Writes the result of `erf` into `out`, with no gradient. */
inline const Tensor& erf_out(const Tensor& self, const Tensor& out) {
  detail::check(opsmith_erf_out(self.handle(), out.handle()));
  return out;
}

/** One minus the error function, accurate for large inputs. */
inline Tensor erfc(const Tensor& self) {
  Tensor out0;
  detail::check(opsmith_erfc(self.handle(), out0.slot()));
  return out0;
}
inline Tensor Tensor::erfc() const {
  return ::opsmith::erfc(*this);
}

/** The in-place form of `erfc`. One minus the error function, accurate for large inputs. */
inline const Tensor& erfc_(const Tensor& self) {
  detail::check(opsmith_erfc_(self.handle()));
  return self;
}
inline const Tensor& Tensor::erfc_() const {
  return ::opsmith::erfc_(*this);
}

/** Writes the result of `erfc` into `out`, with no gradient. */
inline const Tensor& erfc_out(const Tensor& self, const Tensor& out) {
  detail::check(opsmith_erfc_out(self.handle(), out.handle()));
  return out;
}

/** The inverse of the error function. */
inline Tensor erfinv(const Tensor& self) {
  Tensor out0;
  detail::check(opsmith_erfinv(self.handle(), out0.slot()));
  return out0;
}
inline Tensor Tensor::erfinv() const {
  return ::opsmith::erfinv(*this);
}

/** The in-place form of `erfinv`. The inverse of the error function. */
inline const Tensor& erfinv_(const Tensor& self) {
  detail::check(opsmith_erfinv_(self.handle()));
  return self;
}
inline const Tensor& Tensor::erfinv_() const {
  return ::opsmith::erfinv_(*this);
}

/** Writes the result of `erfinv` into `out`, with no gradient. */
inline const Tensor& erfinv_out(const Tensor& self, const Tensor& out) {
  detail::check(opsmith_erfinv_out(self.handle(), out.handle()));
  return out;
}

/** `exp(x**2) * erfc(x)`, without overflow. */
inline Tensor special_erfcx(const Tensor& self) {
  Tensor out0;
  detail::check(opsmith_special_erfcx(self.handle(), out0.slot()));
  return out0;
}
inline Tensor Tensor::special_erfcx() const {
  return ::opsmith::special_erfcx(*this);
}

/** Writes the result of `special_erfcx` into `out`, with no gradient. */
inline const Tensor& special_erfcx_out(const Tensor& self, const Tensor& out) {
  detail::check(opsmith_special_erfcx_out(self.handle(), out.handle()));
  return out;
}

/** The logarithm of the gamma function's magnitude. */
inline Tensor lgamma(const Tensor& self) {
  Tensor out0;
  detail::check(opsmith_lgamma(self.handle(), out0.slot()));
  return out0;
}
inline Tensor Tensor::lgamma() const {
  return ::opsmith::lgamma(*this);
}

/** The in-place form of `lgamma`. The logarithm of the gamma function's magnitude. */
inline const Tensor& lgamma_(const Tensor& self) {
  detail::check(opsmith_lgamma_(self.handle()));
  return self;
}
inline const Tensor& Tensor::lgamma_() const {
  return ::opsmith::lgamma_(*this);
}

/** Writes the result of `lgamma` into `out`, with no gradient. */
inline const Tensor& lgamma_out(const Tensor& self, const Tensor& out) {
  detail::check(opsmith_lgamma_out(self.handle(), out.handle()));
  return out;
}

/** The derivative of the gamma function's logarithm. */
inline Tensor digamma(const Tensor& self) {
  Tensor out0;
  detail::check(opsmith_digamma(self.handle(), out0.slot()));
  return out0;
}
inline Tensor Tensor::digamma() const {
  return ::opsmith::digamma(*this);
}

/** The in-place form of `digamma`. The derivative of the gamma function's logarithm. */
inline const Tensor& digamma_(const Tensor& self) {
  detail::check(opsmith_digamma_(self.handle()));
  return self;
}
inline const Tensor& Tensor::digamma_() const {
  return ::opsmith::digamma_(*this);
}

/** Writes the result of `digamma` into `out`, with no gradient. */
inline const Tensor& digamma_out(const Tensor& self, const Tensor& out) {
  detail::check(opsmith_digamma_out(self.handle(), out.handle()));
  return out;
}

/** The `n`-th derivative of the digamma function. */
inline Tensor polygamma(std::int64_t n, const Tensor& self) {
  Tensor out0;
  detail::check(opsmith_polygamma(n, self.handle(), out0.slot()));
  return out0;
}
inline Tensor Tensor::polygamma(std::int64_t n) const {
  return ::opsmith::polygamma(n, *this);
}

/** The in-place form of `polygamma`. The `n`-th derivative of the digamma function. */
inline const Tensor& polygamma_(std::int64_t n, const Tensor& self) {
  detail::check(opsmith_polygamma_(n, self.handle()));
  return self;
}
inline const Tensor& Tensor::polygamma_(std::int64_t n) const {
  return ::opsmith::polygamma_(n, *this);
}

/** Writes the result of `polygamma` into `out`, with no gradient. */
inline const Tensor& polygamma_out(std::int64_t n, const Tensor& self, const Tensor& out) {
  detail::check(opsmith_polygamma_out(n, self.handle(), out.handle()));
  return out;
}

/** The logarithm of the multivariate gamma function of dimension `p`. */
inline Tensor mvlgamma(const Tensor& self, std::int64_t p) {
  Tensor out0;
  detail::check(opsmith_mvlgamma(self.handle(), p, out0.slot()));
  return out0;
}
inline Tensor Tensor::mvlgamma(std::int64_t p) const {
  return ::opsmith::mvlgamma(*this, p);
}

/**
 * The in-place form of `mvlgamma`. The logarithm of the multivariate gamma function of dimension
 * `p`.
 */
inline const Tensor& mvlgamma_(const Tensor& self, std::int64_t p) {
  detail::check(opsmith_mvlgamma_(self.handle(), p));
  return self;
}
inline const Tensor& Tensor::mvlgamma_(std::int64_t p) const {
  return ::opsmith::mvlgamma_(*this, p);
}

/** Writes the result of `mvlgamma` into `out`, with no gradient. */
inline const Tensor& mvlgamma_out(const Tensor& self, std::int64_t p, const Tensor& out) {
  detail::check(opsmith_mvlgamma_out(self.handle(), p, out.handle()));
  return out;
}

/** The regularised lower incomplete gamma function. */
inline Tensor igamma(const Tensor& self, const Tensor& other) {
  Tensor out0;
  detail::check(opsmith_igamma(self.handle(), other.handle(), out0.slot()));
  return out0;
}
inline Tensor Tensor::igamma(const Tensor& other) const {
  return ::opsmith::igamma(*this, other);
}

/** The in-place form of `igamma`. The regularised lower incomplete gamma function. */
inline const Tensor& igamma_(const Tensor& self, const Tensor& other) {
  detail::check(opsmith_igamma_(self.handle(), other.handle()));
  return self;
}
inline const Tensor& Tensor::igamma_(const Tensor& other) const {
  return ::opsmith::igamma_(*this, other);
}

/** Writes the result of `igamma` into `out`, with no gradient. */
inline const Tensor& igamma_out(const Tensor& self, const Tensor& other, const Tensor& out) {
  detail::check(opsmith_igamma_out(self.handle(), other.handle(), out.handle()));
  return out;
}

/** The regularised upper incomplete gamma function. */
inline Tensor igammac(const Tensor& self, const Tensor& other) {
  Tensor out0;
  detail::check(opsmith_igammac(self.handle(), other.handle(), out0.slot()));
  return out0;
}
inline Tensor Tensor::igammac(const Tensor& other) const {
  return ::opsmith::igammac(*this, other);
}

/** The in-place form of `igammac`. The regularised upper incomplete gamma function. */
inline const Tensor& igammac_(const Tensor& self, const Tensor& other) {
  detail::check(opsmith_igammac_(self.handle(), other.handle()));
  return self;
}
inline const Tensor& Tensor::igammac_(const Tensor& other) const {
  return ::opsmith::igammac_(*this, other);
}

/** Writes the result of `igammac` into `out`, with no gradient. */
inline const Tensor& igammac_out(const Tensor& self, const Tensor& other, const Tensor& out) {
  detail::check(opsmith_igammac_out(self.handle(), other.handle(), out.handle()));
  return out;
}

/** The Hurwitz zeta function. */
inline Tensor special_zeta(const Tensor& self, const Tensor& other) {
  Tensor out0;
  detail::check(opsmith_special_zeta(self.handle(), other.handle(), out0.slot()));
  return out0;
}
inline Tensor Tensor::special_zeta(const Tensor& other) const {
  return ::opsmith::special_zeta(*this, other);
}

/** Writes the result of `special_zeta` into `out`, with no gradient. */
inline const Tensor& special_zeta_out(const Tensor& self, const Tensor& other, const Tensor& out) {
  detail::check(opsmith_special_zeta_out(self.handle(), other.handle(), out.handle()));
  return out;
}

/** The Hurwitz zeta function. */
inline Tensor special_zeta_self_scalar(const Scalar& self, const Tensor& other) {
  Tensor out0;
  detail::check(opsmith_special_zeta_self_scalar(self, other.handle(), out0.slot()));
  return out0;
}
inline Tensor special_zeta(const Scalar& self, const Tensor& other) {
  return ::opsmith::special_zeta_self_scalar(self, other);
}

/** The Hurwitz zeta function. */
inline Tensor special_zeta_other_scalar(const Tensor& self, const Scalar& other) {
  Tensor out0;
  detail::check(opsmith_special_zeta_other_scalar(self.handle(), other, out0.slot()));
  return out0;
}
inline Tensor special_zeta(const Tensor& self, const Scalar& other) {
  return ::opsmith::special_zeta_other_scalar(self, other);
}
inline Tensor Tensor::special_zeta(const Scalar& other) const {
  return ::opsmith::special_zeta_other_scalar(*this, other);
}

/** `-x * log(x)`, which is zero at zero and minus infinity below it. */
inline Tensor special_entr(const Tensor& self) {
  Tensor out0;
  detail::check(opsmith_special_entr(self.handle(), out0.slot()));
  return out0;
}
inline Tensor Tensor::special_entr() const {
  return ::opsmith::special_entr(*this);
}

/** Writes the result of `special_entr` into `out`, with no gradient. */
inline const Tensor& special_entr_out(const Tensor& self, const Tensor& out) {
  detail::check(opsmith_special_entr_out(self.handle(), out.handle()));
  return out;
}

/** `x * log(1 + y)`, which is zero wherever `x` is. */
inline Tensor special_xlog1py(const Tensor& self, const Tensor& other) {
  Tensor out0;
  detail::check(opsmith_special_xlog1py(self.handle(), other.handle(), out0.slot()));
  return out0;
}
inline Tensor Tensor::special_xlog1py(const Tensor& other) const {
  return ::opsmith::special_xlog1py(*this, other);
}

/** Writes the result of `special_xlog1py` into `out`, with no gradient. */
inline const Tensor& special_xlog1py_out(
    const Tensor& self, const Tensor& other, const Tensor& out) {
  detail::check(opsmith_special_xlog1py_out(self.handle(), other.handle(), out.handle()));
  return out;
}

/** `x * log(1 + y)`, which is zero wherever `x` is. */
inline Tensor special_xlog1py_self_scalar(const Scalar& self, const Tensor& other) {
  Tensor out0;
  detail::check(opsmith_special_xlog1py_self_scalar(self, other.handle(), out0.slot()));
  return out0;
}
inline Tensor special_xlog1py(const Scalar& self, const Tensor& other) {
  return ::opsmith::special_xlog1py_self_scalar(self, other);
}

/** `x * log(1 + y)`, which is zero wherever `x` is. */
inline Tensor special_xlog1py_other_scalar(const Tensor& self, const Scalar& other) {
  Tensor out0;
  detail::check(opsmith_special_xlog1py_other_scalar(self.handle(), other, out0.slot()));
  return out0;
}
inline Tensor special_xlog1py(const Tensor& self, const Scalar& other) {
  return ::opsmith::special_xlog1py_other_scalar(self, other);
}
inline Tensor Tensor::special_xlog1py(const Scalar& other) const {
  return ::opsmith::special_xlog1py_other_scalar(*this, other);
}

/** The standard normal distribution function. */
inline Tensor special_ndtr(const Tensor& self) {
  Tensor out0;
  detail::check(opsmith_special_ndtr(self.handle(), out0.slot()));
  return out0;
}
inline Tensor Tensor::special_ndtr() const {
  return ::opsmith::special_ndtr(*this);
}

/** The logarithm of the standard normal distribution function. */
inline Tensor special_log_ndtr(const Tensor& self) {
  Tensor out0;
  detail::check(opsmith_special_log_ndtr(self.handle(), out0.slot()));
  return out0;
}
inline Tensor Tensor::special_log_ndtr() const {
  return ::opsmith::special_log_ndtr(*this);
}

/** Writes the result of `special_log_ndtr` into `out`, with no gradient. */
inline const Tensor& special_log_ndtr_out(const Tensor& self, const Tensor& out) {
  detail::check(opsmith_special_log_ndtr_out(self.handle(), out.handle()));
  return out;
}

/** The standard normal quantile function. */
inline Tensor special_ndtri(const Tensor& self) {
  Tensor out0;
  detail::check(opsmith_special_ndtri(self.handle(), out0.slot()));
  return out0;
}
inline Tensor Tensor::special_ndtri() const {
  return ::opsmith::special_ndtri(*this);
}

/** Writes the result of `special_ndtri` into `out`, with no gradient. */
inline const Tensor& special_ndtri_out(const Tensor& self, const Tensor& out) {
  detail::check(opsmith_special_ndtri_out(self.handle(), out.handle()));
  return out;
}

/** The modified Bessel function of the first kind and order 0. */
inline Tensor i0(const Tensor& self) {
  Tensor out0;
  detail::check(opsmith_i0(self.handle(), out0.slot()));
  return out0;
}
inline Tensor Tensor::i0() const {
  return ::opsmith::i0(*this);
}

/** The in-place form of `i0`. The modified Bessel function of the first kind and order 0. */
inline const Tensor& i0_(const Tensor& self) {
  detail::check(opsmith_i0_(self.handle()));
  return self;
}
inline const Tensor& Tensor::i0_() const {
  return ::opsmith::i0_(*this);
}

/** Writes the result of `i0` into `out`, with no gradient. */
inline const Tensor& i0_out(const Tensor& self, const Tensor& out) {
  detail::check(opsmith_i0_out(self.handle(), out.handle()));
  return out;
}

/** `i0(x) * exp(-abs(x))`, without overflow. */
inline Tensor special_i0e(const Tensor& self) {
  Tensor out0;
  detail::check(opsmith_special_i0e(self.handle(), out0.slot()));
  return out0;
}
inline Tensor Tensor::special_i0e() const {
  return ::opsmith::special_i0e(*this);
}

/** Writes the result of `special_i0e` into `out`, with no gradient. */
inline const Tensor& special_i0e_out(const Tensor& self, const Tensor& out) {
  detail::check(opsmith_special_i0e_out(self.handle(), out.handle()));
  return out;
}

/** The modified Bessel function of the first kind and order 1. */
inline Tensor special_i1(const Tensor& self) {
  Tensor out0;
  detail::check(opsmith_special_i1(self.handle(), out0.slot()));
  return out0;
}
inline Tensor Tensor::special_i1() const {
  return ::opsmith::special_i1(*this);
}

/** Writes the result of `special_i1` into `out`, with no gradient. */
inline const Tensor& special_i1_out(const Tensor& self, const Tensor& out) {
  detail::check(opsmith_special_i1_out(self.handle(), out.handle()));
  return out;
}

/** `i1(x) * exp(-abs(x))`, without overflow. */
inline Tensor special_i1e(const Tensor& self) {
  Tensor out0;
  detail::check(opsmith_special_i1e(self.handle(), out0.slot()));
  return out0;
}
inline Tensor Tensor::special_i1e() const {
  return ::opsmith::special_i1e(*this);
}

/** Writes the result of `special_i1e` into `out`, with no gradient. */
inline const Tensor& special_i1e_out(const Tensor& self, const Tensor& out) {
  detail::check(opsmith_special_i1e_out(self.handle(), out.handle()));
  return out;
}

/** The Airy function Ai. */
inline Tensor special_airy_ai(const Tensor& self) {
  Tensor out0;
  detail::check(opsmith_special_airy_ai(self.handle(), out0.slot()));
  return out0;
}
inline Tensor Tensor::special_airy_ai() const {
  return ::opsmith::special_airy_ai(*this);
}

/** Writes the result of `special_airy_ai` into `out`, with no gradient. */
inline const Tensor& special_airy_ai_out(const Tensor& self, const Tensor& out) {
  detail::check(opsmith_special_airy_ai_out(self.handle(), out.handle()));
  return out;
}

/** The Bessel function of the first kind and order 0. */
inline Tensor special_bessel_j0(const Tensor& self) {
  Tensor out0;
  detail::check(opsmith_special_bessel_j0(self.handle(), out0.slot()));
  return out0;
}
inline Tensor Tensor::special_bessel_j0() const {
  return ::opsmith::special_bessel_j0(*this);
}

/** Writes the result of `special_bessel_j0` into `out`, with no gradient. */
inline const Tensor& special_bessel_j0_out(const Tensor& self, const Tensor& out) {
  detail::check(opsmith_special_bessel_j0_out(self.handle(), out.handle()));
  return out;
}

/** The Bessel function of the first kind and order 1. */
inline Tensor special_bessel_j1(const Tensor& self) {
  Tensor out0;
  detail::check(opsmith_special_bessel_j1(self.handle(), out0.slot()));
  return out0;
}
inline Tensor Tensor::special_bessel_j1() const {
  return ::opsmith::special_bessel_j1(*this);
}

/** Writes the result of `special_bessel_j1` into `out`, with no gradient. */
inline const Tensor& special_bessel_j1_out(const Tensor& self, const Tensor& out) {
  detail::check(opsmith_special_bessel_j1_out(self.handle(), out.handle()));
  return out;
}

/** The Bessel function of the second kind and order 0. */
inline Tensor special_bessel_y0(const Tensor& self) {
  Tensor out0;
  detail::check(opsmith_special_bessel_y0(self.handle(), out0.slot()));
  return out0;
}
inline Tensor Tensor::special_bessel_y0() const {
  return ::opsmith::special_bessel_y0(*this);
}

/** Writes the result of `special_bessel_y0` into `out`, with no gradient. */
inline const Tensor& special_bessel_y0_out(const Tensor& self, const Tensor& out) {
  detail::check(opsmith_special_bessel_y0_out(self.handle(), out.handle()));
  return out;
}

/** The Bessel function of the second kind and order 1. */
inline Tensor special_bessel_y1(const Tensor& self) {
  Tensor out0;
  detail::check(opsmith_special_bessel_y1(self.handle(), out0.slot()));
  return out0;
}
inline Tensor Tensor::special_bessel_y1() const {
  return ::opsmith::special_bessel_y1(*this);
}

/** Writes the result of `special_bessel_y1` into `out`, with no gradient. */
inline const Tensor& special_bessel_y1_out(const Tensor& self, const Tensor& out) {
  detail::check(opsmith_special_bessel_y1_out(self.handle(), out.handle()));
  return out;
}

/** The modified Bessel function of the first kind and order 0, with no gradient. */
inline Tensor special_modified_bessel_i0(const Tensor& self) {
  Tensor out0;
  detail::check(opsmith_special_modified_bessel_i0(self.handle(), out0.slot()));
  return out0;
}
inline Tensor Tensor::special_modified_bessel_i0() const {
  return ::opsmith::special_modified_bessel_i0(*this);
}

/** Writes the result of `special_modified_bessel_i0` into `out`, with no gradient. */
inline const Tensor& special_modified_bessel_i0_out(const Tensor& self, const Tensor& out) {
  detail::check(opsmith_special_modified_bessel_i0_out(self.handle(), out.handle()));
  return out;
}

/** The modified Bessel function of the first kind and order 1, with no gradient. */
inline Tensor special_modified_bessel_i1(const Tensor& self) {
  Tensor out0;
  detail::check(opsmith_special_modified_bessel_i1(self.handle(), out0.slot()));
  return out0;
}
inline Tensor Tensor::special_modified_bessel_i1() const {
  return ::opsmith::special_modified_bessel_i1(*this);
}

/** Writes the result of `special_modified_bessel_i1` into `out`, with no gradient. */
inline const Tensor& special_modified_bessel_i1_out(const Tensor& self, const Tensor& out) {
  detail::check(opsmith_special_modified_bessel_i1_out(self.handle(), out.handle()));
  return out;
}

/** The modified Bessel function of the second kind and order 0. */
inline Tensor special_modified_bessel_k0(const Tensor& self) {
  Tensor out0;
  detail::check(opsmith_special_modified_bessel_k0(self.handle(), out0.slot()));
  return out0;
}
inline Tensor Tensor::special_modified_bessel_k0() const {
  return ::opsmith::special_modified_bessel_k0(*this);
}

/** Writes the result of `special_modified_bessel_k0` into `out`, with no gradient. */
inline const Tensor& special_modified_bessel_k0_out(const Tensor& self, const Tensor& out) {
  detail::check(opsmith_special_modified_bessel_k0_out(self.handle(), out.handle()));
  return out;
}

/** The modified Bessel function of the second kind and order 1. */
inline Tensor special_modified_bessel_k1(const Tensor& self) {
  Tensor out0;
  detail::check(opsmith_special_modified_bessel_k1(self.handle(), out0.slot()));
  return out0;
}
inline Tensor Tensor::special_modified_bessel_k1() const {
  return ::opsmith::special_modified_bessel_k1(*this);
}

/** Writes the result of `special_modified_bessel_k1` into `out`, with no gradient. */
inline const Tensor& special_modified_bessel_k1_out(const Tensor& self, const Tensor& out) {
  detail::check(opsmith_special_modified_bessel_k1_out(self.handle(), out.handle()));
  return out;
}

/** `modified_bessel_k0(x) * exp(x)`, without underflow. */
inline Tensor special_scaled_modified_bessel_k0(const Tensor& self) {
  Tensor out0;
  detail::check(opsmith_special_scaled_modified_bessel_k0(self.handle(), out0.slot()));
  return out0;
}
inline Tensor Tensor::special_scaled_modified_bessel_k0() const {
  return ::opsmith::special_scaled_modified_bessel_k0(*this);
}

/** Writes the result of `special_scaled_modified_bessel_k0` into `out`, with no gradient. */
inline const Tensor& special_scaled_modified_bessel_k0_out(const Tensor& self, const Tensor& out) {
  detail::check(opsmith_special_scaled_modified_bessel_k0_out(self.handle(), out.handle()));
  return out;
}

/** `modified_bessel_k1(x) * exp(x)`, without underflow. */
inline Tensor special_scaled_modified_bessel_k1(const Tensor& self) {
  Tensor out0;
  detail::check(opsmith_special_scaled_modified_bessel_k1(self.handle(), out0.slot()));
  return out0;
}
inline Tensor Tensor::special_scaled_modified_bessel_k1() const {
  return ::opsmith::special_scaled_modified_bessel_k1(*this);
}

/** Writes the result of `special_scaled_modified_bessel_k1` into `out`, with no gradient. */
inline const Tensor& special_scaled_modified_bessel_k1_out(const Tensor& self, const Tensor& out) {
  detail::check(opsmith_special_scaled_modified_bessel_k1_out(self.handle(), out.handle()));
  return out;
}

/** The spherical Bessel function of the first kind and order 0. */
inline Tensor special_spherical_bessel_j0(const Tensor& self) {
  Tensor out0;
  detail::check(opsmith_special_spherical_bessel_j0(self.handle(), out0.slot()));
  return out0;
}
inline Tensor Tensor::special_spherical_bessel_j0() const {
  return ::opsmith::special_spherical_bessel_j0(*this);
}

/** Writes the result of `special_spherical_bessel_j0` into `out`, with no gradient. */
inline const Tensor& special_spherical_bessel_j0_out(const Tensor& self, const Tensor& out) {
  detail::check(opsmith_special_spherical_bessel_j0_out(self.handle(), out.handle()));
  return out;
}

/** The Chebyshev polynomial of the first kind and degree `n`. */
inline Tensor special_chebyshev_polynomial_t(const Tensor& self, const Tensor& n) {
  Tensor out0;
  detail::check(opsmith_special_chebyshev_polynomial_t(self.handle(), n.handle(), out0.slot()));
  return out0;
}
inline Tensor Tensor::special_chebyshev_polynomial_t(const Tensor& n) const {
  return ::opsmith::special_chebyshev_polynomial_t(*this, n);
}

/** Writes the result of `special_chebyshev_polynomial_t` into `out`, with no gradient. */
inline const Tensor& special_chebyshev_polynomial_t_out(
    const Tensor& self, const Tensor& n, const Tensor& out) {
  detail::check(opsmith_special_chebyshev_polynomial_t_out(
      self.handle(), n.handle(), out.handle()));
  return out;
}

/** The Chebyshev polynomial of the first kind and degree `n`. */
inline Tensor special_chebyshev_polynomial_t_x_scalar(const Scalar& self, const Tensor& n) {
  Tensor out0;
  detail::check(opsmith_special_chebyshev_polynomial_t_x_scalar(self, n.handle(), out0.slot()));
  return out0;
}
inline Tensor special_chebyshev_polynomial_t(const Scalar& self, const Tensor& n) {
  return ::opsmith::special_chebyshev_polynomial_t_x_scalar(self, n);
}

/** The Chebyshev polynomial of the first kind and degree `n`. */
inline Tensor special_chebyshev_polynomial_t_n_scalar(const Tensor& self, const Scalar& n) {
  Tensor out0;
  detail::check(opsmith_special_chebyshev_polynomial_t_n_scalar(self.handle(), n, out0.slot()));
  return out0;
}
inline Tensor special_chebyshev_polynomial_t(const Tensor& self, const Scalar& n) {
  return ::opsmith::special_chebyshev_polynomial_t_n_scalar(self, n);
}
inline Tensor Tensor::special_chebyshev_polynomial_t(const Scalar& n) const {
  return ::opsmith::special_chebyshev_polynomial_t_n_scalar(*this, n);
}

/** The Chebyshev polynomial of the second kind and degree `n`. */
inline Tensor special_chebyshev_polynomial_u(const Tensor& self, const Tensor& n) {
  Tensor out0;
  detail::check(opsmith_special_chebyshev_polynomial_u(self.handle(), n.handle(), out0.slot()));
  return out0;
}
inline Tensor Tensor::special_chebyshev_polynomial_u(const Tensor& n) const {
  return ::opsmith::special_chebyshev_polynomial_u(*this, n);
}

/** Writes the result of `special_chebyshev_polynomial_u` into `out`, with no gradient. */
inline const Tensor& special_chebyshev_polynomial_u_out(
    const Tensor& self, const Tensor& n, const Tensor& out) {
  detail::check(opsmith_special_chebyshev_polynomial_u_out(
      self.handle(), n.handle(), out.handle()));
  return out;
}

/** The Chebyshev polynomial of the second kind and degree `n`. */
inline Tensor special_chebyshev_polynomial_u_x_scalar(const Scalar& self, const Tensor& n) {
  Tensor out0;
  detail::check(opsmith_special_chebyshev_polynomial_u_x_scalar(self, n.handle(), out0.slot()));
  return out0;
}
inline Tensor special_chebyshev_polynomial_u(const Scalar& self, const Tensor& n) {
  return ::opsmith::special_chebyshev_polynomial_u_x_scalar(self, n);
}

/** The Chebyshev polynomial of the second kind and degree `n`. */
inline Tensor special_chebyshev_polynomial_u_n_scalar(const Tensor& self, const Scalar& n) {
  Tensor out0;
  detail::check(opsmith_special_chebyshev_polynomial_u_n_scalar(self.handle(), n, out0.slot()));
  return out0;
}
inline Tensor special_chebyshev_polynomial_u(const Tensor& self, const Scalar& n) {
  return ::opsmith::special_chebyshev_polynomial_u_n_scalar(self, n);
}
inline Tensor Tensor::special_chebyshev_polynomial_u(const Scalar& n) const {
  return ::opsmith::special_chebyshev_polynomial_u_n_scalar(*this, n);
}

/** The Chebyshev polynomial of the third kind and degree `n`. */
inline Tensor special_chebyshev_polynomial_v(const Tensor& self, const Tensor& n) {
  Tensor out0;
  detail::check(opsmith_special_chebyshev_polynomial_v(self.handle(), n.handle(), out0.slot()));
  return out0;
}
inline Tensor Tensor::special_chebyshev_polynomial_v(const Tensor& n) const {
  return ::opsmith::special_chebyshev_polynomial_v(*this, n);
}

/** Writes the result of `special_chebyshev_polynomial_v` into `out`, with no gradient. */
inline const Tensor& special_chebyshev_polynomial_v_out(
    const Tensor& self, const Tensor& n, const Tensor& out) {
  detail::check(opsmith_special_chebyshev_polynomial_v_out(
      self.handle(), n.handle(), out.handle()));
  return out;
}

/** The Chebyshev polynomial of the third kind and degree `n`. */
inline Tensor special_chebyshev_polynomial_v_x_scalar(const Scalar& self, const Tensor& n) {
  Tensor out0;
  detail::check(opsmith_special_chebyshev_polynomial_v_x_scalar(self, n.handle(), out0.slot()));
  return out0;
}
inline Tensor special_chebyshev_polynomial_v(const Scalar& self, const Tensor& n) {
  return ::opsmith::special_chebyshev_polynomial_v_x_scalar(self, n);
}

/** The Chebyshev polynomial of the third kind and degree `n`. */
inline Tensor special_chebyshev_polynomial_v_n_scalar(const Tensor& self, const Scalar& n) {
  Tensor out0;
  detail::check(opsmith_special_chebyshev_polynomial_v_n_scalar(self.handle(), n, out0.slot()));
  return out0;
}
inline Tensor special_chebyshev_polynomial_v(const Tensor& self, const Scalar& n) {
  return ::opsmith::special_chebyshev_polynomial_v_n_scalar(self, n);
}
inline Tensor Tensor::special_chebyshev_polynomial_v(const Scalar& n) const {
  return ::opsmith::special_chebyshev_polynomial_v_n_scalar(*this, n);
}

/** The Chebyshev polynomial of the fourth kind and degree `n`. */
inline Tensor special_chebyshev_polynomial_w(const Tensor& self, const Tensor& n) {
  Tensor out0;
  detail::check(opsmith_special_chebyshev_polynomial_w(self.handle(), n.handle(), out0.slot()));
  return out0;
}
inline Tensor Tensor::special_chebyshev_polynomial_w(const Tensor& n) const {
  return ::opsmith::special_chebyshev_polynomial_w(*this, n);
}

/** Writes the result of `special_chebyshev_polynomial_w` into `out`, with no gradient. */
inline const Tensor& special_chebyshev_polynomial_w_out(
    const Tensor& self, const Tensor& n, const Tensor& out) {
  detail::check(opsmith_special_chebyshev_polynomial_w_out(
      self.handle(), n.handle(), out.handle()));
  return out;
}

/** The Chebyshev polynomial of the fourth kind and degree `n`. */
inline Tensor special_chebyshev_polynomial_w_x_scalar(const Scalar& self, const Tensor& n) {
  Tensor out0;
  detail::check(opsmith_special_chebyshev_polynomial_w_x_scalar(self, n.handle(), out0.slot()));
  return out0;
}
inline Tensor special_chebyshev_polynomial_w(const Scalar& self, const Tensor& n) {
  return ::opsmith::special_chebyshev_polynomial_w_x_scalar(self, n);
}

/** The Chebyshev polynomial of the fourth kind and degree `n`. */
inline Tensor special_chebyshev_polynomial_w_n_scalar(const Tensor& self, const Scalar& n) {
  Tensor out0;
  detail::check(opsmith_special_chebyshev_polynomial_w_n_scalar(self.handle(), n, out0.slot()));
  return out0;
}
inline Tensor special_chebyshev_polynomial_w(const Tensor& self, const Scalar& n) {
  return ::opsmith::special_chebyshev_polynomial_w_n_scalar(self, n);
}
inline Tensor Tensor::special_chebyshev_polynomial_w(const Scalar& n) const {
  return ::opsmith::special_chebyshev_polynomial_w_n_scalar(*this, n);
}

/** The Chebyshev polynomial of the first kind, moved to [0, 1]. */
inline Tensor special_shifted_chebyshev_polynomial_t(const Tensor& self, const Tensor& n) {
  Tensor out0;
  detail::check(opsmith_special_shifted_chebyshev_polynomial_t(
      self.handle(), n.handle(), out0.slot()));
  return out0;
}
inline Tensor Tensor::special_shifted_chebyshev_polynomial_t(const Tensor& n) const {
  return ::opsmith::special_shifted_chebyshev_polynomial_t(*this, n);
}

/** Writes the result of `special_shifted_chebyshev_polynomial_t` into `out`, with no gradient. */
inline const Tensor& special_shifted_chebyshev_polynomial_t_out(
    const Tensor& self, const Tensor& n, const Tensor& out) {
  detail::check(opsmith_special_shifted_chebyshev_polynomial_t_out(
      self.handle(), n.handle(), out.handle()));
  return out;
}

/** The Chebyshev polynomial of the first kind, moved to [0, 1]. */
inline Tensor special_shifted_chebyshev_polynomial_t_x_scalar(const Scalar& self, const Tensor& n) {
  Tensor out0;
  detail::check(opsmith_special_shifted_chebyshev_polynomial_t_x_scalar(
      self, n.handle(), out0.slot()));
  return out0;
}
inline Tensor special_shifted_chebyshev_polynomial_t(const Scalar& self, const Tensor& n) {
  return ::opsmith::special_shifted_chebyshev_polynomial_t_x_scalar(self, n);
}

/** The Chebyshev polynomial of the first kind, moved to [0, 1]. */
inline Tensor special_shifted_chebyshev_polynomial_t_n_scalar(const Tensor& self, const Scalar& n) {
  Tensor out0;
  detail::check(opsmith_special_shifted_chebyshev_polynomial_t_n_scalar(
      self.handle(), n, out0.slot()));
  return out0;
}
inline Tensor special_shifted_chebyshev_polynomial_t(const Tensor& self, const Scalar& n) {
  return ::opsmith::special_shifted_chebyshev_polynomial_t_n_scalar(self, n);
}
inline Tensor Tensor::special_shifted_chebyshev_polynomial_t(const Scalar& n) const {
  return ::opsmith::special_shifted_chebyshev_polynomial_t_n_scalar(*this, n);
}

/** The Chebyshev polynomial of the second kind, moved to [0, 1]. */
inline Tensor special_shifted_chebyshev_polynomial_u(const Tensor& self, const Tensor& n) {
  Tensor out0;
  detail::check(opsmith_special_shifted_chebyshev_polynomial_u(
      self.handle(), n.handle(), out0.slot()));
  return out0;
}
inline Tensor Tensor::special_shifted_chebyshev_polynomial_u(const Tensor& n) const {
  return ::opsmith::special_shifted_chebyshev_polynomial_u(*this, n);
}

/** Writes the result of `special_shifted_chebyshev_polynomial_u` into `out`, with no gradient. */
inline const Tensor& special_shifted_chebyshev_polynomial_u_out(
    const Tensor& self, const Tensor& n, const Tensor& out) {
  detail::check(opsmith_special_shifted_chebyshev_polynomial_u_out(
      self.handle(), n.handle(), out.handle()));
  return out;
}

/** The Chebyshev polynomial of the second kind, moved to [0, 1]. */
inline Tensor special_shifted_chebyshev_polynomial_u_x_scalar(const Scalar& self, const Tensor& n) {
  Tensor out0;
  detail::check(opsmith_special_shifted_chebyshev_polynomial_u_x_scalar(
      self, n.handle(), out0.slot()));
  return out0;
}
inline Tensor special_shifted_chebyshev_polynomial_u(const Scalar& self, const Tensor& n) {
  return ::opsmith::special_shifted_chebyshev_polynomial_u_x_scalar(self, n);
}

/** The Chebyshev polynomial of the second kind, moved to [0, 1]. */
inline Tensor special_shifted_chebyshev_polynomial_u_n_scalar(const Tensor& self, const Scalar& n) {
  Tensor out0;
  detail::check(opsmith_special_shifted_chebyshev_polynomial_u_n_scalar(
      self.handle(), n, out0.slot()));
  return out0;
}
inline Tensor special_shifted_chebyshev_polynomial_u(const Tensor& self, const Scalar& n) {
  return ::opsmith::special_shifted_chebyshev_polynomial_u_n_scalar(self, n);
}
inline Tensor Tensor::special_shifted_chebyshev_polynomial_u(const Scalar& n) const {
  return ::opsmith::special_shifted_chebyshev_polynomial_u_n_scalar(*this, n);
}

/** The Chebyshev polynomial of the third kind, moved to [0, 1]. */
inline Tensor special_shifted_chebyshev_polynomial_v(const Tensor& self, const Tensor& n) {
  Tensor out0;
  detail::check(opsmith_special_shifted_chebyshev_polynomial_v(
      self.handle(), n.handle(), out0.slot()));
  return out0;
}
inline Tensor Tensor::special_shifted_chebyshev_polynomial_v(const Tensor& n) const {
  return ::opsmith::special_shifted_chebyshev_polynomial_v(*this, n);
}

/** Writes the result of `special_shifted_chebyshev_polynomial_v` into `out`, with no gradient. */
inline const Tensor& special_shifted_chebyshev_polynomial_v_out(
    const Tensor& self, const Tensor& n, const Tensor& out) {
  detail::check(opsmith_special_shifted_chebyshev_polynomial_v_out(
      self.handle(), n.handle(), out.handle()));
  return out;
}

/** The Chebyshev polynomial of the third kind, moved to [0, 1]. */
inline Tensor special_shifted_chebyshev_polynomial_v_x_scalar(const Scalar& self, const Tensor& n) {
  Tensor out0;
  detail::check(opsmith_special_shifted_chebyshev_polynomial_v_x_scalar(
      self, n.handle(), out0.slot()));
  return out0;
}
inline Tensor special_shifted_chebyshev_polynomial_v(const Scalar& self, const Tensor& n) {
  return ::opsmith::special_shifted_chebyshev_polynomial_v_x_scalar(self, n);
}

/** The Chebyshev polynomial of the third kind, moved to [0, 1]. */
inline Tensor special_shifted_chebyshev_polynomial_v_n_scalar(const Tensor& self, const Scalar& n) {
  Tensor out0;
  detail::check(opsmith_special_shifted_chebyshev_polynomial_v_n_scalar(
      self.handle(), n, out0.slot()));
  return out0;
}
inline Tensor special_shifted_chebyshev_polynomial_v(const Tensor& self, const Scalar& n) {
  return ::opsmith::special_shifted_chebyshev_polynomial_v_n_scalar(self, n);
}
inline Tensor Tensor::special_shifted_chebyshev_polynomial_v(const Scalar& n) const {
  return ::opsmith::special_shifted_chebyshev_polynomial_v_n_scalar(*this, n);
}

/** The Chebyshev polynomial of the fourth kind, moved to [0, 1]. */
inline Tensor special_shifted_chebyshev_polynomial_w(const Tensor& self, const Tensor& n) {
  Tensor out0;
  detail::check(opsmith_special_shifted_chebyshev_polynomial_w(
      self.handle(), n.handle(), out0.slot()));
  return out0;
}
inline Tensor Tensor::special_shifted_chebyshev_polynomial_w(const Tensor& n) const {
  return ::opsmith::special_shifted_chebyshev_polynomial_w(*this, n);
}

/** Writes the result of `special_shifted_chebyshev_polynomial_w` into `out`, with no gradient. */
inline const Tensor& special_shifted_chebyshev_polynomial_w_out(
    const Tensor& self, const Tensor& n, const Tensor& out) {
  detail::check(opsmith_special_shifted_chebyshev_polynomial_w_out(
      self.handle(), n.handle(), out.handle()));
  return out;
}

/** The Chebyshev polynomial of the fourth kind, moved to [0, 1]. */
inline Tensor special_shifted_chebyshev_polynomial_w_x_scalar(const Scalar& self, const Tensor& n) {
  Tensor out0;
  detail::check(opsmith_special_shifted_chebyshev_polynomial_w_x_scalar(
      self, n.handle(), out0.slot()));
  return out0;
}
inline Tensor special_shifted_chebyshev_polynomial_w(const Scalar& self, const Tensor& n) {
  return ::opsmith::special_shifted_chebyshev_polynomial_w_x_scalar(self, n);
}

/** The Chebyshev polynomial of the fourth kind, moved to [0, 1]. */
inline Tensor special_shifted_chebyshev_polynomial_w_n_scalar(const Tensor& self, const Scalar& n) {
  Tensor out0;
  detail::check(opsmith_special_shifted_chebyshev_polynomial_w_n_scalar(
      self.handle(), n, out0.slot()));
  return out0;
}
inline Tensor special_shifted_chebyshev_polynomial_w(const Tensor& self, const Scalar& n) {
  return ::opsmith::special_shifted_chebyshev_polynomial_w_n_scalar(self, n);
}
inline Tensor Tensor::special_shifted_chebyshev_polynomial_w(const Scalar& n) const {
  return ::opsmith::special_shifted_chebyshev_polynomial_w_n_scalar(*this, n);
}

/** The physicists' Hermite polynomial of degree `n`. */
inline Tensor special_hermite_polynomial_h(const Tensor& self, const Tensor& n) {
  Tensor out0;
  detail::check(opsmith_special_hermite_polynomial_h(self.handle(), n.handle(), out0.slot()));
  return out0;
}
inline Tensor Tensor::special_hermite_polynomial_h(const Tensor& n) const {
  return ::opsmith::special_hermite_polynomial_h(*this, n);
}

/** Writes the result of `special_hermite_polynomial_h` into `out`, with no gradient. */
inline const Tensor& special_hermite_polynomial_h_out(
    const Tensor& self, const Tensor& n, const Tensor& out) {
  detail::check(opsmith_special_hermite_polynomial_h_out(self.handle(), n.handle(), out.handle()));
  return out;
}

/** The physicists' Hermite polynomial of degree `n`. */
inline Tensor special_hermite_polynomial_h_x_scalar(const Scalar& self, const Tensor& n) {
  Tensor out0;
  detail::check(opsmith_special_hermite_polynomial_h_x_scalar(self, n.handle(), out0.slot()));
  return out0;
}
inline Tensor special_hermite_polynomial_h(const Scalar& self, const Tensor& n) {
  return ::opsmith::special_hermite_polynomial_h_x_scalar(self, n);
}

/** The physicists' Hermite polynomial of degree `n`. */
inline Tensor special_hermite_polynomial_h_n_scalar(const Tensor& self, const Scalar& n) {
  Tensor out0;
  detail::check(opsmith_special_hermite_polynomial_h_n_scalar(self.handle(), n, out0.slot()));
  return out0;
}
inline Tensor special_hermite_polynomial_h(const Tensor& self, const Scalar& n) {
  return ::opsmith::special_hermite_polynomial_h_n_scalar(self, n);
}
inline Tensor Tensor::special_hermite_polynomial_h(const Scalar& n) const {
  return ::opsmith::special_hermite_polynomial_h_n_scalar(*this, n);
}

/** The probabilists' Hermite polynomial of degree `n`. */
inline Tensor special_hermite_polynomial_he(const Tensor& self, const Tensor& n) {
  Tensor out0;
  detail::check(opsmith_special_hermite_polynomial_he(self.handle(), n.handle(), out0.slot()));
  return out0;
}
inline Tensor Tensor::special_hermite_polynomial_he(const Tensor& n) const {
  return ::opsmith::special_hermite_polynomial_he(*this, n);
}

/** Writes the result of `special_hermite_polynomial_he` into `out`, with no gradient. */
inline const Tensor& special_hermite_polynomial_he_out(
    const Tensor& self, const Tensor& n, const Tensor& out) {
  detail::check(opsmith_special_hermite_polynomial_he_out(self.handle(), n.handle(), out.handle()));
  return out;
}

/** The probabilists' Hermite polynomial of degree `n`. */
inline Tensor special_hermite_polynomial_he_x_scalar(const Scalar& self, const Tensor& n) {
  Tensor out0;
  detail::check(opsmith_special_hermite_polynomial_he_x_scalar(self, n.handle(), out0.slot()));
  return out0;
}
inline Tensor special_hermite_polynomial_he(const Scalar& self, const Tensor& n) {
  return ::opsmith::special_hermite_polynomial_he_x_scalar(self, n);
}

/** The probabilists' Hermite polynomial of degree `n`. */
inline Tensor special_hermite_polynomial_he_n_scalar(const Tensor& self, const Scalar& n) {
  Tensor out0;
  detail::check(opsmith_special_hermite_polynomial_he_n_scalar(self.handle(), n, out0.slot()));
  return out0;
}
inline Tensor special_hermite_polynomial_he(const Tensor& self, const Scalar& n) {
  return ::opsmith::special_hermite_polynomial_he_n_scalar(self, n);
}
inline Tensor Tensor::special_hermite_polynomial_he(const Scalar& n) const {
  return ::opsmith::special_hermite_polynomial_he_n_scalar(*this, n);
}

/** The Laguerre polynomial of degree `n`. */
inline Tensor special_laguerre_polynomial_l(const Tensor& self, const Tensor& n) {
  Tensor out0;
  detail::check(opsmith_special_laguerre_polynomial_l(self.handle(), n.handle(), out0.slot()));
  return out0;
}
inline Tensor Tensor::special_laguerre_polynomial_l(const Tensor& n) const {
  return ::opsmith::special_laguerre_polynomial_l(*this, n);
}

/** Writes the result of `special_laguerre_polynomial_l` into `out`, with no gradient. */
inline const Tensor& special_laguerre_polynomial_l_out(
    const Tensor& self, const Tensor& n, const Tensor& out) {
  detail::check(opsmith_special_laguerre_polynomial_l_out(self.handle(), n.handle(), out.handle()));
  return out;
}

/** The Laguerre polynomial of degree `n`. */
inline Tensor special_laguerre_polynomial_l_x_scalar(const Scalar& self, const Tensor& n) {
  Tensor out0;
  detail::check(opsmith_special_laguerre_polynomial_l_x_scalar(self, n.handle(), out0.slot()));
  return out0;
}
inline Tensor special_laguerre_polynomial_l(const Scalar& self, const Tensor& n) {
  return ::opsmith::special_laguerre_polynomial_l_x_scalar(self, n);
}

/** The Laguerre polynomial of degree `n`. */
inline Tensor special_laguerre_polynomial_l_n_scalar(const Tensor& self, const Scalar& n) {
  Tensor out0;
  detail::check(opsmith_special_laguerre_polynomial_l_n_scalar(self.handle(), n, out0.slot()));
  return out0;
}
inline Tensor special_laguerre_polynomial_l(const Tensor& self, const Scalar& n) {
  return ::opsmith::special_laguerre_polynomial_l_n_scalar(self, n);
}
inline Tensor Tensor::special_laguerre_polynomial_l(const Scalar& n) const {
  return ::opsmith::special_laguerre_polynomial_l_n_scalar(*this, n);
}

/** The Legendre polynomial of degree `n`. */
inline Tensor special_legendre_polynomial_p(const Tensor& self, const Tensor& n) {
  Tensor out0;
  detail::check(opsmith_special_legendre_polynomial_p(self.handle(), n.handle(), out0.slot()));
  return out0;
}
inline Tensor Tensor::special_legendre_polynomial_p(const Tensor& n) const {
  return ::opsmith::special_legendre_polynomial_p(*this, n);
}

/** Writes the result of `special_legendre_polynomial_p` into `out`, with no gradient. */
inline const Tensor& special_legendre_polynomial_p_out(
    const Tensor& self, const Tensor& n, const Tensor& out) {
  detail::check(opsmith_special_legendre_polynomial_p_out(self.handle(), n.handle(), out.handle()));
  return out;
}

/** The Legendre polynomial of degree `n`. */
inline Tensor special_legendre_polynomial_p_x_scalar(const Scalar& self, const Tensor& n) {
  Tensor out0;
  detail::check(opsmith_special_legendre_polynomial_p_x_scalar(self, n.handle(), out0.slot()));
  return out0;
}
inline Tensor special_legendre_polynomial_p(const Scalar& self, const Tensor& n) {
  return ::opsmith::special_legendre_polynomial_p_x_scalar(self, n);
}

/** The Legendre polynomial of degree `n`. */
inline Tensor special_legendre_polynomial_p_n_scalar(const Tensor& self, const Scalar& n) {
  Tensor out0;
  detail::check(opsmith_special_legendre_polynomial_p_n_scalar(self.handle(), n, out0.slot()));
  return out0;
}
inline Tensor special_legendre_polynomial_p(const Tensor& self, const Scalar& n) {
  return ::opsmith::special_legendre_polynomial_p_n_scalar(self, n);
}
inline Tensor Tensor::special_legendre_polynomial_p(const Scalar& n) const {
  return ::opsmith::special_legendre_polynomial_p_n_scalar(*this, n);
}

}  // namespace cpp
}  // namespace opsmith
