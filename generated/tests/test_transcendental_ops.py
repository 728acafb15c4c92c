# Generated from the registry. Do not edit.
from opsmith._harness.kernel_case import KernelCase
from opsmith._harness.library import Library
from opsmith._harness.op_case import OpCase

LIBRARY = Library("opsmith", __file__)


def test_exp():
    case = OpCase(
        LIBRARY, "exp", ["opsmith.exp", "Tensor.exp"], ["input"], effects=["reads"],
        takes_out="opsmith.exp")
    case.check("randn(3, 4)")


def test_exp_():
    case = OpCase(
        LIBRARY, "exp_", ["opsmith.exp_", "Tensor.exp_"], ["input"], effects=["reads", "writes"],
        mutates=["input"])
    case.check("randn(3, 4)")


def test_exp2():
    case = OpCase(
        LIBRARY, "exp2", ["opsmith.exp2", "Tensor.exp2", "special.exp2"], ["input"],
        effects=["reads"], takes_out="opsmith.exp2")
    case.check("randn(3, 4)")


def test_exp2_():
    case = OpCase(
        LIBRARY, "exp2_", ["opsmith.exp2_", "Tensor.exp2_"], ["input"], effects=["reads", "writes"],
        mutates=["input"])
    case.check("randn(3, 4)")


def test_expm1():
    case = OpCase(
        LIBRARY, "expm1", ["opsmith.expm1", "Tensor.expm1", "special.expm1"], ["input"],
        effects=["reads"], takes_out="opsmith.expm1")
    case.check("randn(3, 4)")


def test_expm1_():
    case = OpCase(
        LIBRARY, "expm1_", ["opsmith.expm1_", "Tensor.expm1_"], ["input"],
        effects=["reads", "writes"], mutates=["input"])
    case.check("randn(3, 4)")


def test_log():
    case = OpCase(
        LIBRARY, "log", ["opsmith.log", "Tensor.log"], ["input"], effects=["reads"],
        takes_out="opsmith.log")
    case.check("rand(3, 4) + 0.1")


def test_log_():
    case = OpCase(
        LIBRARY, "log_", ["opsmith.log_", "Tensor.log_"], ["input"], effects=["reads", "writes"],
        mutates=["input"])
    case.check("rand(3, 4) + 0.1")


def test_log2():
    case = OpCase(
        LIBRARY, "log2", ["opsmith.log2", "Tensor.log2"], ["input"], effects=["reads"],
        takes_out="opsmith.log2")
    case.check("rand(3, 4) + 0.1")


def test_log2_():
    case = OpCase(
        LIBRARY, "log2_", ["opsmith.log2_", "Tensor.log2_"], ["input"], effects=["reads", "writes"],
        mutates=["input"])
    case.check("rand(3, 4) + 0.1")


def test_log10():
    case = OpCase(
        LIBRARY, "log10", ["opsmith.log10", "Tensor.log10"], ["input"], effects=["reads"],
        takes_out="opsmith.log10")
    case.check("rand(3, 4) + 0.1")


def test_log10_():
    case = OpCase(
        LIBRARY, "log10_", ["opsmith.log10_", "Tensor.log10_"], ["input"],
        effects=["reads", "writes"], mutates=["input"])
    case.check("rand(3, 4) + 0.1")


def test_log1p():
    case = OpCase(
        LIBRARY, "log1p", ["opsmith.log1p", "Tensor.log1p", "special.log1p"], ["input"],
        effects=["reads"], takes_out="opsmith.log1p")
    case.check("rand(3, 4)")


def test_log1p_():
    case = OpCase(
        LIBRARY, "log1p_", ["opsmith.log1p_", "Tensor.log1p_"], ["input"],
        effects=["reads", "writes"], mutates=["input"])
    case.check("rand(3, 4)")


