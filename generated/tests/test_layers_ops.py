# Generated from the registry by `make generate`. Do not edit.
from harness.op_case import OpCase


def test_linear():
    case = OpCase(places=["nn.functional.linear"], parameters=["input", "weight", "bias"])
    case.check("randn(3, 4), randn(2, 4), randn(2)")


def test_bilinear():
    case = OpCase(
        places=["opsmith.bilinear", "nn.functional.bilinear"],
        parameters=["input1", "input2", "weight", "bias"], takes_out="opsmith.bilinear")
    case.check("randn(3, 4), randn(3, 4), randn(2, 4, 4), randn(2)")


def test_conv1d():
    case = OpCase(
        places=["opsmith.conv1d", "nn.functional.conv1d"],
        parameters=["input", "weight", "bias", "stride", "padding", "dilation", "groups"],
        takes_out="opsmith.conv1d")
    case.check("randn(2, 3, 8), randn(4, 3, 3), randn(4), padding=1")


def test_conv1d_padding():
    case = OpCase(
        places=["opsmith.conv1d", "nn.functional.conv1d"],
        parameters=["input", "weight", "bias", "stride", "padding", "dilation", "groups"],
        takes_out="opsmith.conv1d")
    case.check("randn(2, 3, 8), randn(4, 3, 3), randn(4), padding=\"same\"")


def test_conv2d():
    case = OpCase(
        places=["opsmith.conv2d", "nn.functional.conv2d"],
        parameters=["input", "weight", "bias", "stride", "padding", "dilation", "groups"],
        takes_out="opsmith.conv2d")
    case.check("randn(2, 3, 6, 6), randn(4, 3, 3, 3), randn(4), padding=1")


def test_conv2d_padding():
    case = OpCase(
        places=["opsmith.conv2d", "nn.functional.conv2d"],
        parameters=["input", "weight", "bias", "stride", "padding", "dilation", "groups"],
        takes_out="opsmith.conv2d")
    case.check("randn(2, 3, 6, 6), randn(4, 3, 3, 3), randn(4), padding=\"same\"")


def test_conv3d():
    case = OpCase(
        places=["opsmith.conv3d", "nn.functional.conv3d"],
        parameters=["input", "weight", "bias", "stride", "padding", "dilation", "groups"],
        takes_out="opsmith.conv3d")
    case.check("randn(1, 2, 4, 4, 4), randn(3, 2, 3, 3, 3), padding=1")


def test_conv3d_padding():
    case = OpCase(
        places=["opsmith.conv3d", "nn.functional.conv3d"],
        parameters=["input", "weight", "bias", "stride", "padding", "dilation", "groups"],
        takes_out="opsmith.conv3d")
    case.check("randn(1, 2, 4, 4, 4), randn(3, 2, 3, 3, 3), padding=\"same\"")


def test_conv_transpose1d():
    case = OpCase(
        places=["opsmith.conv_transpose1d", "nn.functional.conv_transpose1d"],
        parameters=["input", "weight", "bias", "stride", "padding", "output_padding", "groups", "dilation"],
        takes_out="opsmith.conv_transpose1d")
    case.check("randn(2, 3, 4), randn(3, 2, 3), stride=2")


def test_conv_transpose2d():
    case = OpCase(
        places=["opsmith.conv_transpose2d", "nn.functional.conv_transpose2d"],
        parameters=["input", "weight", "bias", "stride", "padding", "output_padding", "groups", "dilation"],
        takes_out="opsmith.conv_transpose2d")
    case.check("randn(2, 3, 4, 4), randn(3, 2, 3, 3), stride=2")


def test_conv_transpose3d():
    case = OpCase(
        places=["opsmith.conv_transpose3d", "nn.functional.conv_transpose3d"],
        parameters=["input", "weight", "bias", "stride", "padding", "output_padding", "groups", "dilation"],
        takes_out="opsmith.conv_transpose3d")
    case.check("randn(1, 2, 3, 3, 3), randn(2, 2, 2, 2, 2), stride=2")


def test_im2col():
    case = OpCase(
        places=["nn.functional.unfold"],
        parameters=["input", "kernel_size", "dilation", "padding", "stride"])
    case.check("randn(2, 3, 4, 4), 2, stride=2")


def test_col2im():
    case = OpCase(
        places=["nn.functional.fold"],
        parameters=["input", "output_size", "kernel_size", "dilation", "padding", "stride"])
    case.check("randn(2, 12, 4), 4, 2, stride=2")


