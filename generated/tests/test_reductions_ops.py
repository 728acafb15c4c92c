# Generated from the registry. Do not edit.
from opsmith._harness.kernel_case import KernelCase
from opsmith._harness.library import Library
from opsmith._harness.op_case import OpCase

LIBRARY = Library("opsmith", __file__)


def test_sum():
    case = OpCase(
        LIBRARY, "sum", ["opsmith.sum", "Tensor.sum"], ["input", "dtype"], effects=["reads"],
        defaults={"dtype": "None"}, others={"dtype": ["float64", "float32", "int32", "complex128"]},
        takes_out="opsmith.sum")
    case.check("randn(3, 4)")


def test_sum_dim():
    case = OpCase(
        LIBRARY, "sum_dim", ["opsmith.sum", "Tensor.sum"], ["input", "dim", "keepdim", "dtype"],
        effects=["reads"], defaults={"dim": "None", "keepdim": "False", "dtype": "None"},
        others={
            "dim": ["[0]", "[1]", "[2]"], "keepdim": ["True", "False"],
            "dtype": ["float64", "float32", "int32", "complex128"]},
        takes_out="opsmith.sum")
    case.check("randn(3, 4), dim=1, keepdim=True")


def test_nansum():
    case = OpCase(
        LIBRARY, "nansum", ["opsmith.nansum", "Tensor.nansum"],
        ["input", "dim", "keepdim", "dtype"], effects=["reads"],
        defaults={"dim": "None", "keepdim": "False", "dtype": "None"},
        others={
            "dim": ["[0]", "[1]", "[2]"], "keepdim": ["True", "False"],
            "dtype": ["float64", "float32", "int32", "complex128"]},
        takes_out="opsmith.nansum")
    case.check("tensor([[1.0, nan], [2.0, 3.0]]), dim=[1]")


def test_mean():
    case = OpCase(
        LIBRARY, "mean", ["opsmith.mean", "Tensor.mean"], ["input", "dtype"], effects=["reads"],
        defaults={"dtype": "None"}, others={"dtype": ["float64", "float32", "int32", "complex128"]},
        takes_out="opsmith.mean")
    case.check("randn(3, 4)")


def test_mean_dim():
    case = OpCase(
        LIBRARY, "mean_dim", ["opsmith.mean", "Tensor.mean"], ["input", "dim", "keepdim", "dtype"],
        effects=["reads"], defaults={"dim": "None", "keepdim": "False", "dtype": "None"},
        others={
            "dim": ["[0]", "[1]", "[2]"], "keepdim": ["True", "False"],
            "dtype": ["float64", "float32", "int32", "complex128"]},
        takes_out="opsmith.mean")
    case.check("randn(3, 4), dim=1, keepdim=True")


def test_nanmean():
    case = OpCase(
        LIBRARY, "nanmean", ["opsmith.nanmean", "Tensor.nanmean"],
        ["input", "dim", "keepdim", "dtype"], effects=["reads"],
        defaults={"dim": "None", "keepdim": "False", "dtype": "None"},
        others={
            "dim": ["[0]", "[1]", "[2]"], "keepdim": ["True", "False"],
            "dtype": ["float64", "float32", "int32", "complex128"]},
        takes_out="opsmith.nanmean")
    case.check("tensor([[1.0, nan], [2.0, 3.0]]), dim=[1]")


def test_prod():
    case = OpCase(
        LIBRARY, "prod", ["opsmith.prod", "Tensor.prod"], ["input", "dtype"], effects=["reads"],
        defaults={"dtype": "None"}, others={"dtype": ["float64", "float32", "int32", "complex128"]},
        takes_out="opsmith.prod")
    case.check("randn(3, 4)")


def test_prod_dim():
    case = OpCase(
        LIBRARY, "prod_dim", ["opsmith.prod", "Tensor.prod"], ["input", "dim", "keepdim", "dtype"],
        effects=["reads"], defaults={"keepdim": "False", "dtype": "None"},
        others={
            "keepdim": ["True", "False"], "dtype": ["float64", "float32", "int32", "complex128"]},
        takes_out="opsmith.prod")
    case.check("randn(3, 4), 1")


def test_max():
    case = OpCase(
        LIBRARY, "max", ["opsmith.max", "Tensor.max"], ["input"], effects=["reads"],
        takes_out="opsmith.max")
    case.check("randn(3, 4)")


