/* Generated from the registry. Do not edit. */
#ifndef OPSMITH_INITIALISERS_H
#define OPSMITH_INITIALISERS_H

#include "types.h"

#ifdef __cplusplus
extern "C" {
#endif

/**
 * The factor that keeps activations' variance steady through `linear`, `sigmoid`, `tanh`, `relu`,
 * `leaky_relu`, `selu` or a convolution such as `conv2d`.
 *
 * init_gain(str nonlinearity, float? slope=None) -> float
 */
OPSMITH_API opsmith_error* opsmith_init_gain(
    const char* nonlinearity, const double* slope, double* result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_init_gain_short(const char* nonlinearity, double* result) {
  return opsmith_init_gain(nonlinearity, NULL, result);
}

/**
 * One value everywhere.
 *
 * init_constant_(Tensor(a!) self, Scalar value) -> Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_init_constant_(opsmith_tensor* self, opsmith_scalar value);

/**
 * The identity matrix.
 *
 * init_eye_(Tensor(a!) self) -> Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_init_eye_(opsmith_tensor* self);

/**
 * Uniform values from `a` to `b`.
 *
 * init_uniform_(Tensor(a!) self, float a=0.0, float b=1.0, Generator? generator=None) -> Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_init_uniform_(
    opsmith_tensor* self, double a, double b, const opsmith_generator* generator);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_init_uniform_short_(opsmith_tensor* self) {
  return opsmith_init_uniform_(self, 0.0, 1.0, NULL);
}

/**
 * Normal values.
 *
 * init_normal_(Tensor(a!) self, float mean=0.0, float std=1.0, Generator? generator=None) ->
 * Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_init_normal_(
    opsmith_tensor* self, double mean, double std, const opsmith_generator* generator);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_init_normal_short_(opsmith_tensor* self) {
  return opsmith_init_normal_(self, 0.0, 1.0, NULL);
}

/**
 * Normal values that lie from `a` to `b`.
 *
 * init_trunc_normal_(Tensor(a!) self, float mean=0.0, float std=1.0, float a=-2.0, float b=2.0,
 * Generator? generator=None) -> Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_init_trunc_normal_(
    opsmith_tensor* self, double mean, double std, double a, double b,
    const opsmith_generator* generator);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_init_trunc_normal_short_(opsmith_tensor* self) {
  return opsmith_init_trunc_normal_(self, 0.0, 1.0, -2.0, 2.0, NULL);
}

/**
 * Uniform values whose variance is set by the fan-in and the fan-out.
 *
 * init_xavier_uniform_(Tensor(a!) self, float gain=1.0, Generator? generator=None) -> Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_init_xavier_uniform_(
    opsmith_tensor* self, double gain, const opsmith_generator* generator);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_init_xavier_uniform_short_(opsmith_tensor* self) {
  return opsmith_init_xavier_uniform_(self, 1.0, NULL);
}

/**
 * Normal values whose variance is set by the fan-in and the fan-out.
 *
 * init_xavier_normal_(Tensor(a!) self, float gain=1.0, Generator? generator=None) -> Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_init_xavier_normal_(
    opsmith_tensor* self, double gain, const opsmith_generator* generator);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_init_xavier_normal_short_(opsmith_tensor* self) {
  return opsmith_init_xavier_normal_(self, 1.0, NULL);
}

/**
 * Uniform values whose variance is set by `fan_in` or `fan_out`, and the rectifier's slope `a`.
 *
 * init_kaiming_uniform_(Tensor(a!) self, float a=0.0, str mode='fan_in', str
 * nonlinearity='leaky_relu', Generator? generator=None) -> Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_init_kaiming_uniform_(
    opsmith_tensor* self, double a, const char* mode, const char* nonlinearity,
    const opsmith_generator* generator);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_init_kaiming_uniform_short_(opsmith_tensor* self) {
  return opsmith_init_kaiming_uniform_(self, 0.0, "fan_in", "leaky_relu", NULL);
}

/**
 * Normal values whose variance is set by `fan_in` or `fan_out`, and the rectifier's slope `a`.
 *
 * init_kaiming_normal_(Tensor(a!) self, float a=0.0, str mode='fan_in', str
 * nonlinearity='leaky_relu', Generator? generator=None) -> Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_init_kaiming_normal_(
    opsmith_tensor* self, double a, const char* mode, const char* nonlinearity,
    const opsmith_generator* generator);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_init_kaiming_normal_short_(opsmith_tensor* self) {
  return opsmith_init_kaiming_normal_(self, 0.0, "fan_in", "leaky_relu", NULL);
}

/**
 * A random matrix with orthonormal rows or columns. Later dimensions count as columns.
 *
 * init_orthogonal_(Tensor(a!) self, float gain=1.0, Generator? generator=None) -> Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_init_orthogonal_(
    opsmith_tensor* self, double gain, const opsmith_generator* generator);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_init_orthogonal_short_(opsmith_tensor* self) {
  return opsmith_init_orthogonal_(self, 1.0, NULL);
}

/**
 * A convolution's weight that passes on as many channels of each group as it can.
 *
 * init_dirac_(Tensor(a!) self, int groups=1) -> Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_init_dirac_(opsmith_tensor* self, int64_t groups);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_init_dirac_short_(opsmith_tensor* self) {
  return opsmith_init_dirac_(self, 1);
}

/**
 * A matrix of normal values, with that share of each column set to zero. The default generator
 * chooses which.
 *
 * init_sparse_(Tensor(a!) self, float sparsity, float std=0.01, Generator? generator=None) ->
 * Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_init_sparse_(
    opsmith_tensor* self, double sparsity, double std, const opsmith_generator* generator);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_init_sparse_short_(opsmith_tensor* self, double sparsity) {
  return opsmith_init_sparse_(self, sparsity, 0.01, NULL);
}

#ifdef __cplusplus
}
#endif

#endif
