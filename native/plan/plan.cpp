#include "plan/plan.h"

#include "abi/convert.h"
#include "plan/run/binding.h"
#include "weights/checkpoint.h"
#include "weights/json.h"

namespace opsmith::plan {

void Plan::save(std::string_view path, Names names, at::TensorList tensors,
                std::optional<std::string_view> calling) const {
  if (names.size() != tensors.size()) {
    refuse("there are ", names.size(), " names for ", tensors.size(), " tensors");
  }
  const recording::Unseen unseen;
  Contents saved = contents(names, tensors);
  if (calling) saved.set_calling(*calling);
  write(path, saved);
}

std::string Plan::describe() const { return contents({}, {}).describe(); }

std::string Plan::state_name(int64_t index) const {
  const State all = state();
  TORCH_CHECK_INDEX(index >= 0 && index < std::ssize(all), "index ", index, " is out of range for ",
                    all.size(), " tensors");
  return weights::to_c(all[index].first);
}

at::Tensor Plan::state(std::string_view name) const {
  const State all = state();
  const auto found = std::ranges::find(all, weights::from_c(name), &State::value_type::first);
  if (found == all.end()) refuse("the plan has no state called ", json::shown(name));
  return found->second;
}

namespace {

bool is_changed(const Slot& slot) {
  return slot.is_written || slot.grad_change != Slot::kept ||
         slot.ends_requiring_grad != slot.requires_grad;
}

}  // namespace

Recorded::Recorded(Recording recording, bool optimize)
    : recording_(std::move(recording)), optimize_(optimize) {
  is_mutable_ = std::ranges::any_of(recording_.slots, [](const Slot& slot) {
    return slot.source != Slot::input && is_changed(slot);
  });
}

void Recorded::visit_tensors(bool is_written, Visit visit) const {
  for (const Slot& slot : recording_.slots) {
    if (slot.source == Slot::state) visit(slot.tensor, is_written && is_changed(slot));
    if (slot.source == Slot::gradient && is_written && is_changed(slot))
      visit(recording_.slots[slot.index].tensor, true);
  }
}

bool Recorded::may_change_arguments() const {
  return std::ranges::any_of(recording_.slots, [&](const Slot& slot) {
    const Slot& owner = slot.source == Slot::gradient ? recording_.slots[slot.index] : slot;
    return owner.source != Slot::state && is_changed(slot);
  });
}

const Executor& Recorded::executor(bool optimize) const {
  const opsmith_instruction_set set = simd::in_use();
  const auto make = [&] {
    const recording::Unseen unseen;
    return std::make_unique<Executor>(schedule_for(recording_, optimize, set), optimize);
  };
  return *executors_.get(make, optimize ? int(set) : -1);
}

bool Recorded::replay(at::TensorList inputs, at::Tensor* results, Miss& miss) {
  TORCH_CHECK(recording_.obstacle.empty(), "cannot be replayed: ", recording_.obstacle);
  std::unique_lock turn(turn_, std::defer_lock);
  if (is_mutable_) turn.lock();
  if (executor(optimize_).run(inputs, results, miss)) return true;
  return miss.cause == Miss::data && executor(false).run(inputs, results, miss);
}

std::vector<at::Tensor> Recorded::run(at::TensorList inputs) {
  recording::forbid("it runs a recorded plan, which must first be saved and loaded");
  std::vector<at::Tensor> results(recording_.outputs.size());
  Miss miss{.wants_why = true};
  if (replay(inputs, results.data(), miss)) return results;
  if (miss.thrown) std::rethrow_exception(miss.thrown);
  TORCH_CHECK_VALUE(miss.cause != Miss::conditions, "the plan does not hold: ", miss.why);
  TORCH_CHECK(false, "a guard of the plan failed: ", miss.why);
}

std::string Recorded::misfit(at::TensorList inputs) const {
  std::string why;
  Binding(recording_).bind(inputs, &why);
  return why;
}

Contents Recorded::contents(Names names, at::TensorList tensors) const {
  return contents_of(recording_, names, tensors);
}

std::tuple<std::shared_ptr<Plan>, std::vector<at::Tensor>> end_trial(Session& session,
                                                                     at::TensorList outputs,
                                                                     bool optimize) {
  std::vector<at::Tensor> results = outputs.vec();
  auto plan = std::make_shared<Recorded>(session.finish(results), optimize);
  return {std::move(plan), std::move(results)};
}

std::shared_ptr<Plan> end(Session& session, at::TensorList outputs, bool optimize) {
  const std::shared_ptr<Plan> plan = std::get<0>(end_trial(session, outputs, optimize));
  const std::string& obstacle = recorded(*plan).recording().obstacle;
  TORCH_CHECK(obstacle.empty(), "cannot be captured: ", obstacle);
  return plan;
}

Recorded& recorded(Plan& plan) {
  if (typeid(plan) != typeid(Recorded)) {
    refuse<OPSMITH_ERROR_CODE_TYPE>(
        "this needs a plan that was recorded, and not one from a graph");
  }
  return static_cast<Recorded&>(plan);
}

bool replay(Plan& plan, void* inputs, int64_t count, void* results, int64_t room) {
  Recorded& self = recorded(plan);
  check_array(inputs, count, "inputs"), check_array(results, room, "results");
  const size_t outputs = self.recording().outputs.size();
  if (size_t(room) < outputs) refuse("the plan has ", outputs, " results, with room for ", room);
  static_assert(sizeof(at::Tensor) == sizeof(opsmith_tensor*));
  for (int64_t i = 0; i < count; ++i) {
    if (!static_cast<void**>(inputs)[i]) refuse_null_item("inputs", i);
  }
  c10::SmallVector<at::Tensor, 16> made(outputs);
  Miss miss;
  if (!self.replay({static_cast<const at::Tensor*>(inputs), size_t(count)}, made.data(), miss)) {
    return false;
  }
  for (size_t i = 0; i < outputs; ++i) {
    static_cast<opsmith_tensor**>(results)[i] = from_tensor(std::move(made[i])).release();
  }
  return true;
}

std::tuple<int64_t, std::string> compare(Plan& earlier, Plan& later) {
  const Agreement found = compare(recorded(earlier).recording(), recorded(later).recording());
  return {found.verdict, found.difference};
}

}  // namespace opsmith::plan