def test_logaddexp():
    case = OpCase(
        LIBRARY, "logaddexp", ["opsmith.logaddexp", "Tensor.logaddexp"], ["input", "other"],
        effects=["reads"], takes_out="opsmith.logaddexp")
    case.check("randn(3, 4), randn(3, 4)")


def test_logaddexp2():
    case = OpCase(
        LIBRARY, "logaddexp2", ["opsmith.logaddexp2", "Tensor.logaddexp2"], ["input", "other"],
        effects=["reads"], takes_out="opsmith.logaddexp2")
    case.check("randn(3, 4), randn(3, 4)")


def test_xlogy():
    case = OpCase(
        LIBRARY, "xlogy", ["opsmith.xlogy", "Tensor.xlogy", "special.xlogy"], ["input", "other"],
        effects=["reads"], takes_out="opsmith.xlogy")
    case.check("randn(3, 4), rand(3, 4) + 0.1")


def test_xlogy_():
    case = OpCase(
        LIBRARY, "xlogy_", ["opsmith.xlogy_", "Tensor.xlogy_"], ["input", "other"],
        effects=["reads", "writes"], mutates=["input"])
    case.check("randn(3, 4), rand(3, 4) + 0.1")


def test_xlogy_scalar_self():
    case = OpCase(
        LIBRARY, "xlogy_scalar_self", ["opsmith.xlogy", "special.xlogy"], ["input", "other"],
        effects=["reads"], takes_out="opsmith.xlogy")
    case.check("2, rand(3, 4) + 0.1")


def test_xlogy_scalar_other():
    case = OpCase(
        LIBRARY, "xlogy_scalar_other", ["opsmith.xlogy", "Tensor.xlogy", "special.xlogy"],
        ["input", "other"], effects=["reads"], takes_out="opsmith.xlogy")
    case.check("randn(3, 4), 2")


def test_xlogy_scalar_other_():
    case = OpCase(
        LIBRARY, "xlogy_scalar_other_", ["opsmith.xlogy_", "Tensor.xlogy_"], ["input", "other"],
        effects=["reads", "writes"], mutates=["input"])
    case.check("randn(3, 4), 2")


def test_logit():
    case = OpCase(
        LIBRARY, "logit", ["opsmith.logit", "Tensor.logit", "special.logit"], ["input", "eps"],
        effects=["reads"], defaults={"eps": "None"}, others={"eps": ["0.3", "2"]},
        takes_out="opsmith.logit")
    case.check("rand(3, 4), eps=0.01")


def test_logit_():
    case = OpCase(
        LIBRARY, "logit_", ["opsmith.logit_", "Tensor.logit_"], ["input", "eps"],
        effects=["reads", "writes"], defaults={"eps": "None"}, others={"eps": ["0.3", "2"]},
        mutates=["input"])
    case.check("rand(3, 4), eps=0.01")


def test_sin():
    case = OpCase(
        LIBRARY, "sin", ["opsmith.sin", "Tensor.sin"], ["input"], effects=["reads"],
        takes_out="opsmith.sin")
    case.check("randn(3, 4)")


def test_sin_():
    case = OpCase(
        LIBRARY, "sin_", ["opsmith.sin_", "Tensor.sin_"], ["input"], effects=["reads", "writes"],
        mutates=["input"])
    case.check("randn(3, 4)")


def test_cos():
    case = OpCase(
        LIBRARY, "cos", ["opsmith.cos", "Tensor.cos"], ["input"], effects=["reads"],
        takes_out="opsmith.cos")
    case.check("randn(3, 4)")


def test_cos_():
    case = OpCase(
        LIBRARY, "cos_", ["opsmith.cos_", "Tensor.cos_"], ["input"], effects=["reads", "writes"],
        mutates=["input"])
    case.check("randn(3, 4)")


def test_tan():
    case = OpCase(
        LIBRARY, "tan", ["opsmith.tan", "Tensor.tan"], ["input"], effects=["reads"],
        takes_out="opsmith.tan")
    case.check("randn(3, 4)")


