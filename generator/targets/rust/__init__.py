"""The Rust crate's generated half: raw declarations, enums, and one safe method a function."""

from collections.abc import Iterator

from ...abi.model import Abi, CFamily, CFunction
from ..rendering import render
from . import spelling


def reference(function: CFunction, family: CFamily) -> Iterator[str]:
    if not spelling.why_only_raw(function, family):
        method = spelling.method(function, family)
        yield f"Tensor::{method.name}({', '.join(method.parameters)}) -> Result<{method.returns}>"


def emit(abi: Abi) -> Iterator[tuple[str, str]]:
    yield "rust/sys.rs", render("rust/sys.rs.j2", abi=abi, rust=spelling)
    yield "rust/enums.rs", render("rust/enums.rs.j2", abi=abi, rust=spelling)
    bound = []
    for family in abi.families:
        safe = [f for f in family.functions if not spelling.why_only_raw(f, family)]
        if methods := [spelling.method(function, family) for function in safe]:
            bound.append(family)
            yield f"rust/ops/{family.name}.rs", render("rust/family.rs.j2", methods=methods)
    yield "rust/ops/mod.rs", render("rust/mod.rs.j2", families=bound)
