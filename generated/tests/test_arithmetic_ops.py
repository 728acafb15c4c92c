# Generated from the registry. Do not edit.
from opsmith._harness.kernel_case import KernelCase
from opsmith._harness.library import Library
from opsmith._harness.op_case import OpCase

LIBRARY = Library("opsmith", __file__)


def test_add():
    case = OpCase(
        LIBRARY, "add", ["opsmith.add", "Tensor.add"], ["input", "other", "alpha"],
        effects=["reads"], defaults={"alpha": "1"}, others={"alpha": ["0.3", "2"]},
        operators=["self + other", "other + self"], takes_out="opsmith.add")
    case.check("randn(3, 4), randn(3, 4)", "randn(3, 4), randn(4), alpha=2")


def test_add_():
    case = OpCase(
        LIBRARY, "add_", ["Tensor.add_"], ["input", "other", "alpha"], effects=["reads", "writes"],
        defaults={"alpha": "1"}, others={"alpha": ["0.3", "2"]}, mutates=["input"],
        operators=["self += other"])
    case.check("randn(3, 4), randn(3, 4)", "randn(3, 4), randn(4), alpha=2")


def test_add_scalar():
    case = OpCase(
        LIBRARY, "add_scalar", ["opsmith.add", "Tensor.add"], ["input", "other", "alpha"],
        effects=["reads"], defaults={"alpha": "1"}, others={"alpha": ["0.3", "2"]},
        operators=["self + other", "other + self"], takes_out="opsmith.add")
    case.check("randn(3, 4), 2.5", "arange(4), 2, alpha=3")


def test_add_scalar_():
    case = OpCase(
        LIBRARY, "add_scalar_", ["Tensor.add_"], ["input", "other", "alpha"],
        effects=["reads", "writes"], defaults={"alpha": "1"}, others={"alpha": ["0.3", "2"]},
        mutates=["input"], operators=["self += other"])
    case.check("randn(3, 4), 2.5", "arange(4), 2, alpha=3")


def test_sub():
    case = OpCase(
        LIBRARY, "sub", ["opsmith.sub", "Tensor.sub", "opsmith.subtract", "Tensor.subtract"],
        ["input", "other", "alpha"], effects=["reads"], defaults={"alpha": "1"},
        others={"alpha": ["0.3", "2"]}, operators=["self - other"], takes_out="opsmith.sub")
    case.check("randn(3, 4), randn(3, 4)", "randn(3, 4), randn(4), alpha=2")


def test_sub_():
    case = OpCase(
        LIBRARY, "sub_", ["Tensor.sub_", "Tensor.subtract_"], ["input", "other", "alpha"],
        effects=["reads", "writes"], defaults={"alpha": "1"}, others={"alpha": ["0.3", "2"]},
        mutates=["input"], operators=["self -= other"])
    case.check("randn(3, 4), randn(3, 4)", "randn(3, 4), randn(4), alpha=2")


def test_sub_scalar():
    case = OpCase(
        LIBRARY, "sub_scalar", ["opsmith.sub", "Tensor.sub", "opsmith.subtract", "Tensor.subtract"],
        ["input", "other", "alpha"], effects=["reads"], defaults={"alpha": "1"},
        others={"alpha": ["0.3", "2"]}, operators=["self - other"], takes_out="opsmith.sub")
    case.check("randn(3, 4), 2.5")


def test_sub_scalar_():
    case = OpCase(
        LIBRARY, "sub_scalar_", ["Tensor.sub_", "Tensor.subtract_"], ["input", "other", "alpha"],
        effects=["reads", "writes"], defaults={"alpha": "1"}, others={"alpha": ["0.3", "2"]},
        mutates=["input"], operators=["self -= other"])
    case.check("randn(3, 4), 2.5")


def test_rsub():
    case = OpCase(
        LIBRARY, "rsub", ["opsmith.rsub"], ["input", "other", "alpha"], effects=["reads"],
        defaults={"alpha": "1"}, others={"alpha": ["0.3", "2"]}, operators=["other - self"],
        takes_out="opsmith.rsub")
    case.check("randn(3, 4), randn(4), alpha=2")


def test_rsub_scalar():
    case = OpCase(
        LIBRARY, "rsub_scalar", ["opsmith.rsub"], ["input", "other", "alpha"], effects=["reads"],
        defaults={"alpha": "1"}, others={"alpha": ["0.3", "2"]}, operators=["other - self"],
        takes_out="opsmith.rsub")
    case.check("randn(3, 4), 2.5")


