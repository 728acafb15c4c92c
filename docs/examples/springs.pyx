"""Damped springs, stepped in a loop that does not hold the GIL."""

cimport opsmith
from opsmith cimport check, opsmith_scalar, opsmith_tensor


cdef opsmith_scalar number(double value) noexcept nogil:
    cdef opsmith_scalar scalar
    scalar.kind, scalar.real = opsmith.OPSMITH_SCALAR_KIND_FLOAT, value
    return scalar


cdef int add_product(opsmith_tensor* target, opsmith_tensor* a, opsmith_tensor* b) except -1 nogil:
    cdef opsmith_tensor* product
    cdef opsmith_scalar one
    one.kind, one.integer = opsmith.OPSMITH_SCALAR_KIND_INT, 1
    check(opsmith.opsmith_mul(a, b, &product))
    try:
        return check(opsmith.opsmith_add_(target, product, one))
    finally:
        opsmith.opsmith_tensor_free(product)


def simulate(position, stiffness, int steps, double dt=0.01, double damping=0.999):
    """The positions after `steps`, starting at rest."""
    cdef opsmith_tensor* x
    check(opsmith.opsmith_clone(opsmith.borrow(position), NULL, &x))
    result = opsmith.wrap(x)  # It owns the handle from here on, even if a step fails.
    velocity, pull, interval = position * 0, stiffness * -dt, position.new_full(position.shape, dt)
    cdef opsmith_tensor* v = opsmith.borrow(velocity)
    cdef opsmith_tensor* k = opsmith.borrow(pull)
    cdef opsmith_tensor* h = opsmith.borrow(interval)
    with nogil:
        for _ in range(steps):
            add_product(v, k, x)
            check(opsmith.opsmith_mul_scalar_(v, number(damping)))
            add_product(x, h, v)
    return result
