#pragma once

#include <cstdint>
#include <string_view>

namespace opsmith::files {

// The CRC-32 of zlib and of zip files. `before` is that of all the earlier bytes.
uint32_t crc32(std::string_view bytes, uint32_t before = 0);
// That of two runs of bytes, one after the other, from each one's own.
uint32_t crc32_of_both(uint32_t first, uint32_t second, uint64_t second_bytes);

}  // namespace opsmith::files
