# Generated from the registry. Do not edit.
from opsmith._harness.kernel_case import KernelCase
from opsmith._harness.library import Library
from opsmith._harness.op_case import OpCase

LIBRARY = Library("opsmith", __file__)


def test_clone():
    case = OpCase(
        LIBRARY, "clone", ["opsmith.clone", "Tensor.clone"], ["input", "memory_format"],
        effects=["reads"], defaults={"memory_format": "None"},
        others={"memory_format": ["contiguous_format", "channels_last"]}, takes_out="opsmith.clone")
    case.check("randn(3, 4)")


def test_contiguous():
    case = OpCase(
        LIBRARY, "contiguous", ["Tensor.contiguous"], ["input", "memory_format"],
        effects=["reads", "view"], defaults={"memory_format": "contiguous_format"},
        others={"memory_format": ["channels_last"]})
    case.check("randn(3, 4).t()", "randn(2, 3, 4, 5), memory_format=channels_last")


def test_copy_():
    case = OpCase(
        LIBRARY, "copy_", ["Tensor.copy_"], ["input", "other", "non_blocking"],
        effects=["reads", "writes"], defaults={"non_blocking": "False"},
        others={"non_blocking": ["True", "False"]}, mutates=["input"])
    case.check("randn(3, 4), arange(4)")


def test_detach():
    case = OpCase(
        LIBRARY, "detach", ["opsmith.detach", "Tensor.detach"], ["input"],
        effects=["reads", "view"])
    case.check("randn(3, 4)")


def test_detach_():
    case = OpCase(
        LIBRARY, "detach_", ["opsmith.detach_", "Tensor.detach_"], ["input"],
        effects=["reads", "writes", "reshapes"], mutates=["input"])
    case.check("randn(3, 4)")


def test_fill():
    case = OpCase(
        LIBRARY, "fill", ["opsmith.fill"], ["input", "value"], effects=["reads"], is_guarded=True,
        takes_out="opsmith.fill")
    case.check("randn(3, 4), 1.5")


def test_fill_():
    case = OpCase(
        LIBRARY, "fill_", ["Tensor.fill_", "opsmith.fill_"], ["input", "value"],
        effects=["reads", "writes"], mutates=["input"], is_guarded=True)
    case.check("randn(3, 4), 1.5")


def test_fill_tensor():
    case = OpCase(
        LIBRARY, "fill_tensor", ["opsmith.fill"], ["input", "value"], effects=["reads"],
        is_guarded=True, takes_out="opsmith.fill")
    case.check("randn(3, 4), tensor(1.5)")


def test_fill_tensor_():
    case = OpCase(
        LIBRARY, "fill_tensor_", ["Tensor.fill_", "opsmith.fill_"], ["input", "value"],
        effects=["reads", "writes"], mutates=["input"], is_guarded=True)
    case.check("randn(3, 4), tensor(1.5)")


def test_zero_():
    case = OpCase(
        LIBRARY, "zero_", ["opsmith.zero_", "Tensor.zero_"], ["input"], effects=["reads", "writes"],
        mutates=["input"])
    case.check("randn(3, 4)")


def test_fill_diagonal_():
    case = OpCase(
        LIBRARY, "fill_diagonal_", ["Tensor.fill_diagonal_"], ["input", "fill_value", "wrap"],
        effects=["reads", "writes"], defaults={"wrap": "False"}, others={"wrap": ["True", "False"]},
        mutates=["input"], is_guarded=True)
    case.check("randn(7, 3), 1.5")


def test_to_dtype():
    case = OpCase(
        LIBRARY, "to_dtype", ["Tensor.to"],
        ["input", "dtype", "non_blocking", "copy", "memory_format"], effects=["reads", "view"],
        defaults={"non_blocking": "False", "copy": "False", "memory_format": "None"},
        others={
            "non_blocking": ["True", "False"], "copy": ["True", "False"],
            "memory_format": ["contiguous_format", "channels_last"]})
    case.check("randn(3, 4), float64", "randn(3, 4), float32")


def test_to():
    case = OpCase(
        LIBRARY, "to", ["Tensor.to"],
        ["input", "device", "dtype", "non_blocking", "copy", "memory_format"],
        effects=["reads", "view"],
        defaults={
            "device": "None", "dtype": "None", "non_blocking": "False", "copy": "False",
            "memory_format": "None"},
        others={
            "device": ["\"meta\""], "dtype": ["float64", "float32", "int32", "complex128"],
            "non_blocking": ["True", "False"], "copy": ["True", "False"],
            "memory_format": ["contiguous_format", "channels_last"]})
    case.check("randn(3, 4), \"cpu\", int32", "randn(3, 4), \"cpu\", float32")