def test_tan_():
    case = OpCase(
        LIBRARY, "tan_", ["opsmith.tan_", "Tensor.tan_"], ["input"], effects=["reads", "writes"],
        mutates=["input"])
    case.check("randn(3, 4)")


def test_asin():
    case = OpCase(
        LIBRARY, "asin", ["opsmith.asin", "Tensor.asin", "opsmith.arcsin", "Tensor.arcsin"],
        ["input"], effects=["reads"], takes_out="opsmith.asin")
    case.check("rand(3, 4) - 0.5")


def test_asin_():
    case = OpCase(
        LIBRARY, "asin_", ["opsmith.asin_", "Tensor.asin_", "opsmith.arcsin_", "Tensor.arcsin_"],
        ["input"], effects=["reads", "writes"], mutates=["input"])
    case.check("rand(3, 4) - 0.5")


def test_acos():
    case = OpCase(
        LIBRARY, "acos", ["opsmith.acos", "Tensor.acos", "opsmith.arccos", "Tensor.arccos"],
        ["input"], effects=["reads"], takes_out="opsmith.acos")
    case.check("rand(3, 4) - 0.5")


def test_acos_():
    case = OpCase(
        LIBRARY, "acos_", ["opsmith.acos_", "Tensor.acos_", "opsmith.arccos_", "Tensor.arccos_"],
        ["input"], effects=["reads", "writes"], mutates=["input"])
    case.check("rand(3, 4) - 0.5")


def test_atan():
    case = OpCase(
        LIBRARY, "atan", ["opsmith.atan", "Tensor.atan", "opsmith.arctan", "Tensor.arctan"],
        ["input"], effects=["reads"], takes_out="opsmith.atan")
    case.check("randn(3, 4)")


def test_atan_():
    case = OpCase(
        LIBRARY, "atan_", ["opsmith.atan_", "Tensor.atan_", "opsmith.arctan_", "Tensor.arctan_"],
        ["input"], effects=["reads", "writes"], mutates=["input"])
    case.check("randn(3, 4)")


def test_atan2():
    case = OpCase(
        LIBRARY, "atan2", ["opsmith.atan2", "Tensor.atan2", "opsmith.arctan2", "Tensor.arctan2"],
        ["input", "other"], effects=["reads"], takes_out="opsmith.atan2")
    case.check("randn(3, 4), randn(3, 4)")


def test_atan2_():
    case = OpCase(
        LIBRARY, "atan2_", ["Tensor.atan2_", "Tensor.arctan2_"], ["input", "other"],
        effects=["reads", "writes"], mutates=["input"])
    case.check("randn(3, 4), randn(3, 4)")


def test_sinh():
    case = OpCase(
        LIBRARY, "sinh", ["opsmith.sinh", "Tensor.sinh"], ["input"], effects=["reads"],
        takes_out="opsmith.sinh")
    case.check("randn(3, 4)")


def test_sinh_():
    case = OpCase(
        LIBRARY, "sinh_", ["opsmith.sinh_", "Tensor.sinh_"], ["input"], effects=["reads", "writes"],
        mutates=["input"])
    case.check("randn(3, 4)")


def test_cosh():
    case = OpCase(
        LIBRARY, "cosh", ["opsmith.cosh", "Tensor.cosh"], ["input"], effects=["reads"],
        takes_out="opsmith.cosh")
    case.check("randn(3, 4)")


def test_cosh_():
    case = OpCase(
        LIBRARY, "cosh_", ["opsmith.cosh_", "Tensor.cosh_"], ["input"], effects=["reads", "writes"],
        mutates=["input"])
    case.check("randn(3, 4)")


def test_tanh():
    case = OpCase(
        LIBRARY, "tanh", ["opsmith.tanh", "Tensor.tanh", "nn.functional.tanh"], ["input"],
        effects=["reads"], takes_out="opsmith.tanh", takes_inplace="nn.functional.tanh")
    case.check("randn(3, 4)")


