"""The path of a call that replays: finding its variant, checking Python's side, and the call."""

cimport cython
from cpython.dict cimport PyDict_GetItem, PyDict_Next, PyDict_Size
from cpython.mem cimport PyMem_Free, PyMem_Malloc
from cpython.object cimport PyObject, PyObject_TypeCheck, PyTypeObject
from cpython.pycapsule cimport PyCapsule_New
from cpython.ref cimport Py_XDECREF
from libc.string cimport memset

from opsmith._core cimport (
    Call, Tensor, finish, read_handle, read_tensor, release_gil, wrap_tensor,
)
from opsmith.capi.plan cimport *

import sys
from threading import RLock

import opsmith.plan._tree as _tree
from opsmith.plan._tree import Branch, Leaf, check_depth, join, leaves, token_of

ANY = object()  # In a dict's contents, stands for any value.
cdef object anything = ANY
cdef object MISSED = object()
cdef int most_depth = _tree.MOST_DEPTH
cdef object torch_tensor = None, torch_address = None, torch_wrap = None


cdef int bind_torch() except -1:
    global torch_tensor, torch_address, torch_wrap
    if torch_tensor is None and "torch" in sys.modules:
        import torch
        torch_address, torch_wrap = torch._C.TensorBase._cdata.__get__, torch._C._wrap_tensor_impl
        torch_tensor = torch.Tensor
    return 0


cdef bint is_torchs(object value) except -1:
    bind_torch()
    return torch_tensor is not None and PyObject_TypeCheck(value, <PyTypeObject*>torch_tensor)


cdef int flatten(object value, list key, list tensors, int depth) except -1:
    """Adds to `key` all that selects a plan but the tensors' own properties."""
    if depth > most_depth:
        check_depth(depth)
    kind = type(value)
    key.append(kind)
    if isinstance(value, Tensor):
        tensors.append(value)
    elif kind is int or kind is str or kind is bool or value is None:
        key.append(value)
    elif kind is float and <double>value != 0 and <double>value == <double>value:
        key.append(value)
    elif isinstance(value, (tuple, list)):
        key.append(len(value))
        for item in value:
            flatten(item, key, tensors, depth + 1)
    elif isinstance(value, dict):
        key.append(len(value))
        for name, item in value.items():
            key.append(name if type(name) is str else token_of(name))
            flatten(item, key, tensors, depth + 1)
    elif is_torchs(value):
        tensors.append(value)
    else:
        key.append(token_of(value))
    return 0


cdef inline bint is_as_it_was(object now, object then) except -1:
    if now is then or then is anything:
        return True
    return type(then) in (float, int, str, tuple) and token_of(now) == token_of(then)


@cython.final
cdef class Rate:
    """A group's learning rate, as a tensor that plans read."""

    cdef readonly dict group
    cdef readonly object tensor
    cdef object value
    cdef object __weakref__

    def __init__(self, group, tensor):
        self.group, self.tensor = group, tensor

    cpdef bint refresh(self) except -1:
        value = self.group.get("lr")
        if value is not self.value:
            if not isinstance(value, (float, int)):
                return False
            self.tensor.fill_(value)
            self.value = value
        return value is not None


@cython.final
cdef class Guards:
    """What a recording assumed of modules and optimisers. Each guard ends with its description."""

    cdef readonly list entries, contents, rates, writes

    def __cinit__(self):
        self.entries, self.contents, self.rates, self.writes = [], [], [], []

    cpdef object broken(self):
        cdef tuple guard, then
        cdef Py_ssize_t i, position
        cdef PyObject* now
        cdef bint is_dict
        for guard in self.entries:
            now = PyDict_GetItem(guard[0], guard[1])
            if now == NULL or <object>now is not guard[2]:
                return guard[3]
        for guard in self.contents:
            container, then = guard[0], guard[1]
            is_dict = isinstance(container, dict)
            if (PyDict_Size(container) if is_dict else len(container)) != len(then):
                return guard[2]
            position = 0
            for i in range(len(then)):
                if not is_dict:
                    item = container[i]
                elif PyDict_Next(container, &position, NULL, &now):
                    item = <object>now
                if not is_as_it_was(item, then[i]):
                    return guard[2]
        return None


