"""One kernel entry in C++: its rules, its allocations, its call and its backward."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from ...registry import kernels
from ...registry.kernels import ANY_DIMENSIONS
from ...registry.model import Function, Kernel, Parameter
from ..rendering import c_string, fold

# The locals of the generated code. A parameter is unlikely to have one of these names.
_RULES, _ANY = "entry_rules", "any_sizes"


@dataclass(frozen=True)
class Op:
    key: str
    name: str
    schema: str
    alias: str
    returns: str
    declarations: list[str]
    names: list[str]
    bodies: dict[str, list[str]]
    """The statements of each function that the dispatcher calls."""


def dispatcher_name(function: Function) -> str:
    """A kernel's overloads share a name in `torch.ops`, as ATen's do."""
    return function.signature.full_name if function.kernel else function.key


def _declaration(parameter: Parameter) -> str:
    """The parameter as libtorch's dispatcher passes it."""
    use = parameter.type
    if use.base.is_tensor:
        kind = "std::optional<at::Tensor>" if use.optional else "at::Tensor"
        return f"const {kind}& {parameter.name}"
    return f"{'c10::SymInt' if use.base.name == 'SymInt' else use.base.cpp} {parameter.name}"


def _results(function: Function) -> list[str]:
    return [result.label for result in function.signature.results]


def _tensors(function: Function) -> list[Parameter]:
    return [p for p in function.signature.parameters if p.type.is_one_tensor]


def _first_tensor(function: Function) -> str:
    """The parameter whose device the others must share."""
    return next(p.name for p in _tensors(function) if not p.type.optional)


def _bound(names: list[str]) -> str:
    """What starts a statement that takes these results."""
    return (
        f"auto [{', '.join(names)}] = "
        if len(names) > 1
        else f"auto {names[0]} = "
        if names
        else ""
    )


def _returned(names: list[str]) -> list[str]:
    return (
        [f"return {{{', '.join(names)}}};"] if len(names) > 1 else [f"return {n};" for n in names]
    )


def _sizes(rule: tuple[str, ...]) -> str:
    return "{" + ", ".join("any_dimensions" if s == ANY_DIMENSIONS else s for s in rule) + "}"


def _shape_checks(function: Function, kernel: Kernel) -> Iterator[str]:
    signature = function.signature
    defined = {parameter.name for parameter in signature.parameters}
    shares_any = any(ANY_DIMENSIONS in dict(kernel.shapes)[name] for name in _results(function))
    rules = [item for item in kernel.shapes if signature.parameter(item[0])]
    required = [p.name for p in _tensors(function) if not p.type.optional]
    source = next((n for n, rule in rules if ANY_DIMENSIONS in rule and n in required), None)
    checked_later = []
    for name, rule in rules:
        if isinstance(rule, str):
            yield f'{_RULES}.same_shape("{name}", {name}, "{rule}", {rule});'
            continue
        text = c_string(f"[{', '.join(rule)}]")
        for index, size in enumerate(rule):
            if size.isidentifier() and size not in defined:
                defined.add(size)
                dim = index - len(rule) * (ANY_DIMENSIONS in rule[:index])
                yield f'const c10::SymInt {size} = {_RULES}.size("{name}", {name}, {dim}, {text});'
        check = f'{_RULES}.shape("{name}", {name}, {_sizes(rule)}, {text}'
        if shares_any and ANY_DIMENSIONS in rule and name != source:
            checked_later.append(f"{check}, {_ANY});")
            continue
        yield f"{check});"
        if shares_any and name == source:
            span = f"{rule.index(ANY_DIMENSIONS)}, {name}.dim() - {len(rule) - 1}"
            yield f"const c10::SymIntArrayRef {_ANY} = {name}.sym_sizes().slice({span});"
    yield from checked_later


def _meta(function: Function, kernel: Kernel) -> Iterator[str]:
    """Checks the arguments, and then allocates the results."""
    signature, first = function.signature, _first_tensor(function)
    given = [p.name for p in _tensors(function)]
    yield f'const Rules {_RULES}("{signature.name}");'
    for name in [name for name in given if name != first]:
        yield f'{_RULES}.same_device("{name}", {name}, "{first}", {first});'
    dtypes, shapes = dict(kernel.dtypes), dict(kernel.shapes)
    for name in given:
        rule = dtypes[name]
        if isinstance(rule, str):
            yield f'{_RULES}.same_dtype("{name}", {name}, "{rule}", {rule});'
        else:
            yield f'{_RULES}.dtype("{name}", {name}, {{{", ".join(str(m.cpp) for m in rule)}}});'
    yield from _shape_checks(function, kernel)
    for condition in kernel.requires:
        yield f"{_RULES}.holds({condition}, {c_string(condition)});"
    yield from (f"{check};" for check in function.checks)
    for name in _results(function):
        shape, dtype = shapes[name], dtypes[name]
        if isinstance(shape, str):
            sizes = f"{shape}.sym_sizes()"
        else:
            sizes = (
                f"filled_in({_sizes(shape)}, {_ANY})" if ANY_DIMENSIONS in shape else _sizes(shape)
            )
        kind = f"{dtype}.scalar_type()" if isinstance(dtype, str) else dtype[0].cpp
        yield f"at::Tensor {name} = registration::allocate({sizes}, {kind}, {first});"
    yield from _returned(_results(function))


