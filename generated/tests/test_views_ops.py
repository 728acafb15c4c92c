# Generated from the registry. Do not edit.
from opsmith._harness.kernel_case import KernelCase
from opsmith._harness.library import Library
from opsmith._harness.op_case import OpCase

LIBRARY = Library("opsmith", __file__)


def test_view():
    case = OpCase(LIBRARY, "view", ["Tensor.view"], ["input", "size"], effects=["reads", "view"])
    case.check("randn(3, 4), (4, 3)")


def test_view_dtype():
    case = OpCase(
        LIBRARY, "view_dtype", ["Tensor.view"], ["input", "dtype"], effects=["reads", "view"])
    case.check("randn(3, 4), int32")


def test_view_as():
    case = OpCase(
        LIBRARY, "view_as", ["Tensor.view_as"], ["input", "other"], effects=["reads", "view"])
    case.check("randn(3, 4), randn(4, 3)")


def test_reshape():
    case = OpCase(
        LIBRARY, "reshape", ["opsmith.reshape", "Tensor.reshape"], ["input", "shape"],
        effects=["reads", "view"])
    case.check("randn(3, 4), (2, -1)")


def test_reshape_as():
    case = OpCase(
        LIBRARY, "reshape_as", ["Tensor.reshape_as"], ["input", "other"], effects=["reads", "view"])
    case.check("randn(3, 4), randn(4, 3)")


def test_flatten():
    case = OpCase(
        LIBRARY, "flatten", ["opsmith.flatten", "Tensor.flatten"],
        ["input", "start_dim", "end_dim"], effects=["reads", "view"],
        defaults={"start_dim": "0", "end_dim": "-1"},
        others={"start_dim": ["1", "2"], "end_dim": ["0", "1", "2"]})
    case.check("randn(2, 3, 4), start_dim=1")


def test_unflatten():
    case = OpCase(
        LIBRARY, "unflatten", ["opsmith.unflatten", "Tensor.unflatten"], ["input", "dim", "sizes"],
        effects=["reads", "view"])
    case.check("randn(3, 4), 1, (2, 2)")


def test_ravel():
    case = OpCase(
        LIBRARY, "ravel", ["opsmith.ravel", "Tensor.ravel"], ["input"], effects=["reads", "view"])
    case.check("randn(3, 4)")


def test_squeeze():
    case = OpCase(
        LIBRARY, "squeeze", ["opsmith.squeeze", "Tensor.squeeze"], ["input"],
        effects=["reads", "view"])
    case.check("randn(3, 1, 4)")


def test_squeeze_():
    case = OpCase(
        LIBRARY, "squeeze_", ["Tensor.squeeze_"], ["input"],
        effects=["reads", "writes", "reshapes"], mutates=["input"])
    case.check("randn(3, 1, 4)")


def test_squeeze_dim():
    case = OpCase(
        LIBRARY, "squeeze_dim", ["opsmith.squeeze", "Tensor.squeeze"], ["input", "dim"],
        effects=["reads", "view"])
    case.check("randn(3, 1, 4), 1")


def test_squeeze_dim_():
    case = OpCase(
        LIBRARY, "squeeze_dim_", ["Tensor.squeeze_"], ["input", "dim"],
        effects=["reads", "writes", "reshapes"], mutates=["input"])
    case.check("randn(3, 1, 4), 1")


def test_squeeze_dims():
    case = OpCase(
        LIBRARY, "squeeze_dims", ["opsmith.squeeze", "Tensor.squeeze"], ["input", "dim"],
        effects=["reads", "view"])
    case.check("randn(3, 1, 4), [1]")


def test_squeeze_dims_():
    case = OpCase(
        LIBRARY, "squeeze_dims_", ["Tensor.squeeze_"], ["input", "dim"],
        effects=["reads", "writes", "reshapes"], mutates=["input"])
    case.check("randn(3, 1, 4), [1]")


def test_unsqueeze():
    case = OpCase(
        LIBRARY, "unsqueeze", ["opsmith.unsqueeze", "Tensor.unsqueeze"], ["input", "dim"],
        effects=["reads", "view"])
    case.check("randn(3, 4), 1")


def test_unsqueeze_():
    case = OpCase(
        LIBRARY, "unsqueeze_", ["Tensor.unsqueeze_"], ["input", "dim"],
        effects=["reads", "writes", "reshapes"], mutates=["input"])
    case.check("randn(3, 4), 1")


def test_expand():
    case = OpCase(
        LIBRARY, "expand", ["Tensor.expand"], ["input", "size"], effects=["reads", "view"])
    case.check("randn(3, 1), (3, 4)")


