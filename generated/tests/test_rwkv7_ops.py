# Generated from the registry. Do not edit.
from opsmith._harness.kernel_case import KernelCase
from opsmith._harness.library import Library
from opsmith._harness.op_case import OpCase

LIBRARY = Library("opsmith", __file__)


def test_rwkv7_wkv():
    case = KernelCase(
        LIBRARY, "rwkv7_wkv", ["rwkv7.wkv"],
        ["r", "w", "k", "v", "a", "b", "state", "w0", "elapsed_t"], effects=["reads", "writes"],
        defaults={"w0": "None", "elapsed_t": "None"},
        others={
            "w0": ["rand_like(x)", "rand(x.shape[-1])", "rand(x.shape[1])", "rand(x.shape[0])"],
            "elapsed_t": ["rand_like(x)", "rand(x.shape[-1])", "rand(x.shape[1])", "rand(x.shape[0])"]},
        mutates=["state"], torch_names=["opsmith::rwkv7_wkv"], reference="wkv_in_place",
        is_guarded=True,
        dtypes={
            "r": ["float16", "bfloat16", "float32", "float64"],
            "w": ["float16", "bfloat16", "float32", "float64"],
            "k": ["float16", "bfloat16", "float32", "float64"],
            "v": ["float16", "bfloat16", "float32", "float64"],
            "a": ["float16", "bfloat16", "float32", "float64"],
            "b": ["float16", "bfloat16", "float32", "float64"],
            "state": ["float16", "float32", "float64"],
            "w0": ["float16", "bfloat16", "float32", "float64"], "elapsed_t": ["int32"]},
        tied={
            "r": [-1], "w": [-1], "k": [-1], "v": [-1], "a": [-1], "b": [-1], "state": [0, 2, 3],
            "w0": [0], "elapsed_t": [0]},
        ranked=["state", "w0", "elapsed_t"], refuses_gradients=True, has_cuda=True)
    case.check(
        "randn(2, 5, 128), randn(2, 5, 128), randn(2, 5, 128), randn(2, 5, 128), randn(2, 5, 128) / 16, randn(2, 5, 128) / 16, randn(2, 2, 64, 64)",
        "randn(1, 6), randn(1, 6), randn(1, 6), randn(1, 6), randn(1, 6), randn(1, 6), randn(1, 2, 3, 3), w0=randn(6)",
        "rand(1, 4).half(), rand(1, 4).half(), rand(1, 4).half(), rand(1, 4).half(), rand(1, 4).half(), rand(1, 4).half(), rand(1, 1, 4, 4).half(), elapsed_t=tensor([5], dtype=int32)")


def test_rwkv7_wkv_masked():
    case = KernelCase(
        LIBRARY, "rwkv7_wkv_masked", ["rwkv7.wkv"],
        ["r", "w", "k", "v", "a", "b", "state", "mask", "w0", "elapsed_t"],
        effects=["reads", "writes"], defaults={"w0": "None", "elapsed_t": "None"},
        others={
            "mask": ["rand_like(x)", "rand(x.shape[-1])", "rand(x.shape[1])", "rand(x.shape[0])"],
            "w0": ["rand_like(x)", "rand(x.shape[-1])", "rand(x.shape[1])", "rand(x.shape[0])"],
            "elapsed_t": ["rand_like(x)", "rand(x.shape[-1])", "rand(x.shape[1])", "rand(x.shape[0])"]},
        mutates=["state"], torch_names=["opsmith::rwkv7_wkv.masked"], reference="wkv_in_place",
        is_guarded=True,
        dtypes={
            "r": ["float16", "bfloat16", "float32", "float64"],
            "w": ["float16", "bfloat16", "float32", "float64"],
            "k": ["float16", "bfloat16", "float32", "float64"],
            "v": ["float16", "bfloat16", "float32", "float64"],
            "a": ["float16", "bfloat16", "float32", "float64"],
            "b": ["float16", "bfloat16", "float32", "float64"],
            "state": ["float16", "float32", "float64"], "mask": ["bool"],
            "w0": ["float16", "bfloat16", "float32", "float64"], "elapsed_t": ["int32"]},
        tied={
            "r": [-1], "w": [-1], "k": [-1], "v": [-1], "a": [-1], "b": [-1], "state": [0, 2, 3],
            "mask": [0], "w0": [0], "elapsed_t": [0]},
        ranked=["state", "w0", "elapsed_t"], refuses_gradients=True, has_cuda=True)
    case.check(
        "randn(2, 3, 2, 4), randn(2, 3, 2, 4), randn(2, 3, 2, 4), randn(2, 3, 2, 4), randn(2, 3, 2, 4) / 4, randn(2, 3, 2, 4) / 4, randn(2, 2, 4, 4), mask=tensor([[True, True, False], [False, True, True]])",
        "rand(1, 3, 4).half(), rand(1, 3, 4).half(), rand(1, 3, 4).half(), rand(1, 3, 4).half(), rand(1, 3, 4).half(), rand(1, 3, 4).half(), rand(1, 1, 4, 4).half(), mask=tensor([[True, False, True]]), w0=randn(4), elapsed_t=tensor([5], dtype=int32)")


