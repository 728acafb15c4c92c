// The passes that remove work.
#include "abi/refusal.h"
#include "plan/optimise/schedule.h"
#include "plan/record/conduct.h"
#include "plan/run/call.h"

namespace opsmith::plan {
namespace {

// What a plan may keep in memory, or keep for longer, to save an op.
constexpr int64_t kMostBytes = 4 << 20, kMostBytesInAll = 64 << 20;

// Whether each buffer keeps the value that it was made with, and is needed only by other ops.
std::vector<bool> settled_buffers(const Schedule& schedule) {
  std::vector<bool> is_settled = schedule.lasting();
  is_settled.flip();
  for (const Node& node : schedule.recording.nodes) {
    for_each_view(node.arguments, [&](const View& view, const Value& value) {
      if (value.is_written) is_settled[view.buffer] = false;
    });
  }
  return is_settled;
}

// The bytes that the node makes, or -1 unless it does nothing else and they stay as they are.
int64_t settled_bytes(const Node& node, const Recording& recording,
                      const std::vector<bool>& is_settled) {
  if (node.op->stem.empty() || node.is_random() || gives_unfilled_memory(*node.op) ||
      std::ranges::any_of(node.arguments, &Value::is_written)) {
    return -1;
  }
  int64_t bytes = 0;
  for (const int buffer : node.made) {
    if (!is_settled[buffer]) return -1;
    bytes += recording.buffers[buffer].bytes;
  }
  return bytes <= kMostBytes ? bytes : -1;
}

void keep_nodes(Recording& recording, c10::function_ref<bool(Node&)> is_kept) {
  std::vector<Node> kept;
  kept.reserve(recording.nodes.size());
  for (Node& node : recording.nodes) {
    if (is_kept(node)) kept.push_back(std::move(node));
  }
  recording.nodes = std::move(kept);
}

bool has_same_arguments(const Node& a, const Node& b) {
  return a.op == b.op && a.is_grad_enabled == b.is_grad_enabled &&
         std::ranges::equal(a.arguments, b.arguments, [](const Value& x, const Value& y) {
           return x.views == y.views && is_same_literal(x.constant, y.constant);
         });
}

}  // namespace

std::string fold_constants(Schedule& schedule) {
  Recording& recording = schedule.recording;
  const std::vector<bool> is_settled = settled_buffers(schedule);
  const size_t before = recording.nodes.size();
  const c10::InferenceMode outlives_the_callers_mode(false);
  const BelowAutograd below_autograd;
  int64_t room = kMostBytesInAll;
  keep_nodes(recording, [&](const Node& node) {
    const int64_t bytes = settled_bytes(node, recording, is_settled);
    bool is_known = bytes >= 0 && bytes <= room;
    for_each_view(node.arguments, [&](const View& view, const Value&) {
      is_known &= recording.buffers[view.buffer].kind == Buffer::constant;
    });
    if (!is_known) return true;
    torch::jit::Stack stack;
    const auto constant = [&](const View& view) {
      return tensor_for(view, recording.buffers[view.buffer].value.storage(), 0);
    };
    const bool is_as_recorded = call(
        node, recording, stack, constant,
        [&](int buffer, at::Tensor made) { recording.buffers[buffer].value = std::move(made); });
    if (!is_as_recorded) return true;
    for (const int buffer : node.made) recording.buffers[buffer].kind = Buffer::constant;
    room -= bytes;
    return false;
  });
  return text(before - recording.nodes.size(), " of ", before, " ops are constant");
}

std::string share_repeats(Schedule& schedule) {
  Recording& recording = schedule.recording;
  const std::vector<bool> is_settled = settled_buffers(schedule);
  const size_t before = recording.nodes.size();
  std::vector<int> stand_ins(recording.buffers.size()), last_writes(stand_ins.size(), -1);
  std::iota(stand_ins.begin(), stand_ins.end(), 0);
  // The latest node for each hash, so that a look-up takes a fixed time.
  std::unordered_map<size_t, int> latest;
  std::vector<bool> is_repeat(before);
  for (int i = 0; i < int(before); ++i) {
    Node& node = recording.nodes[i];
    size_t hash = std::hash<const void*>()(node.op);
    int last_write = -1;
    for_each_view(node.arguments, [&](View& view, const Value& value) {
      view.buffer = stand_ins[view.buffer];
      hash = c10::hash_combine(hash, c10::get_hash(view.buffer, view.offset));
      last_write = std::max(last_write, last_writes[view.buffer]);
      if (value.is_written) last_writes[view.buffer] = i;
    });
    if (node.made.empty() || settled_bytes(node, recording, is_settled) < 0) continue;
    for (const Value& argument : node.arguments) {
      const c10::IValue& x = argument.constant;
      if (x.isInt() || x.isDouble()) hash = c10::hash_combine(hash, c10::IValue::hash(x));
    }
    int& earlier = latest.try_emplace(hash, -1).first->second;
    is_repeat[i] = earlier > last_write && has_same_arguments(recording.nodes[earlier], node) &&
                   recording.nodes[earlier].made.size() == node.made.size();
    if (!is_repeat[i]) earlier = i;
    for (size_t k = 0; is_repeat[i] && k < node.made.size(); ++k) {
      stand_ins[node.made[k]] = recording.nodes[earlier].made[k];
    }
  }
  size_t next = 0;
  keep_nodes(recording, [&](Node&) { return !is_repeat[next++]; });
  return text(before - recording.nodes.size(), " ops repeat earlier ones");
}

std::string drop_dead_steps(Schedule& schedule) {
  std::vector<bool> is_live = schedule.lasting();
  std::vector<Step> kept;
  for (auto step = schedule.steps.rbegin(); step != schedule.steps.rend(); ++step) {
    const auto is_read = [&](int buffer) { return is_live[buffer]; };
    if (step->is_pure && std::ranges::none_of(step->writes, is_read)) continue;
    for (const int buffer : step->reads) is_live[buffer] = true;
    kept.push_back(std::move(*step));
  }
  const size_t dropped = schedule.steps.size() - kept.size();
  std::ranges::reverse(kept);
  schedule.steps = std::move(kept);
  return text(dropped, " steps are not needed");
}

}  // namespace opsmith::plan
