// Generated from the registry. Do not edit.
#include "abi/common.h"

using namespace opsmith;

void opsmith_error_free(opsmith_error* handle) {
  if (handle) free_error(handle);
}

void opsmith_string_free(opsmith_string* handle) {
  if (handle) free_string(handle);
}
