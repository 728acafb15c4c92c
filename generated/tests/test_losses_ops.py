# Generated from the registry. Do not edit.
from opsmith._harness.kernel_case import KernelCase
from opsmith._harness.library import Library
from opsmith._harness.op_case import OpCase

LIBRARY = Library("opsmith", __file__)


def test_cross_entropy():
    case = OpCase(
        LIBRARY, "cross_entropy", ["nn.functional.cross_entropy"],
        ["input", "target", "weight", "size_average", "ignore_index", "reduce", "reduction", "label_smoothing"],
        effects=["reads"],
        defaults={
            "weight": "None", "size_average": "None", "ignore_index": "-100", "reduce": "None",
            "reduction": "\"mean\"", "label_smoothing": "0.0"},
        others={
            "weight": ["rand_like(x)", "rand(x.shape[-1])", "rand(x.shape[1])", "rand(x.shape[0])"],
            "ignore_index": ["-99", "0", "1", "2"],
            "reduction": ["\"none\"", "\"sum\"", "\"unknown\""], "label_smoothing": ["0.3", "2"]})
    case.check(
        "randn(3, 4), tensor([0, 3, 1])",
        "randn(3, 4), tensor([0, 3, 1]), rand(4), reduction=\"none\", label_smoothing=0.1")


def test_nll_loss():
    case = OpCase(
        LIBRARY, "nll_loss", ["nn.functional.nll_loss"],
        ["input", "target", "weight", "size_average", "ignore_index", "reduce", "reduction"],
        effects=["reads"],
        defaults={
            "weight": "None", "size_average": "None", "ignore_index": "-100", "reduce": "None",
            "reduction": "\"mean\""},
        others={
            "weight": ["rand_like(x)", "rand(x.shape[-1])", "rand(x.shape[1])", "rand(x.shape[0])"],
            "ignore_index": ["-99", "0", "1", "2"],
            "reduction": ["\"none\"", "\"sum\"", "\"unknown\""]})
    case.check("randn(3, 4), tensor([0, 3, 1]), ignore_index=3")


def test_mse_loss():
    case = OpCase(
        LIBRARY, "mse_loss", ["nn.functional.mse_loss"],
        ["input", "target", "size_average", "reduce", "reduction", "weight"], effects=["reads"],
        defaults={
            "size_average": "None", "reduce": "None", "reduction": "\"mean\"", "weight": "None"},
        others={
            "reduction": ["\"none\"", "\"sum\"", "\"unknown\""],
            "weight": ["rand_like(x)", "rand(x.shape[-1])", "rand(x.shape[1])", "rand(x.shape[0])"]})
    case.check("randn(3, 4), randn(3, 4)", "randn(3, 4), randn(3, 4), weight=rand(3, 4)")


def test_l1_loss():
    case = OpCase(
        LIBRARY, "l1_loss", ["nn.functional.l1_loss"],
        ["input", "target", "size_average", "reduce", "reduction", "weight"], effects=["reads"],
        defaults={
            "size_average": "None", "reduce": "None", "reduction": "\"mean\"", "weight": "None"},
        others={
            "reduction": ["\"none\"", "\"sum\"", "\"unknown\""],
            "weight": ["rand_like(x)", "rand(x.shape[-1])", "rand(x.shape[1])", "rand(x.shape[0])"]})
    case.check(
        "randn(3, 4), randn(3, 4), reduction=\"sum\"",
        "randn(3, 4), randn(3, 4), weight=rand(3, 4)")


def test_smooth_l1_loss():
    case = OpCase(
        LIBRARY, "smooth_l1_loss", ["nn.functional.smooth_l1_loss"],
        ["input", "target", "size_average", "reduce", "reduction", "beta"], effects=["reads"],
        defaults={"size_average": "None", "reduce": "None", "reduction": "\"mean\"", "beta": "1.0"},
        others={"reduction": ["\"none\"", "\"sum\"", "\"unknown\""], "beta": ["0.3", "2", "0.5"]},
        is_guarded=True)
    case.check("randn(3, 4), randn(3, 4), beta=0.5")


def test_huber_loss():
    case = OpCase(
        LIBRARY, "huber_loss", ["nn.functional.huber_loss"],
        ["input", "target", "reduction", "delta", "weight"], effects=["reads"],
        defaults={"reduction": "\"mean\"", "delta": "1.0", "weight": "None"},
        others={
            "reduction": ["\"none\"", "\"sum\"", "\"unknown\""], "delta": ["0.3", "2", "0.5"],
            "weight": ["rand_like(x)", "rand(x.shape[-1])", "rand(x.shape[1])", "rand(x.shape[0])"]})
    case.check("randn(3, 4), randn(3, 4), delta=0.5", "randn(3, 4), randn(3, 4), weight=rand(3, 4)")


