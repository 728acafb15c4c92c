"""What each generated op test does with an example."""

import functools
import importlib
import warnings
from dataclasses import dataclass, field

import pytest
import torch

import opsmith
from harness import references
from harness.compare import assert_same, assert_same_outcome, outcome


def _tensors(value):
    if isinstance(value, (tuple, list)):
        return [tensor for item in value for tensor in _tensors(item)]
    return [value] if isinstance(value, (torch.Tensor, opsmith.Tensor)) else []


def _mapped(change, value):
    if isinstance(value, (tuple, list)):
        return type(value)(_mapped(change, item) for item in value)
    return change(value) if _tensors(value) else value


def _is_inexact(tensor):
    return tensor.is_floating_point() or tensor.is_complex()


def strided(tensor):
    """The same values, two elements apart in memory."""
    if tensor.ndim == 0 or tensor.is_conj() or tensor.is_neg():
        return tensor
    return tensor.new_zeros((*tensor.shape, 2))[..., 0].copy_(tensor)


def doubled(tensor):
    return tensor.double() if tensor.is_floating_point() else tensor


@dataclass
class OpCase:
    places: list
    parameters: list
    mutates: list = field(default_factory=list)
    takes_out: str | None = None
    takes_inplace: str | None = None
    takes_requires_grad: str | None = None
    reference: str | None = None
    compare: str = "values"

    def check(self, example):
        self.example = example
        self.values = self.compare != "shape"
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            for place in self.places:
                expected = self.run(torch, place)
                assert_same(self.run(opsmith, place), expected, values=self.values)
            if self.compare == "dense":
                with pytest.raises(RuntimeError, match="dense"):
                    self.run(opsmith, self.places[0], strided)
            else:
                self.check_against_torch(self.run, strided)
            self.check_against_torch(self.run, doubled)
            self.check_writes_are_counted()
            self.check_against_torch(self.gradients)
            if opsmith.cuda.is_available():
                self.check_against_torch(self.run_on, "cuda")
                self.check_against_torch(self.gradients, "cuda")
            self.check_keywords()
            self.check_refusals()

    def check_against_torch(self, run, *arguments):
        ours, theirs = (
            outcome(functools.partial(run, module, self.places[0], *arguments))
            for module in (opsmith, torch)
        )
        assert_same_outcome(ours, theirs, values=self.values)

    def arguments(self, module):
        """The example's arguments by name, and the names of those that it gives by position."""
        module.manual_seed(0)
        scope = {name: getattr(module, name) for name in ("linalg",)} | vars(module)
        given, named = eval(f"(lambda *a, **k: (a, k))({self.example})", scope)
        positional = self.parameters[: len(given)]
        return dict(zip(positional, given, strict=True)) | named, positional

    def call(self, module, place, arguments, positional):
        namespace, _, name = place.rpartition(".")
        arguments = dict(arguments)
        if module is torch and self.reference:
            function = eval(self.reference, dict(vars(references)))
        elif namespace in ("Tensor", "property"):
            positional = [key for key in positional if key != "input"]
            function = getattr(arguments.pop("input"), name)
            if namespace == "property":
                return function
        elif namespace.startswith("private"):
            ours = importlib.import_module(f"opsmith._generated.{namespace}")
            function = getattr(torch.ops.aten if module is torch else ours, name)
        else:
            path = [] if namespace == "opsmith" else namespace.split(".")
            function = functools.reduce(getattr, [*path, name], module)
        return function(*[arguments.pop(key) for key in positional], **arguments)

    def run(self, module, place, change=None, **extra):
        """The result, and the arguments that the op changes."""
        arguments, positional = self.arguments(module)
        if change:
            arguments = {name: _mapped(change, value) for name, value in arguments.items()}
        result = self.call(module, place, arguments | extra, positional)
        changed = [arguments[name] for name in self.mutates if name in arguments]
        if module is opsmith and "input" in self.mutates and isinstance(result, opsmith.Tensor):
            assert result is changed[0]
        # PyTorch returns a changed list from Python, though its schema returns nothing.
        return None if changed and isinstance(result, (list, tuple)) else result, changed

    def run_on(self, module, place, device):
        placed = {"device": device} if self.takes_requires_grad else {}
        return self.run(module, place, lambda tensor: tensor.to(device), **placed)

    def gradients(self, module, place, device="cpu"):
        leaves = []

        def track(tensor):
            tensor = tensor.to(device)
            if not _is_inexact(tensor):
                return tensor
            leaves.append(tensor.detach().requires_grad_())
            return leaves[-1].clone() if self.mutates else leaves[-1]

        outputs = [t for t in _tensors(self.run(module, place, track)) if t.requires_grad]
        if not outputs:
            return None
        seeds = [module.randn(t.shape).to(t.device, t.dtype) for t in outputs]
        return module.autograd.grad(outputs, leaves, seeds, allow_unused=True)

    def check_writes_are_counted(self):
        """Autograd must be able to tell that the op changed a tensor."""
        arguments, positional = self.arguments(opsmith)
        tensors = _tensors([arguments.get(name) for name in self.mutates])
        before = [(tensor.clone(), tensor._version) for tensor in tensors]
        self.call(opsmith, self.places[0], arguments, positional)
        for tensor, (values, version) in zip(tensors, before, strict=True):
            assert tensor._version > version or tensor.equal(values)

    def check_keywords(self):
        """The keywords that Python adds, and that the registry's names can be passed."""
        place = self.places[0]
        arguments, _ = self.arguments(opsmith)
        by_name = self.call(opsmith, place, arguments, [])
        assert_same(by_name, self.run(torch, place)[0], values=self.values)
        if self.takes_out:
            expected = self.run(torch, self.takes_out)[0]
            out = _mapped(lambda t: t.new_empty(0), tuple(_tensors(by_name)))
            out = out if len(out) > 1 else out[0]
            result = self.run(opsmith, self.takes_out, out=out)[0]
            assert all(a is b for a, b in zip(_tensors(result), _tensors(out), strict=True))
            assert_same(result, expected, values=self.values)
        if self.takes_inplace:
            arguments, positional = self.arguments(opsmith)
            result = self.call(
                opsmith, self.takes_inplace, arguments | {"inplace": True}, positional
            )
            assert result is arguments["input"]
            assert_same(result, self.run(torch, self.takes_inplace)[0])
        if self.takes_requires_grad and _is_inexact(by_name):
            assert self.run(opsmith, self.takes_requires_grad, requires_grad=True)[0].requires_grad

    def check_refusals(self):
        place = next((p for p in self.places if not p.startswith("property.")), None)
        if place is None:
            return
        arguments, positional = self.arguments(opsmith)
        for name in [*arguments, "no_such_argument"]:
            if not (name == "input" and place.startswith("Tensor.")):
                with pytest.raises(TypeError, match=place.rpartition(".")[2]):
                    self.call(opsmith, place, arguments | {name: object()}, positional)
