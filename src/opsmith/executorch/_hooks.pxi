# The runtime's platform hooks, as calls of Python functions. An exception in one is only reported.

cdef dict hooks = {}
cdef dict LEVELS = {
    OPSMITH_EXECUTORCH_LOG_LEVEL_DEBUG: 10,
    OPSMITH_EXECUTORCH_LOG_LEVEL_INFO: 20,
    OPSMITH_EXECUTORCH_LOG_LEVEL_ERROR: 40,
    OPSMITH_EXECUTORCH_LOG_LEVEL_FATAL: 50,
}


cdef void release(void* owner) noexcept nogil:
    if Py_IsInitialized():
        with gil:
            Py_DECREF(<object>owner)


cdef void on_log(
    opsmith_executorch_log_level level, const char* file, int64_t line, const char* message
) noexcept nogil:
    if Py_IsInitialized():
        with gil:
            hooks["log"](LEVELS.get(level, 30), message.decode("utf-8", "replace"))


cdef int64_t on_clock(void* context) noexcept with gil:
    return hooks["clock"]()


cdef void* on_allocate(int64_t size) noexcept with gil:
    return <void*><size_t>(hooks["allocate"](size) or 0)


cdef void on_free(void* memory) noexcept with gil:
    hooks["free"](<size_t>memory)


cdef void on_abort(const char* message) noexcept with gil:
    hooks["abort"](message.decode("utf-8", "replace"))


def set_hooks(log, clock, allocate, free, abort):
    # A hook that is being removed keeps its function, since another thread may be about to call it.
    check(opsmith_executorch_set_memory_hooks(NULL, NULL))
    given = {"log": log, "clock": clock, "allocate": allocate, "free": free, "abort": abort}
    hooks.update({name: hook for name, hook in given.items() if hook is not None})
    check(opsmith_executorch_set_log_hook(on_log))
    check(opsmith_executorch_set_clock_hook(NULL if clock is None else &on_clock, NULL))
    check(opsmith_executorch_set_abort_hook(NULL if abort is None else &on_abort))
    if allocate is not None:
        check(opsmith_executorch_set_memory_hooks(on_allocate, on_free))
