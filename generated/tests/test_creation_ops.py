# Generated from the registry. Do not edit.
from opsmith._harness.kernel_case import KernelCase
from opsmith._harness.library import Library
from opsmith._harness.op_case import OpCase

LIBRARY = Library("opsmith", __file__)


def test_empty():
    case = OpCase(
        LIBRARY, "empty", ["opsmith.empty"],
        ["size", "dtype", "layout", "device", "pin_memory", "memory_format"],
        effects=["reads", "uninitialised"],
        defaults={
            "dtype": "None", "layout": "None", "device": "None", "pin_memory": "None",
            "memory_format": "None"},
        others={
            "dtype": ["float64", "float32", "int32", "complex128"], "layout": ["sparse_coo"],
            "device": ["\"meta\""], "pin_memory": ["True", "False"],
            "memory_format": ["contiguous_format", "channels_last"]},
        compare="shape", takes_out="opsmith.empty", takes_requires_grad="opsmith.empty")
    case.check("(2, 3)")


def test_empty_like():
    case = OpCase(
        LIBRARY, "empty_like", ["opsmith.empty_like"],
        ["input", "dtype", "layout", "device", "pin_memory", "memory_format"],
        effects=["reads", "uninitialised"],
        defaults={
            "dtype": "None", "layout": "None", "device": "None", "pin_memory": "None",
            "memory_format": "None"},
        others={
            "dtype": ["float64", "float32", "int32", "complex128"], "layout": ["sparse_coo"],
            "device": ["\"meta\""], "pin_memory": ["True", "False"],
            "memory_format": ["contiguous_format", "channels_last"]},
        compare="shape", takes_out="opsmith.empty_like", takes_requires_grad="opsmith.empty_like")
    case.check("randn(3, 4)")


def test_empty_strided():
    case = OpCase(
        LIBRARY, "empty_strided", ["opsmith.empty_strided"],
        ["size", "stride", "dtype", "layout", "device", "pin_memory"],
        effects=["reads", "uninitialised"],
        defaults={"dtype": "None", "layout": "None", "device": "None", "pin_memory": "None"},
        others={
            "dtype": ["float64", "float32", "int32", "complex128"], "layout": ["sparse_coo"],
            "device": ["\"meta\""], "pin_memory": ["True", "False"]},
        compare="shape", takes_out="opsmith.empty_strided",
        takes_requires_grad="opsmith.empty_strided")
    case.check("(2, 3), (1, 2)")


def test_empty_permuted():
    case = OpCase(
        LIBRARY, "empty_permuted", ["opsmith.empty_permuted"],
        ["size", "physical_layout", "dtype", "layout", "device", "pin_memory"],
        effects=["reads", "uninitialised"],
        defaults={"dtype": "None", "layout": "None", "device": "None", "pin_memory": "None"},
        others={
            "dtype": ["float64", "float32", "int32", "complex128"], "layout": ["sparse_coo"],
            "device": ["\"meta\""], "pin_memory": ["True", "False"]},
        compare="shape", takes_out="opsmith.empty_permuted",
        takes_requires_grad="opsmith.empty_permuted")
    case.check("(2, 3), (1, 0)")


def test_zeros():
    case = OpCase(
        LIBRARY, "zeros", ["opsmith.zeros"], ["size", "dtype", "layout", "device", "pin_memory"],
        effects=["reads"],
        defaults={"dtype": "None", "layout": "None", "device": "None", "pin_memory": "None"},
        others={
            "dtype": ["float64", "float32", "int32", "complex128"], "layout": ["sparse_coo"],
            "device": ["\"meta\""], "pin_memory": ["True", "False"]},
        takes_out="opsmith.zeros", takes_requires_grad="opsmith.zeros")
    case.check("(2, 3)")


