"""Saves a whole training step for scikit-learn's digits as a plan, which train_step.c runs."""

import argparse
from pathlib import Path

from sklearn.datasets import load_digits

import opsmith
from opsmith import Tensor, nn

BATCH = 32


def network() -> nn.Module:
    return nn.Sequential(nn.Linear(64, 128), nn.ReLU(), nn.Linear(128, 10))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="for step.plan and data.safetensors")
    folder = parser.parse_args().folder

    opsmith.manual_seed(0)
    pixels, classes = load_digits(return_X_y=True)
    images, labels = opsmith.tensor(pixels / 16, dtype=opsmith.float32), opsmith.tensor(classes)
    model = network()
    optimizer = opsmith.optim.AdamW(model.parameters(), lr=5e-3)

    @opsmith.plan.capture
    def step(images: Tensor, labels: Tensor) -> Tensor:
        optimizer.zero_grad()
        loss = nn.functional.cross_entropy(model(images), labels)
        loss.backward()
        optimizer.step()
        return loss.detach()

    # The first call makes the optimiser's state. The next two agree, and so give the plan.
    for _ in range(3):
        step(images[:BATCH], labels[:BATCH])
    folder.mkdir(parents=True, exist_ok=True)
    step.save(folder / "step.plan", dict(model.named_parameters()))
    opsmith.save({"images": images, "labels": labels}, folder / "data.safetensors")


if __name__ == "__main__":
    main()
