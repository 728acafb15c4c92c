# Generated from the registry. Do not edit.
from opsmith._harness.kernel_case import KernelCase
from opsmith._harness.library import Library
from opsmith._harness.op_case import OpCase

LIBRARY = Library("opsmith", __file__)


def test_relu():
    case = OpCase(
        LIBRARY, "relu", ["opsmith.relu", "Tensor.relu", "nn.functional.relu"], ["input"],
        effects=["reads"], takes_out="opsmith.relu", takes_inplace="nn.functional.relu")
    case.check("randn(3, 4)")


def test_relu_():
    case = OpCase(
        LIBRARY, "relu_", ["Tensor.relu_", "opsmith.relu_", "nn.functional.relu_"], ["input"],
        effects=["reads", "writes"], mutates=["input"])
    case.check("randn(3, 4)")


def test_relu6():
    case = OpCase(
        LIBRARY, "relu6", ["nn.functional.relu6"], ["input"], effects=["reads"],
        takes_inplace="nn.functional.relu6")
    case.check("randn(3, 4) * 5")


def test_relu6_():
    case = OpCase(
        LIBRARY, "relu6_", ["private.relu6_"], ["input"], effects=["reads", "writes"],
        mutates=["input"])
    case.check("randn(3, 4) * 5")


def test_leaky_relu():
    case = OpCase(
        LIBRARY, "leaky_relu", ["nn.functional.leaky_relu"], ["input", "negative_slope"],
        effects=["reads"], defaults={"negative_slope": "0.01"},
        others={"negative_slope": ["0.3", "2"]}, takes_inplace="nn.functional.leaky_relu")
    case.check("randn(3, 4), negative_slope=0.1")


def test_leaky_relu_():
    case = OpCase(
        LIBRARY, "leaky_relu_", ["nn.functional.leaky_relu_"], ["input", "negative_slope"],
        effects=["reads", "writes"], defaults={"negative_slope": "0.01"},
        others={"negative_slope": ["0.3", "2"]}, mutates=["input"])
    case.check("randn(3, 4), negative_slope=0.1")


def test_prelu():
    case = OpCase(
        LIBRARY, "prelu", ["opsmith.prelu", "Tensor.prelu", "nn.functional.prelu"],
        ["input", "weight"], effects=["reads"], takes_out="opsmith.prelu")
    case.check("randn(3, 4), rand(4)")


def test_rrelu():
    case = OpCase(
        LIBRARY, "rrelu", ["opsmith.rrelu", "nn.functional.rrelu"],
        ["input", "lower", "upper", "training"], effects=["reads", "random"],
        defaults={"lower": "0.125", "upper": "0.3333333333333333", "training": "False"},
        others={"lower": ["0.3", "2"], "upper": ["0.3", "2"], "training": ["True", "False"]},
        takes_out="opsmith.rrelu", takes_inplace="nn.functional.rrelu")
    case.check("randn(3, 4), training=True")


def test_rrelu_():
    case = OpCase(
        LIBRARY, "rrelu_", ["opsmith.rrelu_", "nn.functional.rrelu_"],
        ["input", "lower", "upper", "training"], effects=["reads", "writes", "random"],
        defaults={"lower": "0.125", "upper": "0.3333333333333333", "training": "False"},
        others={"lower": ["0.3", "2"], "upper": ["0.3", "2"], "training": ["True", "False"]},
        mutates=["input"])
    case.check("randn(3, 4), training=True")


def test_elu():
    case = OpCase(
        LIBRARY, "elu", ["nn.functional.elu"], ["input", "alpha"], effects=["reads"],
        defaults={"alpha": "1.0"}, others={"alpha": ["0.3", "2", "0.5"]},
        takes_inplace="nn.functional.elu")
    case.check("randn(3, 4), alpha=0.5")


def test_elu_():
    case = OpCase(
        LIBRARY, "elu_", ["nn.functional.elu_"], ["input", "alpha"], effects=["reads", "writes"],
        defaults={"alpha": "1.0"}, others={"alpha": ["0.3", "2", "0.5"]}, mutates=["input"])
    case.check("randn(3, 4), alpha=0.5")


