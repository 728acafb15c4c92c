# Generated from the registry. Do not edit.
from opsmith._harness.kernel_case import KernelCase
from opsmith._harness.library import Library
from opsmith._harness.op_case import OpCase

LIBRARY = Library("opsmith", __file__)


def test_matmul():
    case = OpCase(
        LIBRARY, "matmul", ["opsmith.matmul", "Tensor.matmul", "linalg.matmul"], ["input", "other"],
        effects=["reads"], operators=["self @ other", "other @ self"], takes_out="opsmith.matmul")
    case.check("randn(3, 4), randn(4, 2)")


def test_mm():
    case = OpCase(
        LIBRARY, "mm", ["opsmith.mm", "Tensor.mm", "opsmith.spmm"], ["input", "mat2"],
        effects=["reads"], takes_out="opsmith.mm")
    case.check("randn(3, 4), randn(4, 2)")


def test_bmm():
    case = OpCase(
        LIBRARY, "bmm", ["opsmith.bmm", "Tensor.bmm"], ["input", "mat2"], effects=["reads"],
        takes_out="opsmith.bmm")
    case.check("randn(2, 3, 4), randn(2, 4, 2)")


def test_mv():
    case = OpCase(
        LIBRARY, "mv", ["opsmith.mv", "Tensor.mv"], ["input", "vec"], effects=["reads"],
        takes_out="opsmith.mv")
    case.check("randn(3, 4), randn(4)")


def test_dot():
    case = OpCase(
        LIBRARY, "dot", ["opsmith.dot", "Tensor.dot"], ["input", "tensor"], effects=["reads"],
        takes_out="opsmith.dot")
    case.check("randn(4), randn(4)")


def test_vdot():
    case = OpCase(
        LIBRARY, "vdot", ["opsmith.vdot", "Tensor.vdot"], ["input", "other"], effects=["reads"],
        takes_out="opsmith.vdot")
    case.check("randn(4, dtype=complex64), randn(4, dtype=complex64)")


def test_inner():
    case = OpCase(
        LIBRARY, "inner", ["opsmith.inner", "Tensor.inner"], ["input", "other"], effects=["reads"],
        takes_out="opsmith.inner")
    case.check("randn(3, 4), randn(3, 4)")


def test_outer():
    case = OpCase(
        LIBRARY, "outer", ["opsmith.outer", "Tensor.outer", "opsmith.ger", "Tensor.ger"],
        ["input", "vec2"], effects=["reads"], takes_out="opsmith.outer")
    case.check("randn(3), randn(3)")


def test_cross():
    case = OpCase(
        LIBRARY, "cross", ["opsmith.cross", "Tensor.cross"], ["input", "other", "dim"],
        effects=["reads"], defaults={"dim": "None"}, others={"dim": ["0", "1", "2"]},
        takes_out="opsmith.cross")
    case.check("randn(3, 4), randn(3, 4), dim=0")


def test_kron():
    case = OpCase(
        LIBRARY, "kron", ["opsmith.kron", "Tensor.kron"], ["input", "other"], effects=["reads"],
        takes_out="opsmith.kron")
    case.check("randn(3, 4), randn(3, 4)")


def test_addmm():
    case = OpCase(
        LIBRARY, "addmm", ["opsmith.addmm", "Tensor.addmm"],
        ["input", "mat1", "mat2", "beta", "alpha"], effects=["reads"],
        defaults={"beta": "1", "alpha": "1"}, others={"beta": ["0.3", "2"], "alpha": ["0.3", "2"]},
        takes_out="opsmith.addmm")
    case.check("randn(3, 4), randn(3, 2), randn(2, 4), beta=0.5")


def test_addmm_():
    case = OpCase(
        LIBRARY, "addmm_", ["Tensor.addmm_"], ["input", "mat1", "mat2", "beta", "alpha"],
        effects=["reads", "writes"], defaults={"beta": "1", "alpha": "1"},
        others={"beta": ["0.3", "2"], "alpha": ["0.3", "2"]}, mutates=["input"])
    case.check("randn(3, 4), randn(3, 2), randn(2, 4), beta=0.5")


def test_addmv():
    case = OpCase(
        LIBRARY, "addmv", ["opsmith.addmv", "Tensor.addmv"],
        ["input", "mat", "vec", "beta", "alpha"], effects=["reads"],
        defaults={"beta": "1", "alpha": "1"}, others={"beta": ["0.3", "2"], "alpha": ["0.3", "2"]},
        takes_out="opsmith.addmv")
    case.check("randn(3), randn(3, 4), randn(4), alpha=2")


def test_addmv_():
    case = OpCase(
        LIBRARY, "addmv_", ["opsmith.addmv_", "Tensor.addmv_"],
        ["input", "mat", "vec", "beta", "alpha"], effects=["reads", "writes"],
        defaults={"beta": "1", "alpha": "1"}, others={"beta": ["0.3", "2"], "alpha": ["0.3", "2"]},
        mutates=["input"])
    case.check("randn(3), randn(3, 4), randn(4), alpha=2")