def test_mul():
    case = OpCase(
        LIBRARY, "mul", ["opsmith.mul", "Tensor.mul", "opsmith.multiply", "Tensor.multiply"],
        ["input", "other"], effects=["reads"], operators=["self * other", "other * self"],
        takes_out="opsmith.mul")
    case.check("randn(3, 4), randn(3, 4)", "randn(3, 4), randn(4)")


def test_mul_():
    case = OpCase(
        LIBRARY, "mul_", ["Tensor.mul_", "Tensor.multiply_"], ["input", "other"],
        effects=["reads", "writes"], mutates=["input"], operators=["self *= other"])
    case.check("randn(3, 4), randn(3, 4)", "randn(3, 4), randn(4)")


def test_mul_scalar():
    case = OpCase(
        LIBRARY, "mul_scalar", ["opsmith.mul", "Tensor.mul", "opsmith.multiply", "Tensor.multiply"],
        ["input", "other"], effects=["reads"], operators=["self * other", "other * self"],
        takes_out="opsmith.mul")
    case.check("randn(3, 4), 2.5")


def test_mul_scalar_():
    case = OpCase(
        LIBRARY, "mul_scalar_", ["Tensor.mul_", "Tensor.multiply_"], ["input", "other"],
        effects=["reads", "writes"], mutates=["input"], operators=["self *= other"])
    case.check("randn(3, 4), 2.5")


def test_div():
    case = OpCase(
        LIBRARY, "div",
        ["opsmith.div", "Tensor.div", "opsmith.divide", "Tensor.divide", "opsmith.true_divide", "Tensor.true_divide"],
        ["input", "other"], effects=["reads"], operators=["self / other"], takes_out="opsmith.div")
    case.check("randn(3, 4), rand(3, 4) + 1")


def test_div_():
    case = OpCase(
        LIBRARY, "div_", ["Tensor.div_", "Tensor.divide_", "Tensor.true_divide_"],
        ["input", "other"], effects=["reads", "writes"], mutates=["input"],
        operators=["self /= other"])
    case.check("randn(3, 4), rand(3, 4) + 1")


def test_div_scalar():
    case = OpCase(
        LIBRARY, "div_scalar",
        ["opsmith.div", "Tensor.div", "opsmith.divide", "Tensor.divide", "opsmith.true_divide", "Tensor.true_divide"],
        ["input", "other"], effects=["reads"], operators=["self / other"], takes_out="opsmith.div")
    case.check("randn(3, 4), 2.5")


def test_div_scalar_():
    case = OpCase(
        LIBRARY, "div_scalar_", ["Tensor.div_", "Tensor.divide_", "Tensor.true_divide_"],
        ["input", "other"], effects=["reads", "writes"], mutates=["input"],
        operators=["self /= other"])
    case.check("randn(3, 4), 2.5")


def test_div_mode():
    case = OpCase(
        LIBRARY, "div_mode", ["opsmith.div", "Tensor.div", "opsmith.divide", "Tensor.divide"],
        ["input", "other", "rounding_mode"], effects=["reads"],
        others={"rounding_mode": ["\"trunc\"", "\"floor\"", "\"unknown\""]}, is_guarded=True,
        takes_out="opsmith.div")
    case.check(
        "arange(-4, 4), 3, rounding_mode=\"floor\"",
        "randn(3, 4), rand(4), rounding_mode=\"trunc\"")


def test_div_mode_():
    case = OpCase(
        LIBRARY, "div_mode_", ["Tensor.div_", "Tensor.divide_"],
        ["input", "other", "rounding_mode"], effects=["reads", "writes"],
        others={"rounding_mode": ["\"trunc\"", "\"floor\"", "\"unknown\""]}, mutates=["input"],
        is_guarded=True)
    case.check(
        "arange(-4, 4), 3, rounding_mode=\"floor\"",
        "randn(3, 4), rand(4), rounding_mode=\"trunc\"")


def test_rdiv():
    case = OpCase(
        LIBRARY, "rdiv", ["private.rdiv"], ["input", "other"], effects=["reads"],
        operators=["other / self"], reference="lambda input, other: other / input")
    case.check("rand(3, 4) + 1, 2.5")


def test_rdiv_tensor():
    case = OpCase(
        LIBRARY, "rdiv_tensor", ["private.rdiv"], ["input", "other"], effects=["reads"],
        operators=["other / self"], reference="lambda input, other: input.__rtruediv__(other)")
    case.check("rand(3, 4) + 1, randn(4)")


def test_floor_divide():
    case = OpCase(
        LIBRARY, "floor_divide", ["opsmith.floor_divide", "Tensor.floor_divide"],
        ["input", "other"], effects=["reads"], operators=["self // other", "other // self"],
        takes_out="opsmith.floor_divide")
    case.check("arange(-4, 4), 3", "randn(3, 4), rand(4) + 0.1")


