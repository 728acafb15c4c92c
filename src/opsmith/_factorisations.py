"""Matrix functions that are compositions of `linalg`'s."""

from typing import Any

from opsmith._core import Tensor
from opsmith._generated import linalg, top

__all__ = ["chain_matmul", "lu", "pca_lowrank", "svd_lowrank"]


def lu(A: Tensor, pivot: bool = True, get_infos: bool = False) -> tuple[Any, ...]:
    """`linalg.lu_factor`, and with `get_infos` where each matrix was found singular."""
    results = linalg.lu_factor_ex(A, pivot=pivot, check_errors=False)
    return results if get_infos else tuple(results[:2])


def chain_matmul(*matrices: Tensor) -> Tensor:
    """`linalg.multi_dot` of its arguments."""
    return linalg.multi_dot(matrices) if len(matrices) != 1 else matrices[0].clone()


def svd_lowrank(
    A: Tensor, q: int | None = 6, niter: int | None = 2, M: Tensor | None = None
) -> tuple[Tensor, Tensor, Tensor]:
    """`U`, `S` and `V` for about the `q` largest singular values of `A - M`.

    It finds their subspace by `niter` power iterations from a random one.
    """
    is_wide = A.size(-2) < A.size(-1)
    terms = [t.mH if is_wide else t for t in ([A] if M is None else [A, M.broadcast_to(A.shape)])]

    def product(sides: list[Any]) -> Any:
        return sides[0] if M is None else sides[0] - sides[1]

    dtype = A.dtype if A.is_floating_point() or A.is_complex() else None
    start = top.randn(terms[0].size(-1), 6 if q is None else q, dtype=dtype, device=A.device)
    basis = linalg.qr(product([t @ start for t in terms])).Q
    for _ in range(2 if niter is None else niter):
        basis = linalg.qr(product([t.mH @ basis for t in terms])).Q
        basis = linalg.qr(product([t @ basis for t in terms])).Q
    left, values, right = linalg.svd(product([basis.mH @ t for t in terms]), full_matrices=False)
    return (right.mH, values, basis @ left) if is_wide else (basis @ left, values, right.mH)


def pca_lowrank(
    A: Tensor, q: int | None = None, center: bool = True, niter: int = 2
) -> tuple[Tensor, Tensor, Tensor]:
    """`svd_lowrank` of samples in rows, less their mean. The columns of `V` are the components."""
    most = min(A.shape[-2:])
    if not 0 <= (q := min(6, most) if q is None else q) <= most or niter < 0:
        raise ValueError(f"q must be from 0 to {most}, and niter must not be negative")
    if not center:
        return svd_lowrank(A, q, niter)
    if A.is_sparse:
        return svd_lowrank(A, q, niter, A.sum(-2).to_dense() / A.size(-2))
    return svd_lowrank(A - A.mean(-2, keepdim=True), q, niter)
