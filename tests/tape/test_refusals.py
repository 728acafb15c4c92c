"""What cannot be recorded says where it is and what to write instead."""

import numpy as np
import pytest
import scipy.linalg
import scipy.sparse

import opsmith
from opsmith import tape

NAMES = {
    "np": np,
    "scipy": scipy,
    "tape": tape,
    "S": scipy.sparse.csr_array(np.eye(3)),
    "tensor": opsmith.ones(3),
}
# The fix that each statement's error names. `b` is an array of floats, and `y` a copy of `x`.
FIXES = {
    "np.zeros_like(x)": """
        b[0] = x[0]
        b[0] = x[:1]
        b[:] = x
        b[:2] = [x[0], x[1]]
        b += x
        b += [x[0], x[1], 1]
        b[0] += x[0]
        b.fill(x[0])
        np.array(x, dtype=float)
        np.array([x[0], 1], dtype=float)
        np.full(3, x[0], float)
        np.sin(x, out=b)
        np.cumsum(x, out=b)
        np.round(x, out=b)
        np.eye(3).dot(x, out=b)
        np.add.at(b, [0], x[0])
        np.copyto(b, x)
        np.putmask(b, x > 0, 1)
        float(x[None] @ x[:, None])
    """,
    "np.where(mask, a, b)": """
        b[x > 0] = 1
        b[x > 0]
        x[x > 0] + x
        x[x > 0] * x[x < 0]
        y[x > 0] = x[x < 0]
        y[x > 0] = [1, 2]
        y[x > 0] = np.cumsum(x[x > 0])
        y[:] = x[x > 0]
        y += x[x > 0]
        len(x[x > 0])
        x[x > 0][0]
        x[x > 0].shape
        list(x[x > 0])
        np.add.outer(x[x > 0], x[x > 0])
        np.dot(x[x > 0], b)
    """,
    "np.choose(index, table)": """
        b[x.argmax()]
        [1, 2, 3][x.argmax()]
    """,
    "np.stack([a, b])": """
        np.array([x[0], x[1]]) > 0
        np.sin(np.array([x[0], 1.0]))
        np.isnan([x[0], x[1]])
        np.max([x[0], x[1]])
    """,
    "opsmith.tape.matmul": """
        S @ x
        S.dot(x)
        scipy.sparse.csc_matrix(S) * x
        x * S
        x[0] * S
    """,
    "np.linalg's solve": """
        scipy.linalg.solve(np.eye(3), x)
        scipy.linalg.cholesky(np.diag(x))
    """,
    "tensor.detach().numpy()": """
        tensor * x
        x[0] * tensor[0]
    """,
    "`filled`": "x * np.ma.array([1, 2, 3], mask=[0, 1, 0])",
    "np.matrix": "x * np.matrix(np.eye(3))",
    "np.isin": "0.5 in x",
    "numpy.unique": "np.unique(x)",
    "numpy.linalg.eigh": "np.linalg.eigh(np.diag(x))",
    "numpy.fft.fft": "np.fft.fft(x)",
    "numpy.cov with these arguments": "np.cov(x, aweights=x)",
    "one symbolic position": "y[np.argsort(x)] = x",
    "astype(bool) or astype(int)": "np.diag(x)[np.triu(np.diag(x) > 0)]",
    "integers and slices": "np.diag(x)[x > 0, [0]]",
}


@pytest.mark.parametrize(
    ("statement", "fix"),
    [(line.strip(), fix) for fix, text in FIXES.items() for line in text.strip().splitlines()],
)
def test_an_error_names_the_line_and_the_fix(statement, fix, tmp_path):
    path = tmp_path / "model.py"
    path.write_text(f"def f(x):\n    y, b = x.copy(), np.zeros(3)\n    {statement}\n    return x\n")
    names = dict(NAMES)
    exec(compile(path.read_text(), path, "exec"), names)
    with pytest.raises((TypeError, IndexError)) as caught:
        tape.record(names["f"], np.ones(3))
    message = str(caught.value)
    assert message.startswith(f"{path}, line 3: ") and message.endswith(statement)
    assert fix in message


def test_an_error_that_has_another_cause_is_left_as_it_is():
    error = ValueError("the model's own")

    def f(x):
        raise error

    with pytest.raises(ValueError) as caught:
        tape.record(f, [1.0])
    assert caught.value is error
    with pytest.raises(IndexError, match=r"^index 5 is out of bounds"):
        tape.record(lambda x: x[5], [1.0])


@pytest.mark.parametrize("f", [np.multiply, np.dot, lambda x, w: tape.where(x > 0, w, x)])
def test_a_tensor_that_requires_grad_does_not_become_a_constant(f):
    with pytest.raises(RuntimeError, match="requires grad"):
        tape.record(lambda x: f(x, opsmith.ones(3, requires_grad=True)), np.ones(3))


@pytest.mark.parametrize(
    ("f", "size", "message"),
    [
        (np.sort, 4097, "at most 4096 elements in a sort"),
        (np.median, 4097, "at most 4096 elements in a sort"),
        (lambda x: x[x], 1025, "at most 1048576 candidates"),
        (lambda x: np.interp(x, x, x), 1025, "at most 1048576 candidates"),
        (lambda x: np.searchsorted(x, x), 1025, "at most 1048576 candidates"),
        (lambda x: np.linalg.solve(np.eye(1025), x), 1025, "at most 1024 rows"),
        (lambda x: x.__setitem__(0, x), 2, "one element cannot hold"),
        (lambda x: tape.matmul(NAMES["S"], x), 2, r"shapes \(3, 3\) and \(2,\)"),
    ],
)
def test_a_size_that_does_not_fit_is_refused(f, size, message):
    with pytest.raises(ValueError, match=message):
        tape.record(f, np.zeros(size))
