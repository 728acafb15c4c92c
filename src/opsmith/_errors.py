"""The exceptions that have no built-in class."""


class OutOfMemoryError(RuntimeError):
    """An allocation failed."""

    __module__ = "opsmith"


class LinAlgError(RuntimeError):
    """A factorisation or solver failed, as on a singular matrix."""

    __module__ = "opsmith.linalg"


class ExecuTorchError(RuntimeError):
    """The ExecuTorch runtime failed. `name` and `code` are its own for the failure."""

    __module__ = "opsmith.executorch"

    def __init__(self, message: str, code: int = 1) -> None:
        super().__init__(message)
        self.code = code
        self.name = message.partition(":")[0]
