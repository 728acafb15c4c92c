# Generated from the registry. Do not edit.
# mypy: disable-error-code="overload-overlap, overload-cannot-match"
import builtins
from collections.abc import Sequence
from typing import Any, Self, TypeVar, overload, type_check_only

import opsmith._core as _core
import opsmith.return_types as return_types
from opsmith._core import Generator, Handle, Tensor, memory_format

__all__ = [
    "cholesky", "cholesky_ex", "cond", "cross", "det", "diagonal", "eig", "eigh", "eigvals",
    "eigvalsh", "householder_product", "inv", "inv_ex", "ldl_factor", "ldl_factor_ex", "ldl_solve",
    "lstsq", "lu", "lu_factor", "lu_factor_ex", "lu_solve", "matmul", "matrix_exp", "matrix_norm",
    "matrix_power", "matrix_rank", "multi_dot", "norm", "pinv", "qr", "slogdet", "solve",
    "solve_ex", "solve_triangular", "svd", "svdvals", "tensorinv", "tensorsolve", "vander",
    "vecdot", "vector_norm"]

def cholesky(input: Tensor, *, upper: builtins.bool = False, out: Tensor | None = None) -> Tensor:
    """The triangular factor of a positive definite matrix.\n\nupper: Whether the triangular matrix is an upper one. If not, it is a lower one."""

def cholesky_ex(
    input: Tensor, *, upper: builtins.bool = False,
    check_errors: builtins.bool = False,
    out: Sequence[Tensor] | None = None) -> return_types.linalg_cholesky_ex:
    """The Cholesky factor, with a status in place of an error.\n\nupper: Whether the triangular matrix is an upper one. If not, it is a lower one.\n\ncheck_errors: Whether a failure is an error after all. On a GPU that waits for the result."""

@overload
def cond(
    input: Tensor, p: builtins.complex | Tensor | None = None, *,
    out: Tensor | None = None) -> Tensor:
    """The condition number under the norm `p`.\n\np: An `ord` of `linalg_matrix_norm`, by default 2."""
@overload
def cond(input: Tensor, p: builtins.str, *, out: Tensor | None = None) -> Tensor:
    """The condition number under the norm `p`.\n\np: An `ord` of `linalg_matrix_norm`, by default 2."""

def cross(
    input: Tensor, other: Tensor, *, dim: builtins.int = -1, out: Tensor | None = None) -> Tensor:
    """The cross product of three-element vectors, by default in the last dimension."""

def det(A: Tensor, *, out: Tensor | None = None) -> Tensor:
    """The determinant."""

def diagonal(
    A: Tensor, *, offset: builtins.int = 0, dim1: builtins.int = -2,
    dim2: builtins.int = -1) -> Tensor:
    """The diagonal across two dimensions, by default the last two.\n\noffset: Which diagonal. 0 is the main one, and positive ones lie above it.\n\ndim1, dim2: The dimensions that are the matrices' rows and columns."""

def eig(input: Tensor, *, out: Sequence[Tensor] | None = None) -> return_types.linalg_eig:
    """The complex eigenvalues and eigenvectors of a square matrix."""

def eigh(
    input: Tensor, UPLO: builtins.str = "L", *,
    out: Sequence[Tensor] | None = None) -> return_types.linalg_eigh:
    """The ascending eigenvalues and the eigenvectors of a symmetric or Hermitian matrix.\n\nUPLO: Which triangle is read: \"L\" for the lower, or \"U\" for the upper."""

def eigvals(input: Tensor, *, out: Tensor | None = None) -> Tensor:
    """The complex eigenvalues of a square matrix."""

def eigvalsh(input: Tensor, UPLO: builtins.str = "L", *, out: Tensor | None = None) -> Tensor:
    """The ascending eigenvalues of a symmetric or Hermitian matrix.\n\nUPLO: Which triangle is read: \"L\" for the lower, or \"U\" for the upper."""

def householder_product(input: Tensor, tau: Tensor, *, out: Tensor | None = None) -> Tensor:
    """The orthogonal matrix that Householder reflectors multiply to.\n\ntau: The reflectors' factors, as `geqrf` gives them."""

def inv(A: Tensor, *, out: Tensor | None = None) -> Tensor:
    """The inverse of a square matrix."""

def inv_ex(
    A: Tensor, *, check_errors: builtins.bool = False,
    out: Sequence[Tensor] | None = None) -> return_types.linalg_inv_ex:
    """The inverse, with a status in place of an error.\n\ncheck_errors: Whether a failure is an error after all. On a GPU that waits for the result."""

