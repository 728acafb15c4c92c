# Generated from the registry. Do not edit.
from opsmith._harness.kernel_case import KernelCase
from opsmith._harness.library import Library
from opsmith._harness.op_case import OpCase

LIBRARY = Library("opsmith", __file__)


def test_linear():
    case = OpCase(
        LIBRARY, "linear", ["nn.functional.linear"], ["input", "weight", "bias"], effects=["reads"],
        defaults={"bias": "None"},
        others={
            "bias": ["rand_like(x)", "rand(x.shape[-1])", "rand(x.shape[1])", "rand(x.shape[0])"]})
    case.check("randn(3, 4), randn(2, 4), randn(2)")


def test_bilinear():
    case = OpCase(
        LIBRARY, "bilinear", ["opsmith.bilinear", "nn.functional.bilinear"],
        ["input1", "input2", "weight", "bias"], effects=["reads"], defaults={"bias": "None"},
        others={
            "bias": ["rand_like(x)", "rand(x.shape[-1])", "rand(x.shape[1])", "rand(x.shape[0])"]},
        takes_out="opsmith.bilinear")
    case.check("randn(3, 4), randn(3, 4), randn(2, 4, 4), randn(2)")


def test_conv1d():
    case = OpCase(
        LIBRARY, "conv1d", ["opsmith.conv1d", "nn.functional.conv1d"],
        ["input", "weight", "bias", "stride", "padding", "dilation", "groups"], effects=["reads"],
        defaults={"bias": "None", "stride": "1", "padding": "0", "dilation": "1", "groups": "1"},
        others={
            "bias": ["rand_like(x)", "rand(x.shape[-1])", "rand(x.shape[1])", "rand(x.shape[0])"],
            "stride": ["[2]", "[0]"], "padding": ["[1]", "[2]"], "dilation": ["[2]", "[0]"],
            "groups": ["2", "0"]},
        takes_out="opsmith.conv1d")
    case.check("randn(2, 3, 8), randn(4, 3, 3), randn(4), padding=1")


def test_conv1d_padding():
    case = OpCase(
        LIBRARY, "conv1d_padding", ["opsmith.conv1d", "nn.functional.conv1d"],
        ["input", "weight", "bias", "stride", "padding", "dilation", "groups"], effects=["reads"],
        defaults={
            "bias": "None", "stride": "1", "padding": "\"valid\"", "dilation": "1", "groups": "1"},
        others={
            "bias": ["rand_like(x)", "rand(x.shape[-1])", "rand(x.shape[1])", "rand(x.shape[0])"],
            "stride": ["[2]", "[0]"], "padding": ["\"same\"", "\"unknown\""],
            "dilation": ["[2]", "[0]"], "groups": ["2", "0"]},
        takes_out="opsmith.conv1d")
    case.check("randn(2, 3, 8), randn(4, 3, 3), randn(4), padding=\"same\"")


def test_conv2d():
    case = OpCase(
        LIBRARY, "conv2d", ["opsmith.conv2d", "nn.functional.conv2d"],
        ["input", "weight", "bias", "stride", "padding", "dilation", "groups"], effects=["reads"],
        defaults={"bias": "None", "stride": "1", "padding": "0", "dilation": "1", "groups": "1"},
        others={
            "bias": ["rand_like(x)", "rand(x.shape[-1])", "rand(x.shape[1])", "rand(x.shape[0])"],
            "stride": ["[2, 2]", "[0, 0]", "[1, 2]"], "padding": ["[1, 1]", "[2, 2]", "[1, 2]"],
            "dilation": ["[2, 2]", "[0, 0]", "[1, 2]"], "groups": ["2", "0"]},
        takes_out="opsmith.conv2d")
    case.check("randn(2, 3, 6, 6), randn(4, 3, 3, 3), randn(4), padding=1")


def test_conv2d_padding():
    case = OpCase(
        LIBRARY, "conv2d_padding", ["opsmith.conv2d", "nn.functional.conv2d"],
        ["input", "weight", "bias", "stride", "padding", "dilation", "groups"], effects=["reads"],
        defaults={
            "bias": "None", "stride": "1", "padding": "\"valid\"", "dilation": "1", "groups": "1"},
        others={
            "bias": ["rand_like(x)", "rand(x.shape[-1])", "rand(x.shape[1])", "rand(x.shape[0])"],
            "stride": ["[2, 2]", "[0, 0]", "[1, 2]"], "padding": ["\"same\"", "\"unknown\""],
            "dilation": ["[2, 2]", "[0, 0]", "[1, 2]"], "groups": ["2", "0"]},
        takes_out="opsmith.conv2d")
    case.check("randn(2, 3, 6, 6), randn(4, 3, 3, 3), randn(4), padding=\"same\"")


