// Generated from the registry. Do not edit.
#include <opsmith/plan.h>

#include "abi/shim.h"
#include "plan/plan.h"

namespace opsmith::plan {
class Plan;
}

namespace opsmith {
using held_plan = std::shared_ptr<plan::Plan>;
}

struct opsmith_plan {
  opsmith::held_plan held;
};

namespace opsmith {

inline std::shared_ptr<plan::Plan> to_plan(const opsmith_plan* handle, const char* name) {
  require(handle, name);
  return handle->held;
}

inline std::unique_ptr<opsmith_plan> from_plan(std::shared_ptr<plan::Plan> held) {
  return std::unique_ptr<opsmith_plan>(held ? new opsmith_plan{std::move(held)} : nullptr);
}

}  // namespace opsmith

namespace opsmith::plan {
class Session;
}

namespace opsmith {
using held_recorder = std::shared_ptr<plan::Session>;
}

struct opsmith_recorder {
  opsmith::held_recorder held;
};

namespace opsmith {

inline std::shared_ptr<plan::Session> to_recorder(const opsmith_recorder* handle, const char* name) {
  require(handle, name);
  return handle->held;
}

inline std::unique_ptr<opsmith_recorder> from_recorder(std::shared_ptr<plan::Session> held) {
  return std::unique_ptr<opsmith_recorder>(held ? new opsmith_recorder{std::move(held)} : nullptr);
}

}  // namespace opsmith

using namespace opsmith;

void opsmith_plan_free(opsmith_plan* handle) {
  if (handle) free_held(handle);
}

void opsmith_recorder_free(opsmith_recorder* handle) {
  if (handle) free_held(handle);
}

