# Generated from the registry. Do not edit.
from opsmith._harness.kernel_case import KernelCase
from opsmith._harness.library import Library
from opsmith._harness.op_case import OpCase

LIBRARY = Library("opsmith", __file__)


def test_rand():
    case = OpCase(
        LIBRARY, "rand", ["opsmith.rand"],
        ["size", "generator", "dtype", "layout", "device", "pin_memory"],
        effects=["reads", "random"],
        defaults={
            "generator": "None", "dtype": "None", "layout": "None", "device": "None",
            "pin_memory": "None"},
        others={
            "generator": ["Generator().manual_seed(7)"],
            "dtype": ["float64", "float32", "int32", "complex128"], "layout": ["sparse_coo"],
            "device": ["\"meta\""], "pin_memory": ["True", "False"]},
        takes_out="opsmith.rand", takes_requires_grad="opsmith.rand")
    case.check("(2, 3)")


def test_randn():
    case = OpCase(
        LIBRARY, "randn", ["opsmith.randn"],
        ["size", "generator", "dtype", "layout", "device", "pin_memory"],
        effects=["reads", "random"],
        defaults={
            "generator": "None", "dtype": "None", "layout": "None", "device": "None",
            "pin_memory": "None"},
        others={
            "generator": ["Generator().manual_seed(7)"],
            "dtype": ["float64", "float32", "int32", "complex128"], "layout": ["sparse_coo"],
            "device": ["\"meta\""], "pin_memory": ["True", "False"]},
        takes_out="opsmith.randn", takes_requires_grad="opsmith.randn")
    case.check("(2, 3)")


def test_randint():
    case = OpCase(
        LIBRARY, "randint", ["opsmith.randint"],
        ["high", "size", "generator", "dtype", "layout", "device", "pin_memory"],
        effects=["reads", "random"],
        defaults={
            "generator": "None", "dtype": "None", "layout": "None", "device": "None",
            "pin_memory": "None"},
        others={
            "generator": ["Generator().manual_seed(7)"],
            "dtype": ["float64", "float32", "int32", "complex128"], "layout": ["sparse_coo"],
            "device": ["\"meta\""], "pin_memory": ["True", "False"]},
        takes_out="opsmith.randint", takes_requires_grad="opsmith.randint")
    case.check("10, (2, 3)")


def test_randint_low():
    case = OpCase(
        LIBRARY, "randint_low", ["opsmith.randint"],
        ["low", "high", "size", "generator", "dtype", "layout", "device", "pin_memory"],
        effects=["reads", "random"],
        defaults={
            "generator": "None", "dtype": "None", "layout": "None", "device": "None",
            "pin_memory": "None"},
        others={
            "generator": ["Generator().manual_seed(7)"],
            "dtype": ["float64", "float32", "int32", "complex128"], "layout": ["sparse_coo"],
            "device": ["\"meta\""], "pin_memory": ["True", "False"]},
        takes_out="opsmith.randint", takes_requires_grad="opsmith.randint")
    case.check("-5, 5, (2, 3)")


def test_randperm():
    case = OpCase(
        LIBRARY, "randperm", ["opsmith.randperm"],
        ["n", "generator", "dtype", "layout", "device", "pin_memory"], effects=["reads", "random"],
        defaults={
            "generator": "None", "dtype": "None", "layout": "None", "device": "None",
            "pin_memory": "None"},
        others={
            "generator": ["Generator().manual_seed(7)"],
            "dtype": ["float64", "float32", "int32", "complex128"], "layout": ["sparse_coo"],
            "device": ["\"meta\""], "pin_memory": ["True", "False"]},
        takes_out="opsmith.randperm", takes_requires_grad="opsmith.randperm")
    case.check("6")


def test_rand_like():
    case = OpCase(
        LIBRARY, "rand_like", ["opsmith.rand_like"],
        ["input", "generator", "dtype", "layout", "device", "pin_memory", "memory_format"],
        effects=["reads", "random"],
        defaults={
            "generator": "None", "dtype": "None", "layout": "None", "device": "None",
            "pin_memory": "None", "memory_format": "None"},
        others={
            "generator": ["Generator().manual_seed(7)"],
            "dtype": ["float64", "float32", "int32", "complex128"], "layout": ["sparse_coo"],
            "device": ["\"meta\""], "pin_memory": ["True", "False"],
            "memory_format": ["contiguous_format", "channels_last"]},
        takes_out="opsmith.rand_like", takes_requires_grad="opsmith.rand_like")
    case.check("randn(3, 4)")


