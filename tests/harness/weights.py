"""Weights files, taken apart and put together with no help from opsmith."""

import json
import random

import torch

from opsmith._harness.compare import as_torch, name_of

SHARED_DTYPES = """bool uint8 int8 int16 uint16 int32 uint32 int64 uint64 float16 bfloat16 float32
    float64 complex64 float8_e4m3fn float8_e5m2 float8_e4m3fnuz float8_e5m2fnuz float8_e8m0fnu
    float4_e2m1fn_x2""".split()


def noise(dtype, *shape):
    """A PyTorch tensor of arbitrary bits, which are the same at every call."""
    kind = getattr(torch, dtype)
    count = torch.Size(shape).numel() * kind.itemsize
    data = bytearray(random.Random(f"{dtype}{shape}").randbytes(count + 1))
    raw = torch.frombuffer(data, dtype=torch.uint8)[:count]
    return (raw % 2 if dtype == "bool" else raw.clone()).view(kind).view(shape)


def exactly(tensors):
    """Each tensor's dtype, shape and bytes, whichever library it is from."""

    def described(tensor):
        tensor = tensor if isinstance(tensor, torch.Tensor) else as_torch(tensor)
        flat = tensor.detach().resolve_conj().reshape(-1).contiguous()
        data = flat.as_strided([len(flat)], [1]).view(torch.uint8).numpy().tobytes()
        return name_of(tensor.dtype), list(tensor.shape), data

    return {name: described(tensor) for name, tensor in tensors.items()}


def entry(dtype, shape, start, end):
    return {"dtype": dtype, "shape": shape, "data_offsets": [start, end]}


def joined(header, data=b""):
    """A safetensors file's bytes. The header is a dict, or its text."""
    text = json.dumps(header) if isinstance(header, dict) else header
    text = text.encode() if isinstance(text, str) else text
    return len(text).to_bytes(8, "little") + text + data


def split(whole):
    end = 8 + int.from_bytes(whole[:8], "little")
    return json.loads(whole[8:end]), whole[end:]


def mutated(whole, chance, end=None, pieces=()):
    """A copy with one to three faults before `end`, some of which insert one of `pieces`."""
    data = bytearray(whole)
    for _ in range(chance.choice([1, 1, 1, 2, 3])):
        at, kind = chance.randrange(min(end or len(data), len(data))), chance.randrange(5)
        if kind == 0:
            data[at] ^= 1 << chance.randrange(8)
        elif kind == 1:
            data[at] = chance.choice(whole)
        elif kind == 2 and len(data) > 9:
            del data[at : at + chance.randint(1, 8)]
        elif kind == 3:
            start = chance.randrange(len(whole))
            data[at:at] = whole[start : start + chance.randint(1, 12)]
        elif pieces:
            data[at : at + chance.randrange(2)] = chance.choice(pieces)
    return bytes(data)
