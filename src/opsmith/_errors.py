"""The exceptions that have no built-in class."""


class OutOfMemoryError(RuntimeError):
    """An allocation failed."""

    __module__ = "opsmith"


class LinAlgError(RuntimeError):
    """A factorisation or solver failed, as on a singular matrix."""

    __module__ = "opsmith.linalg"
