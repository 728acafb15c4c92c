/* Generated from the registry. Do not edit. */
#ifndef OPSMITH_RANDOM_H
#define OPSMITH_RANDOM_H

#include "types.h"

#ifdef __cplusplus
extern "C" {
#endif

/**
 * Uniform numbers in [0, 1).
 *
 * rand(SymInt[] size, *, Generator? generator=None, ScalarType? dtype=None, Layout? layout=None,
 * Device? device=None, bool? pin_memory=None) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_rand(
    const int64_t* size, int64_t size_len, const opsmith_generator* generator,
    const opsmith_dtype* dtype, const opsmith_layout* layout, const opsmith_device* device,
    const bool* pin_memory, opsmith_tensor** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_rand_short(
    const int64_t* size, int64_t size_len, opsmith_tensor** result) {
  return opsmith_rand(size, size_len, NULL, NULL, NULL, NULL, NULL, result);
}

/**
 * Standard normal numbers.
 *
 * randn(SymInt[] size, *, Generator? generator=None, ScalarType? dtype=None, Layout? layout=None,
 * Device? device=None, bool? pin_memory=None) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_randn(
    const int64_t* size, int64_t size_len, const opsmith_generator* generator,
    const opsmith_dtype* dtype, const opsmith_layout* layout, const opsmith_device* device,
    const bool* pin_memory, opsmith_tensor** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_randn_short(
    const int64_t* size, int64_t size_len, opsmith_tensor** result) {
  return opsmith_randn(size, size_len, NULL, NULL, NULL, NULL, NULL, result);
}

/**
 * Uniform integers from `low`, or zero, up to but not including `high`.
 *
 * randint(int high, SymInt[] size, *, Generator? generator=None, ScalarType? dtype=None, Layout?
 * layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_randint(
    int64_t high, const int64_t* size, int64_t size_len, const opsmith_generator* generator,
    const opsmith_dtype* dtype, const opsmith_layout* layout, const opsmith_device* device,
    const bool* pin_memory, opsmith_tensor** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_randint_short(
    int64_t high, const int64_t* size, int64_t size_len, opsmith_tensor** result) {
  return opsmith_randint(high, size, size_len, NULL, NULL, NULL, NULL, NULL, result);
}

/**
 * Uniform integers from `low`, or zero, up to but not including `high`.
 *
 * randint.low(int low, int high, SymInt[] size, *, Generator? generator=None, ScalarType?
 * dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_randint_low(
    int64_t low, int64_t high, const int64_t* size, int64_t size_len,
    const opsmith_generator* generator, const opsmith_dtype* dtype, const opsmith_layout* layout,
    const opsmith_device* device, const bool* pin_memory, opsmith_tensor** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_randint_low_short(
    int64_t low, int64_t high, const int64_t* size, int64_t size_len, opsmith_tensor** result) {
  return opsmith_randint_low(low, high, size, size_len, NULL, NULL, NULL, NULL, NULL, result);
}

/**
 * The integers below `n` in random order.
 *
 * randperm(SymInt n, *, Generator? generator=None, ScalarType? dtype=None, Layout? layout=None,
 * Device? device=None, bool? pin_memory=None) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_randperm(
    int64_t n, const opsmith_generator* generator, const opsmith_dtype* dtype,
    const opsmith_layout* layout, const opsmith_device* device, const bool* pin_memory,
    opsmith_tensor** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_randperm_short(int64_t n, opsmith_tensor** result) {
  return opsmith_randperm(n, NULL, NULL, NULL, NULL, NULL, result);
}

/**
 * Uniform numbers in [0, 1), in the input's shape.
 *
 * rand_like(Tensor self, *, Generator? generator=None, ScalarType? dtype=None, Layout? layout=None,
 * Device? device=None, bool? pin_memory=None, MemoryFormat? memory_format=None) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_rand_like(
    const opsmith_tensor* self, const opsmith_generator* generator, const opsmith_dtype* dtype,
    const opsmith_layout* layout, const opsmith_device* device, const bool* pin_memory,
    const opsmith_memory_format* memory_format, opsmith_tensor** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_rand_like_short(
    const opsmith_tensor* self, opsmith_tensor** result) {
  return opsmith_rand_like(self, NULL, NULL, NULL, NULL, NULL, NULL, result);
}

/**
 * Standard normal numbers in the input's shape.
 *
 * randn_like(Tensor self, *, Generator? generator=None, ScalarType? dtype=None, Layout?
 * layout=None, Device? device=None, bool? pin_memory=None, MemoryFormat? memory_format=None) ->
 * Tensor
 */
OPSMITH_API opsmith_error* opsmith_randn_like(
    const opsmith_tensor* self, const opsmith_generator* generator, const opsmith_dtype* dtype,
    const opsmith_layout* layout, const opsmith_device* device, const bool* pin_memory,
    const opsmith_memory_format* memory_format, opsmith_tensor** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_randn_like_short(
    const opsmith_tensor* self, opsmith_tensor** result) {
  return opsmith_randn_like(self, NULL, NULL, NULL, NULL, NULL, NULL, result);
}

/**
 * Uniform integers from `low`, or zero, up to but not including `high`, in the input's shape.
 *
 * randint_like(Tensor self, int high, *, Generator? generator=None, ScalarType? dtype=None, Layout?
 * layout=None, Device? device=None, bool? pin_memory=None, MemoryFormat? memory_format=None) ->
 * Tensor
 */
OPSMITH_API opsmith_error* opsmith_randint_like(
    const opsmith_tensor* self, int64_t high, const opsmith_generator* generator,
    const opsmith_dtype* dtype, const opsmith_layout* layout, const opsmith_device* device,
    const bool* pin_memory, const opsmith_memory_format* memory_format, opsmith_tensor** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_randint_like_short(
    const opsmith_tensor* self, int64_t high, opsmith_tensor** result) {
  return opsmith_randint_like(self, high, NULL, NULL, NULL, NULL, NULL, NULL, result);
}

/**
 * Uniform integers from `low`, or zero, up to but not including `high`, in the input's shape.
 *
 * randint_like.low(Tensor self, int low, int high, *, Generator? generator=None, ScalarType?
 * dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None, MemoryFormat?
 * memory_format=None) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_randint_like_low(
    const opsmith_tensor* self, int64_t low, int64_t high, const opsmith_generator* generator,
    const opsmith_dtype* dtype, const opsmith_layout* layout, const opsmith_device* device,
    const bool* pin_memory, const opsmith_memory_format* memory_format, opsmith_tensor** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_randint_like_low_short(
    const opsmith_tensor* self, int64_t low, int64_t high, opsmith_tensor** result) {
  return opsmith_randint_like_low(self, low, high, NULL, NULL, NULL, NULL, NULL, NULL, result);
}

/**
 * Normal numbers with the given means and standard deviations.
 *
 * normal(Tensor mean, Tensor std, *, Generator? generator=None) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_normal(
    const opsmith_tensor* mean, const opsmith_tensor* std, const opsmith_generator* generator,
    opsmith_tensor** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_normal_short(
    const opsmith_tensor* mean, const opsmith_tensor* std, opsmith_tensor** result) {
  return opsmith_normal(mean, std, NULL, result);
}

/**
 * Normal numbers with the given means and standard deviations.
 *
 * normal.tensor_float(Tensor mean, float std=1, *, Generator? generator=None) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_normal_tensor_float(
    const opsmith_tensor* mean, double std, const opsmith_generator* generator,
    opsmith_tensor** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_normal_tensor_float_short(
    const opsmith_tensor* mean, opsmith_tensor** result) {
  return opsmith_normal_tensor_float(mean, 1, NULL, result);
}

/**
 * Normal numbers with the given means and standard deviations.
 *
 * normal.float_tensor(float mean, Tensor std, *, Generator? generator=None) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_normal_float_tensor(
    double mean, const opsmith_tensor* std, const opsmith_generator* generator,
    opsmith_tensor** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_normal_float_tensor_short(
    double mean, const opsmith_tensor* std, opsmith_tensor** result) {
  return opsmith_normal_float_tensor(mean, std, NULL, result);
}

/**
 * Normal numbers with the given means and standard deviations.
 *
 * normal.float_float(float mean, float std, SymInt[] size, *, Generator? generator=None,
 * ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) ->
 * Tensor
 */
OPSMITH_API opsmith_error* opsmith_normal_float_float(
    double mean, double std, const int64_t* size, int64_t size_len,
    const opsmith_generator* generator, const opsmith_dtype* dtype, const opsmith_layout* layout,
    const opsmith_device* device, const bool* pin_memory, opsmith_tensor** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_normal_float_float_short(
    double mean, double std, const int64_t* size, int64_t size_len, opsmith_tensor** result) {
  return opsmith_normal_float_float(
      mean, std, size, size_len, NULL, NULL, NULL, NULL, NULL, result);
}

/**
 * Ones with the probabilities in the input, or with probability `p`, and zeros otherwise.
 *
 * bernoulli(Tensor self, *, Generator? generator=None) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_bernoulli(
    const opsmith_tensor* self, const opsmith_generator* generator, opsmith_tensor** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_bernoulli_short(
    const opsmith_tensor* self, opsmith_tensor** result) {
  return opsmith_bernoulli(self, NULL, result);
}

/**
 * Ones with the probabilities in the input, or with probability `p`, and zeros otherwise.
 *
 * bernoulli.p(Tensor self, float p, *, Generator? generator=None) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_bernoulli_p(
    const opsmith_tensor* self, double p, const opsmith_generator* generator,
    opsmith_tensor** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_bernoulli_p_short(
    const opsmith_tensor* self, double p, opsmith_tensor** result) {
  return opsmith_bernoulli_p(self, p, NULL, result);
}

/**
 * Fills the tensor with ones with probability `p`, and zeros otherwise.
 *
 * bernoulli_(Tensor(a!) self, float p=0.5, *, Generator? generator=None) -> Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_bernoulli_(
    opsmith_tensor* self, double p, const opsmith_generator* generator);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_bernoulli_short_(opsmith_tensor* self) {
  return opsmith_bernoulli_(self, 0.5, NULL);
}

/**
 * Fills the tensor with ones with probability `p`, and zeros otherwise.
 *
 * bernoulli_.tensor(Tensor(a!) self, Tensor p, *, Generator? generator=None) -> Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_bernoulli_tensor_(
    opsmith_tensor* self, const opsmith_tensor* p, const opsmith_generator* generator);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_bernoulli_tensor_short_(
    opsmith_tensor* self, const opsmith_tensor* p) {
  return opsmith_bernoulli_tensor_(self, p, NULL);
}

/**
 * Draws `num_samples` indices from each row of weights.
 *
 * multinomial(Tensor self, SymInt num_samples, bool replacement=False, *, Generator?
 * generator=None) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_multinomial(
    const opsmith_tensor* self, int64_t num_samples, bool replacement,
    const opsmith_generator* generator, opsmith_tensor** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_multinomial_short(
    const opsmith_tensor* self, int64_t num_samples, opsmith_tensor** result) {
  return opsmith_multinomial(self, num_samples, false, NULL, result);
}

/**
 * Poisson counts with the rates in the input.
 *
 * poisson(Tensor self, Generator? generator=None) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_poisson(
    const opsmith_tensor* self, const opsmith_generator* generator, opsmith_tensor** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_poisson_short(
    const opsmith_tensor* self, opsmith_tensor** result) {
  return opsmith_poisson(self, NULL, result);
}

/**
 * How many of `count` trials succeed, each with probability `prob`.
 *
 * binomial(Tensor count, Tensor prob, Generator? generator=None) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_binomial(
    const opsmith_tensor* count, const opsmith_tensor* prob, const opsmith_generator* generator,
    opsmith_tensor** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_binomial_short(
    const opsmith_tensor* count, const opsmith_tensor* prob, opsmith_tensor** result) {
  return opsmith_binomial(count, prob, NULL, result);
}

/**
 * Fills the tensor with normal numbers.
 *
 * normal_(Tensor(a!) self, float mean=0, float std=1, *, Generator? generator=None) -> Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_normal_(
    opsmith_tensor* self, double mean, double std, const opsmith_generator* generator);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_normal_short_(opsmith_tensor* self) {
  return opsmith_normal_(self, 0, 1, NULL);
}

/**
 * Fills the tensor with uniform numbers from `from_` up to `to`.
 *
 * uniform_(Tensor(a!) self, float from_=0, float to=1, *, Generator? generator=None) -> Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_uniform_(
    opsmith_tensor* self, double from_, double to, const opsmith_generator* generator);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_uniform_short_(opsmith_tensor* self) {
  return opsmith_uniform_(self, 0, 1, NULL);
}

/**
 * Fills the tensor with uniform integers from `from_`, or zero, up to `to`, or the dtype's limit.
 *
 * random_(Tensor(a!) self, *, Generator? generator=None) -> Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_random_(
    opsmith_tensor* self, const opsmith_generator* generator);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_random_short_(opsmith_tensor* self) {
  return opsmith_random_(self, NULL);
}

/**
 * Fills the tensor with uniform integers from `from_`, or zero, up to `to`, or the dtype's limit.
 *
 * random_.to(Tensor(a!) self, int to, *, Generator? generator=None) -> Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_random_to_(
    opsmith_tensor* self, int64_t to, const opsmith_generator* generator);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_random_to_short_(opsmith_tensor* self, int64_t to) {
  return opsmith_random_to_(self, to, NULL);
}

/**
 * Fills the tensor with uniform integers from `from_`, or zero, up to `to`, or the dtype's limit.
 *
 * random_.range(Tensor(a!) self, int from_, int? to, *, Generator? generator=None) -> Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_random_range_(
    opsmith_tensor* self, int64_t from_, const int64_t* to, const opsmith_generator* generator);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_random_range_short_(
    opsmith_tensor* self, int64_t from_, const int64_t* to) {
  return opsmith_random_range_(self, from_, to, NULL);
}

/**
 * Fills the tensor with exponential numbers of rate `lambd`.
 *
 * exponential_(Tensor(a!) self, float lambd=1, *, Generator? generator=None) -> Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_exponential_(
    opsmith_tensor* self, double lambd, const opsmith_generator* generator);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_exponential_short_(opsmith_tensor* self) {
  return opsmith_exponential_(self, 1, NULL);
}

/**
 * Fills the tensor with the number of trials to a first success of probability `p`.
 *
 * geometric_(Tensor(a!) self, float p, *, Generator? generator=None) -> Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_geometric_(
    opsmith_tensor* self, double p, const opsmith_generator* generator);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_geometric_short_(opsmith_tensor* self, double p) {
  return opsmith_geometric_(self, p, NULL);
}

/**
 * Fills the tensor with Cauchy numbers.
 *
 * cauchy_(Tensor(a!) self, float median=0, float sigma=1, *, Generator? generator=None) ->
 * Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_cauchy_(
    opsmith_tensor* self, double median, double sigma, const opsmith_generator* generator);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_cauchy_short_(opsmith_tensor* self) {
  return opsmith_cauchy_(self, 0, 1, NULL);
}

/**
 * Fills the tensor with numbers whose logarithms are normal.
 *
 * log_normal_(Tensor(a!) self, float mean=1, float std=2, *, Generator? generator=None) ->
 * Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_log_normal_(
    opsmith_tensor* self, double mean, double std, const opsmith_generator* generator);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_log_normal_short_(opsmith_tensor* self) {
  return opsmith_log_normal_(self, 1, 2, NULL);
}

/**
 * Gamma numbers of scale one with the shapes in the input, through which gradients flow.
 *
 * standard_gamma(Tensor self, Generator? generator=None) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_standard_gamma(
    const opsmith_tensor* self, const opsmith_generator* generator, opsmith_tensor** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_standard_gamma_short(
    const opsmith_tensor* self, opsmith_tensor** result) {
  return opsmith_standard_gamma(self, NULL, result);
}

/**
 * Dirichlet vectors, with the concentrations along the input's last dimension.
 *
 * sample_dirichlet(Tensor self, Generator? generator=None) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_sample_dirichlet(
    const opsmith_tensor* self, const opsmith_generator* generator, opsmith_tensor** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_sample_dirichlet_short(
    const opsmith_tensor* self, opsmith_tensor** result) {
  return opsmith_sample_dirichlet(self, NULL, result);
}

/**
 * How each part `x` of a Dirichlet vector moves with its concentration `alpha`, over `1 - x`.
 * `total` is the sum of the concentrations.
 *
 * dirichlet_grad(Tensor x, Tensor alpha, Tensor total) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_dirichlet_grad(
    const opsmith_tensor* x, const opsmith_tensor* alpha, const opsmith_tensor* total,
    opsmith_tensor** result);

#ifdef __cplusplus
}
#endif

#endif