def test_binary_cross_entropy():
    case = OpCase(
        LIBRARY, "binary_cross_entropy", ["nn.functional.binary_cross_entropy"],
        ["input", "target", "weight", "size_average", "reduce", "reduction"], effects=["reads"],
        defaults={
            "weight": "None", "size_average": "None", "reduce": "None", "reduction": "\"mean\""},
        others={
            "weight": ["rand_like(x)", "rand(x.shape[-1])", "rand(x.shape[1])", "rand(x.shape[0])"],
            "reduction": ["\"none\"", "\"sum\"", "\"unknown\""]},
        is_guarded=True)
    case.check("rand(3, 4), rand(3, 4)")


def test_binary_cross_entropy_with_logits():
    case = OpCase(
        LIBRARY, "binary_cross_entropy_with_logits",
        ["nn.functional.binary_cross_entropy_with_logits"],
        ["input", "target", "weight", "size_average", "reduce", "reduction", "pos_weight"],
        effects=["reads"],
        defaults={
            "weight": "None", "size_average": "None", "reduce": "None", "reduction": "\"mean\"",
            "pos_weight": "None"},
        others={
            "weight": ["rand_like(x)", "rand(x.shape[-1])", "rand(x.shape[1])", "rand(x.shape[0])"],
            "reduction": ["\"none\"", "\"sum\"", "\"unknown\""],
            "pos_weight": ["rand_like(x)", "rand(x.shape[-1])", "rand(x.shape[1])", "rand(x.shape[0])"]},
        is_guarded=True)
    case.check("randn(3, 4), rand(3, 4), pos_weight=rand(4)")


def test_kl_div():
    case = OpCase(
        LIBRARY, "kl_div", ["nn.functional.kl_div"],
        ["input", "target", "size_average", "reduce", "reduction", "log_target"], effects=["reads"],
        defaults={
            "size_average": "None", "reduce": "None", "reduction": "\"mean\"",
            "log_target": "False"},
        others={"reduction": ["\"batchmean\"", "\"unknown\""], "log_target": ["True", "False"]})
    case.check("randn(3, 4), rand(3, 4), reduction=\"batchmean\"")


def test_ctc_loss():
    case = OpCase(
        LIBRARY, "ctc_loss", ["nn.functional.ctc_loss"],
        ["log_probs", "targets", "input_lengths", "target_lengths", "blank", "reduction", "zero_infinity"],
        effects=["reads"],
        defaults={"blank": "0", "reduction": "\"mean\"", "zero_infinity": "False"},
        others={
            "blank": ["1", "2"], "reduction": ["\"none\"", "\"sum\"", "\"unknown\""],
            "zero_infinity": ["True", "False"]},
        is_guarded=True)
    case.check(
        "randn(6, 2, 4).log_softmax(2), randint(1, 4, (2, 3)), tensor([6, 5]), tensor([3, 2])",
        "randn(2, 1, 4).log_softmax(2), tensor([[1, 2, 3]]), tensor([2]), tensor([3]), zero_infinity=True")


def test_ctc_loss_lists():
    case = OpCase(
        LIBRARY, "ctc_loss_lists", ["nn.functional.ctc_loss"],
        ["log_probs", "targets", "input_lengths", "target_lengths", "blank", "reduction", "zero_infinity"],
        effects=["reads"],
        defaults={"blank": "0", "reduction": "\"mean\"", "zero_infinity": "False"},
        others={
            "blank": ["1", "2"], "reduction": ["\"none\"", "\"sum\"", "\"unknown\""],
            "zero_infinity": ["True", "False"]},
        is_guarded=True)
    case.check(
        "randn(6, 2, 4).log_softmax(2), randint(1, 4, (2, 3)), [6, 5], [3, 2]",
        "randn(2, 1, 4).log_softmax(2), tensor([[1, 2, 3]]), [2], [3], zero_infinity=True")


def test_poisson_nll_loss():
    case = OpCase(
        LIBRARY, "poisson_nll_loss", ["nn.functional.poisson_nll_loss"],
        ["input", "target", "log_input", "full", "size_average", "eps", "reduce", "reduction"],
        effects=["reads"],
        defaults={
            "log_input": "True", "full": "False", "size_average": "None", "eps": "1e-08",
            "reduce": "None", "reduction": "\"mean\""},
        others={
            "log_input": ["True", "False"], "full": ["True", "False"], "eps": ["0.3", "2"],
            "reduction": ["\"none\"", "\"sum\"", "\"unknown\""]})
    case.check("randn(3, 4), rand(3, 4)", "rand(3, 4), 4 * rand(3, 4), log_input=False")