def test_expand_as():
    case = OpCase(
        LIBRARY, "expand_as", ["Tensor.expand_as"], ["input", "other"], effects=["reads", "view"])
    case.check("randn(3, 1), randn(3, 4)")


def test_broadcast_to():
    case = OpCase(
        LIBRARY, "broadcast_to", ["opsmith.broadcast_to", "Tensor.broadcast_to"], ["input", "size"],
        effects=["reads", "view"])
    case.check("randn(3, 1), (2, 3, 4)")


def test_broadcast_tensors():
    case = OpCase(
        LIBRARY, "broadcast_tensors", ["opsmith.broadcast_tensors"], ["tensors"],
        effects=["reads", "view"], reference="lambda tensors: torch.broadcast_tensors(*tensors)")
    case.check("[randn(3, 1), randn(4)]")


def test_transpose():
    case = OpCase(
        LIBRARY, "transpose",
        ["opsmith.transpose", "Tensor.transpose", "opsmith.swapdims", "Tensor.swapdims"],
        ["input", "dim0", "dim1"], effects=["reads", "view"])
    case.check("randn(3, 4), 0, 1")


def test_transpose_():
    case = OpCase(
        LIBRARY, "transpose_", ["Tensor.transpose_", "Tensor.swapdims_"], ["input", "dim0", "dim1"],
        effects=["reads", "writes", "reshapes"], mutates=["input"])
    case.check("randn(3, 4), 0, 1")


def test_swapaxes():
    case = OpCase(
        LIBRARY, "swapaxes", ["opsmith.swapaxes", "Tensor.swapaxes"], ["input", "axis0", "axis1"],
        effects=["reads", "view"])
    case.check("randn(3, 4), 0, 1")


def test_swapaxes_():
    case = OpCase(
        LIBRARY, "swapaxes_", ["Tensor.swapaxes_"], ["input", "axis0", "axis1"],
        effects=["reads", "writes", "reshapes"], mutates=["input"])
    case.check("randn(3, 4), 0, 1")


def test_t():
    case = OpCase(LIBRARY, "t", ["opsmith.t", "Tensor.t"], ["input"], effects=["reads", "view"])
    case.check("randn(3, 4)")


def test_t_():
    case = OpCase(
        LIBRARY, "t_", ["Tensor.t_"], ["input"], effects=["reads", "writes", "reshapes"],
        mutates=["input"])
    case.check("randn(3, 4)")


def test_reverse_dims():
    case = OpCase(LIBRARY, "reverse_dims", ["property.T"], ["input"], effects=["reads", "view"])
    case.check("randn(3, 4)")


def test_matrix_H():
    case = OpCase(LIBRARY, "matrix_H", ["property.H"], ["input"], effects=["reads", "view"])
    case.check("randn(3, 4, dtype=complex64)")


def test_mT():
    case = OpCase(LIBRARY, "mT", ["property.mT"], ["input"], effects=["reads", "view"])
    case.check("randn(2, 3, 4)")


def test_adjoint():
    case = OpCase(
        LIBRARY, "adjoint", ["opsmith.adjoint", "Tensor.adjoint", "property.mH"], ["input"],
        effects=["reads", "view"])
    case.check("randn(3, 4, dtype=complex64)")


def test_permute():
    case = OpCase(
        LIBRARY, "permute", ["opsmith.permute", "Tensor.permute"], ["input", "dims"],
        effects=["reads", "view"])
    case.check("randn(2, 3, 4), (2, 0, 1)")


def test_movedim():
    case = OpCase(
        LIBRARY, "movedim",
        ["opsmith.movedim", "Tensor.movedim", "opsmith.moveaxis", "Tensor.moveaxis"],
        ["input", "source", "destination"], effects=["reads", "view"])
    case.check("randn(2, 3, 4), (0, 1), (2, 0)")


def test_movedim_int():
    case = OpCase(
        LIBRARY, "movedim_int",
        ["opsmith.movedim", "Tensor.movedim", "opsmith.moveaxis", "Tensor.moveaxis"],
        ["input", "source", "destination"], effects=["reads", "view"])
    case.check("randn(2, 3, 4), 0, 2")


def test_select():
    case = OpCase(
        LIBRARY, "select", ["opsmith.select", "Tensor.select"], ["input", "dim", "index"],
        effects=["reads", "view"])
    case.check("randn(3, 4), 1, 2")


def test_narrow():
    case = OpCase(
        LIBRARY, "narrow", ["opsmith.narrow", "Tensor.narrow"], ["input", "dim", "start", "length"],
        effects=["reads", "view"])
    case.check("randn(3, 5), 1, 2, 3")


