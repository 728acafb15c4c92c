#include "abi/error.h"

#include <atomic>

#ifdef __GLIBCXX__
#include <cxxabi.h>
#include <unistd.h>
#endif

namespace opsmith {
namespace {

opsmith_error out_of_memory{OPSMITH_ERROR_CODE_OUT_OF_MEMORY, "out of memory", 0, true};

}  // namespace

opsmith_error* make_error(opsmith_error_code kind, const char* message, int64_t detail) noexcept {
  try {
    return new opsmith_error{kind, message ? message : "", detail};
  } catch (const std::bad_alloc&) {
    return &out_of_memory;
  }
}

void free_error(opsmith_error* error) noexcept {
  if (error && !error->is_static) delete error;
}

opsmith_error* foreign_error() noexcept {
  try {
    throw;
  } catch (const std::exception& error) {
    return make_error(OPSMITH_ERROR_CODE_RUNTIME, error.what());
#ifdef __GLIBCXX__
  } catch (const abi::__forced_unwind&) {
    // An exiting Python ends a daemon thread from inside a callback. Swallowing that unwind would
    // abort the process, so the thread waits here for the exit.
    for (;;) pause();
#endif
  } catch (...) {
    return make_error(OPSMITH_ERROR_CODE_RUNTIME, "unknown C++ exception");
  }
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
