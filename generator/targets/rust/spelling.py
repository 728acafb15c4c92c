"""How Rust spells the C ABI, and the safe method for each function."""

from dataclasses import dataclass

from ...abi.c_type import CType
from ...abi.model import CFamily, CFunction, CParameter, Form
from ...registry.model import LIBTORCH, Effect, TypeUse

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
_EXCLUSIVE = {Effect.WRITES, Effect.RESHAPES, Effect.STATE, Effect.CALLS_BACK}
_KEYWORDS = """
    abstract as async await become box break const continue do dyn else enum extern false final fn
    for gen if impl in let loop macro match mod move mut override priv pub ref return static struct
    trait true try type typeof unsafe unsized use virtual where while yield
""".split()  # noqa: SIM905


@dataclass(frozen=True)
class Method:
    function: CFunction
    name: str
    parameters: list[str]
    returns: str
    preparations: list[str]
    """What keeps the arguments' C forms alive, and the slots for the outputs."""
    lock: str
    arguments: list[str]
    results: list[str]


def identifier(name: str) -> str:
    if name in ("self", "crate", "super", "Self"):
        return f"{name}_"
    return f"r#{name}" if name in _KEYWORDS else name


def raw_type(kind: CType) -> str:
    if kind.target:
        return f"*{'const' if kind.target.is_const else 'mut'} {raw_type(kind.target)}"
    return _PRIMITIVES.get(kind.name, kind.name)


def raw_parameters(function: CFunction) -> list[str]:
    return [f"{identifier(p.name)}: {raw_type(p.type)}" for p in function.parameters]


def variant(name: str) -> str:
    return name.title().replace("_", "")


def why_only_raw(function: CFunction, family: CFamily) -> str | None:
    """Why the safe layer has no method for the function, unless it has one."""
    if family.entry.library != LIBTORCH:
        return "the safe layer does not link ExecuTorch"
    if family.entry.needs:
        return "it needs CUDA"
    if not function.entry.fallible:
        return "it checks no argument"
    uses = [p.use for p in function.inputs] + [r.type for r in function.entry.signature.results]
    lacking = next((use.base.name for use in uses if not use.base.rust), None)
    return lacking and f"{lacking} has no safe Rust type"


def _is_into(parameter: CParameter) -> bool:
    return parameter.row.rust == "Scalar" and parameter.form is Form.VALUE


def _parameter_type(parameter: CParameter) -> str:
    text = parameter.row.rust or ""
    if parameter.form is Form.ARRAY:
        text = f"&[Option<{text}>]" if parameter.use.optional_items else f"&[{text}]"
    text = f"impl Into<{text}>" if _is_into(parameter) else text
    return f"Option<{text}>" if parameter.nullable else text


def _result_type(use: TypeUse) -> str:
    text = {"&str": "String"}.get(use.base.rust or "", use.base.rust or "").lstrip("&")
    return f"Vec<{text}>" if use.is_list else f"Option<{text}>" if use.optional else text


def _passing(parameter: CParameter, name: str) -> tuple[str | None, list[str]]:
    """What keeps the argument's C form alive, and the expressions that pass it."""
    optional = name if parameter.nullable else f"Some({name})"
    if parameter.form is Form.ARRAY:
        is_text = parameter.row.rust == "&str"
        holder = f"Texts::new({optional})?" if is_text else f"Array::new({optional})"
        return holder, [f"{name}.as_ptr()", f"{name}.len()"]
    if parameter.row.rust == "&str":
        return f"Text::new({optional})?", [f"{name}.as_ptr()"]
    if parameter.form is Form.ADDRESS:
        return f"{name}.map(Raw::raw)", [f"address(&{name})"]
    return None, [f"{name}.into().raw()" if _is_into(parameter) else f"{name}.raw()"]


def method(function: CFunction, is_free: bool) -> Method:
    """A method of `Tensor` or, since only opsmith's crate can add those, a free function."""
    parameters: list[str] = []
    preparations, arguments = [], []
    for parameter in function.inputs:
        is_tensor = parameter.row.is_tensor and parameter.form is Form.VALUE
        is_receiver = parameter.name == "self" and is_tensor and not is_free
        name = "self" if is_receiver else identifier(parameter.name)
        if is_receiver:
            parameters.insert(0, "&self")
        else:
            parameters.append(f"{name}: {_parameter_type(parameter)}")
        holder, passed = _passing(parameter, name)
        preparations += [f"let {name} = {holder};"] if holder else []
        arguments += passed
    slots = [f"out{output.position}" for output in function.outputs]
    types = [_result_type(output.use) for output in function.outputs]
    return Method(
        function=function,
        name=identifier(function.entry.key),
        parameters=parameters,
        returns=types[0] if len(types) == 1 else f"({', '.join(types)})",
        preparations=preparations + [f"let mut {slot} = Output::new();" for slot in slots],
        lock="writing" if function.entry.effects & _EXCLUSIVE else "reading",
        arguments=arguments + [f"{slot}.slot()" for slot in slots],
        results=[f"{slot}.take()" for slot in slots],
    )
