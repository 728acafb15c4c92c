"""Plan files, taken apart and put together with no help from opsmith."""

import json
import math
import zlib

import torch

from harness import weights
from opsmith._harness.compare import name_of

GRAPH, GRAPH_SUM, FILE_SUM = "opsmith.plan", "opsmith.plan.crc32", "opsmith.crc32"
DTYPES = {"F32": "float32", "F64": "float64", "I64": "int64", "U8": "uint8"}
NO_TENSORS = {"opsmith.checkpoint": json.dumps({"format": 1, "tree": ["dict", []]})}


def graph_in(whole):
    return json.loads(weights.split(whole)[0]["__metadata__"][GRAPH])


def _sum_of_tensors(header, data):
    total = zlib.crc32(header["__metadata__"]["opsmith.checkpoint"].encode())
    entries = [(name, entry) for name, entry in header.items() if name != "__metadata__"]
    for name, entry in sorted(entries):
        label = json.dumps([name, DTYPES[entry["dtype"]], entry["shape"]])
        total = zlib.crc32(label.encode() + data[slice(*entry["data_offsets"])], total)
    return f"{total:08x}"


def file_of(graph, like=None):
    """A file with true checksums. The graph is a dict or its text, and `like` has its tensors."""
    text = graph if isinstance(graph, str) else json.dumps(graph)
    header, data = weights.split(like) if like else ({"__metadata__": dict(NO_TENSORS)}, b"")
    header["__metadata__"] |= {GRAPH: text, GRAPH_SUM: f"{zlib.crc32(text.encode()):08x}"}
    header["__metadata__"][FILE_SUM] = _sum_of_tensors(header, data)
    return weights.joined(header, data)


def argument_of(value, inputs):
    """The JSON for an op's argument. Its tensors join `inputs`, once each."""
    if isinstance(value, torch.Tensor):
        if not any(value is known for known in inputs):
            inputs.append(value)
        return {"value": [value is known for known in inputs].index(True)}
    if isinstance(value, (list, tuple)):
        return [argument_of(item, inputs) for item in value]
    if isinstance(value, (torch.dtype, torch.layout, torch.memory_format, torch.device)):
        return str(value).removeprefix("torch.")
    if isinstance(value, complex):
        return {"complex": argument_of([value.real, value.imag], inputs)}
    return {"float": str(value)} if isinstance(value, float) and not math.isfinite(value) else value


def node(op, results=1, /, **arguments):
    return {"op": op, "arguments": arguments, "results": results}


def graph_of(inputs, nodes, outputs, origin="export"):
    return {
        "format": 1,
        "origin": origin,
        "device": "cpu",
        "inputs": [
            {"name": f"x{i}", "dtype": name_of(x.dtype), "shape": list(x.shape)}
            for i, x in enumerate(inputs)
        ],
        "nodes": nodes,
        "outputs": outputs,
    }