def test_zeros_like():
    case = OpCase(
        LIBRARY, "zeros_like", ["opsmith.zeros_like"],
        ["input", "dtype", "layout", "device", "pin_memory", "memory_format"], effects=["reads"],
        defaults={
            "dtype": "None", "layout": "None", "device": "None", "pin_memory": "None",
            "memory_format": "None"},
        others={
            "dtype": ["float64", "float32", "int32", "complex128"], "layout": ["sparse_coo"],
            "device": ["\"meta\""], "pin_memory": ["True", "False"],
            "memory_format": ["contiguous_format", "channels_last"]},
        takes_out="opsmith.zeros_like", takes_requires_grad="opsmith.zeros_like")
    case.check("randn(3, 4)")


def test_ones():
    case = OpCase(
        LIBRARY, "ones", ["opsmith.ones"], ["size", "dtype", "layout", "device", "pin_memory"],
        effects=["reads"],
        defaults={"dtype": "None", "layout": "None", "device": "None", "pin_memory": "None"},
        others={
            "dtype": ["float64", "float32", "int32", "complex128"], "layout": ["sparse_coo"],
            "device": ["\"meta\""], "pin_memory": ["True", "False"]},
        takes_out="opsmith.ones", takes_requires_grad="opsmith.ones")
    case.check("(2, 3), dtype=int64")


def test_ones_like():
    case = OpCase(
        LIBRARY, "ones_like", ["opsmith.ones_like"],
        ["input", "dtype", "layout", "device", "pin_memory", "memory_format"], effects=["reads"],
        defaults={
            "dtype": "None", "layout": "None", "device": "None", "pin_memory": "None",
            "memory_format": "None"},
        others={
            "dtype": ["float64", "float32", "int32", "complex128"], "layout": ["sparse_coo"],
            "device": ["\"meta\""], "pin_memory": ["True", "False"],
            "memory_format": ["contiguous_format", "channels_last"]},
        takes_out="opsmith.ones_like", takes_requires_grad="opsmith.ones_like")
    case.check("randn(3, 4)")


def test_full():
    case = OpCase(
        LIBRARY, "full", ["opsmith.full"],
        ["size", "fill_value", "dtype", "layout", "device", "pin_memory"], effects=["reads"],
        defaults={"dtype": "None", "layout": "None", "device": "None", "pin_memory": "None"},
        others={
            "dtype": ["float64", "float32", "int32", "complex128"], "layout": ["sparse_coo"],
            "device": ["\"meta\""], "pin_memory": ["True", "False"]},
        is_guarded=True, takes_out="opsmith.full", takes_requires_grad="opsmith.full")
    case.check("(2, 3), 1.5")


def test_full_like():
    case = OpCase(
        LIBRARY, "full_like", ["opsmith.full_like"],
        ["input", "fill_value", "dtype", "layout", "device", "pin_memory", "memory_format"],
        effects=["reads"],
        defaults={
            "dtype": "None", "layout": "None", "device": "None", "pin_memory": "None",
            "memory_format": "None"},
        others={
            "dtype": ["float64", "float32", "int32", "complex128"], "layout": ["sparse_coo"],
            "device": ["\"meta\""], "pin_memory": ["True", "False"],
            "memory_format": ["contiguous_format", "channels_last"]},
        is_guarded=True, takes_out="opsmith.full_like", takes_requires_grad="opsmith.full_like")
    case.check("randn(3, 4), 1.5")


def test_scalar_tensor():
    case = OpCase(
        LIBRARY, "scalar_tensor", ["opsmith.scalar_tensor"],
        ["s", "dtype", "layout", "device", "pin_memory"], effects=["reads"],
        defaults={"dtype": "None", "layout": "None", "device": "None", "pin_memory": "None"},
        others={
            "dtype": ["float64", "float32", "int32", "complex128"], "layout": ["sparse_coo"],
            "device": ["\"meta\""], "pin_memory": ["True", "False"]},
        is_guarded=True, takes_out="opsmith.scalar_tensor",
        takes_requires_grad="opsmith.scalar_tensor")
    case.check("1.5")


