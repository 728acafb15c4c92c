# Generated from the registry. Do not edit.
"""Only type checkers use this module, through its stub."""
