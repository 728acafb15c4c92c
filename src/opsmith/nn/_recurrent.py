"""Recurrent layers over whole sequences, and their single steps."""

import math
from collections.abc import Callable, Sequence
from typing import Any, Self

from opsmith._core import Tensor
from opsmith._generated import private, top
from opsmith.nn import init
from opsmith.nn._module import Module
from opsmith.nn._settings import Device, DType, described, new_parameter
from opsmith.nn.utils.rnn import PackedSequence

# Each mode's number of gates, and its kernel.
_MODES: dict[str, tuple[int, Callable[..., Any]]] = {
    "RNN_TANH": (1, top.rnn_tanh),
    "RNN_RELU": (1, top.rnn_relu),
    "GRU": (3, top.gru),
    "LSTM": (4, top.lstm),
}


def _add_cell(
    module: Module, suffix: str, sizes: tuple[int, int, int], device: Device, dtype: DType
) -> list[str]:
    gates, inputs, outputs = sizes
    rows = gates * module.hidden_size
    shapes = {"weight_ih": [rows, inputs], "weight_hh": [rows, outputs]}
    if module.bias:
        shapes |= {"bias_ih": [rows], "bias_hh": [rows]}
    if outputs != module.hidden_size:
        shapes["weight_hr"] = [outputs, module.hidden_size]
    for name, shape in shapes.items():
        module.register_parameter(name + suffix, new_parameter(shape, device, dtype))
    return [name + suffix for name in shapes]


def _checked(nonlinearity: str) -> str:
    if nonlinearity not in ("tanh", "relu"):
        raise ValueError(f"nonlinearity must be 'tanh' or 'relu', not {nonlinearity!r}")
    return nonlinearity


class _Recurrent(Module):
    def reset_parameters(self) -> None:
        bound = 1 / math.sqrt(self.hidden_size or 1)
        for parameter in self.parameters():
            init.uniform_(parameter, -bound, bound)

    def extra_repr(self) -> str:
        usual = {"proj_size": 0, "num_layers": 1, "bias": True, "batch_first": False, "dropout": 0}
        usual |= {"bidirectional": False}
        names = [name for name, value in usual.items() if vars(self).get(name, value) != value]
        return ", ".join(
            filter(None, [f"{self.input_size}, {self.hidden_size}", described(self, *names)])
        )


class RNNBase(_Recurrent):
    """What `RNN`, `GRU` and `LSTM` share. Each takes a padded batch or a `PackedSequence`."""

    def __init__(
        self,
        mode: str,
        input_size: int,
        hidden_size: int,
        num_layers: int = 1,
        bias: bool = True,
        batch_first: bool = False,
        dropout: float = 0.0,
        bidirectional: bool = False,
        proj_size: int = 0,
        device: Device = None,
        dtype: DType = None,
    ) -> None:
        super().__init__()
        if mode not in _MODES:
            raise ValueError(f"mode must be one of {', '.join(_MODES)}, not {mode!r}")
        if hidden_size <= 0 or num_layers <= 0 or not 0 <= dropout <= 1:
            raise ValueError("hidden_size and num_layers must be positive, and dropout in [0, 1]")
        if not 0 <= proj_size < hidden_size or (proj_size and mode != "LSTM"):
            raise ValueError("proj_size must be below hidden_size, and only an LSTM takes one")
        self.input_size, self.hidden_size, self.num_layers = input_size, hidden_size, num_layers
        self.bias, self.batch_first, self.dropout = bias, batch_first, float(dropout)
        self.mode, self.bidirectional, self.proj_size = mode, bidirectional, proj_size
        outputs, directions = proj_size or hidden_size, ["", "_reverse"][: 1 + bidirectional]
        self._all_weights = []
        for layer in range(num_layers):
            sizes = _MODES[mode][0], outputs * len(directions) if layer else input_size, outputs
            for direction in directions:
                self._all_weights += [
                    _add_cell(self, f"_l{layer}{direction}", sizes, device, dtype)
                ]
        self._flat_weights_names = [name for names in self._all_weights for name in names]
        self.flatten_parameters()
        self.reset_parameters()

    def __setstate__(self, state: dict[str, Any]) -> None:
        super().__setstate__(state)
        if names := vars(self).pop("_weight_names", None):  # Format 1.
            each = len(names) // (self.num_layers * (1 + self.bidirectional))
            self.mode = "LSTM" if isinstance(self, LSTM) else "GRU"
            self._flat_weights_names = names
            self._all_weights = [names[i : i + each] for i in range(0, len(names), each)]

    @property
    def all_weights(self) -> list[list[Tensor]]:
        """A list for each layer and direction."""
        return [[getattr(self, name) for name in names] for names in self._all_weights]

    def flatten_parameters(self) -> None:
        """Packs CUDA weights into the one buffer that cuDNN reads. Moving the layer does this."""
        weights = [getattr(self, name, None) for name in self._flat_weights_names]
        if all(isinstance(weight, Tensor) and weight.is_cuda for weight in weights):
            layout = self.bias, self.num_layers, self.bidirectional, self.batch_first
            private.flatten_recurrent_weights_(weights, _MODES[self.mode][0], *layout)  # type: ignore[arg-type]

    def _apply(self, fn: Callable[[Tensor], Tensor], recurse: bool = True) -> Self:
        super()._apply(fn, recurse).flatten_parameters()
        return self

    def forward(self, input: Tensor | PackedSequence, hx: Any = None) -> tuple[Any, Any]:
        is_lstm = self.mode == "LSTM"
        output, *last = _run(self, input, hx if is_lstm or hx is None else [hx])
        return output, tuple(last) if is_lstm else last[0]


