# Generated from the registry. Do not edit.
from opsmith._harness.kernel_case import KernelCase
from opsmith._harness.library import Library
from opsmith._harness.op_case import OpCase

LIBRARY = Library("opsmith", __file__)


def test_index_select():
    case = OpCase(
        LIBRARY, "index_select", ["opsmith.index_select", "Tensor.index_select"],
        ["input", "dim", "index"], effects=["reads"], takes_out="opsmith.index_select")
    case.check("randn(3, 4), 1, tensor([2, 0])")


def test_gather():
    case = OpCase(
        LIBRARY, "gather", ["opsmith.gather", "Tensor.gather"],
        ["input", "dim", "index", "sparse_grad"], effects=["reads"],
        defaults={"sparse_grad": "False"}, others={"sparse_grad": ["True", "False"]},
        takes_out="opsmith.gather")
    case.check(
        "randn(3, 4), 1, randint(4, (3, 2))",
        "randn(3, 4), 1, randint(4, (3, 2)), sparse_grad=True")


def test_take():
    case = OpCase(
        LIBRARY, "take", ["opsmith.take", "Tensor.take"], ["input", "index"], effects=["reads"],
        takes_out="opsmith.take")
    case.check("randn(3, 4), tensor([0, 7])")


def test_take_along_dim():
    case = OpCase(
        LIBRARY, "take_along_dim", ["opsmith.take_along_dim", "Tensor.take_along_dim"],
        ["input", "indices", "dim"], effects=["reads"], defaults={"dim": "None"},
        others={"dim": ["0", "1", "2"]}, takes_out="opsmith.take_along_dim")
    case.check("randn(3, 4), randint(4, (3, 2)), dim=1")


def test_masked_select():
    case = OpCase(
        LIBRARY, "masked_select", ["opsmith.masked_select", "Tensor.masked_select"],
        ["input", "mask"], effects=["reads"], takes_out="opsmith.masked_select")
    case.check("randn(3, 4), randn(3, 4) > 0")


def test_nonzero():
    case = OpCase(LIBRARY, "nonzero", ["private.nonzero"], ["input"], effects=["reads"])
    case.check("randint(2, (3, 4))")


def test_argwhere():
    case = OpCase(
        LIBRARY, "argwhere", ["opsmith.argwhere", "Tensor.argwhere"], ["input"], effects=["reads"],
        takes_out="opsmith.argwhere")
    case.check("randint(2, (3, 4))")


def test_nonzero_static():
    case = OpCase(
        LIBRARY, "nonzero_static", ["opsmith.nonzero_static", "Tensor.nonzero_static"],
        ["input", "size", "fill_value"], effects=["reads"], defaults={"fill_value": "-1"},
        others={"fill_value": ["0", "1", "2"]}, takes_out="opsmith.nonzero_static")
    case.check("randint(2, (3, 4)), size=5", "eye(2), size=5")


def test_masked_fill():
    case = OpCase(
        LIBRARY, "masked_fill", ["opsmith.masked_fill", "Tensor.masked_fill"],
        ["input", "mask", "value"], effects=["reads"], is_guarded=True,
        takes_out="opsmith.masked_fill")
    case.check("randn(3, 4), randn(3, 4) > 0, 1.5")


def test_masked_fill_():
    case = OpCase(
        LIBRARY, "masked_fill_", ["Tensor.masked_fill_"], ["input", "mask", "value"],
        effects=["reads", "writes"], mutates=["input"], is_guarded=True)
    case.check("randn(3, 4), randn(3, 4) > 0, 1.5")


def test_masked_fill_tensor():
    case = OpCase(
        LIBRARY, "masked_fill_tensor", ["opsmith.masked_fill", "Tensor.masked_fill"],
        ["input", "mask", "value"], effects=["reads"], is_guarded=True,
        takes_out="opsmith.masked_fill")
    case.check("randn(3, 4), randn(3, 4) > 0, tensor(1.5)")


def test_masked_fill_tensor_():
    case = OpCase(
        LIBRARY, "masked_fill_tensor_", ["Tensor.masked_fill_"], ["input", "mask", "value"],
        effects=["reads", "writes"], mutates=["input"], is_guarded=True)
    case.check("randn(3, 4), randn(3, 4) > 0, tensor(1.5)")


