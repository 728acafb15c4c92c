/* Generated from the registry. Do not edit. */
/*
 * Errors. A function that returns an error handle returns NULL on success. On failure it leaves its
 * outputs untouched, and the caller frees the error. No exception crosses this interface.
 *
 * Ownership. Arguments are borrowed for the call. Each handle that comes back is owned by the
 * caller and needs one call of its type's free function, even if it equals an argument.
 *
 * Optional arguments are pointers, and NULL means "not given". An array comes with its length; a
 * required one may be NULL when its length is zero.
 *
 * Threads. Any function may be called from any thread, and threads may read one tensor at once.
 * Writing to a tensor while another thread uses it needs a lock of the caller's, unless
 * opsmith_enable_safety has been called. The gradient, inference and autocast modes belong to the
 * calling thread.
 */
#ifndef OPSMITH_H
#define OPSMITH_H

#include "opsmith/abi-version.h"
#include "opsmith/accelerator.h"
#include "opsmith/activations.h"
#include "opsmith/arithmetic.h"
#include "opsmith/autograd.h"
#include "opsmith/cached_recurrent.h"
#include "opsmith/comparison.h"
#include "opsmith/complex_numbers.h"
#include "opsmith/conversion.h"
#include "opsmith/creation.h"
#include "opsmith/cuda_devices.h"
#include "opsmith/cuda_kernels.h"
#include "opsmith/cuda_streams.h"
#include "opsmith/custom_kernels.h"
#include "opsmith/distributed.h"
#include "opsmith/errors.h"
#include "opsmith/executorch.h"
#include "opsmith/fft.h"
#include "opsmith/foreach.h"
#include "opsmith/indexing.h"
#include "opsmith/initialisers.h"
#include "opsmith/joining.h"
#include "opsmith/layers.h"
#include "opsmith/linalg.h"
#include "opsmith/losses.h"
#include "opsmith/nccl.h"
#include "opsmith/optimizers.h"
#include "opsmith/plan.h"
#include "opsmith/products.h"
#include "opsmith/random.h"
#include "opsmith/recurrent.h"
#include "opsmith/reductions.h"
#include "opsmith/resampling.h"
#include "opsmith/runtime.h"
#include "opsmith/rwkv7.h"
#include "opsmith/sorting.h"
#include "opsmith/sparse.h"
#include "opsmith/special.h"
#include "opsmith/squared_relu.h"
#include "opsmith/tape.h"
#include "opsmith/tensor.h"
#include "opsmith/transcendental.h"
#include "opsmith/view_copies.h"
#include "opsmith/views.h"
#include "opsmith/weights.h"

#endif