def test_to_other():
    case = OpCase(
        LIBRARY, "to_other", ["Tensor.to"],
        ["input", "other", "non_blocking", "copy", "memory_format"], effects=["reads", "view"],
        defaults={"non_blocking": "False", "copy": "False", "memory_format": "None"},
        others={
            "non_blocking": ["True", "False"], "copy": ["True", "False"],
            "memory_format": ["contiguous_format", "channels_last"]})
    case.check("randn(3, 4), arange(2)", "randn(3, 4), ones(2)")


def test_to_cpu():
    case = OpCase(
        LIBRARY, "to_cpu", ["Tensor.cpu"], ["input", "memory_format"], effects=["reads", "view"],
        defaults={"memory_format": "None"},
        others={"memory_format": ["contiguous_format", "channels_last"]})
    case.check("randn(3, 4)")


def test_is_pinned():
    case = OpCase(LIBRARY, "is_pinned", ["Tensor.is_pinned"], ["input"], effects=["reads"])
    case.check("randn(3, 4)")


def test_to_float32():
    case = OpCase(
        LIBRARY, "to_float32", ["Tensor.float"], ["input", "memory_format"],
        effects=["reads", "view"], defaults={"memory_format": "None"},
        others={"memory_format": ["contiguous_format", "channels_last"]})
    case.check("rand(3, 4) * 5")


def test_to_float64():
    case = OpCase(
        LIBRARY, "to_float64", ["Tensor.double"], ["input", "memory_format"],
        effects=["reads", "view"], defaults={"memory_format": "None"},
        others={"memory_format": ["contiguous_format", "channels_last"]})
    case.check("rand(3, 4) * 5")


def test_to_float16():
    case = OpCase(
        LIBRARY, "to_float16", ["Tensor.half"], ["input", "memory_format"],
        effects=["reads", "view"], defaults={"memory_format": "None"},
        others={"memory_format": ["contiguous_format", "channels_last"]})
    case.check("rand(3, 4) * 5")


def test_to_bfloat16():
    case = OpCase(
        LIBRARY, "to_bfloat16", ["Tensor.bfloat16"], ["input", "memory_format"],
        effects=["reads", "view"], defaults={"memory_format": "None"},
        others={"memory_format": ["contiguous_format", "channels_last"]})
    case.check("rand(3, 4) * 5")


def test_to_complex64():
    case = OpCase(
        LIBRARY, "to_complex64", ["Tensor.cfloat"], ["input", "memory_format"],
        effects=["reads", "view"], defaults={"memory_format": "None"},
        others={"memory_format": ["contiguous_format", "channels_last"]})
    case.check("rand(3, 4) * 5")


def test_to_complex128():
    case = OpCase(
        LIBRARY, "to_complex128", ["Tensor.cdouble"], ["input", "memory_format"],
        effects=["reads", "view"], defaults={"memory_format": "None"},
        others={"memory_format": ["contiguous_format", "channels_last"]})
    case.check("rand(3, 4) * 5")


def test_to_complex32():
    case = OpCase(
        LIBRARY, "to_complex32", ["Tensor.chalf"], ["input", "memory_format"],
        effects=["reads", "view"], defaults={"memory_format": "None"},
        others={"memory_format": ["contiguous_format", "channels_last"]})
    case.check("rand(3, 4) * 5")


def test_to_int64():
    case = OpCase(
        LIBRARY, "to_int64", ["Tensor.long"], ["input", "memory_format"], effects=["reads", "view"],
        defaults={"memory_format": "None"},
        others={"memory_format": ["contiguous_format", "channels_last"]})
    case.check("rand(3, 4) * 5")


def test_to_int32():
    case = OpCase(
        LIBRARY, "to_int32", ["Tensor.int"], ["input", "memory_format"], effects=["reads", "view"],
        defaults={"memory_format": "None"},
        others={"memory_format": ["contiguous_format", "channels_last"]})
    case.check("rand(3, 4) * 5")


def test_to_int16():
    case = OpCase(
        LIBRARY, "to_int16", ["Tensor.short"], ["input", "memory_format"],
        effects=["reads", "view"], defaults={"memory_format": "None"},
        others={"memory_format": ["contiguous_format", "channels_last"]})
    case.check("rand(3, 4) * 5")


