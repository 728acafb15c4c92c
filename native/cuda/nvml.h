// Device-wide figures from the driver's management library, which is loaded on first use and
// creates no CUDA context. Its indices are physical: CUDA_VISIBLE_DEVICES does not affect them.
#pragma once

#include <cstdint>
#include <tuple>

namespace opsmith::cuda {

int64_t physical_index(int64_t device);
std::tuple<int64_t, int64_t> used_and_total_memory(int64_t physical);
int64_t utilization(int64_t physical);

}  // namespace opsmith::cuda
