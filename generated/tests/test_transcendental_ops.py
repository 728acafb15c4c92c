# Generated from the registry by `make generate`. Do not edit.
from harness.op_case import OpCase


def test_exp():
    case = OpCase(
        places=["opsmith.exp", "Tensor.exp"], parameters=["input"], takes_out="opsmith.exp")
    case.check("randn(3, 4)")


def test_exp_():
    case = OpCase(places=["opsmith.exp_", "Tensor.exp_"], parameters=["input"], mutates=["input"])
    case.check("randn(3, 4)")


def test_exp2():
    case = OpCase(
        places=["opsmith.exp2", "Tensor.exp2", "special.exp2"], parameters=["input"],
        takes_out="opsmith.exp2")
    case.check("randn(3, 4)")


def test_exp2_():
    case = OpCase(places=["opsmith.exp2_", "Tensor.exp2_"], parameters=["input"], mutates=["input"])
    case.check("randn(3, 4)")


def test_expm1():
    case = OpCase(
        places=["opsmith.expm1", "Tensor.expm1", "special.expm1"], parameters=["input"],
        takes_out="opsmith.expm1")
    case.check("randn(3, 4)")


def test_expm1_():
    case = OpCase(
        places=["opsmith.expm1_", "Tensor.expm1_"], parameters=["input"], mutates=["input"])
    case.check("randn(3, 4)")


def test_log():
    case = OpCase(
        places=["opsmith.log", "Tensor.log"], parameters=["input"], takes_out="opsmith.log")
    case.check("rand(3, 4) + 0.1")


def test_log_():
    case = OpCase(places=["opsmith.log_", "Tensor.log_"], parameters=["input"], mutates=["input"])
    case.check("rand(3, 4) + 0.1")


def test_log2():
    case = OpCase(
        places=["opsmith.log2", "Tensor.log2"], parameters=["input"], takes_out="opsmith.log2")
    case.check("rand(3, 4) + 0.1")


def test_log2_():
    case = OpCase(places=["opsmith.log2_", "Tensor.log2_"], parameters=["input"], mutates=["input"])
    case.check("rand(3, 4) + 0.1")


def test_log10():
    case = OpCase(
        places=["opsmith.log10", "Tensor.log10"], parameters=["input"], takes_out="opsmith.log10")
    case.check("rand(3, 4) + 0.1")


def test_log10_():
    case = OpCase(
        places=["opsmith.log10_", "Tensor.log10_"], parameters=["input"], mutates=["input"])
    case.check("rand(3, 4) + 0.1")


def test_log1p():
    case = OpCase(
        places=["opsmith.log1p", "Tensor.log1p", "special.log1p"], parameters=["input"],
        takes_out="opsmith.log1p")
    case.check("rand(3, 4)")


def test_log1p_():
    case = OpCase(
        places=["opsmith.log1p_", "Tensor.log1p_"], parameters=["input"], mutates=["input"])
    case.check("rand(3, 4)")


def test_logaddexp():
    case = OpCase(
        places=["opsmith.logaddexp", "Tensor.logaddexp"], parameters=["input", "other"],
        takes_out="opsmith.logaddexp")
    case.check("randn(3, 4), randn(3, 4)")


def test_logaddexp2():
    case = OpCase(
        places=["opsmith.logaddexp2", "Tensor.logaddexp2"], parameters=["input", "other"],
        takes_out="opsmith.logaddexp2")
    case.check("randn(3, 4), randn(3, 4)")


def test_xlogy():
    case = OpCase(
        places=["opsmith.xlogy", "Tensor.xlogy", "special.xlogy"], parameters=["input", "other"],
        takes_out="opsmith.xlogy")
    case.check("randn(3, 4), rand(3, 4) + 0.1")


def test_xlogy_():
    case = OpCase(
        places=["opsmith.xlogy_", "Tensor.xlogy_"], parameters=["input", "other"],
        mutates=["input"])
    case.check("randn(3, 4), rand(3, 4) + 0.1")


def test_xlogy_scalar_self():
    case = OpCase(
        places=["opsmith.xlogy", "special.xlogy"], parameters=["input", "other"],
        takes_out="opsmith.xlogy")
    case.check("2, rand(3, 4) + 0.1")


