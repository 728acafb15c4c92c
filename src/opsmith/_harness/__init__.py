"""What the generated tests call, in opsmith and in packs. It needs pytest and PyTorch's Python."""

import pytest

pytest.register_assert_rewrite(f"{__name__}.compare", f"{__name__}.op_case")
