"""What the generated test of an op with its own kernels does with an example."""

import functools
from dataclasses import dataclass, field

import pytest
import torch

import opsmith
import opsmith.torch_ops
from harness import kernel_paths
from harness.compare import assert_same
from harness.op_case import OpCase, doubled, strided

# The reference sums in another order, and perhaps in another precision.
TOLERANCE = {"rtol": 1e-4, "atol": 1e-4}


@dataclass
class KernelCase(OpCase):
    torch_names: list = field(default_factory=list)
    has_backward: bool = False
    has_cuda: bool = False

    def check(self, example):
        self.example, self.place = example, self.places[0]
        for path in kernel_paths.PATHS if self.has_cuda else kernel_paths.INSTRUCTION_SETS:
            with kernel_paths.taking(path):
                self.check_values("cpu")
        if self.has_cuda and opsmith.cuda.is_available():
            self.check_values("cuda")
        if not self.has_backward:
            with pytest.raises(RuntimeError, match="has no backward"):
                self.gradients(opsmith, self.place)
        self.check_writes_are_counted()
        self.check_refusals()
        self.check_rules()
        self.check_in_pytorch()

    def check_values(self, device):
        for change in (lambda tensor: tensor, strided, doubled):
            ours = self.run(opsmith, self.place, lambda x, change=change: change(x.to(device)))
            assert_same(_on_cpu(ours), self.run(torch, self.place, change), **TOLERANCE)
        if self.has_backward:
            ours = self.gradients(opsmith, self.place, device)
            assert_same(_on_cpu(ours), self.gradients(torch, self.place), **TOLERANCE)

    def check_rules(self):
        """A tensor of the wrong shape or dtype, or one that overlaps, changes nothing."""
        arguments, positional = self.arguments(opsmith)
        tensors = {name: x for name, x in arguments.items() if isinstance(x, opsmith.Tensor)}
        before = {name: tensors[name].clone() for name in self.mutates}
        cases = [(name, x.to(opsmith.complex64), TypeError) for name, x in tensors.items()]
        if len(tensors) > 1:
            cases += [(name, opsmith.cat([x, x], -1), ValueError) for name, x in tensors.items()]
        for name in self.mutates:
            x = tensors[name]
            cases.append((name, x.new_zeros(()).expand(x.shape), ValueError))
        for name, value, error in cases:
            with pytest.raises(error, match=self.place.rpartition(".")[2]):
                self.call(opsmith, self.place, arguments | {name: value}, positional)
        assert all(tensors[name].equal(before[name]) for name in self.mutates)

    def check_in_pytorch(self):
        for name in self.torch_names:
            op = functools.reduce(getattr, name.split("::"), torch.ops).default
            arguments, positional = self.arguments(torch)
            for value in arguments.values():
                if self.has_backward and torch.is_tensor(value) and value.is_floating_point():
                    value.requires_grad_()
            given = tuple(arguments.pop(key) for key in positional)
            assert set(torch.library.opcheck(op, given, arguments).values()) == {"SUCCESS"}


def _on_cpu(value):
    if isinstance(value, (tuple, list)):
        return [_on_cpu(item) for item in value]
    return value.cpu() if isinstance(value, opsmith.Tensor) else value