def ldl_factor(
    input: Tensor, *, hermitian: builtins.bool = False,
    out: Sequence[Tensor] | None = None) -> return_types.linalg_ldl_factor:
    """The packed LDL factorisation of a symmetric matrix, with its pivots.\n\nhermitian: Whether a complex matrix is Hermitian. If not, it is taken to be symmetric."""

def ldl_factor_ex(
    input: Tensor, *, hermitian: builtins.bool = False,
    check_errors: builtins.bool = False,
    out: Sequence[Tensor] | None = None) -> return_types.linalg_ldl_factor_ex:
    """The packed LDL factorisation, with a status in place of an error.\n\nhermitian: Whether a complex matrix is Hermitian. If not, it is taken to be symmetric.\n\ncheck_errors: Whether a failure is an error after all. On a GPU that waits for the result."""

def ldl_solve(
    LD: Tensor, pivots: Tensor, B: Tensor, *, hermitian: builtins.bool = False,
    out: Tensor | None = None) -> Tensor:
    """Solves a system, given the result of `ldl_factor`.\n\nLD: The packed factors, as `linalg_ldl_factor` gives them.\n\npivots: The exchanges that the factorisation gave, as int32 that counts from one.\n\nB: The right-hand sides.\n\nhermitian: Whether a complex matrix is Hermitian. If not, it is taken to be symmetric."""

def lstsq(
    input: Tensor, b: Tensor, rcond: builtins.float | None = None, *,
    driver: builtins.str | None = None,
    out: Sequence[Tensor] | None = None) -> return_types.linalg_lstsq:
    """The least-squares solution of a system.\n\nb: The right-hand sides.\n\nrcond: The tolerance for singular values, as a fraction of the largest.\n\ndriver: LAPACK's method: \"gels\", \"gelsy\", \"gelsd\" or \"gelss\". The default is \"gelsy\", and CUDA has only \"gels\"."""

def lu(
    A: Tensor, *, pivot: builtins.bool = True,
    out: Sequence[Tensor] | None = None) -> return_types.linalg_lu:
    """A permutation, a lower and an upper triangular factor.\n\npivot: Whether rows may be exchanged. The CPU needs it to be true."""

def lu_factor(
    A: Tensor, *, pivot: builtins.bool = True,
    out: Sequence[Tensor] | None = None) -> return_types.linalg_lu_factor:
    """The LU factorisation in packed form, with its pivots.\n\npivot: Whether rows may be exchanged. The CPU needs it to be true."""

def lu_factor_ex(
    A: Tensor, *, pivot: builtins.bool = True,
    check_errors: builtins.bool = False,
    out: Sequence[Tensor] | None = None) -> return_types.linalg_lu_factor_ex:
    """The packed LU factorisation, with a status in place of an error.\n\npivot: Whether rows may be exchanged. The CPU needs it to be true.\n\ncheck_errors: Whether a failure is an error after all. On a GPU that waits for the result."""

def lu_solve(
    LU: Tensor, pivots: Tensor, B: Tensor, *, left: builtins.bool = True,
    adjoint: builtins.bool = False, out: Tensor | None = None) -> Tensor:
    """Solves a system, given the result of `lu_factor`.\n\nLU: The two triangular factors in one matrix, as `linalg_lu_factor` gives them.\n\npivots: The exchanges that the factorisation gave, as int32 that counts from one.\n\nB: The right-hand sides.\n\nleft: Whether the system is `A @ X = B`. If not, it is `X @ A = B`.\n\nadjoint: Whether to solve with the conjugate transpose of the factorised matrix."""

def matmul(input: Tensor, other: Tensor, *, out: Tensor | None = None) -> Tensor:
    """The matrix product. Leading dimensions are batches and broadcast, and a vector stands for one row or column."""

def matrix_exp(input: Tensor, *, out: Tensor | None = None) -> Tensor:
    """The matrix exponential."""

@overload
def matrix_norm(
    input: Tensor, ord: builtins.str = "fro", dim: Sequence[builtins.int] = (-2, -1),
    keepdim: builtins.bool = False, *, dtype: _core.dtype | None = None,
    out: Tensor | None = None) -> Tensor:
    """A matrix norm: \"fro\", \"nuc\", or the one that a vector norm induces.\n\nord: \"fro\", \"nuc\", or 1, 2 or infinity for the largest column sum, singular value or row sum. Their negatives give the smallest.\n\nkeepdim: Whether each reduced dimension stays, with a size of one."""
@overload
def matrix_norm(
    input: Tensor, ord: builtins.complex | Tensor,
    dim: Sequence[builtins.int] = (-2, -1), keepdim: builtins.bool = False, *,
    dtype: _core.dtype | None = None, out: Tensor | None = None) -> Tensor:
    """A matrix norm: \"fro\", \"nuc\", or the one that a vector norm induces.\n\nord: \"fro\", \"nuc\", or 1, 2 or infinity for the largest column sum, singular value or row sum. Their negatives give the smallest.\n\nkeepdim: Whether each reduced dimension stays, with a size of one."""

