# CPython functions that Cython's own declarations lack.

cdef extern from "opsmith/_cython/interpreter.h":
    void enable_vectorcall(object instance, void* field, bint is_method)
    object allocate(object kind)
    void drop_attributes(object instance)
    object allocate_tuple(object kind, Py_ssize_t length)
    bint is_small(object value)
    object tuple_item(object items, object key)
    object new_tuple(object kind, object arguments)
    object make_size_type(void* make, void* item, void* sum, void* product, void* repr, void* numel)
    int set_type_attribute(object kind, object name, object value) except -1
    int reraise() except -1

cdef extern from "Python.h":
    ctypedef int (*PendingCall)(void*) noexcept
    int Py_AddPendingCall(PendingCall function, void* argument) nogil
    Py_ssize_t PyVectorcall_NARGS(size_t flagged)
    object PyVectorcall_Call(object function, tuple arguments, dict keywords)
    bint PyObject_IS_GC(object value)
    bint PyGC_Disable()
    bint PyGC_Enable()
    object PyMethod_New(object function, object receiver)
    int PyErr_WarnEx(object category, const char* message, Py_ssize_t level) except -1

cdef extern from "Python.h" nogil:
    PyThreadState* PyEval_SaveThread()
    void PyEval_RestoreThread(PyThreadState* thread)
    int PyGILState_Check()
    int Py_IsInitialized()
    void Py_DecRef(PyObject* value)
