# Generated from the registry. Do not edit.
from opsmith._harness.kernel_case import KernelCase
from opsmith._harness.library import Library
from opsmith._harness.op_case import OpCase

LIBRARY = Library("opsmith", __file__)


def test_eq():
    case = OpCase(
        LIBRARY, "eq", ["opsmith.eq", "Tensor.eq"], ["input", "other"], effects=["reads"],
        operators=["self == other"], takes_out="opsmith.eq")
    case.check("arange(4.0), ones(4)")


def test_eq_():
    case = OpCase(
        LIBRARY, "eq_", ["Tensor.eq_"], ["input", "other"], effects=["reads", "writes"],
        mutates=["input"])
    case.check("arange(4.0), ones(4)")


def test_eq_scalar():
    case = OpCase(
        LIBRARY, "eq_scalar", ["opsmith.eq", "Tensor.eq"], ["input", "other"], effects=["reads"],
        operators=["self == other"], takes_out="opsmith.eq")
    case.check("arange(4.0), 2")


def test_eq_scalar_():
    case = OpCase(
        LIBRARY, "eq_scalar_", ["Tensor.eq_"], ["input", "other"], effects=["reads", "writes"],
        mutates=["input"])
    case.check("arange(4.0), 2")


def test_ne():
    case = OpCase(
        LIBRARY, "ne", ["opsmith.ne", "Tensor.ne", "opsmith.not_equal", "Tensor.not_equal"],
        ["input", "other"], effects=["reads"], operators=["self != other"], takes_out="opsmith.ne")
    case.check("arange(4.0), ones(4)")


def test_ne_():
    case = OpCase(
        LIBRARY, "ne_", ["Tensor.ne_", "Tensor.not_equal_"], ["input", "other"],
        effects=["reads", "writes"], mutates=["input"])
    case.check("arange(4.0), ones(4)")


def test_ne_scalar():
    case = OpCase(
        LIBRARY, "ne_scalar", ["opsmith.ne", "Tensor.ne", "opsmith.not_equal", "Tensor.not_equal"],
        ["input", "other"], effects=["reads"], operators=["self != other"], takes_out="opsmith.ne")
    case.check("arange(4.0), 2")


def test_ne_scalar_():
    case = OpCase(
        LIBRARY, "ne_scalar_", ["Tensor.ne_", "Tensor.not_equal_"], ["input", "other"],
        effects=["reads", "writes"], mutates=["input"])
    case.check("arange(4.0), 2")


def test_lt():
    case = OpCase(
        LIBRARY, "lt", ["opsmith.lt", "Tensor.lt", "opsmith.less", "Tensor.less"],
        ["input", "other"], effects=["reads"], operators=["self < other"], takes_out="opsmith.lt")
    case.check("arange(4.0), ones(4)")


def test_lt_():
    case = OpCase(
        LIBRARY, "lt_", ["Tensor.lt_", "Tensor.less_"], ["input", "other"],
        effects=["reads", "writes"], mutates=["input"])
    case.check("arange(4.0), ones(4)")


def test_lt_scalar():
    case = OpCase(
        LIBRARY, "lt_scalar", ["opsmith.lt", "Tensor.lt", "opsmith.less", "Tensor.less"],
        ["input", "other"], effects=["reads"], operators=["self < other"], takes_out="opsmith.lt")
    case.check("arange(4.0), 2")


def test_lt_scalar_():
    case = OpCase(
        LIBRARY, "lt_scalar_", ["Tensor.lt_", "Tensor.less_"], ["input", "other"],
        effects=["reads", "writes"], mutates=["input"])
    case.check("arange(4.0), 2")


def test_le():
    case = OpCase(
        LIBRARY, "le", ["opsmith.le", "Tensor.le", "opsmith.less_equal", "Tensor.less_equal"],
        ["input", "other"], effects=["reads"], operators=["self <= other"], takes_out="opsmith.le")
    case.check("arange(4.0), ones(4)")


def test_le_():
    case = OpCase(
        LIBRARY, "le_", ["Tensor.le_", "Tensor.less_equal_"], ["input", "other"],
        effects=["reads", "writes"], mutates=["input"])
    case.check("arange(4.0), ones(4)")


