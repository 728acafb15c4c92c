# Generated from the registry by `make generate`. Do not edit.
from harness.op_case import OpCase


def test_sort():
    case = OpCase(
        places=["opsmith.sort", "Tensor.sort"], parameters=["input", "dim", "descending", "stable"],
        takes_out="opsmith.sort")
    case.check("randn(3, 4), descending=True")


def test_argsort():
    case = OpCase(
        places=["opsmith.argsort", "Tensor.argsort"],
        parameters=["input", "dim", "descending", "stable"], takes_out="opsmith.argsort")
    case.check("randn(3, 4), dim=0")


def test_msort():
    case = OpCase(
        places=["opsmith.msort", "Tensor.msort"], parameters=["input"], takes_out="opsmith.msort")
    case.check("randn(3, 4)")


def test_topk():
    case = OpCase(
        places=["opsmith.topk", "Tensor.topk"],
        parameters=["input", "k", "dim", "largest", "sorted"], takes_out="opsmith.topk")
    case.check("randn(3, 4), 2")


def test_kthvalue():
    case = OpCase(
        places=["opsmith.kthvalue", "Tensor.kthvalue"], parameters=["input", "k", "dim", "keepdim"],
        takes_out="opsmith.kthvalue")
    case.check("randn(3, 4), 2")


def test_searchsorted():
    case = OpCase(
        places=["opsmith.searchsorted"],
        parameters=["sorted_sequence", "input", "out_int32", "right", "side", "sorter"],
        takes_out="opsmith.searchsorted")
    case.check("arange(-2.0, 3.0), randn(3)")


def test_searchsorted_scalar():
    case = OpCase(
        places=["opsmith.searchsorted"],
        parameters=["sorted_sequence", "input", "out_int32", "right", "side", "sorter"],
        takes_out="opsmith.searchsorted")
    case.check("arange(-2.0, 3.0), 0.5")


def test_bucketize():
    case = OpCase(
        places=["opsmith.bucketize"], parameters=["input", "boundaries", "out_int32", "right"],
        takes_out="opsmith.bucketize")
    case.check("randn(3, 4), arange(-2.0, 3.0)")


def test_bucketize_scalar():
    case = OpCase(
        places=["opsmith.bucketize"], parameters=["input", "boundaries", "out_int32", "right"],
        takes_out="opsmith.bucketize")
    case.check("2, arange(-2.0, 3.0)")


def test_unique_flat():
    case = OpCase(
        places=["private.unique_flat"],
        parameters=["input", "sorted", "return_inverse", "return_counts"],
        reference="torch._unique2")
    case.check("randint(4, (3, 4)), True, True, True")


def test_unique_dim():
    case = OpCase(
        places=["private.unique_dim"],
        parameters=["input", "dim", "sorted", "return_inverse", "return_counts"])
    case.check("randint(2, (6, 2)), 0, True, True, True")


def test_unique_consecutive():
    case = OpCase(
        places=["private.unique_consecutive"],
        parameters=["input", "return_inverse", "return_counts", "dim"])
    case.check("randint(2, (8,)), True, True")


def test_bincount():
    case = OpCase(
        places=["opsmith.bincount", "Tensor.bincount"],
        parameters=["input", "weights", "minlength"], takes_out="opsmith.bincount")
    case.check("randint(4, (8,)), rand(8)")


def test_histc():
    case = OpCase(
        places=["opsmith.histc", "Tensor.histc"], parameters=["input", "bins", "min", "max"],
        takes_out="opsmith.histc")
    case.check("randn(3, 4), bins=4")


def test_histogram():
    case = OpCase(
        places=["opsmith.histogram", "Tensor.histogram"],
        parameters=["input", "bins", "weight", "density"], takes_out="opsmith.histogram")
    case.check("randn(3, 4), linspace(-2, 2, 5)")


def test_histogram_count():
    case = OpCase(
        places=["opsmith.histogram", "Tensor.histogram"],
        parameters=["input", "bins", "range", "weight", "density"], takes_out="opsmith.histogram")
    case.check("randn(3, 4), bins=4")


def test_histogramdd():
    case = OpCase(
        places=["opsmith.histogramdd"], parameters=["input", "bins", "range", "weight", "density"])
    case.check("randn(8, 2), [2, 3]")


def test_histogramdd_count():
    case = OpCase(
        places=["opsmith.histogramdd"], parameters=["input", "bins", "range", "weight", "density"])
    case.check("randn(8, 2), 3")


def test_histogramdd_edges():
    case = OpCase(
        places=["opsmith.histogramdd"], parameters=["input", "bins", "range", "weight", "density"])
    case.check("randn(8, 2), [linspace(-2, 2, 3), linspace(-2, 2, 4)]")