def test_floor_divide_():
    case = OpCase(
        LIBRARY, "floor_divide_", ["Tensor.floor_divide_"], ["input", "other"],
        effects=["reads", "writes"], mutates=["input"], operators=["self //= other"])
    case.check("arange(-4, 4), 3", "randn(3, 4), rand(4) + 0.1")


def test_fmod():
    case = OpCase(
        LIBRARY, "fmod", ["opsmith.fmod", "Tensor.fmod"], ["input", "other"], effects=["reads"],
        takes_out="opsmith.fmod")
    case.check("randn(3, 4), rand(3, 4) + 0.5")


def test_fmod_():
    case = OpCase(
        LIBRARY, "fmod_", ["Tensor.fmod_"], ["input", "other"], effects=["reads", "writes"],
        mutates=["input"])
    case.check("randn(3, 4), rand(3, 4) + 0.5")


def test_fmod_scalar():
    case = OpCase(
        LIBRARY, "fmod_scalar", ["opsmith.fmod", "Tensor.fmod"], ["input", "other"],
        effects=["reads"], takes_out="opsmith.fmod")
    case.check("randn(3, 4), 0.7")


def test_fmod_scalar_():
    case = OpCase(
        LIBRARY, "fmod_scalar_", ["Tensor.fmod_"], ["input", "other"], effects=["reads", "writes"],
        mutates=["input"])
    case.check("randn(3, 4), 0.7")


def test_remainder():
    case = OpCase(
        LIBRARY, "remainder", ["opsmith.remainder", "Tensor.remainder"], ["input", "other"],
        effects=["reads"], operators=["self % other", "other % self"],
        takes_out="opsmith.remainder")
    case.check("randn(3, 4), rand(3, 4) + 0.5")


def test_remainder_():
    case = OpCase(
        LIBRARY, "remainder_", ["Tensor.remainder_"], ["input", "other"],
        effects=["reads", "writes"], mutates=["input"], operators=["self %= other"])
    case.check("randn(3, 4), rand(3, 4) + 0.5")


def test_remainder_scalar():
    case = OpCase(
        LIBRARY, "remainder_scalar", ["opsmith.remainder", "Tensor.remainder"], ["input", "other"],
        effects=["reads"], operators=["self % other", "other % self"],
        takes_out="opsmith.remainder")
    case.check("randn(3, 4), 0.7")


def test_remainder_scalar_():
    case = OpCase(
        LIBRARY, "remainder_scalar_", ["Tensor.remainder_"], ["input", "other"],
        effects=["reads", "writes"], mutates=["input"], operators=["self %= other"])
    case.check("randn(3, 4), 0.7")


def test_remainder_scalar_tensor():
    case = OpCase(
        LIBRARY, "remainder_scalar_tensor", ["opsmith.remainder"], ["input", "other"],
        effects=["reads"], takes_out="opsmith.remainder")
    case.check("2, rand(3, 4) + 0.5")


def test_neg():
    case = OpCase(
        LIBRARY, "neg", ["opsmith.neg", "Tensor.neg", "opsmith.negative", "Tensor.negative"],
        ["input"], effects=["reads"], operators=["-self"], takes_out="opsmith.neg")
    case.check("randn(3, 4)")


def test_neg_():
    case = OpCase(
        LIBRARY, "neg_", ["opsmith.neg_", "Tensor.neg_", "opsmith.negative_", "Tensor.negative_"],
        ["input"], effects=["reads", "writes"], mutates=["input"])
    case.check("randn(3, 4)")


def test_positive():
    case = OpCase(
        LIBRARY, "positive", ["opsmith.positive", "Tensor.positive"], ["input"],
        effects=["reads", "view"], operators=["+self"])
    case.check("randn(3, 4)")


def test_abs():
    case = OpCase(
        LIBRARY, "abs", ["opsmith.abs", "Tensor.abs", "opsmith.absolute", "Tensor.absolute"],
        ["input"], effects=["reads"], operators=["abs(self)"], takes_out="opsmith.abs")
    case.check("randn(3, 4)")


def test_abs_():
    case = OpCase(
        LIBRARY, "abs_", ["opsmith.abs_", "Tensor.abs_", "Tensor.absolute_"], ["input"],
        effects=["reads", "writes"], mutates=["input"])
    case.check("randn(3, 4)")


def test_sign():
    case = OpCase(
        LIBRARY, "sign", ["opsmith.sign", "Tensor.sign"], ["input"], effects=["reads"],
        takes_out="opsmith.sign")
    case.check("randn(3, 4)")


def test_sign_():
    case = OpCase(
        LIBRARY, "sign_", ["Tensor.sign_"], ["input"], effects=["reads", "writes"],
        mutates=["input"])
    case.check("randn(3, 4)")


