"""The build backend of a pack: it generates, and then has scikit-build-core run opsmith's CMake."""

import argparse
import hashlib
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from opsmith._loading.installation import KIT
from opsmith._tools.extra import needing_packs

__all__ = ["build_editable", "build_sdist", "build_wheel", "prepare_metadata_for_build_wheel"]

_Settings = Mapping[str, str | list[str]] | None
_backend: Any = needing_packs("scikit_build_core.build")
_SHAPE: dict[str, str | list[str]] = {
    "cmake.source-dir": f"{KIT}/cmake/kit/pack",
    "wheel.packages": [],
}


def _generated(settings: _Settings) -> dict[str, str | list[str]]:
    """Generates the pack in the current folder, and gives the settings that build it."""
    folder = Path.cwd()
    options = argparse.Namespace(folder=folder, check=False, lock=False, draft=None)
    needing_packs("opsmith._kit.generator.packs.commands").generate(options)
    # CMake's cache is good for one source folder and one opsmith.
    place = hashlib.sha256(ascii([str(folder), KIT]).encode()).hexdigest()[:8]
    return {
        **_SHAPE,
        "cmake.define.NAME": needing_packs("opsmith._kit.generator.packs.project").name_of(folder),
        "cmake.define.SOURCE": str(folder),
        "build-dir": f"build/{place}",
        **(settings or {}),
    }


def build_wheel(
    wheel_directory: str, config_settings: _Settings = None, metadata_directory: str | None = None
) -> str:
    return str(
        _backend.build_wheel(wheel_directory, _generated(config_settings), metadata_directory)
    )


def build_editable(
    wheel_directory: str, config_settings: _Settings = None, metadata_directory: str | None = None
) -> str:
    """The same wheel: a change to a pack needs a build in any case."""
    return build_wheel(wheel_directory, config_settings, metadata_directory)


def prepare_metadata_for_build_wheel(
    metadata_directory: str, config_settings: _Settings = None
) -> str:
    settings = {**_SHAPE, **(config_settings or {})}
    return str(_backend.prepare_metadata_for_build_wheel(metadata_directory, settings))


def build_sdist(sdist_directory: str, config_settings: _Settings = None) -> str:
    excluded = {"sdist.exclude": ["/build", "/generated"]}
    return str(
        _backend.build_sdist(sdist_directory, {**_SHAPE, **excluded, **(config_settings or {})})
    )
