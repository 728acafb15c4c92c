"""Replays PyTorch's own samples of its layers on opsmith. As a script, it prints each failure."""

import copy
import pickle
import warnings

import torch
from torch.testing._internal.common_modules import module_db

import opsmith
from harness.op_db import translated
from opsmith._harness.compare import assert_same, outcome

TOLERANCE = {"rtol": 1e-7, "atol": 1e-9}


def label(entry):
    return entry.module_cls.__name__


def _use(library, name, construction, call, is_training):
    """All that a program sees of a layer, from one seed."""
    library.manual_seed(0)
    layer = getattr(library.nn, name)(*construction[0], **construction[1]).double()
    layer.train(is_training)
    leaves = [x for x in tensors_in(call) if x.requires_grad]
    result = layer(*call[0], **call[1])
    outputs = [y for y in tensors_in(result) if y.requires_grad]
    seeds = [library.randn(y.shape, dtype=y.dtype) for y in outputs]
    targets = [*leaves, *(p for p in layer.parameters() if p.requires_grad)]
    grads = outputs and library.autograd.grad(outputs, targets, seeds, allow_unused=True)
    return layer, (result, grads, dict(layer.state_dict()), library.rand(1))


def tensors_in(value):
    if isinstance(value, (tuple, list, dict)):
        items = value.values() if isinstance(value, dict) else value
        return [x for item in items for x in tensors_in(item)]
    return [value] if isinstance(value, (torch.Tensor, opsmith.Tensor)) else []


def samples(entry, is_training):
    torch.manual_seed(0)
    return entry.module_inputs_func(
        entry, device="cpu", dtype=torch.float64, requires_grad=True, training=is_training
    )


def replay(entry):
    """Raises at the first sample on which the two libraries differ. Returns how many agreed."""
    count = 0
    for is_training in (True, False)[: 1 + entry.train_and_eval_differ]:
        for sample in [s for s in samples(entry, is_training) if s.forward_input is not None]:
            theirs = [(x.args, x.kwargs) for x in (sample.constructor_input, sample.forward_input)]
            ours = translated(theirs, keeps_flags=True)
            with warnings.catch_warnings(action="ignore"):
                peer, expected = _use(torch, label(entry), *theirs, is_training)
                layer, found = _use(opsmith, label(entry), *ours, is_training)
            try:
                assert_same(found, expected, **TOLERANCE)
                assert repr(layer) == repr(peer)
                for duplicate in (copy.deepcopy(layer), pickle.loads(pickle.dumps(layer))):
                    assert_same(dict(duplicate.state_dict()), expected[2], **TOLERANCE)
                own = {name for name in dir(layer) if name[0] == "_" and name[1] != "_"}
                assert {n for n in own - set(dir(peer)) if not n.startswith("_opsmith_")} == set()
            except Exception as error:
                error.add_note(f"in the sample {sample.desc!r} of {peer}")
                raise
            count += 1
    return count


if __name__ == "__main__":
    for entry in module_db:
        if isinstance(result := outcome(lambda entry=entry: replay(entry)), Exception):
            import traceback

            place = traceback.extract_tb(result.__traceback__)[-1]
            print(
                label(entry),
                repr(result)[:300],
                place.name,
                place.line,
                getattr(result, "__notes__", ""),
                flush=True,
            )
