#include <torch/csrc/distributed/c10d/ProcessGroupGloo.hpp>

#include "distributed/backends.h"

namespace opsmith::distributed {

BackendPointer make_gloo(const StorePointer& store, int rank, int size, Timeout timeout) {
  const auto options = c10d::ProcessGroupGloo::Options::create_default(timeout);
  options->group_name = std::string(kGroupName);
  return c10::make_intrusive<c10d::ProcessGroupGloo>(store, rank, size, options);
}

}  // namespace opsmith::distributed
