"""Probability distributions. From one seed, each draws PyTorch's numbers."""

from typing import TYPE_CHECKING

from opsmith._loading.paths import on_demand as _on_demand

_HOMES = {
    "._combined": "Independent MixtureSameFamily TransformedDistribution",
    "._continuous": "Beta Cauchy Chi2 Dirichlet Exponential FisherSnedecor Gamma Gumbel Laplace "
    "Normal StudentT Uniform",
    "._derived": "ExpRelaxedCategorical HalfCauchy HalfNormal InverseGamma Kumaraswamy LogNormal "
    "LogisticNormal LogitRelaxedBernoulli Pareto RelaxedBernoulli RelaxedOneHotCategorical Weibull",
    "._discrete": "Bernoulli Binomial Categorical Geometric Multinomial NegativeBinomial "
    "OneHotCategorical OneHotCategoricalStraightThrough Poisson",
    "._distribution": "Distribution",
    "._multivariate": "LowRankMultivariateNormal MultivariateNormal",
    ".constraint_registry": "biject_to transform_to",
    ".kl": "kl_divergence register_kl",
    ".transforms": "AbsTransform AffineTransform ComposeTransform CumulativeDistributionTransform "
    "ExpTransform IndependentTransform LowerCholeskyTransform PowerTransform ReshapeTransform "
    "SigmoidTransform SoftmaxTransform SoftplusTransform StickBreakingTransform TanhTransform "
    "Transform identity_transform",
}

if TYPE_CHECKING:
    from opsmith.distributions import constraint_registry as constraint_registry
    from opsmith.distributions import constraints as constraints
    from opsmith.distributions import kl as kl
    from opsmith.distributions import transforms as transforms
    from opsmith.distributions import utils as utils
    from opsmith.distributions._combined import *
    from opsmith.distributions._continuous import *
    from opsmith.distributions._derived import *
    from opsmith.distributions._discrete import *
    from opsmith.distributions._distribution import *
    from opsmith.distributions._multivariate import *
    from opsmith.distributions.constraint_registry import *
    from opsmith.distributions.kl import *
    from opsmith.distributions.transforms import *
else:
    __getattr__, __dir__ = _on_demand(
        globals(), "constraint_registry constraints kl transforms utils", _HOMES
    )
