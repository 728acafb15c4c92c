"""Automatic differentiation."""

from opsmith.autograd._function import Function, FunctionCtx
from opsmith.autograd._passes import backward, detect_anomaly, grad, node_count, set_detect_anomaly

__all__ = ["Function", "FunctionCtx", "backward", "detect_anomaly", "grad", "node_count"]
__all__ += ["set_detect_anomaly"]