def test_max_dim():
    case = OpCase(
        LIBRARY, "max_dim", ["opsmith.max", "Tensor.max"], ["input", "dim", "keepdim"],
        effects=["reads"], defaults={"keepdim": "False"}, others={"keepdim": ["True", "False"]},
        takes_out="opsmith.max")
    case.check("randn(3, 4), 1")


def test_max_other():
    case = OpCase(
        LIBRARY, "max_other", ["opsmith.max", "Tensor.max"], ["input", "other"], effects=["reads"],
        takes_out="opsmith.max")
    case.check("randn(3, 4), randn(3, 4)")


def test_min():
    case = OpCase(
        LIBRARY, "min", ["opsmith.min", "Tensor.min"], ["input"], effects=["reads"],
        takes_out="opsmith.min")
    case.check("randn(3, 4)")


def test_min_dim():
    case = OpCase(
        LIBRARY, "min_dim", ["opsmith.min", "Tensor.min"], ["input", "dim", "keepdim"],
        effects=["reads"], defaults={"keepdim": "False"}, others={"keepdim": ["True", "False"]},
        takes_out="opsmith.min")
    case.check("randn(3, 4), 1")


def test_min_other():
    case = OpCase(
        LIBRARY, "min_other", ["opsmith.min", "Tensor.min"], ["input", "other"], effects=["reads"],
        takes_out="opsmith.min")
    case.check("randn(3, 4), randn(3, 4)")


def test_amax():
    case = OpCase(
        LIBRARY, "amax", ["opsmith.amax", "Tensor.amax"], ["input", "dim", "keepdim"],
        effects=["reads"], defaults={"dim": "None", "keepdim": "False"},
        others={"dim": ["[0]", "[1]", "[2]"], "keepdim": ["True", "False"]},
        takes_out="opsmith.amax")
    case.check("randn(3, 4), dim=[1]")


def test_amin():
    case = OpCase(
        LIBRARY, "amin", ["opsmith.amin", "Tensor.amin"], ["input", "dim", "keepdim"],
        effects=["reads"], defaults={"dim": "None", "keepdim": "False"},
        others={"dim": ["[0]", "[1]", "[2]"], "keepdim": ["True", "False"]},
        takes_out="opsmith.amin")
    case.check("randn(3, 4), dim=[1]")


def test_aminmax():
    case = OpCase(
        LIBRARY, "aminmax", ["opsmith.aminmax", "Tensor.aminmax"], ["input", "dim", "keepdim"],
        effects=["reads"], defaults={"dim": "None", "keepdim": "False"},
        others={"dim": ["0", "1", "2"], "keepdim": ["True", "False"]}, takes_out="opsmith.aminmax")
    case.check("randn(3, 4), dim=1")


def test_argmax():
    case = OpCase(
        LIBRARY, "argmax", ["opsmith.argmax", "Tensor.argmax"], ["input", "dim", "keepdim"],
        effects=["reads"], defaults={"dim": "None", "keepdim": "False"},
        others={"dim": ["0", "1", "2"], "keepdim": ["True", "False"]}, takes_out="opsmith.argmax")
    case.check("randn(3, 4), dim=1")


def test_argmin():
    case = OpCase(
        LIBRARY, "argmin", ["opsmith.argmin", "Tensor.argmin"], ["input", "dim", "keepdim"],
        effects=["reads"], defaults={"dim": "None", "keepdim": "False"},
        others={"dim": ["0", "1", "2"], "keepdim": ["True", "False"]}, takes_out="opsmith.argmin")
    case.check("randn(3, 4), dim=1")


def test_all():
    case = OpCase(
        LIBRARY, "all", ["opsmith.all", "Tensor.all"], ["input"], effects=["reads"],
        takes_out="opsmith.all")
    case.check("randn(3, 4) > -1")


def test_all_dim():
    case = OpCase(
        LIBRARY, "all_dim", ["opsmith.all", "Tensor.all"], ["input", "dim", "keepdim"],
        effects=["reads"], defaults={"keepdim": "False"}, others={"keepdim": ["True", "False"]},
        takes_out="opsmith.all")
    case.check("randn(3, 4) > -1, 1")