def test_xlogy_scalar_other():
    case = OpCase(
        places=["opsmith.xlogy", "Tensor.xlogy", "special.xlogy"], parameters=["input", "other"],
        takes_out="opsmith.xlogy")
    case.check("randn(3, 4), 2")


def test_xlogy_scalar_other_():
    case = OpCase(
        places=["opsmith.xlogy_", "Tensor.xlogy_"], parameters=["input", "other"],
        mutates=["input"])
    case.check("randn(3, 4), 2")


def test_logit():
    case = OpCase(
        places=["opsmith.logit", "Tensor.logit", "special.logit"], parameters=["input", "eps"],
        takes_out="opsmith.logit")
    case.check("rand(3, 4), eps=0.01")


def test_logit_():
    case = OpCase(
        places=["opsmith.logit_", "Tensor.logit_"], parameters=["input", "eps"], mutates=["input"])
    case.check("rand(3, 4), eps=0.01")


def test_sin():
    case = OpCase(
        places=["opsmith.sin", "Tensor.sin"], parameters=["input"], takes_out="opsmith.sin")
    case.check("randn(3, 4)")


def test_sin_():
    case = OpCase(places=["opsmith.sin_", "Tensor.sin_"], parameters=["input"], mutates=["input"])
    case.check("randn(3, 4)")


def test_cos():
    case = OpCase(
        places=["opsmith.cos", "Tensor.cos"], parameters=["input"], takes_out="opsmith.cos")
    case.check("randn(3, 4)")


def test_cos_():
    case = OpCase(places=["opsmith.cos_", "Tensor.cos_"], parameters=["input"], mutates=["input"])
    case.check("randn(3, 4)")


def test_tan():
    case = OpCase(
        places=["opsmith.tan", "Tensor.tan"], parameters=["input"], takes_out="opsmith.tan")
    case.check("randn(3, 4)")


def test_tan_():
    case = OpCase(places=["opsmith.tan_", "Tensor.tan_"], parameters=["input"], mutates=["input"])
    case.check("randn(3, 4)")


def test_asin():
    case = OpCase(
        places=["opsmith.asin", "Tensor.asin", "opsmith.arcsin", "Tensor.arcsin"],
        parameters=["input"], takes_out="opsmith.asin")
    case.check("rand(3, 4) - 0.5")


def test_asin_():
    case = OpCase(
        places=["opsmith.asin_", "Tensor.asin_", "opsmith.arcsin_", "Tensor.arcsin_"],
        parameters=["input"], mutates=["input"])
    case.check("rand(3, 4) - 0.5")


def test_acos():
    case = OpCase(
        places=["opsmith.acos", "Tensor.acos", "opsmith.arccos", "Tensor.arccos"],
        parameters=["input"], takes_out="opsmith.acos")
    case.check("rand(3, 4) - 0.5")


def test_acos_():
    case = OpCase(
        places=["opsmith.acos_", "Tensor.acos_", "opsmith.arccos_", "Tensor.arccos_"],
        parameters=["input"], mutates=["input"])
    case.check("rand(3, 4) - 0.5")


def test_atan():
    case = OpCase(
        places=["opsmith.atan", "Tensor.atan", "opsmith.arctan", "Tensor.arctan"],
        parameters=["input"], takes_out="opsmith.atan")
    case.check("randn(3, 4)")


def test_atan_():
    case = OpCase(
        places=["opsmith.atan_", "Tensor.atan_", "opsmith.arctan_", "Tensor.arctan_"],
        parameters=["input"], mutates=["input"])
    case.check("randn(3, 4)")


def test_atan2():
    case = OpCase(
        places=["opsmith.atan2", "Tensor.atan2", "opsmith.arctan2", "Tensor.arctan2"],
        parameters=["input", "other"], takes_out="opsmith.atan2")
    case.check("randn(3, 4), randn(3, 4)")


def test_atan2_():
    case = OpCase(
        places=["Tensor.atan2_", "Tensor.arctan2_"], parameters=["input", "other"],
        mutates=["input"])
    case.check("randn(3, 4), randn(3, 4)")


