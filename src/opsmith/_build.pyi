# The build writes this module.
VERSION: str
TORCH_VERSION: str
EXECUTORCH_VERSION: str
SUPPORT_VERSION: int
