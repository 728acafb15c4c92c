# Generated from the registry by `make generate`. Do not edit.
from harness.op_case import OpCase


def test_cat():
    case = OpCase(
        places=["opsmith.cat", "opsmith.concat", "opsmith.concatenate"],
        parameters=["tensors", "dim"], takes_out="opsmith.cat")
    case.check("[randn(3, 4), randn(3, 4)], dim=1")


def test_stack():
    case = OpCase(
        places=["opsmith.stack"], parameters=["tensors", "dim"], takes_out="opsmith.stack")
    case.check("[randn(3, 4), randn(3, 4)], dim=1")


def test_hstack():
    case = OpCase(places=["opsmith.hstack"], parameters=["tensors"], takes_out="opsmith.hstack")
    case.check("[randn(3, 4), randn(3, 4)]")


def test_vstack():
    case = OpCase(
        places=["opsmith.vstack", "opsmith.row_stack"], parameters=["tensors"],
        takes_out="opsmith.vstack")
    case.check("[randn(3, 4), randn(3, 4)]")


def test_dstack():
    case = OpCase(places=["opsmith.dstack"], parameters=["tensors"], takes_out="opsmith.dstack")
    case.check("[randn(3, 4), randn(3, 4)]")


def test_column_stack():
    case = OpCase(
        places=["opsmith.column_stack"], parameters=["tensors"], takes_out="opsmith.column_stack")
    case.check("[randn(3), randn(3, 2)]")


def test_block_diag():
    case = OpCase(
        places=["opsmith.block_diag"], parameters=["tensors"], takes_out="opsmith.block_diag",
        reference="lambda tensors: torch.block_diag(*tensors)")
    case.check("[randn(3, 4), randn(3, 4)]")


def test_cartesian_prod():
    case = OpCase(
        places=["opsmith.cartesian_prod"], parameters=["tensors"],
        takes_out="opsmith.cartesian_prod",
        reference="lambda tensors: torch.cartesian_prod(*tensors)")
    case.check("[randn(2), randn(3)]")


def test_combinations():
    case = OpCase(
        places=["opsmith.combinations"], parameters=["input", "r", "with_replacement"],
        takes_out="opsmith.combinations")
    case.check("randn(4)")


def test_repeat():
    case = OpCase(places=["Tensor.repeat"], parameters=["input", "repeats"])
    case.check("randn(3, 4), (2, 3)")


def test_tile():
    case = OpCase(
        places=["opsmith.tile", "Tensor.tile"], parameters=["input", "dims"],
        takes_out="opsmith.tile")
    case.check("randn(3, 4), (2,)")


def test_repeat_interleave():
    case = OpCase(
        places=["opsmith.repeat_interleave", "Tensor.repeat_interleave"],
        parameters=["input", "repeats", "dim", "output_size"],
        takes_out="opsmith.repeat_interleave")
    case.check("randn(3, 4), tensor([1, 0, 2]), dim=0")


def test_repeat_interleave_indices():
    case = OpCase(
        places=["opsmith.repeat_interleave"], parameters=["repeats", "output_size"],
        takes_out="opsmith.repeat_interleave")
    case.check("tensor([1, 0, 2])")


def test_repeat_interleave_int():
    case = OpCase(
        places=["opsmith.repeat_interleave", "Tensor.repeat_interleave"],
        parameters=["input", "repeats", "dim", "output_size"],
        takes_out="opsmith.repeat_interleave")
    case.check("randn(3, 4), 2, dim=0")


def test_flip():
    case = OpCase(
        places=["opsmith.flip", "Tensor.flip"], parameters=["input", "dims"],
        takes_out="opsmith.flip")
    case.check("randn(3, 4), (0, 1)")


def test_fliplr():
    case = OpCase(
        places=["opsmith.fliplr", "Tensor.fliplr"], parameters=["input"],
        takes_out="opsmith.fliplr")
    case.check("randn(3, 4)")


def test_flipud():
    case = OpCase(
        places=["opsmith.flipud", "Tensor.flipud"], parameters=["input"],
        takes_out="opsmith.flipud")
    case.check("randn(3, 4)")


def test_roll():
    case = OpCase(
        places=["opsmith.roll", "Tensor.roll"], parameters=["input", "shifts", "dims"],
        takes_out="opsmith.roll")
    case.check("randn(3, 4), 1, dims=1")


def test_rot90():
    case = OpCase(
        places=["opsmith.rot90", "Tensor.rot90"], parameters=["input", "k", "dims"],
        takes_out="opsmith.rot90")
    case.check("randn(3, 4)")


def test_tril():
    case = OpCase(
        places=["opsmith.tril", "Tensor.tril"], parameters=["input", "diagonal"],
        takes_out="opsmith.tril")
    case.check("randn(3, 4), diagonal=1")


def test_tril_():
    case = OpCase(places=["Tensor.tril_"], parameters=["input", "diagonal"], mutates=["input"])
    case.check("randn(3, 4), diagonal=1")


def test_triu():
    case = OpCase(
        places=["opsmith.triu", "Tensor.triu"], parameters=["input", "diagonal"],
        takes_out="opsmith.triu")
    case.check("randn(3, 4), diagonal=1")


def test_triu_():
    case = OpCase(places=["Tensor.triu_"], parameters=["input", "diagonal"], mutates=["input"])
    case.check("randn(3, 4), diagonal=1")


def test_diag():
    case = OpCase(
        places=["opsmith.diag", "Tensor.diag"], parameters=["input", "diagonal"],
        takes_out="opsmith.diag")
    case.check("randn(3, 4)")


def test_diag_embed():
    case = OpCase(
        places=["opsmith.diag_embed", "Tensor.diag_embed"],
        parameters=["input", "offset", "dim1", "dim2"], takes_out="opsmith.diag_embed")
    case.check("randn(3, 4)")


def test_diagflat():
    case = OpCase(
        places=["opsmith.diagflat", "Tensor.diagflat"], parameters=["input", "offset"],
        takes_out="opsmith.diagflat")
    case.check("randn(3, 4)")


def test_constant_pad_nd():
    case = OpCase(
        places=["opsmith.constant_pad_nd"], parameters=["input", "pad", "value"],
        takes_out="opsmith.constant_pad_nd")
    case.check("randn(3, 4), (1, 2)")
