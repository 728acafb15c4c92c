"""Works out what an entry does besides returning: from its signature, and from what it declares."""

from collections.abc import Collection

from .model import Effect, Signature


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
    excluded = {Effect.BLOCKS, Effect.RECORDED}
    excluded |= {Effect.STATE} if kind == "op" else set()
    excluded |= {Effect.OPAQUE} if is_dispatched else set()
    return set(Effect) - excluded


def of(signature: Signature, declared: Collection[Effect]) -> frozenset[Effect]:
    return frozenset({*declared, *_shown_by(signature)})
