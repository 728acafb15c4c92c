"""Wraps attributes of other people's classes while any thread records."""

from __future__ import annotations

import threading
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import Any, TypeAlias

# An owner, the name of its attribute, and what makes the stand-in from the original.
Patch: TypeAlias = tuple[Any, str, Callable[[Any], Any]]

_ABSENT = object()
_lock = threading.Lock()
_users = 0
_originals: dict[tuple[Any, str], Any] = {}


@contextmanager
def patched(patches: Iterable[Patch]) -> Iterator[None]:
    """Other threads meet the stand-ins too, which must then act as the originals do."""
    global _users
    try:
        with _lock:
            _users += 1
            for owner, name, wrap in patches:
                if (owner, name) not in _originals:
                    _originals[owner, name] = vars(owner).get(name, _ABSENT)
                    setattr(owner, name, wrap(getattr(owner, name)))
        yield
    finally:
        with _lock:
            _users -= 1
            while _originals and not _users:
                (owner, name), original = _originals.popitem()
                if original is _ABSENT:
                    delattr(owner, name)
                else:
                    setattr(owner, name, original)
