# Generated from the registry by `make generate`. Do not edit.
from harness.op_case import OpCase


def test_erf():
    case = OpCase(
        places=["opsmith.erf", "Tensor.erf", "special.erf"], parameters=["input"],
        takes_out="opsmith.erf")
    case.check("randn(3, 4)")


def test_erf_():
    case = OpCase(places=["opsmith.erf_", "Tensor.erf_"], parameters=["input"], mutates=["input"])
    case.check("randn(3, 4)")


def test_erfc():
    case = OpCase(
        places=["opsmith.erfc", "Tensor.erfc", "special.erfc"], parameters=["input"],
        takes_out="opsmith.erfc")
    case.check("randn(3, 4)")


def test_erfc_():
    case = OpCase(places=["opsmith.erfc_", "Tensor.erfc_"], parameters=["input"], mutates=["input"])
    case.check("randn(3, 4)")


def test_erfinv():
    case = OpCase(
        places=["opsmith.erfinv", "Tensor.erfinv", "special.erfinv"], parameters=["input"],
        takes_out="opsmith.erfinv")
    case.check("rand(3, 4) - 0.5")


def test_erfinv_():
    case = OpCase(places=["Tensor.erfinv_"], parameters=["input"], mutates=["input"])
    case.check("rand(3, 4) - 0.5")


def test_special_erfcx():
    case = OpCase(places=["special.erfcx"], parameters=["input"], takes_out="special.erfcx")
    case.check("randn(3, 4)")


def test_lgamma():
    case = OpCase(
        places=["opsmith.lgamma", "Tensor.lgamma", "special.gammaln"], parameters=["input"],
        takes_out="opsmith.lgamma")
    case.check("rand(3, 4) + 0.5")


def test_lgamma_():
    case = OpCase(places=["Tensor.lgamma_"], parameters=["input"], mutates=["input"])
    case.check("rand(3, 4) + 0.5")


def test_digamma():
    case = OpCase(
        places=["opsmith.digamma", "Tensor.digamma", "special.digamma", "special.psi"],
        parameters=["input"], takes_out="opsmith.digamma")
    case.check("rand(3, 4) + 0.5")


def test_digamma_():
    case = OpCase(places=["Tensor.digamma_"], parameters=["input"], mutates=["input"])
    case.check("rand(3, 4) + 0.5")


def test_polygamma():
    case = OpCase(
        places=["opsmith.polygamma", "Tensor.polygamma", "special.polygamma"],
        parameters=["n", "input"], takes_out="opsmith.polygamma")
    case.check("1, rand(3, 4) + 0.5")


def test_polygamma_():
    case = OpCase(places=["Tensor.polygamma_"], parameters=["n", "input"], mutates=["input"])
    case.check("1, rand(3, 4) + 0.5")


def test_mvlgamma():
    case = OpCase(
        places=["opsmith.mvlgamma", "Tensor.mvlgamma", "special.multigammaln"],
        parameters=["input", "p"], takes_out="opsmith.mvlgamma")
    case.check("rand(3, 4) + 1, 2")


def test_mvlgamma_():
    case = OpCase(places=["Tensor.mvlgamma_"], parameters=["input", "p"], mutates=["input"])
    case.check("rand(3, 4) + 1, 2")


def test_igamma():
    case = OpCase(
        places=["opsmith.igamma", "Tensor.igamma", "special.gammainc"],
        parameters=["input", "other"], takes_out="opsmith.igamma")
    case.check("rand(3, 4) + 0.5, rand(3, 4) + 0.5")


def test_igamma_():
    case = OpCase(places=["Tensor.igamma_"], parameters=["input", "other"], mutates=["input"])
    case.check("rand(3, 4) + 0.5, rand(3, 4) + 0.5")


def test_igammac():
    case = OpCase(
        places=["opsmith.igammac", "Tensor.igammac", "special.gammaincc"],
        parameters=["input", "other"], takes_out="opsmith.igammac")
    case.check("rand(3, 4) + 0.5, rand(3, 4) + 0.5")


def test_igammac_():
    case = OpCase(places=["Tensor.igammac_"], parameters=["input", "other"], mutates=["input"])
    case.check("rand(3, 4) + 0.5, rand(3, 4) + 0.5")


def test_special_zeta():
    case = OpCase(places=["special.zeta"], parameters=["input", "other"], takes_out="special.zeta")
    case.check("rand(3, 4) + 1.5, rand(3, 4) + 1.5")


def test_special_zeta_self_scalar():
    case = OpCase(places=["special.zeta"], parameters=["input", "other"], takes_out="special.zeta")
    case.check("2, rand(3, 4) + 1.5")


def test_special_zeta_other_scalar():
    case = OpCase(places=["special.zeta"], parameters=["input", "other"], takes_out="special.zeta")
    case.check("rand(3, 4) + 1.5, 2")


