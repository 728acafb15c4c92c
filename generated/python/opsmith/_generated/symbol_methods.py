# Generated from the registry by `make generate`. Do not edit.
"""Only type checkers use this module, through its stub."""
