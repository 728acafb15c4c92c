"""Data loading, and activation checkpoints."""

from typing import TYPE_CHECKING

from opsmith._loading.paths import on_demand as _on_demand

if TYPE_CHECKING:
    from opsmith.utils import checkpoint as checkpoint
    from opsmith.utils import data as data
    from opsmith.utils import deterministic as deterministic
    from opsmith.utils import dlpack as dlpack
    from opsmith.utils import hooks as hooks
else:
    __getattr__, __dir__ = _on_demand(globals(), "checkpoint data deterministic dlpack hooks")
