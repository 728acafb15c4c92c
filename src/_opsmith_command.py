"""Starts the `opsmith` command. It is outside the package, which may refuse to be imported."""

import sys


def main() -> None:
    try:
        from opsmith._tools import cli
    except ImportError as error:
        sys.exit(f"opsmith cannot start: {error}")
    cli.main()
