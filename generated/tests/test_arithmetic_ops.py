# Generated from the registry by `make generate`. Do not edit.
from harness.op_case import OpCase


def test_add():
    case = OpCase(
        places=["opsmith.add", "Tensor.add"], parameters=["input", "other", "alpha"],
        takes_out="opsmith.add")
    case.check("randn(3, 4), randn(3, 4)")
    case.check("randn(3, 4), randn(4), alpha=2")


def test_add_():
    case = OpCase(places=["Tensor.add_"], parameters=["input", "other", "alpha"], mutates=["input"])
    case.check("randn(3, 4), randn(3, 4)")
    case.check("randn(3, 4), randn(4), alpha=2")


def test_add_scalar():
    case = OpCase(
        places=["opsmith.add", "Tensor.add"], parameters=["input", "other", "alpha"],
        takes_out="opsmith.add")
    case.check("randn(3, 4), 2.5")
    case.check("arange(4), 2, alpha=3")


def test_add_scalar_():
    case = OpCase(places=["Tensor.add_"], parameters=["input", "other", "alpha"], mutates=["input"])
    case.check("randn(3, 4), 2.5")
    case.check("arange(4), 2, alpha=3")


def test_sub():
    case = OpCase(
        places=["opsmith.sub", "Tensor.sub", "opsmith.subtract", "Tensor.subtract"],
        parameters=["input", "other", "alpha"], takes_out="opsmith.sub")
    case.check("randn(3, 4), randn(3, 4)")
    case.check("randn(3, 4), randn(4), alpha=2")


def test_sub_():
    case = OpCase(
        places=["Tensor.sub_", "Tensor.subtract_"], parameters=["input", "other", "alpha"],
        mutates=["input"])
    case.check("randn(3, 4), randn(3, 4)")
    case.check("randn(3, 4), randn(4), alpha=2")


def test_sub_scalar():
    case = OpCase(
        places=["opsmith.sub", "Tensor.sub", "opsmith.subtract", "Tensor.subtract"],
        parameters=["input", "other", "alpha"], takes_out="opsmith.sub")
    case.check("randn(3, 4), 2.5")


def test_sub_scalar_():
    case = OpCase(
        places=["Tensor.sub_", "Tensor.subtract_"], parameters=["input", "other", "alpha"],
        mutates=["input"])
    case.check("randn(3, 4), 2.5")


def test_rsub():
    case = OpCase(
        places=["opsmith.rsub"], parameters=["input", "other", "alpha"], takes_out="opsmith.rsub")
    case.check("randn(3, 4), randn(4), alpha=2")


def test_rsub_scalar():
    case = OpCase(
        places=["opsmith.rsub"], parameters=["input", "other", "alpha"], takes_out="opsmith.rsub")
    case.check("randn(3, 4), 2.5")


def test_mul():
    case = OpCase(
        places=["opsmith.mul", "Tensor.mul", "opsmith.multiply", "Tensor.multiply"],
        parameters=["input", "other"], takes_out="opsmith.mul")
    case.check("randn(3, 4), randn(3, 4)")
    case.check("randn(3, 4), randn(4)")


def test_mul_():
    case = OpCase(
        places=["Tensor.mul_", "Tensor.multiply_"], parameters=["input", "other"],
        mutates=["input"])
    case.check("randn(3, 4), randn(3, 4)")
    case.check("randn(3, 4), randn(4)")


def test_mul_scalar():
    case = OpCase(
        places=["opsmith.mul", "Tensor.mul", "opsmith.multiply", "Tensor.multiply"],
        parameters=["input", "other"], takes_out="opsmith.mul")
    case.check("randn(3, 4), 2.5")


def test_mul_scalar_():
    case = OpCase(
        places=["Tensor.mul_", "Tensor.multiply_"], parameters=["input", "other"],
        mutates=["input"])
    case.check("randn(3, 4), 2.5")


