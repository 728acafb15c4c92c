"""The Rust crate's generated half: raw declarations, enums, and one safe method a function."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from generator.emit import c_view
from generator.emit.rendering import render
from generator.model import LIBTORCH, Family, Function, Parameter, Registry, TypeUse

_PRIMITIVES = {
    "int64_t": "i64",
    "int32_t": "i32",
    "double": "f64",
    "char": "c_char",
    "void": "c_void",
}
_KEYWORDS = """
    abstract become box dyn final fn gen impl let loop macro match mod move mut override priv pub
    ref trait type unsafe unsized use where
""".split()  # noqa: SIM905


@dataclass(frozen=True)
class Method:
    name: str
    parameters: list[str]
    returns: str
    preparations: list[str]
    arguments: list[str]


def identifier(name: str) -> str:
    if name in ("self", "crate", "super", "Self"):
        return f"{name}_"
    return f"r#{name}" if name in _KEYWORDS else name


def raw_type(c_type: str) -> str:
    if match := re.fullmatch(r"(.*\*) const\*|const (\w+)\*", c_type):
        return f"*const {raw_type(match[1] or match[2])}"
    return (
        f"*mut {raw_type(c_type[:-1])}" if c_type.endswith("*") else _PRIMITIVES.get(c_type, c_type)
    )


def variant(name: str) -> str:
    return name.title().replace("_", "")


def is_safe(function: Function, family: Family) -> bool:
    """Whether the safe layer has a method for it. CUDA kernels, for one, cannot be made safe."""
    signature = function.signature
    uses = [p.type for p in signature.parameters if c_view.parameters(p)]
    uses += [result.type for result in signature.results]
    is_plain = family.library == LIBTORCH and not family.needs
    return is_plain and function.fallible and all(use.base.rust for use in uses)


def _parameter_type(use: TypeUse) -> str:
    text = use.base.rust or ""
    if text == "Scalar" and not (use.is_list or use.optional):
        return "impl Into<Scalar>"
    if use.is_list:
        text = f"&[Option<{text}>]" if use.optional_items else f"&[{text}]"
    return f"Option<{text}>" if use.optional else text


def _result_type(use: TypeUse) -> str:
    text = {"&str": "String"}.get(use.base.rust or "", use.base.rust or "").lstrip("&")
    return f"Vec<{text}>" if use.is_list else f"Option<{text}>" if use.optional else text


def _passing(parameter: Parameter, name: str) -> tuple[str | None, list[str]]:
    """What keeps the argument's C form alive, and the expressions that pass it."""
    use = parameter.type
    if use.is_list:
        return f"Array::new({name if use.optional else f'Some({name})'})", [
            f"{name}.as_ptr()",
            f"{name}.len()",
        ]
    if use.base.rust == "&str":
        return f"Text::new({name if use.optional else f'Some({name})'})?", [f"{name}.as_ptr()"]
    if use.optional and not use.base.is_pointer:
        return f"{name}.map(Raw::raw)", [f"address(&{name})"]
    return None, [
        f"{name}.into().raw()" if _parameter_type(use).startswith("impl") else f"{name}.raw()"
    ]


def method(function: Function) -> Method:
    signature = function.signature
    parameters: list[str] = []
    preparations, arguments = [], []
    for parameter in filter(c_view.parameters, signature.parameters):
        use = parameter.type
        is_receiver = parameter.name == "self" and use.is_one_tensor and not use.optional
        name = "self" if is_receiver else identifier(parameter.name)
        if is_receiver:
            parameters.insert(0, "&self")
        else:
            parameters.append(f"{name}: {_parameter_type(use)}")
        holder, passed = _passing(parameter, name)
        preparations += [f"let {name} = {holder};"] if holder else []
        arguments += passed
    results = [_result_type(result.type) for result in signature.results if not result.type.mutable]
    returns = results[0] if len(results) == 1 else f"({', '.join(results)})"
    return Method(identifier(function.key), parameters, returns, preparations, arguments)


def emit(registry: Registry) -> Iterator[tuple[str, str]]:
    shared = {"registry": registry, "c": c_view, "raw_type": raw_type, "identifier": identifier}
    yield "rust/sys.rs", render("sys.rs.j2", **shared)
    yield "rust/enums.rs", render("enums.rs.j2", variant=variant, **shared)
    for family in registry.families:
        if functions := [function for function in family.functions if is_safe(function, family)]:
            text = render(
                "family.rs.j2", family=family, functions=functions, method=method, **shared
            )
            yield f"rust/ops/{family.name}.rs", text
    bound = [f for f in registry.families if any(is_safe(function, f) for function in f.functions)]
    yield "rust/ops/mod.rs", render("mod.rs.j2", families=bound)
