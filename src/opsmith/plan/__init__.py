"""Whole functions, recorded once and replayed natively."""

from opsmith.plan._capture import Captured, capture
from opsmith.plan._exported import from_exported
from opsmith.plan._plan import Plan, load

__all__ = ["Captured", "Plan", "capture", "from_exported", "load"]
