"""The Python modules that publish each namespace's ops, and their type stubs."""

from collections.abc import Iterator

from ...abi.model import Abi, CFamily, CFunction
from ...output import BANNER
from ...registry.model import (
    METHOD,
    PRIVATE,
    PROPERTY,
    TOP,
    Family,
    Function,
    Place,
    Registry,
    Variant,
)
from ...registry.places import NAMESPACES
from ..rendering import fill, render
from . import stubs, view

FOLDERS = {"python": "The modules that publish the ops, and their type stubs."}
REFERENCE = ("text", "python")


def _is_public(function: Function, family: Family) -> bool:
    """By a name of its own or, for a variant, by a keyword such as `out`."""
    by_keyword = [
        place
        for base in family.functions
        if base.key == function.derived_from
        for overload in view.overloads(base, family)
        if function.variant in overload.extras
        for place in overload.places
    ]
    return not all(place.is_private for place in [*function.places, *by_keyword])


def _absence(function: Function) -> str:
    if function.variant is Variant.ALIAS:
        return f"# {function.key} is only another name for {function.derived_from}."
    note = function.python_note or f"{function.key} has no public Python name."
    return fill(note, "# ", width=84)


def reference(function: CFunction, family: CFamily, abi: Abi) -> Iterator[str]:
    if not _is_public(function.entry, family.entry):
        yield _absence(function.entry)
    for overload in view.overloads(function.entry, family.entry):
        for place in [p for p in overload.places if not p.is_private]:
            listed = overload.parts()[place.namespace in (METHOD, PROPERTY) :]
            call = ":" if place.namespace == PROPERTY else f"({', '.join(listed)}) ->"
            yield f"{view.path(place, abi.prefix)}{call} {overload.returns}"


def _module(namespace: str) -> str:
    return "top" if namespace == TOP else namespace.replace(".", "_")


def _namespaces(registry: Registry) -> Iterator[tuple[str, str]]:
    grouped: dict[str, dict[str, list[stubs.Stub]]] = {
        namespace: {} for namespace in ([TOP, PRIVATE] if registry.is_pack else NAMESPACES)
    }
    for place, overloads in view.by_place(registry).items():
        forms = [stub for o in overloads for stub in stubs.of(o, place, registry.is_pack)]
        grouped.setdefault(place.namespace, {})[place.name] = forms
    if not registry.is_pack:
        members = {"methods": grouped.pop(METHOD), "properties": grouped.pop(PROPERTY)}
        operators = list(map(stubs.of_operator, registry.operators))
        text = render("python/methods.pyi.j2", registry=registry, operators=operators, **members)
        yield "_generated/methods.pyi", text
        yield "_generated/methods.py", render("python/stub_only.py.j2")
    for namespace, functions in grouped.items():
        module = f"_generated/{_module(namespace)}"
        owner = None if namespace in NAMESPACES else namespace.removeprefix(f"{PRIVATE}_")
        key = view.namespace_key(namespace, registry)
        yield (
            f"{module}.py",
            render("python/namespace.py.j2", registry=registry, key=key, owner=owner),
        )
        yield (
            f"{module}.pyi",
            render("python/namespace.pyi.j2", registry=registry, functions=functions),
        )


def _public_modules(registry: Registry) -> Iterator[tuple[str, str]]:
    """A pack's own. opsmith's are written by hand, since they hold more than its ops."""
    used = {p.namespace for function in registry.functions for p in function.places}
    public = {name for name in used | {TOP} if not Place(name, "").is_private}
    paths = {"" if name == TOP else name for name in public}
    paths |= {path.rpartition(".")[0] for path in paths}
    for path in sorted(paths):
        children = sorted(p.rpartition(".")[2] for p in paths if p and p.rpartition(".")[0] == path)
        source = _module(path or TOP) if (path or TOP) in public else None
        package = f"{registry.prefix}.{path}".rstrip(".")
        values = {"registry": registry, "source": source, "children": children, "package": package}
        file = path.replace(".", "/") + ("/__init__.py" if children or not path else ".py")
        yield file.lstrip("/"), render("python/public.py.j2", **values)
    yield "torch_ops.py", render("python/torch_ops.py.j2", registry=registry)
    yield "py.typed", ""


def _files(registry: Registry) -> Iterator[tuple[str, str]]:
    # A family with no name outside its own namespaces is loaded only when those are imported.
    families = [
        family
        for family in registry.families
        if any(p.namespace in NAMESPACES for function in family.functions for p in function.places)
    ]
    yield (
        "_generated/__init__.py",
        render("python/package.py.j2", registry=registry, families=families),
    )
    yield "_generated/__init__.pyi", f"# {BANNER}\n"
    named = stubs.named_tuples(registry)
    yield "return_types.py", render("python/return_types.py.j2", registry=registry, named=named)
    yield from _namespaces(registry)
    if registry.is_pack:
        yield from _public_modules(registry)
    else:
        yield "_generated/constants.py", render("python/constants.py.j2", registry=registry)


def emit(abi: Abi) -> Iterator[tuple[str, str]]:
    for path, text in _files(abi.registry):
        yield f"python/{abi.prefix}/{path}", text
