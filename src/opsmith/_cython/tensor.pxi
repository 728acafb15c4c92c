@cython.auto_pickle(False)
cdef class Tensor(TensorOperators):
    """An n-dimensional array with PyTorch's methods. Make one with `opsmith.tensor`."""

    @property
    def __array_priority__(self):
        # NumPy's operators defer to ours, which give a tensor. For `array += tensor` that would
        # rebind the name and leave the array as it was, and no protocol tells the two apart.
        return -1000 if is_updating_in_place() else 1000

    def __init__(self, *arguments, device=None):
        if self.handle == NULL:
            made = above["legacy_tensor"](arguments, device)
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
        return size_of(sizes)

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

    def numpy(self, *, force=False):
        """A NumPy array over the same memory. `force` detaches and copies first, where it must."""
        return to_numpy(private("tensor_resolve")(self.detach().cpu()) if force else self)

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
        return self.eq(element).any().item()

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
        return above["tensor_repr"](self)

    def __getbuffer__(self, Py_buffer* view, int flags):
        export_buffer(self, view, flags)

    def __releasebuffer__(self, Py_buffer* view):
        Py_XDECREF(<PyObject*>view.internal)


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
