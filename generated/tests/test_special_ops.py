# Generated from the registry. Do not edit.
from opsmith._harness.kernel_case import KernelCase
from opsmith._harness.library import Library
from opsmith._harness.op_case import OpCase

LIBRARY = Library("opsmith", __file__)


def test_erf():
    case = OpCase(
        LIBRARY, "erf", ["opsmith.erf", "Tensor.erf", "special.erf"], ["input"], effects=["reads"],
        takes_out="opsmith.erf")
    case.check("randn(3, 4)")


def test_erf_():
    case = OpCase(
        LIBRARY, "erf_", ["opsmith.erf_", "Tensor.erf_"], ["input"], effects=["reads", "writes"],
        mutates=["input"])
    case.check("randn(3, 4)")


def test_erfc():
    case = OpCase(
        LIBRARY, "erfc", ["opsmith.erfc", "Tensor.erfc", "special.erfc"], ["input"],
        effects=["reads"], takes_out="opsmith.erfc")
    case.check("randn(3, 4)")


def test_erfc_():
    case = OpCase(
        LIBRARY, "erfc_", ["opsmith.erfc_", "Tensor.erfc_"], ["input"], effects=["reads", "writes"],
        mutates=["input"])
    case.check("randn(3, 4)")


def test_erfinv():
    case = OpCase(
        LIBRARY, "erfinv", ["opsmith.erfinv", "Tensor.erfinv", "special.erfinv"], ["input"],
        effects=["reads"], takes_out="opsmith.erfinv")
    case.check("rand(3, 4) - 0.5")


def test_erfinv_():
    case = OpCase(
        LIBRARY, "erfinv_", ["Tensor.erfinv_"], ["input"], effects=["reads", "writes"],
        mutates=["input"])
    case.check("rand(3, 4) - 0.5")


def test_special_erfcx():
    case = OpCase(
        LIBRARY, "special_erfcx", ["special.erfcx"], ["input"], effects=["reads"],
        takes_out="special.erfcx")
    case.check("randn(3, 4)")


def test_lgamma():
    case = OpCase(
        LIBRARY, "lgamma", ["opsmith.lgamma", "Tensor.lgamma", "special.gammaln"], ["input"],
        effects=["reads"], takes_out="opsmith.lgamma")
    case.check("rand(3, 4) + 0.5")


def test_lgamma_():
    case = OpCase(
        LIBRARY, "lgamma_", ["Tensor.lgamma_"], ["input"], effects=["reads", "writes"],
        mutates=["input"])
    case.check("rand(3, 4) + 0.5")


def test_digamma():
    case = OpCase(
        LIBRARY, "digamma", ["opsmith.digamma", "Tensor.digamma", "special.digamma", "special.psi"],
        ["input"], effects=["reads"], takes_out="opsmith.digamma")
    case.check("rand(3, 4) + 0.5")


def test_digamma_():
    case = OpCase(
        LIBRARY, "digamma_", ["Tensor.digamma_"], ["input"], effects=["reads", "writes"],
        mutates=["input"])
    case.check("rand(3, 4) + 0.5")


def test_polygamma():
    case = OpCase(
        LIBRARY, "polygamma", ["opsmith.polygamma", "Tensor.polygamma", "special.polygamma"],
        ["n", "input"], effects=["reads"], takes_out="opsmith.polygamma")
    case.check("1, rand(3, 4) + 0.5")


def test_polygamma_():
    case = OpCase(
        LIBRARY, "polygamma_", ["Tensor.polygamma_"], ["n", "input"], effects=["reads", "writes"],
        mutates=["input"])
    case.check("1, rand(3, 4) + 0.5")


def test_mvlgamma():
    case = OpCase(
        LIBRARY, "mvlgamma", ["opsmith.mvlgamma", "Tensor.mvlgamma", "special.multigammaln"],
        ["input", "p"], effects=["reads"], takes_out="opsmith.mvlgamma")
    case.check("rand(3, 4) + 1, 2")


def test_mvlgamma_():
    case = OpCase(
        LIBRARY, "mvlgamma_", ["Tensor.mvlgamma_"], ["input", "p"], effects=["reads", "writes"],
        mutates=["input"])
    case.check("rand(3, 4) + 1, 2")