def test_le_scalar():
    case = OpCase(
        LIBRARY, "le_scalar",
        ["opsmith.le", "Tensor.le", "opsmith.less_equal", "Tensor.less_equal"], ["input", "other"],
        effects=["reads"], operators=["self <= other"], takes_out="opsmith.le")
    case.check("arange(4.0), 2")


def test_le_scalar_():
    case = OpCase(
        LIBRARY, "le_scalar_", ["Tensor.le_", "Tensor.less_equal_"], ["input", "other"],
        effects=["reads", "writes"], mutates=["input"])
    case.check("arange(4.0), 2")


def test_gt():
    case = OpCase(
        LIBRARY, "gt", ["opsmith.gt", "Tensor.gt", "opsmith.greater", "Tensor.greater"],
        ["input", "other"], effects=["reads"], operators=["self > other"], takes_out="opsmith.gt")
    case.check("arange(4.0), ones(4)")


def test_gt_():
    case = OpCase(
        LIBRARY, "gt_", ["Tensor.gt_", "Tensor.greater_"], ["input", "other"],
        effects=["reads", "writes"], mutates=["input"])
    case.check("arange(4.0), ones(4)")


def test_gt_scalar():
    case = OpCase(
        LIBRARY, "gt_scalar", ["opsmith.gt", "Tensor.gt", "opsmith.greater", "Tensor.greater"],
        ["input", "other"], effects=["reads"], operators=["self > other"], takes_out="opsmith.gt")
    case.check("arange(4.0), 2")


def test_gt_scalar_():
    case = OpCase(
        LIBRARY, "gt_scalar_", ["Tensor.gt_", "Tensor.greater_"], ["input", "other"],
        effects=["reads", "writes"], mutates=["input"])
    case.check("arange(4.0), 2")


def test_ge():
    case = OpCase(
        LIBRARY, "ge", ["opsmith.ge", "Tensor.ge", "opsmith.greater_equal", "Tensor.greater_equal"],
        ["input", "other"], effects=["reads"], operators=["self >= other"], takes_out="opsmith.ge")
    case.check("arange(4.0), ones(4)")


def test_ge_():
    case = OpCase(
        LIBRARY, "ge_", ["Tensor.ge_", "Tensor.greater_equal_"], ["input", "other"],
        effects=["reads", "writes"], mutates=["input"])
    case.check("arange(4.0), ones(4)")


def test_ge_scalar():
    case = OpCase(
        LIBRARY, "ge_scalar",
        ["opsmith.ge", "Tensor.ge", "opsmith.greater_equal", "Tensor.greater_equal"],
        ["input", "other"], effects=["reads"], operators=["self >= other"], takes_out="opsmith.ge")
    case.check("arange(4.0), 2")


def test_ge_scalar_():
    case = OpCase(
        LIBRARY, "ge_scalar_", ["Tensor.ge_", "Tensor.greater_equal_"], ["input", "other"],
        effects=["reads", "writes"], mutates=["input"])
    case.check("arange(4.0), 2")


def test_equal():
    case = OpCase(
        LIBRARY, "equal", ["opsmith.equal", "Tensor.equal"], ["input", "other"], effects=["reads"])
    case.check("arange(4), arange(4)")


def test_isclose():
    case = OpCase(
        LIBRARY, "isclose", ["opsmith.isclose", "Tensor.isclose"],
        ["input", "other", "rtol", "atol", "equal_nan"], effects=["reads"],
        defaults={"rtol": "1e-05", "atol": "1e-08", "equal_nan": "False"},
        others={"rtol": ["0.3", "2"], "atol": ["0.3", "2"], "equal_nan": ["True", "False"]},
        takes_out="opsmith.isclose")
    case.check(
        "randn(3, 4), randn(3, 4), atol=1.0",
        "tensor([0.0, 1.0]) / tensor([0.0, 1.0]), tensor([0.0, 1.0]) / tensor([0.0, 1.0])")


