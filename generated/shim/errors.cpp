// Generated from the registry by `make generate`. Do not edit.
#include <opsmith/errors.h>

#include "abi/shim.h"

using namespace opsmith;

int64_t opsmith_abi_version() {
  return 1;
}

opsmith_error_code opsmith_error_kind(const opsmith_error* error) {
  return error ? error->kind : 0;
}

const char* opsmith_error_message(const opsmith_error* error) {
  return error ? error->message.c_str() : "";
}

opsmith_error* opsmith_error_new(opsmith_error_code kind, const char* message) {
  return make_error(kind, message);
}

opsmith_error* opsmith_set_warning_handler(opsmith_warning_handler c_handler) try {
  const auto handler = nullable<opsmith_warning_handler, to_pointer>(c_handler, "handler");
  route_warnings();
  set_warning_handler(handler.value_or(nullptr));
  return nullptr;
} catch (...) {
  return current_error();
}

const char* opsmith_string_data(const opsmith_string* string) {
  return string ? string->text.c_str() : "";
}

opsmith_error* opsmith_tensor_list_new(
    opsmith_tensor* const* c_tensors, int64_t c_tensors_len, opsmith_tensor_list** c_result) try {
  require(c_result, "result");
  const auto tensors = list_of<at::Tensor, to_tensor>(c_tensors, c_tensors_len, "tensors");
  route_warnings();
  deliver(Output{c_result, from_tensor_list(tensors)});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_tensor_list_size(const opsmith_tensor_list* c_list, int64_t* c_result) try {
  require(c_result, "result");
  const auto list = to_tensor_list(c_list, "list");
  route_warnings();
  deliver(Output{c_result, from_int(list.size())});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_tensor_list_get(
    const opsmith_tensor_list* c_list, int64_t c_index, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto list = to_tensor_list(c_list, "list");
  const auto index = to_int(c_index, "index");
  route_warnings();
  deliver(Output{c_result, from_tensor(list.at(index))});
  return nullptr;
} catch (...) {
  return current_error();
}
