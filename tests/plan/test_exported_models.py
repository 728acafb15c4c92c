"""Plans of real architectures, against the modules that they were exported from."""

import runpy

import pytest
import torch
import transformers

import opsmith
from harness import architectures
from harness.process import ROOT
from opsmith._harness.compare import as_torch

pytestmark = pytest.mark.filterwarnings("ignore::FutureWarning")


def saved_and_loaded(program, folder):
    opsmith.plan.from_exported(program).save(folder / "model.plan")
    return opsmith.plan.load(folder / "model.plan")


def difference(actual, expected):
    """The largest, as a fraction of the largest result."""
    assert (actual.shape, actual.dtype) == (expected.shape, expected.dtype)
    return ((actual - expected).abs().max() / expected.abs().max()).nan_to_num(1).item()


def worst_difference(plan, module, model, sizes):
    differences = []
    for batch, length in sizes:
        inputs = architectures.inputs_of(model, batch, length)
        with torch.no_grad():
            actual, expected = plan(**inputs), module(**inputs)
        assert type(actual) is dict and list(actual) == list(expected)
        differences += map(difference, actual.values(), expected.values())
    return max(differences)


@pytest.mark.parametrize("is_decomposed", [False, pytest.param(True, marks=pytest.mark.release)])
@pytest.mark.parametrize("name", architectures.SMALL)
def test_a_small_model_gives_pytorchs_results_and_gradients(name, is_decomposed, tmp_path):
    model = architectures.small(name)
    if is_decomposed and name == "gpt2":  # PyTorch cannot decompose its fused attention.
        model.set_attn_implementation("eager")
    program = architectures.exported(model)
    program = program.run_decompositions() if is_decomposed else program
    plan, module = saved_and_loaded(program, tmp_path), program.module()
    assert set(plan.state) >= set(model.state_dict())
    assert worst_difference(plan, module, model, [(3, 7), (1, 1), (2, 12), (3, 7)]) < 1e-5

    inputs = architectures.inputs_of(model, 2, 5)
    for function in plan, module:
        sum(result.sin().sum() for result in function(**inputs).values()).backward()
    reached = {name: p for name, p in module.named_parameters() if p.grad is not None}
    assert len(reached) > 10
    for key, parameter in reached.items():
        torch.testing.assert_close(as_torch(plan.state[key].grad), parameter.grad, msg=key)


@pytest.mark.release
@pytest.mark.parametrize(
    ("kind", "name", "settings"),
    [
        ("AutoModelForImageClassification", "google/vit-base-patch16-224", {}),
        ("AutoModelForCausalLM", "distilbert/distilgpt2", {"use_cache": False}),
        ("AutoModel", "sentence-transformers/all-MiniLM-L6-v2", {}),
    ],
)
def test_a_pretrained_model_gives_eager_pytorchs_results(kind, name, settings, tmp_path):
    try:
        model = getattr(transformers, kind).from_pretrained(name, **settings).eval()
    except OSError as error:
        pytest.skip(f"{name} could not be downloaded: {error}")
    torch.manual_seed(0)
    plan = saved_and_loaded(architectures.exported(model), tmp_path)
    worst = worst_difference(plan, model, model, [(1, 1), (2, 24), (3, 9)])
    print(f"{name}: the largest difference is {worst:.1e} of the largest result")
    assert worst < 1e-4


@pytest.mark.release
def test_the_pretrained_resnet18_gives_eager_pytorchs_results(tmp_path, monkeypatch):
    monkeypatch.syspath_prepend(examples := ROOT / "docs/examples")
    try:
        model = runpy.run_path(str(examples / "export_resnet18.py"))["resnet18"]()
    except OSError as error:
        pytest.skip(f"ResNet-18 could not be downloaded: {error}")
    torch.manual_seed(0)
    shapes = [dict.fromkeys([0, 2, 3], torch.export.Dim.DYNAMIC)]
    program = torch.export.export(model, (torch.zeros(2, 3, 224, 192),), dynamic_shapes=shapes)
    plan, sizes = saved_and_loaded(program, tmp_path), [(1, 3, 224, 224), (3, 3, 97, 160)]
    with torch.no_grad():
        worst = max(difference(plan(x), model(x)) for x in map(torch.randn, sizes))
    print(f"ResNet-18: the largest difference is {worst:.1e} of the largest result")
    assert worst < 1e-4
