// Generated from the registry. Do not edit.
// A part of <opsmith.hpp>.
#pragma once

namespace opsmith {
inline namespace cpp {

/** The sum of all elements, or of those along `dim`. */
inline Tensor sum(const Tensor& self, std::optional<DType> dtype = {}) {
  Tensor out0;
  detail::check(opsmith_sum(self.handle(), detail::code(dtype), out0.slot()));
  return out0;
}
inline Tensor Tensor::sum(std::optional<DType> dtype) const {
  return ::opsmith::sum(*this, dtype);
}

/** The sum of all elements, or of those along `dim`. */
inline Tensor sum_dim(
    const Tensor& self, const Optional<Ints<1>>& dim = {}, bool keepdim = false,
    std::optional<DType> dtype = {}) {
  Tensor out0;
  detail::check(opsmith_sum_dim(
      self.handle(), dim.data(), dim.size(), keepdim, detail::code(dtype), out0.slot()));
  return out0;
}
inline Tensor sum(
    const Tensor& self, const Optional<Ints<1>>& dim, bool keepdim = false,
    std::optional<DType> dtype = {}) {
  return ::opsmith::sum_dim(self, dim, keepdim, dtype);
}
inline Tensor Tensor::sum(
    const Optional<Ints<1>>& dim, bool keepdim, std::optional<DType> dtype) const {
  return ::opsmith::sum_dim(*this, dim, keepdim, dtype);
}

/** The sum, with NaN counted as zero. */
inline Tensor nansum(
    const Tensor& self, const Optional<Ints<1>>& dim = {}, bool keepdim = false,
    std::optional<DType> dtype = {}) {
  Tensor out0;
  detail::check(opsmith_nansum(
      self.handle(), dim.data(), dim.size(), keepdim, detail::code(dtype), out0.slot()));
  return out0;
}
inline Tensor Tensor::nansum(
    const Optional<Ints<1>>& dim, bool keepdim, std::optional<DType> dtype) const {
  return ::opsmith::nansum(*this, dim, keepdim, dtype);
}

/** The mean of all elements, or of those along `dim`. */
inline Tensor mean(const Tensor& self, std::optional<DType> dtype = {}) {
  Tensor out0;
  detail::check(opsmith_mean(self.handle(), detail::code(dtype), out0.slot()));
  return out0;
}
inline Tensor Tensor::mean(std::optional<DType> dtype) const {
  return ::opsmith::mean(*this, dtype);
}

/** The mean of all elements, or of those along `dim`. */
inline Tensor mean_dim(
    const Tensor& self, const Optional<Ints<1>>& dim = {}, bool keepdim = false,
    std::optional<DType> dtype = {}) {
  Tensor out0;
  detail::check(opsmith_mean_dim(
      self.handle(), dim.data(), dim.size(), keepdim, detail::code(dtype), out0.slot()));
  return out0;
}
inline Tensor mean(
    const Tensor& self, const Optional<Ints<1>>& dim, bool keepdim = false,
    std::optional<DType> dtype = {}) {
  return ::opsmith::mean_dim(self, dim, keepdim, dtype);
}
inline Tensor Tensor::mean(
    const Optional<Ints<1>>& dim, bool keepdim, std::optional<DType> dtype) const {
  return ::opsmith::mean_dim(*this, dim, keepdim, dtype);
}

/** The mean of the elements that are not NaN. */
inline Tensor nanmean(
    const Tensor& self, const Optional<Ints<1>>& dim = {}, bool keepdim = false,
    std::optional<DType> dtype = {}) {
  Tensor out0;
  detail::check(opsmith_nanmean(
      self.handle(), dim.data(), dim.size(), keepdim, detail::code(dtype), out0.slot()));
  return out0;
}
inline Tensor Tensor::nanmean(
    const Optional<Ints<1>>& dim, bool keepdim, std::optional<DType> dtype) const {
  return ::opsmith::nanmean(*this, dim, keepdim, dtype);
}

/** The product of all elements, or of those along `dim`. */
inline Tensor prod(const Tensor& self, std::optional<DType> dtype = {}) {
  Tensor out0;
  detail::check(opsmith_prod(self.handle(), detail::code(dtype), out0.slot()));
  return out0;
}
inline Tensor Tensor::prod(std::optional<DType> dtype) const {
  return ::opsmith::prod(*this, dtype);
}

/** The product of all elements, or of those along `dim`. */
inline Tensor prod_dim(
    const Tensor& self, std::int64_t dim, bool keepdim = false, std::optional<DType> dtype = {}) {
  Tensor out0;
  detail::check(opsmith_prod_dim(self.handle(), dim, keepdim, detail::code(dtype), out0.slot()));
  return out0;
}
inline Tensor prod(
    const Tensor& self, std::int64_t dim, bool keepdim = false, std::optional<DType> dtype = {}) {
  return ::opsmith::prod_dim(self, dim, keepdim, dtype);
}
inline Tensor Tensor::prod(std::int64_t dim, bool keepdim, std::optional<DType> dtype) const {
  return ::opsmith::prod_dim(*this, dim, keepdim, dtype);
}

/**
 * The largest element; the largest along `dim` with their indices; or the larger of each pair with
 * `other`.
 */
inline Tensor max(const Tensor& self) {
  Tensor out0;
  detail::check(opsmith_max(self.handle(), out0.slot()));
  return out0;
}
inline Tensor Tensor::max() const {
  return ::opsmith::max(*this);
}

/**
 * The largest element; the largest along `dim` with their indices; or the larger of each pair with
 * `other`.
 */
inline std::tuple<Tensor, Tensor> max_dim(
    const Tensor& self, std::int64_t dim, bool keepdim = false) {
  Tensor out0;
  Tensor out1;
  detail::check(opsmith_max_dim(self.handle(), dim, keepdim, out0.slot(), out1.slot()));
  return {std::move(out0), std::move(out1)};
}
inline std::tuple<Tensor, Tensor> max(const Tensor& self, std::int64_t dim, bool keepdim = false) {
  return ::opsmith::max_dim(self, dim, keepdim);
}
inline std::tuple<Tensor, Tensor> Tensor::max(std::int64_t dim, bool keepdim) const {
  return ::opsmith::max_dim(*this, dim, keepdim);
}

/**
 * The largest element; the largest along `dim` with their indices; or the larger of each pair with
 * `other`.
 */
inline Tensor max_other(const Tensor& self, const Tensor& other) {
  Tensor out0;
  detail::check(opsmith_max_other(self.handle(), other.handle(), out0.slot()));
  return out0;
}
inline Tensor max(const Tensor& self, const Tensor& other) {
  return ::opsmith::max_other(self, other);
}
inline Tensor Tensor::max(const Tensor& other) const {
  return ::opsmith::max_other(*this, other);
}

/**
 * The smallest element; the smallest along `dim` with their indices; or the smaller of each pair
 * with `other`.
 */
inline Tensor min(const Tensor& self) {
  Tensor out0;
  detail::check(opsmith_min(self.handle(), out0.slot()));
  return out0;
}
inline Tensor Tensor::min() const {
  return ::opsmith::min(*this);
}

/**
 * The smallest element; the smallest along `dim` with their indices; or the smaller of each pair
 * with `other`.
 */
inline std::tuple<Tensor, Tensor> min_dim(
    const Tensor& self, std::int64_t dim, bool keepdim = false) {
  Tensor out0;
  Tensor out1;
  detail::check(opsmith_min_dim(self.handle(), dim, keepdim, out0.slot(), out1.slot()));
  return {std::move(out0), std::move(out1)};
}
inline std::tuple<Tensor, Tensor> min(const Tensor& self, std::int64_t dim, bool keepdim = false) {
  return ::opsmith::min_dim(self, dim, keepdim);
}
inline std::tuple<Tensor, Tensor> Tensor::min(std::int64_t dim, bool keepdim) const {
  return ::opsmith::min_dim(*this, dim, keepdim);
}

/**
 * The smallest element; the smallest along `dim` with their indices; or the smaller of each pair
 * with `other`.
 */
inline Tensor min_other(const Tensor& self, const Tensor& other) {
  Tensor out0;
  detail::check(opsmith_min_other(self.handle(), other.handle(), out0.slot()));
  return out0;
}
inline Tensor min(const Tensor& self, const Tensor& other) {
  return ::opsmith::min_other(self, other);
}
inline Tensor Tensor::min(const Tensor& other) const {
  return ::opsmith::min_other(*this, other);
}

/** The largest values along `dim`, without indices. Ties share the gradient. */
inline Tensor amax(const Tensor& self, const Optional<Ints<1>>& dim = {}, bool keepdim = false) {
  Tensor out0;
  detail::check(opsmith_amax(self.handle(), dim.data(), dim.size(), keepdim, out0.slot()));
  return out0;
}
inline Tensor Tensor::amax(const Optional<Ints<1>>& dim, bool keepdim) const {
  return ::opsmith::amax(*this, dim, keepdim);
}

/** The smallest values along `dim`, without indices. Ties share the gradient. */
inline Tensor amin(const Tensor& self, const Optional<Ints<1>>& dim = {}, bool keepdim = false) {
  Tensor out0;
  detail::check(opsmith_amin(self.handle(), dim.data(), dim.size(), keepdim, out0.slot()));
  return out0;
}
inline Tensor Tensor::amin(const Optional<Ints<1>>& dim, bool keepdim) const {
  return ::opsmith::amin(*this, dim, keepdim);
}

/** The smallest and the largest values in one pass. */
inline std::tuple<Tensor, Tensor> aminmax(
    const Tensor& self, std::optional<std::int64_t> dim = {}, bool keepdim = false) {
  Tensor out0;
  Tensor out1;
  detail::check(opsmith_aminmax(
      self.handle(), detail::address(dim), keepdim, out0.slot(), out1.slot()));
  return {std::move(out0), std::move(out1)};
}
inline std::tuple<Tensor, Tensor> Tensor::aminmax(
    std::optional<std::int64_t> dim, bool keepdim) const {
  return ::opsmith::aminmax(*this, dim, keepdim);
}

/** The index of the first largest element, in the flattened tensor or along `dim`. */
inline Tensor argmax(
    const Tensor& self, std::optional<std::int64_t> dim = {}, bool keepdim = false) {
  Tensor out0;
  detail::check(opsmith_argmax(self.handle(), detail::address(dim), keepdim, out0.slot()));
  return out0;
}
inline Tensor Tensor::argmax(std::optional<std::int64_t> dim, bool keepdim) const {
  return ::opsmith::argmax(*this, dim, keepdim);
}

/** The index of the first smallest element, in the flattened tensor or along `dim`. */
inline Tensor argmin(
    const Tensor& self, std::optional<std::int64_t> dim = {}, bool keepdim = false) {
  Tensor out0;
  detail::check(opsmith_argmin(self.handle(), detail::address(dim), keepdim, out0.slot()));
  return out0;
}
inline Tensor Tensor::argmin(std::optional<std::int64_t> dim, bool keepdim) const {
  return ::opsmith::argmin(*this, dim, keepdim);
}

/** Whether every element is non-zero, overall or along `dim`. */
inline Tensor all(const Tensor& self) {
  Tensor out0;
  detail::check(opsmith_all(self.handle(), out0.slot()));
  return out0;
}
inline Tensor Tensor::all() const {
  return ::opsmith::all(*this);
}

/** Whether every element is non-zero, overall or along `dim`. */
inline Tensor all_dim(const Tensor& self, std::int64_t dim, bool keepdim = false) {
  Tensor out0;
  detail::check(opsmith_all_dim(self.handle(), dim, keepdim, out0.slot()));
  return out0;
}
inline Tensor all(const Tensor& self, std::int64_t dim, bool keepdim = false) {
  return ::opsmith::all_dim(self, dim, keepdim);
}
inline Tensor Tensor::all(std::int64_t dim, bool keepdim) const {
  return ::opsmith::all_dim(*this, dim, keepdim);
}

/** Whether every element is non-zero, overall or along `dim`. */
inline Tensor all_dims(
    const Tensor& self, const Optional<Ints<1>>& dim = {}, bool keepdim = false) {
  Tensor out0;
  detail::check(opsmith_all_dims(self.handle(), dim.data(), dim.size(), keepdim, out0.slot()));
  return out0;
}
inline Tensor all(const Tensor& self, const Optional<Ints<1>>& dim, bool keepdim = false) {
  return ::opsmith::all_dims(self, dim, keepdim);
}
inline Tensor Tensor::all(const Optional<Ints<1>>& dim, bool keepdim) const {
  return ::opsmith::all_dims(*this, dim, keepdim);
}

/** Whether some element is non-zero, overall or along `dim`. */
inline Tensor any(const Tensor& self) {
  Tensor out0;
  detail::check(opsmith_any(self.handle(), out0.slot()));
  return out0;
}
inline Tensor Tensor::any() const {
  return ::opsmith::any(*this);
}

/** Whether some element is non-zero, overall or along `dim`. */
inline Tensor any_dim(const Tensor& self, std::int64_t dim, bool keepdim = false) {
  Tensor out0;
  detail::check(opsmith_any_dim(self.handle(), dim, keepdim, out0.slot()));
  return out0;
}
inline Tensor any(const Tensor& self, std::int64_t dim, bool keepdim = false) {
  return ::opsmith::any_dim(self, dim, keepdim);
}
inline Tensor Tensor::any(std::int64_t dim, bool keepdim) const {
  return ::opsmith::any_dim(*this, dim, keepdim);
}

/** Whether some element is non-zero, overall or along `dim`. */
inline Tensor any_dims(
    const Tensor& self, const Optional<Ints<1>>& dim = {}, bool keepdim = false) {
  Tensor out0;
  detail::check(opsmith_any_dims(self.handle(), dim.data(), dim.size(), keepdim, out0.slot()));
  return out0;
}
inline Tensor any(const Tensor& self, const Optional<Ints<1>>& dim, bool keepdim = false) {
  return ::opsmith::any_dims(self, dim, keepdim);
}
inline Tensor Tensor::any(const Optional<Ints<1>>& dim, bool keepdim) const {
  return ::opsmith::any_dims(*this, dim, keepdim);
}

/** How many elements are not zero. */
inline Tensor count_nonzero(const Tensor& self, std::optional<std::int64_t> dim = {}) {
  Tensor out0;
  detail::check(opsmith_count_nonzero(self.handle(), detail::address(dim), out0.slot()));
  return out0;
}
inline Tensor Tensor::count_nonzero(std::optional<std::int64_t> dim) const {
  return ::opsmith::count_nonzero(*this, dim);
}

/** How many elements are not zero. */
inline Tensor count_nonzero_dim(const Tensor& self, const Ints<1>& dim) {
  Tensor out0;
  detail::check(opsmith_count_nonzero_dim(self.handle(), dim.data(), dim.size(), out0.slot()));
  return out0;
}
inline Tensor count_nonzero(const Tensor& self, const Ints<0>& dim) {
  return ::opsmith::count_nonzero_dim(self, dim);
}
inline Tensor Tensor::count_nonzero(const Ints<0>& dim) const {
  return ::opsmith::count_nonzero_dim(*this, dim);
}

/** `log(sum(exp(x)))` along `dim`, without overflow. */
inline Tensor logsumexp(const Tensor& self, const Ints<1>& dim, bool keepdim = false) {
  Tensor out0;
  detail::check(opsmith_logsumexp(self.handle(), dim.data(), dim.size(), keepdim, out0.slot()));
  return out0;
}
inline Tensor Tensor::logsumexp(const Ints<1>& dim, bool keepdim) const {
  return ::opsmith::logsumexp(*this, dim, keepdim);
}

/** The variance. It divides by the count less `correction`, which is one by default. */
inline Tensor var(
    const Tensor& self, const Optional<Ints<1>>& dim = {},
    const std::optional<Scalar>& correction = {}, bool keepdim = false) {
  Tensor out0;
  detail::check(opsmith_var(
      self.handle(), dim.data(), dim.size(), detail::address(correction), keepdim, out0.slot()));
  return out0;
}
inline Tensor Tensor::var(
    const Optional<Ints<1>>& dim, const std::optional<Scalar>& correction, bool keepdim) const {
  return ::opsmith::var(*this, dim, correction, keepdim);
}

/** The variance. It divides by the count less `correction`, which is one by default. */
inline Tensor var_unbiased(const Tensor& self, bool unbiased = true) {
  Tensor out0;
  detail::check(opsmith_var_unbiased(self.handle(), unbiased, out0.slot()));
  return out0;
}
inline Tensor var(const Tensor& self, Flag unbiased) {
  return ::opsmith::var_unbiased(self, unbiased);
}
inline Tensor Tensor::var(Flag unbiased) const {
  return ::opsmith::var_unbiased(*this, unbiased);
}

/** The variance. It divides by the count less `correction`, which is one by default. */
inline Tensor var_dim(
    const Tensor& self, const Optional<Ints<1>>& dim, bool unbiased = true, bool keepdim = false) {
  Tensor out0;
  detail::check(opsmith_var_dim(
      self.handle(), dim.data(), dim.size(), unbiased, keepdim, out0.slot()));
  return out0;
}
inline Tensor Tensor::var_dim(const Optional<Ints<1>>& dim, bool unbiased, bool keepdim) const {
  return ::opsmith::var_dim(*this, dim, unbiased, keepdim);
}

/** The standard deviation. It divides by the count less `correction`, which is one by default. */
inline Tensor std(
    const Tensor& self, const Optional<Ints<1>>& dim = {},
    const std::optional<Scalar>& correction = {}, bool keepdim = false) {
  Tensor out0;
  detail::check(opsmith_std(
      self.handle(), dim.data(), dim.size(), detail::address(correction), keepdim, out0.slot()));
  return out0;
}
inline Tensor Tensor::std(
    const Optional<Ints<1>>& dim, const std::optional<Scalar>& correction, bool keepdim) const {
  return ::opsmith::std(*this, dim, correction, keepdim);
}

/** The standard deviation. It divides by the count less `correction`, which is one by default. */
inline Tensor std_unbiased(const Tensor& self, bool unbiased = true) {
  Tensor out0;
  detail::check(opsmith_std_unbiased(self.handle(), unbiased, out0.slot()));
  return out0;
}
inline Tensor std(const Tensor& self, Flag unbiased) {
  return ::opsmith::std_unbiased(self, unbiased);
}
inline Tensor Tensor::std(Flag unbiased) const {
  return ::opsmith::std_unbiased(*this, unbiased);
}

/** The standard deviation. It divides by the count less `correction`, which is one by default. */
inline Tensor std_dim(
    const Tensor& self, const Optional<Ints<1>>& dim, bool unbiased = true, bool keepdim = false) {
  Tensor out0;
  detail::check(opsmith_std_dim(
      self.handle(), dim.data(), dim.size(), unbiased, keepdim, out0.slot()));
  return out0;
}
inline Tensor Tensor::std_dim(const Optional<Ints<1>>& dim, bool unbiased, bool keepdim) const {
  return ::opsmith::std_dim(*this, dim, unbiased, keepdim);
}

/** The variance and the mean in one pass. */
inline std::tuple<Tensor, Tensor> var_mean(
    const Tensor& self, const Optional<Ints<1>>& dim = {},
    const std::optional<Scalar>& correction = {}, bool keepdim = false) {
  Tensor out0;
  Tensor out1;
  detail::check(opsmith_var_mean(
      self.handle(), dim.data(), dim.size(), detail::address(correction), keepdim, out0.slot(),
      out1.slot()));
  return {std::move(out0), std::move(out1)};
}
inline std::tuple<Tensor, Tensor> Tensor::var_mean(
    const Optional<Ints<1>>& dim, const std::optional<Scalar>& correction, bool keepdim) const {
  return ::opsmith::var_mean(*this, dim, correction, keepdim);
}

/** The variance and the mean in one pass. */
inline std::tuple<Tensor, Tensor> var_mean_unbiased(const Tensor& self, bool unbiased = true) {
  Tensor out0;
  Tensor out1;
  detail::check(opsmith_var_mean_unbiased(self.handle(), unbiased, out0.slot(), out1.slot()));
  return {std::move(out0), std::move(out1)};
}
inline std::tuple<Tensor, Tensor> var_mean(const Tensor& self, Flag unbiased) {
  return ::opsmith::var_mean_unbiased(self, unbiased);
}
inline std::tuple<Tensor, Tensor> Tensor::var_mean(Flag unbiased) const {
  return ::opsmith::var_mean_unbiased(*this, unbiased);
}

/** The variance and the mean in one pass. */
inline std::tuple<Tensor, Tensor> var_mean_dim(
    const Tensor& self, const Optional<Ints<1>>& dim, bool unbiased = true, bool keepdim = false) {
  Tensor out0;
  Tensor out1;
  detail::check(opsmith_var_mean_dim(
      self.handle(), dim.data(), dim.size(), unbiased, keepdim, out0.slot(), out1.slot()));
  return {std::move(out0), std::move(out1)};
}
inline std::tuple<Tensor, Tensor> Tensor::var_mean_dim(
    const Optional<Ints<1>>& dim, bool unbiased, bool keepdim) const {
  return ::opsmith::var_mean_dim(*this, dim, unbiased, keepdim);
}

/** The standard deviation and the mean in one pass. */
inline std::tuple<Tensor, Tensor> std_mean(
    const Tensor& self, const Optional<Ints<1>>& dim = {},
    const std::optional<Scalar>& correction = {}, bool keepdim = false) {
  Tensor out0;
  Tensor out1;
  detail::check(opsmith_std_mean(
      self.handle(), dim.data(), dim.size(), detail::address(correction), keepdim, out0.slot(),
      out1.slot()));
  return {std::move(out0), std::move(out1)};
}
inline std::tuple<Tensor, Tensor> Tensor::std_mean(
    const Optional<Ints<1>>& dim, const std::optional<Scalar>& correction, bool keepdim) const {
  return ::opsmith::std_mean(*this, dim, correction, keepdim);
}

/** The standard deviation and the mean in one pass. */
inline std::tuple<Tensor, Tensor> std_mean_unbiased(const Tensor& self, bool unbiased = true) {
  Tensor out0;
  Tensor out1;
  detail::check(opsmith_std_mean_unbiased(self.handle(), unbiased, out0.slot(), out1.slot()));
  return {std::move(out0), std::move(out1)};
}
inline std::tuple<Tensor, Tensor> std_mean(const Tensor& self, Flag unbiased) {
  return ::opsmith::std_mean_unbiased(self, unbiased);
}
inline std::tuple<Tensor, Tensor> Tensor::std_mean(Flag unbiased) const {
  return ::opsmith::std_mean_unbiased(*this, unbiased);
}

/** The standard deviation and the mean in one pass. */
inline std::tuple<Tensor, Tensor> std_mean_dim(
    const Tensor& self, const Optional<Ints<1>>& dim, bool unbiased = true, bool keepdim = false) {
  Tensor out0;
  Tensor out1;
  detail::check(opsmith_std_mean_dim(
      self.handle(), dim.data(), dim.size(), unbiased, keepdim, out0.slot(), out1.slot()));
  return {std::move(out0), std::move(out1)};
}
inline std::tuple<Tensor, Tensor> Tensor::std_mean_dim(
    const Optional<Ints<1>>& dim, bool unbiased, bool keepdim) const {
  return ::opsmith::std_mean_dim(*this, dim, unbiased, keepdim);
}

/** The lower median overall, or along `dim` with its indices. */
inline Tensor median(const Tensor& self) {
  Tensor out0;
  detail::check(opsmith_median(self.handle(), out0.slot()));
  return out0;
}
inline Tensor Tensor::median() const {
  return ::opsmith::median(*this);
}

/** The lower median overall, or along `dim` with its indices. */
inline std::tuple<Tensor, Tensor> median_dim(
    const Tensor& self, std::int64_t dim, bool keepdim = false) {
  Tensor out0;
  Tensor out1;
  detail::check(opsmith_median_dim(self.handle(), dim, keepdim, out0.slot(), out1.slot()));
  return {std::move(out0), std::move(out1)};
}
inline std::tuple<Tensor, Tensor> median(
    const Tensor& self, std::int64_t dim, bool keepdim = false) {
  return ::opsmith::median_dim(self, dim, keepdim);
}
inline std::tuple<Tensor, Tensor> Tensor::median(std::int64_t dim, bool keepdim) const {
  return ::opsmith::median_dim(*this, dim, keepdim);
}

/** The lower median of the elements that are not NaN. */
inline Tensor nanmedian(const Tensor& self) {
  Tensor out0;
  detail::check(opsmith_nanmedian(self.handle(), out0.slot()));
  return out0;
}
inline Tensor Tensor::nanmedian() const {
  return ::opsmith::nanmedian(*this);
}

/** The lower median of the elements that are not NaN. */
inline std::tuple<Tensor, Tensor> nanmedian_dim(
    const Tensor& self, std::int64_t dim, bool keepdim = false) {
  Tensor out0;
  Tensor out1;
  detail::check(opsmith_nanmedian_dim(self.handle(), dim, keepdim, out0.slot(), out1.slot()));
  return {std::move(out0), std::move(out1)};
}
inline std::tuple<Tensor, Tensor> nanmedian(
    const Tensor& self, std::int64_t dim, bool keepdim = false) {
  return ::opsmith::nanmedian_dim(self, dim, keepdim);
}
inline std::tuple<Tensor, Tensor> Tensor::nanmedian(std::int64_t dim, bool keepdim) const {
  return ::opsmith::nanmedian_dim(*this, dim, keepdim);
}

/** The most frequent value along `dim`, with an index of it. */
inline std::tuple<Tensor, Tensor> mode(
    const Tensor& self, std::int64_t dim = -1, bool keepdim = false) {
  Tensor out0;
  Tensor out1;
  detail::check(opsmith_mode(self.handle(), dim, keepdim, out0.slot(), out1.slot()));
  return {std::move(out0), std::move(out1)};
}
inline std::tuple<Tensor, Tensor> Tensor::mode(std::int64_t dim, bool keepdim) const {
  return ::opsmith::mode(*this, dim, keepdim);
}

/** The quantiles `q`, from 0 to 1, overall or along `dim`. */
inline Tensor quantile(
    const Tensor& self, const Tensor& q, std::optional<std::int64_t> dim = {},
    bool keepdim = false, Text interpolation = "linear") {
  Tensor out0;
  detail::check(opsmith_quantile(
      self.handle(), q.handle(), detail::address(dim), keepdim, interpolation.c_str(),
      out0.slot()));
  return out0;
}
inline Tensor Tensor::quantile(
    const Tensor& q, std::optional<std::int64_t> dim, bool keepdim, Text interpolation) const {
  return ::opsmith::quantile(*this, q, dim, keepdim, interpolation);
}

/** The quantiles `q`, from 0 to 1, overall or along `dim`. */
inline Tensor quantile_scalar(
    const Tensor& self, double q, std::optional<std::int64_t> dim = {}, bool keepdim = false,
    Text interpolation = "linear") {
  Tensor out0;
  detail::check(opsmith_quantile_scalar(
      self.handle(), q, detail::address(dim), keepdim, interpolation.c_str(), out0.slot()));
  return out0;
}
inline Tensor quantile(
    const Tensor& self, double q, std::optional<std::int64_t> dim = {}, bool keepdim = false,
    Text interpolation = "linear") {
  return ::opsmith::quantile_scalar(self, q, dim, keepdim, interpolation);
}
inline Tensor Tensor::quantile(
    double q, std::optional<std::int64_t> dim, bool keepdim, Text interpolation) const {
  return ::opsmith::quantile_scalar(*this, q, dim, keepdim, interpolation);
}

/** The quantiles `q` of the elements that are not NaN. */
inline Tensor nanquantile(
    const Tensor& self, const Tensor& q, std::optional<std::int64_t> dim = {},
    bool keepdim = false, Text interpolation = "linear") {
  Tensor out0;
  detail::check(opsmith_nanquantile(
      self.handle(), q.handle(), detail::address(dim), keepdim, interpolation.c_str(),
      out0.slot()));
  return out0;
}
inline Tensor Tensor::nanquantile(
    const Tensor& q, std::optional<std::int64_t> dim, bool keepdim, Text interpolation) const {
  return ::opsmith::nanquantile(*this, q, dim, keepdim, interpolation);
}

/** The quantiles `q` of the elements that are not NaN. */
inline Tensor nanquantile_scalar(
    const Tensor& self, double q, std::optional<std::int64_t> dim = {}, bool keepdim = false,
    Text interpolation = "linear") {
  Tensor out0;
  detail::check(opsmith_nanquantile_scalar(
      self.handle(), q, detail::address(dim), keepdim, interpolation.c_str(), out0.slot()));
  return out0;
}
inline Tensor nanquantile(
    const Tensor& self, double q, std::optional<std::int64_t> dim = {}, bool keepdim = false,
    Text interpolation = "linear") {
  return ::opsmith::nanquantile_scalar(self, q, dim, keepdim, interpolation);
}
inline Tensor Tensor::nanquantile(
    double q, std::optional<std::int64_t> dim, bool keepdim, Text interpolation) const {
  return ::opsmith::nanquantile_scalar(*this, q, dim, keepdim, interpolation);
}

/** The `p`-norm of the difference between two tensors. */
inline Tensor dist(const Tensor& self, const Tensor& other, const Scalar& p = 2) {
  Tensor out0;
  detail::check(opsmith_dist(self.handle(), other.handle(), p, out0.slot()));
  return out0;
}
inline Tensor Tensor::dist(const Tensor& other, const Scalar& p) const {
  return ::opsmith::dist(*this, other, p);
}

/** The running sum along `dim`. */
inline Tensor cumsum(const Tensor& self, std::int64_t dim, std::optional<DType> dtype = {}) {
  Tensor out0;
  detail::check(opsmith_cumsum(self.handle(), dim, detail::code(dtype), out0.slot()));
  return out0;
}
inline Tensor Tensor::cumsum(std::int64_t dim, std::optional<DType> dtype) const {
  return ::opsmith::cumsum(*this, dim, dtype);
}

/** The in-place form of `cumsum`. The running sum along `dim`. */
inline const Tensor& cumsum_(
    const Tensor& self, std::int64_t dim, std::optional<DType> dtype = {}) {
  detail::check(opsmith_cumsum_(self.handle(), dim, detail::code(dtype)));
  return self;
}
inline const Tensor& Tensor::cumsum_(std::int64_t dim, std::optional<DType> dtype) const {
  return ::opsmith::cumsum_(*this, dim, dtype);
}

/** The running product along `dim`. */
inline Tensor cumprod(const Tensor& self, std::int64_t dim, std::optional<DType> dtype = {}) {
  Tensor out0;
  detail::check(opsmith_cumprod(self.handle(), dim, detail::code(dtype), out0.slot()));
  return out0;
}
inline Tensor Tensor::cumprod(std::int64_t dim, std::optional<DType> dtype) const {
  return ::opsmith::cumprod(*this, dim, dtype);
}

/** The in-place form of `cumprod`. The running product along `dim`. */
inline const Tensor& cumprod_(
    const Tensor& self, std::int64_t dim, std::optional<DType> dtype = {}) {
  detail::check(opsmith_cumprod_(self.handle(), dim, detail::code(dtype)));
  return self;
}
inline const Tensor& Tensor::cumprod_(std::int64_t dim, std::optional<DType> dtype) const {
  return ::opsmith::cumprod_(*this, dim, dtype);
}

/** The running maximum along `dim`, with its indices. */
inline std::tuple<Tensor, Tensor> cummax(const Tensor& self, std::int64_t dim) {
  Tensor out0;
  Tensor out1;
  detail::check(opsmith_cummax(self.handle(), dim, out0.slot(), out1.slot()));
  return {std::move(out0), std::move(out1)};
}
inline std::tuple<Tensor, Tensor> Tensor::cummax(std::int64_t dim) const {
  return ::opsmith::cummax(*this, dim);
}

/** The running minimum along `dim`, with its indices. */
inline std::tuple<Tensor, Tensor> cummin(const Tensor& self, std::int64_t dim) {
  Tensor out0;
  Tensor out1;
  detail::check(opsmith_cummin(self.handle(), dim, out0.slot(), out1.slot()));
  return {std::move(out0), std::move(out1)};
}
inline std::tuple<Tensor, Tensor> Tensor::cummin(std::int64_t dim) const {
  return ::opsmith::cummin(*this, dim);
}

/** `log(cumsum(exp(x)))` along `dim`, without overflow. */
inline Tensor logcumsumexp(const Tensor& self, std::int64_t dim) {
  Tensor out0;
  detail::check(opsmith_logcumsumexp(self.handle(), dim, out0.slot()));
  return out0;
}
inline Tensor Tensor::logcumsumexp(std::int64_t dim) const {
  return ::opsmith::logcumsumexp(*this, dim);
}

/** The `n`-th differences between neighbours along `dim`. */
inline Tensor diff(
    const Tensor& self, std::int64_t n = 1, std::int64_t dim = -1,
    const Tensor& prepend = absent<Tensor>(), const Tensor& append = absent<Tensor>()) {
  Tensor out0;
  detail::check(opsmith_diff(
      self.handle(), n, dim, prepend.handle(), append.handle(), out0.slot()));
  return out0;
}
inline Tensor Tensor::diff(
    std::int64_t n, std::int64_t dim, const Tensor& prepend, const Tensor& append) const {
  return ::opsmith::diff(*this, n, dim, prepend, append);
}

/** Estimates the derivative of sampled values by central differences. */
inline std::vector<Tensor> gradient(
    const Tensor& self, const std::optional<Scalar>& spacing = {},
    std::optional<std::int64_t> dim = {}, std::int64_t edge_order = 1) {
  TensorList out0;
  detail::check(opsmith_gradient(
      self.handle(), detail::address(spacing), detail::address(dim), edge_order, out0.slot()));
  return detail::items(out0);
}
inline std::vector<Tensor> Tensor::gradient(
    const std::optional<Scalar>& spacing, std::optional<std::int64_t> dim,
    std::int64_t edge_order) const {
  return ::opsmith::gradient(*this, spacing, dim, edge_order);
}

/** Estimates the derivative of sampled values by central differences. */
inline std::vector<Tensor> gradient_spacing_dims(
    const Tensor& self, const Scalar& spacing, const Ints<1>& dim, std::int64_t edge_order = 1) {
  TensorList out0;
  detail::check(opsmith_gradient_spacing_dims(
      self.handle(), spacing, dim.data(), dim.size(), edge_order, out0.slot()));
  return detail::items(out0);
}
inline std::vector<Tensor> gradient(
    const Tensor& self, const Scalar& spacing, const Ints<0>& dim, std::int64_t edge_order = 1) {
  return ::opsmith::gradient_spacing_dims(self, spacing, dim, edge_order);
}
inline std::vector<Tensor> Tensor::gradient(
    const Scalar& spacing, const Ints<0>& dim, std::int64_t edge_order) const {
  return ::opsmith::gradient_spacing_dims(*this, spacing, dim, edge_order);
}

/** Estimates the derivative of sampled values by central differences. */
inline std::vector<Tensor> gradient_dims(
    const Tensor& self, const Ints<1>& dim, std::int64_t edge_order = 1) {
  TensorList out0;
  detail::check(opsmith_gradient_dims(
      self.handle(), dim.data(), dim.size(), edge_order, out0.slot()));
  return detail::items(out0);
}
inline std::vector<Tensor> gradient(
    const Tensor& self, const Ints<1>& dim, std::int64_t edge_order = 1) {
  return ::opsmith::gradient_dims(self, dim, edge_order);
}
inline std::vector<Tensor> Tensor::gradient(const Ints<1>& dim, std::int64_t edge_order) const {
  return ::opsmith::gradient_dims(*this, dim, edge_order);
}

/** Estimates the derivative of sampled values by central differences. */
inline std::vector<Tensor> gradient_spacings(
    const Tensor& self, const Span<Scalar>& spacing, std::optional<std::int64_t> dim = {},
    std::int64_t edge_order = 1) {
  TensorList out0;
  detail::check(opsmith_gradient_spacings(
      self.handle(), spacing.data(), spacing.size(), detail::address(dim), edge_order,
      out0.slot()));
  return detail::items(out0);
}
inline std::vector<Tensor> gradient(
    const Tensor& self, const Span<Scalar>& spacing, std::optional<std::int64_t> dim = {},
    std::int64_t edge_order = 1) {
  return ::opsmith::gradient_spacings(self, spacing, dim, edge_order);
}
inline std::vector<Tensor> Tensor::gradient(
    const Span<Scalar>& spacing, std::optional<std::int64_t> dim, std::int64_t edge_order) const {
  return ::opsmith::gradient_spacings(*this, spacing, dim, edge_order);
}

/** Estimates the derivative of sampled values by central differences. */
inline std::vector<Tensor> gradient_spacings_dims(
    const Tensor& self, const Span<Scalar>& spacing, const Ints<1>& dim,
    std::int64_t edge_order = 1) {
  TensorList out0;
  detail::check(opsmith_gradient_spacings_dims(
      self.handle(), spacing.data(), spacing.size(), dim.data(), dim.size(), edge_order,
      out0.slot()));
  return detail::items(out0);
}
inline std::vector<Tensor> gradient(
    const Tensor& self, const Span<Scalar>& spacing, const Ints<0>& dim,
    std::int64_t edge_order = 1) {
  return ::opsmith::gradient_spacings_dims(self, spacing, dim, edge_order);
}
inline std::vector<Tensor> Tensor::gradient(
    const Span<Scalar>& spacing, const Ints<0>& dim, std::int64_t edge_order) const {
  return ::opsmith::gradient_spacings_dims(*this, spacing, dim, edge_order);
}

/** Estimates the derivative of sampled values by central differences. */
inline std::vector<Tensor> gradient_coordinates(
    const Tensor& self, const Span<Tensor>& spacing, std::optional<std::int64_t> dim = {},
    std::int64_t edge_order = 1) {
  TensorList out0;
  detail::check(opsmith_gradient_coordinates(
      self.handle(), reinterpret_cast<opsmith_tensor* const*>(spacing.data()), spacing.size(),
      detail::address(dim), edge_order, out0.slot()));
  return detail::items(out0);
}
inline std::vector<Tensor> gradient(
    const Tensor& self, const Span<Tensor>& spacing, std::optional<std::int64_t> dim = {},
    std::int64_t edge_order = 1) {
  return ::opsmith::gradient_coordinates(self, spacing, dim, edge_order);
}
inline std::vector<Tensor> Tensor::gradient(
    const Span<Tensor>& spacing, std::optional<std::int64_t> dim, std::int64_t edge_order) const {
  return ::opsmith::gradient_coordinates(*this, spacing, dim, edge_order);
}

/** Estimates the derivative of sampled values by central differences. */
inline std::vector<Tensor> gradient_coordinates_dims(
    const Tensor& self, const Span<Tensor>& spacing, const Ints<1>& dim,
    std::int64_t edge_order = 1) {
  TensorList out0;
  detail::check(opsmith_gradient_coordinates_dims(
      self.handle(), reinterpret_cast<opsmith_tensor* const*>(spacing.data()), spacing.size(),
      dim.data(), dim.size(), edge_order, out0.slot()));
  return detail::items(out0);
}
inline std::vector<Tensor> gradient(
    const Tensor& self, const Span<Tensor>& spacing, const Ints<0>& dim,
    std::int64_t edge_order = 1) {
  return ::opsmith::gradient_coordinates_dims(self, spacing, dim, edge_order);
}
inline std::vector<Tensor> Tensor::gradient(
    const Span<Tensor>& spacing, const Ints<0>& dim, std::int64_t edge_order) const {
  return ::opsmith::gradient_coordinates_dims(*this, spacing, dim, edge_order);
}

/** Integrates samples by the trapezoid rule, at the points `x` or with the spacing `dx`. */
inline Tensor trapezoid(const Tensor& y, const Tensor& x, std::int64_t dim = -1) {
  Tensor out0;
  detail::check(opsmith_trapezoid(y.handle(), x.handle(), dim, out0.slot()));
  return out0;
}

/** Integrates samples by the trapezoid rule, at the points `x` or with the spacing `dx`. */
inline Tensor trapezoid_dx(const Tensor& y, const Scalar& dx = 1, std::int64_t dim = -1) {
  Tensor out0;
  detail::check(opsmith_trapezoid_dx(y.handle(), dx, dim, out0.slot()));
  return out0;
}
inline Tensor trapezoid(const Tensor& y, const Scalar& dx = 1, std::int64_t dim = -1) {
  return ::opsmith::trapezoid_dx(y, dx, dim);
}

/** The running integral of samples by the trapezoid rule. */
inline Tensor cumulative_trapezoid(const Tensor& y, const Tensor& x, std::int64_t dim = -1) {
  Tensor out0;
  detail::check(opsmith_cumulative_trapezoid(y.handle(), x.handle(), dim, out0.slot()));
  return out0;
}

/** The running integral of samples by the trapezoid rule. */
inline Tensor cumulative_trapezoid_dx(
    const Tensor& y, const Scalar& dx = 1, std::int64_t dim = -1) {
  Tensor out0;
  detail::check(opsmith_cumulative_trapezoid_dx(y.handle(), dx, dim, out0.slot()));
  return out0;
}
inline Tensor cumulative_trapezoid(const Tensor& y, const Scalar& dx = 1, std::int64_t dim = -1) {
  return ::opsmith::cumulative_trapezoid_dx(y, dx, dim);
}

/** The covariance matrix of variables in rows and observations in columns. */
inline Tensor cov(
    const Tensor& self, std::int64_t correction = 1, const Tensor& fweights = absent<Tensor>(),
    const Tensor& aweights = absent<Tensor>()) {
  Tensor out0;
  detail::check(opsmith_cov(
      self.handle(), correction, fweights.handle(), aweights.handle(), out0.slot()));
  return out0;
}
inline Tensor Tensor::cov(
    std::int64_t correction, const Tensor& fweights, const Tensor& aweights) const {
  return ::opsmith::cov(*this, correction, fweights, aweights);
}

/** The correlation matrix of variables in rows and observations in columns. */
inline Tensor corrcoef(const Tensor& self) {
  Tensor out0;
  detail::check(opsmith_corrcoef(self.handle(), out0.slot()));
  return out0;
}
inline Tensor Tensor::corrcoef() const {
  return ::opsmith::corrcoef(*this);
}

/** Sums the dimensions that broadcasting from `size` would have expanded. */
inline Tensor sum_to_size(const Tensor& self, const Ints<1>& size) {
  Tensor out0;
  detail::check(opsmith_sum_to_size(self.handle(), size.data(), size.size(), out0.slot()));
  return out0;
}
inline Tensor Tensor::sum_to_size(const Ints<1>& size) const {
  return ::opsmith::sum_to_size(*this, size);
}

/** Combines the elements' bits into a hash. */
inline Tensor hash_tensor(
    const Tensor& self, const Optional<Ints<1>>& dim = {}, bool keepdim = false,
    std::int64_t mode = 0) {
  Tensor out0;
  detail::check(opsmith_hash_tensor(
      self.handle(), dim.data(), dim.size(), keepdim, mode, out0.slot()));
  return out0;
}
inline Tensor Tensor::hash_tensor(
    const Optional<Ints<1>>& dim, bool keepdim, std::int64_t mode) const {
  return ::opsmith::hash_tensor(*this, dim, keepdim, mode);
}

}  // namespace cpp
}  // namespace opsmith
