# What the generated extension modules use from the core, in opsmith and in packs.
cimport cython
from cpython.object cimport PyObject
from cpython.pystate cimport PyThreadState

from opsmith.capi.types cimport *

cdef enum:
    MAX_ARGUMENTS = 24

# Flags of a list argument.
cdef enum:
    OPTIONAL = 1
    OPTIONAL_ITEMS = 2

# Flags of an overload.
cdef enum:
    VARIADIC = 1
    OUT = 2
    INPLACE = 4
    REQUIRES_GRAD = 8
    TAKES_TORCH = 16

# The state of one attempt to call one overload.
cdef struct Call:
    PyObject* values[MAX_ARGUMENTS]  # The arguments, in the registry's order.
    int mismatch  # The argument whose type did not fit, or -1.
    bint lenient  # Whether readers may convert between tensors, NumPy scalars and numbers.
    PyObject* first_tensor
    PyObject* tensors[MAX_ARGUMENTS]  # The tensors that were read. Any more are in `kept`.
    int tensor_count
    double elements  # Summed over the tensor arguments.
    double extent  # The product of the size arguments.
    PyThreadState* thread  # Set while the GIL is released.
    PyObject* kept  # A list of what must outlive the C call, or NULL.
    size_t used
    int64_t scratch[64]

# A reader stores the C form of `value` and returns 1, or returns 0 if its type does not fit.
ctypedef int (*Reader)(Call* call, object value, void* into) except -1
ctypedef object (*Invoke)(Call* call)


cdef class TensorOperators:
    pass


cdef class Tensor(TensorOperators):
    cdef opsmith_tensor* handle
    cdef PyObject* last_grad  # A weak reference to the last `grad` handed out, or NULL.
    cdef PyObject* shadow  # See _cython/cycles.pxi.
    cdef int calls_without_gil
    cdef bint is_borrowed  # Whether an application has been given the handle.
    cdef dict __dict__
    cdef object __weakref__


@cython.final
cdef class Enum:
    cdef type spelling
    cdef dict codes
    cdef dict members

    cdef int read(self, object value, int32_t* into) except -1


cdef int prepare_for_use(Tensor tensor) except -1
cdef int read_handle(object value, str kind, void** into) except -1
cdef object wrap_handle(void* pointer, str kind, opsmith_deleter release)
cdef int one(Call* call, int slot, Reader read, void* into) except -1
cdef int nullable(Call* call, int slot, Reader read, void* into) except -1
cdef int maybe(Call* call, int slot, Reader read, size_t size, void* into) except -1
cdef int many(
    Call* call, int slot, Reader read, size_t size, int repeat, int flags, void* into,
    int64_t* length,
) except -1
cdef void release_gil(Call* call) noexcept
cdef void release_gil_if_large(Call* call) noexcept
cdef int finish(Call* call, opsmith_error* error) except -1
cdef int raise_error(opsmith_error* error) except -1
cdef object named(str package, str name, tuple values)
cdef int offer(
    str places, str key, Invoke invoke, Invoke twin, int flags, tuple order, str signature, str doc
) except -1

include "opsmith/converters.pxi"
