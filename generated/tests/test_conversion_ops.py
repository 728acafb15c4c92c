# Generated from the registry by `make generate`. Do not edit.
from harness.op_case import OpCase


def test_clone():
    case = OpCase(
        places=["opsmith.clone", "Tensor.clone"], parameters=["input", "memory_format"],
        takes_out="opsmith.clone")
    case.check("randn(3, 4)")


def test_contiguous():
    case = OpCase(places=["Tensor.contiguous"], parameters=["input", "memory_format"])
    case.check("randn(3, 4).t()")
    case.check("randn(2, 3, 4, 5), memory_format=channels_last")


def test_copy_():
    case = OpCase(
        places=["Tensor.copy_"], parameters=["input", "other", "non_blocking"], mutates=["input"])
    case.check("randn(3, 4), arange(4)")


def test_detach():
    case = OpCase(places=["opsmith.detach", "Tensor.detach"], parameters=["input"])
    case.check("randn(3, 4)")


def test_detach_():
    case = OpCase(
        places=["opsmith.detach_", "Tensor.detach_"], parameters=["input"], mutates=["input"])
    case.check("randn(3, 4)")


def test_fill():
    case = OpCase(places=["opsmith.fill"], parameters=["input", "value"], takes_out="opsmith.fill")
    case.check("randn(3, 4), 1.5")


def test_fill_():
    case = OpCase(
        places=["Tensor.fill_", "opsmith.fill_"], parameters=["input", "value"], mutates=["input"])
    case.check("randn(3, 4), 1.5")


def test_fill_tensor():
    case = OpCase(places=["opsmith.fill"], parameters=["input", "value"], takes_out="opsmith.fill")
    case.check("randn(3, 4), tensor(1.5)")


def test_fill_tensor_():
    case = OpCase(
        places=["Tensor.fill_", "opsmith.fill_"], parameters=["input", "value"], mutates=["input"])
    case.check("randn(3, 4), tensor(1.5)")


def test_zero_():
    case = OpCase(places=["opsmith.zero_", "Tensor.zero_"], parameters=["input"], mutates=["input"])
    case.check("randn(3, 4)")


def test_fill_diagonal_():
    case = OpCase(
        places=["Tensor.fill_diagonal_"], parameters=["input", "fill_value", "wrap"],
        mutates=["input"])
    case.check("randn(3, 4), 1.5")


def test_to_dtype():
    case = OpCase(
        places=["Tensor.to", "Tensor.type"],
        parameters=["input", "dtype", "non_blocking", "copy", "memory_format"])
    case.check("randn(3, 4), float64")


def test_to():
    case = OpCase(
        places=["Tensor.to"],
        parameters=["input", "device", "dtype", "non_blocking", "copy", "memory_format"])
    case.check("randn(3, 4), \"cpu\", int32")


def test_to_other():
    case = OpCase(
        places=["Tensor.to"],
        parameters=["input", "other", "non_blocking", "copy", "memory_format"])
    case.check("randn(3, 4), arange(2)")


def test_to_cpu():
    case = OpCase(places=["Tensor.cpu"], parameters=["input", "memory_format"])
    case.check("randn(3, 4)")


def test_is_pinned():
    case = OpCase(places=["Tensor.is_pinned"], parameters=["input"])
    case.check("randn(3, 4)")


def test_to_float32():
    case = OpCase(places=["Tensor.float"], parameters=["input", "memory_format"])
    case.check("rand(3, 4) * 5")


def test_to_float64():
    case = OpCase(places=["Tensor.double"], parameters=["input", "memory_format"])
    case.check("rand(3, 4) * 5")


def test_to_float16():
    case = OpCase(places=["Tensor.half"], parameters=["input", "memory_format"])
    case.check("rand(3, 4) * 5")


def test_to_bfloat16():
    case = OpCase(places=["Tensor.bfloat16"], parameters=["input", "memory_format"])
    case.check("rand(3, 4) * 5")


