// Generated from the registry. Do not edit.
// A part of <opsmith.hpp>.
#pragma once

namespace opsmith {
inline namespace cpp {

/** Uniform numbers in [0, 1). */
inline Tensor rand(
    const Ints<1>& size, const Generator& generator = absent<Generator>(),
    std::optional<DType> dtype = {}, std::optional<Layout> layout = {},
    std::optional<Device> device = {}, std::optional<bool> pin_memory = {}) {
  Tensor out0;
  detail::check(opsmith_rand(
      size.data(), size.size(), generator.handle(), detail::code(dtype), detail::code(layout),
      detail::address(device), detail::address(pin_memory), out0.slot()));
  return out0;
}

/** Standard normal numbers. */
inline Tensor randn(
    const Ints<1>& size, const Generator& generator = absent<Generator>(),
    std::optional<DType> dtype = {}, std::optional<Layout> layout = {},
    std::optional<Device> device = {}, std::optional<bool> pin_memory = {}) {
  Tensor out0;
  detail::check(opsmith_randn(
      size.data(), size.size(), generator.handle(), detail::code(dtype), detail::code(layout),
      detail::address(device), detail::address(pin_memory), out0.slot()));
  return out0;
}

/** Uniform integers from `low`, or zero, up to but not including `high`. */
inline Tensor randint(
    std::int64_t high, const Ints<1>& size, const Generator& generator = absent<Generator>(),
    std::optional<DType> dtype = {}, std::optional<Layout> layout = {},
    std::optional<Device> device = {}, std::optional<bool> pin_memory = {}) {
  Tensor out0;
  detail::check(opsmith_randint(
      high, size.data(), size.size(), generator.handle(), detail::code(dtype),
      detail::code(layout), detail::address(device), detail::address(pin_memory), out0.slot()));
  return out0;
}

/** Uniform integers from `low`, or zero, up to but not including `high`. */
inline Tensor randint_low(
    std::int64_t low, std::int64_t high, const Ints<1>& size,
    const Generator& generator = absent<Generator>(), std::optional<DType> dtype = {},
    std::optional<Layout> layout = {}, std::optional<Device> device = {},
    std::optional<bool> pin_memory = {}) {
  Tensor out0;
  detail::check(opsmith_randint_low(
      low, high, size.data(), size.size(), generator.handle(), detail::code(dtype),
      detail::code(layout), detail::address(device), detail::address(pin_memory), out0.slot()));
  return out0;
}
inline Tensor randint(
    std::int64_t low, std::int64_t high, const Ints<1>& size,
    const Generator& generator = absent<Generator>(), std::optional<DType> dtype = {},
    std::optional<Layout> layout = {}, std::optional<Device> device = {},
    std::optional<bool> pin_memory = {}) {
  return ::opsmith::randint_low(low, high, size, generator, dtype, layout, device, pin_memory);
}

/** The integers below `n` in random order. */
inline Tensor randperm(
    std::int64_t n, const Generator& generator = absent<Generator>(),
    std::optional<DType> dtype = {}, std::optional<Layout> layout = {},
    std::optional<Device> device = {}, std::optional<bool> pin_memory = {}) {
  Tensor out0;
  detail::check(opsmith_randperm(
      n, generator.handle(), detail::code(dtype), detail::code(layout), detail::address(device),
      detail::address(pin_memory), out0.slot()));
  return out0;
}

/** Uniform numbers in [0, 1), in the input's shape. */
inline Tensor rand_like(
    const Tensor& self, const Generator& generator = absent<Generator>(),
    std::optional<DType> dtype = {}, std::optional<Layout> layout = {},
    std::optional<Device> device = {}, std::optional<bool> pin_memory = {},
    std::optional<MemoryFormat> memory_format = {}) {
  Tensor out0;
  detail::check(opsmith_rand_like(
      self.handle(), generator.handle(), detail::code(dtype), detail::code(layout),
      detail::address(device), detail::address(pin_memory), detail::code(memory_format),
      out0.slot()));
  return out0;
}
inline Tensor Tensor::rand_like(
    const Generator& generator, std::optional<DType> dtype, std::optional<Layout> layout,
    std::optional<Device> device, std::optional<bool> pin_memory,
    std::optional<MemoryFormat> memory_format) const {
  return ::opsmith::rand_like(*this, generator, dtype, layout, device, pin_memory, memory_format);
}

/** Standard normal numbers in the input's shape. */
inline Tensor randn_like(
    const Tensor& self, const Generator& generator = absent<Generator>(),
    std::optional<DType> dtype = {}, std::optional<Layout> layout = {},
    std::optional<Device> device = {}, std::optional<bool> pin_memory = {},
    std::optional<MemoryFormat> memory_format = {}) {
  Tensor out0;
  detail::check(opsmith_randn_like(
      self.handle(), generator.handle(), detail::code(dtype), detail::code(layout),
      detail::address(device), detail::address(pin_memory), detail::code(memory_format),
      out0.slot()));
  return out0;
}
inline Tensor Tensor::randn_like(
    const Generator& generator, std::optional<DType> dtype, std::optional<Layout> layout,
    std::optional<Device> device, std::optional<bool> pin_memory,
    std::optional<MemoryFormat> memory_format) const {
  return ::opsmith::randn_like(*this, generator, dtype, layout, device, pin_memory, memory_format);
}

/** Uniform integers from `low`, or zero, up to but not including `high`, in the input's shape. */
inline Tensor randint_like(
    const Tensor& self, std::int64_t high, const Generator& generator = absent<Generator>(),
    std::optional<DType> dtype = {}, std::optional<Layout> layout = {},
    std::optional<Device> device = {}, std::optional<bool> pin_memory = {},
    std::optional<MemoryFormat> memory_format = {}) {
  Tensor out0;
  detail::check(opsmith_randint_like(
      self.handle(), high, generator.handle(), detail::code(dtype), detail::code(layout),
      detail::address(device), detail::address(pin_memory), detail::code(memory_format),
      out0.slot()));
  return out0;
}
inline Tensor Tensor::randint_like(
    std::int64_t high, const Generator& generator, std::optional<DType> dtype,
    std::optional<Layout> layout, std::optional<Device> device,
    std::optional<bool> pin_memory, std::optional<MemoryFormat> memory_format) const {
  return ::opsmith::randint_like(
      *this, high, generator, dtype, layout, device, pin_memory, memory_format);
}

/** Uniform integers from `low`, or zero, up to but not including `high`, in the input's shape. */
inline Tensor randint_like_low(
    const Tensor& self, std::int64_t low, std::int64_t high,
    const Generator& generator = absent<Generator>(), std::optional<DType> dtype = {},
    std::optional<Layout> layout = {}, std::optional<Device> device = {},
    std::optional<bool> pin_memory = {}, std::optional<MemoryFormat> memory_format = {}) {
  Tensor out0;
  detail::check(opsmith_randint_like_low(
      self.handle(), low, high, generator.handle(), detail::code(dtype), detail::code(layout),
      detail::address(device), detail::address(pin_memory), detail::code(memory_format),
      out0.slot()));
  return out0;
}
inline Tensor randint_like(
    const Tensor& self, std::int64_t low, std::int64_t high,
    const Generator& generator = absent<Generator>(), std::optional<DType> dtype = {},
    std::optional<Layout> layout = {}, std::optional<Device> device = {},
    std::optional<bool> pin_memory = {}, std::optional<MemoryFormat> memory_format = {}) {
  return ::opsmith::randint_like_low(
      self, low, high, generator, dtype, layout, device, pin_memory, memory_format);
}
inline Tensor Tensor::randint_like(
    std::int64_t low, std::int64_t high, const Generator& generator,
    std::optional<DType> dtype, std::optional<Layout> layout, std::optional<Device> device,
    std::optional<bool> pin_memory, std::optional<MemoryFormat> memory_format) const {
  return ::opsmith::randint_like_low(
      *this, low, high, generator, dtype, layout, device, pin_memory, memory_format);
}

/** Normal numbers with the given means and standard deviations. */
inline Tensor normal(
    const Tensor& mean, const Tensor& std, const Generator& generator = absent<Generator>()) {
  Tensor out0;
  detail::check(opsmith_normal(mean.handle(), std.handle(), generator.handle(), out0.slot()));
  return out0;
}

/** Normal numbers with the given means and standard deviations. */
inline Tensor normal_tensor_float(
    const Tensor& mean, double std = 1, const Generator& generator = absent<Generator>()) {
  Tensor out0;
  detail::check(opsmith_normal_tensor_float(mean.handle(), std, generator.handle(), out0.slot()));
  return out0;
}
inline Tensor normal(
    const Tensor& mean, double std = 1, const Generator& generator = absent<Generator>()) {
  return ::opsmith::normal_tensor_float(mean, std, generator);
}

/** Normal numbers with the given means and standard deviations. */
inline Tensor normal_float_tensor(
    double mean, const Tensor& std, const Generator& generator = absent<Generator>()) {
  Tensor out0;
  detail::check(opsmith_normal_float_tensor(mean, std.handle(), generator.handle(), out0.slot()));
  return out0;
}
inline Tensor normal(
    double mean, const Tensor& std, const Generator& generator = absent<Generator>()) {
  return ::opsmith::normal_float_tensor(mean, std, generator);
}

/** Normal numbers with the given means and standard deviations. */
inline Tensor normal_float_float(
    double mean, double std, const Ints<1>& size,
    const Generator& generator = absent<Generator>(), std::optional<DType> dtype = {},
    std::optional<Layout> layout = {}, std::optional<Device> device = {},
    std::optional<bool> pin_memory = {}) {
  Tensor out0;
  detail::check(opsmith_normal_float_float(
      mean, std, size.data(), size.size(), generator.handle(), detail::code(dtype),
      detail::code(layout), detail::address(device), detail::address(pin_memory), out0.slot()));
  return out0;
}
inline Tensor normal(
    double mean, double std, const Ints<1>& size,
    const Generator& generator = absent<Generator>(), std::optional<DType> dtype = {},
    std::optional<Layout> layout = {}, std::optional<Device> device = {},
    std::optional<bool> pin_memory = {}) {
  return ::opsmith::normal_float_float(
      mean, std, size, generator, dtype, layout, device, pin_memory);
}

/** Ones with the probabilities in the input, or with probability `p`, and zeros otherwise. */
inline Tensor bernoulli(const Tensor& self, const Generator& generator = absent<Generator>()) {
  Tensor out0;
  detail::check(opsmith_bernoulli(self.handle(), generator.handle(), out0.slot()));
  return out0;
}
inline Tensor Tensor::bernoulli(const Generator& generator) const {
  return ::opsmith::bernoulli(*this, generator);
}

/** Ones with the probabilities in the input, or with probability `p`, and zeros otherwise. */
inline Tensor bernoulli_p(
    const Tensor& self, double p, const Generator& generator = absent<Generator>()) {
  Tensor out0;
  detail::check(opsmith_bernoulli_p(self.handle(), p, generator.handle(), out0.slot()));
  return out0;
}
inline Tensor bernoulli(
    const Tensor& self, double p, const Generator& generator = absent<Generator>()) {
  return ::opsmith::bernoulli_p(self, p, generator);
}
inline Tensor Tensor::bernoulli(double p, const Generator& generator) const {
  return ::opsmith::bernoulli_p(*this, p, generator);
}

/** Fills the tensor with ones with probability `p`, and zeros otherwise. */
inline const Tensor& bernoulli_(
    const Tensor& self, double p = 0.5, const Generator& generator = absent<Generator>()) {
  detail::check(opsmith_bernoulli_(self.handle(), p, generator.handle()));
  return self;
}
inline const Tensor& Tensor::bernoulli_(double p, const Generator& generator) const {
  return ::opsmith::bernoulli_(*this, p, generator);
}

/** Fills the tensor with ones with probability `p`, and zeros otherwise. */
inline const Tensor& bernoulli_tensor_(
    const Tensor& self, const Tensor& p, const Generator& generator = absent<Generator>()) {
  detail::check(opsmith_bernoulli_tensor_(self.handle(), p.handle(), generator.handle()));
  return self;
}
inline const Tensor& bernoulli_(
    const Tensor& self, const Tensor& p, const Generator& generator = absent<Generator>()) {
  return ::opsmith::bernoulli_tensor_(self, p, generator);
}
inline const Tensor& Tensor::bernoulli_(const Tensor& p, const Generator& generator) const {
  return ::opsmith::bernoulli_tensor_(*this, p, generator);
}

/** Draws `num_samples` indices from each row of weights. */
inline Tensor multinomial(
    const Tensor& self, std::int64_t num_samples, bool replacement = false,
    const Generator& generator = absent<Generator>()) {
  Tensor out0;
  detail::check(opsmith_multinomial(
      self.handle(), num_samples, replacement, generator.handle(), out0.slot()));
  return out0;
}
inline Tensor Tensor::multinomial(
    std::int64_t num_samples, bool replacement, const Generator& generator) const {
  return ::opsmith::multinomial(*this, num_samples, replacement, generator);
}

/** Poisson counts with the rates in the input. */
inline Tensor poisson(const Tensor& self, const Generator& generator = absent<Generator>()) {
  Tensor out0;
  detail::check(opsmith_poisson(self.handle(), generator.handle(), out0.slot()));
  return out0;
}
inline Tensor Tensor::poisson(const Generator& generator) const {
  return ::opsmith::poisson(*this, generator);
}

/** How many of `count` trials succeed, each with probability `prob`. */
inline Tensor binomial(
    const Tensor& count, const Tensor& prob, const Generator& generator = absent<Generator>()) {
  Tensor out0;
  detail::check(opsmith_binomial(count.handle(), prob.handle(), generator.handle(), out0.slot()));
  return out0;
}

/** Fills the tensor with normal numbers. */
inline const Tensor& normal_(
    const Tensor& self, double mean = 0, double std = 1,
    const Generator& generator = absent<Generator>()) {
  detail::check(opsmith_normal_(self.handle(), mean, std, generator.handle()));
  return self;
}
inline const Tensor& Tensor::normal_(double mean, double std, const Generator& generator) const {
  return ::opsmith::normal_(*this, mean, std, generator);
}

/** Fills the tensor with uniform numbers from `from_` up to `to`. */
inline const Tensor& uniform_(
    const Tensor& self, double from_ = 0, double to = 1,
    const Generator& generator = absent<Generator>()) {
  detail::check(opsmith_uniform_(self.handle(), from_, to, generator.handle()));
  return self;
}
inline const Tensor& Tensor::uniform_(double from_, double to, const Generator& generator) const {
  return ::opsmith::uniform_(*this, from_, to, generator);
}

/**
 * Fills the tensor with uniform integers from `from_`, or zero, up to `to`, or the dtype's limit.
 */
inline const Tensor& random_(const Tensor& self, const Generator& generator = absent<Generator>()) {
  detail::check(opsmith_random_(self.handle(), generator.handle()));
  return self;
}
inline const Tensor& Tensor::random_(const Generator& generator) const {
  return ::opsmith::random_(*this, generator);
}

/**
 * Fills the tensor with uniform integers from `from_`, or zero, up to `to`, or the dtype's limit.
 */
inline const Tensor& random_to_(
    const Tensor& self, std::int64_t to, const Generator& generator = absent<Generator>()) {
  detail::check(opsmith_random_to_(self.handle(), to, generator.handle()));
  return self;
}
inline const Tensor& random_(
    const Tensor& self, std::int64_t to, const Generator& generator = absent<Generator>()) {
  return ::opsmith::random_to_(self, to, generator);
}
inline const Tensor& Tensor::random_(std::int64_t to, const Generator& generator) const {
  return ::opsmith::random_to_(*this, to, generator);
}

/**
 * Fills the tensor with uniform integers from `from_`, or zero, up to `to`, or the dtype's limit.
 */
inline const Tensor& random_range_(
    const Tensor& self, std::int64_t from_, std::optional<std::int64_t> to,
    const Generator& generator = absent<Generator>()) {
  detail::check(opsmith_random_range_(
      self.handle(), from_, detail::address(to), generator.handle()));
  return self;
}
inline const Tensor& random_(
    const Tensor& self, std::int64_t from_, std::optional<std::int64_t> to,
    const Generator& generator = absent<Generator>()) {
  return ::opsmith::random_range_(self, from_, to, generator);
}
inline const Tensor& Tensor::random_(
    std::int64_t from_, std::optional<std::int64_t> to, const Generator& generator) const {
  return ::opsmith::random_range_(*this, from_, to, generator);
}

/** Fills the tensor with exponential numbers of rate `lambd`. */
inline const Tensor& exponential_(
    const Tensor& self, double lambd = 1, const Generator& generator = absent<Generator>()) {
  detail::check(opsmith_exponential_(self.handle(), lambd, generator.handle()));
  return self;
}
inline const Tensor& Tensor::exponential_(double lambd, const Generator& generator) const {
  return ::opsmith::exponential_(*this, lambd, generator);
}

/** Fills the tensor with the number of trials to a first success of probability `p`. */
inline const Tensor& geometric_(
    const Tensor& self, double p, const Generator& generator = absent<Generator>()) {
  detail::check(opsmith_geometric_(self.handle(), p, generator.handle()));
  return self;
}
inline const Tensor& Tensor::geometric_(double p, const Generator& generator) const {
  return ::opsmith::geometric_(*this, p, generator);
}

/** Fills the tensor with Cauchy numbers. */
inline const Tensor& cauchy_(
    const Tensor& self, double median = 0, double sigma = 1,
    const Generator& generator = absent<Generator>()) {
  detail::check(opsmith_cauchy_(self.handle(), median, sigma, generator.handle()));
  return self;
}
inline const Tensor& Tensor::cauchy_(
    double median, double sigma, const Generator& generator) const {
  return ::opsmith::cauchy_(*this, median, sigma, generator);
}

/** Fills the tensor with numbers whose logarithms are normal. */
inline const Tensor& log_normal_(
    const Tensor& self, double mean = 1, double std = 2,
    const Generator& generator = absent<Generator>()) {
  detail::check(opsmith_log_normal_(self.handle(), mean, std, generator.handle()));
  return self;
}
inline const Tensor& Tensor::log_normal_(
    double mean, double std, const Generator& generator) const {
  return ::opsmith::log_normal_(*this, mean, std, generator);
}

/** Gamma numbers of scale one with the shapes in the input, through which gradients flow. */
inline Tensor standard_gamma(const Tensor& self, const Generator& generator = absent<Generator>()) {
  Tensor out0;
  detail::check(opsmith_standard_gamma(self.handle(), generator.handle(), out0.slot()));
  return out0;
}
inline Tensor Tensor::standard_gamma(const Generator& generator) const {
  return ::opsmith::standard_gamma(*this, generator);
}

/** Dirichlet vectors, with the concentrations along the input's last dimension. */
inline Tensor sample_dirichlet(
    const Tensor& self, const Generator& generator = absent<Generator>()) {
  Tensor out0;
  detail::check(opsmith_sample_dirichlet(self.handle(), generator.handle(), out0.slot()));
  return out0;
}
inline Tensor Tensor::sample_dirichlet(const Generator& generator) const {
  return ::opsmith::sample_dirichlet(*this, generator);
}

/**
 * How each part `x` of a Dirichlet vector moves with its concentration `alpha`, over `1 - x`.
 * `total` is the sum of the concentrations.
 */
inline Tensor dirichlet_grad(const Tensor& x, const Tensor& alpha, const Tensor& total) {
  Tensor out0;
  detail::check(opsmith_dirichlet_grad(x.handle(), alpha.handle(), total.handle(), out0.slot()));
  return out0;
}

}  // namespace cpp
}  // namespace opsmith