def test_to_int8():
    case = OpCase(
        LIBRARY, "to_int8", ["Tensor.char"], ["input", "memory_format"], effects=["reads", "view"],
        defaults={"memory_format": "None"},
        others={"memory_format": ["contiguous_format", "channels_last"]})
    case.check("rand(3, 4) * 5")


def test_to_uint8():
    case = OpCase(
        LIBRARY, "to_uint8", ["Tensor.byte"], ["input", "memory_format"], effects=["reads", "view"],
        defaults={"memory_format": "None"},
        others={"memory_format": ["contiguous_format", "channels_last"]})
    case.check("rand(3, 4) * 5")


def test_to_bool():
    case = OpCase(
        LIBRARY, "to_bool", ["Tensor.bool"], ["input", "memory_format"], effects=["reads", "view"],
        defaults={"memory_format": "None"},
        others={"memory_format": ["contiguous_format", "channels_last"]})
    case.check("rand(3, 4) * 5")


def test_type_as():
    case = OpCase(
        LIBRARY, "type_as", ["Tensor.type_as"], ["input", "other"], effects=["reads", "view"])
    case.check("randn(3, 4), arange(2)")


def test_to_dense():
    case = OpCase(LIBRARY, "to_dense", ["Tensor.to_dense"], ["input"], effects=["reads", "view"])
    case.check("randn(3, 4)")


def test_resize_():
    case = OpCase(
        LIBRARY, "resize_", ["Tensor.resize_"], ["input", "size", "memory_format"],
        effects=["reads", "writes", "reshapes", "uninitialised"],
        defaults={"memory_format": "None"},
        others={"memory_format": ["contiguous_format", "channels_last"]}, mutates=["input"])
    case.check("randn(3, 4), (2, 3)")


def test_resize_as_():
    case = OpCase(
        LIBRARY, "resize_as_", ["opsmith.resize_as_", "Tensor.resize_as_"],
        ["input", "the_template", "memory_format"],
        effects=["reads", "writes", "reshapes", "uninitialised"],
        defaults={"memory_format": "None"},
        others={"memory_format": ["contiguous_format", "channels_last"]}, mutates=["input"])
    case.check("randn(3, 4), randn(2, 3)")


def test_is_floating_point():
    case = OpCase(
        LIBRARY, "is_floating_point", ["opsmith.is_floating_point", "Tensor.is_floating_point"],
        ["input"], effects=["reads"])
    case.check("randn(3, 4)")


def test_is_complex():
    case = OpCase(
        LIBRARY, "is_complex", ["opsmith.is_complex", "Tensor.is_complex"], ["input"],
        effects=["reads"])
    case.check("randn(3, 4)")


def test_is_signed():
    case = OpCase(
        LIBRARY, "is_signed", ["opsmith.is_signed", "Tensor.is_signed"], ["input"],
        effects=["reads"])
    case.check("randn(3, 4)")


def test_is_same_size():
    case = OpCase(
        LIBRARY, "is_same_size", ["opsmith.is_same_size", "Tensor.is_same_size"],
        ["input", "other"], effects=["reads"])
    case.check("randn(3, 4), randn(3, 4)")


def test_result_type():
    case = OpCase(
        LIBRARY, "result_type", ["opsmith.result_type"], ["tensor", "other"], effects=["reads"])
    case.check("arange(3), arange(3)")


def test_result_type_scalar():
    case = OpCase(
        LIBRARY, "result_type_scalar", ["opsmith.result_type"], ["tensor", "other"],
        effects=["reads"])
    case.check("arange(3), 0.5")


def test_result_type_scalar_tensor():
    case = OpCase(
        LIBRARY, "result_type_scalar_tensor", ["opsmith.result_type"], ["scalar", "tensor"],
        effects=["reads"])
    case.check("0.5, arange(3)")


def test_result_type_scalar_scalar():
    case = OpCase(
        LIBRARY, "result_type_scalar_scalar", ["opsmith.result_type"], ["scalar1", "scalar2"],
        effects=["reads"])
    case.check("2, 2")


def test_promote_types():
    case = OpCase(
        LIBRARY, "promote_types", ["opsmith.promote_types"], ["type1", "type2"], effects=["reads"])
    case.check("int32, float16")


def test_can_cast():
    case = OpCase(LIBRARY, "can_cast", ["opsmith.can_cast"], ["from_", "to"], effects=["reads"])
    case.check("float32, int64")
