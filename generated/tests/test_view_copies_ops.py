# Generated from the registry by `make generate`. Do not edit.
from harness.op_case import OpCase


def test_alias_copy():
    case = OpCase(
        places=["opsmith.alias_copy"], parameters=["input"], takes_out="opsmith.alias_copy")
    case.check("randn(3, 4)")


def test_view_copy():
    case = OpCase(
        places=["opsmith.view_copy"], parameters=["input", "size"], takes_out="opsmith.view_copy")
    case.check("randn(3, 4), (4, 3)")


def test_view_copy_dtype():
    case = OpCase(
        places=["opsmith.view_copy"], parameters=["input", "dtype"], takes_out="opsmith.view_copy")
    case.check("randn(3, 4), int32")


def test_expand_copy():
    case = OpCase(
        places=["opsmith.expand_copy"], parameters=["input", "size"],
        takes_out="opsmith.expand_copy")
    case.check("randn(3, 1), (3, 4)")


def test_squeeze_copy():
    case = OpCase(
        places=["opsmith.squeeze_copy"], parameters=["input"], takes_out="opsmith.squeeze_copy")
    case.check("randn(3, 1, 4)")


def test_squeeze_copy_dim():
    case = OpCase(
        places=["opsmith.squeeze_copy"], parameters=["input", "dim"],
        takes_out="opsmith.squeeze_copy")
    case.check("randn(3, 1, 4), 1")


def test_squeeze_copy_dims():
    case = OpCase(
        places=["opsmith.squeeze_copy"], parameters=["input", "dim"],
        takes_out="opsmith.squeeze_copy")
    case.check("randn(3, 1, 4), [1]")


def test_unsqueeze_copy():
    case = OpCase(
        places=["opsmith.unsqueeze_copy"], parameters=["input", "dim"],
        takes_out="opsmith.unsqueeze_copy")
    case.check("randn(3, 4), 1")


def test_transpose_copy():
    case = OpCase(
        places=["opsmith.transpose_copy"], parameters=["input", "dim0", "dim1"],
        takes_out="opsmith.transpose_copy")
    case.check("randn(3, 4), 0, 1")


def test_t_copy():
    case = OpCase(places=["opsmith.t_copy"], parameters=["input"], takes_out="opsmith.t_copy")
    case.check("randn(3, 4)")


def test_permute_copy():
    case = OpCase(
        places=["opsmith.permute_copy"], parameters=["input", "dims"],
        takes_out="opsmith.permute_copy")
    case.check("randn(3, 4), (1, 0)")


def test_select_copy():
    case = OpCase(
        places=["opsmith.select_copy"], parameters=["input", "dim", "index"],
        takes_out="opsmith.select_copy")
    case.check("randn(3, 4), 1, 2")


def test_narrow_copy():
    case = OpCase(
        places=["opsmith.narrow_copy", "Tensor.narrow_copy"],
        parameters=["input", "dim", "start", "length"], takes_out="opsmith.narrow_copy")
    case.check("randn(3, 4), 1, 1, 2")


def test_slice_copy():
    case = OpCase(
        places=["opsmith.slice_copy"], parameters=["input", "dim", "start", "end", "step"],
        takes_out="opsmith.slice_copy")
    case.check("randn(3, 4), start=1")


def test_diagonal_copy():
    case = OpCase(
        places=["opsmith.diagonal_copy"], parameters=["input", "offset", "dim1", "dim2"],
        takes_out="opsmith.diagonal_copy")
    case.check("randn(3, 4)")


def test_unfold_copy():
    case = OpCase(
        places=["opsmith.unfold_copy"], parameters=["input", "dimension", "size", "step"],
        takes_out="opsmith.unfold_copy")
    case.check("randn(3, 4), 1, 2, 1")


def test_as_strided_copy():
    case = OpCase(
        places=["opsmith.as_strided_copy"],
        parameters=["input", "size", "stride", "storage_offset"],
        takes_out="opsmith.as_strided_copy")
    case.check("randn(3, 4), (2, 2), (1, 2)")


def test_split_copy():
    case = OpCase(places=["opsmith.split_copy"], parameters=["input", "split_size", "dim"])
    case.check("randn(3, 4), 2")


def test_split_with_sizes_copy():
    case = OpCase(
        places=["opsmith.split_with_sizes_copy"], parameters=["input", "split_sizes", "dim"])
    case.check("randn(3, 4), [1, 2]")


def test_unbind_copy():
    case = OpCase(places=["opsmith.unbind_copy"], parameters=["input", "dim"])
    case.check("randn(3, 4)")


def test_detach_copy():
    case = OpCase(
        places=["opsmith.detach_copy"], parameters=["input"], takes_out="opsmith.detach_copy")
    case.check("randn(3, 4)")


def test_view_as_real_copy():
    case = OpCase(
        places=["opsmith.view_as_real_copy"], parameters=["input"],
        takes_out="opsmith.view_as_real_copy")
    case.check("randn(3, dtype=complex64)")


def test_view_as_complex_copy():
    case = OpCase(
        places=["opsmith.view_as_complex_copy"], parameters=["input"],
        takes_out="opsmith.view_as_complex_copy")
    case.check("randn(3, 2)")