def test_narrow_tensor():
    case = OpCase(
        LIBRARY, "narrow_tensor", ["opsmith.narrow", "Tensor.narrow"],
        ["input", "dim", "start", "length"], effects=["reads", "view"])
    case.check("randn(3, 4), 1, tensor(1), 2")


def test_slice():
    case = OpCase(
        LIBRARY, "slice", ["private.slice"], ["input", "dim", "start", "end", "step"],
        effects=["reads", "view"],
        defaults={"dim": "0", "start": "None", "end": "None", "step": "1"},
        others={
            "dim": ["1", "2"], "start": ["0", "1", "2"], "end": ["0", "1", "2"], "step": ["2", "0"]})
    case.check("randn(3, 4), 1, 0, 4, 2")


def test_diagonal():
    case = OpCase(
        LIBRARY, "diagonal", ["opsmith.diagonal", "Tensor.diagonal"],
        ["input", "offset", "dim1", "dim2"], effects=["reads", "view"],
        defaults={"offset": "0", "dim1": "0", "dim2": "1"},
        others={"offset": ["1", "2"], "dim1": ["1", "2"], "dim2": ["2", "0"]})
    case.check("randn(3, 4), offset=1")


def test_unfold():
    case = OpCase(
        LIBRARY, "unfold", ["Tensor.unfold"], ["input", "dimension", "size", "step"],
        effects=["reads", "view"])
    case.check("randn(3, 8), 1, 3, 2")


def test_as_strided():
    case = OpCase(
        LIBRARY, "as_strided", ["opsmith.as_strided", "Tensor.as_strided"],
        ["input", "size", "stride", "storage_offset"], effects=["reads", "view"],
        defaults={"storage_offset": "None"}, others={"storage_offset": ["0", "1", "2"]},
        is_guarded=True)
    case.check("randn(3, 4), (2, 2), (1, 2)")


def test_as_strided_():
    case = OpCase(
        LIBRARY, "as_strided_", ["opsmith.as_strided_", "Tensor.as_strided_"],
        ["input", "size", "stride", "storage_offset"], effects=["reads", "writes", "reshapes"],
        defaults={"storage_offset": "None"}, others={"storage_offset": ["0", "1", "2"]},
        mutates=["input"], is_guarded=True)
    case.check("randn(3, 4), (2, 2), (1, 2)")


def test_atleast_1d():
    case = OpCase(
        LIBRARY, "atleast_1d", ["opsmith.atleast_1d"], ["input"], effects=["reads", "view"],
        takes_out="opsmith.atleast_1d")
    case.check("tensor(1.0)")


def test_atleast_1d_list():
    case = OpCase(
        LIBRARY, "atleast_1d_list", ["opsmith.atleast_1d"], ["tensors"], effects=["reads", "view"])
    case.check("[tensor(1.0), randn(2)]")


def test_atleast_2d():
    case = OpCase(
        LIBRARY, "atleast_2d", ["opsmith.atleast_2d"], ["input"], effects=["reads", "view"],
        takes_out="opsmith.atleast_2d")
    case.check("randn(3)")


def test_atleast_2d_list():
    case = OpCase(
        LIBRARY, "atleast_2d_list", ["opsmith.atleast_2d"], ["tensors"], effects=["reads", "view"])
    case.check("[tensor(1.0), randn(2)]")


def test_atleast_3d():
    case = OpCase(
        LIBRARY, "atleast_3d", ["opsmith.atleast_3d"], ["input"], effects=["reads", "view"],
        takes_out="opsmith.atleast_3d")
    case.check("randn(3)")


def test_atleast_3d_list():
    case = OpCase(
        LIBRARY, "atleast_3d_list", ["opsmith.atleast_3d"], ["tensors"], effects=["reads", "view"])
    case.check("[tensor(1.0), randn(2)]")


def test_split():
    case = OpCase(
        LIBRARY, "split", ["opsmith.split", "Tensor.split"], ["input", "split_size", "dim"],
        effects=["reads", "view"], defaults={"dim": "0"}, others={"dim": ["1", "2"]})
    case.check("randn(5, 2), 2")


def test_split_sizes():
    case = OpCase(
        LIBRARY, "split_sizes", ["opsmith.split", "Tensor.split"], ["input", "split_size", "dim"],
        effects=["reads", "view"], defaults={"dim": "0"}, others={"dim": ["1", "2"]})
    case.check("randn(5, 2), [1, 4]")