def test_rwkv7_wkv_differentiable():
    case = KernelCase(
        LIBRARY, "rwkv7_wkv_differentiable", ["rwkv7.wkv_differentiable"],
        ["r", "w", "k", "v", "a", "b", "state", "w0", "elapsed_t"], effects=["reads"],
        defaults={"w0": "None", "elapsed_t": "None"},
        others={
            "w0": ["rand_like(x)", "rand(x.shape[-1])", "rand(x.shape[1])", "rand(x.shape[0])"],
            "elapsed_t": ["rand_like(x)", "rand(x.shape[-1])", "rand(x.shape[1])", "rand(x.shape[0])"]},
        torch_names=["opsmith::rwkv7_wkv_differentiable"], reference="wkv", is_guarded=True,
        dtypes={
            "r": ["float16", "bfloat16", "float32", "float64"],
            "w": ["float16", "bfloat16", "float32", "float64"],
            "k": ["float16", "bfloat16", "float32", "float64"],
            "v": ["float16", "bfloat16", "float32", "float64"],
            "a": ["float16", "bfloat16", "float32", "float64"],
            "b": ["float16", "bfloat16", "float32", "float64"],
            "state": ["float16", "float32", "float64"],
            "w0": ["float16", "bfloat16", "float32", "float64"], "elapsed_t": ["int32"]},
        tied={
            "r": [-1], "w": [-1], "k": [-1], "v": [-1], "a": [-1], "b": [-1], "state": [0, 2, 3],
            "w0": [0], "elapsed_t": [0]},
        ranked=["state", "w0", "elapsed_t"],
        differentiable=["r", "w", "k", "v", "a", "b", "state", "w0"], has_cuda=True)
    case.check(
        "randn(2, 5, 128), randn(2, 5, 128), randn(2, 5, 128), randn(2, 5, 128), randn(2, 5, 128) / 16, randn(2, 5, 128) / 16, randn(2, 2, 64, 64)",
        "randn(1, 6), randn(1, 6), randn(1, 6), randn(1, 6), randn(1, 6), randn(1, 6), randn(1, 2, 3, 3), w0=randn(6)",
        "rand(1, 4).half(), rand(1, 4).half(), rand(1, 4).half(), rand(1, 4).half(), rand(1, 4).half(), rand(1, 4).half(), rand(1, 1, 4, 4).half(), elapsed_t=tensor([5], dtype=int32)")


def test_rwkv7_wkv_differentiable_masked():
    case = KernelCase(
        LIBRARY, "rwkv7_wkv_differentiable_masked", ["rwkv7.wkv_differentiable"],
        ["r", "w", "k", "v", "a", "b", "state", "mask", "w0", "elapsed_t"], effects=["reads"],
        defaults={"w0": "None", "elapsed_t": "None"},
        others={
            "mask": ["rand_like(x)", "rand(x.shape[-1])", "rand(x.shape[1])", "rand(x.shape[0])"],
            "w0": ["rand_like(x)", "rand(x.shape[-1])", "rand(x.shape[1])", "rand(x.shape[0])"],
            "elapsed_t": ["rand_like(x)", "rand(x.shape[-1])", "rand(x.shape[1])", "rand(x.shape[0])"]},
        torch_names=["opsmith::rwkv7_wkv_differentiable.masked"], reference="wkv", is_guarded=True,
        dtypes={
            "r": ["float16", "bfloat16", "float32", "float64"],
            "w": ["float16", "bfloat16", "float32", "float64"],
            "k": ["float16", "bfloat16", "float32", "float64"],
            "v": ["float16", "bfloat16", "float32", "float64"],
            "a": ["float16", "bfloat16", "float32", "float64"],
            "b": ["float16", "bfloat16", "float32", "float64"],
            "state": ["float16", "float32", "float64"], "mask": ["bool"],
            "w0": ["float16", "bfloat16", "float32", "float64"], "elapsed_t": ["int32"]},
        tied={
            "r": [-1], "w": [-1], "k": [-1], "v": [-1], "a": [-1], "b": [-1], "state": [0, 2, 3],
            "mask": [0], "w0": [0], "elapsed_t": [0]},
        ranked=["state", "w0", "elapsed_t"],
        differentiable=["r", "w", "k", "v", "a", "b", "state", "w0"], has_cuda=True)
    case.check(
        "randn(2, 3, 2, 4), randn(2, 3, 2, 4), randn(2, 3, 2, 4), randn(2, 3, 2, 4), randn(2, 3, 2, 4) / 4, randn(2, 3, 2, 4) / 4, randn(2, 2, 4, 4), mask=tensor([[True, True, False], [False, True, True]])",
        "rand(1, 3, 4).half(), rand(1, 3, 4).half(), rand(1, 3, 4).half(), rand(1, 3, 4).half(), rand(1, 3, 4).half(), rand(1, 3, 4).half(), rand(1, 1, 4, 4).half(), mask=tensor([[True, False, True]]), w0=randn(4), elapsed_t=tensor([5], dtype=int32)")


