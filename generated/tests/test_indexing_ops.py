# Generated from the registry by `make generate`. Do not edit.
from harness.op_case import OpCase


def test_index_select():
    case = OpCase(
        places=["opsmith.index_select", "Tensor.index_select"],
        parameters=["input", "dim", "index"], takes_out="opsmith.index_select")
    case.check("randn(3, 4), 1, tensor([2, 0])")


def test_gather():
    case = OpCase(
        places=["opsmith.gather", "Tensor.gather"],
        parameters=["input", "dim", "index", "sparse_grad"], takes_out="opsmith.gather")
    case.check("randn(3, 4), 1, randint(4, (3, 2))")


def test_take():
    case = OpCase(
        places=["opsmith.take", "Tensor.take"], parameters=["input", "index"],
        takes_out="opsmith.take")
    case.check("randn(3, 4), tensor([0, 7])")


def test_take_along_dim():
    case = OpCase(
        places=["opsmith.take_along_dim", "Tensor.take_along_dim"],
        parameters=["input", "indices", "dim"], takes_out="opsmith.take_along_dim")
    case.check("randn(3, 4), randint(4, (3, 2)), dim=1")


def test_masked_select():
    case = OpCase(
        places=["opsmith.masked_select", "Tensor.masked_select"], parameters=["input", "mask"],
        takes_out="opsmith.masked_select")
    case.check("randn(3, 4), randn(3, 4) > 0")


def test_nonzero():
    case = OpCase(places=["private.nonzero"], parameters=["input"])
    case.check("randint(2, (3, 4))")


def test_argwhere():
    case = OpCase(
        places=["opsmith.argwhere", "Tensor.argwhere"], parameters=["input"],
        takes_out="opsmith.argwhere")
    case.check("randint(2, (3, 4))")


def test_nonzero_static():
    case = OpCase(
        places=["opsmith.nonzero_static", "Tensor.nonzero_static"],
        parameters=["input", "size", "fill_value"], takes_out="opsmith.nonzero_static")
    case.check("randint(2, (3, 4)), size=5")


def test_masked_fill():
    case = OpCase(
        places=["opsmith.masked_fill", "Tensor.masked_fill"], parameters=["input", "mask", "value"],
        takes_out="opsmith.masked_fill")
    case.check("randn(3, 4), randn(3, 4) > 0, 1.5")


def test_masked_fill_():
    case = OpCase(
        places=["Tensor.masked_fill_"], parameters=["input", "mask", "value"], mutates=["input"])
    case.check("randn(3, 4), randn(3, 4) > 0, 1.5")


def test_masked_fill_tensor():
    case = OpCase(
        places=["opsmith.masked_fill", "Tensor.masked_fill"], parameters=["input", "mask", "value"],
        takes_out="opsmith.masked_fill")
    case.check("randn(3, 4), randn(3, 4) > 0, tensor(1.5)")


def test_masked_fill_tensor_():
    case = OpCase(
        places=["Tensor.masked_fill_"], parameters=["input", "mask", "value"], mutates=["input"])
    case.check("randn(3, 4), randn(3, 4) > 0, tensor(1.5)")


def test_masked_scatter():
    case = OpCase(
        places=["opsmith.masked_scatter", "Tensor.masked_scatter"],
        parameters=["input", "mask", "source"], takes_out="opsmith.masked_scatter")
    case.check("randn(3, 4), randn(3, 4) > 0, randn(3, 4)")


def test_masked_scatter_():
    case = OpCase(
        places=["Tensor.masked_scatter_"], parameters=["input", "mask", "source"],
        mutates=["input"])
    case.check("randn(3, 4), randn(3, 4) > 0, randn(3, 4)")


def test_index_fill():
    case = OpCase(
        places=["opsmith.index_fill", "Tensor.index_fill"],
        parameters=["input", "dim", "index", "value"], takes_out="opsmith.index_fill")
    case.check("randn(3, 4), 1, tensor([2, 0]), 1.5")


def test_index_fill_():
    case = OpCase(
        places=["Tensor.index_fill_"], parameters=["input", "dim", "index", "value"],
        mutates=["input"])
    case.check("randn(3, 4), 1, tensor([2, 0]), 1.5")


