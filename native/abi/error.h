// The error handle. It knows nothing of libtorch, so libraries that do not link it can share it.
#pragma once

#include <opsmith/types.h>

#include <memory>
#include <stdexcept>
#include <string>

struct opsmith_error {
  opsmith_error_code kind;
  std::string message;
  int64_t detail = 0;
  bool is_static = false;  // One library may free an error that the other made.
};

namespace opsmith {

// Never NULL, which would read as success: without memory it gives a shared, static error.
opsmith_error* make_error(opsmith_error_code kind, const char* message,
                          int64_t detail = 0) noexcept;
void free_error(opsmith_error* error) noexcept;

// An exception that says which error it becomes.
struct Failure : std::runtime_error {
  Failure(opsmith_error_code kind, const std::string& message, int64_t detail = 0)
      : std::runtime_error(message), kind(kind), detail(detail) {}

  opsmith_error_code kind;
  int64_t detail;
};

// Carries a callback's error through libtorch, so that the caller gets the same handle back.
class CallbackFailure : public std::runtime_error {
 public:
  explicit CallbackFailure(opsmith_error* error);

  // Hands the error over the first time, and a copy of it after that.
  opsmith_error* take() const noexcept;

 private:
  struct Holder;
  std::shared_ptr<Holder> holder_;
};

}  // namespace opsmith
