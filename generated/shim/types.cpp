// Generated from the registry by `make generate`. Do not edit.
#include "abi/shim.h"

using namespace opsmith;

void opsmith_error_free(opsmith_error* handle) {
  if (handle) free_error(handle);
}

void opsmith_tensor_free(opsmith_tensor* handle) {
  if (handle) free_tensor(handle);
}

void opsmith_tensor_list_free(opsmith_tensor_list* handle) {
  if (handle) free_tensor_list(handle);
}

void opsmith_generator_free(opsmith_generator* handle) {
  if (handle) free_generator(handle);
}

void opsmith_string_free(opsmith_string* handle) {
  if (handle) free_string(handle);
}
