# Generated from the registry by `make generate`. Do not edit.
from harness.op_case import OpCase


def test_linalg_cholesky():
    case = OpCase(
        places=["linalg.cholesky"], parameters=["input", "upper"], takes_out="linalg.cholesky")
    case.check("randn(3, 8).cov()")


def test_linalg_cholesky_ex():
    case = OpCase(
        places=["linalg.cholesky_ex"], parameters=["input", "upper", "check_errors"],
        takes_out="linalg.cholesky_ex")
    case.check("randn(3, 8).cov()")


def test_cholesky():
    case = OpCase(
        places=["opsmith.cholesky", "Tensor.cholesky"], parameters=["input", "upper"],
        takes_out="opsmith.cholesky", reference="torch.linalg.cholesky")
    case.check("randn(3, 8).cov()")


def test_cholesky_solve():
    case = OpCase(
        places=["opsmith.cholesky_solve", "Tensor.cholesky_solve"],
        parameters=["input", "input2", "upper"], takes_out="opsmith.cholesky_solve")
    case.check("randn(3, 4), linalg.cholesky(randn(3, 8).cov())")


def test_cholesky_inverse():
    case = OpCase(
        places=["opsmith.cholesky_inverse", "Tensor.cholesky_inverse"],
        parameters=["input", "upper"], takes_out="opsmith.cholesky_inverse")
    case.check("linalg.cholesky(randn(3, 8).cov())")


def test_linalg_qr():
    case = OpCase(places=["linalg.qr"], parameters=["A", "mode"], takes_out="linalg.qr")
    case.check("randn(3, 4)")


def test_qr():
    case = OpCase(
        places=["opsmith.qr", "Tensor.qr"], parameters=["input", "some"], takes_out="opsmith.qr",
        reference="torch.linalg.qr")
    case.check("randn(3, 4)")


def test_geqrf():
    case = OpCase(
        places=["opsmith.geqrf", "Tensor.geqrf"], parameters=["input"], takes_out="opsmith.geqrf")
    case.check("randn(3, 4)")


def test_linalg_householder_product():
    case = OpCase(
        places=["linalg.householder_product"], parameters=["input", "tau"],
        takes_out="linalg.householder_product")
    case.check("randn(4, 3), rand(3)")


def test_orgqr():
    case = OpCase(
        places=["opsmith.orgqr", "Tensor.orgqr"], parameters=["input", "input2"],
        takes_out="opsmith.orgqr")
    case.check("randn(4, 3), rand(3)")


def test_ormqr():
    case = OpCase(
        places=["opsmith.ormqr", "Tensor.ormqr"],
        parameters=["input", "input2", "input3", "left", "transpose"], takes_out="opsmith.ormqr")
    case.check("randn(4, 3), rand(3), randn(4, 2)")


def test_linalg_lu():
    case = OpCase(places=["linalg.lu"], parameters=["A", "pivot"], takes_out="linalg.lu")
    case.check("randn(3, 3) + 3 * eye(3)")


def test_linalg_lu_factor():
    case = OpCase(
        places=["linalg.lu_factor"], parameters=["A", "pivot"], takes_out="linalg.lu_factor")
    case.check("randn(3, 3) + 3 * eye(3)")


def test_linalg_lu_factor_ex():
    case = OpCase(
        places=["linalg.lu_factor_ex"], parameters=["A", "pivot", "check_errors"],
        takes_out="linalg.lu_factor_ex")
    case.check("randn(3, 3) + 3 * eye(3)")


def test_linalg_lu_solve():
    case = OpCase(
        places=["linalg.lu_solve"], parameters=["LU", "pivots", "B", "left", "adjoint"],
        takes_out="linalg.lu_solve")
    case.check("randn(3, 3) + 3 * eye(3), tensor([1, 2, 3], dtype=int32), randn(3, 4)")


