#include "plan/optimise/schedule.h"

#include "abi/refusal.h"
#include "plan/record/conduct.h"

namespace opsmith::plan {
namespace {

constexpr std::pair<const char*, std::string (*)(Schedule&)> kPasses[] = {
    {"fold", fold_constants},   {"share", share_repeats}, {"lower", lower},
    {"prune", drop_dead_steps}, {"fuse", fuse},           {"compile", compile_loops},
    {"place", place_buffers}};

std::string buffers_text(std::vector<int> buffers) {
  std::ranges::sort(buffers);
  buffers.erase(std::unique(buffers.begin(), buffers.end()), buffers.end());
  return buffers.empty() ? "nothing" : "%" + c10::Join(", %", buffers);
}

std::string values_text(const std::vector<Value>& values,
                        const std::vector<c10::Argument>& declared, const Recording& recording) {
  std::vector<std::string> texts;
  for (const Value& value : values) {
    texts.push_back(value.kind == Value::literal
                        ? literal_text(value.constant, declared[texts.size()])
                        : value_text(value, recording));
  }
  return c10::Join(", ", texts);
}

}  // namespace

std::vector<bool> Schedule::lasting() const {
  std::vector<bool> lasts(recording.buffers.size());
  const auto mark = [&](const View& view) {
    if (view.buffer != kNoBuffer) lasts[view.buffer] = true;
  };
  for (const Slot& slot : recording.slots) mark(slot.view), mark(slot.grad);
  std::ranges::for_each(recording.outputs, mark);
  return lasts;
}

void Schedule::add_call(int index) {
  const Node& node = recording.nodes[index];
  Step step{.kind = Step::call, .writes = node.made, .node = index};
  step.is_pure = is_pure(node, recording.buffers);
  // Only ATen says which of its ops give sizes that depend on data.
  step.may_decline = node.is_guard() || node.op->stem.empty();
  for_each_view(node.arguments, [&](const View& view, const Value& value) {
    step.reads.push_back(view.buffer);
    if (value.is_written) step.writes.push_back(view.buffer);
  });
  steps.push_back(std::move(step));
}

Schedule schedule_for(const Recording& recording, bool optimize, opsmith_instruction_set set) {
  Schedule schedule{recording, set};
  // A sparse tensor holds others, and nothing tells which ops share or change those.
  for (const Node& node : recording.nodes) {
    for (const auto* values : {&node.arguments, &node.results}) {
      for_each_view(*values, [&](const View& view, const Value&) { optimize &= !view.is_opaque; });
    }
  }
  if (optimize) {
    for (const auto& [name, pass] : kPasses) {
      schedule.log.push_back(text(std::left, std::setw(9), name, pass(schedule)));
    }
  } else {
    for (size_t i = 0; i < recording.nodes.size(); ++i) schedule.add_call(i);
    schedule.places.assign(recording.buffers.size(), -1);
    schedule.log.push_back("not optimised");
  }
  return schedule;
}

std::string text_of(const Schedule& schedule) {
  const Recording& recording = schedule.recording;
  std::ostringstream out;
  for (const std::string& line : schedule.log) out << line << '\n';
  out << '\n';
  for (const Slot& slot : recording.slots) {
    const char* const roles[] = {"input", "state", "grad "};
    out << roles[slot.source] << ' ' << slot.view << (slot.is_written ? ", changed" : "");
    if (slot.grad_change == Slot::cleared) out << ", grad cleared";
    if (slot.grad_change == Slot::replaced) out << ", grad set to %" << slot.grad.buffer;
    out << '\n';
  }
  for (const Step& step : schedule.steps) {
    if (step.kind != Step::call) {
      out << step.title << ": " << buffers_text(step.reads) << " -> " << buffers_text(step.writes);
    } else {
      const Node& node = recording.nodes[step.node];
      out << "call " << node.op->name << '('
          << values_text(node.arguments, node.op->schema().arguments(), recording) << ')'
          << (node.is_guard()        ? " must be "
              : node.results.empty() ? ""
                                     : " -> ")
          << values_text(node.results, node.op->schema().returns(), recording);
    }
    out << '\n';
  }
  for (const View& output : recording.outputs) out << "result " << output << '\n';
  std::string whole = out.str();
  whole.erase(whole.find_last_not_of('\n') + 1);
  return whole;
}

}  // namespace opsmith::plan
