"""How Go spells each kind of value, and how one crosses cgo.

Whatever Go points to escapes to the heap when it is passed to C. So each function has a small C
twin that takes plain values and returns its outputs in a struct. A Go enum is its C code plus one,
so that its zero value can mean "the default".
"""

import re
from dataclasses import dataclass

from ...abi.kinds import RAW, Kind, kind_of
from ...abi.model import CParameter, Form
from ...registry.model import OPSMITH, Member, Type, Value
from ..rendering import camel, quoted

_TYPES = {Kind.BOOL: "bool", Kind.INT: "int", Kind.FLOAT: "float64", Kind.TEXT: "string"}
_SHARED = {Kind.SCALAR: "Scalar", Kind.DEVICE: "Device", Kind.SUBSCRIPT: "Index"}
_RESERVED = """
    break case chan const continue default defer else fallthrough for func go goto if import
    interface map package range return select struct switch type var
    any bool error false float64 int nil string true uintptr main init
    C c cabi o opsmith options r unsafe
""".split()  # noqa: SIM905


@dataclass(frozen=True)
class Input:
    statement: str | None
    """Go's preparation, which may fail."""
    go: list[str]
    """What Go passes to the twin."""
    declared: list[str]
    """The twin's parameters."""
    c: list[str]
    """What the twin passes on."""


def identifier(name: str) -> str:
    return f"{name}_" if name in _RESERVED or re.fullmatch(r"(a|out)\d+", name) else name


def package(prefix: str) -> str:
    return prefix if prefix == OPSMITH else identifier(prefix)


def exported(name: str) -> str:
    """An in-place function keeps its underscore."""
    return camel(name) + "_" * name.endswith("_")


def parameter_name(parameter: CParameter) -> str:
    first, *rest = parameter.name.split("_")
    return identifier(first + camel("_".join(rest)) + "_" * parameter.name.endswith("_"))


def constant(row: Type, member: str) -> str:
    """Dtypes are written often, and are clear without their type's name."""
    return (row.title if row.c != "opsmith_dtype" else "") + camel(member)