def test_igamma():
    case = OpCase(
        LIBRARY, "igamma", ["opsmith.igamma", "Tensor.igamma", "special.gammainc"],
        ["input", "other"], effects=["reads"], takes_out="opsmith.igamma")
    case.check("rand(3, 4) + 0.5, rand(3, 4) + 0.5")


def test_igamma_():
    case = OpCase(
        LIBRARY, "igamma_", ["Tensor.igamma_"], ["input", "other"], effects=["reads", "writes"],
        mutates=["input"])
    case.check("rand(3, 4) + 0.5, rand(3, 4) + 0.5")


def test_igammac():
    case = OpCase(
        LIBRARY, "igammac", ["opsmith.igammac", "Tensor.igammac", "special.gammaincc"],
        ["input", "other"], effects=["reads"], takes_out="opsmith.igammac")
    case.check("rand(3, 4) + 0.5, rand(3, 4) + 0.5")


def test_igammac_():
    case = OpCase(
        LIBRARY, "igammac_", ["Tensor.igammac_"], ["input", "other"], effects=["reads", "writes"],
        mutates=["input"])
    case.check("rand(3, 4) + 0.5, rand(3, 4) + 0.5")


def test_special_zeta():
    case = OpCase(
        LIBRARY, "special_zeta", ["special.zeta"], ["input", "other"], effects=["reads"],
        takes_out="special.zeta")
    case.check("rand(3, 4) + 1.5, rand(3, 4) + 1.5")


def test_special_zeta_self_scalar():
    case = OpCase(
        LIBRARY, "special_zeta_self_scalar", ["special.zeta"], ["input", "other"],
        effects=["reads"], takes_out="special.zeta")
    case.check("2, rand(3, 4) + 1.5")


def test_special_zeta_other_scalar():
    case = OpCase(
        LIBRARY, "special_zeta_other_scalar", ["special.zeta"], ["input", "other"],
        effects=["reads"], takes_out="special.zeta")
    case.check("rand(3, 4) + 1.5, 2")


def test_special_entr():
    case = OpCase(
        LIBRARY, "special_entr", ["special.entr"], ["input"], effects=["reads"],
        takes_out="special.entr")
    case.check("rand(3, 4)")


def test_special_xlog1py():
    case = OpCase(
        LIBRARY, "special_xlog1py", ["special.xlog1py"], ["input", "other"], effects=["reads"],
        takes_out="special.xlog1py")
    case.check("randn(3, 4), rand(3, 4)")


def test_special_xlog1py_self_scalar():
    case = OpCase(
        LIBRARY, "special_xlog1py_self_scalar", ["special.xlog1py"], ["input", "other"],
        effects=["reads"], takes_out="special.xlog1py")
    case.check("2, rand(3, 4)")


def test_special_xlog1py_other_scalar():
    case = OpCase(
        LIBRARY, "special_xlog1py_other_scalar", ["special.xlog1py"], ["input", "other"],
        effects=["reads"], takes_out="special.xlog1py")
    case.check("randn(3, 4), 2")


def test_special_ndtr():
    case = OpCase(
        LIBRARY, "special_ndtr", ["special.ndtr"], ["input"], effects=["reads"],
        takes_out="special.ndtr")
    case.check("randn(3, 4)")


def test_special_log_ndtr():
    case = OpCase(
        LIBRARY, "special_log_ndtr", ["special.log_ndtr"], ["input"], effects=["reads"],
        takes_out="special.log_ndtr")
    case.check("randn(3, 4)")


def test_special_ndtri():
    case = OpCase(
        LIBRARY, "special_ndtri", ["special.ndtri"], ["input"], effects=["reads"],
        takes_out="special.ndtri")
    case.check("rand(3, 4)")


def test_i0():
    case = OpCase(
        LIBRARY, "i0", ["opsmith.i0", "Tensor.i0", "special.i0"], ["input"], effects=["reads"],
        takes_out="opsmith.i0")
    case.check("randn(3, 4)")


def test_i0_():
    case = OpCase(
        LIBRARY, "i0_", ["opsmith.i0_", "Tensor.i0_"], ["input"], effects=["reads", "writes"],
        mutates=["input"])
    case.check("randn(3, 4)")


