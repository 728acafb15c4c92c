#include "abi/refusal.h"

#include <c10/util/Exception.h>

namespace opsmith {

void refuse_null(const char* name) {
  C10_THROW_ERROR(ValueError, c10::str("argument '", name, "' is NULL"));
}

void refuse_null_item(const char* name, int64_t index) {
  C10_THROW_ERROR(ValueError, c10::str("item ", index, " of argument '", name, "' is NULL"));
}

void refuse_length(const char* name, int64_t length) {
  C10_THROW_ERROR(ValueError, c10::str("argument '", name, "' has a negative length, ", length));
}

void refuse_code(const char* name, const char* type, int64_t code) {
  C10_THROW_ERROR(ValueError, c10::str("argument '", name, "': ", code, " is not a valid ", type));
}

void refuse_result(const char* type, const std::string& value) {
  C10_THROW_ERROR(TypeError, c10::str(value, " has no ", type, " code, and is not supported"));
}

}  // namespace opsmith
