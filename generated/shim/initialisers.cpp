// Generated from the registry. Do not edit.
#include <opsmith/initialisers.h>

#include "abi/shim.h"
#include "optim/init.h"

using namespace opsmith;

opsmith_error* opsmith_init_gain(
    const char* c_nonlinearity, const double* c_slope, double* c_result) try {
  require(c_result, "result");
  const auto nonlinearity = to_str(c_nonlinearity, "nonlinearity");
  const auto slope = optional_value<double, to_float>(c_slope, "slope");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {});
  route_warnings();
  deliver(Output{c_result, from_float(init::gain(nonlinearity, slope))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_init_constant_(opsmith_tensor* c_self, opsmith_scalar c_value) try {
  auto self = to_tensor(c_self, "self");
  const auto value = to_scalar(c_value, "value");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::write, c_self)});
  route_warnings();
  init::constant(self, value);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_init_eye_(opsmith_tensor* c_self) try {
  auto self = to_tensor(c_self, "self");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::write, c_self)});
  route_warnings();
  init::eye(self);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_init_uniform_(
    opsmith_tensor* c_self, double c_a, double c_b, const opsmith_generator* c_generator) try {
  auto self = to_tensor(c_self, "self");
  const auto a = to_float(c_a, "a");
  const auto b = to_float(c_b, "b");
  const auto generator = nullable<at::Generator, to_generator>(c_generator, "generator");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::write, c_self)});
  route_warnings();
  init::uniform(self, a, b, generator);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_init_normal_(
    opsmith_tensor* c_self, double c_mean, double c_std, const opsmith_generator* c_generator) try {
  auto self = to_tensor(c_self, "self");
  const auto mean = to_float(c_mean, "mean");
  const auto std = to_float(c_std, "std");
  const auto generator = nullable<at::Generator, to_generator>(c_generator, "generator");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::write, c_self)});
  route_warnings();
  init::normal(self, mean, std, generator);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_init_trunc_normal_(
    opsmith_tensor* c_self, double c_mean, double c_std, double c_a, double c_b,
    const opsmith_generator* c_generator) try {
  auto self = to_tensor(c_self, "self");
  const auto mean = to_float(c_mean, "mean");
  const auto std = to_float(c_std, "std");
  const auto a = to_float(c_a, "a");
  const auto b = to_float(c_b, "b");
  const auto generator = nullable<at::Generator, to_generator>(c_generator, "generator");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::write, c_self)});
  route_warnings();
  init::trunc_normal(self, mean, std, a, b, generator);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_init_xavier_uniform_(
    opsmith_tensor* c_self, double c_gain, const opsmith_generator* c_generator) try {
  auto self = to_tensor(c_self, "self");
  const auto gain = to_float(c_gain, "gain");
  const auto generator = nullable<at::Generator, to_generator>(c_generator, "generator");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::write, c_self)});
  route_warnings();
  init::uniform_with_std(self, init::xavier_std(self, gain), generator);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_init_xavier_normal_(
    opsmith_tensor* c_self, double c_gain, const opsmith_generator* c_generator) try {
  auto self = to_tensor(c_self, "self");
  const auto gain = to_float(c_gain, "gain");
  const auto generator = nullable<at::Generator, to_generator>(c_generator, "generator");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::write, c_self)});
  route_warnings();
  init::normal(self, 0, init::xavier_std(self, gain), generator);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_init_kaiming_uniform_(
    opsmith_tensor* c_self, double c_a, const char* c_mode, const char* c_nonlinearity,
    const opsmith_generator* c_generator) try {
  auto self = to_tensor(c_self, "self");
  const auto a = to_float(c_a, "a");
  const auto mode = to_str(c_mode, "mode");
  const auto nonlinearity = to_str(c_nonlinearity, "nonlinearity");
  const auto generator = nullable<at::Generator, to_generator>(c_generator, "generator");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::write, c_self)});
  route_warnings();
  init::uniform_with_std(self, init::kaiming_std(self, a, mode, nonlinearity), generator);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_init_kaiming_normal_(
    opsmith_tensor* c_self, double c_a, const char* c_mode, const char* c_nonlinearity,
    const opsmith_generator* c_generator) try {
  auto self = to_tensor(c_self, "self");
  const auto a = to_float(c_a, "a");
  const auto mode = to_str(c_mode, "mode");
  const auto nonlinearity = to_str(c_nonlinearity, "nonlinearity");
  const auto generator = nullable<at::Generator, to_generator>(c_generator, "generator");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::write, c_self)});
  route_warnings();
  init::normal(self, 0, init::kaiming_std(self, a, mode, nonlinearity), generator);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_init_orthogonal_(
    opsmith_tensor* c_self, double c_gain, const opsmith_generator* c_generator) try {
  auto self = to_tensor(c_self, "self");
  const auto gain = to_float(c_gain, "gain");
  const auto generator = nullable<at::Generator, to_generator>(c_generator, "generator");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::write, c_self)});
  route_warnings();
  init::orthogonal(self, gain, generator);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_init_dirac_(opsmith_tensor* c_self, int64_t c_groups) try {
  auto self = to_tensor(c_self, "self");
  const auto groups = to_int(c_groups, "groups");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::write, c_self)});
  route_warnings();
  init::dirac(self, groups);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_init_sparse_(
    opsmith_tensor* c_self, double c_sparsity, double c_std,
    const opsmith_generator* c_generator) try {
  auto self = to_tensor(c_self, "self");
  const auto sparsity = to_float(c_sparsity, "sparsity");
  const auto std = to_float(c_std, "std");
  const auto generator = nullable<at::Generator, to_generator>(c_generator, "generator");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::write, c_self)});
  route_warnings();
  init::sparse(self, sparsity, std, generator);
  return nullptr;
} catch (...) {
  return current_error();
}
