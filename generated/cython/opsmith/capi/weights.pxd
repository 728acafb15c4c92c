# Generated from the registry. Do not edit.
from opsmith.capi.types cimport *

cdef extern from "opsmith/weights.h" nogil:

    ctypedef struct opsmith_file
    void opsmith_file_free(opsmith_file* handle)

    ctypedef int32_t opsmith_read_mode
    enum:
        OPSMITH_READ_MODE_COPY
        OPSMITH_READ_MODE_MAP

    opsmith_error* opsmith_weights_open(const char* path, opsmith_weights** result)
    opsmith_error* opsmith_weights_open_mode(
        const char* path, opsmith_read_mode mode, opsmith_weights** result)
    opsmith_error* opsmith_weights_open_file(const opsmith_file* file, opsmith_weights** result)
    opsmith_error* opsmith_weights_count(const opsmith_weights* self, int64_t* result)
    opsmith_error* opsmith_weights_name(
        const opsmith_weights* self, int64_t index, opsmith_string** result)
    opsmith_error* opsmith_weights_contains(
        const opsmith_weights* self, const char* name, c_bool* result)
    opsmith_error* opsmith_weights_shape(
        const opsmith_weights* self, const char* name, opsmith_extents* result)
    opsmith_error* opsmith_weights_dtype(
        const opsmith_weights* self, const char* name, opsmith_dtype* result)
    opsmith_error* opsmith_weights_metadata_count(const opsmith_weights* self, int64_t* result)
    opsmith_error* opsmith_weights_metadata_key(
        const opsmith_weights* self, int64_t index, opsmith_string** result)
    opsmith_error* opsmith_weights_metadata(
        const opsmith_weights* self, const char* key, const char* fallback, opsmith_string** result)
    opsmith_error* opsmith_weights_describe(const opsmith_weights* self, opsmith_string** result)
    opsmith_error* opsmith_weights_get(
        const opsmith_weights* self, const char* name, opsmith_tensor** result)
    opsmith_error* opsmith_weights_get_device(
        const opsmith_weights* self, const char* name, opsmith_device device,
        opsmith_tensor** result)
    opsmith_error* opsmith_weights_get_all(
        const opsmith_weights* self, const opsmith_device* device, opsmith_tensor_list** result)
    opsmith_error* opsmith_weights_verify(const opsmith_weights* self)
    opsmith_error* opsmith_weights_save(
        const char* path, const char** names, int64_t names_len, opsmith_tensor** tensors,
        int64_t tensors_len, const char** metadata_keys, int64_t metadata_keys_len,
        const char** metadata_values, int64_t metadata_values_len)
    opsmith_error* opsmith_weights_save_tree(
        const char* path, const char* tree, const char** names, int64_t names_len,
        opsmith_tensor** tensors, int64_t tensors_len, const char** metadata_keys,
        int64_t metadata_keys_len, const char** metadata_values, int64_t metadata_values_len)
    opsmith_error* opsmith_weights_write(
        int64_t descriptor, const char* tree, const char** names, int64_t names_len,
        opsmith_tensor** tensors, int64_t tensors_len)
    opsmith_error* opsmith_weights_find(const char* folder, opsmith_string** result)
    opsmith_error* opsmith_weights_index(const char* path, opsmith_string** result)
    opsmith_error* opsmith_file_from_descriptor(
        int64_t descriptor, const char* name, opsmith_read_mode mode, opsmith_file** result)
    opsmith_error* opsmith_file_read(
        const opsmith_file* self, int64_t offset, int64_t count, opsmith_dtype dtype,
        const opsmith_device* device, const int64_t* crc32, opsmith_tensor** result)
    opsmith_error* opsmith_file_replace(const char* path, const opsmith_tensor* bytes)
