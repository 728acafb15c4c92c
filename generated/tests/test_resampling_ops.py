# Generated from the registry. Do not edit.
from opsmith._harness.kernel_case import KernelCase
from opsmith._harness.library import Library
from opsmith._harness.op_case import OpCase

LIBRARY = Library("opsmith", __file__)


def test_avg_pool1d():
    case = OpCase(
        LIBRARY, "avg_pool1d", ["opsmith.avg_pool1d", "nn.functional.avg_pool1d"],
        ["input", "kernel_size", "stride", "padding", "ceil_mode", "count_include_pad"],
        effects=["reads"],
        defaults={
            "stride": "None", "padding": "0", "ceil_mode": "False", "count_include_pad": "True"},
        others={
            "stride": ["[0]", "[1]", "[2]"], "padding": ["[1]", "[2]"],
            "ceil_mode": ["True", "False"], "count_include_pad": ["True", "False"]},
        takes_out="opsmith.avg_pool1d")
    case.check("randn(2, 3, 7), 2", "randn(2, 3, 7), 2, padding=1")


def test_avg_pool2d():
    case = OpCase(
        LIBRARY, "avg_pool2d", ["nn.functional.avg_pool2d"],
        ["input", "kernel_size", "stride", "padding", "ceil_mode", "count_include_pad", "divisor_override"],
        effects=["reads"],
        defaults={
            "stride": "None", "padding": "0", "ceil_mode": "False", "count_include_pad": "True",
            "divisor_override": "None"},
        others={
            "stride": ["[0, 0]", "[1, 1]", "[2, 2]", "[1, 2]"],
            "padding": ["[1, 1]", "[2, 2]", "[1, 2]"], "ceil_mode": ["True", "False"],
            "count_include_pad": ["True", "False"], "divisor_override": ["0", "1", "2"]})
    case.check("randn(2, 3, 5, 5), 2", "randn(2, 3, 5, 5), 2, padding=1")


def test_avg_pool3d():
    case = OpCase(
        LIBRARY, "avg_pool3d", ["nn.functional.avg_pool3d"],
        ["input", "kernel_size", "stride", "padding", "ceil_mode", "count_include_pad", "divisor_override"],
        effects=["reads"],
        defaults={
            "stride": "None", "padding": "0", "ceil_mode": "False", "count_include_pad": "True",
            "divisor_override": "None"},
        others={
            "stride": ["[0, 0, 0]", "[1, 1, 1]", "[2, 2, 2]"],
            "padding": ["[1, 1, 1]", "[2, 2, 2]"], "ceil_mode": ["True", "False"],
            "count_include_pad": ["True", "False"], "divisor_override": ["0", "1", "2"]})
    case.check("randn(1, 2, 5, 5, 5), 2", "randn(1, 2, 5, 5, 5), 2, padding=1")


def test_max_pool1d():
    case = OpCase(
        LIBRARY, "max_pool1d", ["opsmith.max_pool1d"],
        ["input", "kernel_size", "stride", "padding", "dilation", "ceil_mode"], effects=["reads"],
        defaults={"stride": "None", "padding": "0", "dilation": "1", "ceil_mode": "False"},
        others={
            "stride": ["[0]", "[1]", "[2]"], "padding": ["[1]", "[2]"], "dilation": ["[2]", "[0]"],
            "ceil_mode": ["True", "False"]},
        is_guarded=True, takes_out="opsmith.max_pool1d")
    case.check("randn(2, 3, 7), 2")


def test_max_pool2d():
    case = OpCase(
        LIBRARY, "max_pool2d", ["opsmith.max_pool2d"],
        ["input", "kernel_size", "stride", "padding", "dilation", "ceil_mode"], effects=["reads"],
        defaults={"stride": "None", "padding": "0", "dilation": "1", "ceil_mode": "False"},
        others={
            "stride": ["[0, 0]", "[1, 1]", "[2, 2]", "[1, 2]"],
            "padding": ["[1, 1]", "[2, 2]", "[1, 2]"], "dilation": ["[2, 2]", "[0, 0]", "[1, 2]"],
            "ceil_mode": ["True", "False"]},
        takes_out="opsmith.max_pool2d")
    case.check("randn(2, 3, 5, 5), 2")


