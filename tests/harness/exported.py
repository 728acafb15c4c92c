"""The test programs: each model in PyTorch, and a script that exports them all into a folder."""

import sys
from pathlib import Path

import torch
from torch import nn


class Function(nn.Module):
    def __init__(self, function):
        super().__init__()
        self.function = function

    def forward(self, *inputs):
        return self.function(*inputs)


class Counter(nn.Module):
    def __init__(self):
        super().__init__()
        self.register_buffer("total", torch.zeros(3))

    def forward(self, x):
        return self.total.add_(x) * 2


class Reader(Counter):
    def forward(self, x):
        return self.total * x


class Nested(nn.Module):
    def forward(self, x, pair, *, a, b):
        x.add_(1)
        return {"gap": a - b["value"], "parts": [x * pair[0], (pair[1] + 1, None)]}


class Attention(nn.Module):
    def __init__(self):
        super().__init__()
        self.register_buffer("cache", torch.zeros(1, 4, 2, 8))

    def forward(self, x):
        torch.ops.llama.update_cache(x, self.cache, 0)
        return torch.ops.llama.custom_sdpa(x, self.cache, self.cache, 0, None, 0.0, True)


def mlp():
    torch.manual_seed(0)
    return nn.Sequential(nn.Linear(4, 8), nn.ReLU(), nn.Linear(8, 3)).eval().requires_grad_(False)


def convolution():
    torch.manual_seed(0)
    return nn.Sequential(nn.Conv2d(3, 4, 3), nn.ReLU()).eval().requires_grad_(False)


FUNCTIONS = {
    "mixed": (
        lambda x, n, s, flag, nothing: (x * n + s, x > 0, n + 1, None),
        (torch.ones(2), 3, 0.5, True, None),
    ),
    "lookup": (
        lambda x, i: x.index_select(0, i),
        (torch.ones(3), torch.zeros(2, dtype=torch.int64)),
    ),
    "channels_last": (
        lambda x: x + x,
        (torch.ones(1, 2, 3, 4).to(memory_format=torch.channels_last),),
    ),
    "bfloat16": (lambda x: x.bfloat16(), (torch.ones(2),)),
    "view": (lambda x: (x + 1).view(3, 2).sin(), (torch.ones(2, 3),)),
    "branch": (
        lambda x: torch.cond(x.sum() > 0, lambda y: y.sin(), lambda y: y.cos(), [x]),
        (torch.ones(2),),
    ),
    "scaled": (lambda x, by: x / by, (torch.ones(2), torch.tensor(1.0))),
    "scratch": (lambda x: x.topk(2).values, (torch.ones(5),)),
}


def export(folder):
    from executorch.backends.xnnpack.partition.xnnpack_partitioner import XnnpackPartitioner
    from executorch.backends.xnnpack.quantizer import xnnpack_quantizer as quantizing
    from executorch.exir import ExecutorchBackendConfig, to_edge_transform_and_lower
    from executorch.exir.passes import MemoryPlanningPass
    from executorch.exir.passes.init_mutable_pass import InitializedMutableBufferPass
    from torchao.quantization.pt2e.quantize_pt2e import convert_pt2e, prepare_pt2e

    def write(name, programs, delegated=False, constants=None, **config):
        partitioner = [XnnpackPartitioner()] if delegated else None
        edge = to_edge_transform_and_lower(
            programs, partitioner=partitioner, constant_methods=constants
        )
        lowered = edge.to_executorch(ExecutorchBackendConfig(**config))
        (folder / f"{name}.pte").write_bytes(lowered.buffer)
        (folder / name).mkdir()
        lowered.write_tensor_data_to_file(folder / name)

    x, image = (torch.ones(2, 4),), (torch.randn(1, 3, 8, 8),)
    trace = torch.export.export
    write("mlp", trace(mlp(), x))
    write("external", trace(mlp(), x), external_constants=True)
    unplanned = MemoryPlanningPass(alloc_graph_input=False, alloc_graph_output=False)
    write("unplanned", trace(mlp(), x), memory_planning_pass=unplanned)
    write("state", trace(Counter(), (torch.ones(3),)), emit_mutable_buffer_names=True)
    outside = MemoryPlanningPass(alloc_mutable_buffers=False)
    named = {"emit_mutable_buffer_names": True}
    write(
        "unplanned_state", trace(Counter(), (torch.ones(3),)), memory_planning_pass=outside, **named
    )
    for name, shares, options in [
        ("apart", False, named),
        ("shared", True, named),
        ("shared_unnamed", True, {}),
        ("shared_from_five", True, named | {"passes": [InitializedMutableBufferPass(["total"])]}),
    ]:
        pair = {"add": Counter(), "read": Reader(), "add_too": Counter()}
        pair = {
            key: trace(model.apply(lambda m: m.total.fill_(5)), (torch.ones(3),))
            for key, model in pair.items()
        }
        planning = MemoryPlanningPass(share_mutable_buffers=shares)
        write(name, pair, constants={"width": 3}, memory_planning_pass=planning, **options)
    one = [torch.ones(2) for _ in range(5)]
    write(
        "nested", trace(Nested(), (one[0], (one[1], one[2])), {"b": {"value": one[3]}, "a": one[4]})
    )
    write("xnnpack", trace(convolution(), image), delegated=True)

    tagged = trace(mlp(), x)
    for node in tagged.graph.find_nodes(op="placeholder")[:-1]:
        node.meta["custom"] = {"delegate_constant_tag": "weights"}
    write("xnnpack_external", tagged, delegated=True)

    rows = ({0: torch.export.Dim("rows", min=1, max=16)},)
    methods = {
        name: trace(Function(function), inputs) for name, (function, inputs) in FUNCTIONS.items()
    }
    methods["forward"] = trace(mlp(), x, dynamic_shapes=rows)
    write(
        "methods",
        methods,
        constants={"width": 4, "scale": 0.5, "causal": True, "label": "tiny", "sizes": [1, 2]},
    )

    quantizer = quantizing.XNNPACKQuantizer().set_global(
        quantizing.get_symmetric_quantization_config()
    )
    prepared = prepare_pt2e(trace(mlp(), x).module(), quantizer)
    for sample in torch.randn(20, 2, 4):
        prepared(sample)
    quantised = convert_pt2e(prepared)
    torch.save((sample, quantised(sample)), folder / "quantised.pt")
    write("quantised_xnnpack", trace(quantised, x), delegated=True)
    import executorch.kernels.quantized  # noqa: F401  It defines the out variants.

    write("quantised", trace(quantised, x))
    from executorch.extension.llm.custom_ops import custom_ops  # noqa: F401

    write("attention", trace(Attention(), (torch.ones(1, 3, 2, 8),), strict=True))


if __name__ == "__main__":
    export(Path(sys.argv[1]))