def test_conv3d():
    case = OpCase(
        LIBRARY, "conv3d", ["opsmith.conv3d", "nn.functional.conv3d"],
        ["input", "weight", "bias", "stride", "padding", "dilation", "groups"], effects=["reads"],
        defaults={"bias": "None", "stride": "1", "padding": "0", "dilation": "1", "groups": "1"},
        others={
            "bias": ["rand_like(x)", "rand(x.shape[-1])", "rand(x.shape[1])", "rand(x.shape[0])"],
            "stride": ["[2, 2, 2]", "[0, 0, 0]"], "padding": ["[1, 1, 1]", "[2, 2, 2]"],
            "dilation": ["[2, 2, 2]", "[0, 0, 0]"], "groups": ["2", "0"]},
        takes_out="opsmith.conv3d")
    case.check("randn(1, 2, 4, 4, 4), randn(3, 2, 3, 3, 3), padding=1")


def test_conv3d_padding():
    case = OpCase(
        LIBRARY, "conv3d_padding", ["opsmith.conv3d", "nn.functional.conv3d"],
        ["input", "weight", "bias", "stride", "padding", "dilation", "groups"], effects=["reads"],
        defaults={
            "bias": "None", "stride": "1", "padding": "\"valid\"", "dilation": "1", "groups": "1"},
        others={
            "bias": ["rand_like(x)", "rand(x.shape[-1])", "rand(x.shape[1])", "rand(x.shape[0])"],
            "stride": ["[2, 2, 2]", "[0, 0, 0]"], "padding": ["\"same\"", "\"unknown\""],
            "dilation": ["[2, 2, 2]", "[0, 0, 0]"], "groups": ["2", "0"]},
        takes_out="opsmith.conv3d")
    case.check("randn(1, 2, 4, 4, 4), randn(3, 2, 3, 3, 3), padding=\"same\"")


def test_conv_transpose1d():
    case = OpCase(
        LIBRARY, "conv_transpose1d", ["opsmith.conv_transpose1d", "nn.functional.conv_transpose1d"],
        ["input", "weight", "bias", "stride", "padding", "output_padding", "groups", "dilation"],
        effects=["reads"],
        defaults={
            "bias": "None", "stride": "1", "padding": "0", "output_padding": "0", "groups": "1",
            "dilation": "1"},
        others={
            "bias": ["rand_like(x)", "rand(x.shape[-1])", "rand(x.shape[1])", "rand(x.shape[0])"],
            "stride": ["[2]", "[0]"], "padding": ["[1]", "[2]"], "output_padding": ["[1]", "[2]"],
            "groups": ["2", "0"], "dilation": ["[2]", "[0]"]},
        takes_out="opsmith.conv_transpose1d")
    case.check("randn(2, 3, 4), randn(3, 2, 3), stride=2")


def test_conv_transpose2d():
    case = OpCase(
        LIBRARY, "conv_transpose2d", ["opsmith.conv_transpose2d", "nn.functional.conv_transpose2d"],
        ["input", "weight", "bias", "stride", "padding", "output_padding", "groups", "dilation"],
        effects=["reads"],
        defaults={
            "bias": "None", "stride": "1", "padding": "0", "output_padding": "0", "groups": "1",
            "dilation": "1"},
        others={
            "bias": ["rand_like(x)", "rand(x.shape[-1])", "rand(x.shape[1])", "rand(x.shape[0])"],
            "stride": ["[2, 2]", "[0, 0]", "[1, 2]"], "padding": ["[1, 1]", "[2, 2]", "[1, 2]"],
            "output_padding": ["[1, 1]", "[2, 2]", "[1, 2]"], "groups": ["2", "0"],
            "dilation": ["[2, 2]", "[0, 0]", "[1, 2]"]},
        takes_out="opsmith.conv_transpose2d")
    case.check("randn(2, 3, 4, 4), randn(3, 2, 3, 3), stride=2")