def test_sgn():
    case = OpCase(
        LIBRARY, "sgn", ["opsmith.sgn", "Tensor.sgn"], ["input"], effects=["reads"],
        takes_out="opsmith.sgn")
    case.check("randn(3, 4)")


def test_sgn_():
    case = OpCase(
        LIBRARY, "sgn_", ["Tensor.sgn_"], ["input"], effects=["reads", "writes"], mutates=["input"])
    case.check("randn(3, 4)")


def test_signbit():
    case = OpCase(
        LIBRARY, "signbit", ["opsmith.signbit", "Tensor.signbit"], ["input"], effects=["reads"],
        takes_out="opsmith.signbit")
    case.check("randn(3, 4)")


def test_copysign():
    case = OpCase(
        LIBRARY, "copysign", ["opsmith.copysign", "Tensor.copysign"], ["input", "other"],
        effects=["reads"], takes_out="opsmith.copysign")
    case.check("randn(3, 4), randn(3, 4)")


def test_copysign_():
    case = OpCase(
        LIBRARY, "copysign_", ["Tensor.copysign_"], ["input", "other"], effects=["reads", "writes"],
        mutates=["input"])
    case.check("randn(3, 4), randn(3, 4)")


def test_copysign_scalar():
    case = OpCase(
        LIBRARY, "copysign_scalar", ["opsmith.copysign", "Tensor.copysign"], ["input", "other"],
        effects=["reads"], takes_out="opsmith.copysign")
    case.check("randn(3, 4), 2")


def test_copysign_scalar_():
    case = OpCase(
        LIBRARY, "copysign_scalar_", ["Tensor.copysign_"], ["input", "other"],
        effects=["reads", "writes"], mutates=["input"])
    case.check("randn(3, 4), 2")


def test_reciprocal():
    case = OpCase(
        LIBRARY, "reciprocal", ["opsmith.reciprocal", "Tensor.reciprocal"], ["input"],
        effects=["reads"], takes_out="opsmith.reciprocal")
    case.check("rand(3, 4) + 0.5")


def test_reciprocal_():
    case = OpCase(
        LIBRARY, "reciprocal_", ["opsmith.reciprocal_", "Tensor.reciprocal_"], ["input"],
        effects=["reads", "writes"], mutates=["input"])
    case.check("rand(3, 4) + 0.5")


def test_square():
    case = OpCase(
        LIBRARY, "square", ["opsmith.square", "Tensor.square"], ["input"], effects=["reads"],
        takes_out="opsmith.square")
    case.check("randn(3, 4)")


def test_square_():
    case = OpCase(
        LIBRARY, "square_", ["opsmith.square_", "Tensor.square_"], ["input"],
        effects=["reads", "writes"], mutates=["input"])
    case.check("randn(3, 4)")


def test_sqrt():
    case = OpCase(
        LIBRARY, "sqrt", ["opsmith.sqrt", "Tensor.sqrt"], ["input"], effects=["reads"],
        takes_out="opsmith.sqrt")
    case.check("rand(3, 4) + 0.1")


def test_sqrt_():
    case = OpCase(
        LIBRARY, "sqrt_", ["opsmith.sqrt_", "Tensor.sqrt_"], ["input"], effects=["reads", "writes"],
        mutates=["input"])
    case.check("rand(3, 4) + 0.1")


def test_rsqrt():
    case = OpCase(
        LIBRARY, "rsqrt", ["opsmith.rsqrt", "Tensor.rsqrt"], ["input"], effects=["reads"],
        takes_out="opsmith.rsqrt")
    case.check("rand(3, 4) + 0.1")


def test_rsqrt_():
    case = OpCase(
        LIBRARY, "rsqrt_", ["opsmith.rsqrt_", "Tensor.rsqrt_"], ["input"],
        effects=["reads", "writes"], mutates=["input"])
    case.check("rand(3, 4) + 0.1")


def test_pow():
    case = OpCase(
        LIBRARY, "pow", ["opsmith.pow", "Tensor.pow"], ["input", "exponent"], effects=["reads"],
        operators=["self ** other", "other ** self"], takes_out="opsmith.pow")
    case.check("rand(3, 4) + 0.5, randn(3, 4)")


def test_pow_():
    case = OpCase(
        LIBRARY, "pow_", ["Tensor.pow_"], ["input", "exponent"], effects=["reads", "writes"],
        mutates=["input"], operators=["self **= other"])
    case.check("rand(3, 4) + 0.5, randn(3, 4)")


def test_pow_scalar_base():
    case = OpCase(
        LIBRARY, "pow_scalar_base", ["opsmith.pow"], ["input", "exponent"], effects=["reads"],
        takes_out="opsmith.pow")
    case.check("2, randn(3, 4)")


