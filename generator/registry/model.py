"""The validated registry. Nothing here knows how a target language spells things."""

from dataclasses import dataclass
from enum import StrEnum, auto
from functools import cached_property
from typing import TypeAlias

from .problems import Location, Problem

OPSMITH = "opsmith"
LIBTORCH = "libtorch"


@dataclass(frozen=True)
class Member:
    name: str
    code: int
    cpp: str | None


@dataclass(frozen=True)
class Type:
    """One row of the type table, whose columns spec/types.yaml explains."""

    name: str
    kind: str
    doc: str
    stem: str
    c: str
    cpp: str
    read: str
    stub: str
    result_stub: str
    title: str
    literal: str | None = None
    like: str | None = None
    result: str | None = None
    list_result: str | None = None
    free: str | None = None
    holds: str | None = None
    members: tuple[Member, ...] = ()
    fields: tuple[tuple[str, str], ...] = ()
    returns: str | None = None
    library: str = LIBTORCH
    family: str | None = None
    """The family that declares the type for itself, or None if the type table does."""
    is_imported: bool = False
    """Whether it is opsmith's, in a pack. opsmith then declares, converts and frees it."""

    @property
    def is_pointer(self) -> bool:
        return self.kind in ("handle", "pointer", "callback")

    @property
    def is_tensor(self) -> bool:
        return (self.like or self.name) == "Tensor"


@dataclass(frozen=True)
class TypeUse:
    """A type with its modifiers, as in `Tensor(a!)`, `int[2]?` or `Tensor?[]`."""

    base: Type
    optional: bool = False
    is_list: bool = False
    size: int = 0
    optional_items: bool = False
    alias: str = ""

    @property
    def mutable(self) -> bool:
        return "!" in self.alias

    @property
    def is_one_tensor(self) -> bool:
        return self.base.is_tensor and not self.is_list

    def __str__(self) -> str:
        alias = f"({self.alias})" if self.alias else ""
        brackets = f"{'?' * self.optional_items}[{self.size or ''}]" * self.is_list
        return f"{self.base.name}{alias}{brackets}{'?' * self.optional}"


Value: TypeAlias = bool | int | float | str | Member | tuple["Value", ...] | None


@dataclass(frozen=True)
class Default:
    text: str
    value: Value


@dataclass(frozen=True)
class Parameter:
    name: str
    type: TypeUse
    default: Default | None = None
    keyword_only: bool = False

    def __str__(self) -> str:
        return f"{self.type} {self.name}" + (f"={self.default.text}" if self.default else "")


@dataclass(frozen=True)
class Result:
    type: TypeUse
    name: str = ""

    @property
    def label(self) -> str:
        """What a kernel's rules and code call it."""
        return self.name or "result"

    def __str__(self) -> str:
        return f"{self.type} {self.name}".rstrip()


@dataclass(frozen=True)
class Signature:
    name: str
    overload: str
    parameters: tuple[Parameter, ...]
    results: tuple[Result, ...]

    @property
    def full_name(self) -> str:
        return f"{self.name}.{self.overload}" if self.overload else self.name

    def parameter(self, name: str) -> Parameter | None:
        return next((p for p in self.parameters if p.name == name), None)

    def mutated_by(self, result: Result) -> Parameter | None:
        """The parameter that `result` hands back, when it is not a new value."""
        if not result.type.mutable:
            return None
        return next((p for p in self.parameters if p.type.alias == result.type.alias), None)

    def __str__(self) -> str:
        parts = [str(p) for p in self.parameters if not p.keyword_only]
        keywords = [str(p) for p in self.parameters if p.keyword_only]
        results = ", ".join(map(str, self.results))
        if len(self.results) != 1:
            results = f"({results})"
        listed = ", ".join([*parts, "*", *keywords] if keywords else parts)
        return f"{self.full_name}({listed}) -> {results}"


@dataclass(frozen=True, order=True)
class Place:
    """A Python name. The namespace is a module path below the package, or one of the constants."""

    namespace: str
    name: str

    @property
    def is_private(self) -> bool:
        return self.namespace.partition("_")[0] == PRIVATE

    def __str__(self) -> str:
        return f"{self.namespace}.{self.name}"


TOP = OPSMITH
METHOD = "Tensor"
PROPERTY = "property"
PRIVATE = "private"
FUNCTIONAL = "nn.functional"


class Variant(StrEnum):
    DECLARED = "declared"
    INPLACE = "inplace"
    OUT = "out"
    ALIAS = "alias"


class Effect(StrEnum):
    """What a function may do. docs/registry.md defines each."""

    READS = auto()
    WRITES = auto()
    RESHAPES = auto()
    VIEW = auto()
    UNINITIALISED = auto()
    RANDOM = auto()
    STATE = auto()
    BLOCKS = auto()
    CALLS_BACK = auto()
    OPAQUE = auto()
    RECORDED = auto()
    DIFFERENTIATES = auto()
    EXCLUSIVE = auto()
    THREAD = auto()


