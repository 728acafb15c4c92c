"""Reads a pickle of plain values, and calls nothing but the functions that its caller offers.

Python's own unpickler can be told which names to allow, but a few bytes can still make it allocate
gigabytes, overflow the C stack while hashing, or set attributes on those functions.
"""

from __future__ import annotations

import pickle
import struct
from collections import Counter, OrderedDict
from collections.abc import Callable
from typing import Any

MOST_BYTES = 100_000_000
MOST_VALUES = 2**24
MOST_DEPTH = 64
_MOST_IN_A_KEY = 256


def _integer(data: bytes) -> int:
    return int.from_bytes(data, "little", signed=True)


def _text(data: bytes) -> str:
    return data.decode(errors="surrogatepass")


def _with(*codes: tuple[bytes, Any]) -> dict[int, Any]:
    return {code[0]: meaning for code, meaning in codes}


_U1, _U2, _U4, _U8 = (struct.Struct(f"<{kind}") for kind in "BHIQ")
_CONSTANTS = _with(
    (pickle.NONE, None), (pickle.NEWTRUE, True), (pickle.NEWFALSE, False), (pickle.EMPTY_TUPLE, ())
)
_EMPTY = _with((pickle.EMPTY_LIST, list), (pickle.EMPTY_DICT, dict), (pickle.EMPTY_SET, set))
_NUMBERS = _with(
    (pickle.BININT1, _U1),
    (pickle.BININT2, _U2),
    (pickle.BININT, struct.Struct("<i")),
    (pickle.BINFLOAT, struct.Struct(">d")),
)
# A length, and what its bytes become. Python 2's strings are read as text, as PyTorch reads them.
_COUNTED = _with(
    (pickle.SHORT_BINUNICODE, (_U1, _text)),
    (pickle.BINUNICODE, (_U4, _text)),
    (pickle.SHORT_BINSTRING, (_U1, _text)),
    (pickle.BINSTRING, (_U4, _text)),
    (pickle.SHORT_BINBYTES, (_U1, bytes)),
    (pickle.BINBYTES, (_U4, bytes)),
    (pickle.BYTEARRAY8, (_U8, bytearray)),
    (pickle.LONG1, (_U1, _integer)),
    (pickle.LONG4, (_U4, _integer)),
)
_PUTS = _with((pickle.BINPUT, _U1), (pickle.LONG_BINPUT, _U4))
_GETS = _with((pickle.BINGET, _U1), (pickle.LONG_BINGET, _U4))
_IGNORED = _with((pickle.PROTO, _U1), (pickle.FRAME, _U8))
_TUPLES = _with((pickle.TUPLE1, 1), (pickle.TUPLE2, 2), (pickle.TUPLE3, 3))


def key(value: Any) -> Any:
    """The value, if hashing it is safe and quick."""
    pending = [value]
    for part in pending:
        if isinstance(part, (tuple, frozenset)):
            pending += part
            if len(pending) > _MOST_IN_A_KEY:
                raise ValueError(f"a key has more parts than the limit of {_MOST_IN_A_KEY}")
    return value


def _of_type(value: Any, *kinds: type) -> Any:
    if type(value) not in kinds:
        raise TypeError(f"found a {type(value).__name__} for a {kinds[0].__name__}")
    return value


def set_attributes(target: Any, state: Any) -> None:
    for name, value in _of_type(state, dict).items():
        if hasattr(type(target), name):
            raise ValueError(f"it would hide the attribute {name!r} of a {type(target).__name__}")
        vars(target)[name] = value


def _ordered(pairs: Any = ()) -> OrderedDict[Any, Any]:
    return OrderedDict((key(k), v) for k, v in _of_type(pairs, list, tuple))


def _bytes(text: Any = "", encoding: Any = "latin1") -> bytes:
    if encoding not in ("latin1", "latin-1"):
        raise TypeError("bytes are pickled as Latin-1")
    return text if type(text) is bytes else str.encode(text, "latin1")


_BUILTINS: dict[str, Callable[..., Any]] = {
    "set": lambda items=(): set(map(key, _of_type(items, list, tuple))),
    "frozenset": lambda items=(): frozenset(map(key, _of_type(items, list, tuple))),
    "complex": lambda real, imag: complex(_of_type(real, float), _of_type(imag, float)),
    "bytes": _bytes,
    "bytearray": lambda *text: bytearray(_bytes(*text)),
}
_PLAIN: dict[str, Callable[..., Any]] = {
    "collections.OrderedDict": _ordered,
    "collections.Counter": lambda counts: Counter(_of_type(counts, dict)),
    "_codecs.encode": _bytes,
    **{f"{m}.{name}": f for name, f in _BUILTINS.items() for m in ("builtins", "__builtin__")},
}


