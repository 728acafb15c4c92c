# Generated from the registry. Do not edit.
from opsmith._harness.kernel_case import KernelCase
from opsmith._harness.library import Library
from opsmith._harness.op_case import OpCase

LIBRARY = Library("opsmith", __file__)


def test_complex():
    case = OpCase(
        LIBRARY, "complex", ["opsmith.complex"], ["real", "imag"], effects=["reads"],
        takes_out="opsmith.complex")
    case.check("randn(3, 4), randn(3, 4)")


def test_polar():
    case = OpCase(
        LIBRARY, "polar", ["opsmith.polar"], ["abs", "angle"], effects=["reads"],
        takes_out="opsmith.polar")
    case.check("rand(3, 4), randn(3, 4)")


def test_real():
    case = OpCase(
        LIBRARY, "real", ["opsmith.real", "property.real"], ["input"], effects=["reads", "view"])
    case.check("randn(3, dtype=complex64)")


def test_imag():
    case = OpCase(
        LIBRARY, "imag", ["opsmith.imag", "property.imag"], ["input"], effects=["reads", "view"])
    case.check("randn(3, dtype=complex64)")


def test_angle():
    case = OpCase(
        LIBRARY, "angle", ["opsmith.angle", "Tensor.angle"], ["input"], effects=["reads"],
        takes_out="opsmith.angle")
    case.check("randn(3, dtype=complex64)")


def test_conj():
    case = OpCase(
        LIBRARY, "conj", ["opsmith.conj", "Tensor.conj"], ["input"], effects=["reads", "view"])
    case.check("randn(3, dtype=complex64)")


def test_conj_physical():
    case = OpCase(
        LIBRARY, "conj_physical", ["opsmith.conj_physical", "Tensor.conj_physical"], ["input"],
        effects=["reads", "view"], takes_out="opsmith.conj_physical")
    case.check("randn(3, dtype=complex64)")


def test_conj_physical_():
    case = OpCase(
        LIBRARY, "conj_physical_", ["opsmith.conj_physical_", "Tensor.conj_physical_"], ["input"],
        effects=["reads", "writes", "view"], mutates=["input"])
    case.check("randn(3, dtype=complex64)")


def test_resolve_conj():
    case = OpCase(
        LIBRARY, "resolve_conj", ["opsmith.resolve_conj", "Tensor.resolve_conj"], ["input"],
        effects=["reads", "view"])
    case.check("randn(3, dtype=complex64).conj()")


def test_resolve_neg():
    case = OpCase(
        LIBRARY, "resolve_neg", ["opsmith.resolve_neg", "Tensor.resolve_neg"], ["input"],
        effects=["reads", "view"])
    case.check("randn(3, dtype=complex64).conj().imag")


def test_is_conj():
    case = OpCase(
        LIBRARY, "is_conj", ["opsmith.is_conj", "Tensor.is_conj"], ["input"], effects=["reads"])
    case.check("randn(3, dtype=complex64).conj()")


def test_is_neg():
    case = OpCase(
        LIBRARY, "is_neg", ["opsmith.is_neg", "Tensor.is_neg"], ["input"], effects=["reads"])
    case.check("randn(3, dtype=complex64).conj().imag")


def test_view_as_real():
    case = OpCase(
        LIBRARY, "view_as_real", ["opsmith.view_as_real"], ["input"], effects=["reads", "view"])
    case.check("randn(3, dtype=complex64)")


def test_view_as_complex():
    case = OpCase(
        LIBRARY, "view_as_complex", ["opsmith.view_as_complex"], ["input"],
        effects=["reads", "view"])
    case.check("randn(3, 2)")
