// Errors for C arguments that cannot be converted. They are out of line to keep the shim small.
#pragma once

#include <cstdint>
#include <sstream>
#include <string>

#include "abi/error.h"

namespace opsmith {

template <class... Parts>
std::string text(const Parts&... parts) {
  std::ostringstream stream;
  (stream << ... << parts);
  return stream.str();
}

template <opsmith_error_code kind = OPSMITH_ERROR_CODE_VALUE, class... Parts>
[[noreturn, gnu::cold]] void refuse(const Parts&... parts) {
  throw Failure(kind, text(parts...));
}

[[noreturn]] void refuse_null(const char* name);
[[noreturn]] void refuse_null_item(const char* name, int64_t index);
[[noreturn]] void refuse_length(const char* name, int64_t length);
[[noreturn]] void refuse_code(const char* name, const char* type, int64_t code);
[[noreturn]] void refuse_result(const char* type, const std::string& value);

inline void require(const void* pointer, const char* name) {
  if (!pointer) refuse_null(name);
}

}  // namespace opsmith