def test_masked_scatter():
    case = OpCase(
        LIBRARY, "masked_scatter", ["opsmith.masked_scatter", "Tensor.masked_scatter"],
        ["input", "mask", "source"], effects=["reads"], takes_out="opsmith.masked_scatter")
    case.check("randn(3, 4), randn(3, 4) > 0, randn(3, 4)")


def test_masked_scatter_():
    case = OpCase(
        LIBRARY, "masked_scatter_", ["Tensor.masked_scatter_"], ["input", "mask", "source"],
        effects=["reads", "writes"], mutates=["input"])
    case.check("randn(3, 4), randn(3, 4) > 0, randn(3, 4)")


def test_index_fill():
    case = OpCase(
        LIBRARY, "index_fill", ["opsmith.index_fill", "Tensor.index_fill"],
        ["input", "dim", "index", "value"], effects=["reads"], is_guarded=True,
        takes_out="opsmith.index_fill")
    case.check("randn(3, 4), 1, tensor([2, 0]), 1.5")


def test_index_fill_():
    case = OpCase(
        LIBRARY, "index_fill_", ["Tensor.index_fill_"], ["input", "dim", "index", "value"],
        effects=["reads", "writes"], mutates=["input"], is_guarded=True)
    case.check("randn(3, 4), 1, tensor([2, 0]), 1.5")


def test_index_fill_tensor():
    case = OpCase(
        LIBRARY, "index_fill_tensor", ["opsmith.index_fill", "Tensor.index_fill"],
        ["input", "dim", "index", "value"], effects=["reads"], is_guarded=True,
        takes_out="opsmith.index_fill")
    case.check("randn(3, 4), 1, tensor([2, 0]), tensor(1.5)")


def test_index_fill_tensor_():
    case = OpCase(
        LIBRARY, "index_fill_tensor_", ["Tensor.index_fill_"], ["input", "dim", "index", "value"],
        effects=["reads", "writes"], mutates=["input"], is_guarded=True)
    case.check("randn(3, 4), 1, tensor([2, 0]), tensor(1.5)")


def test_index_copy():
    case = OpCase(
        LIBRARY, "index_copy", ["opsmith.index_copy", "Tensor.index_copy"],
        ["input", "dim", "index", "source"], effects=["reads"], takes_out="opsmith.index_copy")
    case.check("randn(3, 4), 1, tensor([2, 0]), randn(3, 2)")


def test_index_copy_():
    case = OpCase(
        LIBRARY, "index_copy_", ["Tensor.index_copy_"], ["input", "dim", "index", "source"],
        effects=["reads", "writes"], mutates=["input"])
    case.check("randn(3, 4), 1, tensor([2, 0]), randn(3, 2)")


def test_index_add():
    case = OpCase(
        LIBRARY, "index_add", ["opsmith.index_add", "Tensor.index_add"],
        ["input", "dim", "index", "source", "alpha"], effects=["reads"], defaults={"alpha": "1"},
        others={"alpha": ["0.3", "2"]}, takes_out="opsmith.index_add")
    case.check("randn(3, 4), 1, tensor([2, 2]), randn(3, 2)")


def test_index_add_():
    case = OpCase(
        LIBRARY, "index_add_", ["Tensor.index_add_"], ["input", "dim", "index", "source", "alpha"],
        effects=["reads", "writes"], defaults={"alpha": "1"}, others={"alpha": ["0.3", "2"]},
        mutates=["input"])
    case.check("randn(3, 4), 1, tensor([2, 2]), randn(3, 2)")


def test_index_reduce():
    case = OpCase(
        LIBRARY, "index_reduce", ["opsmith.index_reduce", "Tensor.index_reduce"],
        ["input", "dim", "index", "source", "reduce", "include_self"], effects=["reads"],
        defaults={"include_self": "True"}, others={"include_self": ["True", "False"]},
        takes_out="opsmith.index_reduce")
    case.check("randn(3, 4), 1, tensor([2, 2]), randn(3, 2), \"mean\"")