opsmith_error* opsmith_plan_load(
    const char* c_path, const opsmith_device* c_device, opsmith_plan** c_result) try {
  require(c_result, "result");
  const auto path = to_str(c_path, "path");
  const auto device = optional_value<at::Device, to_device>(c_device, "device");
  route_warnings();
  deliver(Output{c_result, from_plan(plan::load(path, device, false))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_plan_load_trusted(
    const char* c_path, const opsmith_device* c_device, opsmith_plan** c_result) try {
  require(c_result, "result");
  const auto path = to_str(c_path, "path");
  const auto device = optional_value<at::Device, to_device>(c_device, "device");
  route_warnings();
  deliver(Output{c_result, from_plan(plan::load(path, device, true))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_plan_from_graph(
    const char* c_graph, opsmith_tensor* const* c_tensors, int64_t c_tensors_len,
    opsmith_plan** c_result) try {
  require(c_result, "result");
  const auto graph = to_str(c_graph, "graph");
  const auto tensors = list_of<at::Tensor, to_tensor>(c_tensors, c_tensors_len, "tensors");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kNone, {
      safety::item(safety::Use::read, c_tensors, c_tensors_len)});
  route_warnings();
  deliver(Output{c_result, from_plan(plan::from_graph(graph, tensors, true))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_plan_from_graph_checked(
    const char* c_graph, opsmith_tensor* const* c_tensors, int64_t c_tensors_len,
    opsmith_plan** c_result) try {
  require(c_result, "result");
  const auto graph = to_str(c_graph, "graph");
  const auto tensors = list_of<at::Tensor, to_tensor>(c_tensors, c_tensors_len, "tensors");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kNone, {
      safety::item(safety::Use::read, c_tensors, c_tensors_len)});
  route_warnings();
  deliver(Output{c_result, from_plan(plan::from_graph(graph, tensors, false))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_plan_run(
    opsmith_plan* c_self, opsmith_tensor* const* c_inputs, int64_t c_inputs_len,
    opsmith_tensor_list** c_result) try {
  require(c_result, "result");
  auto self = to_plan(c_self, "self");
  const auto inputs = list_of<at::Tensor, to_tensor>(c_inputs, c_inputs_len, "inputs");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::write, c_self),
      safety::item(safety::Use::read, c_inputs, c_inputs_len), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor_list(self->run(inputs))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_plan_save(
    const opsmith_plan* c_self, const char* c_path, const char* const* c_names,
    int64_t c_names_len, opsmith_tensor* const* c_tensors, int64_t c_tensors_len) try {
  const auto self = to_plan(c_self, "self");
  const auto path = to_str(c_path, "path");
  const auto names = list_of<std::string_view, to_str>(c_names, c_names_len, "names");
  const auto tensors = list_of<at::Tensor, to_tensor>(c_tensors, c_tensors_len, "tensors");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self),
      safety::item(safety::Use::read, c_tensors, c_tensors_len)});
  route_warnings();
  recording::forbid_opaque("plan_save");
  self->save(path, names, tensors, std::nullopt);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_plan_save_calling(
    const opsmith_plan* c_self, const char* c_path, const char* const* c_names,
    int64_t c_names_len, opsmith_tensor* const* c_tensors, int64_t c_tensors_len,
    const char* c_calling) try {
  const auto self = to_plan(c_self, "self");
  const auto path = to_str(c_path, "path");
  const auto names = list_of<std::string_view, to_str>(c_names, c_names_len, "names");
  const auto tensors = list_of<at::Tensor, to_tensor>(c_tensors, c_tensors_len, "tensors");
  const auto calling = to_str(c_calling, "calling");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self),
      safety::item(safety::Use::read, c_tensors, c_tensors_len)});
  route_warnings();
  recording::forbid_opaque("plan_save.calling");
  self->save(path, names, tensors, calling);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_plan_state_count(const opsmith_plan* c_self, int64_t* c_result) try {
  require(c_result, "result");
  const auto self = to_plan(c_self, "self");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kNone, {safety::item(safety::Use::read, c_self)});
  route_warnings();
  deliver(Output{c_result, from_int(self->state_count())});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_plan_state_name(
    const opsmith_plan* c_self, int64_t c_index, opsmith_string** c_result) try {
  require(c_result, "result");
  const auto self = to_plan(c_self, "self");
  const auto index = to_int(c_index, "index");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kNone, {safety::item(safety::Use::read, c_self)});
  route_warnings();
  deliver(Output{c_result, from_string(self->state_name(index))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_plan_state(
    const opsmith_plan* c_self, const char* c_name, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_plan(c_self, "self");
  const auto name = to_str(c_name, "name");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kNone, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(self->state(name))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_plan_describe(const opsmith_plan* c_self, opsmith_string** c_result) try {
  require(c_result, "result");
  const auto self = to_plan(c_self, "self");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kNone, {safety::item(safety::Use::read, c_self)});
  route_warnings();
  deliver(Output{c_result, from_string(self->describe())});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_plan_text(const opsmith_plan* c_self, opsmith_string** c_result) try {
  require(c_result, "result");
  const auto self = to_plan(c_self, "self");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kNone, {safety::item(safety::Use::read, c_self)});
  route_warnings();
  deliver(Output{c_result, from_string(self->text())});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_plan_begin(
    opsmith_tensor* const* c_inputs, int64_t c_inputs_len, opsmith_recorder** c_result) try {
  require(c_result, "result");
  const auto inputs = list_of<at::Tensor, to_tensor>(c_inputs, c_inputs_len, "inputs");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kNone, {
      safety::item(safety::Use::annotate, c_inputs, c_inputs_len)});
  route_warnings();
  deliver(Output{c_result, from_recorder(std::make_shared<plan::Session>(inputs, nullptr))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_plan_end(
    opsmith_recorder* c_recorder, opsmith_tensor* const* c_outputs, int64_t c_outputs_len,
    bool c_optimize, opsmith_plan** c_result) try {
  require(c_result, "result");
  auto recorder = to_recorder(c_recorder, "recorder");
  const auto outputs = list_of<at::Tensor, to_tensor>(c_outputs, c_outputs_len, "outputs");
  const auto optimize = to_bool(c_optimize, "optimize");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads | safety::kExclusive, {
      safety::item(safety::Use::write, c_recorder),
      safety::item(safety::Use::read, c_outputs, c_outputs_len)});
  route_warnings();
  deliver(Output{c_result, from_plan(plan::end(*recorder, outputs, optimize))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_plan_cancel(opsmith_recorder* c_recorder, opsmith_string** c_result) try {
  require(c_result, "result");
  auto recorder = to_recorder(c_recorder, "recorder");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kNone, {
      safety::item(safety::Use::write, c_recorder)});
  route_warnings();
  deliver(Output{c_result, from_string((recorder->stop(), recorder->refusal()))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_plan_trial_begin(
    opsmith_tensor* const* c_inputs, int64_t c_inputs_len, const opsmith_recorder* c_earlier,
    opsmith_recorder** c_result) try {
  require(c_result, "result");
  const auto inputs = list_of<at::Tensor, to_tensor>(c_inputs, c_inputs_len, "inputs");
  const auto earlier = nullable<std::shared_ptr<plan::Session>, to_recorder>(c_earlier, "earlier");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kNone, {
      safety::item(safety::Use::annotate, c_inputs, c_inputs_len),
      safety::item(safety::Use::read, c_earlier)});
  route_warnings();
  deliver(Output{c_result, from_recorder(std::make_shared<plan::Session>(inputs, earlier.value_or(nullptr).get()))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_plan_trial_end(
    opsmith_recorder* c_recorder, opsmith_tensor* const* c_outputs, int64_t c_outputs_len,
    bool c_optimize, opsmith_plan** c_result0, opsmith_tensor_list** c_result1) try {
  require(c_result0, "result0");
  require(c_result1, "result1");
  auto recorder = to_recorder(c_recorder, "recorder");
  const auto outputs = list_of<at::Tensor, to_tensor>(c_outputs, c_outputs_len, "outputs");
  const auto optimize = to_bool(c_optimize, "optimize");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads | safety::kExclusive, {
      safety::item(safety::Use::write, c_recorder),
      safety::item(safety::Use::read, c_outputs, c_outputs_len), safety::result(c_result1)});
  route_warnings();
  auto outcome = plan::end_trial(*recorder, outputs, optimize);
  deliver(
      Output{c_result0, from_plan(std::move(std::get<0>(outcome)))},
      Output{c_result1, from_tensor_list(std::move(std::get<1>(outcome)))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_plan_compare(
    const opsmith_plan* c_earlier, const opsmith_plan* c_later, int64_t* c_result0,
    opsmith_string** c_result1) try {
  require(c_result0, "result0");
  require(c_result1, "result1");
  const auto earlier = to_plan(c_earlier, "earlier");
  const auto later = to_plan(c_later, "later");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kNone, {
      safety::item(safety::Use::read, c_earlier), safety::item(safety::Use::read, c_later)});
  route_warnings();
  auto outcome = plan::compare(*earlier, *later);
  deliver(
      Output{c_result0, from_int(std::move(std::get<0>(outcome)))},
      Output{c_result1, from_string(std::move(std::get<1>(outcome)))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_plan_misfit(
    const opsmith_plan* c_self, opsmith_tensor* const* c_inputs, int64_t c_inputs_len,
    opsmith_string** c_result) try {
  require(c_result, "result");
  const auto self = to_plan(c_self, "self");
  const auto inputs = list_of<at::Tensor, to_tensor>(c_inputs, c_inputs_len, "inputs");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kNone, {
      safety::item(safety::Use::read, c_self),
      safety::item(safety::Use::read, c_inputs, c_inputs_len)});
  route_warnings();
  deliver(Output{c_result, from_string(plan::recorded(*self).misfit(inputs))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_plan_is_mutable(const opsmith_plan* c_self, bool* c_result) try {
  require(c_result, "result");
  const auto self = to_plan(c_self, "self");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kNone, {safety::item(safety::Use::read, c_self)});
  route_warnings();
  deliver(Output{c_result, from_bool(plan::recorded(*self).is_mutable())});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_plan_replay(
    opsmith_plan* c_self, void* c_inputs, int64_t c_count, void* c_results, int64_t c_room,
    bool* c_result) try {
  require(c_result, "result");
  auto self = to_plan(c_self, "self");
  const auto inputs = nullable<void*, to_pointer>(c_inputs, "inputs");
  const auto count = to_int(c_count, "count");
  const auto results = nullable<void*, to_pointer>(c_results, "results");
  const auto room = to_int(c_room, "room");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::write, c_self)});
  route_warnings();
  deliver(Output{c_result, from_bool(plan::replay(*self, inputs.value_or(nullptr), count, results.value_or(nullptr), room))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_plan_can_record(bool* c_result) try {
  require(c_result, "result");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kNone, {});
  route_warnings();
  deliver(Output{c_result, from_bool(plan::can_record())});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_plan_is_recording(bool* c_result) try {
  require(c_result, "result");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kNone, {});
  route_warnings();
  deliver(Output{c_result, from_bool(recording::watcher() != nullptr)});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_plan_touch(const opsmith_tensor* c_self) try {
  const auto self = to_tensor(c_self, "self");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kNone, {safety::item(safety::Use::read, c_self)});
  route_warnings();
  recording::touched(self);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_plan_repoint(const opsmith_tensor* c_self) try {
  const auto self = to_tensor(c_self, "self");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kNone, {safety::item(safety::Use::read, c_self)});
  route_warnings();
  recording::repointed(self);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_plan_refuse(const char* c_reason) try {
  const auto reason = to_str(c_reason, "reason");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kNone, {});
  route_warnings();
  recording::forbid(reason.data());
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_plan_pause(bool c_is_paused, bool* c_result) try {
  require(c_result, "result");
  const auto is_paused = to_bool(c_is_paused, "is_paused");
  route_warnings();
  deliver(Output{c_result, from_bool(recording::set_paused(is_paused))});
  return nullptr;
} catch (...) {
  return current_error();
}