def test_special_i0e():
    case = OpCase(
        LIBRARY, "special_i0e", ["special.i0e"], ["input"], effects=["reads"],
        takes_out="special.i0e")
    case.check("randn(3, 4)")


def test_special_i1():
    case = OpCase(
        LIBRARY, "special_i1", ["special.i1"], ["input"], effects=["reads"], takes_out="special.i1")
    case.check("randn(3, 4)")


def test_special_i1e():
    case = OpCase(
        LIBRARY, "special_i1e", ["special.i1e"], ["input"], effects=["reads"],
        takes_out="special.i1e")
    case.check("randn(3, 4)")


def test_special_airy_ai():
    case = OpCase(
        LIBRARY, "special_airy_ai", ["special.airy_ai"], ["input"], effects=["reads"],
        takes_out="special.airy_ai")
    case.check("randn(3, 4)")


def test_special_bessel_j0():
    case = OpCase(
        LIBRARY, "special_bessel_j0", ["special.bessel_j0"], ["input"], effects=["reads"],
        takes_out="special.bessel_j0")
    case.check("randn(3, 4)")


def test_special_bessel_j1():
    case = OpCase(
        LIBRARY, "special_bessel_j1", ["special.bessel_j1"], ["input"], effects=["reads"],
        takes_out="special.bessel_j1")
    case.check("randn(3, 4)")


def test_special_bessel_y0():
    case = OpCase(
        LIBRARY, "special_bessel_y0", ["special.bessel_y0"], ["input"], effects=["reads"],
        takes_out="special.bessel_y0")
    case.check("rand(3, 4) + 0.1")


def test_special_bessel_y1():
    case = OpCase(
        LIBRARY, "special_bessel_y1", ["special.bessel_y1"], ["input"], effects=["reads"],
        takes_out="special.bessel_y1")
    case.check("rand(3, 4) + 0.1")


def test_special_modified_bessel_i0():
    case = OpCase(
        LIBRARY, "special_modified_bessel_i0", ["special.modified_bessel_i0"], ["input"],
        effects=["reads"], takes_out="special.modified_bessel_i0")
    case.check("randn(3, 4)")


def test_special_modified_bessel_i1():
    case = OpCase(
        LIBRARY, "special_modified_bessel_i1", ["special.modified_bessel_i1"], ["input"],
        effects=["reads"], takes_out="special.modified_bessel_i1")
    case.check("randn(3, 4)")


def test_special_modified_bessel_k0():
    case = OpCase(
        LIBRARY, "special_modified_bessel_k0", ["special.modified_bessel_k0"], ["input"],
        effects=["reads"], takes_out="special.modified_bessel_k0")
    case.check("rand(3, 4) + 0.1")


def test_special_modified_bessel_k1():
    case = OpCase(
        LIBRARY, "special_modified_bessel_k1", ["special.modified_bessel_k1"], ["input"],
        effects=["reads"], takes_out="special.modified_bessel_k1")
    case.check("rand(3, 4) + 0.1")


def test_special_scaled_modified_bessel_k0():
    case = OpCase(
        LIBRARY, "special_scaled_modified_bessel_k0", ["special.scaled_modified_bessel_k0"],
        ["input"], effects=["reads"], takes_out="special.scaled_modified_bessel_k0")
    case.check("rand(3, 4) + 0.1")


def test_special_scaled_modified_bessel_k1():
    case = OpCase(
        LIBRARY, "special_scaled_modified_bessel_k1", ["special.scaled_modified_bessel_k1"],
        ["input"], effects=["reads"], takes_out="special.scaled_modified_bessel_k1")
    case.check("rand(3, 4) + 0.1")


def test_special_spherical_bessel_j0():
    case = OpCase(
        LIBRARY, "special_spherical_bessel_j0", ["special.spherical_bessel_j0"], ["input"],
        effects=["reads"], takes_out="special.spherical_bessel_j0")
    case.check("randn(3, 4)")


