"""Learnt look-up tables."""

from typing import Any, Self

from opsmith._core import Tensor
from opsmith.nn import functional as F
from opsmith.nn import init
from opsmith.nn._module import Module
from opsmith.nn._parameter import Parameter
from opsmith.nn._settings import Device, DType, new_parameter
from opsmith.nn.functional._embedding import padding_row


class _Table(Module):
    def _allocate(
        self, rows: int, width: int, padding_idx: int | None, device: Device, dtype: DType
    ) -> None:
        self.num_embeddings, self.embedding_dim = rows, width
        self.padding_idx = padding_row(padding_idx, rows)
        self.weight = new_parameter((rows, width), device, dtype)
        self.reset_parameters()

    def reset_parameters(self) -> None:
        init.normal_(self.weight)
        if self.padding_idx is not None:
            self.weight.detach()[self.padding_idx] = 0

    @classmethod
    def from_pretrained(cls, embeddings: Tensor, freeze: bool = True, **settings: Any) -> Self:
        """A table over the given matrix, which is trained only if `freeze` is false."""
        if embeddings.ndim != 2:
            raise ValueError(f"the embeddings must be a matrix, not {embeddings.ndim}-dimensional")
        table = cls(*embeddings.shape, **settings, device="meta")  # type: ignore[call-arg]
        table.weight = Parameter(embeddings, requires_grad=not freeze)
        return table


class Embedding(_Table):
    """A learnt vector for each index."""

    def __init__(
        self,
        num_embeddings: int,
        embedding_dim: int,
        padding_idx: int | None = None,
        max_norm: float | None = None,
        norm_type: float = 2.0,
        scale_grad_by_freq: bool = False,
        sparse: bool = False,
        *,
        device: Device = None,
        dtype: DType = None,
    ) -> None:
        self.max_norm, self.norm_type = max_norm, norm_type
        self.scale_grad_by_freq, self.sparse = scale_grad_by_freq, sparse
        self._allocate(num_embeddings, embedding_dim, padding_idx, device, dtype)

    def forward(self, input: Tensor) -> Tensor:
        options = self.max_norm, self.norm_type, self.scale_grad_by_freq, self.sparse
        return F.embedding(input, self.weight, self.padding_idx, *options)


class EmbeddingBag(_Table):
    """The sum, mean or maximum of the learnt vectors in each bag of indices."""

    def __init__(
        self,
        num_embeddings: int,
        embedding_dim: int,
        max_norm: float | None = None,
        norm_type: float = 2.0,
        scale_grad_by_freq: bool = False,
        mode: str = "mean",
        sparse: bool = False,
        *,
        include_last_offset: bool = False,
        padding_idx: int | None = None,
        device: Device = None,
        dtype: DType = None,
    ) -> None:
        self.max_norm, self.norm_type, self.scale_grad_by_freq = (
            max_norm,
            norm_type,
            scale_grad_by_freq,
        )
        self.mode, self.sparse, self.include_last_offset = mode, sparse, include_last_offset
        self._allocate(num_embeddings, embedding_dim, padding_idx, device, dtype)

    def forward(
        self, input: Tensor, offsets: Tensor | None = None, per_sample_weights: Tensor | None = None
    ) -> Tensor:
        options = self.max_norm, self.norm_type, self.scale_grad_by_freq, self.mode, self.sparse
        bags = per_sample_weights, self.include_last_offset, self.padding_idx
        return F.embedding_bag(input, self.weight, offsets, *options, *bags)
