"""One pytest case for each op function. The comparison itself is tests/harness/op_case.py."""

from collections.abc import Iterator

from ...abi.model import Abi
from ...registry.examples import python_name
from ...registry.model import Family, Function
from ..python import view as python
from ..rendering import quoted, render


def arguments(function: Function, family: Family) -> list[str]:
    """The arguments of the function's `OpCase`."""

    def listed(items: list[str]) -> str:
        return f"[{', '.join(map(quoted, items))}]"

    signature = function.signature
    overloads = python.overloads(function, family)
    given = [
        f"places={listed([str(place) for place in function.places])}",
        f"parameters={listed([python_name(p.name) for p in signature.parameters])}",
    ]
    if mutated := [python_name(p.name) for p in signature.parameters if p.type.mutable]:
        given.append(f"mutates={listed(mutated)}")
    for extra in ("out", "inplace", "requires_grad"):
        if places := [str(p) for o in overloads if extra in o.extras for p in o.places]:
            given.append(f"takes_{extra}={quoted(places[0])}")
    if function.reference:
        given.append(f"reference={quoted(function.reference)}")
    if function.compare != "values":
        given.append(f"compare={quoted(function.compare)}")
    if kernel := function.kernel:
        names = [f"opsmith::{function.key}", *filter(None, [kernel.alias])]
        given += [f"torch_names={listed(names)}", f"has_backward={bool(kernel.backward)}"]
        given.append(f"has_cuda={bool(kernel.cuda)}")
    return given


def emit(abi: Abi) -> Iterator[tuple[str, str]]:
    yield "tests/test_c_arguments.py", render("tests/c_arguments_test.py.j2", abi=abi)
    for family in abi.registry.families:
        if family.kind == "op":
            text = render("tests/family_test.py.j2", family=family, arguments=arguments)
            yield f"tests/test_{family.name}_ops.py", text
