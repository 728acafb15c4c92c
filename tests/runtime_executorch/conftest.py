import pytest

from opsmith import executorch as et


@pytest.fixture
def load(programs):
    return lambda name, method="forward", **options: et.load_program(
        programs / f"{name}.pte"
    ).load_method(method, **options)
