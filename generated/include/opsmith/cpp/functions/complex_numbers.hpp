// Generated from the registry. Do not edit.
// A part of <opsmith.hpp>.
#pragma once

namespace opsmith {
inline namespace cpp {

/** Complex numbers from their real and imaginary parts. */
inline Tensor complex(const Tensor& real, const Tensor& imag) {
  Tensor out0;
  detail::check(opsmith_complex(real.handle(), imag.handle(), out0.slot()));
  return out0;
}

/** Complex numbers from their magnitudes and angles. */
inline Tensor polar(const Tensor& abs, const Tensor& angle) {
  Tensor out0;
  detail::check(opsmith_polar(abs.handle(), angle.handle(), out0.slot()));
  return out0;
}

/** A view of the real parts. */
inline Tensor real(const Tensor& self) {
  Tensor out0;
  detail::check(opsmith_real(self.handle(), out0.slot()));
  return out0;
}
inline Tensor Tensor::real() const {
  return ::opsmith::real(*this);
}

/** A view of the imaginary parts. */
inline Tensor imag(const Tensor& self) {
  Tensor out0;
  detail::check(opsmith_imag(self.handle(), out0.slot()));
  return out0;
}
inline Tensor Tensor::imag() const {
  return ::opsmith::imag(*this);
}

/** Each number's angle in radians. */
inline Tensor angle(const Tensor& self) {
  Tensor out0;
  detail::check(opsmith_angle(self.handle(), out0.slot()));
  return out0;
}
inline Tensor Tensor::angle() const {
  return ::opsmith::angle(*this);
}

/** Writes the result of `angle` into `out`, with no gradient. */
inline const Tensor& angle_out(const Tensor& self, const Tensor& out) {
  detail::check(opsmith_angle_out(self.handle(), out.handle()));
  return out;
}

/** The complex conjugate, as a view that is flagged and not yet computed. */
inline Tensor conj(const Tensor& self) {
  Tensor out0;
  detail::check(opsmith_conj(self.handle(), out0.slot()));
  return out0;
}
inline Tensor Tensor::conj() const {
  return ::opsmith::conj(*this);
}

/** The complex conjugate, computed at once. */
inline Tensor conj_physical(const Tensor& self) {
  Tensor out0;
  detail::check(opsmith_conj_physical(self.handle(), out0.slot()));
  return out0;
}
inline Tensor Tensor::conj_physical() const {
  return ::opsmith::conj_physical(*this);
}

/** The in-place form of `conj_physical`. The complex conjugate, computed at once. */
inline const Tensor& conj_physical_(const Tensor& self) {
  detail::check(opsmith_conj_physical_(self.handle()));
  return self;
}
inline const Tensor& Tensor::conj_physical_() const {
  return ::opsmith::conj_physical_(*this);
}

/** Writes the result of `conj_physical` into `out`, with no gradient. */
inline const Tensor& conj_physical_out(const Tensor& self, const Tensor& out) {
  detail::check(opsmith_conj_physical_out(self.handle(), out.handle()));
  return out;
}

/** Computes a flagged conjugate. Any other tensor is returned as it is. */
inline Tensor resolve_conj(const Tensor& self) {
  Tensor out0;
  detail::check(opsmith_resolve_conj(self.handle(), out0.slot()));
  return out0;
}
inline Tensor Tensor::resolve_conj() const {
  return ::opsmith::resolve_conj(*this);
}

/** Computes a flagged negation. Any other tensor is returned as it is. */
inline Tensor resolve_neg(const Tensor& self) {
  Tensor out0;
  detail::check(opsmith_resolve_neg(self.handle(), out0.slot()));
  return out0;
}
inline Tensor Tensor::resolve_neg() const {
  return ::opsmith::resolve_neg(*this);
}

/** Whether the tensor is a conjugate that has not been computed. */
inline bool is_conj(const Tensor& self) {
  bool out0;
  detail::check(opsmith_is_conj(self.handle(), &out0));
  return out0;
}
inline bool Tensor::is_conj() const {
  return ::opsmith::is_conj(*this);
}

/** Whether the tensor is a negation that has not been computed. */
inline bool is_neg(const Tensor& self) {
  bool out0;
  detail::check(opsmith_is_neg(self.handle(), &out0));
  return out0;
}
inline bool Tensor::is_neg() const {
  return ::opsmith::is_neg(*this);
}

/** Views each complex number as a pair, in a new last dimension. */
inline Tensor view_as_real(const Tensor& self) {
  Tensor out0;
  detail::check(opsmith_view_as_real(self.handle(), out0.slot()));
  return out0;
}
inline Tensor Tensor::view_as_real() const {
  return ::opsmith::view_as_real(*this);
}

/** Views the pairs in the last dimension as complex numbers. */
inline Tensor view_as_complex(const Tensor& self) {
  Tensor out0;
  detail::check(opsmith_view_as_complex(self.handle(), out0.slot()));
  return out0;
}
inline Tensor Tensor::view_as_complex() const {
  return ::opsmith::view_as_complex(*this);
}

}  // namespace cpp
}  // namespace opsmith
