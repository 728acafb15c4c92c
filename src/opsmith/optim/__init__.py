"""Optimisers and learning-rate schedules."""

from opsmith.optim import lr_scheduler
from opsmith.optim._adam import Adam, AdamW
from opsmith.optim._optimizer import Optimizer
from opsmith.optim._rmsprop import RMSprop
from opsmith.optim._sgd import SGD

__all__ = ["SGD", "Adam", "AdamW", "Optimizer", "RMSprop", "lr_scheduler"]
