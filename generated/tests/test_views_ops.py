# Generated from the registry by `make generate`. Do not edit.
from harness.op_case import OpCase


def test_view():
    case = OpCase(places=["Tensor.view"], parameters=["input", "size"])
    case.check("randn(3, 4), (4, 3)")


def test_view_dtype():
    case = OpCase(places=["Tensor.view"], parameters=["input", "dtype"])
    case.check("randn(3, 4), int32")


def test_view_as():
    case = OpCase(places=["Tensor.view_as"], parameters=["input", "other"])
    case.check("randn(3, 4), randn(4, 3)")


def test_reshape():
    case = OpCase(places=["opsmith.reshape", "Tensor.reshape"], parameters=["input", "shape"])
    case.check("randn(3, 4), (2, -1)")


def test_reshape_as():
    case = OpCase(places=["Tensor.reshape_as"], parameters=["input", "other"])
    case.check("randn(3, 4), randn(4, 3)")


def test_flatten():
    case = OpCase(
        places=["opsmith.flatten", "Tensor.flatten"], parameters=["input", "start_dim", "end_dim"])
    case.check("randn(2, 3, 4), start_dim=1")


def test_unflatten():
    case = OpCase(
        places=["opsmith.unflatten", "Tensor.unflatten"], parameters=["input", "dim", "sizes"])
    case.check("randn(3, 4), 1, (2, 2)")


def test_ravel():
    case = OpCase(places=["opsmith.ravel", "Tensor.ravel"], parameters=["input"])
    case.check("randn(3, 4)")


def test_squeeze():
    case = OpCase(places=["opsmith.squeeze", "Tensor.squeeze"], parameters=["input"])
    case.check("randn(3, 1, 4)")


def test_squeeze_():
    case = OpCase(places=["Tensor.squeeze_"], parameters=["input"], mutates=["input"])
    case.check("randn(3, 1, 4)")


def test_squeeze_dim():
    case = OpCase(places=["opsmith.squeeze", "Tensor.squeeze"], parameters=["input", "dim"])
    case.check("randn(3, 1, 4), 1")


def test_squeeze_dim_():
    case = OpCase(places=["Tensor.squeeze_"], parameters=["input", "dim"], mutates=["input"])
    case.check("randn(3, 1, 4), 1")


def test_squeeze_dims():
    case = OpCase(places=["opsmith.squeeze", "Tensor.squeeze"], parameters=["input", "dim"])
    case.check("randn(3, 1, 4), [1]")


def test_squeeze_dims_():
    case = OpCase(places=["Tensor.squeeze_"], parameters=["input", "dim"], mutates=["input"])
    case.check("randn(3, 1, 4), [1]")


def test_unsqueeze():
    case = OpCase(places=["opsmith.unsqueeze", "Tensor.unsqueeze"], parameters=["input", "dim"])
    case.check("randn(3, 4), 1")


def test_unsqueeze_():
    case = OpCase(places=["Tensor.unsqueeze_"], parameters=["input", "dim"], mutates=["input"])
    case.check("randn(3, 4), 1")


def test_expand():
    case = OpCase(places=["Tensor.expand"], parameters=["input", "size"])
    case.check("randn(3, 1), (3, 4)")


def test_expand_as():
    case = OpCase(places=["Tensor.expand_as"], parameters=["input", "other"])
    case.check("randn(3, 1), randn(3, 4)")


def test_broadcast_to():
    case = OpCase(
        places=["opsmith.broadcast_to", "Tensor.broadcast_to"], parameters=["input", "size"])
    case.check("randn(3, 1), (2, 3, 4)")


def test_broadcast_tensors():
    case = OpCase(
        places=["opsmith.broadcast_tensors"], parameters=["tensors"],
        reference="lambda tensors: torch.broadcast_tensors(*tensors)")
    case.check("[randn(3, 1), randn(4)]")


def test_transpose():
    case = OpCase(
        places=["opsmith.transpose", "Tensor.transpose", "opsmith.swapdims", "Tensor.swapdims"],
        parameters=["input", "dim0", "dim1"])
    case.check("randn(3, 4), 0, 1")


