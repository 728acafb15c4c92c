#pragma once

#include <atomic>
#include <map>
#include <mutex>
#include <string>

namespace opsmith::cuda {

class Module;

// CUDA C++. Its first launch looks the text up, or compiles it, and later ones go straight to the
// result. So keep one for as long as it may be launched. Any thread may use it.
class Source {
 public:
  Source(std::string text) : text_(std::move(text)) {}

  const std::string& text() const { return text_; }

  // The same after some lines of `#define`. It lasts as long as this one.
  const Source& with(const std::string& defines) const {
    const std::scoped_lock lock(mutex_);
    const auto found = variants_.find(defines);
    if (found != variants_.end()) return found->second;
    return variants_.try_emplace(defines, defines + text_).first->second;
  }

  mutable std::atomic<Module*> module = nullptr;  // The launcher's.

 private:
  std::string text_;
  mutable std::mutex mutex_;
  mutable std::map<std::string, Source> variants_;
};

}  // namespace opsmith::cuda
