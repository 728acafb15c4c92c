#include "optim/updates.h"

#include <ATen/ops/_foreach_sub.h>
#include <ATen/ops/_fused_adam.h>
#include <ATen/ops/_fused_adamw.h>
#include <ATen/ops/full.h>

#include "memory/bytes.h"
#include "ops/optimizers.h"
#include "optim/rows.h"

namespace opsmith::optim {
namespace {

using Tensors = std::vector<at::Tensor>;

// The arguments of one launch of the fused kernel, which takes one dtype on one device.
struct AdamBatch {
  enum Column { kParameter, kGrad, kMean, kSquare, kMaximum, kCount };
  using Line = std::array<at::Tensor, kCount>;

  void add(const Line& line, const at::Tensor& step) {
    for (int c = 0; c < kCount; ++c) {
      if (line[c].defined()) columns[c].push_back(as_pairs(line[c]));
    }
    steps.push_back(step);
  }

  bool takes(const at::Tensor& parameter) const {
    const at::Tensor& first = columns[kParameter][0];
    return first.dtype() == parameter.dtype() && first.device() == parameter.device();
  }

  void run(const Adam& rule, const at::Tensor& lr) const {
    const auto& [parameters, grads, means, squares, maxima] = columns;
    const auto moved = [&](const std::optional<at::Tensor>& tensor) {
      return tensor ? std::optional(tensor->to(steps[0].device())) : std::nullopt;
    };
    const auto scale = moved(rule.grad_scale), found_inf = moved(rule.found_inf);
    native::prepare_fused_adam(parameters, grads, means, squares, maxima, steps, rule.amsgrad,
                               scale.has_value());
    advance(steps);
    const auto launch = [&](auto... arguments) {
      rule.decoupled_weight_decay ? at::_fused_adamw_(arguments...)
                                  : at::_fused_adam_(arguments...);
    };
    using List = at::TensorList;
    launch(List(parameters), List(grads), List(means), List(squares), List(maxima), List(steps), lr,
           rule.betas[0], rule.betas[1], rule.weight_decay, rule.eps, rule.amsgrad, rule.maximize,
           scale, found_inf);
    // A skipped step does not count.
    if (found_inf) at::_foreach_sub_(steps, Tensors(steps.size(), *found_inf));
  }

  std::array<Tensors, kCount> columns;
  Tensors steps;
};

bool suits_the_kernel(const AdamBatch::Line& line) {
  return std::ranges::all_of(line, [&](const at::Tensor& t) {
    return !t.defined() || (!t.is_complex() && !t.is_neg() && !t._is_zerotensor() &&
                            native::is_laid_out_like(line[AdamBatch::kParameter], t));
  });
}

void update_through_copies(const Adam& rule, const AdamBatch::Line& line, const at::Tensor& step,
                           const at::Tensor& lr) {
  AdamBatch::Line dense;
  for (size_t c = 0; c < line.size(); ++c) {
    if (line[c].defined()) dense[c] = native::resolved(line[c]).contiguous();
  }
  AdamBatch batch;
  batch.add(dense, step);
  batch.run(rule, lr);
  for (size_t c = 0; c < line.size(); ++c) {
    // The gradient changes only when the kernel unscales it.
    if (!dense[c].is_same(line[c]) && (c != AdamBatch::kGrad || rule.grad_scale)) {
      line[c].copy_(dense[c]);
    }
  }
}

}  // namespace

void update(const Sgd& rule, const Step& step) {
  const c10::NoGradGuard no_grad;
  const at::Tensor lr = rate_of(step);
  for (const Row& row : rows_of<Sgd>(step)) {
    at::Tensor direction = slope(row, rule.maximize, rule.weight_decay);
    if (rule.momentum != 0) {
      at::Tensor& velocity = row.state[0];
      if (velocity.defined()) {
        velocity.mul_(rule.momentum).add_(direction, 1 - rule.dampening);
      } else {
        velocity = direction.to_dense().clone();
      }
      direction = rule.nesterov ? direction.to_dense().add(velocity, rule.momentum) : velocity;
    }
    descend(row.parameter, direction, lr);
  }
}

void update(const Adam& rule, const Step& step) {
  const c10::NoGradGuard no_grad;
  const at::Tensor lr = rate_of(step);
  const std::vector<Row> rows = rows_of<Adam>(step);
  for (const Row& row : rows) {
    TORCH_CHECK(row.parameter.is_floating_point() || row.parameter.is_complex(), "parameters[",
                row.index, "] is ", row.parameter.toString(), ", which Adam cannot update");
  }
  std::vector<AdamBatch> batches;
  for (const Row& row : rows) {
    row.start({true, true, true, rule.amsgrad});
    const AdamBatch::Line line{row.parameter, row.grad, row.state[1], row.state[2],
                               rule.amsgrad ? row.state[3] : at::Tensor()};
    if (row.parameter.is_meta()) continue;
    if (!suits_the_kernel(line)) {
      update_through_copies(rule, line, row.state[0], lr);
      continue;
    }
    const auto found =
        std::ranges::find_if(batches, [&](auto& b) { return b.takes(row.parameter); });
    (found == batches.end() ? batches.emplace_back() : *found).add(line, row.state[0]);
  }
  for (const AdamBatch& batch : batches) batch.run(rule, lr);
}

void update(const RmsProp& rule, const Step& step) {
  const c10::NoGradGuard no_grad;
  const at::Tensor lr = rate_of(step);
  for (const Row& row : rows_of<RmsProp>(step)) {
    row.start({true, true, rule.momentum > 0, rule.centered});
    const at::Tensor parameter = as_pairs(row.parameter), square = as_pairs(row.state[1]);
    const at::Tensor grad = as_pairs(native::eager(slope(row, rule.maximize, rule.weight_decay)));
    square.mul_(rule.alpha).addcmul_(grad, grad, 1 - rule.alpha);
    at::Tensor variance = square;
    if (rule.centered) {
      const at::Tensor mean = as_pairs(row.state[3]).lerp_(grad, 1 - rule.alpha);
      variance = square.addcmul(mean, mean, -1);
    }
    const at::Tensor spread = variance.sqrt().add_(rule.eps);
    if (rule.momentum > 0) {
      descend(parameter, as_pairs(row.state[2]).mul_(rule.momentum).addcdiv_(grad, spread), lr);
    } else {
      descend(parameter, grad.div(spread), lr);
    }
    advance(row.state[0]);
  }
}

void adam_steps(at::TensorList parameters, at::TensorList grads, at::TensorList exp_avgs,
                at::TensorList exp_avg_sqs, at::ArrayRef<double> lrs, int64_t step, double beta1,
                double beta2, double eps, double weight_decay, bool decoupled_weight_decay) {
  TORCH_CHECK_VALUE(step >= 1, "step counts from 1, but is ", step);
  native::check_each(parameters, grads, "grad", native::check_alike);
  native::check_each(parameters, exp_avgs, "exp_avg", native::check_alike);
  native::check_each(parameters, exp_avg_sqs, "exp_avg_sq", native::check_alike);
  native::check_one_each(parameters, lrs.size(), "learning rate");
  const Adam rule{{beta1, beta2}, eps, weight_decay, false, false, decoupled_weight_decay};
  for (size_t i = 0; i < parameters.size(); ++i) {
    const auto counter = at::TensorOptions(at::kFloat).device(parameters[i].device());
    at::Tensor state[] = {at::full({}, step - 1, counter), exp_avgs[i], exp_avg_sqs[i], {}};
    update(rule, {at::full({}, lrs[i], at::kDouble), parameters[i], grads[i], state});
  }
}

}  // namespace opsmith::optim