def test_sinh():
    case = OpCase(
        places=["opsmith.sinh", "Tensor.sinh"], parameters=["input"], takes_out="opsmith.sinh")
    case.check("randn(3, 4)")


def test_sinh_():
    case = OpCase(places=["opsmith.sinh_", "Tensor.sinh_"], parameters=["input"], mutates=["input"])
    case.check("randn(3, 4)")


def test_cosh():
    case = OpCase(
        places=["opsmith.cosh", "Tensor.cosh"], parameters=["input"], takes_out="opsmith.cosh")
    case.check("randn(3, 4)")


def test_cosh_():
    case = OpCase(places=["opsmith.cosh_", "Tensor.cosh_"], parameters=["input"], mutates=["input"])
    case.check("randn(3, 4)")


def test_tanh():
    case = OpCase(
        places=["opsmith.tanh", "Tensor.tanh", "nn.functional.tanh"], parameters=["input"],
        takes_out="opsmith.tanh", takes_inplace="nn.functional.tanh")
    case.check("randn(3, 4)")


def test_tanh_():
    case = OpCase(places=["opsmith.tanh_", "Tensor.tanh_"], parameters=["input"], mutates=["input"])
    case.check("randn(3, 4)")


def test_asinh():
    case = OpCase(
        places=["opsmith.asinh", "Tensor.asinh", "opsmith.arcsinh", "Tensor.arcsinh"],
        parameters=["input"], takes_out="opsmith.asinh")
    case.check("randn(3, 4)")


def test_asinh_():
    case = OpCase(
        places=["opsmith.asinh_", "Tensor.asinh_", "opsmith.arcsinh_", "Tensor.arcsinh_"],
        parameters=["input"], mutates=["input"])
    case.check("randn(3, 4)")


def test_acosh():
    case = OpCase(
        places=["opsmith.acosh", "Tensor.acosh", "opsmith.arccosh", "Tensor.arccosh"],
        parameters=["input"], takes_out="opsmith.acosh")
    case.check("rand(3, 4) + 1.1")


def test_acosh_():
    case = OpCase(
        places=["opsmith.acosh_", "Tensor.acosh_", "opsmith.arccosh_", "Tensor.arccosh_"],
        parameters=["input"], mutates=["input"])
    case.check("rand(3, 4) + 1.1")


def test_atanh():
    case = OpCase(
        places=["opsmith.atanh", "Tensor.atanh", "opsmith.arctanh", "Tensor.arctanh"],
        parameters=["input"], takes_out="opsmith.atanh")
    case.check("rand(3, 4) - 0.5")


def test_atanh_():
    case = OpCase(
        places=["opsmith.atanh_", "Tensor.atanh_", "opsmith.arctanh_", "Tensor.arctanh_"],
        parameters=["input"], mutates=["input"])
    case.check("rand(3, 4) - 0.5")


def test_sinc():
    case = OpCase(
        places=["opsmith.sinc", "Tensor.sinc", "special.sinc"], parameters=["input"],
        takes_out="opsmith.sinc")
    case.check("randn(3, 4)")


def test_sinc_():
    case = OpCase(places=["opsmith.sinc_", "Tensor.sinc_"], parameters=["input"], mutates=["input"])
    case.check("randn(3, 4)")


def test_deg2rad():
    case = OpCase(
        places=["opsmith.deg2rad", "Tensor.deg2rad"], parameters=["input"],
        takes_out="opsmith.deg2rad")
    case.check("randn(3, 4)")


def test_deg2rad_():
    case = OpCase(
        places=["opsmith.deg2rad_", "Tensor.deg2rad_"], parameters=["input"], mutates=["input"])
    case.check("randn(3, 4)")


def test_rad2deg():
    case = OpCase(
        places=["opsmith.rad2deg", "Tensor.rad2deg"], parameters=["input"],
        takes_out="opsmith.rad2deg")
    case.check("randn(3, 4)")


def test_rad2deg_():
    case = OpCase(
        places=["opsmith.rad2deg_", "Tensor.rad2deg_"], parameters=["input"], mutates=["input"])
    case.check("randn(3, 4)")
