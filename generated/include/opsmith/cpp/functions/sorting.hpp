// Generated from the registry. Do not edit.
// A part of <opsmith.hpp>.
#pragma once

namespace opsmith {
inline namespace cpp {

/** Sorts along `dim`, and gives each value's former index. */
inline std::tuple<Tensor, Tensor> sort(
    const Tensor& self, std::int64_t dim = -1, bool descending = false,
    std::optional<bool> stable = false) {
  Tensor out0;
  Tensor out1;
  detail::check(opsmith_sort(
      self.handle(), dim, descending, detail::address(stable), out0.slot(), out1.slot()));
  return {std::move(out0), std::move(out1)};
}
inline std::tuple<Tensor, Tensor> Tensor::sort(
    std::int64_t dim, bool descending, std::optional<bool> stable) const {
  return ::opsmith::sort(*this, dim, descending, stable);
}

/** The indices that would sort along `dim`. */
inline Tensor argsort(
    const Tensor& self, std::int64_t dim = -1, bool descending = false, bool stable = false) {
  Tensor out0;
  detail::check(opsmith_argsort(self.handle(), dim, descending, stable, out0.slot()));
  return out0;
}
inline Tensor Tensor::argsort(std::int64_t dim, bool descending, bool stable) const {
  return ::opsmith::argsort(*this, dim, descending, stable);
}

/** Sorts along the first dimension. */
inline Tensor msort(const Tensor& self) {
  Tensor out0;
  detail::check(opsmith_msort(self.handle(), out0.slot()));
  return out0;
}
inline Tensor Tensor::msort() const {
  return ::opsmith::msort(*this);
}

/** The `k` largest, or smallest, values along `dim`, with their indices. */
inline std::tuple<Tensor, Tensor> topk(
    const Tensor& self, std::int64_t k, std::int64_t dim = -1, bool largest = true,
    bool sorted = true) {
  Tensor out0;
  Tensor out1;
  detail::check(opsmith_topk(self.handle(), k, dim, largest, sorted, out0.slot(), out1.slot()));
  return {std::move(out0), std::move(out1)};
}
inline std::tuple<Tensor, Tensor> Tensor::topk(
    std::int64_t k, std::int64_t dim, bool largest, bool sorted) const {
  return ::opsmith::topk(*this, k, dim, largest, sorted);
}

/** The `k`-th smallest value along `dim`, counting from one, with its index. */
inline std::tuple<Tensor, Tensor> kthvalue(
    const Tensor& self, std::int64_t k, std::int64_t dim = -1, bool keepdim = false) {
  Tensor out0;
  Tensor out1;
  detail::check(opsmith_kthvalue(self.handle(), k, dim, keepdim, out0.slot(), out1.slot()));
  return {std::move(out0), std::move(out1)};
}
inline std::tuple<Tensor, Tensor> Tensor::kthvalue(
    std::int64_t k, std::int64_t dim, bool keepdim) const {
  return ::opsmith::kthvalue(*this, k, dim, keepdim);
}

/** Where each value would go in a sorted sequence to keep it sorted. */
inline Tensor searchsorted(
    const Tensor& sorted_sequence, const Tensor& self, bool out_int32 = false, bool right = false,
    Text side = {}, const Tensor& sorter = absent<Tensor>()) {
  Tensor out0;
  detail::check(opsmith_searchsorted(
      sorted_sequence.handle(), self.handle(), out_int32, right, side.c_str(), sorter.handle(),
      out0.slot()));
  return out0;
}
inline Tensor Tensor::searchsorted(
    const Tensor& sorted_sequence, bool out_int32, bool right, Text side,
    const Tensor& sorter) const {
  return ::opsmith::searchsorted(sorted_sequence, *this, out_int32, right, side, sorter);
}

/** Where each value would go in a sorted sequence to keep it sorted. */
inline Tensor searchsorted_scalar(
    const Tensor& sorted_sequence, const Scalar& self, bool out_int32 = false, bool right = false,
    Text side = {}, const Tensor& sorter = absent<Tensor>()) {
  Tensor out0;
  detail::check(opsmith_searchsorted_scalar(
      sorted_sequence.handle(), self, out_int32, right, side.c_str(), sorter.handle(),
      out0.slot()));
  return out0;
}
inline Tensor searchsorted(
    const Tensor& sorted_sequence, const Scalar& self, bool out_int32 = false, bool right = false,
    Text side = {}, const Tensor& sorter = absent<Tensor>()) {
  return ::opsmith::searchsorted_scalar(sorted_sequence, self, out_int32, right, side, sorter);
}

/** The bucket between sorted `boundaries` in which each value falls. */
inline Tensor bucketize(
    const Tensor& self, const Tensor& boundaries, bool out_int32 = false, bool right = false) {
  Tensor out0;
  detail::check(opsmith_bucketize(
      self.handle(), boundaries.handle(), out_int32, right, out0.slot()));
  return out0;
}
inline Tensor Tensor::bucketize(const Tensor& boundaries, bool out_int32, bool right) const {
  return ::opsmith::bucketize(*this, boundaries, out_int32, right);
}

/** The bucket between sorted `boundaries` in which each value falls. */
inline Tensor bucketize_scalar(
    const Scalar& self, const Tensor& boundaries, bool out_int32 = false, bool right = false) {
  Tensor out0;
  detail::check(opsmith_bucketize_scalar(self, boundaries.handle(), out_int32, right, out0.slot()));
  return out0;
}
inline Tensor bucketize(
    const Scalar& self, const Tensor& boundaries, bool out_int32 = false, bool right = false) {
  return ::opsmith::bucketize_scalar(self, boundaries, out_int32, right);
}

/**
 * The distinct values, each element's index among them, and their counts. A result that was not
 * asked for is empty.
 */
inline std::tuple<Tensor, Tensor, Tensor> unique_flat(
    const Tensor& self, bool sorted = true, bool return_inverse = false,
    bool return_counts = false) {
  Tensor out0;
  Tensor out1;
  Tensor out2;
  detail::check(opsmith_unique_flat(
      self.handle(), sorted, return_inverse, return_counts, out0.slot(), out1.slot(), out2.slot()));
  return {std::move(out0), std::move(out1), std::move(out2)};
}
inline std::tuple<Tensor, Tensor, Tensor> Tensor::unique_flat(
    bool sorted, bool return_inverse, bool return_counts) const {
  return ::opsmith::unique_flat(*this, sorted, return_inverse, return_counts);
}

/** The distinct slices along `dim`, each slice's index among them, and their counts. */
inline std::tuple<Tensor, Tensor, Tensor> unique_dim(
    const Tensor& self, std::int64_t dim, bool sorted = true, bool return_inverse = false,
    bool return_counts = false) {
  Tensor out0;
  Tensor out1;
  Tensor out2;
  detail::check(opsmith_unique_dim(
      self.handle(), dim, sorted, return_inverse, return_counts, out0.slot(), out1.slot(),
      out2.slot()));
  return {std::move(out0), std::move(out1), std::move(out2)};
}
inline std::tuple<Tensor, Tensor, Tensor> Tensor::unique_dim(
    std::int64_t dim, bool sorted, bool return_inverse, bool return_counts) const {
  return ::opsmith::unique_dim(*this, dim, sorted, return_inverse, return_counts);
}

/** One value from each run of equal neighbours, each element's run, and the runs' lengths. */
inline std::tuple<Tensor, Tensor, Tensor> unique_consecutive(
    const Tensor& self, bool return_inverse = false, bool return_counts = false,
    std::optional<std::int64_t> dim = {}) {
  Tensor out0;
  Tensor out1;
  Tensor out2;
  detail::check(opsmith_unique_consecutive(
      self.handle(), return_inverse, return_counts, detail::address(dim), out0.slot(),
      out1.slot(), out2.slot()));
  return {std::move(out0), std::move(out1), std::move(out2)};
}
inline std::tuple<Tensor, Tensor, Tensor> Tensor::unique_consecutive(
    bool return_inverse, bool return_counts, std::optional<std::int64_t> dim) const {
  return ::opsmith::unique_consecutive(*this, return_inverse, return_counts, dim);
}

/** How often each non-negative integer occurs, or the sum of its `weights`. */
inline Tensor bincount(
    const Tensor& self, const Tensor& weights = absent<Tensor>(), std::int64_t minlength = 0) {
  Tensor out0;
  detail::check(opsmith_bincount(self.handle(), weights.handle(), minlength, out0.slot()));
  return out0;
}
inline Tensor Tensor::bincount(const Tensor& weights, std::int64_t minlength) const {
  return ::opsmith::bincount(*this, weights, minlength);
}

/** Counts the elements in `bins` equal bins from `min` to `max`. */
inline Tensor histc(
    const Tensor& self, std::int64_t bins = 100, const Scalar& min = 0, const Scalar& max = 0) {
  Tensor out0;
  detail::check(opsmith_histc(self.handle(), bins, min, max, out0.slot()));
  return out0;
}
inline Tensor Tensor::histc(std::int64_t bins, const Scalar& min, const Scalar& max) const {
  return ::opsmith::histc(*this, bins, min, max);
}

/** Counts the elements in each bin, and gives the bins' edges. */
inline std::tuple<Tensor, Tensor> histogram(
    const Tensor& self, const Tensor& bins, const Tensor& weight = absent<Tensor>(),
    bool density = false) {
  Tensor out0;
  Tensor out1;
  detail::check(opsmith_histogram(
      self.handle(), bins.handle(), weight.handle(), density, out0.slot(), out1.slot()));
  return {std::move(out0), std::move(out1)};
}
inline std::tuple<Tensor, Tensor> Tensor::histogram(
    const Tensor& bins, const Tensor& weight, bool density) const {
  return ::opsmith::histogram(*this, bins, weight, density);
}

/** Counts the elements in each bin, and gives the bins' edges. */
inline std::tuple<Tensor, Tensor> histogram_count(
    const Tensor& self, std::int64_t bins = 100, const Optional<Span<double>>& range = {},
    const Tensor& weight = absent<Tensor>(), bool density = false) {
  Tensor out0;
  Tensor out1;
  detail::check(opsmith_histogram_count(
      self.handle(), bins, range.data(), range.size(), weight.handle(), density, out0.slot(),
      out1.slot()));
  return {std::move(out0), std::move(out1)};
}
inline std::tuple<Tensor, Tensor> histogram(
    const Tensor& self, std::int64_t bins = 100, const Optional<Span<double>>& range = {},
    const Tensor& weight = absent<Tensor>(), bool density = false) {
  return ::opsmith::histogram_count(self, bins, range, weight, density);
}
inline std::tuple<Tensor, Tensor> Tensor::histogram(
    std::int64_t bins, const Optional<Span<double>>& range, const Tensor& weight,
    bool density) const {
  return ::opsmith::histogram_count(*this, bins, range, weight, density);
}

/** Counts the points in a grid of bins, and gives each dimension's edges. */
inline std::tuple<Tensor, std::vector<Tensor>> histogramdd(
    const Tensor& self, const Ints<1>& bins, const Optional<Span<double>>& range = {},
    const Tensor& weight = absent<Tensor>(), bool density = false) {
  Tensor out0;
  TensorList out1;
  detail::check(opsmith_histogramdd(
      self.handle(), bins.data(), bins.size(), range.data(), range.size(), weight.handle(),
      density, out0.slot(), out1.slot()));
  return {std::move(out0), detail::items(out1)};
}
inline std::tuple<Tensor, std::vector<Tensor>> Tensor::histogramdd(
    const Ints<1>& bins, const Optional<Span<double>>& range, const Tensor& weight,
    bool density) const {
  return ::opsmith::histogramdd(*this, bins, range, weight, density);
}

/** Counts the points in a grid of bins, and gives each dimension's edges. */
inline std::tuple<Tensor, std::vector<Tensor>> histogramdd_count(
    const Tensor& self, std::int64_t bins, const Optional<Span<double>>& range = {},
    const Tensor& weight = absent<Tensor>(), bool density = false) {
  Tensor out0;
  TensorList out1;
  detail::check(opsmith_histogramdd_count(
      self.handle(), bins, range.data(), range.size(), weight.handle(), density, out0.slot(),
      out1.slot()));
  return {std::move(out0), detail::items(out1)};
}
inline std::tuple<Tensor, std::vector<Tensor>> histogramdd(
    const Tensor& self, std::int64_t bins, const Optional<Span<double>>& range = {},
    const Tensor& weight = absent<Tensor>(), bool density = false) {
  return ::opsmith::histogramdd_count(self, bins, range, weight, density);
}
inline std::tuple<Tensor, std::vector<Tensor>> Tensor::histogramdd(
    std::int64_t bins, const Optional<Span<double>>& range, const Tensor& weight,
    bool density) const {
  return ::opsmith::histogramdd_count(*this, bins, range, weight, density);
}

/** Counts the points in a grid of bins, and gives each dimension's edges. */
inline std::tuple<Tensor, std::vector<Tensor>> histogramdd_edges(
    const Tensor& self, const Span<Tensor>& bins, const Optional<Span<double>>& range = {},
    const Tensor& weight = absent<Tensor>(), bool density = false) {
  Tensor out0;
  TensorList out1;
  detail::check(opsmith_histogramdd_edges(
      self.handle(), reinterpret_cast<opsmith_tensor* const*>(bins.data()), bins.size(),
      range.data(), range.size(), weight.handle(), density, out0.slot(), out1.slot()));
  return {std::move(out0), detail::items(out1)};
}
inline std::tuple<Tensor, std::vector<Tensor>> histogramdd(
    const Tensor& self, const Span<Tensor>& bins, const Optional<Span<double>>& range = {},
    const Tensor& weight = absent<Tensor>(), bool density = false) {
  return ::opsmith::histogramdd_edges(self, bins, range, weight, density);
}
inline std::tuple<Tensor, std::vector<Tensor>> Tensor::histogramdd(
    const Span<Tensor>& bins, const Optional<Span<double>>& range, const Tensor& weight,
    bool density) const {
  return ::opsmith::histogramdd_edges(*this, bins, range, weight, density);
}

}  // namespace cpp
}  // namespace opsmith