def test_pow_scalar():
    case = OpCase(
        LIBRARY, "pow_scalar", ["opsmith.pow", "Tensor.pow"], ["input", "exponent"],
        effects=["reads"], operators=["self ** other", "other ** self"], takes_out="opsmith.pow")
    case.check("rand(3, 4) + 0.5, 2")


def test_pow_scalar_():
    case = OpCase(
        LIBRARY, "pow_scalar_", ["Tensor.pow_"], ["input", "exponent"], effects=["reads", "writes"],
        mutates=["input"], operators=["self **= other"])
    case.check("rand(3, 4) + 0.5, 2")


def test_float_power():
    case = OpCase(
        LIBRARY, "float_power", ["opsmith.float_power", "Tensor.float_power"],
        ["input", "exponent"], effects=["reads"], takes_out="opsmith.float_power")
    case.check("rand(3, 4, dtype=float64) + 0.5, randn(3, 4)")


def test_float_power_():
    case = OpCase(
        LIBRARY, "float_power_", ["Tensor.float_power_"], ["input", "exponent"],
        effects=["reads", "writes"], mutates=["input"])
    case.check("rand(3, 4, dtype=float64) + 0.5, randn(3, 4)")


def test_float_power_scalar_base():
    case = OpCase(
        LIBRARY, "float_power_scalar_base", ["opsmith.float_power"], ["input", "exponent"],
        effects=["reads"], takes_out="opsmith.float_power")
    case.check("2, randn(3, 4)")


def test_float_power_scalar():
    case = OpCase(
        LIBRARY, "float_power_scalar", ["opsmith.float_power", "Tensor.float_power"],
        ["input", "exponent"], effects=["reads"], takes_out="opsmith.float_power")
    case.check("rand(3, 4, dtype=float64) + 0.5, 2")


def test_float_power_scalar_():
    case = OpCase(
        LIBRARY, "float_power_scalar_", ["Tensor.float_power_"], ["input", "exponent"],
        effects=["reads", "writes"], mutates=["input"])
    case.check("rand(3, 4, dtype=float64) + 0.5, 2")


def test_addcmul():
    case = OpCase(
        LIBRARY, "addcmul", ["opsmith.addcmul", "Tensor.addcmul"],
        ["input", "tensor1", "tensor2", "value"], effects=["reads"], defaults={"value": "1"},
        others={"value": ["0.3", "2"]}, takes_out="opsmith.addcmul")
    case.check("randn(3, 4), randn(3, 4), randn(3, 4), value=0.5")


def test_addcmul_():
    case = OpCase(
        LIBRARY, "addcmul_", ["Tensor.addcmul_"], ["input", "tensor1", "tensor2", "value"],
        effects=["reads", "writes"], defaults={"value": "1"}, others={"value": ["0.3", "2"]},
        mutates=["input"])
    case.check("randn(3, 4), randn(3, 4), randn(3, 4), value=0.5")


def test_addcdiv():
    case = OpCase(
        LIBRARY, "addcdiv", ["opsmith.addcdiv", "Tensor.addcdiv"],
        ["input", "tensor1", "tensor2", "value"], effects=["reads"], defaults={"value": "1"},
        others={"value": ["0.3", "2"]}, takes_out="opsmith.addcdiv")
    case.check("randn(3, 4), randn(3, 4), rand(3, 4) + 1, value=0.5")


def test_addcdiv_():
    case = OpCase(
        LIBRARY, "addcdiv_", ["Tensor.addcdiv_"], ["input", "tensor1", "tensor2", "value"],
        effects=["reads", "writes"], defaults={"value": "1"}, others={"value": ["0.3", "2"]},
        mutates=["input"])
    case.check("randn(3, 4), randn(3, 4), rand(3, 4) + 1, value=0.5")


def test_lerp():
    case = OpCase(
        LIBRARY, "lerp", ["opsmith.lerp", "Tensor.lerp"], ["input", "end", "weight"],
        effects=["reads"], takes_out="opsmith.lerp")
    case.check("randn(3, 4), randn(3, 4), rand(3, 4)")


def test_lerp_():
    case = OpCase(
        LIBRARY, "lerp_", ["Tensor.lerp_"], ["input", "end", "weight"], effects=["reads", "writes"],
        mutates=["input"])
    case.check("randn(3, 4), randn(3, 4), rand(3, 4)")


def test_lerp_scalar():
    case = OpCase(
        LIBRARY, "lerp_scalar", ["opsmith.lerp", "Tensor.lerp"], ["input", "end", "weight"],
        effects=["reads"], takes_out="opsmith.lerp")
    case.check("randn(3, 4), randn(3, 4), 0.25")


