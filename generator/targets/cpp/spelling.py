"""How C++ spells each kind of value, and the inline function over each C function."""

from dataclasses import dataclass
from itertools import takewhile

from ...abi.kinds import RAW, Kind, kind_of
from ...abi.model import CFunction, CParameter, Form
from ...registry.model import Member, Type, Value
from ...registry.names import C_AND_CPP
from ..rendering import c_string, camel

_TYPES = {
    Kind.BOOL: "bool",
    Kind.INT: "std::int64_t",
    Kind.FLOAT: "double",
    Kind.TEXT: "opsmith::Text",
    Kind.SCALAR: "opsmith::Scalar",
    Kind.DEVICE: "opsmith::Device",
    Kind.SUBSCRIPT: "opsmith::Index",
}
_RESULTS = {Kind.TEXT: "std::string", Kind.EXTENTS: "std::vector<std::int64_t>"}
_HANDLES_OWN = ("handle", "slot", "release")


@dataclass(frozen=True)
class Parameter:
    type: str
    name: str
    default: str | None

    def __str__(self) -> str:
        return f"{self.type} {self.name}" + (f" = {self.default}" if self.default else "")


def identifier(name: str) -> str:
    return f"{name}_" if name in C_AND_CPP else name


def member_name(name: str) -> str:
    return "create" if name == "new" else f"{name}_" if name in _HANDLES_OWN else identifier(name)


@dataclass(frozen=True)
class Speller:
    """Spells for code in opsmith's namespace or, with `outside`, for code in any other."""

    outside: bool

    def own(self, text: str) -> str:
        return text if self.outside else text.replace("opsmith::", "")

    def type_of(self, row: Type) -> str:
        kind = kind_of(row)
        if kind in (Kind.ENUM, Kind.HANDLE):
            return self.own("opsmith::" * row.is_imported + row.title)
        return row.c if kind in RAW else self.own(_TYPES[kind])

    def literal(self, value: Value, row: Type) -> str:
        if isinstance(value, tuple):
            return "{" + ", ".join(self.literal(item, row) for item in value) + "}"
        if isinstance(value, Member):
            return f"{self.type_of(row)}::{camel(value.name)}"
        if isinstance(value, str):
            return c_string(value)
        return "{}" if value is None else str(value).lower()

    def _list(self, parameter: CParameter) -> str:
        kind = kind_of(parameter.row)
        special = {Kind.INT: f"Ints<{max(parameter.use.size, 1)}>", Kind.TEXT: "Texts"}
        text = self.own("opsmith::") + special.get(kind, f"Span<{self.type_of(parameter.row)}>")
        return self.own(f"opsmith::Optional<{text}>") if parameter.nullable else text

    def parameter_type(self, parameter: CParameter) -> str:
        kind, text = kind_of(parameter.row), self.type_of(parameter.row)
        if parameter.form is Form.ARRAY:
            return f"const {self._list(parameter)}&"
        text = f"std::optional<{text}>" if parameter.form is Form.ADDRESS else text
        return f"const {text}&" if kind in (Kind.HANDLE, Kind.SCALAR) else text

    def parameters(self, function: CFunction, receiver: CParameter | None) -> list[Parameter]:
        """With the defaults of those at the end that all have one."""
        inputs = [each for each in function.inputs if each is not receiver]
        required = len(inputs) - len(list(takewhile(lambda p: p.default, reversed(inputs))))
        return [
            Parameter(self.parameter_type(p), p.name, self._default(p) if i >= required else None)
            for i, p in enumerate(inputs)
        ]

    def _default(self, parameter: CParameter) -> str | None:
        if not parameter.default:
            return None
        if parameter.form is Form.NULLABLE and kind_of(parameter.row) is Kind.HANDLE:
            # Where a member is declared, the class may still be incomplete.
            return self.own(f"opsmith::absent<{self.type_of(parameter.row)}>()")
        text = self.literal(parameter.default.value, parameter.row)
        # `{}` alone would be the absent list.
        is_empty = parameter.nullable and parameter.default.value == ()
        return self._list(parameter).partition("<")[2][:-1] + "()" if is_empty else text

    def result_type(self, output: CParameter) -> str:
        if output.use.is_list:
            return self.own("std::vector<opsmith::Tensor>")
        return _RESULTS.get(kind_of(output.row)) or self.type_of(output.row)

    def returns(self, function: CFunction) -> str:
        types = [self.result_type(output) for output in function.outputs]
        if not types:
            return self.own("const opsmith::Tensor&") if handed_back(function) else "void"
        return types[0] if len(types) == 1 else f"std::tuple<{', '.join(types)}>"

    def arguments(self, parameter: CParameter) -> list[str]:
        name, kind = parameter.name, kind_of(parameter.row)
        if parameter.form is Form.ARRAY:
            is_cast = kind in (Kind.HANDLE, Kind.ENUM)
            data = f"reinterpret_cast<{parameter.type}>({name}.data())"
            return [data if is_cast else f"{name}.data()", f"{name}.size()"]
        if parameter.form is Form.ADDRESS:
            return [
                self.own("opsmith::detail::")
                + f"{'code' if kind is Kind.ENUM else 'address'}({name})"
            ]
        spelt = {
            Kind.HANDLE: f"{name}.handle()",
            Kind.TEXT: f"{name}.c_str()",
            Kind.ENUM: f"{parameter.item}({name})",
        }
        return [spelt.get(kind, name)]

    def output(self, output: CParameter, function: CFunction) -> tuple[str, str, str]:
        """The type of its variable, what the call is passed, and what is returned."""
        name, kind = function.variable(output), kind_of(output.row)
        if kind is Kind.TEXT:
            return self.own("opsmith::detail::String"), f"{name}.slot()", f"{name}.text()"
        if kind is Kind.HANDLE:
            moved = name if len(function.outputs) == 1 else f"std::move({name})"
            value = (
                self.own("opsmith::detail::") + f"items({name})" if output.use.is_list else moved
            )
            return self.type_of(output.row), f"{name}.slot()", value
        if kind is Kind.EXTENTS:
            return str(output.item), f"&{name}", self.own("opsmith::detail::") + f"items({name})"
        is_cast = kind in (Kind.ENUM, Kind.SCALAR, Kind.DEVICE)
        return (
            str(output.item),
            f"&{name}",
            f"{self.type_of(output.row)}({name})" if is_cast else name,
        )

    def body(self, function: CFunction) -> tuple[list[str], list[str], str | None]:
        """The outputs' declarations, the call's arguments, and what is returned."""
        outputs = [self.output(each, function) for each in function.outputs]
        names = list(map(function.variable, function.outputs))
        arguments = [text for each in function.inputs for text in self.arguments(each)]
        values = [value for _, _, value in outputs]
        return (
            [f"{kind} {name};" for (kind, _, _), name in zip(outputs, names, strict=True)],
            arguments + [slot for _, slot, _ in outputs],
            "{" + ", ".join(values) + "}"
            if len(values) > 1
            else "".join(values) or handed_back(function),
        )


def handed_back(function: CFunction) -> str | None:
    """The tensor that an in-place function returns, so that calls can be chained."""
    signature = function.entry.signature
    if function.outputs or len(signature.results) != 1:
        return None
    changed = signature.mutated_by(signature.results[0])
    return changed.name if changed and changed.type.is_one_tensor else None
