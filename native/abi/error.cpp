#include "abi/error.h"

#include <atomic>

namespace opsmith {
namespace {

opsmith_error out_of_memory{OPSMITH_ERROR_CODE_OUT_OF_MEMORY, "out of memory"};

}  // namespace

opsmith_error* make_error(opsmith_error_code kind, const char* message) noexcept {
  try {
    return new opsmith_error{kind, message ? message : ""};
  } catch (const std::bad_alloc&) {
    return &out_of_memory;
  }
}

void free_error(opsmith_error* error) noexcept {
  if (error != &out_of_memory) delete error;
}

struct CallbackFailure::Holder {
  explicit Holder(opsmith_error* error) : error(error) {}
  ~Holder() { free_error(error); }
  std::atomic<opsmith_error*> error;
};

CallbackFailure::CallbackFailure(opsmith_error* error)
    : std::runtime_error(error->message), holder_(std::make_shared<Holder>(error)) {}

opsmith_error* CallbackFailure::take() const noexcept {
  opsmith_error* error = holder_->error.exchange(nullptr);
  return error ? error : make_error(OPSMITH_ERROR_CODE_CALLBACK, what());
}

}  // namespace opsmith