def test_max_pool3d():
    case = OpCase(
        LIBRARY, "max_pool3d", ["opsmith.max_pool3d"],
        ["input", "kernel_size", "stride", "padding", "dilation", "ceil_mode"], effects=["reads"],
        defaults={"stride": "None", "padding": "0", "dilation": "1", "ceil_mode": "False"},
        others={
            "stride": ["[0, 0, 0]", "[1, 1, 1]", "[2, 2, 2]"],
            "padding": ["[1, 1, 1]", "[2, 2, 2]"], "dilation": ["[2, 2, 2]", "[0, 0, 0]"],
            "ceil_mode": ["True", "False"]},
        takes_out="opsmith.max_pool3d")
    case.check("randn(1, 2, 5, 5, 5), 2")


def test_max_pool1d_with_indices():
    case = OpCase(
        LIBRARY, "max_pool1d_with_indices", ["private.max_pool1d_with_indices"],
        ["input", "kernel_size", "stride", "padding", "dilation", "ceil_mode"], effects=["reads"],
        defaults={"stride": "None", "padding": "0", "dilation": "1", "ceil_mode": "False"},
        others={
            "stride": ["[0]", "[1]", "[2]"], "padding": ["[1]", "[2]"], "dilation": ["[2]", "[0]"],
            "ceil_mode": ["True", "False"]})
    case.check("randn(2, 3, 7), 2")


def test_max_pool2d_with_indices():
    case = OpCase(
        LIBRARY, "max_pool2d_with_indices", ["private.max_pool2d_with_indices"],
        ["input", "kernel_size", "stride", "padding", "dilation", "ceil_mode"], effects=["reads"],
        defaults={"stride": "None", "padding": "0", "dilation": "1", "ceil_mode": "False"},
        others={
            "stride": ["[0, 0]", "[1, 1]", "[2, 2]", "[1, 2]"],
            "padding": ["[1, 1]", "[2, 2]", "[1, 2]"], "dilation": ["[2, 2]", "[0, 0]", "[1, 2]"],
            "ceil_mode": ["True", "False"]})
    case.check("randn(2, 3, 5, 5), 2")


def test_max_pool3d_with_indices():
    case = OpCase(
        LIBRARY, "max_pool3d_with_indices", ["private.max_pool3d_with_indices"],
        ["input", "kernel_size", "stride", "padding", "dilation", "ceil_mode"], effects=["reads"],
        defaults={"stride": "None", "padding": "0", "dilation": "1", "ceil_mode": "False"},
        others={
            "stride": ["[0, 0, 0]", "[1, 1, 1]", "[2, 2, 2]"],
            "padding": ["[1, 1, 1]", "[2, 2, 2]"], "dilation": ["[2, 2, 2]", "[0, 0, 0]"],
            "ceil_mode": ["True", "False"]})
    case.check("randn(1, 2, 5, 5, 5), 2")


def test_adaptive_avg_pool1d():
    case = OpCase(
        LIBRARY, "adaptive_avg_pool1d",
        ["opsmith.adaptive_avg_pool1d", "nn.functional.adaptive_avg_pool1d"],
        ["input", "output_size"], effects=["reads"], takes_out="opsmith.adaptive_avg_pool1d")
    case.check("randn(2, 3, 8), 3")


def test_adaptive_avg_pool2d():
    case = OpCase(
        LIBRARY, "adaptive_avg_pool2d", ["private.adaptive_avg_pool2d"], ["input", "output_size"],
        effects=["reads"])
    case.check("randn(2, 3, 5, 5), (2, 3)")


def test_adaptive_avg_pool3d():
    case = OpCase(
        LIBRARY, "adaptive_avg_pool3d", ["private.adaptive_avg_pool3d"], ["input", "output_size"],
        effects=["reads"])
    case.check("randn(1, 2, 4, 4, 4), (2, 3, 2)")


