"""Describes the public names of the opsmith that is installed, and compares two descriptions.

A description maps each dotted name to one of:
- "module", "class(its public bases)", "special method", "attribute" or "settable attribute";
- "= " and a constant's value;
- a list of signatures, which has one for each overload of an op.
"""

import ast
import enum
import importlib
import inspect
import pkgutil
import re
from types import ModuleType

import opsmith

# Double-underscore names that are Python's own bookkeeping, and not a protocol that callers use.
BOOKKEEPING = set(
    """annotations class_getitem dataclass_fields dataclass_params dict doc getnewargs getstate init
    match_args module new orig_bases parameters post_init pyx_vtable reduce reduce_cython reduce_ex
    setstate setstate_cython slots weakref abstractmethods getattribute""".split()
)
UNKNOWN = "(*args, **kwargs)"


def is_public(name):
    return not name.startswith("_") or (name.endswith("__") and name[2:-2] not in BOOKKEEPING)


def is_ours(value):
    return getattr(value, "__module__", type(value).__module__).partition(".")[0] == "opsmith"


def literal(value):
    """A value as Python's parser can read it, and with no address in it."""
    if isinstance(value, enum.Enum):
        return f"{type(value).__name__}.{value.name}"
    text = repr(value)
    return repr(getattr(value, "__name__", type(value).__name__)) if text[0] == "<" else text


class Spelled(str):
    __repr__ = str.__str__


def signatures(function, method=False):
    if isinstance(function, opsmith._core.Op):
        return re.findall(rf"^{function.__name__}(\(.*\))(?: -> .*)?$", function.__doc__, re.M)
    try:
        parameters = list(inspect.signature(function).parameters.values())
    except ValueError:
        return [UNKNOWN]
    if method and parameters and parameters[0].kind != parameters[0].VAR_POSITIONAL:
        del parameters[0]
    for index, p in enumerate(parameters):
        default = p.empty if p.default is p.empty else Spelled(literal(p.default))
        parameters[index] = p.replace(annotation=p.empty, default=default)
    return [str(inspect.Signature(parameters))]


def members(name, cls, owners):
    """What `owners`, which are classes that `cls` is or inherits from, give it."""
    for key in sorted({key for owner in owners for key in vars(owner) if is_public(key)}):
        raw = inspect.getattr_static(cls, key)
        if isinstance(raw, property):
            yield f"{name}.{key}", "settable attribute" if raw.fset else "attribute"
        elif inspect.isfunction(getattr(type(raw), "__set__", None)):
            yield f"{name}.{key}", "settable attribute"
        elif isinstance(raw, staticmethod | classmethod):
            yield f"{name}.{key}", signatures(getattr(cls, key))
        elif callable(raw) and key.endswith("__") and key != "__call__":
            yield f"{name}.{key}", "special method"  # Python passes its arguments by position.
        elif callable(raw):
            yield f"{name}.{key}", signatures(raw, method=True)
        elif isinstance(getattr(cls, key, None), enum.Enum):
            yield f"{name}.{key}", f"= {getattr(cls, key).value!r}"
        else:
            yield f"{name}.{key}", "attribute"


def public_modules():
    found, queue = {}, [opsmith]
    for module in queue:
        found[module.__name__] = module
        for child in pkgutil.iter_modules(getattr(module, "__path__", [])):
            if not child.name.startswith("_"):
                queue.append(importlib.import_module(f"{module.__name__}.{child.name}"))
    return found


def exports(module):
    """Its `__all__`, or else its ops and whatever is opsmith's own and has no underscore."""
    if hasattr(module, "__all__"):
        return {name: getattr(module, name) for name in module.__all__}
    values = {name: getattr(module, name) for name in dir(module)}
    return {
        name: value
        for name, value in values.items()
        if isinstance(value, opsmith._core.Op)
        or (name[0] != "_" and (isinstance(value, int | float | None) or is_ours(value)))
    }


