// Generated from the registry. Do not edit.
#include <opsmith/optimizers.h>

#include "abi/shim.h"
#include "optim/optimizer.h"
#include "optim/state_file.h"
#include "optim/updates.h"

namespace opsmith::optim {
class Optimizer;
}

namespace opsmith {
using held_optimizer = std::shared_ptr<optim::Optimizer>;
}

struct opsmith_optimizer {
  opsmith::held_optimizer held;
};

namespace opsmith {

inline std::shared_ptr<optim::Optimizer> to_optimizer(const opsmith_optimizer* handle, const char* name) {
  require(handle, name);
  return handle->held;
}

inline std::unique_ptr<opsmith_optimizer> from_optimizer(std::shared_ptr<optim::Optimizer> held) {
  return std::unique_ptr<opsmith_optimizer>(held ? new opsmith_optimizer{std::move(held)} : nullptr);
}

}  // namespace opsmith

using namespace opsmith;

void opsmith_optimizer_free(opsmith_optimizer* handle) {
  if (handle) free_held(handle);
}

opsmith_error* opsmith_optimizer_sgd(
    opsmith_tensor* const* c_parameters, int64_t c_parameters_len, double c_lr,
    double c_momentum, double c_dampening, double c_weight_decay, bool c_nesterov,
    bool c_maximize, opsmith_optimizer** c_result) try {
  require(c_result, "result");
  const auto parameters = list_of<at::Tensor, to_tensor>(c_parameters, c_parameters_len, "parameters");
  const auto lr = to_float(c_lr, "lr");
  const auto momentum = to_float(c_momentum, "momentum");
  const auto dampening = to_float(c_dampening, "dampening");
  const auto weight_decay = to_float(c_weight_decay, "weight_decay");
  const auto nesterov = to_bool(c_nesterov, "nesterov");
  const auto maximize = to_bool(c_maximize, "maximize");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kNone, {
      safety::item(safety::Use::read, c_parameters, c_parameters_len)});
  route_warnings();
  deliver(Output{c_result, from_optimizer(std::make_shared<optim::Optimizer>(parameters, lr, optim::Sgd{momentum, dampening, weight_decay, nesterov, maximize}))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_optimizer_adam(
    opsmith_tensor* const* c_parameters, int64_t c_parameters_len, double c_lr,
    double c_beta1, double c_beta2, double c_eps, double c_weight_decay, bool c_amsgrad,
    bool c_maximize, opsmith_optimizer** c_result) try {
  require(c_result, "result");
  const auto parameters = list_of<at::Tensor, to_tensor>(c_parameters, c_parameters_len, "parameters");
  const auto lr = to_float(c_lr, "lr");
  const auto beta1 = to_float(c_beta1, "beta1");
  const auto beta2 = to_float(c_beta2, "beta2");
  const auto eps = to_float(c_eps, "eps");
  const auto weight_decay = to_float(c_weight_decay, "weight_decay");
  const auto amsgrad = to_bool(c_amsgrad, "amsgrad");
  const auto maximize = to_bool(c_maximize, "maximize");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kNone, {
      safety::item(safety::Use::read, c_parameters, c_parameters_len)});
  route_warnings();
  deliver(Output{c_result, from_optimizer(std::make_shared<optim::Optimizer>(parameters, lr, optim::Adam{{beta1, beta2}, eps, weight_decay, amsgrad, maximize, false}))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_optimizer_adamw(
    opsmith_tensor* const* c_parameters, int64_t c_parameters_len, double c_lr,
    double c_beta1, double c_beta2, double c_eps, double c_weight_decay, bool c_amsgrad,
    bool c_maximize, opsmith_optimizer** c_result) try {
  require(c_result, "result");
  const auto parameters = list_of<at::Tensor, to_tensor>(c_parameters, c_parameters_len, "parameters");
  const auto lr = to_float(c_lr, "lr");
  const auto beta1 = to_float(c_beta1, "beta1");
  const auto beta2 = to_float(c_beta2, "beta2");
  const auto eps = to_float(c_eps, "eps");
  const auto weight_decay = to_float(c_weight_decay, "weight_decay");
  const auto amsgrad = to_bool(c_amsgrad, "amsgrad");
  const auto maximize = to_bool(c_maximize, "maximize");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kNone, {
      safety::item(safety::Use::read, c_parameters, c_parameters_len)});
  route_warnings();
  deliver(Output{c_result, from_optimizer(std::make_shared<optim::Optimizer>(parameters, lr, optim::Adam{{beta1, beta2}, eps, weight_decay, amsgrad, maximize, true}))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_optimizer_rmsprop(
    opsmith_tensor* const* c_parameters, int64_t c_parameters_len, double c_lr,
    double c_alpha, double c_eps, double c_weight_decay, double c_momentum, bool c_centered,
    bool c_maximize, opsmith_optimizer** c_result) try {
  require(c_result, "result");
  const auto parameters = list_of<at::Tensor, to_tensor>(c_parameters, c_parameters_len, "parameters");
  const auto lr = to_float(c_lr, "lr");
  const auto alpha = to_float(c_alpha, "alpha");
  const auto eps = to_float(c_eps, "eps");
  const auto weight_decay = to_float(c_weight_decay, "weight_decay");
  const auto momentum = to_float(c_momentum, "momentum");
  const auto centered = to_bool(c_centered, "centered");
  const auto maximize = to_bool(c_maximize, "maximize");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kNone, {
      safety::item(safety::Use::read, c_parameters, c_parameters_len)});
  route_warnings();
  deliver(Output{c_result, from_optimizer(std::make_shared<optim::Optimizer>(parameters, lr, optim::RmsProp{alpha, eps, weight_decay, momentum, centered, maximize}))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_optimizer_adadelta(
    opsmith_tensor* const* c_parameters, int64_t c_parameters_len, double c_lr, double c_rho,
    double c_eps, double c_weight_decay, bool c_maximize, opsmith_optimizer** c_result) try {
  require(c_result, "result");
  const auto parameters = list_of<at::Tensor, to_tensor>(c_parameters, c_parameters_len, "parameters");
  const auto lr = to_float(c_lr, "lr");
  const auto rho = to_float(c_rho, "rho");
  const auto eps = to_float(c_eps, "eps");
  const auto weight_decay = to_float(c_weight_decay, "weight_decay");
  const auto maximize = to_bool(c_maximize, "maximize");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kNone, {
      safety::item(safety::Use::read, c_parameters, c_parameters_len)});
  route_warnings();
  deliver(Output{c_result, from_optimizer(std::make_shared<optim::Optimizer>(parameters, lr, optim::Adadelta{rho, eps, weight_decay, maximize}))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_optimizer_adafactor(
    opsmith_tensor* const* c_parameters, int64_t c_parameters_len, double c_lr,
    double c_beta2_decay, const double* c_eps1, double c_eps2, double c_d,
    double c_weight_decay, bool c_maximize, opsmith_optimizer** c_result) try {
  require(c_result, "result");
  const auto parameters = list_of<at::Tensor, to_tensor>(c_parameters, c_parameters_len, "parameters");
  const auto lr = to_float(c_lr, "lr");
  const auto beta2_decay = to_float(c_beta2_decay, "beta2_decay");
  const auto eps1 = optional_value<double, to_float>(c_eps1, "eps1");
  const auto eps2 = to_float(c_eps2, "eps2");
  const auto d = to_float(c_d, "d");
  const auto weight_decay = to_float(c_weight_decay, "weight_decay");
  const auto maximize = to_bool(c_maximize, "maximize");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kNone, {
      safety::item(safety::Use::read, c_parameters, c_parameters_len)});
  route_warnings();
  deliver(Output{c_result, from_optimizer(std::make_shared<optim::Optimizer>(parameters, lr, optim::Adafactor{beta2_decay, {eps1, eps2}, d, weight_decay, maximize}))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_optimizer_adagrad(
    opsmith_tensor* const* c_parameters, int64_t c_parameters_len, double c_lr,
    double c_lr_decay, double c_weight_decay, double c_initial_accumulator_value,
    double c_eps, bool c_maximize, opsmith_optimizer** c_result) try {
  require(c_result, "result");
  const auto parameters = list_of<at::Tensor, to_tensor>(c_parameters, c_parameters_len, "parameters");
  const auto lr = to_float(c_lr, "lr");
  const auto lr_decay = to_float(c_lr_decay, "lr_decay");
  const auto weight_decay = to_float(c_weight_decay, "weight_decay");
  const auto initial_accumulator_value = to_float(c_initial_accumulator_value, "initial_accumulator_value");
  const auto eps = to_float(c_eps, "eps");
  const auto maximize = to_bool(c_maximize, "maximize");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kNone, {
      safety::item(safety::Use::read, c_parameters, c_parameters_len)});
  route_warnings();
  deliver(Output{c_result, from_optimizer(std::make_shared<optim::Optimizer>(parameters, lr, optim::Adagrad{lr_decay, weight_decay, initial_accumulator_value, eps, maximize}))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_optimizer_adamax(
    opsmith_tensor* const* c_parameters, int64_t c_parameters_len, double c_lr,
    double c_beta1, double c_beta2, double c_eps, double c_weight_decay, bool c_maximize,
    opsmith_optimizer** c_result) try {
  require(c_result, "result");
  const auto parameters = list_of<at::Tensor, to_tensor>(c_parameters, c_parameters_len, "parameters");
  const auto lr = to_float(c_lr, "lr");
  const auto beta1 = to_float(c_beta1, "beta1");
  const auto beta2 = to_float(c_beta2, "beta2");
  const auto eps = to_float(c_eps, "eps");
  const auto weight_decay = to_float(c_weight_decay, "weight_decay");
  const auto maximize = to_bool(c_maximize, "maximize");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kNone, {
      safety::item(safety::Use::read, c_parameters, c_parameters_len)});
  route_warnings();
  deliver(Output{c_result, from_optimizer(std::make_shared<optim::Optimizer>(parameters, lr, optim::Adamax{{beta1, beta2}, eps, weight_decay, maximize}))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_optimizer_asgd(
    opsmith_tensor* const* c_parameters, int64_t c_parameters_len, double c_lr,
    double c_lambd, double c_alpha, double c_t0, double c_weight_decay, bool c_maximize,
    opsmith_optimizer** c_result) try {
  require(c_result, "result");
  const auto parameters = list_of<at::Tensor, to_tensor>(c_parameters, c_parameters_len, "parameters");
  const auto lr = to_float(c_lr, "lr");
  const auto lambd = to_float(c_lambd, "lambd");
  const auto alpha = to_float(c_alpha, "alpha");
  const auto t0 = to_float(c_t0, "t0");
  const auto weight_decay = to_float(c_weight_decay, "weight_decay");
  const auto maximize = to_bool(c_maximize, "maximize");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kNone, {
      safety::item(safety::Use::read, c_parameters, c_parameters_len)});
  route_warnings();
  deliver(Output{c_result, from_optimizer(std::make_shared<optim::Optimizer>(parameters, lr, optim::Asgd{lambd, alpha, t0, weight_decay, maximize}))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_optimizer_muon(
    opsmith_tensor* const* c_parameters, int64_t c_parameters_len, double c_lr, double c_a,
    double c_b, double c_c, double c_weight_decay, double c_momentum, bool c_nesterov,
    double c_eps, int64_t c_ns_steps, const char* c_adjust_lr_fn,
    opsmith_optimizer** c_result) try {
  require(c_result, "result");
  const auto parameters = list_of<at::Tensor, to_tensor>(c_parameters, c_parameters_len, "parameters");
  const auto lr = to_float(c_lr, "lr");
  const auto a = to_float(c_a, "a");
  const auto b = to_float(c_b, "b");
  const auto c = to_float(c_c, "c");
  const auto weight_decay = to_float(c_weight_decay, "weight_decay");
  const auto momentum = to_float(c_momentum, "momentum");
  const auto nesterov = to_bool(c_nesterov, "nesterov");
  const auto eps = to_float(c_eps, "eps");
  const auto ns_steps = to_int(c_ns_steps, "ns_steps");
  const auto adjust_lr_fn = nullable<std::string_view, to_str>(c_adjust_lr_fn, "adjust_lr_fn");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kNone, {
      safety::item(safety::Use::read, c_parameters, c_parameters_len)});
  route_warnings();
  deliver(Output{c_result, from_optimizer(std::make_shared<optim::Optimizer>(parameters, lr, optim::Muon{{a, b, c}, weight_decay, momentum, nesterov, eps, ns_steps, std::optional<std::string>(adjust_lr_fn)}))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_optimizer_nadam(
    opsmith_tensor* const* c_parameters, int64_t c_parameters_len, double c_lr,
    double c_momentum_decay, double c_beta1, double c_beta2, double c_eps,
    double c_weight_decay, bool c_decoupled_weight_decay, bool c_maximize,
    opsmith_optimizer** c_result) try {
  require(c_result, "result");
  const auto parameters = list_of<at::Tensor, to_tensor>(c_parameters, c_parameters_len, "parameters");
  const auto lr = to_float(c_lr, "lr");
  const auto momentum_decay = to_float(c_momentum_decay, "momentum_decay");
  const auto beta1 = to_float(c_beta1, "beta1");
  const auto beta2 = to_float(c_beta2, "beta2");
  const auto eps = to_float(c_eps, "eps");
  const auto weight_decay = to_float(c_weight_decay, "weight_decay");
  const auto decoupled_weight_decay = to_bool(c_decoupled_weight_decay, "decoupled_weight_decay");
  const auto maximize = to_bool(c_maximize, "maximize");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kNone, {
      safety::item(safety::Use::read, c_parameters, c_parameters_len)});
  route_warnings();
  deliver(Output{c_result, from_optimizer(std::make_shared<optim::Optimizer>(parameters, lr, optim::NAdam{momentum_decay, {beta1, beta2}, eps, weight_decay, decoupled_weight_decay, maximize}))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_optimizer_radam(
    opsmith_tensor* const* c_parameters, int64_t c_parameters_len, double c_lr,
    double c_beta1, double c_beta2, double c_eps, double c_weight_decay,
    bool c_decoupled_weight_decay, bool c_maximize, opsmith_optimizer** c_result) try {
  require(c_result, "result");
  const auto parameters = list_of<at::Tensor, to_tensor>(c_parameters, c_parameters_len, "parameters");
  const auto lr = to_float(c_lr, "lr");
  const auto beta1 = to_float(c_beta1, "beta1");
  const auto beta2 = to_float(c_beta2, "beta2");
  const auto eps = to_float(c_eps, "eps");
  const auto weight_decay = to_float(c_weight_decay, "weight_decay");
  const auto decoupled_weight_decay = to_bool(c_decoupled_weight_decay, "decoupled_weight_decay");
  const auto maximize = to_bool(c_maximize, "maximize");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kNone, {
      safety::item(safety::Use::read, c_parameters, c_parameters_len)});
  route_warnings();
  deliver(Output{c_result, from_optimizer(std::make_shared<optim::Optimizer>(parameters, lr, optim::RAdam{{beta1, beta2}, eps, weight_decay, decoupled_weight_decay, maximize}))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_optimizer_rprop(
    opsmith_tensor* const* c_parameters, int64_t c_parameters_len, double c_lr,
    double c_eta_minus, double c_eta_plus, double c_min_step, double c_max_step,
    bool c_maximize, opsmith_optimizer** c_result) try {
  require(c_result, "result");
  const auto parameters = list_of<at::Tensor, to_tensor>(c_parameters, c_parameters_len, "parameters");
  const auto lr = to_float(c_lr, "lr");
  const auto eta_minus = to_float(c_eta_minus, "eta_minus");
  const auto eta_plus = to_float(c_eta_plus, "eta_plus");
  const auto min_step = to_float(c_min_step, "min_step");
  const auto max_step = to_float(c_max_step, "max_step");
  const auto maximize = to_bool(c_maximize, "maximize");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kNone, {
      safety::item(safety::Use::read, c_parameters, c_parameters_len)});
  route_warnings();
  deliver(Output{c_result, from_optimizer(std::make_shared<optim::Optimizer>(parameters, lr, optim::Rprop{{eta_minus, eta_plus}, {min_step, max_step}, maximize}))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_optimizer_sparse_adam(
    opsmith_tensor* const* c_parameters, int64_t c_parameters_len, double c_lr,
    double c_beta1, double c_beta2, double c_eps, bool c_maximize,
    opsmith_optimizer** c_result) try {
  require(c_result, "result");
  const auto parameters = list_of<at::Tensor, to_tensor>(c_parameters, c_parameters_len, "parameters");
  const auto lr = to_float(c_lr, "lr");
  const auto beta1 = to_float(c_beta1, "beta1");
  const auto beta2 = to_float(c_beta2, "beta2");
  const auto eps = to_float(c_eps, "eps");
  const auto maximize = to_bool(c_maximize, "maximize");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kNone, {
      safety::item(safety::Use::read, c_parameters, c_parameters_len)});
  route_warnings();
  deliver(Output{c_result, from_optimizer(std::make_shared<optim::Optimizer>(parameters, lr, optim::SparseAdam{{beta1, beta2}, eps, maximize}))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_optimizer_step(opsmith_optimizer* c_self) try {
  auto self = to_optimizer(c_self, "self");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::write, c_self)});
  route_warnings();
  self->step();
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_optimizer_zero_grad(opsmith_optimizer* c_self, bool c_set_to_none) try {
  auto self = to_optimizer(c_self, "self");
  const auto set_to_none = to_bool(c_set_to_none, "set_to_none");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kNone, {
      safety::item(safety::Use::write, c_self)});
  route_warnings();
  self->zero_grad(set_to_none);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_optimizer_set_lr(opsmith_optimizer* c_self, double c_lr) try {
  auto self = to_optimizer(c_self, "self");
  const auto lr = to_float(c_lr, "lr");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kNone, {
      safety::item(safety::Use::write, c_self)});
  route_warnings();
  self->set_lr(lr);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_optimizer_lr(
    const opsmith_optimizer* c_self, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_optimizer(c_self, "self");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kNone, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(self->lr())});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_optimizer_state(
    const opsmith_optimizer* c_self, int64_t c_index, const char* c_name,
    opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_optimizer(c_self, "self");
  const auto index = to_int(c_index, "index");
  const auto name = to_str(c_name, "name");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kNone, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(self->state(index, name))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_optimizer_save(const opsmith_optimizer* c_self, const char* c_path) try {
  const auto self = to_optimizer(c_self, "self");
  const auto path = to_str(c_path, "path");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self)});
  route_warnings();
  recording::forbid_opaque("optimizer_save");
  optim::save(*self, path);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_optimizer_save_with_model(
    const opsmith_optimizer* c_self, const char* c_path, const char* const* c_names,
    int64_t c_names_len, opsmith_tensor* const* c_tensors, int64_t c_tensors_len) try {
  const auto self = to_optimizer(c_self, "self");
  const auto path = to_str(c_path, "path");
  const auto names = list_of<std::string_view, to_str>(c_names, c_names_len, "names");
  const auto tensors = list_of<at::Tensor, to_tensor>(c_tensors, c_tensors_len, "tensors");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self),
      safety::item(safety::Use::read, c_tensors, c_tensors_len)});
  route_warnings();
  recording::forbid_opaque("optimizer_save.with_model");
  optim::save_with_model(*self, path, names, tensors);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_optimizer_load(
    opsmith_optimizer* c_self, const opsmith_weights* c_checkpoint, const char* c_key) try {
  auto self = to_optimizer(c_self, "self");
  const auto checkpoint = to_weights(c_checkpoint, "checkpoint");
  const auto key = nullable<std::string_view, to_str>(c_key, "key");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::write, c_self), safety::item(safety::Use::read, c_checkpoint)});
  route_warnings();
  recording::forbid_opaque("optimizer_load");
  optim::load(*self, *checkpoint, key);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_sgd_update_(
    const opsmith_tensor* c_lr, opsmith_tensor* const* c_parameters, int64_t c_parameters_len,
    opsmith_tensor* const* c_grads, int64_t c_grads_len, opsmith_tensor* const* c_state,
    int64_t c_state_len, double c_momentum, double c_dampening, double c_weight_decay,
    bool c_nesterov, bool c_maximize, opsmith_tensor_list** c_result) try {
  require(c_result, "result");
  const auto lr = to_tensor(c_lr, "lr");
  auto parameters = list_of<at::Tensor, to_tensor>(c_parameters, c_parameters_len, "parameters");
  const auto grads = list_of_optionals<at::Tensor, to_tensor>(c_grads, c_grads_len, "grads");
  auto state = list_of_optionals<at::Tensor, to_tensor>(c_state, c_state_len, "state");
  const auto momentum = to_float(c_momentum, "momentum");
  const auto dampening = to_float(c_dampening, "dampening");
  const auto weight_decay = to_float(c_weight_decay, "weight_decay");
  const auto nesterov = to_bool(c_nesterov, "nesterov");
  const auto maximize = to_bool(c_maximize, "maximize");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_lr),
      safety::item(safety::Use::write, c_parameters, c_parameters_len),
      safety::item(safety::Use::read, c_grads, c_grads_len),
      safety::item(safety::Use::write, c_state, c_state_len), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor_list(optim::updated(optim::Sgd{momentum, dampening, weight_decay, nesterov, maximize}, lr, parameters, grads, state))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_adam_update_(
    const opsmith_tensor* c_lr, opsmith_tensor* const* c_parameters, int64_t c_parameters_len,
    opsmith_tensor* const* c_grads, int64_t c_grads_len, opsmith_tensor* const* c_state,
    int64_t c_state_len, double c_beta1, double c_beta2, double c_eps, double c_weight_decay,
    bool c_amsgrad, bool c_maximize, bool c_decoupled_weight_decay,
    const opsmith_tensor* c_grad_scale, const opsmith_tensor* c_found_inf,
    opsmith_tensor_list** c_result) try {
  require(c_result, "result");
  const auto lr = to_tensor(c_lr, "lr");
  auto parameters = list_of<at::Tensor, to_tensor>(c_parameters, c_parameters_len, "parameters");
  auto grads = list_of_optionals<at::Tensor, to_tensor>(c_grads, c_grads_len, "grads");
  auto state = list_of_optionals<at::Tensor, to_tensor>(c_state, c_state_len, "state");
  const auto beta1 = to_float(c_beta1, "beta1");
  const auto beta2 = to_float(c_beta2, "beta2");
  const auto eps = to_float(c_eps, "eps");
  const auto weight_decay = to_float(c_weight_decay, "weight_decay");
  const auto amsgrad = to_bool(c_amsgrad, "amsgrad");
  const auto maximize = to_bool(c_maximize, "maximize");
  const auto decoupled_weight_decay = to_bool(c_decoupled_weight_decay, "decoupled_weight_decay");
  const auto grad_scale = nullable<at::Tensor, to_tensor>(c_grad_scale, "grad_scale");
  const auto found_inf = nullable<at::Tensor, to_tensor>(c_found_inf, "found_inf");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_lr),
      safety::item(safety::Use::write, c_parameters, c_parameters_len),
      safety::item(safety::Use::write, c_grads, c_grads_len),
      safety::item(safety::Use::write, c_state, c_state_len),
      safety::item(safety::Use::read, c_grad_scale), safety::item(safety::Use::read, c_found_inf),
      safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor_list(optim::updated(optim::Adam{{beta1, beta2}, eps, weight_decay, amsgrad, maximize, decoupled_weight_decay, grad_scale, found_inf}, lr, parameters, grads, state))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_rmsprop_update_(
    const opsmith_tensor* c_lr, opsmith_tensor* const* c_parameters, int64_t c_parameters_len,
    opsmith_tensor* const* c_grads, int64_t c_grads_len, opsmith_tensor* const* c_state,
    int64_t c_state_len, double c_alpha, double c_eps, double c_weight_decay,
    double c_momentum, bool c_centered, bool c_maximize, opsmith_tensor_list** c_result) try {
  require(c_result, "result");
  const auto lr = to_tensor(c_lr, "lr");
  auto parameters = list_of<at::Tensor, to_tensor>(c_parameters, c_parameters_len, "parameters");
  const auto grads = list_of_optionals<at::Tensor, to_tensor>(c_grads, c_grads_len, "grads");
  auto state = list_of_optionals<at::Tensor, to_tensor>(c_state, c_state_len, "state");
  const auto alpha = to_float(c_alpha, "alpha");
  const auto eps = to_float(c_eps, "eps");
  const auto weight_decay = to_float(c_weight_decay, "weight_decay");
  const auto momentum = to_float(c_momentum, "momentum");
  const auto centered = to_bool(c_centered, "centered");
  const auto maximize = to_bool(c_maximize, "maximize");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_lr),
      safety::item(safety::Use::write, c_parameters, c_parameters_len),
      safety::item(safety::Use::read, c_grads, c_grads_len),
      safety::item(safety::Use::write, c_state, c_state_len), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor_list(optim::updated(optim::RmsProp{alpha, eps, weight_decay, momentum, centered, maximize}, lr, parameters, grads, state))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_adadelta_update_(
    const opsmith_tensor* c_lr, opsmith_tensor* const* c_parameters, int64_t c_parameters_len,
    opsmith_tensor* const* c_grads, int64_t c_grads_len, opsmith_tensor* const* c_state,
    int64_t c_state_len, double c_rho, double c_eps, double c_weight_decay, bool c_maximize,
    opsmith_tensor_list** c_result) try {
  require(c_result, "result");
  const auto lr = to_tensor(c_lr, "lr");
  auto parameters = list_of<at::Tensor, to_tensor>(c_parameters, c_parameters_len, "parameters");
  const auto grads = list_of_optionals<at::Tensor, to_tensor>(c_grads, c_grads_len, "grads");
  auto state = list_of_optionals<at::Tensor, to_tensor>(c_state, c_state_len, "state");
  const auto rho = to_float(c_rho, "rho");
  const auto eps = to_float(c_eps, "eps");
  const auto weight_decay = to_float(c_weight_decay, "weight_decay");
  const auto maximize = to_bool(c_maximize, "maximize");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_lr),
      safety::item(safety::Use::write, c_parameters, c_parameters_len),
      safety::item(safety::Use::read, c_grads, c_grads_len),
      safety::item(safety::Use::write, c_state, c_state_len), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor_list(optim::updated(optim::Adadelta{rho, eps, weight_decay, maximize}, lr, parameters, grads, state))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_adafactor_update_(
    const opsmith_tensor* c_lr, opsmith_tensor* const* c_parameters, int64_t c_parameters_len,
    opsmith_tensor* const* c_grads, int64_t c_grads_len, opsmith_tensor* const* c_state,
    int64_t c_state_len, double c_beta2_decay, const double* c_eps1, double c_eps2,
    double c_d, double c_weight_decay, bool c_maximize, opsmith_tensor_list** c_result) try {
  require(c_result, "result");
  const auto lr = to_tensor(c_lr, "lr");
  auto parameters = list_of<at::Tensor, to_tensor>(c_parameters, c_parameters_len, "parameters");
  const auto grads = list_of_optionals<at::Tensor, to_tensor>(c_grads, c_grads_len, "grads");
  auto state = list_of_optionals<at::Tensor, to_tensor>(c_state, c_state_len, "state");
  const auto beta2_decay = to_float(c_beta2_decay, "beta2_decay");
  const auto eps1 = optional_value<double, to_float>(c_eps1, "eps1");
  const auto eps2 = to_float(c_eps2, "eps2");
  const auto d = to_float(c_d, "d");
  const auto weight_decay = to_float(c_weight_decay, "weight_decay");
  const auto maximize = to_bool(c_maximize, "maximize");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_lr),
      safety::item(safety::Use::write, c_parameters, c_parameters_len),
      safety::item(safety::Use::read, c_grads, c_grads_len),
      safety::item(safety::Use::write, c_state, c_state_len), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor_list(optim::updated(optim::Adafactor{beta2_decay, {eps1, eps2}, d, weight_decay, maximize}, lr, parameters, grads, state))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_adagrad_update_(
    const opsmith_tensor* c_lr, opsmith_tensor* const* c_parameters, int64_t c_parameters_len,
    opsmith_tensor* const* c_grads, int64_t c_grads_len, opsmith_tensor* const* c_state,
    int64_t c_state_len, double c_lr_decay, double c_weight_decay,
    double c_initial_accumulator_value, double c_eps, bool c_maximize,
    opsmith_tensor_list** c_result) try {
  require(c_result, "result");
  const auto lr = to_tensor(c_lr, "lr");
  auto parameters = list_of<at::Tensor, to_tensor>(c_parameters, c_parameters_len, "parameters");
  const auto grads = list_of_optionals<at::Tensor, to_tensor>(c_grads, c_grads_len, "grads");
  auto state = list_of_optionals<at::Tensor, to_tensor>(c_state, c_state_len, "state");
  const auto lr_decay = to_float(c_lr_decay, "lr_decay");
  const auto weight_decay = to_float(c_weight_decay, "weight_decay");
  const auto initial_accumulator_value = to_float(c_initial_accumulator_value, "initial_accumulator_value");
  const auto eps = to_float(c_eps, "eps");
  const auto maximize = to_bool(c_maximize, "maximize");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_lr),
      safety::item(safety::Use::write, c_parameters, c_parameters_len),
      safety::item(safety::Use::read, c_grads, c_grads_len),
      safety::item(safety::Use::write, c_state, c_state_len), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor_list(optim::updated(optim::Adagrad{lr_decay, weight_decay, initial_accumulator_value, eps, maximize}, lr, parameters, grads, state))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_adamax_update_(
    const opsmith_tensor* c_lr, opsmith_tensor* const* c_parameters, int64_t c_parameters_len,
    opsmith_tensor* const* c_grads, int64_t c_grads_len, opsmith_tensor* const* c_state,
    int64_t c_state_len, double c_beta1, double c_beta2, double c_eps, double c_weight_decay,
    bool c_maximize, opsmith_tensor_list** c_result) try {
  require(c_result, "result");
  const auto lr = to_tensor(c_lr, "lr");
  auto parameters = list_of<at::Tensor, to_tensor>(c_parameters, c_parameters_len, "parameters");
  const auto grads = list_of_optionals<at::Tensor, to_tensor>(c_grads, c_grads_len, "grads");
  auto state = list_of_optionals<at::Tensor, to_tensor>(c_state, c_state_len, "state");
  const auto beta1 = to_float(c_beta1, "beta1");
  const auto beta2 = to_float(c_beta2, "beta2");
  const auto eps = to_float(c_eps, "eps");
  const auto weight_decay = to_float(c_weight_decay, "weight_decay");
  const auto maximize = to_bool(c_maximize, "maximize");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_lr),
      safety::item(safety::Use::write, c_parameters, c_parameters_len),
      safety::item(safety::Use::read, c_grads, c_grads_len),
      safety::item(safety::Use::write, c_state, c_state_len), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor_list(optim::updated(optim::Adamax{{beta1, beta2}, eps, weight_decay, maximize}, lr, parameters, grads, state))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_asgd_update_(
    const opsmith_tensor* c_lr, opsmith_tensor* const* c_parameters, int64_t c_parameters_len,
    opsmith_tensor* const* c_grads, int64_t c_grads_len, opsmith_tensor* const* c_state,
    int64_t c_state_len, double c_lambd, double c_alpha, double c_t0, double c_weight_decay,
    bool c_maximize, opsmith_tensor_list** c_result) try {
  require(c_result, "result");
  const auto lr = to_tensor(c_lr, "lr");
  auto parameters = list_of<at::Tensor, to_tensor>(c_parameters, c_parameters_len, "parameters");
  const auto grads = list_of_optionals<at::Tensor, to_tensor>(c_grads, c_grads_len, "grads");
  auto state = list_of_optionals<at::Tensor, to_tensor>(c_state, c_state_len, "state");
  const auto lambd = to_float(c_lambd, "lambd");
  const auto alpha = to_float(c_alpha, "alpha");
  const auto t0 = to_float(c_t0, "t0");
  const auto weight_decay = to_float(c_weight_decay, "weight_decay");
  const auto maximize = to_bool(c_maximize, "maximize");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_lr),
      safety::item(safety::Use::write, c_parameters, c_parameters_len),
      safety::item(safety::Use::read, c_grads, c_grads_len),
      safety::item(safety::Use::write, c_state, c_state_len), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor_list(optim::updated(optim::Asgd{lambd, alpha, t0, weight_decay, maximize}, lr, parameters, grads, state))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_muon_update_(
    const opsmith_tensor* c_lr, opsmith_tensor* const* c_parameters, int64_t c_parameters_len,
    opsmith_tensor* const* c_grads, int64_t c_grads_len, opsmith_tensor* const* c_state,
    int64_t c_state_len, double c_a, double c_b, double c_c, double c_weight_decay,
    double c_momentum, bool c_nesterov, double c_eps, int64_t c_ns_steps,
    const char* c_adjust_lr_fn, opsmith_tensor_list** c_result) try {
  require(c_result, "result");
  const auto lr = to_tensor(c_lr, "lr");
  auto parameters = list_of<at::Tensor, to_tensor>(c_parameters, c_parameters_len, "parameters");
  const auto grads = list_of_optionals<at::Tensor, to_tensor>(c_grads, c_grads_len, "grads");
  auto state = list_of_optionals<at::Tensor, to_tensor>(c_state, c_state_len, "state");
  const auto a = to_float(c_a, "a");
  const auto b = to_float(c_b, "b");
  const auto c = to_float(c_c, "c");
  const auto weight_decay = to_float(c_weight_decay, "weight_decay");
  const auto momentum = to_float(c_momentum, "momentum");
  const auto nesterov = to_bool(c_nesterov, "nesterov");
  const auto eps = to_float(c_eps, "eps");
  const auto ns_steps = to_int(c_ns_steps, "ns_steps");
  const auto adjust_lr_fn = nullable<std::string_view, to_str>(c_adjust_lr_fn, "adjust_lr_fn");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_lr),
      safety::item(safety::Use::write, c_parameters, c_parameters_len),
      safety::item(safety::Use::read, c_grads, c_grads_len),
      safety::item(safety::Use::write, c_state, c_state_len), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor_list(optim::updated(optim::Muon{{a, b, c}, weight_decay, momentum, nesterov, eps, ns_steps, std::optional<std::string>(adjust_lr_fn)}, lr, parameters, grads, state))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_nadam_update_(
    const opsmith_tensor* c_lr, opsmith_tensor* const* c_parameters, int64_t c_parameters_len,
    opsmith_tensor* const* c_grads, int64_t c_grads_len, opsmith_tensor* const* c_state,
    int64_t c_state_len, double c_momentum_decay, double c_beta1, double c_beta2,
    double c_eps, double c_weight_decay, bool c_decoupled_weight_decay, bool c_maximize,
    opsmith_tensor_list** c_result) try {
  require(c_result, "result");
  const auto lr = to_tensor(c_lr, "lr");
  auto parameters = list_of<at::Tensor, to_tensor>(c_parameters, c_parameters_len, "parameters");
  const auto grads = list_of_optionals<at::Tensor, to_tensor>(c_grads, c_grads_len, "grads");
  auto state = list_of_optionals<at::Tensor, to_tensor>(c_state, c_state_len, "state");
  const auto momentum_decay = to_float(c_momentum_decay, "momentum_decay");
  const auto beta1 = to_float(c_beta1, "beta1");
  const auto beta2 = to_float(c_beta2, "beta2");
  const auto eps = to_float(c_eps, "eps");
  const auto weight_decay = to_float(c_weight_decay, "weight_decay");
  const auto decoupled_weight_decay = to_bool(c_decoupled_weight_decay, "decoupled_weight_decay");
  const auto maximize = to_bool(c_maximize, "maximize");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_lr),
      safety::item(safety::Use::write, c_parameters, c_parameters_len),
      safety::item(safety::Use::read, c_grads, c_grads_len),
      safety::item(safety::Use::write, c_state, c_state_len), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor_list(optim::updated(optim::NAdam{momentum_decay, {beta1, beta2}, eps, weight_decay, decoupled_weight_decay, maximize}, lr, parameters, grads, state))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_radam_update_(
    const opsmith_tensor* c_lr, opsmith_tensor* const* c_parameters, int64_t c_parameters_len,
    opsmith_tensor* const* c_grads, int64_t c_grads_len, opsmith_tensor* const* c_state,
    int64_t c_state_len, double c_beta1, double c_beta2, double c_eps, double c_weight_decay,
    bool c_decoupled_weight_decay, bool c_maximize, opsmith_tensor_list** c_result) try {
  require(c_result, "result");
  const auto lr = to_tensor(c_lr, "lr");
  auto parameters = list_of<at::Tensor, to_tensor>(c_parameters, c_parameters_len, "parameters");
  const auto grads = list_of_optionals<at::Tensor, to_tensor>(c_grads, c_grads_len, "grads");
  auto state = list_of_optionals<at::Tensor, to_tensor>(c_state, c_state_len, "state");
  const auto beta1 = to_float(c_beta1, "beta1");
  const auto beta2 = to_float(c_beta2, "beta2");
  const auto eps = to_float(c_eps, "eps");
  const auto weight_decay = to_float(c_weight_decay, "weight_decay");
  const auto decoupled_weight_decay = to_bool(c_decoupled_weight_decay, "decoupled_weight_decay");
  const auto maximize = to_bool(c_maximize, "maximize");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_lr),
      safety::item(safety::Use::write, c_parameters, c_parameters_len),
      safety::item(safety::Use::read, c_grads, c_grads_len),
      safety::item(safety::Use::write, c_state, c_state_len), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor_list(optim::updated(optim::RAdam{{beta1, beta2}, eps, weight_decay, decoupled_weight_decay, maximize}, lr, parameters, grads, state))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_rprop_update_(
    const opsmith_tensor* c_lr, opsmith_tensor* const* c_parameters, int64_t c_parameters_len,
    opsmith_tensor* const* c_grads, int64_t c_grads_len, opsmith_tensor* const* c_state,
    int64_t c_state_len, double c_eta_minus, double c_eta_plus, double c_min_step,
    double c_max_step, bool c_maximize, opsmith_tensor_list** c_result) try {
  require(c_result, "result");
  const auto lr = to_tensor(c_lr, "lr");
  auto parameters = list_of<at::Tensor, to_tensor>(c_parameters, c_parameters_len, "parameters");
  const auto grads = list_of_optionals<at::Tensor, to_tensor>(c_grads, c_grads_len, "grads");
  auto state = list_of_optionals<at::Tensor, to_tensor>(c_state, c_state_len, "state");
  const auto eta_minus = to_float(c_eta_minus, "eta_minus");
  const auto eta_plus = to_float(c_eta_plus, "eta_plus");
  const auto min_step = to_float(c_min_step, "min_step");
  const auto max_step = to_float(c_max_step, "max_step");
  const auto maximize = to_bool(c_maximize, "maximize");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_lr),
      safety::item(safety::Use::write, c_parameters, c_parameters_len),
      safety::item(safety::Use::read, c_grads, c_grads_len),
      safety::item(safety::Use::write, c_state, c_state_len), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor_list(optim::updated(optim::Rprop{{eta_minus, eta_plus}, {min_step, max_step}, maximize}, lr, parameters, grads, state))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_sparse_adam_update_(
    const opsmith_tensor* c_lr, opsmith_tensor* const* c_parameters, int64_t c_parameters_len,
    opsmith_tensor* const* c_grads, int64_t c_grads_len, opsmith_tensor* const* c_state,
    int64_t c_state_len, double c_beta1, double c_beta2, double c_eps, bool c_maximize,
    opsmith_tensor_list** c_result) try {
  require(c_result, "result");
  const auto lr = to_tensor(c_lr, "lr");
  auto parameters = list_of<at::Tensor, to_tensor>(c_parameters, c_parameters_len, "parameters");
  const auto grads = list_of_optionals<at::Tensor, to_tensor>(c_grads, c_grads_len, "grads");
  auto state = list_of_optionals<at::Tensor, to_tensor>(c_state, c_state_len, "state");
  const auto beta1 = to_float(c_beta1, "beta1");
  const auto beta2 = to_float(c_beta2, "beta2");
  const auto eps = to_float(c_eps, "eps");
  const auto maximize = to_bool(c_maximize, "maximize");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_lr),
      safety::item(safety::Use::write, c_parameters, c_parameters_len),
      safety::item(safety::Use::read, c_grads, c_grads_len),
      safety::item(safety::Use::write, c_state, c_state_len), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor_list(optim::updated(optim::SparseAdam{{beta1, beta2}, eps, maximize}, lr, parameters, grads, state))});
  return nullptr;
} catch (...) {
  return current_error();
}
