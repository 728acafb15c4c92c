# Generated from the registry by `make generate`. Do not edit.
from harness.op_case import OpCase


def test_matmul():
    case = OpCase(
        places=["opsmith.matmul", "Tensor.matmul", "linalg.matmul"], parameters=["input", "other"],
        takes_out="opsmith.matmul")
    case.check("randn(3, 4), randn(4, 2)")


def test_mm():
    case = OpCase(
        places=["opsmith.mm", "Tensor.mm"], parameters=["input", "mat2"], takes_out="opsmith.mm")
    case.check("randn(3, 4), randn(4, 2)")


def test_bmm():
    case = OpCase(
        places=["opsmith.bmm", "Tensor.bmm"], parameters=["input", "mat2"], takes_out="opsmith.bmm")
    case.check("randn(2, 3, 4), randn(2, 4, 2)")


def test_mv():
    case = OpCase(
        places=["opsmith.mv", "Tensor.mv"], parameters=["input", "vec"], takes_out="opsmith.mv")
    case.check("randn(3, 4), randn(4)")


def test_dot():
    case = OpCase(
        places=["opsmith.dot", "Tensor.dot"], parameters=["input", "tensor"],
        takes_out="opsmith.dot")
    case.check("randn(4), randn(4)")


def test_vdot():
    case = OpCase(
        places=["opsmith.vdot", "Tensor.vdot"], parameters=["input", "other"],
        takes_out="opsmith.vdot")
    case.check("randn(4, dtype=complex64), randn(4, dtype=complex64)")


def test_inner():
    case = OpCase(
        places=["opsmith.inner", "Tensor.inner"], parameters=["input", "other"],
        takes_out="opsmith.inner")
    case.check("randn(3, 4), randn(3, 4)")


def test_outer():
    case = OpCase(
        places=["opsmith.outer", "Tensor.outer", "opsmith.ger", "Tensor.ger"],
        parameters=["input", "vec2"], takes_out="opsmith.outer")
    case.check("randn(3), randn(3)")


def test_cross():
    case = OpCase(
        places=["opsmith.cross", "Tensor.cross"], parameters=["input", "other", "dim"],
        takes_out="opsmith.cross")
    case.check("randn(3, 4), randn(3, 4), dim=0")


def test_kron():
    case = OpCase(
        places=["opsmith.kron", "Tensor.kron"], parameters=["input", "other"],
        takes_out="opsmith.kron")
    case.check("randn(3, 4), randn(3, 4)")


def test_addmm():
    case = OpCase(
        places=["opsmith.addmm", "Tensor.addmm"],
        parameters=["input", "mat1", "mat2", "beta", "alpha"], takes_out="opsmith.addmm")
    case.check("randn(3, 4), randn(3, 2), randn(2, 4), beta=0.5")


def test_addmm_():
    case = OpCase(
        places=["Tensor.addmm_"], parameters=["input", "mat1", "mat2", "beta", "alpha"],
        mutates=["input"])
    case.check("randn(3, 4), randn(3, 2), randn(2, 4), beta=0.5")


def test_addmv():
    case = OpCase(
        places=["opsmith.addmv", "Tensor.addmv"],
        parameters=["input", "mat", "vec", "beta", "alpha"], takes_out="opsmith.addmv")
    case.check("randn(3), randn(3, 4), randn(4), alpha=2")


def test_addmv_():
    case = OpCase(
        places=["opsmith.addmv_", "Tensor.addmv_"],
        parameters=["input", "mat", "vec", "beta", "alpha"], mutates=["input"])
    case.check("randn(3), randn(3, 4), randn(4), alpha=2")


def test_addr():
    case = OpCase(
        places=["opsmith.addr", "Tensor.addr"],
        parameters=["input", "vec1", "vec2", "beta", "alpha"], takes_out="opsmith.addr")
    case.check("randn(3, 4), randn(3), randn(4)")


def test_addr_():
    case = OpCase(
        places=["Tensor.addr_"], parameters=["input", "vec1", "vec2", "beta", "alpha"],
        mutates=["input"])
    case.check("randn(3, 4), randn(3), randn(4)")


def test_addbmm():
    case = OpCase(
        places=["opsmith.addbmm", "Tensor.addbmm"],
        parameters=["input", "batch1", "batch2", "beta", "alpha"], takes_out="opsmith.addbmm")
    case.check("randn(3, 4), randn(2, 3, 5), randn(2, 5, 4)")


def test_addbmm_():
    case = OpCase(
        places=["Tensor.addbmm_"], parameters=["input", "batch1", "batch2", "beta", "alpha"],
        mutates=["input"])
    case.check("randn(3, 4), randn(2, 3, 5), randn(2, 5, 4)")


def test_baddbmm():
    case = OpCase(
        places=["opsmith.baddbmm", "Tensor.baddbmm"],
        parameters=["input", "batch1", "batch2", "beta", "alpha"], takes_out="opsmith.baddbmm")
    case.check("randn(2, 3, 4), randn(2, 3, 5), randn(2, 5, 4)")


def test_baddbmm_():
    case = OpCase(
        places=["Tensor.baddbmm_"], parameters=["input", "batch1", "batch2", "beta", "alpha"],
        mutates=["input"])
    case.check("randn(2, 3, 4), randn(2, 3, 5), randn(2, 5, 4)")


def test_einsum():
    case = OpCase(
        places=["opsmith.einsum"], parameters=["equation", "operands"], takes_out="opsmith.einsum")
    case.check("\"ij,jk->ik\", [randn(3, 4), randn(4, 2)]")


def test_tensordot():
    case = OpCase(
        places=["private.tensordot"], parameters=["input", "other", "dims_self", "dims_other"])
    case.check("randn(3, 4), randn(4, 2), [1], [0]")


def test_trace():
    case = OpCase(
        places=["opsmith.trace", "Tensor.trace"], parameters=["input"], takes_out="opsmith.trace")
    case.check("randn(3, 4)")


def test_renorm():
    case = OpCase(
        places=["opsmith.renorm", "Tensor.renorm"], parameters=["input", "p", "dim", "maxnorm"],
        takes_out="opsmith.renorm")
    case.check("randn(3, 4), 2, 1, 1")


def test_renorm_():
    case = OpCase(
        places=["Tensor.renorm_"], parameters=["input", "p", "dim", "maxnorm"], mutates=["input"])
    case.check("randn(3, 4), 2, 1, 1")


def test_cdist():
    case = OpCase(
        places=["opsmith.cdist"], parameters=["x1", "x2", "p", "compute_mode"],
        takes_out="opsmith.cdist")
    case.check("randn(3, 4), randn(2, 4)")


def test_vander():
    case = OpCase(
        places=["opsmith.vander"], parameters=["x", "N", "increasing"], takes_out="opsmith.vander")
    case.check("randn(3)")
