"""Exported programs against eager PyTorch, and the traps of the runtime and its official binding."""

import ctypes
import gc
import logging
import resource
import sys
import threading
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
import torch

import opsmith
from harness import exported
from harness.process import run_python
from opsmith import executorch as et

X = np.random.default_rng(0).normal(size=(2, 4)).astype("f")
EXPECTED = exported.mlp()(torch.from_numpy(X)).numpy()


def close(ours, expected, tolerance=1e-5):
    np.testing.assert_allclose(ours, np.asarray(expected), atol=tolerance, strict=True)


@pytest.mark.parametrize("verification", ["full", "minimal"])
@pytest.mark.parametrize(
    "mode", ["file", "mmap", "mmap_mlock", "mmap_mlock_ignore_errors", "bytes"]
)
def test_every_way_of_loading_gives_pytorchs_result(programs, mode, verification):
    path = programs / "mlp.pte"
    source, options = (path.read_bytes(), {}) if mode == "bytes" else (str(path), {"mode": mode})
    program = et.load_program(source, verification=verification, **options)
    assert program.method_names == {"forward"} and et.check_header(source) == "compatible"
    (y,) = program.load_method("forward").execute([X])
    close(y, EXPECTED)


class OnlyDLPack:
    __dlpack__, __dlpack_device__ = X.__dlpack__, X.__dlpack_device__


def test_results_are_of_the_inputs_kind_and_outlast_the_next_call(load):
    method = load("mlp")
    kinds = {
        np.ndarray: X,
        opsmith.Tensor: opsmith.tensor(X).requires_grad_(),
        torch.Tensor: torch.tensor(X),
    }
    results = [method.execute([x])[0] for x in [*kinds.values(), OnlyDLPack()]]
    method(np.zeros_like(X))
    del method
    assert list(map(type, results)) == [*kinds, np.ndarray]
    for result in results:
        close(np.asarray(result), EXPECTED)


@pytest.mark.parametrize("name", ["mlp", "unplanned"])
def test_any_layout_is_read_correctly(load, name):
    method, padded = load(name), np.zeros((2, 4), "f,b")
    padded["f0"] = X
    negated = (torch.tensor(X) * -1j).conj().imag
    layouts = [np.asfortranarray(X), X[::-1, ::-1].copy()[::-1, ::-1], np.repeat(X, 2, 1)[:, ::2]]
    for x in [*layouts, X.astype(">f4"), padded["f0"], negated, opsmith.from_torch(negated)]:
        close(np.asarray(method(x)[0]), EXPECTED)
    close(method(np.broadcast_to(X[0], (2, 4)))[0], EXPECTED[[0, 0]])


def test_channels_last_is_converted_both_ways(load):
    image = torch.randn(1, 3, 8, 8)
    close(
        load("xnnpack")(image.to(memory_format=torch.channels_last))[0].numpy(),
        exported.convolution()(image),
    )
    method, x = load("methods", "channels_last"), np.arange(24, dtype="f").reshape(1, 2, 3, 4)
    assert method.metadata.inputs[0].layout.dim_order == (0, 2, 3, 1)
    close(method(x)[0], 2 * x), close(method(opsmith.tensor(x))[0].numpy(), 2 * x)


def test_dynamic_shapes_take_any_size_up_to_their_bound(load):
    method = load("methods")
    for rows in (16, 1, 7):
        x = torch.randn(rows, 4)
        close(method(x.numpy())[0], exported.mlp()(x))
    with pytest.raises(ValueError, match=r"at most the shape \(16, 4\), not \(17, 4\)"):
        method(np.ones((17, 4), "f"))
    with pytest.raises(et.ExecuTorchError, match="'forward' failed"):
        method(np.ones((2, 3), "f"))
    close(method(X)[0], EXPECTED)


@pytest.mark.parametrize("name", exported.FUNCTIONS)
def test_each_method_of_one_program_agrees_with_pytorch(load, name):
    function, example = exported.FUNCTIONS[name]
    for sign in (1, -1):
        inputs = [
            sign * torch.rand_like(x) if torch.is_tensor(x) and x.is_floating_point() else x
            for x in example
        ]
        expected = function(*inputs)
        torch.testing.assert_close(
            load("methods", name)(*inputs), expected if isinstance(expected, tuple) else [expected]
        )


def test_constant_methods_give_plain_values(load):
    results = [load("methods", name)() for name in ("width", "scale", "causal", "label", "sizes")]
    assert repr(results) == repr([[4], [0.5], [True], ["tiny"], [1, 2]])
    assert load("methods", "bfloat16")(np.ones(2, "f"))[0].dtype is opsmith.bfloat16


