from __future__ import annotations

import itertools
import math
from collections.abc import Callable, Iterable, Iterator
from typing import Any, Generic, TypeVar

from opsmith._core import Generator
from opsmith._generated import private
from opsmith.utils.data._collation import default_collate, default_convert, mapped
from opsmith.utils.data._datasets import IterableDataset
from opsmith.utils.data._fetching import Source
from opsmith.utils.data._samplers import BatchSampler, RandomSampler, SequentialSampler, _drawn_seed

_T_co = TypeVar("_T_co", covariant=True)
_FIXED = "batch_size", "batch_sampler", "sampler", "drop_last", "dataset", "persistent_workers"
_MOST_WORKERS = 1024


class _Endless:
    """A stream's sampler."""

    def __iter__(self) -> Iterator[None]:
        return itertools.repeat(None)


class DataLoader(Generic[_T_co]):
    """Iterates over a dataset in batches, which `num_workers` processes can make ahead.

    The indices come from `batch_sampler`, or from `sampler` in lists of `batch_size`, or else in
    order or shuffled. `collate_fn` makes each batch or, with no `batch_size`, converts a sample.
    Each worker has `prefetch_factor` batches in hand, and seeds opsmith, `random` and NumPy.
    """

    __module__ = "opsmith.utils.data"

    def __init__(
        self,
        dataset: Any,
        batch_size: int | None = 1,
        shuffle: bool | None = None,
        sampler: Iterable[Any] | None = None,
        batch_sampler: Iterable[Any] | None = None,
        num_workers: int = 0,
        collate_fn: Callable[[Any], Any] | None = None,
        pin_memory: bool = False,
        drop_last: bool = False,
        timeout: float = 0,
        worker_init_fn: Callable[[int], object] | None = None,
        multiprocessing_context: Any = None,
        generator: Generator | None = None,
        *,
        prefetch_factor: int | None = None,
        persistent_workers: bool = False,
        pin_memory_device: str = "",
        in_order: bool = True,
    ) -> None:
        is_stream, has_order = isinstance(dataset, IterableDataset), shuffle or sampler is not None
        for is_wrong, fault in (
            (
                not 0 <= num_workers <= _MOST_WORKERS,
                f"num_workers must be from 0 to {_MOST_WORKERS}",
            ),
            (timeout < 0, "timeout must not be negative"),
            (
                prefetch_factor is not None and prefetch_factor < 1,
                "prefetch_factor must be positive",
            ),
            (
                not num_workers
                and (prefetch_factor or persistent_workers or multiprocessing_context),
                "prefetch_factor, persistent_workers and multiprocessing_context need num_workers",
            ),
            (
                is_stream and (has_order or batch_sampler is not None),
                "an IterableDataset takes no shuffle, sampler or batch_sampler",
            ),
            (shuffle and sampler is not None, "give shuffle or sampler, and not both"),
            (
                batch_sampler is not None and (batch_size != 1 or has_order or drop_last),
                "batch_sampler takes the place of batch_size, shuffle, sampler and drop_last",
            ),
            (batch_size is None and drop_last, "drop_last needs a batch_size"),
        ):
            if is_wrong:
                raise ValueError(fault)
        if sampler is None and shuffle:
            sampler = RandomSampler(dataset, generator=generator)
        elif sampler is None:
            sampler = _Endless() if is_stream else SequentialSampler(dataset)
        if batch_sampler is not None:
            batch_size = None
        elif batch_size is not None:
            batch_sampler = BatchSampler(sampler, batch_size, drop_last)
        self.dataset, self.batch_size, self.drop_last = dataset, batch_size, drop_last
        self.sampler: Any = sampler
        self.batch_sampler: Any = batch_sampler
        self.collate_fn = collate_fn or (
            default_convert if batch_sampler is None else default_collate
        )
        self.num_workers, self.persistent_workers = num_workers, persistent_workers
        self.prefetch_factor = (prefetch_factor or 2) if num_workers else None
        self.pin_memory, self.pin_memory_device = pin_memory, pin_memory_device
        self.timeout, self.worker_init_fn, self.in_order = timeout, worker_init_fn, in_order
        self.multiprocessing_context, self.generator = multiprocessing_context, generator
        self._opsmith_pool: Any = None

    def __setattr__(self, name: str, value: Any) -> None:
        if name in _FIXED and "_opsmith_pool" in vars(self):
            raise ValueError(f"{name} cannot be set once the DataLoader has been made")
        super().__setattr__(name, value)

    def __getstate__(self) -> dict[str, Any]:
        return vars(self) | {"_opsmith_pool": None}

    @property
    def _index_sampler(self) -> Any:
        return self.sampler if self.batch_sampler is None else self.batch_sampler

    def __len__(self) -> int:
        if not isinstance(self.dataset, IterableDataset):
            return len(self._index_sampler)
        count = len(self.dataset) / (self.batch_size or 1)  # type: ignore[arg-type]
        return math.floor(count) if self.drop_last else math.ceil(count)

    def __iter__(self) -> _BaseDataLoaderIter:
        return self._get_iterator()

    def _get_iterator(self) -> _BaseDataLoaderIter:
        return _BaseDataLoaderIter(self)


def _pinned(leaf: Any) -> Any:
    return leaf.pin_memory() if hasattr(leaf, "pin_memory") else leaf


class _BaseDataLoaderIter:
    """It draws from the generators when PyTorch's does, so a program's numbers stay the same."""

    def __init__(self, loader: DataLoader[Any]) -> None:
        self._loader, self._pins = loader, loader.pin_memory and private.cuda_device_count() > 0
        source = Source(
            loader.dataset, loader.collate_fn, loader.batch_sampler is not None, loader.drop_last
        )
        pool = loader._opsmith_pool
        if pool is None or not pool.close.alive:
            pool, requests = None, iter(loader._index_sampler)
            seed = _drawn_seed(loader.generator)
        if not loader.num_workers:
            self._batches: Any = map(source.fetcher(), requests)
            return
        import multiprocessing

        from opsmith.utils.data._workers import Epoch, Pool

        if pool is None:
            context = loader.multiprocessing_context
            if context is None or isinstance(context, str):
                context = multiprocessing.get_context(context)
            pool = Pool(context, source, loader.num_workers, seed, loader.worker_init_fn)
            loader._opsmith_pool = pool if loader.persistent_workers else None
        self._batches = Epoch(pool, iter(loader._index_sampler), loader)

    def __iter__(self) -> _BaseDataLoaderIter:
        return self

    def __next__(self) -> Any:
        batch = next(self._batches)
        return mapped(batch, _pinned) if self._pins else batch

    def __len__(self) -> int:
        return len(self._loader._index_sampler)