def test_div():
    case = OpCase(
        places=["opsmith.div", "Tensor.div", "opsmith.divide", "Tensor.divide", "opsmith.true_divide", "Tensor.true_divide"],
        parameters=["input", "other"], takes_out="opsmith.div")
    case.check("randn(3, 4), rand(3, 4) + 1")


def test_div_():
    case = OpCase(
        places=["Tensor.div_", "Tensor.divide_", "Tensor.true_divide_"],
        parameters=["input", "other"], mutates=["input"])
    case.check("randn(3, 4), rand(3, 4) + 1")


def test_div_scalar():
    case = OpCase(
        places=["opsmith.div", "Tensor.div", "opsmith.divide", "Tensor.divide", "opsmith.true_divide", "Tensor.true_divide"],
        parameters=["input", "other"], takes_out="opsmith.div")
    case.check("randn(3, 4), 2.5")


def test_div_scalar_():
    case = OpCase(
        places=["Tensor.div_", "Tensor.divide_", "Tensor.true_divide_"],
        parameters=["input", "other"], mutates=["input"])
    case.check("randn(3, 4), 2.5")


def test_div_mode():
    case = OpCase(
        places=["opsmith.div", "Tensor.div", "opsmith.divide", "Tensor.divide"],
        parameters=["input", "other", "rounding_mode"], takes_out="opsmith.div")
    case.check("arange(-4, 4), 3, rounding_mode=\"floor\"")
    case.check("randn(3, 4), rand(4), rounding_mode=\"trunc\"")


def test_div_mode_():
    case = OpCase(
        places=["Tensor.div_", "Tensor.divide_"], parameters=["input", "other", "rounding_mode"],
        mutates=["input"])
    case.check("arange(-4, 4), 3, rounding_mode=\"floor\"")
    case.check("randn(3, 4), rand(4), rounding_mode=\"trunc\"")


def test_rdiv():
    case = OpCase(
        places=["private.rdiv"], parameters=["input", "other"],
        reference="lambda input, other: other / input")
    case.check("rand(3, 4) + 1, 2.5")


def test_rdiv_tensor():
    case = OpCase(
        places=["private.rdiv"], parameters=["input", "other"],
        reference="lambda input, other: input.__rtruediv__(other)")
    case.check("rand(3, 4) + 1, randn(4)")


def test_floor_divide():
    case = OpCase(
        places=["opsmith.floor_divide", "Tensor.floor_divide"], parameters=["input", "other"],
        takes_out="opsmith.floor_divide")
    case.check("arange(-4, 4), 3")
    case.check("randn(3, 4), rand(4) + 0.1")


def test_floor_divide_():
    case = OpCase(places=["Tensor.floor_divide_"], parameters=["input", "other"], mutates=["input"])
    case.check("arange(-4, 4), 3")
    case.check("randn(3, 4), rand(4) + 0.1")


def test_fmod():
    case = OpCase(
        places=["opsmith.fmod", "Tensor.fmod"], parameters=["input", "other"],
        takes_out="opsmith.fmod")
    case.check("randn(3, 4), rand(3, 4) + 0.5")


def test_fmod_():
    case = OpCase(places=["Tensor.fmod_"], parameters=["input", "other"], mutates=["input"])
    case.check("randn(3, 4), rand(3, 4) + 0.5")


def test_fmod_scalar():
    case = OpCase(
        places=["opsmith.fmod", "Tensor.fmod"], parameters=["input", "other"],
        takes_out="opsmith.fmod")
    case.check("randn(3, 4), 0.7")


def test_fmod_scalar_():
    case = OpCase(places=["Tensor.fmod_"], parameters=["input", "other"], mutates=["input"])
    case.check("randn(3, 4), 0.7")


def test_remainder():
    case = OpCase(
        places=["opsmith.remainder", "Tensor.remainder"], parameters=["input", "other"],
        takes_out="opsmith.remainder")
    case.check("randn(3, 4), rand(3, 4) + 0.5")


def test_remainder_():
    case = OpCase(places=["Tensor.remainder_"], parameters=["input", "other"], mutates=["input"])
    case.check("randn(3, 4), rand(3, 4) + 0.5")


