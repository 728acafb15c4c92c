"""The C ABI, frozen. The header, every binding, the lock and the JSON description are its views."""

from __future__ import annotations

from dataclasses import dataclass
from enum import StrEnum, auto
from functools import cached_property

from ..registry.model import Default, Family, Function, Parameter, Registry, Type, TypeUse
from .c_type import CType


class Role(StrEnum):
    INPUT = auto()
    LENGTH = auto()
    OUTPUT = auto()


class Form(StrEnum):
    """How an input reaches C. A target spells each form once."""

    VALUE = auto()
    NULLABLE = auto()
    """A pointer or a handle, with NULL for "not given"."""
    ADDRESS = auto()
    """The address of a value, with NULL for "not given"."""
    ARRAY = auto()
    """The address of the first item. A length follows."""


class Ownership(StrEnum):
    BORROWED = auto()
    OWNED = auto()


@dataclass(frozen=True)
class CParameter:
    name: str
    type: CType
    role: Role
    row: Type
    """The type table's row for what it carries."""
    item: CType
    """The C type of one such value."""
    use: TypeUse
    position: int
    """Which of the signature's parameters it carries or, for an output, which result."""
    source: Parameter | None = None
    form: Form = Form.VALUE
    ownership: Ownership | None = None
    default: Default | None = None
    """With one value repeated, where that stands for a list of fixed size."""

    @property
    def nullable(self) -> bool:
        return self.use.optional


@dataclass(frozen=True)
class CFunction:
    entry: Function
    symbol: str
    returns: CType
    parameters: tuple[CParameter, ...]

    @cached_property
    def inputs(self) -> tuple[CParameter, ...]:
        return tuple(p for p in self.parameters if p.role is Role.INPUT)

    @cached_property
    def outputs(self) -> tuple[CParameter, ...]:
        return tuple(p for p in self.parameters if p.role is Role.OUTPUT)

    def variable(self, output: CParameter) -> str:
        """A name for where the output is kept, which no input has."""
        name = f"out{output.position}"
        while any(each.name == name for each in self.inputs):
            name += "_"
        return name

    def declarations(self, name_prefix: str = "") -> list[str]:
        return [f"{p.type} {name_prefix}{p.name}" for p in self.parameters]


@dataclass(frozen=True)
class Constant:
    name: str
    member: str
    code: int
    cpp: str | None


@dataclass(frozen=True)
class Field:
    name: str
    type: CType

    def __str__(self) -> str:
        return f"{self.type} {self.name}"


@dataclass(frozen=True)
class CRow:
    """What C declares for one row of the type table."""

    row: Type
    name: str
    type: CType
    """How one value is passed."""
    free: str | None
    constants: tuple[Constant, ...]
    fields: tuple[Field, ...]
    """A struct's fields, or a callback's parameters."""
    returns: CType | None


class Rows(tuple[CRow, ...]):
    @property
    def own(self) -> Rows:
        """In a pack, those that are not opsmith's."""
        return Rows(each for each in self if not each.row.is_imported)

    def declared(self, kind: str) -> list[CRow]:
        """Those of one kind that need a C declaration of their own."""
        return [each for each in self.own if each.row.kind == kind and not each.row.like]


@dataclass(frozen=True)
class CFamily:
    entry: Family
    rows: Rows
    functions: tuple[CFunction, ...]

    @property
    def name(self) -> str:
        return self.entry.name


@dataclass(frozen=True, eq=False)
class Abi:
    registry: Registry
    table: Rows
    families: tuple[CFamily, ...]
    compatible: tuple[Abi, ...]

    @property
    def prefix(self) -> str:
        return self.registry.prefix

    @cached_property
    def rows(self) -> Rows:
        return Rows([*self.table, *(row for family in self.families for row in family.rows)])

    @cached_property
    def functions(self) -> tuple[CFunction, ...]:
        return tuple(function for family in self.families for function in family.functions)

    @cached_property
    def symbols(self) -> frozenset[str]:
        return frozenset(function.symbol for function in self.functions)
