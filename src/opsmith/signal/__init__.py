"""Signal processing."""

from opsmith.signal import windows

__all__ = ["windows"]