def test_randn_like():
    case = OpCase(
        LIBRARY, "randn_like", ["opsmith.randn_like"],
        ["input", "generator", "dtype", "layout", "device", "pin_memory", "memory_format"],
        effects=["reads", "random"],
        defaults={
            "generator": "None", "dtype": "None", "layout": "None", "device": "None",
            "pin_memory": "None", "memory_format": "None"},
        others={
            "generator": ["Generator().manual_seed(7)"],
            "dtype": ["float64", "float32", "int32", "complex128"], "layout": ["sparse_coo"],
            "device": ["\"meta\""], "pin_memory": ["True", "False"],
            "memory_format": ["contiguous_format", "channels_last"]},
        takes_out="opsmith.randn_like", takes_requires_grad="opsmith.randn_like")
    case.check("randn(3, 4)")


def test_randint_like():
    case = OpCase(
        LIBRARY, "randint_like", ["opsmith.randint_like"],
        ["input", "high", "generator", "dtype", "layout", "device", "pin_memory", "memory_format"],
        effects=["reads", "random"],
        defaults={
            "generator": "None", "dtype": "None", "layout": "None", "device": "None",
            "pin_memory": "None", "memory_format": "None"},
        others={
            "generator": ["Generator().manual_seed(7)"],
            "dtype": ["float64", "float32", "int32", "complex128"], "layout": ["sparse_coo"],
            "device": ["\"meta\""], "pin_memory": ["True", "False"],
            "memory_format": ["contiguous_format", "channels_last"]},
        takes_out="opsmith.randint_like", takes_requires_grad="opsmith.randint_like")
    case.check("randn(3, 4), 10")


def test_randint_like_low():
    case = OpCase(
        LIBRARY, "randint_like_low", ["opsmith.randint_like"],
        ["input", "low", "high", "generator", "dtype", "layout", "device", "pin_memory", "memory_format"],
        effects=["reads", "random"],
        defaults={
            "generator": "None", "dtype": "None", "layout": "None", "device": "None",
            "pin_memory": "None", "memory_format": "None"},
        others={
            "generator": ["Generator().manual_seed(7)"],
            "dtype": ["float64", "float32", "int32", "complex128"], "layout": ["sparse_coo"],
            "device": ["\"meta\""], "pin_memory": ["True", "False"],
            "memory_format": ["contiguous_format", "channels_last"]},
        takes_out="opsmith.randint_like", takes_requires_grad="opsmith.randint_like")
    case.check("randn(3, 4), -5, 5")


def test_normal():
    case = OpCase(
        LIBRARY, "normal", ["opsmith.normal"], ["mean", "std", "generator"],
        effects=["reads", "random"], defaults={"generator": "None"},
        others={"generator": ["Generator().manual_seed(7)"]}, takes_out="opsmith.normal")
    case.check("randn(3, 4), rand(3, 4)")


def test_normal_tensor_float():
    case = OpCase(
        LIBRARY, "normal_tensor_float", ["opsmith.normal"], ["mean", "std", "generator"],
        effects=["reads", "random"], defaults={"std": "1", "generator": "None"},
        others={"std": ["0.3", "2"], "generator": ["Generator().manual_seed(7)"]},
        takes_out="opsmith.normal")
    case.check("randn(3, 4), std=0.5")


def test_normal_float_tensor():
    case = OpCase(
        LIBRARY, "normal_float_tensor", ["opsmith.normal"], ["mean", "std", "generator"],
        effects=["reads", "random"], defaults={"generator": "None"},
        others={"generator": ["Generator().manual_seed(7)"]}, takes_out="opsmith.normal")
    case.check("1.0, rand(3, 4)")


