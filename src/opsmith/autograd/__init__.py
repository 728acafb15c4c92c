"""Automatic differentiation."""

from typing import TYPE_CHECKING

from opsmith._loading.paths import on_demand as _on_demand

_HOMES = {
    "._function": "Function FunctionCtx once_differentiable",
    "._gradcheck": "GradcheckError gradcheck gradgradcheck",
    "._passes": "backward detect_anomaly grad node_count set_detect_anomaly",
    "._variable": "Variable",
    ".._modes": "enable_grad inference_mode no_grad set_grad_enabled",
}

if TYPE_CHECKING:
    from opsmith._modes import enable_grad as enable_grad
    from opsmith._modes import inference_mode as inference_mode
    from opsmith._modes import no_grad as no_grad
    from opsmith._modes import set_grad_enabled as set_grad_enabled
    from opsmith.autograd import functional as functional
    from opsmith.autograd._function import *
    from opsmith.autograd._gradcheck import *
    from opsmith.autograd._passes import *
    from opsmith.autograd._variable import *
else:
    __getattr__, __dir__ = _on_demand(globals(), "functional", _HOMES)
