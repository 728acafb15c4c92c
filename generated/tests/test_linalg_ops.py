# Generated from the registry. Do not edit.
from opsmith._harness.kernel_case import KernelCase
from opsmith._harness.library import Library
from opsmith._harness.op_case import OpCase

LIBRARY = Library("opsmith", __file__)


def test_linalg_cholesky():
    case = OpCase(
        LIBRARY, "linalg_cholesky", ["linalg.cholesky"], ["input", "upper"], effects=["reads"],
        defaults={"upper": "False"}, others={"upper": ["True", "False"]},
        takes_out="linalg.cholesky")
    case.check("randn(3, 8).cov()")


def test_linalg_cholesky_ex():
    case = OpCase(
        LIBRARY, "linalg_cholesky_ex", ["linalg.cholesky_ex"], ["input", "upper", "check_errors"],
        effects=["reads"], defaults={"upper": "False", "check_errors": "False"},
        others={"upper": ["True", "False"], "check_errors": ["True", "False"]},
        takes_out="linalg.cholesky_ex")
    case.check("randn(3, 8).cov()", "-eye(3)")


def test_cholesky():
    case = OpCase(
        LIBRARY, "cholesky", ["opsmith.cholesky", "Tensor.cholesky"], ["input", "upper"],
        effects=["reads"], defaults={"upper": "False"}, others={"upper": ["True", "False"]},
        reference="torch.linalg.cholesky", takes_out="opsmith.cholesky")
    case.check("randn(3, 8).cov()")


def test_cholesky_solve():
    case = OpCase(
        LIBRARY, "cholesky_solve", ["opsmith.cholesky_solve", "Tensor.cholesky_solve"],
        ["input", "input2", "upper"], effects=["reads"], defaults={"upper": "False"},
        others={"upper": ["True", "False"]}, takes_out="opsmith.cholesky_solve")
    case.check("randn(3, 4), linalg.cholesky(randn(3, 8).cov())")


def test_cholesky_inverse():
    case = OpCase(
        LIBRARY, "cholesky_inverse", ["opsmith.cholesky_inverse", "Tensor.cholesky_inverse"],
        ["input", "upper"], effects=["reads"], defaults={"upper": "False"},
        others={"upper": ["True", "False"]}, takes_out="opsmith.cholesky_inverse")
    case.check("linalg.cholesky(randn(3, 8).cov())")


def test_linalg_qr():
    case = OpCase(
        LIBRARY, "linalg_qr", ["linalg.qr"], ["A", "mode"], effects=["reads"],
        defaults={"mode": "\"reduced\""}, others={"mode": ["\"unknown\""]}, takes_out="linalg.qr")
    case.check("randn(3, 4)")


def test_qr():
    case = OpCase(
        LIBRARY, "qr", ["opsmith.qr", "Tensor.qr"], ["input", "some"], effects=["reads"],
        defaults={"some": "True"}, others={"some": ["True", "False"]},
        reference="lambda input, some=True: torch.linalg.qr(input, \"reduced\" if some else \"complete\")",
        takes_out="opsmith.qr")
    case.check("randn(4, 3)")


def test_geqrf():
    case = OpCase(
        LIBRARY, "geqrf", ["opsmith.geqrf", "Tensor.geqrf"], ["input"], effects=["reads"],
        takes_out="opsmith.geqrf")
    case.check("randn(3, 4)")


def test_linalg_householder_product():
    case = OpCase(
        LIBRARY, "linalg_householder_product", ["linalg.householder_product"], ["input", "tau"],
        effects=["reads"], takes_out="linalg.householder_product")
    case.check("randn(4, 3), rand(3)")


def test_orgqr():
    case = OpCase(
        LIBRARY, "orgqr", ["opsmith.orgqr", "Tensor.orgqr"], ["input", "input2"], effects=["reads"],
        takes_out="opsmith.orgqr")
    case.check("randn(4, 3), rand(3)")


