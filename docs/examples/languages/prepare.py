"""Writes what the programs beside this start from: weights, scikit-learn's digits, and a plan."""

import argparse
from pathlib import Path

from sklearn.datasets import load_digits

import opsmith
from opsmith import Tensor, nn


@opsmith.plan.capture
def accuracy(
    w0: Tensor, b0: Tensor, w2: Tensor, b2: Tensor, images: Tensor, labels: Tensor
) -> Tensor:
    with opsmith.no_grad():
        scores = nn.functional.linear(nn.functional.linear(images, w0, b0).relu(), w2, b2)
        return (scores.argmax(1) == labels).float().mean()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="for start.safetensors and accuracy.plan")
    folder = parser.parse_args().folder

    opsmith.manual_seed(0)
    pixels, classes = load_digits(return_X_y=True)
    images, labels = opsmith.tensor(pixels / 16, dtype=opsmith.float32), opsmith.tensor(classes)
    model = nn.Sequential(nn.Linear(64, 128), nn.ReLU(), nn.Linear(128, 10))
    start = {**model.state_dict(), "images": images, "labels": labels}
    for _ in range(2):  # Two calls that agree give the plan.
        accuracy(*start.values())
    folder.mkdir(parents=True, exist_ok=True)
    opsmith.save(start, folder / "start.safetensors")
    accuracy.save(folder / "accuracy.plan")


if __name__ == "__main__":
    main()