def test_transpose_():
    case = OpCase(
        places=["Tensor.transpose_", "Tensor.swapdims_"], parameters=["input", "dim0", "dim1"],
        mutates=["input"])
    case.check("randn(3, 4), 0, 1")


def test_swapaxes():
    case = OpCase(
        places=["opsmith.swapaxes", "Tensor.swapaxes"], parameters=["input", "axis0", "axis1"])
    case.check("randn(3, 4), 0, 1")


def test_swapaxes_():
    case = OpCase(
        places=["Tensor.swapaxes_"], parameters=["input", "axis0", "axis1"], mutates=["input"])
    case.check("randn(3, 4), 0, 1")


def test_t():
    case = OpCase(places=["opsmith.t", "Tensor.t"], parameters=["input"])
    case.check("randn(3, 4)")


def test_t_():
    case = OpCase(places=["Tensor.t_"], parameters=["input"], mutates=["input"])
    case.check("randn(3, 4)")


def test_reverse_dims():
    case = OpCase(places=["property.T"], parameters=["input"])
    case.check("randn(3, 4)")


def test_matrix_H():
    case = OpCase(places=["property.H"], parameters=["input"])
    case.check("randn(3, 4, dtype=complex64)")


def test_mT():
    case = OpCase(places=["property.mT"], parameters=["input"])
    case.check("randn(2, 3, 4)")


def test_adjoint():
    case = OpCase(places=["opsmith.adjoint", "Tensor.adjoint", "property.mH"], parameters=["input"])
    case.check("randn(3, 4, dtype=complex64)")


def test_permute():
    case = OpCase(places=["opsmith.permute", "Tensor.permute"], parameters=["input", "dims"])
    case.check("randn(2, 3, 4), (2, 0, 1)")


def test_movedim():
    case = OpCase(
        places=["opsmith.movedim", "Tensor.movedim", "opsmith.moveaxis", "Tensor.moveaxis"],
        parameters=["input", "source", "destination"])
    case.check("randn(2, 3, 4), (0, 1), (2, 0)")


def test_movedim_int():
    case = OpCase(
        places=["opsmith.movedim", "Tensor.movedim", "opsmith.moveaxis", "Tensor.moveaxis"],
        parameters=["input", "source", "destination"])
    case.check("randn(2, 3, 4), 0, 2")


def test_select():
    case = OpCase(places=["opsmith.select", "Tensor.select"], parameters=["input", "dim", "index"])
    case.check("randn(3, 4), 1, 2")


def test_narrow():
    case = OpCase(
        places=["opsmith.narrow", "Tensor.narrow"], parameters=["input", "dim", "start", "length"])
    case.check("randn(3, 4), 1, 1, 2")


def test_narrow_tensor():
    case = OpCase(
        places=["opsmith.narrow", "Tensor.narrow"], parameters=["input", "dim", "start", "length"])
    case.check("randn(3, 4), 1, tensor(1), 2")


def test_slice():
    case = OpCase(places=["private.slice"], parameters=["input", "dim", "start", "end", "step"])
    case.check("randn(3, 4), 1, 0, 4, 2")


def test_diagonal():
    case = OpCase(
        places=["opsmith.diagonal", "Tensor.diagonal"],
        parameters=["input", "offset", "dim1", "dim2"])
    case.check("randn(3, 4), offset=1")


def test_unfold():
    case = OpCase(places=["Tensor.unfold"], parameters=["input", "dimension", "size", "step"])
    case.check("randn(3, 4), 1, 2, 1")


def test_as_strided():
    case = OpCase(
        places=["opsmith.as_strided", "Tensor.as_strided"],
        parameters=["input", "size", "stride", "storage_offset"])
    case.check("randn(3, 4), (2, 2), (1, 2)")


def test_as_strided_():
    case = OpCase(
        places=["opsmith.as_strided_", "Tensor.as_strided_"],
        parameters=["input", "size", "stride", "storage_offset"], mutates=["input"])
    case.check("randn(3, 4), (2, 2), (1, 2)")


def test_atleast_1d():
    case = OpCase(
        places=["opsmith.atleast_1d"], parameters=["input"], takes_out="opsmith.atleast_1d")
    case.check("tensor(1.0)")


def test_atleast_1d_list():
    case = OpCase(places=["opsmith.atleast_1d"], parameters=["tensors"])
    case.check("[tensor(1.0), randn(2)]")


