"""COO and CSR tensors."""

import pytest

import opsmith
from harness.porting import assert_ports

START = """
import copy, pickle
dense = t.randn(4, 3) * (t.rand(4, 3) > 0.4)
coo, csr, x = dense.to_sparse(), dense.to_sparse_csr(), t.randn(3, 2, requires_grad=True)
values = t.randn(3, requires_grad=True)
twice = t.sparse_coo_tensor([[0, 1, 0], [2, 0, 2]], values)
"""
pytestmark = pytest.mark.filterwarnings("ignore:Sparse")


@pytest.mark.parametrize(
    "program",
    [
        "twice, twice._indices(), twice._values(), twice._nnz(), twice.is_coalesced(), (c := twice.coalesce()).indices(), c.values()",
        "csr.crow_indices(), csr.col_indices(), csr.values(), csr.is_sparse, csr.is_sparse_csr, csr.to_sparse_coo(), coo.to_sparse(layout=t.sparse_csr)",
        "t.sparse_csr_tensor([0, 1, 3], [1, 0, 2], [1, 2, 3], dtype=t.float64), t.sparse_coo_tensor(size=(2, 3)), t.sparse_coo_tensor([[1]], [[1, 2]], (3, 2), requires_grad=False)",
        "h = dense.to_sparse(1); h.values(), h.sparse_dim(), h.dense_dim(), t.ones(4, 3).sparse_mask(coo), t.zeros(2, 2, layout=t.sparse_coo)",
        "[(a @ x, t.mm(a, x), t.addmm(t.ones(4, 2), a, x), a @ x[:, 0].detach(), a * 2, a + a, dense + a, a.sin(), a.double()) for a in (coo, csr)]",
        "coo.t() @ dense, t.sparse.mm(coo, coo.t()), csr @ dense.T.to_sparse_csr(), t.spmm(coo, x)",
        "t.sparse.mm(twice, x).square().sum().backward(); values.grad, x.grad",
        "a = coo.requires_grad_(); t.sparse.addmm(t.ones(4, 2), a, x, alpha=2).sum().backward(); a.grad, x.grad",
        "(csr @ x).sum().backward(); t.sparse.mm(csr, x, 'amax'), x.grad",
        "t.sparse.sum(coo), t.sparse.sum(coo, 1), t.sparse.sum(coo, [0, 1]), t.sparse.softmax(coo, 1), t.sparse.log_softmax(coo, 0)",
        "[f(a) for a in (coo, csr, twice.detach()) for f in (t.clone, lambda a: pickle.loads(pickle.dumps(a)))], copy.deepcopy(coo)",
    ],
)
def test_it_matches_pytorchs(program):
    assert_ports(START + program, fails=False)


@pytest.mark.parametrize(
    "call",
    [
        "sparse_coo_tensor([[0, 5]], [1, 2], (3,))",
        "sparse_coo_tensor([[-1]], [1], (3,))",
        "sparse_coo_tensor([[0, 0]], [1, 2], is_coalesced=True)",
        "sparse_coo_tensor([[0.5]], [1])",
        "sparse_coo_tensor([0], [1])",
        "sparse_coo_tensor([[0], [0]], [1], (2**40, 2**40))",
        "sparse_csr_tensor([0, 9], [0], [1], (1, 2))",
        "sparse_csr_tensor([0, 1], [2], [1], (1, 2))",
        "sparse_csr_tensor([0, 2], [1, 0], [1, 2])",
        "sparse_csr_tensor([], [], [])",
        "eye(2).to_sparse_csr().numpy()",
    ],
)
def test_what_libtorch_would_trust_is_refused(call):
    with pytest.raises((RuntimeError, TypeError, ValueError)):
        eval(
            call,
            dict(vars(opsmith), **{n: getattr(opsmith, n) for n in dir(opsmith) if "sparse_" in n}),
        )


def test_no_later_write_reaches_the_indices_or_resizes_the_values():
    indices, values = opsmith.tensor([[0, 1]]), opsmith.ones(2)
    made, rows = (
        opsmith.sparse_coo_tensor(indices, values).coalesce(),
        opsmith.eye(2).to_sparse_csr(),
    )
    for leaked in (
        indices,
        made.indices(),
        made._indices(),
        rows.crow_indices(),
        rows.col_indices(),
    ):
        leaked.fill_(2**40)
    for leaked in (values, made._values(), made.values(), rows.values()):
        leaked.resize_(0)
    assert made.to_dense().tolist() == [1, 1] and rows.to_dense().equal(opsmith.eye(2))
