"""Sends batches between processes. Large memory goes through an anonymous file, not the pipe."""

import io
import os
import pickle
from multiprocessing import reduction
from multiprocessing.connection import Connection
from typing import Any

from opsmith._bytes import memory_of
from opsmith._core import Tensor
from opsmith._generated import constants, private, top

_MOST_IN_THE_PIPE = 1 << 16  # Bytes.


class _Pickler(pickle.Pickler):
    def __init__(self, file: io.BytesIO) -> None:
        super().__init__(file, pickle.HIGHEST_PROTOCOL)
        self.tensors: dict[int, tuple[int, Tensor]] = {}

    def persistent_id(self, obj: Any) -> int | None:
        if type(obj) is not Tensor or obj.requires_grad or vars(obj):
            return None
        if (
            not obj.is_cpu
            or obj.layout is not constants.strided
            or (obj.ndim > 3 and not obj.is_contiguous())
        ):
            return None
        return self.tensors.setdefault(id(obj), (len(self.tensors), obj))[0]


def packed(value: Any) -> tuple[bytes, int | None]:
    """A message with a copy of the value, and the file that goes with it, if any."""
    pickler = _Pickler(text := io.BytesIO())
    pickler.dump(value)
    tensors = [private.tensor_resolve(x).contiguous() for _, x in pickler.tensors.values()]
    forms, memories = [(x.dtype, tuple(x.shape)) for x in tensors], list(map(memory_of, tensors))
    if sum(map(len, memories)) <= _MOST_IN_THE_PIPE:
        return pickle.dumps((text.getvalue(), forms, b"".join(memories))), None
    with open(os.memfd_create("opsmith-batch"), "wb") as file:
        file.writelines(memories)
        return pickle.dumps((text.getvalue(), forms, None)), os.dup(file.fileno())


def send(connection: Connection, message: bytes, descriptor: int | None) -> None:
    connection.send_bytes(message)
    if descriptor is not None:
        reduction.send_handle(connection, descriptor, None)
        os.close(descriptor)


def receive(connection: Connection) -> Any:
    text, forms, inline = pickle.loads(connection.recv_bytes())
    tensors = [top.empty(shape, dtype=dtype) for dtype, shape in forms]
    with (
        open(reduction.recv_handle(connection), "rb")
        if inline is None
        else io.BytesIO(inline) as file
    ):
        file.seek(0)
        for tensor in tensors:
            file.readinto(memory_of(tensor))
    unpickler = _Unpickler(io.BytesIO(text))
    unpickler.tensors = tensors
    return unpickler.load()


class _Unpickler(pickle.Unpickler):
    tensors: list[Tensor]

    def persistent_load(self, pid: int) -> Tensor:
        return self.tensors[pid]
