# Generated from the registry. Do not edit.