def test_all_dims():
    case = OpCase(
        LIBRARY, "all_dims", ["opsmith.all", "Tensor.all"], ["input", "dim", "keepdim"],
        effects=["reads"], defaults={"dim": "None", "keepdim": "False"},
        others={"dim": ["[0]", "[1]", "[2]", "[1, 2]"], "keepdim": ["True", "False"]},
        takes_out="opsmith.all")
    case.check("randn(2, 3, 4) > -1, [0, 2]")


def test_any():
    case = OpCase(
        LIBRARY, "any", ["opsmith.any", "Tensor.any"], ["input"], effects=["reads"],
        takes_out="opsmith.any")
    case.check("randn(3, 4) > 1")


def test_any_dim():
    case = OpCase(
        LIBRARY, "any_dim", ["opsmith.any", "Tensor.any"], ["input", "dim", "keepdim"],
        effects=["reads"], defaults={"keepdim": "False"}, others={"keepdim": ["True", "False"]},
        takes_out="opsmith.any")
    case.check("randn(3, 4) > 1, 1")


def test_any_dims():
    case = OpCase(
        LIBRARY, "any_dims", ["opsmith.any", "Tensor.any"], ["input", "dim", "keepdim"],
        effects=["reads"], defaults={"dim": "None", "keepdim": "False"},
        others={"dim": ["[0]", "[1]", "[2]", "[1, 2]"], "keepdim": ["True", "False"]},
        takes_out="opsmith.any")
    case.check("randn(2, 3, 4) > 1, [0, 2]")


def test_count_nonzero():
    case = OpCase(
        LIBRARY, "count_nonzero", ["opsmith.count_nonzero", "Tensor.count_nonzero"],
        ["input", "dim"], effects=["reads"], defaults={"dim": "None"},
        others={"dim": ["0", "1", "2"]}, takes_out="opsmith.count_nonzero")
    case.check("randint(2, (3, 4)), dim=1")


def test_count_nonzero_dim():
    case = OpCase(
        LIBRARY, "count_nonzero_dim", ["opsmith.count_nonzero", "Tensor.count_nonzero"],
        ["input", "dim"], effects=["reads"], takes_out="opsmith.count_nonzero")
    case.check("randint(2, (3, 4)), [0, 1]")


def test_logsumexp():
    case = OpCase(
        LIBRARY, "logsumexp", ["opsmith.logsumexp", "Tensor.logsumexp", "special.logsumexp"],
        ["input", "dim", "keepdim"], effects=["reads"], defaults={"keepdim": "False"},
        others={"keepdim": ["True", "False"]}, takes_out="opsmith.logsumexp")
    case.check("randn(3, 4), [1]")


def test_var():
    case = OpCase(
        LIBRARY, "var", ["opsmith.var", "Tensor.var"], ["input", "dim", "correction", "keepdim"],
        effects=["reads"], defaults={"dim": "None", "correction": "None", "keepdim": "False"},
        others={
            "dim": ["[0]", "[1]", "[2]"], "correction": ["0.3", "2"], "keepdim": ["True", "False"]},
        takes_out="opsmith.var")
    case.check("randn(3, 4), correction=0")


def test_var_unbiased():
    case = OpCase(
        LIBRARY, "var_unbiased", ["opsmith.var", "Tensor.var"], ["input", "unbiased"],
        effects=["reads"], defaults={"unbiased": "True"}, others={"unbiased": ["True", "False"]},
        takes_out="opsmith.var")
    case.check("randn(3, 4), unbiased=False")


def test_var_dim():
    case = OpCase(
        LIBRARY, "var_dim", ["opsmith.var", "Tensor.var"], ["input", "dim", "unbiased", "keepdim"],
        effects=["reads"], defaults={"unbiased": "True", "keepdim": "False"},
        others={
            "dim": ["[0]", "[1]", "[2]"], "unbiased": ["True", "False"],
            "keepdim": ["True", "False"]},
        takes_out="opsmith.var")
    case.check("randn(3, 4), [1], unbiased=False")


def test_std():
    case = OpCase(
        LIBRARY, "std", ["opsmith.std", "Tensor.std"], ["input", "dim", "correction", "keepdim"],
        effects=["reads"], defaults={"dim": "None", "correction": "None", "keepdim": "False"},
        others={
            "dim": ["[0]", "[1]", "[2]"], "correction": ["0.3", "2"], "keepdim": ["True", "False"]},
        takes_out="opsmith.std")
    case.check("randn(3, 4), correction=0")


