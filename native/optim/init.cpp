// torch::nn::init is not used: it takes no generator, and has no truncated normal.
#include "optim/init.h"

#include <ATen/ops/empty_like.h>
#include <ATen/ops/linalg_qr.h>

#include <numbers>

#include "abi/refusal.h"
#include "ops/fill.h"

namespace opsmith::init {
namespace {

using std::numbers::sqrt2;

constexpr std::pair<std::string_view, double> kGains[] = {
    {"linear", 1},           {"conv1d", 1},           {"conv2d", 1},           {"conv3d", 1},
    {"conv_transpose1d", 1}, {"conv_transpose2d", 1}, {"conv_transpose3d", 1}, {"sigmoid", 1},
    {"tanh", 5.0 / 3},       {"relu", sqrt2},         {"selu", 0.75}};

struct Fans {
  int64_t in, out;
};

Fans fans_of(const at::Tensor& weight) {
  if (weight.dim() < 2)
    refuse("a weight needs at least 2 dimensions to have a fan-in and a fan-out");
  const int64_t window = c10::multiply_integers(weight.sizes().slice(2));
  return {weight.size(1) * window, weight.size(0) * window};
}

}  // namespace

double gain(std::string_view nonlinearity, std::optional<double> slope) {
  if (nonlinearity == "leaky_relu") return std::sqrt(2 / (1 + std::pow(slope.value_or(0.01), 2)));
  for (const auto& [name, value] : kGains) {
    if (name == nonlinearity) return value;
  }
  refuse("Unsupported nonlinearity ", nonlinearity);
}

double xavier_std(const at::Tensor& self, double gain) {
  const auto [in, out] = fans_of(self);
  return gain * std::sqrt(2 / std::max(double(in) + double(out), 1.0));
}

double kaiming_std(const at::Tensor& self, double slope, std::string_view mode,
                   std::string_view nonlinearity) {
  if (mode != "fan_in" && mode != "fan_out") {
    refuse("mode must be 'fan_in' or 'fan_out', not '", mode, "'");
  }
  const auto [in, out] = fans_of(self);
  return gain(nonlinearity, slope) / std::sqrt(std::max<int64_t>(mode == "fan_in" ? in : out, 1));
}

void constant(const at::Tensor& self, const at::Scalar& value) {
  const c10::NoGradGuard no_grad;
  native::check_fill(value, self.scalar_type());
  self.fill_(value);
}

void eye(const at::Tensor& self) {
  const c10::NoGradGuard no_grad;
  if (self.dim() != 2) refuse("Only tensors with 2 dimensions are supported");
  self.zero_().diagonal().fill_(1);
}

void uniform(const at::Tensor& self, double low, double high, Source generator) {
  const c10::NoGradGuard no_grad;
  self.uniform_(low, high, generator);
}

void uniform_with_std(const at::Tensor& self, double std, Source generator) {
  const double bound = std::numbers::sqrt3 * std;
  uniform(self, -bound, bound, generator);
}

void normal(const at::Tensor& self, double mean, double std, Source generator) {
  const c10::NoGradGuard no_grad;
  self.normal_(mean, std, generator);
}

void trunc_normal(const at::Tensor& self, double mean, double std, double low, double high,
                  Source generator) {
  if (!(std > 0)) refuse("std must be positive, but is ", std);
  const c10::NoGradGuard no_grad;
  const double scale = std * sqrt2;
  const at::Tensor drawn = at::empty_like(self, self.options().dtype(at::kDouble));
  drawn.uniform_(std::erf((low - mean) / scale), std::erf((high - mean) / scale), generator);
  self.copy_(drawn.erfinv_().mul_(scale).add_(mean).clamp_(low, high));
}

void orthogonal(const at::Tensor& self, double gain, Source generator) {
  const c10::NoGradGuard no_grad;
  const int64_t columns = fans_of(self).in, rows = self.size(0);
  const at::Tensor drawn = self.new_empty({rows, columns}).normal_(0, 1, generator);
  const auto [q, r] = at::linalg_qr(rows < columns ? drawn.t() : drawn);
  // Fixing the signs makes the distribution uniform.
  const at::Tensor tall = q.mul(r.diagonal().sign()).mul(gain);
  self.copy_((rows < columns ? tall.t() : tall).reshape(self.sizes()));
}

}  // namespace opsmith::init