def test_new_empty():
    case = OpCase(
        LIBRARY, "new_empty", ["Tensor.new_empty"],
        ["input", "size", "dtype", "layout", "device", "pin_memory"],
        effects=["reads", "uninitialised"],
        defaults={"dtype": "None", "layout": "None", "device": "None", "pin_memory": "None"},
        others={
            "dtype": ["float64", "float32", "int32", "complex128"], "layout": ["sparse_coo"],
            "device": ["\"meta\""], "pin_memory": ["True", "False"]},
        compare="shape", takes_requires_grad="Tensor.new_empty")
    case.check("randn(3, 4), (2, 3)")


def test_new_empty_strided():
    case = OpCase(
        LIBRARY, "new_empty_strided", ["Tensor.new_empty_strided"],
        ["input", "size", "stride", "dtype", "layout", "device", "pin_memory"],
        effects=["reads", "uninitialised"],
        defaults={"dtype": "None", "layout": "None", "device": "None", "pin_memory": "None"},
        others={
            "dtype": ["float64", "float32", "int32", "complex128"], "layout": ["sparse_coo"],
            "device": ["\"meta\""], "pin_memory": ["True", "False"]},
        compare="shape", takes_requires_grad="Tensor.new_empty_strided")
    case.check("randn(3, 4), (2, 3), (1, 2)")


def test_new_zeros():
    case = OpCase(
        LIBRARY, "new_zeros", ["Tensor.new_zeros"],
        ["input", "size", "dtype", "layout", "device", "pin_memory"], effects=["reads"],
        defaults={"dtype": "None", "layout": "None", "device": "None", "pin_memory": "None"},
        others={
            "dtype": ["float64", "float32", "int32", "complex128"], "layout": ["sparse_coo"],
            "device": ["\"meta\""], "pin_memory": ["True", "False"]},
        takes_requires_grad="Tensor.new_zeros")
    case.check("randn(3, 4), (2, 3)")


def test_new_ones():
    case = OpCase(
        LIBRARY, "new_ones", ["Tensor.new_ones"],
        ["input", "size", "dtype", "layout", "device", "pin_memory"], effects=["reads"],
        defaults={"dtype": "None", "layout": "None", "device": "None", "pin_memory": "None"},
        others={
            "dtype": ["float64", "float32", "int32", "complex128"], "layout": ["sparse_coo"],
            "device": ["\"meta\""], "pin_memory": ["True", "False"]},
        takes_requires_grad="Tensor.new_ones")
    case.check("randn(3, 4), (2, 3)")


def test_new_full():
    case = OpCase(
        LIBRARY, "new_full", ["Tensor.new_full"],
        ["input", "size", "fill_value", "dtype", "layout", "device", "pin_memory"],
        effects=["reads"],
        defaults={"dtype": "None", "layout": "None", "device": "None", "pin_memory": "None"},
        others={
            "dtype": ["float64", "float32", "int32", "complex128"], "layout": ["sparse_coo"],
            "device": ["\"meta\""], "pin_memory": ["True", "False"]},
        is_guarded=True, takes_requires_grad="Tensor.new_full")
    case.check("randn(3, 4), (2, 3), 1.5")


def test_arange():
    case = OpCase(
        LIBRARY, "arange", ["opsmith.arange"], ["end", "dtype", "layout", "device", "pin_memory"],
        effects=["reads", "blocks"],
        defaults={"dtype": "None", "layout": "None", "device": "None", "pin_memory": "None"},
        others={
            "dtype": ["float64", "float32", "int32", "complex128"], "layout": ["sparse_coo"],
            "device": ["\"meta\""], "pin_memory": ["True", "False"]},
        takes_out="opsmith.arange", takes_requires_grad="opsmith.arange")
    case.check("5")


def test_arange_start():
    case = OpCase(
        LIBRARY, "arange_start", ["opsmith.arange"],
        ["start", "end", "step", "dtype", "layout", "device", "pin_memory"],
        effects=["reads", "blocks"],
        defaults={
            "step": "1", "dtype": "None", "layout": "None", "device": "None", "pin_memory": "None"},
        others={
            "step": ["0.3", "2"], "dtype": ["float64", "float32", "int32", "complex128"],
            "layout": ["sparse_coo"], "device": ["\"meta\""], "pin_memory": ["True", "False"]},
        takes_out="opsmith.arange", takes_requires_grad="opsmith.arange")
    case.check("1, 2.5, 0.5")


