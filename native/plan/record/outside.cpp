#include "plan/record/outside.h"

#include <map>

#include "abi/refusal.h"

namespace opsmith::plan {
namespace {

at::Tensor locked(const WeakTensor& weak) { return at::Tensor(weak.lock()); }

int64_t address_of(const at::Tensor& tensor) {
  return reinterpret_cast<int64_t>(tensor.const_data_ptr());
}

// Stretches of memory that do not overlap, each of which becomes a buffer.
class Stretches {
 public:
  struct Stretch {
    int64_t end;
    int buffer = kNoBuffer;
  };

  void add(const View& view) {
    int64_t start = view.offset, end = view.end();
    auto at = stretches_.upper_bound(start);
    if (at != stretches_.begin() && std::prev(at)->second.end > start) --at;
    for (; at != stretches_.end() && at->first < end; at = stretches_.erase(at)) {
      start = std::min(start, at->first), end = std::max(end, at->second.end);
    }
    stretches_.emplace(start, Stretch{end});
  }

  std::pair<const int64_t, Stretch>* around(const View& view) {
    const auto after = stretches_.upper_bound(view.offset);
    if (after == stretches_.begin() || std::prev(after)->second.end < view.end()) return nullptr;
    return &*std::prev(after);
  }

 private:
  std::map<int64_t, Stretch> stretches_;
};

}  // namespace

const at::Tensor& gradient_of(const at::Tensor& tensor) {
  static const at::Tensor none;
  const auto* const meta = tensor.unsafeGetTensorImpl()->autograd_meta();
  return meta ? meta->grad() : none;
}

int Outside::add(const at::Tensor& tensor, Slot::Source source, int index, Recording& recording) {
  Slot slot{.source = source, .index = index, .view = shape_of(tensor)};
  slot.requires_grad = tensor.requires_grad();
  slot.has_history = slot.requires_grad && !tensor.is_leaf();
  slot.has_grad = source != Slot::gradient && gradient_of(tensor).defined();
  at::Tensor alias;
  if (slot.view.is_opaque && has(tensor)) {
    slot.view.buffer = (*this)[tensor].slot.view.buffer;
  } else if (slot.view.is_opaque) {
    slot.view.buffer = recording.buffers.size();
    recording.buffers.push_back({Buffer::outside});
  } else if (tensor.numel() > 0 && !slot.view.is_zero && !tensor.is_meta()) {
    alias = tensor_for(slot.view, tensor.storage(), tensor.storage_offset() * tensor.itemsize());
    ++aliases_[tensor.storage().unsafeGetStorageImpl()];
    slot.view.buffer = kOutside, slot.view.offset = address_of(tensor);
  }
  const int number = sightings_.size();
  const bool is_used = source == Slot::input || (source == Slot::gradient && has(tensor));
  sightings_.push_back({WeakTensor(tensor.getIntrusivePtr()), alias, slot, -1, is_used});
  index_.emplace(tensor.unsafeGetTensorImpl(), number);
  if (slot.has_grad) {
    const int grad = add(gradient_of(tensor), Slot::gradient, number, recording);
    sightings_[number].grad = grad;
  }
  return number;
}

void Outside::fix_storage_offset(const at::Tensor& tensor) {
  for (Sighting& each : sightings_) {
    if (each.alias.defined() && each.alias.is_alias_of(tensor)) {
      each.slot.storage_offset = each.alias.storage_offset();
    }
  }
}

void Outside::for_each_new_grad(c10::function_ref<void(Slot&, const at::Tensor&)> visit) {
  // `visit` may add sightings.
  for (size_t i = 0, count = sightings_.size(); i < count; ++i) {
    const at::Tensor tensor = locked(sightings_[i].tensor);
    if (!tensor.defined() || sightings_[i].slot.source == Slot::gradient) continue;
    const at::Tensor& now = gradient_of(tensor);
    const int before = sightings_[i].grad;
    if (before < 0 ? !now.defined()
                   : now.unsafeGetTensorImpl() == sightings_[before].tensor._unsafe_get_target()) {
      continue;
    }
    Slot slot = sightings_[i].slot;
    visit(slot, now);
    sightings_[i].slot = std::move(slot);
  }
}

std::string Outside::settle(Recording& recording) {
  const auto obstruct = [&](std::string reason) {
    if (recording.obstacle.empty()) recording.obstacle = std::move(reason);
  };
  Stretches stretches;
  std::vector<int> slot_of(sightings_.size(), -1);
  std::unordered_map<const at::TensorImpl*, int> first_slots;
  const auto keep = [&](size_t number, Slot slot) {
    if (slot.view.buffer == kOutside) stretches.add(slot.view);
    slot_of[number] = recording.slots.size();
    const auto* const tensor = sightings_[number].tensor._unsafe_get_target();
    slot.first = first_slots.emplace(tensor, slot_of[number]).first->second;
    recording.slots.push_back(std::move(slot));
  };
  for (const Slot::Source source : {Slot::input, Slot::state, Slot::gradient}) {
    for (size_t i = 0; i < sightings_.size(); ++i) {
      Slot slot = sightings_[i].slot;
      if (slot.source != source) continue;
      if (source == Slot::gradient) {
        slot.index = slot_of[slot.index], slot.ends_requiring_grad = slot.requires_grad;
        if (sightings_[i].is_used && slot.index >= 0) keep(i, std::move(slot));
        continue;
      }
      const at::Tensor tensor = locked(sightings_[i].tensor);
      if (!tensor.defined()) continue;
      if (!has_shape(tensor, slot.view) ||
          (slot.view.buffer == kOutside && address_of(tensor) != slot.view.offset)) {
        if (source == Slot::input) return "it changes the shape or the memory of an argument";
        obstruct("it changes the shape or the memory of a tensor that it did not make");
      }
      if (!slot.has_history && !tensor.is_leaf()) {
        return "it gives a history to a tensor that it did not make. Detach what it writes there";
      }
      slot.ends_requiring_grad = tensor.requires_grad();
      if (source == Slot::state) slot.tensor = tensor;
      keep(i, std::move(slot));
    }
  }

  // What has gone was an alias, or a wrapper for borrowed memory.
  for (size_t i = 0; i < sightings_.size(); ++i) {
    const Sighting& each = sightings_[i];
    if (slot_of[i] >= 0 || !each.is_operand || each.slot.view.buffer == kNoBuffer) continue;
    const View& view = each.slot.view;
    if (view.buffer == kOutside && stretches.around(view)) continue;
    const c10::Storage none, &storage = each.alias.defined() ? each.alias.storage() : none;
    const bool is_borrowed = storage && !storage.resizable();
    const bool is_held = storage && storage.use_count() > aliases_[storage.unsafeGetStorageImpl()];
    if (!is_borrowed && !is_held) {
      obstruct(text("it uses a ", type_text(view),
                    " tensor that is gone when it returns. Either it ",
                    "replaces state that it should change in place, or another thread made that"));
    }
    keep(i,
         {.source = Slot::state, .tensor = each.alias, .view = view, .is_borrowed = is_borrowed});
  }

  bool is_inside = true;
  const auto move = [&](View& view) {
    if (view.buffer != kOutside) return;
    const auto found = stretches.around(view);
    if (!found) return void((is_inside = false, view.buffer = kNoBuffer));
    auto& [start, stretch] = *found;
    if (stretch.buffer == kNoBuffer) {
      stretch.buffer = recording.buffers.size();
      recording.buffers.push_back({Buffer::outside, stretch.end - start});
    }
    view.buffer = stretch.buffer, view.offset -= start;
  };
  for (Slot& slot : recording.slots) move(slot.view), move(slot.grad);
  std::ranges::for_each(recording.outputs, move);
  for (Node& node : recording.nodes) {
    for_each_view(node.arguments, [&](View& view, Value&) { move(view); });
    for_each_view(node.results, [&](View& view, Value&) { move(view); });
  }
  return is_inside ? "" : "it reaches past a tensor's elements into the rest of its storage";
}

}  // namespace opsmith::plan
