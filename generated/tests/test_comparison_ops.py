# Generated from the registry by `make generate`. Do not edit.
from harness.op_case import OpCase


def test_eq():
    case = OpCase(
        places=["opsmith.eq", "Tensor.eq"], parameters=["input", "other"], takes_out="opsmith.eq")
    case.check("arange(4.0), ones(4)")


def test_eq_():
    case = OpCase(places=["Tensor.eq_"], parameters=["input", "other"], mutates=["input"])
    case.check("arange(4.0), ones(4)")


def test_eq_scalar():
    case = OpCase(
        places=["opsmith.eq", "Tensor.eq"], parameters=["input", "other"], takes_out="opsmith.eq")
    case.check("arange(4.0), 2")


def test_eq_scalar_():
    case = OpCase(places=["Tensor.eq_"], parameters=["input", "other"], mutates=["input"])
    case.check("arange(4.0), 2")


def test_ne():
    case = OpCase(
        places=["opsmith.ne", "Tensor.ne", "opsmith.not_equal", "Tensor.not_equal"],
        parameters=["input", "other"], takes_out="opsmith.ne")
    case.check("arange(4.0), ones(4)")


def test_ne_():
    case = OpCase(
        places=["Tensor.ne_", "Tensor.not_equal_"], parameters=["input", "other"],
        mutates=["input"])
    case.check("arange(4.0), ones(4)")


def test_ne_scalar():
    case = OpCase(
        places=["opsmith.ne", "Tensor.ne", "opsmith.not_equal", "Tensor.not_equal"],
        parameters=["input", "other"], takes_out="opsmith.ne")
    case.check("arange(4.0), 2")


def test_ne_scalar_():
    case = OpCase(
        places=["Tensor.ne_", "Tensor.not_equal_"], parameters=["input", "other"],
        mutates=["input"])
    case.check("arange(4.0), 2")


def test_lt():
    case = OpCase(
        places=["opsmith.lt", "Tensor.lt", "opsmith.less", "Tensor.less"],
        parameters=["input", "other"], takes_out="opsmith.lt")
    case.check("arange(4.0), ones(4)")


def test_lt_():
    case = OpCase(
        places=["Tensor.lt_", "Tensor.less_"], parameters=["input", "other"], mutates=["input"])
    case.check("arange(4.0), ones(4)")


def test_lt_scalar():
    case = OpCase(
        places=["opsmith.lt", "Tensor.lt", "opsmith.less", "Tensor.less"],
        parameters=["input", "other"], takes_out="opsmith.lt")
    case.check("arange(4.0), 2")


def test_lt_scalar_():
    case = OpCase(
        places=["Tensor.lt_", "Tensor.less_"], parameters=["input", "other"], mutates=["input"])
    case.check("arange(4.0), 2")


def test_le():
    case = OpCase(
        places=["opsmith.le", "Tensor.le", "opsmith.less_equal", "Tensor.less_equal"],
        parameters=["input", "other"], takes_out="opsmith.le")
    case.check("arange(4.0), ones(4)")


def test_le_():
    case = OpCase(
        places=["Tensor.le_", "Tensor.less_equal_"], parameters=["input", "other"],
        mutates=["input"])
    case.check("arange(4.0), ones(4)")


def test_le_scalar():
    case = OpCase(
        places=["opsmith.le", "Tensor.le", "opsmith.less_equal", "Tensor.less_equal"],
        parameters=["input", "other"], takes_out="opsmith.le")
    case.check("arange(4.0), 2")


def test_le_scalar_():
    case = OpCase(
        places=["Tensor.le_", "Tensor.less_equal_"], parameters=["input", "other"],
        mutates=["input"])
    case.check("arange(4.0), 2")


def test_gt():
    case = OpCase(
        places=["opsmith.gt", "Tensor.gt", "opsmith.greater", "Tensor.greater"],
        parameters=["input", "other"], takes_out="opsmith.gt")
    case.check("arange(4.0), ones(4)")


def test_gt_():
    case = OpCase(
        places=["Tensor.gt_", "Tensor.greater_"], parameters=["input", "other"], mutates=["input"])
    case.check("arange(4.0), ones(4)")


def test_gt_scalar():
    case = OpCase(
        places=["opsmith.gt", "Tensor.gt", "opsmith.greater", "Tensor.greater"],
        parameters=["input", "other"], takes_out="opsmith.gt")
    case.check("arange(4.0), 2")


def test_gt_scalar_():
    case = OpCase(
        places=["Tensor.gt_", "Tensor.greater_"], parameters=["input", "other"], mutates=["input"])
    case.check("arange(4.0), 2")