def test_special_chebyshev_polynomial_t():
    case = OpCase(
        LIBRARY, "special_chebyshev_polynomial_t", ["special.chebyshev_polynomial_t"],
        ["input", "n"], effects=["reads"], takes_out="special.chebyshev_polynomial_t")
    case.check("randn(3, 4), arange(4.0)")


def test_special_chebyshev_polynomial_t_x_scalar():
    case = OpCase(
        LIBRARY, "special_chebyshev_polynomial_t_x_scalar", ["special.chebyshev_polynomial_t"],
        ["input", "n"], effects=["reads"], takes_out="special.chebyshev_polynomial_t")
    case.check("2, arange(4.0)")


def test_special_chebyshev_polynomial_t_n_scalar():
    case = OpCase(
        LIBRARY, "special_chebyshev_polynomial_t_n_scalar", ["special.chebyshev_polynomial_t"],
        ["input", "n"], effects=["reads"], takes_out="special.chebyshev_polynomial_t")
    case.check("randn(3, 4), 2")


def test_special_chebyshev_polynomial_u():
    case = OpCase(
        LIBRARY, "special_chebyshev_polynomial_u", ["special.chebyshev_polynomial_u"],
        ["input", "n"], effects=["reads"], takes_out="special.chebyshev_polynomial_u")
    case.check("randn(3, 4), arange(4.0)")


def test_special_chebyshev_polynomial_u_x_scalar():
    case = OpCase(
        LIBRARY, "special_chebyshev_polynomial_u_x_scalar", ["special.chebyshev_polynomial_u"],
        ["input", "n"], effects=["reads"], takes_out="special.chebyshev_polynomial_u")
    case.check("2, arange(4.0)")


def test_special_chebyshev_polynomial_u_n_scalar():
    case = OpCase(
        LIBRARY, "special_chebyshev_polynomial_u_n_scalar", ["special.chebyshev_polynomial_u"],
        ["input", "n"], effects=["reads"], takes_out="special.chebyshev_polynomial_u")
    case.check("randn(3, 4), 2")


def test_special_chebyshev_polynomial_v():
    case = OpCase(
        LIBRARY, "special_chebyshev_polynomial_v", ["special.chebyshev_polynomial_v"],
        ["input", "n"], effects=["reads"], takes_out="special.chebyshev_polynomial_v")
    case.check("randn(3, 4), arange(4.0)")


def test_special_chebyshev_polynomial_v_x_scalar():
    case = OpCase(
        LIBRARY, "special_chebyshev_polynomial_v_x_scalar", ["special.chebyshev_polynomial_v"],
        ["input", "n"], effects=["reads"], takes_out="special.chebyshev_polynomial_v")
    case.check("2, arange(4.0)")


def test_special_chebyshev_polynomial_v_n_scalar():
    case = OpCase(
        LIBRARY, "special_chebyshev_polynomial_v_n_scalar", ["special.chebyshev_polynomial_v"],
        ["input", "n"], effects=["reads"], takes_out="special.chebyshev_polynomial_v")
    case.check("randn(3, 4), 2")


def test_special_chebyshev_polynomial_w():
    case = OpCase(
        LIBRARY, "special_chebyshev_polynomial_w", ["special.chebyshev_polynomial_w"],
        ["input", "n"], effects=["reads"], takes_out="special.chebyshev_polynomial_w")
    case.check("randn(3, 4), arange(4.0)")


def test_special_chebyshev_polynomial_w_x_scalar():
    case = OpCase(
        LIBRARY, "special_chebyshev_polynomial_w_x_scalar", ["special.chebyshev_polynomial_w"],
        ["input", "n"], effects=["reads"], takes_out="special.chebyshev_polynomial_w")
    case.check("2, arange(4.0)")


def test_special_chebyshev_polynomial_w_n_scalar():
    case = OpCase(
        LIBRARY, "special_chebyshev_polynomial_w_n_scalar", ["special.chebyshev_polynomial_w"],
        ["input", "n"], effects=["reads"], takes_out="special.chebyshev_polynomial_w")
    case.check("randn(3, 4), 2")


def test_special_shifted_chebyshev_polynomial_t():
    case = OpCase(
        LIBRARY, "special_shifted_chebyshev_polynomial_t",
        ["special.shifted_chebyshev_polynomial_t"], ["input", "n"], effects=["reads"],
        takes_out="special.shifted_chebyshev_polynomial_t")
    case.check("randn(3, 4), arange(4.0)")