def describe(inherited):
    """Without `inherited`, a member stands only under the first public class that brings it."""
    modules = public_modules()
    values = {
        f"{name}.{key}": value
        for name, module in modules.items()
        for key, value in exports(module).items()
        if type(value) is not ModuleType
    }
    classes = {value for value in values.values() if inspect.isclass(value)}
    described, seen = dict.fromkeys(modules, "module"), set()
    for name, value in values.items():
        if inspect.isclass(value):
            bases = [b for b in value.__mro__[1:-1] if b in classes or not is_ours(b)]
            given = [] if inherited else [b for base in bases for b in base.__mro__]
            described[name] = f"class({', '.join(base.__name__ for base in bases)})"
            if value in seen and not inherited:
                continue
            seen.add(value)
            has_init = inspect.isfunction(value.__init__)
            described[f"{name}()"] = signatures(value.__init__ if has_init else value, has_init)
            owners = [b for b in value.__mro__ if b not in given and (inherited or is_ours(b))]
            described.update(members(name, value, owners))
        elif callable(value):
            described[name] = signatures(value)
        elif inspect.ismodule(value) or type(value).__repr__ is object.__repr__:
            described[name] = "attribute"
            described.update(members(name, type(value), type(value).__mro__[:-1]))
        else:
            described[name] = f"= {value!r}"
    return dict(sorted(described.items()))


def parsed(signature):
    """The arguments, and each one's default and accepted types by name."""
    arguments = ast.parse(f"def f{signature}: ...").body[0].args
    positional = arguments.posonlyargs + arguments.args
    defaults = [None] * (len(positional) - len(arguments.defaults)) + arguments.defaults
    pairs = zip(positional + arguments.kwonlyargs, defaults + arguments.kw_defaults, strict=True)
    return arguments, {p.arg: (default, p.annotation) for p, default in pairs}


def alternatives(annotation):
    return set(re.findall(r"\w+", ast.unparse(annotation)))


def keeps(old, new):
    """Whether a parameter has its old default, and takes at least the types that it took."""
    (default, types), (new_default, new_types) = old, new
    if default and not (new_default and same_value(default, new_default)):
        return False
    return not (types and new_types) or alternatives(types) <= alternatives(new_types)


def same_value(first, second):
    try:
        return ast.literal_eval(first) == ast.literal_eval(second)
    except ValueError:
        return ast.dump(first) == ast.dump(second)


def binds_alike(old, new):
    """Whether every call that the old signature allowed binds the same way to the new one."""
    if old in (new, UNKNOWN):
        return True
    (was, before), (now, after) = parsed(old), parsed(new)
    places, new_places = ([p.arg for p in a.posonlyargs + a.args] for a in (was, now))
    if len(new_places) < len(places) or len(now.posonlyargs) > len(was.posonlyargs):
        return False
    if was.vararg and (not now.vararg or len(new_places) > len(places)):
        return False
    if was.kwarg and not now.kwarg:
        return False
    renamed = dict(zip([p.arg for p in was.posonlyargs], new_places, strict=False))
    if [renamed.get(name, name) for name in places] != new_places[: len(places)]:
        return False
    before = {renamed.get(name, name): value for name, value in before.items()}
    return all(name in after and keeps(before[name], after[name]) for name in before) and all(
        default for name, (default, _) in after.items() if name not in before
    )


def remains(old, new):
    if isinstance(old, list) and isinstance(new, list):
        return all(any(binds_alike(was, now) for now in new) for was in old)
    if old == "attribute":
        return isinstance(new, str) and new.endswith("attribute")
    if str(old).startswith("class(") and str(new).startswith("class("):
        return set(re.findall(r"\w+", old)) <= set(re.findall(r"\w+", new))
    return old == new


def breaks(old, new):
    """Each old name that is gone or that changed, with what it was and what it is."""
    return {
        name: (was, new.get(name)) for name, was in old.items() if not remains(was, new.get(name))
    }