def test_ge():
    case = OpCase(
        places=["opsmith.ge", "Tensor.ge", "opsmith.greater_equal", "Tensor.greater_equal"],
        parameters=["input", "other"], takes_out="opsmith.ge")
    case.check("arange(4.0), ones(4)")


def test_ge_():
    case = OpCase(
        places=["Tensor.ge_", "Tensor.greater_equal_"], parameters=["input", "other"],
        mutates=["input"])
    case.check("arange(4.0), ones(4)")


def test_ge_scalar():
    case = OpCase(
        places=["opsmith.ge", "Tensor.ge", "opsmith.greater_equal", "Tensor.greater_equal"],
        parameters=["input", "other"], takes_out="opsmith.ge")
    case.check("arange(4.0), 2")


def test_ge_scalar_():
    case = OpCase(
        places=["Tensor.ge_", "Tensor.greater_equal_"], parameters=["input", "other"],
        mutates=["input"])
    case.check("arange(4.0), 2")


def test_equal():
    case = OpCase(places=["opsmith.equal", "Tensor.equal"], parameters=["input", "other"])
    case.check("arange(4), arange(4)")


def test_isclose():
    case = OpCase(
        places=["opsmith.isclose", "Tensor.isclose"],
        parameters=["input", "other", "rtol", "atol", "equal_nan"], takes_out="opsmith.isclose")
    case.check("randn(3, 4), randn(3, 4), atol=1.0")


def test_allclose():
    case = OpCase(
        places=["opsmith.allclose", "Tensor.allclose"],
        parameters=["input", "other", "rtol", "atol", "equal_nan"])
    case.check("randn(3, 4), randn(3, 4), atol=10.0")


def test_isnan():
    case = OpCase(
        places=["opsmith.isnan", "Tensor.isnan"], parameters=["input"], takes_out="opsmith.isnan")
    case.check("tensor([1.0, nan, inf, -inf])")


def test_isinf():
    case = OpCase(
        places=["opsmith.isinf", "Tensor.isinf"], parameters=["input"], takes_out="opsmith.isinf")
    case.check("tensor([1.0, nan, inf, -inf])")


def test_isposinf():
    case = OpCase(
        places=["opsmith.isposinf", "Tensor.isposinf"], parameters=["input"],
        takes_out="opsmith.isposinf")
    case.check("tensor([1.0, nan, inf, -inf])")


def test_isneginf():
    case = OpCase(
        places=["opsmith.isneginf", "Tensor.isneginf"], parameters=["input"],
        takes_out="opsmith.isneginf")
    case.check("tensor([1.0, nan, inf, -inf])")


def test_isfinite():
    case = OpCase(
        places=["opsmith.isfinite", "Tensor.isfinite"], parameters=["input"],
        takes_out="opsmith.isfinite")
    case.check("tensor([1.0, nan, inf, -inf])")


def test_isreal():
    case = OpCase(
        places=["opsmith.isreal", "Tensor.isreal"], parameters=["input"],
        takes_out="opsmith.isreal")
    case.check("tensor([1, 2j])")


def test_isin():
    case = OpCase(
        places=["opsmith.isin"],
        parameters=["elements", "test_elements", "assume_unique", "invert"],
        takes_out="opsmith.isin")
    case.check("randint(5, (6,)), randint(5, (6,))")


def test_isin_scalar():
    case = OpCase(
        places=["opsmith.isin"], parameters=["elements", "test_element", "assume_unique", "invert"],
        takes_out="opsmith.isin")
    case.check("randint(5, (6,)), 2")


def test_isin_scalar_tensor():
    case = OpCase(
        places=["opsmith.isin"], parameters=["element", "test_elements", "assume_unique", "invert"],
        takes_out="opsmith.isin")
    case.check("2, randint(5, (6,))")


def test_is_nonzero():
    case = OpCase(places=["opsmith.is_nonzero", "Tensor.is_nonzero"], parameters=["input"])
    case.check("tensor([2.0])")


def test_logical_and():
    case = OpCase(
        places=["opsmith.logical_and", "Tensor.logical_and"], parameters=["input", "other"],
        takes_out="opsmith.logical_and")
    case.check("randn(3, 4) > 0, randn(3, 4) > 0")


def test_logical_and_():
    case = OpCase(places=["Tensor.logical_and_"], parameters=["input", "other"], mutates=["input"])
    case.check("randn(3, 4) > 0, randn(3, 4) > 0")