def test_allclose():
    case = OpCase(
        LIBRARY, "allclose", ["opsmith.allclose", "Tensor.allclose"],
        ["input", "other", "rtol", "atol", "equal_nan"], effects=["reads"],
        defaults={"rtol": "1e-05", "atol": "1e-08", "equal_nan": "False"},
        others={"rtol": ["0.3", "2"], "atol": ["0.3", "2"], "equal_nan": ["True", "False"]})
    case.check(
        "randn(3, 4), randn(3, 4), atol=10.0", "ones(2), full((2,), 1.5), rtol=0.4",
        "tensor([0.0, 1.0]) / tensor([0.0, 1.0]), tensor([0.0, 1.0]) / tensor([0.0, 1.0])")


def test_isnan():
    case = OpCase(
        LIBRARY, "isnan", ["opsmith.isnan", "Tensor.isnan"], ["input"], effects=["reads"],
        takes_out="opsmith.isnan")
    case.check("tensor([1.0, nan, inf, -inf])")


def test_isinf():
    case = OpCase(
        LIBRARY, "isinf", ["opsmith.isinf", "Tensor.isinf"], ["input"], effects=["reads"],
        takes_out="opsmith.isinf")
    case.check("tensor([1.0, nan, inf, -inf])")


def test_isposinf():
    case = OpCase(
        LIBRARY, "isposinf", ["opsmith.isposinf", "Tensor.isposinf"], ["input"], effects=["reads"],
        takes_out="opsmith.isposinf")
    case.check("tensor([1.0, nan, inf, -inf])")


def test_isneginf():
    case = OpCase(
        LIBRARY, "isneginf", ["opsmith.isneginf", "Tensor.isneginf"], ["input"], effects=["reads"],
        takes_out="opsmith.isneginf")
    case.check("tensor([1.0, nan, inf, -inf])")


def test_isfinite():
    case = OpCase(
        LIBRARY, "isfinite", ["opsmith.isfinite", "Tensor.isfinite"], ["input"], effects=["reads"],
        takes_out="opsmith.isfinite")
    case.check("tensor([1.0, nan, inf, -inf])")


def test_isreal():
    case = OpCase(
        LIBRARY, "isreal", ["opsmith.isreal", "Tensor.isreal"], ["input"], effects=["reads"],
        takes_out="opsmith.isreal")
    case.check("tensor([1, 2j])")


def test_isin():
    case = OpCase(
        LIBRARY, "isin", ["opsmith.isin"], ["elements", "test_elements", "assume_unique", "invert"],
        effects=["reads"], defaults={"assume_unique": "False", "invert": "False"},
        others={"assume_unique": ["True", "False"], "invert": ["True", "False"]},
        takes_out="opsmith.isin")
    case.check("randint(5, (6,)), randint(5, (6,))", "tensor([1, 1, 2]), arange(3, 100)")


def test_isin_scalar():
    case = OpCase(
        LIBRARY, "isin_scalar", ["opsmith.isin"],
        ["elements", "test_element", "assume_unique", "invert"], effects=["reads"],
        defaults={"assume_unique": "False", "invert": "False"},
        others={"assume_unique": ["True", "False"], "invert": ["True", "False"]},
        takes_out="opsmith.isin")
    case.check("randint(5, (6,)), 2")


def test_isin_scalar_tensor():
    case = OpCase(
        LIBRARY, "isin_scalar_tensor", ["opsmith.isin"],
        ["element", "test_elements", "assume_unique", "invert"], effects=["reads"],
        defaults={"assume_unique": "False", "invert": "False"},
        others={"assume_unique": ["True", "False"], "invert": ["True", "False"]},
        takes_out="opsmith.isin")
    case.check("2, randint(5, (6,))")


def test_is_nonzero():
    case = OpCase(
        LIBRARY, "is_nonzero", ["opsmith.is_nonzero", "Tensor.is_nonzero"], ["input"],
        effects=["reads"])
    case.check("tensor([2.0])")


def test_logical_and():
    case = OpCase(
        LIBRARY, "logical_and", ["opsmith.logical_and", "Tensor.logical_and"], ["input", "other"],
        effects=["reads"], takes_out="opsmith.logical_and")
    case.check("randn(3, 4) > 0, randn(3, 4) > 0")


