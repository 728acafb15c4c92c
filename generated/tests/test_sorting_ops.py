# Generated from the registry. Do not edit.
from opsmith._harness.kernel_case import KernelCase
from opsmith._harness.library import Library
from opsmith._harness.op_case import OpCase

LIBRARY = Library("opsmith", __file__)


def test_sort():
    case = OpCase(
        LIBRARY, "sort", ["opsmith.sort", "Tensor.sort"], ["input", "dim", "descending", "stable"],
        effects=["reads"], defaults={"dim": "-1", "descending": "False", "stable": "False"},
        others={
            "dim": ["0", "1", "2"], "descending": ["True", "False"], "stable": ["True", "False"]},
        takes_out="opsmith.sort")
    case.check("randn(3, 4), descending=True", "randint(2, (200,))")


def test_argsort():
    case = OpCase(
        LIBRARY, "argsort", ["opsmith.argsort", "Tensor.argsort"],
        ["input", "dim", "descending", "stable"], effects=["reads"],
        defaults={"dim": "-1", "descending": "False", "stable": "False"},
        others={
            "dim": ["0", "1", "2"], "descending": ["True", "False"], "stable": ["True", "False"]},
        takes_out="opsmith.argsort")
    case.check("randn(3, 4), dim=0", "randint(2, (200,))")


def test_msort():
    case = OpCase(
        LIBRARY, "msort", ["opsmith.msort", "Tensor.msort"], ["input"], effects=["reads"],
        takes_out="opsmith.msort")
    case.check("randn(3, 4)")


def test_topk():
    case = OpCase(
        LIBRARY, "topk", ["opsmith.topk", "Tensor.topk"],
        ["input", "k", "dim", "largest", "sorted"], effects=["reads"],
        defaults={"dim": "-1", "largest": "True", "sorted": "True"},
        others={"dim": ["0", "1", "2"], "largest": ["True", "False"], "sorted": ["True", "False"]},
        takes_out="opsmith.topk")
    case.check("randn(3, 4), 2", "randn(50), 20")


def test_kthvalue():
    case = OpCase(
        LIBRARY, "kthvalue", ["opsmith.kthvalue", "Tensor.kthvalue"],
        ["input", "k", "dim", "keepdim"], effects=["reads"],
        defaults={"dim": "-1", "keepdim": "False"},
        others={"dim": ["0", "1", "2"], "keepdim": ["True", "False"]}, takes_out="opsmith.kthvalue")
    case.check("randn(3, 4), 2")


def test_searchsorted():
    case = OpCase(
        LIBRARY, "searchsorted", ["opsmith.searchsorted"],
        ["sorted_sequence", "input", "out_int32", "right", "side", "sorter"], effects=["reads"],
        defaults={"out_int32": "False", "right": "False", "side": "None", "sorter": "None"},
        others={
            "out_int32": ["True", "False"], "right": ["True", "False"], "side": ["\"unknown\""],
            "sorter": ["rand_like(x)", "rand(x.shape[-1])", "rand(x.shape[1])", "rand(x.shape[0])"]},
        takes_out="opsmith.searchsorted")
    case.check("arange(-2.0, 3.0), randn(3)", "arange(-2.0, 3.0), arange(2.0)")


def test_searchsorted_scalar():
    case = OpCase(
        LIBRARY, "searchsorted_scalar", ["opsmith.searchsorted"],
        ["sorted_sequence", "input", "out_int32", "right", "side", "sorter"], effects=["reads"],
        defaults={"out_int32": "False", "right": "False", "side": "None", "sorter": "None"},
        others={
            "out_int32": ["True", "False"], "right": ["True", "False"], "side": ["\"unknown\""],
            "sorter": ["rand_like(x)", "rand(x.shape[-1])", "rand(x.shape[1])", "rand(x.shape[0])"]},
        takes_out="opsmith.searchsorted")
    case.check("arange(-2.0, 3.0), 0.5", "arange(-2.0, 3.0), 1")


def test_bucketize():
    case = OpCase(
        LIBRARY, "bucketize", ["opsmith.bucketize"], ["input", "boundaries", "out_int32", "right"],
        effects=["reads"], defaults={"out_int32": "False", "right": "False"},
        others={"out_int32": ["True", "False"], "right": ["True", "False"]},
        takes_out="opsmith.bucketize")
    case.check("randn(3, 4), arange(-2.0, 3.0)", "arange(3.0), arange(-2.0, 3.0)")


def test_bucketize_scalar():
    case = OpCase(
        LIBRARY, "bucketize_scalar", ["opsmith.bucketize"],
        ["input", "boundaries", "out_int32", "right"], effects=["reads"],
        defaults={"out_int32": "False", "right": "False"},
        others={"out_int32": ["True", "False"], "right": ["True", "False"]},
        takes_out="opsmith.bucketize")
    case.check("2, arange(-2.0, 3.0)")


def test_unique_flat():
    case = OpCase(
        LIBRARY, "unique_flat", ["private.unique_flat"],
        ["input", "sorted", "return_inverse", "return_counts"], effects=["reads"],
        defaults={"sorted": "True", "return_inverse": "False", "return_counts": "False"},
        others={
            "sorted": ["True", "False"], "return_inverse": ["True", "False"],
            "return_counts": ["True", "False"]},
        reference="torch._unique2")
    case.check("randint(4, (3, 4)), True, True, True")