def test_lu_solve():
    case = OpCase(
        places=["opsmith.lu_solve", "Tensor.lu_solve"],
        parameters=["input", "LU_data", "LU_pivots"], takes_out="opsmith.lu_solve")
    case.check("randn(3, 4), randn(3, 3) + 3 * eye(3), tensor([1, 2, 3], dtype=int32)")


def test_lu_unpack():
    case = OpCase(
        places=["opsmith.lu_unpack"],
        parameters=["LU_data", "LU_pivots", "unpack_data", "unpack_pivots"],
        takes_out="opsmith.lu_unpack")
    case.check("randn(3, 3) + 3 * eye(3), tensor([1, 2, 3], dtype=int32)")


def test_linalg_ldl_factor():
    case = OpCase(
        places=["linalg.ldl_factor"], parameters=["input", "hermitian"],
        takes_out="linalg.ldl_factor")
    case.check("randn(3, 8).cov()")


def test_linalg_ldl_factor_ex():
    case = OpCase(
        places=["linalg.ldl_factor_ex"], parameters=["input", "hermitian", "check_errors"],
        takes_out="linalg.ldl_factor_ex")
    case.check("randn(3, 8).cov()")


def test_linalg_ldl_solve():
    case = OpCase(
        places=["linalg.ldl_solve"], parameters=["LD", "pivots", "B", "hermitian"],
        takes_out="linalg.ldl_solve")
    case.check("randn(3, 3) + 3 * eye(3), tensor([1, 2, 3], dtype=int32), randn(3, 4)")


def test_linalg_svd():
    case = OpCase(
        places=["linalg.svd"], parameters=["A", "full_matrices", "driver"], takes_out="linalg.svd")
    case.check("randn(3, 4), full_matrices=False")


def test_linalg_svdvals():
    case = OpCase(places=["linalg.svdvals"], parameters=["A", "driver"], takes_out="linalg.svdvals")
    case.check("randn(3, 4)")


def test_svd():
    case = OpCase(
        places=["opsmith.svd", "Tensor.svd"], parameters=["input", "some", "compute_uv"],
        takes_out="opsmith.svd")
    case.check("randn(3, 4)")


def test_linalg_eig():
    case = OpCase(places=["linalg.eig"], parameters=["input"], takes_out="linalg.eig")
    case.check("randn(3, 3) + 3 * eye(3)")


def test_linalg_eigvals():
    case = OpCase(places=["linalg.eigvals"], parameters=["input"], takes_out="linalg.eigvals")
    case.check("randn(3, 3) + 3 * eye(3)")


def test_linalg_eigh():
    case = OpCase(places=["linalg.eigh"], parameters=["input", "UPLO"], takes_out="linalg.eigh")
    case.check("randn(3, 8).cov()")


def test_linalg_eigvalsh():
    case = OpCase(
        places=["linalg.eigvalsh"], parameters=["input", "UPLO"], takes_out="linalg.eigvalsh")
    case.check("randn(3, 8).cov()")


def test_linalg_solve():
    case = OpCase(places=["linalg.solve"], parameters=["A", "B", "left"], takes_out="linalg.solve")
    case.check("randn(3, 3) + 3 * eye(3), randn(3, 4)")


def test_linalg_solve_ex():
    case = OpCase(
        places=["linalg.solve_ex"], parameters=["A", "B", "left", "check_errors"],
        takes_out="linalg.solve_ex")
    case.check("randn(3, 3) + 3 * eye(3), randn(3, 4)")


def test_linalg_solve_triangular():
    case = OpCase(
        places=["linalg.solve_triangular"],
        parameters=["input", "B", "upper", "left", "unitriangular"],
        takes_out="linalg.solve_triangular")
    case.check("randn(3, 3) + 3 * eye(3), randn(3, 4), upper=True")


def test_triangular_solve():
    case = OpCase(
        places=["opsmith.triangular_solve", "Tensor.triangular_solve"],
        parameters=["input", "A", "upper", "transpose", "unitriangular"],
        takes_out="opsmith.triangular_solve")
    case.check("randn(3, 4), randn(3, 3) + 3 * eye(3)")


