"""How C sees a function. The header, the shim and every binding start from this."""

from dataclasses import dataclass

from generator.model import Function, Member, Parameter, Registry, Result, Type, TypeUse


@dataclass(frozen=True)
class CParameter:
    type: str
    name: str


@dataclass(frozen=True)
class Output:
    """A result that C receives through a pointer, after the parameters."""

    name: str
    carrier: Type
    index: int

    @property
    def type(self) -> str:
        return spelling(self.carrier)


@dataclass(frozen=True)
class CFunction:
    symbol: str
    returns: str
    parameters: tuple[CParameter, ...]
    outputs: tuple[Output, ...]

    def declarations(self, name_prefix: str = "") -> list[str]:
        return [f"{p.type} {name_prefix}{p.name}" for p in self.parameters]


def spelling(row: Type) -> str:
    return f"{row.c}*" if row.kind == "handle" else row.c


def constant(row: Type, member: Member, prefix: str = "") -> str:
    """Constants start with their type's name, or with the prefix where that is a plain `int`."""
    return f"{prefix if row.c == 'int' else row.c}_{member.name}".upper()


def parameter_type(use: TypeUse) -> str:
    item = spelling(use.base)
    if use.is_list:
        return f"{item} const*" if use.base.is_pointer else f"const {item}*"
    if use.base.kind == "handle":
        return item if use.mutable else f"const {item}"
    return f"const {item}*" if use.optional and not use.base.is_pointer else item


def parameters(parameter: Parameter) -> tuple[CParameter, ...]:
    if parameter.type.base.kind == "absent":
        return ()
    value = CParameter(parameter_type(parameter.type), parameter.name)
    length = CParameter("int64_t", f"{parameter.name}_len")
    return (value, length) if parameter.type.is_list else (value,)


def _carrier(result: Result, registry: Registry) -> Type:
    base = result.type.base
    name = base.list_result if result.type.is_list else base.result
    return registry.type(name) if name else base


def _outputs(function: Function, registry: Registry) -> tuple[Output, ...]:
    signature = function.signature
    outputs = []
    for index, result in enumerate(signature.results):
        name = result.name or (f"result{index}" if len(signature.results) > 1 else "result")
        if signature.parameter(name):
            name += "_result"
        if not result.type.mutable:
            outputs.append(Output(name, _carrier(result, registry), index))
    return tuple(outputs)


def view(function: Function, registry: Registry) -> CFunction:
    symbol = registry.symbol(function)
    inputs = tuple(c for p in function.signature.parameters for c in parameters(p))
    if not function.fallible:
        results = function.signature.results
        return CFunction(symbol, spelling(results[0].type.base) if results else "void", inputs, ())
    outputs = _outputs(function, registry)
    pointers = tuple(CParameter(f"{output.type}*", output.name) for output in outputs)
    return CFunction(symbol, spelling(registry.type("Error")), inputs + pointers, outputs)


def declared_types(rows: tuple[Type, ...], kind: str) -> list[Type]:
    """The rows of one kind that need a C declaration of their own."""
    return [t for t in rows if t.kind == kind and not t.like]