def test_conv_transpose3d():
    case = OpCase(
        LIBRARY, "conv_transpose3d", ["opsmith.conv_transpose3d", "nn.functional.conv_transpose3d"],
        ["input", "weight", "bias", "stride", "padding", "output_padding", "groups", "dilation"],
        effects=["reads"],
        defaults={
            "bias": "None", "stride": "1", "padding": "0", "output_padding": "0", "groups": "1",
            "dilation": "1"},
        others={
            "bias": ["rand_like(x)", "rand(x.shape[-1])", "rand(x.shape[1])", "rand(x.shape[0])"],
            "stride": ["[2, 2, 2]", "[0, 0, 0]"], "padding": ["[1, 1, 1]", "[2, 2, 2]"],
            "output_padding": ["[1, 1, 1]", "[2, 2, 2]"], "groups": ["2", "0"],
            "dilation": ["[2, 2, 2]", "[0, 0, 0]"]},
        takes_out="opsmith.conv_transpose3d")
    case.check("randn(1, 2, 3, 3, 3), randn(2, 2, 2, 2, 2), stride=2")


def test_im2col():
    case = OpCase(
        LIBRARY, "im2col", ["nn.functional.unfold"],
        ["input", "kernel_size", "dilation", "padding", "stride"], effects=["reads"],
        defaults={"dilation": "1", "padding": "0", "stride": "1"},
        others={
            "dilation": ["[2, 2]", "[0, 0]", "[1, 2]"], "padding": ["[1, 1]", "[2, 2]", "[1, 2]"],
            "stride": ["[2, 2]", "[0, 0]", "[1, 2]"]})
    case.check("randn(2, 3, 4, 4), 2, stride=2")


def test_col2im():
    case = OpCase(
        LIBRARY, "col2im", ["nn.functional.fold"],
        ["input", "output_size", "kernel_size", "dilation", "padding", "stride"], effects=["reads"],
        defaults={"dilation": "1", "padding": "0", "stride": "1"},
        others={
            "dilation": ["[2, 2]", "[0, 0]", "[1, 2]"], "padding": ["[1, 1]", "[2, 2]", "[1, 2]"],
            "stride": ["[2, 2]", "[0, 0]", "[1, 2]"]})
    case.check("randn(2, 12, 4), 4, 2, stride=2")


def test_batch_norm():
    case = OpCase(
        LIBRARY, "batch_norm", ["nn.functional.batch_norm"],
        ["input", "running_mean", "running_var", "weight", "bias", "training", "momentum", "eps"],
        effects=["reads", "writes"],
        defaults={
            "weight": "None", "bias": "None", "training": "False", "momentum": "0.1",
            "eps": "1e-05"},
        others={
            "weight": ["rand_like(x)", "rand(x.shape[-1])", "rand(x.shape[1])", "rand(x.shape[0])"],
            "bias": ["rand_like(x)", "rand(x.shape[-1])", "rand(x.shape[1])", "rand(x.shape[0])"],
            "training": ["True", "False"], "momentum": ["0.3", "2"], "eps": ["0.3", "2"]},
        mutates=["running_mean", "running_var"], statistics=["running_mean", "running_var"],
        is_guarded=True)
    case.check(
        "randn(4, 3, 2), None, None, rand(3), randn(3), training=True",
        "randn(4, 3, 2), randn(3), rand(3), rand(3), randn(3), training=True")


def test_instance_norm():
    case = OpCase(
        LIBRARY, "instance_norm", ["nn.functional.instance_norm"],
        ["input", "running_mean", "running_var", "weight", "bias", "use_input_stats", "momentum", "eps"],
        effects=["reads", "writes"],
        defaults={
            "running_mean": "None", "running_var": "None", "weight": "None", "bias": "None",
            "use_input_stats": "True", "momentum": "0.1", "eps": "1e-05"},
        others={
            "weight": ["rand_like(x)", "rand(x.shape[-1])", "rand(x.shape[1])", "rand(x.shape[0])"],
            "bias": ["rand_like(x)", "rand(x.shape[-1])", "rand(x.shape[1])", "rand(x.shape[0])"],
            "use_input_stats": ["True", "False"], "momentum": ["0.3", "2"], "eps": ["0.3", "2"]},
        mutates=["running_mean", "running_var"], statistics=["running_mean", "running_var"],
        is_guarded=True)
    case.check(
        "randn(2, 3, 4), weight=rand(3)", "randn(2, 3, 4), randn(3), rand(3), rand(3), randn(3)")