def test_batch_norm():
    case = OpCase(
        places=["nn.functional.batch_norm"],
        parameters=["input", "running_mean", "running_var", "weight", "bias", "training", "momentum", "eps"],
        mutates=["running_mean", "running_var"])
    case.check("randn(4, 3, 2), None, None, rand(3), randn(3), training=True")


def test_instance_norm():
    case = OpCase(
        places=["nn.functional.instance_norm"],
        parameters=["input", "running_mean", "running_var", "weight", "bias", "use_input_stats", "momentum", "eps"],
        mutates=["running_mean", "running_var"])
    case.check("randn(2, 3, 4), weight=rand(3)")


def test_layer_norm():
    case = OpCase(
        places=["opsmith.layer_norm", "nn.functional.layer_norm"],
        parameters=["input", "normalized_shape", "weight", "bias", "eps"],
        takes_out="opsmith.layer_norm")
    case.check("randn(3, 4), [4], rand(4), randn(4)")


def test_rms_norm():
    case = OpCase(
        places=["opsmith.rms_norm", "nn.functional.rms_norm"],
        parameters=["input", "normalized_shape", "weight", "eps"], takes_out="opsmith.rms_norm")
    case.check("randn(3, 4), [4], rand(4)")


def test_group_norm():
    case = OpCase(
        places=["opsmith.group_norm", "nn.functional.group_norm"],
        parameters=["input", "num_groups", "weight", "bias", "eps"], takes_out="opsmith.group_norm")
    case.check("randn(2, 4, 3), 2, rand(4)")


def test_native_layer_norm():
    case = OpCase(
        places=["opsmith.native_layer_norm"],
        parameters=["input", "normalized_shape", "weight", "bias", "eps"],
        takes_out="opsmith.native_layer_norm")
    case.check("randn(3, 4), [4], rand(4), randn(4), 1e-05")


def test_normalize():
    case = OpCase(places=["nn.functional.normalize"], parameters=["input", "p", "dim", "eps"])
    case.check("randn(3, 4)")


def test_embedding():
    case = OpCase(
        places=["opsmith.embedding"],
        parameters=["weight", "indices", "padding_idx", "scale_grad_by_freq", "sparse"],
        takes_out="opsmith.embedding")
    case.check("randn(5, 3), tensor([[0, 4], [2, 2]])")


def test_embedding_renorm_():
    case = OpCase(
        places=["opsmith.embedding_renorm_"],
        parameters=["input", "indices", "max_norm", "norm_type"], mutates=["input"])
    case.check("randn(5, 3), tensor([0, 4]), 1.0, 2.0")


def test_embedding_bag():
    case = OpCase(
        places=["private.embedding_bag"],
        parameters=["weight", "indices", "offsets", "scale_grad_by_freq", "mode", "sparse", "per_sample_weights", "include_last_offset", "padding_idx"],
        reference="lambda weight, indices, offsets: torch.embedding_bag(weight, indices, offsets)[0]")
    case.check("randn(5, 3), tensor([0, 4, 2, 2]), tensor([0, 3])")


def test_one_hot():
    case = OpCase(places=["nn.functional.one_hot"], parameters=["input", "num_classes"])
    case.check("tensor([0, 2, 1])")


def test_scaled_dot_product_attention():
    case = OpCase(
        places=["nn.functional.scaled_dot_product_attention"],
        parameters=["query", "key", "value", "attn_mask", "dropout_p", "is_causal", "scale", "enable_gqa"])
    case.check("randn(2, 2, 3, 4), randn(2, 2, 3, 4), randn(2, 2, 3, 4), is_causal=True")


def test_cosine_similarity():
    case = OpCase(
        places=["opsmith.cosine_similarity", "nn.functional.cosine_similarity"],
        parameters=["x1", "x2", "dim", "eps"], takes_out="opsmith.cosine_similarity")
    case.check("randn(3, 4), randn(3, 4)")


def test_pairwise_distance():
    case = OpCase(
        places=["opsmith.pairwise_distance", "nn.functional.pairwise_distance"],
        parameters=["x1", "x2", "p", "eps", "keepdim"], takes_out="opsmith.pairwise_distance")
    case.check("randn(3, 4), randn(3, 4)")


def test_pdist():
    case = OpCase(
        places=["opsmith.pdist", "nn.functional.pdist"], parameters=["input", "p"],
        takes_out="opsmith.pdist")
    case.check("randn(3, 4)")
