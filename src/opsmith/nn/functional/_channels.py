"""Functions that treat channels or classes as wholes."""

from opsmith._core import Tensor
from opsmith._generated import nn_functional, private, top

__all__ = ["dropout1d", "dropout2d", "dropout3d", "gumbel_softmax", "local_response_norm"]


def _drop_channels(input: Tensor, batched: bool, p: float, training: bool, inplace: bool) -> Tensor:
    result = private.feature_dropout(input if batched else input[None], p, training, inplace)
    return input if inplace else result if batched else result[0]


def dropout1d(
    input: Tensor, p: float = 0.5, training: bool = True, inplace: bool = False
) -> Tensor:
    """In training, zeroes whole channels of sequences with probability `p`."""
    if input.ndim not in (2, 3):
        raise RuntimeError(f"dropout1d needs 2 or 3 dimensions, not {input.ndim}")
    return _drop_channels(input, input.ndim == 3, p, training, inplace)


def dropout2d(
    input: Tensor, p: float = 0.5, training: bool = True, inplace: bool = False
) -> Tensor:
    """In training, zeroes whole channels of a batch of images with probability `p`."""
    return _drop_channels(input, True, p, training, inplace)


def dropout3d(
    input: Tensor, p: float = 0.5, training: bool = True, inplace: bool = False
) -> Tensor:
    """In training, zeroes whole channels of volumes with probability `p`."""
    return _drop_channels(input, input.ndim == 5, p, training, inplace)


def local_response_norm(
    input: Tensor, size: int, alpha: float = 1e-4, beta: float = 0.75, k: float = 1.0
) -> Tensor:
    """Divides by `(k + alpha * m) ** beta`, for the mean square `m` of `size` nearby channels."""
    if input.ndim < 3:
        raise ValueError(f"local_response_norm needs at least 3 dimensions, not {input.ndim}")
    if input.numel() == 0:
        return input
    squares = nn_functional.pad(input.square().movedim(1, -1), (size // 2, (size - 1) // 2))
    means = squares.unfold(-1, size, 1).mean(-1).movedim(-1, 1)
    return input / (k + alpha * means) ** beta


def gumbel_softmax(logits: Tensor, tau: float = 1, hard: bool = False, *, dim: int = -1) -> Tensor:
    """A differentiable sample of a class. With `hard` it is one-hot, with the soft gradient."""
    noise = top.empty_like(logits).exponential_().log()
    soft = ((logits - noise) / tau).softmax(dim)
    if not hard:
        return soft
    return top.zeros_like(soft).scatter_(dim, soft.argmax(dim, True), 1.0) - soft.detach() + soft
