// torch::nn::init is not used: it takes no generator, and has no truncated normal.
#include "optim/init.h"

#include <ATen/ops/empty_like.h>
#include <ATen/ops/linalg_qr.h>
#include <ATen/ops/randperm.h>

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

constexpr int kMostRounds = 1000;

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
  init::uniform(self, -bound, bound, generator);
}

void normal(const at::Tensor& self, double mean, double std, Source generator) {
  const c10::NoGradGuard no_grad;
  self.normal_(mean, std, generator);
}

void trunc_normal(const at::Tensor& self, double mean, double std, double low, double high,
                  Source generator) {
  if (!(std > 0)) refuse("std must be positive, but is ", std);
  if (!(low <= high)) refuse("a must not be above b, but they are ", low, " and ", high);
  if (self.is_meta() || self.numel() == 0) return;
  const c10::NoGradGuard no_grad;
  const auto share_below = [&](double x) { return (1 + std::erf((x - mean) / std / sqrt2)) / 2; };
  const bool is_wide = share_below(high) - share_below(low) > 0.3 || std::isinf(high - low);
  const double peak = (std::clamp(mean, low, high) - mean) / std;
  // Fills `values`, and tells which to reject. A narrow range is drawn evenly, and then thinned.
  const auto draw = [&](const at::Tensor& values) -> at::Tensor {
    if (is_wide) return values.normal_(mean, std, generator).lt(low).logical_or_(values.gt(high));
    const at::Tensor scores = values.uniform_(low, high, generator).sub(mean).div_(std);
    const at::Tensor chances = at::empty_like(values).uniform_(0, 1, generator);
    return chances.log_().gt(scores.pow_(2).mul_(-0.5).add_(peak * peak / 2));
  };
  at::Tensor is_rejected = draw(self);
  for (int round = 0; round < kMostRounds && is_rejected.any().item<bool>(); ++round) {
    const at::Tensor values = at::empty_like(self), is_rejected_again = draw(values);
    self.copy_(values.where(is_rejected, self));
    is_rejected.logical_and_(is_rejected_again);
  }
  if (!is_rejected.any().item<bool>()) return;
  // Inverting the distribution function ends what rejection might never.
  const at::Tensor rest = at::empty_like(self, self.options().dtype(at::kDouble));
  rest.uniform_(2 * share_below(low) - 1, 2 * share_below(high) - 1, generator);
  self.copy_(
      rest.erfinv_().mul_(std * sqrt2).add_(mean).clamp_(low, high).where(is_rejected, self));
}

void dirac(const at::Tensor& self, int64_t groups) {
  if (self.dim() < 3 || self.dim() > 5) refuse("a convolution's weight has 3, 4 or 5 dimensions");
  if (groups <= 0 || self.size(0) % groups) refuse("groups must divide the first dimension");
  const c10::NoGradGuard no_grad;
  at::Tensor centres = self.zero_();
  while (centres.dim() > 2) centres = centres.select(-1, centres.size(-1) / 2);
  centres.unflatten(0, {groups, self.size(0) / groups}).diagonal(0, 1, 2).fill_(1);
}

void sparse(const at::Tensor& self, double sparsity, double std, Source generator) {
  if (self.dim() != 2) refuse("Only tensors with 2 dimensions are supported");
  if (!(sparsity >= 0 && sparsity <= 1)) refuse("sparsity must be from 0 to 1, not ", sparsity);
  const c10::NoGradGuard no_grad;
  if (self.normal_(0, std, generator).numel() == 0) return;
  const int64_t rows = self.size(0), zeros = std::ceil(sparsity * rows);
  for (int64_t column = 0; column < self.size(1); ++column) {
    const at::Tensor chosen = at::randperm(rows, at::kLong).slice(0, 0, zeros);
    self.select(1, column).index_fill_(0, chosen.to(self.device()), 0);
  }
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