def test_std_unbiased():
    case = OpCase(
        LIBRARY, "std_unbiased", ["opsmith.std", "Tensor.std"], ["input", "unbiased"],
        effects=["reads"], defaults={"unbiased": "True"}, others={"unbiased": ["True", "False"]},
        takes_out="opsmith.std")
    case.check("randn(3, 4), unbiased=False")


def test_std_dim():
    case = OpCase(
        LIBRARY, "std_dim", ["opsmith.std", "Tensor.std"], ["input", "dim", "unbiased", "keepdim"],
        effects=["reads"], defaults={"unbiased": "True", "keepdim": "False"},
        others={
            "dim": ["[0]", "[1]", "[2]"], "unbiased": ["True", "False"],
            "keepdim": ["True", "False"]},
        takes_out="opsmith.std")
    case.check("randn(3, 4), [1], unbiased=False")


def test_var_mean():
    case = OpCase(
        LIBRARY, "var_mean", ["opsmith.var_mean"], ["input", "dim", "correction", "keepdim"],
        effects=["reads"], defaults={"dim": "None", "correction": "None", "keepdim": "False"},
        others={
            "dim": ["[0]", "[1]", "[2]"], "correction": ["0.3", "2"], "keepdim": ["True", "False"]},
        takes_out="opsmith.var_mean")
    case.check("randn(3, 4), correction=0")


def test_var_mean_unbiased():
    case = OpCase(
        LIBRARY, "var_mean_unbiased", ["opsmith.var_mean"], ["input", "unbiased"],
        effects=["reads"], defaults={"unbiased": "True"}, others={"unbiased": ["True", "False"]},
        takes_out="opsmith.var_mean")
    case.check("randn(3, 4), unbiased=False")


def test_var_mean_dim():
    case = OpCase(
        LIBRARY, "var_mean_dim", ["opsmith.var_mean"], ["input", "dim", "unbiased", "keepdim"],
        effects=["reads"], defaults={"unbiased": "True", "keepdim": "False"},
        others={
            "dim": ["[0]", "[1]", "[2]"], "unbiased": ["True", "False"],
            "keepdim": ["True", "False"]},
        takes_out="opsmith.var_mean")
    case.check("randn(3, 4), [1], unbiased=False")


def test_std_mean():
    case = OpCase(
        LIBRARY, "std_mean", ["opsmith.std_mean"], ["input", "dim", "correction", "keepdim"],
        effects=["reads"], defaults={"dim": "None", "correction": "None", "keepdim": "False"},
        others={
            "dim": ["[0]", "[1]", "[2]"], "correction": ["0.3", "2"], "keepdim": ["True", "False"]},
        takes_out="opsmith.std_mean")
    case.check("randn(3, 4), correction=0")


def test_std_mean_unbiased():
    case = OpCase(
        LIBRARY, "std_mean_unbiased", ["opsmith.std_mean"], ["input", "unbiased"],
        effects=["reads"], defaults={"unbiased": "True"}, others={"unbiased": ["True", "False"]},
        takes_out="opsmith.std_mean")
    case.check("randn(3, 4), unbiased=False")


def test_std_mean_dim():
    case = OpCase(
        LIBRARY, "std_mean_dim", ["opsmith.std_mean"], ["input", "dim", "unbiased", "keepdim"],
        effects=["reads"], defaults={"unbiased": "True", "keepdim": "False"},
        others={
            "dim": ["[0]", "[1]", "[2]"], "unbiased": ["True", "False"],
            "keepdim": ["True", "False"]},
        takes_out="opsmith.std_mean")
    case.check("randn(3, 4), [1], unbiased=False")


def test_median():
    case = OpCase(
        LIBRARY, "median", ["opsmith.median", "Tensor.median"], ["input"], effects=["reads"],
        takes_out="opsmith.median")
    case.check("randn(3, 4)")


def test_median_dim():
    case = OpCase(
        LIBRARY, "median_dim", ["opsmith.median", "Tensor.median"], ["input", "dim", "keepdim"],
        effects=["reads"], defaults={"keepdim": "False"}, others={"keepdim": ["True", "False"]},
        takes_out="opsmith.median")
    case.check("randn(3, 4), 1")


