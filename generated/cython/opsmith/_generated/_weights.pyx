# Generated from the registry. Do not edit.
from opsmith._core cimport *
from opsmith.capi.weights cimport *

cdef Enum READ_MODE = Enum(str, {
    "copy": OPSMITH_READ_MODE_COPY,
    "map": OPSMITH_READ_MODE_MAP,
})


cdef int read_read_mode(Call* call, object value, void* into) except -1:
    return READ_MODE.read(value, <int32_t*>into)


cdef object wrap_read_mode(Call* call, opsmith_read_mode value):
    return READ_MODE.members[value]


cdef void free_file(void* pointer) noexcept nogil:
    opsmith_file_free(<opsmith_file*>pointer)


cdef int read_file(Call* call, object value, void* into) except -1:
    return read_handle(value, "File", <void**>into)


cdef object wrap_file(Call* call, opsmith_file* value):
    return wrap_handle(value, "File", free_file)



cdef object call_weights_open_mode(Call* call):
    cdef char* c_path
    cdef opsmith_read_mode c_mode
    cdef opsmith_weights* c_result
    if not one(call, 0, read_str, &c_path): return None
    if not one(call, 1, read_read_mode, &c_mode): return None
    release_gil(call)
    finish(call, opsmith_weights_open_mode(c_path, c_mode, &c_result))
    return wrap_weights(call, c_result)


cdef object call_weights_open_file(Call* call):
    cdef opsmith_file* c_file
    cdef opsmith_weights* c_result
    if not one(call, 0, read_file, &c_file): return None
    release_gil(call)
    finish(call, opsmith_weights_open_file(c_file, &c_result))
    return wrap_weights(call, c_result)


cdef object call_weights_describe(Call* call):
    cdef opsmith_weights* c_self
    cdef opsmith_string* c_result
    if not one(call, 0, read_weights, &c_self): return None
    finish(call, opsmith_weights_describe(c_self, &c_result))
    return wrap_string(call, c_result)


