# Generated from the registry by `make generate`. Do not edit.
from harness.op_case import OpCase


def test_avg_pool1d():
    case = OpCase(
        places=["opsmith.avg_pool1d", "nn.functional.avg_pool1d"],
        parameters=["input", "kernel_size", "stride", "padding", "ceil_mode", "count_include_pad"],
        takes_out="opsmith.avg_pool1d")
    case.check("randn(2, 3, 8), 2")


def test_avg_pool2d():
    case = OpCase(
        places=["nn.functional.avg_pool2d"],
        parameters=["input", "kernel_size", "stride", "padding", "ceil_mode", "count_include_pad", "divisor_override"])
    case.check("randn(2, 3, 4, 4), 2")


def test_avg_pool3d():
    case = OpCase(
        places=["nn.functional.avg_pool3d"],
        parameters=["input", "kernel_size", "stride", "padding", "ceil_mode", "count_include_pad", "divisor_override"])
    case.check("randn(1, 2, 4, 4, 4), 2")


def test_max_pool1d():
    case = OpCase(
        places=["opsmith.max_pool1d"],
        parameters=["input", "kernel_size", "stride", "padding", "dilation", "ceil_mode"],
        takes_out="opsmith.max_pool1d")
    case.check("randn(2, 3, 8), 2")


def test_max_pool2d():
    case = OpCase(
        places=["opsmith.max_pool2d"],
        parameters=["input", "kernel_size", "stride", "padding", "dilation", "ceil_mode"],
        takes_out="opsmith.max_pool2d")
    case.check("randn(2, 3, 4, 4), 2")


def test_max_pool3d():
    case = OpCase(
        places=["opsmith.max_pool3d"],
        parameters=["input", "kernel_size", "stride", "padding", "dilation", "ceil_mode"],
        takes_out="opsmith.max_pool3d")
    case.check("randn(1, 2, 4, 4, 4), 2")


def test_max_pool1d_with_indices():
    case = OpCase(
        places=["private.max_pool1d_with_indices"],
        parameters=["input", "kernel_size", "stride", "padding", "dilation", "ceil_mode"])
    case.check("randn(2, 3, 8), 2")


def test_max_pool2d_with_indices():
    case = OpCase(
        places=["private.max_pool2d_with_indices"],
        parameters=["input", "kernel_size", "stride", "padding", "dilation", "ceil_mode"])
    case.check("randn(2, 3, 4, 4), 2")


def test_max_pool3d_with_indices():
    case = OpCase(
        places=["private.max_pool3d_with_indices"],
        parameters=["input", "kernel_size", "stride", "padding", "dilation", "ceil_mode"])
    case.check("randn(1, 2, 4, 4, 4), 2")


def test_adaptive_avg_pool1d():
    case = OpCase(
        places=["opsmith.adaptive_avg_pool1d", "nn.functional.adaptive_avg_pool1d"],
        parameters=["input", "output_size"], takes_out="opsmith.adaptive_avg_pool1d")
    case.check("randn(2, 3, 8), 3")


def test_adaptive_avg_pool2d():
    case = OpCase(places=["private.adaptive_avg_pool2d"], parameters=["input", "output_size"])
    case.check("randn(2, 3, 5, 5), (2, 3)")


def test_adaptive_avg_pool3d():
    case = OpCase(places=["private.adaptive_avg_pool3d"], parameters=["input", "output_size"])
    case.check("randn(1, 2, 4, 4, 4), (2, 3, 2)")


def test_adaptive_max_pool1d():
    case = OpCase(
        places=["opsmith.adaptive_max_pool1d"], parameters=["input", "output_size"],
        takes_out="opsmith.adaptive_max_pool1d")
    case.check("randn(2, 3, 8), 3")


def test_adaptive_max_pool2d():
    case = OpCase(places=["private.adaptive_max_pool2d"], parameters=["input", "output_size"])
    case.check("randn(2, 3, 5, 5), (2, 3)")


def test_adaptive_max_pool3d():
    case = OpCase(places=["private.adaptive_max_pool3d"], parameters=["input", "output_size"])
    case.check("randn(1, 2, 4, 4, 4), (2, 3, 2)")


def test_max_unpool2d():
    case = OpCase(places=["private.max_unpool2d"], parameters=["input", "indices", "output_size"])
    case.check("randn(1, 1, 1, 2), tensor([[[[0, 7]]]]), (2, 4)")


def test_max_unpool3d():
    case = OpCase(
        places=["private.max_unpool3d"],
        parameters=["input", "indices", "output_size", "stride", "padding"])
    case.check("randn(1, 1, 1, 1, 2), tensor([[[[[0, 7]]]]]), (2, 2, 4), (2, 2, 2), (0, 0, 0)")


def test_pad():
    case = OpCase(places=["nn.functional.pad"], parameters=["input", "pad", "mode", "value"])
    case.check("randn(3, 4), (1, 2), mode=\"reflect\"")


