// Generated from the registry. Do not edit.
#include <opsmith/autograd.h>

#include "abi/shim.h"
#include "autograd/function.h"
#include "autograd/graph.h"
#include "autograd/hooks.h"
#include "autograd/ownership.h"
#include "autograd/segment.h"
#include "c10/core/InferenceMode.h"
#include "ops/optimizers.h"

using namespace opsmith;

opsmith_error* opsmith_requires_grad(const opsmith_tensor* c_self, bool* c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kNone, {safety::item(safety::Use::read, c_self)});
  route_warnings();
  deliver(Output{c_result, from_bool(recording::touched(self).requires_grad())});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_requires_grad_(opsmith_tensor* c_self, bool c_requires_grad) try {
  auto self = to_tensor(c_self, "self");
  const auto requires_grad = to_bool(c_requires_grad, "requires_grad");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kNone, {
      safety::item(safety::Use::write, c_self)});
  route_warnings();
  native::set_requires_grad(self, requires_grad);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_is_leaf(const opsmith_tensor* c_self, bool* c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kNone, {safety::item(safety::Use::read, c_self)});
  route_warnings();
  deliver(Output{c_result, from_bool(native::is_leaf(self))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_is_inference(const opsmith_tensor* c_self, bool* c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kNone, {safety::item(safety::Use::read, c_self)});
  route_warnings();
  deliver(Output{c_result, from_bool(self.is_inference())});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_retain_grad(const opsmith_tensor* c_self) try {
  const auto self = to_tensor(c_self, "self");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kExclusive, {
      safety::item(safety::Use::annotate, c_self)});
  route_warnings();
  self.retain_grad();
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_retains_grad(const opsmith_tensor* c_self, bool* c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kNone, {safety::item(safety::Use::read, c_self)});
  route_warnings();
  deliver(Output{c_result, from_bool(self.retains_grad())});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_tensor_version(const opsmith_tensor* c_self, int64_t* c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kNone, {safety::item(safety::Use::read, c_self)});
  route_warnings();
  deliver(Output{c_result, from_int(self._version())});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_get_grad(const opsmith_tensor* c_self, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kNone, {
      safety::item(safety::Use::annotate, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(native::grad_of(self))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_set_grad(opsmith_tensor* c_self, const opsmith_tensor* c_grad) try {
  auto self = to_tensor(c_self, "self");
  const auto grad = nullable<at::Tensor, to_tensor>(c_grad, "grad");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kNone, {
      safety::item(safety::Use::write, c_self), safety::item(safety::Use::read, c_grad)});
  route_warnings();
  native::set_grad(self, grad);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_zero_grad(
    opsmith_tensor* const* c_parameters, int64_t c_parameters_len, bool c_set_to_none) try {
  auto parameters = list_of<at::Tensor, to_tensor>(c_parameters, c_parameters_len, "parameters");
  const auto set_to_none = to_bool(c_set_to_none, "set_to_none");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kNone, {
      safety::item(safety::Use::write, c_parameters, c_parameters_len)});
  route_warnings();
  native::zero_grad(parameters, set_to_none);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_clip_grad_norm_(
    opsmith_tensor* const* c_parameters, int64_t c_parameters_len, double c_max_norm,
    double c_norm_type, bool c_error_if_nonfinite, opsmith_tensor** c_result) try {
  require(c_result, "result");
  auto parameters = list_of<at::Tensor, to_tensor>(c_parameters, c_parameters_len, "parameters");
  const auto max_norm = to_float(c_max_norm, "max_norm");
  const auto norm_type = to_float(c_norm_type, "norm_type");
  const auto error_if_nonfinite = to_bool(c_error_if_nonfinite, "error_if_nonfinite");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::write, c_parameters, c_parameters_len), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(native::clip_grad_norm_(parameters, max_norm, norm_type, error_if_nonfinite))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_clip_grad_value_(
    opsmith_tensor* const* c_parameters, int64_t c_parameters_len, double c_clip_value) try {
  auto parameters = list_of<at::Tensor, to_tensor>(c_parameters, c_parameters_len, "parameters");
  const auto clip_value = to_float(c_clip_value, "clip_value");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::write, c_parameters, c_parameters_len)});
  route_warnings();
  native::clip_grad_value_(parameters, clip_value);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_get_data(const opsmith_tensor* c_self, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kNone, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(recording::touched(self).variable_data())});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_set_data(opsmith_tensor* c_self, const opsmith_tensor* c_data) try {
  auto self = to_tensor(c_self, "self");
  const auto data = to_tensor(c_data, "data");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReshapes | safety::kExclusive, {
      safety::item(safety::Use::write, c_self), safety::item(safety::Use::read, c_data)});
  route_warnings();
  native::set_data(self, data);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_backward(
    opsmith_tensor* const* c_tensors, int64_t c_tensors_len,
    opsmith_tensor* const* c_grad_tensors, int64_t c_grad_tensors_len,
    const bool* c_retain_graph, bool c_create_graph, opsmith_tensor* const* c_inputs,
    int64_t c_inputs_len) try {
  const auto tensors = list_of<at::Tensor, to_tensor>(c_tensors, c_tensors_len, "tensors");
  const auto grad_tensors = list_of_optionals<at::Tensor, to_tensor>(c_grad_tensors, c_grad_tensors_len, "grad_tensors");
  const auto retain_graph = optional_value<bool, to_bool>(c_retain_graph, "retain_graph");
  const auto create_graph = to_bool(c_create_graph, "create_graph");
  auto inputs = list_of<at::Tensor, to_tensor>(c_inputs, c_inputs_len, "inputs");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads | safety::kDifferentiates, {
      safety::item(safety::Use::read, c_tensors, c_tensors_len),
      safety::item(safety::Use::read, c_grad_tensors, c_grad_tensors_len),
      safety::item(safety::Use::write, c_inputs, c_inputs_len)});
  route_warnings();
  native::backward(tensors, grad_tensors, retain_graph, create_graph, inputs);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_grad(
    opsmith_tensor* const* c_outputs, int64_t c_outputs_len, opsmith_tensor* const* c_inputs,
    int64_t c_inputs_len, opsmith_tensor* const* c_grad_outputs, int64_t c_grad_outputs_len,
    const bool* c_retain_graph, bool c_create_graph, bool c_allow_unused,
    opsmith_tensor_list** c_result) try {
  require(c_result, "result");
  const auto outputs = list_of<at::Tensor, to_tensor>(c_outputs, c_outputs_len, "outputs");
  const auto inputs = list_of<at::Tensor, to_tensor>(c_inputs, c_inputs_len, "inputs");
  const auto grad_outputs = list_of_optionals<at::Tensor, to_tensor>(c_grad_outputs, c_grad_outputs_len, "grad_outputs");
  const auto retain_graph = optional_value<bool, to_bool>(c_retain_graph, "retain_graph");
  const auto create_graph = to_bool(c_create_graph, "create_graph");
  const auto allow_unused = to_bool(c_allow_unused, "allow_unused");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads | safety::kDifferentiates, {
      safety::item(safety::Use::read, c_outputs, c_outputs_len),
      safety::item(safety::Use::read, c_inputs, c_inputs_len),
      safety::item(safety::Use::read, c_grad_outputs, c_grad_outputs_len),
      safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor_list(native::grad(outputs, inputs, grad_outputs, retain_graph, create_graph, allow_unused))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_attach_backward(
    const char* c_name, opsmith_tensor* const* c_inputs, int64_t c_inputs_len,
    opsmith_tensor* const* c_outputs, int64_t c_outputs_len, opsmith_tensor* const* c_saved,
    int64_t c_saved_len, opsmith_tensor* const* c_dirty, int64_t c_dirty_len,
    opsmith_tensor* const* c_non_differentiable, int64_t c_non_differentiable_len,
    bool c_materialize_grads, opsmith_backward_callback c_backward, void* c_context,
    opsmith_deleter c_deleter, opsmith_tensor_list** c_result) try {
  require(c_result, "result");
  const auto name = to_str(c_name, "name");
  const auto inputs = list_of<at::Tensor, to_tensor>(c_inputs, c_inputs_len, "inputs");
  auto outputs = list_of<at::Tensor, to_tensor>(c_outputs, c_outputs_len, "outputs");
  const auto saved = list_of_optionals<at::Tensor, to_tensor>(c_saved, c_saved_len, "saved");
  auto dirty = list_of<at::Tensor, to_tensor>(c_dirty, c_dirty_len, "dirty");
  auto non_differentiable = list_of<at::Tensor, to_tensor>(c_non_differentiable, c_non_differentiable_len, "non_differentiable");
  const auto materialize_grads = to_bool(c_materialize_grads, "materialize_grads");
  const auto backward = to_pointer(c_backward, "backward");
  const auto context = nullable<void*, to_pointer>(c_context, "context");
  const auto deleter = nullable<opsmith_deleter, to_pointer>(c_deleter, "deleter");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kNone, {
      safety::item(safety::Use::read, c_inputs, c_inputs_len),
      safety::item(safety::Use::write, c_outputs, c_outputs_len),
      safety::item(safety::Use::read, c_saved, c_saved_len),
      safety::item(safety::Use::write, c_dirty, c_dirty_len),
      safety::item(safety::Use::write, c_non_differentiable, c_non_differentiable_len),
      safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor_list(native::attach_backward(name, inputs, outputs, saved, dirty, non_differentiable, materialize_grads, backward, context, deleter))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_register_hook(
    const opsmith_tensor* c_self, opsmith_backward_callback c_hook, void* c_context,
    opsmith_deleter c_deleter, int64_t* c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto hook = to_pointer(c_hook, "hook");
  const auto context = nullable<void*, to_pointer>(c_context, "context");
  const auto deleter = nullable<opsmith_deleter, to_pointer>(c_deleter, "deleter");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kNone, {
      safety::item(safety::Use::annotate, c_self)});
  route_warnings();
  deliver(Output{c_result, from_int(native::add_hook(self, hook, context, deleter)->position())});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_remove_hook(const opsmith_tensor* c_self, int64_t c_position) try {
  const auto self = to_tensor(c_self, "self");
  const auto position = to_int(c_position, "position");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kNone, {
      safety::item(safety::Use::annotate, c_self)});
  route_warnings();
  native::remove_hook(self, position);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_hook_new(
    const opsmith_tensor* c_self, opsmith_backward_callback c_hook, void* c_context,
    opsmith_deleter c_deleter, opsmith_hook** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto hook = to_pointer(c_hook, "hook");
  const auto context = nullable<void*, to_pointer>(c_context, "context");
  const auto deleter = nullable<opsmith_deleter, to_pointer>(c_deleter, "deleter");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kNone, {
      safety::item(safety::Use::annotate, c_self)});
  route_warnings();
  deliver(Output{c_result, from_hook(native::add_hook(self, hook, context, deleter))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_accumulation_hook_new(
    const opsmith_tensor* c_self, opsmith_backward_callback c_hook, void* c_context,
    opsmith_deleter c_deleter, opsmith_hook** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto hook = to_pointer(c_hook, "hook");
  const auto context = nullable<void*, to_pointer>(c_context, "context");
  const auto deleter = nullable<opsmith_deleter, to_pointer>(c_deleter, "deleter");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kNone, {
      safety::item(safety::Use::annotate, c_self)});
  route_warnings();
  deliver(Output{c_result, from_hook(native::add_accumulation_hook(self, hook, context, deleter))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_hook_remove(opsmith_hook* c_hook) try {
  auto hook = to_hook(c_hook, "hook");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kNone, {
      safety::item(safety::Use::write, c_hook)});
  route_warnings();
  hook->remove();
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_trace_contexts(
    opsmith_tensor* const* c_handles, int64_t c_handles_len, opsmith_deleter c_deleter,
    int64_t c_limit, opsmith_tracer c_tracer, void* c_state) try {
  const auto handles = list_of<at::Tensor, to_tensor>(c_handles, c_handles_len, "handles");
  const auto deleter = to_pointer(c_deleter, "deleter");
  const auto limit = to_int(c_limit, "limit");
  const auto tracer = to_pointer(c_tracer, "tracer");
  const auto state = nullable<void*, to_pointer>(c_state, "state");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kExclusive, {
      safety::item(safety::Use::read, c_handles, c_handles_len)});
  route_warnings();
  native::trace_contexts(handles, deleter, limit, tracer, state.value_or(nullptr));
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_graph_position(int64_t* c_result) try {
  require(c_result, "result");
  route_warnings();
  deliver(Output{c_result, from_int(native::graph_position())});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_graph_sources(
    opsmith_tensor* const* c_outputs, int64_t c_outputs_len, int64_t c_position,
    opsmith_tensor_list** c_result) try {
  require(c_result, "result");
  const auto outputs = list_of<at::Tensor, to_tensor>(c_outputs, c_outputs_len, "outputs");
  const auto position = to_int(c_position, "position");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kNone, {
      safety::item(safety::Use::read, c_outputs, c_outputs_len), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor_list(native::graph_sources(outputs, position))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_grad_to_sources(
    opsmith_tensor* const* c_outputs, int64_t c_outputs_len, opsmith_tensor* const* c_sources,
    int64_t c_sources_len, opsmith_tensor* const* c_grad_outputs, int64_t c_grad_outputs_len,
    bool c_create_graph, opsmith_tensor_list** c_result) try {
  require(c_result, "result");
  const auto outputs = list_of<at::Tensor, to_tensor>(c_outputs, c_outputs_len, "outputs");
  const auto sources = list_of<at::Tensor, to_tensor>(c_sources, c_sources_len, "sources");
  const auto grad_outputs = list_of_optionals<at::Tensor, to_tensor>(c_grad_outputs, c_grad_outputs_len, "grad_outputs");
  const auto create_graph = to_bool(c_create_graph, "create_graph");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads | safety::kDifferentiates, {
      safety::item(safety::Use::read, c_outputs, c_outputs_len),
      safety::item(safety::Use::read, c_sources, c_sources_len),
      safety::item(safety::Use::read, c_grad_outputs, c_grad_outputs_len),
      safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor_list(native::grad_to_sources(outputs, sources, grad_outputs, create_graph))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_grad_fn_name(const opsmith_tensor* c_self, opsmith_string** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kNone, {safety::item(safety::Use::read, c_self)});
  route_warnings();
  deliver(Output{c_result, from_string(native::grad_fn_name(self))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_autograd_node_count(const opsmith_tensor* c_self, int64_t* c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kNone, {safety::item(safety::Use::read, c_self)});
  route_warnings();
  deliver(Output{c_result, from_int(native::node_count(self))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_is_grad_enabled(bool* c_result) try {
  require(c_result, "result");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kNone, {});
  route_warnings();
  deliver(Output{c_result, from_bool(c10::GradMode::is_enabled())});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_set_grad_enabled(bool c_mode) try {
  const auto mode = to_bool(c_mode, "mode");
  route_warnings();
  c10::GradMode::set_enabled(mode);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_is_inference_mode_enabled(bool* c_result) try {
  require(c_result, "result");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kNone, {});
  route_warnings();
  deliver(Output{c_result, from_bool(c10::InferenceMode::is_enabled())});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_set_inference_mode(bool c_mode) try {
  const auto mode = to_bool(c_mode, "mode");
  route_warnings();
  native::set_inference_mode(mode);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_is_anomaly_enabled(bool* c_result) try {
  require(c_result, "result");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kNone, {});
  route_warnings();
  deliver(Output{c_result, from_bool(native::is_anomaly_enabled())});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_set_anomaly_enabled(bool c_mode) try {
  const auto mode = to_bool(c_mode, "mode");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kExclusive, {});
  route_warnings();
  native::set_anomaly_enabled(mode);
  return nullptr;
} catch (...) {
  return current_error();
}