def matrix_power(input: Tensor, n: builtins.int, *, out: Tensor | None = None) -> Tensor:
    """A square matrix multiplied by itself `n` times. A negative `n` inverts it first."""

@overload
def matrix_rank(
    input: Tensor, *, atol: builtins.float | None = None,
    rtol: builtins.float | None = None, hermitian: builtins.bool = False,
    out: Tensor | None = None) -> Tensor:
    """How many singular values exceed the tolerance.\n\natol: The absolute tolerance for singular values.\n\nrtol: The tolerance for singular values, as a fraction of the largest.\n\nhermitian: A promise that the matrix is Hermitian, or real and symmetric. Only its lower triangle is then read."""
@overload
def matrix_rank(
    input: Tensor, *, atol: Tensor | None = None, rtol: Tensor | None = None,
    hermitian: builtins.bool = False, out: Tensor | None = None) -> Tensor:
    """How many singular values exceed the tolerance.\n\natol: The absolute tolerance for singular values.\n\nrtol: The tolerance for singular values, as a fraction of the largest.\n\nhermitian: A promise that the matrix is Hermitian, or real and symmetric. Only its lower triangle is then read."""
@overload
def matrix_rank(
    input: Tensor, tol: builtins.float, hermitian: builtins.bool = False, *,
    out: Tensor | None = None) -> Tensor:
    """How many singular values exceed the tolerance.\n\ntol: The absolute tolerance for singular values.\n\nhermitian: A promise that the matrix is Hermitian, or real and symmetric. Only its lower triangle is then read."""
@overload
def matrix_rank(
    input: Tensor, tol: Tensor, hermitian: builtins.bool = False, *,
    out: Tensor | None = None) -> Tensor:
    """How many singular values exceed the tolerance.\n\ntol: The absolute tolerance for singular values.\n\nhermitian: A promise that the matrix is Hermitian, or real and symmetric. Only its lower triangle is then read."""

def multi_dot(tensors: Sequence[Tensor], *, out: Tensor | None = None) -> Tensor:
    """The product of several matrices, in the cheapest order."""

@overload
def norm(
    input: Tensor, ord: builtins.complex | Tensor | None = None,
    dim: builtins.int | Sequence[builtins.int] | None = None,
    keepdim: builtins.bool = False, *, dtype: _core.dtype | None = None,
    out: Tensor | None = None) -> Tensor:
    """A vector or matrix norm, by how many dimensions `dim` names.\n\nord: That of `linalg_vector_norm` or of `linalg_matrix_norm`. By default it is the root of the sum of squares.\n\nkeepdim: Whether each reduced dimension stays, with a size of one."""
@overload
def norm(
    input: Tensor, ord: builtins.str,
    dim: builtins.int | Sequence[builtins.int] | None = None,
    keepdim: builtins.bool = False, *, dtype: _core.dtype | None = None,
    out: Tensor | None = None) -> Tensor:
    """A vector or matrix norm, by how many dimensions `dim` names.\n\nord: That of `linalg_vector_norm` or of `linalg_matrix_norm`. By default it is the root of the sum of squares.\n\nkeepdim: Whether each reduced dimension stays, with a size of one."""

@overload
def pinv(
    input: Tensor, *, atol: builtins.float | None = None,
    rtol: builtins.float | None = None, hermitian: builtins.bool = False,
    out: Tensor | None = None) -> Tensor:
    """The pseudo-inverse. Singular values below the tolerance count as zero.\n\natol: The absolute tolerance for singular values.\n\nrtol: The tolerance for singular values, as a fraction of the largest.\n\nhermitian: A promise that the matrix is Hermitian, or real and symmetric. Only its lower triangle is then read."""
@overload
def pinv(
    input: Tensor, *, atol: Tensor | None = None, rtol: Tensor | None = None,
    hermitian: builtins.bool = False, out: Tensor | None = None) -> Tensor:
    """The pseudo-inverse. Singular values below the tolerance count as zero.\n\natol: The absolute tolerance for singular values.\n\nrtol: The tolerance for singular values, as a fraction of the largest.\n\nhermitian: A promise that the matrix is Hermitian, or real and symmetric. Only its lower triangle is then read."""
@overload
def pinv(
    input: Tensor, rcond: builtins.float, hermitian: builtins.bool = False, *,
    out: Tensor | None = None) -> Tensor:
    """The pseudo-inverse. Singular values below the tolerance count as zero.\n\nrcond: The tolerance for singular values, as a fraction of the largest.\n\nhermitian: A promise that the matrix is Hermitian, or real and symmetric. Only its lower triangle is then read."""