def test_logical_and_():
    case = OpCase(
        LIBRARY, "logical_and_", ["Tensor.logical_and_"], ["input", "other"],
        effects=["reads", "writes"], mutates=["input"])
    case.check("randn(3, 4) > 0, randn(3, 4) > 0")


def test_logical_or():
    case = OpCase(
        LIBRARY, "logical_or", ["opsmith.logical_or", "Tensor.logical_or"], ["input", "other"],
        effects=["reads"], takes_out="opsmith.logical_or")
    case.check("randn(3, 4) > 0, randn(3, 4) > 0")


def test_logical_or_():
    case = OpCase(
        LIBRARY, "logical_or_", ["Tensor.logical_or_"], ["input", "other"],
        effects=["reads", "writes"], mutates=["input"])
    case.check("randn(3, 4) > 0, randn(3, 4) > 0")


def test_logical_xor():
    case = OpCase(
        LIBRARY, "logical_xor", ["opsmith.logical_xor", "Tensor.logical_xor"], ["input", "other"],
        effects=["reads"], takes_out="opsmith.logical_xor")
    case.check("randn(3, 4) > 0, randn(3, 4) > 0")


def test_logical_xor_():
    case = OpCase(
        LIBRARY, "logical_xor_", ["Tensor.logical_xor_"], ["input", "other"],
        effects=["reads", "writes"], mutates=["input"])
    case.check("randn(3, 4) > 0, randn(3, 4) > 0")


def test_logical_not():
    case = OpCase(
        LIBRARY, "logical_not", ["opsmith.logical_not", "Tensor.logical_not"], ["input"],
        effects=["reads"], takes_out="opsmith.logical_not")
    case.check("randn(3, 4) > 0")


def test_logical_not_():
    case = OpCase(
        LIBRARY, "logical_not_", ["Tensor.logical_not_"], ["input"], effects=["reads", "writes"],
        mutates=["input"])
    case.check("randn(3, 4) > 0")


def test_bitwise_and():
    case = OpCase(
        LIBRARY, "bitwise_and", ["opsmith.bitwise_and", "Tensor.bitwise_and"], ["input", "other"],
        effects=["reads"], operators=["self & other", "other & self"],
        takes_out="opsmith.bitwise_and")
    case.check("randint(16, (3, 4)), randint(16, (3, 4))")


def test_bitwise_and_():
    case = OpCase(
        LIBRARY, "bitwise_and_", ["Tensor.bitwise_and_"], ["input", "other"],
        effects=["reads", "writes"], mutates=["input"], operators=["self &= other"])
    case.check("randint(16, (3, 4)), randint(16, (3, 4))")


def test_bitwise_and_scalar():
    case = OpCase(
        LIBRARY, "bitwise_and_scalar", ["opsmith.bitwise_and", "Tensor.bitwise_and"],
        ["input", "other"], effects=["reads"], operators=["self & other", "other & self"],
        takes_out="opsmith.bitwise_and")
    case.check("randint(16, (3, 4)), 2")


def test_bitwise_and_scalar_():
    case = OpCase(
        LIBRARY, "bitwise_and_scalar_", ["Tensor.bitwise_and_"], ["input", "other"],
        effects=["reads", "writes"], mutates=["input"], operators=["self &= other"])
    case.check("randint(16, (3, 4)), 2")


def test_bitwise_and_scalar_tensor():
    case = OpCase(
        LIBRARY, "bitwise_and_scalar_tensor", ["opsmith.bitwise_and"], ["input", "other"],
        effects=["reads"], takes_out="opsmith.bitwise_and")
    case.check("2, randint(16, (3, 4))")


def test_bitwise_or():
    case = OpCase(
        LIBRARY, "bitwise_or", ["opsmith.bitwise_or", "Tensor.bitwise_or"], ["input", "other"],
        effects=["reads"], operators=["self | other", "other | self"],
        takes_out="opsmith.bitwise_or")
    case.check("randint(16, (3, 4)), randint(16, (3, 4))")


def test_bitwise_or_():
    case = OpCase(
        LIBRARY, "bitwise_or_", ["Tensor.bitwise_or_"], ["input", "other"],
        effects=["reads", "writes"], mutates=["input"], operators=["self |= other"])
    case.check("randint(16, (3, 4)), randint(16, (3, 4))")


