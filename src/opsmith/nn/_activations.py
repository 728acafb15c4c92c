"""Activations and dropout."""

from opsmith._core import Tensor
from opsmith._generated import top
from opsmith.nn import functional as F
from opsmith.nn import init
from opsmith.nn._module import Module
from opsmith.nn._parameter import Parameter
from opsmith.nn._settings import Device, DType, layer


@layer(F.relu)
class ReLU(Module):
    inplace: bool = False


@layer(F.leaky_relu)
class LeakyReLU(Module):
    negative_slope: float = 0.01
    inplace: bool = False


@layer(F.elu)
class ELU(Module):
    alpha: float = 1.0
    inplace: bool = False


@layer(F.celu)
class CELU(Module):
    alpha: float = 1.0
    inplace: bool = False


@layer(F.selu)
class SELU(Module):
    inplace: bool = False


@layer(F.silu)
class SiLU(Module):
    inplace: bool = False


@layer(F.mish)
class Mish(Module):
    inplace: bool = False


@layer(F.sigmoid)
class Sigmoid(Module):
    pass


@layer(F.logsigmoid)
class LogSigmoid(Module):
    pass


@layer(F.tanh)
class Tanh(Module):
    pass


@layer(F.softplus)
class Softplus(Module):
    beta: float = 1.0
    threshold: float = 20.0


@layer(F.softsign)
class Softsign(Module):
    pass


@layer(F.tanhshrink)
class Tanhshrink(Module):
    pass


@layer(F.threshold)
class Threshold(Module):
    threshold: float
    value: float
    inplace: bool = False


@layer(F.glu)
class GLU(Module):
    dim: int = -1


@layer(F.softmax)
class Softmax(Module):
    dim: int | None = None


@layer(F.log_softmax)
class LogSoftmax(Module):
    dim: int | None = None


@layer(F.softmin)
class Softmin(Module):
    dim: int | None = None


@layer(F.gelu, shows="approximate={approximate!r}")
class GELU(Module):
    approximate: str = "none"


@layer(F.hardsigmoid, shows="")
class Hardsigmoid(Module):
    inplace: bool = False


@layer(F.hardswish, shows="")
class Hardswish(Module):
    inplace: bool = False


@layer(F.hardshrink, shows="{lambd}")
class Hardshrink(Module):
    lambd: float = 0.5


@layer(F.softshrink, shows="{lambd}")
class Softshrink(Module):
    lambd: float = 0.5


@layer(F.hardtanh)
class Hardtanh(Module):
    min_val: float = -1.0
    max_val: float = 1.0
    inplace: bool = False


@layer(F.rrelu, "input, training=self.training")
class RReLU(Module):
    lower: float = 1 / 8
    upper: float = 1 / 3
    inplace: bool = False


class ReLU6(Hardtanh):
    """`functional.relu6` as a layer."""

    def __init__(self, inplace: bool = False) -> None:
        super().__init__(0.0, 6.0, inplace)

    def forward(self, input: Tensor) -> Tensor:
        return F.relu6(input, inplace=self.inplace)

    def extra_repr(self) -> str:
        return "inplace=True" * self.inplace


class Softmax2d(Module):
    """`functional.softmax` over the channels of images."""

    def forward(self, input: Tensor) -> Tensor:
        if input.ndim not in (3, 4):
            raise ValueError(f"expected 3D or 4D input (got {input.ndim}D input)")
        return input.softmax(-3)


class PReLU(Module):
    """A rectifier whose negative slope is learnt: one in all, or one a channel."""

    init = 0.25

    def __init__(
        self,
        num_parameters: int = 1,
        init: float = 0.25,
        device: Device = None,
        dtype: DType = None,
    ) -> None:
        super().__init__()
        self.num_parameters, self.init = num_parameters, init
        self.weight = Parameter(top.empty(num_parameters, device=device, dtype=dtype))
        self.reset_parameters()

    def reset_parameters(self) -> None:
        init.constant_(self.weight, self.init)

    def forward(self, input: Tensor) -> Tensor:
        return F.prelu(input, self.weight)

    def extra_repr(self) -> str:
        return f"num_parameters={self.num_parameters}"


@layer(shows="p={p}, inplace={inplace}")
class _DropoutNd(Module):
    p: float = 0.5
    inplace: bool = False

    def _opsmith_prepare(self) -> None:
        if not 0 <= self.p <= 1:
            raise ValueError(f"dropout probability has to be between 0 and 1, but got {self.p}")


_WHILE_TRAINING = "input, training=self.training"


@layer(F.dropout, _WHILE_TRAINING)
class Dropout(_DropoutNd):
    pass


@layer(F.dropout1d, _WHILE_TRAINING)
class Dropout1d(_DropoutNd):
    pass


@layer(F.dropout2d, _WHILE_TRAINING)
class Dropout2d(_DropoutNd):
    pass


@layer(F.dropout3d, _WHILE_TRAINING)
class Dropout3d(_DropoutNd):
    pass


@layer(F.alpha_dropout, _WHILE_TRAINING)
class AlphaDropout(_DropoutNd):
    pass


@layer(F.feature_alpha_dropout, _WHILE_TRAINING)
class FeatureAlphaDropout(_DropoutNd):
    pass