def test_linspace():
    case = OpCase(
        LIBRARY, "linspace", ["opsmith.linspace"],
        ["start", "end", "steps", "dtype", "layout", "device", "pin_memory"], effects=["reads"],
        defaults={"dtype": "None", "layout": "None", "device": "None", "pin_memory": "None"},
        others={
            "dtype": ["float64", "float32", "int32", "complex128"], "layout": ["sparse_coo"],
            "device": ["\"meta\""], "pin_memory": ["True", "False"]},
        takes_out="opsmith.linspace", takes_requires_grad="opsmith.linspace")
    case.check("0, 1, 5")


def test_linspace_tensors():
    case = OpCase(
        LIBRARY, "linspace_tensors", ["opsmith.linspace"],
        ["start", "end", "steps", "dtype", "layout", "device", "pin_memory"], effects=["reads"],
        defaults={"dtype": "None", "layout": "None", "device": "None", "pin_memory": "None"},
        others={
            "dtype": ["float64", "float32", "int32", "complex128"], "layout": ["sparse_coo"],
            "device": ["\"meta\""], "pin_memory": ["True", "False"]},
        takes_out="opsmith.linspace", takes_requires_grad="opsmith.linspace")
    case.check("tensor(0.0), tensor(1.0), 5")


def test_linspace_tensor_scalar():
    case = OpCase(
        LIBRARY, "linspace_tensor_scalar", ["opsmith.linspace"],
        ["start", "end", "steps", "dtype", "layout", "device", "pin_memory"], effects=["reads"],
        defaults={"dtype": "None", "layout": "None", "device": "None", "pin_memory": "None"},
        others={
            "dtype": ["float64", "float32", "int32", "complex128"], "layout": ["sparse_coo"],
            "device": ["\"meta\""], "pin_memory": ["True", "False"]},
        takes_out="opsmith.linspace", takes_requires_grad="opsmith.linspace")
    case.check("tensor(0.0), 1, 5")


def test_linspace_scalar_tensor():
    case = OpCase(
        LIBRARY, "linspace_scalar_tensor", ["opsmith.linspace"],
        ["start", "end", "steps", "dtype", "layout", "device", "pin_memory"], effects=["reads"],
        defaults={"dtype": "None", "layout": "None", "device": "None", "pin_memory": "None"},
        others={
            "dtype": ["float64", "float32", "int32", "complex128"], "layout": ["sparse_coo"],
            "device": ["\"meta\""], "pin_memory": ["True", "False"]},
        takes_out="opsmith.linspace", takes_requires_grad="opsmith.linspace")
    case.check("0, tensor(1.0), 5")


def test_logspace():
    case = OpCase(
        LIBRARY, "logspace", ["opsmith.logspace"],
        ["start", "end", "steps", "base", "dtype", "layout", "device", "pin_memory"],
        effects=["reads"],
        defaults={
            "base": "10.0", "dtype": "None", "layout": "None", "device": "None",
            "pin_memory": "None"},
        others={
            "base": ["0.3", "2", "5.0"], "dtype": ["float64", "float32", "int32", "complex128"],
            "layout": ["sparse_coo"], "device": ["\"meta\""], "pin_memory": ["True", "False"]},
        takes_out="opsmith.logspace", takes_requires_grad="opsmith.logspace")
    case.check("0, 1, 5")


def test_logspace_tensors():
    case = OpCase(
        LIBRARY, "logspace_tensors", ["opsmith.logspace"],
        ["start", "end", "steps", "base", "dtype", "layout", "device", "pin_memory"],
        effects=["reads"],
        defaults={
            "base": "10.0", "dtype": "None", "layout": "None", "device": "None",
            "pin_memory": "None"},
        others={
            "base": ["0.3", "2", "5.0"], "dtype": ["float64", "float32", "int32", "complex128"],
            "layout": ["sparse_coo"], "device": ["\"meta\""], "pin_memory": ["True", "False"]},
        takes_out="opsmith.logspace", takes_requires_grad="opsmith.logspace")
    case.check("tensor(0.0), tensor(1.0), 5")


