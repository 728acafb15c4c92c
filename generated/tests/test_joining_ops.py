# Generated from the registry. Do not edit.
from opsmith._harness.kernel_case import KernelCase
from opsmith._harness.library import Library
from opsmith._harness.op_case import OpCase

LIBRARY = Library("opsmith", __file__)


def test_cat():
    case = OpCase(
        LIBRARY, "cat", ["opsmith.cat", "opsmith.concat", "opsmith.concatenate"],
        ["tensors", "dim"], effects=["reads"], defaults={"dim": "0"}, others={"dim": ["1", "2"]},
        takes_out="opsmith.cat")
    case.check("[randn(3, 4), randn(3, 4)], dim=1")


def test_stack():
    case = OpCase(
        LIBRARY, "stack", ["opsmith.stack"], ["tensors", "dim"], effects=["reads"],
        defaults={"dim": "0"}, others={"dim": ["1", "2"]}, takes_out="opsmith.stack")
    case.check("[randn(3, 4), randn(3, 4)], dim=1")


def test_hstack():
    case = OpCase(
        LIBRARY, "hstack", ["opsmith.hstack"], ["tensors"], effects=["reads"],
        takes_out="opsmith.hstack")
    case.check("[randn(3, 4), randn(3, 4)]")


def test_vstack():
    case = OpCase(
        LIBRARY, "vstack", ["opsmith.vstack", "opsmith.row_stack"], ["tensors"], effects=["reads"],
        takes_out="opsmith.vstack")
    case.check("[randn(3, 4), randn(3, 4)]")


def test_dstack():
    case = OpCase(
        LIBRARY, "dstack", ["opsmith.dstack"], ["tensors"], effects=["reads"],
        takes_out="opsmith.dstack")
    case.check("[randn(3, 4), randn(3, 4)]")


def test_column_stack():
    case = OpCase(
        LIBRARY, "column_stack", ["opsmith.column_stack"], ["tensors"], effects=["reads"],
        takes_out="opsmith.column_stack")
    case.check("[randn(3), randn(3, 2)]")


def test_block_diag():
    case = OpCase(
        LIBRARY, "block_diag", ["opsmith.block_diag"], ["tensors"], effects=["reads"],
        reference="lambda tensors: torch.block_diag(*tensors)", takes_out="opsmith.block_diag")
    case.check("[randn(3, 4), randn(3, 4)]")


def test_cartesian_prod():
    case = OpCase(
        LIBRARY, "cartesian_prod", ["opsmith.cartesian_prod"], ["tensors"],
        effects=["reads", "view"], reference="lambda tensors: torch.cartesian_prod(*tensors)",
        takes_out="opsmith.cartesian_prod")
    case.check("[randn(2), randn(3)]")


def test_combinations():
    case = OpCase(
        LIBRARY, "combinations", ["opsmith.combinations"], ["input", "r", "with_replacement"],
        effects=["reads"], defaults={"r": "2", "with_replacement": "False"},
        others={"r": ["3", "0", "1"], "with_replacement": ["True", "False"]},
        takes_out="opsmith.combinations")
    case.check("randn(4)")


def test_repeat():
    case = OpCase(LIBRARY, "repeat", ["Tensor.repeat"], ["input", "repeats"], effects=["reads"])
    case.check("randn(3, 4), (2, 3)")


def test_tile():
    case = OpCase(
        LIBRARY, "tile", ["opsmith.tile", "Tensor.tile"], ["input", "dims"], effects=["reads"],
        takes_out="opsmith.tile")
    case.check("randn(3, 4), (2,)")


def test_repeat_interleave():
    case = OpCase(
        LIBRARY, "repeat_interleave", ["opsmith.repeat_interleave", "Tensor.repeat_interleave"],
        ["input", "repeats", "dim", "output_size"], effects=["reads"],
        defaults={"dim": "None", "output_size": "None"},
        others={"dim": ["0", "1", "2"], "output_size": ["0", "1", "2"]},
        takes_out="opsmith.repeat_interleave")
    case.check("randn(3, 4), tensor([1, 0, 2]), dim=0")


def test_repeat_interleave_indices():
    case = OpCase(
        LIBRARY, "repeat_interleave_indices", ["opsmith.repeat_interleave"],
        ["repeats", "output_size"], effects=["reads"], defaults={"output_size": "None"},
        others={"output_size": ["0", "1", "2"]}, takes_out="opsmith.repeat_interleave")
    case.check("tensor([1, 0, 2])")


def test_repeat_interleave_int():
    case = OpCase(
        LIBRARY, "repeat_interleave_int", ["opsmith.repeat_interleave", "Tensor.repeat_interleave"],
        ["input", "repeats", "dim", "output_size"], effects=["reads"],
        defaults={"dim": "None", "output_size": "None"},
        others={"dim": ["0", "1", "2"], "output_size": ["0", "1", "2"]},
        takes_out="opsmith.repeat_interleave")
    case.check("randn(3, 4), 2, dim=0")


