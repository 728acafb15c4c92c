"""Reads an entry's `python` list: the names under which Python offers it."""

from .model import FUNCTIONAL, METHOD, PRIVATE, PROPERTY, TOP, Place, Signature
from .names import check_python_name
from .problems import Fault, suggest

NAMESPACES = (TOP, METHOD, PROPERTY, PRIVATE, FUNCTIONAL, "linalg", "fft", "special")
_SHORT = {"function": TOP, "method": METHOD} | {name: name for name in NAMESPACES[2:]}


def parse(text: str, signature: Signature, family: str, pack: str | None) -> Place:
    # A family's name is a namespace too, and `internal` is its private one.
    own = {family: family, "internal": f"{PRIVATE}_{family}"}
    if text in _SHORT:
        namespace = _SHORT[text]
        name = signature.name.removeprefix(f"{namespace}_")
    elif text in own:
        namespace, name = own[text], signature.name.removeprefix(f"{family}_")
    else:
        namespace, _, name = text.rpartition(".")
        namespace = TOP if namespace == pack else namespace
        if namespace not in NAMESPACES:
            fix = suggest(namespace, NAMESPACES) if namespace else suggest(text, _SHORT | own)
            raise Fault(f"unknown Python place '{text}'", fix)
    check_python_name(name)
    receiver = signature.parameter("self")
    if namespace in (METHOD, PROPERTY) and not (receiver and receiver.type.is_one_tensor):
        raise Fault(f"'{text}' needs a parameter 'Tensor self'", "add one, or use 'function'")
    if namespace == PROPERTY and len(signature.parameters) > 1:
        raise Fault("a property takes only 'self'", "use 'method'")
    if receiver and signature.parameter("input"):
        raise Fault("Python calls 'self' 'input', which is taken", "rename one of the two")
    for parameter in signature.parameters:
        if not parameter.type.base.stub:
            fault = f"Python cannot pass a {parameter.type.base.name}"
            raise Fault(fault, "remove 'python', or give the type a 'stub' and a reader")
    for result in signature.results:
        if not result.type.base.result_stub:
            fault = f"Python cannot receive a {result.type.base.name}"
            raise Fault(fault, "remove 'python', or give the type a 'result_stub' and a wrapper")
    return Place(namespace, name)
