// Settings that belong to the whole process.
#pragma once

#include "abi/torch.h"

namespace opsmith::native {

void set_num_threads(int64_t count);
void set_default_dtype(at::ScalarType dtype);

// Returns the heap's free pages to the system, and tells whether there were any.
bool trim_heap();

}  // namespace opsmith::native
