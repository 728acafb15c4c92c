"""What the generated test of an op with its own kernels does with its examples."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

import pytest
import torch

from opsmith._core import Tensor
from opsmith._harness import kernel_paths, tensors
from opsmith._harness.compare import assert_same, assert_same_outcome, ours
from opsmith._harness.op_case import OpCase


@dataclass
class KernelCase(OpCase):
    dtypes: dict[str, list[str]] = field(default_factory=dict)
    """What each tensor parameter may have."""
    tied: dict[str, list[int]] = field(default_factory=dict)
    """The dimensions of each whose size the rules tie to something else."""
    ranked: list[str] = field(default_factory=list)
    """Those whose number of dimensions is fixed."""
    differentiable: list[str] = field(default_factory=list)
    refuses_gradients: bool = False
    has_cuda: bool = False

    @property
    def tolerance(self) -> dict[str, Any]:
        """The reference sums in another order, and perhaps in another precision."""
        given = tensors.among(list(self.arguments(ours)[0].values()))
        has_halves = any(x.is_floating_point() and x.itemsize <= 2 for x in given)
        return dict.fromkeys(["rtol", "atol"], 2e-2 if has_halves else 1e-4)

    def check_results(self) -> None:
        for path in kernel_paths.PATHS if self.has_cuda else kernel_paths.INSTRUCTION_SETS:
            with kernel_paths.taking(path):
                self.check_values("cpu")
        self.check_other_values()
        if self.has_cuda and ours.cuda.is_available():
            self.check_values("cuda")

    def check_conduct(self) -> None:
        given = tensors.among(list(self.arguments(ours)[0].values()))
        if self.refuses_gradients and any(map(tensors.is_inexact, given)):
            with pytest.raises(RuntimeError, match="has no backward"):
                self.gradients(ours, self.places[0])
        self.check_overload()
        self.check_effects()
        self.check_refusals()
        self.check_rules()
        self.check_in_pytorch()

    def is_differentiable(self, name: str) -> bool:
        return self.refuses_gradients or name in self.differentiable

    def has_gradient_in_pytorch(self, name: str) -> bool:
        return name in self.differentiable

    def compare_varied(self, mine: Any, theirs: Any, varied: dict[str, str]) -> None:
        assert_same_outcome(mine, theirs, values=self.values, **self.tolerance)
        self.check_effects(**varied)
        self.check_gradients("cpu", **varied)

    def check_gradients(self, device: str, **varied: str) -> None:
        if self.differentiable:
            mine = self.gradients(ours, self.places[0], device, **varied)
            theirs = self.gradients(torch, self.places[0], **varied)
            assert_same(tensors.mapped(Tensor.cpu, mine), theirs, **self.tolerance)

    def check_values(self, device: str) -> None:
        place, (arguments, _) = self.places[0], self.arguments(ours)
        real = [n for n, x in arguments.items() if isinstance(x, Tensor) and x.is_floating_point()]
        doubles = [tensors.doubled] * all("float64" in self.dtypes[name] for name in real)
        tolerance = self.tolerance
        for change in (lambda tensor: tensor, tensors.strided, *doubles):
            mine = self.run(ours, place, lambda x, change=change: change(x.to(device)))  # type: ignore[misc]
            theirs = self.run(torch, place, change)
            assert_same(tensors.mapped(Tensor.cpu, mine), theirs, values=self.values, **tolerance)
        self.check_gradients(device)

    def broken(self, name: str, x: Tensor) -> Iterator[tuple[Tensor, type[Exception]]]:
        for dtype in [d for d in ("complex64", "int8") if d not in self.dtypes[name]][:1]:
            yield x.to(getattr(ours, dtype)), TypeError
        if name in self.ranked:
            yield x[None], ValueError
        for dim in self.tied.get(name, ()) if x.numel() and x.ndim else ():
            yield ours.cat([x, x], dim), ValueError
        if name in self.mutates and x.numel() > 1:
            yield x.new_zeros(()).expand(x.shape), ValueError

    def check_rules(self) -> None:
        """A tensor of the wrong shape or dtype, or one that overlaps, changes nothing."""
        arguments, positional = self.arguments(ours)
        given = {name: x for name, x in arguments.items() if isinstance(x, Tensor)}
        before = {name: given[name].clone() for name in self.mutates}
        for name, x in given.items():
            for value, error in self.broken(name, x):
                with pytest.raises(error, match=f"{self.key}|{self.places[0].rpartition('.')[2]}"):
                    self.call(ours, self.places[0], arguments | {name: value}, positional)
        assert all(given[name].equal(before[name]) for name in self.mutates)
