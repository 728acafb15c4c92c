"""The Cython declarations of the C ABI, and one extension module a family."""

from collections.abc import Iterator

from ...abi.model import Abi, CFamily, CFunction, Role, Rows
from ...output import BANNER
from ...registry.model import Effect, Family, Registry, Variant
from .. import shim
from ..python import view as python
from ..rendering import fold, quoted, render
from . import operators, spelling

FOLDERS = {"cython": "Cython's declarations of the C ABI, and the Python binding."}
REFERENCE = ("cython", "cython")


def preface(family: CFamily, abi: Abi) -> str:
    return f"In Cython, write `from {abi.prefix} cimport *` first. The arguments have C's types."


def reference(function: CFunction, family: CFamily, abi: Abi) -> Iterator[str]:
    """A call, since the declaration is C's."""
    arguments = [f"{'&' * (p.role is Role.OUTPUT)}{p.name}" for p in function.parameters]
    if function.entry.fallible:
        yield fold(arguments, f"check({function.symbol}(", "))", width=84)
    else:
        yield fold(arguments, f"{function.symbol}(", ")", width=84)


def _releasing(function: CFunction) -> Iterator[str]:
    """Other threads may run during a wait, or long work on elements, but not as state changes."""
    effects = function.entry.effects
    if Effect.BLOCKS in effects:
        yield "release_gil(call)"
    elif effects & {Effect.READS, Effect.WRITES} and Effect.STATE not in effects:
        yield "release_gil_if_large(call)"


def statements(function: CFunction, abi: Abi) -> Iterator[str]:
    """The body of the Cython function that reads Python's arguments and makes the call."""
    for parameter in function.parameters:
        yield f"cdef {spelling.local_type(parameter)} c_{parameter.name}"
    for reading in spelling.readings(function):
        yield f"if not {reading}: return None"
    yield from _releasing(function)
    yield fold(spelling.arguments(function), f"finish(call, {function.symbol}(", "))", 4)
    results = spelling.wrappings(function)
    if name := python.result_class(function.entry):
        yield fold(results, f'return named("{abi.prefix}", "{name}", (', "))", 4)
    elif len(results) > 1:
        yield fold(results, "return (", ")", 4)
    elif results:
        yield f"return {results[0]}"


def _offer(overload: python.Overload, family: Family, registry: Registry) -> list[str]:
    """The arguments of the `offer` call that gives the overload its Python names."""
    function = overload.function
    options = [*overload.extras, *["variadic"] * function.variadic]
    options += ["takes_torch"] * registry.is_pack
    places = [f"{python.namespace_key(p.namespace, registry)}.{p.name}" for p in overload.places]
    order = overload.order
    twin = family.variant_of(function, Variant.INPLACE if "inplace" in options else Variant.OUT)
    return [
        quoted(" ".join(places)),
        quoted(function.key),
        f"call_{function.key}",
        f"call_{twin.key}" if twin and {"inplace", "out"} & set(options) else "NULL",
        " | ".join(option.upper() for option in options) or "0",
        "None" if order == tuple(sorted(order)) else str(order),
        quoted(f"({', '.join(overload.parts())}) -> {overload.returns}"),
        quoted("\n    ".join(python.doc_lines(function))),
    ]


def _module(abi: Abi, family: CFamily) -> str:
    overloads = [o for f in family.entry.functions for o in python.overloads(f, family.entry)]
    # A variant with no name of its own may still be reached by a keyword, such as `out`.
    keywords = {(o.function.key, extra) for o in overloads for extra in o.extras}
    bound = [
        f
        for f in family.functions
        if f.entry.places or (f.entry.derived_from, f.entry.variant) in keywords
    ]
    return render(
        "cython/family.pyx.j2",
        abi=abi,
        family=family,
        rows=Rows([*(abi.table.own if abi.registry.is_pack else ()), *family.rows]),
        # Two packs may give their classes one name, and must never take each other's handles.
        handle_prefix=f"{abi.prefix}." * abi.registry.is_pack,
        bound=bound,
        statements=statements,
        offers=[_offer(overload, family.entry, abi.registry) for overload in overloads],
    )


def _core_parts(abi: Abi, package: str) -> Iterator[tuple[str, str]]:
    """What the hand-written core includes."""
    shared = {"abi": abi, "c_type": spelling.c_type}
    readers = dict.fromkeys(each.row.read for each in abi.table if each.row.stub)
    wrapped = [
        each
        for each in abi.table
        if each.row.result_stub
        and not (each.row.like or each.row.result or each.row.kind == "absent")
    ]
    text = render("cython/converters.pxi.j2", readers=readers, wrapped=wrapped, **shared)
    yield f"{package}/converters.pxi", text
    yield (
        f"{package}/types.pxi",
        render("cython/types.pxi.j2", rows=abi.table, handle_prefix="", **shared),
    )
    yield f"{package}/keywords.pxi", render("cython/keywords.pxi.j2", abi=abi)
    yield from operators.emit(abi.registry.operators, package)


def emit(abi: Abi) -> Iterator[tuple[str, str]]:
    shared = {"abi": abi, "c_type": spelling.c_type, "declarations": spelling.declarations}
    package = f"cython/{abi.prefix}"
    # The build sees this empty file in place of the public one, which every new op changes.
    yield f"{package}/__init__.pxd", f"# {BANNER}\n"
    yield f"python/{abi.prefix}/__init__.pxd", render("cython/package.pxd.j2", **shared)
    yield f"{package}/capi/__init__.pxd", render("cython/umbrella.pxd.j2", **shared)
    yield f"{package}/capi/types.pxd", render("cython/types.pxd.j2", rows=abi.table, **shared)
    if not abi.registry.is_pack:
        yield from _core_parts(abi, package)
    for family in abi.families:
        text = render("cython/family.pxd.j2", family=family, rows=family.rows, **shared)
        yield f"{package}/capi/{family.name}.pxd", text
        if python.is_bound(family.entry):
            folder = shim.folder(family.entry.library)
            yield f"{package}/_generated/{folder}_{family.name}.pyx", _module(abi, family)