def test_logical_or():
    case = OpCase(
        places=["opsmith.logical_or", "Tensor.logical_or"], parameters=["input", "other"],
        takes_out="opsmith.logical_or")
    case.check("randn(3, 4) > 0, randn(3, 4) > 0")


def test_logical_or_():
    case = OpCase(places=["Tensor.logical_or_"], parameters=["input", "other"], mutates=["input"])
    case.check("randn(3, 4) > 0, randn(3, 4) > 0")


def test_logical_xor():
    case = OpCase(
        places=["opsmith.logical_xor", "Tensor.logical_xor"], parameters=["input", "other"],
        takes_out="opsmith.logical_xor")
    case.check("randn(3, 4) > 0, randn(3, 4) > 0")


def test_logical_xor_():
    case = OpCase(places=["Tensor.logical_xor_"], parameters=["input", "other"], mutates=["input"])
    case.check("randn(3, 4) > 0, randn(3, 4) > 0")


def test_logical_not():
    case = OpCase(
        places=["opsmith.logical_not", "Tensor.logical_not"], parameters=["input"],
        takes_out="opsmith.logical_not")
    case.check("randn(3, 4) > 0")


def test_logical_not_():
    case = OpCase(places=["Tensor.logical_not_"], parameters=["input"], mutates=["input"])
    case.check("randn(3, 4) > 0")


def test_bitwise_and():
    case = OpCase(
        places=["opsmith.bitwise_and", "Tensor.bitwise_and"], parameters=["input", "other"],
        takes_out="opsmith.bitwise_and")
    case.check("randint(16, (3, 4)), randint(16, (3, 4))")


def test_bitwise_and_():
    case = OpCase(places=["Tensor.bitwise_and_"], parameters=["input", "other"], mutates=["input"])
    case.check("randint(16, (3, 4)), randint(16, (3, 4))")


def test_bitwise_and_scalar():
    case = OpCase(
        places=["opsmith.bitwise_and", "Tensor.bitwise_and"], parameters=["input", "other"],
        takes_out="opsmith.bitwise_and")
    case.check("randint(16, (3, 4)), 2")


def test_bitwise_and_scalar_():
    case = OpCase(places=["Tensor.bitwise_and_"], parameters=["input", "other"], mutates=["input"])
    case.check("randint(16, (3, 4)), 2")


def test_bitwise_and_scalar_tensor():
    case = OpCase(
        places=["opsmith.bitwise_and"], parameters=["input", "other"],
        takes_out="opsmith.bitwise_and")
    case.check("2, randint(16, (3, 4))")


def test_bitwise_or():
    case = OpCase(
        places=["opsmith.bitwise_or", "Tensor.bitwise_or"], parameters=["input", "other"],
        takes_out="opsmith.bitwise_or")
    case.check("randint(16, (3, 4)), randint(16, (3, 4))")


def test_bitwise_or_():
    case = OpCase(places=["Tensor.bitwise_or_"], parameters=["input", "other"], mutates=["input"])
    case.check("randint(16, (3, 4)), randint(16, (3, 4))")


def test_bitwise_or_scalar():
    case = OpCase(
        places=["opsmith.bitwise_or", "Tensor.bitwise_or"], parameters=["input", "other"],
        takes_out="opsmith.bitwise_or")
    case.check("randint(16, (3, 4)), 2")


def test_bitwise_or_scalar_():
    case = OpCase(places=["Tensor.bitwise_or_"], parameters=["input", "other"], mutates=["input"])
    case.check("randint(16, (3, 4)), 2")


def test_bitwise_or_scalar_tensor():
    case = OpCase(
        places=["opsmith.bitwise_or"], parameters=["input", "other"],
        takes_out="opsmith.bitwise_or")
    case.check("2, randint(16, (3, 4))")


def test_bitwise_xor():
    case = OpCase(
        places=["opsmith.bitwise_xor", "Tensor.bitwise_xor"], parameters=["input", "other"],
        takes_out="opsmith.bitwise_xor")
    case.check("randint(16, (3, 4)), randint(16, (3, 4))")


def test_bitwise_xor_():
    case = OpCase(places=["Tensor.bitwise_xor_"], parameters=["input", "other"], mutates=["input"])
    case.check("randint(16, (3, 4)), randint(16, (3, 4))")


def test_bitwise_xor_scalar():
    case = OpCase(
        places=["opsmith.bitwise_xor", "Tensor.bitwise_xor"], parameters=["input", "other"],
        takes_out="opsmith.bitwise_xor")
    case.check("randint(16, (3, 4)), 2")