def test_index_reduce_():
    case = OpCase(
        LIBRARY, "index_reduce_", ["Tensor.index_reduce_"],
        ["input", "dim", "index", "source", "reduce", "include_self"], effects=["reads", "writes"],
        defaults={"include_self": "True"}, others={"include_self": ["True", "False"]},
        mutates=["input"])
    case.check("randn(3, 4), 1, tensor([2, 2]), randn(3, 2), \"mean\"")


def test_index_put():
    case = OpCase(
        LIBRARY, "index_put", ["opsmith.index_put", "Tensor.index_put"],
        ["input", "indices", "values", "accumulate"], effects=["reads"],
        defaults={"accumulate": "False"}, others={"accumulate": ["True", "False"]},
        takes_out="opsmith.index_put")
    case.check("randn(3, 4), (tensor([0, 2]), tensor([1, 3])), randn(2)")


def test_index_put_():
    case = OpCase(
        LIBRARY, "index_put_", ["opsmith.index_put_", "Tensor.index_put_"],
        ["input", "indices", "values", "accumulate"], effects=["reads", "writes"],
        defaults={"accumulate": "False"}, others={"accumulate": ["True", "False"]},
        mutates=["input"])
    case.check("randn(3, 4), (tensor([0, 2]), tensor([1, 3])), randn(2)")


def test_put():
    case = OpCase(
        LIBRARY, "put", ["opsmith.put", "Tensor.put"], ["input", "index", "source", "accumulate"],
        effects=["reads"], defaults={"accumulate": "False"},
        others={"accumulate": ["True", "False"]}, takes_out="opsmith.put")
    case.check("randn(3, 4), tensor([0, 7]), randn(2)")


def test_put_():
    case = OpCase(
        LIBRARY, "put_", ["Tensor.put_"], ["input", "index", "source", "accumulate"],
        effects=["reads", "writes"], defaults={"accumulate": "False"},
        others={"accumulate": ["True", "False"]}, mutates=["input"])
    case.check("randn(3, 4), tensor([0, 7]), randn(2)")


def test_scatter():
    case = OpCase(
        LIBRARY, "scatter", ["opsmith.scatter", "Tensor.scatter"], ["input", "dim", "index", "src"],
        effects=["reads"], takes_out="opsmith.scatter")
    case.check("randn(3, 4), 1, tensor([[0], [3], [1]]), randn(3, 4)")


def test_scatter_():
    case = OpCase(
        LIBRARY, "scatter_", ["Tensor.scatter_"], ["input", "dim", "index", "src"],
        effects=["reads", "writes"], mutates=["input"])
    case.check("randn(3, 4), 1, tensor([[0], [3], [1]]), randn(3, 4)")


def test_scatter_value():
    case = OpCase(
        LIBRARY, "scatter_value", ["opsmith.scatter", "Tensor.scatter"],
        ["input", "dim", "index", "value"], effects=["reads"], takes_out="opsmith.scatter")
    case.check("randn(3, 4), 1, tensor([[0], [3], [1]]), 2")


def test_scatter_value_():
    case = OpCase(
        LIBRARY, "scatter_value_", ["Tensor.scatter_"], ["input", "dim", "index", "value"],
        effects=["reads", "writes"], mutates=["input"])
    case.check("randn(3, 4), 1, tensor([[0], [3], [1]]), 2")


def test_scatter_src_reduce():
    case = OpCase(
        LIBRARY, "scatter_src_reduce", ["opsmith.scatter", "Tensor.scatter"],
        ["input", "dim", "index", "src", "reduce"], effects=["reads"], takes_out="opsmith.scatter")
    case.check("randn(3, 4), 1, tensor([[0], [3], [1]]), randn(3, 4), reduce=\"add\"")


def test_scatter_src_reduce_():
    case = OpCase(
        LIBRARY, "scatter_src_reduce_", ["Tensor.scatter_"],
        ["input", "dim", "index", "src", "reduce"], effects=["reads", "writes"], mutates=["input"])
    case.check("randn(3, 4), 1, tensor([[0], [3], [1]]), randn(3, 4), reduce=\"add\"")