def test_remainder_scalar():
    case = OpCase(
        places=["opsmith.remainder", "Tensor.remainder"], parameters=["input", "other"],
        takes_out="opsmith.remainder")
    case.check("randn(3, 4), 0.7")


def test_remainder_scalar_():
    case = OpCase(places=["Tensor.remainder_"], parameters=["input", "other"], mutates=["input"])
    case.check("randn(3, 4), 0.7")


def test_remainder_scalar_tensor():
    case = OpCase(
        places=["opsmith.remainder"], parameters=["input", "other"], takes_out="opsmith.remainder")
    case.check("2, rand(3, 4) + 0.5")


def test_neg():
    case = OpCase(
        places=["opsmith.neg", "Tensor.neg", "opsmith.negative", "Tensor.negative"],
        parameters=["input"], takes_out="opsmith.neg")
    case.check("randn(3, 4)")


def test_neg_():
    case = OpCase(
        places=["opsmith.neg_", "Tensor.neg_", "opsmith.negative_", "Tensor.negative_"],
        parameters=["input"], mutates=["input"])
    case.check("randn(3, 4)")


def test_positive():
    case = OpCase(places=["opsmith.positive", "Tensor.positive"], parameters=["input"])
    case.check("randn(3, 4)")


def test_abs():
    case = OpCase(
        places=["opsmith.abs", "Tensor.abs", "opsmith.absolute", "Tensor.absolute"],
        parameters=["input"], takes_out="opsmith.abs")
    case.check("randn(3, 4)")


def test_abs_():
    case = OpCase(
        places=["opsmith.abs_", "Tensor.abs_", "Tensor.absolute_"], parameters=["input"],
        mutates=["input"])
    case.check("randn(3, 4)")


def test_sign():
    case = OpCase(
        places=["opsmith.sign", "Tensor.sign"], parameters=["input"], takes_out="opsmith.sign")
    case.check("randn(3, 4)")


def test_sign_():
    case = OpCase(places=["Tensor.sign_"], parameters=["input"], mutates=["input"])
    case.check("randn(3, 4)")


def test_sgn():
    case = OpCase(
        places=["opsmith.sgn", "Tensor.sgn"], parameters=["input"], takes_out="opsmith.sgn")
    case.check("randn(3, 4)")


def test_sgn_():
    case = OpCase(places=["Tensor.sgn_"], parameters=["input"], mutates=["input"])
    case.check("randn(3, 4)")


def test_signbit():
    case = OpCase(
        places=["opsmith.signbit", "Tensor.signbit"], parameters=["input"],
        takes_out="opsmith.signbit")
    case.check("randn(3, 4)")


def test_copysign():
    case = OpCase(
        places=["opsmith.copysign", "Tensor.copysign"], parameters=["input", "other"],
        takes_out="opsmith.copysign")
    case.check("randn(3, 4), randn(3, 4)")


def test_copysign_():
    case = OpCase(places=["Tensor.copysign_"], parameters=["input", "other"], mutates=["input"])
    case.check("randn(3, 4), randn(3, 4)")


def test_copysign_scalar():
    case = OpCase(
        places=["opsmith.copysign", "Tensor.copysign"], parameters=["input", "other"],
        takes_out="opsmith.copysign")
    case.check("randn(3, 4), 2")


def test_copysign_scalar_():
    case = OpCase(places=["Tensor.copysign_"], parameters=["input", "other"], mutates=["input"])
    case.check("randn(3, 4), 2")


def test_reciprocal():
    case = OpCase(
        places=["opsmith.reciprocal", "Tensor.reciprocal"], parameters=["input"],
        takes_out="opsmith.reciprocal")
    case.check("rand(3, 4) + 0.5")


def test_reciprocal_():
    case = OpCase(
        places=["opsmith.reciprocal_", "Tensor.reciprocal_"], parameters=["input"],
        mutates=["input"])
    case.check("rand(3, 4) + 0.5")


