// Shows a garbage collector the references that pass through libtorch.
#pragma once

#include "abi/convert.h"

namespace opsmith::native {

// spec/runtime/autograd.yaml describes it. `handles` is the shim's own list, which holds a
// reference for each of the caller's.
void trace_contexts(at::TensorList handles, opsmith_deleter deleter, int64_t limit,
                    opsmith_tracer tracer, void* state);

}  // namespace opsmith::native