def test_layer_norm():
    case = OpCase(
        LIBRARY, "layer_norm", ["opsmith.layer_norm", "nn.functional.layer_norm"],
        ["input", "normalized_shape", "weight", "bias", "eps"], effects=["reads"],
        defaults={"weight": "None", "bias": "None", "eps": "1e-05"},
        others={
            "weight": ["rand_like(x)", "rand(x.shape[-1])", "rand(x.shape[1])", "rand(x.shape[0])"],
            "bias": ["rand_like(x)", "rand(x.shape[-1])", "rand(x.shape[1])", "rand(x.shape[0])"],
            "eps": ["0.3", "2"]},
        takes_out="opsmith.layer_norm")
    case.check("randn(3, 4), [4], rand(4), randn(4)")


def test_rms_norm():
    case = OpCase(
        LIBRARY, "rms_norm", ["opsmith.rms_norm", "nn.functional.rms_norm"],
        ["input", "normalized_shape", "weight", "eps"], effects=["reads"],
        defaults={"weight": "None", "eps": "None"},
        others={
            "weight": ["rand_like(x)", "rand(x.shape[-1])", "rand(x.shape[1])", "rand(x.shape[0])"],
            "eps": ["0.3", "2"]},
        takes_out="opsmith.rms_norm")
    case.check("randn(3, 4), [4], rand(4)")


def test_group_norm():
    case = OpCase(
        LIBRARY, "group_norm", ["opsmith.group_norm", "nn.functional.group_norm"],
        ["input", "num_groups", "weight", "bias", "eps"], effects=["reads"],
        defaults={"weight": "None", "bias": "None", "eps": "1e-05"},
        others={
            "weight": ["rand_like(x)", "rand(x.shape[-1])", "rand(x.shape[1])", "rand(x.shape[0])"],
            "bias": ["rand_like(x)", "rand(x.shape[-1])", "rand(x.shape[1])", "rand(x.shape[0])"],
            "eps": ["0.3", "2"]},
        is_guarded=True, takes_out="opsmith.group_norm")
    case.check("randn(2, 4, 3), 2, rand(4)")


def test_native_layer_norm():
    case = OpCase(
        LIBRARY, "native_layer_norm", ["opsmith.native_layer_norm"],
        ["input", "normalized_shape", "weight", "bias", "eps"], effects=["reads"],
        others={
            "weight": ["rand_like(x)", "rand(x.shape[-1])", "rand(x.shape[1])", "rand(x.shape[0])"],
            "bias": ["rand_like(x)", "rand(x.shape[-1])", "rand(x.shape[1])", "rand(x.shape[0])"]},
        takes_out="opsmith.native_layer_norm")
    case.check("randn(3, 4), [4], rand(4), randn(4), 1e-05")


def test_normalize():
    case = OpCase(
        LIBRARY, "normalize", ["nn.functional.normalize"], ["input", "p", "dim", "eps"],
        effects=["reads"], defaults={"p": "2.0", "dim": "1", "eps": "1e-12"},
        others={"p": ["0.3", "1.0"], "dim": ["[2]", "[0]"], "eps": ["0.3", "2"]})
    case.check("randn(3, 4)")


def test_embedding():
    case = OpCase(
        LIBRARY, "embedding", ["opsmith.embedding"],
        ["weight", "indices", "padding_idx", "scale_grad_by_freq", "sparse"], effects=["reads"],
        defaults={"padding_idx": "-1", "scale_grad_by_freq": "False", "sparse": "False"},
        others={
            "padding_idx": ["0", "1", "2"], "scale_grad_by_freq": ["True", "False"],
            "sparse": ["True", "False"]},
        takes_out="opsmith.embedding")
    case.check(
        "randn(5, 3), tensor([[0, 4], [2, 2]])",
        "randn(5, 3), tensor([[0, 4], [2, 2]]), 4, scale_grad_by_freq=True",
        "randn(5, 3), tensor([[0, 4], [2, 2]]), sparse=True")


