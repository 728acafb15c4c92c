"""Takes batches from a dataset, in the main process or in a worker."""

from collections.abc import Callable
from typing import Any, NamedTuple

from opsmith._construction import tensor
from opsmith._core import Tensor
from opsmith._generated import constants
from opsmith.utils.data._collation import default_collate, default_collate_fn_map
from opsmith.utils.data._datasets import IterableDataset, Subset, TensorDataset, _samples_of
from opsmith.utils.data._samplers import _batches_of


class Source(NamedTuple):
    """What a process needs to make a loader's batches."""

    dataset: Any
    collate_fn: Callable[[Any], Any]
    is_batched: bool
    drop_last: bool

    def fetcher(self) -> Callable[[Any], Any]:
        """A function from an index, or a list of them, to a batch. A stream's end stops it."""
        dataset, collate, is_batched, drop_last = self
        if isinstance(dataset, IterableDataset):
            stream = iter(dataset)
            if not is_batched:
                return lambda _: collate(next(stream))
            return lambda indices: collate(next(_batches_of(stream, len(indices), drop_last)))
        if not is_batched:
            return lambda index: collate(dataset[index])
        if collate is default_collate and not default_collate_fn_map:
            return lambda indices: _rows(dataset, indices) or collate(_samples_of(dataset, indices))
        return lambda indices: collate(_samples_of(dataset, indices))


def _rows(dataset: Any, indices: Any) -> list[Tensor] | None:
    """The batch of a plain `TensorDataset`, without taking its rows apart."""
    while type(dataset) is Subset and _is_plain(dataset.dataset):
        dataset, indices = dataset.dataset, [dataset.indices[index] for index in indices]
    if not _is_plain(dataset) or set(map(type, indices)) != {int}:
        return None
    rows = tensor(indices)
    return [x[rows].contiguous() for x in dataset.tensors]


def _is_plain(dataset: Any) -> bool:
    if type(dataset) is Subset:
        return _is_plain(dataset.dataset)
    return type(dataset) is TensorDataset and all(
        isinstance(x, Tensor) and x.layout is constants.strided for x in dataset.tensors
    )