@pytest.mark.parametrize("name", ["quantised", "quantised_xnnpack"])
def test_a_quantised_model_agrees_to_a_step(programs, load, name):
    x, expected = torch.load(programs / "quantised.pt")
    assert load(name).metadata.backends == ("XnnpackBackend",) * ("xnnpack" in name)
    close(load(name)(x.numpy())[0], expected, 0.01)


@pytest.mark.parametrize("name", ["external", "xnnpack_external"])
def test_external_weights_need_their_file(programs, load, name):
    (data,) = (programs / name).glob("*.ptd")
    for given in (data, data.read_bytes(), et.load_data(data, mode="mmap")):
        close(
            et.load_program(programs / f"{name}.pte", given).load_method("forward")(X)[0], EXPECTED
        )
    with pytest.raises(et.ExecuTorchError, match=r"\.ptd file"):
        load(name)


def test_named_data_gives_keys_layouts_and_values(programs):
    data, weights = (
        et.load_data(*(programs / "external").glob("*.ptd")),
        exported.mlp().state_dict(),
    )
    assert data.keys() == weights.keys() and "other" not in data
    for key, weight in weights.items():
        assert data.layout(key)[:3] == ("float32", weight.shape, weight.stride())
        close(data[key], weight, 0)
    inside = et.load_program(programs / "xnnpack.pte").named_data
    assert sorted(blob.nbytes for blob in inside.values()) == [4 * 4, 4 * 3 * 3 * 3 * 4]
    assert et.load_program(programs / "mlp.pte").named_data is None


def test_metadata_describes_a_method(programs):
    program = et.load_program(programs / "methods.pte")
    mixed, (dynamic,) = program.metadata("mixed"), program.metadata("forward").inputs
    assert [x.tag for x in mixed.inputs] == ["tensor", "int", "double", "bool", "none"]
    assert [x.layout and x.layout.dtype for x in mixed.outputs] == ["float32", "bool", None, None]
    assert dynamic.layout == ("float32", (16, 4), (4, 1), (0, 1), 64, 4, 256, True, True, True, "")
    unplanned = et.load_program(programs / "unplanned.pte").metadata("forward")
    assert (
        not unplanned.outputs[0].layout.is_memory_planned and unplanned.planned_buffer_sizes[0] > 0
    )
    with pytest.raises(ValueError, match=r"no method 'froward'. It has .*'forward'"):
        program.load_method("froward")


def test_the_layout_helpers_agree_with_pytorch():
    x = torch.arange(120).view(2, 3, 4, 5).permute(1, 3, 0, 2)
    layout = et.TensorLayout.from_strides("int64", x.shape, x.stride())
    assert layout.dim_order == x.dim_order() and layout.is_dense and layout.nbytes == x.nbytes
    assert et.TensorLayout.from_dim_order("int64", x.shape, x.dim_order()) == layout
    assert layout.offset([2, 1, 1, 3]) == x[2, 1, 1, 3]
    assert not et.TensorLayout.from_strides("int64", (2, 3), (4, 1)).is_dense
    with pytest.raises(IndexError, match="not a coordinate"):
        layout.offset([3, 0, 0, 0])
    with pytest.raises(ValueError, match="not an order"):
        et.TensorLayout.from_dim_order("int64", (2, 3), (1, 1))


ONES = np.ones(3, "f")


def test_state_starts_at_zero_and_belongs_to_one_method(programs):
    program = et.load_program(programs / "state.pte")
    dirty = np.full(program.metadata("forward").planned_buffer_sizes[0], 0x7F, np.uint8)
    first, second = (
        program.load_method("forward"),
        program.load_method("forward", planned_memory=[et.Arena(dirty)]),
    )
    assert [method(ONES)[0][0] for method in (first, first, second, first)] == [2, 4, 2, 6]
    assert first.get_attribute("total").tolist() == [3] * 3 and list(first.metadata.attributes) == [
        "total"
    ]
    with pytest.raises(ValueError, match="no attribute 'sum'. It has 'total'"):
        first.get_attribute("sum")


def test_threads_take_turns_on_a_method_and_on_a_shared_arena(programs):
    program = et.load_program(programs / "state.pte")
    shared = [et.Arena(size) for size in program.metadata("forward").planned_buffer_sizes]
    methods = [program.load_method("forward", planned_memory=shared) for _ in range(2)]
    with ThreadPoolExecutor(4) as pool:
        results = list(pool.map(lambda i: methods[i % 2](ONES)[0].tolist(), range(4000)))
    assert sorted(results) == [[2.0 * count] * 3 for count in range(1, 4001)]


