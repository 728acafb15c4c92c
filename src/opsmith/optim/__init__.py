"""Optimisers and learning-rate schedules.

`foreach`, `fused` and `capturable` choose an implementation in PyTorch, and have no effect here.
"""

from typing import TYPE_CHECKING

from opsmith._loading.paths import on_demand as _on_demand

_HOMES = {
    "._adam": "Adam AdamW Adamax NAdam RAdam SparseAdam",
    "._adaptive": "Adadelta Adafactor Adagrad RMSprop",
    "._lbfgs": "LBFGS",
    "._optimizer": "Optimizer ParamsT register_optimizer_step_post_hook "
    "register_optimizer_step_pre_hook required",
    "._sgd": "ASGD Muon Rprop SGD",
}

if TYPE_CHECKING:
    from opsmith.optim import lr_scheduler as lr_scheduler
    from opsmith.optim import swa_utils as swa_utils
    from opsmith.optim._adam import *
    from opsmith.optim._adaptive import *
    from opsmith.optim._lbfgs import *
    from opsmith.optim._optimizer import Optimizer as Optimizer
    from opsmith.optim._optimizer import ParamsT as ParamsT
    from opsmith.optim._optimizer import (
        register_optimizer_step_post_hook as register_optimizer_step_post_hook,
    )
    from opsmith.optim._optimizer import (
        register_optimizer_step_pre_hook as register_optimizer_step_pre_hook,
    )
    from opsmith.optim._optimizer import required as required
    from opsmith.optim._sgd import *
else:
    __getattr__, __dir__ = _on_demand(globals(), "lr_scheduler swa_utils", _HOMES)
