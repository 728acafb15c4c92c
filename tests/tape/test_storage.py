"""Saved tapes, and tapes through the C ABI."""

import ctypes
import io
import pickle
import struct
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import opsmith
from harness.ctypes_binding import c
from harness.process import run_python
from opsmith import tape
from opsmith._harness.binding import CallError

GOLDEN = Path(__file__).with_name("golden")
FILES = ["format-1.tape", "format-2.tape"]
POINT = np.array([[0.5, -1.5], [2.0, 0.25]])


def golden_function(x):
    return np.where(x[0, 0] > 0, np.sin(x[0]) * 0.1, x[1] ** 3).sum() + np.hypot(*x[1])


def golden_with_parameters(x, scale, shift):
    return [golden_function(x) * scale, x[0] * shift]


def resealed(data):
    """The same bytes with a checksum that is right for them."""
    checksum = 0xCBF29CE484222325
    for byte in data[:-8]:
        checksum = (checksum ^ byte) * 0x100000001B3 % 2**64
    return data[:-8] + struct.pack("<Q", checksum)


@pytest.mark.parametrize("dtype", [np.float32, np.float64])
def test_a_tape_survives_a_file_a_stream_and_a_pickle(tmp_path, dtype):
    recorded, stream = tape.record(golden_function, POINT.astype(dtype)), io.BytesIO()
    recorded.save(tmp_path / "a b.tape"), recorded.save(stream), stream.seek(0)
    for loaded in (
        tape.load(tmp_path / "a b.tape"),
        tape.load(stream),
        pickle.loads(pickle.dumps(recorded)),
    ):
        assert loaded.dtype is recorded.dtype
        np.testing.assert_array_equal(
            loaded.gradient(POINT)[1], recorded.gradient(POINT)[1], strict=True
        )
    assert [path.name for path in tmp_path.iterdir()] == ["a b.tape"]


def test_format_1_still_opens():
    for loaded in (
        tape.load(GOLDEN / "format-1.tape"),
        pickle.loads((GOLDEN / "format-1.pickle").read_bytes()),
    ):
        for x in (POINT, -POINT):
            assert loaded.forward(x) == pytest.approx(golden_function(x), rel=1e-15)


def test_format_2_still_opens_with_its_shapes_and_wrt():
    for loaded in (
        tape.load(GOLDEN / "format-2.tape"),
        pickle.loads((GOLDEN / "format-2.pickle").read_bytes()),
    ):
        assert (loaded.shapes, loaded.wrt) == (((2, 2), (), (2,)), (2, 1))
        outputs, jacobian = loaded.jacobian(POINT, 3, [4, 5])
        np.testing.assert_allclose(outputs, np.hstack(golden_with_parameters(POINT, 3, [4, 5])))
        np.testing.assert_allclose(
            jacobian, [[0, 0, golden_function(POINT)], [0.5, 0, 0], [0, -1.5, 0]]
        )


def test_the_oldest_format_that_holds_a_tape_is_written():
    one = tape.record(golden_function, POINT)
    several = tape.record(golden_with_parameters, POINT, 0, [0, 0], wrt=[2, 1])
    for recorded, version in [(one, 1), (several, 2)]:
        recorded.save(stream := io.BytesIO())
        assert struct.unpack_from("<I", stream.getvalue(), 8) == (version,)
        loaded = pickle.loads(pickle.dumps(recorded))
        assert (loaded.shapes, loaded.wrt) == (recorded.shapes, recorded.wrt)


@pytest.mark.parametrize(
    ("word", "value", "message"),
    [
        *[(0, count, "arguments are not valid") for count in (-1, 0, 2, 4, 2**31 - 1)],
        (1, -1, "arguments are not valid"),
        (2, 0, "inputs"),
        (7, 1, "arguments are not valid"),
        (8, 3, "no argument 3"),
        (8, 1, "twice"),
    ],
)
def test_a_signature_that_is_not_valid_is_refused(word, value, message):
    data = bytearray((GOLDEN / "format-2.tape").read_bytes())
    assert struct.unpack_from("<10i", data, 32) == (3, 2, 2, 2, 0, 1, 2, 2, 2, 1)
    struct.pack_into("<i", data, 32 + 4 * word, value)
    with pytest.raises(ValueError, match=message):
        tape.load(io.BytesIO(resealed(bytes(data))))


