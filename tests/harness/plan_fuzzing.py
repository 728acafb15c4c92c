"""Runs one-op plans from untrusted files, with hostile arguments, in processes that may die.

A case is `(op, seed, changes, way)`. `changes` replaces arguments of one of the op's valid calls
by expressions over PyTorch's names, `x`, the valid value, and `given`, all the arguments.
"""

import contextlib
import ctypes
import functools
import itertools
import mmap
import os
import signal
import tempfile

import torch
import yaml
from torch.utils._pytree import tree_map_only

import opsmith
from harness import hostile, plan_files
from harness.plan_seeds import op_named, seeds
from harness.process import ROOT

# After the first call, which checks, a second replays. LATER makes the changes only in a third.
REPLAYED, LATER, DIFFERENTIATED = "replayed", "later", "differentiated"
SECONDS = 0.3

INTEGERS = ["0", "-1", "1", "2", "x + 1", "x - 1", "-7", "1000", "-1000", "2**24", "2**31 - 1",
            "-(2**31) + 1", "2**40", "2**63 - 1", "-(2**63)"]  # fmt: skip
ELEMENTS = ["0", "-1", "1", "7", "-1000", "1000", "2**31 - 1", "-(2**31)", "2**63 - 1", "-(2**63)"]
VALUES = {
    True: ["x * nan", "x * inf", "x * 3e38", "x * 1e-40", "x * 0", "-x", "ended(x, nan)",
           "ended(x, -inf)"],
    False: [*(f"filled(x, {value})" for value in ELEMENTS), "x + 1", "x.flip(-1)",
            *(f"ended(x, {value})" for value in ("-1", "0", "1000", "-1000")),
            "ended(x + 1000, -1000 * (x.numel() - 1))"],
}  # fmt: skip
DTYPES = (
    "bool uint8 int32 int64 uint16 float16 bfloat16 float32 float64 complex64 float8_e5m2".split()
)
SHAPES = [
    "x.new_empty(0)", "x.new_ones(())", "x.new_ones(1)", "x[None]", "x[..., None]", "x[0]",
    "x.flatten()", "x.new_empty(0, 2**31 - 1)", "x.new_ones([1] * 32)", "x.new_ones([1] * 70)",
    "x.new_ones(()).expand(x.shape)", "x.new_ones(()).expand(2**20, 2**20)",
    "x[:1].clone().expand(x.shape)", "x[..., :1].clone().expand(x.shape)", "stack([x, x], -1)[..., 0]",
    "x.mT.contiguous().mT", "x.movedim(1, -1).contiguous().movedim(-1, 1)", "x._neg_view()",
    "x.cfloat().conj()", "filled(x, 255).to(uint8).view(bool)", "None", "1", "1.5",
    *(f"x.to({dtype})" for dtype in DTYPES),
]  # fmt: skip
SIZES = ["0", "1", "n - 1", "n + 1", "n * 40"]
BY_TYPE = {
    "int": INTEGERS,
    "float": [*hostile.BY_KIND["float"], "1e-9", "1e9", "0.4", "3.0"],
    "number": [*hostile.BY_KIND["scalar"], "2**64 - 1", "inf"],
    "bool": ["not x"],
    "str": ["''", "'trunc'", "'floor'", "'mean'", "'same'", "'reflect'", "'circular'"],
    "ScalarType": [*DTYPES, "complex32", "float4_e2m1fn_x2"],
    "Layout": ["sparse_coo"],
    "Device": ["device('meta')"],
    "MemoryFormat": ["contiguous_format", "preserve_format", "channels_last", "channels_last_3d"],
}


@functools.cache
def allowed():
    """Each op's check."""
    listed = yaml.safe_load((ROOT / "spec/plans/allowed.yaml").read_text())["allowed"]
    return {name: check for check, names in listed.items() for name in names}


def _filled(x, value):
    return torch.full(x.shape, value).to(x.dtype) if x.dtype != torch.bool else ~x


def _ended(x, value):
    changed = x.contiguous().clone()
    changed.view(-1)[-1] = value
    return changed


def _resized(x, dim, size):
    return x.index_select(dim, torch.arange(size) % x.shape[dim])


def _with_item(items, index, change):
    items = list(items)
    items[index] = change(items[index])
    return items


SCOPE = vars(torch) | {
    "float": float, "filled": _filled, "ended": _ended, "resized": _resized, "with_item": _with_item,
}  # fmt: skip


def _kind_of(kind):
    if isinstance(kind, torch.OptionalType):
        return _kind_of(kind.getElementType())
    return {"SymInt": "int", "Scalar": "number"}.get(str(kind), str(kind))


def _values(x):
    return VALUES[x.is_floating_point() or x.is_complex()] if isinstance(x, torch.Tensor) else []