def test_ormqr():
    case = OpCase(
        LIBRARY, "ormqr", ["opsmith.ormqr", "Tensor.ormqr"],
        ["input", "input2", "input3", "left", "transpose"], effects=["reads"],
        defaults={"left": "True", "transpose": "False"},
        others={"left": ["True", "False"], "transpose": ["True", "False"]},
        takes_out="opsmith.ormqr")
    case.check("randn(4, 3), rand(3), randn(4, 2)")


def test_linalg_lu():
    case = OpCase(
        LIBRARY, "linalg_lu", ["linalg.lu"], ["A", "pivot"], effects=["reads"],
        defaults={"pivot": "True"}, others={"pivot": ["True", "False"]}, takes_out="linalg.lu")
    case.check("randn(3, 3) + 3 * eye(3)")


def test_linalg_lu_factor():
    case = OpCase(
        LIBRARY, "linalg_lu_factor", ["linalg.lu_factor"], ["A", "pivot"], effects=["reads"],
        defaults={"pivot": "True"}, others={"pivot": ["True", "False"]},
        takes_out="linalg.lu_factor")
    case.check("randn(3, 3) + 3 * eye(3)")


def test_linalg_lu_factor_ex():
    case = OpCase(
        LIBRARY, "linalg_lu_factor_ex", ["linalg.lu_factor_ex"], ["A", "pivot", "check_errors"],
        effects=["reads"], defaults={"pivot": "True", "check_errors": "False"},
        others={"pivot": ["True", "False"], "check_errors": ["True", "False"]},
        takes_out="linalg.lu_factor_ex")
    case.check("randn(3, 3) + 3 * eye(3)", "ones(2, 2)")


def test_linalg_lu_solve():
    case = OpCase(
        LIBRARY, "linalg_lu_solve", ["linalg.lu_solve"], ["LU", "pivots", "B", "left", "adjoint"],
        effects=["reads"], defaults={"left": "True", "adjoint": "False"},
        others={"left": ["True", "False"], "adjoint": ["True", "False"]},
        takes_out="linalg.lu_solve")
    case.check("randn(3, 3) + 3 * eye(3), tensor([1, 2, 3], dtype=int32), randn(3, 4)")


def test_lu_solve():
    case = OpCase(
        LIBRARY, "lu_solve", ["opsmith.lu_solve", "Tensor.lu_solve"],
        ["input", "LU_data", "LU_pivots"], effects=["reads"], takes_out="opsmith.lu_solve")
    case.check("randn(3, 4), randn(3, 3) + 3 * eye(3), tensor([1, 2, 3], dtype=int32)")


def test_lu_unpack():
    case = OpCase(
        LIBRARY, "lu_unpack", ["opsmith.lu_unpack"],
        ["LU_data", "LU_pivots", "unpack_data", "unpack_pivots"], effects=["reads"],
        defaults={"unpack_data": "True", "unpack_pivots": "True"},
        others={"unpack_data": ["True", "False"], "unpack_pivots": ["True", "False"]},
        is_guarded=True, takes_out="opsmith.lu_unpack")
    case.check("randn(3, 3) + 3 * eye(3), tensor([1, 2, 3], dtype=int32)")


def test_linalg_ldl_factor():
    case = OpCase(
        LIBRARY, "linalg_ldl_factor", ["linalg.ldl_factor"], ["input", "hermitian"],
        effects=["reads"], defaults={"hermitian": "False"}, others={"hermitian": ["True", "False"]},
        takes_out="linalg.ldl_factor")
    case.check("randn(3, 8).cov()", "randn(3, 8, dtype=complex64).cov()")


def test_linalg_ldl_factor_ex():
    case = OpCase(
        LIBRARY, "linalg_ldl_factor_ex", ["linalg.ldl_factor_ex"],
        ["input", "hermitian", "check_errors"], effects=["reads"],
        defaults={"hermitian": "False", "check_errors": "False"},
        others={"hermitian": ["True", "False"], "check_errors": ["True", "False"]},
        takes_out="linalg.ldl_factor_ex")
    case.check("randn(3, 8).cov()", "randn(3, 8, dtype=complex64).cov()", "zeros(2, 2)")


