"""libflodl over a stand-in for libopsmith's CUDA functions, which notes each call and succeeds."""

import ctypes
import functools
import os
import tempfile
from pathlib import Path

from harness.ctypes_binding import PACKAGE, c
from harness.process import run

GIVEN, MADE = 0x1000, 0x2000  # The handles that a test passes, and that the stand-in returns.
_HANDLES = ("Graph", "Event", "Stream", "Communicator", "CommunicatorGroup")
_FREES = {c.types[name]["free"]: c.types[name]["c"] for name in _HANDLES}
_FUNCTIONS = {
    symbol: described
    for symbol, described in c.functions.items()
    if "needs" in described or symbol == "opsmith_cuda_manual_seed"
}
_PRELUDE = """
#include <opsmith.h>
#include <stdio.h>
#include <string.h>
char calls[4096];
#define NOTE(...) sprintf(calls + strlen(calls), __VA_ARGS__)
"""


def _definition(symbol, returns, parameters):
    inputs = [p["name"] for p in parameters if p["role"] == "input" and p["c"] != "double"]
    values = "".join(f", (long){name}" for name in inputs)
    body = f'NOTE("{symbol.removeprefix("opsmith_")}({"%ld," * len(inputs)}),"{values});'
    body += "".join(f"*{p['name']} = (void*){MADE};" for p in parameters if "owned" in p.values())
    listed = ", ".join(f"{p['c']} {p['name']}" for p in parameters) or "void"
    return f"{returns} {symbol}({listed}) {{ {body} return {'0' * (returns != 'void')}; }}\n"


@functools.cache
def library():
    source = _PRELUDE + "".join(
        [_definition(symbol, f["returns"], f["parameters"]) for symbol, f in _FUNCTIONS.items()]
        + [
            _definition(symbol, "void", [{"name": "handle", "c": kind, "role": "input"}])
            for symbol, kind in _FREES.items()
        ]
    )
    with tempfile.TemporaryDirectory() as folder:
        # The loader knows a library by its name, and the real one may be loaded already.
        original = (PACKAGE / "lib/libflodl.so.1").read_bytes()
        copy, stand_in = Path(folder, "libflodx.so.1"), Path(folder, "stand_in.so")
        copy.write_bytes(original.replace(b"libflodl.so.1", b"libflodx.so.1"))
        flags = ["-shared", "-fPIC", f"-I{PACKAGE}/include", f"-Wl,--no-as-needed,-rpath,{folder}"]
        run(os.environ.get("CC", "cc"), *flags, copy, "-xc", "-", "-o", stand_in, input=source)
        return ctypes.CDLL(stand_in)


def read_calls(text, scope):
    """The calls in `text`, each as its name and its arguments."""
    names = [symbol.removeprefix("opsmith_") for symbol in [*_FUNCTIONS, *_FREES]]
    noting = {name: lambda *arguments, name=name: (name, *arguments) for name in names}
    return eval(f"[{text}]", noting | scope | {"MADE": MADE})


def take_calls():
    noted = (ctypes.c_char * 4096).in_dll(library(), "calls")
    text, noted.value = noted.value.decode(), b""
    return read_calls(text, {})
