# cython: binding=True
"""The two things that a model does all the time: calling a module, and reading one of its parts."""

from cpython.object cimport PyObject, PyObject_Call

cdef extern from "Python.h":
    ctypedef object (*getattrofunc)(object, object)
    ctypedef struct Type "PyTypeObject":
        getattrofunc tp_getattro
    PyObject* _PyType_Lookup(Type* kind, object name)
    PyObject* _PyObject_GenericGetAttrWithDict(object value, object name, PyObject* own, int is_quiet) except? NULL
    object PyObject_GenericGetAttr(object value, object name)
    object PyObject_GenericGetDict(object value, void* unused)
    Type* Py_TYPE(object value)
    void Py_DECREF(PyObject* value)

cdef object PLAIN_ACCESS = object.__getattribute__
cdef object ABSENT = object()
cdef tuple REGISTRIES = ("_parameters", "_buffers", "_modules")
cdef tuple HOOKS = ("_forward_hooks", "_forward_pre_hooks", "_backward_hooks", "_backward_pre_hooks")
cdef tuple global_hooks = ()
cdef object call_with_hooks = None


def provide(tuple hooks, call):
    global global_hooks, call_with_hooks
    global_hooks, call_with_hooks = hooks, call


cdef object part_of(object module, object name):
    cdef dict own = PyObject_GenericGetDict(module, NULL)
    for key in REGISTRIES:
        registry = own.get(key)
        if type(registry) is dict:
            part = (<dict>registry).get(name, ABSENT)
            if part is not ABSENT:
                return part
        elif registry is not None and name in registry:
            return registry[name]
    return ABSENT


def find_part(self, name):
    """The parameter, buffer or child of that name."""
    part = part_of(self, name)
    # Asking again raises the first error, which may be from inside a property.
    return PyObject_GenericGetAttr(self, name) if part is ABSENT else part


cdef object FIND_PART = find_part


cdef object attribute(object module, object name):
    """What CPython does for a class with `find_part` as its `__getattr__`, less the exception that
    it would make and drop for each part."""
    cdef PyObject* found = _PyObject_GenericGetAttrWithDict(module, name, NULL, True)
    if found == NULL:
        part = part_of(module, name)
        return PyObject_GenericGetAttr(module, name) if part is ABSENT else part
    value = <object>found
    Py_DECREF(found)
    return value


cdef inline void quicken(Type* kind) noexcept:
    # CPython puts its own function back if either method is assigned.
    if kind.tp_getattro != attribute and (
        _PyType_Lookup(kind, "__getattr__") == <PyObject*>FIND_PART
        and _PyType_Lookup(kind, "__getattribute__") == <PyObject*>PLAIN_ACCESS
    ):
        kind.tp_getattro = attribute


cdef inline bint is_filled(object hooks) except -1:
    return len(<dict>hooks) if isinstance(hooks, dict) else bool(hooks)


def call(self, /, *arguments, **keywords):
    """Runs `forward`, with any hooks around it."""
    cdef dict own = PyObject_GenericGetDict(self, NULL)
    quicken(Py_TYPE(self))
    for key in HOOKS:
        if is_filled(own.get(key)):
            return call_with_hooks(self, arguments, keywords)
    for hooks in global_hooks:
        if is_filled(hooks):
            return call_with_hooks(self, arguments, keywords)
    return PyObject_Call(self.forward, arguments, keywords)
