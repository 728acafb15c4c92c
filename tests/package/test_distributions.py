"""From one seed, each distribution draws, scores and differentiates as PyTorch's does."""

import itertools

import pytest
import torch

import opsmith
from harness.porting import assert_ports
from opsmith._harness.compare import assert_same, outcome

START = """
D, leaves = t.distributions, []
def leaf(x):
    leaves.append(x.double().requires_grad_())
    return leaves[-1]
real = lambda *shape: leaf(t.randn(shape or (2, 3)))
positive = lambda *shape: leaf(t.rand(shape or (2, 3)) * 6 + 0.2)
unit = lambda: leaf(t.rand(2, 3) * 0.9 + 0.05)
def matrix(*batch):
    x = real(*batch, 3, 3)
    return x @ x.mT + t.eye(3)
"""
TRANSFORMED = "TransformedDistribution(D.Normal(real(), 0.5), {})"
FAMILIES = [
    *[f"{name}(real(), positive(3))" for name in ("Normal", "Laplace", "Cauchy", "Gumbel", "LogNormal", "LogisticNormal")],
    *[f"{name}(positive(), positive(3))" for name in ("Gamma", "Beta", "FisherSnedecor", "InverseGamma", "Pareto", "Weibull", "Kumaraswamy")],
    *[f"{name}(positive())" for name in ("Exponential", "Chi2", "Dirichlet", "Poisson", "HalfNormal", "HalfCauchy")],
    *[
        f"{name}{given})"
        for name in ("Bernoulli(", "Geometric(", "Binomial(7, ", "NegativeBinomial(positive(), ", "Categorical(", "OneHotCategorical(", "OneHotCategoricalStraightThrough(", "Multinomial(5, ", "RelaxedBernoulli(t.tensor(0.7).double(), ", "RelaxedOneHotCategorical(t.tensor(0.7).double(), ")
        for given in ("probs=unit()", "logits=real()")
    ],
    "Uniform(-positive(), positive())",
    "StudentT(positive(), real(), 2.0)",
    "MultivariateNormal(real(), matrix())",
    "MultivariateNormal(real(3), precision_matrix=matrix(2))",
    "MultivariateNormal(real(), scale_tril=t.linalg.cholesky(matrix(2)))",
    "LowRankMultivariateNormal(real(), real(3, 2), positive())",
    "Independent(D.Normal(real(), positive()), 1)",
    "MixtureSameFamily(D.Categorical(unit()), D.Normal(real(), positive()))",
    "MixtureSameFamily(D.Categorical(positive(2)), D.Independent(D.Laplace(real(), positive()), 1))",
    *map(TRANSFORMED.format, [
        "[D.TanhTransform(cache_size=1), D.AffineTransform(real(4, 1, 3), -2.0)]", "D.SigmoidTransform()",
        "[D.SoftplusTransform(), D.PowerTransform(t.tensor(2.0))]", "D.ReshapeTransform(t.Size([2, 3]), t.Size([6]))",
        "D.IndependentTransform(D.ComposeTransform([D.ExpTransform(), D.AffineTransform(1, positive())]), 1)",
        "[D.ExpTransform(), D.ExpTransform().inv, D.CumulativeDistributionTransform(D.Normal(0, 1))]",
        "D.AffineTransform(real(), positive(), event_dim=2)",
    ]),
]  # fmt: skip
QUESTIONS = [
    "tuple(d.batch_shape), tuple(d.event_shape), d.has_rsample, d.support.event_dim, d.support.is_discrete",
    "d.sample(), d.sample((4,)), t.rand(1)",
    "t.autograd.grad(d.rsample((4,)).sin().sum(), leaves, allow_unused=True)",
    "(y := d.log_prob(d.sample((4,)))), t.autograd.grad(y.sum(), leaves, allow_unused=True)",
    "(e := d.expand((5, *d.batch_shape))).batch_shape.numel(), (x := e.sample()), e.log_prob(x)",
    "d.cdf(d.sample()).detach()",
    "d.icdf(t.rand(d.batch_shape, dtype=t.float64)).detach()",
    "d.enumerate_support(), d.enumerate_support(False)",
    *[
        f"d.{name}.detach()"
        for name in (
            "mean",
            "mode",
            "variance",
            "stddev",
            "entropy()",
            "probs",
            "logits",
            "covariance_matrix",
            "precision_matrix",
        )
    ],
]
# PyTorch refuses these for no reason of the mathematics, or computes them in float32 or wrongly.
UNLIKE = {("Kumaraswamy", "d.mode.detach()")}


