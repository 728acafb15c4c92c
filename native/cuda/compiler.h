// NVRTC, which needs no nvcc, no GPU and no driver. Everything here is thread-safe.
#pragma once

#include <cstdint>
#include <string>

namespace opsmith::cuda {

// The cubin for an architecture, such as 90 for sm_90. For one that NVRTC does not know, it is the
// PTX of the nearest before it, which the driver finishes. Results are kept on the disk.
std::string compile(const std::string& source, int64_t architecture);

// How many times NVRTC has run, which tells whether the caches are working.
int64_t compilation_count();

}  // namespace opsmith::cuda
