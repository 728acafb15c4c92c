"""Calls each op of the registry with its examples' arguments, some of them replaced by hostile ones.

A call is `(key, changes)`, or `(key, changes, tampering)` to go on to two backward passes. Each of
`tampering` replaces an argument's `data` after the forward pass, or is the outputs' gradient.
"""

import functools
import os
import resource
import signal
import warnings

import opsmith
from generator.registry.examples import bind, python_name
from generator.registry.load import load
from harness import lazy
from harness.process import ROOT
from opsmith._harness.library import Library
from opsmith._harness.op_case import OpCase

LIBRARY = Library("opsmith")
INTEGERS = ["0", "-1", "1", "7", "-7", "2**31", "2**62", "2**63 - 1", "-(2**63)", "2**64"]
# Expressions over opsmith's names, and `x`, the example's own value.
BY_KIND = {
    "int": INTEGERS,
    "float": ["0.0", "-1.0", "1e308", "1e-320", "float('inf')", "float('nan')"],
    "scalar": ["0", "-1", "2**63 - 1", "-(2**63)", "1e308", "float('nan')", "1j", "True"],
    "tensor": [
        "x.new_empty(0)", "x.new_empty(0, 0)", "x.new_ones(())", "x[None]", "x.flatten()",
        "x.new_empty(0, *x.shape[1:])", "x.new_empty(*x.shape[:-1], 0)", "x.new_empty(0, 2**40)",
        "x.new_ones([1] * 70)", "x.new_ones(()).expand(x.shape)", "x.new_ones([size + 1 for size in x.shape])",
        "x.long()", "x.bool()", "x.half()", "x.cfloat()", "x.to(uint16)", "x * float('nan')",
        "full_like(x, -(2**63), dtype=int64)", "full_like(x, 2**31 - 1)", "full_like(x, -1, dtype=x.dtype)",
        "lazy.zero(x)", "lazy.negated(x)", "x.cfloat().conj()", "x.double()", "x[..., :1]", "x[:1]",
        "Tensor.__new__(Tensor)", "x.to_sparse()", "x.to_sparse_csr()",
    ],
    "generator": ["Generator.__new__(Generator)"],
    "str": ["''", "'\\0'", "'x' * 10000"],
}  # fmt: skip
ANY = ["None", "object()", "'text'", "[]", "[[1]]"]
NOT_DIFFERENTIABLE = ("running_mean", "running_var", "random_samples")
GRADIENT = "gradient"
GRADIENTS = [
    "x.new_ones(()).expand(x.shape)",
    "lazy.zero(x)",
    "lazy.negated(x)",
    "x * float('nan')",
]
SECONDS, BYTES = 1, 2**30


def replacements(use):
    values = BY_KIND.get(use.base.stem, [])
    if not use.is_list:
        return ANY + values
    each = [f"[{value} for x in listed(x)]" for value in values]
    last = [f"[*listed(x)[:-1], *[{value} for x in listed(x)[-1:]]]" for value in values]
    return [*ANY, "listed(x) * 2", "listed(x)[:1]", "listed(x)[::-1]", *each, *last]


@functools.cache
def targets():
    """For each op, its case and the replacements for each parameter."""
    found = {}
    for family in [family for family in load(ROOT / "spec").families if family.kind == "op"]:
        for function in [function for function in family.functions if function.places]:
            parameters = {python_name(p.name): p for p in function.signature.parameters}
            case = OpCase(LIBRARY, function.key, [str(function.places[0])], list(parameters))
            case.example, given = (
                function.examples[0],
                bind(function.examples[0], function.signature),
            )
            # A tensor that the example leaves out is stood in for by the first one that it has.
            case.absent = {name: p for name, p in parameters.items() if name not in given}
            case.mutates = [name for name, p in parameters.items() if p.type.mutable]
            case.tensors = [name for name in given if parameters[name].type.base.is_tensor]
            case.constant = {name for name in parameters if name in NOT_DIFFERENTIABLE}
            if parameters:
                found[function.key] = (
                    case,
                    {name: replacements(p.type) for name, p in parameters.items()},
                )
    return found


def _listed(value):
    return list(value) if isinstance(value, (list, tuple)) else [value]


def _value(text, x):
    return eval(text, vars(opsmith) | {"x": x, "listed": _listed, "float": float, "lazy": lazy})


def _tensors(values):
    return [x for value in values for x in _listed(value) if isinstance(x, opsmith.Tensor)]


