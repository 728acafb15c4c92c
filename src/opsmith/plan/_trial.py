"""Runs a function once under a recorder."""

from __future__ import annotations

import dis
import inspect
import linecache
import sys
from collections.abc import Callable, MutableMapping
from typing import Any

import opsmith.plan._tree as tree
from opsmith._construction import adopted
from opsmith._core import Handle, Tensor, to_torch
from opsmith._generated import private_plan as native
from opsmith.plan._replay import Rate, Variant
from opsmith.plan._watch import Watch, watching

_LIBRARIES = {"opsmith", "torch", *sys.stdlib_module_names}


# libtorch rebuilds its dispatch tables for a process's first recording. That is not safe while
# other threads call ops, as they are likelier to be doing later.
if native.can_record():
    native.cancel(native.trial_begin([]))


def _place(file: str, line: int) -> str:
    source = linecache.getline(file, line).strip()
    return f"{file}:{line}" + f" (`{source}`)" * bool(source)


def place_of(function: Callable[..., Any]) -> str:
    """Where it returns, if that is one line, and otherwise where it starts."""
    code = getattr(inspect.unwrap(getattr(function, "forward", function)), "__code__", None)
    if code is None:
        return repr(function)
    returns = (x.positions for x in dis.get_instructions(code) if x.opname.startswith("RETURN_"))
    lines = {position.lineno for position in returns if position and position.lineno}
    return _place(code.co_filename, lines.pop() if len(lines) == 1 else code.co_firstlineno)


def _refusal(reason: str, error: BaseException, function: Callable[..., Any]) -> RuntimeError:
    """Blames the innermost line that is not opsmith's, PyTorch's or Python's own."""
    place, step, advice = place_of(function), error.__traceback__, ""
    while step:
        module = step.tb_frame.f_globals.get("__name__", "")
        if module.partition(".")[0] not in _LIBRARIES:
            place = _place(step.tb_frame.f_code.co_filename, step.tb_lineno)
        elif module.startswith("torch.optim"):
            advice = ". Of PyTorch's optimisers, use one with fused=True"
        step = step.tb_next
    return RuntimeError(f"{place} cannot be captured: {reason}{advice}")


def _stand_in(tensor: Any) -> Any:
    """Another tensor over the same memory, where the function could not tell.

    If it also knows the argument by another name, the recording then shows which use is which.
    """
    is_plain = type(tensor).__name__ == "Tensor" and not vars(tensor)
    return (
        tensor.detach() if is_plain and not tensor.requires_grad and tensor.grad is None else tensor
    )


class Trial:
    """After `run`, `cause` names anything that the call changed and that plans are chosen by."""

    def __init__(self, function: Callable[..., Any], args: Any, kwargs: Any) -> None:
        self._function = function
        self.tensors: list[Any] = []
        self.arguments = tree.split((args, kwargs), self.tensors, is_result=False)
        self.inputs = list(map(adopted, self.tensors))

    def run(self, earlier: Handle | None, rates: MutableMapping[int, Rate], optimize: bool) -> None:
        stand_ins = {id(tensor): _stand_in(tensor) for tensor in self.tensors}
        given = [stand_ins[id(tensor)] for tensor in self.tensors]
        watch = Watch(rates)
        self.recorder = native.trial_begin(list(map(adopted, given)), earlier)
        try:
            results, outputs = self._call(given, watch)
            handle, made = native.trial_end(self.recorder, list(map(adopted, outputs)), optimize)
        except BaseException as error:
            if not (reason := native.cancel(self.recorder)) or not isinstance(error, Exception):
                raise
            refusal = _refusal(reason, error, self._function)
            raise refusal.with_traceback(error.__traceback__) from None
        finally:
            self.cause = watch.finish()
            for tensor, used in zip(self.tensors, given, strict=True):
                if (
                    used is not tensor
                    and used.is_leaf
                    and (used.requires_grad or used.grad is not None)
                ):
                    tensor.requires_grad_(used.requires_grad).grad = used.grad
        pairs = zip(outputs, made, strict=True)
        self.result = tree.join(
            results, (y if isinstance(x, Tensor) else to_torch(y) for x, y in pairs)
        )
        self.variant = Variant(handle, watch.guards, self.arguments, results)
        self.variant.pins = [(i, x) for i, x in enumerate(self.tensors) if x is given[i]]

    def _call(self, given: list[Any], watch: Watch) -> tuple[tree.Tree, list[Any]]:
        args, kwargs = tree.join(self.arguments, iter(given))
        with watching(watch):
            result = self._function(*args, **kwargs)
        left: list[Any] = []
        if tree.split((args, kwargs), left, is_result=False) != self.arguments or any(
            x is not y for x, y in zip(left, given, strict=True)
        ):
            native.refuse("it changes a list, a dict or an array that it is given")
        outputs: list[Any] = []
        try:
            return tree.split(result, outputs, is_result=True), outputs
        except TypeError as error:
            native.refuse(str(error))
            raise