def test_special_shifted_chebyshev_polynomial_t_x_scalar():
    case = OpCase(
        LIBRARY, "special_shifted_chebyshev_polynomial_t_x_scalar",
        ["special.shifted_chebyshev_polynomial_t"], ["input", "n"], effects=["reads"],
        takes_out="special.shifted_chebyshev_polynomial_t")
    case.check("2, arange(4.0)")


def test_special_shifted_chebyshev_polynomial_t_n_scalar():
    case = OpCase(
        LIBRARY, "special_shifted_chebyshev_polynomial_t_n_scalar",
        ["special.shifted_chebyshev_polynomial_t"], ["input", "n"], effects=["reads"],
        takes_out="special.shifted_chebyshev_polynomial_t")
    case.check("randn(3, 4), 2")


def test_special_shifted_chebyshev_polynomial_u():
    case = OpCase(
        LIBRARY, "special_shifted_chebyshev_polynomial_u",
        ["special.shifted_chebyshev_polynomial_u"], ["input", "n"], effects=["reads"],
        takes_out="special.shifted_chebyshev_polynomial_u")
    case.check("randn(3, 4), arange(4.0)")


def test_special_shifted_chebyshev_polynomial_u_x_scalar():
    case = OpCase(
        LIBRARY, "special_shifted_chebyshev_polynomial_u_x_scalar",
        ["special.shifted_chebyshev_polynomial_u"], ["input", "n"], effects=["reads"],
        takes_out="special.shifted_chebyshev_polynomial_u")
    case.check("2, arange(4.0)")


def test_special_shifted_chebyshev_polynomial_u_n_scalar():
    case = OpCase(
        LIBRARY, "special_shifted_chebyshev_polynomial_u_n_scalar",
        ["special.shifted_chebyshev_polynomial_u"], ["input", "n"], effects=["reads"],
        takes_out="special.shifted_chebyshev_polynomial_u")
    case.check("randn(3, 4), 2")


def test_special_shifted_chebyshev_polynomial_v():
    case = OpCase(
        LIBRARY, "special_shifted_chebyshev_polynomial_v",
        ["special.shifted_chebyshev_polynomial_v"], ["input", "n"], effects=["reads"],
        takes_out="special.shifted_chebyshev_polynomial_v")
    case.check("randn(3, 4), arange(4.0)")


def test_special_shifted_chebyshev_polynomial_v_x_scalar():
    case = OpCase(
        LIBRARY, "special_shifted_chebyshev_polynomial_v_x_scalar",
        ["special.shifted_chebyshev_polynomial_v"], ["input", "n"], effects=["reads"],
        takes_out="special.shifted_chebyshev_polynomial_v")
    case.check("2, arange(4.0)")


def test_special_shifted_chebyshev_polynomial_v_n_scalar():
    case = OpCase(
        LIBRARY, "special_shifted_chebyshev_polynomial_v_n_scalar",
        ["special.shifted_chebyshev_polynomial_v"], ["input", "n"], effects=["reads"],
        takes_out="special.shifted_chebyshev_polynomial_v")
    case.check("randn(3, 4), 2")


def test_special_shifted_chebyshev_polynomial_w():
    case = OpCase(
        LIBRARY, "special_shifted_chebyshev_polynomial_w",
        ["special.shifted_chebyshev_polynomial_w"], ["input", "n"], effects=["reads"],
        takes_out="special.shifted_chebyshev_polynomial_w")
    case.check("randn(3, 4), arange(4.0)")


def test_special_shifted_chebyshev_polynomial_w_x_scalar():
    case = OpCase(
        LIBRARY, "special_shifted_chebyshev_polynomial_w_x_scalar",
        ["special.shifted_chebyshev_polynomial_w"], ["input", "n"], effects=["reads"],
        takes_out="special.shifted_chebyshev_polynomial_w")
    case.check("2, arange(4.0)")


