#include "et/shared_state.h"

#include <algorithm>
#include <map>

namespace opsmith::et {

std::unique_ptr<SharedState> SharedState::among(
    const std::vector<std::shared_ptr<Metadata>>& methods) {
  std::vector<int64_t> sizes;
  std::map<uint64_t, std::string> names;
  for (const auto& method : methods) {
    if (method->planned_sizes.empty()) continue;  // It only returns constants.
    if (method->planned_sizes.size() != kStateBuffer + 1) return nullptr;
    sizes.push_back(method->planned_sizes[kStateBuffer]);
    for (const StateTensor& tensor : method->state) {
      if (tensor.name.empty() || tensor.bytes == 0) continue;
      if (names.emplace(tensor.offset, tensor.name).first->second != tensor.name) return nullptr;
    }
  }
  if (sizes.size() < 2 || sizes[0] == 0 || std::ranges::count(sizes, sizes[0]) < std::ssize(sizes))
    return nullptr;
  return std::make_unique<SharedState>(sizes[0]);
}

const std::shared_ptr<Arena>& SharedState::arena() {
  const std::scoped_lock lock(mutex_);
  if (!arena_) arena_ = std::make_shared<Arena>(size_);
  return arena_;
}

SharedState::Loading::Loading(SharedState& state, const Metadata& method)
    : state_(state), method_(method) {
  for (const StateTensor& tensor : method.state) {
    if (!tensor.has_first_value || !state.offsets_in_use_.contains(tensor.offset)) continue;
    uint8_t* const start = state.arena_->bytes.data() + tensor.offset;
    kept_.emplace_back(start, std::vector(start, start + tensor.bytes));
  }
}

SharedState::Loading::~Loading() {
  for (const auto& [start, bytes] : kept_) std::ranges::copy(bytes, start);
}

void SharedState::Loading::succeed() {
  for (const StateTensor& tensor : method_.state) {
    if (tensor.bytes > 0) state_.offsets_in_use_.insert(tensor.offset);
  }
}

}  // namespace opsmith::et