cdef object call_weights_get_device(Call* call):
    cdef opsmith_weights* c_self
    cdef char* c_name
    cdef opsmith_device c_device
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_weights, &c_self): return None
    if not one(call, 1, read_str, &c_name): return None
    if not one(call, 2, read_device, &c_device): return None
    release_gil(call)
    finish(call, opsmith_weights_get_device(c_self, c_name, c_device, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_weights_get_all(Call* call):
    cdef opsmith_weights* c_self
    cdef opsmith_device* c_device
    cdef opsmith_tensor_list* c_result
    if not one(call, 0, read_weights, &c_self): return None
    if not maybe(call, 1, read_device, sizeof(opsmith_device), &c_device): return None
    release_gil(call)
    finish(call, opsmith_weights_get_all(c_self, c_device, &c_result))
    return wrap_tensor_list(call, c_result)


cdef object call_weights_verify(Call* call):
    cdef opsmith_weights* c_self
    if not one(call, 0, read_weights, &c_self): return None
    release_gil(call)
    finish(call, opsmith_weights_verify(c_self))


cdef object call_weights_save_tree(Call* call):
    cdef char* c_path
    cdef char* c_tree
    cdef const char** c_names
    cdef int64_t c_names_len
    cdef opsmith_tensor** c_tensors
    cdef int64_t c_tensors_len
    cdef const char** c_metadata_keys
    cdef int64_t c_metadata_keys_len
    cdef const char** c_metadata_values
    cdef int64_t c_metadata_values_len
    if not one(call, 0, read_str, &c_path): return None
    if not one(call, 1, read_str, &c_tree): return None
    if not many(call, 2, read_str, sizeof(const char*), 0, 0, &c_names, &c_names_len): return None
    if not many(call, 3, read_tensor, sizeof(opsmith_tensor*), 0, 0, &c_tensors, &c_tensors_len): return None
    if not many(call, 4, read_str, sizeof(const char*), 0, 0, &c_metadata_keys, &c_metadata_keys_len): return None
    if not many(call, 5, read_str, sizeof(const char*), 0, 0, &c_metadata_values, &c_metadata_values_len): return None
    release_gil(call)
    finish(call, opsmith_weights_save_tree(
        c_path, c_tree, c_names, c_names_len, c_tensors, c_tensors_len, c_metadata_keys,
        c_metadata_keys_len, c_metadata_values, c_metadata_values_len))


cdef object call_weights_write(Call* call):
    cdef int64_t c_descriptor
    cdef char* c_tree
    cdef const char** c_names
    cdef int64_t c_names_len
    cdef opsmith_tensor** c_tensors
    cdef int64_t c_tensors_len
    if not one(call, 0, read_int, &c_descriptor): return None
    if not nullable(call, 1, read_str, &c_tree): return None
    if not many(call, 2, read_str, sizeof(const char*), 0, 0, &c_names, &c_names_len): return None
    if not many(call, 3, read_tensor, sizeof(opsmith_tensor*), 0, 0, &c_tensors, &c_tensors_len): return None
    release_gil(call)
    finish(call, opsmith_weights_write(
        c_descriptor, c_tree, c_names, c_names_len, c_tensors, c_tensors_len))


cdef object call_weights_find(Call* call):
    cdef char* c_folder
    cdef opsmith_string* c_result
    if not one(call, 0, read_str, &c_folder): return None
    release_gil(call)
    finish(call, opsmith_weights_find(c_folder, &c_result))
    return wrap_string(call, c_result)


cdef object call_weights_index(Call* call):
    cdef char* c_path
    cdef opsmith_string* c_result
    if not one(call, 0, read_str, &c_path): return None
    release_gil(call)
    finish(call, opsmith_weights_index(c_path, &c_result))
    return wrap_string(call, c_result)


cdef object call_file_from_descriptor(Call* call):
    cdef int64_t c_descriptor
    cdef char* c_name
    cdef opsmith_read_mode c_mode
    cdef opsmith_file* c_result
    if not one(call, 0, read_int, &c_descriptor): return None
    if not one(call, 1, read_str, &c_name): return None
    if not one(call, 2, read_read_mode, &c_mode): return None
    finish(call, opsmith_file_from_descriptor(c_descriptor, c_name, c_mode, &c_result))
    return wrap_file(call, c_result)


cdef object call_file_read(Call* call):
    cdef opsmith_file* c_self
    cdef int64_t c_offset
    cdef int64_t c_count
    cdef opsmith_dtype c_dtype
    cdef opsmith_device* c_device
    cdef int64_t* c_crc32
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_file, &c_self): return None
    if not one(call, 1, read_int, &c_offset): return None
    if not one(call, 2, read_int, &c_count): return None
    if not one(call, 3, read_dtype, &c_dtype): return None
    if not maybe(call, 4, read_device, sizeof(opsmith_device), &c_device): return None
    if not maybe(call, 5, read_int, sizeof(int64_t), &c_crc32): return None
    release_gil(call)
    finish(call, opsmith_file_read(
        c_self, c_offset, c_count, c_dtype, c_device, c_crc32, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_file_replace(Call* call):
    cdef char* c_path
    cdef opsmith_tensor* c_bytes
    if not one(call, 0, read_str, &c_path): return None
    if not one(call, 1, read_tensor, &c_bytes): return None
    release_gil(call)
    finish(call, opsmith_file_replace(c_path, c_bytes))


offer(
    "private_weights.open", "weights_open_mode", call_weights_open_mode, NULL, 0, None,
    "(path: str, mode: str) -> Handle",
    "The same, with the choice of mapping. Two mapped tensors of one name share their memory.")
offer(
    "private_weights.open", "weights_open_file", call_weights_open_file, NULL, 0, None,
    "(file: Handle) -> Handle", "The same for one safetensors file that is already open.")
offer(
    "private_weights.describe", "weights_describe", call_weights_describe, NULL, 0, None,
    "(input: Handle) -> str",
    "All of that as JSON: `metadata`, and `tensors` with the `name`, `dtype`, `shape` and `bytes` of each. A dtype that libtorch lacks has the file's own name.")
offer(
    "private_weights.get", "weights_get_device", call_weights_get_device, NULL, 0, None,
    "(input: Handle, name: str, device: device | str | int) -> Tensor",
    "Reads one tensor straight to a device, through a small buffer.")
offer(
    "private_weights.get_all", "weights_get_all", call_weights_get_all, NULL, 0, None,
    "(input: Handle, device: device | str | int | None = None) -> tuple[Tensor, ...]",
    "Reads every tensor, in the order of their names, and verifies any checksum on the way. The list has a gap for a dtype that libtorch lacks.")
offer(
    "private_weights.verify", "weights_verify", call_weights_verify, NULL, 0, None,
    "(input: Handle) -> None",
    "Reads a checkpoint through, and fails if its checksum is wrong. A file from another writer has no checksum, and passes.")
offer(
    "private_weights.save", "weights_save_tree", call_weights_save_tree, NULL, 0, None,
    "(path: str, tree: str, names: Sequence[str], tensors: Sequence[Tensor], metadata_keys: Sequence[str] = (), metadata_values: Sequence[str] = ()) -> None",
    "The same for a nested checkpoint. `tree` is the JSON of its tree, and is stored as it is.\n    names: The name of each of `tensors`.\n    metadata_keys, metadata_values: The header's metadata, paired in order.")
offer(
    "private_weights.write", "weights_write", call_weights_write, NULL, 0, None,
    "(descriptor: int, tree: str | None, names: Sequence[str], tensors: Sequence[Tensor]) -> None",
    "Makes a checkpoint the contents of a regular file that the caller has open for writing. That is not atomic.\n    tree: The JSON of a nested checkpoint's tree, or nothing for a flat dict.\n    names: The name of each of `tensors`.")
offer(
    "private_weights.find", "weights_find", call_weights_find, NULL, 0, None,
    "(folder: str) -> str",
    "The name of the file that stands for a folder: its one index, or else its one safetensors file, or else the same among PyTorch's files. Two candidates are an error.")
offer(
    "private_weights.index", "weights_index", call_weights_index, NULL, 0, None,
    "(path: str) -> str",
    "An index's map from each tensor's name to its shard, as JSON, once it is checked that no shard is outside its folder. The shards may be of any format.")
offer(
    "private_weights.file_from_descriptor", "file_from_descriptor", call_file_from_descriptor, NULL,
    0, None, "(descriptor: int, name: str, mode: str) -> Handle",
    "A regular file that the caller has open, and may then close. `name` is what errors call it.")
offer(
    "private_weights.file_read", "file_read", call_file_read, NULL, 0, None,
    "(input: Handle, offset: int, count: int, dtype: dtype, device: device | str | int | None = None, crc32: int | None = None) -> Tensor",
    "The vector of `count` little-endian elements that starts at byte `offset`. With `crc32`, it is an error if its bytes have another CRC-32.")
offer(
    "private_weights.file_replace", "file_replace", call_file_replace, NULL, 0, None,
    "(path: str, bytes: Tensor) -> None",
    "Makes a uint8 vector the contents of a file, as atomically as `weights_save` does.")