@dataclass(frozen=True)
class Speller:
    is_pack: bool

    def _from_opsmith(self, name: str, is_imported: bool = True) -> str:
        return "opsmith." * (self.is_pack and is_imported) + name

    def item_type(self, row: Type) -> str:
        kind = kind_of(row)
        if kind in (Kind.ENUM, Kind.HANDLE):
            return "*" * (kind is Kind.HANDLE) + self._from_opsmith(row.title, row.is_imported)
        if kind in _SHARED:
            return self._from_opsmith(_SHARED[kind])
        return "unsafe.Pointer" if kind in RAW else _TYPES.get(kind, "[]int")

    def is_pointed(self, parameter: CParameter) -> bool:
        """Whether Go's zero value could not stand for the parameter being left out."""
        kind, default = kind_of(parameter.row), parameter.default
        if parameter.form is Form.ARRAY or kind not in _TYPES:
            return False
        return parameter.nullable or bool(default and default.value and kind is not Kind.TEXT)

    def parameter_type(self, parameter: CParameter) -> str:
        text = self.item_type(parameter.row)
        return "[]" * (parameter.form is Form.ARRAY) + "*" * self.is_pointed(parameter) + text

    def result_type(self, output: CParameter) -> str:
        return (
            "[]" + self.item_type(output.use.base)
            if output.use.is_list
            else self.item_type(output.row)
        )

    def literal(self, value: Value, row: Type) -> str:
        if isinstance(value, tuple):
            items = ", ".join(self.literal(item, row) for item in value)
            return f"[]{self.item_type(row)}{{{items}}}"
        if isinstance(value, Member):
            return self._from_opsmith(constant(row, value.name), row.is_imported)
        if isinstance(value, str):
            return quoted(value).replace("\ufeff", "\\ufeff")
        return "nil" if value is None else str(value).lower()

    def value(self, parameter: CParameter) -> str:
        """The argument, or the option with its default."""
        if not parameter.default:
            return parameter_name(parameter)
        field, default = f"o.{exported(parameter.name)}", parameter.default.value
        kind, text = kind_of(parameter.row), self.literal(default, parameter.row)
        if default is None or (kind in _TYPES and not default and not parameter.nullable):
            return field
        if parameter.form is Form.ARRAY:
            return f"cabi.OrList({field}, {text})"
        if self.is_pointed(parameter):
            pointer = f"cabi.OrPointer[{self.item_type(parameter.row)}]({field}, {text})"
            return pointer if parameter.nullable else f"*{pointer}"
        return f"cabi.{'OrScalar' if kind is Kind.SCALAR else 'Or'}({field}, {text})"

    def _list(self, parameter: CParameter, a: str) -> Input:
        kind, value, name = kind_of(parameter.row), self.value(parameter), f'"{parameter.name}"'
        made = {
            Kind.HANDLE: f"cabi.Handles(&c, {value}, {name})",
            Kind.TEXT: f"c.Texts({value}, {name})",
            Kind.SCALAR: f"c.Scalars({value}, {name})",
            Kind.SUBSCRIPT: f"c.Subscripts({value}, {name})",
            Kind.ENUM: f"cabi.Codes({value})",
        }.get(kind, f"cabi.Numbers({value})")
        return Input(
            f"{a} := {made}",
            [f"(*C.char)({a}.Data)", f"C.int64_t({a}.Length)"],
            [f"const char* {a}", f"int64_t {a}_len"],
            [f"({parameter.type}){a}", f"{a}_len"],
        )

    def input(self, parameter: CParameter, a: str) -> Input:
        """`a` is what both halves call it."""
        if parameter.form is Form.ARRAY:
            return self._list(parameter, a)
        kind, value, name = kind_of(parameter.row), self.value(parameter), f'"{parameter.name}"'
        item, is_optional = parameter.item, parameter.form is Form.ADDRESS

        def given(condition: str, made: str) -> list[str]:
            return [f"{condition} ? ({item}[]){{{made}}} : NULL" if is_optional else made]

        if kind is Kind.HANDLE:
            made = f"{a} := c.Handle((*cabi.Handle)({value}), {name})"
            return Input(made, [f"C.uintptr_t({a})"], [f"uintptr_t {a}"], [f"({item}){a}"])
        if kind is Kind.TEXT:
            made = f"{a} := c.{'Optional' * parameter.nullable}Text({value}, {name})"
            return Input(made, [f"(*C.char)({a})"], [f"const char* {a}"], [a])
        if kind is Kind.SCALAR:
            made = f"{a} := c.Scalar({value}, {name}, {str(is_optional).lower()})"
            passed = f"*(*C.opsmith_scalar)(unsafe.Pointer(&{a}))"
            return Input(made, [passed], [f"{item} {a}"], given(f"{a}.kind >= 0", a))
        if kind is Kind.DEVICE:
            parts = [f"C.int32_t({value}.{field})" for field in ("Type", "Index")]
            made = f"({item}){{{a} - 1, {a}_index}}"
            return Input(None, parts, [f"int32_t {a}", f"int32_t {a}_index"], given(a, made))
        if kind is Kind.ENUM:
            return Input(None, [f"C.int32_t({value})"], [f"int32_t {a}"], given(a, f"{a} - 1"))
        if kind in RAW:
            return Input(None, [value], [f"void* {a}"], [f"({item}){a}"])
        if not is_optional:
            return Input(None, [f"C.{item}({value})"], [f"{item} {a}"], [a])
        return Input(
            f"{a}, {a}Given := cabi.Given({value})",
            [f"C.{item}({a})", f"C.bool({a}Given)"],
            [f"{item} {a}", f"bool {a}_given"],
            given(f"{a}_given", a),
        )

    def output(self, output: CParameter, out: str) -> str:
        """Go's value for the field `out` of the twin's result."""
        kind, text, field = kind_of(output.row), self.result_type(output), f"r.{out}"
        if output.use.is_list:
            return f"cabi.Tensors[{text.lstrip('[]*')}](&c, unsafe.Pointer({field}))"
        made = {
            Kind.HANDLE: f"({text})(cabi.Own(unsafe.Pointer({field}), {field}_free, "
            "uintptr(r.scope)))",
            Kind.TEXT: f"cabi.String(unsafe.Pointer({field}))",
            Kind.EXTENTS: f"cabi.Extents(unsafe.Pointer({field}.data), int({field}.length))",
            Kind.SCALAR: f"(*cabi.RawScalar)(unsafe.Pointer(&{field})).Value()",
            Kind.DEVICE: f"{text}{{Type: {self._from_opsmith('DeviceType')}({field}._type + 1), "
            f"Index: int({field}.index)}}",
            Kind.ENUM: f"{text}({field} + 1)",
        }
        return made.get(kind, f"{text}({field})")
