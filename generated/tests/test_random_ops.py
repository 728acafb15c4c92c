# Generated from the registry by `make generate`. Do not edit.
from harness.op_case import OpCase


def test_rand():
    case = OpCase(
        places=["opsmith.rand"],
        parameters=["size", "generator", "dtype", "layout", "device", "pin_memory"],
        takes_out="opsmith.rand", takes_requires_grad="opsmith.rand")
    case.check("(2, 3)")


def test_randn():
    case = OpCase(
        places=["opsmith.randn"],
        parameters=["size", "generator", "dtype", "layout", "device", "pin_memory"],
        takes_out="opsmith.randn", takes_requires_grad="opsmith.randn")
    case.check("(2, 3)")


def test_randint():
    case = OpCase(
        places=["opsmith.randint"],
        parameters=["high", "size", "generator", "dtype", "layout", "device", "pin_memory"],
        takes_out="opsmith.randint", takes_requires_grad="opsmith.randint")
    case.check("10, (2, 3)")


def test_randint_low():
    case = OpCase(
        places=["opsmith.randint"],
        parameters=["low", "high", "size", "generator", "dtype", "layout", "device", "pin_memory"],
        takes_out="opsmith.randint", takes_requires_grad="opsmith.randint")
    case.check("-5, 5, (2, 3)")


def test_randperm():
    case = OpCase(
        places=["opsmith.randperm"],
        parameters=["n", "generator", "dtype", "layout", "device", "pin_memory"],
        takes_out="opsmith.randperm", takes_requires_grad="opsmith.randperm")
    case.check("6")


def test_rand_like():
    case = OpCase(
        places=["opsmith.rand_like"],
        parameters=["input", "generator", "dtype", "layout", "device", "pin_memory", "memory_format"],
        takes_out="opsmith.rand_like", takes_requires_grad="opsmith.rand_like")
    case.check("randn(3, 4)")


def test_randn_like():
    case = OpCase(
        places=["opsmith.randn_like"],
        parameters=["input", "generator", "dtype", "layout", "device", "pin_memory", "memory_format"],
        takes_out="opsmith.randn_like", takes_requires_grad="opsmith.randn_like")
    case.check("randn(3, 4)")


def test_randint_like():
    case = OpCase(
        places=["opsmith.randint_like"],
        parameters=["input", "high", "generator", "dtype", "layout", "device", "pin_memory", "memory_format"],
        takes_out="opsmith.randint_like", takes_requires_grad="opsmith.randint_like")
    case.check("randn(3, 4), 10")


def test_randint_like_low():
    case = OpCase(
        places=["opsmith.randint_like"],
        parameters=["input", "low", "high", "generator", "dtype", "layout", "device", "pin_memory", "memory_format"],
        takes_out="opsmith.randint_like", takes_requires_grad="opsmith.randint_like")
    case.check("randn(3, 4), -5, 5")


def test_normal():
    case = OpCase(
        places=["opsmith.normal"], parameters=["mean", "std", "generator"],
        takes_out="opsmith.normal")
    case.check("randn(3, 4), rand(3, 4)")


def test_normal_tensor_float():
    case = OpCase(
        places=["opsmith.normal"], parameters=["mean", "std", "generator"],
        takes_out="opsmith.normal")
    case.check("randn(3, 4), std=0.5")


def test_normal_float_tensor():
    case = OpCase(
        places=["opsmith.normal"], parameters=["mean", "std", "generator"],
        takes_out="opsmith.normal")
    case.check("1.0, rand(3, 4)")


def test_normal_float_float():
    case = OpCase(
        places=["opsmith.normal"],
        parameters=["mean", "std", "size", "generator", "dtype", "layout", "device", "pin_memory"],
        takes_out="opsmith.normal", takes_requires_grad="opsmith.normal")
    case.check("1.0, 0.5, (2, 3)")


def test_bernoulli():
    case = OpCase(
        places=["opsmith.bernoulli", "Tensor.bernoulli"], parameters=["input", "generator"],
        takes_out="opsmith.bernoulli")
    case.check("rand(3, 4)")


def test_bernoulli_p():
    case = OpCase(
        places=["opsmith.bernoulli", "Tensor.bernoulli"], parameters=["input", "p", "generator"],
        takes_out="opsmith.bernoulli")
    case.check("rand(3, 4), 0.3")


def test_bernoulli_():
    case = OpCase(
        places=["Tensor.bernoulli_"], parameters=["input", "p", "generator"], mutates=["input"])
    case.check("randn(3, 4), 0.3")


def test_bernoulli_tensor_():
    case = OpCase(
        places=["Tensor.bernoulli_"], parameters=["input", "p", "generator"], mutates=["input"])
    case.check("randn(3, 4), rand(3, 4)")


def test_multinomial():
    case = OpCase(
        places=["opsmith.multinomial", "Tensor.multinomial"],
        parameters=["input", "num_samples", "replacement", "generator"],
        takes_out="opsmith.multinomial")
    case.check("rand(3, 4), 2")


def test_poisson():
    case = OpCase(
        places=["opsmith.poisson"], parameters=["input", "generator"], takes_out="opsmith.poisson")
    case.check("rand(3, 4) * 5")


def test_binomial():
    case = OpCase(
        places=["opsmith.binomial"], parameters=["count", "prob", "generator"],
        takes_out="opsmith.binomial")
    case.check("full((4,), 10.0), rand(4)")


def test_normal_():
    case = OpCase(
        places=["Tensor.normal_"], parameters=["input", "mean", "std", "generator"],
        mutates=["input"])
    case.check("randn(3, 4), mean=1.0, std=0.5")


def test_uniform_():
    case = OpCase(
        places=["Tensor.uniform_"], parameters=["input", "from_", "to", "generator"],
        mutates=["input"])
    case.check("randn(3, 4), -1, 1")


def test_random_():
    case = OpCase(places=["Tensor.random_"], parameters=["input", "generator"], mutates=["input"])
    case.check("arange(4)")


def test_random_to_():
    case = OpCase(
        places=["Tensor.random_"], parameters=["input", "to", "generator"], mutates=["input"])
    case.check("arange(4), 10")


def test_random_range_():
    case = OpCase(
        places=["Tensor.random_"], parameters=["input", "from_", "to", "generator"],
        mutates=["input"])
    case.check("arange(4), -5, 5")


def test_exponential_():
    case = OpCase(
        places=["Tensor.exponential_"], parameters=["input", "lambd", "generator"],
        mutates=["input"])
    case.check("randn(3, 4), lambd=2.0")


def test_geometric_():
    case = OpCase(
        places=["Tensor.geometric_"], parameters=["input", "p", "generator"], mutates=["input"])
    case.check("randn(3, 4), 0.3")


def test_cauchy_():
    case = OpCase(
        places=["Tensor.cauchy_"], parameters=["input", "median", "sigma", "generator"],
        mutates=["input"])
    case.check("randn(3, 4), sigma=2.0")


def test_log_normal_():
    case = OpCase(
        places=["Tensor.log_normal_"], parameters=["input", "mean", "std", "generator"],
        mutates=["input"])
    case.check("randn(3, 4), std=0.5")