def test_linalg_lstsq():
    case = OpCase(
        places=["linalg.lstsq"], parameters=["input", "b", "rcond", "driver"],
        takes_out="linalg.lstsq")
    case.check("randn(4, 3), randn(4, 2), driver=\"gelsd\"")


def test_linalg_tensorsolve():
    case = OpCase(
        places=["linalg.tensorsolve"], parameters=["input", "other", "dims"],
        takes_out="linalg.tensorsolve")
    case.check("randn(3, 3) + 3 * eye(3), randn(3)")


def test_linalg_inv():
    case = OpCase(places=["linalg.inv"], parameters=["A"], takes_out="linalg.inv")
    case.check("randn(3, 3) + 3 * eye(3)")


def test_inverse():
    case = OpCase(
        places=["opsmith.inverse", "Tensor.inverse"], parameters=["input"],
        takes_out="opsmith.inverse")
    case.check("randn(3, 3) + 3 * eye(3)")


def test_linalg_inv_ex():
    case = OpCase(
        places=["linalg.inv_ex"], parameters=["A", "check_errors"], takes_out="linalg.inv_ex")
    case.check("randn(3, 3) + 3 * eye(3)")


def test_linalg_pinv():
    case = OpCase(
        places=["linalg.pinv"], parameters=["input", "atol", "rtol", "hermitian"],
        takes_out="linalg.pinv")
    case.check("randn(3, 4), rtol=0.001")


def test_linalg_pinv_tensor():
    case = OpCase(
        places=["linalg.pinv"], parameters=["input", "atol", "rtol", "hermitian"],
        takes_out="linalg.pinv")
    case.check("randn(3, 4), rtol=tensor(0.001)")


def test_linalg_pinv_rcond():
    case = OpCase(
        places=["linalg.pinv"], parameters=["input", "rcond", "hermitian"], takes_out="linalg.pinv")
    case.check("randn(3, 4), 0.001")


def test_linalg_pinv_rcond_tensor():
    case = OpCase(
        places=["linalg.pinv"], parameters=["input", "rcond", "hermitian"], takes_out="linalg.pinv")
    case.check("randn(3, 4), tensor(0.001)")


def test_pinverse():
    case = OpCase(
        places=["opsmith.pinverse", "Tensor.pinverse"], parameters=["input", "rcond"],
        takes_out="opsmith.pinverse")
    case.check("randn(3, 4)")


def test_linalg_tensorinv():
    case = OpCase(
        places=["linalg.tensorinv"], parameters=["input", "ind"], takes_out="linalg.tensorinv")
    case.check("randn(3, 3) + 3 * eye(3), ind=1")


def test_linalg_det():
    case = OpCase(places=["linalg.det"], parameters=["A"], takes_out="linalg.det")
    case.check("randn(3, 3) + 3 * eye(3)")


def test_det():
    case = OpCase(
        places=["opsmith.det", "Tensor.det"], parameters=["input"], takes_out="opsmith.det")
    case.check("randn(3, 3) + 3 * eye(3)")


def test_linalg_slogdet():
    case = OpCase(places=["linalg.slogdet"], parameters=["A"], takes_out="linalg.slogdet")
    case.check("randn(3, 3) + 3 * eye(3)")


def test_slogdet():
    case = OpCase(
        places=["opsmith.slogdet", "Tensor.slogdet"], parameters=["input"],
        takes_out="opsmith.slogdet")
    case.check("randn(3, 3) + 3 * eye(3)")


def test_logdet():
    case = OpCase(
        places=["opsmith.logdet", "Tensor.logdet"], parameters=["input"],
        takes_out="opsmith.logdet")
    case.check("randn(3, 8).cov()")


def test_linalg_matrix_rank():
    case = OpCase(
        places=["linalg.matrix_rank"], parameters=["input", "atol", "rtol", "hermitian"],
        takes_out="linalg.matrix_rank")
    case.check("randn(3, 4), rtol=0.001")


