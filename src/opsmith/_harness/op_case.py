"""What each generated op test does with its examples."""

import ast
import functools
import warnings
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

import pytest
import torch

from opsmith._core import Tensor, namespace
from opsmith._harness import tensors
from opsmith._harness.compare import assert_same, assert_same_outcome, ours, outcome
from opsmith._harness.library import Library
from opsmith._harness.plan_case import check_replays

Arguments = dict[str, Any]
Change = Callable[[Any], Any]


@dataclass
class OpCase:
    library: Library
    key: str
    places: list[str]
    parameters: list[str]
    effects: list[str] = field(default_factory=list)
    defaults: dict[str, str] = field(default_factory=dict)
    others: dict[str, list[str]] = field(default_factory=dict)
    """More values for some parameters, over the example's first tensor, `x`."""
    mutates: list[str] = field(default_factory=list)
    statistics: list[str] = field(default_factory=list)
    """The optional ones among those. A norm saves them for its backward, so cannot count writes."""
    operators: list[str] = field(default_factory=list)
    takes_out: str | None = None
    takes_inplace: str | None = None
    takes_requires_grad: str | None = None
    torch_names: list[str] = field(default_factory=list)
    reference: str | None = None
    compare: str = "values"
    aten: str | None = None
    is_guarded: bool = False
    example: str = ""

    @property
    def values(self) -> bool:
        return self.compare != "shape"

    def check(self, *examples: str) -> None:
        with warnings.catch_warnings(action="ignore"):
            for steps in (self.check_results, self.check_conduct):
                for self.example in examples:
                    steps()

    def check_results(self) -> None:
        for place in self.places:
            assert_same(self.run(ours, place), self.run(torch, place), values=self.values)
        self.check_other_values()
        if self.compare == "dense":
            with pytest.raises(RuntimeError, match="dense"):
                self.run(ours, self.places[0], tensors.strided)
        else:
            self.check_against_torch(self.run, tensors.strided)
        self.check_against_torch(self.run, tensors.doubled)
        self.check_against_torch(self.gradients)
        if ours.cuda.is_available():
            self.check_against_torch(self.run_on, "cuda")
            self.check_against_torch(self.gradients, "cuda")

    def check_conduct(self) -> None:
        self.check_overload()
        self.check_effects()
        self.check_operators()
        self.check_keywords()
        self.check_refusals()
        self.check_in_pytorch()
        self.check_plans()

    def check_against_torch(self, run: Callable[..., Any], *arguments: Any) -> None:
        mine, theirs = (
            outcome(functools.partial(run, module, self.places[0], *arguments))
            for module in (ours, torch)
        )
        assert_same_outcome(mine, theirs, values=self.values)

    def arguments(self, module: Any, **varied: str) -> tuple[Arguments, list[str]]:
        """The example's arguments by name, and the names of those that it gives by position."""
        module.manual_seed(0)
        scope = self.library.scope(module)
        given, named = eval(f"(lambda *a, **k: (a, k))({self.example})", scope)
        positional = self.parameters[: len(given)]
        arguments = dict(zip(positional, given, strict=True)) | named
        scope["x"] = next(iter(tensors.among(list(arguments.values()))), None)
        return arguments | {name: eval(text, scope) for name, text in varied.items()}, positional

    def call(self, module: Any, place: str, arguments: Arguments, positional: list[str]) -> Any:
        where, _, name = place.rpartition(".")
        arguments = dict(arguments)
        if module is torch and self.reference:
            function = eval(self.reference, dict(self.library.references))
        elif where in ("Tensor", "property"):
            positional = [key for key in positional if key != "input"]
            function = getattr(arguments.pop("input"), name)
            if where == "property":
                return function
        elif module is torch:
            function = self.library.counterpart(place, self.aten)
        else:
            function = self.library.op(place)
        return function(*[arguments.pop(key) for key in positional], **arguments)

    def run(self, module: Any, place: str, change: Change | None = None, **extra: Any) -> Any:
        """The result, and the arguments that the op changes."""
        arguments, positional = self.arguments(module)
        if change:
            arguments = {name: tensors.mapped(change, value) for name, value in arguments.items()}
        return self.run_with(module, place, arguments | extra, positional)

    def run_with(self, module: Any, place: str, arguments: Arguments, positional: list[str]) -> Any:
        result = self.call(module, place, arguments, positional)
        changed = [arguments[name] for name in self.mutates if name in arguments]
        if module is ours and "input" in self.mutates and isinstance(result, Tensor):
            assert result is changed[0]
        # PyTorch returns a changed list from Python, though its schema returns nothing.
        return None if changed and isinstance(result, (list, tuple)) else result, changed

    def run_on(self, module: Any, place: str, device: str) -> Any:
        placed = {"device": device} if self.takes_requires_grad else {}
        return self.run(module, place, lambda tensor: tensor.to(device), **placed)

    def run_varied(self, module: Any, name: str, text: str) -> Any:
        """The same, and what only some parameters show in: strides, and whether it is a copy."""
        arguments, positional = self.arguments(module, **{name: text})
        results = self.run_with(module, self.places[0], arguments, positional)
        first = tensors.among(list(arguments.values()))[:1]
        made = [x for x in tensors.among(results) if not (self.reference or x.is_sparse)]
        strides = [x.stride() for x in made if name == "memory_format"]
        return results, strides, [x is y for x in made[:1] for y in first]

    def check_other_values(self) -> None:
        for name, text in [(key, each) for key, texts in self.others.items() for each in texts]:
            mine = outcome(functools.partial(self.run_varied, ours, name, text))
            # The entry refuses more than its reference does, or what would crash libtorch.
            if self.is_guarded and isinstance(mine, (ValueError, TypeError, RuntimeError)):
                continue
            theirs = outcome(functools.partial(self.run_varied, torch, name, text))
            # A reference may refuse more than the op does, and Python's function lack a parameter.
            if isinstance(theirs, Exception if self.reference else (TypeError, AttributeError)):
                continue
            try:
                self.compare_varied(mine, theirs, {name: text})
            except Exception as error:
                error.add_note(f"with {name}={text}, in the example {self.example}")
                raise

    def compare_varied(self, mine: Any, theirs: Any, varied: dict[str, str]) -> None:
        if isinstance(theirs, Exception):
            assert isinstance(mine, Exception), f"PyTorch refuses it: {theirs}"
        else:
            assert_same_outcome(mine, theirs, values=self.values)
            self.check_effects(**varied)

    def is_differentiable(self, name: str) -> bool:
        return True

    def gradients(self, module: Any, place: str, device: str = "cpu", **varied: str) -> Any:
        return self.gradients_at(module, place, device, *self.arguments(module, **varied))

    def gradients_at(
        self, module: Any, place: str, device: str, arguments: Arguments, positional: list[str]
    ) -> Any:
        leaves = []

        def track(name: str, tensor: Any) -> Any:
            tensor = tensor.to(device)
            if not (tensors.is_inexact(tensor) and self.is_differentiable(name)):
                return tensor
            leaves.append(tensor.detach().requires_grad_())
            return leaves[-1].clone() if self.mutates else leaves[-1]

        tracked = {n: tensors.mapped(functools.partial(track, n), x) for n, x in arguments.items()}
        results = tensors.among(self.run_with(module, place, tracked, positional))
        if not (outputs := [tensor for tensor in results if tensor.requires_grad]):
            return None
        seeds = [module.randn(t.shape).to(t.device, t.dtype) for t in outputs]
        return module.autograd.grad(outputs, leaves, seeds, allow_unused=True)

    def check_overload(self) -> None:
        """Under each name, the example reaches this entry's C function, and not a neighbour's."""
        for place in self.places:
            where, _, name = place.rpartition(".")
            arguments, positional = self.arguments(ours)
            if where in ("Tensor", "property"):
                op = namespace(where)[name]
                positional = ["input", *[key for key in positional if key != "input"]]
            elif not hasattr(op := self.library.op(place), "_traced"):
                op = namespace(f"{self.library.name}:" * self.library.is_pack + where)[name]
            key, _ = op._traced(*[arguments.pop(key) for key in positional], **arguments)
            assert key == self.key, f"{name}({self.example}) calls {key}"

    def check_effects(self, **varied: str) -> None:
        """The op does nothing that its entry leaves out, and autograd can tell what it changed."""
        arguments, positional = self.arguments(ours, **varied)
        given = {name: tensors.among(value) for name, value in arguments.items()}
        before = [(n, x, x.clone(), x._version, tensors.form(x)) for n in given for x in given[n]]
        state = ours.get_rng_state()
        results = tensors.among(self.call(ours, self.places[0], arguments, positional))
        assert "random" in self.effects or ours.get_rng_state().equal(state), "it is 'random'"
        for name, x, values, version, form in before:
            assert "reshapes" in self.effects or tensors.form(x) == form, f"it 'reshapes' {name}"
            if name in self.mutates:
                assert (
                    x._version > version or name in self.statistics or tensors.are_equal(x, values)
                )
                continue
            assert tensors.are_equal(x, values), f"it changes {name}, which lacks '(a!)'"
            is_shared = any(tensors.share_memory(x, result) for result in results)
            assert "view" in self.effects or not is_shared, f"it returns a 'view' of {name}"

    def check_operators(self) -> None:
        def apply(module: Any, place: str, expression: str) -> Any:
            arguments, _ = self.arguments(module)
            scope = dict(zip(["self", "other"], arguments.values(), strict=False))
            is_expression = isinstance(ast.parse(expression).body[0], ast.Expr)
            exec("self = " * is_expression + expression, scope)
            return scope["self"], list(arguments.values())

        for expression in self.operators if len(self.arguments(ours)[0]) <= 2 else ():
            self.check_against_torch(apply, expression)

    def check_keywords(self) -> None:
        """The keywords that Python adds, and that the registry's names can be passed."""
        place = self.places[0]
        by_name = self.call(ours, place, self.arguments(ours)[0], [])
        assert_same(by_name, self.run(torch, place)[0], values=self.values)
        if self.takes_out:
            expected = self.run(torch, self.takes_out)[0]
            outs = tuple(tensor.new_empty(0) for tensor in tensors.among(by_name))
            result = self.run(ours, self.takes_out, out=outs if len(outs) > 1 else outs[0])[0]
            assert all(a is b for a, b in zip(tensors.among(result), outs, strict=True))
            assert_same(result, expected, values=self.values)
        if self.takes_inplace:
            arguments, positional = self.arguments(ours)
            result = self.call(ours, self.takes_inplace, arguments | {"inplace": True}, positional)
            assert result is arguments["input"]
            assert_same(result, self.run(torch, self.takes_inplace)[0])
        if self.takes_requires_grad and tensors.is_inexact(by_name):
            assert self.run(ours, self.takes_requires_grad, requires_grad=True)[0].requires_grad

    def check_refusals(self) -> None:
        place = next((p for p in self.places if not p.startswith("property.")), None)
        if place is None:
            return
        arguments, positional = self.arguments(ours)
        for name in [*arguments, "no_such_argument"]:
            if not (name == "input" and place.startswith("Tensor.")):
                with pytest.raises(TypeError, match=place.rpartition(".")[2]):
                    self.call(ours, place, arguments | {name: object()}, positional)

    def check_plans(self) -> None:
        """A replay gives what the call does, and so does one of its backward pass."""
        place, (_, positional) = self.places[0], self.arguments(ours)

        def arguments() -> Arguments:
            return self.arguments(ours)[0]

        def forward(**given: Any) -> Any:
            results = self.run_with(ours, place, given, positional)
            return tensors.mapped(Tensor.detach, results)

        def backward(**given: Any) -> Any:
            return self.gradients_at(ours, place, "cpu", given, positional)

        for optimize in (False, True):
            check_replays(forward, arguments, self.effects, optimize, self.values)
        if isinstance(outcome(lambda: backward(**arguments())), tuple):
            check_replays(backward, arguments, self.effects, True, self.values)

    def check_in_pytorch(self) -> None:
        """A pack's op takes PyTorch's tensors, and what is in `torch.ops` passes `opcheck`."""
        arguments, positional = self.arguments(ours)
        shared = {name: tensors.mapped(ours.to_torch, value) for name, value in arguments.items()}
        if self.library.is_pack and tensors.among(list(arguments.values())):
            given = self.call(ours, self.places[0], shared, positional)
            expected = self.call(ours, self.places[0], *self.arguments(ours))
            assert_same(expected, given, values=self.values)
        for name in self.torch_names:
            __import__(f"{self.library.name}.torch_ops")
            packet, _, overload = name.partition(".")
            op = functools.reduce(getattr, [*packet.split("::"), overload or "default"], torch.ops)
            arguments, _ = self.arguments(torch)
            for key in filter(self.has_gradient_in_pytorch, arguments):
                for tensor in tensors.among(arguments[key]):
                    tensor.requires_grad_(tensors.is_inexact(tensor))
            given = tuple(arguments.pop(key) for key in positional)
            names = dict(zip(self.parameters, op._schema.arguments, strict=True))
            named = {names[key].name: value for key, value in arguments.items()}
            assert set(torch.library.opcheck(op, given, named).values()) == {"SUCCESS"}

    def has_gradient_in_pytorch(self, name: str) -> bool:
        gradients = outcome(functools.partial(self.gradients, torch, self.places[0]))
        return not self.mutates and isinstance(gradients, tuple)
