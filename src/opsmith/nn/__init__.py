"""Layers, losses and the containers that make models of them."""

from typing import TYPE_CHECKING

from opsmith._loading.paths import on_demand as _on_demand

# Each is imported on first use. The names with an underscore are those that real models import.
_HOMES = {
    "._activations": "AlphaDropout CELU Dropout Dropout1d Dropout2d Dropout3d ELU "
    "FeatureAlphaDropout GELU GLU Hardshrink Hardsigmoid Hardswish Hardtanh LeakyReLU LogSigmoid "
    "LogSoftmax Mish PReLU RReLU ReLU ReLU6 SELU SiLU Sigmoid Softmax Softmax2d Softmin Softplus "
    "Softshrink Softsign Tanh Tanhshrink Threshold _DropoutNd",
    "._affine": "Bilinear Conv1d Conv2d Conv3d ConvTranspose1d ConvTranspose2d ConvTranspose3d "
    "Linear NonDynamicallyQuantizableLinear _ConvNd _ConvTransposeNd",
    "._attention": "MultiheadAttention Transformer TransformerDecoder TransformerDecoderLayer "
    "TransformerEncoder TransformerEncoderLayer _get_activation_fn _get_clones",
    "._calling": "register_module_backward_hook register_module_buffer_registration_hook "
    "register_module_forward_hook register_module_forward_pre_hook "
    "register_module_full_backward_hook register_module_full_backward_pre_hook "
    "register_module_module_registration_hook register_module_parameter_registration_hook "
    "_global_backward_hooks _global_backward_pre_hooks _global_forward_hooks "
    "_global_forward_pre_hooks",
    "._containers": "ModuleDict ModuleList ParameterDict ParameterList Sequential",
    "._embeddings": "Embedding EmbeddingBag",
    "._heads": "AdaptiveLogSoftmaxWithLoss LinearCrossEntropyLoss",
    "._lazy": "LazyBatchNorm1d LazyBatchNorm2d LazyBatchNorm3d LazyConv1d LazyConv2d LazyConv3d "
    "LazyConvTranspose1d LazyConvTranspose2d LazyConvTranspose3d LazyInstanceNorm1d "
    "LazyInstanceNorm2d LazyInstanceNorm3d LazyLinear LazyModuleMixin",
    "._losses": "BCELoss BCEWithLogitsLoss CTCLoss CosineEmbeddingLoss CosineSimilarity "
    "CrossEntropyLoss GaussianNLLLoss HingeEmbeddingLoss HuberLoss KLDivLoss L1Loss MSELoss "
    "MarginRankingLoss MultiLabelMarginLoss MultiLabelSoftMarginLoss MultiMarginLoss NLLLoss "
    "PairwiseDistance PoissonNLLLoss SmoothL1Loss SoftMarginLoss TripletMarginLoss "
    "TripletMarginWithDistanceLoss _Loss _WeightedLoss",
    "._norms": "BatchNorm1d BatchNorm2d BatchNorm3d GroupNorm InstanceNorm1d InstanceNorm2d "
    "InstanceNorm3d LayerNorm LocalResponseNorm RMSNorm _BatchNorm _InstanceNorm _NormBase",
    "._parameter": "Buffer Parameter UninitializedBuffer UninitializedParameter is_lazy "
    "_Materialized",
    "._recurrent": "GRU GRUCell LSTM LSTMCell RNN RNNBase RNNCell RNNCellBase",
    "._resampling": "AdaptiveAvgPool1d AdaptiveAvgPool2d AdaptiveAvgPool3d AdaptiveMaxPool1d "
    "AdaptiveMaxPool2d AdaptiveMaxPool3d AvgPool1d AvgPool2d AvgPool3d ChannelShuffle "
    "CircularPad1d CircularPad2d CircularPad3d ConstantPad1d ConstantPad2d ConstantPad3d Flatten "
    "Fold FractionalMaxPool2d FractionalMaxPool3d Identity LPPool1d LPPool2d LPPool3d MaxPool1d "
    "MaxPool2d MaxPool3d MaxUnpool1d MaxUnpool2d MaxUnpool3d PixelShuffle PixelUnshuffle "
    "ReflectionPad1d ReflectionPad2d ReflectionPad3d ReplicationPad1d ReplicationPad2d "
    "ReplicationPad3d Unflatten Unfold Upsample UpsamplingBilinear2d UpsamplingNearest2d ZeroPad1d "
    "ZeroPad2d ZeroPad3d _AdaptiveAvgPoolNd _AdaptiveMaxPoolNd _AvgPoolNd _LPPoolNd _MaxPoolNd "
    "_MaxUnpoolNd",
    "._module": "Module",
    "._settings": "consume_prefix_in_state_dict_if_present _ntuple _pair _quadruple "
    "_reverse_repeat_tuple _single _triple",
    ".parallel": "DataParallel SyncBatchNorm",
}

if TYPE_CHECKING:
    from opsmith.nn import attention as attention
    from opsmith.nn import common_types as common_types
    from opsmith.nn import functional as functional
    from opsmith.nn import init as init
    from opsmith.nn import parallel as parallel
    from opsmith.nn import utils as utils
    from opsmith.nn._activations import *
    from opsmith.nn._affine import *
    from opsmith.nn._attention import *
    from opsmith.nn._calling import *
    from opsmith.nn._containers import *
    from opsmith.nn._embeddings import *
    from opsmith.nn._heads import *
    from opsmith.nn._lazy import *
    from opsmith.nn._losses import *
    from opsmith.nn._module import Module as Module
    from opsmith.nn._norms import *
    from opsmith.nn._parameter import *
    from opsmith.nn._recurrent import *
    from opsmith.nn._resampling import *
    from opsmith.nn._settings import (
        consume_prefix_in_state_dict_if_present as consume_prefix_in_state_dict_if_present,
    )
    from opsmith.nn.parallel import DataParallel as DataParallel
    from opsmith.nn.parallel import SyncBatchNorm as SyncBatchNorm
else:
    __getattr__, __dir__ = _on_demand(
        globals(), "attention common_types functional init parallel utils", _HOMES
    )
