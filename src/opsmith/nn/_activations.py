"""Activations and dropout."""

from opsmith._core import Tensor
from opsmith._generated import top
from opsmith.nn import functional as F
from opsmith.nn._module import Module
from opsmith.nn._parameter import Parameter
from opsmith.nn._settings import Device, DType, settings


@settings
class ReLU(Module):
    """`functional.relu` as a layer."""

    inplace: bool = False

    def forward(self, input: Tensor) -> Tensor:
        return F.relu(input, inplace=self.inplace)


@settings
class ReLU6(Module):
    """`functional.relu6` as a layer."""

    inplace: bool = False

    def forward(self, input: Tensor) -> Tensor:
        return F.relu6(input, inplace=self.inplace)


@settings
class LeakyReLU(Module):
    """`functional.leaky_relu` as a layer."""

    negative_slope: float = 0.01
    inplace: bool = False

    def forward(self, input: Tensor) -> Tensor:
        return F.leaky_relu(input, negative_slope=self.negative_slope, inplace=self.inplace)


@settings
class ELU(Module):
    """`functional.elu` as a layer."""

    alpha: float = 1.0
    inplace: bool = False

    def forward(self, input: Tensor) -> Tensor:
        return F.elu(input, alpha=self.alpha, inplace=self.inplace)


@settings
class CELU(Module):
    """`functional.celu` as a layer."""

    alpha: float = 1.0
    inplace: bool = False

    def forward(self, input: Tensor) -> Tensor:
        return F.celu(input, alpha=self.alpha, inplace=self.inplace)


@settings
class SELU(Module):
    """`functional.selu` as a layer."""

    inplace: bool = False

    def forward(self, input: Tensor) -> Tensor:
        return F.selu(input, inplace=self.inplace)


@settings
class GELU(Module):
    """`functional.gelu` as a layer."""

    approximate: str = "none"

    def forward(self, input: Tensor) -> Tensor:
        return F.gelu(input, approximate=self.approximate)


@settings
class SiLU(Module):
    """`functional.silu` as a layer."""

    inplace: bool = False

    def forward(self, input: Tensor) -> Tensor:
        return F.silu(input, inplace=self.inplace)


@settings
class Mish(Module):
    """`functional.mish` as a layer."""

    inplace: bool = False

    def forward(self, input: Tensor) -> Tensor:
        return F.mish(input, inplace=self.inplace)


class Sigmoid(Module):
    """`functional.sigmoid` as a layer."""

    def forward(self, input: Tensor) -> Tensor:
        return F.sigmoid(input)


class LogSigmoid(Module):
    """`functional.logsigmoid` as a layer."""

    def forward(self, input: Tensor) -> Tensor:
        return F.logsigmoid(input)


class Tanh(Module):
    """`functional.tanh` as a layer."""

    def forward(self, input: Tensor) -> Tensor:
        return F.tanh(input)


@settings
class Hardsigmoid(Module):
    """`functional.hardsigmoid` as a layer."""

    inplace: bool = False

    def forward(self, input: Tensor) -> Tensor:
        return F.hardsigmoid(input, inplace=self.inplace)


@settings
class Hardswish(Module):
    """`functional.hardswish` as a layer."""

    inplace: bool = False

    def forward(self, input: Tensor) -> Tensor:
        return F.hardswish(input, inplace=self.inplace)


@settings
class Hardtanh(Module):
    """`functional.hardtanh` as a layer."""

    min_val: float = -1.0
    max_val: float = 1.0
    inplace: bool = False

    def forward(self, input: Tensor) -> Tensor:
        return F.hardtanh(input, min_val=self.min_val, max_val=self.max_val, inplace=self.inplace)


@settings
class Softplus(Module):
    """`functional.softplus` as a layer."""

    beta: float = 1.0
    threshold: float = 20.0

    def forward(self, input: Tensor) -> Tensor:
        return F.softplus(input, beta=self.beta, threshold=self.threshold)


class Softsign(Module):
    """`functional.softsign` as a layer."""

    def forward(self, input: Tensor) -> Tensor:
        return F.softsign(input)


@settings
class GLU(Module):
    """`functional.glu` as a layer."""

    dim: int = -1

    def forward(self, input: Tensor) -> Tensor:
        return F.glu(input, dim=self.dim)


@settings
class Softmax(Module):
    """`functional.softmax` as a layer."""

    dim: int

    def forward(self, input: Tensor) -> Tensor:
        return F.softmax(input, dim=self.dim)


@settings
class LogSoftmax(Module):
    """`functional.log_softmax` as a layer."""

    dim: int

    def forward(self, input: Tensor) -> Tensor:
        return F.log_softmax(input, dim=self.dim)


class PReLU(Module):
    """A rectifier whose negative slope is learnt: one in all, or one a channel."""

    def __init__(
        self,
        num_parameters: int = 1,
        init: float = 0.25,
        device: Device = None,
        dtype: DType = None,
    ) -> None:
        self.num_parameters = num_parameters
        self.weight = Parameter(top.empty(num_parameters, device=device, dtype=dtype).fill_(init))

    def forward(self, input: Tensor) -> Tensor:
        return F.prelu(input, self.weight)


@settings
class _Dropout(Module):
    p: float = 0.5
    inplace: bool = False

    def __post_init__(self) -> None:
        if not 0 <= self.p <= 1:
            raise ValueError(f"dropout probability has to be between 0 and 1, but got {self.p}")


class Dropout(_Dropout):
    """`functional.dropout` while the module is training."""

    def forward(self, input: Tensor) -> Tensor:
        return F.dropout(input, self.p, self.training, self.inplace)


class Dropout1d(_Dropout):
    """`functional.dropout1d` while the module is training."""

    def forward(self, input: Tensor) -> Tensor:
        return F.dropout1d(input, self.p, self.training, self.inplace)


class Dropout2d(_Dropout):
    """`functional.dropout2d` while the module is training."""

    def forward(self, input: Tensor) -> Tensor:
        return F.dropout2d(input, self.p, self.training, self.inplace)


class Dropout3d(_Dropout):
    """`functional.dropout3d` while the module is training."""

    def forward(self, input: Tensor) -> Tensor:
        return F.dropout3d(input, self.p, self.training, self.inplace)
