"""Trains a small RWKV-7 character model on Python's own manual, then lets it write."""

import argparse
from pydoc_data.topics import topics

import opsmith as torch
from opsmith import Tensor, nn
from opsmith.nn import functional as F

WIDTH, HEAD, LAYERS, BATCH, LENGTH = 128, 64, 2, 8, 64
HEADS = WIDTH // HEAD

# What a layer remembers: the recurrence's state, and the last input of each of its two halves.
Memory = tuple[Tensor, Tensor, Tensor]


def shifted(x: Tensor, last: Tensor) -> Tensor:
    """Each step's previous input."""
    return torch.cat([last, x[:, :-1]], 1)


class Layer(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.norm1, self.norm2 = nn.LayerNorm(WIDTH), nn.LayerNorm(WIDTH)
        self.mix1, self.mix2 = nn.Parameter(torch.rand(WIDTH)), nn.Parameter(torch.rand(WIDTH))
        self.project = nn.Linear(WIDTH, 6 * WIDTH, bias=False)
        self.w0 = nn.Parameter(torch.linspace(-5, 1, HEAD).repeat(HEADS))
        self.norm_heads = nn.GroupNorm(HEADS, WIDTH, eps=64e-5)
        self.out = nn.Linear(WIDTH, WIDTH, bias=False)
        self.up, self.down = nn.Linear(WIDTH, 2 * WIDTH), nn.Linear(2 * WIDTH, WIDTH)

    def forward(self, x: Tensor, memory: Memory) -> tuple[Tensor, Memory]:
        state, last1, last2 = memory
        x1 = self.norm1(x)
        r, w, k, v, rate, gate = self.project(x1.lerp(shifted(x1, last1), self.mix1)).chunk(6, -1)
        kappa = F.normalize(k.unflatten(-1, (HEADS, HEAD)), dim=-1).flatten(2)
        a, b = -kappa, kappa * rate.sigmoid()
        if torch.is_grad_enabled():
            y, state = torch.rwkv7.wkv_differentiable(r, w, k, v, a, b, state, w0=self.w0)
        else:
            y = torch.rwkv7.wkv(r, w, k, v, a, b, state, w0=self.w0)
        x = x + self.out(self.norm_heads(y.flatten(0, 1)).view_as(y) * gate.sigmoid())
        x2 = self.norm2(x)
        x = x + self.down(F.squared_relu(self.up(x2.lerp(shifted(x2, last2), self.mix2))))
        return x, (state, x1[:, -1:], x2[:, -1:])


class Model(nn.Module):
    def __init__(self, characters: int) -> None:
        super().__init__()
        self.embed = nn.Embedding(characters, WIDTH)
        self.layers = nn.ModuleList(Layer() for _ in range(LAYERS))
        self.head = nn.Sequential(nn.LayerNorm(WIDTH), nn.Linear(WIDTH, characters))

    def forward(self, tokens: Tensor, memories: list[Memory]) -> Tensor:
        """The logits after each token. `memories` moves on to the end of the tokens."""
        x = self.embed(tokens)
        for index, layer in enumerate(self.layers):
            x, memories[index] = layer(x, memories[index])
        logits: Tensor = self.head(x)
        return logits


def blank(batch: int) -> list[Memory]:
    last = torch.zeros(batch, 1, WIDTH)
    return [(torch.zeros(batch, HEADS, HEAD, HEAD), last, last) for _ in range(LAYERS)]


def train(model: Model, data: Tensor, steps: int) -> None:
    optimizer = torch.optim.AdamW(model.parameters(), lr=3e-3)
    for step in range(1, steps + 1):
        windows = data[torch.randint(len(data) - LENGTH, (BATCH, 1)) + torch.arange(LENGTH + 1)]
        logits = model(windows[:, :-1], blank(BATCH))
        loss = F.cross_entropy(logits.flatten(0, 1), windows[:, 1:].flatten())
        optimizer.zero_grad()
        loss.backward()
        optimizer.step()
        if step == 1 or step % 50 == 0:
            print(f"step {step}: loss {loss.item():.3f}")


def write(model: Model, tokens: list[int], length: int) -> float:
    """Extends `tokens` one step at a time. Returns how far its logits are from one long call's."""
    memories, stepwise = blank(1), []
    for position in range(length):
        stepwise.append(model(torch.tensor([[tokens[position]]]), memories)[0, 0])
        if position + 1 == len(tokens):
            tokens.append(int(torch.multinomial((stepwise[-1] / 0.7).softmax(-1), 1)))
    whole = model(torch.tensor([tokens[:length]]), blank(1))[0]
    return float((torch.stack(stepwise) - whole).abs().max())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--steps", type=int, default=600)
    steps = parser.parse_args().steps
    torch.manual_seed(0)
    text = "\n".join(topics.values())
    alphabet = sorted(set(text))
    codes = {character: code for code, character in enumerate(alphabet)}
    model = Model(len(alphabet))
    train(model, torch.tensor([codes[character] for character in text]), steps)
    tokens = [codes[character] for character in "The "]
    with torch.no_grad():
        difference = write(model, tokens, 300)
    print("".join(alphabet[token] for token in tokens))
    print(f"stepwise and whole-sequence logits differ by at most {difference:.1e}")


if __name__ == "__main__":
    main()