def test_linalg_matrix_rank_tensor():
    case = OpCase(
        places=["linalg.matrix_rank"], parameters=["input", "atol", "rtol", "hermitian"],
        takes_out="linalg.matrix_rank")
    case.check("randn(3, 4), rtol=tensor(0.001)")


def test_linalg_matrix_rank_tol():
    case = OpCase(
        places=["linalg.matrix_rank"], parameters=["input", "tol", "hermitian"],
        takes_out="linalg.matrix_rank")
    case.check("randn(3, 4), 0.001")


def test_linalg_matrix_rank_tol_tensor():
    case = OpCase(
        places=["linalg.matrix_rank"], parameters=["input", "tol", "hermitian"],
        takes_out="linalg.matrix_rank")
    case.check("randn(3, 4), tensor(0.001)")


def test_linalg_cond():
    case = OpCase(places=["linalg.cond"], parameters=["input", "p"], takes_out="linalg.cond")
    case.check("randn(3, 3) + 3 * eye(3)")


def test_linalg_cond_named():
    case = OpCase(places=["linalg.cond"], parameters=["input", "p"], takes_out="linalg.cond")
    case.check("randn(3, 3) + 3 * eye(3), \"fro\"")


def test_linalg_norm():
    case = OpCase(
        places=["linalg.norm"], parameters=["input", "ord", "dim", "keepdim", "dtype"],
        takes_out="linalg.norm")
    case.check("randn(3, 4)")


def test_linalg_norm_named():
    case = OpCase(
        places=["linalg.norm"], parameters=["input", "ord", "dim", "keepdim", "dtype"],
        takes_out="linalg.norm")
    case.check("randn(3, 4), \"fro\"")


def test_linalg_vector_norm():
    case = OpCase(
        places=["linalg.vector_norm"], parameters=["input", "ord", "dim", "keepdim", "dtype"],
        takes_out="linalg.vector_norm")
    case.check("randn(3, 4), ord=3, dim=[1]")


def test_linalg_matrix_norm():
    case = OpCase(
        places=["linalg.matrix_norm"], parameters=["input", "ord", "dim", "keepdim", "dtype"],
        takes_out="linalg.matrix_norm")
    case.check("randn(3, 4)")


def test_linalg_matrix_norm_order():
    case = OpCase(
        places=["linalg.matrix_norm"], parameters=["input", "ord", "dim", "keepdim", "dtype"],
        takes_out="linalg.matrix_norm")
    case.check("randn(3, 4), 1")


def test_matrix_power():
    case = OpCase(
        places=["opsmith.matrix_power", "Tensor.matrix_power", "linalg.matrix_power"],
        parameters=["input", "n"], takes_out="opsmith.matrix_power")
    case.check("randn(3, 3) + 3 * eye(3), 3")


def test_matrix_exp():
    case = OpCase(
        places=["opsmith.matrix_exp", "Tensor.matrix_exp", "linalg.matrix_exp"],
        parameters=["input"], takes_out="opsmith.matrix_exp")
    case.check("randn(3, 3) + 3 * eye(3)")


def test_linalg_multi_dot():
    case = OpCase(places=["linalg.multi_dot"], parameters=["tensors"], takes_out="linalg.multi_dot")
    case.check("[randn(2, 3), randn(3, 4), randn(4, 2)]")


def test_linalg_vecdot():
    case = OpCase(places=["linalg.vecdot"], parameters=["x", "y", "dim"], takes_out="linalg.vecdot")
    case.check("randn(3, 4), randn(3, 4)")


def test_linalg_cross():
    case = OpCase(
        places=["linalg.cross"], parameters=["input", "other", "dim"], takes_out="linalg.cross")
    case.check("randn(2, 3), randn(2, 3)")


def test_linalg_diagonal():
    case = OpCase(places=["linalg.diagonal"], parameters=["A", "offset", "dim1", "dim2"])
    case.check("randn(3, 4)")


def test_linalg_vander():
    case = OpCase(places=["linalg.vander"], parameters=["x", "N"], takes_out="linalg.vander")
    case.check("randn(3)")
