"""Imports and includes only go downwards. docs/architecture.md describes the layers."""

import re

from harness.process import ROOT

PYTHON = [
    "_build _loading",
    "_core _cython _bridge _errors _generated return_types capi",
    "_bytes _compositions _construction _determinism _dtypes _factorisations _files _hooks _legacy _modes _pack_check "
    "_pickling _printing _random _sparse _switches _tensor_methods _tensors autograd backends fft linalg masked "
    "multiprocessing random rwkv7 signal sparse special testing torch_ops types version",
    "nn optim utils distributions accelerator amp cuda distributed tape plan executorch _checkpoint _weights",
    "_tools _harness packs __main__",
]
NATIVE = "abi memory simd direct runtime safety autograd ops tensor files weights optim distributed cuda kernels support rwkv7 squared_relu tape plan et flodl".split()


def test_no_python_module_imports_a_higher_layer_or_the_package_itself():
    layers = {name: height for height, names in enumerate(PYTHON) for name in names.split()}
    package, upward = ROOT / "src/opsmith", []
    for path in set(package.rglob("*.p[xy]*")) - {
        package / "__init__.py",
        *package.rglob("*.pyc"),
        *package.rglob("*.pyi"),
    }:
        own = layers[path.relative_to(package).parts[0].partition(".")[0]]
        code = re.sub(r"if TYPE_CHECKING:\n(\n|    .*\n)*", "", path.read_text())
        for name in re.findall(r"^\s*(?:from|c?import) opsmith\b\.?(\w*)", code, re.M):
            upward += [(path.name, name)] * (not name or layers[name] > own)
    assert upward == []


def test_no_native_folder_includes_a_later_one():
    upward = []
    for path in filter(lambda path: path.is_file(), (ROOT / "native").rglob("*")):
        own = NATIVE.index(path.relative_to(ROOT / "native").parts[0])
        upward += [
            (path.name, folder)
            for folder in re.findall(r'#include "(\w+)/', path.read_text())
            if folder in NATIVE[own + 1 :]
        ]
    assert upward == []