def test_index_fill_tensor():
    case = OpCase(
        places=["opsmith.index_fill", "Tensor.index_fill"],
        parameters=["input", "dim", "index", "value"], takes_out="opsmith.index_fill")
    case.check("randn(3, 4), 1, tensor([2, 0]), tensor(1.5)")


def test_index_fill_tensor_():
    case = OpCase(
        places=["Tensor.index_fill_"], parameters=["input", "dim", "index", "value"],
        mutates=["input"])
    case.check("randn(3, 4), 1, tensor([2, 0]), tensor(1.5)")


def test_index_copy():
    case = OpCase(
        places=["opsmith.index_copy", "Tensor.index_copy"],
        parameters=["input", "dim", "index", "source"], takes_out="opsmith.index_copy")
    case.check("randn(3, 4), 1, tensor([2, 0]), randn(3, 2)")


def test_index_copy_():
    case = OpCase(
        places=["Tensor.index_copy_"], parameters=["input", "dim", "index", "source"],
        mutates=["input"])
    case.check("randn(3, 4), 1, tensor([2, 0]), randn(3, 2)")


def test_index_add():
    case = OpCase(
        places=["opsmith.index_add", "Tensor.index_add"],
        parameters=["input", "dim", "index", "source", "alpha"], takes_out="opsmith.index_add")
    case.check("randn(3, 4), 1, tensor([2, 2]), randn(3, 2)")


def test_index_add_():
    case = OpCase(
        places=["Tensor.index_add_"], parameters=["input", "dim", "index", "source", "alpha"],
        mutates=["input"])
    case.check("randn(3, 4), 1, tensor([2, 2]), randn(3, 2)")


def test_index_reduce():
    case = OpCase(
        places=["opsmith.index_reduce", "Tensor.index_reduce"],
        parameters=["input", "dim", "index", "source", "reduce", "include_self"],
        takes_out="opsmith.index_reduce")
    case.check("randn(3, 4), 1, tensor([2, 2]), randn(3, 2), \"mean\"")


def test_index_reduce_():
    case = OpCase(
        places=["Tensor.index_reduce_"],
        parameters=["input", "dim", "index", "source", "reduce", "include_self"], mutates=["input"])
    case.check("randn(3, 4), 1, tensor([2, 2]), randn(3, 2), \"mean\"")


def test_index_put():
    case = OpCase(
        places=["opsmith.index_put", "Tensor.index_put"],
        parameters=["input", "indices", "values", "accumulate"], takes_out="opsmith.index_put")
    case.check("randn(3, 4), (tensor([0, 2]), tensor([1, 3])), randn(2)")


def test_index_put_():
    case = OpCase(
        places=["opsmith.index_put_", "Tensor.index_put_"],
        parameters=["input", "indices", "values", "accumulate"], mutates=["input"])
    case.check("randn(3, 4), (tensor([0, 2]), tensor([1, 3])), randn(2)")


def test_put():
    case = OpCase(
        places=["opsmith.put", "Tensor.put"], parameters=["input", "index", "source", "accumulate"],
        takes_out="opsmith.put")
    case.check("randn(3, 4), tensor([0, 7]), randn(2)")


def test_put_():
    case = OpCase(
        places=["Tensor.put_"], parameters=["input", "index", "source", "accumulate"],
        mutates=["input"])
    case.check("randn(3, 4), tensor([0, 7]), randn(2)")


def test_scatter():
    case = OpCase(
        places=["opsmith.scatter", "Tensor.scatter"], parameters=["input", "dim", "index", "src"],
        takes_out="opsmith.scatter")
    case.check("randn(3, 4), 1, tensor([[0], [3], [1]]), randn(3, 4)")


def test_scatter_():
    case = OpCase(
        places=["Tensor.scatter_"], parameters=["input", "dim", "index", "src"], mutates=["input"])
    case.check("randn(3, 4), 1, tensor([[0], [3], [1]]), randn(3, 4)")


def test_scatter_value():
    case = OpCase(
        places=["opsmith.scatter", "Tensor.scatter"], parameters=["input", "dim", "index", "value"],
        takes_out="opsmith.scatter")
    case.check("randn(3, 4), 1, tensor([[0], [3], [1]]), 2")


