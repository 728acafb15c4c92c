# Generated from the registry by `make generate`. Do not edit.
from harness.op_case import OpCase


def test_sum():
    case = OpCase(
        places=["opsmith.sum", "Tensor.sum"], parameters=["input", "dtype"],
        takes_out="opsmith.sum")
    case.check("randn(3, 4)")


def test_sum_dim():
    case = OpCase(
        places=["opsmith.sum", "Tensor.sum"], parameters=["input", "dim", "keepdim", "dtype"],
        takes_out="opsmith.sum")
    case.check("randn(3, 4), dim=1, keepdim=True")


def test_nansum():
    case = OpCase(
        places=["opsmith.nansum", "Tensor.nansum"], parameters=["input", "dim", "keepdim", "dtype"],
        takes_out="opsmith.nansum")
    case.check("tensor([[1.0, nan], [2.0, 3.0]]), dim=[1]")


def test_mean():
    case = OpCase(
        places=["opsmith.mean", "Tensor.mean"], parameters=["input", "dtype"],
        takes_out="opsmith.mean")
    case.check("randn(3, 4)")


def test_mean_dim():
    case = OpCase(
        places=["opsmith.mean", "Tensor.mean"], parameters=["input", "dim", "keepdim", "dtype"],
        takes_out="opsmith.mean")
    case.check("randn(3, 4), dim=1, keepdim=True")


def test_nanmean():
    case = OpCase(
        places=["opsmith.nanmean", "Tensor.nanmean"],
        parameters=["input", "dim", "keepdim", "dtype"], takes_out="opsmith.nanmean")
    case.check("tensor([[1.0, nan], [2.0, 3.0]]), dim=[1]")


def test_prod():
    case = OpCase(
        places=["opsmith.prod", "Tensor.prod"], parameters=["input", "dtype"],
        takes_out="opsmith.prod")
    case.check("randn(3, 4)")


def test_prod_dim():
    case = OpCase(
        places=["opsmith.prod", "Tensor.prod"], parameters=["input", "dim", "keepdim", "dtype"],
        takes_out="opsmith.prod")
    case.check("randn(3, 4), 1")


def test_max():
    case = OpCase(
        places=["opsmith.max", "Tensor.max"], parameters=["input"], takes_out="opsmith.max")
    case.check("randn(3, 4)")


def test_max_dim():
    case = OpCase(
        places=["opsmith.max", "Tensor.max"], parameters=["input", "dim", "keepdim"],
        takes_out="opsmith.max")
    case.check("randn(3, 4), 1")


def test_max_other():
    case = OpCase(
        places=["opsmith.max", "Tensor.max"], parameters=["input", "other"],
        takes_out="opsmith.max")
    case.check("randn(3, 4), randn(3, 4)")


def test_min():
    case = OpCase(
        places=["opsmith.min", "Tensor.min"], parameters=["input"], takes_out="opsmith.min")
    case.check("randn(3, 4)")


def test_min_dim():
    case = OpCase(
        places=["opsmith.min", "Tensor.min"], parameters=["input", "dim", "keepdim"],
        takes_out="opsmith.min")
    case.check("randn(3, 4), 1")


def test_min_other():
    case = OpCase(
        places=["opsmith.min", "Tensor.min"], parameters=["input", "other"],
        takes_out="opsmith.min")
    case.check("randn(3, 4), randn(3, 4)")


def test_amax():
    case = OpCase(
        places=["opsmith.amax", "Tensor.amax"], parameters=["input", "dim", "keepdim"],
        takes_out="opsmith.amax")
    case.check("randn(3, 4), dim=[1]")


def test_amin():
    case = OpCase(
        places=["opsmith.amin", "Tensor.amin"], parameters=["input", "dim", "keepdim"],
        takes_out="opsmith.amin")
    case.check("randn(3, 4), dim=[1]")


def test_aminmax():
    case = OpCase(
        places=["opsmith.aminmax", "Tensor.aminmax"], parameters=["input", "dim", "keepdim"],
        takes_out="opsmith.aminmax")
    case.check("randn(3, 4), dim=1")


def test_argmax():
    case = OpCase(
        places=["opsmith.argmax", "Tensor.argmax"], parameters=["input", "dim", "keepdim"],
        takes_out="opsmith.argmax")
    case.check("randn(3, 4), dim=1")


