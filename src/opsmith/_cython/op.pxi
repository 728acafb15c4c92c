# The callable that Python sees for each op, and the namespaces that hold them.

ctypedef object (*Vectorcall)(object op, PyObject** arguments, size_t flagged, PyObject* keywords)

cdef dict namespaces = {}  # A pack's are called `<pack>:<namespace>`.
cdef object NO_MATCH = object()


@cython.auto_pickle(False)
cdef class Op:
    # A function that tries its overloads in order. Instances document themselves.
    cdef Vectorcall vectorcall
    cdef list overloads
    cdef str namespace
    cdef str name
    cdef object __weakref__

    def __cinit__(self, str namespace not None, str name not None):
        self.vectorcall = call_op
        enable_vectorcall(self, &self.vectorcall, isinstance(self, Method))
        self.namespace, self.name, self.overloads = namespace, name, []

    def __call__(self, *arguments, **keywords):
        return PyVectorcall_Call(self, arguments, keywords)

    def __get__(self, instance, owner):
        # Like a built-in function, an op that is stored in a class does not bind.
        return self

    @cython.final
    cdef object attempt(
        self, PyObject** arguments, Py_ssize_t given, PyObject* keywords, PyObject** chosen
    ):
        """The first fitting overload's result, or NO_MATCH. Exact types win over conversions."""
        cdef Call call
        cdef int culprit, lenient
        cdef Py_ssize_t index
        cdef Overload overload
        for lenient in range(2):
            for index in range(PyList_GET_SIZE(self.overloads)):
                overload = <Overload>PyList_GET_ITEM(self.overloads, index)
                if overload.stub is None:
                    overload.prepare()
                start(&call, lenient)
                try:
                    if overload.bind(&call, arguments, given, keywords, &culprit) == BOUND:
                        result = overload.run(&call)
                        if call.mismatch < 0:
                            if chosen != NULL:
                                chosen[0] = <PyObject*>overload
                            return warned(result)
                finally:
                    end(&call)
        return NO_MATCH

    @cython.final
    cdef object refusal(self, PyObject** arguments, Py_ssize_t given, PyObject* keywords):
        cdef Call call
        cdef int binding, culprit
        cdef Overload overload
        reasons = []
        for overload in self.overloads:
            start(&call, True)
            try:
                binding = overload.bind(&call, arguments, given, keywords, &culprit)
                if binding == BOUND:
                    overload.run(&call)
                    if call.mismatch < 0:
                        return RuntimeError(f"an argument of {self.name}() changed during the call")
                reasons.append((overload.text, overload.explain(&call, binding, culprit, keywords)))
            finally:
                end(&call)
        if len(reasons) == 1:
            return TypeError(f"{self.name}() {reasons[0][1]}")
        listed = "".join([f"\n * {self.name}{text}\n      {reason}" for text, reason in reasons])
        return TypeError(f"{self.name}() received an invalid combination of arguments:{listed}")

    def _traced(self, *arguments, **keywords):
        """The key of the overload that a call takes, and its result. Generated tests ask."""
        cdef PyObject* chosen = NULL
        cdef tuple values = (*arguments, *keywords.values()), names = tuple(keywords)
        result = self.attempt(PySequence_Fast_ITEMS(values), len(arguments), <PyObject*>names, &chosen)
        if result is NO_MATCH:
            raise self.refusal(PySequence_Fast_ITEMS(values), len(arguments), <PyObject*>names)
        return (<Overload>chosen).key, result

    @property
    def __name__(self):
        return self.name

    @property
    def __qualname__(self):
        return f"Tensor.{self.name}" if self.namespace == "Tensor" else self.name

    @property
    def __doc__(self):
        return documentation(self)

    @property
    def __signature__(self):
        """The signature of the only overload, or `(*args, **kwargs)` if there are several."""
        import inspect
        cdef Overload overload = self.overloads[0]
        if len(self.overloads) > 1 or overload.flags & VARIADIC:
            return inspect.signature(lambda *args, **kwargs: None)
        overload.prepare()
        signature = inspect.signature(overload.stub)
        parameters = list(signature.parameters.values())
        if self.namespace == "Tensor":
            parameters[0] = inspect.Parameter("self", inspect.Parameter.POSITIONAL_OR_KEYWORD)
        return signature.replace(parameters=parameters)

    def __repr__(self):
        return f"<op {self.namespace.replace(':opsmith', '').replace(':', '.')}.{self.name}>"

    def __reduce__(self):
        return above["op"], (self.namespace, self.name)


@cython.final
@cython.auto_pickle(False)
cdef class Method(Op):
    def __get__(self, instance, owner):
        return self if instance is None else PyMethod_New(self, instance)

    @property
    def __doc__(self):
        return documentation(self)


cdef str documentation(Op op):
    cdef Overload overload
    return "\n\n".join([f"{op.name}{overload.text}\n    {overload.doc}" for overload in op.overloads])


cdef object call_op(object op, PyObject** arguments, size_t flagged, PyObject* keywords):
    result = (<Op>op).attempt(arguments, PyVectorcall_NARGS(flagged), keywords, NULL)
    if result is not NO_MATCH:
        return result
    if (<Overload>(<Op>op).overloads[0]).flags & TAKES_TORCH and sys.modules.get("torch"):
        return call_with_torch(<Op>op, arguments, PyVectorcall_NARGS(flagged), keywords)
    modern = in_modern_form(<Op>op, arguments, PyVectorcall_NARGS(flagged), keywords)
    if modern is None:
        raise (<Op>op).refusal(arguments, PyVectorcall_NARGS(flagged), keywords)
    return op(*modern[0], **modern[1])


cdef object in_modern_form(Op op, PyObject** arguments, Py_ssize_t given, PyObject* keywords):
    """Reads a call that nothing took as one that PyTorch has deprecated. Others pay nothing."""
    if op.namespace not in ("opsmith", "Tensor", "nn.functional"):
        return None
    cdef tuple names = () if keywords == NULL else <tuple>keywords
    cdef tuple values = packed(arguments, given + len(names))
    return above["modernised"](op, op.namespace, values[:given], dict(zip(names, values[given:])))


cdef int offer(
    str places, str key, Invoke invoke, Invoke twin, int flags, tuple order, str signature, str doc
) except -1:
    """Adds an overload to the op at each of `places`."""
    cdef Overload overload = Overload.__new__(Overload)
    overload.key, overload.invoke, overload.twin, overload.flags = key, invoke, twin, flags
    overload.order, overload.text, overload.doc = order, signature, doc
    for place in places.split():
        where, _, name = place.rpartition(".")
        ops = namespaces.setdefault(where, {})
        if name not in ops:
            ops[name] = (Method if where == "Tensor" else Op)(where, name)
        (<Op>ops[name]).overloads.append(overload)
    return 0


cdef Op private(str name):
    return namespaces["private"][name]


def namespace(str name):
    """The ops of one namespace, by name."""
    return namespaces.get(name, {})


def extend_tensor(str name, value):
    """Gives Tensor an attribute that is defined elsewhere."""
    set_type_attribute(Tensor, sys.intern(name), value)


def link():
    """Gives Tensor its methods, properties and operators, once every op has been offered."""
    for name, op in namespace("Tensor").items():
        extend_tensor(name, op)
    for name, op in namespace("property").items():
        extend_tensor(name, property(op, doc=(<Overload>(<Op>op).overloads[0]).doc))
    link_operators()
