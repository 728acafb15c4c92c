"""Reads `parameters`, in which a family or an entry says what its parameters' names do not."""

from collections.abc import Collection, Iterable, Iterator

from .model import Signature
from .problems import Problem, suggest
from .source import Mapping


def unknown(owner: Mapping, names: Collection[str], what: str) -> Iterator[Problem]:
    """A problem for each name that `owner` describes, and that is not among `names`."""
    for name in owner.get("parameters", {}).keys() - set(names):
        fix = suggest(name, names) if names else "remove it"
        yield Problem(owner["parameters"].where(name), f"{what} has no parameter '{name}'", fix)


def described(
    signature: Signature, entry: Mapping, shared: dict[str, str]
) -> tuple[tuple[str, str], ...]:
    """Names and texts, in the signature's order. The entry's own text replaces its family's."""
    texts = shared | entry.get("parameters", {})
    names = [parameter.name for parameter in signature.parameters]
    return tuple((name, " ".join(texts[name].split())) for name in names if name in texts)


def by_text(pairs: Iterable[tuple[str, str]]) -> dict[str, list[str]]:
    """Each text once, with the names that share it."""
    names: dict[str, list[str]] = {}
    for name, text in dict.fromkeys(pairs):
        names.setdefault(text, []).append(name)
    return names
