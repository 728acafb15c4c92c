"""Whether libtorch may use algorithms whose results differ from run to run."""

from opsmith._generated import private

_MODES = ("default", "warn", "error")


def use_deterministic_algorithms(mode: bool, *, warn_only: bool = False) -> None:
    """Makes ops repeat their results exactly. One that cannot raises an error, or only warns."""
    private.set_switch("deterministic.enabled", mode)
    private.set_switch("deterministic.warn_only", warn_only)


def are_deterministic_algorithms_enabled() -> bool:
    """What `use_deterministic_algorithms` was last given."""
    return private.get_switch("deterministic.enabled")


def is_deterministic_algorithms_warn_only_enabled() -> bool:
    """The `warn_only` that `use_deterministic_algorithms` was last given."""
    return private.get_switch("deterministic.warn_only")


def set_deterministic_debug_mode(debug_mode: int | str) -> None:
    """The same switches as one level: "default", "warn" or "error", or 0, 1 or 2."""
    level = _MODES.index(debug_mode) if debug_mode in _MODES else debug_mode
    if level not in (0, 1, 2):
        raise RuntimeError(f"debug_mode must be one of {_MODES} or 0, 1 or 2, not {debug_mode!r}")
    use_deterministic_algorithms(level != 0, warn_only=level == 1)


def get_deterministic_debug_mode() -> int:
    """The level, as a number."""
    warns = is_deterministic_algorithms_warn_only_enabled()
    return 2 - warns if are_deterministic_algorithms_enabled() else 0
