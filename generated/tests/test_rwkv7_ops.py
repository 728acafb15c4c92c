# Generated from the registry by `make generate`. Do not edit.
from harness.kernel_case import KernelCase


def test_rwkv7_wkv():
    case = KernelCase(
        places=["rwkv7.wkv"], parameters=["r", "w", "k", "v", "a", "b", "state", "w0", "elapsed_t"],
        mutates=["state"], reference="wkv_in_place", torch_names=["opsmith::rwkv7_wkv"],
        has_backward=False, has_cuda=True)
    case.check("randn(2, 5, 128), randn(2, 5, 128), randn(2, 5, 128), randn(2, 5, 128), randn(2, 5, 128) / 16, randn(2, 5, 128) / 16, randn(2, 2, 64, 64)")
    case.check("randn(1, 6), randn(1, 6), randn(1, 6), randn(1, 6), randn(1, 6), randn(1, 6), randn(1, 2, 3, 3), w0=randn(6)")


def test_rwkv7_wkv_differentiable():
    case = KernelCase(
        places=["rwkv7.wkv_differentiable"],
        parameters=["r", "w", "k", "v", "a", "b", "state", "w0", "elapsed_t"], reference="wkv",
        torch_names=["opsmith::rwkv7_wkv_differentiable"], has_backward=True, has_cuda=True)
    case.check("randn(2, 5, 128), randn(2, 5, 128), randn(2, 5, 128), randn(2, 5, 128), randn(2, 5, 128) / 16, randn(2, 5, 128) / 16, randn(2, 2, 64, 64)")
    case.check("randn(1, 6), randn(1, 6), randn(1, 6), randn(1, 6), randn(1, 6), randn(1, 6), randn(1, 2, 3, 3), w0=randn(6)")


def test_rwkv7_wkv_backward():
    case = KernelCase(
        places=["private_rwkv7.wkv_backward"],
        parameters=["grad_y", "grad_new_state", "r", "w", "k", "v", "a", "b", "state", "w0", "elapsed_t"],
        reference="wkv_backward", torch_names=["opsmith::rwkv7_wkv_backward"], has_backward=False,
        has_cuda=True)
    case.check("randn(2, 7, 8), randn(2, 2, 4, 4), randn(2, 7, 8), randn(2, 7, 8), randn(2, 7, 8), randn(2, 7, 8), randn(2, 7, 8) / 4, randn(2, 7, 8) / 4, randn(2, 2, 4, 4), randn(8), None")


def test_rwkv7_wkv_seq():
    case = KernelCase(
        places=["rwkv7.wkv_seq"],
        parameters=["B", "T", "C", "H", "state", "r", "w", "k", "v", "a", "b", "y", "elapsed_t"],
        mutates=["state", "y"], reference="wkv_into('B T C H state r w k v a b y elapsed_t')",
        torch_names=["opsmith::rwkv7_wkv_seq", "rwkv7_wkv_fp16_v2::wkv_seq"], has_backward=False,
        has_cuda=True)
    case.check("2, 3, 128, 2, randn(2, 2, 64, 64), randn(2, 3, 128), randn(2, 3, 128), randn(2, 3, 128), randn(2, 3, 128), randn(2, 3, 128) / 16, randn(2, 3, 128) / 16, zeros(2, 3, 128), zeros(2, dtype=int32)")


def test_rwkv7_wkv_seq_w0():
    case = KernelCase(
        places=["rwkv7.wkv_seq_w0"],
        parameters=["B", "T", "C", "H", "state", "r", "w", "w0", "k", "v", "a", "b", "y", "elapsed_t"],
        mutates=["state", "y"], reference="wkv_into('B T C H state r w w0 k v a b y elapsed_t')",
        torch_names=["opsmith::rwkv7_wkv_seq_w0", "rwkv7_wkv_fp16_v2::wkv_seq_w0"],
        has_backward=False, has_cuda=True)
    case.check("2, 3, 128, 2, randn(2, 2, 64, 64), randn(2, 3, 128), randn(2, 3, 128), randn(128), randn(2, 3, 128), randn(2, 3, 128), randn(2, 3, 128) / 16, randn(2, 3, 128) / 16, zeros(2, 3, 128), zeros(2, dtype=int32)")


def test_rwkv7_wkv_one():
    case = KernelCase(
        places=["rwkv7.wkv_one"],
        parameters=["B", "C", "H", "state", "r", "w", "k", "v", "a", "b", "y", "elapsed_t"],
        mutates=["state", "y"], reference="wkv_into('B C H state r w k v a b y elapsed_t')",
        torch_names=["opsmith::rwkv7_wkv_one", "rwkv7_wkv_fp16_v2::wkv_one"], has_backward=False,
        has_cuda=True)
    case.check("2, 128, 2, randn(2, 2, 64, 64), randn(2, 128), randn(2, 128), randn(2, 128), randn(2, 128), randn(2, 128) / 16, randn(2, 128) / 16, zeros(2, 128), zeros(2, dtype=int32)")


def test_rwkv7_wkv_one_w0():
    case = KernelCase(
        places=["rwkv7.wkv_one_w0"],
        parameters=["B", "C", "H", "state", "r", "w", "w0", "k", "v", "a", "b", "y", "elapsed_t"],
        mutates=["state", "y"], reference="wkv_into('B C H state r w w0 k v a b y elapsed_t')",
        torch_names=["opsmith::rwkv7_wkv_one_w0", "rwkv7_wkv_fp16_v2::wkv_one_w0"],
        has_backward=False, has_cuda=True)
    case.check("2, 128, 2, randn(2, 2, 64, 64), randn(2, 128), randn(2, 128), randn(128), randn(2, 128), randn(2, 128), randn(2, 128) / 16, randn(2, 128) / 16, zeros(2, 128), zeros(2, dtype=int32)")