def test_scatter_value_():
    case = OpCase(
        places=["Tensor.scatter_"], parameters=["input", "dim", "index", "value"],
        mutates=["input"])
    case.check("randn(3, 4), 1, tensor([[0], [3], [1]]), 2")


def test_scatter_src_reduce():
    case = OpCase(
        places=["opsmith.scatter", "Tensor.scatter"],
        parameters=["input", "dim", "index", "src", "reduce"], takes_out="opsmith.scatter")
    case.check("randn(3, 4), 1, tensor([[0], [3], [1]]), randn(3, 4), reduce=\"add\"")


def test_scatter_src_reduce_():
    case = OpCase(
        places=["Tensor.scatter_"], parameters=["input", "dim", "index", "src", "reduce"],
        mutates=["input"])
    case.check("randn(3, 4), 1, tensor([[0], [3], [1]]), randn(3, 4), reduce=\"add\"")


def test_scatter_value_reduce():
    case = OpCase(
        places=["opsmith.scatter", "Tensor.scatter"],
        parameters=["input", "dim", "index", "value", "reduce"], takes_out="opsmith.scatter")
    case.check("randn(3, 4), 1, tensor([[0], [3], [1]]), 2, reduce=\"add\"")


def test_scatter_value_reduce_():
    case = OpCase(
        places=["Tensor.scatter_"], parameters=["input", "dim", "index", "value", "reduce"],
        mutates=["input"])
    case.check("randn(3, 4), 1, tensor([[0], [3], [1]]), 2, reduce=\"add\"")


def test_scatter_add():
    case = OpCase(
        places=["opsmith.scatter_add", "Tensor.scatter_add"],
        parameters=["input", "dim", "index", "src"], takes_out="opsmith.scatter_add")
    case.check("randn(3, 4), 1, randint(4, (3, 2)), randn(3, 4)")


def test_scatter_add_():
    case = OpCase(
        places=["Tensor.scatter_add_"], parameters=["input", "dim", "index", "src"],
        mutates=["input"])
    case.check("randn(3, 4), 1, randint(4, (3, 2)), randn(3, 4)")


def test_scatter_reduce():
    case = OpCase(
        places=["opsmith.scatter_reduce", "Tensor.scatter_reduce"],
        parameters=["input", "dim", "index", "src", "reduce", "include_self"],
        takes_out="opsmith.scatter_reduce")
    case.check("randn(3, 4), 1, randint(4, (3, 2)), randn(3, 4), \"amax\"")


def test_scatter_reduce_():
    case = OpCase(
        places=["Tensor.scatter_reduce_"],
        parameters=["input", "dim", "index", "src", "reduce", "include_self"], mutates=["input"])
    case.check("randn(3, 4), 1, randint(4, (3, 2)), randn(3, 4), \"amax\"")


def test_select_scatter():
    case = OpCase(
        places=["opsmith.select_scatter", "Tensor.select_scatter"],
        parameters=["input", "src", "dim", "index"], takes_out="opsmith.select_scatter")
    case.check("randn(3, 4), randn(3), 1, 2")


def test_slice_scatter():
    case = OpCase(
        places=["opsmith.slice_scatter", "Tensor.slice_scatter"],
        parameters=["input", "src", "dim", "start", "end", "step"],
        takes_out="opsmith.slice_scatter")
    case.check("randn(3, 4), randn(2, 4), start=1")


def test_diagonal_scatter():
    case = OpCase(
        places=["opsmith.diagonal_scatter", "Tensor.diagonal_scatter"],
        parameters=["input", "src", "offset", "dim1", "dim2"], takes_out="opsmith.diagonal_scatter")
    case.check("randn(3, 4), randn(3)")


def test_as_strided_scatter():
    case = OpCase(
        places=["opsmith.as_strided_scatter", "Tensor.as_strided_scatter"],
        parameters=["input", "src", "size", "stride", "storage_offset"],
        takes_out="opsmith.as_strided_scatter")
    case.check("randn(3, 4), randn(2, 2), (2, 2), (1, 2)")
