#pragma once

#include "abi/torch.h"

namespace opsmith::tape {

// An uninitialised tensor like `like`, for a result. Touching new memory for the first time costs
// more than computing most results. So a large one on the CPU has huge pages, and takes over the
// memory of a freed result of its size.
at::Tensor new_result(int64_t rows, int64_t width, const at::Tensor& like);

}  // namespace opsmith::tape