def _replacements(kind, x, others):
    if isinstance(kind, torch.OptionalType):
        return ["None", *_replacements(kind.getElementType(), x, others)]
    if isinstance(kind, torch.ListType):
        items = list(x) if isinstance(x, (list, tuple)) else []
        each = _replacements(kind.getElementType(), items[-1] if items else None, others)
        ends = (0, -1) if len(items) > 1 else (0,)
        return [
            *["[]", "[*x, *x]", "x[:1]", "x[:-1]", "x[::-1]"],
            *(f"[{text} for x in x or [x]]" for text in each),
            *(
                f"with_item(x, {i}, lambda x: {text})"
                for i in ends[len(items) < 2 :]
                for text in each
            ),
        ]
    if _kind_of(kind) != "Tensor":
        return BY_TYPE.get(_kind_of(kind), [])
    if not isinstance(x, torch.Tensor):
        return ["ones(1)", "ones(0)", "ones(2, 2)", "ones(3, dtype=int64)", *others]
    sizes = [
        f"resized(x, {d}, {size.replace('n', str(n))})"
        for d, n in enumerate(x.shape)
        for size in SIZES
    ]
    return [*SHAPES, *sizes, *_values(x), *others]


def valid_call(name, seed):
    schema = op_named(name)._schema
    defaults = {
        a.name: a.default_value
        for a in schema.arguments
        if _kind_of(a.real_type) in ("int", "bool")
    }
    given = {key: x for key, x in defaults.items() if x is not None} | seeds()[name][seed]
    return tree_map_only(torch.Tensor, torch.clone, given)


@functools.cache
def single_changes(name, seed):
    """Pairs of an argument and an expression."""
    given = valid_call(name, seed)
    tensors = [key for key, x in given.items() if isinstance(x, torch.Tensor)]
    return [
        (a.name, text)
        for a in op_named(name)._schema.arguments
        for text in _replacements(
            a.real_type,
            given.get(a.name),
            [f"given['{key}']" for key in tensors[:3] if key != a.name],
        )
    ]


def _joint_changes(name, seed):
    """What gets past a comparison of one argument with another."""
    given = valid_call(name, seed)
    tensors = {key: x for key, x in given.items() if isinstance(x, torch.Tensor)}
    if len(tensors) < 2:
        return
    floats = [key for key, x in tensors.items() if x.is_floating_point()]
    for text in SHAPES:
        yield dict.fromkeys(floats if text.startswith("x.to(") and floats else tensors, text)
    for n in sorted({n for x in tensors.values() for n in x.shape}):
        for size in (0, 1, n * 40):
            dims = {key: x.shape.index(n) for key, x in tensors.items() if n in x.shape}
            yield {key: f"resized(x, {d}, {size})" for key, d in dims.items()}
    first, second = list(tensors)[:2]
    for bits in (32, 64):
        lowest = f"full(x.shape, -(2**{bits - 1}), dtype=int{bits})"
        yield {first: lowest, second: f"full(x.shape, -1, dtype=int{bits})"}


def cases_of(name, seed, chance, pairs):
    """Every single change in each way that it can be made, and so many random pairs."""
    singles, given = single_changes(name, seed), valid_call(name, seed)
    changes = [dict([single]) for single in singles] + list(_joint_changes(name, seed))
    changes += [dict(chance.sample(singles, 2)) for _ in range(pairs if len(singles) > 1 else 0)]
    later = [{key: text} for key, x in given.items() for text in _values(x)]
    return [(name, seed, each, way) for each in changes for way in (REPLAYED, DIFFERENTIATED)] + [
        (name, seed, each, LATER) for each in later
    ]


class Cliffs:
    """Memory that ends at a page which cannot be touched, so that a read past a tensor is fatal."""

    COUNT, BYTES = 64, 16 * mmap.PAGESIZE

    def __init__(self):
        step = self.BYTES + mmap.PAGESIZE
        self.memory = mmap.mmap(-1, self.COUNT * step, mmap.MAP_PRIVATE)
        start = ctypes.addressof(ctypes.c_char.from_buffer(self.memory))
        ends = [i * step + self.BYTES for i in range(self.COUNT)]
        for end in ends:
            assert ctypes.CDLL(None).mprotect(ctypes.c_void_p(start + end), mmap.PAGESIZE, 0) == 0
        self.ends = itertools.cycle(ends)

    def copy(self, x):
        count = x.untyped_storage().nbytes()
        if not 0 < count <= self.BYTES or x.is_conj() or x.is_neg():
            return x.detach()
        offset = next(self.ends) - count
        ctypes.memmove(self.address(offset), x.untyped_storage().data_ptr(), count)
        flat = torch.frombuffer(
            self.memory, dtype=x.dtype, count=count // x.itemsize, offset=offset
        )
        return flat.as_strided(x.shape, x.stride(), x.storage_offset())

    def address(self, offset):
        return ctypes.addressof(ctypes.c_char.from_buffer(self.memory, offset))