def test_celu():
    case = OpCase(
        LIBRARY, "celu", ["opsmith.celu", "nn.functional.celu"], ["input", "alpha"],
        effects=["reads"], defaults={"alpha": "1.0"}, others={"alpha": ["0.3", "2", "0.5"]},
        takes_out="opsmith.celu", takes_inplace="nn.functional.celu")
    case.check("randn(3, 4), alpha=0.5")


def test_celu_():
    case = OpCase(
        LIBRARY, "celu_", ["opsmith.celu_", "nn.functional.celu_"], ["input", "alpha"],
        effects=["reads", "writes"], defaults={"alpha": "1.0"},
        others={"alpha": ["0.3", "2", "0.5"]}, mutates=["input"])
    case.check("randn(3, 4), alpha=0.5")


def test_selu():
    case = OpCase(
        LIBRARY, "selu", ["opsmith.selu", "nn.functional.selu"], ["input"], effects=["reads"],
        takes_out="opsmith.selu", takes_inplace="nn.functional.selu")
    case.check("randn(3, 4)")


def test_selu_():
    case = OpCase(
        LIBRARY, "selu_", ["opsmith.selu_", "nn.functional.selu_"], ["input"],
        effects=["reads", "writes"], mutates=["input"])
    case.check("randn(3, 4)")


def test_gelu():
    case = OpCase(
        LIBRARY, "gelu", ["nn.functional.gelu"], ["input", "approximate"], effects=["reads"],
        defaults={"approximate": "\"none\""}, others={"approximate": ["\"tanh\"", "\"unknown\""]})
    case.check("randn(3, 4), approximate=\"tanh\"")


def test_silu():
    case = OpCase(
        LIBRARY, "silu", ["nn.functional.silu"], ["input"], effects=["reads"],
        takes_inplace="nn.functional.silu")
    case.check("randn(3, 4)")


def test_silu_():
    case = OpCase(
        LIBRARY, "silu_", ["private.silu_"], ["input"], effects=["reads", "writes"],
        mutates=["input"])
    case.check("randn(3, 4)")


def test_mish():
    case = OpCase(
        LIBRARY, "mish", ["nn.functional.mish"], ["input"], effects=["reads"],
        takes_inplace="nn.functional.mish")
    case.check("randn(3, 4)")


def test_mish_():
    case = OpCase(
        LIBRARY, "mish_", ["private.mish_"], ["input"], effects=["reads", "writes"],
        mutates=["input"])
    case.check("randn(3, 4)")


def test_sigmoid():
    case = OpCase(
        LIBRARY, "sigmoid",
        ["opsmith.sigmoid", "Tensor.sigmoid", "nn.functional.sigmoid", "special.expit"], ["input"],
        effects=["reads"], takes_out="opsmith.sigmoid", takes_inplace="nn.functional.sigmoid")
    case.check("randn(3, 4)")


def test_sigmoid_():
    case = OpCase(
        LIBRARY, "sigmoid_", ["opsmith.sigmoid_", "Tensor.sigmoid_"], ["input"],
        effects=["reads", "writes"], mutates=["input"])
    case.check("randn(3, 4)")


def test_log_sigmoid():
    case = OpCase(
        LIBRARY, "log_sigmoid", ["nn.functional.logsigmoid"], ["input"], effects=["reads"])
    case.check("randn(3, 4)")


def test_hardsigmoid():
    case = OpCase(
        LIBRARY, "hardsigmoid", ["nn.functional.hardsigmoid"], ["input"], effects=["reads"],
        takes_inplace="nn.functional.hardsigmoid")
    case.check("randn(3, 4)")


def test_hardsigmoid_():
    case = OpCase(
        LIBRARY, "hardsigmoid_", ["private.hardsigmoid_"], ["input"], effects=["reads", "writes"],
        mutates=["input"])
    case.check("randn(3, 4)")


def test_hardswish():
    case = OpCase(
        LIBRARY, "hardswish", ["nn.functional.hardswish"], ["input"], effects=["reads"],
        takes_inplace="nn.functional.hardswish")
    case.check("randn(3, 4)")