def test_tanh_():
    case = OpCase(
        LIBRARY, "tanh_", ["opsmith.tanh_", "Tensor.tanh_"], ["input"], effects=["reads", "writes"],
        mutates=["input"])
    case.check("randn(3, 4)")


def test_asinh():
    case = OpCase(
        LIBRARY, "asinh", ["opsmith.asinh", "Tensor.asinh", "opsmith.arcsinh", "Tensor.arcsinh"],
        ["input"], effects=["reads"], takes_out="opsmith.asinh")
    case.check("randn(3, 4)")


def test_asinh_():
    case = OpCase(
        LIBRARY, "asinh_",
        ["opsmith.asinh_", "Tensor.asinh_", "opsmith.arcsinh_", "Tensor.arcsinh_"], ["input"],
        effects=["reads", "writes"], mutates=["input"])
    case.check("randn(3, 4)")


def test_acosh():
    case = OpCase(
        LIBRARY, "acosh", ["opsmith.acosh", "Tensor.acosh", "opsmith.arccosh", "Tensor.arccosh"],
        ["input"], effects=["reads"], takes_out="opsmith.acosh")
    case.check("rand(3, 4) + 1.1")


def test_acosh_():
    case = OpCase(
        LIBRARY, "acosh_",
        ["opsmith.acosh_", "Tensor.acosh_", "opsmith.arccosh_", "Tensor.arccosh_"], ["input"],
        effects=["reads", "writes"], mutates=["input"])
    case.check("rand(3, 4) + 1.1")


def test_atanh():
    case = OpCase(
        LIBRARY, "atanh", ["opsmith.atanh", "Tensor.atanh", "opsmith.arctanh", "Tensor.arctanh"],
        ["input"], effects=["reads"], takes_out="opsmith.atanh")
    case.check("rand(3, 4) - 0.5")


def test_atanh_():
    case = OpCase(
        LIBRARY, "atanh_",
        ["opsmith.atanh_", "Tensor.atanh_", "opsmith.arctanh_", "Tensor.arctanh_"], ["input"],
        effects=["reads", "writes"], mutates=["input"])
    case.check("rand(3, 4) - 0.5")


def test_sinc():
    case = OpCase(
        LIBRARY, "sinc", ["opsmith.sinc", "Tensor.sinc", "special.sinc"], ["input"],
        effects=["reads"], takes_out="opsmith.sinc")
    case.check("randn(3, 4)")


def test_sinc_():
    case = OpCase(
        LIBRARY, "sinc_", ["opsmith.sinc_", "Tensor.sinc_"], ["input"], effects=["reads", "writes"],
        mutates=["input"])
    case.check("randn(3, 4)")


def test_deg2rad():
    case = OpCase(
        LIBRARY, "deg2rad", ["opsmith.deg2rad", "Tensor.deg2rad"], ["input"], effects=["reads"],
        takes_out="opsmith.deg2rad")
    case.check("randn(3, 4)")


def test_deg2rad_():
    case = OpCase(
        LIBRARY, "deg2rad_", ["opsmith.deg2rad_", "Tensor.deg2rad_"], ["input"],
        effects=["reads", "writes"], mutates=["input"])
    case.check("randn(3, 4)")


def test_rad2deg():
    case = OpCase(
        LIBRARY, "rad2deg", ["opsmith.rad2deg", "Tensor.rad2deg"], ["input"], effects=["reads"],
        takes_out="opsmith.rad2deg")
    case.check("randn(3, 4)")


def test_rad2deg_():
    case = OpCase(
        LIBRARY, "rad2deg_", ["opsmith.rad2deg_", "Tensor.rad2deg_"], ["input"],
        effects=["reads", "writes"], mutates=["input"])
    case.check("randn(3, 4)")
