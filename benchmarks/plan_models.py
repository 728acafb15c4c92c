"""Whole models, captured, where the kernels take most of the time. The weights are random."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from benchmarks import plan_onnx
from benchmarks.plan_timing import LIBRARIES, Replay, on_one_core
from benchmarks.plan_workloads import WORKLOADS, Program, Workload, build, training
from benchmarks.plans import against, race_plans
from benchmarks.timing import Figure, race_functions, threads

EXAMPLES = Path(__file__).parents[1] / "docs/examples"
# The sizes of DistilGPT2, which the GPT-2 example runs.
LAYERS, HEADS, WIDTH, VOCABULARY, POSITIONS = 6, 12, 768, 50257, 1024
CONTEXT = 64


def _example(t: Any, name: str) -> dict[str, Any]:
    scope: dict[str, Any] = {"__name__": name}
    exec((EXAMPLES / f"{name}.py").read_text().replace("opsmith", t.__name__), scope)
    return scope


def digits_step(t: Any) -> Program:
    example = _example(t, "digits")
    model, size = example["network"](), example["BATCH"]

    def loss(x: Any, y: Any) -> Any:
        return t.nn.functional.cross_entropy(model(x), y)

    return training(t, model, loss, t.rand(size, 1, 8, 8), t.randint(10, (size,)))


def resnet18(t: Any) -> Program:
    model = _example(t, "resnet18")["ResNet18"]().eval().requires_grad_(False)
    return Program(t.inference_mode()(model), (t.randn(1, 3, 224, 224),))


class _GPT2:
    def __init__(self, t: Any) -> None:
        def block() -> Any:
            attention = nn.LayerNorm(WIDTH), nn.Linear(WIDTH, 3 * WIDTH)
            widen = nn.LayerNorm(WIDTH), nn.Linear(WIDTH, 4 * WIDTH), nn.GELU("tanh")
            mlp = nn.Sequential(*widen, nn.Linear(4 * WIDTH, WIDTH))
            return nn.ModuleList([nn.Sequential(*attention), nn.Linear(WIDTH, WIDTH), mlp])

        self.t, nn = t, t.nn
        self.words, self.places = nn.Embedding(VOCABULARY, WIDTH), nn.Embedding(POSITIONS, WIDTH)
        for embedding in (self.words, self.places):
            nn.init.normal_(embedding.weight, std=0.02)
        self.blocks, self.norm = [block() for _ in range(LAYERS)], nn.LayerNorm(WIDTH)
        self.modules = nn.ModuleList([self.words, self.places, *self.blocks, self.norm])

    def __call__(self, tokens: Any, *past: Any) -> tuple[Any, ...]:
        """The logits, and each layer's keys and values. Only one token may follow a past."""
        F, start = self.t.nn.functional, past[0].size(2) if past else 0
        x = self.words(tokens) + self.places.weight[start : start + len(tokens)]
        cache = []
        for layer, (project, merge, mlp) in enumerate(self.blocks):
            heads = project(x).view(1, len(x), 3, HEADS, -1).permute(2, 0, 3, 1, 4)
            query, key, value = heads.unbind()
            if past:
                key = self.t.cat((past[2 * layer], key), 2)
                value = self.t.cat((past[2 * layer + 1], value), 2)
            cache += [key, value]
            mixed = F.scaled_dot_product_attention(query, key, value, is_causal=not past)
            x = x + merge(mixed.transpose(1, 2).reshape(x.shape))
            x = x + mlp(x)
        return F.linear(self.norm(x), self.words.weight), *cache


def gpt2_decoding(t: Any) -> Program:
    model = _GPT2(t)
    model.modules.requires_grad_(False)
    past = [t.randn(1, HEADS, CONTEXT, WIDTH // HEADS) for _ in range(2 * LAYERS)]
    return Program(t.inference_mode()(model.__call__), (t.randint(VOCABULARY, (1,)), *past))


def gpt2_training(t: Any) -> Program:
    model = _GPT2(t)

    def loss(tokens: Any) -> Any:
        return t.nn.functional.cross_entropy(model(tokens[:-1])[0], tokens[1:])

    return training(t, model.modules, loss, t.randint(VOCABULARY, (CONTEXT + 1,)))


def _large(name: str, workload: Workload, rounds: int) -> Iterator[Figure]:
    peers: dict[str, Sequence[Program]] = {}
    if workload is not gpt2_training:
        peers[plan_onnx.NAME] = plan_onnx.forms(workload)
    times = race_plans(workload, peers, rounds=rounds, calls=5)
    for library in LIBRARIES:
        yield from against(name, times, library, {"PyTorch": 1})


def large() -> Iterator[Figure]:
    yield from on_one_core(_large, "ResNet-18", resnet18, 40)
    yield from on_one_core(_large, "GPT-2 decoding step", gpt2_decoding, 60)
    yield from on_one_core(_large, "GPT-2 training step", gpt2_training, 8)


def glance() -> Iterator[Figure]:
    """What capture gains on the demo's training step, and on smaller programs."""
    for workload in (digits_step, *WORKLOADS):
        replay = Replay(build(workload, "opsmith"))
        eager = [build(workload, library).call for library in LIBRARIES]
        with threads(1):
            replay.set_up()
            with replay.only() as call:
                ours, uncaptured, peer = race_functions(call, *eager, rounds=5, seconds=0.02)
        name = f"Plan, {workload.__name__}"
        if workload is digits_step:
            yield Figure(name, ours, uncaptured, against="uncaptured")
        yield Figure(name, ours, peer)
