/* Generated from the registry. Do not edit. */
#ifndef OPSMITH_SPECIAL_H
#define OPSMITH_SPECIAL_H

#include "types.h"

#ifdef __cplusplus
extern "C" {
#endif

/**
 * The error function.
 *
 * erf(Tensor self) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_erf(const opsmith_tensor* self, opsmith_tensor** result);

/**
 * The in-place form of `erf`. The error function.
 *
 * erf_(Tensor(a!) self) -> Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_erf_(opsmith_tensor* self);

/**
 * Writes the result of `erf` into `out`, with no gradient.
 *
 * erf.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_erf_out(const opsmith_tensor* self, opsmith_tensor* out);

/**
 * One minus the error function, accurate for large inputs.
 *
 * erfc(Tensor self) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_erfc(const opsmith_tensor* self, opsmith_tensor** result);

/**
 * The in-place form of `erfc`. One minus the error function, accurate for large inputs.
 *
 * erfc_(Tensor(a!) self) -> Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_erfc_(opsmith_tensor* self);

/**
 * Writes the result of `erfc` into `out`, with no gradient.
 *
 * erfc.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_erfc_out(const opsmith_tensor* self, opsmith_tensor* out);

/**
 * The inverse of the error function.
 *
 * erfinv(Tensor self) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_erfinv(const opsmith_tensor* self, opsmith_tensor** result);

/**
 * The in-place form of `erfinv`. The inverse of the error function.
 *
 * erfinv_(Tensor(a!) self) -> Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_erfinv_(opsmith_tensor* self);

/**
 * Writes the result of `erfinv` into `out`, with no gradient.
 *
 * erfinv.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_erfinv_out(const opsmith_tensor* self, opsmith_tensor* out);

/**
 * `exp(x**2) * erfc(x)`, without overflow.
 *
 * special_erfcx(Tensor self) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_special_erfcx(
    const opsmith_tensor* self, opsmith_tensor** result);

/**
 * Writes the result of `special_erfcx` into `out`, with no gradient.
 *
 * special_erfcx.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_special_erfcx_out(
    const opsmith_tensor* self, opsmith_tensor* out);

/**
 * The logarithm of the gamma function's magnitude.
 *
 * lgamma(Tensor self) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_lgamma(const opsmith_tensor* self, opsmith_tensor** result);

/**
 * The in-place form of `lgamma`. The logarithm of the gamma function's magnitude.
 *
 * lgamma_(Tensor(a!) self) -> Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_lgamma_(opsmith_tensor* self);

/**
 * Writes the result of `lgamma` into `out`, with no gradient.
 *
 * lgamma.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_lgamma_out(const opsmith_tensor* self, opsmith_tensor* out);

/**
 * The derivative of the gamma function's logarithm.
 *
 * digamma(Tensor self) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_digamma(const opsmith_tensor* self, opsmith_tensor** result);

/**
 * The in-place form of `digamma`. The derivative of the gamma function's logarithm.
 *
 * digamma_(Tensor(a!) self) -> Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_digamma_(opsmith_tensor* self);

/**
 * Writes the result of `digamma` into `out`, with no gradient.
 *
 * digamma.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_digamma_out(const opsmith_tensor* self, opsmith_tensor* out);

/**
 * The `n`-th derivative of the digamma function.
 *
 * polygamma(int n, Tensor self) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_polygamma(
    int64_t n, const opsmith_tensor* self, opsmith_tensor** result);

/**
 * The in-place form of `polygamma`. The `n`-th derivative of the digamma function.
 *
 * polygamma_(int n, Tensor(a!) self) -> Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_polygamma_(int64_t n, opsmith_tensor* self);

/**
 * Writes the result of `polygamma` into `out`, with no gradient.
 *
 * polygamma.out(int n, Tensor self, *, Tensor(a!) out) -> Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_polygamma_out(
    int64_t n, const opsmith_tensor* self, opsmith_tensor* out);

/**
 * The logarithm of the multivariate gamma function of dimension `p`.
 *
 * mvlgamma(Tensor self, int p) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_mvlgamma(
    const opsmith_tensor* self, int64_t p, opsmith_tensor** result);

/**
 * The in-place form of `mvlgamma`. The logarithm of the multivariate gamma function of dimension
 * `p`.
 *
 * mvlgamma_(Tensor(a!) self, int p) -> Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_mvlgamma_(opsmith_tensor* self, int64_t p);

/**
 * Writes the result of `mvlgamma` into `out`, with no gradient.
 *
 * mvlgamma.out(Tensor self, int p, *, Tensor(a!) out) -> Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_mvlgamma_out(
    const opsmith_tensor* self, int64_t p, opsmith_tensor* out);

/**
 * The regularised lower incomplete gamma function.
 *
 * igamma(Tensor self, Tensor other) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_igamma(
    const opsmith_tensor* self, const opsmith_tensor* other, opsmith_tensor** result);

/**
 * The in-place form of `igamma`. The regularised lower incomplete gamma function.
 *
 * igamma_(Tensor(a!) self, Tensor other) -> Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_igamma_(opsmith_tensor* self, const opsmith_tensor* other);

/**
 * Writes the result of `igamma` into `out`, with no gradient.
 *
 * igamma.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_igamma_out(
    const opsmith_tensor* self, const opsmith_tensor* other, opsmith_tensor* out);

/**
 * The regularised upper incomplete gamma function.
 *
 * igammac(Tensor self, Tensor other) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_igammac(
    const opsmith_tensor* self, const opsmith_tensor* other, opsmith_tensor** result);

/**
 * The in-place form of `igammac`. The regularised upper incomplete gamma function.
 *
 * igammac_(Tensor(a!) self, Tensor other) -> Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_igammac_(opsmith_tensor* self, const opsmith_tensor* other);

/**
 * Writes the result of `igammac` into `out`, with no gradient.
 *
 * igammac.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_igammac_out(
    const opsmith_tensor* self, const opsmith_tensor* other, opsmith_tensor* out);

/**
 * The Hurwitz zeta function.
 *
 * special_zeta(Tensor self, Tensor other) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_special_zeta(
    const opsmith_tensor* self, const opsmith_tensor* other, opsmith_tensor** result);

/**
 * Writes the result of `special_zeta` into `out`, with no gradient.
 *
 * special_zeta.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_special_zeta_out(
    const opsmith_tensor* self, const opsmith_tensor* other, opsmith_tensor* out);

/**
 * The Hurwitz zeta function.
 *
 * special_zeta.self_scalar(Scalar self, Tensor other) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_special_zeta_self_scalar(
    opsmith_scalar self, const opsmith_tensor* other, opsmith_tensor** result);

/**
 * The Hurwitz zeta function.
 *
 * special_zeta.other_scalar(Tensor self, Scalar other) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_special_zeta_other_scalar(
    const opsmith_tensor* self, opsmith_scalar other, opsmith_tensor** result);

/**
 * `-x * log(x)`, which is zero at zero and minus infinity below it.
 *
 * special_entr(Tensor self) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_special_entr(
    const opsmith_tensor* self, opsmith_tensor** result);

/**
 * Writes the result of `special_entr` into `out`, with no gradient.
 *
 * special_entr.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_special_entr_out(
    const opsmith_tensor* self, opsmith_tensor* out);

/**
 * `x * log(1 + y)`, which is zero wherever `x` is.
 *
 * special_xlog1py(Tensor self, Tensor other) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_special_xlog1py(
    const opsmith_tensor* self, const opsmith_tensor* other, opsmith_tensor** result);

/**
 * Writes the result of `special_xlog1py` into `out`, with no gradient.
 *
 * special_xlog1py.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_special_xlog1py_out(
    const opsmith_tensor* self, const opsmith_tensor* other, opsmith_tensor* out);

/**
 * `x * log(1 + y)`, which is zero wherever `x` is.
 *
 * special_xlog1py.self_scalar(Scalar self, Tensor other) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_special_xlog1py_self_scalar(
    opsmith_scalar self, const opsmith_tensor* other, opsmith_tensor** result);

/**
 * `x * log(1 + y)`, which is zero wherever `x` is.
 *
 * special_xlog1py.other_scalar(Tensor self, Scalar other) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_special_xlog1py_other_scalar(
    const opsmith_tensor* self, opsmith_scalar other, opsmith_tensor** result);

/**
 * The standard normal distribution function.
 *
 * special_ndtr(Tensor self) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_special_ndtr(
    const opsmith_tensor* self, opsmith_tensor** result);

/**
 * The logarithm of the standard normal distribution function.
 *
 * special_log_ndtr(Tensor self) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_special_log_ndtr(
    const opsmith_tensor* self, opsmith_tensor** result);

/**
 * Writes the result of `special_log_ndtr` into `out`, with no gradient.
 *
 * special_log_ndtr.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_special_log_ndtr_out(
    const opsmith_tensor* self, opsmith_tensor* out);

/**
 * The standard normal quantile function.
 *
 * special_ndtri(Tensor self) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_special_ndtri(
    const opsmith_tensor* self, opsmith_tensor** result);

/**
 * Writes the result of `special_ndtri` into `out`, with no gradient.
 *
 * special_ndtri.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_special_ndtri_out(
    const opsmith_tensor* self, opsmith_tensor* out);

/**
 * The modified Bessel function of the first kind and order 0.
 *
 * i0(Tensor self) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_i0(const opsmith_tensor* self, opsmith_tensor** result);

/**
 * The in-place form of `i0`. The modified Bessel function of the first kind and order 0.
 *
 * i0_(Tensor(a!) self) -> Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_i0_(opsmith_tensor* self);

/**
 * Writes the result of `i0` into `out`, with no gradient.
 *
 * i0.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_i0_out(const opsmith_tensor* self, opsmith_tensor* out);

/**
 * `i0(x) * exp(-abs(x))`, without overflow.
 *
 * special_i0e(Tensor self) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_special_i0e(const opsmith_tensor* self, opsmith_tensor** result);

/**
 * Writes the result of `special_i0e` into `out`, with no gradient.
 *
 * special_i0e.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_special_i0e_out(const opsmith_tensor* self, opsmith_tensor* out);

/**
 * The modified Bessel function of the first kind and order 1.
 *
 * special_i1(Tensor self) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_special_i1(const opsmith_tensor* self, opsmith_tensor** result);

/**
 * Writes the result of `special_i1` into `out`, with no gradient.
 *
 * special_i1.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_special_i1_out(const opsmith_tensor* self, opsmith_tensor* out);

/**
 * `i1(x) * exp(-abs(x))`, without overflow.
 *
 * special_i1e(Tensor self) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_special_i1e(const opsmith_tensor* self, opsmith_tensor** result);

/**
 * Writes the result of `special_i1e` into `out`, with no gradient.
 *
 * special_i1e.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_special_i1e_out(const opsmith_tensor* self, opsmith_tensor* out);

/**
 * The Airy function Ai.
 *
 * special_airy_ai(Tensor self) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_special_airy_ai(
    const opsmith_tensor* self, opsmith_tensor** result);

/**
 * Writes the result of `special_airy_ai` into `out`, with no gradient.
 *
 * special_airy_ai.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_special_airy_ai_out(
    const opsmith_tensor* self, opsmith_tensor* out);

/**
 * The Bessel function of the first kind and order 0.
 *
 * special_bessel_j0(Tensor self) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_special_bessel_j0(
    const opsmith_tensor* self, opsmith_tensor** result);

/**
 * Writes the result of `special_bessel_j0` into `out`, with no gradient.
 *
 * special_bessel_j0.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_special_bessel_j0_out(
    const opsmith_tensor* self, opsmith_tensor* out);

/**
 * The Bessel function of the first kind and order 1.
 *
 * special_bessel_j1(Tensor self) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_special_bessel_j1(
    const opsmith_tensor* self, opsmith_tensor** result);

/**
 * Writes the result of `special_bessel_j1` into `out`, with no gradient.
 *
 * special_bessel_j1.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_special_bessel_j1_out(
    const opsmith_tensor* self, opsmith_tensor* out);

/**
 * The Bessel function of the second kind and order 0.
 *
 * special_bessel_y0(Tensor self) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_special_bessel_y0(
    const opsmith_tensor* self, opsmith_tensor** result);

/**
 * Writes the result of `special_bessel_y0` into `out`, with no gradient.
 *
 * special_bessel_y0.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_special_bessel_y0_out(
    const opsmith_tensor* self, opsmith_tensor* out);

/**
 * The Bessel function of the second kind and order 1.
 *
 * special_bessel_y1(Tensor self) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_special_bessel_y1(
    const opsmith_tensor* self, opsmith_tensor** result);

/**
 * Writes the result of `special_bessel_y1` into `out`, with no gradient.
 *
 * special_bessel_y1.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_special_bessel_y1_out(
    const opsmith_tensor* self, opsmith_tensor* out);

/**
 * The modified Bessel function of the first kind and order 0, with no gradient.
 *
 * special_modified_bessel_i0(Tensor self) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_special_modified_bessel_i0(
    const opsmith_tensor* self, opsmith_tensor** result);

/**
 * Writes the result of `special_modified_bessel_i0` into `out`, with no gradient.
 *
 * special_modified_bessel_i0.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_special_modified_bessel_i0_out(
    const opsmith_tensor* self, opsmith_tensor* out);

/**
 * The modified Bessel function of the first kind and order 1, with no gradient.
 *
 * special_modified_bessel_i1(Tensor self) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_special_modified_bessel_i1(
    const opsmith_tensor* self, opsmith_tensor** result);

/**
 * Writes the result of `special_modified_bessel_i1` into `out`, with no gradient.
 *
 * special_modified_bessel_i1.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_special_modified_bessel_i1_out(
    const opsmith_tensor* self, opsmith_tensor* out);

/**
 * The modified Bessel function of the second kind and order 0.
 *
 * special_modified_bessel_k0(Tensor self) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_special_modified_bessel_k0(
    const opsmith_tensor* self, opsmith_tensor** result);

/**
 * Writes the result of `special_modified_bessel_k0` into `out`, with no gradient.
 *
 * special_modified_bessel_k0.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_special_modified_bessel_k0_out(
    const opsmith_tensor* self, opsmith_tensor* out);

/**
 * The modified Bessel function of the second kind and order 1.
 *
 * special_modified_bessel_k1(Tensor self) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_special_modified_bessel_k1(
    const opsmith_tensor* self, opsmith_tensor** result);

/**
 * Writes the result of `special_modified_bessel_k1` into `out`, with no gradient.
 *
 * special_modified_bessel_k1.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_special_modified_bessel_k1_out(
    const opsmith_tensor* self, opsmith_tensor* out);

/**
 * `modified_bessel_k0(x) * exp(x)`, without underflow.
 *
 * special_scaled_modified_bessel_k0(Tensor self) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_special_scaled_modified_bessel_k0(
    const opsmith_tensor* self, opsmith_tensor** result);

/**
 * Writes the result of `special_scaled_modified_bessel_k0` into `out`, with no gradient.
 *
 * special_scaled_modified_bessel_k0.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_special_scaled_modified_bessel_k0_out(
    const opsmith_tensor* self, opsmith_tensor* out);

/**
 * `modified_bessel_k1(x) * exp(x)`, without underflow.
 *
 * special_scaled_modified_bessel_k1(Tensor self) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_special_scaled_modified_bessel_k1(
    const opsmith_tensor* self, opsmith_tensor** result);

/**
 * Writes the result of `special_scaled_modified_bessel_k1` into `out`, with no gradient.
 *
 * special_scaled_modified_bessel_k1.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_special_scaled_modified_bessel_k1_out(
    const opsmith_tensor* self, opsmith_tensor* out);

/**
 * The spherical Bessel function of the first kind and order 0.
 *
 * special_spherical_bessel_j0(Tensor self) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_special_spherical_bessel_j0(
    const opsmith_tensor* self, opsmith_tensor** result);

/**
 * Writes the result of `special_spherical_bessel_j0` into `out`, with no gradient.
 *
 * special_spherical_bessel_j0.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_special_spherical_bessel_j0_out(
    const opsmith_tensor* self, opsmith_tensor* out);

/**
 * The Chebyshev polynomial of the first kind and degree `n`.
 *
 * special_chebyshev_polynomial_t(Tensor self, Tensor n) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_special_chebyshev_polynomial_t(
    const opsmith_tensor* self, const opsmith_tensor* n, opsmith_tensor** result);

/**
 * Writes the result of `special_chebyshev_polynomial_t` into `out`, with no gradient.
 *
 * special_chebyshev_polynomial_t.out(Tensor self, Tensor n, *, Tensor(a!) out) -> Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_special_chebyshev_polynomial_t_out(
    const opsmith_tensor* self, const opsmith_tensor* n, opsmith_tensor* out);

/**
 * The Chebyshev polynomial of the first kind and degree `n`.
 *
 * special_chebyshev_polynomial_t.x_scalar(Scalar self, Tensor n) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_special_chebyshev_polynomial_t_x_scalar(
    opsmith_scalar self, const opsmith_tensor* n, opsmith_tensor** result);

/**
 * The Chebyshev polynomial of the first kind and degree `n`.
 *
 * special_chebyshev_polynomial_t.n_scalar(Tensor self, Scalar n) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_special_chebyshev_polynomial_t_n_scalar(
    const opsmith_tensor* self, opsmith_scalar n, opsmith_tensor** result);

/**
 * The Chebyshev polynomial of the second kind and degree `n`.
 *
 * special_chebyshev_polynomial_u(Tensor self, Tensor n) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_special_chebyshev_polynomial_u(
    const opsmith_tensor* self, const opsmith_tensor* n, opsmith_tensor** result);

/**
 * Writes the result of `special_chebyshev_polynomial_u` into `out`, with no gradient.
 *
 * special_chebyshev_polynomial_u.out(Tensor self, Tensor n, *, Tensor(a!) out) -> Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_special_chebyshev_polynomial_u_out(
    const opsmith_tensor* self, const opsmith_tensor* n, opsmith_tensor* out);

/**
 * The Chebyshev polynomial of the second kind and degree `n`.
 *
 * special_chebyshev_polynomial_u.x_scalar(Scalar self, Tensor n) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_special_chebyshev_polynomial_u_x_scalar(
    opsmith_scalar self, const opsmith_tensor* n, opsmith_tensor** result);

/**
 * The Chebyshev polynomial of the second kind and degree `n`.
 *
 * special_chebyshev_polynomial_u.n_scalar(Tensor self, Scalar n) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_special_chebyshev_polynomial_u_n_scalar(
    const opsmith_tensor* self, opsmith_scalar n, opsmith_tensor** result);

/**
 * The Chebyshev polynomial of the third kind and degree `n`.
 *
 * special_chebyshev_polynomial_v(Tensor self, Tensor n) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_special_chebyshev_polynomial_v(
    const opsmith_tensor* self, const opsmith_tensor* n, opsmith_tensor** result);

/**
 * Writes the result of `special_chebyshev_polynomial_v` into `out`, with no gradient.
 *
 * special_chebyshev_polynomial_v.out(Tensor self, Tensor n, *, Tensor(a!) out) -> Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_special_chebyshev_polynomial_v_out(
    const opsmith_tensor* self, const opsmith_tensor* n, opsmith_tensor* out);

/**
 * The Chebyshev polynomial of the third kind and degree `n`.
 *
 * special_chebyshev_polynomial_v.x_scalar(Scalar self, Tensor n) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_special_chebyshev_polynomial_v_x_scalar(
    opsmith_scalar self, const opsmith_tensor* n, opsmith_tensor** result);

/**
 * The Chebyshev polynomial of the third kind and degree `n`.
 *
 * special_chebyshev_polynomial_v.n_scalar(Tensor self, Scalar n) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_special_chebyshev_polynomial_v_n_scalar(
    const opsmith_tensor* self, opsmith_scalar n, opsmith_tensor** result);

/**
 * The Chebyshev polynomial of the fourth kind and degree `n`.
 *
 * special_chebyshev_polynomial_w(Tensor self, Tensor n) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_special_chebyshev_polynomial_w(
    const opsmith_tensor* self, const opsmith_tensor* n, opsmith_tensor** result);

/**
 * Writes the result of `special_chebyshev_polynomial_w` into `out`, with no gradient.
 *
 * special_chebyshev_polynomial_w.out(Tensor self, Tensor n, *, Tensor(a!) out) -> Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_special_chebyshev_polynomial_w_out(
    const opsmith_tensor* self, const opsmith_tensor* n, opsmith_tensor* out);

/**
 * The Chebyshev polynomial of the fourth kind and degree `n`.
 *
 * special_chebyshev_polynomial_w.x_scalar(Scalar self, Tensor n) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_special_chebyshev_polynomial_w_x_scalar(
    opsmith_scalar self, const opsmith_tensor* n, opsmith_tensor** result);

/**
 * The Chebyshev polynomial of the fourth kind and degree `n`.
 *
 * special_chebyshev_polynomial_w.n_scalar(Tensor self, Scalar n) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_special_chebyshev_polynomial_w_n_scalar(
    const opsmith_tensor* self, opsmith_scalar n, opsmith_tensor** result);

/**
 * The Chebyshev polynomial of the first kind, moved to [0, 1].
 *
 * special_shifted_chebyshev_polynomial_t(Tensor self, Tensor n) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_special_shifted_chebyshev_polynomial_t(
    const opsmith_tensor* self, const opsmith_tensor* n, opsmith_tensor** result);

/**
 * Writes the result of `special_shifted_chebyshev_polynomial_t` into `out`, with no gradient.
 *
 * special_shifted_chebyshev_polynomial_t.out(Tensor self, Tensor n, *, Tensor(a!) out) ->
 * Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_special_shifted_chebyshev_polynomial_t_out(
    const opsmith_tensor* self, const opsmith_tensor* n, opsmith_tensor* out);

/**
 * The Chebyshev polynomial of the first kind, moved to [0, 1].
 *
 * special_shifted_chebyshev_polynomial_t.x_scalar(Scalar self, Tensor n) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_special_shifted_chebyshev_polynomial_t_x_scalar(
    opsmith_scalar self, const opsmith_tensor* n, opsmith_tensor** result);

/**
 * The Chebyshev polynomial of the first kind, moved to [0, 1].
 *
 * special_shifted_chebyshev_polynomial_t.n_scalar(Tensor self, Scalar n) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_special_shifted_chebyshev_polynomial_t_n_scalar(
    const opsmith_tensor* self, opsmith_scalar n, opsmith_tensor** result);

/**
 * The Chebyshev polynomial of the second kind, moved to [0, 1].
 *
 * special_shifted_chebyshev_polynomial_u(Tensor self, Tensor n) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_special_shifted_chebyshev_polynomial_u(
    const opsmith_tensor* self, const opsmith_tensor* n, opsmith_tensor** result);

/**
 * Writes the result of `special_shifted_chebyshev_polynomial_u` into `out`, with no gradient.
 *
 * special_shifted_chebyshev_polynomial_u.out(Tensor self, Tensor n, *, Tensor(a!) out) ->
 * Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_special_shifted_chebyshev_polynomial_u_out(
    const opsmith_tensor* self, const opsmith_tensor* n, opsmith_tensor* out);

/**
 * The Chebyshev polynomial of the second kind, moved to [0, 1].
 *
 * special_shifted_chebyshev_polynomial_u.x_scalar(Scalar self, Tensor n) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_special_shifted_chebyshev_polynomial_u_x_scalar(
    opsmith_scalar self, const opsmith_tensor* n, opsmith_tensor** result);

/**
 * The Chebyshev polynomial of the second kind, moved to [0, 1].
 *
 * special_shifted_chebyshev_polynomial_u.n_scalar(Tensor self, Scalar n) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_special_shifted_chebyshev_polynomial_u_n_scalar(
    const opsmith_tensor* self, opsmith_scalar n, opsmith_tensor** result);

/**
 * The Chebyshev polynomial of the third kind, moved to [0, 1].
 *
 * special_shifted_chebyshev_polynomial_v(Tensor self, Tensor n) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_special_shifted_chebyshev_polynomial_v(
    const opsmith_tensor* self, const opsmith_tensor* n, opsmith_tensor** result);

/**
 * Writes the result of `special_shifted_chebyshev_polynomial_v` into `out`, with no gradient.
 *
 * special_shifted_chebyshev_polynomial_v.out(Tensor self, Tensor n, *, Tensor(a!) out) ->
 * Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_special_shifted_chebyshev_polynomial_v_out(
    const opsmith_tensor* self, const opsmith_tensor* n, opsmith_tensor* out);

/**
 * The Chebyshev polynomial of the third kind, moved to [0, 1].
 *
 * special_shifted_chebyshev_polynomial_v.x_scalar(Scalar self, Tensor n) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_special_shifted_chebyshev_polynomial_v_x_scalar(
    opsmith_scalar self, const opsmith_tensor* n, opsmith_tensor** result);

/**
 * The Chebyshev polynomial of the third kind, moved to [0, 1].
 *
 * special_shifted_chebyshev_polynomial_v.n_scalar(Tensor self, Scalar n) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_special_shifted_chebyshev_polynomial_v_n_scalar(
    const opsmith_tensor* self, opsmith_scalar n, opsmith_tensor** result);

/**
 * The Chebyshev polynomial of the fourth kind, moved to [0, 1].
 *
 * special_shifted_chebyshev_polynomial_w(Tensor self, Tensor n) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_special_shifted_chebyshev_polynomial_w(
    const opsmith_tensor* self, const opsmith_tensor* n, opsmith_tensor** result);

/**
 * Writes the result of `special_shifted_chebyshev_polynomial_w` into `out`, with no gradient.
 *
 * special_shifted_chebyshev_polynomial_w.out(Tensor self, Tensor n, *, Tensor(a!) out) ->
 * Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_special_shifted_chebyshev_polynomial_w_out(
    const opsmith_tensor* self, const opsmith_tensor* n, opsmith_tensor* out);

/**
 * The Chebyshev polynomial of the fourth kind, moved to [0, 1].
 *
 * special_shifted_chebyshev_polynomial_w.x_scalar(Scalar self, Tensor n) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_special_shifted_chebyshev_polynomial_w_x_scalar(
    opsmith_scalar self, const opsmith_tensor* n, opsmith_tensor** result);

/**
 * The Chebyshev polynomial of the fourth kind, moved to [0, 1].
 *
 * special_shifted_chebyshev_polynomial_w.n_scalar(Tensor self, Scalar n) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_special_shifted_chebyshev_polynomial_w_n_scalar(
    const opsmith_tensor* self, opsmith_scalar n, opsmith_tensor** result);

/**
 * The physicists' Hermite polynomial of degree `n`.
 *
 * special_hermite_polynomial_h(Tensor self, Tensor n) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_special_hermite_polynomial_h(
    const opsmith_tensor* self, const opsmith_tensor* n, opsmith_tensor** result);

/**
 * Writes the result of `special_hermite_polynomial_h` into `out`, with no gradient.
 *
 * special_hermite_polynomial_h.out(Tensor self, Tensor n, *, Tensor(a!) out) -> Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_special_hermite_polynomial_h_out(
    const opsmith_tensor* self, const opsmith_tensor* n, opsmith_tensor* out);

/**
 * The physicists' Hermite polynomial of degree `n`.
 *
 * special_hermite_polynomial_h.x_scalar(Scalar self, Tensor n) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_special_hermite_polynomial_h_x_scalar(
    opsmith_scalar self, const opsmith_tensor* n, opsmith_tensor** result);

/**
 * The physicists' Hermite polynomial of degree `n`.
 *
 * special_hermite_polynomial_h.n_scalar(Tensor self, Scalar n) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_special_hermite_polynomial_h_n_scalar(
    const opsmith_tensor* self, opsmith_scalar n, opsmith_tensor** result);

/**
 * The probabilists' Hermite polynomial of degree `n`.
 *
 * special_hermite_polynomial_he(Tensor self, Tensor n) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_special_hermite_polynomial_he(
    const opsmith_tensor* self, const opsmith_tensor* n, opsmith_tensor** result);

/**
 * Writes the result of `special_hermite_polynomial_he` into `out`, with no gradient.
 *
 * special_hermite_polynomial_he.out(Tensor self, Tensor n, *, Tensor(a!) out) -> Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_special_hermite_polynomial_he_out(
    const opsmith_tensor* self, const opsmith_tensor* n, opsmith_tensor* out);

/**
 * The probabilists' Hermite polynomial of degree `n`.
 *
 * special_hermite_polynomial_he.x_scalar(Scalar self, Tensor n) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_special_hermite_polynomial_he_x_scalar(
    opsmith_scalar self, const opsmith_tensor* n, opsmith_tensor** result);

/**
 * The probabilists' Hermite polynomial of degree `n`.
 *
 * special_hermite_polynomial_he.n_scalar(Tensor self, Scalar n) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_special_hermite_polynomial_he_n_scalar(
    const opsmith_tensor* self, opsmith_scalar n, opsmith_tensor** result);

/**
 * The Laguerre polynomial of degree `n`.
 *
 * special_laguerre_polynomial_l(Tensor self, Tensor n) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_special_laguerre_polynomial_l(
    const opsmith_tensor* self, const opsmith_tensor* n, opsmith_tensor** result);

/**
 * Writes the result of `special_laguerre_polynomial_l` into `out`, with no gradient.
 *
 * special_laguerre_polynomial_l.out(Tensor self, Tensor n, *, Tensor(a!) out) -> Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_special_laguerre_polynomial_l_out(
    const opsmith_tensor* self, const opsmith_tensor* n, opsmith_tensor* out);

/**
 * The Laguerre polynomial of degree `n`.
 *
 * special_laguerre_polynomial_l.x_scalar(Scalar self, Tensor n) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_special_laguerre_polynomial_l_x_scalar(
    opsmith_scalar self, const opsmith_tensor* n, opsmith_tensor** result);

/**
 * The Laguerre polynomial of degree `n`.
 *
 * special_laguerre_polynomial_l.n_scalar(Tensor self, Scalar n) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_special_laguerre_polynomial_l_n_scalar(
    const opsmith_tensor* self, opsmith_scalar n, opsmith_tensor** result);

/**
 * The Legendre polynomial of degree `n`.
 *
 * special_legendre_polynomial_p(Tensor self, Tensor n) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_special_legendre_polynomial_p(
    const opsmith_tensor* self, const opsmith_tensor* n, opsmith_tensor** result);

/**
 * Writes the result of `special_legendre_polynomial_p` into `out`, with no gradient.
 *
 * special_legendre_polynomial_p.out(Tensor self, Tensor n, *, Tensor(a!) out) -> Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_special_legendre_polynomial_p_out(
    const opsmith_tensor* self, const opsmith_tensor* n, opsmith_tensor* out);

/**
 * The Legendre polynomial of degree `n`.
 *
 * special_legendre_polynomial_p.x_scalar(Scalar self, Tensor n) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_special_legendre_polynomial_p_x_scalar(
    opsmith_scalar self, const opsmith_tensor* n, opsmith_tensor** result);

/**
 * The Legendre polynomial of degree `n`.
 *
 * special_legendre_polynomial_p.n_scalar(Tensor self, Scalar n) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_special_legendre_polynomial_p_n_scalar(
    const opsmith_tensor* self, opsmith_scalar n, opsmith_tensor** result);

#ifdef __cplusplus
}
#endif

#endif
