#pragma once

#include <map>
#include <mutex>

namespace opsmith::tape {

// Values that are made when first wanted, once, and then stay where they are.
template <class Value>
class Lazy {
 public:
  template <class Make>
  const Value& get(Make make, int key = 0) const {
    const std::scoped_lock lock(mutex_);
    const auto found = values_.find(key);
    return found != values_.end() ? found->second : values_.emplace(key, make()).first->second;
  }

 private:
  mutable std::mutex mutex_;
  mutable std::map<int, Value> values_;
};

}  // namespace opsmith::tape