def _passed(parameter: Parameter) -> str:
    """The argument as a kernel receives it."""
    use, name = parameter.type, parameter.name
    if use.base.is_tensor:
        return f"written_{name}.dense()" if use.mutable else f"registration::dense({name})"
    return f"{name}.expect_int()" if use.base.name == "SymInt" else name


def _device(function: Function, kernel: Kernel) -> Iterator[str]:
    signature, results = function.signature, _results(function)
    written = [p.name for p in _tensors(function) if p.type.mutable]
    yield fold([p.name for p in signature.parameters], f"{_bound(results)}meta_kernel(", ");", 4)
    for name in written:
        others = [f'{{"{p.name}", {p.name}}}' for p in _tensors(function) if p.name != name]
        yield fold(others, f'Rules("{signature.name}").apart("{name}", {name}, {{', "});", 4)
    yield from (f"const registration::Written written_{name}({name});" for name in written)
    choices = ["op_name", _first_tensor(function), *filter(None, [kernel.cpu, kernel.cuda])]
    yield fold(choices, "const auto chosen_kernel = registration::choose(", ");", 4)
    yield fold([*map(_passed, signature.parameters), *results], "chosen_kernel(", ");", 4)
    yield from (f"written_{name}.finish();" for name in written)
    yield from _returned(results)


def _backward(forward: Function, backward: Function) -> Iterator[str]:
    inputs, outputs = [p.name for p in _tensors(forward)], _results(forward)
    saved = {name: f"pass.inputs[{index}]" for index, name in enumerate(inputs)}
    for index, name in enumerate(outputs):
        saved |= {name: f"pass.outputs[{index}]", f"grad_{name}": f"pass.grads[{index}]"}
    arguments = [
        f"registration::if_defined({saved[p.name]})"
        if p.type.optional
        else saved.get(p.name, p.name)
        for p in backward.signature.parameters
    ]
    given = _results(backward)
    gradients = [f"grad_{name}" if f"grad_{name}" in given else "at::Tensor()" for name in inputs]
    lambda_head = "[=](const native::Pass& pass) -> std::vector<at::Tensor>"
    yield f"const auto compute_gradients = {lambda_head} {{"
    yield "  " + fold(arguments, f"{_bound(given)}{kernels.NAMESPACE}{backward.key}(", ");", 6)
    yield "  " + fold(gradients, "return {", "};", 6)
    yield "};"
    keeps_outputs = any(map(backward.signature.parameter, outputs))
    attaching = ["op_name", "compute_results()", "compute_gradients", str(keeps_outputs).lower()]
    yield fold(
        [*attaching, f"{{{', '.join(inputs)}}}"], "return registration::with_backward(", ");", 4
    )


def _autograd(function: Function, backward: Function | None) -> Iterator[str]:
    names = [p.name for p in function.signature.parameters]
    yield "const auto compute_results = [&] {"
    yield "  const at::AutoDispatchBelowADInplaceOrView below_autograd;"
    yield "  " + fold(names, f"return {kernels.NAMESPACE}{function.key}(", ");", 6)
    yield "};"
    if not (backward or kernels.needs_backward(function)):
        yield "return compute_results();"
        return
    tensors = [p.name for p in _tensors(function)]
    yield fold(tensors, "if (!needs_gradient(", ")) return compute_results();", 4)
    if backward:
        yield from _backward(function, backward)
    else:
        yield f'registration::refuse_gradient("{function.signature.name}");'


def op(function: Function, kernel: Kernel, backward: Function | None) -> Op:
    signature = function.signature
    count = len(signature.results)
    several = f"std::tuple<{', '.join(['at::Tensor'] * count)}>"
    return Op(
        key=function.key,
        name=dispatcher_name(function),
        schema=c_string(str(replace(signature, name="", overload=""))),
        alias=c_string(kernel.alias) if kernel.alias else "nullptr",
        returns=several if count > 1 else "at::Tensor" if count else "void",
        declarations=list(map(_declaration, signature.parameters)),
        names=[parameter.name for parameter in signature.parameters],
        bodies={
            "meta_kernel": list(_meta(function, kernel)),
            "device_kernel": list(_device(function, kernel)),
            "autograd_kernel": list(_autograd(function, backward)),
        },
    )
