"""What a load, or the first run after it, refuses by name."""

import pytest
import torch

import opsmith
from harness import plan_golden, weights
from harness.plan_files import GRAPH_SUM, argument_of, file_of, graph_of, node
from harness.plan_seeds import op_named

X = torch.arange(4.0)
FIRST = {"value": 0}


@pytest.fixture
def load(tmp_path):
    def load(graph, **options):
        (tmp_path / "a.plan").write_bytes(graph if isinstance(graph, bytes) else file_of(graph))
        return opsmith.plan.load(tmp_path / "a.plan", **options)

    return load


def calling(op, origin="export", **arguments):
    return graph_of([X], [node(op, **arguments)], [1], origin)


def one_op(name, **arguments):
    """A graph that gives the op's first result, and its inputs."""
    inputs, results = [], len(op_named(name)._schema.returns)
    written = {key: argument_of(x, inputs) for key, x in arguments.items()}
    nodes = [{"op": f"aten::{name}", "arguments": written, "results": results}]
    return graph_of(inputs, nodes, [len(inputs)][:results]), inputs


def test_an_op_off_the_list_needs_trust_and_then_runs(load):
    graph = calling("aten::_reshape_alias", self=FIRST, size=[2, 2], stride=[1, 2])
    with pytest.raises(ValueError, match=r"aten::_reshape_alias.*trusted=True"):
        load(graph)
    assert load(graph, trusted=True)(X).equal(X.view(2, 2).T)


@pytest.mark.parametrize(
    "name", ["from_file", "_print", "set_.source_Tensor", "_sparse_coo_tensor_unsafe", "save"]
)
def test_ops_that_reach_outside_a_tensor_are_off_the_list(load, name):
    with pytest.raises(ValueError, match=f"aten::{name}"):
        load(calling(f"aten::{name}"))


