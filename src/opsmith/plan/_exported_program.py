"""Puts together the graph of an exported program. docs/plans.md gives the format."""

from collections.abc import Mapping, Sequence
from typing import Any

import torch

from opsmith.plan._exported_guards import add_guard
from opsmith.plan._exported_inputs import by_name, sizes_and_inputs, tree_of
from opsmith.plan._exported_nodes import Inexpressible, Json, Nodes, Value
from opsmith.plan._exported_tensors import held_by, require_plain

_TENSOR, _CONSTANT = "TensorArgument", "ConstantArgument"


def _kind(spec: Any) -> str:
    return type(spec.arg).__name__


def _placeholder(spec: Any, inputs: Mapping[str, Value], held: Mapping[str, Value]) -> Any:
    if spec.kind.name == "TOKEN":
        return None
    if _kind(spec) == _TENSOR:
        return inputs[spec.arg.name] if spec.kind.name == "USER_INPUT" else held[spec.target]
    if _kind(spec) == _CONSTANT:
        return spec.arg.value
    what = (
        "an object of a custom class" if _kind(spec) == "CustomObjArgument" else "a dynamic number"
    )
    raise Inexpressible(f"the input {spec.arg.name}, {what}")


def _results(
    nodes: Nodes,
    specs: Sequence[Any],
    returned: Sequence[Any],
    inputs: Mapping[str, Value],
    held: Mapping[str, Value],
) -> list[Any]:
    """The caller's part of what the graph returns. The rest is written to what it replaces."""
    results = []
    for spec, value in zip(specs, returned, strict=True):
        role = spec.kind.name
        if role == "USER_INPUT_MUTATION":
            nodes.add("aten::copy_", {"self": inputs[spec.target], "src": value})
        elif role in ("BUFFER_MUTATION", "PARAMETER_MUTATION"):
            nodes.add("aten::copy_", {"self": held[spec.target], "src": value}, grad=False)
        elif role == "USER_OUTPUT":
            if _kind(spec) not in (_TENSOR, _CONSTANT):
                raise Inexpressible(f"the result {spec.arg.name}, a dynamic number")
            results.append(value)
        elif role != "TOKEN":
            raise Inexpressible(f"the result {spec.arg.name}, a {role.lower().replace('_', ' ')}")
    return results


def _device(program: Any) -> str:
    values = (node.meta.get("val") for node in program.graph.nodes)
    devices = (value.device for value in values if isinstance(value, torch.Tensor))
    return next((str(device) for device in devices if device.type != "cpu"), "cpu")


def convert(program: Any) -> tuple[Json, list[Any]]:
    """The graph, and a copy of each of its tensors."""
    signature = program.graph_signature
    fakes = {node.name: node.meta.get("val") for node in program.graph.find_nodes(op="placeholder")}
    given = [spec for spec in signature.input_specs if spec.kind.name == "USER_INPUT"]
    examples = {spec.arg.name: fakes[spec.arg.name] for spec in given if _kind(spec) == _TENSOR}
    for name, example in examples.items():
        require_plain(example, f"the input {name}")
    tensors = held_by(program)
    inputs = {name: Value(number) for number, name in enumerate(examples)}
    held = {name: Value(n) for n, each in enumerate(tensors, len(inputs)) for name in each.names}

    nodes = Nodes(first=len(inputs) + len(tensors))
    arguments = [_placeholder(spec, inputs, held) for spec in given]
    for guard in dict.fromkeys(program._guards_code):
        add_guard(nodes, guard, by_name(program, arguments))
    placeholders = [_placeholder(spec, inputs, held) for spec in signature.input_specs]
    returned = nodes.inline(program.graph_module, placeholders, {})
    results = _results(nodes, signature.output_specs, returned, inputs, held)

    positional, keywords = tree_of(program.call_spec.in_spec, iter(arguments))[1]
    graph = {
        "format": 1,
        "origin": "export",
        "device": _device(program),
        **sizes_and_inputs(examples, program.range_constraints),
        "tensors": [each.described() for each in tensors],
        "nodes": nodes.nodes,
        "outputs": [result.number for result in results if isinstance(result, Value)],
        "calling": {
            "arguments": positional,
            "keywords": keywords,
            "results": tree_of(program.call_spec.out_spec, iter(results)),
        },
    }
    return graph, [each.copy() for each in tensors]
