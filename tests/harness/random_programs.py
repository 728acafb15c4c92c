"""Writes seeded random programs as Python source, trying each line eagerly as it goes.

Rounding may differ in an optimised plan, so the writer tracks which values are exact. Only those
reach an op that has a step or a pole, or a kink that a gradient passes through.
"""

import itertools
import math
import random
import re
from dataclasses import dataclass, field

import numpy as np
import torch

from harness.snapshots import TENSORS, seen_by_torch

SIZES = [1, 1, 2, 3, 3, 4, 5, 8, 8, 9, 16, 17, 17, 33, 64, 64, 257, 300]
MOST_ELEMENTS = 6000
FLOATS = ["float32"] * 6 + ["float64"] * 3
OTHER_DTYPES = ["float32", "float64", "bfloat16", "float16", "int64", "int32", "uint8", "bool"]
SPECIAL_VALUES = [0, 0, 1, 1, -1, 0.5, math.nan, math.inf, -math.inf]


def _each(text):
    return [item.strip() for item in re.split(r"[;\n]", text) if item.strip()]


# A, B and C are tensors that broadcast together. D is a dimension of A, and K a boolean.
# nan_to_num comes before an op whose NaNs depend on the kernel or the formula that libtorch picks.
EXACT = _each("""
    -A; A.clone(); A * 2; A * 1; A + 0; A * 0; A - A; A + B; A - B; A + 1; 1 - A; A.flip(D); A.roll(1, D)
    A.isnan(); A.isfinite(); A.nan_to_num(0.5, 2, -2); A.tril(); A.triu(1); F.pad(A, (1, 2), value=0.5)
    t.zeros_like(A); t.full_like(A, 3); t.ones_like(A) * B; t.rand_like(A); A.double(); A.float()
    A.repeat_interleave(2, D); A.index_select(D, t.randperm(A.size(D))); A[t.randint(len(A), (3,))]
    A.gather(D, t.randint(A.size(D), A.shape))
""")
SMOOTH = _each("""
    A * B; A * B; A * B + C; A - B * C; A * 0.3; A / 3; A.add(B, alpha=0.7); A.sub(B, alpha=2); A * A
    A.addcmul(B, C, value=0.5); A.lerp(B, 0.25); A / (B * B + 1); A.square(); A ** 3; A ** 1; A ** 0
    A.sin(); A.cos(); A.tanh(); A.sigmoid(); A.erf(); A.atan(); A.tanh().exp(); F.silu(A); F.softplus(A)
    F.gelu(A.nan_to_num(0, 9, -9)); (A * A + 1).sqrt(); (A * A + 1).log(); (A * A + 0.5).rsqrt(); F.dropout(A)
    A + t.randn(A.shape[-1:]); A * t.tensor(1.5); A + t.arange(A.size(-1)) / 64
""")
KINKED = _each("""
    A.abs(); A.relu(); A.clamp(-1, 0.5); A.clamp(min=0.5); A.maximum(B); A.minimum(B); A.clamp(B, C)
    F.leaky_relu(A, 0.25); F.hardtanh(A.nan_to_num(0, 9, -9)); A.amax(D, K); A.amin(D, K); A.amax(); A.detach().min()
""")
STEPPED = _each("""
    A.floor(); A.ceil(); A.round(); A.trunc(); A.sign(); A > B; A <= B; A == B; A != B; A >= 0.5; A < 1
    A.bool(); A.nan_to_num(0, 9, -9).long(); A.nan_to_num(0, 9, -9).int(); A.logical_not(); A.logical_and(B)
    A & B; A | B; A ^ B; ~A; A // 2; A % 2; A.argmax(D, K); A.argmin(); A.max(D, K); A.any(); A.all(D, K)
    A.sort(dim=D, stable=True); A.half(); A.bfloat16()
""")
SINGULAR = _each("""
    A.log(); A.sqrt(); A.rsqrt(); A.reciprocal(); A.log1p(); A.exp(); A.expm1(); A ** 0.5; A ** -2; A ** 1.5
    2 ** A; 3 / A; A / B; A.abs() ** B; A.atan2(B); A.addcdiv(B, C); A.norm(); A.std(D, keepdim=K)
""")
SUMMING = _each("""
    A.sum(); A.sum(D, K); A.sum(D, K); A.sum((0, -1), K); A.mean(); A.mean(D, K); A.sum(D, dtype=t.float64)
    A.cumsum(D); A.var(D, keepdim=K); A.tanh().prod(D, K); A.softmax(D); A.softmax(-1); A.log_softmax(D)
    A.logsumexp(D, K); (A * B).sum(D); A - A.mean(D, True); F.mse_loss(A, B.expand_as(A)); A.nansum(D)
""")
# The first operand of these must be exact, and the others need not be.
CHOOSING = _each("""
    t.where(A > 0.5, B, C); t.where(A.bool(), B, 0); B.masked_fill(A < 0, -t.inf); B * (A > 0)
""")
VIEWS = _each("""
    A.transpose(D, -1); A.transpose(0, -1); A.movedim(D, 0); A.mT; A.unsqueeze(D); A.squeeze(); A[None]; A[..., None]
    A.select(D, -1); A.select(D, 0); A[1:]; A[:-1]; A[..., ::2]; A[..., 1::3]; A[:, 1:]; A[:1]; A.narrow(D, 1, 2)
    A.reshape(-1); A.view(-1); A.flatten(-2); A.contiguous(); A.detach(); A.diagonal(); A.diagonal(1, -1, -2)
    A.expand(3, *A.shape); A.expand_as(B); A.unfold(D, 2, 1); A.chunk(2, D); A.tensor_split([1, 3], D)
    A.reshape(A.shape[::-1]); A.unflatten(D, (2, -1)); A.to(A.dtype)
""")
EXACT_WRITES = _each("""
    A.copy_(B); A.copy_(B); A.add_(B); A.sub_(B); A.zero_(); A.fill_(2); A.neg_(); A.mul_(2); A.add_(1)
    A[...] = B; A[0] = 1; t.add(B, C, out=A); t.neg(B, out=A); A.index_fill_(D, t.tensor([0]), 3)
""")
SMOOTH_WRITES = _each("""
    A.mul_(B); A.mul_(B); A.div_(3); A.tanh_(); A.sigmoid_(); A.addcmul_(B, C); A.lerp_(B, 0.25); A.normal_()
    A.add_(B, alpha=-0.1); t.mul(B, C, out=A); t.sin(B, out=A); A.cumsum_(D); A.mul_(0.9).add_(B)
""")


