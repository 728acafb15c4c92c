#include "optim/optimizer.h"

#include <ATen/ops/full.h>
#include <c10/core/InferenceMode.h>
#include <c10/util/overloaded.h>

#include <unordered_set>

#include "abi/refusal.h"
#include "abi/watcher.h"

namespace opsmith::optim {
namespace {

void check_not_negative(std::string_view name, double value) {
  if (!(value >= 0)) refuse(name, " must not be negative, but is ", value);
}

void check(Rule rule, double lr) {
  check_not_negative("lr", lr);
  const auto number = [](std::string_view name, double& value) {
    if (name == "beta2_decay") return check_not_negative("-beta2_decay", -value);
    if (name != "dampening") check_not_negative(name, value);
  };
  const auto pair = [](std::string_view name, Pair& values) {
    for (const double value : values) {
      if (name == "betas" && !(value >= 0 && value < 1))
        refuse("each of betas must be in [0, 1), but one is ", value);
    }
    if (name == "etas" && !(0 < values[0] && values[0] < 1 && 1 < values[1]))
      refuse("etas must be a factor between 0 and 1, and one above 1");
  };
  each_setting(rule, c10::overloaded(number, pair, [](std::string_view, auto&) {}));
  const Sgd* const sgd = std::get_if<Sgd>(&rule);
  if (sgd && sgd->nesterov && (sgd->momentum <= 0 || sgd->dampening != 0)) {
    refuse("Nesterov momentum requires a momentum and zero dampening");
  }
}

}  // namespace

std::span<const char* const> state_names(const Rule& rule) {
  return std::visit([](auto& kind) { return std::span<const char* const>(kind.kState); }, rule);
}

Optimizer::Optimizer(at::TensorList parameters, double lr, Rule rule)
    : parameters_(parameters.vec()), rule_(std::move(rule)) {
  check(rule_, lr);
  if (parameters.empty()) refuse("optimizer got an empty parameter list");
  std::unordered_set<const at::TensorImpl*> seen;
  for (const at::Tensor& parameter : parameters) {
    const size_t index = seen.size();
    if (!native::is_leaf(parameter) && !parameter.retains_grad()) {
      refuse("can't optimize a non-leaf Tensor, as parameters[", index, "] is");
    }
    if (!seen.insert(parameter.unsafeGetTensorImpl()).second) {
      refuse("parameters[", index, "] is in the list twice");
    }
  }
  state_.resize(parameters.size() * state_names(rule_).size());
  const c10::InferenceMode outlives_the_mode(false);
  lr_ = at::full({}, lr, at::kDouble);
}

void Optimizer::step() {
  const std::lock_guard lock(mutex_);
  std::vector<at::Tensor> grads;
  for (const at::Tensor& parameter : parameters_) grads.push_back(native::grad_of(parameter));
  const auto before = std::ranges::count(state_, true, &at::Tensor::defined);
  std::visit([&](const auto& rule) { update(rule, {lr_, parameters_, grads, state_}); }, rule_);
  if (recording::watcher() && std::ranges::count(state_, true, &at::Tensor::defined) != before) {
    recording::watcher()->obstruct(
        "an optimiser makes its state. Take a step before recording one");
  }
}

void Optimizer::set_lr(double lr) {
  check_not_negative("lr", lr);
  const std::lock_guard lock(mutex_);
  lr_.fill_(lr);
}

at::Tensor Optimizer::state(int64_t index, std::string_view name) const {
  TORCH_CHECK_INDEX(index >= 0 && index < std::ssize(parameters_), "index ", index,
                    " is out of range for ", parameters_.size(), " parameters");
  const std::lock_guard lock(mutex_);
  const auto names = state_names(rule_);
  const auto found = std::find(names.begin(), names.end(), name);
  if (found == names.end()) {
    refuse("this optimiser's state is ", c10::Join(", ", names), ", and has no '", name, "'");
  }
  return state_[index * names.size() + (found - names.begin())];
}

void Optimizer::visit_tensors(bool is_written, Visit visit) const {
  // With the lock of the rate, no other call is changing the state.
  visit(lr_, is_written);
  for (const at::Tensor& parameter : parameters_) visit(parameter, is_written);
  const std::lock_guard lock(mutex_);
  for (const at::Tensor& each : state_) visit(each, is_written);
}

Snapshot Optimizer::snapshot() const {
  const std::lock_guard lock(mutex_);
  return {rule_, lr_.item<double>(), state_};
}

void Optimizer::restore(Snapshot snapshot) {
  check(snapshot.rule, snapshot.lr);
  const c10::NoGradGuard no_grad;
  const std::lock_guard lock(mutex_);
  for (size_t i = 0; i < state_.size(); ++i) {
    at::Tensor &own = state_[i], &saved = snapshot.state[i];
    const bool fits = own.defined() && saved.defined() &&
                      own.options().type_equal(saved.options()) && own.sizes() == saved.sizes() &&
                      !own.is_inference();
    own = fits ? own.copy_(saved) : saved;
  }
  rule_ = std::move(snapshot.rule);
  lr_.fill_(snapshot.lr);
}

}  // namespace opsmith::optim
