"""PyTorch's module paths that have no file here, and the names that are left out on purpose."""

import sys
from collections.abc import Callable, Mapping
from importlib import import_module
from importlib.machinery import ModuleSpec
from types import ModuleType
from typing import Any

# Each of a package's children named here offers the package's own names.
_ALIASES = {
    "nn": "modules parameter",
    "nn.modules": "activation adaptive batchnorm channelshuffle container conv distance dropout "
    "flatten fold instancenorm lazy linear loss module normalization padding pixelshuffle pooling "
    "rnn sparse transformer upsampling utils",
    "nn.parallel": "data_parallel distributed",
    "nn.utils": "clip_grad convert_parameters init spectral_norm weight_norm",
    "optim": "adadelta adagrad adam adamax adamw asgd lbfgs nadam optimizer radam rmsprop rprop "
    "sgd sparse_adam",
    "autograd": "anomaly_mode function grad_mode gradcheck variable",
    "amp": "autocast_mode grad_scaler",
    "utils.data": "dataloader dataset distributed sampler _utils",
    "utils.data._utils": "collate",
    "distributions": "bernoulli beta binomial categorical cauchy chi2 dirichlet distribution "
    "exponential fishersnedecor gamma geometric gumbel half_cauchy half_normal independent "
    "inverse_gamma kumaraswamy laplace log_normal logistic_normal lowrank_multivariate_normal "
    "mixture_same_family multinomial multivariate_normal negative_binomial normal "
    "one_hot_categorical pareto poisson relaxed_bernoulli relaxed_categorical studentT "
    "transformed_distribution uniform weibull",
}
_LEFT_OUT = {
    "compile jit fx _dynamo _inductor compiler nn.Module.compile": (
        "opsmith.plan.capture records a function and replays it faster"
    ),
    "export onnx": "export with PyTorch, and run the program with opsmith.plan",
    "func vmap autograd.forward_ad": (
        "use opsmith.autograd.functional, or opsmith.tape for a batch of scalar functions"
    ),
    "hub utils.model_zoo": "download the file yourself, and read it with opsmith.load",
    "library ops utils.cpp_extension": "put your kernels in a pack: run `opsmith new`",
    "profiler autograd.profiler": "PyTorch's own profiler sees opsmith's ops, so use that",
    "ao quantization": "quantise with PyTorch, and run the program with opsmith.executorch",
    "nested": "pad with opsmith.nn.utils.rnn.pad_sequence, and pass a mask",
    "utils.tensorboard": "use tensorboard.summary.Writer, and give it numbers or NumPy arrays",
    "autograd.graph": "use Tensor.register_hook, or opsmith.utils.checkpoint to save memory",
    "serialization": "opsmith.load reads only tensors and plain values, so save a state_dict",
    "set_default_device get_default_device": (
        "the default is the CPU, so pass device= to each factory, and move a model with to()"
    ),
    "set_default_tensor_type": "use opsmith.set_default_dtype, and pass device= to each factory",
    "Tensor.share_memory_ nn.Module.share_memory": (
        "processes train one model with opsmith.nn.parallel.DistributedDataParallel"
    ),
    "Tensor.storage Tensor.untyped_storage": "use data_ptr() and nbytes, or view(opsmith.uint8)",
}
# Programs import these at the top and often never use them, so only their names are refused.
_IMPORTABLE = "opsmith.hub", "opsmith.utils.model_zoo", "opsmith.onnx", "opsmith.profiler"


def _advice(path: str) -> str | None:
    for names, instead in _LEFT_OUT.items():
        if path.removeprefix("opsmith.") in names.split():
            return f"{path} is left out on purpose: {instead}"
    return None


def _is_alias(path: str) -> bool:
    parent, _, child = path.removeprefix("opsmith.").rpartition(".")
    return child in _ALIASES.get(parent, "").split()


class _Namesake(ModuleType):
    """An alias named like a function of its parent, whose place it takes on being imported."""

    def __call__(self, *args: Any, **kwargs: Any) -> Any:
        return getattr(self, self.__name__.rpartition(".")[2])(*args, **kwargs)


class _Loader:
    def create_module(self, spec: ModuleSpec) -> ModuleType | None:
        if spec.name not in _IMPORTABLE and (advice := _advice(spec.name)):
            raise ModuleNotFoundError(advice)
        parent, _, name = spec.name.rpartition(".")
        if _is_alias(parent) or name not in dir(sys.modules[parent]):
            return None
        module = _Namesake(spec.name)
        setattr(module, name, getattr(sys.modules[parent], name))
        return module

    def exec_module(self, module: ModuleType) -> None:
        parent = sys.modules[module.__name__.rpartition(".")[0]]

        def find(name: str) -> Any:
            if advice := _advice(module.__name__):
                raise AttributeError(advice)
            if _is_alias(f"{module.__name__}.{name}"):
                return import_module(f"{module.__name__}.{name}")
            if name.startswith("__") and name != "__all__":
                raise AttributeError(f"module {module.__name__!r} has no attribute {name!r}")
            return getattr(parent, name)

        vars(module).update(
            __getattr__=find, __dir__=lambda: dir(parent) * _is_alias(module.__name__)
        )


def spec_of(path: str) -> ModuleSpec | None:
    if not (_is_alias(path) or _advice(path)):
        return None
    return ModuleSpec(path, _Loader(), is_package=True)  # type: ignore[arg-type]


def missing(package: str, name: str) -> Any:
    """What a package's `__getattr__` does with a name that it lacks."""
    path = f"{package}.{name}"
    if _is_alias(path):
        return import_module(path)
    raise AttributeError(_advice(path) or f"module {package!r} has no attribute {name!r}")


def on_demand(
    scope: dict[str, Any], children: str = "", homes: Mapping[str, str] = {}
) -> tuple[Callable[[str], Any], Callable[[], list[str]]]:
    """A package's `__getattr__` and `__dir__`, which import its parts when they are first used.

    `homes` has the names that each of its private modules gives it.
    """
    package = scope["__name__"]
    home_of = {name: home for home, names in homes.items() for name in names.split()}

    def find(name: str) -> Any:
        if name in children.split():
            return import_module(f"{package}.{name}")
        if name == "__all__":
            return [each for each in listed() if each[0] != "_" and each != "TYPE_CHECKING"]
        if name not in home_of:
            return missing(package, name)
        return scope.setdefault(name, getattr(import_module(home_of[name], package), name))

    def listed() -> list[str]:
        return sorted({*scope, *children.split(), *home_of} - {"TYPE_CHECKING"})

    return find, listed