def test_square():
    case = OpCase(
        places=["opsmith.square", "Tensor.square"], parameters=["input"],
        takes_out="opsmith.square")
    case.check("randn(3, 4)")


def test_square_():
    case = OpCase(
        places=["opsmith.square_", "Tensor.square_"], parameters=["input"], mutates=["input"])
    case.check("randn(3, 4)")


def test_sqrt():
    case = OpCase(
        places=["opsmith.sqrt", "Tensor.sqrt"], parameters=["input"], takes_out="opsmith.sqrt")
    case.check("rand(3, 4) + 0.1")


def test_sqrt_():
    case = OpCase(places=["opsmith.sqrt_", "Tensor.sqrt_"], parameters=["input"], mutates=["input"])
    case.check("rand(3, 4) + 0.1")


def test_rsqrt():
    case = OpCase(
        places=["opsmith.rsqrt", "Tensor.rsqrt"], parameters=["input"], takes_out="opsmith.rsqrt")
    case.check("rand(3, 4) + 0.1")


def test_rsqrt_():
    case = OpCase(
        places=["opsmith.rsqrt_", "Tensor.rsqrt_"], parameters=["input"], mutates=["input"])
    case.check("rand(3, 4) + 0.1")


def test_pow():
    case = OpCase(
        places=["opsmith.pow", "Tensor.pow"], parameters=["input", "exponent"],
        takes_out="opsmith.pow")
    case.check("rand(3, 4) + 0.5, randn(3, 4)")


def test_pow_():
    case = OpCase(places=["Tensor.pow_"], parameters=["input", "exponent"], mutates=["input"])
    case.check("rand(3, 4) + 0.5, randn(3, 4)")


def test_pow_scalar_base():
    case = OpCase(places=["opsmith.pow"], parameters=["input", "exponent"], takes_out="opsmith.pow")
    case.check("2, randn(3, 4)")


def test_pow_scalar():
    case = OpCase(
        places=["opsmith.pow", "Tensor.pow"], parameters=["input", "exponent"],
        takes_out="opsmith.pow")
    case.check("rand(3, 4) + 0.5, 2")


def test_pow_scalar_():
    case = OpCase(places=["Tensor.pow_"], parameters=["input", "exponent"], mutates=["input"])
    case.check("rand(3, 4) + 0.5, 2")


def test_float_power():
    case = OpCase(
        places=["opsmith.float_power", "Tensor.float_power"], parameters=["input", "exponent"],
        takes_out="opsmith.float_power")
    case.check("rand(3, 4, dtype=float64) + 0.5, randn(3, 4)")


def test_float_power_():
    case = OpCase(
        places=["Tensor.float_power_"], parameters=["input", "exponent"], mutates=["input"])
    case.check("rand(3, 4, dtype=float64) + 0.5, randn(3, 4)")


def test_float_power_scalar_base():
    case = OpCase(
        places=["opsmith.float_power"], parameters=["input", "exponent"],
        takes_out="opsmith.float_power")
    case.check("2, randn(3, 4)")


def test_float_power_scalar():
    case = OpCase(
        places=["opsmith.float_power", "Tensor.float_power"], parameters=["input", "exponent"],
        takes_out="opsmith.float_power")
    case.check("rand(3, 4, dtype=float64) + 0.5, 2")


def test_float_power_scalar_():
    case = OpCase(
        places=["Tensor.float_power_"], parameters=["input", "exponent"], mutates=["input"])
    case.check("rand(3, 4, dtype=float64) + 0.5, 2")


def test_addcmul():
    case = OpCase(
        places=["opsmith.addcmul", "Tensor.addcmul"],
        parameters=["input", "tensor1", "tensor2", "value"], takes_out="opsmith.addcmul")
    case.check("randn(3, 4), randn(3, 4), randn(3, 4), value=0.5")