def test_adaptive_max_pool1d():
    case = OpCase(
        LIBRARY, "adaptive_max_pool1d", ["opsmith.adaptive_max_pool1d"], ["input", "output_size"],
        effects=["reads"], takes_out="opsmith.adaptive_max_pool1d")
    case.check("randn(2, 3, 8), 3")


def test_adaptive_max_pool2d():
    case = OpCase(
        LIBRARY, "adaptive_max_pool2d", ["private.adaptive_max_pool2d"], ["input", "output_size"],
        effects=["reads"])
    case.check("randn(2, 3, 5, 5), (2, 3)")


def test_adaptive_max_pool3d():
    case = OpCase(
        LIBRARY, "adaptive_max_pool3d", ["private.adaptive_max_pool3d"], ["input", "output_size"],
        effects=["reads"])
    case.check("randn(1, 2, 4, 4, 4), (2, 3, 2)")


def test_max_unpool2d():
    case = OpCase(
        LIBRARY, "max_unpool2d", ["private.max_unpool2d"], ["input", "indices", "output_size"],
        effects=["reads"])
    case.check("randn(1, 1, 1, 2), tensor([[[[0, 7]]]]), (2, 4)")


def test_max_unpool3d():
    case = OpCase(
        LIBRARY, "max_unpool3d", ["private.max_unpool3d"],
        ["input", "indices", "output_size", "stride", "padding"], effects=["reads"])
    case.check("randn(1, 1, 1, 1, 2), tensor([[[[[0, 7]]]]]), (2, 2, 4), (2, 2, 2), (0, 0, 0)")


def test_pad():
    case = OpCase(
        LIBRARY, "pad", ["nn.functional.pad"], ["input", "pad", "mode", "value"], effects=["reads"],
        defaults={"mode": "\"constant\"", "value": "None"},
        others={
            "mode": ["\"reflect\"", "\"replicate\"", "\"circular\"", "\"unknown\""],
            "value": ["0.3", "2"]})
    case.check("randn(3, 4), (1, 2), mode=\"reflect\"")


def test_upsample_nearest1d():
    case = OpCase(
        LIBRARY, "upsample_nearest1d", ["private.upsample_nearest1d"],
        ["input", "output_size", "scale_factors"], effects=["reads"],
        others={"output_size": ["[0]", "[1]", "[2]", "[1, 2]"], "scale_factors": ["[0.3]", "[2]"]})
    case.check("randn(1, 2, 4), [6], None")


def test_upsample_nearest2d():
    case = OpCase(
        LIBRARY, "upsample_nearest2d", ["private.upsample_nearest2d"],
        ["input", "output_size", "scale_factors"], effects=["reads"],
        others={"output_size": ["[0]", "[1]", "[2]", "[1, 2]"], "scale_factors": ["[0.3]", "[2]"]})
    case.check("randn(1, 2, 4, 4), [6, 5], None")


def test_upsample_nearest3d():
    case = OpCase(
        LIBRARY, "upsample_nearest3d", ["private.upsample_nearest3d"],
        ["input", "output_size", "scale_factors"], effects=["reads"],
        others={"output_size": ["[0]", "[1]", "[2]", "[1, 2]"], "scale_factors": ["[0.3]", "[2]"]})
    case.check("randn(1, 2, 2, 2, 2), [3, 4, 3], None")


def test_upsample_nearest_exact1d():
    case = OpCase(
        LIBRARY, "upsample_nearest_exact1d", ["private.upsample_nearest_exact1d"],
        ["input", "output_size", "scale_factors"], effects=["reads"],
        others={"output_size": ["[0]", "[1]", "[2]", "[1, 2]"], "scale_factors": ["[0.3]", "[2]"]},
        reference="torch.ops.aten._upsample_nearest_exact1d")
    case.check("randn(1, 2, 4), [6], None", "randn(1, 2, 3), None, [1.5]")


def test_upsample_nearest_exact2d():
    case = OpCase(
        LIBRARY, "upsample_nearest_exact2d", ["private.upsample_nearest_exact2d"],
        ["input", "output_size", "scale_factors"], effects=["reads"],
        others={"output_size": ["[0]", "[1]", "[2]", "[1, 2]"], "scale_factors": ["[0.3]", "[2]"]},
        reference="torch.ops.aten._upsample_nearest_exact2d")
    case.check("randn(1, 2, 4, 4), [6, 5], None", "randn(1, 2, 3, 3), None, [1.5, 2.0]")