@dataclass(frozen=True)
class Callback:
    """When a callback parameter may be called, and the parameter that it is passed back."""

    name: str
    lifetime: str = "forever"
    context: str | None = None


@dataclass(frozen=True)
class Operator:
    """One operator of a tensor, and the op that it calls."""

    expression: str
    name: str
    operands: int
    op: Place
    is_reflected: bool = False
    """Whether the tensor stands on the right."""
    swaps: bool = False
    """Whether the op takes the other operand first."""
    assigns: bool = False


@dataclass(frozen=True)
class Formula:
    """An elementwise op in the tape's opcodes, for the dispatcher's ops that have this name."""

    stem: str
    text: str
    operands: tuple[str, ...]
    conditions: tuple[tuple[str, str | float], ...]


@dataclass(frozen=True)
class DirectLoop:
    formula: str
    operands: tuple[Parameter, ...]
    at_default: tuple[Parameter, ...]


@dataclass(frozen=True)
class Kernel:
    """An op with kernels of its own. A rule is either spelt out, or names a tensor to be like."""

    cpu: str
    cuda: str | None
    shapes: tuple[tuple[str, tuple[str, ...] | str], ...]
    dtypes: tuple[tuple[str, tuple[Member, ...] | str], ...]
    requires: tuple[str, ...]
    backward: str | None
    alias: str | None


@dataclass(frozen=True)
class Function:
    """One exported C function: an entry, or a variant derived from one."""

    signature: Signature
    key: str
    doc: str
    call: str
    location: Location
    variant: Variant = Variant.DECLARED
    derived_from: str | None = None
    checks: tuple[str, ...] = ()
    formulas: tuple[Formula, ...] = ()
    direct: DirectLoop | None = None
    described: tuple[tuple[str, str], ...] = ()
    """Each parameter that has a description, with it."""
    places: tuple[Place, ...] = ()
    python_note: str | None = None
    """What Python has instead, if no place is public."""
    examples: tuple[str, ...] = ()
    reference: str | None = None
    compare: str = "values"
    factory: bool = False
    variadic: bool = False
    effects: frozenset[Effect] = frozenset()
    declares_effects: bool = True
    """If not, `effects` is all that it might do."""
    unsafe: str | None = None
    callbacks: tuple[Callback, ...] = ()
    operators: tuple[Operator, ...] = ()
    aten: str | None = None
    """The ATen op that `call` passes the parameters straight to, if it does."""
    own_defaults: tuple[str, ...] = ()
    fallible: bool = True
    sentinel: str | None = None
    expect: str | None = None
    makes: str | None = None
    without_gpu: bool = False
    kernel: Kernel | None = None


@dataclass(frozen=True)
class Family:
    name: str
    location: Location
    title: str
    doc: str
    kind: str
    includes: tuple[str, ...]
    functions: tuple[Function, ...]
    needs: str | None = None
    library: str = LIBTORCH
    types: tuple[Type, ...] = ()

    def variant_of(self, function: Function, variant: Variant) -> Function | None:
        derived = (f for f in self.functions if f.derived_from == function.key)
        return next((f for f in derived if f.variant is variant), None)


@dataclass(frozen=True)
class Opcode:
    """One scalar operation of the differentiation tape."""

    name: str
    code: int
    operands: tuple[str, ...]
    doc: str
    formula: str
    partials: tuple[str, ...]
    ufuncs: tuple[str, ...]
    operator: str | None
    reference: str
    examples: tuple[tuple[float, ...], ...]


@dataclass(frozen=True)
class Registry:
    prefix: str
    table: tuple[Type, ...] = ()
    """The types that every family can use."""
    includes: tuple[str, ...] = ()
    """The headers that the table's C++ classes are in."""
    families: tuple[Family, ...] = ()
    opcodes: tuple[Opcode, ...] = ()
    formulas: tuple[Formula, ...] = ()
    allowed: tuple[tuple[str, str], ...] = ()
    """Each op of ATen's that an untrusted plan may use, with the name of its check."""
    operators: tuple[Operator, ...] = ()
    keywords: tuple[tuple[str, str], ...] = ()
    """Each other spelling of a keyword argument, with the name that it stands for."""
    compatible: tuple["Registry", ...] = ()
    """Other libraries' C interfaces, each described in terms of this registry's functions."""
    is_pack: bool = False
    """Whether it is built on an installed opsmith."""
    warnings: tuple[Problem, ...] = ()

    @cached_property
    def types(self) -> tuple[Type, ...]:
        return self.table + tuple(row for family in self.families for row in family.types)

    @property
    def functions(self) -> list[Function]:
        return [function for family in self.families for function in family.functions]

    def type(self, name: str) -> Type:
        return next(t for t in self.types if t.name == name)

    def symbol(self, function: Function) -> str:
        return f"{self.prefix}_{function.key}"