def test_bitwise_or_scalar():
    case = OpCase(
        LIBRARY, "bitwise_or_scalar", ["opsmith.bitwise_or", "Tensor.bitwise_or"],
        ["input", "other"], effects=["reads"], operators=["self | other", "other | self"],
        takes_out="opsmith.bitwise_or")
    case.check("randint(16, (3, 4)), 2")


def test_bitwise_or_scalar_():
    case = OpCase(
        LIBRARY, "bitwise_or_scalar_", ["Tensor.bitwise_or_"], ["input", "other"],
        effects=["reads", "writes"], mutates=["input"], operators=["self |= other"])
    case.check("randint(16, (3, 4)), 2")


def test_bitwise_or_scalar_tensor():
    case = OpCase(
        LIBRARY, "bitwise_or_scalar_tensor", ["opsmith.bitwise_or"], ["input", "other"],
        effects=["reads"], takes_out="opsmith.bitwise_or")
    case.check("2, randint(16, (3, 4))")


def test_bitwise_xor():
    case = OpCase(
        LIBRARY, "bitwise_xor", ["opsmith.bitwise_xor", "Tensor.bitwise_xor"], ["input", "other"],
        effects=["reads"], operators=["self ^ other", "other ^ self"],
        takes_out="opsmith.bitwise_xor")
    case.check("randint(16, (3, 4)), randint(16, (3, 4))")


def test_bitwise_xor_():
    case = OpCase(
        LIBRARY, "bitwise_xor_", ["Tensor.bitwise_xor_"], ["input", "other"],
        effects=["reads", "writes"], mutates=["input"], operators=["self ^= other"])
    case.check("randint(16, (3, 4)), randint(16, (3, 4))")


def test_bitwise_xor_scalar():
    case = OpCase(
        LIBRARY, "bitwise_xor_scalar", ["opsmith.bitwise_xor", "Tensor.bitwise_xor"],
        ["input", "other"], effects=["reads"], operators=["self ^ other", "other ^ self"],
        takes_out="opsmith.bitwise_xor")
    case.check("randint(16, (3, 4)), 2")


def test_bitwise_xor_scalar_():
    case = OpCase(
        LIBRARY, "bitwise_xor_scalar_", ["Tensor.bitwise_xor_"], ["input", "other"],
        effects=["reads", "writes"], mutates=["input"], operators=["self ^= other"])
    case.check("randint(16, (3, 4)), 2")


def test_bitwise_xor_scalar_tensor():
    case = OpCase(
        LIBRARY, "bitwise_xor_scalar_tensor", ["opsmith.bitwise_xor"], ["input", "other"],
        effects=["reads"], takes_out="opsmith.bitwise_xor")
    case.check("2, randint(16, (3, 4))")


def test_bitwise_not():
    case = OpCase(
        LIBRARY, "bitwise_not", ["opsmith.bitwise_not", "Tensor.bitwise_not"], ["input"],
        effects=["reads"], operators=["~self"], takes_out="opsmith.bitwise_not")
    case.check("randint(16, (3, 4))")


def test_bitwise_not_():
    case = OpCase(
        LIBRARY, "bitwise_not_", ["Tensor.bitwise_not_"], ["input"], effects=["reads", "writes"],
        mutates=["input"])
    case.check("randint(16, (3, 4))")


def test_bitwise_left_shift():
    case = OpCase(
        LIBRARY, "bitwise_left_shift", ["opsmith.bitwise_left_shift", "Tensor.bitwise_left_shift"],
        ["input", "other"], effects=["reads"], operators=["self << other", "other << self"],
        takes_out="opsmith.bitwise_left_shift")
    case.check("randint(8, (3, 4)), randint(8, (3, 4))")


def test_bitwise_left_shift_():
    case = OpCase(
        LIBRARY, "bitwise_left_shift_", ["Tensor.bitwise_left_shift_"], ["input", "other"],
        effects=["reads", "writes"], mutates=["input"], operators=["self <<= other"])
    case.check("randint(8, (3, 4)), randint(8, (3, 4))")


