# Generated from the registry. Do not edit.
# mypy: disable-error-code="overload-overlap, overload-cannot-match"
import builtins
from collections.abc import Sequence
from typing import Any, Self, TypeVar, overload, type_check_only

import opsmith._core as _core
import opsmith.return_types as return_types
from opsmith._core import Generator, Handle, Tensor, memory_format

__all__ = [
    "can_record", "cancel", "compare", "describe", "from_graph", "is_mutable", "is_recording",
    "load", "load_trusted", "misfit", "pause", "refuse", "repoint", "run", "save", "state", "text",
    "touch", "trial_begin", "trial_end"]

def can_record() -> builtins.bool:
    """False inside a recording, and under a dispatch mode or a function transform."""

def cancel(recorder: Handle) -> builtins.str:
    """Ends the recording with no plan, and gives the reason why it was refused, if it was."""

def compare(earlier: Handle, later: Handle) -> tuple[builtins.int, builtins.str]:
    """Compares two recordings, and names their first difference. The number is 0 if there is none, 1 if a guard read another value, 3 if they use other state, and otherwise 2."""

def describe(input: Handle) -> builtins.str:
    """JSON with the `name`, `dtype` and `shape` of its `inputs`, the ranges of their `sizes`, the number of `outputs`, the names of its `state`, and any `calling`."""

def from_graph(graph: builtins.str, tensors: Sequence[Tensor]) -> Handle:
    """A trusted plan from a graph's JSON, which keeps one tensor for each that the graph lists."""

def is_mutable(input: Handle) -> builtins.bool:
    """Whether a recorded plan changes its state."""

def is_recording() -> builtins.bool:
    """Whether a recording sees this thread's calls."""

def load(
    path: builtins.str, device: _core.device | builtins.str | builtins.int | None = None) -> Handle:
    """Reads and checks a plan's file. It refuses an op that is not on the list of allowed ones, so that no file can crash the process.\n\ndevice: Where it is to run, in place of the device that it was saved for."""

def load_trusted(
    path: builtins.str, device: _core.device | builtins.str | builtins.int | None = None) -> Handle:
    """The same with any op, and with no check of the ops' arguments.\n\ndevice: Where it is to run, in place of the device that it was saved for."""

def misfit(input: Handle, inputs: Sequence[Tensor]) -> builtins.str:
    """Why a recorded plan's conditions do not hold for these inputs. It is empty if they do."""

def pause(is_paused: builtins.bool) -> builtins.bool:
    """Hides this thread's calls from its recording, or stops that, and gives the earlier setting."""

def refuse(reason: builtins.str) -> None:
    """Fails, and makes this thread's recording fail, if there is one."""

def repoint(input: Tensor) -> None:
    """Tells it that another library is about to point the tensor at other memory."""

def run(input: Handle, inputs: Sequence[Tensor]) -> tuple[Tensor, ...]:
    """Runs it on its tensor arguments, flattened in order, and gives its results in the same way. It fails if a guard does, or if a recorded plan's conditions do not hold."""

@overload
def save(
    input: Handle, path: builtins.str, names: Sequence[builtins.str] = (),
    tensors: Sequence[Tensor] = ()) -> None:
    """Saves it with its state as that is now, as atomically as `weights_save` does. `names` and `tensors` name the state of a recorded plan."""
@overload
def save(
    input: Handle, path: builtins.str, names: Sequence[builtins.str],
    tensors: Sequence[Tensor], calling: builtins.str) -> None:
    """The same, with the JSON that says how a binding nests the arguments and the results."""

def state(input: Handle, name: builtins.str) -> Tensor:
    """A tensor of its state. Runs read this very tensor, and may change it."""

def text(input: Handle) -> builtins.str:
    """What each pass did, and the steps that are left, for people to read."""

def touch(input: Tensor) -> None:
    """Tells this thread's recording that another library is about to use the tensor's `grad` or flags."""

def trial_begin(inputs: Sequence[Tensor], earlier: Handle | None = None) -> Handle:
    """`plan_begin` for a binding that records until two recordings agree. `earlier` is its last recording of the same function."""

def trial_end(
    recorder: Handle, outputs: Sequence[Tensor],
    optimize: builtins.bool) -> tuple[Handle, tuple[Tensor, ...]]:
    """`plan_end` for a call that may be one of a kind, as an optimiser's first is. It also gives the outputs as a replay would, with copies in place of any that later calls would change.\n\noptimize: Whether the passes may rewrite it. If not, it replays op by op, with eager's bits."""

