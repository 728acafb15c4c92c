# Generated from the registry by `make generate`. Do not edit.
from harness.op_case import OpCase


def test_cross_entropy():
    case = OpCase(
        places=["nn.functional.cross_entropy"],
        parameters=["input", "target", "weight", "size_average", "ignore_index", "reduce", "reduction", "label_smoothing"])
    case.check("randn(3, 4), tensor([0, 3, 1])")
    case.check("randn(3, 4), tensor([0, 3, 1]), rand(4), reduction=\"none\", label_smoothing=0.1")


def test_nll_loss():
    case = OpCase(
        places=["nn.functional.nll_loss"],
        parameters=["input", "target", "weight", "size_average", "ignore_index", "reduce", "reduction"])
    case.check("randn(3, 4), tensor([0, 3, 1]), ignore_index=3")


def test_mse_loss():
    case = OpCase(
        places=["nn.functional.mse_loss"],
        parameters=["input", "target", "size_average", "reduce", "reduction", "weight"])
    case.check("randn(3, 4), randn(3, 4)")
    case.check("randn(3, 4), randn(3, 4), weight=rand(3, 4)")


def test_l1_loss():
    case = OpCase(
        places=["nn.functional.l1_loss"],
        parameters=["input", "target", "size_average", "reduce", "reduction", "weight"])
    case.check("randn(3, 4), randn(3, 4), reduction=\"sum\"")
    case.check("randn(3, 4), randn(3, 4), weight=rand(3, 4)")


def test_smooth_l1_loss():
    case = OpCase(
        places=["nn.functional.smooth_l1_loss"],
        parameters=["input", "target", "size_average", "reduce", "reduction", "beta"])
    case.check("randn(3, 4), randn(3, 4), beta=0.5")


def test_huber_loss():
    case = OpCase(
        places=["nn.functional.huber_loss"],
        parameters=["input", "target", "reduction", "delta", "weight"])
    case.check("randn(3, 4), randn(3, 4), delta=0.5")
    case.check("randn(3, 4), randn(3, 4), weight=rand(3, 4)")


def test_binary_cross_entropy():
    case = OpCase(
        places=["nn.functional.binary_cross_entropy"],
        parameters=["input", "target", "weight", "size_average", "reduce", "reduction"])
    case.check("rand(3, 4), rand(3, 4)")


def test_binary_cross_entropy_with_logits():
    case = OpCase(
        places=["nn.functional.binary_cross_entropy_with_logits"],
        parameters=["input", "target", "weight", "size_average", "reduce", "reduction", "pos_weight"])
    case.check("randn(3, 4), rand(3, 4), pos_weight=rand(4)")


def test_kl_div():
    case = OpCase(
        places=["nn.functional.kl_div"],
        parameters=["input", "target", "size_average", "reduce", "reduction", "log_target"])
    case.check("randn(3, 4), rand(3, 4), reduction=\"batchmean\"")


def test_ctc_loss():
    case = OpCase(
        places=["nn.functional.ctc_loss"],
        parameters=["log_probs", "targets", "input_lengths", "target_lengths", "blank", "reduction", "zero_infinity"])
    case.check("randn(6, 2, 4).log_softmax(2), randint(1, 4, (2, 3)), tensor([6, 5]), tensor([3, 2])")


def test_ctc_loss_lists():
    case = OpCase(
        places=["nn.functional.ctc_loss"],
        parameters=["log_probs", "targets", "input_lengths", "target_lengths", "blank", "reduction", "zero_infinity"])
    case.check("randn(6, 2, 4).log_softmax(2), randint(1, 4, (2, 3)), [6, 5], [3, 2]")


def test_poisson_nll_loss():
    case = OpCase(
        places=["nn.functional.poisson_nll_loss"],
        parameters=["input", "target", "log_input", "full", "size_average", "eps", "reduce", "reduction"])
    case.check("randn(3, 4), rand(3, 4)")


def test_soft_margin_loss():
    case = OpCase(
        places=["nn.functional.soft_margin_loss"],
        parameters=["input", "target", "size_average", "reduce", "reduction"])
    case.check("randn(3, 4), randn(3, 4).sign()")


def test_hinge_embedding_loss():
    case = OpCase(
        places=["nn.functional.hinge_embedding_loss"],
        parameters=["input", "target", "margin", "size_average", "reduce", "reduction"])
    case.check("rand(3, 4), randn(3, 4).sign()")


def test_cosine_embedding_loss():
    case = OpCase(
        places=["nn.functional.cosine_embedding_loss"],
        parameters=["input1", "input2", "target", "margin", "size_average", "reduce", "reduction"])
    case.check("randn(3, 4), randn(3, 4), randn(3).sign()")


def test_margin_ranking_loss():
    case = OpCase(
        places=["nn.functional.margin_ranking_loss"],
        parameters=["input1", "input2", "target", "margin", "size_average", "reduce", "reduction"])
    case.check("randn(4), randn(4), randn(4).sign()")


def test_multi_margin_loss():
    case = OpCase(
        places=["nn.functional.multi_margin_loss"],
        parameters=["input", "target", "p", "margin", "weight", "size_average", "reduce", "reduction"])
    case.check("randn(3, 4), tensor([0, 3, 1])")


def test_multilabel_margin_loss():
    case = OpCase(
        places=["nn.functional.multilabel_margin_loss"],
        parameters=["input", "target", "size_average", "reduce", "reduction"])
    case.check("randn(2, 3), tensor([[0, 2, -1], [1, -1, 0]])")


def test_triplet_margin_loss():
    case = OpCase(
        places=["nn.functional.triplet_margin_loss"],
        parameters=["anchor", "positive", "negative", "margin", "p", "eps", "swap", "size_average", "reduce", "reduction"])
    case.check("randn(3, 4), randn(3, 4), randn(3, 4)")