def test_upsample_nearest_exact3d():
    case = OpCase(
        LIBRARY, "upsample_nearest_exact3d", ["private.upsample_nearest_exact3d"],
        ["input", "output_size", "scale_factors"], effects=["reads"],
        others={"output_size": ["[0]", "[1]", "[2]", "[1, 2]"], "scale_factors": ["[0.3]", "[2]"]},
        reference="torch.ops.aten._upsample_nearest_exact3d")
    case.check(
        "randn(1, 2, 2, 2, 2), [3, 4, 3], None", "randn(1, 2, 3, 3, 3), None, [1.5, 2.0, 3.0]")


def test_upsample_linear1d():
    case = OpCase(
        LIBRARY, "upsample_linear1d", ["private.upsample_linear1d"],
        ["input", "output_size", "align_corners", "scale_factors"], effects=["reads"],
        others={
            "output_size": ["[0]", "[1]", "[2]", "[1, 2]"], "align_corners": ["True", "False"],
            "scale_factors": ["[0.3]", "[2]"]})
    case.check("randn(1, 2, 4), [6], align_corners=False, scale_factors=None")


def test_upsample_bilinear2d():
    case = OpCase(
        LIBRARY, "upsample_bilinear2d", ["private.upsample_bilinear2d"],
        ["input", "output_size", "align_corners", "scale_factors"], effects=["reads"],
        others={
            "output_size": ["[0]", "[1]", "[2]", "[1, 2]"], "align_corners": ["True", "False"],
            "scale_factors": ["[0.3]", "[2]"]})
    case.check("randn(1, 2, 4, 4), [6, 5], align_corners=False, scale_factors=None")


def test_upsample_trilinear3d():
    case = OpCase(
        LIBRARY, "upsample_trilinear3d", ["private.upsample_trilinear3d"],
        ["input", "output_size", "align_corners", "scale_factors"], effects=["reads"],
        others={
            "output_size": ["[0]", "[1]", "[2]", "[1, 2]"], "align_corners": ["True", "False"],
            "scale_factors": ["[0.3]", "[2]"]})
    case.check("randn(1, 2, 2, 2, 2), [3, 4, 3], align_corners=False, scale_factors=None")


def test_upsample_bicubic2d():
    case = OpCase(
        LIBRARY, "upsample_bicubic2d", ["private.upsample_bicubic2d"],
        ["input", "output_size", "align_corners", "scale_factors"], effects=["reads"],
        others={
            "output_size": ["[0]", "[1]", "[2]", "[1, 2]"], "align_corners": ["True", "False"],
            "scale_factors": ["[0.3]", "[2]"]})
    case.check("randn(1, 2, 4, 4), [6, 5], align_corners=False, scale_factors=None")


def test_upsample_bilinear2d_aa():
    case = OpCase(
        LIBRARY, "upsample_bilinear2d_aa", ["private.upsample_bilinear2d_aa"],
        ["input", "output_size", "align_corners", "scale_factors"], effects=["reads"],
        others={
            "output_size": ["[0]", "[1]", "[2]", "[1, 2]"], "align_corners": ["True", "False"],
            "scale_factors": ["[0.3]", "[2]"]},
        reference="torch.ops.aten._upsample_bilinear2d_aa")
    case.check(
        "randn(1, 2, 6, 6), [3, 4], align_corners=False, scale_factors=None",
        "randn(1, 2, 6, 6), None, align_corners=False, scale_factors=[0.5, 0.7]")


def test_upsample_bicubic2d_aa():
    case = OpCase(
        LIBRARY, "upsample_bicubic2d_aa", ["private.upsample_bicubic2d_aa"],
        ["input", "output_size", "align_corners", "scale_factors"], effects=["reads"],
        others={
            "output_size": ["[0]", "[1]", "[2]", "[1, 2]"], "align_corners": ["True", "False"],
            "scale_factors": ["[0.3]", "[2]"]},
        reference="torch.ops.aten._upsample_bicubic2d_aa")
    case.check(
        "randn(1, 2, 6, 6), [3, 4], align_corners=False, scale_factors=None",
        "randn(1, 2, 6, 6), None, align_corners=False, scale_factors=[0.5, 0.7]")


