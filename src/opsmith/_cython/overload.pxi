# One signature of an op: matching Python's arguments to its parameters, and the keywords that
# Python adds to the registry's (`out`, `inplace` and `requires_grad`).

cdef enum Binding:
    BOUND
    TOO_MANY
    UNKNOWN_KEYWORD
    REPEATED
    MISSING


@cython.final
@cython.internal
cdef class Overload:
    cdef str key  # Its C function, less the prefix.
    cdef Invoke invoke
    cdef Invoke twin  # The in-place or `out` variant.
    cdef int flags
    cdef tuple order
    cdef str text
    cdef str doc
    # The rest is set by `prepare`, at the first call, to keep the import short.
    cdef object stub
    cdef tuple names
    cdef int count
    cdef int positional
    cdef int slots[MAX_ARGUMENTS]
    cdef PyObject* defaults[MAX_ARGUMENTS]
    cdef int out_slot, inplace_slot, requires_grad_slot

    cdef int prepare(self) except -1:
        """Has Python's own parser read the signature, by defining an empty function with it."""
        scope = dict(constants)
        exec(f"from __future__ import annotations\ndef stub{self.text}: ...", scope)
        stub = scope["stub"]
        if self.stub is not None:  # Another thread got here first.
            return 0
        code = stub.__code__
        self.positional = code.co_argcount
        self.count = code.co_argcount + code.co_kwonlyargcount
        self.names = code.co_varnames[:self.count]
        given = dict(zip(self.names[:self.positional][::-1], (stub.__defaults__ or ())[::-1]))
        given.update(stub.__kwdefaults__ or {})
        for index, name in enumerate(self.names):
            self.slots[index] = self.order[index] if self.order else index
            default = given.get(name)
            self.defaults[self.slots[index]] = <PyObject*>default if name in given else NULL
        self.out_slot = self.slot_of("out")
        self.inplace_slot = self.slot_of("inplace")
        self.requires_grad_slot = self.slot_of("requires_grad")
        self.stub = stub
        return 0

    cdef int slot_of(self, str name) except -2:
        return self.slots[<int>self.names.index(name)] if name in self.names else -1

    cdef int index_of(self, object keyword) except -2:
        cdef int index
        for index in range(self.count):
            if PyTuple_GET_ITEM(self.names, index) == <PyObject*>keyword:
                return index
        name = keyword if keyword in self.names else OTHER_SPELLINGS.get(keyword)
        return self.names.index(name) if name in self.names else -1

    cdef int bind(
        self, Call* call, PyObject** arguments, Py_ssize_t given, PyObject* keywords, int* culprit
    ) except -1:
        """Fills `call.values`. On failure, `culprit` is the keyword or parameter at fault."""
        cdef Py_ssize_t i, last = self.positional - 1
        cdef int index
        cdef unsigned int seen
        for i in range(self.count):
            call.values[i] = self.defaults[i]
        for i in range(min(given, self.positional)):
            call.values[self.slots[i]] = arguments[i]
        if self.flags & VARIADIC and given > last and not isinstance(
            <object>arguments[last], (tuple, list)
        ):
            call.values[self.slots[last]] = keep(call, packed(arguments + last, given - last))
        elif given > self.positional:
            return TOO_MANY
        seen = (1u << min(given, self.positional)) - 1
        for i in range(0 if keywords == NULL else PyTuple_GET_SIZE(<object>keywords)):
            culprit[0] = i
            index = self.index_of(<object>PyTuple_GET_ITEM(<object>keywords, i))
            if index < 0:
                return UNKNOWN_KEYWORD
            if seen & (1u << index):
                return REPEATED
            seen |= 1u << index
            call.values[self.slots[index]] = arguments[given + i]
        for i in range(min(given, self.positional), self.count):
            if call.values[self.slots[i]] == NULL:
                culprit[0] = i
                return MISSING
        return BOUND

    cdef inline object run(self, Call* call):
        """Calls the bound overload. If an argument does not fit, this sets `call.mismatch`."""
        cdef c_bool inplace = False, requires_grad = False
        if self.flags & INPLACE and not one(call, self.inplace_slot, read_bool, &inplace):
            return None
        if self.flags & REQUIRES_GRAD and not one(
            call, self.requires_grad_slot, read_bool, &requires_grad
        ):
            return None
        if self.flags & OUT and call.values[self.out_slot] != <PyObject*>None:
            result = self.run_into_out(call)
        else:
            result = self.twin(call) if inplace else self.invoke(call)
        if requires_grad and call.mismatch < 0:
            check(opsmith_requires_grad_((<Tensor?>result).handle, True))
        return result

    cdef object run_into_out(self, Call* call):
        cdef int slot, dtype_slot = self.slot_of("dtype")
        cdef c_bool recording
        out = <object>call.values[self.out_slot]
        outs = tensors_among([out])
        if not outs or len(outs) != (len(out) if isinstance(out, (tuple, list)) else 1):
            call.mismatch = self.out_slot
            return None
        inputs = tensors_among([<object>call.values[slot] for slot in range(self.out_slot)])
        check(opsmith_is_grad_enabled(&recording))
        recording = recording and any([tensor.requires_grad for tensor in inputs + outs])
        if self.twin != NULL and not recording:
            return self.twin(call)

        for slot in range(self.out_slot):
            # The backward pass needs the input's values from before they are overwritten.
            if recording and call.values[slot] == <PyObject*>out and isinstance(out, Tensor):
                call.values[slot] = keep(call, out.clone())
        if self.flags & REQUIRES_GRAD and call.values[dtype_slot] == <PyObject*>None:
            call.values[dtype_slot] = keep(call, outs[0].dtype)
        result = self.invoke(call)
        if call.mismatch >= 0:
            return None
        values = tensors_among([result])
        if isinstance(out, Tensor) != isinstance(result, Tensor) or len(values) != len(outs):
            call.mismatch = self.out_slot
            return None
        for target, value in zip(outs, values):
            private("check_out")(target, value, inputs)
        for target, value in zip(outs, values):
            private("assign_out")(target, value)
        return out if isinstance(out, Tensor) else tuple.__new__(type(result), outs)

    cdef str explain(self, Call* call, int binding, int culprit, PyObject* keywords):
        """Why the arguments did not fit."""
        cdef int index
        if binding == TOO_MANY:
            return f"takes {self.positional} positional argument{'s' * (self.positional != 1)}"
        if binding == UNKNOWN_KEYWORD:
            return f"got an unexpected keyword argument {(<tuple>keywords)[culprit]!r}"
        if binding == REPEATED:
            return f"got multiple values for argument {(<tuple>keywords)[culprit]!r}"
        if binding == MISSING:
            return f"is missing the required argument {self.names[culprit]!r}"
        name = [self.names[index] for index in range(self.count) if self.slots[index] == call.mismatch][0]
        expected = self.stub.__annotations__[name]
        if expected == "None":
            return f"no longer takes {name!r}, which PyTorch has deprecated; leave it out"
        expected = expected.replace("complex", "number")
        return f"needs argument {name!r} to be {expected}, not {described(<object>call.values[call.mismatch])}"


cdef tuple packed(PyObject** items, Py_ssize_t count):
    cdef Py_ssize_t i
    cdef tuple result = PyTuple_New(count)
    for i in range(count):
        Py_INCREF(<object>items[i])
        PyTuple_SET_ITEM(result, i, <object>items[i])
    return result


cdef list tensors_among(list values):
    """The values that are tensors, and the tensors in those that are lists or tuples."""
    return [
        item
        for value in values
        for item in (value if isinstance(value, (tuple, list)) else (value,))
        if isinstance(item, Tensor)
    ]


cdef str described(object value):
    if isinstance(value, (tuple, list)) and value:
        kinds = dict.fromkeys([type_name(item) for item in value[:100]])
        return f"{type_name(value)} of {' and '.join(kinds)}"
    return type_name(value)