def test_inputs_can_be_set_one_by_one_and_are_copied(load):
    method, x = load("mlp"), X.copy()
    with pytest.raises(ValueError, match="input 0 of 'forward' has not been set"):
        method.execute()
    with pytest.raises(et.ExecuTorchError, match="InvalidState"):
        method.get_output(0)
    method.set_input(0, x)
    x[:] = 0
    method.execute()[0][:] = 0
    close(method.get_output(0), EXPECTED), close(method.execute()[0], EXPECTED)
    for call in (lambda: method.get_output(1), lambda: method.set_input(-1, X)):
        with pytest.raises(IndexError, match="there are 1"):
            call()


@pytest.mark.parametrize(
    ("inputs", "error", "message"),
    [
        ([X.astype("d")], TypeError, "input 0 of 'forward' must be float32, not float64"),
        ([X.T], ValueError, r"must have the shape \(2, 4\), not \(4, 2\)"),
        ([X, X], ValueError, r"takes 1 input\(s\), not 2"),
        ([3], TypeError, "must be of type tensor, not int"),
        ([X.tolist()], TypeError, "not list"),
        ([X.astype(object)], TypeError, "object"),
        ([np.ones((1,) * 17, "f")], ValueError, "16 dimensions"),
        ([opsmith.Tensor.__new__(opsmith.Tensor)], RuntimeError, "never initialised"),
        (X, TypeError, r"execute\(\[x\]\)"),
    ],
)
def test_a_wrong_input_is_named(load, inputs, error, message):
    with pytest.raises(error, match=message):
        load("mlp").execute(inputs)


def test_a_kernels_failure_has_a_name_a_sentence_and_leaves_the_method_usable(load):
    method = load("methods", "lookup")
    with pytest.raises(
        et.ExecuTorchError, match="^InvalidArgument: An argument is not valid"
    ) as caught:
        method(ONES, np.array([0, 9]))
    assert (caught.value.name, caught.value.code) == ("InvalidArgument", 0x12)
    assert method(ONES, np.array([0, 2]))[0].tolist() == [1, 1]
    with pytest.raises(
        et.ExecuTorchError, match="Input 1 must have the value that it was exported with"
    ):
        load("methods", "mixed")(np.ones(2, "f"), 4, 0.5, True, None)


def test_a_method_keeps_its_program_data_and_memory_alive(programs):
    data, weights = (
        bytearray((programs / "external.pte").read_bytes()),
        next((programs / "external").glob("*.ptd")).read_bytes(),
    )
    memory = {"method_memory": et.Arena(np.empty(2**16, "B")), "temporary_memory": et.Arena(2**12)}
    method = et.load_program(data, weights).load_method("forward", **memory)
    assert 0 < memory["method_memory"].used < memory["method_memory"].size
    data[:] = bytes(len(data))
    del method._program, weights, memory
    gc.collect()
    close(method(X)[0], EXPECTED)


def test_memory_that_does_not_fit_is_refused(load):
    arena = et.Arena(2**16)
    for options, error, message in [
        ({"planned_memory": [et.Arena(8)]}, ValueError, "planned buffer 0 needs"),
        (
            {"planned_memory": [et.Arena(2**16), et.Arena(8)]},
            ValueError,
            "1 planned buffers, not 2",
        ),
        ({"method_memory": et.Arena(64)}, et.ExecuTorchError, "MemoryAllocationFailed"),
        ({"method_memory": arena, "temporary_memory": arena}, ValueError, "one arena twice"),
        ({"planned_memory": [arena]}, ValueError, "one kind of memory"),
        ({"profiler": arena}, TypeError, "Profiler, not Arena"),
    ]:
        with pytest.raises(error, match=message):
            load("mlp", **options)
    assert arena.allocate(1, 256) % 256 == 0
    for memory, message in [
        (-1, "-1 bytes"),
        (b"frozen", "writable"),
        (np.empty(99, "B")[1:], "aligned"),
    ]:
        with pytest.raises(ValueError, match=message):
            et.Arena(memory)


@pytest.mark.parametrize("memory", [None, 2**20])
def test_the_inspector_reads_a_profile(load, tmp_path, memory):
    from executorch.devtools import Inspector

    profiler = et.Profiler(memory and et.Arena(memory))
    method = load("mlp", profiler=profiler)
    for runs in (3, 1):
        [method(X) for _ in range(runs)]
        profiler.save(tmp_path / "run.etdp")
        events = [
            event
            for block in Inspector(str(tmp_path / "run.etdp")).event_blocks
            for event in block.events
        ]
        assert [len(event.perf_data.raw) for event in events if "addmm" in event.name] == [runs] * 2
    assert profiler.take() == b""


