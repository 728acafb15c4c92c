"""Rust: raw declarations, enums, and one safe function for each C function that can have one."""

from collections.abc import Iterator

from ...abi.model import Abi, CFamily, CFunction
from ..rendering import render
from . import spelling

FOLDERS = {"rust": "Rust's raw declarations and safe functions."}
REFERENCE = ("rust", "rust")


def reference(function: CFunction, family: CFamily, abi: Abi) -> Iterator[str]:
    if reason := spelling.why_only_raw(function, family):
        yield f"sys::{function.symbol}  // Unsafe, since {reason}."
        return
    method = spelling.method(function, abi.registry.is_pack)
    owner = abi.prefix if abi.registry.is_pack else "Tensor"
    yield f"{owner}::{method.name}({', '.join(method.parameters)}) -> Result<{method.returns}>"


def emit(abi: Abi) -> Iterator[tuple[str, str]]:
    is_pack = abi.registry.is_pack
    # opsmith's crate is written by hand, around its generated modules.
    for name in ["sys.rs", "enums.rs", *["Cargo.toml", "build.rs", "lib.rs"] * is_pack]:
        yield f"rust/{name}", render(f"rust/{name}.j2", abi=abi, rust=spelling)
    bound = []
    for family in abi.families:
        safe = [f for f in family.functions if not spelling.why_only_raw(f, family)]
        methods = [render("rust/method.rs.j2", method=spelling.method(f, is_pack)) for f in safe]
        if methods:
            bound.append(spelling.identifier(family.name))
            yield (
                f"rust/ops/{family.name}.rs",
                render("rust/family.rs.j2", abi=abi, methods=methods),
            )
    yield "rust/ops/mod.rs", render("rust/mod.rs.j2", abi=abi, families=bound)