def test_bitwise_left_shift_scalar():
    case = OpCase(
        LIBRARY, "bitwise_left_shift_scalar",
        ["opsmith.bitwise_left_shift", "Tensor.bitwise_left_shift"], ["input", "other"],
        effects=["reads"], operators=["self << other", "other << self"],
        takes_out="opsmith.bitwise_left_shift")
    case.check("randint(8, (3, 4)), 2")


def test_bitwise_left_shift_scalar_():
    case = OpCase(
        LIBRARY, "bitwise_left_shift_scalar_", ["Tensor.bitwise_left_shift_"], ["input", "other"],
        effects=["reads", "writes"], mutates=["input"], operators=["self <<= other"])
    case.check("randint(8, (3, 4)), 2")


def test_bitwise_left_shift_scalar_tensor():
    case = OpCase(
        LIBRARY, "bitwise_left_shift_scalar_tensor", ["opsmith.bitwise_left_shift"],
        ["input", "other"], effects=["reads"], takes_out="opsmith.bitwise_left_shift")
    case.check("2, randint(8, (3, 4))")


def test_bitwise_right_shift():
    case = OpCase(
        LIBRARY, "bitwise_right_shift",
        ["opsmith.bitwise_right_shift", "Tensor.bitwise_right_shift"], ["input", "other"],
        effects=["reads"], operators=["self >> other", "other >> self"],
        takes_out="opsmith.bitwise_right_shift")
    case.check("randint(8, (3, 4)), randint(8, (3, 4))")


def test_bitwise_right_shift_():
    case = OpCase(
        LIBRARY, "bitwise_right_shift_", ["Tensor.bitwise_right_shift_"], ["input", "other"],
        effects=["reads", "writes"], mutates=["input"], operators=["self >>= other"])
    case.check("randint(8, (3, 4)), randint(8, (3, 4))")


def test_bitwise_right_shift_scalar():
    case = OpCase(
        LIBRARY, "bitwise_right_shift_scalar",
        ["opsmith.bitwise_right_shift", "Tensor.bitwise_right_shift"], ["input", "other"],
        effects=["reads"], operators=["self >> other", "other >> self"],
        takes_out="opsmith.bitwise_right_shift")
    case.check("randint(8, (3, 4)), 2")


def test_bitwise_right_shift_scalar_():
    case = OpCase(
        LIBRARY, "bitwise_right_shift_scalar_", ["Tensor.bitwise_right_shift_"], ["input", "other"],
        effects=["reads", "writes"], mutates=["input"], operators=["self >>= other"])
    case.check("randint(8, (3, 4)), 2")


def test_bitwise_right_shift_scalar_tensor():
    case = OpCase(
        LIBRARY, "bitwise_right_shift_scalar_tensor", ["opsmith.bitwise_right_shift"],
        ["input", "other"], effects=["reads"], takes_out="opsmith.bitwise_right_shift")
    case.check("2, randint(8, (3, 4))")


def test_where():
    case = OpCase(
        LIBRARY, "where", ["opsmith.where", "Tensor.where"], ["condition", "input", "other"],
        effects=["reads"], takes_out="opsmith.where")
    case.check("randn(3, 4) > 0, randn(3, 4), randn(3, 4)")


def test_where_scalar_self():
    case = OpCase(
        LIBRARY, "where_scalar_self", ["opsmith.where"], ["condition", "input", "other"],
        effects=["reads"], takes_out="opsmith.where")
    case.check("randn(3, 4) > 0, 2, randn(3, 4)")


def test_where_scalar_other():
    case = OpCase(
        LIBRARY, "where_scalar_other", ["opsmith.where", "Tensor.where"],
        ["condition", "input", "other"], effects=["reads"], takes_out="opsmith.where")
    case.check("randn(3, 4) > 0, randn(3, 4), 2")


def test_where_scalar():
    case = OpCase(
        LIBRARY, "where_scalar", ["opsmith.where"], ["condition", "input", "other"],
        effects=["reads"], takes_out="opsmith.where")
    case.check("randn(3, 4) > 0, 2, 3")


def test_where_indices():
    case = OpCase(LIBRARY, "where_indices", ["opsmith.where"], ["condition"], effects=["reads"])
    case.check("randn(3, 4) > 0")
