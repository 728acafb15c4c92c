"""Works out what an entry does besides returning: from its signature, and from what it declares."""

from collections.abc import Collection, Mapping

from .model import Effect, Signature
from .problems import Fault, suggest


def _shown_by(signature: Signature) -> set[Effect]:
    uses = [parameter.type for parameter in signature.parameters]
    results = [result.type for result in signature.results]
    shown = {
        Effect.WRITES: any(use.mutable for use in uses),
        Effect.VIEW: any(use.alias and not use.mutable for use in results),
        Effect.CALLS_BACK: any(use.base.kind == "callback" for use in uses),
    }
    return {effect for effect, holds in shown.items() if holds}


def cautious(kind: str, is_dispatched: bool) -> set[Effect]:
    """All that an entry which declares nothing might do.

    It is never taken to block, since that would let other threads in on code that expects none.
    """
    excluded = {Effect.BLOCKS, Effect.RECORDED, Effect.DIFFERENTIATES, Effect.THREAD}
    excluded |= {Effect.STATE} if kind == "op" else set()
    excluded |= {Effect.OPAQUE, Effect.EXCLUSIVE} if is_dispatched else set()
    return set(Effect) - excluded


def of(signature: Signature, declared: Collection[Effect]) -> frozenset[Effect]:
    return frozenset({*declared, *_shown_by(signature)})


def check_callbacks(given: Mapping[str, Mapping[str, str]], signature: Signature) -> None:
    for name, described in given.items():
        for each, kind in ((name, "callback"), (described.get("context"), "pointer")):
            known = [p.name for p in signature.parameters if p.type.base.kind == kind]
            if each is not None and each not in known:
                raise Fault(f"no {kind} parameter is called '{each}'", suggest(each, known))
