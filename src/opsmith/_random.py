"""The default random number generator."""

import opsmith._core as _core
from opsmith._construction import adopted
from opsmith._core import Generator, Tensor
from opsmith._generated import private

__all__ = ["default_generator", "get_rng_state", "initial_seed", "manual_seed", "seed"]
__all__ += ["set_rng_state"]

default_generator = private.default_generator("cpu")


def manual_seed(seed: int) -> Generator:
    """Seeds the default generator of every device, and returns the CPU's."""
    private.manual_seed(_core.seed_bits(int(seed)))
    return default_generator


def seed() -> int:
    """Seeds the default generators unpredictably, and returns the seed."""
    return manual_seed(default_generator.seed()).initial_seed()


def initial_seed() -> int:
    """The seed from which the CPU's default generator last started."""
    return default_generator.initial_seed()


def get_rng_state() -> Tensor:
    """The state of the CPU's default generator."""
    return default_generator.get_state()


def set_rng_state(new_state: Tensor) -> None:
    """Restores a state from `get_rng_state`."""
    default_generator.set_state(adopted(new_state))
