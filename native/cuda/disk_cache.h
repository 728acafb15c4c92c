// Compiled kernels, kept from one process to the next. docs/cuda.md has the folder and the format.
// Nothing here fails: an entry that cannot be read is absent, and one that cannot be written is
// lost.
#pragma once

#include <optional>
#include <string>

namespace opsmith::cuda::disk_cache {

// `key` is everything that the image depends on.
std::optional<std::string> find(const std::string& key);
void keep(const std::string& key, const std::string& image);

}  // namespace opsmith::cuda::disk_cache