def test_special_entr():
    case = OpCase(places=["special.entr"], parameters=["input"], takes_out="special.entr")
    case.check("rand(3, 4)")


def test_special_xlog1py():
    case = OpCase(
        places=["special.xlog1py"], parameters=["input", "other"], takes_out="special.xlog1py")
    case.check("randn(3, 4), rand(3, 4)")


def test_special_xlog1py_self_scalar():
    case = OpCase(
        places=["special.xlog1py"], parameters=["input", "other"], takes_out="special.xlog1py")
    case.check("2, rand(3, 4)")


def test_special_xlog1py_other_scalar():
    case = OpCase(
        places=["special.xlog1py"], parameters=["input", "other"], takes_out="special.xlog1py")
    case.check("randn(3, 4), 2")


def test_special_ndtr():
    case = OpCase(places=["special.ndtr"], parameters=["input"], takes_out="special.ndtr")
    case.check("randn(3, 4)")


def test_special_log_ndtr():
    case = OpCase(places=["special.log_ndtr"], parameters=["input"], takes_out="special.log_ndtr")
    case.check("randn(3, 4)")


def test_special_ndtri():
    case = OpCase(places=["special.ndtri"], parameters=["input"], takes_out="special.ndtri")
    case.check("rand(3, 4)")


def test_i0():
    case = OpCase(
        places=["opsmith.i0", "Tensor.i0", "special.i0"], parameters=["input"],
        takes_out="opsmith.i0")
    case.check("randn(3, 4)")


def test_i0_():
    case = OpCase(places=["opsmith.i0_", "Tensor.i0_"], parameters=["input"], mutates=["input"])
    case.check("randn(3, 4)")


def test_special_i0e():
    case = OpCase(places=["special.i0e"], parameters=["input"], takes_out="special.i0e")
    case.check("randn(3, 4)")


def test_special_i1():
    case = OpCase(places=["special.i1"], parameters=["input"], takes_out="special.i1")
    case.check("randn(3, 4)")


def test_special_i1e():
    case = OpCase(places=["special.i1e"], parameters=["input"], takes_out="special.i1e")
    case.check("randn(3, 4)")


def test_special_airy_ai():
    case = OpCase(places=["special.airy_ai"], parameters=["input"], takes_out="special.airy_ai")
    case.check("randn(3, 4)")


def test_special_bessel_j0():
    case = OpCase(places=["special.bessel_j0"], parameters=["input"], takes_out="special.bessel_j0")
    case.check("randn(3, 4)")


def test_special_bessel_j1():
    case = OpCase(places=["special.bessel_j1"], parameters=["input"], takes_out="special.bessel_j1")
    case.check("randn(3, 4)")


def test_special_bessel_y0():
    case = OpCase(places=["special.bessel_y0"], parameters=["input"], takes_out="special.bessel_y0")
    case.check("rand(3, 4) + 0.1")


def test_special_bessel_y1():
    case = OpCase(places=["special.bessel_y1"], parameters=["input"], takes_out="special.bessel_y1")
    case.check("rand(3, 4) + 0.1")


def test_special_modified_bessel_i0():
    case = OpCase(
        places=["special.modified_bessel_i0"], parameters=["input"],
        takes_out="special.modified_bessel_i0")
    case.check("randn(3, 4)")


def test_special_modified_bessel_i1():
    case = OpCase(
        places=["special.modified_bessel_i1"], parameters=["input"],
        takes_out="special.modified_bessel_i1")
    case.check("randn(3, 4)")


def test_special_modified_bessel_k0():
    case = OpCase(
        places=["special.modified_bessel_k0"], parameters=["input"],
        takes_out="special.modified_bessel_k0")
    case.check("rand(3, 4) + 0.1")


def test_special_modified_bessel_k1():
    case = OpCase(
        places=["special.modified_bessel_k1"], parameters=["input"],
        takes_out="special.modified_bessel_k1")
    case.check("rand(3, 4) + 0.1")


def test_special_scaled_modified_bessel_k0():
    case = OpCase(
        places=["special.scaled_modified_bessel_k0"], parameters=["input"],
        takes_out="special.scaled_modified_bessel_k0")
    case.check("rand(3, 4) + 0.1")


def test_special_scaled_modified_bessel_k1():
    case = OpCase(
        places=["special.scaled_modified_bessel_k1"], parameters=["input"],
        takes_out="special.scaled_modified_bessel_k1")
    case.check("rand(3, 4) + 0.1")


def test_special_spherical_bessel_j0():
    case = OpCase(
        places=["special.spherical_bessel_j0"], parameters=["input"],
        takes_out="special.spherical_bessel_j0")
    case.check("randn(3, 4)")


