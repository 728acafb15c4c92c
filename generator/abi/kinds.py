"""What a value is to a binding, which spells each kind once and never looks at a type's name."""

from enum import StrEnum, auto

from ..registry.model import Type
from .model import CFunction, CParameter, Form


class Kind(StrEnum):
    BOOL = auto()
    INT = auto()
    FLOAT = auto()
    TEXT = auto()
    ENUM = auto()
    HANDLE = auto()
    SCALAR = auto()
    DEVICE = auto()
    EXTENTS = auto()
    SUBSCRIPT = auto()
    ERROR = auto()
    POINTER = auto()
    CALLBACK = auto()
    OTHER = auto()
    """A pack's own struct, or a number of another width."""


_BY_SPELLING = {
    "bool": Kind.BOOL,
    "int64_t": Kind.INT,
    "double": Kind.FLOAT,
    "const char*": Kind.TEXT,
    "opsmith_string": Kind.TEXT,
    "opsmith_error": Kind.ERROR,
    "opsmith_scalar": Kind.SCALAR,
    "opsmith_device": Kind.DEVICE,
    "opsmith_extents": Kind.EXTENTS,
    "opsmith_subscript": Kind.SUBSCRIPT,
}
_BY_COLUMN = {kind.value: kind for kind in (Kind.ENUM, Kind.HANDLE, Kind.POINTER, Kind.CALLBACK)}
RAW = (Kind.POINTER, Kind.CALLBACK)


def kind_of(row: Type) -> Kind:
    return _BY_SPELLING.get(row.c) or _BY_COLUMN.get(row.kind, Kind.OTHER)


def _is_foreign(parameter: CParameter, is_output: bool) -> bool:
    kind = kind_of(parameter.row)
    if is_output:
        return kind in (Kind.OTHER, Kind.SUBSCRIPT, Kind.CALLBACK, Kind.ERROR) or (
            kind is Kind.TEXT and not parameter.row.free
        )
    is_owned_text = kind is Kind.TEXT and bool(parameter.row.free)
    is_lone_subscript = kind is Kind.SUBSCRIPT and parameter.form is not Form.ARRAY
    is_raw_array = kind in RAW and parameter.form is Form.ARRAY
    is_unknown = kind in (Kind.OTHER, Kind.EXTENTS, Kind.ERROR)
    return is_unknown or is_owned_text or is_lone_subscript or is_raw_array


def why_only_in_c(function: CFunction) -> str | None:
    """Why a binding with types of its own has nothing for the function, if that is so."""
    if not function.entry.fallible:
        rows = [p.row for p in function.inputs]
        rows += [result.type.base for result in function.entry.signature.results]
        is_plumbing = any(row.free and kind_of(row) in (Kind.ERROR, Kind.TEXT) for row in rows)
        return (
            "errors and text are the language's own" if is_plumbing else "it has no error to return"
        )
    foreign = [p for p in function.inputs if _is_foreign(p, False)]
    foreign += [p for p in function.outputs if _is_foreign(p, True)]
    return f"only C has a type for '{foreign[0].name}'" if foreign else None


def why_unsafe(function: CFunction) -> str | None:
    """What can go wrong that the library cannot check, even with safety on."""
    raw = any(kind_of(each.row) in RAW for each in function.inputs)
    return function.entry.unsafe or ("it takes a raw pointer" if raw else None)


def borrows_from_a_tensor(function: CFunction) -> bool:
    """Whether a result points into a tensor, which another thread may reshape before it is read."""
    has_tensors = any(p.row.is_tensor for p in function.inputs)
    return has_tensors and any(kind_of(p.row) is Kind.EXTENTS for p in function.outputs)


def why_not_safely_bound(function: CFunction, is_pack: bool) -> str | None:
    """Why a binding that is safe under threads lacks it. opsmith's own borrowers are by hand."""
    is_racy = is_pack and borrows_from_a_tensor(function)
    return why_only_in_c(function) or ("its result points into a tensor" if is_racy else None)
