# A pack's ops take PyTorch's tensors too, and then return PyTorch's.

cdef object as_ours(object value, object torch, list shared, bint is_item):
    """Adds each tensor that it converts to `shared`, after what it became."""
    if value is None or isinstance(value, (int, float, Tensor)):
        return value
    kind = torch.Tensor
    if PyObject_TypeCheck(value, <PyTypeObject*>kind):
        ours = shared_from_torch(value)
        shared.append((ours, value))
        return ours
    if isinstance(value, (tuple, list)) and not is_item:
        return tuple([as_ours(item, torch, shared, True) for item in value])
    if isinstance(value, (torch.dtype, torch.layout, torch.memory_format)):
        return constants.get(str(value).partition(".")[2], value)
    return str(value) if isinstance(value, torch.device) else value


cdef object as_theirs(object value, object torch, list shared):
    if isinstance(value, Tensor):
        for ours, theirs in shared:
            if ours is value:
                return theirs
        return shared_with_torch(value)
    if isinstance(value, tuple):
        return tuple.__new__(type(value), [as_theirs(item, torch, shared) for item in value])
    if isinstance(value, Constant):
        return getattr(torch, (<Constant>value).name)
    return torch.device(str(value)) if isinstance(value, device) else value


cdef object call_with_torch(Op op, PyObject** arguments, Py_ssize_t given, PyObject* keywords):
    cdef Py_ssize_t i, count = given + (0 if keywords == NULL else len(<tuple>keywords))
    cdef list shared = []
    torch = sys.modules["torch"]
    values = tuple([as_ours(<object>arguments[i], torch, shared, False) for i in range(count)])
    result = op.attempt(PySequence_Fast_ITEMS(values), given, keywords, NULL)
    if result is NO_MATCH:
        raise op.refusal(PySequence_Fast_ITEMS(values), given, keywords)
    return as_theirs(result, torch, shared) if shared else result
