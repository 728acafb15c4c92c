"""Past each stated limit the refusal is quick, and needs little memory."""

import pytest

from harness.process import ROOT, run_python

CASES = {
    "list nesting": ("x = []\nfor _ in range(10**5): x = [x]\nopsmith.tensor(x)", "nest over 64"),
    "list items": ("opsmith.tensor([[[0] * 2000] * 2000] * 2000)", "more than 2**32 items"),
    "tensor rank": ("opsmith.ones([1] * 10**5).tolist()", "over 64 deep"),
    "tensor size": ("opsmith.ones(2**40)", "allocate"),
    "tape inputs": ("tape.record(np.sum, np.broadcast_to(0.0, 2**40))", "8388608 inputs"),
    "non-zeros": ("tape.record(lambda x: np.sum(x) ** 2, np.ones(10**5)).hessian_pattern", "33554432 non-zeros"),
    "Taylor terms": ("tape.record(np.sum, [1]).taylor([1], [1], 10**9)", "from 1 to 16"),
    "tape header": ("tape.load(io.BytesIO(b'OPSMTAPE\\1\\0\\0\\0' + b'\\xff' * 99))", "larger than the limit"),
    "endless tape": ("tape.load('/dev/zero')", "not a saved tape"),
    "checkpoint header": ("opsmith.load(io.BytesIO(b'\\xff' * 7 + b'\\0{}'))", "header"),
    "program header": ("executorch.load_program(b'\\0' * 4 + b'ET12eh00' + b'\\xff' * 99)", "cut short"),
    "registry file": ("read(b'#' * 2**24)", "larger than 8,388,608 bytes"),
    "registry aliases": (
        "read(b'a0: &a0 [x]\\n' + b''.join(b'a%d: &a%d [%s]\\n' % (i + 1, i + 1, b'*a%d, ' % i * 9) for i in range(12)))",
        "aliases expand",
    ),
}  # fmt: skip


@pytest.mark.parametrize("name", CASES)
def test_a_refusal_fits_in_a_gigabyte_and_twenty_seconds_of_processor_time(name, tmp_path):
    program, message = CASES[name]
    printed = run_python(f"""
        import io, pathlib, resource, sys
        import numpy as np, opsmith
        from opsmith import executorch, tape
        sys.path.append({str(ROOT)!r})
        from generator.registry import source

        def read(data):
            pathlib.Path("a.yaml").write_bytes(data)
            source.read(pathlib.Path("a.yaml"), problems := [])
            raise ValueError(problems[0].fault)

        used = int(open("/proc/self/statm").read().split()[0]) * resource.getpagesize()
        resource.setrlimit(resource.RLIMIT_AS, (used + 2**30,) * 2)
        resource.setrlimit(resource.RLIMIT_CPU, (20, 20))
        try:
            exec({program!r})
        except (ValueError, RuntimeError) as error:
            print(error)
    """, cwd=tmp_path)  # fmt: skip
    assert message in printed