def test_scatter_value_reduce():
    case = OpCase(
        LIBRARY, "scatter_value_reduce", ["opsmith.scatter", "Tensor.scatter"],
        ["input", "dim", "index", "value", "reduce"], effects=["reads"],
        takes_out="opsmith.scatter")
    case.check("randn(3, 4), 1, tensor([[0], [3], [1]]), 2, reduce=\"add\"")


def test_scatter_value_reduce_():
    case = OpCase(
        LIBRARY, "scatter_value_reduce_", ["Tensor.scatter_"],
        ["input", "dim", "index", "value", "reduce"], effects=["reads", "writes"],
        mutates=["input"])
    case.check("randn(3, 4), 1, tensor([[0], [3], [1]]), 2, reduce=\"add\"")


def test_scatter_add():
    case = OpCase(
        LIBRARY, "scatter_add", ["opsmith.scatter_add", "Tensor.scatter_add"],
        ["input", "dim", "index", "src"], effects=["reads"], takes_out="opsmith.scatter_add")
    case.check("randn(3, 4), 1, randint(4, (3, 2)), randn(3, 4)")


def test_scatter_add_():
    case = OpCase(
        LIBRARY, "scatter_add_", ["Tensor.scatter_add_"], ["input", "dim", "index", "src"],
        effects=["reads", "writes"], mutates=["input"])
    case.check("randn(3, 4), 1, randint(4, (3, 2)), randn(3, 4)")


def test_scatter_reduce():
    case = OpCase(
        LIBRARY, "scatter_reduce", ["opsmith.scatter_reduce", "Tensor.scatter_reduce"],
        ["input", "dim", "index", "src", "reduce", "include_self"], effects=["reads"],
        defaults={"include_self": "True"}, others={"include_self": ["True", "False"]},
        takes_out="opsmith.scatter_reduce")
    case.check("randn(3, 4), 1, randint(4, (3, 2)), randn(3, 4), \"amax\"")


def test_scatter_reduce_():
    case = OpCase(
        LIBRARY, "scatter_reduce_", ["Tensor.scatter_reduce_"],
        ["input", "dim", "index", "src", "reduce", "include_self"], effects=["reads", "writes"],
        defaults={"include_self": "True"}, others={"include_self": ["True", "False"]},
        mutates=["input"])
    case.check("randn(3, 4), 1, randint(4, (3, 2)), randn(3, 4), \"amax\"")


def test_select_scatter():
    case = OpCase(
        LIBRARY, "select_scatter", ["opsmith.select_scatter", "Tensor.select_scatter"],
        ["input", "src", "dim", "index"], effects=["reads"], takes_out="opsmith.select_scatter")
    case.check("randn(3, 4), randn(3), 1, 2")


def test_slice_scatter():
    case = OpCase(
        LIBRARY, "slice_scatter", ["opsmith.slice_scatter", "Tensor.slice_scatter"],
        ["input", "src", "dim", "start", "end", "step"], effects=["reads"],
        defaults={"dim": "0", "start": "None", "end": "None", "step": "1"},
        others={
            "dim": ["1", "2"], "start": ["0", "1", "2"], "end": ["0", "1", "2"], "step": ["2", "0"]},
        takes_out="opsmith.slice_scatter")
    case.check("randn(3, 4), randn(2, 4), start=1")


def test_diagonal_scatter():
    case = OpCase(
        LIBRARY, "diagonal_scatter", ["opsmith.diagonal_scatter", "Tensor.diagonal_scatter"],
        ["input", "src", "offset", "dim1", "dim2"], effects=["reads"],
        defaults={"offset": "0", "dim1": "0", "dim2": "1"},
        others={"offset": ["1", "2"], "dim1": ["1", "2"], "dim2": ["2", "0"]},
        takes_out="opsmith.diagonal_scatter")
    case.check("randn(3, 4), randn(3)")


def test_as_strided_scatter():
    case = OpCase(
        LIBRARY, "as_strided_scatter", ["opsmith.as_strided_scatter", "Tensor.as_strided_scatter"],
        ["input", "src", "size", "stride", "storage_offset"], effects=["reads"],
        defaults={"storage_offset": "None"}, others={"storage_offset": ["0", "1", "2"]},
        is_guarded=True, takes_out="opsmith.as_strided_scatter")
    case.check("randn(3, 4), randn(2, 2), (2, 2), (1, 2)")