def test_lerp_scalar_():
    case = OpCase(
        LIBRARY, "lerp_scalar_", ["Tensor.lerp_"], ["input", "end", "weight"],
        effects=["reads", "writes"], mutates=["input"])
    case.check("randn(3, 4), randn(3, 4), 0.25")


def test_ceil():
    case = OpCase(
        LIBRARY, "ceil", ["opsmith.ceil", "Tensor.ceil"], ["input"], effects=["reads"],
        takes_out="opsmith.ceil")
    case.check("randn(3, 4)")


def test_ceil_():
    case = OpCase(
        LIBRARY, "ceil_", ["opsmith.ceil_", "Tensor.ceil_"], ["input"], effects=["reads", "writes"],
        mutates=["input"])
    case.check("randn(3, 4)")


def test_floor():
    case = OpCase(
        LIBRARY, "floor", ["opsmith.floor", "Tensor.floor"], ["input"], effects=["reads"],
        takes_out="opsmith.floor")
    case.check("randn(3, 4)")


def test_floor_():
    case = OpCase(
        LIBRARY, "floor_", ["opsmith.floor_", "Tensor.floor_"], ["input"],
        effects=["reads", "writes"], mutates=["input"])
    case.check("randn(3, 4)")


def test_round():
    case = OpCase(
        LIBRARY, "round", ["opsmith.round", "Tensor.round", "special.round"], ["input"],
        effects=["reads"], takes_out="opsmith.round")
    case.check("randn(3, 4)")


def test_round_():
    case = OpCase(
        LIBRARY, "round_", ["opsmith.round_", "Tensor.round_"], ["input"],
        effects=["reads", "writes"], mutates=["input"])
    case.check("randn(3, 4)")


def test_round_decimals():
    case = OpCase(
        LIBRARY, "round_decimals", ["opsmith.round", "Tensor.round", "special.round"],
        ["input", "decimals"], effects=["reads"], takes_out="opsmith.round")
    case.check("randn(3, 4), decimals=1")


def test_round_decimals_():
    case = OpCase(
        LIBRARY, "round_decimals_", ["opsmith.round_", "Tensor.round_"], ["input", "decimals"],
        effects=["reads", "writes"], mutates=["input"])
    case.check("randn(3, 4), decimals=1")


def test_trunc():
    case = OpCase(
        LIBRARY, "trunc", ["opsmith.trunc", "Tensor.trunc", "opsmith.fix", "Tensor.fix"], ["input"],
        effects=["reads"], takes_out="opsmith.trunc")
    case.check("randn(3, 4)")


def test_trunc_():
    case = OpCase(
        LIBRARY, "trunc_", ["opsmith.trunc_", "Tensor.trunc_", "opsmith.fix_", "Tensor.fix_"],
        ["input"], effects=["reads", "writes"], mutates=["input"])
    case.check("randn(3, 4)")


def test_frac():
    case = OpCase(
        LIBRARY, "frac", ["opsmith.frac", "Tensor.frac"], ["input"], effects=["reads"],
        takes_out="opsmith.frac")
    case.check("randn(3, 4)")


def test_frac_():
    case = OpCase(
        LIBRARY, "frac_", ["opsmith.frac_", "Tensor.frac_"], ["input"], effects=["reads", "writes"],
        mutates=["input"])
    case.check("randn(3, 4)")


def test_clamp():
    case = OpCase(
        LIBRARY, "clamp", ["opsmith.clamp", "Tensor.clamp", "opsmith.clip", "Tensor.clip"],
        ["input", "min", "max"], effects=["reads"], defaults={"min": "None", "max": "None"},
        others={"min": ["0.3", "2"], "max": ["0.3", "2"]}, takes_out="opsmith.clamp")
    case.check("randn(3, 4), min=-0.5, max=0.5")


def test_clamp_():
    case = OpCase(
        LIBRARY, "clamp_", ["opsmith.clamp_", "Tensor.clamp_", "opsmith.clip_", "Tensor.clip_"],
        ["input", "min", "max"], effects=["reads", "writes"],
        defaults={"min": "None", "max": "None"}, others={"min": ["0.3", "2"], "max": ["0.3", "2"]},
        mutates=["input"])
    case.check("randn(3, 4), min=-0.5, max=0.5")


def test_clamp_tensor():
    case = OpCase(
        LIBRARY, "clamp_tensor", ["opsmith.clamp", "Tensor.clamp", "opsmith.clip", "Tensor.clip"],
        ["input", "min", "max"], effects=["reads"], defaults={"min": "None", "max": "None"},
        others={
            "min": ["rand_like(x)", "rand(x.shape[-1])", "rand(x.shape[1])", "rand(x.shape[0])"],
            "max": ["rand_like(x)", "rand(x.shape[-1])", "rand(x.shape[1])", "rand(x.shape[0])"]},
        takes_out="opsmith.clamp")
    case.check("randn(3, 4), -rand(4), rand(4)")