def test_nanmedian():
    case = OpCase(
        LIBRARY, "nanmedian", ["opsmith.nanmedian", "Tensor.nanmedian"], ["input"],
        effects=["reads"], takes_out="opsmith.nanmedian")
    case.check("randn(3, 4)")


def test_nanmedian_dim():
    case = OpCase(
        LIBRARY, "nanmedian_dim", ["opsmith.nanmedian", "Tensor.nanmedian"],
        ["input", "dim", "keepdim"], effects=["reads"], defaults={"keepdim": "False"},
        others={"keepdim": ["True", "False"]}, takes_out="opsmith.nanmedian")
    case.check("randn(3, 4), 1")


def test_mode():
    case = OpCase(
        LIBRARY, "mode", ["opsmith.mode", "Tensor.mode"], ["input", "dim", "keepdim"],
        effects=["reads"], defaults={"dim": "-1", "keepdim": "False"},
        others={"dim": ["0", "1", "2"], "keepdim": ["True", "False"]}, takes_out="opsmith.mode")
    case.check("randint(3, (3, 5))")


def test_quantile():
    case = OpCase(
        LIBRARY, "quantile", ["opsmith.quantile", "Tensor.quantile"],
        ["input", "q", "dim", "keepdim", "interpolation"], effects=["reads"],
        defaults={"dim": "None", "keepdim": "False", "interpolation": "\"linear\""},
        others={
            "dim": ["0", "1", "2"], "keepdim": ["True", "False"], "interpolation": ["\"unknown\""]},
        takes_out="opsmith.quantile")
    case.check("randn(3, 4), tensor([0.25, 0.5]), dim=1")


def test_quantile_scalar():
    case = OpCase(
        LIBRARY, "quantile_scalar", ["opsmith.quantile", "Tensor.quantile"],
        ["input", "q", "dim", "keepdim", "interpolation"], effects=["reads"],
        defaults={"dim": "None", "keepdim": "False", "interpolation": "\"linear\""},
        others={
            "dim": ["0", "1", "2"], "keepdim": ["True", "False"], "interpolation": ["\"unknown\""]},
        takes_out="opsmith.quantile")
    case.check("randn(3, 4), 0.25, dim=1")


def test_nanquantile():
    case = OpCase(
        LIBRARY, "nanquantile", ["opsmith.nanquantile", "Tensor.nanquantile"],
        ["input", "q", "dim", "keepdim", "interpolation"], effects=["reads"],
        defaults={"dim": "None", "keepdim": "False", "interpolation": "\"linear\""},
        others={
            "dim": ["0", "1", "2"], "keepdim": ["True", "False"], "interpolation": ["\"unknown\""]},
        takes_out="opsmith.nanquantile")
    case.check("randn(3, 4), tensor([0.25, 0.5]), dim=1")


def test_nanquantile_scalar():
    case = OpCase(
        LIBRARY, "nanquantile_scalar", ["opsmith.nanquantile", "Tensor.nanquantile"],
        ["input", "q", "dim", "keepdim", "interpolation"], effects=["reads"],
        defaults={"dim": "None", "keepdim": "False", "interpolation": "\"linear\""},
        others={
            "dim": ["0", "1", "2"], "keepdim": ["True", "False"], "interpolation": ["\"unknown\""]},
        takes_out="opsmith.nanquantile")
    case.check("randn(3, 4), 0.25, dim=1")


def test_dist():
    case = OpCase(
        LIBRARY, "dist", ["opsmith.dist", "Tensor.dist"], ["input", "other", "p"],
        effects=["reads"], defaults={"p": "2"}, others={"p": ["0.3"]}, takes_out="opsmith.dist")
    case.check("randn(3, 4), randn(3, 4)")


def test_cumsum():
    case = OpCase(
        LIBRARY, "cumsum", ["opsmith.cumsum", "Tensor.cumsum"], ["input", "dim", "dtype"],
        effects=["reads"], defaults={"dtype": "None"},
        others={"dtype": ["float64", "float32", "int32", "complex128"]}, takes_out="opsmith.cumsum")
    case.check("randn(3, 4), 1")


def test_cumsum_():
    case = OpCase(
        LIBRARY, "cumsum_", ["Tensor.cumsum_"], ["input", "dim", "dtype"],
        effects=["reads", "writes"], defaults={"dtype": "None"},
        others={"dtype": ["float64", "float32", "int32", "complex128"]}, mutates=["input"])
    case.check("randn(3, 4), 1")


