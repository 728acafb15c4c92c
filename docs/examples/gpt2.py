"""Continues a text with GPT-2, keeping each layer's keys and values between tokens."""

import argparse
import json
from collections.abc import Iterator
from pathlib import Path

from tokenizers import Tokenizer

import opsmith
from opsmith import Tensor
from opsmith.nn import functional as F

DEFAULT_MODEL = "distilbert/distilgpt2"
Cache = dict[int, tuple[Tensor, Tensor]]


def fetch(model: str) -> Path:
    """A folder with the model's files: `model` itself, or a download of that name."""
    if Path(model).is_dir():
        return Path(model)
    from huggingface_hub import hf_hub_download

    names = ("config.json", "tokenizer.json", "model.safetensors")
    return [Path(hf_hub_download(model, name)) for name in names][-1].parent


class GPT2:
    def __init__(self, folder: Path) -> None:
        self.config = json.loads((folder / "config.json").read_text())
        self.tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
        stored = opsmith.load(folder / "model.safetensors")
        self.weights = {name.removeprefix("transformer."): w for name, w in stored.items()}

    def _norm(self, x: Tensor, name: str) -> Tensor:
        weight, bias = self.weights[f"{name}.weight"], self.weights[f"{name}.bias"]
        return F.layer_norm(x, weight.shape, weight, bias, self.config["layer_norm_epsilon"])

    def _affine(self, x: Tensor, name: str) -> Tensor:
        return opsmith.addmm(self.weights[f"{name}.bias"], x, self.weights[f"{name}.weight"])

    def _attend(self, x: Tensor, layer: int, cache: Cache) -> Tensor:
        heads = self._affine(x, f"h.{layer}.attn.c_attn").view(
            1, len(x), 3, self.config["n_head"], -1
        )
        query, key, value = heads.permute(2, 0, 3, 1, 4)
        if layer in cache:
            key, value = (
                opsmith.cat(pair, 2) for pair in zip(cache[layer], (key, value), strict=True)
            )
        cache[layer] = key, value
        mask = None
        if len(x) > 1:
            mask = opsmith.ones(len(x), key.size(2), dtype=opsmith.bool).tril(key.size(2) - len(x))
        mixed = F.scaled_dot_product_attention(query, key, value, mask)
        return self._affine(mixed.transpose(1, 2).reshape(x.shape), f"h.{layer}.attn.c_proj")

    def logits(self, tokens: list[int], cache: Cache) -> Tensor:
        """The scores of the token that follows `tokens`, which come after those in `cache`."""
        start = cache[0][0].size(2) if cache else 0
        if not 0 < len(tokens) <= self.config["n_positions"] - start:
            raise ValueError(f"the model reads from 1 to {self.config['n_positions']} tokens")
        x = F.embedding(opsmith.tensor(tokens), self.weights["wte.weight"])
        x = x + self.weights["wpe.weight"][start : start + len(tokens)]
        for layer in range(self.config["n_layer"]):
            x = x + self._attend(self._norm(x, f"h.{layer}.ln_1"), layer, cache)
            hidden = self._affine(self._norm(x, f"h.{layer}.ln_2"), f"h.{layer}.mlp.c_fc")
            x = x + self._affine(F.gelu(hidden, approximate="tanh"), f"h.{layer}.mlp.c_proj")
        return F.linear(self._norm(x[-1], "ln_f"), self.weights["wte.weight"])

    @opsmith.inference_mode()
    def generate(self, prompt: str, count: int) -> Iterator[int]:
        """The most likely next token, `count` times over."""
        tokens = self.tokenizer.encode(prompt).ids
        cache: Cache = {}
        for _ in range(count):
            tokens = [int(self.logits(tokens, cache).argmax())]
            yield tokens[0]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("prompt", nargs="?", default="The best way to learn a language is")
    parser.add_argument("--tokens", type=int, default=20, help="how many tokens to add")
    parser.add_argument("--model", default=DEFAULT_MODEL, help="a Hugging Face name, or a folder")
    arguments = parser.parse_args()
    model = GPT2(fetch(arguments.model))
    tokens = list(model.generate(arguments.prompt, arguments.tokens))
    print(arguments.prompt + model.tokenizer.decode(tokens))


if __name__ == "__main__":
    main()