def _run(rnn: RNNBase, input: Any, states: Sequence[Tensor] | None) -> list[Any]:
    """The outputs, and then each last state."""
    is_packed, batch_dim = isinstance(input, PackedSequence), 0 if rnn.batch_first else 1
    if not is_packed and input.ndim == 2:
        batched = None if states is None else [state.unsqueeze(1) for state in states]
        output, *last = _run(rnn, input.unsqueeze(batch_dim), batched)
        return [output.squeeze(batch_dim), *(state.squeeze(1) for state in last)]
    if not is_packed and input.ndim != 3:
        raise ValueError(f"expected 2D or 3D input (got {input.ndim}D input)")
    if states is None:
        batch = int(input.batch_sizes[0]) if is_packed else input.size(batch_dim)
        widths = [rnn.proj_size or rnn.hidden_size, rnn.hidden_size][: 1 + (rnn.mode == "LSTM")]
        like = input.data if is_packed else input
        states = [like.new_zeros(len(rnn._all_weights), batch, width) for width in widths]
    elif is_packed and input.sorted_indices is not None:
        states = [state.index_select(1, input.sorted_indices) for state in states]
    weights = [getattr(rnn, name) for name in rnn._flat_weights_names]
    hx = states if rnn.mode == "LSTM" else states[0]
    options = rnn.bias, rnn.num_layers, rnn.dropout, rnn.training, rnn.bidirectional
    kernel = _MODES[rnn.mode][1]
    if not is_packed:
        return list(kernel(input, hx, weights, *options, rnn.batch_first))
    output, *last = kernel(input.data, input.batch_sizes, hx, weights, *options)
    if input.unsorted_indices is not None:
        last = [state.index_select(1, input.unsorted_indices) for state in last]
    return [input._replace(data=output), *last]


class RNN(RNNBase):
    """Plain recurrent layers, with tanh or ReLU. They return `output, hidden`."""

    def __init__(
        self,
        input_size: int,
        hidden_size: int,
        num_layers: int = 1,
        nonlinearity: str = "tanh",
        *args: Any,
        **kwargs: Any,
    ) -> None:
        self.nonlinearity = _checked(nonlinearity)
        mode = f"RNN_{nonlinearity.upper()}"
        super().__init__(mode, input_size, hidden_size, num_layers, *args, **kwargs)


class LSTM(RNNBase):
    """Long short-term memory layers. They return `output, (hidden, cell)`."""

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__("LSTM", *args, **kwargs)


class GRU(RNNBase):
    """Gated recurrent unit layers. They return `output, hidden`."""

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__("GRU", *args, **kwargs)


class RNNCellBase(_Recurrent):
    """What the cells share. `num_chunks` is the number of gates."""

    def __init__(
        self,
        input_size: int,
        hidden_size: int,
        bias: bool,
        num_chunks: int,
        device: Device = None,
        dtype: DType = None,
    ) -> None:
        super().__init__()
        self.input_size, self.hidden_size, self.bias = input_size, hidden_size, bias
        _add_cell(self, "", (num_chunks, input_size, hidden_size), device, dtype)
        for name in () if bias else ("bias_ih", "bias_hh"):
            self.register_parameter(name, None)
        self.reset_parameters()


def _step(cell: RNNCellBase, kernel: Callable[..., Any], input: Tensor, hx: Any) -> Any:
    is_pair = kernel is top.lstm_cell
    if input.ndim == 1:
        batched = hx if hx is None else [state[None] for state in hx] if is_pair else hx[None]
        result = _step(cell, kernel, input[None], batched)
        return tuple(state[0] for state in result) if is_pair else result[0]
    if input.ndim != 2:
        raise ValueError(f"expected 1D or 2D input (got {input.ndim}D input)")
    if hx is None:
        zeros = input.new_zeros(len(input), cell.hidden_size)
        hx = (zeros, zeros) if is_pair else zeros
    return kernel(input, hx, cell.weight_ih, cell.weight_hh, cell.bias_ih, cell.bias_hh)


class RNNCell(RNNCellBase):
    """One step of an RNN."""

    def __init__(
        self,
        input_size: int,
        hidden_size: int,
        bias: bool = True,
        nonlinearity: str = "tanh",
        device: Device = None,
        dtype: DType = None,
    ) -> None:
        super().__init__(input_size, hidden_size, bias, 1, device, dtype)
        self.nonlinearity = _checked(nonlinearity)

    def forward(self, input: Tensor, hx: Tensor | None = None) -> Any:
        return _step(self, getattr(top, f"rnn_{self.nonlinearity}_cell"), input, hx)

    def extra_repr(self) -> str:
        return super().extra_repr() + ", nonlinearity=relu" * (self.nonlinearity == "relu")


class _GatedCell(RNNCellBase):
    _opsmith_form: tuple[int, Callable[..., Any]]  # The number of gates, and the kernel.

    def __init__(
        self,
        input_size: int,
        hidden_size: int,
        bias: bool = True,
        device: Device = None,
        dtype: DType = None,
    ) -> None:
        super().__init__(input_size, hidden_size, bias, self._opsmith_form[0], device, dtype)

    def forward(self, input: Tensor, hx: Any = None) -> Any:
        return _step(self, self._opsmith_form[1], input, hx)


class LSTMCell(_GatedCell):
    """One step of an LSTM. It returns `hidden, cell`."""

    _opsmith_form = 4, top.lstm_cell


class GRUCell(_GatedCell):
    """One step of a GRU."""

    _opsmith_form = 3, top.gru_cell