@pytest.mark.parametrize("name", FILES)
def test_every_truncation_and_every_changed_byte_is_refused(name):
    data = (GOLDEN / name).read_bytes()
    cut = [data[:size] for size in range(len(data))]
    changed = [data[:i] + bytes([data[i] ^ 1 << i % 8]) + data[i + 1 :] for i in range(len(data))]
    for bad in [*cut, *changed, data + b"\0"]:
        with pytest.raises(ValueError, match="tape"):
            tape.load(io.BytesIO(bad))


def test_a_later_format_is_named():
    data = (GOLDEN / "format-1.tape").read_bytes()
    with pytest.raises(ValueError, match="in format 3, but this opsmith reads formats 1 to 2"):
        tape.load(io.BytesIO(data[:8] + b"\3" + data[9:]))


WORDS = st.one_of(st.integers(-2, 60), st.sampled_from([199, 200, 201, 202, 2**31 - 1, -(2**31)]))


@settings(max_examples=1500)
@given(
    st.sampled_from(FILES), st.lists(st.tuples(st.integers(3, 200), WORDS), min_size=1, max_size=3)
)
def test_a_crafted_file_is_refused_or_evaluates(name, changes):
    data = bytearray((GOLDEN / name).read_bytes())
    for word, value in changes:
        struct.pack_into("<i", data, word * 4 % (len(data) - 8), value)
    try:
        loaded = tape.load(io.BytesIO(resealed(bytes(data))))
    except ValueError as error:
        assert str(error)
        return
    x, *p = map(np.ones, loaded.shapes)
    first, *others = (loaded.shapes[k] for k in loaded.wrt)
    V = np.ones((260, loaded.num_inputs) if others else (260, *first))
    assert loaded.taylor(x, V, 3, *p).shape == (3, 260, loaded.num_outputs)
    assert loaded.sparse_jacobian(x.ravel(), *p)[1].shape == (loaded.num_outputs, loaded.num_inputs)


def values_of(handle, count):
    (address,) = c.call("tensor_data_ptr", self=handle)
    return list((ctypes.c_double * count).from_address(address))


def test_c_builds_loads_and_evaluates_tapes():
    (builder,) = c.call("tape_builder_new", dtype="float64", shape=[2])
    (three,) = c.call("tape_builder_constant", builder=builder, value=3.0)
    (scaled,) = c.call("tape_builder_apply", builder=builder, opcode="mul", operands=[1, three])
    (total,) = c.call("tape_builder_apply", builder=builder, opcode="sub", operands=[0, scaled])
    (built,) = c.call("tape_builder_finish", builder=builder, outputs=[total])
    (x,) = c.call("ones", size=[2])
    value, gradient = c.call("tape_gradient", recording=built, x=x)
    assert values_of(value, 1) == [-2] and values_of(gradient, 2) == [1, -3]

    (loaded,) = c.call("tape_load", path=bytes(GOLDEN / "format-1.tape"))
    (value,) = c.call("tape_forward", recording=loaded, x=c.call("ones", size=[4])[0])
    assert values_of(value, 1) == pytest.approx([golden_function(np.ones((2, 2)))])

    for opcode, operands, message in [
        ("add", [0], "takes 2"),
        ("neg", [99], "no value number 99"),
        ("input", [], "not the opcode"),
    ]:
        with pytest.raises(CallError, match=message):
            c.call("tape_builder_apply", builder=builder, opcode=opcode, operands=operands)
    for path, message in [(__file__, "not a saved tape"), ("/no/such/file", "No such file")]:
        with pytest.raises(CallError, match=message):
            c.call("tape_load", path=path.encode())


def test_a_handle_of_another_kind_is_refused():
    with pytest.raises(TypeError, match="describe"):
        tape.Tape(opsmith.ones(1))


def test_a_full_disk_keeps_the_old_file(tmp_path):
    path = tmp_path / "f.tape"
    path.write_bytes(b"old")
    printed = run_python(f"""
        import resource, numpy as np
        from opsmith import tape
        large = tape.record(np.sin, np.ones(10_000))
        resource.setrlimit(resource.RLIMIT_FSIZE, (4096, 4096))
        try:
            large.save({str(path)!r})
        except OSError:
            print("refused")
    """)
    assert (
        printed == "refused\n"
        and path.read_bytes() == b"old"
        and list(tmp_path.iterdir()) == [path]
    )
