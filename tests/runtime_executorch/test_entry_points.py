"""The command line, the C ABI, and life without the extra."""

import ctypes
import os
import shlex
import subprocess
import sys

import numpy as np
import pytest
import torch

from harness import exported
from harness.ctypes_binding import c
from harness.process import ROOT, run, run_python
from opsmith._harness.binding import CallError

OPSMITH = (sys.executable, "-m", "opsmith")
EXPECTED = exported.mlp()(torch.ones(2, 4)).numpy()


def test_inspect_prints_methods_shapes_back_ends_and_memory(programs):
    lines = [
        " ".join(line.split())
        for line in run(*OPSMITH, "inspect", programs / "xnnpack.pte").splitlines()
    ]
    assert lines[:3] == [
        "forward",
        "input 0 float32 (1, 3, 8, 8), 768 bytes",
        "output 0 float32 (1, 4, 6, 6), 576 bytes",
    ]
    assert lines[3] == "back ends XnnpackBackend" and lines[4].startswith("planned memory")


def test_run_prints_and_writes_outputs_and_a_profile(programs, tmp_path):
    np.save(tmp_path / "x.npy", np.ones((2, 4), "f"))
    printed = run(
        *OPSMITH,
        "run",
        programs / "mlp.pte",
        "x.npy",
        "--output",
        "y.npz",
        "--profile",
        "p.etdp",
        cwd=tmp_path,
    )
    assert printed.startswith("output 0: float32 (2, 3)")
    np.testing.assert_allclose(np.load(tmp_path / "y.npz")["output0"], EXPECTED, atol=1e-6)
    assert b"addmm" in (tmp_path / "p.etdp").read_bytes()


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("mlp.pte", "takes 1 input"),
        ("mlp.pte mlp.pte", "not a .npy file"),
        ("absent.pte", "No such file"),
        ("external.pte", ".ptd"),
    ],
)
def test_a_mistake_is_one_line(programs, arguments, message):
    done = subprocess.run(
        [*OPSMITH, "run", *arguments.split()], cwd=programs, capture_output=True, text=True
    )
    assert done.returncode == 1 and message in done.stderr and done.stderr.count("\n") == 1


@pytest.mark.unsanitized
def test_the_c_example_needs_no_python_and_no_libtorch(programs, tmp_path):
    flags = shlex.split(run(*OPSMITH, "config", "--abi", "executorch", "--cflags", "--libs"))
    strict = ["-std=c11", "-Wall", "-Wextra", "-Werror", "-fsanitize=address"]
    run(
        os.environ.get("CC", "cc"),
        *strict,
        ROOT / "docs/examples/run_program.c",
        *flags,
        "-o",
        tmp_path / "run",
    )
    libraries = [line.split()[0] for line in run("ldd", tmp_path / "run").splitlines()]
    assert not [name for name in libraries if name.startswith(("libtorch", "libc10", "libpython"))]
    printed = run(tmp_path / "run", programs / "mlp.pte", env={})
    np.testing.assert_allclose(np.array(printed.split(), "f"), EXPECTED.ravel(), atol=1e-6)
    # Attention over values that are all one gives one.
    assert run(tmp_path / "run", programs / "attention.pte", env={}).split() == ["1"] * 48


def call(name, **arguments):
    return c.call(f"executorch_{name}", **arguments)


def text_of(string):
    return c.function("opsmith_string_data")(string).decode()


def test_c_makes_and_reads_values_of_every_tag():
    data = (ctypes.c_float * 2)(1, 2)
    made = {
        "none": call("value_none"),
        "tuple": call("backends"),
        "bool": call("value_from_bool", value=True),
        "int": call("value_from_int", value=-7),
        "double": call("value_from_double", value=0.5),
        "string": call("value_from_string", value=b"text"),
        "tensor": call(
            "value_from_tensor",
            element="float32",
            sizes=[2],
            strides=[],
            data=ctypes.addressof(data),
        ),
    }
    lists = {
        "bool": ["bool"],
        "double": ["double"],
        "int": ["int"],
        "tensor": ["tensor"],
        "scalar": ["int", "bool"],
        "optional_tensor": ["none", "tensor"],
    }
    tags = c.types["Tag"]["members"]
    for kind, names in lists.items():
        (whole,) = made[f"list_{kind}"] = call(
            "value_from_list", tag=f"list_{kind}", items=[made[name][0] for name in names]
        )
        assert call("value_length", value=whole) == [len(names)]
        assert call("value_tag", value=call("value_item", value=whole, index=0)[0]) == [
            tags[names[0]]
        ]
        with pytest.raises(CallError, match="cannot hold an item with the tag string"):
            call("value_from_list", tag=f"list_{kind}", items=made["string"])
    assert {
        name: call("value_tag", value=call("value_copy", value=value)[0])[0]
        for name, (value,) in made.items()
    } == tags
    assert [
        call(f"value_{name}", value=made[name][0])[0] for name in ("bool", "int", "double")
    ] == [True, -7, 0.5]
    assert text_of(*call("value_string", value=made["string"][0])) == "text"
    assert call("layout_size", layout=call("value_layout", value=made["tensor"][0])[0]) == [2, 4, 8]
    with pytest.raises(CallError, match="with the tag none"):
        call("value_int", value=made["none"][0])


def test_c_can_lend_a_programs_bytes_and_use_the_hooks(programs):
    data, heard = np.fromfile(programs / "mlp.pte", "B"), []
    deleter = ctypes.CFUNCTYPE(None, ctypes.c_void_p)(heard.append)
    (source,) = call(
        "source_from_memory", data=data.ctypes.data, size=len(data), deleter=deleter, context=5
    )
    (program,) = call("program_load", source=source)
    c.free("Source", source)
    assert not heard
    c.free("Program", program)
    assert heard == [5]

    from opsmith import executorch

    executorch.set_hooks(log=lambda *message: heard.append(message), clock=lambda: 42)
    try:
        call("log", level="info", message=b"hello")
        assert heard[1:] == [(20, "hello")] and call("clock") == [42]
    finally:
        executorch.set_hooks()


def test_each_status_has_its_own_name_and_a_sentence():
    for name in c.types["Status"]["members"]:
        word, sentence = text_of(*call("describe_status", status=name)).split(": ")
        assert word == name.title().replace("_", "") and sentence.endswith(".")


@pytest.mark.parametrize(
    ("version", "found"), [(None, "it is not installed"), ("1.4.1", "1.4.1 is installed")]
)
def test_without_the_right_extra_the_import_says_how_to_get_it(tmp_path, version, found):
    (tmp_path / "executorch").mkdir()
    (tmp_path / "executorch/__init__.py").touch()
    if version:
        (tmp_path / "executorch/version.py").write_text(f'__version__ = "{version}"')
    printed = run_python("""
        import inspect, opsmith
        inspect.getmembers(opsmith)
        try:
            import opsmith.executorch
        except ImportError as error:
            print(error, opsmith.ones(2).sum().item(), "executorch" in open("/proc/self/maps").read())
    """, cwd=tmp_path)  # fmt: skip
    assert found in printed and "opsmith[executorch]" in printed and printed.endswith("2.0 False\n")
