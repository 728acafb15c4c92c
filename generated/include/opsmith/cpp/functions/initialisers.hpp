// Generated from the registry. Do not edit.
// A part of <opsmith.hpp>.
#pragma once

namespace opsmith {
inline namespace cpp {

/**
 * The factor that keeps activations' variance steady through `linear`, `sigmoid`, `tanh`, `relu`,
 * `leaky_relu`, `selu` or a convolution such as `conv2d`.
 */
inline double init_gain(Text nonlinearity, std::optional<double> slope = {}) {
  double out0;
  detail::check(opsmith_init_gain(nonlinearity.c_str(), detail::address(slope), &out0));
  return out0;
}

/** One value everywhere. */
inline const Tensor& init_constant_(const Tensor& self, const Scalar& value) {
  detail::check(opsmith_init_constant_(self.handle(), value));
  return self;
}
inline const Tensor& Tensor::init_constant_(const Scalar& value) const {
  return ::opsmith::init_constant_(*this, value);
}

/** The identity matrix. */
inline const Tensor& init_eye_(const Tensor& self) {
  detail::check(opsmith_init_eye_(self.handle()));
  return self;
}
inline const Tensor& Tensor::init_eye_() const {
  return ::opsmith::init_eye_(*this);
}

/** Uniform values from `a` to `b`. */
inline const Tensor& init_uniform_(
    const Tensor& self, double a = 0.0, double b = 1.0,
    const Generator& generator = absent<Generator>()) {
  detail::check(opsmith_init_uniform_(self.handle(), a, b, generator.handle()));
  return self;
}
inline const Tensor& Tensor::init_uniform_(double a, double b, const Generator& generator) const {
  return ::opsmith::init_uniform_(*this, a, b, generator);
}

/** Normal values. */
inline const Tensor& init_normal_(
    const Tensor& self, double mean = 0.0, double std = 1.0,
    const Generator& generator = absent<Generator>()) {
  detail::check(opsmith_init_normal_(self.handle(), mean, std, generator.handle()));
  return self;
}
inline const Tensor& Tensor::init_normal_(
    double mean, double std, const Generator& generator) const {
  return ::opsmith::init_normal_(*this, mean, std, generator);
}

/** Normal values that lie from `a` to `b`. */
inline const Tensor& init_trunc_normal_(
    const Tensor& self, double mean = 0.0, double std = 1.0, double a = -2.0, double b = 2.0,
    const Generator& generator = absent<Generator>()) {
  detail::check(opsmith_init_trunc_normal_(self.handle(), mean, std, a, b, generator.handle()));
  return self;
}
inline const Tensor& Tensor::init_trunc_normal_(
    double mean, double std, double a, double b, const Generator& generator) const {
  return ::opsmith::init_trunc_normal_(*this, mean, std, a, b, generator);
}

/** Uniform values whose variance is set by the fan-in and the fan-out. */
inline const Tensor& init_xavier_uniform_(
    const Tensor& self, double gain = 1.0, const Generator& generator = absent<Generator>()) {
  detail::check(opsmith_init_xavier_uniform_(self.handle(), gain, generator.handle()));
  return self;
}
inline const Tensor& Tensor::init_xavier_uniform_(double gain, const Generator& generator) const {
  return ::opsmith::init_xavier_uniform_(*this, gain, generator);
}

/** Normal values whose variance is set by the fan-in and the fan-out. */
inline const Tensor& init_xavier_normal_(
    const Tensor& self, double gain = 1.0, const Generator& generator = absent<Generator>()) {
  detail::check(opsmith_init_xavier_normal_(self.handle(), gain, generator.handle()));
  return self;
}
inline const Tensor& Tensor::init_xavier_normal_(double gain, const Generator& generator) const {
  return ::opsmith::init_xavier_normal_(*this, gain, generator);
}

/**
 * Uniform values whose variance is set by `fan_in` or `fan_out`, and the rectifier's slope `a`.
 */
inline const Tensor& init_kaiming_uniform_(
    const Tensor& self, double a = 0.0, Text mode = "fan_in", Text nonlinearity = "leaky_relu",
    const Generator& generator = absent<Generator>()) {
  detail::check(opsmith_init_kaiming_uniform_(
      self.handle(), a, mode.c_str(), nonlinearity.c_str(), generator.handle()));
  return self;
}
inline const Tensor& Tensor::init_kaiming_uniform_(
    double a, Text mode, Text nonlinearity, const Generator& generator) const {
  return ::opsmith::init_kaiming_uniform_(*this, a, mode, nonlinearity, generator);
}

/** Normal values whose variance is set by `fan_in` or `fan_out`, and the rectifier's slope `a`. */
inline const Tensor& init_kaiming_normal_(
    const Tensor& self, double a = 0.0, Text mode = "fan_in", Text nonlinearity = "leaky_relu",
    const Generator& generator = absent<Generator>()) {
  detail::check(opsmith_init_kaiming_normal_(
      self.handle(), a, mode.c_str(), nonlinearity.c_str(), generator.handle()));
  return self;
}
inline const Tensor& Tensor::init_kaiming_normal_(
    double a, Text mode, Text nonlinearity, const Generator& generator) const {
  return ::opsmith::init_kaiming_normal_(*this, a, mode, nonlinearity, generator);
}

/** A random matrix with orthonormal rows or columns. Later dimensions count as columns. */
inline const Tensor& init_orthogonal_(
    const Tensor& self, double gain = 1.0, const Generator& generator = absent<Generator>()) {
  detail::check(opsmith_init_orthogonal_(self.handle(), gain, generator.handle()));
  return self;
}
inline const Tensor& Tensor::init_orthogonal_(double gain, const Generator& generator) const {
  return ::opsmith::init_orthogonal_(*this, gain, generator);
}

/** A convolution's weight that passes on as many channels of each group as it can. */
inline const Tensor& init_dirac_(const Tensor& self, std::int64_t groups = 1) {
  detail::check(opsmith_init_dirac_(self.handle(), groups));
  return self;
}
inline const Tensor& Tensor::init_dirac_(std::int64_t groups) const {
  return ::opsmith::init_dirac_(*this, groups);
}

/**
 * A matrix of normal values, with that share of each column set to zero. The default generator
 * chooses which.
 */
inline const Tensor& init_sparse_(
    const Tensor& self, double sparsity, double std = 0.01,
    const Generator& generator = absent<Generator>()) {
  detail::check(opsmith_init_sparse_(self.handle(), sparsity, std, generator.handle()));
  return self;
}
inline const Tensor& Tensor::init_sparse_(
    double sparsity, double std, const Generator& generator) const {
  return ::opsmith::init_sparse_(*this, sparsity, std, generator);
}

}  // namespace cpp
}  // namespace opsmith