def _is_small(tensor):
    return tensor.numel() < 10_000


def _tracked(value, leaves, is_mutated):
    if isinstance(value, (list, tuple)):
        return [_tracked(item, leaves, is_mutated) for item in value]
    if not isinstance(value, opsmith.Tensor) or not (
        value.is_floating_point() or value.is_complex()
    ):
        return value
    leaves.append(value.detach().requires_grad_())
    return leaves[-1].clone() if is_mutated else leaves[-1]


def _differentiate(outputs, leaves, arguments, tampering):
    for name, text in tampering.items():
        for tensor in _tensors([arguments.get(name)]):
            tensor.data = _value(text, tensor.detach())
    for is_first in (True, False):
        outputs = [y for y in outputs if y is not None and y.requires_grad and _is_small(y)]
        seeds = [_value(tampering.get(GRADIENT, "x"), opsmith.ones_like(y)) for y in outputs]
        if is_first:
            outputs = opsmith.autograd.grad(outputs, leaves, seeds, True, True, allow_unused=True)
        else:
            opsmith.autograd.backward(outputs, seeds)


def attempt(key, changes, tampering=None):
    """Makes the call and reads its results, and tells whether it got to the end."""
    case, _ = targets()[key]
    arguments, positional = case.arguments(opsmith)
    tensors = [x for x in arguments.values() if isinstance(x, opsmith.Tensor)]
    leaves = []
    try:
        for name, text in changes.items():
            x = arguments.get(name, 1)
            if name in case.absent and case.absent[name].type.base.is_tensor:
                x = tensors[0].clone()
            arguments[name] = _value(text, x)
        if tampering is not None:
            for name in arguments.keys() - case.constant:
                arguments[name] = _tracked(arguments[name], leaves, name in case.mutates)
        results = _tensors([case.call(opsmith, case.places[0], arguments, positional)])
        for result in filter(_is_small, results):
            result.clone()
        if tampering is not None:
            _differentiate(results, leaves, arguments, tampering)
    except Exception:
        return False
    return True


@functools.cache
def differentiable():
    """The ops whose example has a first derivative."""
    return sorted(key for key, (case, _) in targets().items() if _has_gradient(case))


def _has_gradient(case):
    arguments, positional = case.arguments(opsmith)
    leaves = []
    for name in arguments.keys() - case.constant:
        arguments[name] = _tracked(arguments[name], leaves, name in case.mutates)
    try:
        with warnings.catch_warnings(action="ignore"):
            results = case.call(opsmith, case.places[0], arguments, positional)
    except RuntimeError:
        return False
    return bool(leaves) and any(result.requires_grad for result in _tensors([results]))


def tamperings(key):
    """The replacements for the outputs' gradient, and for the `data` of each tensor argument."""
    return {GRADIENT: GRADIENTS} | dict.fromkeys(targets()[key][0].tensors, BY_KIND["tensor"])


def confine():
    """Caps the memory of this process, and silences it."""
    with open("/proc/self/statm") as file:
        used = int(file.read().split()[0]) * resource.getpagesize()
    resource.setrlimit(resource.RLIMIT_AS, (used + BYTES,) * 2)
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    warnings.simplefilter("ignore")
    for stream in (1, 2):
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream)


def death_of(calls):
    """Runs the calls in a child. It gives the name of the signal that ended it, or None.

    A call may be asked for years of honest work, so one that is still running is not a failure.
    """
    if (child := os.fork()) == 0:
        try:
            confine()
            signal.signal(signal.SIGALRM, signal.SIG_DFL)
            for call in calls:
                signal.alarm(SECONDS)
                attempt(*call)
            os._exit(0)
        finally:
            os._exit(1)
    status = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
    assert status <= 0, "the harness itself failed"
    return signal.Signals(-status).name if status else None


def crashes(key):
    """Every single replacement that kills the process."""
    changes = [{name: text} for name, texts in targets()[key][1].items() for text in texts]
    calls = [(key, change) for change in changes]
    if key in differentiable():
        calls += [(key, change, {}) for change in changes]
        calls += [(key, {}, {name: x}) for name, texts in tamperings(key).items() for x in texts]
    if not death_of(calls):
        return []
    deaths = [(call[1:], death_of([call])) for call in calls]
    return [(changes, death) for changes, death in deaths if death not in (None, "SIGALRM")]
