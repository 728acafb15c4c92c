"""Another library's C interface: its header, its functions over our C ABI, its page and tests."""

from collections.abc import Iterator

from ...abi.model import Abi, CFunction
from ...registry.examples import python_name
from ..rendering import quoted, render

FOLDERS = {"compatible": "The functions of other libraries' C interfaces, in C++ over ours."}


def statements(function: CFunction) -> Iterator[str]:
    entry = function.entry
    for output in function.outputs:
        yield f'require(c_{output.name}, "{output.name}");'
    for p in function.inputs:
        convert = f"to_{'plain' if p.nullable else p.row.stem}<{p.row.cpp}>"
        yield f'[[maybe_unused]] const auto {p.name} = {convert}(c_{p.name}, "{p.name}");'
    if function.outputs:
        yield f"deliver({entry.call}, {', '.join(f'c_{p.name}' for p in function.outputs)});"
    else:
        yield f"{'return ' * bool(entry.sentinel)}{entry.call};"
    if entry.fallible:
        yield "return nullptr;"


def on_failure(function: CFunction) -> str:
    returned = "current_message()" if function.entry.fallible else function.entry.sentinel
    return f"return {returned};" if returned else "return;"


def case_arguments(function: CFunction) -> list[str]:
    entry, signature = function.entry, function.entry.signature
    checks = {"reference": entry.reference, "expect": entry.expect, "makes": entry.makes}
    return [
        quoted(function.symbol),
        "{" + ", ".join(f'"{python_name(p.name)}": "{p.type}"' for p in signature.parameters) + "}",
        "[" + ", ".join(f'"{result.type.base.name}"' for result in signature.results) + "]",
        *[f"{name}={quoted(text)}" for name, text in checks.items() if text],
        *[f"sentinel={quoted(entry.sentinel or 'nothing')}"] * (not entry.fallible),
        *["without_gpu=True"] * entry.without_gpu,
        *["values=False"] * (entry.compare == "shape"),
    ]


def _opaque_names(interface: Abi) -> list[str]:
    """The pointer types that have a name of their own."""
    rows = [each for each in interface.rows if each.row.is_pointer and not each.type.target]
    return list(dict.fromkeys(each.name for each in rows))


def emit(abi: Abi) -> Iterator[tuple[str, str]]:
    views = {view.__name__: view for view in (statements, on_failure, case_arguments)}
    for interface in abi.compatible:
        name, opaque = interface.prefix, _opaque_names(interface)
        files = {
            f"include/{name}.h": "header.h",
            f"compatible/{name}/functions.cpp": "functions.cpp",
            f"docs/{name}.rst": "page.rst",
            f"tests/test_{name}.py": "test.py",
        }
        for path, template in files.items():
            template = f"compatible/{template}.j2"
            yield path, render(template, abi=abi, interface=interface, opaque=opaque, **views)