@cython.final
cdef class Variant:
    """One recording. It replays once a second has confirmed it."""

    cdef readonly object handle, arguments, results
    cdef readonly Guards guards
    # The arguments that must be these very tensors, since the function may also know them by name.
    cdef public list pins
    cdef public bint is_confirmed
    cdef public int strikes
    cdef public long long last_use
    cdef opsmith_plan* plan
    cdef bytes is_torch
    cdef bint is_flat

    def __init__(self, handle, Guards guards not None, arguments, results):
        if not read_handle(handle, "Plan", <void**>&self.plan):
            raise TypeError("expected a plan")
        self.handle, self.guards, self.arguments, self.results = handle, guards, arguments, results
        self.pins = []
        self.is_torch = bytes(leaf.is_torch for leaf in leaves(results))
        self.is_flat = (
            isinstance(results, Branch)
            and results.kind is tuple
            and all(isinstance(item, Leaf) for item in results.items)
        )
        bind_torch()

    cdef object replay(self, list tensors):
        cdef tuple each
        if not self.is_confirmed or self.guards.broken() is not None:
            return MISSED
        for each in self.pins:
            if tensors[each[0]] is not each[1]:
                return MISSED
        for rate in self.guards.rates:
            if not (<Rate>rate).refresh():
                return MISSED
        made = self.run(tensors)
        if made is None:
            return MISSED
        for each in self.guards.writes:
            each[0][each[1]] = each[2]
        if type(self.results) is Leaf:
            return made[0]
        return tuple(made) if self.is_flat else join(self.results, iter(made))

    cdef list run(self, list tensors):
        cdef Call call
        cdef opsmith_tensor* few[32]
        cdef Py_ssize_t i, taken = 0, count = len(tensors), room = len(self.is_torch)
        cdef opsmith_tensor** inputs = few
        cdef c_bool has_run = False
        if count + room > 32:
            inputs = <opsmith_tensor**>PyMem_Malloc((count + room) * sizeof(void*))
            if inputs == NULL:
                raise MemoryError
        cdef opsmith_tensor** results = inputs + count
        memset(&call, 0, <char*>call.scratch - <char*>&call)
        try:
            for i in range(count):
                if not read_tensor(&call, tensors[i], &inputs[i]):
                    inputs[i] = <opsmith_tensor*><size_t>torch_address(tensors[i])
            release_gil(&call)
            finish(&call, opsmith_plan_replay(self.plan, inputs, count, results, room, &has_run))
            if not has_run:
                return None
            call.first_tensor = NULL
            made = []
            for i in range(room):
                taken += 1
                made.append(wrap_tensor(&call, results[i]))
                if self.is_torch[i]:
                    made[i] = torch_wrap(PyCapsule_New(results[i], NULL, NULL))
            return made
        finally:
            for i in range(taken, room if has_run else 0):
                opsmith_tensor_free(results[i])
            Py_XDECREF(call.kept)
            if inputs != few:
                PyMem_Free(inputs)


cdef class Replayer:
    """A subclass has `_record`, for a call that no variant serves."""

    cdef public dict _variants
    cdef public Variant _last
    cdef public object _lock
    cdef public bint _takes_turns
    cdef public long long _calls

    def __cinit__(self):
        self._variants, self._lock = {}, RLock()

    def __call__(self, /, *args, **kwargs):
        cdef list parts = [], tensors = []
        for argument in args:
            flatten(argument, parts, tensors, 2)
        if PyDict_Size(kwargs):
            parts.append(None)
            flatten(kwargs, parts, tensors, 1)
        key = tuple(parts)
        self._calls += 1
        if not self._takes_turns:
            result = self.replay(key, tensors)
            if result is not MISSED:
                return result
        with self._lock:
            result = self.replay(key, tensors) if self._takes_turns else MISSED
            return self._record(key, args, kwargs) if result is MISSED else result

    cdef object replay(self, tuple key, list tensors):
        cdef Variant variant
        for variant in <tuple>self._variants.get(key, ()):
            result = variant.replay(tensors)
            if result is not MISSED:
                self._last, variant.last_use = variant, self._calls
                return result
        return MISSED