def test_flip():
    case = OpCase(
        LIBRARY, "flip", ["opsmith.flip", "Tensor.flip"], ["input", "dims"], effects=["reads"],
        takes_out="opsmith.flip")
    case.check("randn(3, 4), (0, 1)")


def test_fliplr():
    case = OpCase(
        LIBRARY, "fliplr", ["opsmith.fliplr", "Tensor.fliplr"], ["input"], effects=["reads"],
        takes_out="opsmith.fliplr")
    case.check("randn(3, 4)")


def test_flipud():
    case = OpCase(
        LIBRARY, "flipud", ["opsmith.flipud", "Tensor.flipud"], ["input"], effects=["reads"],
        takes_out="opsmith.flipud")
    case.check("randn(3, 4)")


def test_roll():
    case = OpCase(
        LIBRARY, "roll", ["opsmith.roll", "Tensor.roll"], ["input", "shifts", "dims"],
        effects=["reads"], defaults={"dims": "None"}, others={"dims": ["[0]", "[1]", "[2]"]},
        takes_out="opsmith.roll")
    case.check("randn(3, 4), 1, dims=1")


def test_rot90():
    case = OpCase(
        LIBRARY, "rot90", ["opsmith.rot90", "Tensor.rot90"], ["input", "k", "dims"],
        effects=["reads"], defaults={"k": "1", "dims": "(0, 1)"},
        others={"k": ["2", "0"], "dims": ["[0]", "[1]", "[2]", "[1, 2]"]},
        takes_out="opsmith.rot90")
    case.check("randn(3, 4)")


def test_tril():
    case = OpCase(
        LIBRARY, "tril", ["opsmith.tril", "Tensor.tril"], ["input", "diagonal"], effects=["reads"],
        defaults={"diagonal": "0"}, others={"diagonal": ["1", "2"]}, takes_out="opsmith.tril")
    case.check("randn(3, 4), diagonal=1")


def test_tril_():
    case = OpCase(
        LIBRARY, "tril_", ["Tensor.tril_"], ["input", "diagonal"], effects=["reads", "writes"],
        defaults={"diagonal": "0"}, others={"diagonal": ["1", "2"]}, mutates=["input"])
    case.check("randn(3, 4), diagonal=1")


def test_triu():
    case = OpCase(
        LIBRARY, "triu", ["opsmith.triu", "Tensor.triu"], ["input", "diagonal"], effects=["reads"],
        defaults={"diagonal": "0"}, others={"diagonal": ["1", "2"]}, takes_out="opsmith.triu")
    case.check("randn(3, 4), diagonal=1")


def test_triu_():
    case = OpCase(
        LIBRARY, "triu_", ["Tensor.triu_"], ["input", "diagonal"], effects=["reads", "writes"],
        defaults={"diagonal": "0"}, others={"diagonal": ["1", "2"]}, mutates=["input"])
    case.check("randn(3, 4), diagonal=1")


def test_diag():
    case = OpCase(
        LIBRARY, "diag", ["opsmith.diag", "Tensor.diag"], ["input", "diagonal"], effects=["reads"],
        defaults={"diagonal": "0"}, others={"diagonal": ["1", "2"]}, takes_out="opsmith.diag")
    case.check("randn(3, 4)")


def test_diag_embed():
    case = OpCase(
        LIBRARY, "diag_embed", ["opsmith.diag_embed", "Tensor.diag_embed"],
        ["input", "offset", "dim1", "dim2"], effects=["reads"],
        defaults={"offset": "0", "dim1": "-2", "dim2": "-1"},
        others={"offset": ["1", "2"], "dim1": ["-1", "0", "1", "2"], "dim2": ["0", "1", "2"]},
        takes_out="opsmith.diag_embed")
    case.check("randn(3, 4)")


def test_diagflat():
    case = OpCase(
        LIBRARY, "diagflat", ["opsmith.diagflat", "Tensor.diagflat"], ["input", "offset"],
        effects=["reads"], defaults={"offset": "0"}, others={"offset": ["1", "2"]},
        takes_out="opsmith.diagflat")
    case.check("randn(3, 4)")


def test_constant_pad_nd():
    case = OpCase(
        LIBRARY, "constant_pad_nd", ["opsmith.constant_pad_nd"], ["input", "pad", "value"],
        effects=["reads"], defaults={"value": "0"}, others={"value": ["0.3", "2"]},
        takes_out="opsmith.constant_pad_nd")
    case.check("randn(3, 4), (1, 2)")