def test_grid_sample():
    case = OpCase(
        LIBRARY, "grid_sample", ["nn.functional.grid_sample"],
        ["input", "grid", "mode", "padding_mode", "align_corners"], effects=["reads"],
        defaults={"mode": "\"bilinear\"", "padding_mode": "\"zeros\"", "align_corners": "None"},
        others={
            "mode": ["\"nearest\"", "\"bicubic\"", "\"unknown\""],
            "padding_mode": ["\"border\"", "\"reflection\"", "\"unknown\""],
            "align_corners": ["True", "False"]})
    case.check("randn(1, 2, 4, 4), rand(1, 3, 3, 2), \"nearest\", align_corners=False")


def test_affine_grid():
    case = OpCase(
        LIBRARY, "affine_grid", ["nn.functional.affine_grid"], ["theta", "size", "align_corners"],
        effects=["reads"], defaults={"align_corners": "None"},
        others={"align_corners": ["True", "False"]})
    case.check("randn(1, 2, 3), (1, 2, 4, 4), align_corners=False")


def test_pixel_shuffle():
    case = OpCase(
        LIBRARY, "pixel_shuffle", ["opsmith.pixel_shuffle", "nn.functional.pixel_shuffle"],
        ["input", "upscale_factor"], effects=["reads"], takes_out="opsmith.pixel_shuffle")
    case.check("randn(1, 4, 2, 2), 2")


def test_pixel_unshuffle():
    case = OpCase(
        LIBRARY, "pixel_unshuffle", ["opsmith.pixel_unshuffle", "nn.functional.pixel_unshuffle"],
        ["input", "downscale_factor"], effects=["reads"], takes_out="opsmith.pixel_unshuffle")
    case.check("randn(1, 1, 4, 4), 2")


def test_channel_shuffle():
    case = OpCase(
        LIBRARY, "channel_shuffle", ["opsmith.channel_shuffle", "nn.functional.channel_shuffle"],
        ["input", "groups"], effects=["reads"], takes_out="opsmith.channel_shuffle")
    case.check("randn(1, 4, 2, 2), 2")


def test_fractional_max_pool2d():
    case = OpCase(
        LIBRARY, "fractional_max_pool2d", ["private.fractional_max_pool2d"],
        ["input", "kernel_size", "output_size", "random_samples"], effects=["reads"],
        is_guarded=True)
    case.check("randn(1, 2, 6, 6), 2, 3, rand(1, 2, 2)")


def test_grid_sampler_2d():
    case = OpCase(
        LIBRARY, "grid_sampler_2d", ["opsmith.grid_sampler_2d"],
        ["input", "grid", "interpolation_mode", "padding_mode", "align_corners"], effects=["reads"],
        others={"align_corners": ["True", "False"]}, is_guarded=True,
        takes_out="opsmith.grid_sampler_2d")
    case.check("randn(1, 2, 4, 4), randn(1, 3, 3, 2), 0, 1, False")


def test_fractional_max_pool3d():
    case = OpCase(
        LIBRARY, "fractional_max_pool3d", ["private.fractional_max_pool3d"],
        ["input", "kernel_size", "output_size", "random_samples"], effects=["reads"],
        is_guarded=True)
    case.check("randn(1, 2, 6, 6, 6), 2, 3, rand(1, 2, 3)")


def test_grid_sampler_3d():
    case = OpCase(
        LIBRARY, "grid_sampler_3d", ["opsmith.grid_sampler_3d"],
        ["input", "grid", "interpolation_mode", "padding_mode", "align_corners"], effects=["reads"],
        others={"align_corners": ["True", "False"]}, is_guarded=True,
        takes_out="opsmith.grid_sampler_3d")
    case.check("randn(1, 2, 4, 4, 4), randn(1, 3, 3, 3, 3), 0, 1, False")