def test_cumprod():
    case = OpCase(
        LIBRARY, "cumprod", ["opsmith.cumprod", "Tensor.cumprod"], ["input", "dim", "dtype"],
        effects=["reads"], defaults={"dtype": "None"},
        others={"dtype": ["float64", "float32", "int32", "complex128"]},
        takes_out="opsmith.cumprod")
    case.check("randn(3, 4), 1")


def test_cumprod_():
    case = OpCase(
        LIBRARY, "cumprod_", ["Tensor.cumprod_"], ["input", "dim", "dtype"],
        effects=["reads", "writes"], defaults={"dtype": "None"},
        others={"dtype": ["float64", "float32", "int32", "complex128"]}, mutates=["input"])
    case.check("randn(3, 4), 1")


def test_cummax():
    case = OpCase(
        LIBRARY, "cummax", ["opsmith.cummax", "Tensor.cummax"], ["input", "dim"], effects=["reads"],
        takes_out="opsmith.cummax")
    case.check("randn(3, 4), 1")


def test_cummin():
    case = OpCase(
        LIBRARY, "cummin", ["opsmith.cummin", "Tensor.cummin"], ["input", "dim"], effects=["reads"],
        takes_out="opsmith.cummin")
    case.check("randn(3, 4), 1")


def test_logcumsumexp():
    case = OpCase(
        LIBRARY, "logcumsumexp", ["opsmith.logcumsumexp", "Tensor.logcumsumexp"], ["input", "dim"],
        effects=["reads"], takes_out="opsmith.logcumsumexp")
    case.check("randn(3, 4), 1")


def test_diff():
    case = OpCase(
        LIBRARY, "diff", ["opsmith.diff", "Tensor.diff"],
        ["input", "n", "dim", "prepend", "append"], effects=["reads"],
        defaults={"n": "1", "dim": "-1", "prepend": "None", "append": "None"},
        others={
            "n": ["2", "0"], "dim": ["0", "1", "2"],
            "prepend": ["rand_like(x)", "rand(x.shape[-1])", "rand(x.shape[1])", "rand(x.shape[0])"],
            "append": ["rand_like(x)", "rand(x.shape[-1])", "rand(x.shape[1])", "rand(x.shape[0])"]},
        takes_out="opsmith.diff")
    case.check("randn(3, 4), n=2")


def test_gradient():
    case = OpCase(
        LIBRARY, "gradient", ["opsmith.gradient"], ["input", "spacing", "dim", "edge_order"],
        effects=["reads"], defaults={"spacing": "None", "dim": "None", "edge_order": "1"},
        others={"spacing": ["0.3", "2"], "dim": ["0", "1", "2"], "edge_order": ["2", "0"]})
    case.check("randn(4, 4), spacing=0.5")


def test_gradient_spacing_dims():
    case = OpCase(
        LIBRARY, "gradient_spacing_dims", ["opsmith.gradient"],
        ["input", "spacing", "dim", "edge_order"], effects=["reads"], defaults={"edge_order": "1"},
        others={"edge_order": ["2", "0"]})
    case.check("randn(4, 4), spacing=0.5, dim=[0, 1]")


def test_gradient_dims():
    case = OpCase(
        LIBRARY, "gradient_dims", ["opsmith.gradient"], ["input", "dim", "edge_order"],
        effects=["reads"], defaults={"edge_order": "1"}, others={"edge_order": ["2", "0"]})
    case.check("randn(4, 4), dim=[0, 1]")


def test_gradient_spacings():
    case = OpCase(
        LIBRARY, "gradient_spacings", ["opsmith.gradient"],
        ["input", "spacing", "dim", "edge_order"], effects=["reads"],
        defaults={"dim": "None", "edge_order": "1"},
        others={"dim": ["0", "1", "2"], "edge_order": ["2", "0"]})
    case.check("randn(4, 4), spacing=[0.5, 2.0]")


def test_gradient_spacings_dims():
    case = OpCase(
        LIBRARY, "gradient_spacings_dims", ["opsmith.gradient"],
        ["input", "spacing", "dim", "edge_order"], effects=["reads"], defaults={"edge_order": "1"},
        others={"edge_order": ["2", "0"]})
    case.check("randn(4, 4), spacing=[0.5, 2.0], dim=[0, 1]")