class Reader:
    """Runs the pickles that lie one after another in `data`.

    `names` has what a pickle may import, and `persistent` gives the value of a persistent ID.
    """

    def __init__(
        self, data: bytes, names: dict[str, Any], persistent: Callable[[Any], Any]
    ) -> None:
        self.position = 0
        self._data, self._names, self._persistent = data, _PLAIN | names, persistent
        self._callable = {id(f) for f in self._names.values() if callable(f)}
        # Calls can copy one large value many times over.
        self._copies_left = 4 * MOST_BYTES

    def load(self) -> Any:
        """The next value. EOFError means that the data ends before it does."""
        try:
            return self._run()
        except (LookupError, TypeError, AttributeError, OverflowError, UnicodeError) as error:
            raise ValueError(f"its pickle is damaged at byte {self.position}: {error}") from None

    def _take(self, count: int) -> bytes:
        start, self.position = self.position, self.position + count
        if self.position > len(self._data):
            raise EOFError
        return self._data[start : self.position]

    def _number(self, form: struct.Struct) -> Any:
        return form.unpack(self._take(form.size))[0]

    def _line(self) -> str:
        end = self._data.find(b"\n", self.position)
        return _text(self._take((len(self._data) if end < 0 else end) + 1 - self.position)[:-1])

    def _named(self, module: Any, name: Any) -> Any:
        full = f"{_of_type(module, str)}.{_of_type(name, str)}"
        if full not in self._names:
            raise ValueError(
                f"it holds a {full[:200]!r}, and only tensors in plain containers are read, so "
                "that no code runs. For a model, save its state_dict()."
            )
        return self._names[full]

    def _call(self, function: Any, arguments: Any) -> Any:
        if id(function) not in self._callable:
            raise TypeError(f"a {type(function).__name__} is called")
        for argument in _of_type(arguments, tuple):
            if isinstance(argument, (str, bytes, list, tuple, dict)):
                self._copies_left -= len(argument) * (1 if isinstance(argument, str | bytes) else 8)
        if self._copies_left < 0:
            raise ValueError("its pickle makes far more data than it holds")
        return function(*arguments)

    def _run(self) -> Any:
        stack: list[Any] = []
        outer: list[list[Any]] = []
        memo: dict[int, Any] = {}
        for _ in range(MOST_VALUES):
            code = self._take(1)
            op = code[0]
            if op in _PUTS:
                memo[self._number(_PUTS[op])] = stack[-1]
            elif op in _GETS:
                stack.append(memo[self._number(_GETS[op])])
            elif op in _NUMBERS:
                stack.append(self._number(_NUMBERS[op]))
            elif op in _COUNTED:
                length, convert = _COUNTED[op]
                stack.append(convert(self._take(self._number(length))))
            elif code == pickle.MARK:
                outer.append(stack)
                stack = []
            elif code in _AFTER_A_MARK:
                items, stack = stack, outer.pop()
                _AFTER_A_MARK[code](stack, items)
            elif op in _TUPLES:
                stack.append(tuple([stack.pop() for _ in range(_TUPLES[op])][::-1]))
            elif op in _CONSTANTS:
                stack.append(_CONSTANTS[op])
            elif code == pickle.REDUCE:
                arguments = stack.pop()
                stack[-1] = self._call(stack[-1], arguments)
            elif code == pickle.MEMOIZE:
                memo[len(memo)] = stack[-1]
            elif code == pickle.STOP:
                return stack.pop()
            else:
                self._rare(code, stack)
        raise ValueError(f"its pickle has more steps than the limit of {MOST_VALUES}")

    def _rare(self, code: bytes, stack: list[Any]) -> None:
        if code == pickle.BINPERSID:
            stack[-1] = self._persistent(stack[-1])
        elif code[0] in _EMPTY:
            stack.append(_EMPTY[code[0]]())
        elif code[0] in _IGNORED:
            self._number(_IGNORED[code[0]])
        elif code == pickle.APPEND:
            _append(stack, [stack.pop()])
        elif code == pickle.SETITEM:
            _set_items(stack, [stack.pop(-2), stack.pop()])
        elif code == pickle.GLOBAL:
            stack.append(self._named(self._line(), self._line()))
        elif code == pickle.STACK_GLOBAL:
            stack.append(self._named(stack.pop(-2), stack.pop()))
        elif code == pickle.BUILD:
            set_attributes(_of_type(stack[-2], OrderedDict), stack.pop())
        else:
            raise TypeError(f"plain values have no instruction {code!r}")


def _append(stack: list[Any], items: list[Any]) -> None:
    _of_type(stack[-1], list).extend(items)


def _set_items(stack: list[Any], items: list[Any]) -> None:
    target = _of_type(stack[-1], dict, OrderedDict)
    for at in range(0, len(items), 2):
        target[key(items[at])] = items[at + 1]


_AFTER_A_MARK: dict[bytes, Callable[[list[Any], list[Any]], None]] = {
    pickle.TUPLE: lambda stack, items: stack.append(tuple(items)),
    pickle.SETITEMS: _set_items,
    pickle.APPENDS: _append,
    pickle.ADDITEMS: lambda stack, items: _of_type(stack[-1], set).update(map(key, items)),
    pickle.FROZENSET: lambda stack, items: stack.append(frozenset(map(key, items))),
}


def check_plain(root: Any, leaves: tuple[type, ...]) -> None:
    """Refuses anything but containers and `leaves`, and what is too deep or too large to walk."""
    measured: dict[int, tuple[int, int]] = {}

    def measure(value: Any, depth: int) -> tuple[int, int]:
        """Its height, and how many values it has once the shared ones are repeated."""
        if id(value) in measured:
            return measured[id(value)]
        if isinstance(value, (list, tuple, set, frozenset)):
            parts = list(value)
        elif isinstance(value, dict):
            parts = [*value, *value.values()]
        elif value is None or isinstance(value, (int, float, complex, str, bytes, bytearray)):
            return 0, 1
        elif isinstance(value, leaves):
            parts = []
        else:
            raise ValueError("it holds a class, a function or a storage, and not only values")
        parts += getattr(value, "__dict__", {}).values()
        if parts and depth == MOST_DEPTH:
            return MOST_DEPTH + 1, 1
        height, count = 0, 1
        for part in parts:
            below, more = measure(part, depth + 1)
            height, count = max(height, below + 1), count + more
            if height > MOST_DEPTH:
                raise ValueError(f"it contains itself, or nests over {MOST_DEPTH} deep")
        if count > MOST_VALUES:
            raise ValueError(f"it has more values than the limit of {MOST_VALUES}")
        return measured.setdefault(id(value), (height, count))

    measure(root, 0)