def test_special_chebyshev_polynomial_t():
    case = OpCase(
        places=["special.chebyshev_polynomial_t"], parameters=["input", "n"],
        takes_out="special.chebyshev_polynomial_t")
    case.check("randn(3, 4), arange(4.0)")


def test_special_chebyshev_polynomial_t_x_scalar():
    case = OpCase(
        places=["special.chebyshev_polynomial_t"], parameters=["input", "n"],
        takes_out="special.chebyshev_polynomial_t")
    case.check("2, arange(4.0)")


def test_special_chebyshev_polynomial_t_n_scalar():
    case = OpCase(
        places=["special.chebyshev_polynomial_t"], parameters=["input", "n"],
        takes_out="special.chebyshev_polynomial_t")
    case.check("randn(3, 4), 2")


def test_special_chebyshev_polynomial_u():
    case = OpCase(
        places=["special.chebyshev_polynomial_u"], parameters=["input", "n"],
        takes_out="special.chebyshev_polynomial_u")
    case.check("randn(3, 4), arange(4.0)")


def test_special_chebyshev_polynomial_u_x_scalar():
    case = OpCase(
        places=["special.chebyshev_polynomial_u"], parameters=["input", "n"],
        takes_out="special.chebyshev_polynomial_u")
    case.check("2, arange(4.0)")


def test_special_chebyshev_polynomial_u_n_scalar():
    case = OpCase(
        places=["special.chebyshev_polynomial_u"], parameters=["input", "n"],
        takes_out="special.chebyshev_polynomial_u")
    case.check("randn(3, 4), 2")


def test_special_chebyshev_polynomial_v():
    case = OpCase(
        places=["special.chebyshev_polynomial_v"], parameters=["input", "n"],
        takes_out="special.chebyshev_polynomial_v")
    case.check("randn(3, 4), arange(4.0)")


def test_special_chebyshev_polynomial_v_x_scalar():
    case = OpCase(
        places=["special.chebyshev_polynomial_v"], parameters=["input", "n"],
        takes_out="special.chebyshev_polynomial_v")
    case.check("2, arange(4.0)")


def test_special_chebyshev_polynomial_v_n_scalar():
    case = OpCase(
        places=["special.chebyshev_polynomial_v"], parameters=["input", "n"],
        takes_out="special.chebyshev_polynomial_v")
    case.check("randn(3, 4), 2")


def test_special_chebyshev_polynomial_w():
    case = OpCase(
        places=["special.chebyshev_polynomial_w"], parameters=["input", "n"],
        takes_out="special.chebyshev_polynomial_w")
    case.check("randn(3, 4), arange(4.0)")


def test_special_chebyshev_polynomial_w_x_scalar():
    case = OpCase(
        places=["special.chebyshev_polynomial_w"], parameters=["input", "n"],
        takes_out="special.chebyshev_polynomial_w")
    case.check("2, arange(4.0)")


def test_special_chebyshev_polynomial_w_n_scalar():
    case = OpCase(
        places=["special.chebyshev_polynomial_w"], parameters=["input", "n"],
        takes_out="special.chebyshev_polynomial_w")
    case.check("randn(3, 4), 2")


def test_special_shifted_chebyshev_polynomial_t():
    case = OpCase(
        places=["special.shifted_chebyshev_polynomial_t"], parameters=["input", "n"],
        takes_out="special.shifted_chebyshev_polynomial_t")
    case.check("randn(3, 4), arange(4.0)")


def test_special_shifted_chebyshev_polynomial_t_x_scalar():
    case = OpCase(
        places=["special.shifted_chebyshev_polynomial_t"], parameters=["input", "n"],
        takes_out="special.shifted_chebyshev_polynomial_t")
    case.check("2, arange(4.0)")


def test_special_shifted_chebyshev_polynomial_t_n_scalar():
    case = OpCase(
        places=["special.shifted_chebyshev_polynomial_t"], parameters=["input", "n"],
        takes_out="special.shifted_chebyshev_polynomial_t")
    case.check("randn(3, 4), 2")


def test_special_shifted_chebyshev_polynomial_u():
    case = OpCase(
        places=["special.shifted_chebyshev_polynomial_u"], parameters=["input", "n"],
        takes_out="special.shifted_chebyshev_polynomial_u")
    case.check("randn(3, 4), arange(4.0)")


def test_special_shifted_chebyshev_polynomial_u_x_scalar():
    case = OpCase(
        places=["special.shifted_chebyshev_polynomial_u"], parameters=["input", "n"],
        takes_out="special.shifted_chebyshev_polynomial_u")
    case.check("2, arange(4.0)")


def test_special_shifted_chebyshev_polynomial_u_n_scalar():
    case = OpCase(
        places=["special.shifted_chebyshev_polynomial_u"], parameters=["input", "n"],
        takes_out="special.shifted_chebyshev_polynomial_u")
    case.check("randn(3, 4), 2")