def test_gradient_coordinates():
    case = OpCase(
        LIBRARY, "gradient_coordinates", ["opsmith.gradient"],
        ["input", "spacing", "dim", "edge_order"], effects=["reads"],
        defaults={"dim": "None", "edge_order": "1"},
        others={"dim": ["0", "1", "2"], "edge_order": ["2", "0"]})
    case.check("randn(4, 4), spacing=[arange(4.0), arange(4.0) * 2]")


def test_gradient_coordinates_dims():
    case = OpCase(
        LIBRARY, "gradient_coordinates_dims", ["opsmith.gradient"],
        ["input", "spacing", "dim", "edge_order"], effects=["reads"], defaults={"edge_order": "1"},
        others={"edge_order": ["2", "0"]})
    case.check("randn(4, 4), spacing=[arange(4.0), arange(4.0) * 2], dim=[0, 1]")


def test_trapezoid():
    case = OpCase(
        LIBRARY, "trapezoid", ["opsmith.trapezoid", "opsmith.trapz"], ["y", "x", "dim"],
        effects=["reads"], defaults={"dim": "-1"}, others={"dim": ["0", "1", "2"]},
        takes_out="opsmith.trapezoid")
    case.check("randn(3, 4), arange(4.0)")


def test_trapezoid_dx():
    case = OpCase(
        LIBRARY, "trapezoid_dx", ["opsmith.trapezoid", "opsmith.trapz"], ["y", "dx", "dim"],
        effects=["reads"], defaults={"dx": "1", "dim": "-1"},
        others={"dx": ["0.3", "2"], "dim": ["0", "1", "2"]}, takes_out="opsmith.trapezoid")
    case.check("randn(3, 4), dx=0.5")


def test_cumulative_trapezoid():
    case = OpCase(
        LIBRARY, "cumulative_trapezoid", ["opsmith.cumulative_trapezoid"], ["y", "x", "dim"],
        effects=["reads"], defaults={"dim": "-1"}, others={"dim": ["0", "1", "2"]},
        takes_out="opsmith.cumulative_trapezoid")
    case.check("randn(3, 4), arange(4.0)")


def test_cumulative_trapezoid_dx():
    case = OpCase(
        LIBRARY, "cumulative_trapezoid_dx", ["opsmith.cumulative_trapezoid"], ["y", "dx", "dim"],
        effects=["reads"], defaults={"dx": "1", "dim": "-1"},
        others={"dx": ["0.3", "2"], "dim": ["0", "1", "2"]},
        takes_out="opsmith.cumulative_trapezoid")
    case.check("randn(3, 4), dx=0.5")


def test_cov():
    case = OpCase(
        LIBRARY, "cov", ["opsmith.cov", "Tensor.cov"],
        ["input", "correction", "fweights", "aweights"], effects=["reads"],
        defaults={"correction": "1", "fweights": "None", "aweights": "None"},
        others={
            "correction": ["2", "0"],
            "fweights": ["rand_like(x)", "rand(x.shape[-1])", "rand(x.shape[1])", "rand(x.shape[0])"],
            "aweights": ["rand_like(x)", "rand(x.shape[-1])", "rand(x.shape[1])", "rand(x.shape[0])"]},
        takes_out="opsmith.cov")
    case.check("randn(3, 4)")


def test_corrcoef():
    case = OpCase(
        LIBRARY, "corrcoef", ["opsmith.corrcoef", "Tensor.corrcoef"], ["input"], effects=["reads"],
        takes_out="opsmith.corrcoef")
    case.check("randn(3, 4)")


def test_sum_to_size():
    case = OpCase(
        LIBRARY, "sum_to_size", ["Tensor.sum_to_size"], ["input", "size"],
        effects=["reads", "view"])
    case.check("randn(3, 4), (1, 4)")


def test_hash_tensor():
    case = OpCase(
        LIBRARY, "hash_tensor", ["opsmith.hash_tensor", "Tensor.hash_tensor"],
        ["input", "dim", "keepdim", "mode"], effects=["reads"],
        defaults={"dim": "None", "keepdim": "False", "mode": "0"},
        others={"dim": ["[0]", "[1]", "[2]"], "keepdim": ["True", "False"], "mode": ["1", "2"]},
        takes_out="opsmith.hash_tensor")
    case.check("arange(6)")
