"""Trains a small convolutional network on scikit-learn's 8 x 8 handwritten digits.

The training step is captured, so after its first few calls it runs without Python.
resume_digits.c trains the network further from C.
"""

import argparse
import time
from pathlib import Path

from sklearn.datasets import load_digits

import opsmith
from opsmith import Tensor, nn

EPOCHS = 12
BATCH = 32
HELD_OUT = 360


def network() -> nn.Module:
    return nn.Sequential(
        nn.Conv2d(1, 16, 3, padding=1),
        nn.BatchNorm2d(16),
        nn.ReLU(),
        nn.Conv2d(16, 32, 3, padding=1),
        nn.ReLU(),
        nn.MaxPool2d(2),
        nn.Flatten(),
        nn.Linear(32 * 4 * 4, 10),
    )


def accuracy(model: nn.Module, images: Tensor, labels: Tensor) -> float:
    model.eval()
    with opsmith.no_grad():
        return float((model(images).argmax(1) == labels).float().mean())


def train(model: nn.Module, images: Tensor, labels: Tensor, epochs: int) -> None:
    optimizer = opsmith.optim.AdamW(model.parameters(), lr=5e-3)
    schedule = opsmith.optim.lr_scheduler.CosineAnnealingLR(optimizer, epochs)

    @opsmith.plan.capture
    def step(images: Tensor, labels: Tensor) -> Tensor:
        optimizer.zero_grad()
        loss = nn.functional.cross_entropy(model(images), labels)
        loss.backward()
        optimizer.step()
        return loss.detach()

    start = time.perf_counter()
    for epoch in range(1, epochs + 1):
        model.train()
        batches = opsmith.randperm(len(labels)).split(BATCH)
        losses = [step(images[batch], labels[batch]).item() for batch in batches]
        schedule.step()
        mean, seconds = sum(losses) / len(losses), time.perf_counter() - start
        print(f"epoch {epoch:2}/{epochs}  loss {mean:.4f}  {seconds:.1f} s", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--epochs", type=int, default=EPOCHS)
    parser.add_argument("--load", metavar="FILE", help="weights to start from")
    parser.add_argument("--save", metavar="FOLDER", type=Path, help="for the weights and the data")
    arguments = parser.parse_args()

    opsmith.manual_seed(0)
    digits = load_digits()
    shuffled = opsmith.randperm(len(digits.target))
    images = opsmith.tensor(digits.images, dtype=opsmith.float32)[shuffled, None] / 16
    labels = opsmith.tensor(digits.target)[shuffled]
    test_images, train_images = images[:HELD_OUT], images[HELD_OUT:]
    test_labels, train_labels = labels[:HELD_OUT], labels[HELD_OUT:]

    model = network()
    if arguments.load:
        model.load_state_dict(opsmith.load(arguments.load))
    if arguments.epochs > 0:
        train(model, train_images, train_labels, arguments.epochs)
    if arguments.save:
        arguments.save.mkdir(parents=True, exist_ok=True)
        opsmith.save(model.state_dict(), arguments.save / "model.safetensors")
        data = {"images": train_images, "labels": train_labels}
        opsmith.save(data, arguments.save / "data.safetensors")
    score = accuracy(model, test_images, test_labels)
    print(f"Accuracy on {HELD_OUT} held-out images: {score:.1%}\n")


if __name__ == "__main__":
    main()
