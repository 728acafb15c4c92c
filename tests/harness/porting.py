"""Runs one program on opsmith and on PyTorch."""

import ast

import numpy as np
import torch

import opsmith
from opsmith._harness.compare import assert_same_outcome, outcome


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
