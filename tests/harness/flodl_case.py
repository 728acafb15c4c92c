"""What each generated flodl test does with an example."""

import ctypes
import warnings
from dataclasses import dataclass

import pytest
import torch

import references
from harness import flodl_stand_in, flodl_values
from harness.flodl_values import array, flodl, pointer_to, take_message, take_tensor

NO_CUDA = object()
_SCOPE = {
    **vars(torch),
    **vars(references),
    **vars(flodl_values),
    "F": torch.nn.functional,
    "NO_CUDA": NO_CUDA,
}
_SCOPE |= {"int": int, "torch": torch}
_CUDA_HANDLES = ("Graph", "Event", "Stream", "Group", "Rank")
_NEVER_READ = ctypes.create_string_buffer(64)


def _assert_same(actual, expected, values=True):
    if isinstance(expected, torch.Tensor):
        assert (actual.dtype, actual.shape, actual.requires_grad) == (
            expected.dtype,
            expected.shape,
            expected.requires_grad,
        )
        assert actual.stride() == expected.stride()
        if values:
            torch.testing.assert_close(actual, expected, equal_nan=True)
        if expected.is_leaf:
            _assert_same(actual.grad, expected.grad)
    elif isinstance(expected, (list, tuple)):
        for mine, other in zip(actual, expected, strict=True):
            _assert_same(mine, other)
    elif expected is None:
        assert actual is None
    elif isinstance(expected, (int, float)):
        assert actual == pytest.approx(expected, rel=1e-6)


@dataclass
class Case:
    symbol: str
    parameters: dict
    results: list
    reference: str | None = None
    expect: str | None = None
    makes: str | None = None
    sentinel: str | None = None
    without_gpu: bool = False
    values: bool = True

    def arguments(self, example):
        torch.manual_seed(0)
        return eval(f"dict({example})", dict(_SCOPE))

    def call(self, arguments, null_output=None):
        """The result and the error message. The outputs are checked to be untouched by an error."""
        function = getattr(flodl, self.symbol.removeprefix("flodl_"))
        passed = []
        for (name, kind), spelling in zip(
            self.parameters.items(), function.spellings, strict=False
        ):
            value = arguments[name]
            if value is None and kind in _CUDA_HANDLES and not torch.backends.cuda.is_built():
                value = _NEVER_READ
            passed.append(array(spelling, value) if isinstance(value, list) else pointer_to(value))
        if self.sentinel:
            return function(*passed), None
        outputs = [array(spelling, [7]) for spelling in function.spellings[len(passed) :]]
        message = take_message(
            function(*passed, *[None if i == null_output else o for i, o in enumerate(outputs)])
        )
        found = [output[0] for output in outputs]
        if message:
            assert found == [7] * len(found)
            return None, message
        if self.results[:1] == ["Pieces"]:
            pieces = list(map(take_tensor, (ctypes.c_void_p * found[1]).from_address(found[0])))
            flodl.free_string(found[0])
            return pieces, None
        found = [
            take_tensor(x) if kind == "Tensor" else x
            for kind, x in zip(self.results, found, strict=True)
        ]
        return (found[0] if len(found) == 1 else found or None), None

    def check_calls(self, example):
        typed = getattr(flodl, self.symbol.removeprefix("flodl_"))
        function = flodl_stand_in.library()[self.symbol]
        function.argtypes, function.restype = typed.argtypes, typed.restype
        given = self.arguments(example).items()
        arguments = {name: flodl_stand_in.GIVEN if x is None else x for name, x in given}
        result = function(*[arguments[name] for name in self.parameters])
        assert flodl_stand_in.take_calls() == flodl_stand_in.read_calls(self.makes, arguments)
        assert result == (flodl_stand_in.MADE if self.results else None)

    def check(self, example):
        if self.makes:
            self.check_calls(example)
        if self.without_gpu and torch.cuda.is_available():
            pytest.skip("this is the answer without a GPU; tests/cuda has the one with")
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            self.check_result(example)
        if not self.without_gpu:
            self.check_nulls(example)

    def check_result(self, example):
        arguments = self.arguments(example)
        result, message = self.call(arguments)
        if self.expect:
            assert message is None
            assert eval(self.expect, _SCOPE | arguments | {"result": result})
            return
        if not self.reference:  # With no GPU, it does nothing.
            assert result is None and message is None
            return
        theirs = self.arguments(example)
        expected = eval(self.reference, _SCOPE | theirs)
        if expected is NO_CUDA:
            causes = (
                ("NVIDIA driver", "No CUDA GPUs", "is NULL")
                if torch.backends.cuda.is_built()
                else ("has no CUDA",)
            )
            assert any(cause in message for cause in causes), message
            return
        assert message is None
        if self.results:
            _assert_same(result, expected, self.values)
        _assert_same(list(arguments.values()), list(theirs.values()))

    def check_nulls(self, example):
        sentinel = {"nullptr": None, "nothing": None, None: None}.get(self.sentinel, self.sentinel)
        for name in [name for name, kind in self.parameters.items() if not kind.endswith("?")]:
            arguments = self.arguments(example)
            if not isinstance(arguments[name], (int, float)):
                result, message = self.call(arguments | {name: None})
                assert str(result) == str(sentinel) and (self.sentinel or "NULL" in message)
        for index in range(0 if self.sentinel else len(self.results)):
            assert "is NULL" in self.call(self.arguments(example), null_output=index)[1]
