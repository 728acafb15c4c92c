"""Learnt look-up tables."""

from typing import Any, Self

from opsmith._core import Tensor
from opsmith.nn import functional as F
from opsmith.nn import init
from opsmith.nn._module import Module
from opsmith.nn._parameter import Parameter
from opsmith.nn._settings import Device, DType, described, new_parameter
from opsmith.nn.functional._embedding import padding_row


class _Table(Module):
    def __init__(
        self,
        shape: tuple[int, int],
        padding_idx: int | None,
        weight: Tensor | None,
        device: Device,
        dtype: DType,
        **settings: Any,
    ) -> None:
        super().__init__()
        vars(self).update(settings)
        self.num_embeddings, self.embedding_dim = shape
        self.padding_idx = padding_row(padding_idx, shape[0])
        if weight is not None and weight.shape != shape:
            raise AssertionError(
                f"the weight has the shape {list(weight.shape)}, not {list(shape)}"
            )
        self.weight = new_parameter(shape, device, dtype) if weight is None else Parameter(weight)
        if weight is None:
            self.reset_parameters()

    def reset_parameters(self) -> None:
        init.normal_(self.weight)
        self._fill_padding_idx_with_zero()

    def _fill_padding_idx_with_zero(self) -> None:
        if self.padding_idx is not None:
            self.weight.detach()[self.padding_idx] = 0

    @classmethod
    def from_pretrained(
        cls, embeddings: Tensor, freeze: bool = True, *more: Any, **settings: Any
    ) -> Self:
        """A table over the given matrix, which is trained only if `freeze` is false."""
        if embeddings.ndim != 2:
            raise ValueError(f"the embeddings must be a matrix, not {embeddings.ndim}-dimensional")
        table = cls(*embeddings.shape, *more, **settings, device="meta")  # type: ignore[misc]
        table.weight = Parameter(embeddings, requires_grad=not freeze)
        return table

    def extra_repr(self) -> str:
        usual = {"padding_idx": None, "max_norm": None, "norm_type": 2, "scale_grad_by_freq": False}
        names = [
            name
            for name, value in {**usual, "sparse": False}.items()
            if getattr(self, name) != value
        ]
        parts = [f"{self.num_embeddings}, {self.embedding_dim}", described(self, *names)]
        return ", ".join(filter(None, parts))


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
        _weight: Tensor | None = None,
        _freeze: bool = False,
        device: Device = None,
        dtype: DType = None,
    ) -> None:
        super().__init__(
            (num_embeddings, embedding_dim), padding_idx, _weight, device, dtype,
            max_norm=max_norm, norm_type=norm_type, scale_grad_by_freq=scale_grad_by_freq,
            sparse=sparse,
        )  # fmt: skip
        self.weight.requires_grad_(not _freeze)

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
        _weight: Tensor | None = None,
        include_last_offset: bool = False,
        padding_idx: int | None = None,
        device: Device = None,
        dtype: DType = None,
    ) -> None:
        super().__init__(
            (num_embeddings, embedding_dim), padding_idx, _weight, device, dtype,
            max_norm=max_norm, norm_type=norm_type, scale_grad_by_freq=scale_grad_by_freq,
            sparse=sparse, mode=mode, include_last_offset=include_last_offset,
        )  # fmt: skip

    def forward(
        self, input: Tensor, offsets: Tensor | None = None, per_sample_weights: Tensor | None = None
    ) -> Tensor:
        options = self.max_norm, self.norm_type, self.scale_grad_by_freq, self.mode, self.sparse
        bags = per_sample_weights, self.include_last_offset, self.padding_idx
        return F.embedding_bag(input, self.weight, offsets, *options, *bags)

    def extra_repr(self) -> str:
        return f"{super().extra_repr()}, mode={self.mode!r}"