@functools.cache
def _cliffs():
    return Cliffs()


@functools.cache
def _tensor_results(name, seed):
    """For each result, whether it is a tensor, a list of some, or neither."""
    op = op_named(name)
    with torch.no_grad():
        results = op(**valid_call(name, seed))
    results = results if len(op._schema.returns) > 1 else [results][: len(op._schema.returns)]
    return [list if isinstance(x, list) and x else isinstance(x, torch.Tensor) for x in results]


def file_for(name, seed, arguments):
    """The bytes of a plan of one op, and its inputs."""
    inputs, kinds = [], _tensor_results(name, seed)
    written = {key: plan_files.argument_of(x, inputs) for key, x in arguments.items()}
    nodes = [{"op": f"aten::{name}", "arguments": written, "results": len(kinds)}]
    outputs = []
    for value, kind in enumerate(kinds, len(inputs)):
        if kind is list:
            nodes.append(plan_files.node("plan::item", a={"value": value}, b=-1))
            value = len(inputs) + len(kinds) + len(nodes) - 2
        outputs += [value] if kind else []
    return plan_files.file_of(plan_files.graph_of(inputs, nodes, outputs)), inputs


@functools.cache
def _scratch(process):
    return tempfile.TemporaryFile(buffering=0)


def loaded(whole):
    file = _scratch(os.getpid())
    os.pwrite(file.fileno(), whole, 0)
    file.truncate(len(whole))
    return opsmith.plan.load(f"/proc/self/fd/{file.fileno()}")


def _run(plan, inputs):
    results = plan(*inputs)
    results = [
        y for y in (results if isinstance(results, tuple) else [results]) if y.numel() < 10_000
    ]
    return [y.clone() for y in results]


def _differentiate(plan, inputs):
    leaves = [x.requires_grad_() for x in inputs if x.is_floating_point() or x.is_complex()]
    try:
        outputs = _run(plan, inputs)
    except RuntimeError as error:
        if "leaf Variable" not in str(error) and "not differentiable" not in str(error):
            raise
        statistics = inputs[-2:] if "not differentiable" in str(error) else []
        changed = [x.detach() if any(x is y for y in statistics) else x for x in inputs]
        outputs = _run(plan, [changed[0].clone(), *changed[1:]])
    for _ in range(2):
        outputs = [y for y in outputs if y is not None and y.requires_grad and y.numel() < 10_000]
        if outputs:
            ones = [torch.ones_like(y) for y in outputs]
            outputs = torch.autograd.grad(outputs, leaves, ones, True, True, allow_unused=True)


def run_case(name, seed, changes, way):
    given = valid_call(name, seed)
    changed = given | {
        key: eval(_compiled(text), SCOPE | {"x": given.get(key), "given": given})
        for key, text in changes.items()
    }
    whole, inputs = file_for(name, seed, given if way == LATER else changed)
    plan = loaded(whole)
    if way == DIFFERENTIATED:
        return _differentiate(plan, list(map(_cliffs().copy, inputs)))
    for _ in range(2):
        _run(plan, map(_cliffs().copy, inputs))
    if way == LATER:
        _run(plan, map(_cliffs().copy, file_for(name, seed, changed)[1]))
    return None


@functools.cache
def _compiled(text):
    return compile(text, "a change", "eval")


def _work(attempt, cases, progress):
    hostile.confine()
    torch.set_num_threads(1)
    for number in (signal.SIGPROF, signal.SIGSEGV, signal.SIGFPE, signal.SIGABRT, signal.SIGBUS):
        signal.signal(number, signal.SIG_DFL)
    for number in range(progress[0], len(cases)):
        progress[0] = number
        signal.setitimer(signal.ITIMER_PROF, SECONDS)
        with contextlib.suppress(Exception):
            attempt(*cases[number])
            progress[1] += 1


def deaths(attempt, cases):
    """The cases that ended a process, each with its signal, and how many raised no error.

    A case may ask for years of honest work, so one that runs out of time is not among them.
    """
    progress, found = memoryview(mmap.mmap(-1, 16)).cast("q"), []
    while progress[0] < len(cases):
        if (child := os.fork()) == 0:
            try:
                _work(attempt, cases, progress)
                os._exit(0)
            finally:
                os._exit(1)
        status = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
        if status not in (0, -signal.SIGPROF):
            cause = signal.Signals(-status).name if status < 0 else f"exit status {status}"
            found.append((cases[progress[0]], cause))
        progress[0] += 1
    return found, progress[1]
