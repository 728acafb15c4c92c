"""Joins ETDumps. Each is a FlatBuffer whose root table is a version and a vector of runs."""

import struct

_ALIGNMENT = 16


def _follow(dump: bytes, at: int) -> int:
    return at + int(struct.unpack_from("<I", dump, at)[0])


def _version_and_runs(dump: bytes) -> tuple[bytes, list[int]]:
    """The version's bytes, and where each run's table starts. The dump starts with its size."""
    root = _follow(dump, 4)
    fields = root - struct.unpack_from("<i", dump, root)[0]
    version, runs = struct.unpack_from("<2H", dump, fields + 4)
    vector = _follow(dump, root + runs)
    (count,) = struct.unpack_from("<I", dump, vector)
    tables = [_follow(dump, vector + 4 + 4 * index) for index in range(count)]
    return dump[root + version : root + version + 4] if version else bytes(4), tables


def joined(first: bytes, second: bytes) -> bytes:
    """One dump with the runs of both. Offsets are relative, so a new root can point into each."""
    if not first or not second:
        return first or second
    (version, early), (_, late) = _version_and_runs(first), _version_and_runs(second)
    count = len(early) + len(late)
    # The root's offset, the identifier, the table of fields, the root, and the vector's length.
    head = struct.pack("<I4s4Hi4sII", 16, first[8:12], 8, 12, 4, 8, 8, version, 4, count)
    vector = 4 + len(head)
    start = vector + 4 * count + -(vector + 4 * count) % _ALIGNMENT
    first += bytes(-len(first) % _ALIGNMENT)
    tables = [start + at for at in early] + [start + len(first) + at for at in late]
    offsets = struct.pack(f"<{count}I", *[at - (vector + 4 * i) for i, at in enumerate(tables)])
    body = (head + offsets).ljust(start - 4, b"\0") + first + second
    return struct.pack("<I", len(body)) + body