def test_embedding_renorm_():
    case = OpCase(
        LIBRARY, "embedding_renorm_", ["opsmith.embedding_renorm_"],
        ["input", "indices", "max_norm", "norm_type"], effects=["reads", "writes"],
        mutates=["input"])
    case.check("randn(5, 3), tensor([0, 4]), 1.0, 2.0")


def test_embedding_bag():
    case = OpCase(
        LIBRARY, "embedding_bag", ["private.embedding_bag"],
        ["weight", "indices", "offsets", "scale_grad_by_freq", "mode", "sparse", "per_sample_weights", "include_last_offset", "padding_idx"],
        effects=["reads"],
        defaults={
            "scale_grad_by_freq": "False", "mode": "\"sum\"", "sparse": "False",
            "per_sample_weights": "None", "include_last_offset": "False", "padding_idx": "None"},
        others={
            "scale_grad_by_freq": ["True", "False"], "mode": ["\"mean\"", "\"max\"", "\"unknown\""],
            "sparse": ["True", "False"],
            "per_sample_weights": ["rand_like(x)", "rand(x.shape[-1])", "rand(x.shape[1])", "rand(x.shape[0])"],
            "include_last_offset": ["True", "False"], "padding_idx": ["0", "1", "2"]},
        reference="embedding_bag", is_guarded=True)
    case.check(
        "randn(5, 3), tensor([0, 4, 2, 2]), tensor([0, 3])",
        "randn(5, 3), tensor([0, 4, 2, 2]), tensor([0, 3]), scale_grad_by_freq=True",
        "randn(5, 3), tensor([0, 4, 2, 2]), tensor([0, 3]), sparse=True, per_sample_weights=rand(4)")


def test_one_hot():
    case = OpCase(
        LIBRARY, "one_hot", ["nn.functional.one_hot"], ["input", "num_classes"], effects=["reads"],
        defaults={"num_classes": "-1"}, others={"num_classes": ["0", "1", "2"]})
    case.check("tensor([0, 2, 1])")


def test_scaled_dot_product_attention():
    case = OpCase(
        LIBRARY, "scaled_dot_product_attention", ["nn.functional.scaled_dot_product_attention"],
        ["query", "key", "value", "attn_mask", "dropout_p", "is_causal", "scale", "enable_gqa"],
        effects=["reads", "random"],
        defaults={
            "attn_mask": "None", "dropout_p": "0.0", "is_causal": "False", "scale": "None",
            "enable_gqa": "False"},
        others={
            "attn_mask": ["rand_like(x)", "rand(x.shape[-1])", "rand(x.shape[1])", "rand(x.shape[0])"],
            "dropout_p": ["0.3", "2"], "is_causal": ["True", "False"], "scale": ["0.3", "2"],
            "enable_gqa": ["True", "False"]})
    case.check(
        "randn(2, 2, 3, 4), randn(2, 2, 3, 4), randn(2, 2, 3, 4), is_causal=True",
        "randn(1, 4, 3, 4), randn(1, 2, 3, 4), randn(1, 2, 3, 4), enable_gqa=True")


def test_cosine_similarity():
    case = OpCase(
        LIBRARY, "cosine_similarity",
        ["opsmith.cosine_similarity", "nn.functional.cosine_similarity"],
        ["x1", "x2", "dim", "eps"], effects=["reads"], defaults={"dim": "1", "eps": "1e-08"},
        others={"dim": ["2", "0"], "eps": ["0.3", "2"]}, takes_out="opsmith.cosine_similarity")
    case.check("randn(3, 4), randn(3, 4)")


def test_pairwise_distance():
    case = OpCase(
        LIBRARY, "pairwise_distance",
        ["opsmith.pairwise_distance", "nn.functional.pairwise_distance"],
        ["x1", "x2", "p", "eps", "keepdim"], effects=["reads"],
        defaults={"p": "2", "eps": "1e-06", "keepdim": "False"},
        others={"p": ["0.3"], "eps": ["0.3", "2"], "keepdim": ["True", "False"]},
        takes_out="opsmith.pairwise_distance")
    case.check("randn(3, 4), randn(3, 4)")


def test_pdist():
    case = OpCase(
        LIBRARY, "pdist", ["opsmith.pdist", "nn.functional.pdist"], ["input", "p"],
        effects=["reads"], defaults={"p": "2"}, others={"p": ["0.3"]}, takes_out="opsmith.pdist")
    case.check("randn(3, 4)")