def test_unique_dim():
    case = OpCase(
        LIBRARY, "unique_dim", ["private.unique_dim"],
        ["input", "dim", "sorted", "return_inverse", "return_counts"], effects=["reads"],
        defaults={"sorted": "True", "return_inverse": "False", "return_counts": "False"},
        others={
            "sorted": ["True", "False"], "return_inverse": ["True", "False"],
            "return_counts": ["True", "False"]})
    case.check("randint(2, (6, 2)), 0, True, True, True")


def test_unique_consecutive():
    case = OpCase(
        LIBRARY, "unique_consecutive", ["private.unique_consecutive"],
        ["input", "return_inverse", "return_counts", "dim"], effects=["reads"],
        defaults={"return_inverse": "False", "return_counts": "False", "dim": "None"},
        others={
            "return_inverse": ["True", "False"], "return_counts": ["True", "False"],
            "dim": ["0", "1", "2"]})
    case.check("randint(2, (8,)), True, True")


def test_bincount():
    case = OpCase(
        LIBRARY, "bincount", ["opsmith.bincount", "Tensor.bincount"],
        ["input", "weights", "minlength"], effects=["reads"],
        defaults={"weights": "None", "minlength": "0"},
        others={
            "weights": ["rand_like(x)", "rand(x.shape[-1])", "rand(x.shape[1])", "rand(x.shape[0])"],
            "minlength": ["1", "2"]},
        takes_out="opsmith.bincount")
    case.check("randint(4, (8,)), rand(8)", "randint(4, (8,)), minlength=7")


def test_histc():
    case = OpCase(
        LIBRARY, "histc", ["opsmith.histc", "Tensor.histc"], ["input", "bins", "min", "max"],
        effects=["reads"], defaults={"bins": "100", "min": "0", "max": "0"},
        others={"bins": ["101", "0", "1", "2"], "min": ["0.3", "2"], "max": ["0.3", "2"]},
        takes_out="opsmith.histc")
    case.check("randn(3, 4), bins=4")


def test_histogram():
    case = OpCase(
        LIBRARY, "histogram", ["opsmith.histogram", "Tensor.histogram"],
        ["input", "bins", "weight", "density"], effects=["reads"],
        defaults={"weight": "None", "density": "False"},
        others={
            "weight": ["rand_like(x)", "rand(x.shape[-1])", "rand(x.shape[1])", "rand(x.shape[0])"],
            "density": ["True", "False"]},
        takes_out="opsmith.histogram")
    case.check("randn(3, 4), linspace(-2, 2, 5)")


def test_histogram_count():
    case = OpCase(
        LIBRARY, "histogram_count", ["opsmith.histogram", "Tensor.histogram"],
        ["input", "bins", "range", "weight", "density"], effects=["reads"],
        defaults={"bins": "100", "range": "None", "weight": "None", "density": "False"},
        others={
            "bins": ["101", "0", "1", "2"], "range": ["[0.3]", "[2]"],
            "weight": ["rand_like(x)", "rand(x.shape[-1])", "rand(x.shape[1])", "rand(x.shape[0])"],
            "density": ["True", "False"]},
        takes_out="opsmith.histogram")
    case.check("randn(3, 4), bins=4")


def test_histogramdd():
    case = OpCase(
        LIBRARY, "histogramdd", ["opsmith.histogramdd"],
        ["input", "bins", "range", "weight", "density"], effects=["reads"],
        defaults={"range": "None", "weight": "None", "density": "False"},
        others={
            "range": ["[0.3]", "[2]"],
            "weight": ["rand_like(x)", "rand(x.shape[-1])", "rand(x.shape[1])", "rand(x.shape[0])"],
            "density": ["True", "False"]})
    case.check("randn(8, 2), [2, 3]")


def test_histogramdd_count():
    case = OpCase(
        LIBRARY, "histogramdd_count", ["opsmith.histogramdd"],
        ["input", "bins", "range", "weight", "density"], effects=["reads"],
        defaults={"range": "None", "weight": "None", "density": "False"},
        others={
            "range": ["[0.3]", "[2]"],
            "weight": ["rand_like(x)", "rand(x.shape[-1])", "rand(x.shape[1])", "rand(x.shape[0])"],
            "density": ["True", "False"]})
    case.check("randn(8, 2), 3")


def test_histogramdd_edges():
    case = OpCase(
        LIBRARY, "histogramdd_edges", ["opsmith.histogramdd"],
        ["input", "bins", "range", "weight", "density"], effects=["reads", "view"],
        defaults={"range": "None", "weight": "None", "density": "False"},
        others={
            "range": ["[0.3]", "[2]"],
            "weight": ["rand_like(x)", "rand(x.shape[-1])", "rand(x.shape[1])", "rand(x.shape[0])"],
            "density": ["True", "False"]})
    case.check("randn(8, 2), [linspace(-2, 2, 3), linspace(-2, 2, 4)]")
