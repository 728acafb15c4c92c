"""An exported program's parameters, buffers and constants, as a plan's tensors."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import combinations
from typing import Any

import torch

from opsmith.plan._exported_nodes import Inexpressible, Json


@dataclass
class Held:
    """One tensor, and its names: a tied one has several."""

    tensor: Any
    names: list[str]
    is_state: bool = False
    is_written: bool = False

    def described(self) -> Json:
        if not self.is_state:
            return {"name": self.names[0], "is_state": False}
        name, *aliases = self.names
        needs_grad = self.tensor.requires_grad
        return {"name": name, "is_state": True, "requires_grad": needs_grad, "aliases": aliases}

    def copy(self) -> Any:
        with torch.inference_mode(False):
            return self.tensor.detach().clone().requires_grad_(self.tensor.requires_grad)


def require_plain(tensor: Any, name: str) -> None:
    if tensor.layout != torch.strided or tensor.is_nested or tensor.is_quantized:
        raise Inexpressible(f"{name}, which is not a dense tensor")
    if tensor.is_meta:
        raise Inexpressible(f"{name}, which is on the meta device")


def _memory(tensor: Any) -> int:
    return int(tensor.untyped_storage()._cdata)


def _written(module: Any) -> Iterator[Any]:
    """The fake tensors that a graph's in-place ops change. They share memory as real ones do."""
    for node in (node for part in module.modules() for node in part.graph.nodes):
        if isinstance(node.target, torch._ops.OpOverload):
            for index, argument in enumerate(node.target._schema.arguments):
                if argument.alias_info and argument.alias_info.is_write:
                    given = node.args[index : index + 1] or node.kwargs.get(argument.name)
                    for each in torch.utils._pytree.tree_leaves(given):
                        if each is not None and each.meta.get("val") is not None:
                            yield each.meta["val"]


def _span(tensor: Any) -> range:
    last = sum((size - 1) * step for size, step in zip(tensor.shape, tensor.stride(), strict=True))
    start = tensor.storage_offset() * tensor.itemsize
    return range(start, start + (last + 1) * tensor.itemsize * bool(tensor.numel()))


def _refuse_written_overlaps(tensors: list[Held]) -> None:
    sharing = defaultdict(list)
    for held in tensors:
        sharing[_memory(held.tensor)].append(held)
    for a, b in (pair for group in sharing.values() for pair in combinations(group, 2)):
        if a.is_written or b.is_written:
            first, second = _span(a.tensor), _span(b.tensor)
            if max(first.start, second.start) < min(first.stop, second.stop):
                raise Inexpressible(f"a write to memory that {a.names[0]} and {b.names[0]} share")


def held_by(program: Any) -> list[Held]:
    signature, values = program.graph_signature, {**program.constants, **program.state_dict}
    nodes = {node.name: node for node in program.graph.find_nodes(op="placeholder")}
    changed = {spec.target for spec in signature.output_specs}
    written = set(map(_memory, _written(program.graph_module)))
    tensors: dict[Any, Held] = {}
    for spec in signature.input_specs:
        if spec.kind.name not in ("PARAMETER", "BUFFER", "CONSTANT_TENSOR"):
            continue
        tensor = values[spec.target]
        if type(tensor).__torch_dispatch__ is not torch.Tensor.__torch_dispatch__:
            raise Inexpressible(f"{spec.target}, which is a {type(tensor).__name__}")
        require_plain(tensor, spec.target)
        view = (tensor.dtype, tensor.shape, tensor.stride(), tensor.storage_offset())
        flags = (tensor.requires_grad, tensor.is_conj(), tensor.is_neg())
        held = tensors.setdefault((_memory(tensor), view, flags), Held(tensor, []))
        held.names.append(spec.target)
        node = nodes[spec.arg.name]
        # A literal is copied before use, though its fake copy shares its memory.
        if any(user.target is not torch.ops.aten.lift_fresh_copy.default for user in node.users):
            held.is_written |= _memory(node.meta["val"]) in written
        held.is_written |= spec.target in changed
        held.is_state |= spec.kind.name != "CONSTANT_TENSOR" or held.is_written or flags[0]
    _refuse_written_overlaps(list(tensors.values()))
    return list(tensors.values())
