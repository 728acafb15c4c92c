"""Datasets, samplers, and the loader that makes batches of them."""

from typing import TYPE_CHECKING

from opsmith._loading.paths import on_demand as _on_demand

_HOMES = {
    "._collation": "default_collate default_collate_fn_map default_convert",
    "._datasets": "ChainDataset ConcatDataset Dataset IterableDataset StackDataset Subset "
    "TensorDataset random_split",
    "._loader": "DataLoader _BaseDataLoaderIter",
    "._samplers": "BatchSampler DistributedSampler RandomSampler Sampler SequentialSampler "
    "SubsetRandomSampler WeightedRandomSampler",
    "._workers": "get_worker_info",
}

if TYPE_CHECKING:
    from opsmith.utils.data._collation import default_collate as default_collate
    from opsmith.utils.data._collation import default_collate_fn_map as default_collate_fn_map
    from opsmith.utils.data._collation import default_convert as default_convert
    from opsmith.utils.data._datasets import *
    from opsmith.utils.data._loader import *
    from opsmith.utils.data._samplers import *
    from opsmith.utils.data._workers import get_worker_info as get_worker_info
else:
    __getattr__, __dir__ = _on_demand(globals(), homes=_HOMES)
