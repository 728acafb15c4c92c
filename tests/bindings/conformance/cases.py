"""Each example as the arguments of a C function, with tensors for it and what PyTorch makes of them."""

import warnings
from dataclasses import dataclass, field
from functools import cache, partial

import torch

from generator.abi.kinds import Kind, kind_of
from generator.abi.lowering import lower
from generator.abi.model import CFunction, Form
from generator.registry.examples import python_name
from generator.registry.load import load
from generator.registry.model import Variant
from harness.process import ROOT
from opsmith._harness import tensors
from opsmith._harness.compare import as_opsmith, name_of, ours, outcome
from opsmith._harness.library import Library
from opsmith._harness.op_case import OpCase

LIBRARY = Library("opsmith", str(ROOT / "generated/tests/any.py"))
SEED = 7
KINDS = {"RuntimeError": 1, "ValueError": 2, "IndexError": 4, "NotImplementedError": 5, "LinAlgError": 7}  # fmt: skip
# Each of these, done to one tensor of an example, may make a call that PyTorch refuses.
DAMAGE = {
    "longer": lambda x: torch.cat([x, x, x[..., :1]], -1) if x.ndim else x.expand(7, 5).clone(),
    "boolean": lambda x: x.bool(),
    "number": lambda x: x.new_zeros(()),
    "zeros": lambda x: x.new_zeros(x.shape),
}


@dataclass(frozen=True)
class Given:
    """The case's tensor of this number."""

    index: int


@dataclass(frozen=True)
class Wrapped:
    """A number where C takes a tensor."""

    value: complex


@dataclass(frozen=True)
class Place:
    """A device."""

    name: str


@dataclass
class Trial:
    inputs: list
    expected: list | Exception


@dataclass
class Case:
    function: CFunction
    example: str
    arguments: dict
    """By C name, with only those that the example gives."""
    compares_values: bool
    trials: dict = field(default_factory=dict)

    @property
    def changed(self):
        """The numbers of the tensors that the call writes."""
        written = [self.arguments.get(p.name) for p in self.function.inputs if p.use.mutable]
        return [each.index for each in _flat(written)]


@cache
def abi():
    return lower(load(ROOT / "spec"))


def _flat(value):
    if isinstance(value, (tuple, list)):
        return [each for item in value for each in _flat(item)]
    return [] if value is None else [value]


def _item(value, row, numbers):
    kind = kind_of(row)
    if value is None:
        return None
    if row.is_tensor:
        return Given(next(numbers)) if isinstance(value, torch.Tensor) else Wrapped(value)
    if kind is Kind.ENUM:
        name = value if isinstance(value, str) else name_of(value)
        return next(member for member in row.members if member.name == name)
    converted = {Kind.DEVICE: lambda: Place(str(value)), Kind.FLOAT: lambda: float(value)}
    return converted.get(kind, lambda: value)()


def _argument(value, parameter, numbers):
    if parameter.form is not Form.ARRAY or value is None:
        return _item(value, parameter.row, numbers)
    items = value if isinstance(value, (tuple, list)) else [value] * (parameter.use.size or 1)
    return tuple(_item(item, parameter.row, numbers) for item in items)


def _only(victim, damage, index, tensor):
    return damage(tensor) if index == victim else tensor


class _Example:
    def __init__(self, function, base, example):
        entry = base.entry
        names = [python_name(p.name) for p in entry.signature.parameters]
        mutates = [python_name(p.name) for p in entry.signature.parameters if p.type.mutable]
        self.function, self.entry, self.place = function, entry, str(entry.places[0])
        self.peer = OpCase(LIBRARY, entry.key, [], names, mutates=mutates, reference=entry.reference, example=example)  # fmt: skip
        given, self.positional = self.peer.arguments(torch)
        self.given = {name: given[name] for name in names if name in given}
        self.has_out = function.entry.variant is Variant.OUT

    def inputs(self, change):
        """Dense copies, as a file holds them."""
        found = tensors.among(list(self.given.values()))
        dense = [x.detach().resolve_conj().resolve_neg().clone(memory_format=torch.contiguous_format) for x in found]  # fmt: skip
        return [change(index, x) for index, x in enumerate(dense)]

    def run(self, module, inputs):
        copies = iter(x.clone() if module is torch else as_opsmith(x) for x in inputs)
        given = self.given if module is torch else self.peer.arguments(ours)[0]
        arguments = {
            name: tensors.mapped(lambda _: next(copies), given[name]) for name in self.given
        }
        module.manual_seed(SEED)
        result, changed = self.peer.run_with(module, self.place, arguments, self.positional)
        is_new = any(not each.type.mutable for each in self.entry.signature.results)
        return _flat([result if is_new else None, changed])

    def succeeding(self, change):
        inputs = self.inputs(change)
        expected = outcome(lambda: self.run(torch, inputs))
        if isinstance(expected, Exception):
            return None
        return Trial(inputs + [x.new_empty(0) for x in expected if self.has_out], expected)

    def failing(self, damage):
        """PyTorch's Python checks some arguments itself, so the class must be one that ours gives too."""
        count = len(tensors.among(list(self.given.values())))
        # What an entry checks for itself may crash PyTorch.
        for victim in {0, count - 1} if count and not (self.entry.checks or self.has_out) else ():
            inputs = self.inputs(partial(_only, victim, damage))
            mine = type(outcome(partial(self.run, ours, inputs))).__name__
            theirs = outcome(partial(self.run, torch, inputs)) if mine in KINDS else None
            if mine in KINDS and type(theirs).__name__.lstrip("_") == mine:
                return Trial(inputs, theirs)
        return None

    def case(self):
        numbers = iter(range(1000))
        given = self.given | ({"out": torch.empty(0)} if self.has_out else {})
        arguments = {
            p.name: _argument(given[python_name(p.name)], p, numbers)
            for p in self.function.inputs
            if python_name(p.name) in given
        }
        trials = {
            "example": self.succeeding(lambda _, x: x),
            "float64": self.succeeding(lambda _, x: tensors.doubled(x)),
        } | {name: self.failing(damage) for name, damage in DAMAGE.items()}
        assert trials["example"], f"PyTorch refuses {self.entry.key}({self.peer.example})"
        trials = {name: trial for name, trial in trials.items() if trial}
        return Case(
            self.function, self.peer.example, arguments, self.entry.compare != "shape", trials
        )


def _examples(family):
    by_key = {function.entry.key: function for function in family.functions}
    for function in family.functions:
        base = function if function.entry.places else by_key[function.entry.derived_from]
        for example in base.entry.examples:
            yield _Example(function, base, example)


def every_case():
    with warnings.catch_warnings(action="ignore"):
        families = [family for family in abi().families if family.entry.kind == "op"]
        return [example.case() for family in families for example in _examples(family)]