def test_rwkv7_wkv_backward():
    case = KernelCase(
        LIBRARY, "rwkv7_wkv_backward", ["private_rwkv7.wkv_backward"],
        ["grad_y", "grad_new_state", "r", "w", "k", "v", "a", "b", "state", "w0", "elapsed_t"],
        effects=["reads"],
        others={
            "w0": ["rand_like(x)", "rand(x.shape[-1])", "rand(x.shape[1])", "rand(x.shape[0])"],
            "elapsed_t": ["rand_like(x)", "rand(x.shape[-1])", "rand(x.shape[1])", "rand(x.shape[0])"]},
        torch_names=["opsmith::rwkv7_wkv_backward"], reference="wkv_backward", is_guarded=True,
        dtypes={
            "grad_y": ["float16", "bfloat16", "float32", "float64"],
            "grad_new_state": ["float16", "float32", "float64"],
            "r": ["float16", "bfloat16", "float32", "float64"],
            "w": ["float16", "bfloat16", "float32", "float64"],
            "k": ["float16", "bfloat16", "float32", "float64"],
            "v": ["float16", "bfloat16", "float32", "float64"],
            "a": ["float16", "bfloat16", "float32", "float64"],
            "b": ["float16", "bfloat16", "float32", "float64"],
            "state": ["float16", "float32", "float64"],
            "w0": ["float16", "bfloat16", "float32", "float64"], "elapsed_t": ["int32"]},
        tied={
            "grad_y": [-1], "grad_new_state": [-1], "r": [-1], "w": [-1], "k": [-1], "v": [-1],
            "a": [-1], "b": [-1], "state": [-1], "w0": [0], "elapsed_t": [0]},
        ranked=["state", "w0", "elapsed_t"], refuses_gradients=True, has_cuda=True)
    case.check(
        "randn(2, 7, 8), randn(2, 2, 4, 4), randn(2, 7, 8), randn(2, 7, 8), randn(2, 7, 8), randn(2, 7, 8), randn(2, 7, 8) / 4, randn(2, 7, 8) / 4, randn(2, 2, 4, 4), randn(8), None",
        "rand(1, 4).half(), rand(1, 1, 4, 4).half(), rand(1, 4).half(), rand(1, 4).half(), rand(1, 4).half(), rand(1, 4).half(), rand(1, 4).half(), rand(1, 4).half(), rand(1, 1, 4, 4).half(), rand(4).half(), tensor([5], dtype=int32)")