def answer(t, family, question):
    t.manual_seed(0)
    scope = {"t": t}
    exec(START + f"d = D.{family}", scope)
    return outcome(lambda: eval(question, scope))


@pytest.mark.filterwarnings("ignore")
@pytest.mark.parametrize("family", FAMILIES)
def test_a_family_answers_all_that_pytorchs_does(family):
    answered = 0
    for question in QUESTIONS:
        theirs = answer(torch, family, question)
        if isinstance(theirs, Exception) or (family.partition("(")[0], question) in UNLIKE:
            continue
        try:
            if isinstance(mine := answer(opsmith, family, question), Exception):
                raise mine
            assert_same(mine, theirs, rtol=2e-6, atol=2e-6)
        except Exception as error:
            error.add_note(question)
            raise
        answered += 1
    assert answered >= 4


def test_each_divergence_is_pytorchs():
    compared = 0
    for p, q in itertools.product(
        [f for f in FAMILIES if not f.startswith("Transformed")], repeat=2
    ):
        question = f"D.kl_divergence(d, D.{q}).detach()"
        if isinstance(mine := answer(opsmith, p, question), NotImplementedError):
            continue
        if not isinstance(theirs := answer(torch, p, question), Exception):
            assert not isinstance(mine, Exception), (p, q, mine)
            assert_same(mine, theirs, rtol=2e-6, atol=2e-6, msg=f"{p}, {q}")
            compared += 1
    assert compared >= 70


@pytest.mark.parametrize(
    "program",
    [
        "D.kl_divergence(D.Categorical(t.tensor([[0.0, 1], [1, 1]])), D.Categorical(t.tensor([[1.0, 1], [0, 1]])))",
        "D.Categorical(logits=t.tensor([0, -1e999, 1])).entropy(), D.Normal(0, 1, validate_args=False).log_prob(t.tensor(2))",
        "[f(c)(t.randn(2, 3, 3)) for f in (D.biject_to, D.transform_to) for C in [D.constraints] for c in (C.real_vector, C.positive, C.less_than(2), C.interval(1, 3), C.simplex)], D.transform_to(D.constraints.lower_cholesky)(t.randn(3, 3))",
        "class Squashed(D.Transform):\n    domain, codomain, bijective = D.constraints.real, D.constraints.real, True\n    def _call(self, x): return x.sinh()\n    def _inverse(self, y): return y.asinh()\n    def log_abs_det_jacobian(self, x, y): return x.cosh().log()\nd = D.TransformedDistribution(D.Normal(real(), 1), [Squashed(cache_size=1)]); d.log_prob(d.rsample())",
        "class Mine(D.Normal): pass\nD.register_kl(Mine, D.Normal)(lambda p, q: t.ones(1)); D.kl_divergence(Mine(0, 1), D.Normal(0, 2)), repr(Mine(0.5, 1))",
    ],
)
def test_a_program_matches_pytorchs(program):
    assert_ports(START + program, fails=False)


@pytest.mark.parametrize(
    "program",
    [
        "D.Normal(0, -1)",
        "D.Normal(t.tensor(1e999) * 0, 1)",
        "D.Uniform(2, 1)",
        "D.Bernoulli()",
        "D.Bernoulli(0.5).log_prob(t.tensor(0.5))",
        "D.Bernoulli(0.5).rsample()",
        "D.Categorical(t.tensor([-1.0, 3]))",
        "D.Categorical(t.ones(2)).log_prob(t.tensor(2))",
        "D.Normal(real(), 1).log_prob(t.ones(4))",
        "D.MultivariateNormal(t.zeros(2), -t.eye(2))",
        "D.kl_divergence(D.Normal(0, 1), D.Cauchy(0, 1))",
    ],
)
def test_a_mistake_raises_pytorchs_exception(program):
    assert_ports(START + program, fails=True)
