"""Paths, and writing a file so that it is never seen half written."""

import os

import opsmith._core as _core
from opsmith._generated import constants


def native_path(path: str | os.PathLike[str]) -> str:
    """The text that gives the C ABI the path's bytes, whatever the file system's encoding."""
    return os.fsencode(path).decode(errors="surrogateescape")


def native_name(text: str) -> str:
    """As the C ABI spells a name. Text that is not Unicode is refused."""
    return text.encode().replace(b"\0", b"\xc0\x80").decode(errors="surrogateescape")


def replace(path: str | os.PathLike[str], data: bytes | memoryview) -> None:
    """Makes `data` the file's contents. After a failure or a kill, the file is as it was."""
    from opsmith._generated import private_weights

    contents = _core.from_buffer(bytearray(data), constants.uint8)
    private_weights.file_replace(native_path(path), contents)
