# Generated from the registry by `make generate`. Do not edit.
from harness.op_case import OpCase


def test_empty():
    case = OpCase(
        places=["opsmith.empty"],
        parameters=["size", "dtype", "layout", "device", "pin_memory", "memory_format"],
        takes_out="opsmith.empty", takes_requires_grad="opsmith.empty", compare="shape")
    case.check("(2, 3)")


def test_empty_like():
    case = OpCase(
        places=["opsmith.empty_like"],
        parameters=["input", "dtype", "layout", "device", "pin_memory", "memory_format"],
        takes_out="opsmith.empty_like", takes_requires_grad="opsmith.empty_like", compare="shape")
    case.check("randn(3, 4)")


def test_empty_strided():
    case = OpCase(
        places=["opsmith.empty_strided"],
        parameters=["size", "stride", "dtype", "layout", "device", "pin_memory"],
        takes_out="opsmith.empty_strided", takes_requires_grad="opsmith.empty_strided",
        compare="shape")
    case.check("(2, 3), (1, 2)")


def test_empty_permuted():
    case = OpCase(
        places=["opsmith.empty_permuted"],
        parameters=["size", "physical_layout", "dtype", "layout", "device", "pin_memory"],
        takes_out="opsmith.empty_permuted", takes_requires_grad="opsmith.empty_permuted",
        compare="shape")
    case.check("(2, 3), (1, 0)")


def test_zeros():
    case = OpCase(
        places=["opsmith.zeros"], parameters=["size", "dtype", "layout", "device", "pin_memory"],
        takes_out="opsmith.zeros", takes_requires_grad="opsmith.zeros")
    case.check("(2, 3)")


def test_zeros_like():
    case = OpCase(
        places=["opsmith.zeros_like"],
        parameters=["input", "dtype", "layout", "device", "pin_memory", "memory_format"],
        takes_out="opsmith.zeros_like", takes_requires_grad="opsmith.zeros_like")
    case.check("randn(3, 4)")


def test_ones():
    case = OpCase(
        places=["opsmith.ones"], parameters=["size", "dtype", "layout", "device", "pin_memory"],
        takes_out="opsmith.ones", takes_requires_grad="opsmith.ones")
    case.check("(2, 3), dtype=int64")


def test_ones_like():
    case = OpCase(
        places=["opsmith.ones_like"],
        parameters=["input", "dtype", "layout", "device", "pin_memory", "memory_format"],
        takes_out="opsmith.ones_like", takes_requires_grad="opsmith.ones_like")
    case.check("randn(3, 4)")


def test_full():
    case = OpCase(
        places=["opsmith.full"],
        parameters=["size", "fill_value", "dtype", "layout", "device", "pin_memory"],
        takes_out="opsmith.full", takes_requires_grad="opsmith.full")
    case.check("(2, 3), 1.5")


def test_full_like():
    case = OpCase(
        places=["opsmith.full_like"],
        parameters=["input", "fill_value", "dtype", "layout", "device", "pin_memory", "memory_format"],
        takes_out="opsmith.full_like", takes_requires_grad="opsmith.full_like")
    case.check("randn(3, 4), 1.5")


def test_scalar_tensor():
    case = OpCase(
        places=["opsmith.scalar_tensor"],
        parameters=["s", "dtype", "layout", "device", "pin_memory"],
        takes_out="opsmith.scalar_tensor", takes_requires_grad="opsmith.scalar_tensor")
    case.check("1.5")


def test_new_empty():
    case = OpCase(
        places=["Tensor.new_empty"],
        parameters=["input", "size", "dtype", "layout", "device", "pin_memory"],
        takes_requires_grad="Tensor.new_empty", compare="shape")
    case.check("randn(3, 4), (2, 3)")


def test_new_empty_strided():
    case = OpCase(
        places=["Tensor.new_empty_strided"],
        parameters=["input", "size", "stride", "dtype", "layout", "device", "pin_memory"],
        takes_requires_grad="Tensor.new_empty_strided", compare="shape")
    case.check("randn(3, 4), (2, 3), (1, 2)")


def test_new_zeros():
    case = OpCase(
        places=["Tensor.new_zeros"],
        parameters=["input", "size", "dtype", "layout", "device", "pin_memory"],
        takes_requires_grad="Tensor.new_zeros")
    case.check("randn(3, 4), (2, 3)")


def test_new_ones():
    case = OpCase(
        places=["Tensor.new_ones"],
        parameters=["input", "size", "dtype", "layout", "device", "pin_memory"],
        takes_requires_grad="Tensor.new_ones")
    case.check("randn(3, 4), (2, 3)")


def test_new_full():
    case = OpCase(
        places=["Tensor.new_full"],
        parameters=["input", "size", "fill_value", "dtype", "layout", "device", "pin_memory"],
        takes_requires_grad="Tensor.new_full")
    case.check("randn(3, 4), (2, 3), 1.5")


def test_arange():
    case = OpCase(
        places=["opsmith.arange"], parameters=["end", "dtype", "layout", "device", "pin_memory"],
        takes_out="opsmith.arange", takes_requires_grad="opsmith.arange")
    case.check("5")


def test_arange_start():
    case = OpCase(
        places=["opsmith.arange"],
        parameters=["start", "end", "step", "dtype", "layout", "device", "pin_memory"],
        takes_out="opsmith.arange", takes_requires_grad="opsmith.arange")
    case.check("1, 2.5, 0.5")


