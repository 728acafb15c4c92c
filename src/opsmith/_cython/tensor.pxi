cdef object SIZE = Size


@cython.auto_pickle(False)
cdef class Tensor:
    """An n-dimensional array with PyTorch's methods. Make one with `opsmith.tensor`."""

    __array_priority__ = 1000  # Makes NumPy's operators defer to ours.

    def __init__(self, *arguments, device=None):
        if self.handle == NULL:
            from opsmith._construction import legacy_tensor
            made = legacy_tensor(arguments, device)
            check(opsmith_tensor_retain((<Tensor?>made).handle, &self.handle))

    def __dealloc__(self):
        # The GIL stays held: freeing a tensor that PyTorch shares takes it.
        Py_XDECREF(self.last_grad)
        if self.shadow != NULL:
            drop_shadow(&self.shadow)
        opsmith_tensor_free(self.handle)
        drop_attributes(self)

    @staticmethod
    def _make_subclass(type cls not None, Tensor data not None, bint require_grad=False):
        return retain_as(data.detach().requires_grad_(require_grad), cls)

    @property
    def shape(self):
        """The size of each dimension."""
        cdef opsmith_extents sizes
        check(opsmith_tensor_sizes(handle_of(self), &sizes))
        return filled(allocate_tuple(SIZE, sizes.length), sizes)

    def size(self, dim=None):
        """The shape, or the size of one dimension."""
        cdef int64_t size
        if dim is None:
            return self.shape
        if not PyIndex_Check(dim):
            raise TypeError(f"size() needs argument 'dim' to be int, not {type_name(dim)}")
        check(opsmith_tensor_size(handle_of(self), dim.__index__(), &size))
        return size

    @property
    def dtype(self):
        """The type of the elements."""
        return DTYPE.members[dtype_of(self)]

    @property
    def requires_grad(self):
        """Whether operations on the tensor are recorded for differentiation."""
        cdef c_bool recorded
        check(opsmith_requires_grad(handle_of(self), &recorded))
        return recorded

    @requires_grad.setter
    def requires_grad(self, value):
        if not isinstance(value, bool):
            raise RuntimeError("requires_grad must be a bool")
        if not self.is_leaf:
            raise RuntimeError("you can only change requires_grad flags of leaf variables")
        self.requires_grad_(value)

    @property
    def grad(self):
        """The gradient that backward passes have accumulated, or None."""
        cdef opsmith_tensor* handle
        check(opsmith_get_grad(handle_of(self), &handle))
        grad = warned(adopt(handle))
        if grad is not None:
            last = None if self.last_grad == NULL else (<object>self.last_grad)()
            if last is not None and (<Tensor>last).handle == handle:
                return last
            remember_grad(self, grad)
        return grad

    @grad.setter
    def grad(self, value):
        private("set_grad")(self, value)
        if value is not None:
            remember_grad(self, value)

    @grad.deleter
    def grad(self):
        private("set_grad")(self, None)

    def tolist(self):
        """The elements as nested lists of Python numbers."""
        return to_lists(self)

    def __getitem__(self, key):
        return get_item(self, key)

    def __setitem__(self, key, value):
        set_item(self, key, value)

    def __len__(self):
        cdef opsmith_extents sizes
        check(opsmith_tensor_sizes(handle_of(self), &sizes))
        if sizes.length == 0:
            raise TypeError("len() of a 0-d tensor")
        return sizes.data[0]

    def __iter__(self):
        if self.ndim == 0:
            raise TypeError("iteration over a 0-d tensor")
        return iter(self.unbind(0))

    def __contains__(self, element):
        return EQ(self, element).any().item()

    def __hash__(self):
        return <Py_hash_t>(<size_t><PyObject*>self >> 4)

    def __bool__(self):
        return self.is_nonzero()

    def __int__(self):
        return int(only_element(self))

    def __float__(self):
        return float(only_element(self))

    def __complex__(self):
        return complex(only_element(self))

    def __index__(self):
        if self.numel() != 1 or self.is_floating_point() or self.is_complex():
            raise TypeError("only integer tensors of a single element can be converted to an index")
        return int(self.item())

    def __repr__(self):
        from opsmith._printing import tensor_repr
        return tensor_repr(self)

    def __getbuffer__(self, Py_buffer* view, int flags):
        export_buffer(self, view, flags)

    def __releasebuffer__(self, Py_buffer* view):
        Py_XDECREF(<PyObject*>view.internal)

    def __add__(self, other):
        return operate(ADD, self, other)

    def __radd__(self, other):
        return operate(ADD, self, other)

    def __iadd__(self, other):
        return operate(ADD_, self, other)

    def __sub__(self, other):
        return operate(SUB, self, other)

    def __rsub__(self, other):
        return operate(RSUB, self, other)

    def __isub__(self, other):
        return operate(SUB_, self, other)

    def __mul__(self, other):
        return operate(MUL, self, other)

    def __rmul__(self, other):
        return operate(MUL, self, other)

    def __imul__(self, other):
        return operate(MUL_, self, other)

    def __truediv__(self, other):
        return operate(DIV, self, other)

    def __rtruediv__(self, other):
        return operate(RDIV, self, other)

    def __itruediv__(self, other):
        return operate(DIV_, self, other)

    def __floordiv__(self, other):
        return operate(FLOOR_DIVIDE, self, other)

    def __rfloordiv__(self, other):
        return operate(FLOOR_DIVIDE, other, self)

    def __ifloordiv__(self, other):
        return operate(FLOOR_DIVIDE_, self, other)

    def __mod__(self, other):
        return operate(REMAINDER, self, other)

    def __rmod__(self, other):
        return operate(REMAINDER, other, self)

    def __imod__(self, other):
        return operate(REMAINDER_, self, other)

    def __pow__(self, other, modulo=None):
        return operate(POW, self, other) if modulo is None else NotImplemented

    def __rpow__(self, other, modulo=None):
        return operate(POW, other, self) if modulo is None else NotImplemented

    def __ipow__(self, other):
        return operate(POW_, self, other)

    def __and__(self, other):
        return operate(BITWISE_AND, self, other)

    def __rand__(self, other):
        return operate(BITWISE_AND, other, self)

    def __iand__(self, other):
        return operate(BITWISE_AND_, self, other)

    def __or__(self, other):
        return operate(BITWISE_OR, self, other)

    def __ror__(self, other):
        return operate(BITWISE_OR, other, self)

    def __ior__(self, other):
        return operate(BITWISE_OR_, self, other)

    def __xor__(self, other):
        return operate(BITWISE_XOR, self, other)

    def __rxor__(self, other):
        return operate(BITWISE_XOR, other, self)

    def __ixor__(self, other):
        return operate(BITWISE_XOR_, self, other)

    def __lshift__(self, other):
        return operate(BITWISE_LEFT_SHIFT, self, other)

    def __rlshift__(self, other):
        return operate(BITWISE_LEFT_SHIFT, other, self)

    def __ilshift__(self, other):
        return operate(BITWISE_LEFT_SHIFT_, self, other)

    def __rshift__(self, other):
        return operate(BITWISE_RIGHT_SHIFT, self, other)

    def __rrshift__(self, other):
        return operate(BITWISE_RIGHT_SHIFT, other, self)

    def __irshift__(self, other):
        return operate(BITWISE_RIGHT_SHIFT_, self, other)

    def __matmul__(self, other):
        return operate(MATMUL, self, other)

    def __rmatmul__(self, other):
        return operate(MATMUL, other, self)

    def __eq__(self, other):
        return operate(EQ, self, other)

    def __ne__(self, other):
        return operate(NE, self, other)

    def __lt__(self, other):
        return operate(LT, self, other)

    def __le__(self, other):
        return operate(LE, self, other)

    def __gt__(self, other):
        return operate(GT, self, other)

    def __ge__(self, other):
        return operate(GE, self, other)

    def __neg__(self):
        return NEG(self)

    def __pos__(self):
        return POSITIVE(self)

    def __abs__(self):
        return ABS(self)

    def __invert__(self):
        return BITWISE_NOT(self)


cdef opsmith_dtype dtype_of(Tensor tensor) except -1:
    cdef opsmith_dtype code
    check(opsmith_tensor_dtype(handle_of(tensor), &code))
    return code


cdef object retained(const opsmith_tensor* borrowed, object kind=None):
    cdef opsmith_tensor* handle
    check(opsmith_tensor_retain(borrowed, &handle))
    return adopt(handle, kind)


cdef object only_element(Tensor tensor):
    if tensor.numel() != 1:
        raise ValueError("only one element tensors can be converted to Python scalars")
    return tensor.item()


cdef int remember_grad(Tensor tensor, object grad) except -1:
    """Keeps `x.grad is x.grad` true, without keeping a dropped gradient alive."""
    reference = PyWeakref_NewRef(grad, None)
    Py_INCREF(reference)
    Py_XDECREF(tensor.last_grad)
    tensor.last_grad = <PyObject*>reference
    return 0