def test_split_with_sizes():
    case = OpCase(
        LIBRARY, "split_with_sizes", ["opsmith.split_with_sizes", "Tensor.split_with_sizes"],
        ["input", "split_sizes", "dim"], effects=["reads", "view"], defaults={"dim": "0"},
        others={"dim": ["1", "2"]})
    case.check("randn(3, 4), [1, 2]")


def test_chunk():
    case = OpCase(
        LIBRARY, "chunk", ["opsmith.chunk", "Tensor.chunk"], ["input", "chunks", "dim"],
        effects=["reads", "view"], defaults={"dim": "0"}, others={"dim": ["1", "2"]})
    case.check("randn(3, 4), 2")


def test_tensor_split():
    case = OpCase(
        LIBRARY, "tensor_split", ["opsmith.tensor_split", "Tensor.tensor_split"],
        ["input", "sections", "dim"], effects=["reads", "view"], defaults={"dim": "0"},
        others={"dim": ["1", "2"]})
    case.check("randn(3, 4), 2")


def test_tensor_split_indices():
    case = OpCase(
        LIBRARY, "tensor_split_indices", ["opsmith.tensor_split", "Tensor.tensor_split"],
        ["input", "indices", "dim"], effects=["reads", "view"], defaults={"dim": "0"},
        others={"dim": ["1", "2"]})
    case.check("randn(3, 4), [1, 2]")


def test_tensor_split_tensor():
    case = OpCase(
        LIBRARY, "tensor_split_tensor", ["opsmith.tensor_split", "Tensor.tensor_split"],
        ["input", "tensor_indices_or_sections", "dim"], effects=["reads", "view"],
        defaults={"dim": "0"}, others={"dim": ["1", "2"]})
    case.check("randn(3, 4), tensor([1, 2])")


def test_hsplit():
    case = OpCase(
        LIBRARY, "hsplit", ["opsmith.hsplit", "Tensor.hsplit"], ["input", "sections"],
        effects=["reads", "view"])
    case.check("randn(3, 4), 2")


def test_hsplit_indices():
    case = OpCase(
        LIBRARY, "hsplit_indices", ["opsmith.hsplit", "Tensor.hsplit"], ["input", "indices"],
        effects=["reads", "view"])
    case.check("randn(3, 4), [1, 3]")


def test_vsplit():
    case = OpCase(
        LIBRARY, "vsplit", ["opsmith.vsplit", "Tensor.vsplit"], ["input", "sections"],
        effects=["reads", "view"])
    case.check("randn(3, 4), 3")


def test_vsplit_indices():
    case = OpCase(
        LIBRARY, "vsplit_indices", ["opsmith.vsplit", "Tensor.vsplit"], ["input", "indices"],
        effects=["reads", "view"])
    case.check("randn(3, 4), [1]")


def test_dsplit():
    case = OpCase(
        LIBRARY, "dsplit", ["opsmith.dsplit", "Tensor.dsplit"], ["input", "sections"],
        effects=["reads", "view"])
    case.check("randn(2, 3, 4), 2")


def test_dsplit_indices():
    case = OpCase(
        LIBRARY, "dsplit_indices", ["opsmith.dsplit", "Tensor.dsplit"], ["input", "indices"],
        effects=["reads", "view"])
    case.check("randn(2, 3, 4), [1, 3]")


def test_unbind():
    case = OpCase(
        LIBRARY, "unbind", ["opsmith.unbind", "Tensor.unbind"], ["input", "dim"],
        effects=["reads", "view"], defaults={"dim": "0"}, others={"dim": ["1", "2"]})
    case.check("randn(3, 4)")


def test_unsafe_chunk():
    case = OpCase(
        LIBRARY, "unsafe_chunk", ["opsmith.unsafe_chunk", "Tensor.unsafe_chunk"],
        ["input", "chunks", "dim"], effects=["reads", "view"], defaults={"dim": "0"},
        others={"dim": ["1", "2"]})
    case.check("randn(3, 4), 2")


def test_unsafe_split():
    case = OpCase(
        LIBRARY, "unsafe_split", ["opsmith.unsafe_split", "Tensor.unsafe_split"],
        ["input", "split_size", "dim"], effects=["reads", "view"], defaults={"dim": "0"},
        others={"dim": ["1", "2"]})
    case.check("randn(3, 4), 2")


def test_meshgrid():
    case = OpCase(
        LIBRARY, "meshgrid", ["opsmith.meshgrid"], ["tensors", "indexing"],
        effects=["reads", "view"], defaults={"indexing": "None"},
        others={"indexing": ["\"ij\"", "\"xy\"", "\"unknown\""]})
    case.check("[arange(2), arange(3)], indexing=\"xy\"")
