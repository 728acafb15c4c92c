"""For ops with kernels of their own: the checks, the meta kernel, autograd and registration."""

from collections.abc import Iterator
from dataclasses import replace

from ...abi.model import Abi
from ...registry import kernels
from ...registry.kernels import ANY_DIMENSIONS
from ...registry.model import Function, Kernel, Parameter
from ..rendering import quoted, render


def declaration(parameter: Parameter) -> str:
    """The parameter as libtorch's dispatcher passes it."""
    use = parameter.type
    if use.base.is_tensor:
        kind = "std::optional<at::Tensor>" if use.optional else "at::Tensor"
        return f"const {kind}& {parameter.name}"
    return f"{'c10::SymInt' if use.base.name == 'SymInt' else use.base.cpp} {parameter.name}"


def results(function: Function) -> list[str]:
    return [result.label for result in function.signature.results]


def returns(function: Function) -> str:
    count = len(function.signature.results)
    several = f"std::tuple<{', '.join(['at::Tensor'] * count)}>"
    return several if count > 1 else "at::Tensor" if count else "void"


def schema(function: Function) -> str:
    """The signature less its name."""
    return quoted(str(replace(function.signature, name="", overload="")))


def passed(parameter: Parameter) -> str:
    """The argument as a kernel receives it."""
    use, name = parameter.type, parameter.name
    if use.base.is_tensor:
        return f"written_{name}.dense()" if use.mutable else f"dense({name})"
    return f"{name}.expect_int()" if use.base.name == "SymInt" else name


def _sizes(rule: tuple[str, ...]) -> str:
    return "{" + ", ".join("any_dimensions" if s == ANY_DIMENSIONS else s for s in rule) + "}"


def _shape_checks(function: Function, kernel: Kernel) -> Iterator[str]:
    signature = function.signature
    defined = {parameter.name for parameter in signature.parameters}
    for name, rule in [item for item in kernel.shapes if signature.parameter(item[0])]:
        if isinstance(rule, str):
            yield f'check.same_shape("{name}", {name}, "{rule}", {rule})'
            continue
        text = quoted(f"[{', '.join(rule)}]")
        for index, size in enumerate(rule):
            if size.isidentifier() and size not in defined:
                defined.add(size)
                dim = index - len(rule) * (ANY_DIMENSIONS in rule[:index])
                yield f'const c10::SymInt {size} = check.size("{name}", {name}, {dim}, {text})'
        yield f'check.shape("{name}", {name}, {_sizes(rule)}, {text})'


def preparation(function: Function, kernel: Kernel) -> Iterator[str]:
    """The statements that check the arguments, and then allocate the results."""
    signature = function.signature
    given = [name for name in kernels.tensors(signature) if signature.parameter(name)]
    first = first_tensor(function)
    for name in [name for name in given if name != first]:
        yield f'check.same_device("{name}", {name}, "{first}", {first})'
    dtypes, shapes = dict(kernel.dtypes), dict(kernel.shapes)
    for name in given:
        rule = dtypes[name]
        if isinstance(rule, str):
            yield f'check.same_dtype("{name}", {name}, "{rule}", {rule})'
        else:
            yield f'check.dtype("{name}", {name}, {{{", ".join(str(m.cpp) for m in rule)}}})'
    yield from _shape_checks(function, kernel)
    for condition in kernel.requires:
        yield f"check.holds({condition}, {quoted(condition)})"
    yield from function.checks
    for name in results(function):
        shape, dtype = shapes[name], dtypes[name]
        sizes = f"{shape}.sym_sizes()" if isinstance(shape, str) else _sizes(shape)
        kind = f"{dtype}.scalar_type()" if isinstance(dtype, str) else dtype[0].cpp
        yield f"at::Tensor {name} = allocate({sizes}, {kind}, {first})"


def first_tensor(function: Function) -> str:
    """The parameter whose device the others must share."""
    parameters = function.signature.parameters
    return next(p.name for p in parameters if p.type.is_one_tensor and not p.type.optional)


def backward_arguments(forward: Function, backward: Function) -> Iterator[str]:
    """Where in the saved pass each argument of the backward is."""
    inputs = [p.name for p in forward.signature.parameters if p.type.is_one_tensor]
    places = {name: f"pass.inputs[{index}]" for index, name in enumerate(inputs)}
    for index, name in enumerate(results(forward)):
        places |= {name: f"pass.outputs[{index}]", f"grad_{name}": f"pass.grads[{index}]"}
    for parameter in backward.signature.parameters:
        place = places.get(parameter.name, parameter.name)
        yield f"if_defined({place})" if parameter.type.optional else place


def emit(abi: Abi) -> Iterator[tuple[str, str]]:
    families = [
        f for f in abi.registry.families if any(function.kernel for function in f.functions)
    ]
    yield "kernels/every_op.h", render("kernels/every_kernel.h.j2", families=families)
    views = (declaration, results, returns, schema, passed, preparation, first_tensor)
    for family in families:
        functions = {f.signature.full_name: f for f in family.functions if f.kernel}
        values = {view.__name__: view for view in (*views, backward_arguments)}
        for suffix in ("h", "cpp"):
            text = render(
                f"kernels/kernels.{suffix}.j2", family=family, functions=functions, **values
            )
            yield f"kernels/{family.name}_ops.{suffix}", text