def test_addr():
    case = OpCase(
        LIBRARY, "addr", ["opsmith.addr", "Tensor.addr"],
        ["input", "vec1", "vec2", "beta", "alpha"], effects=["reads"],
        defaults={"beta": "1", "alpha": "1"}, others={"beta": ["0.3", "2"], "alpha": ["0.3", "2"]},
        takes_out="opsmith.addr")
    case.check("randn(3, 4), randn(3), randn(4)")


def test_addr_():
    case = OpCase(
        LIBRARY, "addr_", ["Tensor.addr_"], ["input", "vec1", "vec2", "beta", "alpha"],
        effects=["reads", "writes"], defaults={"beta": "1", "alpha": "1"},
        others={"beta": ["0.3", "2"], "alpha": ["0.3", "2"]}, mutates=["input"])
    case.check("randn(3, 4), randn(3), randn(4)")


def test_addbmm():
    case = OpCase(
        LIBRARY, "addbmm", ["opsmith.addbmm", "Tensor.addbmm"],
        ["input", "batch1", "batch2", "beta", "alpha"], effects=["reads"],
        defaults={"beta": "1", "alpha": "1"}, others={"beta": ["0.3", "2"], "alpha": ["0.3", "2"]},
        takes_out="opsmith.addbmm")
    case.check("randn(3, 4), randn(2, 3, 5), randn(2, 5, 4)")


def test_addbmm_():
    case = OpCase(
        LIBRARY, "addbmm_", ["Tensor.addbmm_"], ["input", "batch1", "batch2", "beta", "alpha"],
        effects=["reads", "writes"], defaults={"beta": "1", "alpha": "1"},
        others={"beta": ["0.3", "2"], "alpha": ["0.3", "2"]}, mutates=["input"])
    case.check("randn(3, 4), randn(2, 3, 5), randn(2, 5, 4)")


def test_baddbmm():
    case = OpCase(
        LIBRARY, "baddbmm", ["opsmith.baddbmm", "Tensor.baddbmm"],
        ["input", "batch1", "batch2", "beta", "alpha"], effects=["reads"],
        defaults={"beta": "1", "alpha": "1"}, others={"beta": ["0.3", "2"], "alpha": ["0.3", "2"]},
        takes_out="opsmith.baddbmm")
    case.check("randn(2, 3, 4), randn(2, 3, 5), randn(2, 5, 4)")


def test_baddbmm_():
    case = OpCase(
        LIBRARY, "baddbmm_", ["Tensor.baddbmm_"], ["input", "batch1", "batch2", "beta", "alpha"],
        effects=["reads", "writes"], defaults={"beta": "1", "alpha": "1"},
        others={"beta": ["0.3", "2"], "alpha": ["0.3", "2"]}, mutates=["input"])
    case.check("randn(2, 3, 4), randn(2, 3, 5), randn(2, 5, 4)")


def test_einsum():
    case = OpCase(
        LIBRARY, "einsum", ["opsmith.einsum"], ["equation", "operands"], effects=["reads", "view"],
        takes_out="opsmith.einsum")
    case.check("\"ij,jk->ik\", [randn(3, 4), randn(4, 2)]")


def test_tensordot():
    case = OpCase(
        LIBRARY, "tensordot", ["private.tensordot"], ["input", "other", "dims_self", "dims_other"],
        effects=["reads"])
    case.check("randn(3, 4), randn(4, 2), [1], [0]")


def test_trace():
    case = OpCase(
        LIBRARY, "trace", ["opsmith.trace", "Tensor.trace"], ["input"], effects=["reads"],
        takes_out="opsmith.trace")
    case.check("randn(3, 4)")


def test_renorm():
    case = OpCase(
        LIBRARY, "renorm", ["opsmith.renorm", "Tensor.renorm"], ["input", "p", "dim", "maxnorm"],
        effects=["reads"], takes_out="opsmith.renorm")
    case.check("randn(3, 4), 2, 1, 1")


def test_renorm_():
    case = OpCase(
        LIBRARY, "renorm_", ["Tensor.renorm_"], ["input", "p", "dim", "maxnorm"],
        effects=["reads", "writes"], mutates=["input"])
    case.check("randn(3, 4), 2, 1, 1")


def test_cdist():
    case = OpCase(
        LIBRARY, "cdist", ["opsmith.cdist"], ["x1", "x2", "p", "compute_mode"], effects=["reads"],
        defaults={"p": "2.0", "compute_mode": "\"use_mm_for_euclid_dist_if_necessary\""},
        others={
            "p": ["0.3", "1.0"],
            "compute_mode": ["\"use_mm_for_euclid_dist\"", "\"donot_use_mm_for_euclid_dist\"", "\"unknown\""]},
        takes_out="opsmith.cdist")
    case.check("randn(3, 4), randn(2, 4)")


def test_vander():
    case = OpCase(
        LIBRARY, "vander", ["opsmith.vander"], ["x", "N", "increasing"], effects=["reads"],
        defaults={"N": "None", "increasing": "False"},
        others={"N": ["0", "1", "2"], "increasing": ["True", "False"]}, takes_out="opsmith.vander")
    case.check("randn(3)")
