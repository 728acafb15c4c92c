"""Rust: raw declarations, types, and safe functions. rust/src/ has what they are made of."""

from collections.abc import Iterator
from itertools import groupby

from ...abi import objects
from ...abi.kinds import why_not_safely_bound, why_unsafe
from ...abi.model import Abi, CFamily, CFunction
from ..rendering import fold, render
from . import methods, spelling

FOLDERS = {"rust": "Rust's raw declarations, types and safe functions."}
REFERENCE = ("rust", "rust")
LANGUAGE = "Rust"
_TRAITS = {
    "add": "Add", "sub": "Sub", "mul": "Mul", "truediv": "Div", "mod": "Rem", "and": "BitAnd",
    "or": "BitOr", "xor": "BitXor", "lshift": "Shl", "rshift": "Shr", "neg": "Neg", "invert": "Not",
}  # fmt: skip


def is_bound(function: CFunction, abi: Abi) -> bool:
    return bool(methods.methods(objects.bound(abi)[function.symbol], abi))


def exception(function: CFunction, abi: Abi) -> str | None:
    if reason := why_not_safely_bound(function, abi.registry.is_pack):
        return f"only in `sys`, since {reason}"
    reason = why_unsafe(function)
    return methods.BY_HAND.get(function.symbol) or (reason and f"`unsafe`, since {reason}")


def reference(function: CFunction, family: CFamily, abi: Abi) -> Iterator[str]:
    bound = objects.bound(abi)[function.symbol]
    if reason := why_not_safely_bound(function, abi.registry.is_pack):
        yield f"sys::{function.symbol}  // Unsafe, since {reason}."
    for method in methods.methods(bound, abi)[:1]:
        module = abi.prefix if abi.registry.is_pack else bound.space
        head = f"{'unsafe ' * bool(method.unsafe)}{'::'.join(filter(None, [module, method.path]))}("
        yield fold(method.declared(method.inputs), head, f") -> Result<{method.returns}>", width=84)


def _family(family: CFamily, abi: Abi) -> str | None:
    bound = [objects.bound(abi)[function.symbol] for function in family.functions]
    builders = list(filter(None, (methods.builder(each, abi) for each in bound)))
    generated = [
        m for each in bound for m in methods.methods(each, abi) if not methods.is_by_hand(m)
    ]
    texts = [(m.owner or "", render("rust/method.rs.j2", method=m, abi=abi)) for m in generated]
    texts += [(b.method.owner or "", render("rust/starter.rs.j2", builder=b)) for b in builders]
    grouped = groupby(sorted(texts, key=lambda each: each[0]), key=lambda each: each[0])
    blocks = {owner: [text for _, text in some] for owner, some in grouped}
    space = objects.space_of(family.entry.library)
    return (
        render("rust/family.rs.j2", blocks=blocks, builders=builders, space=space)
        if texts
        else None
    )


def emit(abi: Abi) -> Iterator[tuple[str, str]]:
    is_pack = abi.registry.is_pack
    views = {"abi": abi, "rust": spelling, "objects": objects}
    # opsmith's crate is written by hand, around its generated modules.
    for name in ["sys.rs", *["Cargo.toml", "build.rs", "lib.rs"] * is_pack]:
        yield f"rust/{name}", render(f"rust/{name}.j2", **views)
    if not is_pack:
        operators = [
            (_TRAITS[each.operator.name], each)
            for each in objects.overloads(abi)
            if each.operator.name in _TRAITS and not each.operator.assigns
        ]
        yield "rust/operators.rs", render("rust/operators.rs.j2", operators=operators, **views)
    spaces: dict[str, list[str]] = {"": []}
    for family in abi.families:
        space = objects.space_of(family.entry.library)
        if text := _family(family, abi):
            spaces.setdefault(space, []).append(spelling.identifier(family.name))
            yield f"rust/{space or 'ops'}/{family.name}.rs", text
    for space, families in spaces.items():
        text = render("rust/mod.rs.j2", space=space, families=families, **views)
        yield f"rust/{space or 'ops'}/mod.rs", text
