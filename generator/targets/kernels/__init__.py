"""Registration with libtorch's dispatcher: a kernel's checks, meta kernel and autograd."""

from collections.abc import Iterator

from ...abi.model import Abi, CFamily, CFunction
from ..rendering import render
from . import functions, spelling

FOLDERS = {"kernels": "What registers ops with libtorch's dispatcher."}


def has_functions(family: CFamily, abi: Abi) -> bool:
    """opsmith's own ops without a kernel are ATen's, which the dispatcher already has."""
    return abi.registry.is_pack and family.entry.kind == "op"


def offered_functions(family: CFamily, abi: Abi) -> list[CFunction]:
    others = [f for f in family.functions if has_functions(family, abi) and not f.entry.kernel]
    return [function for function in others if not functions.why_absent(function)]


def reference(function: CFunction, family: CFamily, abi: Abi) -> Iterator[str]:
    entry = function.entry
    if any(not place.is_private for place in entry.places):
        if entry.kernel or function in offered_functions(family, abi):
            yield f"torch.ops.{abi.prefix}.{spelling.dispatcher_name(entry)}"
        elif has_functions(family, abi):
            yield f"Not in torch.ops: {functions.why_absent(function)}."


REFERENCE = ("text", "torch")


def emit(abi: Abi) -> Iterator[tuple[str, str]]:
    with_kernels = []
    for family in abi.registry.families:
        named = {function.signature.full_name: function for function in family.functions}
        ops = [
            spelling.op(function, function.kernel, named.get(function.kernel.backward or ""))
            for function in family.functions
            if function.kernel
        ]
        with_kernels += [family] * bool(ops)
        for suffix in ("h", "cpp") if ops else ():
            text = render(f"kernels/ops.{suffix}.j2", abi=abi, family=family, ops=ops)
            yield f"kernels/{family.name}_ops.{suffix}", text
    with_functions = [family for family in abi.families if offered_functions(family, abi)]
    text = render("kernels/every_op.h.j2", with_kernels=with_kernels, with_functions=with_functions)
    yield "kernels/every_op.h", text
