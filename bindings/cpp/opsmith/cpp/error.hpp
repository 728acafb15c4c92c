// A part of <opsmith.hpp>: errors as exceptions, in both directions.
#pragma once

#include <cstdint>
#include <exception>
#include <opsmith/cpp/enums.hpp>
#include <stdexcept>
#include <utility>

namespace opsmith {
inline namespace cpp {

/** Why a call failed. */
class Error : public std::runtime_error {
 public:
  Error(ErrorKind kind, const char* message, std::int64_t detail = 0)
      : std::runtime_error(message), kind_(kind), detail_(detail) {}

  ErrorKind kind() const noexcept { return kind_; }
  /** ExecuTorch's status, or `errno`, for those kinds. */
  std::int64_t detail() const noexcept { return detail_; }

 private:
  ErrorKind kind_;
  std::int64_t detail_;
};

namespace detail {

// What a callback threw, and the error that stands for it while it passes through the library.
struct InFlight {
  const opsmith_error* error = nullptr;
  std::exception_ptr exception;
};

inline InFlight& in_flight() {
  thread_local InFlight one;
  return one;
}

inline opsmith_error* current_error() noexcept {
  opsmith_error* error;
  try {
    throw;
  } catch (const std::exception& thrown) {
    error = opsmith_error_new(OPSMITH_ERROR_CODE_CALLBACK, thrown.what());
  } catch (...) {
    error = opsmith_error_new(OPSMITH_ERROR_CODE_CALLBACK, "a callback threw an exception");
  }
  in_flight() = {error, std::current_exception()};
  return error;
}

[[noreturn]] inline void fail(opsmith_error* error) {
  struct Owner {
    opsmith_error* error;
    ~Owner() { opsmith_error_free(error); }
  } const owner{error};
  const auto kind = ErrorKind(opsmith_error_kind(error));
  const InFlight thrown = std::exchange(in_flight(), {});
  if (thrown.error == error && kind == ErrorKind::Callback)
    std::rethrow_exception(thrown.exception);
  throw Error(kind, opsmith_error_message(error), opsmith_error_detail(error));
}

inline void check(opsmith_error* error) {
  if (error) fail(error);
}

}  // namespace detail
}  // namespace cpp
}  // namespace opsmith
