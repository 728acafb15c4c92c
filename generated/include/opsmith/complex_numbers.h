/* Generated from the registry. Do not edit. */
#ifndef OPSMITH_COMPLEX_NUMBERS_H
#define OPSMITH_COMPLEX_NUMBERS_H

#include "types.h"

#ifdef __cplusplus
extern "C" {
#endif

/**
 * Complex numbers from their real and imaginary parts.
 *
 * complex(Tensor real, Tensor imag) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_complex(
    const opsmith_tensor* real, const opsmith_tensor* imag, opsmith_tensor** result);

/**
 * Complex numbers from their magnitudes and angles.
 *
 * polar(Tensor abs, Tensor angle) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_polar(
    const opsmith_tensor* abs, const opsmith_tensor* angle, opsmith_tensor** result);

/**
 * A view of the real parts.
 *
 * real(Tensor(a) self) -> Tensor(a)
 */
OPSMITH_API opsmith_error* opsmith_real(const opsmith_tensor* self, opsmith_tensor** result);

/**
 * A view of the imaginary parts.
 *
 * imag(Tensor(a) self) -> Tensor(a)
 */
OPSMITH_API opsmith_error* opsmith_imag(const opsmith_tensor* self, opsmith_tensor** result);

/**
 * Each number's angle in radians.
 *
 * angle(Tensor self) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_angle(const opsmith_tensor* self, opsmith_tensor** result);

/**
 * Writes the result of `angle` into `out`, with no gradient.
 *
 * angle.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_angle_out(const opsmith_tensor* self, opsmith_tensor* out);

/**
 * The complex conjugate, as a view that is flagged and not yet computed.
 *
 * conj(Tensor(a) self) -> Tensor(a)
 */
OPSMITH_API opsmith_error* opsmith_conj(const opsmith_tensor* self, opsmith_tensor** result);

/**
 * The complex conjugate, computed at once.
 *
 * conj_physical(Tensor self) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_conj_physical(
    const opsmith_tensor* self, opsmith_tensor** result);

/**
 * The in-place form of `conj_physical`. The complex conjugate, computed at once.
 *
 * conj_physical_(Tensor(a!) self) -> Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_conj_physical_(opsmith_tensor* self);

/**
 * Writes the result of `conj_physical` into `out`, with no gradient.
 *
 * conj_physical.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_conj_physical_out(
    const opsmith_tensor* self, opsmith_tensor* out);

/**
 * Computes a flagged conjugate. Any other tensor is returned as it is.
 *
 * resolve_conj(Tensor(a) self) -> Tensor(a)
 */
OPSMITH_API opsmith_error* opsmith_resolve_conj(
    const opsmith_tensor* self, opsmith_tensor** result);

/**
 * Computes a flagged negation. Any other tensor is returned as it is.
 *
 * resolve_neg(Tensor(a) self) -> Tensor(a)
 */
OPSMITH_API opsmith_error* opsmith_resolve_neg(const opsmith_tensor* self, opsmith_tensor** result);

/**
 * Whether the tensor is a conjugate that has not been computed.
 *
 * is_conj(Tensor self) -> bool
 */
OPSMITH_API opsmith_error* opsmith_is_conj(const opsmith_tensor* self, bool* result);

/**
 * Whether the tensor is a negation that has not been computed.
 *
 * is_neg(Tensor self) -> bool
 */
OPSMITH_API opsmith_error* opsmith_is_neg(const opsmith_tensor* self, bool* result);

/**
 * Views each complex number as a pair, in a new last dimension.
 *
 * view_as_real(Tensor(a) self) -> Tensor(a)
 */
OPSMITH_API opsmith_error* opsmith_view_as_real(
    const opsmith_tensor* self, opsmith_tensor** result);

/**
 * Views the pairs in the last dimension as complex numbers.
 *
 * view_as_complex(Tensor(a) self) -> Tensor(a)
 */
OPSMITH_API opsmith_error* opsmith_view_as_complex(
    const opsmith_tensor* self, opsmith_tensor** result);

#ifdef __cplusplus
}
#endif

#endif
