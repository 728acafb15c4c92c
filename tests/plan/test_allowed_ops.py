"""What a real capture holds is on the list of allowed ops, and passes their checks."""

import random

import pytest
import torch
from torch.utils._pytree import tree_leaves, tree_map_only

import opsmith
from harness import plan_seeds
from harness.hostile import NOT_DIFFERENTIABLE

pytestmark = pytest.mark.filterwarnings("ignore")

# What makes a sparse tensor, or moves a tensor's memory.
NEEDS_TRUST = ("sparse", "only an empty tensor can grow")


def refusal_of(function, inputs, path):
    """The error of an untrusted plan, False if there is none, or None if nothing can be saved."""
    step = opsmith.plan.capture(function, optimize=False)
    try:
        step(*inputs), step(*inputs), step.save(path)
        opsmith.plan.load(path, trusted=True)(*inputs)
    except Exception:
        return None
    try:
        opsmith.plan.load(path)(*inputs)
    except Exception as error:
        return not any(reason in str(error) for reason in NEEDS_TRUST) and str(error)
    return False


def with_gradients(module, function, order):
    def run(*inputs):
        leaves = []

        def tracked(x):
            if not order or not (x.is_floating_point() or x.is_complex()):
                return x.clone()
            leaves.append(x.detach().requires_grad_())
            return leaves[-1].clone()

        results = function(*map(tracked, inputs))
        results = list(results) if isinstance(results, tuple) else results
        leaves += getattr(function, "parameters", list)() if order else []
        found = tree_leaves(plan_seeds.differentiate(results, leaves, order))
        return [y.detach() for y in found if isinstance(y, module.Tensor)]

    return run


def example_as_function(case):
    arguments, positional = case.arguments(opsmith)
    constant = {name: arguments.pop(name) for name in NOT_DIFFERENTIABLE if name in arguments}

    def function(*inputs):
        rest = iter(inputs)
        given = tree_map_only(opsmith.Tensor, lambda _: next(rest), arguments)
        return case.call(opsmith, case.places[0], given | constant, positional)

    return function, [x for x in tree_leaves(arguments) if isinstance(x, opsmith.Tensor)]


def check_all(module, functions, path):
    refusals = {
        (label, order): refusal_of(with_gradients(module, function, order), inputs, path)
        for label, (function, inputs) in functions.items()
        for order in range(3)
    }
    assert {key: refusal for key, refusal in refusals.items() if refusal} == {}
    assert list(refusals.values()).count(False) > 0.7 * len(refusals)


@pytest.mark.parametrize("share", [0.1, pytest.param(1, marks=pytest.mark.release)])
def test_the_registrys_examples_and_their_gradients_need_no_trust(share, tmp_path):
    chance = random.Random(0)
    cases = [case for case in plan_seeds.examples() if chance.random() < share]
    functions = {f"{case.key}({case.example})": example_as_function(case) for case in cases}
    check_all(opsmith, functions, tmp_path / "example.plan")


def test_pytorchs_layers_and_their_gradients_need_no_trust(tmp_path):
    torch.manual_seed(0)
    functions = {f"{i} {layer}": (layer, [x]) for i, (layer, x) in enumerate(plan_seeds.layers())}
    check_all(torch, functions, tmp_path / "layer.plan")