def test_argmin():
    case = OpCase(
        places=["opsmith.argmin", "Tensor.argmin"], parameters=["input", "dim", "keepdim"],
        takes_out="opsmith.argmin")
    case.check("randn(3, 4), dim=1")


def test_all():
    case = OpCase(
        places=["opsmith.all", "Tensor.all"], parameters=["input"], takes_out="opsmith.all")
    case.check("randn(3, 4) > -1")


def test_all_dim():
    case = OpCase(
        places=["opsmith.all", "Tensor.all"], parameters=["input", "dim", "keepdim"],
        takes_out="opsmith.all")
    case.check("randn(3, 4) > -1, 1")


def test_all_dims():
    case = OpCase(
        places=["opsmith.all", "Tensor.all"], parameters=["input", "dim", "keepdim"],
        takes_out="opsmith.all")
    case.check("randn(3, 4) > -1")


def test_any():
    case = OpCase(
        places=["opsmith.any", "Tensor.any"], parameters=["input"], takes_out="opsmith.any")
    case.check("randn(3, 4) > 1")


def test_any_dim():
    case = OpCase(
        places=["opsmith.any", "Tensor.any"], parameters=["input", "dim", "keepdim"],
        takes_out="opsmith.any")
    case.check("randn(3, 4) > 1, 1")


def test_any_dims():
    case = OpCase(
        places=["opsmith.any", "Tensor.any"], parameters=["input", "dim", "keepdim"],
        takes_out="opsmith.any")
    case.check("randn(3, 4) > 1")


def test_count_nonzero():
    case = OpCase(
        places=["opsmith.count_nonzero", "Tensor.count_nonzero"], parameters=["input", "dim"],
        takes_out="opsmith.count_nonzero")
    case.check("randint(2, (3, 4)), dim=1")


def test_count_nonzero_dim():
    case = OpCase(
        places=["opsmith.count_nonzero", "Tensor.count_nonzero"], parameters=["input", "dim"],
        takes_out="opsmith.count_nonzero")
    case.check("randint(2, (3, 4)), [0, 1]")


def test_logsumexp():
    case = OpCase(
        places=["opsmith.logsumexp", "Tensor.logsumexp", "special.logsumexp"],
        parameters=["input", "dim", "keepdim"], takes_out="opsmith.logsumexp")
    case.check("randn(3, 4), [1]")


def test_var():
    case = OpCase(
        places=["opsmith.var", "Tensor.var"], parameters=["input", "dim", "correction", "keepdim"],
        takes_out="opsmith.var")
    case.check("randn(3, 4), correction=0")


def test_var_unbiased():
    case = OpCase(
        places=["opsmith.var", "Tensor.var"], parameters=["input", "unbiased"],
        takes_out="opsmith.var")
    case.check("randn(3, 4), unbiased=False")


def test_var_dim():
    case = OpCase(
        places=["opsmith.var", "Tensor.var"], parameters=["input", "dim", "unbiased", "keepdim"],
        takes_out="opsmith.var")
    case.check("randn(3, 4), [1], unbiased=False")


def test_std():
    case = OpCase(
        places=["opsmith.std", "Tensor.std"], parameters=["input", "dim", "correction", "keepdim"],
        takes_out="opsmith.std")
    case.check("randn(3, 4), correction=0")


def test_std_unbiased():
    case = OpCase(
        places=["opsmith.std", "Tensor.std"], parameters=["input", "unbiased"],
        takes_out="opsmith.std")
    case.check("randn(3, 4), unbiased=False")


def test_std_dim():
    case = OpCase(
        places=["opsmith.std", "Tensor.std"], parameters=["input", "dim", "unbiased", "keepdim"],
        takes_out="opsmith.std")
    case.check("randn(3, 4), [1], unbiased=False")


def test_var_mean():
    case = OpCase(
        places=["opsmith.var_mean"], parameters=["input", "dim", "correction", "keepdim"],
        takes_out="opsmith.var_mean")
    case.check("randn(3, 4), correction=0")


def test_var_mean_unbiased():
    case = OpCase(
        places=["opsmith.var_mean"], parameters=["input", "unbiased"], takes_out="opsmith.var_mean")
    case.check("randn(3, 4), unbiased=False")


def test_var_mean_dim():
    case = OpCase(
        places=["opsmith.var_mean"], parameters=["input", "dim", "unbiased", "keepdim"],
        takes_out="opsmith.var_mean")
    case.check("randn(3, 4), [1], unbiased=False")