def test_linalg_ldl_solve():
    case = OpCase(
        LIBRARY, "linalg_ldl_solve", ["linalg.ldl_solve"], ["LD", "pivots", "B", "hermitian"],
        effects=["reads"], defaults={"hermitian": "False"}, others={"hermitian": ["True", "False"]},
        is_guarded=True, takes_out="linalg.ldl_solve")
    case.check(
        "randn(3, 3) + 3 * eye(3), tensor([1, 2, 3], dtype=int32), randn(3, 4)",
        "randn(3, 3, dtype=complex64) + 3 * eye(3), tensor([1, 2, 3], dtype=int32), randn(3, 4, dtype=complex64)")


def test_linalg_svd():
    case = OpCase(
        LIBRARY, "linalg_svd", ["linalg.svd"], ["A", "full_matrices", "driver"], effects=["reads"],
        defaults={"full_matrices": "True", "driver": "None"},
        others={"full_matrices": ["True", "False"], "driver": ["\"unknown\""]},
        takes_out="linalg.svd")
    case.check("randn(3, 4), full_matrices=False")


def test_linalg_svdvals():
    case = OpCase(
        LIBRARY, "linalg_svdvals", ["linalg.svdvals"], ["A", "driver"], effects=["reads"],
        defaults={"driver": "None"}, others={"driver": ["\"unknown\""]}, takes_out="linalg.svdvals")
    case.check("randn(3, 4)")


def test_svd():
    case = OpCase(
        LIBRARY, "svd", ["opsmith.svd", "Tensor.svd"], ["input", "some", "compute_uv"],
        effects=["reads"], defaults={"some": "True", "compute_uv": "True"},
        others={"some": ["True", "False"], "compute_uv": ["True", "False"]},
        takes_out="opsmith.svd")
    case.check("randn(3, 4)")


def test_linalg_eig():
    case = OpCase(
        LIBRARY, "linalg_eig", ["linalg.eig"], ["input"], effects=["reads"], takes_out="linalg.eig")
    case.check("randn(3, 3) + 3 * eye(3)")


def test_linalg_eigvals():
    case = OpCase(
        LIBRARY, "linalg_eigvals", ["linalg.eigvals"], ["input"], effects=["reads"],
        is_guarded=True, takes_out="linalg.eigvals")
    case.check("randn(3, 3) + 3 * eye(3)")


def test_linalg_eigh():
    case = OpCase(
        LIBRARY, "linalg_eigh", ["linalg.eigh"], ["input", "UPLO"], effects=["reads"],
        defaults={"UPLO": "\"L\""}, others={"UPLO": ["\"unknown\""]}, takes_out="linalg.eigh")
    case.check("randn(3, 8).cov()")


def test_linalg_eigvalsh():
    case = OpCase(
        LIBRARY, "linalg_eigvalsh", ["linalg.eigvalsh"], ["input", "UPLO"], effects=["reads"],
        defaults={"UPLO": "\"L\""}, others={"UPLO": ["\"unknown\""]}, takes_out="linalg.eigvalsh")
    case.check("randn(3, 8).cov()")


def test_linalg_solve():
    case = OpCase(
        LIBRARY, "linalg_solve", ["linalg.solve"], ["A", "B", "left"], effects=["reads"],
        defaults={"left": "True"}, others={"left": ["True", "False"]}, takes_out="linalg.solve")
    case.check("randn(3, 3) + 3 * eye(3), randn(3, 4)")


