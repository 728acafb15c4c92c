"""Entries against ATen's own schemas."""

import pytest

from generator.registry import aten
from generator.registry.load import load
from generator.registry.problems import RegistryError
from harness.process import ROOT


def entry(signature, more=""):
    names = [
        part.split()[-1]
        for part in signature.split("(", 1)[1].split(") ->")[0].split(", ")
        if "=" not in part and part != "*"
    ]
    example = ", ".join(f"{name.replace('self', 'input')}=1" for name in names)
    return f"- signature: {signature}\n  doc: Text.\n  python: [function]\n  examples: ['{example}']\n{more}"


@pytest.mark.parametrize(
    ("signature", "more", "fault"),
    [
        ("hardshrink(Tensor self, Scalar lambd=0.25) -> Tensor", "", "has the default 0.5 in ATen"),
        ("cosine_similarity(Tensor x1, Tensor x2, int dim=1, float eps=1e-6) -> Tensor", "", "default 1e-08"),
        ("rot90(Tensor self, int k=1, int[] dims=[1,0]) -> Tensor", "", "default [0,1]"),
        ("conv1d(Tensor input, Tensor weight, Tensor? bias=None, int[1] stride=2) -> Tensor", "", "'int[1] stride=2'"),
        ("soft_margin_loss(Tensor self, Tensor target, Reduction reduction=sum) -> Tensor", "", "default Mean"),
        ("diag_embed(Tensor self, int dim1=-2, int offset=0, int dim2=-1) -> Tensor", "", "'dim1' in another position"),
        ("addmm(Tensor self, Tensor mat2, Tensor mat1) -> Tensor", "", "'mat2' in another position"),
        ("gather(Tensor self, Tensor index, int dim) -> Tensor", "", "no schema of ATen's"),
        ("gather(Tensor self, int dim) -> Tensor", "", "no schema of ATen's"),
        ("relu_(Tensor self) -> Tensor", "", "ATen changes 'self'"),
        ("alias(Tensor self) -> Tensor", "", "the effect 'view'"),
        ("poisson(Tensor self) -> Tensor", "", "the effect 'random'"),
        ("hardshrnk(Tensor self) -> Tensor", "", "ATen has no op 'hardshrnk'"),
        ("add(Tensor self, Tensor other, *, Scalar alpha=2) -> Tensor", "  call: native::add\n", "default 1 in ATen"),
        ("avg_pool1d(Tensor self, int[1] kernel_size, int[1]? stride=None, bool ceil_mode=True) -> Tensor", "  call: mine::pool\n", "default False"),
        ("add(Tensor other, Tensor self, *, Scalar alpha=1) -> Tensor", "  call: native::add\n", "in another order"),
        ("hardshrink(Tensor self, Scalar lambd=0.5) -> Tensor", "  own_defaults: {lambd: No reason.}\n", "no default that differs"),
    ],
)  # fmt: skip
def test_a_departure_is_an_error_on_the_entrys_line(make_spec, signature, more, fault):
    with pytest.raises(RegistryError) as raised:
        load(make_spec(entry(signature, more), version=2))
    (problem,) = raised.value.problems
    assert fault in problem.fault and str(problem.location).endswith("extra.yaml:5")


def test_format_1_only_warns_and_a_stated_reason_settles_it(make_spec):
    signature = "hardshrink(Tensor self, Scalar lambd=0.25) -> Tensor"
    (warning,) = load(make_spec(entry(signature))).warnings
    assert "extra.yaml:5: warning: 'Scalar lambd=0.25' has the default 0.5" in str(warning)
    assert not load(
        make_spec(entry(signature, "  own_defaults: {lambd: Ours is finer.}"), version=2)
    ).warnings


def test_the_registry_agrees_with_the_installed_aten():
    registry = load(ROOT / "spec")
    assert aten.is_installed() and not registry.warnings
    assert sum(function.aten in aten.schemas() for function in registry.functions) > 800
