"""A small classifier and its training step, for either library."""

import torch


def network(t):
    # A bias before the normalisation would have only rounding for a gradient, which Adam magnifies.
    layers = t.nn.Linear(5, 9, bias=False), t.nn.BatchNorm1d(9), t.nn.Tanh(), t.nn.Dropout(0.25)
    return t.nn.Sequential(*layers, t.nn.Linear(9, 3))


def batches(t, dtype=None):
    return lambda: (t.randn(8, 5, dtype=dtype), t.randint(3, (8,)))


def optimizer_of(t, name, params, **settings):
    fused = {"fused": True} if t is torch else {}
    return getattr(t.optim, name)(params, **({"lr": 0.01} | fused | settings))


def training_step(t, model, optimizer):
    def step(x, y):
        optimizer.zero_grad()
        loss = t.nn.functional.cross_entropy(model(x), y)
        loss.backward()
        optimizer.step()
        return loss.detach()

    return step


def training(t, name="AdamW", **settings):
    """A step, its model and its optimiser."""
    model = network(t)
    optimizer = optimizer_of(t, name, model.parameters(), **settings)
    return training_step(t, model, optimizer), model, optimizer
