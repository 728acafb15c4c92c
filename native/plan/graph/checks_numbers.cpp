// Arithmetic that traps, and the numerical libraries, which trust their callers.
#include <set>

#include "ops/arithmetic.h"
#include "ops/guards.h"
#include "plan/graph/checks.h"

namespace opsmith::plan::checks {

void division(const Given& given) {
  if (!given.has("rounding_mode")) return;
  native::check_division(given.tensor("self"), given.tensor("other"),
                         given["rounding_mode"].toStringView());
}

// It divides by an argument that it has cast to the tensors' dtype.
void floating(const Given& given) {
  TORCH_CHECK(given.tensor("self").is_floating_point(), "`self` must hold floating-point numbers");
}

void magnitudes(const Given& given) {
  guards::has_magnitudes(given.tensor("self"), given.tensor("other"));
}

void trials(const Given& given) { guards::trials(given.tensor("count"), given.tensor("prob")); }

void concentrations(const Given& given) { guards::concentrations(given.tensor("self")); }

void eigenvalues(const Given& given) { guards::finite_for_lapack(given.values[0].toTensor()); }

void fourier(const Given& given) {
  const at::Tensor self = given.tensor("self");
  const std::vector<int64_t> dims = given.integers("dim");
  const auto has_points = [&](int64_t d) { return d >= 0 && d < self.dim() && self.size(d) > 0; };
  TORCH_CHECK(std::ranges::all_of(dims, has_points) &&
                  std::set(dims.begin(), dims.end()).size() == dims.size() &&
                  (!dims.empty() || given.has("forward")),
              "a tensor of the shape ", self.sizes(), " has no transform over ", dims);
  TORCH_CHECK(given.has("onesided") ? self.is_floating_point() : self.is_complex(),
              "it cannot transform a ", self.toString());
  if (!given.has("last_dim_size")) return;
  const int64_t points = given.integer("last_dim_size");
  TORCH_CHECK(points > 0 && points / 2 < self.size(dims.back()), self.size(dims.back()),
              " frequencies do not give ", points, " points");
}

void distances(const Given& given) {
  const at::Tensor self = given.tensor("self");
  TORCH_CHECK(self.dim() == 2 && self.size(0) > 0, "`self` must be a matrix with rows");
}

// The kernel takes a stride that is not above 1 to be 1.
void median(const Given& given) {
  const at::Tensor self = given.tensor("self");
  const int64_t dim = given.integer("dim");
  TORCH_CHECK(self.dim() == 0 || self.numel() == 0 || self.size(dim) == 1 || self.stride(dim) > 0,
              "`self` repeats one element along `dim`");
}

void distances_backward(const Given& given) {
  const torch::jit::Stack results = given.forward({}, "_forward");
  for (const char* name : {"grad", "cdist", "pdist"}) given.expect_like(name, results[0]);
  given.expect_dense({"pdist"});
}

// A bin is found by scaling, and a width that overflows makes it NaN.
void histogram(const Given& given) {
  const at::Tensor self = given.tensor("self");
  double most = self.scalar_type() == at::kDouble ? 1e290 : 1e28;
  if (self.scalar_type() == at::kHalf) most = 3e4;
  std::vector<double> bounds;
  if (given.has("range")) bounds = given["range"].toDoubleVector();
  if (given.has("min"))
    bounds = {given["min"].toScalar().toDouble(), given["max"].toScalar().toDouble()};
  for (const double bound : bounds)
    TORCH_CHECK(std::abs(bound) <= most, "a bin cannot end at ", bound);
  if (!self.is_floating_point() || (bounds.size() >= 2 && bounds[0] != bounds[1])) return;
  TORCH_CHECK(!self.abs().gt(most).any().item<bool>(), "a bin cannot end beyond ", most);
}

}  // namespace opsmith::plan::checks