def test_rwkv7_wkv_backward_masked():
    case = KernelCase(
        LIBRARY, "rwkv7_wkv_backward_masked", ["private_rwkv7.wkv_backward"],
        ["grad_y", "grad_new_state", "r", "w", "k", "v", "a", "b", "state", "w0", "elapsed_t", "mask"],
        effects=["reads"],
        others={
            "w0": ["rand_like(x)", "rand(x.shape[-1])", "rand(x.shape[1])", "rand(x.shape[0])"],
            "elapsed_t": ["rand_like(x)", "rand(x.shape[-1])", "rand(x.shape[1])", "rand(x.shape[0])"],
            "mask": ["rand_like(x)", "rand(x.shape[-1])", "rand(x.shape[1])", "rand(x.shape[0])"]},
        torch_names=["opsmith::rwkv7_wkv_backward.masked"], reference="wkv_backward",
        is_guarded=True,
        dtypes={
            "grad_y": ["float16", "bfloat16", "float32", "float64"],
            "grad_new_state": ["float16", "float32", "float64"],
            "r": ["float16", "bfloat16", "float32", "float64"],
            "w": ["float16", "bfloat16", "float32", "float64"],
            "k": ["float16", "bfloat16", "float32", "float64"],
            "v": ["float16", "bfloat16", "float32", "float64"],
            "a": ["float16", "bfloat16", "float32", "float64"],
            "b": ["float16", "bfloat16", "float32", "float64"],
            "state": ["float16", "float32", "float64"],
            "w0": ["float16", "bfloat16", "float32", "float64"], "elapsed_t": ["int32"],
            "mask": ["bool"]},
        tied={
            "grad_y": [-1], "grad_new_state": [-1], "r": [-1], "w": [-1], "k": [-1], "v": [-1],
            "a": [-1], "b": [-1], "state": [-1], "w0": [0], "elapsed_t": [0], "mask": [0]},
        ranked=["state", "w0", "elapsed_t"], refuses_gradients=True, has_cuda=True)
    case.check(
        "randn(1, 3, 8), randn(1, 2, 4, 4), randn(1, 3, 8), randn(1, 3, 8), randn(1, 3, 8), randn(1, 3, 8), randn(1, 3, 8) / 4, randn(1, 3, 8) / 4, randn(1, 2, 4, 4), randn(8), None, tensor([[True, False, True]])",
        "rand(1, 4).half(), rand(1, 1, 4, 4).half(), rand(1, 4).half(), rand(1, 4).half(), rand(1, 4).half(), rand(1, 4).half(), rand(1, 4).half(), rand(1, 4).half(), rand(1, 1, 4, 4).half(), rand(4).half(), tensor([5], dtype=int32), tensor([True])")


def test_rwkv7_wkv_seq():
    case = KernelCase(
        LIBRARY, "rwkv7_wkv_seq", ["rwkv7.wkv_seq"],
        ["B", "T", "C", "H", "state", "r", "w", "k", "v", "a", "b", "y", "elapsed_t"],
        effects=["reads", "writes"], mutates=["state", "y"],
        torch_names=["opsmith::rwkv7_wkv_seq", "rwkv7_wkv_fp16_v2::wkv_seq"],
        reference="wkv_into('B T C H state r w k v a b y elapsed_t')", is_guarded=True,
        dtypes={
            "state": ["float16", "float32", "float64"],
            "r": ["float16", "bfloat16", "float32", "float64"],
            "w": ["float16", "bfloat16", "float32", "float64"],
            "k": ["float16", "bfloat16", "float32", "float64"],
            "v": ["float16", "bfloat16", "float32", "float64"],
            "a": ["float16", "bfloat16", "float32", "float64"],
            "b": ["float16", "bfloat16", "float32", "float64"],
            "y": ["float16", "bfloat16", "float32", "float64"], "elapsed_t": ["int32"]},
        tied={
            "state": [0, 1, 2, 3], "r": [-1], "w": [-1], "k": [-1], "v": [-1], "a": [-1], "b": [-1],
            "y": [-1], "elapsed_t": [0]},
        ranked=["state", "r", "elapsed_t"], refuses_gradients=True, has_cuda=True)
    case.check(
        "4, 3, 128, 2, randn(4, 2, 64, 64), randn(4, 3, 128), randn(4, 3, 128), randn(4, 3, 128), randn(4, 3, 128), randn(4, 3, 128) / 16, randn(4, 3, 128) / 16, zeros(4, 3, 128), zeros(4, dtype=int32)")


def test_rwkv7_wkv_seq_w0():
    case = KernelCase(
        LIBRARY, "rwkv7_wkv_seq_w0", ["rwkv7.wkv_seq_w0"],
        ["B", "T", "C", "H", "state", "r", "w", "w0", "k", "v", "a", "b", "y", "elapsed_t"],
        effects=["reads", "writes"], mutates=["state", "y"],
        torch_names=["opsmith::rwkv7_wkv_seq_w0", "rwkv7_wkv_fp16_v2::wkv_seq_w0"],
        reference="wkv_into('B T C H state r w w0 k v a b y elapsed_t')", is_guarded=True,
        dtypes={
            "state": ["float16", "float32", "float64"],
            "r": ["float16", "bfloat16", "float32", "float64"],
            "w": ["float16", "bfloat16", "float32", "float64"],
            "w0": ["float16", "bfloat16", "float32", "float64"],
            "k": ["float16", "bfloat16", "float32", "float64"],
            "v": ["float16", "bfloat16", "float32", "float64"],
            "a": ["float16", "bfloat16", "float32", "float64"],
            "b": ["float16", "bfloat16", "float32", "float64"],
            "y": ["float16", "bfloat16", "float32", "float64"], "elapsed_t": ["int32"]},
        tied={
            "state": [0, 1, 2, 3], "r": [-1], "w": [-1], "w0": [0], "k": [-1], "v": [-1], "a": [-1],
            "b": [-1], "y": [-1], "elapsed_t": [0]},
        ranked=["state", "r", "w0", "elapsed_t"], refuses_gradients=True, has_cuda=True)
    case.check(
        "4, 3, 128, 2, randn(4, 2, 64, 64), randn(4, 3, 128), randn(4, 3, 128), randn(128), randn(4, 3, 128), randn(4, 3, 128), randn(4, 3, 128) / 16, randn(4, 3, 128) / 16, zeros(4, 3, 128), zeros(4, dtype=int32)")


