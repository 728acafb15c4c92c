# Generated from the registry by `make generate`. Do not edit.
from opsmith.capi.types cimport *

cdef extern from "opsmith/errors.h" nogil:
    int64_t opsmith_abi_version()
    opsmith_error_code opsmith_error_kind(const opsmith_error* error)
    const char* opsmith_error_message(const opsmith_error* error)
    opsmith_error* opsmith_error_new(opsmith_error_code kind, const char* message)
    opsmith_error* opsmith_set_warning_handler(opsmith_warning_handler handler)
    const char* opsmith_string_data(const opsmith_string* string)
    opsmith_error* opsmith_tensor_list_new(
        opsmith_tensor** tensors, int64_t tensors_len, opsmith_tensor_list** result)
    opsmith_error* opsmith_tensor_list_size(const opsmith_tensor_list* list, int64_t* result)
    opsmith_error* opsmith_tensor_list_get(
        const opsmith_tensor_list* list, int64_t index, opsmith_tensor** result)
