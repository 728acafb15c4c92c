"""The GPT-2 example, against the same source with its imports changed to PyTorch's."""

import subprocess
import sys
import time
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from benchmarks.timing import Figure, race_functions

EXAMPLE = Path(__file__).parents[1] / "docs/examples/gpt2.py"
PROMPT = "The best way to learn a language is"
TOKENS = 24


def _sources() -> tuple[str, str]:
    ours = EXAMPLE.read_text().partition("\ndef main()")[0]
    # PyTorch's side maps the file with safetensors' own loader, which is its fastest way.
    theirs = ours.replace("opsmith.load", "load_file").replace("opsmith", "torch")
    return ours, f"from safetensors.torch import load_file\n{theirs}"


def _seconds_to_first_token(source: str, folder: Path) -> float:
    ending = f"\nprint(next(GPT2(Path({str(folder)!r})).generate({PROMPT!r}, 1)), flush=True)"
    start = time.perf_counter()
    with subprocess.Popen([sys.executable, "-c", source + ending], stdout=subprocess.PIPE) as child:
        assert child.stdout is not None
        int(child.stdout.readline())
        return time.perf_counter() - start


def gpt2() -> Iterator[Figure]:
    scopes: list[dict[str, Any]] = [{}, {}]
    for source, scope in zip(_sources(), scopes, strict=True):
        exec(source, scope)
    try:
        folder = scopes[0]["fetch"](scopes[0]["DEFAULT_MODEL"])
    except OSError as error:
        print(f"GPT-2 was not measured, because its download failed: {error}", file=sys.stderr)
        return
    models = [scope["GPT2"](folder) for scope in scopes]
    decoders = [lambda model=model: list(model.generate(PROMPT, TOKENS)) for model in models]
    if decoders[0]() != decoders[1]():
        raise RuntimeError("the two libraries generate different text")
    ours, peer = race_functions(*decoders, rounds=20)
    yield Figure("GPT-2: decoding, one token", ours / TOKENS, peer / TOKENS, target=1)
    runs = [[_seconds_to_first_token(source, folder) for source in _sources()] for _ in range(5)]
    ours, peer = map(min, zip(*runs, strict=True))
    yield Figure("GPT-2: process start to first token", ours, peer, target=1.5)
