// Generated from the registry. Do not edit.
// A part of <opsmith.hpp>.
#pragma once

namespace opsmith {
inline namespace cpp {

/** The same memory in a new shape, or read as another dtype. It never copies. */
inline Tensor view(const Tensor& self, const Ints<1>& size) {
  Tensor out0;
  detail::check(opsmith_view(self.handle(), size.data(), size.size(), out0.slot()));
  return out0;
}
inline Tensor Tensor::view(const Ints<1>& size) const {
  return ::opsmith::view(*this, size);
}

/** The same memory in a new shape, or read as another dtype. It never copies. */
inline Tensor view_dtype(const Tensor& self, DType dtype) {
  Tensor out0;
  detail::check(opsmith_view_dtype(self.handle(), opsmith_dtype(dtype), out0.slot()));
  return out0;
}
inline Tensor view(const Tensor& self, DType dtype) {
  return ::opsmith::view_dtype(self, dtype);
}
inline Tensor Tensor::view(DType dtype) const {
  return ::opsmith::view_dtype(*this, dtype);
}

/** A view in the shape of `other`. */
inline Tensor view_as(const Tensor& self, const Tensor& other) {
  Tensor out0;
  detail::check(opsmith_view_as(self.handle(), other.handle(), out0.slot()));
  return out0;
}
inline Tensor Tensor::view_as(const Tensor& other) const {
  return ::opsmith::view_as(*this, other);
}

/**
 * The elements in a new shape: a view if the strides allow it, and otherwise a copy. One size may
 * be -1.
 */
inline Tensor reshape(const Tensor& self, const Ints<1>& shape) {
  Tensor out0;
  detail::check(opsmith_reshape(self.handle(), shape.data(), shape.size(), out0.slot()));
  return out0;
}
inline Tensor Tensor::reshape(const Ints<1>& shape) const {
  return ::opsmith::reshape(*this, shape);
}

/** Reshapes to the shape of `other`. */
inline Tensor reshape_as(const Tensor& self, const Tensor& other) {
  Tensor out0;
  detail::check(opsmith_reshape_as(self.handle(), other.handle(), out0.slot()));
  return out0;
}
inline Tensor Tensor::reshape_as(const Tensor& other) const {
  return ::opsmith::reshape_as(*this, other);
}

/** Merges the dimensions from `start_dim` to `end_dim`. */
inline Tensor flatten(const Tensor& self, std::int64_t start_dim = 0, std::int64_t end_dim = -1) {
  Tensor out0;
  detail::check(opsmith_flatten(self.handle(), start_dim, end_dim, out0.slot()));
  return out0;
}
inline Tensor Tensor::flatten(std::int64_t start_dim, std::int64_t end_dim) const {
  return ::opsmith::flatten(*this, start_dim, end_dim);
}

/** Splits one dimension into several. */
inline Tensor unflatten(const Tensor& self, std::int64_t dim, const Ints<1>& sizes) {
  Tensor out0;
  detail::check(opsmith_unflatten(self.handle(), dim, sizes.data(), sizes.size(), out0.slot()));
  return out0;
}
inline Tensor Tensor::unflatten(std::int64_t dim, const Ints<1>& sizes) const {
  return ::opsmith::unflatten(*this, dim, sizes);
}

/** The elements in one contiguous dimension. */
inline Tensor ravel(const Tensor& self) {
  Tensor out0;
  detail::check(opsmith_ravel(self.handle(), out0.slot()));
  return out0;
}
inline Tensor Tensor::ravel() const {
  return ::opsmith::ravel(*this);
}

/** Removes the dimensions of size one, or only those among `dim`. */
inline Tensor squeeze(const Tensor& self) {
  Tensor out0;
  detail::check(opsmith_squeeze(self.handle(), out0.slot()));
  return out0;
}
inline Tensor Tensor::squeeze() const {
  return ::opsmith::squeeze(*this);
}

/**
 * The in-place form of `squeeze`. Removes the dimensions of size one, or only those among `dim`.
 */
inline const Tensor& squeeze_(const Tensor& self) {
  detail::check(opsmith_squeeze_(self.handle()));
  return self;
}
inline const Tensor& Tensor::squeeze_() const {
  return ::opsmith::squeeze_(*this);
}

/** Removes the dimensions of size one, or only those among `dim`. */
inline Tensor squeeze_dim(const Tensor& self, std::int64_t dim) {
  Tensor out0;
  detail::check(opsmith_squeeze_dim(self.handle(), dim, out0.slot()));
  return out0;
}
inline Tensor squeeze(const Tensor& self, std::int64_t dim) {
  return ::opsmith::squeeze_dim(self, dim);
}
inline Tensor Tensor::squeeze(std::int64_t dim) const {
  return ::opsmith::squeeze_dim(*this, dim);
}

/**
 * The in-place form of `squeeze`. Removes the dimensions of size one, or only those among `dim`.
 */
inline const Tensor& squeeze_dim_(const Tensor& self, std::int64_t dim) {
  detail::check(opsmith_squeeze_dim_(self.handle(), dim));
  return self;
}
inline const Tensor& squeeze_(const Tensor& self, std::int64_t dim) {
  return ::opsmith::squeeze_dim_(self, dim);
}
inline const Tensor& Tensor::squeeze_(std::int64_t dim) const {
  return ::opsmith::squeeze_dim_(*this, dim);
}

/** Removes the dimensions of size one, or only those among `dim`. */
inline Tensor squeeze_dims(const Tensor& self, const Ints<1>& dim) {
  Tensor out0;
  detail::check(opsmith_squeeze_dims(self.handle(), dim.data(), dim.size(), out0.slot()));
  return out0;
}
inline Tensor squeeze(const Tensor& self, const Ints<1>& dim) {
  return ::opsmith::squeeze_dims(self, dim);
}
inline Tensor Tensor::squeeze(const Ints<1>& dim) const {
  return ::opsmith::squeeze_dims(*this, dim);
}

/**
 * The in-place form of `squeeze`. Removes the dimensions of size one, or only those among `dim`.
 */
inline const Tensor& squeeze_dims_(const Tensor& self, const Ints<1>& dim) {
  detail::check(opsmith_squeeze_dims_(self.handle(), dim.data(), dim.size()));
  return self;
}
inline const Tensor& squeeze_(const Tensor& self, const Ints<1>& dim) {
  return ::opsmith::squeeze_dims_(self, dim);
}
inline const Tensor& Tensor::squeeze_(const Ints<1>& dim) const {
  return ::opsmith::squeeze_dims_(*this, dim);
}

/** Inserts a dimension of size one. */
inline Tensor unsqueeze(const Tensor& self, std::int64_t dim) {
  Tensor out0;
  detail::check(opsmith_unsqueeze(self.handle(), dim, out0.slot()));
  return out0;
}
inline Tensor Tensor::unsqueeze(std::int64_t dim) const {
  return ::opsmith::unsqueeze(*this, dim);
}

/** The in-place form of `unsqueeze`. Inserts a dimension of size one. */
inline const Tensor& unsqueeze_(const Tensor& self, std::int64_t dim) {
  detail::check(opsmith_unsqueeze_(self.handle(), dim));
  return self;
}
inline const Tensor& Tensor::unsqueeze_(std::int64_t dim) const {
  return ::opsmith::unsqueeze_(*this, dim);
}

/** Repeats dimensions of size one without copying. A size of -1 stays as it is. */
inline Tensor expand(const Tensor& self, const Ints<1>& size) {
  Tensor out0;
  detail::check(opsmith_expand(self.handle(), size.data(), size.size(), out0.slot()));
  return out0;
}
inline Tensor Tensor::expand(const Ints<1>& size) const {
  return ::opsmith::expand(*this, size);
}

/** Expands to the shape of `other`. */
inline Tensor expand_as(const Tensor& self, const Tensor& other) {
  Tensor out0;
  detail::check(opsmith_expand_as(self.handle(), other.handle(), out0.slot()));
  return out0;
}
inline Tensor Tensor::expand_as(const Tensor& other) const {
  return ::opsmith::expand_as(*this, other);
}

/** Expands to `size` by the rules of broadcasting. */
inline Tensor broadcast_to(const Tensor& self, const Ints<1>& size) {
  Tensor out0;
  detail::check(opsmith_broadcast_to(self.handle(), size.data(), size.size(), out0.slot()));
  return out0;
}
inline Tensor Tensor::broadcast_to(const Ints<1>& size) const {
  return ::opsmith::broadcast_to(*this, size);
}

/** Expands all the tensors to their common shape. */
inline std::vector<Tensor> broadcast_tensors(const Span<Tensor>& tensors) {
  TensorList out0;
  detail::check(opsmith_broadcast_tensors(
      reinterpret_cast<opsmith_tensor* const*>(tensors.data()), tensors.size(), out0.slot()));
  return detail::items(out0);
}

/** Swaps two dimensions. */
inline Tensor transpose(const Tensor& self, std::int64_t dim0, std::int64_t dim1) {
  Tensor out0;
  detail::check(opsmith_transpose(self.handle(), dim0, dim1, out0.slot()));
  return out0;
}
inline Tensor Tensor::transpose(std::int64_t dim0, std::int64_t dim1) const {
  return ::opsmith::transpose(*this, dim0, dim1);
}

/** The in-place form of `transpose`. Swaps two dimensions. */
inline const Tensor& transpose_(const Tensor& self, std::int64_t dim0, std::int64_t dim1) {
  detail::check(opsmith_transpose_(self.handle(), dim0, dim1));
  return self;
}
inline const Tensor& Tensor::transpose_(std::int64_t dim0, std::int64_t dim1) const {
  return ::opsmith::transpose_(*this, dim0, dim1);
}

/** Swaps two dimensions, under NumPy's argument names. */
inline Tensor swapaxes(const Tensor& self, std::int64_t axis0, std::int64_t axis1) {
  Tensor out0;
  detail::check(opsmith_swapaxes(self.handle(), axis0, axis1, out0.slot()));
  return out0;
}
inline Tensor Tensor::swapaxes(std::int64_t axis0, std::int64_t axis1) const {
  return ::opsmith::swapaxes(*this, axis0, axis1);
}

/** The in-place form of `swapaxes`. Swaps two dimensions, under NumPy's argument names. */
inline const Tensor& swapaxes_(const Tensor& self, std::int64_t axis0, std::int64_t axis1) {
  detail::check(opsmith_swapaxes_(self.handle(), axis0, axis1));
  return self;
}
inline const Tensor& Tensor::swapaxes_(std::int64_t axis0, std::int64_t axis1) const {
  return ::opsmith::swapaxes_(*this, axis0, axis1);
}

/** Transposes a tensor of at most two dimensions. */
inline Tensor t(const Tensor& self) {
  Tensor out0;
  detail::check(opsmith_t(self.handle(), out0.slot()));
  return out0;
}
inline Tensor Tensor::t() const {
  return ::opsmith::t(*this);
}

/** The in-place form of `t`. Transposes a tensor of at most two dimensions. */
inline const Tensor& t_(const Tensor& self) {
  detail::check(opsmith_t_(self.handle()));
  return self;
}
inline const Tensor& Tensor::t_() const {
  return ::opsmith::t_(*this);
}

/** The dimensions in reverse order. */
inline Tensor reverse_dims(const Tensor& self) {
  Tensor out0;
  detail::check(opsmith_reverse_dims(self.handle(), out0.slot()));
  return out0;
}
inline Tensor Tensor::reverse_dims() const {
  return ::opsmith::reverse_dims(*this);
}

/** The conjugate transpose of a matrix. */
inline Tensor matrix_H(const Tensor& self) {
  Tensor out0;
  detail::check(opsmith_matrix_H(self.handle(), out0.slot()));
  return out0;
}
inline Tensor Tensor::matrix_H() const {
  return ::opsmith::matrix_H(*this);
}

/** Swaps the last two dimensions. */
inline Tensor mT(const Tensor& self) {
  Tensor out0;
  detail::check(opsmith_mT(self.handle(), out0.slot()));
  return out0;
}
inline Tensor Tensor::mT() const {
  return ::opsmith::mT(*this);
}

/** Swaps the last two dimensions and conjugates. */
inline Tensor adjoint(const Tensor& self) {
  Tensor out0;
  detail::check(opsmith_adjoint(self.handle(), out0.slot()));
  return out0;
}
inline Tensor Tensor::adjoint() const {
  return ::opsmith::adjoint(*this);
}

/** Puts the dimensions in the order `dims`. */
inline Tensor permute(const Tensor& self, const Ints<1>& dims) {
  Tensor out0;
  detail::check(opsmith_permute(self.handle(), dims.data(), dims.size(), out0.slot()));
  return out0;
}
inline Tensor Tensor::permute(const Ints<1>& dims) const {
  return ::opsmith::permute(*this, dims);
}

/** Moves dimensions to new positions, and keeps the others in order. */
inline Tensor movedim(const Tensor& self, const Ints<1>& source, const Ints<1>& destination) {
  Tensor out0;
  detail::check(opsmith_movedim(
      self.handle(), source.data(), source.size(), destination.data(), destination.size(),
      out0.slot()));
  return out0;
}
inline Tensor Tensor::movedim(const Ints<1>& source, const Ints<1>& destination) const {
  return ::opsmith::movedim(*this, source, destination);
}

/** Moves dimensions to new positions, and keeps the others in order. */
inline Tensor movedim_int(const Tensor& self, std::int64_t source, std::int64_t destination) {
  Tensor out0;
  detail::check(opsmith_movedim_int(self.handle(), source, destination, out0.slot()));
  return out0;
}
inline Tensor movedim(const Tensor& self, std::int64_t source, std::int64_t destination) {
  return ::opsmith::movedim_int(self, source, destination);
}
inline Tensor Tensor::movedim(std::int64_t source, std::int64_t destination) const {
  return ::opsmith::movedim_int(*this, source, destination);
}

/** The slice at `index` along `dim`, without that dimension. */
inline Tensor select(const Tensor& self, std::int64_t dim, std::int64_t index) {
  Tensor out0;
  detail::check(opsmith_select(self.handle(), dim, index, out0.slot()));
  return out0;
}
inline Tensor Tensor::select(std::int64_t dim, std::int64_t index) const {
  return ::opsmith::select(*this, dim, index);
}

/** The `length` slices along `dim` that begin at `start`. */
inline Tensor narrow(
    const Tensor& self, std::int64_t dim, std::int64_t start, std::int64_t length) {
  Tensor out0;
  detail::check(opsmith_narrow(self.handle(), dim, start, length, out0.slot()));
  return out0;
}
inline Tensor Tensor::narrow(std::int64_t dim, std::int64_t start, std::int64_t length) const {
  return ::opsmith::narrow(*this, dim, start, length);
}

/** The `length` slices along `dim` that begin at `start`. */
inline Tensor narrow_tensor(
    const Tensor& self, std::int64_t dim, const Tensor& start, std::int64_t length) {
  Tensor out0;
  detail::check(opsmith_narrow_tensor(self.handle(), dim, start.handle(), length, out0.slot()));
  return out0;
}
inline Tensor narrow(
    const Tensor& self, std::int64_t dim, const Tensor& start, std::int64_t length) {
  return ::opsmith::narrow_tensor(self, dim, start, length);
}
inline Tensor Tensor::narrow(std::int64_t dim, const Tensor& start, std::int64_t length) const {
  return ::opsmith::narrow_tensor(*this, dim, start, length);
}

/** Python's `start:end:step` along one dimension. */
inline Tensor slice(
    const Tensor& self, std::int64_t dim = 0, std::optional<std::int64_t> start = {},
    std::optional<std::int64_t> end = {}, std::int64_t step = 1) {
  Tensor out0;
  detail::check(opsmith_slice(
      self.handle(), dim, detail::address(start), detail::address(end), step, out0.slot()));
  return out0;
}
inline Tensor Tensor::slice(
    std::int64_t dim, std::optional<std::int64_t> start, std::optional<std::int64_t> end,
    std::int64_t step) const {
  return ::opsmith::slice(*this, dim, start, end, step);
}

/** The diagonal across two dimensions, as a new last dimension. */
inline Tensor diagonal(
    const Tensor& self, std::int64_t offset = 0, std::int64_t dim1 = 0, std::int64_t dim2 = 1) {
  Tensor out0;
  detail::check(opsmith_diagonal(self.handle(), offset, dim1, dim2, out0.slot()));
  return out0;
}
inline Tensor Tensor::diagonal(std::int64_t offset, std::int64_t dim1, std::int64_t dim2) const {
  return ::opsmith::diagonal(*this, offset, dim1, dim2);
}

/** Every window of `size` along `dimension`, `step` apart, as a new last dimension. */
inline Tensor unfold(
    const Tensor& self, std::int64_t dimension, std::int64_t size, std::int64_t step) {
  Tensor out0;
  detail::check(opsmith_unfold(self.handle(), dimension, size, step, out0.slot()));
  return out0;
}
inline Tensor Tensor::unfold(std::int64_t dimension, std::int64_t size, std::int64_t step) const {
  return ::opsmith::unfold(*this, dimension, size, step);
}

/** Any view of the storage, by its sizes, strides and offset. */
inline Tensor as_strided(
    const Tensor& self, const Ints<1>& size, const Ints<1>& stride,
    std::optional<std::int64_t> storage_offset = {}) {
  Tensor out0;
  detail::check(opsmith_as_strided(
      self.handle(), size.data(), size.size(), stride.data(), stride.size(),
      detail::address(storage_offset), out0.slot()));
  return out0;
}
inline Tensor Tensor::as_strided(
    const Ints<1>& size, const Ints<1>& stride, std::optional<std::int64_t> storage_offset) const {
  return ::opsmith::as_strided(*this, size, stride, storage_offset);
}

/**
 * The in-place form of `as_strided`. Any view of the storage, by its sizes, strides and offset.
 */
inline const Tensor& as_strided_(
    const Tensor& self, const Ints<1>& size, const Ints<1>& stride,
    std::optional<std::int64_t> storage_offset = {}) {
  detail::check(opsmith_as_strided_(
      self.handle(), size.data(), size.size(), stride.data(), stride.size(),
      detail::address(storage_offset)));
  return self;
}
inline const Tensor& Tensor::as_strided_(
    const Ints<1>& size, const Ints<1>& stride, std::optional<std::int64_t> storage_offset) const {
  return ::opsmith::as_strided_(*this, size, stride, storage_offset);
}

/** Gives each tensor at least one dimension. */
inline Tensor atleast_1d(const Tensor& self) {
  Tensor out0;
  detail::check(opsmith_atleast_1d(self.handle(), out0.slot()));
  return out0;
}
inline Tensor Tensor::atleast_1d() const {
  return ::opsmith::atleast_1d(*this);
}

/** Gives each tensor at least one dimension. */
inline std::vector<Tensor> atleast_1d_list(const Span<Tensor>& tensors) {
  TensorList out0;
  detail::check(opsmith_atleast_1d_list(
      reinterpret_cast<opsmith_tensor* const*>(tensors.data()), tensors.size(), out0.slot()));
  return detail::items(out0);
}
inline std::vector<Tensor> atleast_1d(const Span<Tensor>& tensors) {
  return ::opsmith::atleast_1d_list(tensors);
}

/** Gives each tensor at least two dimensions. */
inline Tensor atleast_2d(const Tensor& self) {
  Tensor out0;
  detail::check(opsmith_atleast_2d(self.handle(), out0.slot()));
  return out0;
}
inline Tensor Tensor::atleast_2d() const {
  return ::opsmith::atleast_2d(*this);
}

/** Gives each tensor at least two dimensions. */
inline std::vector<Tensor> atleast_2d_list(const Span<Tensor>& tensors) {
  TensorList out0;
  detail::check(opsmith_atleast_2d_list(
      reinterpret_cast<opsmith_tensor* const*>(tensors.data()), tensors.size(), out0.slot()));
  return detail::items(out0);
}
inline std::vector<Tensor> atleast_2d(const Span<Tensor>& tensors) {
  return ::opsmith::atleast_2d_list(tensors);
}

/** Gives each tensor at least three dimensions. */
inline Tensor atleast_3d(const Tensor& self) {
  Tensor out0;
  detail::check(opsmith_atleast_3d(self.handle(), out0.slot()));
  return out0;
}
inline Tensor Tensor::atleast_3d() const {
  return ::opsmith::atleast_3d(*this);
}

/** Gives each tensor at least three dimensions. */
inline std::vector<Tensor> atleast_3d_list(const Span<Tensor>& tensors) {
  TensorList out0;
  detail::check(opsmith_atleast_3d_list(
      reinterpret_cast<opsmith_tensor* const*>(tensors.data()), tensors.size(), out0.slot()));
  return detail::items(out0);
}
inline std::vector<Tensor> atleast_3d(const Span<Tensor>& tensors) {
  return ::opsmith::atleast_3d_list(tensors);
}

/**
 * Cuts along `dim` into pieces of one size, of which the last may be smaller, or of the listed
 * sizes.
 */
inline std::vector<Tensor> split(
    const Tensor& self, std::int64_t split_size, std::int64_t dim = 0) {
  TensorList out0;
  detail::check(opsmith_split(self.handle(), split_size, dim, out0.slot()));
  return detail::items(out0);
}
inline std::vector<Tensor> Tensor::split(std::int64_t split_size, std::int64_t dim) const {
  return ::opsmith::split(*this, split_size, dim);
}

/**
 * Cuts along `dim` into pieces of one size, of which the last may be smaller, or of the listed
 * sizes.
 */
inline std::vector<Tensor> split_sizes(
    const Tensor& self, const Ints<1>& split_size, std::int64_t dim = 0) {
  TensorList out0;
  detail::check(opsmith_split_sizes(
      self.handle(), split_size.data(), split_size.size(), dim, out0.slot()));
  return detail::items(out0);
}
inline std::vector<Tensor> split(
    const Tensor& self, const Ints<1>& split_size, std::int64_t dim = 0) {
  return ::opsmith::split_sizes(self, split_size, dim);
}
inline std::vector<Tensor> Tensor::split(const Ints<1>& split_size, std::int64_t dim) const {
  return ::opsmith::split_sizes(*this, split_size, dim);
}

/** Cuts along `dim` into pieces of the listed sizes. */
inline std::vector<Tensor> split_with_sizes(
    const Tensor& self, const Ints<1>& split_sizes, std::int64_t dim = 0) {
  TensorList out0;
  detail::check(opsmith_split_with_sizes(
      self.handle(), split_sizes.data(), split_sizes.size(), dim, out0.slot()));
  return detail::items(out0);
}
inline std::vector<Tensor> Tensor::split_with_sizes(
    const Ints<1>& split_sizes, std::int64_t dim) const {
  return ::opsmith::split_with_sizes(*this, split_sizes, dim);
}

/** Cuts along `dim` into at most `chunks` pieces of equal size, but for the last. */
inline std::vector<Tensor> chunk(const Tensor& self, std::int64_t chunks, std::int64_t dim = 0) {
  TensorList out0;
  detail::check(opsmith_chunk(self.handle(), chunks, dim, out0.slot()));
  return detail::items(out0);
}
inline std::vector<Tensor> Tensor::chunk(std::int64_t chunks, std::int64_t dim) const {
  return ::opsmith::chunk(*this, chunks, dim);
}

/** Cuts along `dim` into `sections` nearly equal pieces, or at `indices`. */
inline std::vector<Tensor> tensor_split(
    const Tensor& self, std::int64_t sections, std::int64_t dim = 0) {
  TensorList out0;
  detail::check(opsmith_tensor_split(self.handle(), sections, dim, out0.slot()));
  return detail::items(out0);
}
inline std::vector<Tensor> Tensor::tensor_split(std::int64_t sections, std::int64_t dim) const {
  return ::opsmith::tensor_split(*this, sections, dim);
}

/** Cuts along `dim` into `sections` nearly equal pieces, or at `indices`. */
inline std::vector<Tensor> tensor_split_indices(
    const Tensor& self, const Ints<1>& indices, std::int64_t dim = 0) {
  TensorList out0;
  detail::check(opsmith_tensor_split_indices(
      self.handle(), indices.data(), indices.size(), dim, out0.slot()));
  return detail::items(out0);
}
inline std::vector<Tensor> tensor_split(
    const Tensor& self, const Ints<1>& indices, std::int64_t dim = 0) {
  return ::opsmith::tensor_split_indices(self, indices, dim);
}
inline std::vector<Tensor> Tensor::tensor_split(const Ints<1>& indices, std::int64_t dim) const {
  return ::opsmith::tensor_split_indices(*this, indices, dim);
}

/** Cuts along `dim` into `sections` nearly equal pieces, or at `indices`. */
inline std::vector<Tensor> tensor_split_tensor(
    const Tensor& self, const Tensor& tensor_indices_or_sections, std::int64_t dim = 0) {
  TensorList out0;
  detail::check(opsmith_tensor_split_tensor(
      self.handle(), tensor_indices_or_sections.handle(), dim, out0.slot()));
  return detail::items(out0);
}
inline std::vector<Tensor> tensor_split(
    const Tensor& self, const Tensor& tensor_indices_or_sections, std::int64_t dim = 0) {
  return ::opsmith::tensor_split_tensor(self, tensor_indices_or_sections, dim);
}
inline std::vector<Tensor> Tensor::tensor_split(
    const Tensor& tensor_indices_or_sections, std::int64_t dim) const {
  return ::opsmith::tensor_split_tensor(*this, tensor_indices_or_sections, dim);
}

/** Cuts between columns, into equal `sections` or at `indices`. */
inline std::vector<Tensor> hsplit(const Tensor& self, std::int64_t sections) {
  TensorList out0;
  detail::check(opsmith_hsplit(self.handle(), sections, out0.slot()));
  return detail::items(out0);
}
inline std::vector<Tensor> Tensor::hsplit(std::int64_t sections) const {
  return ::opsmith::hsplit(*this, sections);
}

/** Cuts between columns, into equal `sections` or at `indices`. */
inline std::vector<Tensor> hsplit_indices(const Tensor& self, const Ints<1>& indices) {
  TensorList out0;
  detail::check(opsmith_hsplit_indices(self.handle(), indices.data(), indices.size(), out0.slot()));
  return detail::items(out0);
}
inline std::vector<Tensor> hsplit(const Tensor& self, const Ints<1>& indices) {
  return ::opsmith::hsplit_indices(self, indices);
}
inline std::vector<Tensor> Tensor::hsplit(const Ints<1>& indices) const {
  return ::opsmith::hsplit_indices(*this, indices);
}

/** Cuts between rows, into equal `sections` or at `indices`. */
inline std::vector<Tensor> vsplit(const Tensor& self, std::int64_t sections) {
  TensorList out0;
  detail::check(opsmith_vsplit(self.handle(), sections, out0.slot()));
  return detail::items(out0);
}
inline std::vector<Tensor> Tensor::vsplit(std::int64_t sections) const {
  return ::opsmith::vsplit(*this, sections);
}

/** Cuts between rows, into equal `sections` or at `indices`. */
inline std::vector<Tensor> vsplit_indices(const Tensor& self, const Ints<1>& indices) {
  TensorList out0;
  detail::check(opsmith_vsplit_indices(self.handle(), indices.data(), indices.size(), out0.slot()));
  return detail::items(out0);
}
inline std::vector<Tensor> vsplit(const Tensor& self, const Ints<1>& indices) {
  return ::opsmith::vsplit_indices(self, indices);
}
inline std::vector<Tensor> Tensor::vsplit(const Ints<1>& indices) const {
  return ::opsmith::vsplit_indices(*this, indices);
}

/** Cuts along the third dimension, into equal `sections` or at `indices`. */
inline std::vector<Tensor> dsplit(const Tensor& self, std::int64_t sections) {
  TensorList out0;
  detail::check(opsmith_dsplit(self.handle(), sections, out0.slot()));
  return detail::items(out0);
}
inline std::vector<Tensor> Tensor::dsplit(std::int64_t sections) const {
  return ::opsmith::dsplit(*this, sections);
}

/** Cuts along the third dimension, into equal `sections` or at `indices`. */
inline std::vector<Tensor> dsplit_indices(const Tensor& self, const Ints<1>& indices) {
  TensorList out0;
  detail::check(opsmith_dsplit_indices(self.handle(), indices.data(), indices.size(), out0.slot()));
  return detail::items(out0);
}
inline std::vector<Tensor> dsplit(const Tensor& self, const Ints<1>& indices) {
  return ::opsmith::dsplit_indices(self, indices);
}
inline std::vector<Tensor> Tensor::dsplit(const Ints<1>& indices) const {
  return ::opsmith::dsplit_indices(*this, indices);
}

/** Every slice along `dim`, without that dimension. */
inline std::vector<Tensor> unbind(const Tensor& self, std::int64_t dim = 0) {
  TensorList out0;
  detail::check(opsmith_unbind(self.handle(), dim, out0.slot()));
  return detail::items(out0);
}
inline std::vector<Tensor> Tensor::unbind(std::int64_t dim) const {
  return ::opsmith::unbind(*this, dim);
}

/** Like `chunk`, but autograd does not track the pieces as views. */
inline std::vector<Tensor> unsafe_chunk(
    const Tensor& self, std::int64_t chunks, std::int64_t dim = 0) {
  TensorList out0;
  detail::check(opsmith_unsafe_chunk(self.handle(), chunks, dim, out0.slot()));
  return detail::items(out0);
}
inline std::vector<Tensor> Tensor::unsafe_chunk(std::int64_t chunks, std::int64_t dim) const {
  return ::opsmith::unsafe_chunk(*this, chunks, dim);
}

/** Like `split`, but autograd does not track the pieces as views. */
inline std::vector<Tensor> unsafe_split(
    const Tensor& self, std::int64_t split_size, std::int64_t dim = 0) {
  TensorList out0;
  detail::check(opsmith_unsafe_split(self.handle(), split_size, dim, out0.slot()));
  return detail::items(out0);
}
inline std::vector<Tensor> Tensor::unsafe_split(std::int64_t split_size, std::int64_t dim) const {
  return ::opsmith::unsafe_split(*this, split_size, dim);
}

/** Coordinate grids from vectors, with "ij" indexing by default, or "xy". */
inline std::vector<Tensor> meshgrid(const Span<Tensor>& tensors, Text indexing = {}) {
  TensorList out0;
  detail::check(opsmith_meshgrid(
      reinterpret_cast<opsmith_tensor* const*>(tensors.data()), tensors.size(), indexing.c_str(),
      out0.slot()));
  return detail::items(out0);
}

}  // namespace cpp
}  // namespace opsmith