def test_upsample_nearest1d():
    case = OpCase(
        places=["private.upsample_nearest1d"], parameters=["input", "output_size", "scale_factors"])
    case.check("randn(1, 2, 4), [6], None")


def test_upsample_nearest2d():
    case = OpCase(
        places=["private.upsample_nearest2d"], parameters=["input", "output_size", "scale_factors"])
    case.check("randn(1, 2, 4, 4), [6, 5], None")


def test_upsample_nearest3d():
    case = OpCase(
        places=["private.upsample_nearest3d"], parameters=["input", "output_size", "scale_factors"])
    case.check("randn(1, 2, 2, 2, 2), [3, 4, 3], None")


def test_upsample_nearest_exact1d():
    case = OpCase(
        places=["private.upsample_nearest_exact1d"],
        parameters=["input", "output_size", "scale_factors"],
        reference="torch.ops.aten._upsample_nearest_exact1d")
    case.check("randn(1, 2, 4), [6], None")


def test_upsample_nearest_exact2d():
    case = OpCase(
        places=["private.upsample_nearest_exact2d"],
        parameters=["input", "output_size", "scale_factors"],
        reference="torch.ops.aten._upsample_nearest_exact2d")
    case.check("randn(1, 2, 4, 4), [6, 5], None")


def test_upsample_nearest_exact3d():
    case = OpCase(
        places=["private.upsample_nearest_exact3d"],
        parameters=["input", "output_size", "scale_factors"],
        reference="torch.ops.aten._upsample_nearest_exact3d")
    case.check("randn(1, 2, 2, 2, 2), [3, 4, 3], None")


def test_upsample_linear1d():
    case = OpCase(
        places=["private.upsample_linear1d"],
        parameters=["input", "output_size", "align_corners", "scale_factors"])
    case.check("randn(1, 2, 4), [6], align_corners=False, scale_factors=None")


def test_upsample_bilinear2d():
    case = OpCase(
        places=["private.upsample_bilinear2d"],
        parameters=["input", "output_size", "align_corners", "scale_factors"])
    case.check("randn(1, 2, 4, 4), [6, 5], align_corners=False, scale_factors=None")


def test_upsample_trilinear3d():
    case = OpCase(
        places=["private.upsample_trilinear3d"],
        parameters=["input", "output_size", "align_corners", "scale_factors"])
    case.check("randn(1, 2, 2, 2, 2), [3, 4, 3], align_corners=False, scale_factors=None")


def test_upsample_bicubic2d():
    case = OpCase(
        places=["private.upsample_bicubic2d"],
        parameters=["input", "output_size", "align_corners", "scale_factors"])
    case.check("randn(1, 2, 4, 4), [6, 5], align_corners=False, scale_factors=None")


def test_upsample_bilinear2d_aa():
    case = OpCase(
        places=["private.upsample_bilinear2d_aa"],
        parameters=["input", "output_size", "align_corners", "scale_factors"],
        reference="torch.ops.aten._upsample_bilinear2d_aa")
    case.check("randn(1, 2, 6, 6), [3, 4], align_corners=False, scale_factors=None")


def test_upsample_bicubic2d_aa():
    case = OpCase(
        places=["private.upsample_bicubic2d_aa"],
        parameters=["input", "output_size", "align_corners", "scale_factors"],
        reference="torch.ops.aten._upsample_bicubic2d_aa")
    case.check("randn(1, 2, 6, 6), [3, 4], align_corners=False, scale_factors=None")


def test_grid_sample():
    case = OpCase(
        places=["nn.functional.grid_sample"],
        parameters=["input", "grid", "mode", "padding_mode", "align_corners"])
    case.check("randn(1, 2, 4, 4), rand(1, 3, 3, 2), \"nearest\", align_corners=False")


def test_affine_grid():
    case = OpCase(
        places=["nn.functional.affine_grid"], parameters=["theta", "size", "align_corners"])
    case.check("randn(1, 2, 3), (1, 2, 4, 4), align_corners=False")


def test_pixel_shuffle():
    case = OpCase(
        places=["opsmith.pixel_shuffle", "nn.functional.pixel_shuffle"],
        parameters=["input", "upscale_factor"], takes_out="opsmith.pixel_shuffle")
    case.check("randn(1, 4, 2, 2), 2")


def test_pixel_unshuffle():
    case = OpCase(
        places=["opsmith.pixel_unshuffle", "nn.functional.pixel_unshuffle"],
        parameters=["input", "downscale_factor"], takes_out="opsmith.pixel_unshuffle")
    case.check("randn(1, 1, 4, 4), 2")


def test_channel_shuffle():
    case = OpCase(
        places=["opsmith.channel_shuffle", "nn.functional.channel_shuffle"],
        parameters=["input", "groups"], takes_out="opsmith.channel_shuffle")
    case.check("randn(1, 4, 2, 2), 2")
