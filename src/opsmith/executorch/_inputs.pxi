# Python objects as values. A tensor's value borrows its memory.

cdef Value* from_array(cnp.ndarray array, list kept) except NULL:
    cdef int64_t strides[MOST_DIMENSIONS]
    cdef int d, rank = cnp.PyArray_NDIM(array)
    cdef int64_t size = cnp.PyArray_ITEMSIZE(array)
    cdef Value* value
    element = ELEMENT_OF.get(cnp.PyArray_TYPE(array))
    if element is None or (type(array) is not numpy.ndarray and numpy.ma.is_masked(array)):
        raise TypeError(f"ExecuTorch takes no {type(array).__name__} of {array.dtype}")
    if rank > MOST_DIMENSIONS:
        raise ValueError(f"a tensor can have {MOST_DIMENSIONS} dimensions, not {rank}")
    cdef bint is_usable = cnp.PyArray_ISNOTSWAPPED(array)
    for d in range(rank):
        strides[d] = cnp.PyArray_STRIDE(array, d) // size
        is_usable &= strides[d] * size == cnp.PyArray_STRIDE(array, d)
    if not is_usable:
        return from_array(numpy.array(array, array.dtype.newbyteorder("="), order="C"), kept)
    kept.append(array)
    check(opsmith_executorch_value_from_tensor(
        element, <int64_t*>cnp.PyArray_DIMS(array), rank, strides, rank, cnp.PyArray_DATA(array), &value
    ))
    return value


cdef Value* from_tensor(Tensor tensor, list kept) except NULL:
    cdef opsmith_extents sizes, strides
    cdef opsmith_dtype element
    cdef void* data
    cdef Value* value
    cdef opsmith_error* error = opsmith_tensor_readable_data(tensor.handle, &data)
    if error != NULL:
        opsmith_error_free(error)
        tensor = private.tensor_resolve(tensor.detach()) if tensor.is_cpu else tensor
        check(opsmith_tensor_readable_data(tensor.handle, &data))
    kept.append(tensor)
    check(opsmith_tensor_dtype(tensor.handle, &element))
    check(opsmith_tensor_sizes(tensor.handle, &sizes))
    check(opsmith_tensor_strides(tensor.handle, &strides))
    check(opsmith_executorch_value_from_tensor(
        element, sizes.data, sizes.length, strides.data, strides.length, data, &value
    ))
    return value


cdef object converted(item, described, int64_t index, Kind* kind):
    """An array or one of our tensors in place of anything that stands for one.

    A NumPy scalar stands for one unless `described`, the method, takes a number at `index`.
    """
    if isinstance(item, (numpy.number, numpy.bool_)):
        inputs = () if described is None else described.metadata.inputs
        takes_number = 0 <= index < len(inputs) and inputs[index].layout is None
        return item if takes_number else numpy.asarray(item)
    if _core.is_torch_tensor(item):
        kind[0] = TORCH
        return _core.from_torch(item)
    if not cnp.PyArray_Check(item) and not isinstance(item, Tensor) and hasattr(item, "__dlpack__"):
        return numpy.from_dlpack(item)
    return item


cdef Value* to_value(item, list kept, Kind* kind) except NULL:
    """A value that borrows any tensor's memory. What owns that memory is added to `kept`."""
    cdef Value* value
    if cnp.PyArray_Check(item):
        return from_array(<cnp.ndarray>item, kept)
    if isinstance(item, Tensor):
        kind[0] = max(kind[0], TENSOR)
        return from_tensor(item, kept)
    if item is None:
        check(opsmith_executorch_value_none(&value))
    elif isinstance(item, (bool, numpy.bool_)):
        check(opsmith_executorch_value_from_bool(item, &value))
    elif isinstance(item, (int, numpy.integer)):
        check(opsmith_executorch_value_from_int(item, &value))
    elif isinstance(item, (float, numpy.floating)):
        check(opsmith_executorch_value_from_double(item, &value))
    elif isinstance(item, str) and "\0" not in item:
        encoded = item.encode()
        check(opsmith_executorch_value_from_string(encoded, &value))
    else:
        raise TypeError(
            "an input is an array, a tensor, a number, a string without NUL or None, not "
            f"{type(item).__name__}"
        )
    return value
