"""`save` and `load`. docs/weights.md describes the files."""

from __future__ import annotations

import os
import warnings
from typing import IO, Any

import opsmith._weights.files as files
from opsmith._weights.placement import MapLocation, Placement


def save(obj: Any, f: str | os.PathLike[str] | IO[bytes]) -> None:
    """Writes tensors, in any nest of dicts, lists, tuples and plain values, as one file.

    A path is replaced atomically: after any failure it holds what it held before.
    """
    if isinstance(f, (str, os.PathLike)):
        files.write(obj, f)
        return
    import shutil
    import tempfile

    with tempfile.TemporaryFile() as staged:
        files.write(obj, staged.fileno())
        shutil.copyfileobj(staged, f)


def load(
    f: str | os.PathLike[str] | IO[bytes],
    map_location: MapLocation = None,
    *,
    weights_only: bool | None = None,
    mmap: bool | None = None,
) -> Any:
    """Reads what `save` or `torch.save` wrote, or another safetensors file as a dict of tensors.

    Of PyTorch's files it reads only dense tensors and plain values. A safetensors tensor whose
    dtype libtorch lacks, such as F6_E2M3, is left out with a warning.

    A path can also be an index of shards, or a folder with one model in it. `map_location` is a
    device for all the tensors or, as in PyTorch, a dict or a function. Loading never runs code,
    whatever `weights_only` says. A damaged file, or one past the limits, raises ValueError.

    With `mmap`, CPU tensors view the file. Overwriting it in place while they live would change
    them or kill the process. `save` never does that.
    """
    place, mode = Placement(map_location), "map" if mmap else "copy"
    if isinstance(f, (str, os.PathLike)):
        with files.blaming(os.fsdecode(f)):
            contents = files.read(f, place, mode)
    else:
        import shutil
        import tempfile

        with tempfile.TemporaryFile() as copy:
            shutil.copyfileobj(f, copy)
            copy.flush()
            contents = files.read_file(copy, str(getattr(f, "name", "the stream")), place, mode)
    for reason in contents.left_out.values():
        warnings.warn(f"{reason}, so it is left out", stacklevel=2)
    return contents.value
