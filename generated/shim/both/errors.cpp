// Generated from the registry. Do not edit.
#include <opsmith/errors.h>

#include "abi/common.h"
#include "opsmith/abi-version.h"

using namespace opsmith;

int64_t opsmith_abi_version() {
  return OPSMITH_ABI_VERSION;
}

opsmith_error_code opsmith_error_kind(const opsmith_error* error) {
  return error ? error->kind : 0;
}

int64_t opsmith_error_detail(const opsmith_error* error) {
  return error ? error->detail : 0;
}

const char* opsmith_error_message(const opsmith_error* error) {
  return error ? error->message.c_str() : "";
}

opsmith_error* opsmith_error_new(opsmith_error_code kind, const char* message) {
  return make_error(kind, message);
}

const char* opsmith_string_data(const opsmith_string* string) {
  return string ? string->text.c_str() : "";
}
