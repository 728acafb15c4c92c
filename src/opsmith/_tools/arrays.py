"""The inputs and outputs of `opsmith run`."""

import io
from collections.abc import Iterable
from typing import Any

import numpy as np
from numpy.typing import NDArray

from opsmith._core import Tensor
from opsmith._files import replace


def read(path: str) -> NDArray[Any]:
    try:
        # Mapping checks the header against the file's size before anything is allocated.
        return np.asarray(np.lib.format.open_memmap(path, "r"))
    except (ValueError, EOFError, OverflowError, SyntaxError) as error:
        raise ValueError(f"{path} is not a .npy file of numbers: {error}") from None


def has_dtype(name: str) -> bool:
    """Whether it is NumPy's own. The others, such as bfloat16, travel as 32-bit numbers."""
    return name in np.sctypeDict and np.dtype(name).isbuiltin == 1


def _as_array(output: Any) -> NDArray[Any]:
    if isinstance(output, Tensor):
        output = output.detach().cpu().resolve_conj().resolve_neg()
        if not has_dtype(str(output.dtype).removeprefix("opsmith.")):
            output = output.cfloat() if output.is_complex() else output.float()
    return np.asarray(output)


def report(outputs: Iterable[Any], path: str | None) -> None:
    """Prints the outputs, and writes them to a .npz file if there is a path."""
    arrays = list(map(_as_array, outputs))
    if path:
        named: dict[str, Any] = {f"output{i}": x for i, x in enumerate(arrays) if x.dtype != object}
        np.savez(archive := io.BytesIO(), **named)
        replace(path, archive.getbuffer())
    for index, array in enumerate(arrays):
        print(
            f"output {index}: {array.dtype} {array.shape}\n{np.array2string(array, threshold=64)}"
        )
