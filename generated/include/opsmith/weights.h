/* Generated from the registry. Do not edit. */
#ifndef OPSMITH_WEIGHTS_H
#define OPSMITH_WEIGHTS_H

#include "types.h"

#ifdef __cplusplus
extern "C" {
#endif

/** A file that is open for reading tensors. */
typedef struct opsmith_file opsmith_file;
/** Releases the handle. NULL is allowed. */
OPSMITH_API void opsmith_file_free(opsmith_file* handle);

/**
 * Whether a CPU tensor gets memory of its own, or views a private mapping of the file. A mapped
 * tensor changes if the file is written in place, and kills the process if it is shortened.
 */
typedef int32_t opsmith_read_mode;
enum {
  OPSMITH_READ_MODE_COPY = 0,
  OPSMITH_READ_MODE_MAP = 1,
};

/**
 * Opens a safetensors file, a `*.safetensors.index.json`, or a folder that holds either. It reads
 * and checks only the headers. Replacing the files afterwards changes nothing.
 *
 * weights_open(str path) -> Weights
 */
OPSMITH_API opsmith_error* opsmith_weights_open(const char* path, opsmith_weights** result);

/**
 * The same, with the choice of mapping. Two mapped tensors of one name share their memory.
 *
 * weights_open.mode(str path, ReadMode mode) -> Weights
 */
OPSMITH_API opsmith_error* opsmith_weights_open_mode(
    const char* path, opsmith_read_mode mode, opsmith_weights** result);

/**
 * The same for one safetensors file that is already open.
 *
 * weights_open.file(File file) -> Weights
 */
OPSMITH_API opsmith_error* opsmith_weights_open_file(
    const opsmith_file* file, opsmith_weights** result);

/**
 * The number of tensors.
 *
 * weights_count(Weights self) -> int
 */
OPSMITH_API opsmith_error* opsmith_weights_count(const opsmith_weights* self, int64_t* result);

/**
 * The name of one tensor. They are in the order of their names' bytes.
 *
 * weights_name(Weights self, int index) -> str
 */
OPSMITH_API opsmith_error* opsmith_weights_name(
    const opsmith_weights* self, int64_t index, opsmith_string** result);

/**
 * Whether a tensor has this name.
 *
 * weights_contains(Weights self, str name) -> bool
 */
OPSMITH_API opsmith_error* opsmith_weights_contains(
    const opsmith_weights* self, const char* name, bool* result);

/**
 * A tensor's sizes, without reading it. They are valid until `self` is freed.
 *
 * weights_shape(Weights self, str name) -> Extents
 */
OPSMITH_API opsmith_error* opsmith_weights_shape(
    const opsmith_weights* self, const char* name, opsmith_extents* result);

/**
 * A tensor's dtype, without reading it. It is an error if libtorch has no such dtype.
 *
 * weights_dtype(Weights self, str name) -> ScalarType
 */
OPSMITH_API opsmith_error* opsmith_weights_dtype(
    const opsmith_weights* self, const char* name, opsmith_dtype* result);

/**
 * The number of keys in the metadata.
 *
 * weights_metadata_count(Weights self) -> int
 */
OPSMITH_API opsmith_error* opsmith_weights_metadata_count(
    const opsmith_weights* self, int64_t* result);

/**
 * One key of the metadata.
 *
 * weights_metadata_key(Weights self, int index) -> str
 */
OPSMITH_API opsmith_error* opsmith_weights_metadata_key(
    const opsmith_weights* self, int64_t index, opsmith_string** result);

/**
 * The value of a key. If the metadata lacks it, that is `fallback`, or else an error.
 *
 * weights_metadata(Weights self, str key, str? fallback=None) -> str
 */
OPSMITH_API opsmith_error* opsmith_weights_metadata(
    const opsmith_weights* self, const char* key, const char* fallback, opsmith_string** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_weights_metadata_short(
    const opsmith_weights* self, const char* key, opsmith_string** result) {
  return opsmith_weights_metadata(self, key, NULL, result);
}

/**
 * All of that as JSON: `metadata`, and `tensors` with the `name`, `dtype`, `shape` and `bytes` of
 * each. A dtype that libtorch lacks has the file's own name.
 *
 * weights_describe(Weights self) -> str
 */
OPSMITH_API opsmith_error* opsmith_weights_describe(
    const opsmith_weights* self, opsmith_string** result);

/**
 * Reads one tensor to the CPU. It does not verify a checksum.
 *
 * weights_get(Weights self, str name) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_weights_get(
    const opsmith_weights* self, const char* name, opsmith_tensor** result);

/**
 * Reads one tensor straight to a device, through a small buffer.
 *
 * weights_get.device(Weights self, str name, Device device) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_weights_get_device(
    const opsmith_weights* self, const char* name, opsmith_device device, opsmith_tensor** result);

/**
 * Reads every tensor, in the order of their names, and verifies any checksum on the way. The list
 * has a gap for a dtype that libtorch lacks.
 *
 * weights_get_all(Weights self, Device? device=None) -> Tensor?[]
 */
OPSMITH_API opsmith_error* opsmith_weights_get_all(
    const opsmith_weights* self, const opsmith_device* device, opsmith_tensor_list** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_weights_get_all_short(
    const opsmith_weights* self, opsmith_tensor_list** result) {
  return opsmith_weights_get_all(self, NULL, result);
}

/**
 * Reads a checkpoint through, and fails if its checksum is wrong. A file from another writer has no
 * checksum, and passes.
 *
 * weights_verify(Weights self) -> ()
 */
OPSMITH_API opsmith_error* opsmith_weights_verify(const opsmith_weights* self);

/**
 * Saves the tensors as a checkpoint of a flat dict, which is an ordinary safetensors file. After
 * any failure, or a kill, `path` holds what it held before. It fails if another thread changes a
 * tensor meanwhile.
 *
 * weights_save(str path, str[] names, Tensor[] tensors, str[] metadata_keys=[], str[]
 * metadata_values=[]) -> ()
 */
OPSMITH_API opsmith_error* opsmith_weights_save(
    const char* path, const char* const* names, int64_t names_len, opsmith_tensor* const* tensors,
    int64_t tensors_len, const char* const* metadata_keys, int64_t metadata_keys_len,
    const char* const* metadata_values, int64_t metadata_values_len);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_weights_save_short(
    const char* path, const char* const* names, int64_t names_len, opsmith_tensor* const* tensors,
    int64_t tensors_len) {
  return opsmith_weights_save(path, names, names_len, tensors, tensors_len, NULL, 0, NULL, 0);
}

/**
 * The same for a nested checkpoint. `tree` is the JSON of its tree, and is stored as it is.
 *
 * weights_save.tree(str path, str tree, str[] names, Tensor[] tensors, str[] metadata_keys=[],
 * str[] metadata_values=[]) -> ()
 */
OPSMITH_API opsmith_error* opsmith_weights_save_tree(
    const char* path, const char* tree, const char* const* names, int64_t names_len,
    opsmith_tensor* const* tensors, int64_t tensors_len, const char* const* metadata_keys,
    int64_t metadata_keys_len, const char* const* metadata_values, int64_t metadata_values_len);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_weights_save_tree_short(
    const char* path, const char* tree, const char* const* names, int64_t names_len,
    opsmith_tensor* const* tensors, int64_t tensors_len) {
  return opsmith_weights_save_tree(
      path, tree, names, names_len, tensors, tensors_len, NULL, 0, NULL, 0);
}

/**
 * Makes a checkpoint the contents of a regular file that the caller has open for writing. That is
 * not atomic.
 *
 * weights_write(Descriptor descriptor, str? tree, str[] names, Tensor[] tensors) -> ()
 */
OPSMITH_API opsmith_error* opsmith_weights_write(
    int64_t descriptor, const char* tree, const char* const* names, int64_t names_len,
    opsmith_tensor* const* tensors, int64_t tensors_len);

/**
 * The name of the file that stands for a folder: its one index, or else its one safetensors file,
 * or else the same among PyTorch's files. Two candidates are an error.
 *
 * weights_find(str folder) -> str
 */
OPSMITH_API opsmith_error* opsmith_weights_find(const char* folder, opsmith_string** result);

/**
 * An index's map from each tensor's name to its shard, as JSON, once it is checked that no shard is
 * outside its folder. The shards may be of any format.
 *
 * weights_index(str path) -> str
 */
OPSMITH_API opsmith_error* opsmith_weights_index(const char* path, opsmith_string** result);

/**
 * A regular file that the caller has open, and may then close. `name` is what errors call it.
 *
 * file_from_descriptor(Descriptor descriptor, str name, ReadMode mode) -> File
 */
OPSMITH_API opsmith_error* opsmith_file_from_descriptor(
    int64_t descriptor, const char* name, opsmith_read_mode mode, opsmith_file** result);

/**
 * The vector of `count` little-endian elements that starts at byte `offset`. With `crc32`, it is an
 * error if its bytes have another CRC-32.
 *
 * file_read(File self, int offset, int count, ScalarType dtype, Device? device=None, int?
 * crc32=None) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_file_read(
    const opsmith_file* self, int64_t offset, int64_t count, opsmith_dtype dtype,
    const opsmith_device* device, const int64_t* crc32, opsmith_tensor** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_file_read_short(
    const opsmith_file* self, int64_t offset, int64_t count, opsmith_dtype dtype,
    opsmith_tensor** result) {
  return opsmith_file_read(self, offset, count, dtype, NULL, NULL, result);
}

/**
 * Makes a uint8 vector the contents of a file, as atomically as `weights_save` does.
 *
 * file_replace(str path, Tensor bytes) -> ()
 */
OPSMITH_API opsmith_error* opsmith_file_replace(const char* path, const opsmith_tensor* bytes);

#ifdef __cplusplus
}
#endif

#endif
