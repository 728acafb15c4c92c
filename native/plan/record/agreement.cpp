#include "plan/record/agreement.h"

#include <ATen/ops/equal.h>

#include "abi/refusal.h"

namespace opsmith::plan {
namespace {

at::Tensor bytes_of(const at::Tensor& tensor) {
  return tensor.contiguous().reshape(-1).view(at::kByte);
}

bool is_same_tensor(const Slot& a, const Slot& b) {
  if (a.source != b.source || a.index != b.index) return false;
  if (a.source != Slot::state || a.tensor.is_same(b.tensor)) return true;
  if (a.view.is_opaque || a.view.buffer == kNoBuffer) return a.view.buffer == kNoBuffer;
  if (a.tensor.const_data_ptr() == b.tensor.const_data_ptr()) return true;
  return a.is_borrowed && b.is_borrowed && !a.is_written &&
         at::equal(bytes_of(a.tensor), bytes_of(b.tensor));
}

// Buffers are matched as they are met, since one difference would shift all later numbers.
class Comparison {
 public:
  Comparison(const Recording& a, const Recording& b)
      : a_(a),
        b_(b),
        twins_(a.buffers.size(), kNoBuffer),
        slots_of_a_(slots_by_buffer(a)),
        slots_of_b_(slots_by_buffer(b)) {}

  Agreement run() {
    for (size_t i = 0; i < std::min(a_.nodes.size(), b_.nodes.size()); ++i) {
      if (Agreement found = compare(a_.nodes[i], b_.nodes[i]); found.verdict) return found;
    }
    if (a_.nodes.size() != b_.nodes.size()) {
      const size_t common = std::min(a_.nodes.size(), b_.nodes.size());
      const Node& extra = (a_.nodes.size() > common ? a_ : b_).nodes[common];
      return differ("one call went on to ", extra.op->name, ", and the other did not");
    }
    const auto same_view = [&](const View& x, const View& y) { return matches(x, y); };
    if (!std::ranges::equal(a_.outputs, b_.outputs, same_view)) return differ("its results differ");
    const auto same_slot = [&](const Slot& x, const Slot& y) {
      return is_same_tensor(x, y) && matches(x.view, y.view) && x.grad_change == y.grad_change &&
             matches(x.grad, y.grad) && x.ends_requiring_grad == y.ends_requiring_grad;
    };
    if (std::ranges::equal(a_.slots, b_.slots, same_slot)) return {};
    return differ("it touches other tensors, or does something else to their gradients");
  }

 private:
  using SlotsByBuffer = std::unordered_map<int, const Slot*>;

  static SlotsByBuffer slots_by_buffer(const Recording& recording) {
    SlotsByBuffer found;
    for (const Slot& slot : recording.slots) found.emplace(slot.view.buffer, &slot);
    return found;
  }

  template <class... Parts>
  Agreement differ(const Parts&... parts) const {
    const bool has_same_tensors = std::ranges::equal(a_.slots, b_.slots, is_same_tensor);
    return {has_same_tensors ? Agreement::different : Agreement::other_tensors, text(parts...)};
  }

  bool is_twin(int x, int y) {
    if (x == kNoBuffer || y == kNoBuffer || twins_[x] != kNoBuffer) {
      return x == kNoBuffer ? y == kNoBuffer : twins_[x] == y && y != kNoBuffer;
    }
    const Buffer &first = a_.buffers[x], &second = b_.buffers[y];
    if (first.kind != second.kind || first.bytes != second.bytes) return false;
    if (first.kind == Buffer::constant && !at::equal(first.value, second.value)) return false;
    if (first.kind == Buffer::outside && !is_same_tensor(*slots_of_a_.at(x), *slots_of_b_.at(y))) {
      return false;
    }
    twins_[x] = y;
    return true;
  }

  bool matches(const View& x, View y) {
    const int buffer = std::exchange(y.buffer, x.buffer);
    return x == y && is_twin(x.buffer, buffer);
  }

  bool matches(const Value& x, const Value& y) {
    const auto same_view = [&](const View& p, const View& q) { return matches(p, q); };
    return x.kind == y.kind && is_same_literal(x.constant, y.constant) &&
           std::ranges::equal(x.views, y.views, same_view);
  }

  std::string both(const Value& x, const Value& y) const {
    const std::string first = value_text(x, a_), second = value_text(y, b_);
    return first == second ? text("another ", first, " at each call")
                           : text(first, " in one call, and ", second, " in the next");
  }

  Agreement compare(const Node& x, const Node& y) {
    if (x.op != y.op) {
      return differ("it calls ", x.op->name, " in one call, and ", y.op->name, " in the next");
    }
    for (size_t i = 0; i < x.arguments.size(); ++i) {
      if (matches(x.arguments[i], y.arguments[i])) continue;
      // This is how lengths that libtorch reads are guarded.
      if (x.op->stem == "equal") return {Agreement::parted, "libtorch reads other lengths"};
      return differ("`", x.op->schema().arguments()[i].name(), "` of ", x.op->name, " is ",
                    both(x.arguments[i], y.arguments[i]));
    }
    for (size_t i = 0; i < x.results.size(); ++i) {
      if (matches(x.results[i], y.results[i])) continue;
      return {Agreement::parted, text(x.op->name, " gives ", both(x.results[i], y.results[i]))};
    }
    return {};
  }

  const Recording &a_, &b_;
  std::vector<int> twins_;
  SlotsByBuffer slots_of_a_, slots_of_b_;
};

}  // namespace

Agreement compare(const Recording& earlier, const Recording& later) {
  for (const Recording* each : {&later, &earlier}) {
    if (!each->obstacle.empty()) return {Agreement::different, each->obstacle};
  }
  return Comparison(earlier, later).run();
}

}  // namespace opsmith::plan
