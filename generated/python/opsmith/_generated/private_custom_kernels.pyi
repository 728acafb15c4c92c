# Generated from the registry. Do not edit.
# mypy: disable-error-code="overload-overlap, overload-cannot-match"
import builtins
from collections.abc import Sequence
from typing import Any, Self, TypeVar, overload, type_check_only

import opsmith._core as _core
import opsmith.return_types as return_types
from opsmith._core import Generator, Handle, Tensor, memory_format

__all__ = [
    "best_instruction_set", "get_instruction_set", "register_torch_ops", "set_instruction_set",
    "support_table"]

def best_instruction_set() -> builtins.str:
    """The widest vector instructions that this processor has."""

def get_instruction_set() -> builtins.str:
    """The vector instructions that opsmith's own CPU kernels use. They start as the best."""

def register_torch_ops() -> None:
    """Registers every op that has its own kernels with libtorch's dispatcher, as `opsmith::<name>` and under any other name that its entry gives."""

def set_instruction_set(instructions: builtins.str) -> None:
    """Chooses them for every thread. libtorch's kernels are not affected."""

def support_table(
    pack: builtins.str, version: builtins.int, torch_version: builtins.str) -> builtins.int:
    """What a pack's library calls first, for the functions that it shares with opsmith. It refuses a pack that was built for another version of those, or of torch.\n\npack: The pack's name, for the error.\n\nversion, torch_version: The versions of the table and of torch that the pack was built for."""