def test_addcmul_():
    case = OpCase(
        places=["Tensor.addcmul_"], parameters=["input", "tensor1", "tensor2", "value"],
        mutates=["input"])
    case.check("randn(3, 4), randn(3, 4), randn(3, 4), value=0.5")


def test_addcdiv():
    case = OpCase(
        places=["opsmith.addcdiv", "Tensor.addcdiv"],
        parameters=["input", "tensor1", "tensor2", "value"], takes_out="opsmith.addcdiv")
    case.check("randn(3, 4), randn(3, 4), rand(3, 4) + 1, value=0.5")


def test_addcdiv_():
    case = OpCase(
        places=["Tensor.addcdiv_"], parameters=["input", "tensor1", "tensor2", "value"],
        mutates=["input"])
    case.check("randn(3, 4), randn(3, 4), rand(3, 4) + 1, value=0.5")


def test_lerp():
    case = OpCase(
        places=["opsmith.lerp", "Tensor.lerp"], parameters=["input", "end", "weight"],
        takes_out="opsmith.lerp")
    case.check("randn(3, 4), randn(3, 4), rand(3, 4)")


def test_lerp_():
    case = OpCase(places=["Tensor.lerp_"], parameters=["input", "end", "weight"], mutates=["input"])
    case.check("randn(3, 4), randn(3, 4), rand(3, 4)")


def test_lerp_scalar():
    case = OpCase(
        places=["opsmith.lerp", "Tensor.lerp"], parameters=["input", "end", "weight"],
        takes_out="opsmith.lerp")
    case.check("randn(3, 4), randn(3, 4), 0.25")


def test_lerp_scalar_():
    case = OpCase(places=["Tensor.lerp_"], parameters=["input", "end", "weight"], mutates=["input"])
    case.check("randn(3, 4), randn(3, 4), 0.25")


def test_ceil():
    case = OpCase(
        places=["opsmith.ceil", "Tensor.ceil"], parameters=["input"], takes_out="opsmith.ceil")
    case.check("randn(3, 4)")


def test_ceil_():
    case = OpCase(places=["opsmith.ceil_", "Tensor.ceil_"], parameters=["input"], mutates=["input"])
    case.check("randn(3, 4)")


def test_floor():
    case = OpCase(
        places=["opsmith.floor", "Tensor.floor"], parameters=["input"], takes_out="opsmith.floor")
    case.check("randn(3, 4)")


def test_floor_():
    case = OpCase(
        places=["opsmith.floor_", "Tensor.floor_"], parameters=["input"], mutates=["input"])
    case.check("randn(3, 4)")


def test_round():
    case = OpCase(
        places=["opsmith.round", "Tensor.round", "special.round"], parameters=["input"],
        takes_out="opsmith.round")
    case.check("randn(3, 4)")


def test_round_():
    case = OpCase(
        places=["opsmith.round_", "Tensor.round_"], parameters=["input"], mutates=["input"])
    case.check("randn(3, 4)")


def test_round_decimals():
    case = OpCase(
        places=["opsmith.round", "Tensor.round", "special.round"], parameters=["input", "decimals"],
        takes_out="opsmith.round")
    case.check("randn(3, 4), decimals=1")


def test_round_decimals_():
    case = OpCase(
        places=["opsmith.round_", "Tensor.round_"], parameters=["input", "decimals"],
        mutates=["input"])
    case.check("randn(3, 4), decimals=1")


def test_trunc():
    case = OpCase(
        places=["opsmith.trunc", "Tensor.trunc", "opsmith.fix", "Tensor.fix"], parameters=["input"],
        takes_out="opsmith.trunc")
    case.check("randn(3, 4)")


def test_trunc_():
    case = OpCase(
        places=["opsmith.trunc_", "Tensor.trunc_", "opsmith.fix_", "Tensor.fix_"],
        parameters=["input"], mutates=["input"])
    case.check("randn(3, 4)")


def test_frac():
    case = OpCase(
        places=["opsmith.frac", "Tensor.frac"], parameters=["input"], takes_out="opsmith.frac")
    case.check("randn(3, 4)")


