/* Generated from the registry. Do not edit. */
#ifndef OPSMITH_SQUARED_RELU_H
#define OPSMITH_SQUARED_RELU_H

#include "types.h"

#ifdef __cplusplus
extern "C" {
#endif

/**
 * The square of each element's positive part.
 *
 * squared_relu(Tensor x) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_squared_relu(const opsmith_tensor* x, opsmith_tensor** result);

/**
 * The gradient of `squared_relu`.
 *
 * squared_relu_backward(Tensor x, Tensor grad_result) -> Tensor grad_x
 */
OPSMITH_API opsmith_error* opsmith_squared_relu_backward(
    const opsmith_tensor* x, const opsmith_tensor* grad_result, opsmith_tensor** grad_x);

#ifdef __cplusplus
}
#endif

#endif
