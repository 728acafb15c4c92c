"""Turns a registry of YAML op declarations into C, C++, Cython, Rust, Go, stubs, docs and tests.

Its modules import each other relatively, since the wheel installs this folder inside `opsmith`.
"""