def test_logspace_tensor_scalar():
    case = OpCase(
        LIBRARY, "logspace_tensor_scalar", ["opsmith.logspace"],
        ["start", "end", "steps", "base", "dtype", "layout", "device", "pin_memory"],
        effects=["reads"],
        defaults={
            "base": "10.0", "dtype": "None", "layout": "None", "device": "None",
            "pin_memory": "None"},
        others={
            "base": ["0.3", "2", "5.0"], "dtype": ["float64", "float32", "int32", "complex128"],
            "layout": ["sparse_coo"], "device": ["\"meta\""], "pin_memory": ["True", "False"]},
        takes_out="opsmith.logspace", takes_requires_grad="opsmith.logspace")
    case.check("tensor(0.0), 1, 5")


def test_logspace_scalar_tensor():
    case = OpCase(
        LIBRARY, "logspace_scalar_tensor", ["opsmith.logspace"],
        ["start", "end", "steps", "base", "dtype", "layout", "device", "pin_memory"],
        effects=["reads"],
        defaults={
            "base": "10.0", "dtype": "None", "layout": "None", "device": "None",
            "pin_memory": "None"},
        others={
            "base": ["0.3", "2", "5.0"], "dtype": ["float64", "float32", "int32", "complex128"],
            "layout": ["sparse_coo"], "device": ["\"meta\""], "pin_memory": ["True", "False"]},
        takes_out="opsmith.logspace", takes_requires_grad="opsmith.logspace")
    case.check("0, tensor(1.0), 5")


def test_eye():
    case = OpCase(
        LIBRARY, "eye", ["opsmith.eye"], ["n", "dtype", "layout", "device", "pin_memory"],
        effects=["reads"],
        defaults={"dtype": "None", "layout": "None", "device": "None", "pin_memory": "None"},
        others={
            "dtype": ["float64", "float32", "int32", "complex128"], "layout": ["sparse_coo"],
            "device": ["\"meta\""], "pin_memory": ["True", "False"]},
        takes_out="opsmith.eye", takes_requires_grad="opsmith.eye")
    case.check("3")


def test_eye_m():
    case = OpCase(
        LIBRARY, "eye_m", ["opsmith.eye"], ["n", "m", "dtype", "layout", "device", "pin_memory"],
        effects=["reads"],
        defaults={"dtype": "None", "layout": "None", "device": "None", "pin_memory": "None"},
        others={
            "dtype": ["float64", "float32", "int32", "complex128"], "layout": ["sparse_coo"],
            "device": ["\"meta\""], "pin_memory": ["True", "False"]},
        takes_out="opsmith.eye", takes_requires_grad="opsmith.eye")
    case.check("3, 4")


def test_tril_indices():
    case = OpCase(
        LIBRARY, "tril_indices", ["opsmith.tril_indices"],
        ["row", "col", "offset", "dtype", "layout", "device", "pin_memory"], effects=["reads"],
        defaults={
            "offset": "0", "dtype": "None", "layout": "None", "device": "None",
            "pin_memory": "None"},
        others={
            "offset": ["1", "2"], "dtype": ["float64", "float32", "int32", "complex128"],
            "layout": ["sparse_coo"], "device": ["\"meta\""], "pin_memory": ["True", "False"]},
        takes_out="opsmith.tril_indices", takes_requires_grad="opsmith.tril_indices")
    case.check("3, 4, offset=1")


def test_triu_indices():
    case = OpCase(
        LIBRARY, "triu_indices", ["opsmith.triu_indices"],
        ["row", "col", "offset", "dtype", "layout", "device", "pin_memory"], effects=["reads"],
        defaults={
            "offset": "0", "dtype": "None", "layout": "None", "device": "None",
            "pin_memory": "None"},
        others={
            "offset": ["1", "2"], "dtype": ["float64", "float32", "int32", "complex128"],
            "layout": ["sparse_coo"], "device": ["\"meta\""], "pin_memory": ["True", "False"]},
        takes_out="opsmith.triu_indices", takes_requires_grad="opsmith.triu_indices")
    case.check("3, 4, offset=1")


