# Python callables as the C ABI's backward callbacks. Each takes the saved tensors and the output
# gradients, and returns one tensor or None for each input.

cdef enum:
    MAX_UNCLAIMED_EXCEPTIONS = 64


cdef opsmith_error* run_backward(
    void* context, const opsmith_tensor_list* saved, const opsmith_tensor_list* grad_outputs,
    opsmith_tensor** grad_inputs, int64_t count,
) noexcept with gil:
    cdef opsmith_error* error
    cdef int64_t i
    try:
        grads = (<object>context)(tensors_in(saved), tensors_in(grad_outputs))
        for i in range(count):
            grad = grads[i]
            if isinstance(grad, Tensor):
                check(opsmith_tensor_retain(handle_of(grad), &grad_inputs[i]))
            elif grad is not None:
                raise RuntimeError(f"a gradient must be a Tensor or None, not {type_name(grad)}")
        return NULL
    except BaseException as exception:
        error = opsmith_error_new(OPSMITH_ERROR_CODE_CALLBACK, summary(exception))
        # Nobody claims the exception if it was PyTorch that started the backward pass.
        if len(raised_by_callbacks) == MAX_UNCLAIMED_EXCEPTIONS:
            del raised_by_callbacks[next(iter(raised_by_callbacks))]
        raised_by_callbacks[<size_t>error] = exception
        return error


cdef bytes summary(object exception):
    try:
        return f"{type_name(exception)}: {exception}".encode("utf-8", "replace")
    except BaseException:
        return b"a Python callback raised an exception"


def attach_backward(
    str name not None, inputs, outputs, saved, dirty, non_differentiable, bint materialize_grads,
    backward,
):
    cdef Call call
    cdef opsmith_tensor** lists[5]
    cdef int64_t lengths[5]
    cdef opsmith_tensor_list* results
    cdef int slot
    text = name.encode()
    start(&call, False)
    try:
        for slot, tensors in enumerate((inputs, outputs, saved, dirty, non_differentiable)):
            call.values[slot] = <PyObject*>tensors
            flags = OPTIONAL_ITEMS if slot == 2 else 0
            if not many(&call, slot, read_tensor, sizeof(void*), 0, flags, &lists[slot], &lengths[slot]):
                raise TypeError(f"{name} can only save or mark tensors, not {described(tensors)}")
        check(opsmith_attach_backward(
            text, lists[0], lengths[0], lists[1], lengths[1], lists[2], lengths[2], lists[3],
            lengths[3], lists[4], lengths[4], materialize_grads, run_backward, lend(backward),
            end_loan, &results,
        ))
        return wrap_tensor_list(&call, results)
    finally:
        end(&call)


def add_hook(Tensor tensor not None, hook):
    cdef opsmith_hook* added
    cdef opsmith_tensor* handle = handle_of(tensor)
    check(opsmith_hook_new(handle, run_backward, lend(hook), end_loan, &added))
    return wrap_hook(NULL, added)


def add_accumulation_hook(Tensor tensor not None, hook):
    cdef opsmith_hook* added
    cdef opsmith_tensor* handle = handle_of(tensor)
    check(opsmith_accumulation_hook_new(handle, run_backward, lend(hook), end_loan, &added))
    return wrap_hook(NULL, added)


def retain_as(Tensor tensor not None, type kind not None):
    """Another Python object for the same tensor, of a subclass."""
    if not issubclass(kind, Tensor):
        raise TypeError(f"{kind.__name__} is not a subclass of Tensor")
    return retained(handle_of(tensor), kind)


def same_tensor(Tensor first not None, Tensor second not None):
    """Whether two Python objects stand for one tensor."""
    return first.handle == second.handle
