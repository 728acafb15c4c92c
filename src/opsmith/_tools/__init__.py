"""The highest layer: the `opsmith` command."""
