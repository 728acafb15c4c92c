"""Skips a language whose compiler is absent, and says so."""

import shutil

import pytest

from benchmarks.toolchains import COMPILERS


def needs(suffix):
    compiler = COMPILERS[suffix]
    reason = f"{compiler} is not installed, so that language was not tested"
    return pytest.mark.skipif(not shutil.which(compiler), reason=reason)


def each(*suffixes):
    return [pytest.param(suffix, marks=needs(suffix)) for suffix in suffixes or COMPILERS]
