"""Compares opsmith's results with PyTorch's. Values cross over as bytes, never as a shared tensor."""

import ast

import numpy as np
import torch

import opsmith

_INTEGERS = {1: "uint8", 2: "int16", 4: "int32", 8: "int64"}


def name_of(constant):
    return str(constant).partition(".")[2]


def _copied(tensor, source, target):
    """A tensor in `target` with the same values, dtype and shape as one in `source`."""
    dense = tensor.detach().to_dense().cpu().resolve_conj().resolve_neg()
    flat = dense.reshape(-1).clone(memory_format=source.contiguous_format)
    raw = np.array(flat.as_strided([flat.numel()], [1]).view(source.uint8).numpy())
    result = target.empty(tuple(tensor.shape), dtype=getattr(target, name_of(tensor.dtype)))
    result.view(-1).view(target.uint8).copy_(target.from_numpy(raw))
    return result


def as_torch(tensor):
    return _copied(tensor, opsmith, torch)


def as_opsmith(tensor):
    """A copy with the same strides and offset, over a copy of the whole storage."""
    if tensor.is_conj():
        return as_opsmith(tensor.conj()).conj()
    whole = torch.empty(0, dtype=tensor.dtype).set_(tensor.untyped_storage())
    view = (tuple(tensor.shape), tensor.stride(), tensor.storage_offset())
    return _copied(whole, torch, opsmith).as_strided(*view).detach()


def bits(tensor):
    """A PyTorch tensor's bit patterns, which tell NaNs and zeros apart."""
    return tensor.contiguous().view(getattr(torch, _INTEGERS[tensor.element_size()])).tolist()


def assert_same(ours, theirs, *, values=True, **tolerance):
    """Compares results of any structure: tensors, sequences, named tuples and plain values."""
    if isinstance(theirs, torch.Tensor):
        assert isinstance(ours, opsmith.Tensor), f"expected a tensor, got {ours!r}"
        assert name_of(ours.dtype) == name_of(theirs.dtype)
        assert tuple(ours.shape) == tuple(theirs.shape)
        assert str(ours.device) == str(theirs.device)
        assert ours.requires_grad == theirs.requires_grad
        if values:
            expected = theirs.detach().to_dense().cpu()
            torch.testing.assert_close(as_torch(ours), expected, equal_nan=True, **tolerance)
    elif isinstance(theirs, (tuple, list)):
        assert isinstance(ours, (tuple, list)) and len(ours) == len(theirs)
        for field in getattr(type(theirs), "__match_args__", ()):
            assert field in ours._fields
        for mine, other in zip(ours, theirs, strict=True):
            assert_same(mine, other, values=values, **tolerance)
    elif isinstance(theirs, dict):
        assert list(ours) == list(theirs)
        assert_same(list(ours.values()), list(theirs.values()), values=values, **tolerance)
    elif isinstance(theirs, (torch.dtype, torch.layout)):
        assert name_of(ours) == name_of(theirs)
    else:
        assert type(ours) is type(theirs)
        assert ours == theirs or (ours != ours and theirs != theirs)


def outcome(function):
    """What the function returns, or the exception that it raises."""
    try:
        return function()
    except Exception as error:
        return error


def assert_same_outcome(ours, theirs, **options):
    """The same result, or an exception of the same class with no C++ trace in it."""
    if isinstance(theirs, Exception):
        assert type(ours).__name__ == type(theirs).__name__.lstrip("_"), (ours, theirs)
        assert "frame #" not in str(ours)
    elif isinstance(ours, Exception):
        raise ours
    else:
        assert_same(ours, theirs, **options)


def _outcome_of(program, module):
    """Runs a function of the module, or source that calls it `t` and ends in an expression or `y`."""
    module.manual_seed(0)
    if callable(program):
        return outcome(lambda: program(module))
    scope = {"t": module, "nn": module.nn, "F": module.nn.functional, "np": np}
    tree = ast.parse(program)
    last = (
        tree.body.pop().value
        if isinstance(tree.body[-1], ast.Expr)
        else ast.parse("y").body[0].value
    )
    steps = compile(tree, "<test>", "exec"), compile(ast.Expression(last), "<test>", "eval")
    result = outcome(lambda: [eval(step, scope) for step in steps][-1])
    assert not isinstance(result, NameError), result
    return result


def assert_ports(program, *, fails=None, **options):
    """Runs the program on both libraries from one seed, and compares the outcomes.

    `fails` says whether PyTorch is expected to raise, where the test is about one or the other.
    """
    ours, theirs = _outcome_of(program, opsmith), _outcome_of(program, torch)
    assert fails in (None, isinstance(theirs, Exception)), theirs
    assert_same_outcome(ours, theirs, **options)