def test_special_shifted_chebyshev_polynomial_v():
    case = OpCase(
        places=["special.shifted_chebyshev_polynomial_v"], parameters=["input", "n"],
        takes_out="special.shifted_chebyshev_polynomial_v")
    case.check("randn(3, 4), arange(4.0)")


def test_special_shifted_chebyshev_polynomial_v_x_scalar():
    case = OpCase(
        places=["special.shifted_chebyshev_polynomial_v"], parameters=["input", "n"],
        takes_out="special.shifted_chebyshev_polynomial_v")
    case.check("2, arange(4.0)")


def test_special_shifted_chebyshev_polynomial_v_n_scalar():
    case = OpCase(
        places=["special.shifted_chebyshev_polynomial_v"], parameters=["input", "n"],
        takes_out="special.shifted_chebyshev_polynomial_v")
    case.check("randn(3, 4), 2")


def test_special_shifted_chebyshev_polynomial_w():
    case = OpCase(
        places=["special.shifted_chebyshev_polynomial_w"], parameters=["input", "n"],
        takes_out="special.shifted_chebyshev_polynomial_w")
    case.check("randn(3, 4), arange(4.0)")


def test_special_shifted_chebyshev_polynomial_w_x_scalar():
    case = OpCase(
        places=["special.shifted_chebyshev_polynomial_w"], parameters=["input", "n"],
        takes_out="special.shifted_chebyshev_polynomial_w")
    case.check("2, arange(4.0)")


def test_special_shifted_chebyshev_polynomial_w_n_scalar():
    case = OpCase(
        places=["special.shifted_chebyshev_polynomial_w"], parameters=["input", "n"],
        takes_out="special.shifted_chebyshev_polynomial_w")
    case.check("randn(3, 4), 2")


def test_special_hermite_polynomial_h():
    case = OpCase(
        places=["special.hermite_polynomial_h"], parameters=["input", "n"],
        takes_out="special.hermite_polynomial_h")
    case.check("randn(3, 4), arange(4.0)")


def test_special_hermite_polynomial_h_x_scalar():
    case = OpCase(
        places=["special.hermite_polynomial_h"], parameters=["input", "n"],
        takes_out="special.hermite_polynomial_h")
    case.check("2, arange(4.0)")


def test_special_hermite_polynomial_h_n_scalar():
    case = OpCase(
        places=["special.hermite_polynomial_h"], parameters=["input", "n"],
        takes_out="special.hermite_polynomial_h")
    case.check("randn(3, 4), 2")


def test_special_hermite_polynomial_he():
    case = OpCase(
        places=["special.hermite_polynomial_he"], parameters=["input", "n"],
        takes_out="special.hermite_polynomial_he")
    case.check("randn(3, 4), arange(4.0)")


def test_special_hermite_polynomial_he_x_scalar():
    case = OpCase(
        places=["special.hermite_polynomial_he"], parameters=["input", "n"],
        takes_out="special.hermite_polynomial_he")
    case.check("2, arange(4.0)")


def test_special_hermite_polynomial_he_n_scalar():
    case = OpCase(
        places=["special.hermite_polynomial_he"], parameters=["input", "n"],
        takes_out="special.hermite_polynomial_he")
    case.check("randn(3, 4), 2")


def test_special_laguerre_polynomial_l():
    case = OpCase(
        places=["special.laguerre_polynomial_l"], parameters=["input", "n"],
        takes_out="special.laguerre_polynomial_l")
    case.check("randn(3, 4), arange(4.0)")


def test_special_laguerre_polynomial_l_x_scalar():
    case = OpCase(
        places=["special.laguerre_polynomial_l"], parameters=["input", "n"],
        takes_out="special.laguerre_polynomial_l")
    case.check("2, arange(4.0)")


def test_special_laguerre_polynomial_l_n_scalar():
    case = OpCase(
        places=["special.laguerre_polynomial_l"], parameters=["input", "n"],
        takes_out="special.laguerre_polynomial_l")
    case.check("randn(3, 4), 2")


def test_special_legendre_polynomial_p():
    case = OpCase(
        places=["special.legendre_polynomial_p"], parameters=["input", "n"],
        takes_out="special.legendre_polynomial_p")
    case.check("randn(3, 4), arange(4.0)")


def test_special_legendre_polynomial_p_x_scalar():
    case = OpCase(
        places=["special.legendre_polynomial_p"], parameters=["input", "n"],
        takes_out="special.legendre_polynomial_p")
    case.check("2, arange(4.0)")


def test_special_legendre_polynomial_p_n_scalar():
    case = OpCase(
        places=["special.legendre_polynomial_p"], parameters=["input", "n"],
        takes_out="special.legendre_polynomial_p")
    case.check("randn(3, 4), 2")