def test_linalg_solve_ex():
    case = OpCase(
        LIBRARY, "linalg_solve_ex", ["linalg.solve_ex"], ["A", "B", "left", "check_errors"],
        effects=["reads"], defaults={"left": "True", "check_errors": "False"},
        others={"left": ["True", "False"], "check_errors": ["True", "False"]},
        takes_out="linalg.solve_ex")
    case.check("randn(3, 3) + 3 * eye(3), randn(3, 4)", "zeros(1, 1), ones(1, 1)")


def test_linalg_solve_triangular():
    case = OpCase(
        LIBRARY, "linalg_solve_triangular", ["linalg.solve_triangular"],
        ["input", "B", "upper", "left", "unitriangular"], effects=["reads"],
        defaults={"left": "True", "unitriangular": "False"},
        others={
            "upper": ["True", "False"], "left": ["True", "False"],
            "unitriangular": ["True", "False"]},
        takes_out="linalg.solve_triangular")
    case.check("randn(3, 3) + 3 * eye(3), randn(3, 4), upper=True")


def test_triangular_solve():
    case = OpCase(
        LIBRARY, "triangular_solve", ["opsmith.triangular_solve", "Tensor.triangular_solve"],
        ["input", "A", "upper", "transpose", "unitriangular"], effects=["reads"],
        defaults={"upper": "True", "transpose": "False", "unitriangular": "False"},
        others={
            "upper": ["True", "False"], "transpose": ["True", "False"],
            "unitriangular": ["True", "False"]},
        takes_out="opsmith.triangular_solve")
    case.check("randn(3, 4), randn(3, 3) + 3 * eye(3)")


def test_linalg_lstsq():
    case = OpCase(
        LIBRARY, "linalg_lstsq", ["linalg.lstsq"], ["input", "b", "rcond", "driver"],
        effects=["reads"], defaults={"rcond": "None", "driver": "None"},
        others={"rcond": ["0.3", "2"], "driver": ["\"unknown\""]}, takes_out="linalg.lstsq")
    case.check("randn(4, 3), randn(4, 2), driver=\"gelsd\"")


def test_linalg_tensorsolve():
    case = OpCase(
        LIBRARY, "linalg_tensorsolve", ["linalg.tensorsolve"], ["input", "other", "dims"],
        effects=["reads"], defaults={"dims": "None"},
        others={"dims": ["[0]", "[1]", "[2]", "[1, 2]"]}, takes_out="linalg.tensorsolve")
    case.check("randn(3, 3) + 3 * eye(3), randn(3)")


def test_linalg_inv():
    case = OpCase(
        LIBRARY, "linalg_inv", ["linalg.inv"], ["A"], effects=["reads"], takes_out="linalg.inv")
    case.check("randn(3, 3) + 3 * eye(3)")


def test_inverse():
    case = OpCase(
        LIBRARY, "inverse", ["opsmith.inverse", "Tensor.inverse"], ["input"], effects=["reads"],
        takes_out="opsmith.inverse")
    case.check("randn(3, 3) + 3 * eye(3)")


def test_linalg_inv_ex():
    case = OpCase(
        LIBRARY, "linalg_inv_ex", ["linalg.inv_ex"], ["A", "check_errors"], effects=["reads"],
        defaults={"check_errors": "False"}, others={"check_errors": ["True", "False"]},
        takes_out="linalg.inv_ex")
    case.check("randn(3, 3) + 3 * eye(3)", "zeros(2, 2)")


def test_linalg_pinv():
    case = OpCase(
        LIBRARY, "linalg_pinv", ["linalg.pinv"], ["input", "atol", "rtol", "hermitian"],
        effects=["reads"], defaults={"atol": "None", "rtol": "None", "hermitian": "False"},
        others={"atol": ["0.3", "2"], "rtol": ["0.3", "2"], "hermitian": ["True", "False"]},
        takes_out="linalg.pinv")
    case.check("randn(3, 4), rtol=0.001")


