# Between Python's tensors and the C ABI's handles, for applications that `cimport opsmith`.
from opsmith.capi.types cimport opsmith_error, opsmith_tensor

# The handle inside a Tensor. It is valid while that object lives, and must not be freed.
cdef opsmith_tensor* borrow(object tensor) except NULL

# A Tensor that takes over an owned handle, or None for NULL.
cdef object wrap(opsmith_tensor* handle)

# Frees an error and raises it as the Python API would. It takes the GIL only to do that.
cdef int check(opsmith_error* error) except -1 nogil