def test_std_mean():
    case = OpCase(
        places=["opsmith.std_mean"], parameters=["input", "dim", "correction", "keepdim"],
        takes_out="opsmith.std_mean")
    case.check("randn(3, 4), correction=0")


def test_std_mean_unbiased():
    case = OpCase(
        places=["opsmith.std_mean"], parameters=["input", "unbiased"], takes_out="opsmith.std_mean")
    case.check("randn(3, 4), unbiased=False")


def test_std_mean_dim():
    case = OpCase(
        places=["opsmith.std_mean"], parameters=["input", "dim", "unbiased", "keepdim"],
        takes_out="opsmith.std_mean")
    case.check("randn(3, 4), [1], unbiased=False")


def test_median():
    case = OpCase(
        places=["opsmith.median", "Tensor.median"], parameters=["input"],
        takes_out="opsmith.median")
    case.check("randn(3, 4)")


def test_median_dim():
    case = OpCase(
        places=["opsmith.median", "Tensor.median"], parameters=["input", "dim", "keepdim"],
        takes_out="opsmith.median")
    case.check("randn(3, 4), 1")


def test_nanmedian():
    case = OpCase(
        places=["opsmith.nanmedian", "Tensor.nanmedian"], parameters=["input"],
        takes_out="opsmith.nanmedian")
    case.check("randn(3, 4)")


def test_nanmedian_dim():
    case = OpCase(
        places=["opsmith.nanmedian", "Tensor.nanmedian"], parameters=["input", "dim", "keepdim"],
        takes_out="opsmith.nanmedian")
    case.check("randn(3, 4), 1")


def test_mode():
    case = OpCase(
        places=["opsmith.mode", "Tensor.mode"], parameters=["input", "dim", "keepdim"],
        takes_out="opsmith.mode")
    case.check("randint(3, (3, 5))")


def test_quantile():
    case = OpCase(
        places=["opsmith.quantile", "Tensor.quantile"],
        parameters=["input", "q", "dim", "keepdim", "interpolation"], takes_out="opsmith.quantile")
    case.check("randn(3, 4), tensor([0.25, 0.5]), dim=1")


def test_quantile_scalar():
    case = OpCase(
        places=["opsmith.quantile", "Tensor.quantile"],
        parameters=["input", "q", "dim", "keepdim", "interpolation"], takes_out="opsmith.quantile")
    case.check("randn(3, 4), 0.25, dim=1")


def test_nanquantile():
    case = OpCase(
        places=["opsmith.nanquantile", "Tensor.nanquantile"],
        parameters=["input", "q", "dim", "keepdim", "interpolation"],
        takes_out="opsmith.nanquantile")
    case.check("randn(3, 4), tensor([0.25, 0.5]), dim=1")


def test_nanquantile_scalar():
    case = OpCase(
        places=["opsmith.nanquantile", "Tensor.nanquantile"],
        parameters=["input", "q", "dim", "keepdim", "interpolation"],
        takes_out="opsmith.nanquantile")
    case.check("randn(3, 4), 0.25, dim=1")


def test_dist():
    case = OpCase(
        places=["opsmith.dist", "Tensor.dist"], parameters=["input", "other", "p"],
        takes_out="opsmith.dist")
    case.check("randn(3, 4), randn(3, 4)")


def test_cumsum():
    case = OpCase(
        places=["opsmith.cumsum", "Tensor.cumsum"], parameters=["input", "dim", "dtype"],
        takes_out="opsmith.cumsum")
    case.check("randn(3, 4), 1")


def test_cumsum_():
    case = OpCase(
        places=["Tensor.cumsum_"], parameters=["input", "dim", "dtype"], mutates=["input"])
    case.check("randn(3, 4), 1")


def test_cumprod():
    case = OpCase(
        places=["opsmith.cumprod", "Tensor.cumprod"], parameters=["input", "dim", "dtype"],
        takes_out="opsmith.cumprod")
    case.check("randn(3, 4), 1")


def test_cumprod_():
    case = OpCase(
        places=["Tensor.cumprod_"], parameters=["input", "dim", "dtype"], mutates=["input"])
    case.check("randn(3, 4), 1")


def test_cummax():
    case = OpCase(
        places=["opsmith.cummax", "Tensor.cummax"], parameters=["input", "dim"],
        takes_out="opsmith.cummax")
    case.check("randn(3, 4), 1")