def test_linalg_pinv_tensor():
    case = OpCase(
        LIBRARY, "linalg_pinv_tensor", ["linalg.pinv"], ["input", "atol", "rtol", "hermitian"],
        effects=["reads"], defaults={"atol": "None", "rtol": "None", "hermitian": "False"},
        others={
            "atol": ["rand_like(x)", "rand(x.shape[-1])", "rand(x.shape[1])", "rand(x.shape[0])"],
            "rtol": ["rand_like(x)", "rand(x.shape[-1])", "rand(x.shape[1])", "rand(x.shape[0])"],
            "hermitian": ["True", "False"]},
        takes_out="linalg.pinv")
    case.check("randn(3, 4), rtol=tensor(0.001)")


def test_linalg_pinv_rcond():
    case = OpCase(
        LIBRARY, "linalg_pinv_rcond", ["linalg.pinv"], ["input", "rcond", "hermitian"],
        effects=["reads"], defaults={"hermitian": "False"}, others={"hermitian": ["True", "False"]},
        takes_out="linalg.pinv")
    case.check("randn(3, 4), 0.001")


def test_linalg_pinv_rcond_tensor():
    case = OpCase(
        LIBRARY, "linalg_pinv_rcond_tensor", ["linalg.pinv"], ["input", "rcond", "hermitian"],
        effects=["reads"], defaults={"hermitian": "False"}, others={"hermitian": ["True", "False"]},
        takes_out="linalg.pinv")
    case.check("randn(3, 4), tensor(0.001)")


def test_pinverse():
    case = OpCase(
        LIBRARY, "pinverse", ["opsmith.pinverse", "Tensor.pinverse"], ["input", "rcond"],
        effects=["reads"], defaults={"rcond": "1e-15"}, others={"rcond": ["0.3", "2"]},
        takes_out="opsmith.pinverse")
    case.check("randn(3, 4)")


def test_linalg_tensorinv():
    case = OpCase(
        LIBRARY, "linalg_tensorinv", ["linalg.tensorinv"], ["input", "ind"], effects=["reads"],
        defaults={"ind": "2"}, others={"ind": ["3", "0", "1"]}, takes_out="linalg.tensorinv")
    case.check("randn(3, 3) + 3 * eye(3), ind=1")


def test_linalg_det():
    case = OpCase(
        LIBRARY, "linalg_det", ["linalg.det"], ["A"], effects=["reads"], takes_out="linalg.det")
    case.check("randn(3, 3) + 3 * eye(3)")


def test_det():
    case = OpCase(
        LIBRARY, "det", ["opsmith.det", "Tensor.det"], ["input"], effects=["reads"],
        takes_out="opsmith.det")
    case.check("randn(3, 3) + 3 * eye(3)")


def test_linalg_slogdet():
    case = OpCase(
        LIBRARY, "linalg_slogdet", ["linalg.slogdet"], ["A"], effects=["reads"],
        takes_out="linalg.slogdet")
    case.check("randn(3, 3) + 3 * eye(3)")


def test_slogdet():
    case = OpCase(
        LIBRARY, "slogdet", ["opsmith.slogdet", "Tensor.slogdet"], ["input"], effects=["reads"],
        takes_out="opsmith.slogdet")
    case.check("randn(3, 3) + 3 * eye(3)")


def test_logdet():
    case = OpCase(
        LIBRARY, "logdet", ["opsmith.logdet", "Tensor.logdet"], ["input"], effects=["reads"],
        takes_out="opsmith.logdet")
    case.check("randn(3, 8).cov()")


def test_linalg_matrix_rank():
    case = OpCase(
        LIBRARY, "linalg_matrix_rank", ["linalg.matrix_rank"],
        ["input", "atol", "rtol", "hermitian"], effects=["reads"],
        defaults={"atol": "None", "rtol": "None", "hermitian": "False"},
        others={"atol": ["0.3", "2"], "rtol": ["0.3", "2"], "hermitian": ["True", "False"]},
        takes_out="linalg.matrix_rank")
    case.check("randn(3, 4), rtol=0.001")