def test_special_shifted_chebyshev_polynomial_w_n_scalar():
    case = OpCase(
        LIBRARY, "special_shifted_chebyshev_polynomial_w_n_scalar",
        ["special.shifted_chebyshev_polynomial_w"], ["input", "n"], effects=["reads"],
        takes_out="special.shifted_chebyshev_polynomial_w")
    case.check("randn(3, 4), 2")


def test_special_hermite_polynomial_h():
    case = OpCase(
        LIBRARY, "special_hermite_polynomial_h", ["special.hermite_polynomial_h"], ["input", "n"],
        effects=["reads"], takes_out="special.hermite_polynomial_h")
    case.check("randn(3, 4), arange(4.0)")


def test_special_hermite_polynomial_h_x_scalar():
    case = OpCase(
        LIBRARY, "special_hermite_polynomial_h_x_scalar", ["special.hermite_polynomial_h"],
        ["input", "n"], effects=["reads"], takes_out="special.hermite_polynomial_h")
    case.check("2, arange(4.0)")


def test_special_hermite_polynomial_h_n_scalar():
    case = OpCase(
        LIBRARY, "special_hermite_polynomial_h_n_scalar", ["special.hermite_polynomial_h"],
        ["input", "n"], effects=["reads"], takes_out="special.hermite_polynomial_h")
    case.check("randn(3, 4), 2")


def test_special_hermite_polynomial_he():
    case = OpCase(
        LIBRARY, "special_hermite_polynomial_he", ["special.hermite_polynomial_he"], ["input", "n"],
        effects=["reads"], takes_out="special.hermite_polynomial_he")
    case.check("randn(3, 4), arange(4.0)")


def test_special_hermite_polynomial_he_x_scalar():
    case = OpCase(
        LIBRARY, "special_hermite_polynomial_he_x_scalar", ["special.hermite_polynomial_he"],
        ["input", "n"], effects=["reads"], takes_out="special.hermite_polynomial_he")
    case.check("2, arange(4.0)")


def test_special_hermite_polynomial_he_n_scalar():
    case = OpCase(
        LIBRARY, "special_hermite_polynomial_he_n_scalar", ["special.hermite_polynomial_he"],
        ["input", "n"], effects=["reads"], takes_out="special.hermite_polynomial_he")
    case.check("randn(3, 4), 2")


def test_special_laguerre_polynomial_l():
    case = OpCase(
        LIBRARY, "special_laguerre_polynomial_l", ["special.laguerre_polynomial_l"], ["input", "n"],
        effects=["reads"], takes_out="special.laguerre_polynomial_l")
    case.check("randn(3, 4), arange(4.0)")


def test_special_laguerre_polynomial_l_x_scalar():
    case = OpCase(
        LIBRARY, "special_laguerre_polynomial_l_x_scalar", ["special.laguerre_polynomial_l"],
        ["input", "n"], effects=["reads"], takes_out="special.laguerre_polynomial_l")
    case.check("2, arange(4.0)")


def test_special_laguerre_polynomial_l_n_scalar():
    case = OpCase(
        LIBRARY, "special_laguerre_polynomial_l_n_scalar", ["special.laguerre_polynomial_l"],
        ["input", "n"], effects=["reads"], takes_out="special.laguerre_polynomial_l")
    case.check("randn(3, 4), 2")


def test_special_legendre_polynomial_p():
    case = OpCase(
        LIBRARY, "special_legendre_polynomial_p", ["special.legendre_polynomial_p"], ["input", "n"],
        effects=["reads"], takes_out="special.legendre_polynomial_p")
    case.check("randn(3, 4), arange(4.0)")


def test_special_legendre_polynomial_p_x_scalar():
    case = OpCase(
        LIBRARY, "special_legendre_polynomial_p_x_scalar", ["special.legendre_polynomial_p"],
        ["input", "n"], effects=["reads"], takes_out="special.legendre_polynomial_p")
    case.check("2, arange(4.0)")


def test_special_legendre_polynomial_p_n_scalar():
    case = OpCase(
        LIBRARY, "special_legendre_polynomial_p_n_scalar", ["special.legendre_polynomial_p"],
        ["input", "n"], effects=["reads"], takes_out="special.legendre_polynomial_p")
    case.check("randn(3, 4), 2")