def memory_of(tensor):
    return seen_by_torch(tensor).untyped_storage()._cdata


def places_of(tensor):
    """Each element's place in the storage."""
    alias = seen_by_torch(tensor)
    every = torch.arange(alias.untyped_storage().nbytes() // alias.element_size())
    return every.as_strided(alias.shape, alias.stride(), alias.storage_offset())


def sampler(t, seed, has_special_values):
    """Gives `fresh(count, dtype)`, whose floats keep clear of zero unless they are special."""
    rng = np.random.default_rng(seed)

    def fresh(count, dtype):
        if "float" in dtype:
            values = rng.uniform(0.25, 2, count) * rng.choice([-1, 1], count)
            # Few enough that a sum along a row is often finite.
            places = rng.integers(count, size=rng.integers(5) * has_special_values)
            values[places] = rng.choice(SPECIAL_VALUES, len(places))
        else:
            values = rng.integers(*{"bool": (0, 2), "uint8": (0, 5)}.get(dtype, (-3, 5)), count)
        return t.from_numpy(values).to(getattr(t, dtype), copy=True)

    return fresh


@dataclass
class Line:
    source: str
    reads: list
    writes: list


@dataclass
class Program:
    """`memories` are flat tensors, and inputs are views of them. Names of state begin with s."""

    has_special_values: bool
    memories: dict = field(default_factory=dict)
    inputs: dict = field(default_factory=dict)
    lines: list = field(default_factory=list)
    results: list = field(default_factory=list)
    # For each name, the dtypes in which its memory may have been rounded differently.
    roundings: dict = field(default_factory=dict)

    @property
    def arguments(self):
        return [name for name in self.inputs if not name.startswith("s")]

    @property
    def returned(self):
        return "dict({})".format(", ".join(f"{name}={name}.detach()" for name in self.results))

    @property
    def function(self):
        body = [line.source for line in self.lines] + [f"return {self.returned}"]
        return "\n    ".join([f"def f({', '.join(self.arguments)}):", *body])

    def __str__(self):
        memories = [f"{name} = fresh{made}" for name, made in self.memories.items()]
        inputs = [f"{name} = {view}" for name, view in self.inputs.items()]
        return "\n".join([*memories, *inputs, self.function])


class Rejected(Exception):
    """The line that was drawn does not suit the values at hand."""


def require(condition):
    if not condition:
        raise Rejected


class Writer:
    def __init__(self, t, seed):
        self.t, self.rng = t, random.Random(seed)
        rng = self.rng
        self.program = Program(has_special_values=rng.random() < 0.3)
        self.fresh = sampler(t, seed, False)
        self.scope = {"t": t, "F": t.nn.functional, "shift": 0}
        self.sizes = rng.choices(SIZES, k=3) + [0] * (rng.random() < 0.06)
        self.dtypes = [rng.choice(FLOATS)] * 4 + rng.choices(OTHER_DTYPES, k=rng.choice([0, 0, 3]))
        self.has_gradients = rng.random() < 0.4
        self.values, self.leaves, self.roundings = [], [], {}
        self.numbers = itertools.count()

    def write(self):
        moves = {
            lambda: self.apply(EXACT): 4,
            lambda: self.apply(SMOOTH, rounds=True): 7,
            lambda: self.apply(SUMMING, rounds=True): 3,
            lambda: self.apply(SINGULAR, exact="ABC", rounds=True): 2,
            lambda: self.apply(STEPPED, exact="ABC"): 2,
            lambda: self.apply(CHOOSING, exact="A"): 1,
            lambda: self.apply(KINKED, exact="ABC" * self.has_gradients): 2,
            lambda: self.apply(VIEWS): 5,
            self.restride: 1,
            self.join: 1,
            self.multiply: 3,
            self.mutate: 5,
            self.differentiate: 2 * self.has_gradients,
        }
        length = self.rng.choice([2, 5, 10, 15, 25])
        self.new_input(self.shape())
        while len(self.program.lines) < length:
            self.attempt(*self.rng.choices(list(moves), list(moves.values())))
        for _ in range(3 * self.has_gradients):
            if self.attempt(self.differentiate):
                break
        return self.finished()

    def attempt(self, move):
        try:
            move()
        except Rejected:
            return False
        return True

    def finished(self):
        program = self.program
        read = {name for line in program.lines for name in line.reads}
        program.inputs = {name: view for name, view in program.inputs.items() if name in read}
        views = " ".join(program.inputs.values())
        program.memories = {m: made for m, made in program.memories.items() if f"{m}[" in views}
        values = [name for name in self.values if name.startswith("v") or name in read]
        program.results = [n for n in values if self.rng.random() < (0.12 if n in read else 0.9)]
        program.roundings = {n: self.rounding_of(n) for n in [*values, *program.memories]}
        return program

    def rounding_of(self, name):
        return self.roundings.setdefault(memory_of(self.scope[name]), set())

    def shape(self):
        while True:
            shape = self.rng.choices(
                self.sizes, k=self.rng.choice([0, 1, 1, 1, 2, 2, 2, 2, 2, 2, 3, 3, 4])
            )
            if math.prod(size or 1 for size in shape) <= MOST_ELEMENTS:
                return tuple(shape)

    def new_input(self, shape, dtype=None):
        """An argument or state, with some strides, that may overlap an earlier one."""
        rng, program, dtype = self.rng, self.program, dtype or self.rng.choice(self.dtypes)
        require(math.prod(shape) <= MOST_ELEMENTS)
        strides, extent, order = [0] * len(shape), 1, list(range(len(shape)))[::-1]
        if rng.random() < 0.25:
            rng.shuffle(order)
        for dim in order:
            extent = rng.choices([extent, extent * 2, extent + 1], [18, 1, 1])[0]
            if rng.random() > 0.03:
                strides[dim], extent = extent, extent * max(shape[dim], 1)
        fitting = [
            m for m, (n, kind) in program.memories.items() if kind == dtype and n > extent + 4
        ]
        if fitting and rng.random() < 0.25:
            memory = rng.choice(fitting)
        else:
            memory = f"{rng.choice(['s', '', ''])}m{next(self.numbers)}"
            program.memories[memory] = (extent + 6, dtype)
            self.scope[memory] = self.fresh(extent + 6, dtype)
        is_state = memory.startswith("s")
        name = f"{'s' if is_state and rng.random() < 0.85 else 'x'}{next(self.numbers)}"
        start = f"{rng.choice([0, 0, 1, 2])}{'' if is_state else ' + shift'}"
        view = f"{memory}[{start}:].as_strided({shape}, {tuple(strides)})"
        if self.has_gradients and "float" in dtype and rng.random() < 0.6:
            view += ".detach().requires_grad_()"
            self.leaves.append(name)
        program.inputs[name], self.scope[name] = view, eval(view, self.scope)
        self.values.append(name)
        return name

    def pick(self, suits=lambda name: True):
        """A value that suits, and most often a recent one."""
        names = [name for name in self.values if suits(name)]
        if self.rng.random() < 0.8:  # Or reductions would soon leave only single numbers.
            names = [name for name in names if self.scope[name].numel() != 1] or names
        require(names)
        return names[-1 - int(self.rng.expovariate(0.5)) % len(names)]

    def partner(self, shape, exact=False, fits=False):
        """A value that broadcasts with `shape` or, if it `fits`, to it."""

        def suits(name):
            other = self.scope[name].shape
            pairs = list(zip(shape[::-1], other[::-1], strict=False))
            if fits and not (len(other) <= len(shape) and all(m in (1, n) for n, m in pairs)):
                return False
            agrees = all(n == m or 1 in (n, m) for n, m in pairs)
            return agrees and not (exact and self.rounding_of(name))

        if self.rng.random() < 0.3:
            kept = shape[self.rng.choice([0, 0, 0, 1, 2, 4]) :]
            self.new_input(tuple(size if self.rng.random() < 0.8 else 1 for size in kept))
        names = [name for name in self.values if suits(name)]
        require(names)
        return self.rng.choice(names[-5:])

    def filled(self, template, operands):
        rank = self.scope[operands["A"]].ndim or 1
        words = {"D": str(self.rng.randrange(-rank, rank)), "K": str(self.rng.random() < 0.5)}
        return re.sub(r"\b[ABCDK]\b", lambda found: (words | operands)[found[0]], template)

    def evaluated(self, source, run=eval):
        try:
            return run(source, self.scope)
        except (RuntimeError, TypeError, ValueError, IndexError, NotImplementedError) as error:
            raise Rejected from error

    def note(self, source, reads, writes, rounds):
        roundings = set().union(*map(self.rounding_of, reads))
        dtypes = {seen_by_torch(self.scope[name]).dtype for name in [*reads, *writes]}
        floats = {dtype for dtype in dtypes if dtype.is_floating_point}
        # A fused loop may keep 16-bit numbers wider.
        if rounds or roundings or any(dtype.itemsize == 2 for dtype in floats):
            roundings |= floats
        for name in writes:
            if self.scope[name].is_floating_point():
                self.rounding_of(name).update(roundings)
        self.program.lines.append(Line(source, list(reads), list(writes)))

    def assign(self, expression, reads, rounds=False):
        value = self.evaluated(expression)
        is_one = isinstance(value, TENSORS)
        tensors = [value] if is_one else list(value)
        require(tensors and all(x.numel() <= MOST_ELEMENTS and x.ndim <= 5 for x in tensors))
        names = [f"v{next(self.numbers)}" for _ in tensors]
        self.scope.update(zip(names, tensors, strict=True))
        self.values += names
        target = names[0] if is_one else f"[{', '.join(names)}]"
        self.note(f"{target} = {expression}", reads, names, rounds)
        return names[0]

    def apply(self, templates, exact="", rounds=False):
        template = self.rng.choice(templates)
        operands = {"A": self.pick(lambda name: not ("A" in exact and self.rounding_of(name)))}
        for letter in re.findall(r"\b[BC]\b", template):
            operands[letter] = self.partner(self.scope[operands["A"]].shape, letter in exact)
        require(math.prod(self.broadcast(operands.values())) <= MOST_ELEMENTS)
        self.assign(self.filled(template, operands), operands.values(), rounds)

    def broadcast(self, names):
        try:
            return np.broadcast_shapes(*(tuple(self.scope[name].shape) for name in names))
        except ValueError as error:
            raise Rejected from error

    def restride(self):
        """Any view of the elements of a contiguous value, in which some may repeat."""
        a = self.pick(lambda name: self.scope[name].is_contiguous())
        shape = self.shape()
        strides = tuple(self.rng.choice([0, 1, 1, 2, 3, *self.sizes]) for _ in shape)
        last = sum((size - 1) * stride for size, stride in zip(shape, strides, strict=True))
        require(last < self.scope[a].numel() and 0 not in shape)
        if self.rng.random() < 0.5:
            self.assign(f"{a}.as_strided({shape}, {strides})", [a])
        else:
            offset = self.rng.randrange(self.scope[a].numel() - last)
            self.assign(f"{a}.clone()[..., None].as_strided({shape}, {strides}, {offset})", [a])

    def join(self):
        a = self.pick()
        alike = [name for name in self.values if self.scope[name].shape == self.scope[a].shape]
        names = [a, *self.rng.choices(alike, k=self.rng.randrange(3))]
        template = f"t.{self.rng.choice(['cat', 'cat', 'stack'])}([{', '.join(names)}], D)"
        self.assign(self.filled(template, {"A": a}), names)

    def multiply(self):
        rng, a = self.rng, self.pick(lambda name: self.scope[name].ndim)
        (*batch, inner), width = self.scope[a].shape, rng.choice(self.sizes)
        dtype = str(self.scope[a].dtype).partition(".")[2]
        require(math.prod(batch) * width <= MOST_ELEMENTS)
        template, *shapes = rng.choice(
            [
                ("A @ B", (inner, width)),
                ("A @ B", (*batch[:-1], inner, width)),
                ("A @ B", (inner,)),
                ("A @ B.mT", (*batch[:-1], width, inner)),
                ("B @ A.mT", (width, inner)),
                ("F.linear(A, B, C)", (width, inner), (width,)),
                ("F.linear(A, B, C).tanh()", (width, inner), (width,)),
                ("t.addmm(C, A, B, beta=0.5, alpha=-2)", (inner, width), (*batch, 1)),
                ("t.addmm(C, A, B, beta=0)", (inner, width), (*batch, width)),
                ("t.outer(A, B)", (width,)),
                ("F.layer_norm(A, B.shape, B.nan_to_num(0, 9, -9), C, 0.5)", (inner,), (inner,)),
            ]
        )
        operands = {"A": a}
        for letter, shape in zip("BC", shapes, strict=False):
            alike = [name for name in self.values if tuple(self.scope[name].shape) == shape]
            is_reused = alike and rng.random() < 0.6
            operands[letter] = rng.choice(alike) if is_reused else self.new_input(shape, dtype)
        self.assign(self.filled(template, operands), operands.values(), rounds=True)

    def mutate(self):
        rng, rounds = self.rng, self.rng.random() < 0.5
        template, a = rng.choice(SMOOTH_WRITES if rounds else EXACT_WRITES), self.pick()
        if rng.random() < 0.4:
            a = self.assign(self.filled(rng.choice(VIEWS), {"A": a, "B": a}), [a])
        target, places = self.scope[a], places_of(self.scope[a])
        require(len(places.unique()) == places.numel())
        names = {"A": a}
        for letter in re.findall(r"\b[BC]\b", template):
            names[letter] = self.partner(target.shape, fits=True)
        others = [names[letter] for letter in names if letter != "A"]
        require(
            target.is_floating_point() or not any(self.scope[n].is_floating_point() for n in others)
        )
        require("out=" not in template or self.broadcast(others) == tuple(target.shape))
        operands = dict(names)
        is_input = any(memory_of(self.scope[m]) == memory_of(target) for m in self.program.memories)
        for letter, name in names.items():
            # An input must not leave the call with a history.
            if is_input and letter != "A" and self.scope[name].requires_grad:
                operands[letter] += ".detach()"
            # What an op gives when its output partly overlaps an input is not defined.
            if memory_of(self.scope[name]) == memory_of(target):
                theirs = places_of(self.scope[name])
                is_same = theirs.equal(places) and theirs.stride() == places.stride()
                if not is_same and np.isin(theirs.numpy(), places.numpy()).any():
                    operands[letter] += ".clone()"
        source = self.filled(template, operands)
        self.evaluated(source, exec)
        self.note(source, names.values(), [a], rounds)

    def differentiate(self):
        rng = self.rng
        if rng.random() < 0.15:
            a = self.pick(lambda name: self.scope[name].is_floating_point())
            self.leaves.append(self.assign(f"{a}.detach().requires_grad_()", [a]))
            return
        a = self.pick(lambda name: self.scope[name].requires_grad and name not in self.leaves)
        b = self.partner(self.scope[a].shape, fits=True)
        loss = rng.choice([f"({a} * {b}).sum()", f"({a} * {b}).mean()", f"{a}.sum()"])
        reads = [a, b] if b in re.findall(r"\w+", loss) else [a]
        if rng.random() < 0.3:
            self.evaluated(source := f"{loss}.backward(retain_graph=True)")
            self.note(source, reads, [], rounds=True)
            return
        found = self.evaluated(
            f"t.autograd.grad({loss}, [{', '.join(self.leaves)}], None, True, allow_unused=True)"
        )
        leaves = [name for name, x in zip(self.leaves, found, strict=True) if x is not None]
        expression = (
            f"t.autograd.grad({loss}, [{', '.join(leaves)}], None, True, {rng.random() < 0.5})"
        )
        self.assign(expression, reads + leaves, rounds=True)


def random_program(t, seed):
    t.manual_seed(seed)
    return Writer(t, seed).write()
