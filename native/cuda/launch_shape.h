#pragma once

#include <array>
#include <cstdint>

namespace opsmith::cuda {

struct LaunchShape {
  std::array<int64_t, 3> grid{1, 1, 1}, block{1, 1, 1};
  int64_t shared_bytes = 0;
};

}  // namespace opsmith::cuda
