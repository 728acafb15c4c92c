"""Clipping, normalised weights, and sequences of different lengths."""

from typing import TYPE_CHECKING

from opsmith._loading.paths import on_demand as _on_demand

_HOMES = {
    "._gradients": "clip_grad_norm clip_grad_norm_ clip_grad_value_ clip_grads_with_norm_ "
    "get_total_norm",
    "._norms": "SpectralNorm WeightNorm remove_spectral_norm remove_weight_norm spectral_norm "
    "weight_norm",
    "._parameters": "parameters_to_vector skip_init vector_to_parameters",
}

if TYPE_CHECKING:
    from opsmith.nn.utils import parametrizations as parametrizations
    from opsmith.nn.utils import parametrize as parametrize
    from opsmith.nn.utils import rnn as rnn
    from opsmith.nn.utils._gradients import *
    from opsmith.nn.utils._norms import *
    from opsmith.nn.utils._parameters import *
else:
    __getattr__, __dir__ = _on_demand(globals(), "parametrizations parametrize rnn", _HOMES)
