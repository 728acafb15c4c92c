# Generated from the registry. Do not edit.
from opsmith.capi.types cimport *

cdef extern from "opsmith/errors.h" nogil:
    int64_t opsmith_abi_version()
    opsmith_error_code opsmith_error_kind(const opsmith_error* error)
    int64_t opsmith_error_detail(const opsmith_error* error)
    const char* opsmith_error_message(const opsmith_error* error)
    opsmith_error* opsmith_error_new(opsmith_error_code kind, const char* message)
    const char* opsmith_string_data(const opsmith_string* string)