def test_linspace():
    case = OpCase(
        places=["opsmith.linspace"],
        parameters=["start", "end", "steps", "dtype", "layout", "device", "pin_memory"],
        takes_out="opsmith.linspace", takes_requires_grad="opsmith.linspace")
    case.check("0, 1, 5")


def test_linspace_tensors():
    case = OpCase(
        places=["opsmith.linspace"],
        parameters=["start", "end", "steps", "dtype", "layout", "device", "pin_memory"],
        takes_out="opsmith.linspace", takes_requires_grad="opsmith.linspace")
    case.check("tensor(0.0), tensor(1.0), 5")


def test_linspace_tensor_scalar():
    case = OpCase(
        places=["opsmith.linspace"],
        parameters=["start", "end", "steps", "dtype", "layout", "device", "pin_memory"],
        takes_out="opsmith.linspace", takes_requires_grad="opsmith.linspace")
    case.check("tensor(0.0), 1, 5")


def test_linspace_scalar_tensor():
    case = OpCase(
        places=["opsmith.linspace"],
        parameters=["start", "end", "steps", "dtype", "layout", "device", "pin_memory"],
        takes_out="opsmith.linspace", takes_requires_grad="opsmith.linspace")
    case.check("0, tensor(1.0), 5")


def test_logspace():
    case = OpCase(
        places=["opsmith.logspace"],
        parameters=["start", "end", "steps", "base", "dtype", "layout", "device", "pin_memory"],
        takes_out="opsmith.logspace", takes_requires_grad="opsmith.logspace")
    case.check("0, 1, 5")


def test_logspace_tensors():
    case = OpCase(
        places=["opsmith.logspace"],
        parameters=["start", "end", "steps", "base", "dtype", "layout", "device", "pin_memory"],
        takes_out="opsmith.logspace", takes_requires_grad="opsmith.logspace")
    case.check("tensor(0.0), tensor(1.0), 5")


def test_logspace_tensor_scalar():
    case = OpCase(
        places=["opsmith.logspace"],
        parameters=["start", "end", "steps", "base", "dtype", "layout", "device", "pin_memory"],
        takes_out="opsmith.logspace", takes_requires_grad="opsmith.logspace")
    case.check("tensor(0.0), 1, 5")


def test_logspace_scalar_tensor():
    case = OpCase(
        places=["opsmith.logspace"],
        parameters=["start", "end", "steps", "base", "dtype", "layout", "device", "pin_memory"],
        takes_out="opsmith.logspace", takes_requires_grad="opsmith.logspace")
    case.check("0, tensor(1.0), 5")


def test_eye():
    case = OpCase(
        places=["opsmith.eye"], parameters=["n", "dtype", "layout", "device", "pin_memory"],
        takes_out="opsmith.eye", takes_requires_grad="opsmith.eye")
    case.check("3")


def test_eye_m():
    case = OpCase(
        places=["opsmith.eye"], parameters=["n", "m", "dtype", "layout", "device", "pin_memory"],
        takes_out="opsmith.eye", takes_requires_grad="opsmith.eye")
    case.check("3, 4")


def test_tril_indices():
    case = OpCase(
        places=["opsmith.tril_indices"],
        parameters=["row", "col", "offset", "dtype", "layout", "device", "pin_memory"],
        takes_out="opsmith.tril_indices", takes_requires_grad="opsmith.tril_indices")
    case.check("3, 4, offset=1")


def test_triu_indices():
    case = OpCase(
        places=["opsmith.triu_indices"],
        parameters=["row", "col", "offset", "dtype", "layout", "device", "pin_memory"],
        takes_out="opsmith.triu_indices", takes_requires_grad="opsmith.triu_indices")
    case.check("3, 4, offset=1")


def test_bartlett_window():
    case = OpCase(
        places=["opsmith.bartlett_window"],
        parameters=["window_length", "periodic", "dtype", "layout", "device", "pin_memory"],
        takes_out="opsmith.bartlett_window", takes_requires_grad="opsmith.bartlett_window")
    case.check("8")


def test_blackman_window():
    case = OpCase(
        places=["opsmith.blackman_window"],
        parameters=["window_length", "periodic", "dtype", "layout", "device", "pin_memory"],
        takes_out="opsmith.blackman_window", takes_requires_grad="opsmith.blackman_window")
    case.check("8")


def test_hann_window():
    case = OpCase(
        places=["opsmith.hann_window"],
        parameters=["window_length", "periodic", "dtype", "layout", "device", "pin_memory"],
        takes_out="opsmith.hann_window", takes_requires_grad="opsmith.hann_window")
    case.check("8, periodic=False")


def test_hamming_window():
    case = OpCase(
        places=["opsmith.hamming_window"],
        parameters=["window_length", "periodic", "alpha", "beta", "dtype", "layout", "device", "pin_memory"],
        takes_out="opsmith.hamming_window", takes_requires_grad="opsmith.hamming_window")
    case.check("8")


def test_kaiser_window():
    case = OpCase(
        places=["opsmith.kaiser_window"],
        parameters=["window_length", "periodic", "beta", "dtype", "layout", "device", "pin_memory"],
        takes_out="opsmith.kaiser_window", takes_requires_grad="opsmith.kaiser_window")
    case.check("8")