@pytest.mark.parametrize("trusted", [False, True])
@pytest.mark.parametrize(
    ("graph", "message"),
    [
        (calling("aten::levitate"), "aten::levitate.*libtorch lacks"),
        (calling("absent_pack::levitate"), "absent_pack::levitate.*no pack that is loaded"),
        (calling("aten::sin", self=FIRST) | {"format": 2}, "format 2.*reads 1"),
        (calling("aten::sin", self={"value": 1}), "value 1 is used before it exists"),
        (calling("aten::sin", self=FIRST, other=1), "no argument.*other"),
        (calling("aten::sin"), "`self` is missing"),
        (calling("aten::sin", self=FIRST) | {"outputs": [2]}, "value 2"),
        ("[" * 100 + "]" * 100, "limit|deep"),
        ({"format": 1} | {f"key {i}": 0 for i in range(4096)}, "limit of 4096 keys"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_graph_that_cannot_be_read(load, graph, message, trusted):
    with pytest.raises(ValueError, match=message):
        load(graph, trusted=trusted)


@pytest.mark.release
def test_a_graph_of_too_many_values(load):
    with pytest.raises(ValueError, match=f"limit of {2**24} values"):
        load("[" + "0," * 2**24 + "0]")


def test_a_weights_file_is_no_plan(tmp_path):
    opsmith.save({"weight": opsmith.ones(2)}, tmp_path / "a.safetensors")
    with pytest.raises(ValueError, match="weights, and no plan"):
        opsmith.plan.load(tmp_path / "a.safetensors")


def test_a_graph_with_a_false_checksum(load):
    header, data = weights.split((plan_golden.FOLDER / "exported.plan").read_bytes())
    header["__metadata__"][GRAPH_SUM] = "0" * 8
    with pytest.raises(ValueError, match="checksum"):
        load(weights.joined(header, data))


@pytest.mark.parametrize(
    "name", ["mkldnn_rnn_layer", "_scaled_dot_product_flash_attention_for_cpu"]
)
def test_a_back_end_op_on_another_device(load, name):
    with pytest.raises(ValueError, match=f"{name}, which does not run on meta"):
        load(calling(f"aten::{name}", "capture"), device="meta")


def test_an_exported_graph_cannot_hide_a_write_to_an_index_from_autograd(load):
    window = {"kernel_size": [2], "stride": [2], "padding": [0], "dilation": [1]}
    nodes = [
        node("aten::max_pool2d_with_indices", 2, self=FIRST, **window),
        node("aten::_unsafe_view", self={"value": 2}, size=[-1]),
        node("aten::add_.Scalar", self={"value": 3}, other=1),
    ]
    x = torch.ones(1, 4, 4, requires_grad=True)
    with pytest.raises(RuntimeError, match="modified by an inplace operation"):
        load(graph_of([x], nodes, [1]))(x).sum().backward()
    with pytest.raises(ValueError, match="only for a capture"):
        load(calling("plan::view", a=FIRST, size=[4], stride=[1], dtype="int32"))


IMAGE, INDICES = torch.ones(1, 1, 4, 4), torch.zeros(1, 1, 2, 2, dtype=torch.int64)
POOLING = {"self": IMAGE, "kernel_size": [2, 2], "stride": [2, 2], "padding": [0, 0],
           "dilation": [1, 1], "ceil_mode": False, "grad_output": torch.ones(1, 1, 2, 2)}  # fmt: skip


@pytest.mark.parametrize(
    ("name", "arguments", "message"),
    [
        ("sin", {"self": None}, "must be a tensor"),
        ("sin", {"self": torch.ones([1] * 33)}, "limit of 32 dimensions"),
        ("sin", {"self": torch.ones(()).expand(2**21, 2**20)}, "limit of a tensor's extent"),
        ("tril", {"self": torch.ones(2, 2), "diagonal": 2**31}, f"limit of {2**31 - 1}"),
        ("zeros", {"size": [2**21, 2**20]}, f"limit of {2**40} elements"),
        ("zeros", {"size": [2], "device": "meta"}, "has no memory"),
        ("zeros", {"size": [2], "layout": "sparse_coo"}, "must be strided"),
        ("avg_pool2d", {"self": IMAGE, "kernel_size": [1], "stride": [2**25]}, f"limit of {2**24}"),
        ("resize_", {"self": X, "size": [5]}, "only an empty tensor can grow"),
        ("max_pool2d_with_indices_backward", POOLING | {"indices": INDICES + 16}, "from 0 to 15"),
        ("max_pool2d_with_indices_backward", POOLING | {"indices": INDICES[0]}, "have the shape"),
    ],
)
def test_an_argument_past_a_limit(load, name, arguments, message):
    graph, inputs = one_op(name, **arguments)
    with pytest.raises(RuntimeError, match=f"aten::{name}: .*{message}"):
        load(graph)(*inputs)


def test_a_replay_still_checks_indices(load):
    graph, inputs = one_op("max_pool2d_with_indices_backward", **POOLING, indices=INDICES)
    plan = load(graph)
    for _ in range(3):
        assert plan(*inputs)[0, 0, 0, 0] == 4
    with pytest.raises(RuntimeError, match="from 0 to 15"):
        plan(*inputs[:-1], INDICES - 2)


@pytest.mark.parametrize("name", ["grad", "grad_output"])
def test_an_argument_that_libtorch_renamed_is_checked_under_either_name(load, name):
    x = plan_golden.ramp(4, 3).requires_grad_()
    distances = torch.pdist(x)
    rest = {"self": x.detach(), "p": 2.0, "pdist": distances.detach()}
    graph, inputs = one_op("_pdist_backward", **{name: torch.ones(6)}, **rest)
    torch.testing.assert_close(load(graph)(*inputs), torch.autograd.grad(distances.sum(), x)[0])
    graph, inputs = one_op("_pdist_backward", **{name: torch.ones(1)}, **rest)
    with pytest.raises(RuntimeError, match=r"`grad` must have the shape \[6\]"):
        load(graph)(*inputs)
    graph, _ = one_op("_pdist_backward", grad=X, grad_output=X, **rest)
    with pytest.raises(ValueError, match="twice"):
        load(graph)


@pytest.mark.parametrize("op", ["grid_sampler", "grid_sampler_2d", "grid_sampler_2d_backward"])
def test_a_grid_of_nan_has_no_gradient_with_border_padding(load, op):
    given = {"input": torch.ones(1, 1, 2, 2), "grid": torch.zeros(1, 1, 1, 2)}
    given |= {"interpolation_mode": 0, "padding_mode": 1, "align_corners": False}
    if op.endswith("backward"):
        given |= {"grad_output": torch.ones(1, 1, 1, 1), "output_mask": [True, True]}
    graph, (image, grid, *rest) = one_op(op, **given)
    plan = load(graph)
    image.requires_grad_(not rest)
    for _ in range(3):
        assert plan(image, grid, *rest).sum() == 1
    with pytest.raises(RuntimeError, match="a grid that is finite"):
        plan(image, grid * torch.nan, *rest)