@pytest.mark.parametrize("memory", [None, 1 << 20])
def test_a_failed_save_keeps_the_events(load, tmp_path, memory):
    from executorch.devtools import Inspector

    profiler = et.Profiler(memory and et.Arena(memory))
    method = load("mlp", profiler=profiler)
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    for path, runs in [("run.etdp", 2), ("missing/run.etdp", 0), ("run.etdp", 1)]:
        [method(X) for _ in range(runs)]
        resource.setrlimit(resource.RLIMIT_FSIZE, (16, limits[1]))
        try:
            with pytest.raises(OSError, match="too large|No such file"):
                profiler.save(tmp_path / path)
        finally:
            resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    method(X)
    profiler.save(tmp_path / "run.etdp")
    blocks = Inspector(str(tmp_path / "run.etdp")).event_blocks
    counts = [len(e.perf_data.raw) for block in blocks for e in block.events if "addmm" in e.name]
    assert counts == [4, 4] and profiler.take() == b""


@pytest.fixture
def hooks():
    yield et.set_hooks
    et.set_hooks()


def test_a_full_profile_is_an_error_and_not_an_abort(load, hooks):
    with pytest.raises(ValueError, match="over 131520 bytes"):
        et.Profiler(et.Arena(131_520))
    heard = []
    hooks(abort=heard.append)
    profiler = et.Profiler(et.Arena(140_000))
    method = load("mlp", profiler=profiler)
    close([method(X) for _ in range(1000)][-1][0], EXPECTED)
    with pytest.raises(et.ExecuTorchError, match="did not fit"):
        profiler.take()
    assert len(heard) == 1


def test_the_clock_and_memory_hooks_are_used(load, hooks):
    ticks, live, freed = [], {}, []

    def allocate(size):
        buffer = ctypes.create_string_buffer(size)
        live[ctypes.addressof(buffer)] = buffer
        return ctypes.addressof(buffer)

    hooks(
        clock=lambda: ticks.append(0) or len(ticks),
        allocate=allocate,
        free=lambda at: freed.append(live.pop(at)),
    )
    assert load("methods", "scratch", profiler=et.Profiler())(np.arange(5, dtype="f"))[
        0
    ].tolist() == [4, 3]
    assert ticks and freed and not live
    hooks(allocate=lambda size: None, free=print)
    with pytest.raises(et.ExecuTorchError, match="MemoryAllocationFailed"):
        load("methods", "scratch")(np.arange(5, dtype="f"))


def test_other_threads_run_during_a_call(load):
    """One call at the switch interval's end would hand the GIL over anyway, so there is no end."""
    method, turns, done = load("xnnpack"), [], threading.Event()
    image, interval = np.ones((1, 3, 8, 8), "f"), sys.getswitchinterval()
    waiter = threading.Thread(target=lambda: (done.wait(), turns.append(1)))
    waiter.start()
    sys.setswitchinterval(1000)
    try:
        done.set()
        assert any(method(image) and turns for _ in range(100_000))
    finally:
        sys.setswitchinterval(interval)
        waiter.join()


def test_messages_go_to_logging(load, caplog):
    with caplog.at_level(logging.ERROR, "opsmith.executorch"), pytest.raises(et.ExecuTorchError):
        load("methods", "lookup")(ONES, np.array([0, 9]))
    assert any("index" in record.message.lower() for record in caplog.records)


@pytest.mark.parametrize("first", ["opsmith.executorch", "executorch.runtime"])
@pytest.mark.unsanitized
def test_it_is_quiet_beside_the_official_runtime_in_either_order(programs, first):
    printed = run_python(f"""
        import {first}, os, tempfile, torch, executorch.runtime, opsmith.executorch as et
        path, bad = {str(programs / "methods.pte")!r}, [torch.ones(3), torch.tensor([0, 9])]
        official = executorch.runtime.Runtime.get().load_program(path)
        for method in (et.load_program(path).load_method("lookup"), official.load_method("lookup")) * 2:
            with tempfile.TemporaryFile() as errors:
                os.dup2(errors.fileno(), 2)
                try:
                    method.execute(bad)
                except RuntimeError as error:
                    print("The runtime says" in str(error), errors.tell() > 0)
    """)
    assert printed.split() == ["True", "False", "False", "True"] * 2
