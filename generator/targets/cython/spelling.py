"""How Cython spells the C ABI, and reads and wraps each form of value."""

from ...abi.c_type import CType
from ...abi.model import CFunction, CParameter, Form, Role


def c_type(kind: CType) -> str:
    """Cython keeps `bool` for Python's type, and cannot spell a constant pointer."""
    if kind.target:
        return f"{c_type(kind.target)}*"
    return "const " * kind.is_const + ("c_bool" if kind.name == "bool" else kind.name)


def declarations(function: CFunction) -> list[str]:
    return [f"{c_type(p.type)} {p.name}" for p in function.parameters]


def local_type(parameter: CParameter) -> str:
    """The type of the variable that holds an argument, or that receives an output."""
    kind = parameter.item if parameter.role is Role.OUTPUT else parameter.type
    if parameter.form is Form.ARRAY and kind.target and kind.target.target:
        return c_type(kind)  # C does not convert `char**` to `const char* const*`.
    return c_type(kind).removeprefix("const ")


def _reading(parameter: CParameter) -> str:
    use, target = parameter.use, f"&c_{parameter.name}"
    arguments = f"call, {parameter.position}, {parameter.row.read}"
    size = f"sizeof({c_type(parameter.item)})"
    match parameter.form:
        case Form.ARRAY:
            flags = ["OPTIONAL"] * use.optional + ["OPTIONAL_ITEMS"] * use.optional_items
            options = f"{use.size}, {' | '.join(flags) or 0}"
            return f"many({arguments}, {size}, {options}, {target}, {target}_len)"
        case Form.NULLABLE:
            return f"nullable({arguments}, {target})"
        case Form.ADDRESS:
            return f"maybe({arguments}, {size}, {target})"
        case Form.VALUE:
            return f"one({arguments}, {target})"


def readings(function: CFunction) -> list[str]:
    """For each argument, the expression that converts it and tells whether its type fitted."""
    passed = {p.position: _reading(p) for p in function.inputs}
    return [
        passed.get(position, f"one(call, {position}, {parameter.type.base.read}, NULL)")
        for position, parameter in enumerate(function.entry.signature.parameters)
    ]


def arguments(function: CFunction) -> list[str]:
    return [f"{'&' * (p.role is Role.OUTPUT)}c_{p.name}" for p in function.parameters]


def wrappings(function: CFunction) -> list[str]:
    """The expression for each of the function's results."""
    signature = function.entry.signature
    values = {p.position: f"wrap_{p.row.stem}(call, c_{p.name})" for p in function.outputs}
    for index, result in enumerate(signature.results):
        if mutated := signature.mutated_by(result):
            values[index] = f"<object>call.values[{signature.parameters.index(mutated)}]"
    return [values[index] for index in sorted(values)]