def test_clamp_tensor_():
    case = OpCase(
        LIBRARY, "clamp_tensor_",
        ["opsmith.clamp_", "Tensor.clamp_", "opsmith.clip_", "Tensor.clip_"],
        ["input", "min", "max"], effects=["reads", "writes"],
        defaults={"min": "None", "max": "None"},
        others={
            "min": ["rand_like(x)", "rand(x.shape[-1])", "rand(x.shape[1])", "rand(x.shape[0])"],
            "max": ["rand_like(x)", "rand(x.shape[-1])", "rand(x.shape[1])", "rand(x.shape[0])"]},
        mutates=["input"])
    case.check("randn(3, 4), -rand(4), rand(4)")


def test_clamp_min():
    case = OpCase(
        LIBRARY, "clamp_min", ["opsmith.clamp_min", "Tensor.clamp_min"], ["input", "min"],
        effects=["reads"], takes_out="opsmith.clamp_min")
    case.check("randn(3, 4), 0.1")


def test_clamp_min_():
    case = OpCase(
        LIBRARY, "clamp_min_", ["opsmith.clamp_min_", "Tensor.clamp_min_"], ["input", "min"],
        effects=["reads", "writes"], mutates=["input"])
    case.check("randn(3, 4), 0.1")


def test_clamp_min_tensor():
    case = OpCase(
        LIBRARY, "clamp_min_tensor", ["opsmith.clamp_min", "Tensor.clamp_min"], ["input", "min"],
        effects=["reads"], takes_out="opsmith.clamp_min")
    case.check("randn(3, 4), randn(3, 4)")


def test_clamp_min_tensor_():
    case = OpCase(
        LIBRARY, "clamp_min_tensor_", ["opsmith.clamp_min_", "Tensor.clamp_min_"], ["input", "min"],
        effects=["reads", "writes"], mutates=["input"])
    case.check("randn(3, 4), randn(3, 4)")


def test_clamp_max():
    case = OpCase(
        LIBRARY, "clamp_max", ["opsmith.clamp_max", "Tensor.clamp_max"], ["input", "max"],
        effects=["reads"], takes_out="opsmith.clamp_max")
    case.check("randn(3, 4), 0.1")


def test_clamp_max_():
    case = OpCase(
        LIBRARY, "clamp_max_", ["opsmith.clamp_max_", "Tensor.clamp_max_"], ["input", "max"],
        effects=["reads", "writes"], mutates=["input"])
    case.check("randn(3, 4), 0.1")


def test_clamp_max_tensor():
    case = OpCase(
        LIBRARY, "clamp_max_tensor", ["opsmith.clamp_max", "Tensor.clamp_max"], ["input", "max"],
        effects=["reads"], takes_out="opsmith.clamp_max")
    case.check("randn(3, 4), randn(3, 4)")


def test_clamp_max_tensor_():
    case = OpCase(
        LIBRARY, "clamp_max_tensor_", ["opsmith.clamp_max_", "Tensor.clamp_max_"], ["input", "max"],
        effects=["reads", "writes"], mutates=["input"])
    case.check("randn(3, 4), randn(3, 4)")


def test_maximum():
    case = OpCase(
        LIBRARY, "maximum", ["opsmith.maximum", "Tensor.maximum"], ["input", "other"],
        effects=["reads"], takes_out="opsmith.maximum")
    case.check("randn(3, 4), randn(3, 4)")


def test_minimum():
    case = OpCase(
        LIBRARY, "minimum", ["opsmith.minimum", "Tensor.minimum"], ["input", "other"],
        effects=["reads"], takes_out="opsmith.minimum")
    case.check("randn(3, 4), randn(3, 4)")


def test_fmax():
    case = OpCase(
        LIBRARY, "fmax", ["opsmith.fmax", "Tensor.fmax"], ["input", "other"], effects=["reads"],
        takes_out="opsmith.fmax")
    case.check("randn(3, 4), randn(3, 4)")


def test_fmin():
    case = OpCase(
        LIBRARY, "fmin", ["opsmith.fmin", "Tensor.fmin"], ["input", "other"], effects=["reads"],
        takes_out="opsmith.fmin")
    case.check("randn(3, 4), randn(3, 4)")