def test_rwkv7_wkv_one():
    case = KernelCase(
        LIBRARY, "rwkv7_wkv_one", ["rwkv7.wkv_one"],
        ["B", "C", "H", "state", "r", "w", "k", "v", "a", "b", "y", "elapsed_t"],
        effects=["reads", "writes"], mutates=["state", "y"],
        torch_names=["opsmith::rwkv7_wkv_one", "rwkv7_wkv_fp16_v2::wkv_one"],
        reference="wkv_into('B C H state r w k v a b y elapsed_t')", is_guarded=True,
        dtypes={
            "state": ["float16", "float32", "float64"],
            "r": ["float16", "bfloat16", "float32", "float64"],
            "w": ["float16", "bfloat16", "float32", "float64"],
            "k": ["float16", "bfloat16", "float32", "float64"],
            "v": ["float16", "bfloat16", "float32", "float64"],
            "a": ["float16", "bfloat16", "float32", "float64"],
            "b": ["float16", "bfloat16", "float32", "float64"],
            "y": ["float16", "bfloat16", "float32", "float64"], "elapsed_t": ["int32"]},
        tied={
            "state": [0, 1, 2, 3], "r": [-1], "w": [-1], "k": [-1], "v": [-1], "a": [-1], "b": [-1],
            "y": [-1], "elapsed_t": [0]},
        ranked=["state", "r", "elapsed_t"], refuses_gradients=True, has_cuda=True)
    case.check(
        "4, 128, 2, randn(4, 2, 64, 64), randn(4, 128), randn(4, 128), randn(4, 128), randn(4, 128), randn(4, 128) / 16, randn(4, 128) / 16, zeros(4, 128), zeros(4, dtype=int32)")


def test_rwkv7_wkv_one_w0():
    case = KernelCase(
        LIBRARY, "rwkv7_wkv_one_w0", ["rwkv7.wkv_one_w0"],
        ["B", "C", "H", "state", "r", "w", "w0", "k", "v", "a", "b", "y", "elapsed_t"],
        effects=["reads", "writes"], mutates=["state", "y"],
        torch_names=["opsmith::rwkv7_wkv_one_w0", "rwkv7_wkv_fp16_v2::wkv_one_w0"],
        reference="wkv_into('B C H state r w w0 k v a b y elapsed_t')", is_guarded=True,
        dtypes={
            "state": ["float16", "float32", "float64"],
            "r": ["float16", "bfloat16", "float32", "float64"],
            "w": ["float16", "bfloat16", "float32", "float64"],
            "w0": ["float16", "bfloat16", "float32", "float64"],
            "k": ["float16", "bfloat16", "float32", "float64"],
            "v": ["float16", "bfloat16", "float32", "float64"],
            "a": ["float16", "bfloat16", "float32", "float64"],
            "b": ["float16", "bfloat16", "float32", "float64"],
            "y": ["float16", "bfloat16", "float32", "float64"], "elapsed_t": ["int32"]},
        tied={
            "state": [0, 1, 2, 3], "r": [-1], "w": [-1], "w0": [0], "k": [-1], "v": [-1], "a": [-1],
            "b": [-1], "y": [-1], "elapsed_t": [0]},
        ranked=["state", "r", "w0", "elapsed_t"], refuses_gradients=True, has_cuda=True)
    case.check(
        "4, 128, 2, randn(4, 2, 64, 64), randn(4, 128), randn(4, 128), randn(128), randn(4, 128), randn(4, 128), randn(4, 128) / 16, randn(4, 128) / 16, zeros(4, 128), zeros(4, dtype=int32)")
