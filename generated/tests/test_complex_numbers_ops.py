# Generated from the registry by `make generate`. Do not edit.
from harness.op_case import OpCase


def test_complex():
    case = OpCase(
        places=["opsmith.complex"], parameters=["real", "imag"], takes_out="opsmith.complex")
    case.check("randn(3, 4), randn(3, 4)")


def test_polar():
    case = OpCase(places=["opsmith.polar"], parameters=["abs", "angle"], takes_out="opsmith.polar")
    case.check("rand(3, 4), randn(3, 4)")


def test_real():
    case = OpCase(places=["opsmith.real", "property.real"], parameters=["input"])
    case.check("randn(3, dtype=complex64)")


def test_imag():
    case = OpCase(places=["opsmith.imag", "property.imag"], parameters=["input"])
    case.check("randn(3, dtype=complex64)")


def test_angle():
    case = OpCase(
        places=["opsmith.angle", "Tensor.angle"], parameters=["input"], takes_out="opsmith.angle")
    case.check("randn(3, dtype=complex64)")


def test_conj():
    case = OpCase(places=["opsmith.conj", "Tensor.conj"], parameters=["input"])
    case.check("randn(3, dtype=complex64)")


def test_conj_physical():
    case = OpCase(
        places=["opsmith.conj_physical", "Tensor.conj_physical"], parameters=["input"],
        takes_out="opsmith.conj_physical")
    case.check("randn(3, dtype=complex64)")


def test_conj_physical_():
    case = OpCase(
        places=["opsmith.conj_physical_", "Tensor.conj_physical_"], parameters=["input"],
        mutates=["input"])
    case.check("randn(3, dtype=complex64)")


def test_resolve_conj():
    case = OpCase(places=["opsmith.resolve_conj", "Tensor.resolve_conj"], parameters=["input"])
    case.check("randn(3, dtype=complex64).conj()")


def test_resolve_neg():
    case = OpCase(places=["opsmith.resolve_neg", "Tensor.resolve_neg"], parameters=["input"])
    case.check("randn(3, dtype=complex64).conj().imag")


def test_is_conj():
    case = OpCase(places=["opsmith.is_conj", "Tensor.is_conj"], parameters=["input"])
    case.check("randn(3, dtype=complex64).conj()")


def test_is_neg():
    case = OpCase(places=["opsmith.is_neg", "Tensor.is_neg"], parameters=["input"])
    case.check("randn(3, dtype=complex64).conj().imag")


def test_view_as_real():
    case = OpCase(places=["opsmith.view_as_real"], parameters=["input"])
    case.check("randn(3, dtype=complex64)")


def test_view_as_complex():
    case = OpCase(places=["opsmith.view_as_complex"], parameters=["input"])
    case.check("randn(3, 2)")
