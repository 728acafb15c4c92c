// Generated from the registry. Do not edit.
// A part of <opsmith.hpp>.
#pragma once

namespace opsmith {
inline namespace cpp {

/** The slices along `dim` that `index` lists. */
inline Tensor index_select(const Tensor& self, std::int64_t dim, const Tensor& index) {
  Tensor out0;
  detail::check(opsmith_index_select(self.handle(), dim, index.handle(), out0.slot()));
  return out0;
}
inline Tensor Tensor::index_select(std::int64_t dim, const Tensor& index) const {
  return ::opsmith::index_select(*this, dim, index);
}

/** Reads, for each position of `index`, the element that it names along `dim`. */
inline Tensor gather(
    const Tensor& self, std::int64_t dim, const Tensor& index, bool sparse_grad = false) {
  Tensor out0;
  detail::check(opsmith_gather(self.handle(), dim, index.handle(), sparse_grad, out0.slot()));
  return out0;
}
inline Tensor Tensor::gather(std::int64_t dim, const Tensor& index, bool sparse_grad) const {
  return ::opsmith::gather(*this, dim, index, sparse_grad);
}

/** Reads elements by their index in the flattened tensor. */
inline Tensor take(const Tensor& self, const Tensor& index) {
  Tensor out0;
  detail::check(opsmith_take(self.handle(), index.handle(), out0.slot()));
  return out0;
}
inline Tensor Tensor::take(const Tensor& index) const {
  return ::opsmith::take(*this, index);
}

/** Like `gather`, but `indices` broadcasts. */
inline Tensor take_along_dim(
    const Tensor& self, const Tensor& indices, std::optional<std::int64_t> dim = {}) {
  Tensor out0;
  detail::check(opsmith_take_along_dim(
      self.handle(), indices.handle(), detail::address(dim), out0.slot()));
  return out0;
}
inline Tensor Tensor::take_along_dim(const Tensor& indices, std::optional<std::int64_t> dim) const {
  return ::opsmith::take_along_dim(*this, indices, dim);
}

/** The elements where `mask` is true, as a vector. */
inline Tensor masked_select(const Tensor& self, const Tensor& mask) {
  Tensor out0;
  detail::check(opsmith_masked_select(self.handle(), mask.handle(), out0.slot()));
  return out0;
}
inline Tensor Tensor::masked_select(const Tensor& mask) const {
  return ::opsmith::masked_select(*this, mask);
}

/** The indices of the non-zero elements, one element a row. */
inline Tensor nonzero(const Tensor& self) {
  Tensor out0;
  detail::check(opsmith_nonzero(self.handle(), out0.slot()));
  return out0;
}
inline Tensor Tensor::nonzero() const {
  return ::opsmith::nonzero(*this);
}

/** The indices of the non-zero elements, one element a row. */
inline Tensor argwhere(const Tensor& self) {
  Tensor out0;
  detail::check(opsmith_argwhere(self.handle(), out0.slot()));
  return out0;
}
inline Tensor Tensor::argwhere() const {
  return ::opsmith::argwhere(*this);
}

/** The indices of the non-zero elements, cut or padded to `size` rows. */
inline Tensor nonzero_static(const Tensor& self, std::int64_t size, std::int64_t fill_value = -1) {
  Tensor out0;
  detail::check(opsmith_nonzero_static(self.handle(), size, fill_value, out0.slot()));
  return out0;
}
inline Tensor Tensor::nonzero_static(std::int64_t size, std::int64_t fill_value) const {
  return ::opsmith::nonzero_static(*this, size, fill_value);
}

/** Puts `value` where `mask` is true. */
inline Tensor masked_fill(const Tensor& self, const Tensor& mask, const Scalar& value) {
  Tensor out0;
  detail::check(opsmith_masked_fill(self.handle(), mask.handle(), value, out0.slot()));
  return out0;
}
inline Tensor Tensor::masked_fill(const Tensor& mask, const Scalar& value) const {
  return ::opsmith::masked_fill(*this, mask, value);
}

/** The in-place form of `masked_fill`. Puts `value` where `mask` is true. */
inline const Tensor& masked_fill_(const Tensor& self, const Tensor& mask, const Scalar& value) {
  detail::check(opsmith_masked_fill_(self.handle(), mask.handle(), value));
  return self;
}
inline const Tensor& Tensor::masked_fill_(const Tensor& mask, const Scalar& value) const {
  return ::opsmith::masked_fill_(*this, mask, value);
}

/** Puts `value` where `mask` is true. */
inline Tensor masked_fill_tensor(const Tensor& self, const Tensor& mask, const Tensor& value) {
  Tensor out0;
  detail::check(opsmith_masked_fill_tensor(
      self.handle(), mask.handle(), value.handle(), out0.slot()));
  return out0;
}
inline Tensor masked_fill(const Tensor& self, const Tensor& mask, const Tensor& value) {
  return ::opsmith::masked_fill_tensor(self, mask, value);
}
inline Tensor Tensor::masked_fill(const Tensor& mask, const Tensor& value) const {
  return ::opsmith::masked_fill_tensor(*this, mask, value);
}

/** The in-place form of `masked_fill`. Puts `value` where `mask` is true. */
inline const Tensor& masked_fill_tensor_(
    const Tensor& self, const Tensor& mask, const Tensor& value) {
  detail::check(opsmith_masked_fill_tensor_(self.handle(), mask.handle(), value.handle()));
  return self;
}
inline const Tensor& masked_fill_(const Tensor& self, const Tensor& mask, const Tensor& value) {
  return ::opsmith::masked_fill_tensor_(self, mask, value);
}
inline const Tensor& Tensor::masked_fill_(const Tensor& mask, const Tensor& value) const {
  return ::opsmith::masked_fill_tensor_(*this, mask, value);
}

/** Puts successive elements of `source` where `mask` is true. */
inline Tensor masked_scatter(const Tensor& self, const Tensor& mask, const Tensor& source) {
  Tensor out0;
  detail::check(opsmith_masked_scatter(self.handle(), mask.handle(), source.handle(), out0.slot()));
  return out0;
}
inline Tensor Tensor::masked_scatter(const Tensor& mask, const Tensor& source) const {
  return ::opsmith::masked_scatter(*this, mask, source);
}

/**
 * The in-place form of `masked_scatter`. Puts successive elements of `source` where `mask` is true.
 */
inline const Tensor& masked_scatter_(const Tensor& self, const Tensor& mask, const Tensor& source) {
  detail::check(opsmith_masked_scatter_(self.handle(), mask.handle(), source.handle()));
  return self;
}
inline const Tensor& Tensor::masked_scatter_(const Tensor& mask, const Tensor& source) const {
  return ::opsmith::masked_scatter_(*this, mask, source);
}

/** Puts `value` in the slices along `dim` that `index` lists. */
inline Tensor index_fill(
    const Tensor& self, std::int64_t dim, const Tensor& index, const Scalar& value) {
  Tensor out0;
  detail::check(opsmith_index_fill(self.handle(), dim, index.handle(), value, out0.slot()));
  return out0;
}
inline Tensor Tensor::index_fill(std::int64_t dim, const Tensor& index, const Scalar& value) const {
  return ::opsmith::index_fill(*this, dim, index, value);
}

/**
 * The in-place form of `index_fill`. Puts `value` in the slices along `dim` that `index` lists.
 */
inline const Tensor& index_fill_(
    const Tensor& self, std::int64_t dim, const Tensor& index, const Scalar& value) {
  detail::check(opsmith_index_fill_(self.handle(), dim, index.handle(), value));
  return self;
}
inline const Tensor& Tensor::index_fill_(
    std::int64_t dim, const Tensor& index, const Scalar& value) const {
  return ::opsmith::index_fill_(*this, dim, index, value);
}

/** Puts `value` in the slices along `dim` that `index` lists. */
inline Tensor index_fill_tensor(
    const Tensor& self, std::int64_t dim, const Tensor& index, const Tensor& value) {
  Tensor out0;
  detail::check(opsmith_index_fill_tensor(
      self.handle(), dim, index.handle(), value.handle(), out0.slot()));
  return out0;
}
inline Tensor index_fill(
    const Tensor& self, std::int64_t dim, const Tensor& index, const Tensor& value) {
  return ::opsmith::index_fill_tensor(self, dim, index, value);
}
inline Tensor Tensor::index_fill(std::int64_t dim, const Tensor& index, const Tensor& value) const {
  return ::opsmith::index_fill_tensor(*this, dim, index, value);
}

/**
 * The in-place form of `index_fill`. Puts `value` in the slices along `dim` that `index` lists.
 */
inline const Tensor& index_fill_tensor_(
    const Tensor& self, std::int64_t dim, const Tensor& index, const Tensor& value) {
  detail::check(opsmith_index_fill_tensor_(self.handle(), dim, index.handle(), value.handle()));
  return self;
}
inline const Tensor& index_fill_(
    const Tensor& self, std::int64_t dim, const Tensor& index, const Tensor& value) {
  return ::opsmith::index_fill_tensor_(self, dim, index, value);
}
inline const Tensor& Tensor::index_fill_(
    std::int64_t dim, const Tensor& index, const Tensor& value) const {
  return ::opsmith::index_fill_tensor_(*this, dim, index, value);
}

/** Puts the slices of `source` at the positions along `dim` that `index` lists. */
inline Tensor index_copy(
    const Tensor& self, std::int64_t dim, const Tensor& index, const Tensor& source) {
  Tensor out0;
  detail::check(opsmith_index_copy(
      self.handle(), dim, index.handle(), source.handle(), out0.slot()));
  return out0;
}
inline Tensor Tensor::index_copy(
    std::int64_t dim, const Tensor& index, const Tensor& source) const {
  return ::opsmith::index_copy(*this, dim, index, source);
}

/**
 * The in-place form of `index_copy`. Puts the slices of `source` at the positions along `dim` that
 * `index` lists.
 */
inline const Tensor& index_copy_(
    const Tensor& self, std::int64_t dim, const Tensor& index, const Tensor& source) {
  detail::check(opsmith_index_copy_(self.handle(), dim, index.handle(), source.handle()));
  return self;
}
inline const Tensor& Tensor::index_copy_(
    std::int64_t dim, const Tensor& index, const Tensor& source) const {
  return ::opsmith::index_copy_(*this, dim, index, source);
}

/** Adds `alpha` times the slices of `source` at the positions along `dim` that `index` lists. */
inline Tensor index_add(
    const Tensor& self, std::int64_t dim, const Tensor& index, const Tensor& source,
    const Scalar& alpha = 1) {
  Tensor out0;
  detail::check(opsmith_index_add(
      self.handle(), dim, index.handle(), source.handle(), alpha, out0.slot()));
  return out0;
}
inline Tensor Tensor::index_add(
    std::int64_t dim, const Tensor& index, const Tensor& source, const Scalar& alpha) const {
  return ::opsmith::index_add(*this, dim, index, source, alpha);
}

/**
 * The in-place form of `index_add`. Adds `alpha` times the slices of `source` at the positions
 * along `dim` that `index` lists.
 */
inline const Tensor& index_add_(
    const Tensor& self, std::int64_t dim, const Tensor& index, const Tensor& source,
    const Scalar& alpha = 1) {
  detail::check(opsmith_index_add_(self.handle(), dim, index.handle(), source.handle(), alpha));
  return self;
}
inline const Tensor& Tensor::index_add_(
    std::int64_t dim, const Tensor& index, const Tensor& source, const Scalar& alpha) const {
  return ::opsmith::index_add_(*this, dim, index, source, alpha);
}

/**
 * Combines the slices of `source` into the positions that `index` lists, by "prod", "mean", "amax"
 * or "amin".
 */
inline Tensor index_reduce(
    const Tensor& self, std::int64_t dim, const Tensor& index, const Tensor& source, Text reduce,
    bool include_self = true) {
  Tensor out0;
  detail::check(opsmith_index_reduce(
      self.handle(), dim, index.handle(), source.handle(), reduce.c_str(), include_self,
      out0.slot()));
  return out0;
}
inline Tensor Tensor::index_reduce(
    std::int64_t dim, const Tensor& index, const Tensor& source, Text reduce,
    bool include_self) const {
  return ::opsmith::index_reduce(*this, dim, index, source, reduce, include_self);
}

/**
 * The in-place form of `index_reduce`. Combines the slices of `source` into the positions that
 * `index` lists, by "prod", "mean", "amax" or "amin".
 */
inline const Tensor& index_reduce_(
    const Tensor& self, std::int64_t dim, const Tensor& index, const Tensor& source, Text reduce,
    bool include_self = true) {
  detail::check(opsmith_index_reduce_(
      self.handle(), dim, index.handle(), source.handle(), reduce.c_str(), include_self));
  return self;
}
inline const Tensor& Tensor::index_reduce_(
    std::int64_t dim, const Tensor& index, const Tensor& source, Text reduce,
    bool include_self) const {
  return ::opsmith::index_reduce_(*this, dim, index, source, reduce, include_self);
}

/** Puts `values` at the positions that one index tensor a dimension gives, or adds them. */
inline Tensor index_put(
    const Tensor& self, const Span<Tensor>& indices, const Tensor& values,
    bool accumulate = false) {
  Tensor out0;
  detail::check(opsmith_index_put(
      self.handle(), reinterpret_cast<opsmith_tensor* const*>(indices.data()), indices.size(),
      values.handle(), accumulate, out0.slot()));
  return out0;
}
inline Tensor Tensor::index_put(
    const Span<Tensor>& indices, const Tensor& values, bool accumulate) const {
  return ::opsmith::index_put(*this, indices, values, accumulate);
}

/**
 * The in-place form of `index_put`. Puts `values` at the positions that one index tensor a
 * dimension gives, or adds them.
 */
inline const Tensor& index_put_(
    const Tensor& self, const Span<Tensor>& indices, const Tensor& values,
    bool accumulate = false) {
  detail::check(opsmith_index_put_(
      self.handle(), reinterpret_cast<opsmith_tensor* const*>(indices.data()), indices.size(),
      values.handle(), accumulate));
  return self;
}
inline const Tensor& Tensor::index_put_(
    const Span<Tensor>& indices, const Tensor& values, bool accumulate) const {
  return ::opsmith::index_put_(*this, indices, values, accumulate);
}

/** Puts `source` at indices of the flattened tensor, or adds it. */
inline Tensor put(
    const Tensor& self, const Tensor& index, const Tensor& source, bool accumulate = false) {
  Tensor out0;
  detail::check(opsmith_put(
      self.handle(), index.handle(), source.handle(), accumulate, out0.slot()));
  return out0;
}
inline Tensor Tensor::put(const Tensor& index, const Tensor& source, bool accumulate) const {
  return ::opsmith::put(*this, index, source, accumulate);
}

/** The in-place form of `put`. Puts `source` at indices of the flattened tensor, or adds it. */
inline const Tensor& put_(
    const Tensor& self, const Tensor& index, const Tensor& source, bool accumulate = false) {
  detail::check(opsmith_put_(self.handle(), index.handle(), source.handle(), accumulate));
  return self;
}
inline const Tensor& Tensor::put_(
    const Tensor& index, const Tensor& source, bool accumulate) const {
  return ::opsmith::put_(*this, index, source, accumulate);
}

/**
 * Writes each element of `src`, or `value`, where `index` names along `dim`. It is the reverse of
 * `gather`.
 */
inline Tensor scatter(
    const Tensor& self, std::int64_t dim, const Tensor& index, const Tensor& src) {
  Tensor out0;
  detail::check(opsmith_scatter(self.handle(), dim, index.handle(), src.handle(), out0.slot()));
  return out0;
}
inline Tensor Tensor::scatter(std::int64_t dim, const Tensor& index, const Tensor& src) const {
  return ::opsmith::scatter(*this, dim, index, src);
}

/**
 * The in-place form of `scatter`. Writes each element of `src`, or `value`, where `index` names
 * along `dim`. It is the reverse of `gather`.
 */
inline const Tensor& scatter_(
    const Tensor& self, std::int64_t dim, const Tensor& index, const Tensor& src) {
  detail::check(opsmith_scatter_(self.handle(), dim, index.handle(), src.handle()));
  return self;
}
inline const Tensor& Tensor::scatter_(
    std::int64_t dim, const Tensor& index, const Tensor& src) const {
  return ::opsmith::scatter_(*this, dim, index, src);
}

/**
 * Writes each element of `src`, or `value`, where `index` names along `dim`. It is the reverse of
 * `gather`.
 */
inline Tensor scatter_value(
    const Tensor& self, std::int64_t dim, const Tensor& index, const Scalar& value) {
  Tensor out0;
  detail::check(opsmith_scatter_value(self.handle(), dim, index.handle(), value, out0.slot()));
  return out0;
}
inline Tensor scatter(
    const Tensor& self, std::int64_t dim, const Tensor& index, const Scalar& value) {
  return ::opsmith::scatter_value(self, dim, index, value);
}
inline Tensor Tensor::scatter(std::int64_t dim, const Tensor& index, const Scalar& value) const {
  return ::opsmith::scatter_value(*this, dim, index, value);
}

/**
 * The in-place form of `scatter`. Writes each element of `src`, or `value`, where `index` names
 * along `dim`. It is the reverse of `gather`.
 */
inline const Tensor& scatter_value_(
    const Tensor& self, std::int64_t dim, const Tensor& index, const Scalar& value) {
  detail::check(opsmith_scatter_value_(self.handle(), dim, index.handle(), value));
  return self;
}
inline const Tensor& scatter_(
    const Tensor& self, std::int64_t dim, const Tensor& index, const Scalar& value) {
  return ::opsmith::scatter_value_(self, dim, index, value);
}
inline const Tensor& Tensor::scatter_(
    std::int64_t dim, const Tensor& index, const Scalar& value) const {
  return ::opsmith::scatter_value_(*this, dim, index, value);
}

/**
 * Writes each element of `src`, or `value`, where `index` names along `dim`. It is the reverse of
 * `gather`.
 */
inline Tensor scatter_src_reduce(
    const Tensor& self, std::int64_t dim, const Tensor& index, const Tensor& src, Text reduce) {
  Tensor out0;
  detail::check(opsmith_scatter_src_reduce(
      self.handle(), dim, index.handle(), src.handle(), reduce.c_str(), out0.slot()));
  return out0;
}
inline Tensor scatter(
    const Tensor& self, std::int64_t dim, const Tensor& index, const Tensor& src, Text reduce) {
  return ::opsmith::scatter_src_reduce(self, dim, index, src, reduce);
}
inline Tensor Tensor::scatter(
    std::int64_t dim, const Tensor& index, const Tensor& src, Text reduce) const {
  return ::opsmith::scatter_src_reduce(*this, dim, index, src, reduce);
}

/**
 * The in-place form of `scatter`. Writes each element of `src`, or `value`, where `index` names
 * along `dim`. It is the reverse of `gather`.
 */
inline const Tensor& scatter_src_reduce_(
    const Tensor& self, std::int64_t dim, const Tensor& index, const Tensor& src, Text reduce) {
  detail::check(opsmith_scatter_src_reduce_(
      self.handle(), dim, index.handle(), src.handle(), reduce.c_str()));
  return self;
}
inline const Tensor& scatter_(
    const Tensor& self, std::int64_t dim, const Tensor& index, const Tensor& src, Text reduce) {
  return ::opsmith::scatter_src_reduce_(self, dim, index, src, reduce);
}
inline const Tensor& Tensor::scatter_(
    std::int64_t dim, const Tensor& index, const Tensor& src, Text reduce) const {
  return ::opsmith::scatter_src_reduce_(*this, dim, index, src, reduce);
}

/**
 * Writes each element of `src`, or `value`, where `index` names along `dim`. It is the reverse of
 * `gather`.
 */
inline Tensor scatter_value_reduce(
    const Tensor& self, std::int64_t dim, const Tensor& index, const Scalar& value, Text reduce) {
  Tensor out0;
  detail::check(opsmith_scatter_value_reduce(
      self.handle(), dim, index.handle(), value, reduce.c_str(), out0.slot()));
  return out0;
}
inline Tensor scatter(
    const Tensor& self, std::int64_t dim, const Tensor& index, const Scalar& value, Text reduce) {
  return ::opsmith::scatter_value_reduce(self, dim, index, value, reduce);
}
inline Tensor Tensor::scatter(
    std::int64_t dim, const Tensor& index, const Scalar& value, Text reduce) const {
  return ::opsmith::scatter_value_reduce(*this, dim, index, value, reduce);
}

/**
 * The in-place form of `scatter`. Writes each element of `src`, or `value`, where `index` names
 * along `dim`. It is the reverse of `gather`.
 */
inline const Tensor& scatter_value_reduce_(
    const Tensor& self, std::int64_t dim, const Tensor& index, const Scalar& value, Text reduce) {
  detail::check(opsmith_scatter_value_reduce_(
      self.handle(), dim, index.handle(), value, reduce.c_str()));
  return self;
}
inline const Tensor& scatter_(
    const Tensor& self, std::int64_t dim, const Tensor& index, const Scalar& value, Text reduce) {
  return ::opsmith::scatter_value_reduce_(self, dim, index, value, reduce);
}
inline const Tensor& Tensor::scatter_(
    std::int64_t dim, const Tensor& index, const Scalar& value, Text reduce) const {
  return ::opsmith::scatter_value_reduce_(*this, dim, index, value, reduce);
}

/** Adds each element of `src` where `index` names along `dim`. */
inline Tensor scatter_add(
    const Tensor& self, std::int64_t dim, const Tensor& index, const Tensor& src) {
  Tensor out0;
  detail::check(opsmith_scatter_add(self.handle(), dim, index.handle(), src.handle(), out0.slot()));
  return out0;
}
inline Tensor Tensor::scatter_add(std::int64_t dim, const Tensor& index, const Tensor& src) const {
  return ::opsmith::scatter_add(*this, dim, index, src);
}

/**
 * The in-place form of `scatter_add`. Adds each element of `src` where `index` names along `dim`.
 */
inline const Tensor& scatter_add_(
    const Tensor& self, std::int64_t dim, const Tensor& index, const Tensor& src) {
  detail::check(opsmith_scatter_add_(self.handle(), dim, index.handle(), src.handle()));
  return self;
}
inline const Tensor& Tensor::scatter_add_(
    std::int64_t dim, const Tensor& index, const Tensor& src) const {
  return ::opsmith::scatter_add_(*this, dim, index, src);
}

/**
 * Combines each element of `src` into the place that `index` names, by "sum", "prod", "mean",
 * "amax" or "amin".
 */
inline Tensor scatter_reduce(
    const Tensor& self, std::int64_t dim, const Tensor& index, const Tensor& src, Text reduce,
    bool include_self = true) {
  Tensor out0;
  detail::check(opsmith_scatter_reduce(
      self.handle(), dim, index.handle(), src.handle(), reduce.c_str(), include_self, out0.slot()));
  return out0;
}
inline Tensor Tensor::scatter_reduce(
    std::int64_t dim, const Tensor& index, const Tensor& src, Text reduce,
    bool include_self) const {
  return ::opsmith::scatter_reduce(*this, dim, index, src, reduce, include_self);
}

/**
 * The in-place form of `scatter_reduce`. Combines each element of `src` into the place that `index`
 * names, by "sum", "prod", "mean", "amax" or "amin".
 */
inline const Tensor& scatter_reduce_(
    const Tensor& self, std::int64_t dim, const Tensor& index, const Tensor& src, Text reduce,
    bool include_self = true) {
  detail::check(opsmith_scatter_reduce_(
      self.handle(), dim, index.handle(), src.handle(), reduce.c_str(), include_self));
  return self;
}
inline const Tensor& Tensor::scatter_reduce_(
    std::int64_t dim, const Tensor& index, const Tensor& src, Text reduce,
    bool include_self) const {
  return ::opsmith::scatter_reduce_(*this, dim, index, src, reduce, include_self);
}

/** A copy of the input with `src` in the slice that `select` would give. */
inline Tensor select_scatter(
    const Tensor& self, const Tensor& src, std::int64_t dim, std::int64_t index) {
  Tensor out0;
  detail::check(opsmith_select_scatter(self.handle(), src.handle(), dim, index, out0.slot()));
  return out0;
}
inline Tensor Tensor::select_scatter(
    const Tensor& src, std::int64_t dim, std::int64_t index) const {
  return ::opsmith::select_scatter(*this, src, dim, index);
}

/** A copy of the input with `src` in the slice `start:end:step` along `dim`. */
inline Tensor slice_scatter(
    const Tensor& self, const Tensor& src, std::int64_t dim = 0,
    std::optional<std::int64_t> start = {}, std::optional<std::int64_t> end = {},
    std::int64_t step = 1) {
  Tensor out0;
  detail::check(opsmith_slice_scatter(
      self.handle(), src.handle(), dim, detail::address(start), detail::address(end), step,
      out0.slot()));
  return out0;
}
inline Tensor Tensor::slice_scatter(
    const Tensor& src, std::int64_t dim, std::optional<std::int64_t> start,
    std::optional<std::int64_t> end, std::int64_t step) const {
  return ::opsmith::slice_scatter(*this, src, dim, start, end, step);
}

/** A copy of the input with `src` on a diagonal. */
inline Tensor diagonal_scatter(
    const Tensor& self, const Tensor& src, std::int64_t offset = 0, std::int64_t dim1 = 0,
    std::int64_t dim2 = 1) {
  Tensor out0;
  detail::check(opsmith_diagonal_scatter(
      self.handle(), src.handle(), offset, dim1, dim2, out0.slot()));
  return out0;
}
inline Tensor Tensor::diagonal_scatter(
    const Tensor& src, std::int64_t offset, std::int64_t dim1, std::int64_t dim2) const {
  return ::opsmith::diagonal_scatter(*this, src, offset, dim1, dim2);
}

/** A copy of the input with `src` in the view that `as_strided` would give. */
inline Tensor as_strided_scatter(
    const Tensor& self, const Tensor& src, const Ints<1>& size, const Ints<1>& stride,
    std::optional<std::int64_t> storage_offset = {}) {
  Tensor out0;
  detail::check(opsmith_as_strided_scatter(
      self.handle(), src.handle(), size.data(), size.size(), stride.data(), stride.size(),
      detail::address(storage_offset), out0.slot()));
  return out0;
}
inline Tensor Tensor::as_strided_scatter(
    const Tensor& src, const Ints<1>& size, const Ints<1>& stride,
    std::optional<std::int64_t> storage_offset) const {
  return ::opsmith::as_strided_scatter(*this, src, size, stride, storage_offset);
}

}  // namespace cpp
}  // namespace opsmith
