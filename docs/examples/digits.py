"""Trains a small convolutional network on scikit-learn's 8 x 8 handwritten digits."""

import time

from sklearn.datasets import load_digits

import opsmith
from opsmith import Tensor, nn

EPOCHS = 12
BATCH = 32
HELD_OUT = 360


def accuracy(model: nn.Module, images: Tensor, labels: Tensor) -> float:
    model.eval()
    with opsmith.no_grad():
        return float((model(images).argmax(1) == labels).float().mean())


def main() -> None:
    opsmith.manual_seed(0)
    digits = load_digits()
    shuffled = opsmith.randperm(len(digits.target))
    images = opsmith.tensor(digits.images, dtype=opsmith.float32)[shuffled, None] / 16
    labels = opsmith.tensor(digits.target)[shuffled]
    test_images, train_images = images[:HELD_OUT], images[HELD_OUT:]
    test_labels, train_labels = labels[:HELD_OUT], labels[HELD_OUT:]

    model = nn.Sequential(
        nn.Conv2d(1, 16, 3, padding=1),
        nn.BatchNorm2d(16),
        nn.ReLU(),
        nn.Conv2d(16, 32, 3, padding=1),
        nn.ReLU(),
        nn.MaxPool2d(2),
        nn.Flatten(),
        nn.Linear(32 * 4 * 4, 10),
    )
    optimizer = opsmith.optim.AdamW(model.parameters(), lr=5e-3)
    schedule = opsmith.optim.lr_scheduler.CosineAnnealingLR(optimizer, EPOCHS)

    start = time.perf_counter()
    for epoch in range(1, EPOCHS + 1):
        model.train()
        losses = []
        for batch in opsmith.randperm(len(train_labels)).split(BATCH):
            loss = nn.functional.cross_entropy(model(train_images[batch]), train_labels[batch])
            optimizer.zero_grad()
            loss.backward()
            optimizer.step()
            losses.append(loss.item())
        schedule.step()
        mean, seconds = sum(losses) / len(losses), time.perf_counter() - start
        print(f"epoch {epoch:2}/{EPOCHS}  loss {mean:.4f}  {seconds:.1f} s", flush=True)
    score = accuracy(model, test_images, test_labels)
    print(f"Accuracy on {HELD_OUT} held-out images: {score:.1%}\n")


if __name__ == "__main__":
    main()
