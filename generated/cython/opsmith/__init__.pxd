# Generated from the registry by `make generate`. Do not edit.
