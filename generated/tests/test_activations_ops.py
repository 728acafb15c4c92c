# Generated from the registry by `make generate`. Do not edit.
from harness.op_case import OpCase


def test_relu():
    case = OpCase(
        places=["opsmith.relu", "Tensor.relu", "nn.functional.relu"], parameters=["input"],
        takes_out="opsmith.relu", takes_inplace="nn.functional.relu")
    case.check("randn(3, 4)")


def test_relu_():
    case = OpCase(
        places=["Tensor.relu_", "opsmith.relu_", "nn.functional.relu_"], parameters=["input"],
        mutates=["input"])
    case.check("randn(3, 4)")


def test_relu6():
    case = OpCase(
        places=["nn.functional.relu6"], parameters=["input"], takes_inplace="nn.functional.relu6")
    case.check("randn(3, 4) * 5")


def test_relu6_():
    case = OpCase(places=["private.relu6_"], parameters=["input"], mutates=["input"])
    case.check("randn(3, 4) * 5")


def test_leaky_relu():
    case = OpCase(
        places=["nn.functional.leaky_relu"], parameters=["input", "negative_slope"],
        takes_inplace="nn.functional.leaky_relu")
    case.check("randn(3, 4), negative_slope=0.1")


def test_leaky_relu_():
    case = OpCase(
        places=["nn.functional.leaky_relu_"], parameters=["input", "negative_slope"],
        mutates=["input"])
    case.check("randn(3, 4), negative_slope=0.1")


def test_prelu():
    case = OpCase(
        places=["opsmith.prelu", "Tensor.prelu", "nn.functional.prelu"],
        parameters=["input", "weight"], takes_out="opsmith.prelu")
    case.check("randn(3, 4), rand(4)")


def test_rrelu():
    case = OpCase(
        places=["opsmith.rrelu", "nn.functional.rrelu"],
        parameters=["input", "lower", "upper", "training"], takes_out="opsmith.rrelu",
        takes_inplace="nn.functional.rrelu")
    case.check("randn(3, 4), training=True")


def test_rrelu_():
    case = OpCase(
        places=["opsmith.rrelu_", "nn.functional.rrelu_"],
        parameters=["input", "lower", "upper", "training"], mutates=["input"])
    case.check("randn(3, 4), training=True")


def test_elu():
    case = OpCase(
        places=["nn.functional.elu"], parameters=["input", "alpha"],
        takes_inplace="nn.functional.elu")
    case.check("randn(3, 4), alpha=0.5")


def test_elu_():
    case = OpCase(places=["nn.functional.elu_"], parameters=["input", "alpha"], mutates=["input"])
    case.check("randn(3, 4), alpha=0.5")


def test_celu():
    case = OpCase(
        places=["opsmith.celu", "nn.functional.celu"], parameters=["input", "alpha"],
        takes_out="opsmith.celu", takes_inplace="nn.functional.celu")
    case.check("randn(3, 4), alpha=0.5")


def test_celu_():
    case = OpCase(
        places=["opsmith.celu_", "nn.functional.celu_"], parameters=["input", "alpha"],
        mutates=["input"])
    case.check("randn(3, 4), alpha=0.5")


def test_selu():
    case = OpCase(
        places=["opsmith.selu", "nn.functional.selu"], parameters=["input"],
        takes_out="opsmith.selu", takes_inplace="nn.functional.selu")
    case.check("randn(3, 4)")


def test_selu_():
    case = OpCase(
        places=["opsmith.selu_", "nn.functional.selu_"], parameters=["input"], mutates=["input"])
    case.check("randn(3, 4)")


def test_gelu():
    case = OpCase(places=["nn.functional.gelu"], parameters=["input", "approximate"])
    case.check("randn(3, 4), approximate=\"tanh\"")


def test_silu():
    case = OpCase(
        places=["nn.functional.silu"], parameters=["input"], takes_inplace="nn.functional.silu")
    case.check("randn(3, 4)")


def test_silu_():
    case = OpCase(places=["private.silu_"], parameters=["input"], mutates=["input"])
    case.check("randn(3, 4)")


def test_mish():
    case = OpCase(
        places=["nn.functional.mish"], parameters=["input"], takes_inplace="nn.functional.mish")
    case.check("randn(3, 4)")


def test_mish_():
    case = OpCase(places=["private.mish_"], parameters=["input"], mutates=["input"])
    case.check("randn(3, 4)")


def test_sigmoid():
    case = OpCase(
        places=["opsmith.sigmoid", "Tensor.sigmoid", "nn.functional.sigmoid", "special.expit"],
        parameters=["input"], takes_out="opsmith.sigmoid", takes_inplace="nn.functional.sigmoid")
    case.check("randn(3, 4)")


def test_sigmoid_():
    case = OpCase(
        places=["opsmith.sigmoid_", "Tensor.sigmoid_"], parameters=["input"], mutates=["input"])
    case.check("randn(3, 4)")


def test_log_sigmoid():
    case = OpCase(places=["nn.functional.logsigmoid"], parameters=["input"])
    case.check("randn(3, 4)")


def test_hardsigmoid():
    case = OpCase(
        places=["nn.functional.hardsigmoid"], parameters=["input"],
        takes_inplace="nn.functional.hardsigmoid")
    case.check("randn(3, 4)")


