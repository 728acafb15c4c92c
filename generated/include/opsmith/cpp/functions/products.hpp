// Generated from the registry. Do not edit.
// A part of <opsmith.hpp>.
#pragma once

namespace opsmith {
inline namespace cpp {

/**
 * The matrix product. Leading dimensions are batches and broadcast, and a vector stands for one row
 * or column.
 */
inline Tensor matmul(const Tensor& self, const Tensor& other) {
  Tensor out0;
  detail::check(opsmith_matmul(self.handle(), other.handle(), out0.slot()));
  return out0;
}
inline Tensor Tensor::matmul(const Tensor& other) const {
  return ::opsmith::matmul(*this, other);
}

/** The product of two matrices. */
inline Tensor mm(const Tensor& self, const Tensor& mat2) {
  Tensor out0;
  detail::check(opsmith_mm(self.handle(), mat2.handle(), out0.slot()));
  return out0;
}
inline Tensor Tensor::mm(const Tensor& mat2) const {
  return ::opsmith::mm(*this, mat2);
}

/** The products of two equal batches of matrices. */
inline Tensor bmm(const Tensor& self, const Tensor& mat2) {
  Tensor out0;
  detail::check(opsmith_bmm(self.handle(), mat2.handle(), out0.slot()));
  return out0;
}
inline Tensor Tensor::bmm(const Tensor& mat2) const {
  return ::opsmith::bmm(*this, mat2);
}

/** The product of a matrix and a vector. */
inline Tensor mv(const Tensor& self, const Tensor& vec) {
  Tensor out0;
  detail::check(opsmith_mv(self.handle(), vec.handle(), out0.slot()));
  return out0;
}
inline Tensor Tensor::mv(const Tensor& vec) const {
  return ::opsmith::mv(*this, vec);
}

/** The dot product of two vectors. */
inline Tensor dot(const Tensor& self, const Tensor& tensor) {
  Tensor out0;
  detail::check(opsmith_dot(self.handle(), tensor.handle(), out0.slot()));
  return out0;
}
inline Tensor Tensor::dot(const Tensor& tensor) const {
  return ::opsmith::dot(*this, tensor);
}

/** The dot product of two vectors, with the first conjugated. */
inline Tensor vdot(const Tensor& self, const Tensor& other) {
  Tensor out0;
  detail::check(opsmith_vdot(self.handle(), other.handle(), out0.slot()));
  return out0;
}
inline Tensor Tensor::vdot(const Tensor& other) const {
  return ::opsmith::vdot(*this, other);
}

/** The dot products over the last dimension of each tensor. */
inline Tensor inner(const Tensor& self, const Tensor& other) {
  Tensor out0;
  detail::check(opsmith_inner(self.handle(), other.handle(), out0.slot()));
  return out0;
}
inline Tensor Tensor::inner(const Tensor& other) const {
  return ::opsmith::inner(*this, other);
}

/** The outer product of two vectors. */
inline Tensor outer(const Tensor& self, const Tensor& vec2) {
  Tensor out0;
  detail::check(opsmith_outer(self.handle(), vec2.handle(), out0.slot()));
  return out0;
}
inline Tensor Tensor::outer(const Tensor& vec2) const {
  return ::opsmith::outer(*this, vec2);
}

/** The cross product of three-element vectors along `dim`. */
inline Tensor cross(const Tensor& self, const Tensor& other, std::optional<std::int64_t> dim = {}) {
  Tensor out0;
  detail::check(opsmith_cross(self.handle(), other.handle(), detail::address(dim), out0.slot()));
  return out0;
}
inline Tensor Tensor::cross(const Tensor& other, std::optional<std::int64_t> dim) const {
  return ::opsmith::cross(*this, other, dim);
}

/** The Kronecker product. */
inline Tensor kron(const Tensor& self, const Tensor& other) {
  Tensor out0;
  detail::check(opsmith_kron(self.handle(), other.handle(), out0.slot()));
  return out0;
}
inline Tensor Tensor::kron(const Tensor& other) const {
  return ::opsmith::kron(*this, other);
}

/** `beta * input + alpha * (mat1 @ mat2)`. */
inline Tensor addmm(
    const Tensor& self, const Tensor& mat1, const Tensor& mat2, const Scalar& beta = 1,
    const Scalar& alpha = 1) {
  Tensor out0;
  detail::check(opsmith_addmm(
      self.handle(), mat1.handle(), mat2.handle(), beta, alpha, out0.slot()));
  return out0;
}
inline Tensor Tensor::addmm(
    const Tensor& mat1, const Tensor& mat2, const Scalar& beta, const Scalar& alpha) const {
  return ::opsmith::addmm(*this, mat1, mat2, beta, alpha);
}

/** The in-place form of `addmm`. `beta * input + alpha * (mat1 @ mat2)`. */
inline const Tensor& addmm_(
    const Tensor& self, const Tensor& mat1, const Tensor& mat2, const Scalar& beta = 1,
    const Scalar& alpha = 1) {
  detail::check(opsmith_addmm_(self.handle(), mat1.handle(), mat2.handle(), beta, alpha));
  return self;
}
inline const Tensor& Tensor::addmm_(
    const Tensor& mat1, const Tensor& mat2, const Scalar& beta, const Scalar& alpha) const {
  return ::opsmith::addmm_(*this, mat1, mat2, beta, alpha);
}

/** `beta * input + alpha * (mat @ vec)`. */
inline Tensor addmv(
    const Tensor& self, const Tensor& mat, const Tensor& vec, const Scalar& beta = 1,
    const Scalar& alpha = 1) {
  Tensor out0;
  detail::check(opsmith_addmv(self.handle(), mat.handle(), vec.handle(), beta, alpha, out0.slot()));
  return out0;
}
inline Tensor Tensor::addmv(
    const Tensor& mat, const Tensor& vec, const Scalar& beta, const Scalar& alpha) const {
  return ::opsmith::addmv(*this, mat, vec, beta, alpha);
}

/** The in-place form of `addmv`. `beta * input + alpha * (mat @ vec)`. */
inline const Tensor& addmv_(
    const Tensor& self, const Tensor& mat, const Tensor& vec, const Scalar& beta = 1,
    const Scalar& alpha = 1) {
  detail::check(opsmith_addmv_(self.handle(), mat.handle(), vec.handle(), beta, alpha));
  return self;
}
inline const Tensor& Tensor::addmv_(
    const Tensor& mat, const Tensor& vec, const Scalar& beta, const Scalar& alpha) const {
  return ::opsmith::addmv_(*this, mat, vec, beta, alpha);
}

/** `beta * input + alpha * outer(vec1, vec2)`. */
inline Tensor addr(
    const Tensor& self, const Tensor& vec1, const Tensor& vec2, const Scalar& beta = 1,
    const Scalar& alpha = 1) {
  Tensor out0;
  detail::check(opsmith_addr(
      self.handle(), vec1.handle(), vec2.handle(), beta, alpha, out0.slot()));
  return out0;
}
inline Tensor Tensor::addr(
    const Tensor& vec1, const Tensor& vec2, const Scalar& beta, const Scalar& alpha) const {
  return ::opsmith::addr(*this, vec1, vec2, beta, alpha);
}

/** The in-place form of `addr`. `beta * input + alpha * outer(vec1, vec2)`. */
inline const Tensor& addr_(
    const Tensor& self, const Tensor& vec1, const Tensor& vec2, const Scalar& beta = 1,
    const Scalar& alpha = 1) {
  detail::check(opsmith_addr_(self.handle(), vec1.handle(), vec2.handle(), beta, alpha));
  return self;
}
inline const Tensor& Tensor::addr_(
    const Tensor& vec1, const Tensor& vec2, const Scalar& beta, const Scalar& alpha) const {
  return ::opsmith::addr_(*this, vec1, vec2, beta, alpha);
}

/** `beta * input` plus `alpha` times the sum of a batch of matrix products. */
inline Tensor addbmm(
    const Tensor& self, const Tensor& batch1, const Tensor& batch2, const Scalar& beta = 1,
    const Scalar& alpha = 1) {
  Tensor out0;
  detail::check(opsmith_addbmm(
      self.handle(), batch1.handle(), batch2.handle(), beta, alpha, out0.slot()));
  return out0;
}
inline Tensor Tensor::addbmm(
    const Tensor& batch1, const Tensor& batch2, const Scalar& beta, const Scalar& alpha) const {
  return ::opsmith::addbmm(*this, batch1, batch2, beta, alpha);
}

/**
 * The in-place form of `addbmm`. `beta * input` plus `alpha` times the sum of a batch of matrix
 * products.
 */
inline const Tensor& addbmm_(
    const Tensor& self, const Tensor& batch1, const Tensor& batch2, const Scalar& beta = 1,
    const Scalar& alpha = 1) {
  detail::check(opsmith_addbmm_(self.handle(), batch1.handle(), batch2.handle(), beta, alpha));
  return self;
}
inline const Tensor& Tensor::addbmm_(
    const Tensor& batch1, const Tensor& batch2, const Scalar& beta, const Scalar& alpha) const {
  return ::opsmith::addbmm_(*this, batch1, batch2, beta, alpha);
}

/** `beta * input + alpha * bmm(batch1, batch2)`. */
inline Tensor baddbmm(
    const Tensor& self, const Tensor& batch1, const Tensor& batch2, const Scalar& beta = 1,
    const Scalar& alpha = 1) {
  Tensor out0;
  detail::check(opsmith_baddbmm(
      self.handle(), batch1.handle(), batch2.handle(), beta, alpha, out0.slot()));
  return out0;
}
inline Tensor Tensor::baddbmm(
    const Tensor& batch1, const Tensor& batch2, const Scalar& beta, const Scalar& alpha) const {
  return ::opsmith::baddbmm(*this, batch1, batch2, beta, alpha);
}

/** The in-place form of `baddbmm`. `beta * input + alpha * bmm(batch1, batch2)`. */
inline const Tensor& baddbmm_(
    const Tensor& self, const Tensor& batch1, const Tensor& batch2, const Scalar& beta = 1,
    const Scalar& alpha = 1) {
  detail::check(opsmith_baddbmm_(self.handle(), batch1.handle(), batch2.handle(), beta, alpha));
  return self;
}
inline const Tensor& Tensor::baddbmm_(
    const Tensor& batch1, const Tensor& batch2, const Scalar& beta, const Scalar& alpha) const {
  return ::opsmith::baddbmm_(*this, batch1, batch2, beta, alpha);
}

/** Sums products over the indices that `equation` names, in Einstein's notation. */
inline Tensor einsum(Text equation, const Span<Tensor>& operands) {
  Tensor out0;
  detail::check(opsmith_einsum(
      equation.c_str(), reinterpret_cast<opsmith_tensor* const*>(operands.data()),
      operands.size(), out0.slot()));
  return out0;
}

/** Sums products over the paired dimensions of two tensors. */
inline Tensor tensordot(
    const Tensor& self, const Tensor& other, const Ints<1>& dims_self, const Ints<1>& dims_other) {
  Tensor out0;
  detail::check(opsmith_tensordot(
      self.handle(), other.handle(), dims_self.data(), dims_self.size(), dims_other.data(),
      dims_other.size(), out0.slot()));
  return out0;
}
inline Tensor Tensor::tensordot(
    const Tensor& other, const Ints<1>& dims_self, const Ints<1>& dims_other) const {
  return ::opsmith::tensordot(*this, other, dims_self, dims_other);
}

/** The sum of a matrix's diagonal. */
inline Tensor trace(const Tensor& self) {
  Tensor out0;
  detail::check(opsmith_trace(self.handle(), out0.slot()));
  return out0;
}
inline Tensor Tensor::trace() const {
  return ::opsmith::trace(*this);
}

/** Scales down each slice along `dim` whose `p`-norm exceeds `maxnorm`. */
inline Tensor renorm(const Tensor& self, const Scalar& p, std::int64_t dim, const Scalar& maxnorm) {
  Tensor out0;
  detail::check(opsmith_renorm(self.handle(), p, dim, maxnorm, out0.slot()));
  return out0;
}
inline Tensor Tensor::renorm(const Scalar& p, std::int64_t dim, const Scalar& maxnorm) const {
  return ::opsmith::renorm(*this, p, dim, maxnorm);
}

/**
 * The in-place form of `renorm`. Scales down each slice along `dim` whose `p`-norm exceeds
 * `maxnorm`.
 */
inline const Tensor& renorm_(
    const Tensor& self, const Scalar& p, std::int64_t dim, const Scalar& maxnorm) {
  detail::check(opsmith_renorm_(self.handle(), p, dim, maxnorm));
  return self;
}
inline const Tensor& Tensor::renorm_(
    const Scalar& p, std::int64_t dim, const Scalar& maxnorm) const {
  return ::opsmith::renorm_(*this, p, dim, maxnorm);
}

/** The `p`-norm distance from each row of `x1` to each row of `x2`. */
inline Tensor cdist(
    const Tensor& x1, const Tensor& x2, double p = 2.0,
    DistanceMode compute_mode = DistanceMode::UseMmForEuclidDistIfNecessary) {
  Tensor out0;
  detail::check(opsmith_cdist(
      x1.handle(), x2.handle(), p, opsmith_distance_mode(compute_mode), out0.slot()));
  return out0;
}

/** The powers of a vector's elements, one element a row. */
inline Tensor vander(const Tensor& x, std::optional<std::int64_t> N = {}, bool increasing = false) {
  Tensor out0;
  detail::check(opsmith_vander(x.handle(), detail::address(N), increasing, out0.slot()));
  return out0;
}

}  // namespace cpp
}  // namespace opsmith
