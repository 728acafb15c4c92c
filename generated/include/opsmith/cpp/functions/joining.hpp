// Generated from the registry. Do not edit.
// A part of <opsmith.hpp>.
#pragma once

namespace opsmith {
inline namespace cpp {

/** Joins tensors along an existing dimension. */
inline Tensor cat(const Span<Tensor>& tensors, std::int64_t dim = 0) {
  Tensor out0;
  detail::check(opsmith_cat(
      reinterpret_cast<opsmith_tensor* const*>(tensors.data()), tensors.size(), dim, out0.slot()));
  return out0;
}

/** Joins tensors of one shape along a new dimension. */
inline Tensor stack(const Span<Tensor>& tensors, std::int64_t dim = 0) {
  Tensor out0;
  detail::check(opsmith_stack(
      reinterpret_cast<opsmith_tensor* const*>(tensors.data()), tensors.size(), dim, out0.slot()));
  return out0;
}

/** Joins tensors side by side. */
inline Tensor hstack(const Span<Tensor>& tensors) {
  Tensor out0;
  detail::check(opsmith_hstack(
      reinterpret_cast<opsmith_tensor* const*>(tensors.data()), tensors.size(), out0.slot()));
  return out0;
}

/** Joins tensors one below another. */
inline Tensor vstack(const Span<Tensor>& tensors) {
  Tensor out0;
  detail::check(opsmith_vstack(
      reinterpret_cast<opsmith_tensor* const*>(tensors.data()), tensors.size(), out0.slot()));
  return out0;
}

/** Joins tensors along the third dimension. */
inline Tensor dstack(const Span<Tensor>& tensors) {
  Tensor out0;
  detail::check(opsmith_dstack(
      reinterpret_cast<opsmith_tensor* const*>(tensors.data()), tensors.size(), out0.slot()));
  return out0;
}

/** Joins tensors side by side, with each vector as a column. */
inline Tensor column_stack(const Span<Tensor>& tensors) {
  Tensor out0;
  detail::check(opsmith_column_stack(
      reinterpret_cast<opsmith_tensor* const*>(tensors.data()), tensors.size(), out0.slot()));
  return out0;
}

/** A matrix with the given matrices along its diagonal. */
inline Tensor block_diag(const Span<Tensor>& tensors) {
  Tensor out0;
  detail::check(opsmith_block_diag(
      reinterpret_cast<opsmith_tensor* const*>(tensors.data()), tensors.size(), out0.slot()));
  return out0;
}

/** Every choice of one element from each vector, one choice a row. */
inline Tensor cartesian_prod(const Span<Tensor>& tensors) {
  Tensor out0;
  detail::check(opsmith_cartesian_prod(
      reinterpret_cast<opsmith_tensor* const*>(tensors.data()), tensors.size(), out0.slot()));
  return out0;
}

/** Every choice of `r` elements from a vector, one choice a row. */
inline Tensor combinations(const Tensor& self, std::int64_t r = 2, bool with_replacement = false) {
  Tensor out0;
  detail::check(opsmith_combinations(self.handle(), r, with_replacement, out0.slot()));
  return out0;
}
inline Tensor Tensor::combinations(std::int64_t r, bool with_replacement) const {
  return ::opsmith::combinations(*this, r, with_replacement);
}

/** Copies the whole tensor `repeats` times along each dimension. */
inline Tensor repeat(const Tensor& self, const Ints<1>& repeats) {
  Tensor out0;
  detail::check(opsmith_repeat(self.handle(), repeats.data(), repeats.size(), out0.slot()));
  return out0;
}
inline Tensor Tensor::repeat(const Ints<1>& repeats) const {
  return ::opsmith::repeat(*this, repeats);
}

/** Like `repeat`, but `dims` may be shorter than the tensor's rank. */
inline Tensor tile(const Tensor& self, const Ints<1>& dims) {
  Tensor out0;
  detail::check(opsmith_tile(self.handle(), dims.data(), dims.size(), out0.slot()));
  return out0;
}
inline Tensor Tensor::tile(const Ints<1>& dims) const {
  return ::opsmith::tile(*this, dims);
}

/** Repeats each element `repeats` times. Given only `repeats`, it repeats their indices. */
inline Tensor repeat_interleave(
    const Tensor& self, const Tensor& repeats, std::optional<std::int64_t> dim = {},
    std::optional<std::int64_t> output_size = {}) {
  Tensor out0;
  detail::check(opsmith_repeat_interleave(
      self.handle(), repeats.handle(), detail::address(dim), detail::address(output_size),
      out0.slot()));
  return out0;
}
inline Tensor Tensor::repeat_interleave(
    const Tensor& repeats, std::optional<std::int64_t> dim,
    std::optional<std::int64_t> output_size) const {
  return ::opsmith::repeat_interleave(*this, repeats, dim, output_size);
}

/** Repeats each element `repeats` times. Given only `repeats`, it repeats their indices. */
inline Tensor repeat_interleave_indices(
    const Tensor& repeats, std::optional<std::int64_t> output_size = {}) {
  Tensor out0;
  detail::check(opsmith_repeat_interleave_indices(
      repeats.handle(), detail::address(output_size), out0.slot()));
  return out0;
}
inline Tensor repeat_interleave(
    const Tensor& repeats, std::optional<std::int64_t> output_size = {}) {
  return ::opsmith::repeat_interleave_indices(repeats, output_size);
}

/** Repeats each element `repeats` times. Given only `repeats`, it repeats their indices. */
inline Tensor repeat_interleave_int(
    const Tensor& self, std::int64_t repeats, std::optional<std::int64_t> dim = {},
    std::optional<std::int64_t> output_size = {}) {
  Tensor out0;
  detail::check(opsmith_repeat_interleave_int(
      self.handle(), repeats, detail::address(dim), detail::address(output_size), out0.slot()));
  return out0;
}
inline Tensor repeat_interleave(
    const Tensor& self, std::int64_t repeats, std::optional<std::int64_t> dim = {},
    std::optional<std::int64_t> output_size = {}) {
  return ::opsmith::repeat_interleave_int(self, repeats, dim, output_size);
}
inline Tensor Tensor::repeat_interleave(
    std::int64_t repeats, std::optional<std::int64_t> dim,
    std::optional<std::int64_t> output_size) const {
  return ::opsmith::repeat_interleave_int(*this, repeats, dim, output_size);
}

/** Reverses the order along `dims`. */
inline Tensor flip(const Tensor& self, const Ints<1>& dims) {
  Tensor out0;
  detail::check(opsmith_flip(self.handle(), dims.data(), dims.size(), out0.slot()));
  return out0;
}
inline Tensor Tensor::flip(const Ints<1>& dims) const {
  return ::opsmith::flip(*this, dims);
}

/** Reverses the order of the columns. */
inline Tensor fliplr(const Tensor& self) {
  Tensor out0;
  detail::check(opsmith_fliplr(self.handle(), out0.slot()));
  return out0;
}
inline Tensor Tensor::fliplr() const {
  return ::opsmith::fliplr(*this);
}

/** Reverses the order of the rows. */
inline Tensor flipud(const Tensor& self) {
  Tensor out0;
  detail::check(opsmith_flipud(self.handle(), out0.slot()));
  return out0;
}
inline Tensor Tensor::flipud() const {
  return ::opsmith::flipud(*this);
}

/**
 * Shifts the elements along `dims`, wrapping around. Without `dims` it shifts the flattened tensor.
 */
inline Tensor roll(const Tensor& self, const Ints<1>& shifts, const Optional<Ints<1>>& dims = {}) {
  Tensor out0;
  detail::check(opsmith_roll(
      self.handle(), shifts.data(), shifts.size(), dims.data(), dims.size(), out0.slot()));
  return out0;
}
inline Tensor Tensor::roll(const Ints<1>& shifts, const Optional<Ints<1>>& dims) const {
  return ::opsmith::roll(*this, shifts, dims);
}

/** Turns the plane of `dims` by `k` quarter turns. */
inline Tensor rot90(const Tensor& self, std::int64_t k = 1, const Ints<1>& dims = {0, 1}) {
  Tensor out0;
  detail::check(opsmith_rot90(self.handle(), k, dims.data(), dims.size(), out0.slot()));
  return out0;
}
inline Tensor Tensor::rot90(std::int64_t k, const Ints<1>& dims) const {
  return ::opsmith::rot90(*this, k, dims);
}

/** Zeroes everything above the given diagonal. */
inline Tensor tril(const Tensor& self, std::int64_t diagonal = 0) {
  Tensor out0;
  detail::check(opsmith_tril(self.handle(), diagonal, out0.slot()));
  return out0;
}
inline Tensor Tensor::tril(std::int64_t diagonal) const {
  return ::opsmith::tril(*this, diagonal);
}

/** The in-place form of `tril`. Zeroes everything above the given diagonal. */
inline const Tensor& tril_(const Tensor& self, std::int64_t diagonal = 0) {
  detail::check(opsmith_tril_(self.handle(), diagonal));
  return self;
}
inline const Tensor& Tensor::tril_(std::int64_t diagonal) const {
  return ::opsmith::tril_(*this, diagonal);
}

/** Zeroes everything below the given diagonal. */
inline Tensor triu(const Tensor& self, std::int64_t diagonal = 0) {
  Tensor out0;
  detail::check(opsmith_triu(self.handle(), diagonal, out0.slot()));
  return out0;
}
inline Tensor Tensor::triu(std::int64_t diagonal) const {
  return ::opsmith::triu(*this, diagonal);
}

/** The in-place form of `triu`. Zeroes everything below the given diagonal. */
inline const Tensor& triu_(const Tensor& self, std::int64_t diagonal = 0) {
  detail::check(opsmith_triu_(self.handle(), diagonal));
  return self;
}
inline const Tensor& Tensor::triu_(std::int64_t diagonal) const {
  return ::opsmith::triu_(*this, diagonal);
}

/** A matrix's diagonal, or the diagonal matrix of a vector. */
inline Tensor diag(const Tensor& self, std::int64_t diagonal = 0) {
  Tensor out0;
  detail::check(opsmith_diag(self.handle(), diagonal, out0.slot()));
  return out0;
}
inline Tensor Tensor::diag(std::int64_t diagonal) const {
  return ::opsmith::diag(*this, diagonal);
}

/** Diagonal matrices from the vectors in the last dimension. */
inline Tensor diag_embed(
    const Tensor& self, std::int64_t offset = 0, std::int64_t dim1 = -2, std::int64_t dim2 = -1) {
  Tensor out0;
  detail::check(opsmith_diag_embed(self.handle(), offset, dim1, dim2, out0.slot()));
  return out0;
}
inline Tensor Tensor::diag_embed(std::int64_t offset, std::int64_t dim1, std::int64_t dim2) const {
  return ::opsmith::diag_embed(*this, offset, dim1, dim2);
}

/** The diagonal matrix of the flattened input. */
inline Tensor diagflat(const Tensor& self, std::int64_t offset = 0) {
  Tensor out0;
  detail::check(opsmith_diagflat(self.handle(), offset, out0.slot()));
  return out0;
}
inline Tensor Tensor::diagflat(std::int64_t offset) const {
  return ::opsmith::diagflat(*this, offset);
}

/**
 * Pads with `value`. `pad` gives the amounts before and after, from the last dimension backwards.
 */
inline Tensor constant_pad_nd(const Tensor& self, const Ints<1>& pad, const Scalar& value = 0) {
  Tensor out0;
  detail::check(opsmith_constant_pad_nd(self.handle(), pad.data(), pad.size(), value, out0.slot()));
  return out0;
}
inline Tensor Tensor::constant_pad_nd(const Ints<1>& pad, const Scalar& value) const {
  return ::opsmith::constant_pad_nd(*this, pad, value);
}

}  // namespace cpp
}  // namespace opsmith
