"""How Rust spells the C ABI, and each kind of value in the safe layer."""

import re

from ...abi.c_type import CType
from ...abi.kinds import RAW, Kind, kind_of
from ...abi.model import CFunction, CParameter, Form
from ...registry.model import Member, Type, Value

_PRIMITIVES = {
    "int64_t": "i64",
    "int32_t": "i32",
    "uint64_t": "u64",
    "uint32_t": "u32",
    "int": "i32",
    "float": "f32",
    "double": "f64",
    "char": "c_char",
    "void": "c_void",
}
_TYPES = {
    Kind.BOOL: "bool",
    Kind.INT: "i64",
    Kind.FLOAT: "f64",
    Kind.TEXT: "String",
    Kind.SCALAR: "Scalar",
    Kind.DEVICE: "Device",
    Kind.EXTENTS: "Vec<i64>",
    Kind.SUBSCRIPT: "Index<'_>",
}
_KEYWORDS = """
    abstract as async await become box break const continue do dyn else enum extern false final fn
    for gen if impl in let loop macro match mod move mut override priv pub ref return static struct
    trait true try type typeof unsafe unsized use virtual where while yield
""".split()  # noqa: SIM905


def identifier(name: str) -> str:
    if name in ("self", "crate", "super", "Self"):
        return f"{name}_"
    return f"r#{name}" if name in _KEYWORDS else name


def raw_type(kind: CType, module: str = "") -> str:
    if kind.target:
        return f"*{'const' if kind.target.is_const else 'mut'} {raw_type(kind.target, module)}"
    return _PRIMITIVES.get(kind.name) or module * (kind.name != "bool") + kind.name


def raw_parameters(function: CFunction) -> list[str]:
    return [f"{identifier(p.name)}: {raw_type(p.type)}" for p in function.parameters]


def variant(name: str) -> str:
    return name.title().replace("_", "")


def owned_type(row: Type, item: CType) -> str:
    kind = kind_of(row)
    return raw_type(item, "sys::") if kind in RAW else _TYPES.get(kind, row.title)


def item_type(parameter: CParameter) -> str:
    """What is given for the parameter, if anything is."""
    kind, text = kind_of(parameter.row), owned_type(parameter.row, parameter.item)
    text = {Kind.TEXT: "&str", Kind.HANDLE: f"&{text}"}.get(kind, text)
    if parameter.form is not Form.ARRAY:
        return text
    return f"&[Option<{text}>]" if parameter.use.optional_items else f"&[{text}]"


def is_optional(parameter: CParameter) -> bool:
    """A raw pointer is null in place of `None`."""
    return parameter.nullable and kind_of(parameter.row) not in RAW


def is_into(parameter: CParameter) -> bool:
    return kind_of(parameter.row) is Kind.SCALAR and parameter.form is Form.VALUE


def stored_type(parameter: CParameter) -> str:
    return f"Option<{item_type(parameter)}>" if is_optional(parameter) else item_type(parameter)


def parameter_type(parameter: CParameter) -> str:
    return "impl Into<Scalar>" if is_into(parameter) else stored_type(parameter)


def result_type(output: CParameter, has_gaps: bool) -> str:
    if output.use.is_list:
        return "Vec<Option<Tensor>>" if has_gaps and output.use.optional_items else "Vec<Tensor>"
    text = owned_type(output.row, output.item)
    return f"Option<{text}>" if is_optional(output) else text


def item(value: Value, row: Type) -> str:
    if isinstance(value, tuple):
        return f"&[{', '.join(item(each, row) for each in value)}]"
    if isinstance(value, Member):
        return f"{row.title}::{variant(value.name)}"
    if isinstance(value, str):
        return '"' + re.sub(r'[^ -~]|["\\]', lambda each: f"\\u{{{ord(each[0]):x}}}", value) + '"'
    is_float = kind_of(row) is Kind.FLOAT and value is not None
    text = str(float(value or 0) if is_float else value).lower()
    return (
        f"Scalar::{type(value).__name__.title()}({text})" if kind_of(row) is Kind.SCALAR else text
    )


def literal(value: Value, parameter: CParameter) -> str:
    if value is None:
        return "None"
    text = item(value, parameter.row)
    return f"Some({text})" if is_optional(parameter) else text


def passing(parameter: CParameter, name: str) -> tuple[str | None, list[str]]:
    """What keeps the argument's C form alive, and the expressions that pass it."""
    kind = kind_of(parameter.row)
    optional = name if parameter.nullable else f"Some({name})"
    if kind in RAW:
        return None, [name]
    if parameter.form is Form.ARRAY:
        holders = {Kind.TEXT: "Texts::new({})?", Kind.INT: "Numbers({})", Kind.FLOAT: "Numbers({})"}
        return holders.get(kind, "Array::new({})").format(optional), [
            f"{name}.as_ptr()",
            f"{name}.len()",
        ]
    if kind is Kind.TEXT:
        return f"Text::new({optional})?", [f"{name}.as_ptr()"]
    if parameter.form is Form.ADDRESS:
        return f"{name}.map(Raw::raw)", [f"crate::call::address(&{name})"]
    return None, [f"{name}.into().raw()" if is_into(parameter) else f"{name}.raw()"]