def test_hardswish_():
    case = OpCase(
        LIBRARY, "hardswish_", ["private.hardswish_"], ["input"], effects=["reads", "writes"],
        mutates=["input"])
    case.check("randn(3, 4)")


def test_hardtanh():
    case = OpCase(
        LIBRARY, "hardtanh", ["nn.functional.hardtanh"], ["input", "min_val", "max_val"],
        effects=["reads"], defaults={"min_val": "-1", "max_val": "1"},
        others={"min_val": ["0.3", "2"], "max_val": ["0.3", "2"]}, is_guarded=True,
        takes_inplace="nn.functional.hardtanh")
    case.check("randn(3, 4)")


def test_hardtanh_():
    case = OpCase(
        LIBRARY, "hardtanh_", ["nn.functional.hardtanh_"], ["input", "min_val", "max_val"],
        effects=["reads", "writes"], defaults={"min_val": "-1", "max_val": "1"},
        others={"min_val": ["0.3", "2"], "max_val": ["0.3", "2"]}, mutates=["input"],
        is_guarded=True)
    case.check("randn(3, 4)")


def test_softplus():
    case = OpCase(
        LIBRARY, "softplus", ["nn.functional.softplus"], ["input", "beta", "threshold"],
        effects=["reads"], defaults={"beta": "1", "threshold": "20"},
        others={"beta": ["0.3", "2"], "threshold": ["0.3", "2"]})
    case.check("randn(3, 4), beta=2")


def test_softsign():
    case = OpCase(LIBRARY, "softsign", ["nn.functional.softsign"], ["input"], effects=["reads"])
    case.check("randn(3, 4)")


def test_hardshrink():
    case = OpCase(
        LIBRARY, "hardshrink",
        ["opsmith.hardshrink", "Tensor.hardshrink", "nn.functional.hardshrink"], ["input", "lambd"],
        effects=["reads"], defaults={"lambd": "0.5"}, others={"lambd": ["0.3", "2"]},
        takes_out="opsmith.hardshrink")
    case.check("randn(3, 4)")


def test_softshrink():
    case = OpCase(
        LIBRARY, "softshrink", ["nn.functional.softshrink"], ["input", "lambd"], effects=["reads"],
        defaults={"lambd": "0.5"}, others={"lambd": ["0.3", "2"]})
    case.check("randn(3, 4)")


def test_tanhshrink():
    case = OpCase(LIBRARY, "tanhshrink", ["nn.functional.tanhshrink"], ["input"], effects=["reads"])
    case.check("randn(3, 4)")


def test_threshold():
    case = OpCase(
        LIBRARY, "threshold", ["opsmith.threshold", "nn.functional.threshold"],
        ["input", "threshold", "value"], effects=["reads"], takes_out="opsmith.threshold",
        takes_inplace="nn.functional.threshold")
    case.check("randn(3, 4), 0.1, 20")


def test_threshold_():
    case = OpCase(
        LIBRARY, "threshold_", ["opsmith.threshold_", "nn.functional.threshold_"],
        ["input", "threshold", "value"], effects=["reads", "writes"], mutates=["input"])
    case.check("randn(3, 4), 0.1, 20")


def test_glu():
    case = OpCase(
        LIBRARY, "glu", ["nn.functional.glu"], ["input", "dim"], effects=["reads"],
        defaults={"dim": "-1"}, others={"dim": ["0", "1", "2"]})
    case.check("randn(3, 4)")


def test_softmax():
    case = OpCase(
        LIBRARY, "softmax",
        ["opsmith.softmax", "Tensor.softmax", "nn.functional.softmax", "special.softmax"],
        ["input", "dim", "dtype"], effects=["reads"], defaults={"dtype": "None"},
        others={"dtype": ["float64", "float32", "int32", "complex128"]},
        takes_out="opsmith.softmax")
    case.check("randn(3, 4), -1")


def test_log_softmax():
    case = OpCase(
        LIBRARY, "log_softmax",
        ["opsmith.log_softmax", "Tensor.log_softmax", "nn.functional.log_softmax", "special.log_softmax"],
        ["input", "dim", "dtype"], effects=["reads"], defaults={"dtype": "None"},
        others={"dtype": ["float64", "float32", "int32", "complex128"]},
        takes_out="opsmith.log_softmax")
    case.check("randn(3, 4), -1")


