// The updates beyond SGD, Adam and RMSprop, as their papers give them and with PyTorch's choices.
#include <ATen/Dispatch.h>
#include <ATen/TensorOperators.h>
#include <ATen/ops/pow.h>
#include <ATen/ops/where.h>

#include "abi/refusal.h"
#include "memory/bytes.h"
#include "optim/rows.h"

namespace opsmith::optim {
namespace {

constexpr int64_t kMostIterations = 99;

// Counts a step, and gives its number.
at::Tensor counted(const Row& row) {
  row.start();
  advance(row.state[0]);
  return row.state[0].reshape({}).to(at::kDouble);
}

at::Tensor real_slope(const Row& row, bool maximize, double weight_decay) {
  return as_pairs(native::eager(slope(row, maximize, weight_decay).to_dense()));
}

// What a mean that started at zero has to be divided by.
at::Tensor correction(double beta, const at::Tensor& count) { return 1 - at::pow(beta, count); }

void average_squares(const at::Tensor& mean, const at::Tensor& value, double beta) {
  mean.mul_(beta).addcmul_(value, value, 1 - beta);
}

void shrink(const at::Tensor& parameter, const at::Tensor& lr, double weight_decay) {
  if (weight_decay != 0) parameter.addcmul_(parameter, lr, -weight_decay);
}

// Applies the weight decay, brings Adam's two means up to date, and gives the gradient and them.
std::array<at::Tensor, 3> moments(const auto& rule, const Row& row, const at::Tensor& lr) {
  const bool is_apart = rule.decoupled_weight_decay;
  if (is_apart) shrink(row.parameter, lr, rule.weight_decay);
  const at::Tensor grad = real_slope(row, rule.maximize, is_apart ? 0 : rule.weight_decay);
  const at::Tensor mean = as_pairs(row.state.end()[-2]), square = as_pairs(row.state.end()[-1]);
  mean.lerp_(grad, 1 - rule.betas[0]);
  average_squares(square, grad, rule.betas[1]);
  return {grad, mean, square};
}

void check_real(const std::vector<Row>& rows, const char* optimizer) {
  for (const Row& row : rows) {
    TORCH_CHECK(row.parameter.is_floating_point(), optimizer, " needs real parameters, but number ",
                row.index, " is ", row.parameter.toString());
  }
}

at::Tensor root_mean_square(const at::Tensor& values) {
  return values.norm().to(at::kDouble) / std::sqrt(values.numel());
}

double epsilon_of(const at::Tensor& tensor) {
  return AT_DISPATCH_FLOATING_TYPES_AND2(
      at::kHalf, at::kBFloat16, tensor.scalar_type(), "Adafactor",
      [] { return double(std::numeric_limits<scalar_t>::epsilon()); });
}

// Newton-Schulz steps in bfloat16, which take the singular values near to one.
at::Tensor orthogonalised(const Muon& rule, const at::Tensor& matrix) {
  const auto [a, b, c] = rule.ns_coefficients;
  const bool is_tall = matrix.size(0) > matrix.size(1);
  at::Tensor wide = (is_tall ? matrix.t() : matrix).to(at::kBFloat16);
  wide = wide / wide.norm().clamp_min(rule.eps);
  for (int64_t i = 0; i < rule.ns_steps; ++i) {
    const at::Tensor gram = wide.mm(wide.t());
    wide = wide.addmm(gram.addmm(gram, gram, b, c), wide, a);
  }
  return is_tall ? wide.t() : wide;
}

}  // namespace

void update(const Adadelta& rule, const Step& step) {
  const c10::NoGradGuard no_grad;
  for (const Row& row : rows_of<Adadelta>(step)) {
    counted(row);
    const at::Tensor grad = real_slope(row, rule.maximize, rule.weight_decay);
    const at::Tensor slopes = as_pairs(row.state[1]), moves = as_pairs(row.state[2]);
    average_squares(slopes, grad, rule.rho);
    const at::Tensor move = (moves + rule.eps).sqrt_().div_((slopes + rule.eps).sqrt_()).mul_(grad);
    average_squares(moves, move, rule.rho);
    descend(as_pairs(row.parameter), move, rate_of(step));
  }
}

void update(const Adafactor& rule, const Step& step) {
  const c10::NoGradGuard no_grad;
  const std::vector<Row> rows = rows_of<Adafactor>(step);
  check_real(rows, "Adafactor");
  for (const Row& row : rows) {
    const bool is_factored = row.parameter.dim() > 1;
    row.start({true, is_factored, is_factored, !is_factored});
    advance(row.state[0]);
    const at::Tensor count = row.state[0].reshape({}).to(at::kDouble), lr = rate_of(step);
    const at::Tensor rate =
        root_mean_square(row.parameter).clamp_min(rule.eps.second) * count.rsqrt().minimum(lr);
    shrink(row.parameter, lr, rule.weight_decay);

    const double floor = rule.eps.first.value_or(epsilon_of(row.parameter));
    const at::Tensor grad = slope(row, rule.maximize, 0), squares = grad.square();
    const at::Tensor weight = count.pow(rule.beta2_decay).to(grad.dtype());
    at::Tensor variance;
    if (is_factored) {
      const at::Tensor by_row = row.state[1].lerp_(squares.mean(-1, true), weight);
      const at::Tensor by_column = row.state[2].lerp_(squares.mean(-2, true), weight);
      variance = by_row * by_column / by_row.mean(-2, true).clamp_min(floor);
    } else {
      variance = row.state[3].lerp_(squares, weight);
    }
    const at::Tensor move = variance.clamp_min(floor * floor).rsqrt_().mul_(grad);
    descend(row.parameter, move, rate / (root_mean_square(move) / rule.d).clamp_min(1));
  }
}

void update(const Adagrad& rule, const Step& step) {
  const c10::NoGradGuard no_grad;
  for (const Row& row : rows_of<Adagrad>(step)) {
    row.start(1,
              [&](const at::Tensor& sum) { as_pairs(sum).fill_(rule.initial_accumulator_value); });
    const at::Tensor rate = rate_of(step) / (1 + (counted(row) - 1) * rule.lr_decay);
    const at::Tensor grad = real_slope(row, rule.maximize, rule.weight_decay);
    const at::Tensor spread = as_pairs(row.state[1]).addcmul_(grad, grad).sqrt().add_(rule.eps);
    // An element that a sparse gradient lacks stays as it is, even where `spread` is zero.
    const at::Tensor move = grad / spread;
    descend(as_pairs(row.parameter), row.grad.is_sparse() ? move.masked_fill(grad == 0, 0) : move,
            rate);
  }
}

void update(const Adamax& rule, const Step& step) {
  const c10::NoGradGuard no_grad;
  for (const Row& row : rows_of<Adamax>(step)) {
    const at::Tensor rate = rate_of(step) / correction(rule.betas[0], counted(row));
    const at::Tensor grad = real_slope(row, rule.maximize, rule.weight_decay);
    const at::Tensor mean = as_pairs(row.state[1]).lerp_(grad, 1 - rule.betas[0]);
    const at::Tensor peak =
        as_pairs(row.state[2]).mul_(rule.betas[1]).clamp_min_(grad.abs() + rule.eps);
    descend(as_pairs(row.parameter), mean / peak, rate);
  }
}

void update(const Asgd& rule, const Step& step) {
  const c10::NoGradGuard no_grad;
  const at::Tensor lr = rate_of(step);
  for (const Row& row : rows_of<Asgd>(step)) {
    row.start(1, [&](const at::Tensor& eta) { eta.copy_(lr); });
    row.start(2, [](const at::Tensor& mu) { mu.fill_(1); });
    const at::Tensor count = counted(row), &eta = row.state[1], &mu = row.state[2];
    const at::Tensor grad = real_slope(row, rule.maximize, rule.weight_decay);
    const at::Tensor parameter = as_pairs(row.parameter);
    descend(parameter, grad.add(parameter, rule.lambd), eta.reshape({}));
    as_pairs(row.state[3]).lerp_(parameter, mu.reshape({}).to(parameter.dtype()));
    eta.copy_(lr / (1 + count * lr * rule.lambd).pow(rule.alpha));
    mu.copy_((count - rule.t0).clamp_min(1).reciprocal());
  }
}

void update(const Muon& rule, const Step& step) {
  const c10::NoGradGuard no_grad;
  const std::string scaling = rule.adjust_lr_fn.value_or("original");
  if (scaling != "original" && scaling != "match_rms_adamw")
    refuse("adjust_lr_fn must be 'original' or 'match_rms_adamw', not '", scaling, "'");
  if (rule.ns_steps > kMostIterations)
    refuse("ns_steps can be at most ", kMostIterations, ", not ", rule.ns_steps);
  const std::vector<Row> rows = rows_of<Muon>(step);
  check_real(rows, "Muon");
  for (const Row& row : rows) {
    if (row.parameter.dim() != 2)
      refuse("Muon updates only matrices, but parameter ", row.index, " is ",
             row.parameter.sizes());
  }
  for (const Row& row : rows) {
    row.start();
    const at::Tensor mean = row.state[0].lerp_(row.grad, 1 - rule.momentum);
    const at::Tensor move =
        orthogonalised(rule, rule.nesterov ? row.grad.lerp(mean, rule.momentum) : mean);
    const double height = move.size(0), width = move.size(1);
    const double scale = scaling == "original" ? std::sqrt(std::max(1.0, height / width))
                                               : 0.2 * std::sqrt(std::max(height, width));
    shrink(row.parameter, rate_of(step), rule.weight_decay);
    row.parameter.addcmul_(move.to(row.parameter.dtype()), rate_of(step), -scale);
  }
}

void update(const NAdam& rule, const Step& step) {
  const c10::NoGradGuard no_grad;
  const auto momentum_at = [&](const at::Tensor& count) {
    return rule.betas[0] * (1 - 0.5 * at::pow(0.96, count * rule.momentum_decay));
  };
  for (const Row& row : rows_of<NAdam>(step)) {
    row.start(1, [](const at::Tensor& product) { product.fill_(1); });
    const at::Tensor count = counted(row), lr = rate_of(step);
    const auto [grad, mean, square] = moments(rule, row, lr);
    const at::Tensor now = momentum_at(count), next = momentum_at(count + 1);
    const at::Tensor product = row.state[1].mul_(now.to(row.state[1].dtype())).to(at::kDouble);
    const at::Tensor spread = (square / correction(rule.betas[1], count)).sqrt_().add_(rule.eps);
    descend(as_pairs(row.parameter), grad / spread, lr * (1 - now) / (1 - product));
    descend(as_pairs(row.parameter), mean / spread, lr * next / (1 - product * next));
  }
}

void update(const RAdam& rule, const Step& step) {
  const c10::NoGradGuard no_grad;
  // The length of the plain moving average that is as steady as the mean square, in the end.
  const double longest = 2 / (1 - rule.betas[1]) - 1;
  for (const Row& row : rows_of<RAdam>(step)) {
    const at::Tensor count = counted(row), lr = rate_of(step);
    const auto [grad, mean, square] = moments(rule, row, lr);
    const at::Tensor seen = correction(rule.betas[1], count);
    const at::Tensor length = longest - 2 * count * (1 - seen) / seen;
    const at::Tensor trust =
        (length - 4) * (length - 2) * longest / ((longest - 4) * (longest - 2) * length);
    const at::Tensor adapted = mean * (trust * seen).sqrt() / square.sqrt().add_(rule.eps);
    descend(as_pairs(row.parameter), at::where(length > 5, adapted, mean),
            lr / correction(rule.betas[0], count));
  }
}

void update(const Rprop& rule, const Step& step) {
  const c10::NoGradGuard no_grad;
  for (const Row& row : rows_of<Rprop>(step)) {
    row.start(2, [&](const at::Tensor& sizes) { as_pairs(sizes).copy_(rate_of(step)); });
    counted(row);
    const at::Tensor grad = real_slope(row, rule.maximize, 0);
    const at::Tensor last = as_pairs(row.state[1]), sizes = as_pairs(row.state[2]);
    const at::Tensor agreement = grad * last, has_turned = agreement < 0;
    sizes.copy_(at::where(has_turned, sizes * rule.etas[0],
                          at::where(agreement > 0, sizes * rule.etas[1], sizes)));
    sizes.clamp_(rule.step_sizes[0], rule.step_sizes[1]);
    last.copy_(grad).masked_fill_(has_turned, 0);
    as_pairs(row.parameter).addcmul_(last.sign(), sizes, -1);
  }
}

void update(const SparseAdam& rule, const Step& step) {
  const c10::NoGradGuard no_grad;
  const std::vector<Row> rows = rows_of<SparseAdam>(step);
  check_real(rows, "SparseAdam");
  for (const Row& row : rows) {
    TORCH_CHECK(row.grad.is_sparse(), "SparseAdam does not support dense gradients; use Adam");
  }
  for (const Row& row : rows) {
    const at::Tensor count = counted(row), sparse = slope(row, rule.maximize, 0).coalesce();
    native::OptionalTensors places;
    for (const at::Tensor& index : sparse._indices().unbind()) places.push_back(index);
    const at::Tensor grad = sparse._values();
    const at::Tensor mean = row.state[1].index(places).lerp_(grad, 1 - rule.betas[0]);
    const at::Tensor square = row.state[2].index(places);
    average_squares(square, grad, rule.betas[1]);
    row.state[1].index_put_(places, mean);
    row.state[2].index_put_(places, square);
    const at::Tensor rate =
        rate_of(step) * correction(rule.betas[1], count).sqrt() / correction(rule.betas[0], count);
    const at::Tensor values = row.parameter.index(places);
    descend(values, mean / square.sqrt().add_(rule.eps), rate);
    row.parameter.index_put_(places, values);
  }
}

}  // namespace opsmith::optim
