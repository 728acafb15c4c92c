from collections.abc import Hashable
from threading import RLock
from typing import Any, final

from typing_extensions import disjoint_base

from opsmith._core import Handle
from opsmith.plan._tree import Tree

ANY: object

@final
class Rate:
    group: dict[str, Any]
    tensor: Any
    def __init__(self, group: dict[str, Any], tensor: Any) -> None: ...
    def refresh(self) -> bool: ...

@final
class Guards:
    entries: list[tuple[dict[str, Any], str, Any, str]]
    contents: list[tuple[Any, tuple[Any, ...], str]]
    rates: list[Rate]
    writes: list[tuple[dict[str, Any], str, Any]]
    def broken(self) -> str | None: ...

@final
class Variant:
    handle: Handle
    guards: Guards
    arguments: Tree
    results: Tree
    pins: list[tuple[int, Any]]
    is_confirmed: bool
    strikes: int
    last_use: int
    def __init__(self, handle: Handle, guards: Guards, arguments: Tree, results: Tree) -> None: ...

@disjoint_base
class Replayer:
    _variants: dict[Hashable, tuple[Variant, ...]]
    _last: Variant | None
    _lock: RLock
    _takes_turns: bool
    _calls: int
    def __call__(self, *args: Any, **kwargs: Any) -> Any: ...
