// The mutable buffers of a program that was exported with `share_mutable_buffers`.
#pragma once

#include <set>

#include "et/memory.h"
#include "et/metadata.h"

namespace opsmith::et {

class SharedState {
 public:
  // The file has no flag for it, so this goes by the exporter's layout: every method has a second
  // planned buffer of one size, and no place in it has two names. Otherwise it gives null.
  static std::unique_ptr<SharedState> among(const std::vector<std::shared_ptr<Metadata>>& methods);

  explicit SharedState(int64_t size) : size_(size) {}
  // It is made for the first method that is loaded.
  const std::shared_ptr<Arena>& arena();

  // Loading a method writes its buffers' first values. This puts back those that are already in
  // use. The arena must be locked.
  class Loading {
   public:
    Loading(SharedState& state, const Metadata& method);
    Loading(const Loading&) = delete;
    ~Loading();
    void succeed();

   private:
    SharedState& state_;
    const Metadata& method_;
    std::vector<std::pair<uint8_t*, std::vector<uint8_t>>> kept_;
  };

 private:
  int64_t size_;
  std::mutex mutex_;
  std::shared_ptr<Arena> arena_;
  std::set<uint64_t> offsets_in_use_;
};

}  // namespace opsmith::et
