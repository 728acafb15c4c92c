// Generated from the registry. Do not edit.
// A part of <opsmith.hpp>.
#pragma once

namespace opsmith {
inline namespace cpp {

/**
 * A COO tensor with a value at each column of `indices`. Values at one place add up. `size`
 * defaults to the least that holds them.
 */
inline Tensor sparse_coo(
    const Tensor& indices, const Tensor& values, const Optional<Ints<1>>& size = {},
    std::optional<bool> is_coalesced = {}) {
  Tensor out0;
  detail::check(opsmith_sparse_coo(
      indices.handle(), values.handle(), size.data(), size.size(), detail::address(is_coalesced),
      out0.slot()));
  return out0;
}

/**
 * A CSR tensor, whose row `i` has the values from `crow_indices[i]` to `crow_indices[i + 1]`, in
 * rising columns.
 */
inline Tensor sparse_csr(
    const Tensor& crow_indices, const Tensor& col_indices, const Tensor& values,
    const Optional<Ints<1>>& size = {}) {
  Tensor out0;
  detail::check(opsmith_sparse_csr(
      crow_indices.handle(), col_indices.handle(), values.handle(), size.data(), size.size(),
      out0.slot()));
  return out0;
}

/** The non-zero elements as a sparse tensor, by default a COO one. */
inline Tensor to_sparse(
    const Tensor& self, std::optional<Layout> layout = {},
    std::optional<std::int64_t> dense_dim = {}) {
  Tensor out0;
  detail::check(opsmith_to_sparse(
      self.handle(), detail::code(layout), detail::address(dense_dim), out0.slot()));
  return out0;
}
inline Tensor Tensor::to_sparse(
    std::optional<Layout> layout, std::optional<std::int64_t> dense_dim) const {
  return ::opsmith::to_sparse(*this, layout, dense_dim);
}

/** A COO tensor whose values are the non-zero slices at the first `sparse_dim` dimensions. */
inline Tensor to_sparse_dims(const Tensor& self, std::int64_t sparse_dim) {
  Tensor out0;
  detail::check(opsmith_to_sparse_dims(self.handle(), sparse_dim, out0.slot()));
  return out0;
}
inline Tensor to_sparse(const Tensor& self, std::int64_t sparse_dim) {
  return ::opsmith::to_sparse_dims(self, sparse_dim);
}
inline Tensor Tensor::to_sparse(std::int64_t sparse_dim) const {
  return ::opsmith::to_sparse_dims(*this, sparse_dim);
}

/** The non-zero elements as a CSR tensor. */
inline Tensor to_sparse_csr(const Tensor& self, std::optional<std::int64_t> dense_dim = {}) {
  Tensor out0;
  detail::check(opsmith_to_sparse_csr(self.handle(), detail::address(dense_dim), out0.slot()));
  return out0;
}
inline Tensor Tensor::to_sparse_csr(std::optional<std::int64_t> dense_dim) const {
  return ::opsmith::to_sparse_csr(*this, dense_dim);
}

/** A COO tensor with its indices in order, and each of them once. */
inline Tensor coalesce(const Tensor& self) {
  Tensor out0;
  detail::check(opsmith_coalesce(self.handle(), out0.slot()));
  return out0;
}
inline Tensor Tensor::coalesce() const {
  return ::opsmith::coalesce(*this);
}

/** Whether a COO tensor is known to be as `coalesce` leaves it. */
inline bool is_coalesced(const Tensor& self) {
  bool out0;
  detail::check(opsmith_is_coalesced(self.handle(), &out0));
  return out0;
}
inline bool Tensor::is_coalesced() const {
  return ::opsmith::is_coalesced(*this);
}

/** Whether the tensor has the CSR layout. */
inline bool is_sparse_csr(const Tensor& self) {
  bool out0;
  detail::check(opsmith_is_sparse_csr(self.handle(), &out0));
  return out0;
}
inline bool Tensor::is_sparse_csr() const {
  return ::opsmith::is_sparse_csr(*this);
}

/** How many dimensions the indices span. */
inline std::int64_t sparse_dim(const Tensor& self) {
  int64_t out0;
  detail::check(opsmith_sparse_dim(self.handle(), &out0));
  return out0;
}
inline std::int64_t Tensor::sparse_dim() const {
  return ::opsmith::sparse_dim(*this);
}

/** How many dimensions each value spans. */
inline std::int64_t dense_dim(const Tensor& self) {
  int64_t out0;
  detail::check(opsmith_dense_dim(self.handle(), &out0));
  return out0;
}
inline std::int64_t Tensor::dense_dim() const {
  return ::opsmith::dense_dim(*this);
}

/** How many values are stored. */
inline std::int64_t sparse_nnz(const Tensor& self) {
  int64_t out0;
  detail::check(opsmith_sparse_nnz(self.handle(), &out0));
  return out0;
}
inline std::int64_t Tensor::sparse_nnz() const {
  return ::opsmith::sparse_nnz(*this);
}

/** A copy of a coalesced COO tensor's indices, one column for each value. */
inline Tensor sparse_indices(const Tensor& self) {
  Tensor out0;
  detail::check(opsmith_sparse_indices(self.handle(), out0.slot()));
  return out0;
}
inline Tensor Tensor::sparse_indices() const {
  return ::opsmith::sparse_indices(*this);
}

/** A copy of any COO tensor's indices, which may repeat. */
inline Tensor sparse_stored_indices(const Tensor& self) {
  Tensor out0;
  detail::check(opsmith_sparse_stored_indices(self.handle(), out0.slot()));
  return out0;
}
inline Tensor Tensor::sparse_stored_indices() const {
  return ::opsmith::sparse_stored_indices(*this);
}

/** A copy of where each row of a CSR tensor starts among its values. */
inline Tensor crow_indices(const Tensor& self) {
  Tensor out0;
  detail::check(opsmith_crow_indices(self.handle(), out0.slot()));
  return out0;
}
inline Tensor Tensor::crow_indices() const {
  return ::opsmith::crow_indices(*this);
}

/** A copy of the column of each of a CSR tensor's values. */
inline Tensor col_indices(const Tensor& self) {
  Tensor out0;
  detail::check(opsmith_col_indices(self.handle(), out0.slot()));
  return out0;
}
inline Tensor Tensor::col_indices() const {
  return ::opsmith::col_indices(*this);
}

/** The values of a CSR or a coalesced COO tensor, through which gradients flow. */
inline Tensor sparse_values(const Tensor& self) {
  Tensor out0;
  detail::check(opsmith_sparse_values(self.handle(), out0.slot()));
  return out0;
}
inline Tensor Tensor::sparse_values() const {
  return ::opsmith::sparse_values(*this);
}

/** The values of any COO tensor, with no history. */
inline Tensor sparse_stored_values(const Tensor& self) {
  Tensor out0;
  detail::check(opsmith_sparse_stored_values(self.handle(), out0.slot()));
  return out0;
}
inline Tensor Tensor::sparse_stored_values() const {
  return ::opsmith::sparse_stored_values(*this);
}

/** The elements at the places that the sparse `mask` has, in its layout. */
inline Tensor sparse_mask(const Tensor& self, const Tensor& mask) {
  Tensor out0;
  detail::check(opsmith_sparse_mask(self.handle(), mask.handle(), out0.slot()));
  return out0;
}
inline Tensor Tensor::sparse_mask(const Tensor& mask) const {
  return ::opsmith::sparse_mask(*this, mask);
}

/**
 * The product of a sparse matrix and another, with a sparse gradient. For CSR on the CPU, `reduce`
 * may be `sum`, `mean`, `amax` or `amin`.
 */
inline Tensor sparse_mm(const Tensor& mat1, const Tensor& mat2, Text reduce = {}) {
  Tensor out0;
  detail::check(opsmith_sparse_mm(mat1.handle(), mat2.handle(), reduce.c_str(), out0.slot()));
  return out0;
}

/** `addmm` for a sparse `mat1`, with a sparse gradient. */
inline Tensor sparse_addmm(
    const Tensor& mat, const Tensor& mat1, const Tensor& mat2, const Scalar& beta = 1,
    const Scalar& alpha = 1) {
  Tensor out0;
  detail::check(opsmith_sparse_addmm(
      mat.handle(), mat1.handle(), mat2.handle(), beta, alpha, out0.slot()));
  return out0;
}

/** `beta * input + alpha * (mat1 @ mat2)`, at only the places that the CSR input has. */
inline Tensor sparse_sampled_addmm(
    const Tensor& self, const Tensor& mat1, const Tensor& mat2, const Scalar& beta = 1,
    const Scalar& alpha = 1) {
  Tensor out0;
  detail::check(opsmith_sparse_sampled_addmm(
      self.handle(), mat1.handle(), mat2.handle(), beta, alpha, out0.slot()));
  return out0;
}
inline Tensor Tensor::sparse_sampled_addmm(
    const Tensor& mat1, const Tensor& mat2, const Scalar& beta, const Scalar& alpha) const {
  return ::opsmith::sparse_sampled_addmm(*this, mat1, mat2, beta, alpha);
}

/**
 * The sum of a COO tensor, or its sums along `dim`. It is dense if no sparse dimension is left.
 */
inline Tensor sparse_sum(
    const Tensor& self, const Optional<Ints<1>>& dim = {}, std::optional<DType> dtype = {}) {
  Tensor out0;
  detail::check(opsmith_sparse_sum(
      self.handle(), dim.data(), dim.size(), detail::code(dtype), out0.slot()));
  return out0;
}
inline Tensor Tensor::sparse_sum(const Optional<Ints<1>>& dim, std::optional<DType> dtype) const {
  return ::opsmith::sparse_sum(*this, dim, dtype);
}

/** `softmax` of a COO tensor, whose absent elements count as minus infinity. */
inline Tensor sparse_softmax(
    const Tensor& self, std::int64_t dim, std::optional<DType> dtype = {}) {
  Tensor out0;
  detail::check(opsmith_sparse_softmax(self.handle(), dim, detail::code(dtype), out0.slot()));
  return out0;
}
inline Tensor Tensor::sparse_softmax(std::int64_t dim, std::optional<DType> dtype) const {
  return ::opsmith::sparse_softmax(*this, dim, dtype);
}

/** The logarithm of `sparse.softmax`. */
inline Tensor sparse_log_softmax(
    const Tensor& self, std::int64_t dim, std::optional<DType> dtype = {}) {
  Tensor out0;
  detail::check(opsmith_sparse_log_softmax(self.handle(), dim, detail::code(dtype), out0.slot()));
  return out0;
}
inline Tensor Tensor::sparse_log_softmax(std::int64_t dim, std::optional<DType> dtype) const {
  return ::opsmith::sparse_log_softmax(*this, dim, dtype);
}

}  // namespace cpp
}  // namespace opsmith