def test_linalg_matrix_rank_tensor():
    case = OpCase(
        LIBRARY, "linalg_matrix_rank_tensor", ["linalg.matrix_rank"],
        ["input", "atol", "rtol", "hermitian"], effects=["reads"],
        defaults={"atol": "None", "rtol": "None", "hermitian": "False"},
        others={
            "atol": ["rand_like(x)", "rand(x.shape[-1])", "rand(x.shape[1])", "rand(x.shape[0])"],
            "rtol": ["rand_like(x)", "rand(x.shape[-1])", "rand(x.shape[1])", "rand(x.shape[0])"],
            "hermitian": ["True", "False"]},
        takes_out="linalg.matrix_rank")
    case.check("randn(3, 4), rtol=tensor(0.001)")


def test_linalg_matrix_rank_tol():
    case = OpCase(
        LIBRARY, "linalg_matrix_rank_tol", ["linalg.matrix_rank"], ["input", "tol", "hermitian"],
        effects=["reads"], defaults={"hermitian": "False"}, others={"hermitian": ["True", "False"]},
        takes_out="linalg.matrix_rank")
    case.check("randn(3, 4), 0.001")


def test_linalg_matrix_rank_tol_tensor():
    case = OpCase(
        LIBRARY, "linalg_matrix_rank_tol_tensor", ["linalg.matrix_rank"],
        ["input", "tol", "hermitian"], effects=["reads"], defaults={"hermitian": "False"},
        others={"hermitian": ["True", "False"]}, takes_out="linalg.matrix_rank")
    case.check("randn(3, 4), tensor(0.001)")


def test_linalg_cond():
    case = OpCase(
        LIBRARY, "linalg_cond", ["linalg.cond"], ["input", "p"], effects=["reads"],
        defaults={"p": "None"}, others={"p": ["0.3", "2"]}, takes_out="linalg.cond")
    case.check("randn(3, 3) + 3 * eye(3)")


def test_linalg_cond_named():
    case = OpCase(
        LIBRARY, "linalg_cond_named", ["linalg.cond"], ["input", "p"], effects=["reads"],
        takes_out="linalg.cond")
    case.check("randn(3, 3) + 3 * eye(3), \"fro\"")


def test_linalg_norm():
    case = OpCase(
        LIBRARY, "linalg_norm", ["linalg.norm"], ["input", "ord", "dim", "keepdim", "dtype"],
        effects=["reads"],
        defaults={"ord": "None", "dim": "None", "keepdim": "False", "dtype": "None"},
        others={
            "ord": ["0.3", "2"], "dim": ["[0]", "[1]", "[2]"], "keepdim": ["True", "False"],
            "dtype": ["float64", "float32", "int32", "complex128"]},
        takes_out="linalg.norm")
    case.check("randn(3, 4)")


def test_linalg_norm_named():
    case = OpCase(
        LIBRARY, "linalg_norm_named", ["linalg.norm"], ["input", "ord", "dim", "keepdim", "dtype"],
        effects=["reads"], defaults={"dim": "None", "keepdim": "False", "dtype": "None"},
        others={
            "dim": ["[0]", "[1]", "[2]"], "keepdim": ["True", "False"],
            "dtype": ["float64", "float32", "int32", "complex128"]},
        takes_out="linalg.norm")
    case.check("randn(3, 4), \"fro\"")


def test_linalg_vector_norm():
    case = OpCase(
        LIBRARY, "linalg_vector_norm", ["linalg.vector_norm"],
        ["input", "ord", "dim", "keepdim", "dtype"], effects=["reads"],
        defaults={"ord": "2", "dim": "None", "keepdim": "False", "dtype": "None"},
        others={
            "ord": ["0.3"], "dim": ["[0]", "[1]", "[2]"], "keepdim": ["True", "False"],
            "dtype": ["float64", "float32", "int32", "complex128"]},
        takes_out="linalg.vector_norm")
    case.check("randn(3, 4), ord=3, dim=[1]")


