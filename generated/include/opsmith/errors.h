/* Generated from the registry by `make generate`. Do not edit. */
#ifndef OPSMITH_ERRORS_H
#define OPSMITH_ERRORS_H

#include "types.h"

#ifdef __cplusplus
extern "C" {
#endif

/**
 * The version of the C ABI. It grows when functions are added, and none is ever removed.
 *
 * abi_version() -> int
 */
OPSMITH_API int64_t opsmith_abi_version(void);

/**
 * The error's class, or 0 for NULL.
 *
 * error_kind(Error error) -> ErrorKind
 */
OPSMITH_API opsmith_error_code opsmith_error_kind(const opsmith_error* error);

/**
 * The error's text, which lives as long as the error. NULL gives empty text.
 *
 * error_message(Error error) -> str
 */
OPSMITH_API const char* opsmith_error_message(const opsmith_error* error);

/**
 * Makes an error for a callback to return. The message is copied.
 *
 * error_new(ErrorKind kind, str message) -> Error
 */
OPSMITH_API opsmith_error* opsmith_error_new(opsmith_error_code kind, const char* message);

/**
 * Sends libtorch's warnings to `handler`, or to standard error if it is NULL.
 *
 * set_warning_handler(WarningHandler? handler) -> ()
 */
OPSMITH_API opsmith_error* opsmith_set_warning_handler(opsmith_warning_handler handler);

/**
 * The string's text, which lives as long as the string. NULL gives empty text.
 *
 * string_data(String string) -> str
 */
OPSMITH_API const char* opsmith_string_data(const opsmith_string* string);

/**
 * A list that holds its own reference to each tensor.
 *
 * tensor_list_new(Tensor[] tensors) -> TensorList
 */
OPSMITH_API opsmith_error* opsmith_tensor_list_new(
    opsmith_tensor* const* tensors, int64_t tensors_len, opsmith_tensor_list** result);

/**
 * How many items the list has.
 *
 * tensor_list_size(TensorList list) -> int
 */
OPSMITH_API opsmith_error* opsmith_tensor_list_size(
    const opsmith_tensor_list* list, int64_t* result);

/**
 * A new handle on one item, or NULL where the list has a gap, such as an unused gradient.
 *
 * tensor_list_get(TensorList list, int index) -> Tensor?
 */
OPSMITH_API opsmith_error* opsmith_tensor_list_get(
    const opsmith_tensor_list* list, int64_t index, opsmith_tensor** result);

#ifdef __cplusplus
}
#endif

#endif