def test_atleast_2d():
    case = OpCase(
        places=["opsmith.atleast_2d"], parameters=["input"], takes_out="opsmith.atleast_2d")
    case.check("randn(3)")


def test_atleast_2d_list():
    case = OpCase(places=["opsmith.atleast_2d"], parameters=["tensors"])
    case.check("[tensor(1.0), randn(2)]")


def test_atleast_3d():
    case = OpCase(
        places=["opsmith.atleast_3d"], parameters=["input"], takes_out="opsmith.atleast_3d")
    case.check("randn(3)")


def test_atleast_3d_list():
    case = OpCase(places=["opsmith.atleast_3d"], parameters=["tensors"])
    case.check("[tensor(1.0), randn(2)]")


def test_split():
    case = OpCase(
        places=["opsmith.split", "Tensor.split"], parameters=["input", "split_size", "dim"])
    case.check("randn(5, 2), 2")


def test_split_sizes():
    case = OpCase(
        places=["opsmith.split", "Tensor.split"], parameters=["input", "split_size", "dim"])
    case.check("randn(5, 2), [1, 4]")


def test_split_with_sizes():
    case = OpCase(
        places=["opsmith.split_with_sizes", "Tensor.split_with_sizes"],
        parameters=["input", "split_sizes", "dim"])
    case.check("randn(3, 4), [1, 2]")


def test_chunk():
    case = OpCase(places=["opsmith.chunk", "Tensor.chunk"], parameters=["input", "chunks", "dim"])
    case.check("randn(3, 4), 2")


def test_tensor_split():
    case = OpCase(
        places=["opsmith.tensor_split", "Tensor.tensor_split"],
        parameters=["input", "sections", "dim"])
    case.check("randn(3, 4), 2")


def test_tensor_split_indices():
    case = OpCase(
        places=["opsmith.tensor_split", "Tensor.tensor_split"],
        parameters=["input", "indices", "dim"])
    case.check("randn(3, 4), [1, 2]")


def test_tensor_split_tensor():
    case = OpCase(
        places=["opsmith.tensor_split", "Tensor.tensor_split"],
        parameters=["input", "tensor_indices_or_sections", "dim"])
    case.check("randn(3, 4), tensor([1, 2])")


def test_hsplit():
    case = OpCase(places=["opsmith.hsplit", "Tensor.hsplit"], parameters=["input", "sections"])
    case.check("randn(3, 4), 2")


def test_hsplit_indices():
    case = OpCase(places=["opsmith.hsplit", "Tensor.hsplit"], parameters=["input", "indices"])
    case.check("randn(3, 4), [1, 3]")


def test_vsplit():
    case = OpCase(places=["opsmith.vsplit", "Tensor.vsplit"], parameters=["input", "sections"])
    case.check("randn(3, 4), 3")


def test_vsplit_indices():
    case = OpCase(places=["opsmith.vsplit", "Tensor.vsplit"], parameters=["input", "indices"])
    case.check("randn(3, 4), [1]")


def test_dsplit():
    case = OpCase(places=["opsmith.dsplit", "Tensor.dsplit"], parameters=["input", "sections"])
    case.check("randn(2, 3, 4), 2")


def test_dsplit_indices():
    case = OpCase(places=["opsmith.dsplit", "Tensor.dsplit"], parameters=["input", "indices"])
    case.check("randn(2, 3, 4), [1, 3]")


def test_unbind():
    case = OpCase(places=["opsmith.unbind", "Tensor.unbind"], parameters=["input", "dim"])
    case.check("randn(3, 4)")


def test_unsafe_chunk():
    case = OpCase(
        places=["opsmith.unsafe_chunk", "Tensor.unsafe_chunk"],
        parameters=["input", "chunks", "dim"])
    case.check("randn(3, 4), 2")


def test_unsafe_split():
    case = OpCase(
        places=["opsmith.unsafe_split", "Tensor.unsafe_split"],
        parameters=["input", "split_size", "dim"])
    case.check("randn(3, 4), 2")


def test_meshgrid():
    case = OpCase(places=["opsmith.meshgrid"], parameters=["tensors", "indexing"])
    case.check("[arange(2), arange(3)], indexing=\"xy\"")
