# Generated from the registry. Do not edit.
from opsmith.capi.types cimport *

cdef extern from "opsmith/special.h" nogil:
    opsmith_error* opsmith_erf(const opsmith_tensor* self, opsmith_tensor** result)
    opsmith_error* opsmith_erf_(opsmith_tensor* self)
    opsmith_error* opsmith_erf_out(const opsmith_tensor* self, opsmith_tensor* out)
    opsmith_error* opsmith_erfc(const opsmith_tensor* self, opsmith_tensor** result)
    opsmith_error* opsmith_erfc_(opsmith_tensor* self)
    opsmith_error* opsmith_erfc_out(const opsmith_tensor* self, opsmith_tensor* out)
    opsmith_error* opsmith_erfinv(const opsmith_tensor* self, opsmith_tensor** result)
    opsmith_error* opsmith_erfinv_(opsmith_tensor* self)
    opsmith_error* opsmith_erfinv_out(const opsmith_tensor* self, opsmith_tensor* out)
    opsmith_error* opsmith_special_erfcx(const opsmith_tensor* self, opsmith_tensor** result)
    opsmith_error* opsmith_special_erfcx_out(const opsmith_tensor* self, opsmith_tensor* out)
    opsmith_error* opsmith_lgamma(const opsmith_tensor* self, opsmith_tensor** result)
    opsmith_error* opsmith_lgamma_(opsmith_tensor* self)
    opsmith_error* opsmith_lgamma_out(const opsmith_tensor* self, opsmith_tensor* out)
    opsmith_error* opsmith_digamma(const opsmith_tensor* self, opsmith_tensor** result)
    opsmith_error* opsmith_digamma_(opsmith_tensor* self)
    opsmith_error* opsmith_digamma_out(const opsmith_tensor* self, opsmith_tensor* out)
    opsmith_error* opsmith_polygamma(int64_t n, const opsmith_tensor* self, opsmith_tensor** result)
    opsmith_error* opsmith_polygamma_(int64_t n, opsmith_tensor* self)
    opsmith_error* opsmith_polygamma_out(int64_t n, const opsmith_tensor* self, opsmith_tensor* out)
    opsmith_error* opsmith_mvlgamma(const opsmith_tensor* self, int64_t p, opsmith_tensor** result)
    opsmith_error* opsmith_mvlgamma_(opsmith_tensor* self, int64_t p)
    opsmith_error* opsmith_mvlgamma_out(const opsmith_tensor* self, int64_t p, opsmith_tensor* out)
    opsmith_error* opsmith_igamma(
        const opsmith_tensor* self, const opsmith_tensor* other, opsmith_tensor** result)
    opsmith_error* opsmith_igamma_(opsmith_tensor* self, const opsmith_tensor* other)
    opsmith_error* opsmith_igamma_out(
        const opsmith_tensor* self, const opsmith_tensor* other, opsmith_tensor* out)
    opsmith_error* opsmith_igammac(
        const opsmith_tensor* self, const opsmith_tensor* other, opsmith_tensor** result)
    opsmith_error* opsmith_igammac_(opsmith_tensor* self, const opsmith_tensor* other)
    opsmith_error* opsmith_igammac_out(
        const opsmith_tensor* self, const opsmith_tensor* other, opsmith_tensor* out)
    opsmith_error* opsmith_special_zeta(
        const opsmith_tensor* self, const opsmith_tensor* other, opsmith_tensor** result)
    opsmith_error* opsmith_special_zeta_out(
        const opsmith_tensor* self, const opsmith_tensor* other, opsmith_tensor* out)
    opsmith_error* opsmith_special_zeta_self_scalar(
        opsmith_scalar self, const opsmith_tensor* other, opsmith_tensor** result)
    opsmith_error* opsmith_special_zeta_other_scalar(
        const opsmith_tensor* self, opsmith_scalar other, opsmith_tensor** result)
    opsmith_error* opsmith_special_entr(const opsmith_tensor* self, opsmith_tensor** result)
    opsmith_error* opsmith_special_entr_out(const opsmith_tensor* self, opsmith_tensor* out)
    opsmith_error* opsmith_special_xlog1py(
        const opsmith_tensor* self, const opsmith_tensor* other, opsmith_tensor** result)
    opsmith_error* opsmith_special_xlog1py_out(
        const opsmith_tensor* self, const opsmith_tensor* other, opsmith_tensor* out)
    opsmith_error* opsmith_special_xlog1py_self_scalar(
        opsmith_scalar self, const opsmith_tensor* other, opsmith_tensor** result)
    opsmith_error* opsmith_special_xlog1py_other_scalar(
        const opsmith_tensor* self, opsmith_scalar other, opsmith_tensor** result)
    opsmith_error* opsmith_special_ndtr(const opsmith_tensor* self, opsmith_tensor** result)
    opsmith_error* opsmith_special_log_ndtr(const opsmith_tensor* self, opsmith_tensor** result)
    opsmith_error* opsmith_special_log_ndtr_out(const opsmith_tensor* self, opsmith_tensor* out)
    opsmith_error* opsmith_special_ndtri(const opsmith_tensor* self, opsmith_tensor** result)
    opsmith_error* opsmith_special_ndtri_out(const opsmith_tensor* self, opsmith_tensor* out)
    opsmith_error* opsmith_i0(const opsmith_tensor* self, opsmith_tensor** result)
    opsmith_error* opsmith_i0_(opsmith_tensor* self)
    opsmith_error* opsmith_i0_out(const opsmith_tensor* self, opsmith_tensor* out)
    opsmith_error* opsmith_special_i0e(const opsmith_tensor* self, opsmith_tensor** result)
    opsmith_error* opsmith_special_i0e_out(const opsmith_tensor* self, opsmith_tensor* out)
    opsmith_error* opsmith_special_i1(const opsmith_tensor* self, opsmith_tensor** result)
    opsmith_error* opsmith_special_i1_out(const opsmith_tensor* self, opsmith_tensor* out)
    opsmith_error* opsmith_special_i1e(const opsmith_tensor* self, opsmith_tensor** result)
    opsmith_error* opsmith_special_i1e_out(const opsmith_tensor* self, opsmith_tensor* out)
    opsmith_error* opsmith_special_airy_ai(const opsmith_tensor* self, opsmith_tensor** result)
    opsmith_error* opsmith_special_airy_ai_out(const opsmith_tensor* self, opsmith_tensor* out)
    opsmith_error* opsmith_special_bessel_j0(const opsmith_tensor* self, opsmith_tensor** result)
    opsmith_error* opsmith_special_bessel_j0_out(const opsmith_tensor* self, opsmith_tensor* out)
    opsmith_error* opsmith_special_bessel_j1(const opsmith_tensor* self, opsmith_tensor** result)
    opsmith_error* opsmith_special_bessel_j1_out(const opsmith_tensor* self, opsmith_tensor* out)
    opsmith_error* opsmith_special_bessel_y0(const opsmith_tensor* self, opsmith_tensor** result)
    opsmith_error* opsmith_special_bessel_y0_out(const opsmith_tensor* self, opsmith_tensor* out)
    opsmith_error* opsmith_special_bessel_y1(const opsmith_tensor* self, opsmith_tensor** result)
    opsmith_error* opsmith_special_bessel_y1_out(const opsmith_tensor* self, opsmith_tensor* out)
    opsmith_error* opsmith_special_modified_bessel_i0(
        const opsmith_tensor* self, opsmith_tensor** result)
    opsmith_error* opsmith_special_modified_bessel_i0_out(
        const opsmith_tensor* self, opsmith_tensor* out)
    opsmith_error* opsmith_special_modified_bessel_i1(
        const opsmith_tensor* self, opsmith_tensor** result)
    opsmith_error* opsmith_special_modified_bessel_i1_out(
        const opsmith_tensor* self, opsmith_tensor* out)
    opsmith_error* opsmith_special_modified_bessel_k0(
        const opsmith_tensor* self, opsmith_tensor** result)
    opsmith_error* opsmith_special_modified_bessel_k0_out(
        const opsmith_tensor* self, opsmith_tensor* out)
    opsmith_error* opsmith_special_modified_bessel_k1(
        const opsmith_tensor* self, opsmith_tensor** result)
    opsmith_error* opsmith_special_modified_bessel_k1_out(
        const opsmith_tensor* self, opsmith_tensor* out)
    opsmith_error* opsmith_special_scaled_modified_bessel_k0(
        const opsmith_tensor* self, opsmith_tensor** result)
    opsmith_error* opsmith_special_scaled_modified_bessel_k0_out(
        const opsmith_tensor* self, opsmith_tensor* out)
    opsmith_error* opsmith_special_scaled_modified_bessel_k1(
        const opsmith_tensor* self, opsmith_tensor** result)
    opsmith_error* opsmith_special_scaled_modified_bessel_k1_out(
        const opsmith_tensor* self, opsmith_tensor* out)
    opsmith_error* opsmith_special_spherical_bessel_j0(
        const opsmith_tensor* self, opsmith_tensor** result)
    opsmith_error* opsmith_special_spherical_bessel_j0_out(
        const opsmith_tensor* self, opsmith_tensor* out)
    opsmith_error* opsmith_special_chebyshev_polynomial_t(
        const opsmith_tensor* self, const opsmith_tensor* n, opsmith_tensor** result)
    opsmith_error* opsmith_special_chebyshev_polynomial_t_out(
        const opsmith_tensor* self, const opsmith_tensor* n, opsmith_tensor* out)
    opsmith_error* opsmith_special_chebyshev_polynomial_t_x_scalar(
        opsmith_scalar self, const opsmith_tensor* n, opsmith_tensor** result)
    opsmith_error* opsmith_special_chebyshev_polynomial_t_n_scalar(
        const opsmith_tensor* self, opsmith_scalar n, opsmith_tensor** result)
    opsmith_error* opsmith_special_chebyshev_polynomial_u(
        const opsmith_tensor* self, const opsmith_tensor* n, opsmith_tensor** result)
    opsmith_error* opsmith_special_chebyshev_polynomial_u_out(
        const opsmith_tensor* self, const opsmith_tensor* n, opsmith_tensor* out)
    opsmith_error* opsmith_special_chebyshev_polynomial_u_x_scalar(
        opsmith_scalar self, const opsmith_tensor* n, opsmith_tensor** result)
    opsmith_error* opsmith_special_chebyshev_polynomial_u_n_scalar(
        const opsmith_tensor* self, opsmith_scalar n, opsmith_tensor** result)
    opsmith_error* opsmith_special_chebyshev_polynomial_v(
        const opsmith_tensor* self, const opsmith_tensor* n, opsmith_tensor** result)
    opsmith_error* opsmith_special_chebyshev_polynomial_v_out(
        const opsmith_tensor* self, const opsmith_tensor* n, opsmith_tensor* out)
    opsmith_error* opsmith_special_chebyshev_polynomial_v_x_scalar(
        opsmith_scalar self, const opsmith_tensor* n, opsmith_tensor** result)
    opsmith_error* opsmith_special_chebyshev_polynomial_v_n_scalar(
        const opsmith_tensor* self, opsmith_scalar n, opsmith_tensor** result)
    opsmith_error* opsmith_special_chebyshev_polynomial_w(
        const opsmith_tensor* self, const opsmith_tensor* n, opsmith_tensor** result)
    opsmith_error* opsmith_special_chebyshev_polynomial_w_out(
        const opsmith_tensor* self, const opsmith_tensor* n, opsmith_tensor* out)
    opsmith_error* opsmith_special_chebyshev_polynomial_w_x_scalar(
        opsmith_scalar self, const opsmith_tensor* n, opsmith_tensor** result)
    opsmith_error* opsmith_special_chebyshev_polynomial_w_n_scalar(
        const opsmith_tensor* self, opsmith_scalar n, opsmith_tensor** result)
    opsmith_error* opsmith_special_shifted_chebyshev_polynomial_t(
        const opsmith_tensor* self, const opsmith_tensor* n, opsmith_tensor** result)
    opsmith_error* opsmith_special_shifted_chebyshev_polynomial_t_out(
        const opsmith_tensor* self, const opsmith_tensor* n, opsmith_tensor* out)
    opsmith_error* opsmith_special_shifted_chebyshev_polynomial_t_x_scalar(
        opsmith_scalar self, const opsmith_tensor* n, opsmith_tensor** result)
    opsmith_error* opsmith_special_shifted_chebyshev_polynomial_t_n_scalar(
        const opsmith_tensor* self, opsmith_scalar n, opsmith_tensor** result)
    opsmith_error* opsmith_special_shifted_chebyshev_polynomial_u(
        const opsmith_tensor* self, const opsmith_tensor* n, opsmith_tensor** result)
    opsmith_error* opsmith_special_shifted_chebyshev_polynomial_u_out(
        const opsmith_tensor* self, const opsmith_tensor* n, opsmith_tensor* out)
    opsmith_error* opsmith_special_shifted_chebyshev_polynomial_u_x_scalar(
        opsmith_scalar self, const opsmith_tensor* n, opsmith_tensor** result)
    opsmith_error* opsmith_special_shifted_chebyshev_polynomial_u_n_scalar(
        const opsmith_tensor* self, opsmith_scalar n, opsmith_tensor** result)
    opsmith_error* opsmith_special_shifted_chebyshev_polynomial_v(
        const opsmith_tensor* self, const opsmith_tensor* n, opsmith_tensor** result)
    opsmith_error* opsmith_special_shifted_chebyshev_polynomial_v_out(
        const opsmith_tensor* self, const opsmith_tensor* n, opsmith_tensor* out)
    opsmith_error* opsmith_special_shifted_chebyshev_polynomial_v_x_scalar(
        opsmith_scalar self, const opsmith_tensor* n, opsmith_tensor** result)
    opsmith_error* opsmith_special_shifted_chebyshev_polynomial_v_n_scalar(
        const opsmith_tensor* self, opsmith_scalar n, opsmith_tensor** result)
    opsmith_error* opsmith_special_shifted_chebyshev_polynomial_w(
        const opsmith_tensor* self, const opsmith_tensor* n, opsmith_tensor** result)
    opsmith_error* opsmith_special_shifted_chebyshev_polynomial_w_out(
        const opsmith_tensor* self, const opsmith_tensor* n, opsmith_tensor* out)
    opsmith_error* opsmith_special_shifted_chebyshev_polynomial_w_x_scalar(
        opsmith_scalar self, const opsmith_tensor* n, opsmith_tensor** result)
    opsmith_error* opsmith_special_shifted_chebyshev_polynomial_w_n_scalar(
        const opsmith_tensor* self, opsmith_scalar n, opsmith_tensor** result)
    opsmith_error* opsmith_special_hermite_polynomial_h(
        const opsmith_tensor* self, const opsmith_tensor* n, opsmith_tensor** result)
    opsmith_error* opsmith_special_hermite_polynomial_h_out(
        const opsmith_tensor* self, const opsmith_tensor* n, opsmith_tensor* out)
    opsmith_error* opsmith_special_hermite_polynomial_h_x_scalar(
        opsmith_scalar self, const opsmith_tensor* n, opsmith_tensor** result)
    opsmith_error* opsmith_special_hermite_polynomial_h_n_scalar(
        const opsmith_tensor* self, opsmith_scalar n, opsmith_tensor** result)
    opsmith_error* opsmith_special_hermite_polynomial_he(
        const opsmith_tensor* self, const opsmith_tensor* n, opsmith_tensor** result)
    opsmith_error* opsmith_special_hermite_polynomial_he_out(
        const opsmith_tensor* self, const opsmith_tensor* n, opsmith_tensor* out)
    opsmith_error* opsmith_special_hermite_polynomial_he_x_scalar(
        opsmith_scalar self, const opsmith_tensor* n, opsmith_tensor** result)
    opsmith_error* opsmith_special_hermite_polynomial_he_n_scalar(
        const opsmith_tensor* self, opsmith_scalar n, opsmith_tensor** result)
    opsmith_error* opsmith_special_laguerre_polynomial_l(
        const opsmith_tensor* self, const opsmith_tensor* n, opsmith_tensor** result)
    opsmith_error* opsmith_special_laguerre_polynomial_l_out(
        const opsmith_tensor* self, const opsmith_tensor* n, opsmith_tensor* out)
    opsmith_error* opsmith_special_laguerre_polynomial_l_x_scalar(
        opsmith_scalar self, const opsmith_tensor* n, opsmith_tensor** result)
    opsmith_error* opsmith_special_laguerre_polynomial_l_n_scalar(
        const opsmith_tensor* self, opsmith_scalar n, opsmith_tensor** result)
    opsmith_error* opsmith_special_legendre_polynomial_p(
        const opsmith_tensor* self, const opsmith_tensor* n, opsmith_tensor** result)
    opsmith_error* opsmith_special_legendre_polynomial_p_out(
        const opsmith_tensor* self, const opsmith_tensor* n, opsmith_tensor* out)
    opsmith_error* opsmith_special_legendre_polynomial_p_x_scalar(
        opsmith_scalar self, const opsmith_tensor* n, opsmith_tensor** result)
    opsmith_error* opsmith_special_legendre_polynomial_p_n_scalar(
        const opsmith_tensor* self, opsmith_scalar n, opsmith_tensor** result)
