#include "abi/refusal.h"

namespace opsmith {

void refuse_null(const char* name) { refuse("argument '", name, "' is NULL"); }

void refuse_null_item(const char* name, int64_t index) {
  refuse("item ", index, " of argument '", name, "' is NULL");
}

void refuse_length(const char* name, int64_t length) {
  refuse("argument '", name, "' has a negative length, ", length);
}

void refuse_code(const char* name, const char* type, int64_t code) {
  refuse("argument '", name, "': ", code, " is not a valid ", type);
}

void refuse_result(const char* type, const std::string& value) {
  throw Failure(OPSMITH_ERROR_CODE_TYPE,
                text(value, " has no ", type, " code, and is not supported"));
}

}  // namespace opsmith