def test_bartlett_window():
    case = OpCase(
        LIBRARY, "bartlett_window", ["opsmith.bartlett_window"],
        ["window_length", "periodic", "dtype", "layout", "device", "pin_memory"], effects=["reads"],
        defaults={
            "periodic": "True", "dtype": "None", "layout": "None", "device": "None",
            "pin_memory": "None"},
        others={
            "periodic": ["True", "False"], "dtype": ["float64", "float32", "int32", "complex128"],
            "layout": ["sparse_coo"], "device": ["\"meta\""], "pin_memory": ["True", "False"]},
        takes_out="opsmith.bartlett_window", takes_requires_grad="opsmith.bartlett_window")
    case.check("8")


def test_blackman_window():
    case = OpCase(
        LIBRARY, "blackman_window", ["opsmith.blackman_window"],
        ["window_length", "periodic", "dtype", "layout", "device", "pin_memory"], effects=["reads"],
        defaults={
            "periodic": "True", "dtype": "None", "layout": "None", "device": "None",
            "pin_memory": "None"},
        others={
            "periodic": ["True", "False"], "dtype": ["float64", "float32", "int32", "complex128"],
            "layout": ["sparse_coo"], "device": ["\"meta\""], "pin_memory": ["True", "False"]},
        takes_out="opsmith.blackman_window", takes_requires_grad="opsmith.blackman_window")
    case.check("8")


def test_hann_window():
    case = OpCase(
        LIBRARY, "hann_window", ["opsmith.hann_window"],
        ["window_length", "periodic", "dtype", "layout", "device", "pin_memory"], effects=["reads"],
        defaults={
            "periodic": "True", "dtype": "None", "layout": "None", "device": "None",
            "pin_memory": "None"},
        others={
            "periodic": ["True", "False"], "dtype": ["float64", "float32", "int32", "complex128"],
            "layout": ["sparse_coo"], "device": ["\"meta\""], "pin_memory": ["True", "False"]},
        takes_out="opsmith.hann_window", takes_requires_grad="opsmith.hann_window")
    case.check("8, periodic=False")


def test_hamming_window():
    case = OpCase(
        LIBRARY, "hamming_window", ["opsmith.hamming_window"],
        ["window_length", "periodic", "alpha", "beta", "dtype", "layout", "device", "pin_memory"],
        effects=["reads"],
        defaults={
            "periodic": "True", "alpha": "0.54", "beta": "0.46", "dtype": "None", "layout": "None",
            "device": "None", "pin_memory": "None"},
        others={
            "periodic": ["True", "False"], "alpha": ["0.3", "2", "0.27"], "beta": ["0.3", "2"],
            "dtype": ["float64", "float32", "int32", "complex128"], "layout": ["sparse_coo"],
            "device": ["\"meta\""], "pin_memory": ["True", "False"]},
        takes_out="opsmith.hamming_window", takes_requires_grad="opsmith.hamming_window")
    case.check("8", "8, False, 0.6, 0.3")


def test_kaiser_window():
    case = OpCase(
        LIBRARY, "kaiser_window", ["opsmith.kaiser_window"],
        ["window_length", "periodic", "beta", "dtype", "layout", "device", "pin_memory"],
        effects=["reads"],
        defaults={
            "periodic": "True", "beta": "12.0", "dtype": "None", "layout": "None", "device": "None",
            "pin_memory": "None"},
        others={
            "periodic": ["True", "False"], "beta": ["0.3", "2", "6.0"],
            "dtype": ["float64", "float32", "int32", "complex128"], "layout": ["sparse_coo"],
            "device": ["\"meta\""], "pin_memory": ["True", "False"]},
        takes_out="opsmith.kaiser_window", takes_requires_grad="opsmith.kaiser_window")
    case.check("8", "8, False, 5.0")
