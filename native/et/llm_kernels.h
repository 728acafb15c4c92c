// ExecuTorch's kernels for language models, such as attention over a cache. Its wheel has them only
// in a library that also serves the exporter, and so links libtorch.
#pragma once

#include <string>
#include <vector>

namespace opsmith::et {

// Loads that library if one of these operators is in it, and the runtime lacks it so far.
void load_llm_kernels_for(const std::vector<std::string>& operators);

}  // namespace opsmith::et
