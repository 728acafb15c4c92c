// An owned file descriptor, and the errors of the calls that use one.
#pragma once

#include <unistd.h>

#include <cerrno>
#include <string_view>
#include <system_error>
#include <utility>

#include "abi/refusal.h"

namespace opsmith::files {

// An error of the kind `os` reads "cause: path", and bindings split it at the first colon.
[[noreturn]] inline void fail(std::string_view path, int code = errno, std::string cause = "") {
  if (cause.empty()) cause = std::generic_category().message(code);
  throw Failure(OPSMITH_ERROR_CODE_OS, text(cause, ": ", path), code);
}

// Makes a system call again for as long as signals interrupt it.
template <class Call>
auto patiently(Call call) {
  for (;;) {
    if (const auto result = call(); result >= 0 || errno != EINTR) return result;
  }
}

class Descriptor {
 public:
  explicit Descriptor(int number = -1) : number_(number) {}
  Descriptor(Descriptor&& other) noexcept : number_(std::exchange(other.number_, -1)) {}
  Descriptor& operator=(Descriptor other) noexcept {
    std::swap(number_, other.number_);
    return *this;
  }
  ~Descriptor() {
    if (number_ >= 0) close(number_);
  }

  explicit operator bool() const { return number_ >= 0; }
  int operator*() const { return number_; }

 private:
  int number_;
};

// A descriptor of our own for the file that the caller has open as `number`.
Descriptor duplicate(int64_t number, std::string_view name);

}  // namespace opsmith::files