def test_frac_():
    case = OpCase(places=["opsmith.frac_", "Tensor.frac_"], parameters=["input"], mutates=["input"])
    case.check("randn(3, 4)")


def test_clamp():
    case = OpCase(
        places=["opsmith.clamp", "Tensor.clamp", "opsmith.clip", "Tensor.clip"],
        parameters=["input", "min", "max"], takes_out="opsmith.clamp")
    case.check("randn(3, 4), min=-0.5, max=0.5")


def test_clamp_():
    case = OpCase(
        places=["opsmith.clamp_", "Tensor.clamp_", "opsmith.clip_", "Tensor.clip_"],
        parameters=["input", "min", "max"], mutates=["input"])
    case.check("randn(3, 4), min=-0.5, max=0.5")


def test_clamp_tensor():
    case = OpCase(
        places=["opsmith.clamp", "Tensor.clamp", "opsmith.clip", "Tensor.clip"],
        parameters=["input", "min", "max"], takes_out="opsmith.clamp")
    case.check("randn(3, 4), -rand(4), rand(4)")


def test_clamp_tensor_():
    case = OpCase(
        places=["opsmith.clamp_", "Tensor.clamp_", "opsmith.clip_", "Tensor.clip_"],
        parameters=["input", "min", "max"], mutates=["input"])
    case.check("randn(3, 4), -rand(4), rand(4)")


def test_clamp_min():
    case = OpCase(
        places=["opsmith.clamp_min", "Tensor.clamp_min"], parameters=["input", "min"],
        takes_out="opsmith.clamp_min")
    case.check("randn(3, 4), 0.1")


def test_clamp_min_():
    case = OpCase(
        places=["opsmith.clamp_min_", "Tensor.clamp_min_"], parameters=["input", "min"],
        mutates=["input"])
    case.check("randn(3, 4), 0.1")


def test_clamp_min_tensor():
    case = OpCase(
        places=["opsmith.clamp_min", "Tensor.clamp_min"], parameters=["input", "min"],
        takes_out="opsmith.clamp_min")
    case.check("randn(3, 4), randn(3, 4)")


def test_clamp_min_tensor_():
    case = OpCase(
        places=["opsmith.clamp_min_", "Tensor.clamp_min_"], parameters=["input", "min"],
        mutates=["input"])
    case.check("randn(3, 4), randn(3, 4)")


def test_clamp_max():
    case = OpCase(
        places=["opsmith.clamp_max", "Tensor.clamp_max"], parameters=["input", "max"],
        takes_out="opsmith.clamp_max")
    case.check("randn(3, 4), 0.1")


def test_clamp_max_():
    case = OpCase(
        places=["opsmith.clamp_max_", "Tensor.clamp_max_"], parameters=["input", "max"],
        mutates=["input"])
    case.check("randn(3, 4), 0.1")


def test_clamp_max_tensor():
    case = OpCase(
        places=["opsmith.clamp_max", "Tensor.clamp_max"], parameters=["input", "max"],
        takes_out="opsmith.clamp_max")
    case.check("randn(3, 4), randn(3, 4)")


def test_clamp_max_tensor_():
    case = OpCase(
        places=["opsmith.clamp_max_", "Tensor.clamp_max_"], parameters=["input", "max"],
        mutates=["input"])
    case.check("randn(3, 4), randn(3, 4)")


def test_maximum():
    case = OpCase(
        places=["opsmith.maximum", "Tensor.maximum"], parameters=["input", "other"],
        takes_out="opsmith.maximum")
    case.check("randn(3, 4), randn(3, 4)")


def test_minimum():
    case = OpCase(
        places=["opsmith.minimum", "Tensor.minimum"], parameters=["input", "other"],
        takes_out="opsmith.minimum")
    case.check("randn(3, 4), randn(3, 4)")


def test_fmax():
    case = OpCase(
        places=["opsmith.fmax", "Tensor.fmax"], parameters=["input", "other"],
        takes_out="opsmith.fmax")
    case.check("randn(3, 4), randn(3, 4)")