def test_to_complex64():
    case = OpCase(places=["Tensor.cfloat"], parameters=["input", "memory_format"])
    case.check("rand(3, 4) * 5")


def test_to_complex128():
    case = OpCase(places=["Tensor.cdouble"], parameters=["input", "memory_format"])
    case.check("rand(3, 4) * 5")


def test_to_complex32():
    case = OpCase(places=["Tensor.chalf"], parameters=["input", "memory_format"])
    case.check("rand(3, 4) * 5")


def test_to_int64():
    case = OpCase(places=["Tensor.long"], parameters=["input", "memory_format"])
    case.check("rand(3, 4) * 5")


def test_to_int32():
    case = OpCase(places=["Tensor.int"], parameters=["input", "memory_format"])
    case.check("rand(3, 4) * 5")


def test_to_int16():
    case = OpCase(places=["Tensor.short"], parameters=["input", "memory_format"])
    case.check("rand(3, 4) * 5")


def test_to_int8():
    case = OpCase(places=["Tensor.char"], parameters=["input", "memory_format"])
    case.check("rand(3, 4) * 5")


def test_to_uint8():
    case = OpCase(places=["Tensor.byte"], parameters=["input", "memory_format"])
    case.check("rand(3, 4) * 5")


def test_to_bool():
    case = OpCase(places=["Tensor.bool"], parameters=["input", "memory_format"])
    case.check("rand(3, 4) * 5")


def test_type_as():
    case = OpCase(places=["Tensor.type_as"], parameters=["input", "other"])
    case.check("randn(3, 4), arange(2)")


def test_to_dense():
    case = OpCase(places=["Tensor.to_dense"], parameters=["input"])
    case.check("randn(3, 4)")


def test_resize_():
    case = OpCase(
        places=["Tensor.resize_"], parameters=["input", "size", "memory_format"], mutates=["input"])
    case.check("randn(3, 4), (2, 3)")


def test_resize_as_():
    case = OpCase(
        places=["opsmith.resize_as_", "Tensor.resize_as_"],
        parameters=["input", "the_template", "memory_format"], mutates=["input"])
    case.check("randn(3, 4), randn(2, 3)")


def test_is_floating_point():
    case = OpCase(
        places=["opsmith.is_floating_point", "Tensor.is_floating_point"], parameters=["input"])
    case.check("randn(3, 4)")


def test_is_complex():
    case = OpCase(places=["opsmith.is_complex", "Tensor.is_complex"], parameters=["input"])
    case.check("randn(3, 4)")


def test_is_signed():
    case = OpCase(places=["opsmith.is_signed", "Tensor.is_signed"], parameters=["input"])
    case.check("randn(3, 4)")


def test_is_same_size():
    case = OpCase(
        places=["opsmith.is_same_size", "Tensor.is_same_size"], parameters=["input", "other"])
    case.check("randn(3, 4), randn(3, 4)")


def test_result_type():
    case = OpCase(places=["opsmith.result_type"], parameters=["tensor", "other"])
    case.check("arange(3), arange(3)")


def test_result_type_scalar():
    case = OpCase(places=["opsmith.result_type"], parameters=["tensor", "other"])
    case.check("arange(3), 0.5")


def test_result_type_scalar_tensor():
    case = OpCase(places=["opsmith.result_type"], parameters=["scalar", "tensor"])
    case.check("0.5, arange(3)")


def test_result_type_scalar_scalar():
    case = OpCase(places=["opsmith.result_type"], parameters=["scalar1", "scalar2"])
    case.check("2, 2")


def test_promote_types():
    case = OpCase(places=["opsmith.promote_types"], parameters=["type1", "type2"])
    case.check("int32, float16")


def test_can_cast():
    case = OpCase(places=["opsmith.can_cast"], parameters=["from_", "to"])
    case.check("float32, int64")
