"""The page that says what each language has, and why it lacks the rest."""

from collections import defaultdict

from ...abi.model import Abi
from .. import every_target
from ..rendering import render


def page(abi: Abi) -> str:
    targets = [target for target in every_target() if hasattr(target, "LANGUAGE")]
    counts = {
        family.name: [sum(t.is_bound(f, abi) for f in family.functions) for t in targets]
        for family in abi.families
    }
    exceptions: dict[str, dict[str, list[str]]] = defaultdict(lambda: defaultdict(list))
    for target in targets:
        for function in abi.functions:
            if reason := target.exception(function, abi):
                exceptions[target.LANGUAGE][reason].append(function.entry.key)
    languages = [target.LANGUAGE for target in targets]
    totals = list(map(sum, zip(*counts.values(), strict=True)))
    views = {"languages": languages, "counts": counts, "totals": totals, "exceptions": exceptions}
    return render("docs/coverage.rst.j2", abi=abi, **views)
