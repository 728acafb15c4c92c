// Generated from the registry. Do not edit.
#include <opsmith/random.h>

#include "abi/shim.h"
#include "ATen/ops/_dirichlet_grad.h"
#include "ATen/ops/_sample_dirichlet.h"
#include "ATen/ops/_standard_gamma.h"
#include "ATen/ops/bernoulli.h"
#include "ATen/ops/binomial.h"
#include "ATen/ops/multinomial.h"
#include "ATen/ops/normal.h"
#include "ATen/ops/poisson.h"
#include "ATen/ops/rand_like.h"
#include "ATen/ops/randint.h"
#include "ATen/ops/randint_like.h"
#include "ATen/ops/randn_like.h"
#include "ATen/ops/randperm.h"
#include "direct/copies.h"
#include "ops/guards.h"

using namespace opsmith;

opsmith_error* opsmith_rand(
    const int64_t* c_size, int64_t c_size_len, const opsmith_generator* c_generator,
    const opsmith_dtype* c_dtype, const opsmith_layout* c_layout,
    const opsmith_device* c_device, const bool* c_pin_memory, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto size = list_of<int64_t, to_int>(c_size, c_size_len, "size");
  const auto generator = nullable<at::Generator, to_generator>(c_generator, "generator");
  const auto dtype = optional_value<at::ScalarType, to_dtype>(c_dtype, "dtype");
  const auto layout = optional_value<at::Layout, to_layout>(c_layout, "layout");
  const auto device = optional_value<at::Device, to_device>(c_device, "device");
  const auto pin_memory = optional_value<bool, to_bool>(c_pin_memory, "pin_memory");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(direct::rand(size, generator, dtype, layout, device, pin_memory))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_randn(
    const int64_t* c_size, int64_t c_size_len, const opsmith_generator* c_generator,
    const opsmith_dtype* c_dtype, const opsmith_layout* c_layout,
    const opsmith_device* c_device, const bool* c_pin_memory, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto size = list_of<int64_t, to_int>(c_size, c_size_len, "size");
  const auto generator = nullable<at::Generator, to_generator>(c_generator, "generator");
  const auto dtype = optional_value<at::ScalarType, to_dtype>(c_dtype, "dtype");
  const auto layout = optional_value<at::Layout, to_layout>(c_layout, "layout");
  const auto device = optional_value<at::Device, to_device>(c_device, "device");
  const auto pin_memory = optional_value<bool, to_bool>(c_pin_memory, "pin_memory");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(direct::randn(size, generator, dtype, layout, device, pin_memory))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_randint(
    int64_t c_high, const int64_t* c_size, int64_t c_size_len,
    const opsmith_generator* c_generator, const opsmith_dtype* c_dtype,
    const opsmith_layout* c_layout, const opsmith_device* c_device, const bool* c_pin_memory,
    opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto high = to_int(c_high, "high");
  const auto size = list_of<int64_t, to_int>(c_size, c_size_len, "size");
  const auto generator = nullable<at::Generator, to_generator>(c_generator, "generator");
  const auto dtype = optional_value<at::ScalarType, to_dtype>(c_dtype, "dtype");
  const auto layout = optional_value<at::Layout, to_layout>(c_layout, "layout");
  const auto device = optional_value<at::Device, to_device>(c_device, "device");
  const auto pin_memory = optional_value<bool, to_bool>(c_pin_memory, "pin_memory");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::randint(high, size, generator, dtype.value_or(at::kLong), layout, device, pin_memory))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_randint_low(
    int64_t c_low, int64_t c_high, const int64_t* c_size, int64_t c_size_len,
    const opsmith_generator* c_generator, const opsmith_dtype* c_dtype,
    const opsmith_layout* c_layout, const opsmith_device* c_device, const bool* c_pin_memory,
    opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto low = to_int(c_low, "low");
  const auto high = to_int(c_high, "high");
  const auto size = list_of<int64_t, to_int>(c_size, c_size_len, "size");
  const auto generator = nullable<at::Generator, to_generator>(c_generator, "generator");
  const auto dtype = optional_value<at::ScalarType, to_dtype>(c_dtype, "dtype");
  const auto layout = optional_value<at::Layout, to_layout>(c_layout, "layout");
  const auto device = optional_value<at::Device, to_device>(c_device, "device");
  const auto pin_memory = optional_value<bool, to_bool>(c_pin_memory, "pin_memory");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::randint(low, high, size, generator, dtype.value_or(at::kLong), layout, device, pin_memory))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_randperm(
    int64_t c_n, const opsmith_generator* c_generator, const opsmith_dtype* c_dtype,
    const opsmith_layout* c_layout, const opsmith_device* c_device, const bool* c_pin_memory,
    opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto n = to_int(c_n, "n");
  const auto generator = nullable<at::Generator, to_generator>(c_generator, "generator");
  const auto dtype = optional_value<at::ScalarType, to_dtype>(c_dtype, "dtype");
  const auto layout = optional_value<at::Layout, to_layout>(c_layout, "layout");
  const auto device = optional_value<at::Device, to_device>(c_device, "device");
  const auto pin_memory = optional_value<bool, to_bool>(c_pin_memory, "pin_memory");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::randperm(n, generator, dtype.value_or(at::kLong), layout, device, pin_memory))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_rand_like(
    const opsmith_tensor* c_self, const opsmith_generator* c_generator,
    const opsmith_dtype* c_dtype, const opsmith_layout* c_layout,
    const opsmith_device* c_device, const bool* c_pin_memory,
    const opsmith_memory_format* c_memory_format, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto generator = nullable<at::Generator, to_generator>(c_generator, "generator");
  const auto dtype = optional_value<at::ScalarType, to_dtype>(c_dtype, "dtype");
  const auto layout = optional_value<at::Layout, to_layout>(c_layout, "layout");
  const auto device = optional_value<at::Device, to_device>(c_device, "device");
  const auto pin_memory = optional_value<bool, to_bool>(c_pin_memory, "pin_memory");
  const auto memory_format = optional_value<at::MemoryFormat, to_memory_format>(c_memory_format, "memory_format");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  const c10::NoGradGuard makes_a_leaf;
  deliver(Output{c_result, from_tensor(at::rand_like(self, generator, dtype, layout, device, pin_memory, memory_format))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_randn_like(
    const opsmith_tensor* c_self, const opsmith_generator* c_generator,
    const opsmith_dtype* c_dtype, const opsmith_layout* c_layout,
    const opsmith_device* c_device, const bool* c_pin_memory,
    const opsmith_memory_format* c_memory_format, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto generator = nullable<at::Generator, to_generator>(c_generator, "generator");
  const auto dtype = optional_value<at::ScalarType, to_dtype>(c_dtype, "dtype");
  const auto layout = optional_value<at::Layout, to_layout>(c_layout, "layout");
  const auto device = optional_value<at::Device, to_device>(c_device, "device");
  const auto pin_memory = optional_value<bool, to_bool>(c_pin_memory, "pin_memory");
  const auto memory_format = optional_value<at::MemoryFormat, to_memory_format>(c_memory_format, "memory_format");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  const c10::NoGradGuard makes_a_leaf;
  deliver(Output{c_result, from_tensor(at::randn_like(self, generator, dtype, layout, device, pin_memory, memory_format))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_randint_like(
    const opsmith_tensor* c_self, int64_t c_high, const opsmith_generator* c_generator,
    const opsmith_dtype* c_dtype, const opsmith_layout* c_layout,
    const opsmith_device* c_device, const bool* c_pin_memory,
    const opsmith_memory_format* c_memory_format, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto high = to_int(c_high, "high");
  const auto generator = nullable<at::Generator, to_generator>(c_generator, "generator");
  const auto dtype = optional_value<at::ScalarType, to_dtype>(c_dtype, "dtype");
  const auto layout = optional_value<at::Layout, to_layout>(c_layout, "layout");
  const auto device = optional_value<at::Device, to_device>(c_device, "device");
  const auto pin_memory = optional_value<bool, to_bool>(c_pin_memory, "pin_memory");
  const auto memory_format = optional_value<at::MemoryFormat, to_memory_format>(c_memory_format, "memory_format");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  const c10::NoGradGuard makes_a_leaf;
  deliver(Output{c_result, from_tensor(at::randint_like(self, high, generator, dtype, layout, device, pin_memory, memory_format))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_randint_like_low(
    const opsmith_tensor* c_self, int64_t c_low, int64_t c_high,
    const opsmith_generator* c_generator, const opsmith_dtype* c_dtype,
    const opsmith_layout* c_layout, const opsmith_device* c_device, const bool* c_pin_memory,
    const opsmith_memory_format* c_memory_format, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto low = to_int(c_low, "low");
  const auto high = to_int(c_high, "high");
  const auto generator = nullable<at::Generator, to_generator>(c_generator, "generator");
  const auto dtype = optional_value<at::ScalarType, to_dtype>(c_dtype, "dtype");
  const auto layout = optional_value<at::Layout, to_layout>(c_layout, "layout");
  const auto device = optional_value<at::Device, to_device>(c_device, "device");
  const auto pin_memory = optional_value<bool, to_bool>(c_pin_memory, "pin_memory");
  const auto memory_format = optional_value<at::MemoryFormat, to_memory_format>(c_memory_format, "memory_format");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  const c10::NoGradGuard makes_a_leaf;
  deliver(Output{c_result, from_tensor(at::randint_like(self, low, high, generator, dtype, layout, device, pin_memory, memory_format))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_normal(
    const opsmith_tensor* c_mean, const opsmith_tensor* c_std,
    const opsmith_generator* c_generator, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto mean = to_tensor(c_mean, "mean");
  const auto std = to_tensor(c_std, "std");
  const auto generator = nullable<at::Generator, to_generator>(c_generator, "generator");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_mean), safety::item(safety::Use::read, c_std),
      safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::normal(mean, std, generator))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_normal_tensor_float(
    const opsmith_tensor* c_mean, double c_std, const opsmith_generator* c_generator,
    opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto mean = to_tensor(c_mean, "mean");
  const auto std = to_float(c_std, "std");
  const auto generator = nullable<at::Generator, to_generator>(c_generator, "generator");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_mean), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::normal(mean, std, generator))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_normal_float_tensor(
    double c_mean, const opsmith_tensor* c_std, const opsmith_generator* c_generator,
    opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto mean = to_float(c_mean, "mean");
  const auto std = to_tensor(c_std, "std");
  const auto generator = nullable<at::Generator, to_generator>(c_generator, "generator");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_std), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::normal(mean, std, generator))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_normal_float_float(
    double c_mean, double c_std, const int64_t* c_size, int64_t c_size_len,
    const opsmith_generator* c_generator, const opsmith_dtype* c_dtype,
    const opsmith_layout* c_layout, const opsmith_device* c_device, const bool* c_pin_memory,
    opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto mean = to_float(c_mean, "mean");
  const auto std = to_float(c_std, "std");
  const auto size = list_of<int64_t, to_int>(c_size, c_size_len, "size");
  const auto generator = nullable<at::Generator, to_generator>(c_generator, "generator");
  const auto dtype = optional_value<at::ScalarType, to_dtype>(c_dtype, "dtype");
  const auto layout = optional_value<at::Layout, to_layout>(c_layout, "layout");
  const auto device = optional_value<at::Device, to_device>(c_device, "device");
  const auto pin_memory = optional_value<bool, to_bool>(c_pin_memory, "pin_memory");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::normal(mean, std, size, generator, dtype, layout, device, pin_memory))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_bernoulli(
    const opsmith_tensor* c_self, const opsmith_generator* c_generator,
    opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto generator = nullable<at::Generator, to_generator>(c_generator, "generator");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::bernoulli(self, generator))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_bernoulli_p(
    const opsmith_tensor* c_self, double c_p, const opsmith_generator* c_generator,
    opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto p = to_float(c_p, "p");
  const auto generator = nullable<at::Generator, to_generator>(c_generator, "generator");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::bernoulli(self, p, generator))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_bernoulli_(
    opsmith_tensor* c_self, double c_p, const opsmith_generator* c_generator) try {
  auto self = to_tensor(c_self, "self");
  const auto p = to_float(c_p, "p");
  const auto generator = nullable<at::Generator, to_generator>(c_generator, "generator");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::write, c_self)});
  route_warnings();
  self.bernoulli_(p, generator);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_bernoulli_tensor_(
    opsmith_tensor* c_self, const opsmith_tensor* c_p, const opsmith_generator* c_generator) try {
  auto self = to_tensor(c_self, "self");
  const auto p = to_tensor(c_p, "p");
  const auto generator = nullable<at::Generator, to_generator>(c_generator, "generator");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::write, c_self), safety::item(safety::Use::read, c_p)});
  route_warnings();
  self.bernoulli_(p, generator);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_multinomial(
    const opsmith_tensor* c_self, int64_t c_num_samples, bool c_replacement,
    const opsmith_generator* c_generator, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto num_samples = to_int(c_num_samples, "num_samples");
  const auto replacement = to_bool(c_replacement, "replacement");
  const auto generator = nullable<at::Generator, to_generator>(c_generator, "generator");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::multinomial(self, num_samples, replacement, generator))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_poisson(
    const opsmith_tensor* c_self, const opsmith_generator* c_generator,
    opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto generator = nullable<at::Generator, to_generator>(c_generator, "generator");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::poisson(self, generator))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_binomial(
    const opsmith_tensor* c_count, const opsmith_tensor* c_prob,
    const opsmith_generator* c_generator, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto count = to_tensor(c_count, "count");
  const auto prob = to_tensor(c_prob, "prob");
  const auto generator = nullable<at::Generator, to_generator>(c_generator, "generator");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_count), safety::item(safety::Use::read, c_prob),
      safety::result(c_result)});
  route_warnings();
  guards::trials(count, prob);
  deliver(Output{c_result, from_tensor(at::binomial(count, prob, generator))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_normal_(
    opsmith_tensor* c_self, double c_mean, double c_std, const opsmith_generator* c_generator) try {
  auto self = to_tensor(c_self, "self");
  const auto mean = to_float(c_mean, "mean");
  const auto std = to_float(c_std, "std");
  const auto generator = nullable<at::Generator, to_generator>(c_generator, "generator");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::write, c_self)});
  route_warnings();
  self.normal_(mean, std, generator);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_uniform_(
    opsmith_tensor* c_self, double c_from_, double c_to, const opsmith_generator* c_generator) try {
  auto self = to_tensor(c_self, "self");
  const auto from_ = to_float(c_from_, "from_");
  const auto to = to_float(c_to, "to");
  const auto generator = nullable<at::Generator, to_generator>(c_generator, "generator");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::write, c_self)});
  route_warnings();
  self.uniform_(from_, to, generator);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_random_(opsmith_tensor* c_self, const opsmith_generator* c_generator) try {
  auto self = to_tensor(c_self, "self");
  const auto generator = nullable<at::Generator, to_generator>(c_generator, "generator");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::write, c_self)});
  route_warnings();
  self.random_(generator);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_random_to_(
    opsmith_tensor* c_self, int64_t c_to, const opsmith_generator* c_generator) try {
  auto self = to_tensor(c_self, "self");
  const auto to = to_int(c_to, "to");
  const auto generator = nullable<at::Generator, to_generator>(c_generator, "generator");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::write, c_self)});
  route_warnings();
  self.random_(to, generator);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_random_range_(
    opsmith_tensor* c_self, int64_t c_from_, const int64_t* c_to,
    const opsmith_generator* c_generator) try {
  auto self = to_tensor(c_self, "self");
  const auto from_ = to_int(c_from_, "from_");
  const auto to = optional_value<int64_t, to_int>(c_to, "to");
  const auto generator = nullable<at::Generator, to_generator>(c_generator, "generator");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::write, c_self)});
  route_warnings();
  self.random_(from_, to, generator);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_exponential_(
    opsmith_tensor* c_self, double c_lambd, const opsmith_generator* c_generator) try {
  auto self = to_tensor(c_self, "self");
  const auto lambd = to_float(c_lambd, "lambd");
  const auto generator = nullable<at::Generator, to_generator>(c_generator, "generator");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::write, c_self)});
  route_warnings();
  self.exponential_(lambd, generator);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_geometric_(
    opsmith_tensor* c_self, double c_p, const opsmith_generator* c_generator) try {
  auto self = to_tensor(c_self, "self");
  const auto p = to_float(c_p, "p");
  const auto generator = nullable<at::Generator, to_generator>(c_generator, "generator");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::write, c_self)});
  route_warnings();
  self.geometric_(p, generator);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_cauchy_(
    opsmith_tensor* c_self, double c_median, double c_sigma,
    const opsmith_generator* c_generator) try {
  auto self = to_tensor(c_self, "self");
  const auto median = to_float(c_median, "median");
  const auto sigma = to_float(c_sigma, "sigma");
  const auto generator = nullable<at::Generator, to_generator>(c_generator, "generator");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::write, c_self)});
  route_warnings();
  self.cauchy_(median, sigma, generator);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_log_normal_(
    opsmith_tensor* c_self, double c_mean, double c_std, const opsmith_generator* c_generator) try {
  auto self = to_tensor(c_self, "self");
  const auto mean = to_float(c_mean, "mean");
  const auto std = to_float(c_std, "std");
  const auto generator = nullable<at::Generator, to_generator>(c_generator, "generator");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::write, c_self)});
  route_warnings();
  self.log_normal_(mean, std, generator);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_standard_gamma(
    const opsmith_tensor* c_self, const opsmith_generator* c_generator,
    opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto generator = nullable<at::Generator, to_generator>(c_generator, "generator");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  guards::concentrations(self);
  deliver(Output{c_result, from_tensor(at::_standard_gamma(self, generator))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_sample_dirichlet(
    const opsmith_tensor* c_self, const opsmith_generator* c_generator,
    opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto generator = nullable<at::Generator, to_generator>(c_generator, "generator");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  guards::concentrations(self);
  deliver(Output{c_result, from_tensor(at::_sample_dirichlet(self, generator))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_dirichlet_grad(
    const opsmith_tensor* c_x, const opsmith_tensor* c_alpha, const opsmith_tensor* c_total,
    opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto x = to_tensor(c_x, "x");
  const auto alpha = to_tensor(c_alpha, "alpha");
  const auto total = to_tensor(c_total, "total");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_x), safety::item(safety::Use::read, c_alpha),
      safety::item(safety::Use::read, c_total), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::_dirichlet_grad(x, alpha, total))});
  return nullptr;
} catch (...) {
  return current_error();
}
