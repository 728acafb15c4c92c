"""Turns a registry of YAML op declarations into C, C++, Cython, stubs, docs and tests."""
