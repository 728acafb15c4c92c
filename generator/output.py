"""Makes a folder hold exactly the generated files, touching only those that differ."""

import os
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

_ORIGIN = "Generated from the registry"
BANNER = f"{_ORIGIN}. Do not edit."
_MARKER = "README.md"


class ForeignFolderError(Exception):
    """The output folder holds files that the generator did not put there."""


@dataclass(frozen=True)
class Changes:
    outdated: tuple[str, ...]
    stale: tuple[str, ...]


def _existing(folder: Path) -> set[str]:
    files = (path.relative_to(folder) for path in folder.rglob("*") if path.is_file())
    return {path.as_posix() for path in files if "__pycache__" not in path.parts}


def compare(files: Mapping[str, str], folder: Path) -> Changes:
    existing = _existing(folder)
    outdated = [
        name
        for name, text in files.items()
        if name not in existing or (folder / name).read_bytes() != text.encode()
    ]
    return Changes(tuple(sorted(outdated)), tuple(sorted(existing - files.keys())))


def write(files: Mapping[str, str], folder: Path) -> Changes:
    """Stages every new text before it replaces any, so a full disk leaves the folder as it was."""
    changes = compare(files, folder)
    marker = folder / _MARKER
    if changes.stale and not (marker.is_file() and _ORIGIN.encode() in marker.read_bytes()):
        raise ForeignFolderError(
            f"{folder} holds files that were not generated, such as {changes.stale[0]}; "
            "choose an empty folder"
        )
    staged: dict[Path, Path] = {}
    try:
        for name in changes.outdated:
            path = folder / name
            path.parent.mkdir(parents=True, exist_ok=True)
            staged[path] = path.with_name(f"{path.name}.{os.getpid()}.staged")
            staged[path].write_bytes(files[name].encode())
        for path, temporary in staged.items():
            temporary.replace(path)
    finally:
        for temporary in staged.values():
            temporary.unlink(missing_ok=True)
    for name in changes.stale:
        (folder / name).unlink()
    for directory in sorted(filter(Path.is_dir, folder.rglob("*")), reverse=True):
        if not any(directory.iterdir()):
            directory.rmdir()
    return changes
