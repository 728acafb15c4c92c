// Generated from the registry. Do not edit.
// A part of <opsmith.hpp>.
#pragma once

namespace opsmith {
inline namespace cpp {

/** A copy of the whole tensor. */
inline Tensor alias_copy(const Tensor& self) {
  Tensor out0;
  detail::check(opsmith_alias_copy(self.handle(), out0.slot()));
  return out0;
}
inline Tensor Tensor::alias_copy() const {
  return ::opsmith::alias_copy(*this);
}

/** A copy of what `view` gives. */
inline Tensor view_copy(const Tensor& self, const Ints<1>& size) {
  Tensor out0;
  detail::check(opsmith_view_copy(self.handle(), size.data(), size.size(), out0.slot()));
  return out0;
}
inline Tensor Tensor::view_copy(const Ints<1>& size) const {
  return ::opsmith::view_copy(*this, size);
}

/** A copy of what `view` gives. */
inline Tensor view_copy_dtype(const Tensor& self, DType dtype) {
  Tensor out0;
  detail::check(opsmith_view_copy_dtype(self.handle(), opsmith_dtype(dtype), out0.slot()));
  return out0;
}
inline Tensor view_copy(const Tensor& self, DType dtype) {
  return ::opsmith::view_copy_dtype(self, dtype);
}
inline Tensor Tensor::view_copy(DType dtype) const {
  return ::opsmith::view_copy_dtype(*this, dtype);
}

/** A copy of what `expand` gives. */
inline Tensor expand_copy(const Tensor& self, const Ints<1>& size) {
  Tensor out0;
  detail::check(opsmith_expand_copy(self.handle(), size.data(), size.size(), out0.slot()));
  return out0;
}
inline Tensor Tensor::expand_copy(const Ints<1>& size) const {
  return ::opsmith::expand_copy(*this, size);
}

/** A copy of what `squeeze` gives. */
inline Tensor squeeze_copy(const Tensor& self) {
  Tensor out0;
  detail::check(opsmith_squeeze_copy(self.handle(), out0.slot()));
  return out0;
}
inline Tensor Tensor::squeeze_copy() const {
  return ::opsmith::squeeze_copy(*this);
}

/** A copy of what `squeeze` gives. */
inline Tensor squeeze_copy_dim(const Tensor& self, std::int64_t dim) {
  Tensor out0;
  detail::check(opsmith_squeeze_copy_dim(self.handle(), dim, out0.slot()));
  return out0;
}
inline Tensor squeeze_copy(const Tensor& self, std::int64_t dim) {
  return ::opsmith::squeeze_copy_dim(self, dim);
}
inline Tensor Tensor::squeeze_copy(std::int64_t dim) const {
  return ::opsmith::squeeze_copy_dim(*this, dim);
}

/** A copy of what `squeeze` gives. */
inline Tensor squeeze_copy_dims(const Tensor& self, const Ints<1>& dim) {
  Tensor out0;
  detail::check(opsmith_squeeze_copy_dims(self.handle(), dim.data(), dim.size(), out0.slot()));
  return out0;
}
inline Tensor squeeze_copy(const Tensor& self, const Ints<1>& dim) {
  return ::opsmith::squeeze_copy_dims(self, dim);
}
inline Tensor Tensor::squeeze_copy(const Ints<1>& dim) const {
  return ::opsmith::squeeze_copy_dims(*this, dim);
}

/** A copy of what `unsqueeze` gives. */
inline Tensor unsqueeze_copy(const Tensor& self, std::int64_t dim) {
  Tensor out0;
  detail::check(opsmith_unsqueeze_copy(self.handle(), dim, out0.slot()));
  return out0;
}
inline Tensor Tensor::unsqueeze_copy(std::int64_t dim) const {
  return ::opsmith::unsqueeze_copy(*this, dim);
}

/** A copy of what `transpose` gives. */
inline Tensor transpose_copy(const Tensor& self, std::int64_t dim0, std::int64_t dim1) {
  Tensor out0;
  detail::check(opsmith_transpose_copy(self.handle(), dim0, dim1, out0.slot()));
  return out0;
}
inline Tensor Tensor::transpose_copy(std::int64_t dim0, std::int64_t dim1) const {
  return ::opsmith::transpose_copy(*this, dim0, dim1);
}

/** A copy of what `t` gives. */
inline Tensor t_copy(const Tensor& self) {
  Tensor out0;
  detail::check(opsmith_t_copy(self.handle(), out0.slot()));
  return out0;
}
inline Tensor Tensor::t_copy() const {
  return ::opsmith::t_copy(*this);
}

/** A copy of what `permute` gives. */
inline Tensor permute_copy(const Tensor& self, const Ints<1>& dims) {
  Tensor out0;
  detail::check(opsmith_permute_copy(self.handle(), dims.data(), dims.size(), out0.slot()));
  return out0;
}
inline Tensor Tensor::permute_copy(const Ints<1>& dims) const {
  return ::opsmith::permute_copy(*this, dims);
}

/** A copy of what `select` gives. */
inline Tensor select_copy(const Tensor& self, std::int64_t dim, std::int64_t index) {
  Tensor out0;
  detail::check(opsmith_select_copy(self.handle(), dim, index, out0.slot()));
  return out0;
}
inline Tensor Tensor::select_copy(std::int64_t dim, std::int64_t index) const {
  return ::opsmith::select_copy(*this, dim, index);
}

/** A copy of what `narrow` gives. */
inline Tensor narrow_copy(
    const Tensor& self, std::int64_t dim, std::int64_t start, std::int64_t length) {
  Tensor out0;
  detail::check(opsmith_narrow_copy(self.handle(), dim, start, length, out0.slot()));
  return out0;
}
inline Tensor Tensor::narrow_copy(std::int64_t dim, std::int64_t start, std::int64_t length) const {
  return ::opsmith::narrow_copy(*this, dim, start, length);
}

/** A copy of `start:end:step` along one dimension. */
inline Tensor slice_copy(
    const Tensor& self, std::int64_t dim = 0, std::optional<std::int64_t> start = {},
    std::optional<std::int64_t> end = {}, std::int64_t step = 1) {
  Tensor out0;
  detail::check(opsmith_slice_copy(
      self.handle(), dim, detail::address(start), detail::address(end), step, out0.slot()));
  return out0;
}
inline Tensor Tensor::slice_copy(
    std::int64_t dim, std::optional<std::int64_t> start, std::optional<std::int64_t> end,
    std::int64_t step) const {
  return ::opsmith::slice_copy(*this, dim, start, end, step);
}

/** A copy of what `diagonal` gives. */
inline Tensor diagonal_copy(
    const Tensor& self, std::int64_t offset = 0, std::int64_t dim1 = 0, std::int64_t dim2 = 1) {
  Tensor out0;
  detail::check(opsmith_diagonal_copy(self.handle(), offset, dim1, dim2, out0.slot()));
  return out0;
}
inline Tensor Tensor::diagonal_copy(
    std::int64_t offset, std::int64_t dim1, std::int64_t dim2) const {
  return ::opsmith::diagonal_copy(*this, offset, dim1, dim2);
}

/** A copy of what `Tensor.unfold` gives. */
inline Tensor unfold_copy(
    const Tensor& self, std::int64_t dimension, std::int64_t size, std::int64_t step) {
  Tensor out0;
  detail::check(opsmith_unfold_copy(self.handle(), dimension, size, step, out0.slot()));
  return out0;
}
inline Tensor Tensor::unfold_copy(
    std::int64_t dimension, std::int64_t size, std::int64_t step) const {
  return ::opsmith::unfold_copy(*this, dimension, size, step);
}

/** A copy of what `as_strided` gives. */
inline Tensor as_strided_copy(
    const Tensor& self, const Ints<1>& size, const Ints<1>& stride,
    std::optional<std::int64_t> storage_offset = {}) {
  Tensor out0;
  detail::check(opsmith_as_strided_copy(
      self.handle(), size.data(), size.size(), stride.data(), stride.size(),
      detail::address(storage_offset), out0.slot()));
  return out0;
}
inline Tensor Tensor::as_strided_copy(
    const Ints<1>& size, const Ints<1>& stride, std::optional<std::int64_t> storage_offset) const {
  return ::opsmith::as_strided_copy(*this, size, stride, storage_offset);
}

/** Copies of what `split` gives. */
inline std::vector<Tensor> split_copy(
    const Tensor& self, std::int64_t split_size, std::int64_t dim = 0) {
  TensorList out0;
  detail::check(opsmith_split_copy(self.handle(), split_size, dim, out0.slot()));
  return detail::items(out0);
}
inline std::vector<Tensor> Tensor::split_copy(std::int64_t split_size, std::int64_t dim) const {
  return ::opsmith::split_copy(*this, split_size, dim);
}

/** Copies of what `split_with_sizes` gives. */
inline std::vector<Tensor> split_with_sizes_copy(
    const Tensor& self, const Ints<1>& split_sizes, std::int64_t dim = 0) {
  TensorList out0;
  detail::check(opsmith_split_with_sizes_copy(
      self.handle(), split_sizes.data(), split_sizes.size(), dim, out0.slot()));
  return detail::items(out0);
}
inline std::vector<Tensor> Tensor::split_with_sizes_copy(
    const Ints<1>& split_sizes, std::int64_t dim) const {
  return ::opsmith::split_with_sizes_copy(*this, split_sizes, dim);
}

/** Copies of what `unbind` gives. */
inline std::vector<Tensor> unbind_copy(const Tensor& self, std::int64_t dim = 0) {
  TensorList out0;
  detail::check(opsmith_unbind_copy(self.handle(), dim, out0.slot()));
  return detail::items(out0);
}
inline std::vector<Tensor> Tensor::unbind_copy(std::int64_t dim) const {
  return ::opsmith::unbind_copy(*this, dim);
}

/** A copy without the autograd history. */
inline Tensor detach_copy(const Tensor& self) {
  Tensor out0;
  detail::check(opsmith_detach_copy(self.handle(), out0.slot()));
  return out0;
}
inline Tensor Tensor::detach_copy() const {
  return ::opsmith::detach_copy(*this);
}

/** A copy of what `view_as_real` gives. */
inline Tensor view_as_real_copy(const Tensor& self) {
  Tensor out0;
  detail::check(opsmith_view_as_real_copy(self.handle(), out0.slot()));
  return out0;
}
inline Tensor Tensor::view_as_real_copy() const {
  return ::opsmith::view_as_real_copy(*this);
}

/** A copy of what `view_as_complex` gives. */
inline Tensor view_as_complex_copy(const Tensor& self) {
  Tensor out0;
  detail::check(opsmith_view_as_complex_copy(self.handle(), out0.slot()));
  return out0;
}
inline Tensor Tensor::view_as_complex_copy() const {
  return ::opsmith::view_as_complex_copy(*this);
}

}  // namespace cpp
}  // namespace opsmith