def test_bitwise_xor_scalar_():
    case = OpCase(places=["Tensor.bitwise_xor_"], parameters=["input", "other"], mutates=["input"])
    case.check("randint(16, (3, 4)), 2")


def test_bitwise_xor_scalar_tensor():
    case = OpCase(
        places=["opsmith.bitwise_xor"], parameters=["input", "other"],
        takes_out="opsmith.bitwise_xor")
    case.check("2, randint(16, (3, 4))")


def test_bitwise_not():
    case = OpCase(
        places=["opsmith.bitwise_not", "Tensor.bitwise_not"], parameters=["input"],
        takes_out="opsmith.bitwise_not")
    case.check("randint(16, (3, 4))")


def test_bitwise_not_():
    case = OpCase(places=["Tensor.bitwise_not_"], parameters=["input"], mutates=["input"])
    case.check("randint(16, (3, 4))")


def test_bitwise_left_shift():
    case = OpCase(
        places=["opsmith.bitwise_left_shift", "Tensor.bitwise_left_shift"],
        parameters=["input", "other"], takes_out="opsmith.bitwise_left_shift")
    case.check("randint(8, (3, 4)), randint(8, (3, 4))")


def test_bitwise_left_shift_():
    case = OpCase(
        places=["Tensor.bitwise_left_shift_"], parameters=["input", "other"], mutates=["input"])
    case.check("randint(8, (3, 4)), randint(8, (3, 4))")


def test_bitwise_left_shift_scalar():
    case = OpCase(
        places=["opsmith.bitwise_left_shift", "Tensor.bitwise_left_shift"],
        parameters=["input", "other"], takes_out="opsmith.bitwise_left_shift")
    case.check("randint(8, (3, 4)), 2")


def test_bitwise_left_shift_scalar_():
    case = OpCase(
        places=["Tensor.bitwise_left_shift_"], parameters=["input", "other"], mutates=["input"])
    case.check("randint(8, (3, 4)), 2")


def test_bitwise_left_shift_scalar_tensor():
    case = OpCase(
        places=["opsmith.bitwise_left_shift"], parameters=["input", "other"],
        takes_out="opsmith.bitwise_left_shift")
    case.check("2, randint(8, (3, 4))")


def test_bitwise_right_shift():
    case = OpCase(
        places=["opsmith.bitwise_right_shift", "Tensor.bitwise_right_shift"],
        parameters=["input", "other"], takes_out="opsmith.bitwise_right_shift")
    case.check("randint(8, (3, 4)), randint(8, (3, 4))")


def test_bitwise_right_shift_():
    case = OpCase(
        places=["Tensor.bitwise_right_shift_"], parameters=["input", "other"], mutates=["input"])
    case.check("randint(8, (3, 4)), randint(8, (3, 4))")


def test_bitwise_right_shift_scalar():
    case = OpCase(
        places=["opsmith.bitwise_right_shift", "Tensor.bitwise_right_shift"],
        parameters=["input", "other"], takes_out="opsmith.bitwise_right_shift")
    case.check("randint(8, (3, 4)), 2")


def test_bitwise_right_shift_scalar_():
    case = OpCase(
        places=["Tensor.bitwise_right_shift_"], parameters=["input", "other"], mutates=["input"])
    case.check("randint(8, (3, 4)), 2")


def test_bitwise_right_shift_scalar_tensor():
    case = OpCase(
        places=["opsmith.bitwise_right_shift"], parameters=["input", "other"],
        takes_out="opsmith.bitwise_right_shift")
    case.check("2, randint(8, (3, 4))")


def test_where():
    case = OpCase(
        places=["opsmith.where", "Tensor.where"], parameters=["condition", "input", "other"],
        takes_out="opsmith.where")
    case.check("randn(3, 4) > 0, randn(3, 4), randn(3, 4)")


def test_where_scalar_self():
    case = OpCase(
        places=["opsmith.where"], parameters=["condition", "input", "other"],
        takes_out="opsmith.where")
    case.check("randn(3, 4) > 0, 2, randn(3, 4)")


def test_where_scalar_other():
    case = OpCase(
        places=["opsmith.where", "Tensor.where"], parameters=["condition", "input", "other"],
        takes_out="opsmith.where")
    case.check("randn(3, 4) > 0, randn(3, 4), 2")


def test_where_scalar():
    case = OpCase(
        places=["opsmith.where"], parameters=["condition", "input", "other"],
        takes_out="opsmith.where")
    case.check("randn(3, 4) > 0, 2, 2")


def test_where_indices():
    case = OpCase(places=["opsmith.where"], parameters=["condition"])
    case.check("randn(3, 4) > 0")