def test_hardsigmoid_():
    case = OpCase(places=["private.hardsigmoid_"], parameters=["input"], mutates=["input"])
    case.check("randn(3, 4)")


def test_hardswish():
    case = OpCase(
        places=["nn.functional.hardswish"], parameters=["input"],
        takes_inplace="nn.functional.hardswish")
    case.check("randn(3, 4)")


def test_hardswish_():
    case = OpCase(places=["private.hardswish_"], parameters=["input"], mutates=["input"])
    case.check("randn(3, 4)")


def test_hardtanh():
    case = OpCase(
        places=["nn.functional.hardtanh"], parameters=["input", "min_val", "max_val"],
        takes_inplace="nn.functional.hardtanh")
    case.check("randn(3, 4)")


def test_hardtanh_():
    case = OpCase(
        places=["nn.functional.hardtanh_"], parameters=["input", "min_val", "max_val"],
        mutates=["input"])
    case.check("randn(3, 4)")


def test_softplus():
    case = OpCase(places=["nn.functional.softplus"], parameters=["input", "beta", "threshold"])
    case.check("randn(3, 4), beta=2")


def test_softsign():
    case = OpCase(places=["nn.functional.softsign"], parameters=["input"])
    case.check("randn(3, 4)")


def test_hardshrink():
    case = OpCase(
        places=["opsmith.hardshrink", "Tensor.hardshrink", "nn.functional.hardshrink"],
        parameters=["input", "lambd"], takes_out="opsmith.hardshrink")
    case.check("randn(3, 4)")


def test_softshrink():
    case = OpCase(places=["nn.functional.softshrink"], parameters=["input", "lambd"])
    case.check("randn(3, 4)")


def test_tanhshrink():
    case = OpCase(places=["nn.functional.tanhshrink"], parameters=["input"])
    case.check("randn(3, 4)")


def test_threshold():
    case = OpCase(
        places=["opsmith.threshold", "nn.functional.threshold"],
        parameters=["input", "threshold", "value"], takes_out="opsmith.threshold",
        takes_inplace="nn.functional.threshold")
    case.check("randn(3, 4), 0.1, 20")


def test_threshold_():
    case = OpCase(
        places=["opsmith.threshold_", "nn.functional.threshold_"],
        parameters=["input", "threshold", "value"], mutates=["input"])
    case.check("randn(3, 4), 0.1, 20")


def test_glu():
    case = OpCase(places=["nn.functional.glu"], parameters=["input", "dim"])
    case.check("randn(3, 4)")


def test_softmax():
    case = OpCase(
        places=["opsmith.softmax", "Tensor.softmax", "nn.functional.softmax", "special.softmax"],
        parameters=["input", "dim", "dtype"], takes_out="opsmith.softmax")
    case.check("randn(3, 4), -1")


def test_log_softmax():
    case = OpCase(
        places=["opsmith.log_softmax", "Tensor.log_softmax", "nn.functional.log_softmax", "special.log_softmax"],
        parameters=["input", "dim", "dtype"], takes_out="opsmith.log_softmax")
    case.check("randn(3, 4), -1")


def test_softmin():
    case = OpCase(places=["nn.functional.softmin"], parameters=["input", "dim", "dtype"])
    case.check("randn(3, 4), dim=-1")


def test_dropout():
    case = OpCase(
        places=["nn.functional.dropout", "opsmith.dropout"], parameters=["input", "p", "training"],
        takes_out="opsmith.dropout", takes_inplace="nn.functional.dropout")
    case.check("randn(3, 4), 0.25, True")


def test_dropout_():
    case = OpCase(
        places=["private.dropout_"], parameters=["input", "p", "training"], mutates=["input"])
    case.check("randn(3, 4), 0.25, True")


def test_feature_dropout():
    case = OpCase(
        places=["private.feature_dropout"], parameters=["input", "p", "training"],
        takes_inplace="private.feature_dropout")
    case.check("randn(2, 6, 4), 0.25, True")


def test_feature_dropout_():
    case = OpCase(
        places=["private.feature_dropout_"], parameters=["input", "p", "training"],
        mutates=["input"])
    case.check("randn(2, 6, 4), 0.25, True")


def test_alpha_dropout():
    case = OpCase(
        places=["nn.functional.alpha_dropout"], parameters=["input", "p", "training"],
        takes_inplace="nn.functional.alpha_dropout")
    case.check("randn(3, 4), 0.25, True")


def test_alpha_dropout_():
    case = OpCase(
        places=["private.alpha_dropout_"], parameters=["input", "p", "training"], mutates=["input"])
    case.check("randn(3, 4), 0.25, True")


def test_feature_alpha_dropout():
    case = OpCase(
        places=["nn.functional.feature_alpha_dropout"], parameters=["input", "p", "training"],
        takes_inplace="nn.functional.feature_alpha_dropout")
    case.check("randn(2, 6, 4), 0.25, True")


def test_feature_alpha_dropout_():
    case = OpCase(
        places=["private.feature_alpha_dropout_"], parameters=["input", "p", "training"],
        mutates=["input"])
    case.check("randn(2, 6, 4), 0.25, True")
