"""Recurrent layers over whole sequences, and their single steps."""

from collections.abc import Callable, Sequence
from typing import Any, ClassVar

from opsmith._core import Tensor
from opsmith._generated import private, top
from opsmith.nn import init
from opsmith.nn._module import Module
from opsmith.nn._settings import Device, DType, new_parameter


class _Recurrent(Module):
    _gates: ClassVar[int]
    _kernel: ClassVar[Callable[..., Any]]

    def _add_cell(
        self, suffix: str, inputs: int, outputs: int, device: Device, dtype: DType
    ) -> None:
        rows = self._gates * self.hidden_size
        shapes = {"weight_ih": [rows, inputs], "weight_hh": [rows, outputs]}
        if self.bias:
            shapes |= {"bias_ih": [rows], "bias_hh": [rows]}
        if outputs != self.hidden_size:
            shapes["weight_hr"] = [outputs, self.hidden_size]
        for name, shape in shapes.items():
            self.register_parameter(name + suffix, new_parameter(shape, device, dtype))

    def reset_parameters(self) -> None:
        bound = self.hidden_size**-0.5
        for parameter in self.parameters():
            init.uniform_(parameter, -bound, bound)


class _Sequence(_Recurrent):
    def __init__(
        self,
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
        if hidden_size <= 0 or num_layers <= 0 or not 0 <= dropout <= 1:
            raise ValueError("hidden_size and num_layers must be positive, and dropout in [0, 1]")
        if not 0 <= proj_size < hidden_size or (proj_size and not isinstance(self, LSTM)):
            raise ValueError("proj_size must be below hidden_size, and only an LSTM takes one")
        self.input_size, self.hidden_size, self.num_layers = input_size, hidden_size, num_layers
        self.bias, self.batch_first, self.dropout = bias, batch_first, dropout
        self.bidirectional, self.proj_size = bidirectional, proj_size
        outputs, directions = proj_size or hidden_size, ["", "_reverse"][: 1 + bidirectional]
        for layer in range(num_layers):
            inputs = outputs * len(directions) if layer else input_size
            for direction in directions:
                self._add_cell(f"_l{layer}{direction}", inputs, outputs, device, dtype)
        self._weight_names = list(self._parameters)
        self.flatten_parameters()
        self.reset_parameters()

    def flatten_parameters(self) -> None:
        """Packs CUDA weights into the one buffer that cuDNN reads. Moving the layer does this."""
        weights = [getattr(self, name) for name in self._weight_names]
        layout = self.bias, self.num_layers, self.bidirectional, self.batch_first
        private.flatten_recurrent_weights_(weights, self._gates, *layout)

    def _converted(self) -> None:
        self.flatten_parameters()

    def _run(
        self, input: Tensor, states: Sequence[Tensor] | None, widths: Sequence[int]
    ) -> list[Tensor]:
        """The outputs, and then each last state."""
        batch_dim = 0 if self.batch_first else 1
        if input.ndim == 2:
            batched = None if states is None else [state.unsqueeze(1) for state in states]
            output, *last = self._run(input.unsqueeze(batch_dim), batched, widths)
            return [output.squeeze(batch_dim), *(state.squeeze(1) for state in last)]
        if input.ndim != 3:
            raise ValueError(f"expected 2D or 3D input (got {input.ndim}D input)")
        if states is None:
            cells = self.num_layers * (1 + self.bidirectional)
            states = [input.new_zeros(cells, input.size(batch_dim), width) for width in widths]
        weights = [getattr(self, name) for name in self._weight_names]
        options = self.dropout, self.training, self.bidirectional, self.batch_first
        hx = states if len(widths) > 1 else states[0]
        return list(type(self)._kernel(input, hx, weights, self.bias, self.num_layers, *options))


class LSTM(_Sequence):
    """Long short-term memory layers. They return `output, (hidden, cell)`."""

    _gates, _kernel = 4, top.lstm

    def forward(
        self, input: Tensor, hx: tuple[Tensor, Tensor] | None = None
    ) -> tuple[Tensor, tuple[Tensor, Tensor]]:
        widths = self.proj_size or self.hidden_size, self.hidden_size
        output, hidden, cell = self._run(input, hx, widths)
        return output, (hidden, cell)


class GRU(_Sequence):
    """Gated recurrent unit layers. They return `output, hidden`."""

    _gates, _kernel = 3, top.gru

    def forward(self, input: Tensor, hx: Tensor | None = None) -> tuple[Tensor, Tensor]:
        output, hidden = self._run(input, None if hx is None else [hx], [self.hidden_size])
        return output, hidden


class _Cell(_Recurrent):
    def __init__(
        self,
        input_size: int,
        hidden_size: int,
        bias: bool = True,
        device: Device = None,
        dtype: DType = None,
    ) -> None:
        self.input_size, self.hidden_size, self.bias = input_size, hidden_size, bias
        self._add_cell("", input_size, hidden_size, device, dtype)
        if not bias:
            self.bias_ih = self.bias_hh = None
        self.reset_parameters()

    def _step(self, input: Tensor, states: Sequence[Tensor] | None, count: int) -> list[Tensor]:
        if input.ndim == 1:
            batched = None if states is None else [state[None] for state in states]
            return [state[0] for state in self._step(input[None], batched, count)]
        if input.ndim != 2:
            raise ValueError(f"expected 1D or 2D input (got {input.ndim}D input)")
        states = states or [input.new_zeros(len(input), self.hidden_size)] * count
        weights = self.weight_ih, self.weight_hh, self.bias_ih, self.bias_hh
        result = type(self)._kernel(input, states if count > 1 else states[0], *weights)
        return list(result) if count > 1 else [result]


class LSTMCell(_Cell):
    """One step of an LSTM. It returns `hidden, cell`."""

    _gates, _kernel = 4, top.lstm_cell

    def forward(
        self, input: Tensor, hx: tuple[Tensor, Tensor] | None = None
    ) -> tuple[Tensor, Tensor]:
        hidden, cell = self._step(input, hx, 2)
        return hidden, cell


class GRUCell(_Cell):
    """One step of a GRU."""

    _gates, _kernel = 3, top.gru_cell

    def forward(self, input: Tensor, hx: Tensor | None = None) -> Tensor:
        return self._step(input, None if hx is None else [hx], 1)[0]
