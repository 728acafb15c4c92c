// Takes from libtorch each small node that a formula or a rule covers.
#include "abi/refusal.h"
#include "plan/lower/builder.h"
#include "plan/record/conduct.h"

namespace opsmith::plan {
namespace {

// A buffer needs no step to exist, and a replay has the shapes that were asserted.
void nothing(Builder&) {}

Rule rule_for(const Operator& op) {
  static const auto& rules = *[] {
    auto* const all = new std::unordered_map<std::string_view, Rule>;
    for (const auto some : {product_rules, reduction_rules, norm_rules, window_rules,
                            indexing_rules, solver_rules, optimizer_rules}) {
      for (const auto& each : some()) all->insert(each);
    }
    return all;
  }();
  if (const auto found = rules.find(op.stem); found != rules.end()) return found->second;
  if (op.stem == "_assert_tensor_metadata") return nothing;
  return has_formula(op.stem) ? by_formula : gives_unfilled_memory(op) ? nothing : nullptr;
}

bool is_small(const Node& node, const std::vector<Buffer>& buffers) {
  bool fits = true;
  for_each_view(node.results, [&](const View& view, const Value&) {
    fits &= view.is_plain() && view.count() <= kMostElements && !buffers[view.buffer].is_resized;
  });
  return fits && !node.is_guard();
}

}  // namespace

std::string lower(Schedule& schedule) {
  Recording& recording = schedule.recording;
  std::vector<bool> is_read = schedule.lasting();
  for (const Node& node : recording.nodes) {
    for_each_view(node.arguments,
                  [&](const View& view, const Value&) { is_read[view.buffer] = true; });
  }
  size_t calls = 0;
  for (size_t i = 0; i < recording.nodes.size(); ++i) {
    const Node& node = recording.nodes[i];
    const size_t buffers = recording.buffers.size();
    if (const Rule rule = rule_for(*node.op); rule && is_small(node, recording.buffers)) {
      try {
        Builder builder(schedule, node, is_read);
        rule(builder);
        std::ranges::move(builder.steps, std::back_inserter(schedule.steps));
        continue;
      } catch (const Unsuited&) {
        recording.buffers.resize(buffers);
      }
    }
    schedule.add_call(i), ++calls;
  }
  return text(recording.nodes.size() - calls, " ops run on raw memory, and ", calls,
              " in libtorch");
}

}  // namespace opsmith::plan