def test_nan_to_num():
    case = OpCase(
        LIBRARY, "nan_to_num", ["opsmith.nan_to_num", "Tensor.nan_to_num"],
        ["input", "nan", "posinf", "neginf"], effects=["reads"],
        defaults={"nan": "None", "posinf": "None", "neginf": "None"},
        others={"nan": ["0.3", "2"], "posinf": ["0.3", "2"], "neginf": ["0.3", "2"]},
        takes_out="opsmith.nan_to_num")
    case.check("tensor([1.0, nan, inf, -inf]), nan=2.0, posinf=3.0")


def test_nan_to_num_():
    case = OpCase(
        LIBRARY, "nan_to_num_", ["opsmith.nan_to_num_", "Tensor.nan_to_num_"],
        ["input", "nan", "posinf", "neginf"], effects=["reads", "writes"],
        defaults={"nan": "None", "posinf": "None", "neginf": "None"},
        others={"nan": ["0.3", "2"], "posinf": ["0.3", "2"], "neginf": ["0.3", "2"]},
        mutates=["input"])
    case.check("tensor([1.0, nan, inf, -inf]), nan=2.0, posinf=3.0")


def test_nextafter():
    case = OpCase(
        LIBRARY, "nextafter", ["opsmith.nextafter", "Tensor.nextafter"], ["input", "other"],
        effects=["reads"], takes_out="opsmith.nextafter")
    case.check("randn(3, 4), randn(3, 4)")


def test_nextafter_():
    case = OpCase(
        LIBRARY, "nextafter_", ["Tensor.nextafter_"], ["input", "other"],
        effects=["reads", "writes"], mutates=["input"])
    case.check("randn(3, 4), randn(3, 4)")


def test_heaviside():
    case = OpCase(
        LIBRARY, "heaviside", ["opsmith.heaviside", "Tensor.heaviside"], ["input", "values"],
        effects=["reads"], takes_out="opsmith.heaviside")
    case.check("tensor([-1.0, 0.0, 2.0]), rand(3)")


def test_heaviside_():
    case = OpCase(
        LIBRARY, "heaviside_", ["Tensor.heaviside_"], ["input", "values"],
        effects=["reads", "writes"], mutates=["input"])
    case.check("tensor([-1.0, 0.0, 2.0]), rand(3)")


def test_ldexp():
    case = OpCase(
        LIBRARY, "ldexp", ["opsmith.ldexp", "Tensor.ldexp"], ["input", "other"], effects=["reads"],
        takes_out="opsmith.ldexp")
    case.check("randn(3, 4), arange(4)")


def test_ldexp_():
    case = OpCase(
        LIBRARY, "ldexp_", ["opsmith.ldexp_", "Tensor.ldexp_"], ["input", "other"],
        effects=["reads", "writes"], mutates=["input"])
    case.check("randn(3, 4), arange(4)")


def test_frexp():
    case = OpCase(
        LIBRARY, "frexp", ["opsmith.frexp", "Tensor.frexp"], ["input"], effects=["reads"],
        takes_out="opsmith.frexp")
    case.check("randn(3, 4)")


def test_hypot():
    case = OpCase(
        LIBRARY, "hypot", ["opsmith.hypot", "Tensor.hypot"], ["input", "other"], effects=["reads"],
        takes_out="opsmith.hypot")
    case.check("randn(3, 4), randn(3, 4)")


def test_hypot_():
    case = OpCase(
        LIBRARY, "hypot_", ["Tensor.hypot_"], ["input", "other"], effects=["reads", "writes"],
        mutates=["input"])
    case.check("randn(3, 4), randn(3, 4)")


def test_gcd():
    case = OpCase(
        LIBRARY, "gcd", ["opsmith.gcd", "Tensor.gcd"], ["input", "other"], effects=["reads"],
        is_guarded=True, takes_out="opsmith.gcd")
    case.check("randint(1, 30, (3, 4)), randint(1, 30, (3, 4))")


def test_gcd_():
    case = OpCase(
        LIBRARY, "gcd_", ["opsmith.gcd_", "Tensor.gcd_"], ["input", "other"],
        effects=["reads", "writes"], mutates=["input"], is_guarded=True)
    case.check("randint(1, 30, (3, 4)), randint(1, 30, (3, 4))")


def test_lcm():
    case = OpCase(
        LIBRARY, "lcm", ["opsmith.lcm", "Tensor.lcm"], ["input", "other"], effects=["reads"],
        is_guarded=True, takes_out="opsmith.lcm")
    case.check("randint(1, 30, (3, 4)), randint(1, 30, (3, 4))")


def test_lcm_():
    case = OpCase(
        LIBRARY, "lcm_", ["opsmith.lcm_", "Tensor.lcm_"], ["input", "other"],
        effects=["reads", "writes"], mutates=["input"], is_guarded=True)
    case.check("randint(1, 30, (3, 4)), randint(1, 30, (3, 4))")