def test_soft_margin_loss():
    case = OpCase(
        LIBRARY, "soft_margin_loss", ["nn.functional.soft_margin_loss"],
        ["input", "target", "size_average", "reduce", "reduction"], effects=["reads"],
        defaults={"size_average": "None", "reduce": "None", "reduction": "\"mean\""},
        others={"reduction": ["\"none\"", "\"sum\"", "\"unknown\""]})
    case.check("randn(3, 4), randn(3, 4).sign()")


def test_hinge_embedding_loss():
    case = OpCase(
        LIBRARY, "hinge_embedding_loss", ["nn.functional.hinge_embedding_loss"],
        ["input", "target", "margin", "size_average", "reduce", "reduction"], effects=["reads"],
        defaults={
            "margin": "1.0", "size_average": "None", "reduce": "None", "reduction": "\"mean\""},
        others={"margin": ["0.3", "2", "0.5"], "reduction": ["\"none\"", "\"sum\"", "\"unknown\""]})
    case.check("rand(3, 4), randn(3, 4).sign()")


def test_cosine_embedding_loss():
    case = OpCase(
        LIBRARY, "cosine_embedding_loss", ["nn.functional.cosine_embedding_loss"],
        ["input1", "input2", "target", "margin", "size_average", "reduce", "reduction"],
        effects=["reads"],
        defaults={
            "margin": "0.0", "size_average": "None", "reduce": "None", "reduction": "\"mean\""},
        others={"margin": ["0.3", "2"], "reduction": ["\"none\"", "\"sum\"", "\"unknown\""]})
    case.check(
        "randn(3, 4), randn(3, 4), randn(3).sign()",
        "rand(3, 4), rand(3, 4), tensor([-1.0, 1.0, -1.0])")


def test_margin_ranking_loss():
    case = OpCase(
        LIBRARY, "margin_ranking_loss", ["nn.functional.margin_ranking_loss"],
        ["input1", "input2", "target", "margin", "size_average", "reduce", "reduction"],
        effects=["reads"],
        defaults={
            "margin": "0.0", "size_average": "None", "reduce": "None", "reduction": "\"mean\""},
        others={"margin": ["0.3", "2"], "reduction": ["\"none\"", "\"sum\"", "\"unknown\""]})
    case.check("randn(4), randn(4), randn(4).sign()")


def test_multi_margin_loss():
    case = OpCase(
        LIBRARY, "multi_margin_loss", ["nn.functional.multi_margin_loss"],
        ["input", "target", "p", "margin", "weight", "size_average", "reduce", "reduction"],
        effects=["reads"],
        defaults={
            "p": "1", "margin": "1.0", "weight": "None", "size_average": "None", "reduce": "None",
            "reduction": "\"mean\""},
        others={
            "p": ["2", "0"], "margin": ["0.3", "2", "0.5"],
            "weight": ["rand_like(x)", "rand(x.shape[-1])", "rand(x.shape[1])", "rand(x.shape[0])"],
            "reduction": ["\"none\"", "\"sum\"", "\"unknown\""]})
    case.check("randn(3, 4), tensor([0, 3, 1])")


def test_multilabel_margin_loss():
    case = OpCase(
        LIBRARY, "multilabel_margin_loss", ["nn.functional.multilabel_margin_loss"],
        ["input", "target", "size_average", "reduce", "reduction"], effects=["reads"],
        defaults={"size_average": "None", "reduce": "None", "reduction": "\"mean\""},
        others={"reduction": ["\"none\"", "\"sum\"", "\"unknown\""]})
    case.check("randn(2, 3), tensor([[0, 2, -1], [1, -1, 0]])")


def test_triplet_margin_loss():
    case = OpCase(
        LIBRARY, "triplet_margin_loss", ["nn.functional.triplet_margin_loss"],
        ["anchor", "positive", "negative", "margin", "p", "eps", "swap", "size_average", "reduce", "reduction"],
        effects=["reads"],
        defaults={
            "margin": "1.0", "p": "2.0", "eps": "1e-06", "swap": "False", "size_average": "None",
            "reduce": "None", "reduction": "\"mean\""},
        others={
            "margin": ["0.3", "2", "0.5"], "p": ["0.3", "1.0"], "eps": ["0.3", "2"],
            "swap": ["True", "False"], "reduction": ["\"none\"", "\"sum\"", "\"unknown\""]})
    case.check("randn(3, 4), randn(3, 4), randn(3, 4)")