def test_linalg_matrix_norm():
    case = OpCase(
        LIBRARY, "linalg_matrix_norm", ["linalg.matrix_norm"],
        ["input", "ord", "dim", "keepdim", "dtype"], effects=["reads"],
        defaults={"ord": "\"fro\"", "dim": "(-2, -1)", "keepdim": "False", "dtype": "None"},
        others={
            "ord": ["\"nuc\"", "\"unknown\""], "dim": ["[0]", "[1]", "[2]", "[1, 2]"],
            "keepdim": ["True", "False"], "dtype": ["float64", "float32", "int32", "complex128"]},
        takes_out="linalg.matrix_norm")
    case.check("randn(3, 4)")


def test_linalg_matrix_norm_order():
    case = OpCase(
        LIBRARY, "linalg_matrix_norm_order", ["linalg.matrix_norm"],
        ["input", "ord", "dim", "keepdim", "dtype"], effects=["reads"],
        defaults={"dim": "(-2, -1)", "keepdim": "False", "dtype": "None"},
        others={
            "dim": ["[0]", "[1]", "[2]", "[1, 2]"], "keepdim": ["True", "False"],
            "dtype": ["float64", "float32", "int32", "complex128"]},
        takes_out="linalg.matrix_norm")
    case.check("randn(3, 4), 1")


def test_matrix_power():
    case = OpCase(
        LIBRARY, "matrix_power",
        ["opsmith.matrix_power", "Tensor.matrix_power", "linalg.matrix_power"], ["input", "n"],
        effects=["reads"], is_guarded=True, takes_out="opsmith.matrix_power")
    case.check("randn(3, 3) + 3 * eye(3), 3")


def test_matrix_exp():
    case = OpCase(
        LIBRARY, "matrix_exp", ["opsmith.matrix_exp", "Tensor.matrix_exp", "linalg.matrix_exp"],
        ["input"], effects=["reads"], takes_out="opsmith.matrix_exp")
    case.check("randn(3, 3) + 3 * eye(3)")


def test_linalg_multi_dot():
    case = OpCase(
        LIBRARY, "linalg_multi_dot", ["linalg.multi_dot"], ["tensors"], effects=["reads"],
        takes_out="linalg.multi_dot")
    case.check("[randn(2, 3), randn(3, 4), randn(4, 2)]")


def test_linalg_vecdot():
    case = OpCase(
        LIBRARY, "linalg_vecdot", ["linalg.vecdot"], ["x", "y", "dim"], effects=["reads"],
        defaults={"dim": "-1"}, others={"dim": ["0", "1", "2"]}, takes_out="linalg.vecdot")
    case.check("randn(3, 4), randn(3, 4)", "randn(3, dtype=complex64), randn(3, dtype=complex64)")


def test_linalg_cross():
    case = OpCase(
        LIBRARY, "linalg_cross", ["linalg.cross"], ["input", "other", "dim"], effects=["reads"],
        defaults={"dim": "-1"}, others={"dim": ["0", "1", "2"]}, takes_out="linalg.cross")
    case.check("randn(2, 3), randn(2, 3)")


def test_linalg_diagonal():
    case = OpCase(
        LIBRARY, "linalg_diagonal", ["linalg.diagonal"], ["A", "offset", "dim1", "dim2"],
        effects=["reads", "view"], defaults={"offset": "0", "dim1": "-2", "dim2": "-1"},
        others={"offset": ["1", "2"], "dim1": ["-1", "0", "1", "2"], "dim2": ["0", "1", "2"]})
    case.check("randn(3, 4)")


def test_linalg_vander():
    case = OpCase(
        LIBRARY, "linalg_vander", ["linalg.vander"], ["x", "N"], effects=["reads"],
        defaults={"N": "None"}, others={"N": ["0", "1", "2"]}, takes_out="linalg.vander")
    case.check("randn(3)")