def test_normal_float_float():
    case = OpCase(
        LIBRARY, "normal_float_float", ["opsmith.normal"],
        ["mean", "std", "size", "generator", "dtype", "layout", "device", "pin_memory"],
        effects=["reads", "random"],
        defaults={
            "generator": "None", "dtype": "None", "layout": "None", "device": "None",
            "pin_memory": "None"},
        others={
            "generator": ["Generator().manual_seed(7)"],
            "dtype": ["float64", "float32", "int32", "complex128"], "layout": ["sparse_coo"],
            "device": ["\"meta\""], "pin_memory": ["True", "False"]},
        takes_out="opsmith.normal", takes_requires_grad="opsmith.normal")
    case.check("1.0, 0.5, (2, 3)")


def test_bernoulli():
    case = OpCase(
        LIBRARY, "bernoulli", ["opsmith.bernoulli", "Tensor.bernoulli"], ["input", "generator"],
        effects=["reads", "random"], defaults={"generator": "None"},
        others={"generator": ["Generator().manual_seed(7)"]}, takes_out="opsmith.bernoulli")
    case.check("rand(3, 4)")


def test_bernoulli_p():
    case = OpCase(
        LIBRARY, "bernoulli_p", ["opsmith.bernoulli", "Tensor.bernoulli"],
        ["input", "p", "generator"], effects=["reads", "random"], defaults={"generator": "None"},
        others={"generator": ["Generator().manual_seed(7)"]}, takes_out="opsmith.bernoulli")
    case.check("rand(3, 4), 0.3")


def test_bernoulli_():
    case = OpCase(
        LIBRARY, "bernoulli_", ["Tensor.bernoulli_"], ["input", "p", "generator"],
        effects=["reads", "writes", "random"], defaults={"p": "0.5", "generator": "None"},
        others={"p": ["0.3", "2"], "generator": ["Generator().manual_seed(7)"]}, mutates=["input"])
    case.check("randn(3, 4), 0.3")


def test_bernoulli_tensor_():
    case = OpCase(
        LIBRARY, "bernoulli_tensor_", ["Tensor.bernoulli_"], ["input", "p", "generator"],
        effects=["reads", "writes", "random"], defaults={"generator": "None"},
        others={"generator": ["Generator().manual_seed(7)"]}, mutates=["input"])
    case.check("randn(3, 4), rand(3, 4)")


def test_multinomial():
    case = OpCase(
        LIBRARY, "multinomial", ["opsmith.multinomial", "Tensor.multinomial"],
        ["input", "num_samples", "replacement", "generator"], effects=["reads", "random"],
        defaults={"replacement": "False", "generator": "None"},
        others={"replacement": ["True", "False"], "generator": ["Generator().manual_seed(7)"]},
        takes_out="opsmith.multinomial")
    case.check("rand(3, 4), 2")


def test_poisson():
    case = OpCase(
        LIBRARY, "poisson", ["opsmith.poisson"], ["input", "generator"],
        effects=["reads", "random"], defaults={"generator": "None"},
        others={"generator": ["Generator().manual_seed(7)"]}, takes_out="opsmith.poisson")
    case.check("rand(3, 4) * 5")


def test_binomial():
    case = OpCase(
        LIBRARY, "binomial", ["opsmith.binomial"], ["count", "prob", "generator"],
        effects=["reads", "random"], defaults={"generator": "None"},
        others={"generator": ["Generator().manual_seed(7)"]}, is_guarded=True,
        takes_out="opsmith.binomial")
    case.check("full((4,), 10.0), rand(4)")


def test_normal_():
    case = OpCase(
        LIBRARY, "normal_", ["Tensor.normal_"], ["input", "mean", "std", "generator"],
        effects=["reads", "writes", "random"],
        defaults={"mean": "0", "std": "1", "generator": "None"},
        others={
            "mean": ["0.3", "2"], "std": ["0.3", "2"], "generator": ["Generator().manual_seed(7)"]},
        mutates=["input"])
    case.check("randn(3, 4), mean=1.0, std=0.5")


def test_uniform_():
    case = OpCase(
        LIBRARY, "uniform_", ["Tensor.uniform_"], ["input", "from_", "to", "generator"],
        effects=["reads", "writes", "random"],
        defaults={"from_": "0", "to": "1", "generator": "None"},
        others={
            "from_": ["0.3", "2"], "to": ["0.3", "2"], "generator": ["Generator().manual_seed(7)"]},
        mutates=["input"])
    case.check("randn(3, 4), -1, 1")