def test_cummin():
    case = OpCase(
        places=["opsmith.cummin", "Tensor.cummin"], parameters=["input", "dim"],
        takes_out="opsmith.cummin")
    case.check("randn(3, 4), 1")


def test_logcumsumexp():
    case = OpCase(
        places=["opsmith.logcumsumexp", "Tensor.logcumsumexp"], parameters=["input", "dim"],
        takes_out="opsmith.logcumsumexp")
    case.check("randn(3, 4), 1")


def test_diff():
    case = OpCase(
        places=["opsmith.diff", "Tensor.diff"],
        parameters=["input", "n", "dim", "prepend", "append"], takes_out="opsmith.diff")
    case.check("randn(3, 4), n=2")


def test_gradient():
    case = OpCase(places=["opsmith.gradient"], parameters=["input", "spacing", "dim", "edge_order"])
    case.check("randn(4, 4), spacing=0.5")


def test_gradient_spacing_dims():
    case = OpCase(places=["opsmith.gradient"], parameters=["input", "spacing", "dim", "edge_order"])
    case.check("randn(4, 4), spacing=0.5, dim=[0, 1]")


def test_gradient_dims():
    case = OpCase(places=["opsmith.gradient"], parameters=["input", "dim", "edge_order"])
    case.check("randn(4, 4), dim=[0, 1]")


def test_gradient_spacings():
    case = OpCase(places=["opsmith.gradient"], parameters=["input", "spacing", "dim", "edge_order"])
    case.check("randn(4, 4), spacing=[0.5, 2.0]")


def test_gradient_spacings_dims():
    case = OpCase(places=["opsmith.gradient"], parameters=["input", "spacing", "dim", "edge_order"])
    case.check("randn(4, 4), spacing=[0.5, 2.0], dim=[0, 1]")


def test_gradient_coordinates():
    case = OpCase(places=["opsmith.gradient"], parameters=["input", "spacing", "dim", "edge_order"])
    case.check("randn(4, 4), spacing=[arange(4.0), arange(4.0) * 2]")


def test_gradient_coordinates_dims():
    case = OpCase(places=["opsmith.gradient"], parameters=["input", "spacing", "dim", "edge_order"])
    case.check("randn(4, 4), spacing=[arange(4.0), arange(4.0) * 2], dim=[0, 1]")


def test_trapezoid():
    case = OpCase(
        places=["opsmith.trapezoid", "opsmith.trapz"], parameters=["y", "x", "dim"],
        takes_out="opsmith.trapezoid")
    case.check("randn(3, 4), arange(4.0)")


def test_trapezoid_dx():
    case = OpCase(
        places=["opsmith.trapezoid", "opsmith.trapz"], parameters=["y", "dx", "dim"],
        takes_out="opsmith.trapezoid")
    case.check("randn(3, 4), dx=0.5")


def test_cumulative_trapezoid():
    case = OpCase(
        places=["opsmith.cumulative_trapezoid"], parameters=["y", "x", "dim"],
        takes_out="opsmith.cumulative_trapezoid")
    case.check("randn(3, 4), arange(4.0)")


def test_cumulative_trapezoid_dx():
    case = OpCase(
        places=["opsmith.cumulative_trapezoid"], parameters=["y", "dx", "dim"],
        takes_out="opsmith.cumulative_trapezoid")
    case.check("randn(3, 4), dx=0.5")


def test_cov():
    case = OpCase(
        places=["opsmith.cov", "Tensor.cov"],
        parameters=["input", "correction", "fweights", "aweights"], takes_out="opsmith.cov")
    case.check("randn(3, 4)")


def test_corrcoef():
    case = OpCase(
        places=["opsmith.corrcoef", "Tensor.corrcoef"], parameters=["input"],
        takes_out="opsmith.corrcoef")
    case.check("randn(3, 4)")


def test_sum_to_size():
    case = OpCase(places=["Tensor.sum_to_size"], parameters=["input", "size"])
    case.check("randn(3, 4), (1, 4)")


def test_hash_tensor():
    case = OpCase(
        places=["opsmith.hash_tensor", "Tensor.hash_tensor"],
        parameters=["input", "dim", "keepdim", "mode"], takes_out="opsmith.hash_tensor")
    case.check("arange(6)")
