// The one implementation of each optimiser's update.
//
// The learning rate and the step counts reach libtorch as tensors, and nothing here reads them. A
// recording of an update therefore holds for any rate and any step.
#pragma once

#include <span>

#include "autograd/graph.h"
#include "optim/rules.h"

namespace opsmith::optim {

// A parameter with an undefined gradient is left alone. `state` has `kState`'s tensors for each
// parameter in turn, and an update makes those that it needs and finds undefined.
struct Step {
  at::Tensor lr;
  at::TensorList parameters, grads;
  std::span<at::Tensor> state;
};

// Each checks every parameter before it changes any.
void update(const Sgd& rule, const Step& step);
void update(const Adam& rule, const Step& step);
void update(const RmsProp& rule, const Step& step);
void update(const Adadelta& rule, const Step& step);
void update(const Adafactor& rule, const Step& step);
void update(const Adagrad& rule, const Step& step);
void update(const Adamax& rule, const Step& step);
void update(const Asgd& rule, const Step& step);
void update(const Muon& rule, const Step& step);
void update(const NAdam& rule, const Step& step);
void update(const RAdam& rule, const Step& step);
void update(const Rprop& rule, const Step& step);
void update(const SparseAdam& rule, const Step& step);

// The shape of a parameter's state of that name. A count or a coefficient has none.
std::optional<at::DimVector> state_shape(std::string_view name, const at::Tensor& parameter);

// The same for a caller that keeps the state. It gives the new state, or nothing if it made none.
template <class Rule>
std::vector<at::Tensor> updated(const Rule& rule, const at::Tensor& lr, at::TensorList parameters,
                                const native::OptionalTensors& grads,
                                const native::OptionalTensors& given) {
  std::vector<at::Tensor> state = native::with_undefined(given);
  const auto before = std::ranges::count(state, true, &at::Tensor::defined);
  update(rule, {lr, parameters, native::with_undefined(grads), state});
  if (std::ranges::count(state, true, &at::Tensor::defined) == before) state.clear();
  return state;
}

// Adam for a caller that counts the steps itself, from 1, and has a rate for each parameter.
void adam_steps(at::TensorList parameters, at::TensorList grads, at::TensorList exp_avgs,
                at::TensorList exp_avg_sqs, at::ArrayRef<double> lrs, int64_t step, double beta1,
                double beta2, double eps, double weight_decay, bool decoupled_weight_decay);

}  // namespace opsmith::optim
