"""Writing a file so that it is never seen half written."""

import os
import stat
import uuid
from collections.abc import Iterator
from contextlib import contextmanager
from typing import BinaryIO


@contextmanager
def replacing(f: str | os.PathLike[str]) -> Iterator[str]:
    """Gives a path to write to, which then replaces `f`. After a failure, `f` is as it was."""
    path = os.path.realpath(f)
    if os.path.exists(path) and not os.path.isfile(path):
        raise OSError(f"{os.fspath(f)} is not a regular file, so it cannot be replaced")
    staged = os.path.join(os.path.dirname(path), f".{uuid.uuid4().hex}.partial")
    try:
        open(staged, "xb").close()
    except OSError as error:
        raise OSError(error.errno, error.strerror, os.fspath(f)) from None
    try:
        mode = stat.S_IMODE(os.stat(path if os.path.exists(path) else staged).st_mode)
        yield staged
        with open(staged, "rb") as file:
            os.fsync(file.fileno())
        os.chmod(staged, mode)
        os.replace(staged, path)
    except BaseException:
        os.unlink(staged)
        raise


@contextmanager
def writing(f: str | os.PathLike[str]) -> Iterator[BinaryIO]:
    """The same, for a writer that takes an open file."""
    with replacing(f) as staged, open(staged, "wb") as file:
        yield file