@overload
def pinv(
    input: Tensor, rcond: Tensor, hermitian: builtins.bool = False, *,
    out: Tensor | None = None) -> Tensor:
    """The pseudo-inverse. Singular values below the tolerance count as zero.\n\nrcond: The tolerance for singular values, as a fraction of the largest.\n\nhermitian: A promise that the matrix is Hermitian, or real and symmetric. Only its lower triangle is then read."""

def qr(
    A: Tensor, mode: builtins.str = "reduced", *,
    out: Sequence[Tensor] | None = None) -> return_types.linalg_qr:
    """An orthogonal and an upper triangular factor.\n\nmode: \"reduced\", \"complete\" for a square orthogonal factor, or \"r\" for the triangular one alone."""

def slogdet(A: Tensor, *, out: Sequence[Tensor] | None = None) -> return_types.linalg_slogdet:
    """The determinant's sign, and the logarithm of its magnitude."""

def solve(A: Tensor, B: Tensor, *, left: builtins.bool = True, out: Tensor | None = None) -> Tensor:
    """Solves `A @ X = B`, or `X @ A = B` if `left` is false.\n\nB: The right-hand sides.\n\nleft: Whether the system is `A @ X = B`. If not, it is `X @ A = B`."""

def solve_ex(
    A: Tensor, B: Tensor, *, left: builtins.bool = True,
    check_errors: builtins.bool = False,
    out: Sequence[Tensor] | None = None) -> return_types.linalg_solve_ex:
    """Solves a square system, with a status in place of an error.\n\nB: The right-hand sides.\n\nleft: Whether the system is `A @ X = B`. If not, it is `X @ A = B`.\n\ncheck_errors: Whether a failure is an error after all. On a GPU that waits for the result."""

def solve_triangular(
    input: Tensor, B: Tensor, *, upper: builtins.bool, left: builtins.bool = True,
    unitriangular: builtins.bool = False, out: Tensor | None = None) -> Tensor:
    """Solves a system whose matrix is triangular.\n\nB: The right-hand sides.\n\nupper: Whether the triangular matrix is an upper one. If not, it is a lower one.\n\nleft: Whether the system is `A @ X = B`. If not, it is `X @ A = B`.\n\nunitriangular: Whether the diagonal is taken to be ones, and is not read."""

def svd(
    A: Tensor, full_matrices: builtins.bool = True, *,
    driver: builtins.str | None = None,
    out: Sequence[Tensor] | None = None) -> return_types.linalg_svd:
    """The singular value decomposition, with the right factor conjugated and transposed.\n\nfull_matrices: Whether both orthogonal factors are square. If not, they have one vector for each singular value.\n\ndriver: On CUDA only, cuSOLVER's method: \"gesvd\", \"gesvdj\" or \"gesvda\"."""

def svdvals(A: Tensor, *, driver: builtins.str | None = None, out: Tensor | None = None) -> Tensor:
    """The singular values, largest first.\n\ndriver: On CUDA only, cuSOLVER's method: \"gesvd\", \"gesvdj\" or \"gesvda\"."""

def tensorinv(input: Tensor, ind: builtins.int = 2, *, out: Tensor | None = None) -> Tensor:
    """The inverse under `tensordot` over `ind` dimensions."""

def tensorsolve(
    input: Tensor, other: Tensor, dims: Sequence[builtins.int] | None = None, *,
    out: Tensor | None = None) -> Tensor:
    """Solves `tensordot(input, X, X.ndim) = other`.\n\ndims: Dimensions of the input that are first moved to its end."""

def vander(x: Tensor, *, N: builtins.int | None = None, out: Tensor | None = None) -> Tensor:
    """The increasing powers of a vector's elements, one element a row.\n\nN: How many powers, by default as many as there are elements."""

def vecdot(x: Tensor, y: Tensor, *, dim: builtins.int = -1, out: Tensor | None = None) -> Tensor:
    """The dot products along `dim`, with the first operand conjugated."""

def vector_norm(
    input: Tensor, ord: builtins.complex | Tensor = 2,
    dim: builtins.int | Sequence[builtins.int] | None = None,
    keepdim: builtins.bool = False, *, dtype: _core.dtype | None = None,
    out: Tensor | None = None) -> Tensor:
    """The `ord`-norm over `dim`, or over all elements.\n\nord: Any power. Infinity gives the largest magnitude, and 0 counts what is not zero.\n\nkeepdim: Whether each reduced dimension stays, with a size of one."""

