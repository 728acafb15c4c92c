/* Generated from the registry. Do not edit. */
#ifndef OPSMITH_ERRORS_H
#define OPSMITH_ERRORS_H

#include "types.h"

#ifdef __cplusplus
extern "C" {
#endif

/**
 * The version of the C ABI, which is the number of functions in the registry. None is ever removed,
 * so the library has all that `<opsmith.h>` declares if this is at least `OPSMITH_ABI_VERSION`.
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
 * The runtime's status code for the kind `executorch`, `errno` for `os`, and otherwise 0.
 *
 * error_detail(Error error) -> int
 */
OPSMITH_API int64_t opsmith_error_detail(const opsmith_error* error);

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
 * The string's text, which lives as long as the string. NULL gives empty text.
 *
 * string_data(String string) -> str
 */
OPSMITH_API const char* opsmith_string_data(const opsmith_string* string);

#ifdef __cplusplus
}
#endif

#endif
