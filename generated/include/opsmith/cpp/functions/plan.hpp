// Generated from the registry. Do not edit.
// A part of <opsmith.hpp>.
#pragma once

namespace opsmith {
inline namespace cpp {

/**
 * Reads and checks a plan's file. It refuses an op that is not on the list of allowed ones, so that
 * no file can crash the process.
 */
inline Plan plan_load(Text path, std::optional<Device> device = {}) {
  Plan out0;
  detail::check(opsmith_plan_load(path.c_str(), detail::address(device), out0.slot()));
  return out0;
}
inline Plan Plan::load(Text path, std::optional<Device> device) {
  return ::opsmith::plan_load(path, device);
}

/** The same with any op, and with no check of the ops' arguments. */
inline Plan plan_load_trusted(Text path, std::optional<Device> device = {}) {
  Plan out0;
  detail::check(opsmith_plan_load_trusted(path.c_str(), detail::address(device), out0.slot()));
  return out0;
}
inline Plan Plan::load_trusted(Text path, std::optional<Device> device) {
  return ::opsmith::plan_load_trusted(path, device);
}

/** A trusted plan from a graph's JSON, which keeps one tensor for each that the graph lists. */
inline Plan plan_from_graph(Text graph, const Span<Tensor>& tensors) {
  Plan out0;
  detail::check(opsmith_plan_from_graph(
      graph.c_str(), reinterpret_cast<opsmith_tensor* const*>(tensors.data()), tensors.size(),
      out0.slot()));
  return out0;
}
inline Plan Plan::from_graph(Text graph, const Span<Tensor>& tensors) {
  return ::opsmith::plan_from_graph(graph, tensors);
}

/** The same with only the allowed ops, and with the checks of `plan_load`. */
inline Plan plan_from_graph_checked(Text graph, const Span<Tensor>& tensors) {
  Plan out0;
  detail::check(opsmith_plan_from_graph_checked(
      graph.c_str(), reinterpret_cast<opsmith_tensor* const*>(tensors.data()), tensors.size(),
      out0.slot()));
  return out0;
}
inline Plan Plan::from_graph_checked(Text graph, const Span<Tensor>& tensors) {
  return ::opsmith::plan_from_graph_checked(graph, tensors);
}

/**
 * Runs it on its tensor arguments, flattened in order, and gives its results in the same way. It
 * fails if a guard does, or if a recorded plan's conditions do not hold.
 */
inline std::vector<Tensor> plan_run(const Plan& self, const Span<Tensor>& inputs) {
  TensorList out0;
  detail::check(opsmith_plan_run(
      self.handle(), reinterpret_cast<opsmith_tensor* const*>(inputs.data()), inputs.size(),
      out0.slot()));
  return detail::items(out0);
}
inline std::vector<Tensor> Plan::run(const Span<Tensor>& inputs) const {
  return ::opsmith::plan_run(*this, inputs);
}

/**
 * Saves it with its state as that is now, as atomically as `weights_save` does. `names` and
 * `tensors` name the state of a recorded plan.
 */
inline void plan_save(
    const Plan& self, Text path, const Texts& names = {}, const Span<Tensor>& tensors = {}) {
  detail::check(opsmith_plan_save(
      self.handle(), path.c_str(), names.data(), names.size(),
      reinterpret_cast<opsmith_tensor* const*>(tensors.data()), tensors.size()));
}
inline void Plan::save(Text path, const Texts& names, const Span<Tensor>& tensors) const {
  return ::opsmith::plan_save(*this, path, names, tensors);
}

/** The same, with the JSON that says how a binding nests the arguments and the results. */
inline void plan_save_calling(
    const Plan& self, Text path, const Texts& names, const Span<Tensor>& tensors, Text calling) {
  detail::check(opsmith_plan_save_calling(
      self.handle(), path.c_str(), names.data(), names.size(),
      reinterpret_cast<opsmith_tensor* const*>(tensors.data()), tensors.size(), calling.c_str()));
}
inline void plan_save(
    const Plan& self, Text path, const Texts& names, const Span<Tensor>& tensors, Text calling) {
  return ::opsmith::plan_save_calling(self, path, names, tensors, calling);
}
inline void Plan::save_calling(
    Text path, const Texts& names, const Span<Tensor>& tensors, Text calling) const {
  return ::opsmith::plan_save_calling(*this, path, names, tensors, calling);
}

/** The number of names in its state. */
inline std::int64_t plan_state_count(const Plan& self) {
  int64_t out0;
  detail::check(opsmith_plan_state_count(self.handle(), &out0));
  return out0;
}
inline std::int64_t Plan::state_count() const {
  return ::opsmith::plan_state_count(*this);
}

/** One of those names. */
inline std::string plan_state_name(const Plan& self, std::int64_t index) {
  detail::String out0;
  detail::check(opsmith_plan_state_name(self.handle(), index, out0.slot()));
  return out0.text();
}
inline std::string Plan::state_name(std::int64_t index) const {
  return ::opsmith::plan_state_name(*this, index);
}

/** A tensor of its state. Runs read this very tensor, and may change it. */
inline Tensor plan_state(const Plan& self, Text name) {
  Tensor out0;
  detail::check(opsmith_plan_state(self.handle(), name.c_str(), out0.slot()));
  return out0;
}
inline Tensor Plan::state(Text name) const {
  return ::opsmith::plan_state(*this, name);
}

/**
 * JSON with the `name`, `dtype` and `shape` of its `inputs`, the ranges of their `sizes`, the
 * number of `outputs`, the names of its `state`, and any `calling`.
 */
inline std::string plan_describe(const Plan& self) {
  detail::String out0;
  detail::check(opsmith_plan_describe(self.handle(), out0.slot()));
  return out0.text();
}
inline std::string Plan::describe() const {
  return ::opsmith::plan_describe(*this);
}

/** What each pass did, and the steps that are left, for people to read. */
inline std::string plan_text(const Plan& self) {
  detail::String out0;
  detail::check(opsmith_plan_text(self.handle(), out0.slot()));
  return out0.text();
}
inline std::string Plan::text() const {
  return ::opsmith::plan_text(*this);
}

/**
 * Starts to record this thread's calls, which still take effect. Every use of one of `inputs` is a
 * use of the plan's argument, and any other tensor from outside is state.
 */
inline Recorder plan_begin(const Span<Tensor>& inputs) {
  Recorder out0;
  detail::check(opsmith_plan_begin(
      reinterpret_cast<opsmith_tensor* const*>(inputs.data()), inputs.size(), out0.slot()));
  return out0;
}

/**
 * Ends the recording, even if it fails. The plan holds for inputs and state of the same shapes,
 * strides and dtypes, in the same grad mode.
 */
inline Plan plan_end(const Recorder& recorder, const Span<Tensor>& outputs, bool optimize = true) {
  Plan out0;
  detail::check(opsmith_plan_end(
      recorder.handle(), reinterpret_cast<opsmith_tensor* const*>(outputs.data()), outputs.size(),
      optimize, out0.slot()));
  return out0;
}
inline Plan Plan::end(const Recorder& recorder, const Span<Tensor>& outputs, bool optimize) {
  return ::opsmith::plan_end(recorder, outputs, optimize);
}

/** Ends the recording with no plan, and gives the reason why it was refused, if it was. */
inline std::string plan_cancel(const Recorder& recorder) {
  detail::String out0;
  detail::check(opsmith_plan_cancel(recorder.handle(), out0.slot()));
  return out0.text();
}
inline std::string Recorder::plan_cancel() const {
  return ::opsmith::plan_cancel(*this);
}

/**
 * `plan_begin` for a binding that records until two recordings agree. `earlier` is its last
 * recording of the same function.
 */
inline Recorder plan_trial_begin(
    const Span<Tensor>& inputs, const Recorder& earlier = absent<Recorder>()) {
  Recorder out0;
  detail::check(opsmith_plan_trial_begin(
      reinterpret_cast<opsmith_tensor* const*>(inputs.data()), inputs.size(), earlier.handle(),
      out0.slot()));
  return out0;
}

/**
 * `plan_end` for a call that may be one of a kind, as an optimiser's first is. It also gives the
 * outputs as a replay would, with copies in place of any that later calls would change.
 */
inline std::tuple<Plan, std::vector<Tensor>> plan_trial_end(
    const Recorder& recorder, const Span<Tensor>& outputs, bool optimize) {
  Plan out0;
  TensorList out1;
  detail::check(opsmith_plan_trial_end(
      recorder.handle(), reinterpret_cast<opsmith_tensor* const*>(outputs.data()), outputs.size(),
      optimize, out0.slot(), out1.slot()));
  return {std::move(out0), detail::items(out1)};
}
inline std::tuple<Plan, std::vector<Tensor>> Plan::trial_end(
    const Recorder& recorder, const Span<Tensor>& outputs, bool optimize) {
  return ::opsmith::plan_trial_end(recorder, outputs, optimize);
}

/**
 * Compares two recordings, and names their first difference. The number is 0 if there is none, 1 if
 * a guard read another value, 3 if they use other state, and otherwise 2.
 */
inline std::tuple<std::int64_t, std::string> plan_compare(const Plan& earlier, const Plan& later) {
  int64_t out0;
  detail::String out1;
  detail::check(opsmith_plan_compare(earlier.handle(), later.handle(), &out0, out1.slot()));
  return {out0, out1.text()};
}
inline std::tuple<std::int64_t, std::string> Plan::compare(const Plan& later) const {
  return ::opsmith::plan_compare(*this, later);
}

/** Why a recorded plan's conditions do not hold for these inputs. It is empty if they do. */
inline std::string plan_misfit(const Plan& self, const Span<Tensor>& inputs) {
  detail::String out0;
  detail::check(opsmith_plan_misfit(
      self.handle(), reinterpret_cast<opsmith_tensor* const*>(inputs.data()), inputs.size(),
      out0.slot()));
  return out0.text();
}
inline std::string Plan::misfit(const Span<Tensor>& inputs) const {
  return ::opsmith::plan_misfit(*this, inputs);
}

/** Whether a recorded plan changes its state. */
inline bool plan_is_mutable(const Plan& self) {
  bool out0;
  detail::check(opsmith_plan_is_mutable(self.handle(), &out0));
  return out0;
}
inline bool Plan::is_mutable() const {
  return ::opsmith::plan_is_mutable(*this);
}

/**
 * `plan_run` for a recorded plan, with two arrays of tensor handles and so no list to allocate. If
 * a condition or a guard fails, or an op does before anything has changed for good, it gives false
 * and leaves the state and the generators as they were.
 */
inline bool plan_replay(
    const Plan& self, void* inputs, std::int64_t count, void* results, std::int64_t room) {
  bool out0;
  detail::check(opsmith_plan_replay(self.handle(), inputs, count, results, room, &out0));
  return out0;
}
inline bool Plan::replay(void* inputs, std::int64_t count, void* results, std::int64_t room) const {
  return ::opsmith::plan_replay(*this, inputs, count, results, room);
}

/** False inside a recording, and under a dispatch mode or a function transform. */
inline bool plan_can_record() {
  bool out0;
  detail::check(opsmith_plan_can_record(&out0));
  return out0;
}

/** Whether a recording sees this thread's calls. */
inline bool plan_is_recording() {
  bool out0;
  detail::check(opsmith_plan_is_recording(&out0));
  return out0;
}

/**
 * Tells this thread's recording that another library is about to use the tensor's `grad` or flags.
 */
inline void plan_touch(const Tensor& self) {
  detail::check(opsmith_plan_touch(self.handle()));
}
inline void Tensor::plan_touch() const {
  return ::opsmith::plan_touch(*this);
}

/** Tells it that another library is about to point the tensor at other memory. */
inline void plan_repoint(const Tensor& self) {
  detail::check(opsmith_plan_repoint(self.handle()));
}
inline void Tensor::plan_repoint() const {
  return ::opsmith::plan_repoint(*this);
}

/** Fails, and makes this thread's recording fail, if there is one. */
inline void plan_refuse(Text reason) {
  detail::check(opsmith_plan_refuse(reason.c_str()));
}

/** Hides this thread's calls from its recording, or stops that, and gives the earlier setting. */
inline bool plan_pause(bool is_paused) {
  bool out0;
  detail::check(opsmith_plan_pause(is_paused, &out0));
  return out0;
}

}  // namespace cpp
}  // namespace opsmith
