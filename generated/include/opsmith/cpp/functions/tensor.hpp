// Generated from the registry. Do not edit.
// A part of <opsmith.hpp>.
#pragma once

namespace opsmith {
inline namespace cpp {

/** A second handle on the very same tensor. */
inline Tensor tensor_retain(const Tensor& self) {
  Tensor out0;
  detail::check(opsmith_tensor_retain(self.handle(), out0.slot()));
  return out0;
}
inline Tensor Tensor::retain() const {
  return ::opsmith::tensor_retain(*this);
}

/** The size of each dimension. */
inline std::vector<std::int64_t> tensor_sizes(const Tensor& self) {
  opsmith_extents out0;
  detail::check(opsmith_tensor_sizes(self.handle(), &out0));
  return detail::items(out0);
}
inline std::vector<std::int64_t> Tensor::sizes() const {
  return ::opsmith::tensor_sizes(*this);
}

/** The distance between neighbours along each dimension, in elements. */
inline std::vector<std::int64_t> tensor_strides(const Tensor& self) {
  opsmith_extents out0;
  detail::check(opsmith_tensor_strides(self.handle(), &out0));
  return detail::items(out0);
}
inline std::vector<std::int64_t> Tensor::strides() const {
  return ::opsmith::tensor_strides(*this);
}

/**
 * The number of dimensions. If that is at most `room`, it also copies the sizes and the strides
 * into those arrays of `int64_t` that are given, where no other thread's call can change them.
 */
inline std::int64_t tensor_copy_shape(
    const Tensor& self, void* sizes, void* strides, std::int64_t room) {
  int64_t out0;
  detail::check(opsmith_tensor_copy_shape(self.handle(), sizes, strides, room, &out0));
  return out0;
}
inline std::int64_t Tensor::copy_shape(void* sizes, void* strides, std::int64_t room) const {
  return ::opsmith::tensor_copy_shape(*this, sizes, strides, room);
}

/** The distance between neighbours along `dim`, in elements. */
inline std::int64_t tensor_stride(const Tensor& self, std::int64_t dim) {
  int64_t out0;
  detail::check(opsmith_tensor_stride(self.handle(), dim, &out0));
  return out0;
}
inline std::int64_t Tensor::stride(std::int64_t dim) const {
  return ::opsmith::tensor_stride(*this, dim);
}

/** The size of one dimension. */
inline std::int64_t tensor_size(const Tensor& self, std::int64_t dim) {
  int64_t out0;
  detail::check(opsmith_tensor_size(self.handle(), dim, &out0));
  return out0;
}
inline std::int64_t Tensor::size(std::int64_t dim) const {
  return ::opsmith::tensor_size(*this, dim);
}

/** The number of dimensions. */
inline std::int64_t tensor_dim(const Tensor& self) {
  int64_t out0;
  detail::check(opsmith_tensor_dim(self.handle(), &out0));
  return out0;
}
inline std::int64_t Tensor::dim() const {
  return ::opsmith::tensor_dim(*this);
}

/** The number of elements. */
inline std::int64_t tensor_numel(const Tensor& self) {
  int64_t out0;
  detail::check(opsmith_tensor_numel(self.handle(), &out0));
  return out0;
}
inline std::int64_t Tensor::numel() const {
  return ::opsmith::tensor_numel(*this);
}

/** The type of the elements. */
inline DType tensor_dtype(const Tensor& self) {
  opsmith_dtype out0;
  detail::check(opsmith_tensor_dtype(self.handle(), &out0));
  return DType(out0);
}
inline DType Tensor::dtype() const {
  return ::opsmith::tensor_dtype(*this);
}

/** Where the tensor lives. */
inline Device tensor_device(const Tensor& self) {
  opsmith_device out0;
  detail::check(opsmith_tensor_device(self.handle(), &out0));
  return Device(out0);
}
inline Device Tensor::device() const {
  return ::opsmith::tensor_device(*this);
}

/** Whether the tensor is dense or sparse. */
inline Layout tensor_layout(const Tensor& self) {
  opsmith_layout out0;
  detail::check(opsmith_tensor_layout(self.handle(), &out0));
  return Layout(out0);
}
inline Layout Tensor::layout() const {
  return ::opsmith::tensor_layout(*this);
}

/** Whether the tensor is in host memory. */
inline bool tensor_is_cpu(const Tensor& self) {
  bool out0;
  detail::check(opsmith_tensor_is_cpu(self.handle(), &out0));
  return out0;
}
inline bool Tensor::is_cpu() const {
  return ::opsmith::tensor_is_cpu(*this);
}

/** Whether the tensor is on a CUDA device. */
inline bool tensor_is_cuda(const Tensor& self) {
  bool out0;
  detail::check(opsmith_tensor_is_cuda(self.handle(), &out0));
  return out0;
}
inline bool Tensor::is_cuda() const {
  return ::opsmith::tensor_is_cuda(*this);
}

/** Whether the tensor has only a shape, and no data. */
inline bool tensor_is_meta(const Tensor& self) {
  bool out0;
  detail::check(opsmith_tensor_is_meta(self.handle(), &out0));
  return out0;
}
inline bool Tensor::is_meta() const {
  return ::opsmith::tensor_is_meta(*this);
}

/** Whether the tensor has the COO layout, as the gradient of a sparse embedding has. */
inline bool tensor_is_sparse(const Tensor& self) {
  bool out0;
  detail::check(opsmith_tensor_is_sparse(self.handle(), &out0));
  return out0;
}
inline bool Tensor::is_sparse() const {
  return ::opsmith::tensor_is_sparse(*this);
}

/** The bytes in one element. */
inline std::int64_t tensor_element_size(const Tensor& self) {
  int64_t out0;
  detail::check(opsmith_tensor_element_size(self.handle(), &out0));
  return out0;
}
inline std::int64_t Tensor::element_size() const {
  return ::opsmith::tensor_element_size(*this);
}

/** The number of elements times the bytes in each. */
inline std::int64_t tensor_nbytes(const Tensor& self) {
  int64_t out0;
  detail::check(opsmith_tensor_nbytes(self.handle(), &out0));
  return out0;
}
inline std::int64_t Tensor::nbytes() const {
  return ::opsmith::tensor_nbytes(*this);
}

/** How many elements into its storage the tensor starts. */
inline std::int64_t tensor_storage_offset(const Tensor& self) {
  int64_t out0;
  detail::check(opsmith_tensor_storage_offset(self.handle(), &out0));
  return out0;
}
inline std::int64_t Tensor::storage_offset() const {
  return ::opsmith::tensor_storage_offset(*this);
}

/** The size of the whole storage, of which the tensor may view only a part. */
inline std::int64_t tensor_storage_nbytes(const Tensor& self) {
  int64_t out0;
  detail::check(opsmith_tensor_storage_nbytes(self.handle(), &out0));
  return out0;
}
inline std::int64_t Tensor::storage_nbytes() const {
  return ::opsmith::tensor_storage_nbytes(*this);
}

/** Whether the elements lie without gaps in the order that `memory_format` names. */
inline bool tensor_is_contiguous(
    const Tensor& self, MemoryFormat memory_format = MemoryFormat::ContiguousFormat) {
  bool out0;
  detail::check(opsmith_tensor_is_contiguous(
      self.handle(), opsmith_memory_format(memory_format), &out0));
  return out0;
}
inline bool Tensor::is_contiguous(MemoryFormat memory_format) const {
  return ::opsmith::tensor_is_contiguous(*this, memory_format);
}

/**
 * The address of the first element, on the tensor's device. An empty tensor may have none. To use
 * the bytes there, take the address of what `tensor_resolve` gives.
 */
inline void* tensor_data_ptr(const Tensor& self) {
  void* out0;
  detail::check(opsmith_tensor_data_ptr(self.handle(), &out0));
  return out0;
}
inline void* Tensor::data_ptr() const {
  return ::opsmith::tensor_data_ptr(*this);
}

/**
 * A tensor whose memory holds its values as they read: this one, or a copy of a lazy conjugate, a
 * lazy negation or one of libtorch's ZeroTensors. It refuses a sparse or meta tensor.
 */
inline Tensor tensor_resolve(const Tensor& self) {
  Tensor out0;
  detail::check(opsmith_tensor_resolve(self.handle(), out0.slot()));
  return out0;
}
inline Tensor Tensor::resolve() const {
  return ::opsmith::tensor_resolve(*this);
}

/**
 * The address of a CPU tensor's first element, for reading. It refuses a tensor whose memory does
 * not hold its values as they read, such as a lazy conjugate.
 */
inline void* tensor_readable_data(const Tensor& self) {
  void* out0;
  detail::check(opsmith_tensor_readable_data(self.handle(), &out0));
  return out0;
}
inline void* Tensor::readable_data() const {
  return ::opsmith::tensor_readable_data(*this);
}

/**
 * The address of a CPU tensor's first element, for reading and writing. The storage refuses to be
 * reallocated from then on, so the address is good while any tensor shares that storage.
 */
inline void* tensor_export_data(const Tensor& self) {
  void* out0;
  detail::check(opsmith_tensor_export_data(self.handle(), &out0));
  return out0;
}
inline void* Tensor::export_data() const {
  return ::opsmith::tensor_export_data(*this);
}

/** The value of a tensor that has one element. */
inline Scalar tensor_item(const Tensor& self) {
  opsmith_scalar out0;
  detail::check(opsmith_tensor_item(self.handle(), &out0));
  return Scalar(out0);
}
inline Scalar Tensor::item() const {
  return ::opsmith::tensor_item(*this);
}

/** The tensor as text. Python's `repr` is this function. */
inline std::string tensor_repr(const Tensor& self) {
  detail::String out0;
  detail::check(opsmith_tensor_repr(self.handle(), out0.slot()));
  return out0.text();
}
inline std::string Tensor::repr() const {
  return ::opsmith::tensor_repr(*this);
}

/**
 * Sets how every thread's tensors print. `profile` is `default`, `short` or `full`, and the numbers
 * then override it. Without `sci_mode`, the values choose the notation.
 */
inline void set_print_options(
    std::optional<std::int64_t> precision = {}, std::optional<double> threshold = {},
    std::optional<std::int64_t> edgeitems = {}, std::optional<std::int64_t> linewidth = {},
    Text profile = {}, std::optional<bool> sci_mode = {}) {
  detail::check(opsmith_set_print_options(
      detail::address(precision), detail::address(threshold), detail::address(edgeitems),
      detail::address(linewidth), profile.c_str(), detail::address(sci_mode)));
}

/** A zero-dimensional tensor that takes part in type promotion as a plain number does. */
inline Tensor wrap_number(const Scalar& value) {
  Tensor out0;
  detail::check(opsmith_wrap_number(value, out0.slot()));
  return out0;
}

/** A CPU tensor with a copy of `count` elements in row-major order. One size may be -1. */
inline Tensor from_array(void* data, std::int64_t count, DType dtype, const Ints<1>& size) {
  Tensor out0;
  detail::check(opsmith_from_array(
      data, count, opsmith_dtype(dtype), size.data(), size.size(), out0.slot()));
  return out0;
}

/**
 * Copies the elements, from any device and in row-major order, into an array of just that many, and
 * converts them to its dtype.
 */
inline void to_array(const Tensor& self, void* data, std::int64_t count, DType dtype) {
  detail::check(opsmith_to_array(self.handle(), data, count, opsmith_dtype(dtype)));
}
inline void Tensor::to_array(void* data, std::int64_t count, DType dtype) const {
  return ::opsmith::to_array(*this, data, count, dtype);
}

/**
 * A tensor over the caller's memory, with no copy. `deleter` is called with `context` when the last
 * tensor that shares the memory is gone, and is not called if this function fails. A CUDA device
 * with the index -1 is the one that `data` is on.
 */
inline Tensor from_blob(
    void* data, const Ints<1>& size, const Optional<Ints<1>>& stride, DType dtype,
    std::optional<Device> device, opsmith_deleter deleter, void* context) {
  Tensor out0;
  detail::check(opsmith_from_blob(
      data, size.data(), size.size(), stride.data(), stride.size(), opsmith_dtype(dtype),
      detail::address(device), deleter, context, out0.slot()));
  return out0;
}

/**
 * Shares the tensor as a `DLManagedTensorVersioned`, or as a `DLManagedTensor` if `versioned` is
 * false. The receiver calls its deleter.
 */
inline void* to_dlpack(const Tensor& self, bool versioned) {
  void* out0;
  detail::check(opsmith_to_dlpack(self.handle(), versioned, &out0));
  return out0;
}
inline void* Tensor::to_dlpack(bool versioned) const {
  return ::opsmith::to_dlpack(*this, versioned);
}

/** Takes over a DLPack tensor, with no copy. On failure the caller still owns it. */
inline Tensor from_dlpack(void* managed, bool versioned) {
  Tensor out0;
  detail::check(opsmith_from_dlpack(managed, versioned, out0.slot()));
  return out0;
}

/** `self[items]`: a view for integers and slices, and a copy for index tensors and masks. */
inline Tensor get_item(const Tensor& self, const Span<Index>& items) {
  Tensor out0;
  detail::check(opsmith_get_item(self.handle(), items.data(), items.size(), out0.slot()));
  return out0;
}
inline Tensor Tensor::get_item(const Span<Index>& items) const {
  return ::opsmith::get_item(*this, items);
}

/** `self[items] = value`, with `value` broadcast to fit. */
inline void set_item(const Tensor& self, const Span<Index>& items, const Tensor& value) {
  detail::check(opsmith_set_item(self.handle(), items.data(), items.size(), value.handle()));
}
inline void Tensor::set_item(const Span<Index>& items, const Tensor& value) const {
  return ::opsmith::set_item(*this, items, value);
}

/** `self[items] = value`, for a number that the tensor's dtype can hold. */
inline void set_item_scalar(const Tensor& self, const Span<Index>& items, const Scalar& value) {
  detail::check(opsmith_set_item_scalar(self.handle(), items.data(), items.size(), value));
}
inline void set_item(const Tensor& self, const Span<Index>& items, const Scalar& value) {
  return ::opsmith::set_item_scalar(self, items, value);
}
inline void Tensor::set_item(const Span<Index>& items, const Scalar& value) const {
  return ::opsmith::set_item_scalar(*this, items, value);
}

/**
 * Refuses an `out` that cannot take `value`, which was computed from `inputs`: one of the wrong
 * shape that is not empty, one whose dtype cannot hold it, or one that partly overlaps an input.
 */
inline void check_out(const Tensor& out, const Tensor& value, const Span<Tensor>& inputs) {
  detail::check(opsmith_check_out(
      out.handle(), value.handle(), reinterpret_cast<opsmith_tensor* const*>(inputs.data()),
      inputs.size()));
}

/**
 * Fails wherever `copy_` would with gradients off, and changes nothing. Checking every tensor first
 * lets a model be loaded wholly or not at all.
 */
inline void check_copy(const Tensor& self, const Tensor& source) {
  detail::check(opsmith_check_copy(self.handle(), source.handle()));
}
inline void Tensor::check_copy(const Tensor& source) const {
  return ::opsmith::check_copy(*this, source);
}

/** Copies a result into `out`, which drops its old history and takes on that of `value`. */
inline void assign_out(const Tensor& out, const Tensor& value) {
  detail::check(opsmith_assign_out(out.handle(), value.handle()));
}

/** A list that holds its own reference to each tensor. */
inline TensorList tensor_list_new(const Span<Tensor>& tensors) {
  TensorList out0;
  detail::check(opsmith_tensor_list_new(
      reinterpret_cast<opsmith_tensor* const*>(tensors.data()), tensors.size(), out0.slot()));
  return out0;
}
inline TensorList TensorList::create(const Span<Tensor>& tensors) {
  return ::opsmith::tensor_list_new(tensors);
}

/** How many items the list has. */
inline std::int64_t tensor_list_size(const TensorList& list) {
  int64_t out0;
  detail::check(opsmith_tensor_list_size(list.handle(), &out0));
  return out0;
}
inline std::int64_t TensorList::size() const {
  return ::opsmith::tensor_list_size(*this);
}

/** A new handle on one item, or NULL where the list has a gap, such as an unused gradient. */
inline Tensor tensor_list_get(const TensorList& list, std::int64_t index) {
  Tensor out0;
  detail::check(opsmith_tensor_list_get(list.handle(), index, out0.slot()));
  return out0;
}
inline Tensor TensorList::get(std::int64_t index) const {
  return ::opsmith::tensor_list_get(*this, index);
}

}  // namespace cpp
}  // namespace opsmith