def test_fmin():
    case = OpCase(
        places=["opsmith.fmin", "Tensor.fmin"], parameters=["input", "other"],
        takes_out="opsmith.fmin")
    case.check("randn(3, 4), randn(3, 4)")


def test_nan_to_num():
    case = OpCase(
        places=["opsmith.nan_to_num", "Tensor.nan_to_num"],
        parameters=["input", "nan", "posinf", "neginf"], takes_out="opsmith.nan_to_num")
    case.check("tensor([1.0, nan, inf, -inf]), nan=2.0, posinf=3.0")


def test_nan_to_num_():
    case = OpCase(
        places=["opsmith.nan_to_num_", "Tensor.nan_to_num_"],
        parameters=["input", "nan", "posinf", "neginf"], mutates=["input"])
    case.check("tensor([1.0, nan, inf, -inf]), nan=2.0, posinf=3.0")


def test_nextafter():
    case = OpCase(
        places=["opsmith.nextafter", "Tensor.nextafter"], parameters=["input", "other"],
        takes_out="opsmith.nextafter")
    case.check("randn(3, 4), randn(3, 4)")


def test_nextafter_():
    case = OpCase(places=["Tensor.nextafter_"], parameters=["input", "other"], mutates=["input"])
    case.check("randn(3, 4), randn(3, 4)")


def test_heaviside():
    case = OpCase(
        places=["opsmith.heaviside", "Tensor.heaviside"], parameters=["input", "values"],
        takes_out="opsmith.heaviside")
    case.check("tensor([-1.0, 0.0, 2.0]), rand(3)")


def test_heaviside_():
    case = OpCase(places=["Tensor.heaviside_"], parameters=["input", "values"], mutates=["input"])
    case.check("tensor([-1.0, 0.0, 2.0]), rand(3)")


def test_ldexp():
    case = OpCase(
        places=["opsmith.ldexp", "Tensor.ldexp"], parameters=["input", "other"],
        takes_out="opsmith.ldexp")
    case.check("randn(3, 4), arange(4)")


def test_ldexp_():
    case = OpCase(
        places=["opsmith.ldexp_", "Tensor.ldexp_"], parameters=["input", "other"],
        mutates=["input"])
    case.check("randn(3, 4), arange(4)")


def test_frexp():
    case = OpCase(
        places=["opsmith.frexp", "Tensor.frexp"], parameters=["input"], takes_out="opsmith.frexp")
    case.check("randn(3, 4)")


def test_hypot():
    case = OpCase(
        places=["opsmith.hypot", "Tensor.hypot"], parameters=["input", "other"],
        takes_out="opsmith.hypot")
    case.check("randn(3, 4), randn(3, 4)")


def test_hypot_():
    case = OpCase(places=["Tensor.hypot_"], parameters=["input", "other"], mutates=["input"])
    case.check("randn(3, 4), randn(3, 4)")


def test_gcd():
    case = OpCase(
        places=["opsmith.gcd", "Tensor.gcd"], parameters=["input", "other"],
        takes_out="opsmith.gcd")
    case.check("randint(1, 30, (3, 4)), randint(1, 30, (3, 4))")


def test_gcd_():
    case = OpCase(
        places=["opsmith.gcd_", "Tensor.gcd_"], parameters=["input", "other"], mutates=["input"])
    case.check("randint(1, 30, (3, 4)), randint(1, 30, (3, 4))")


def test_lcm():
    case = OpCase(
        places=["opsmith.lcm", "Tensor.lcm"], parameters=["input", "other"],
        takes_out="opsmith.lcm")
    case.check("randint(1, 30, (3, 4)), randint(1, 30, (3, 4))")


def test_lcm_():
    case = OpCase(
        places=["opsmith.lcm_", "Tensor.lcm_"], parameters=["input", "other"], mutates=["input"])
    case.check("randint(1, 30, (3, 4)), randint(1, 30, (3, 4))")