def test_random_():
    case = OpCase(
        LIBRARY, "random_", ["Tensor.random_"], ["input", "generator"],
        effects=["reads", "writes", "random"], defaults={"generator": "None"},
        others={"generator": ["Generator().manual_seed(7)"]}, mutates=["input"])
    case.check("arange(4)")


def test_random_to_():
    case = OpCase(
        LIBRARY, "random_to_", ["Tensor.random_"], ["input", "to", "generator"],
        effects=["reads", "writes", "random"], defaults={"generator": "None"},
        others={"generator": ["Generator().manual_seed(7)"]}, mutates=["input"])
    case.check("arange(4), 10")


def test_random_range_():
    case = OpCase(
        LIBRARY, "random_range_", ["Tensor.random_"], ["input", "from_", "to", "generator"],
        effects=["reads", "writes", "random"], defaults={"generator": "None"},
        others={"to": ["0", "1", "2"], "generator": ["Generator().manual_seed(7)"]},
        mutates=["input"])
    case.check("arange(4), -5, 5")


def test_exponential_():
    case = OpCase(
        LIBRARY, "exponential_", ["Tensor.exponential_"], ["input", "lambd", "generator"],
        effects=["reads", "writes", "random"], defaults={"lambd": "1", "generator": "None"},
        others={"lambd": ["0.3", "2"], "generator": ["Generator().manual_seed(7)"]},
        mutates=["input"])
    case.check("randn(3, 4), lambd=2.0")


def test_geometric_():
    case = OpCase(
        LIBRARY, "geometric_", ["Tensor.geometric_"], ["input", "p", "generator"],
        effects=["reads", "writes", "random"], defaults={"generator": "None"},
        others={"generator": ["Generator().manual_seed(7)"]}, mutates=["input"])
    case.check("randn(3, 4), 0.3")


def test_cauchy_():
    case = OpCase(
        LIBRARY, "cauchy_", ["Tensor.cauchy_"], ["input", "median", "sigma", "generator"],
        effects=["reads", "writes", "random"],
        defaults={"median": "0", "sigma": "1", "generator": "None"},
        others={
            "median": ["0.3", "2"], "sigma": ["0.3", "2"],
            "generator": ["Generator().manual_seed(7)"]},
        mutates=["input"])
    case.check("randn(3, 4), sigma=2.0")


def test_log_normal_():
    case = OpCase(
        LIBRARY, "log_normal_", ["Tensor.log_normal_"], ["input", "mean", "std", "generator"],
        effects=["reads", "writes", "random"],
        defaults={"mean": "1", "std": "2", "generator": "None"},
        others={"mean": ["0.3", "2"], "std": ["0.3"], "generator": ["Generator().manual_seed(7)"]},
        mutates=["input"])
    case.check("randn(3, 4), std=0.5")


def test_standard_gamma():
    case = OpCase(
        LIBRARY, "standard_gamma", ["opsmith._standard_gamma"], ["input", "generator"],
        effects=["reads", "random"], defaults={"generator": "None"},
        others={"generator": ["Generator().manual_seed(7)"]}, is_guarded=True,
        takes_out="opsmith._standard_gamma")
    case.check("rand(3, 4) + 0.5")


def test_sample_dirichlet():
    case = OpCase(
        LIBRARY, "sample_dirichlet", ["opsmith._sample_dirichlet"], ["input", "generator"],
        effects=["reads", "random"], defaults={"generator": "None"},
        others={"generator": ["Generator().manual_seed(7)"]}, is_guarded=True,
        takes_out="opsmith._sample_dirichlet")
    case.check("rand(3, 4) + 0.5")


def test_dirichlet_grad():
    case = OpCase(
        LIBRARY, "dirichlet_grad", ["opsmith._dirichlet_grad"], ["x", "alpha", "total"],
        effects=["reads", "random"], takes_out="opsmith._dirichlet_grad")
    case.check("rand(3, 4), rand(3, 4) + 0.5, rand(3, 4) + 2")
