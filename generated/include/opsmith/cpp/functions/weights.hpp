// Generated from the registry. Do not edit.
// A part of <opsmith.hpp>.
#pragma once

namespace opsmith {
inline namespace cpp {

/**
 * Opens a safetensors file, a `*.safetensors.index.json`, or a folder that holds either. It reads
 * and checks only the headers. Replacing the files afterwards changes nothing.
 */
inline Weights weights_open(Text path) {
  Weights out0;
  detail::check(opsmith_weights_open(path.c_str(), out0.slot()));
  return out0;
}
inline Weights Weights::open(Text path) {
  return ::opsmith::weights_open(path);
}

/** The same, with the choice of mapping. Two mapped tensors of one name share their memory. */
inline Weights weights_open_mode(Text path, ReadMode mode) {
  Weights out0;
  detail::check(opsmith_weights_open_mode(path.c_str(), opsmith_read_mode(mode), out0.slot()));
  return out0;
}
inline Weights weights_open(Text path, ReadMode mode) {
  return ::opsmith::weights_open_mode(path, mode);
}
inline Weights Weights::open_mode(Text path, ReadMode mode) {
  return ::opsmith::weights_open_mode(path, mode);
}

/** The same for one safetensors file that is already open. */
inline Weights weights_open_file(const File& file) {
  Weights out0;
  detail::check(opsmith_weights_open_file(file.handle(), out0.slot()));
  return out0;
}
inline Weights weights_open(const File& file) {
  return ::opsmith::weights_open_file(file);
}
inline Weights Weights::open_file(const File& file) {
  return ::opsmith::weights_open_file(file);
}

/** The number of tensors. */
inline std::int64_t weights_count(const Weights& self) {
  int64_t out0;
  detail::check(opsmith_weights_count(self.handle(), &out0));
  return out0;
}
inline std::int64_t Weights::count() const {
  return ::opsmith::weights_count(*this);
}

/** The name of one tensor. They are in the order of their names' bytes. */
inline std::string weights_name(const Weights& self, std::int64_t index) {
  detail::String out0;
  detail::check(opsmith_weights_name(self.handle(), index, out0.slot()));
  return out0.text();
}
inline std::string Weights::name(std::int64_t index) const {
  return ::opsmith::weights_name(*this, index);
}

/** Whether a tensor has this name. */
inline bool weights_contains(const Weights& self, Text name) {
  bool out0;
  detail::check(opsmith_weights_contains(self.handle(), name.c_str(), &out0));
  return out0;
}
inline bool Weights::contains(Text name) const {
  return ::opsmith::weights_contains(*this, name);
}

/** A tensor's sizes, without reading it. They are valid until `self` is freed. */
inline std::vector<std::int64_t> weights_shape(const Weights& self, Text name) {
  opsmith_extents out0;
  detail::check(opsmith_weights_shape(self.handle(), name.c_str(), &out0));
  return detail::items(out0);
}
inline std::vector<std::int64_t> Weights::shape(Text name) const {
  return ::opsmith::weights_shape(*this, name);
}

/** A tensor's dtype, without reading it. It is an error if libtorch has no such dtype. */
inline DType weights_dtype(const Weights& self, Text name) {
  opsmith_dtype out0;
  detail::check(opsmith_weights_dtype(self.handle(), name.c_str(), &out0));
  return DType(out0);
}
inline DType Weights::dtype(Text name) const {
  return ::opsmith::weights_dtype(*this, name);
}

/** The number of keys in the metadata. */
inline std::int64_t weights_metadata_count(const Weights& self) {
  int64_t out0;
  detail::check(opsmith_weights_metadata_count(self.handle(), &out0));
  return out0;
}
inline std::int64_t Weights::metadata_count() const {
  return ::opsmith::weights_metadata_count(*this);
}

/** One key of the metadata. */
inline std::string weights_metadata_key(const Weights& self, std::int64_t index) {
  detail::String out0;
  detail::check(opsmith_weights_metadata_key(self.handle(), index, out0.slot()));
  return out0.text();
}
inline std::string Weights::metadata_key(std::int64_t index) const {
  return ::opsmith::weights_metadata_key(*this, index);
}

/** The value of a key. If the metadata lacks it, that is `fallback`, or else an error. */
inline std::string weights_metadata(const Weights& self, Text key, Text fallback = {}) {
  detail::String out0;
  detail::check(opsmith_weights_metadata(
      self.handle(), key.c_str(), fallback.c_str(), out0.slot()));
  return out0.text();
}
inline std::string Weights::metadata(Text key, Text fallback) const {
  return ::opsmith::weights_metadata(*this, key, fallback);
}

/**
 * All of that as JSON: `metadata`, and `tensors` with the `name`, `dtype`, `shape` and `bytes` of
 * each. A dtype that libtorch lacks has the file's own name.
 */
inline std::string weights_describe(const Weights& self) {
  detail::String out0;
  detail::check(opsmith_weights_describe(self.handle(), out0.slot()));
  return out0.text();
}
inline std::string Weights::describe() const {
  return ::opsmith::weights_describe(*this);
}

/** Reads one tensor to the CPU. It does not verify a checksum. */
inline Tensor weights_get(const Weights& self, Text name) {
  Tensor out0;
  detail::check(opsmith_weights_get(self.handle(), name.c_str(), out0.slot()));
  return out0;
}
inline Tensor Weights::get(Text name) const {
  return ::opsmith::weights_get(*this, name);
}

/** Reads one tensor straight to a device, through a small buffer. */
inline Tensor weights_get_device(const Weights& self, Text name, Device device) {
  Tensor out0;
  detail::check(opsmith_weights_get_device(self.handle(), name.c_str(), device, out0.slot()));
  return out0;
}
inline Tensor weights_get(const Weights& self, Text name, Device device) {
  return ::opsmith::weights_get_device(self, name, device);
}
inline Tensor Weights::get_device(Text name, Device device) const {
  return ::opsmith::weights_get_device(*this, name, device);
}

/**
 * Reads every tensor, in the order of their names, and verifies any checksum on the way. The list
 * has a gap for a dtype that libtorch lacks.
 */
inline std::vector<Tensor> weights_get_all(const Weights& self, std::optional<Device> device = {}) {
  TensorList out0;
  detail::check(opsmith_weights_get_all(self.handle(), detail::address(device), out0.slot()));
  return detail::items(out0);
}
inline std::vector<Tensor> Weights::get_all(std::optional<Device> device) const {
  return ::opsmith::weights_get_all(*this, device);
}

/**
 * Reads a checkpoint through, and fails if its checksum is wrong. A file from another writer has no
 * checksum, and passes.
 */
inline void weights_verify(const Weights& self) {
  detail::check(opsmith_weights_verify(self.handle()));
}
inline void Weights::verify() const {
  return ::opsmith::weights_verify(*this);
}

/**
 * Saves the tensors as a checkpoint of a flat dict, which is an ordinary safetensors file. After
 * any failure, or a kill, `path` holds what it held before. It fails if another thread changes a
 * tensor meanwhile.
 */
inline void weights_save(
    Text path, const Texts& names, const Span<Tensor>& tensors, const Texts& metadata_keys = {},
    const Texts& metadata_values = {}) {
  detail::check(opsmith_weights_save(
      path.c_str(), names.data(), names.size(),
      reinterpret_cast<opsmith_tensor* const*>(tensors.data()), tensors.size(),
      metadata_keys.data(), metadata_keys.size(), metadata_values.data(), metadata_values.size()));
}

/** The same for a nested checkpoint. `tree` is the JSON of its tree, and is stored as it is. */
inline void weights_save_tree(
    Text path, Text tree, const Texts& names, const Span<Tensor>& tensors,
    const Texts& metadata_keys = {}, const Texts& metadata_values = {}) {
  detail::check(opsmith_weights_save_tree(
      path.c_str(), tree.c_str(), names.data(), names.size(),
      reinterpret_cast<opsmith_tensor* const*>(tensors.data()), tensors.size(),
      metadata_keys.data(), metadata_keys.size(), metadata_values.data(), metadata_values.size()));
}
inline void weights_save(
    Text path, Text tree, const Texts& names, const Span<Tensor>& tensors,
    const Texts& metadata_keys = {}, const Texts& metadata_values = {}) {
  return ::opsmith::weights_save_tree(path, tree, names, tensors, metadata_keys, metadata_values);
}

/**
 * Makes a checkpoint the contents of a regular file that the caller has open for writing. That is
 * not atomic.
 */
inline void weights_write(
    std::int64_t descriptor, Text tree, const Texts& names, const Span<Tensor>& tensors) {
  detail::check(opsmith_weights_write(
      descriptor, tree.c_str(), names.data(), names.size(),
      reinterpret_cast<opsmith_tensor* const*>(tensors.data()), tensors.size()));
}

/**
 * The name of the file that stands for a folder: its one index, or else its one safetensors file,
 * or else the same among PyTorch's files. Two candidates are an error.
 */
inline std::string weights_find(Text folder) {
  detail::String out0;
  detail::check(opsmith_weights_find(folder.c_str(), out0.slot()));
  return out0.text();
}

/**
 * An index's map from each tensor's name to its shard, as JSON, once it is checked that no shard is
 * outside its folder. The shards may be of any format.
 */
inline std::string weights_index(Text path) {
  detail::String out0;
  detail::check(opsmith_weights_index(path.c_str(), out0.slot()));
  return out0.text();
}

/** A regular file that the caller has open, and may then close. `name` is what errors call it. */
inline File file_from_descriptor(std::int64_t descriptor, Text name, ReadMode mode) {
  File out0;
  detail::check(opsmith_file_from_descriptor(
      descriptor, name.c_str(), opsmith_read_mode(mode), out0.slot()));
  return out0;
}
inline File File::from_descriptor(std::int64_t descriptor, Text name, ReadMode mode) {
  return ::opsmith::file_from_descriptor(descriptor, name, mode);
}

/**
 * The vector of `count` little-endian elements that starts at byte `offset`. With `crc32`, it is an
 * error if its bytes have another CRC-32.
 */
inline Tensor file_read(
    const File& self, std::int64_t offset, std::int64_t count, DType dtype,
    std::optional<Device> device = {}, std::optional<std::int64_t> crc32 = {}) {
  Tensor out0;
  detail::check(opsmith_file_read(
      self.handle(), offset, count, opsmith_dtype(dtype), detail::address(device),
      detail::address(crc32), out0.slot()));
  return out0;
}
inline Tensor File::read(
    std::int64_t offset, std::int64_t count, DType dtype, std::optional<Device> device,
    std::optional<std::int64_t> crc32) const {
  return ::opsmith::file_read(*this, offset, count, dtype, device, crc32);
}

/** Makes a uint8 vector the contents of a file, as atomically as `weights_save` does. */
inline void file_replace(Text path, const Tensor& bytes) {
  detail::check(opsmith_file_replace(path.c_str(), bytes.handle()));
}

}  // namespace cpp
}  // namespace opsmith