def test_softmin():
    case = OpCase(
        LIBRARY, "softmin", ["nn.functional.softmin"], ["input", "dim", "dtype"], effects=["reads"],
        defaults={"dtype": "None"}, others={"dtype": ["float64", "float32", "int32", "complex128"]})
    case.check("randn(3, 4), dim=-1")


def test_dropout():
    case = OpCase(
        LIBRARY, "dropout", ["nn.functional.dropout", "opsmith.dropout"],
        ["input", "p", "training"], effects=["reads", "view", "random"],
        defaults={"p": "0.5", "training": "True"},
        others={"p": ["0.3", "2"], "training": ["True", "False"]}, is_guarded=True,
        takes_out="opsmith.dropout", takes_inplace="nn.functional.dropout")
    case.check("randn(3, 4), 0.25, True")


def test_dropout_():
    case = OpCase(
        LIBRARY, "dropout_", ["private.dropout_"], ["input", "p", "training"],
        effects=["reads", "writes", "view", "random"], defaults={"p": "0.5", "training": "True"},
        others={"p": ["0.3", "2"], "training": ["True", "False"]}, mutates=["input"],
        is_guarded=True)
    case.check("randn(3, 4), 0.25, True")


def test_feature_dropout():
    case = OpCase(
        LIBRARY, "feature_dropout", ["private.feature_dropout"], ["input", "p", "training"],
        effects=["reads", "view", "random"], defaults={"p": "0.5", "training": "True"},
        others={"p": ["0.3", "2"], "training": ["True", "False"]}, is_guarded=True,
        takes_inplace="private.feature_dropout")
    case.check("randn(2, 6, 4), 0.25, True")


def test_feature_dropout_():
    case = OpCase(
        LIBRARY, "feature_dropout_", ["private.feature_dropout_"], ["input", "p", "training"],
        effects=["reads", "writes", "view", "random"], defaults={"p": "0.5", "training": "True"},
        others={"p": ["0.3", "2"], "training": ["True", "False"]}, mutates=["input"],
        is_guarded=True)
    case.check("randn(2, 6, 4), 0.25, True")


def test_alpha_dropout():
    case = OpCase(
        LIBRARY, "alpha_dropout", ["nn.functional.alpha_dropout"], ["input", "p", "training"],
        effects=["reads", "view", "random"], defaults={"p": "0.5", "training": "False"},
        others={"p": ["0.3", "2"], "training": ["True", "False"]}, is_guarded=True,
        takes_inplace="nn.functional.alpha_dropout")
    case.check("randn(3, 4), 0.25, True")


def test_alpha_dropout_():
    case = OpCase(
        LIBRARY, "alpha_dropout_", ["private.alpha_dropout_"], ["input", "p", "training"],
        effects=["reads", "writes", "view", "random"], defaults={"p": "0.5", "training": "False"},
        others={"p": ["0.3", "2"], "training": ["True", "False"]}, mutates=["input"],
        is_guarded=True)
    case.check("randn(3, 4), 0.25, True")


def test_feature_alpha_dropout():
    case = OpCase(
        LIBRARY, "feature_alpha_dropout", ["nn.functional.feature_alpha_dropout"],
        ["input", "p", "training"], effects=["reads", "view", "random"],
        defaults={"p": "0.5", "training": "False"},
        others={"p": ["0.3", "2"], "training": ["True", "False"]}, is_guarded=True,
        takes_inplace="nn.functional.feature_alpha_dropout")
    case.check("randn(2, 6, 4), 0.25, True")


def test_feature_alpha_dropout_():
    case = OpCase(
        LIBRARY, "feature_alpha_dropout_", ["private.feature_alpha_dropout_"],
        ["input", "p", "training"], effects=["reads", "writes", "view", "random"],
        defaults={"p": "0.5", "training": "False"},
        others={"p": ["0.3", "2"], "training": ["True", "False"]}, mutates=["input"],
        is_guarded=True)
    case.check("randn(2, 6, 4), 0.25, True")
