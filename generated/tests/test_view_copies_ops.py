# Generated from the registry. Do not edit.
from opsmith._harness.kernel_case import KernelCase
from opsmith._harness.library import Library
from opsmith._harness.op_case import OpCase

LIBRARY = Library("opsmith", __file__)


def test_alias_copy():
    case = OpCase(
        LIBRARY, "alias_copy", ["opsmith.alias_copy"], ["input"], effects=["reads"],
        takes_out="opsmith.alias_copy")
    case.check("randn(3, 4)")


def test_view_copy():
    case = OpCase(
        LIBRARY, "view_copy", ["opsmith.view_copy"], ["input", "size"], effects=["reads"],
        takes_out="opsmith.view_copy")
    case.check("randn(3, 4), (4, 3)")


def test_view_copy_dtype():
    case = OpCase(
        LIBRARY, "view_copy_dtype", ["opsmith.view_copy"], ["input", "dtype"], effects=["reads"],
        takes_out="opsmith.view_copy")
    case.check("randn(3, 4), int32")


def test_expand_copy():
    case = OpCase(
        LIBRARY, "expand_copy", ["opsmith.expand_copy"], ["input", "size"], effects=["reads"],
        takes_out="opsmith.expand_copy")
    case.check("randn(3, 1), (3, 4)")


def test_squeeze_copy():
    case = OpCase(
        LIBRARY, "squeeze_copy", ["opsmith.squeeze_copy"], ["input"], effects=["reads"],
        takes_out="opsmith.squeeze_copy")
    case.check("randn(3, 1, 4)")


def test_squeeze_copy_dim():
    case = OpCase(
        LIBRARY, "squeeze_copy_dim", ["opsmith.squeeze_copy"], ["input", "dim"], effects=["reads"],
        takes_out="opsmith.squeeze_copy")
    case.check("randn(3, 1, 4), 1")


def test_squeeze_copy_dims():
    case = OpCase(
        LIBRARY, "squeeze_copy_dims", ["opsmith.squeeze_copy"], ["input", "dim"], effects=["reads"],
        takes_out="opsmith.squeeze_copy")
    case.check("randn(3, 1, 4), [1]")


def test_unsqueeze_copy():
    case = OpCase(
        LIBRARY, "unsqueeze_copy", ["opsmith.unsqueeze_copy"], ["input", "dim"], effects=["reads"],
        takes_out="opsmith.unsqueeze_copy")
    case.check("randn(3, 4), 1")


def test_transpose_copy():
    case = OpCase(
        LIBRARY, "transpose_copy", ["opsmith.transpose_copy"], ["input", "dim0", "dim1"],
        effects=["reads"], takes_out="opsmith.transpose_copy")
    case.check("randn(3, 4), 0, 1")


def test_t_copy():
    case = OpCase(
        LIBRARY, "t_copy", ["opsmith.t_copy"], ["input"], effects=["reads"],
        takes_out="opsmith.t_copy")
    case.check("randn(3, 4)")


def test_permute_copy():
    case = OpCase(
        LIBRARY, "permute_copy", ["opsmith.permute_copy"], ["input", "dims"], effects=["reads"],
        takes_out="opsmith.permute_copy")
    case.check("randn(3, 4), (1, 0)")


def test_select_copy():
    case = OpCase(
        LIBRARY, "select_copy", ["opsmith.select_copy"], ["input", "dim", "index"],
        effects=["reads"], takes_out="opsmith.select_copy")
    case.check("randn(3, 4), 1, 2")


def test_narrow_copy():
    case = OpCase(
        LIBRARY, "narrow_copy", ["opsmith.narrow_copy", "Tensor.narrow_copy"],
        ["input", "dim", "start", "length"], effects=["reads"], takes_out="opsmith.narrow_copy")
    case.check("randn(3, 5), 1, 2, 3")


def test_slice_copy():
    case = OpCase(
        LIBRARY, "slice_copy", ["opsmith.slice_copy"], ["input", "dim", "start", "end", "step"],
        effects=["reads"], defaults={"dim": "0", "start": "None", "end": "None", "step": "1"},
        others={
            "dim": ["1", "2"], "start": ["0", "1", "2"], "end": ["0", "1", "2"], "step": ["2", "0"]},
        takes_out="opsmith.slice_copy")
    case.check("randn(3, 4), start=1")


def test_diagonal_copy():
    case = OpCase(
        LIBRARY, "diagonal_copy", ["opsmith.diagonal_copy"], ["input", "offset", "dim1", "dim2"],
        effects=["reads"], defaults={"offset": "0", "dim1": "0", "dim2": "1"},
        others={"offset": ["1", "2"], "dim1": ["1", "2"], "dim2": ["2", "0"]},
        takes_out="opsmith.diagonal_copy")
    case.check("randn(3, 4)")


def test_unfold_copy():
    case = OpCase(
        LIBRARY, "unfold_copy", ["opsmith.unfold_copy"], ["input", "dimension", "size", "step"],
        effects=["reads"], takes_out="opsmith.unfold_copy")
    case.check("randn(3, 8), 1, 3, 2")


def test_as_strided_copy():
    case = OpCase(
        LIBRARY, "as_strided_copy", ["opsmith.as_strided_copy"],
        ["input", "size", "stride", "storage_offset"], effects=["reads"],
        defaults={"storage_offset": "None"}, others={"storage_offset": ["0", "1", "2"]},
        is_guarded=True, takes_out="opsmith.as_strided_copy")
    case.check("randn(3, 4), (2, 2), (1, 2)")


def test_split_copy():
    case = OpCase(
        LIBRARY, "split_copy", ["opsmith.split_copy"], ["input", "split_size", "dim"],
        effects=["reads"], defaults={"dim": "0"}, others={"dim": ["1", "2"]})
    case.check("randn(3, 4), 2")


def test_split_with_sizes_copy():
    case = OpCase(
        LIBRARY, "split_with_sizes_copy", ["opsmith.split_with_sizes_copy"],
        ["input", "split_sizes", "dim"], effects=["reads"], defaults={"dim": "0"},
        others={"dim": ["1", "2"]})
    case.check("randn(3, 4), [1, 2]")


def test_unbind_copy():
    case = OpCase(
        LIBRARY, "unbind_copy", ["opsmith.unbind_copy"], ["input", "dim"], effects=["reads"],
        defaults={"dim": "0"}, others={"dim": ["1", "2"]})
    case.check("randn(3, 4)")


def test_detach_copy():
    case = OpCase(
        LIBRARY, "detach_copy", ["opsmith.detach_copy"], ["input"], effects=["reads"],
        takes_out="opsmith.detach_copy")
    case.check("randn(3, 4)")


def test_view_as_real_copy():
    case = OpCase(
        LIBRARY, "view_as_real_copy", ["opsmith.view_as_real_copy"], ["input"], effects=["reads"],
        takes_out="opsmith.view_as_real_copy")
    case.check("randn(3, dtype=complex64)")


def test_view_as_complex_copy():
    case = OpCase(
        LIBRARY, "view_as_complex_copy", ["opsmith.view_as_complex_copy"], ["input"],
        effects=["reads"], takes_out="opsmith.view_as_complex_copy")
    case.check("randn(3, 2)")
