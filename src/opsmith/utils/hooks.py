"""What registering a hook returns."""

from opsmith._hooks import RemovableHandle

__all__ = ["RemovableHandle"]
