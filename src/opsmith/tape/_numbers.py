"""The numbers that a tape is given, as arrays and tensors."""

from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from opsmith._core import Tensor, from_numpy

Points = ArrayLike | Tensor


def real_array(value: Any) -> NDArray[Any]:
    array = np.asarray(value)
    if array.dtype.kind not in "biuf" or np.ma.is_masked(value):
        raise TypeError(f"a tape is evaluated on unmasked real numbers, not on {array.dtype}")
    return array


def as_tensor(value: Points, dtype: np.dtype[Any], like: Tensor | None) -> Tensor:
    """A tensor stays as it is. An array is shared if it can be, or goes to `like`'s device."""
    if like is not None:
        return value if isinstance(value, Tensor) else as_tensor(value, dtype, None).to(like.device)
    if type(value) is np.ndarray and value.dtype is dtype and value.flags.carray:
        return from_numpy(value)
    array = real_array(value).astype(dtype, copy=False)
    if not (array.flags.writeable and array.flags.aligned) or min((0, *array.strides)) < 0:
        array = array.copy()
    return from_numpy(array)


def as_numpy(result: Tensor) -> Any:
    """An array over the same memory, or a NumPy scalar."""
    array = result.numpy()
    return array if array.ndim else array[()]
