#include "plan/run/binding.h"

#include "abi/refusal.h"
#include "plan/record/outside.h"

namespace opsmith::plan {

Binding::Binding(const Recording& recording)
    : bases(recording.buffers.size()),
      recording_(recording),
      tensors_(recording.slots.size()),
      anchors_(recording.buffers.size(), -1) {
  const bool writes = std::ranges::any_of(recording.slots, &Slot::is_written);
  for (size_t i = 0; i < recording.slots.size(); ++i) {
    const Slot& slot = recording.slots[i];
    if (slot.view.buffer == kNoBuffer || anchors_[slot.view.buffer] >= 0) continue;
    anchors_[slot.view.buffer] = i;
    if (!slot.view.is_opaque && (writes || slot.source == Slot::input)) {
      apart_.push_back(slot.view.buffer);
    }
  }
}

const char* Binding::fault_of(size_t index) {
  const Slot& slot = recording_.slots[index];
  const View& view = slot.view;
  const at::Tensor& tensor = *tensors_[index];
  at::TensorImpl& impl = *tensor.unsafeGetTensorImpl();
  if (impl.key_set().has_any(c10::python_ks) || impl.is_nested()) return "is of another kind";
  if (!has_shape(tensor, view)) return "has another shape, dtype, device or order in memory";
  const bool has_meta = impl.autograd_meta();
  if ((has_meta && impl.requires_grad()) != slot.requires_grad) return "has another requires_grad";
  if (slot.source != Slot::gradient &&
      (has_meta && gradient_of(tensor).defined()) != slot.has_grad) {
    return slot.has_grad ? "has no grad" : "has a grad";
  }
  if (slot.source == Slot::input && has_meta) {
    if (slot.requires_grad && tensor.is_leaf() == slot.has_history) return "has another history";
    if (tensor._fw_grad(0).defined()) return "has a forward derivative";
  }
  if (slot.storage_offset && *slot.storage_offset != impl.storage_offset()) {
    return "starts elsewhere in its storage";
  }
  if (view.buffer == kNoBuffer) return nullptr;

  const bool is_anchor = anchors_[view.buffer] == int(index);
  // Two tensors over the same memory have a gradient each.
  for (int other = 0; !is_anchor && slot.requires_grad && other < recording_.inputs; ++other) {
    if (size_t(other) < index &&
        tensor.is_same(*tensors_[other]) != (recording_.slots[other].first == slot.first)) {
      return "is, or is no longer, another argument";
    }
  }
  if (view.is_opaque)
    return is_anchor || tensor.is_same(this->tensor(anchors_[view.buffer])) ? nullptr
                                                                            : "is another tensor";
  const c10::Storage& storage = impl.unsafe_storage();
  const int64_t start = impl.storage_offset() * view.item_bytes();
  if (!storage || storage.nbytes() < size_t(start + view.end() - view.offset) || !storage.data()) {
    return "has lost its memory";
  }
  if (slot.bumps_version && impl.is_inference() && !c10::InferenceMode::is_enabled()) {
    return "was made in inference mode";
  }
  void* const data = slot.is_written ? storage.mutable_data() : const_cast<void*>(storage.data());
  char* const base = static_cast<char*>(data) + (start - view.offset);
  if (is_anchor) bases[view.buffer] = base;
  return bases[view.buffer] == base ? nullptr : "overlaps other tensors in another way";
}

bool Binding::overlaps() {
  const auto base = [&](int buffer) { return reinterpret_cast<uintptr_t>(bases[buffer]); };
  const auto meet = [&](int a, int b) { return base(a) + recording_.buffers[a].bytes > base(b); };
  if (std::ranges::adjacent_find(apart_, meet) == apart_.end()) return false;
  std::ranges::sort(apart_, {}, base);
  return std::ranges::adjacent_find(apart_, meet) != apart_.end();
}

bool Binding::bind(at::TensorList inputs, std::string* why) {
  const auto fail = [&](const auto&... parts) {
    if (why) *why = text(parts...);
    return false;
  };
  if (std::ssize(inputs) != recording_.inputs) {
    return fail("it takes ", recording_.inputs, " tensors, not ", inputs.size());
  }
  if (Modes::now() != recording_.modes) {
    return fail("the grad mode, autocast or the default dtype is not what it was");
  }
  for (size_t i = 0; i < tensors_.size(); ++i) {
    const Slot& slot = recording_.slots[i];
    tensors_[i] = slot.source == Slot::input   ? &inputs[slot.index]
                  : slot.source == Slot::state ? &slot.tensor
                                               : &gradient_of(*tensors_[slot.index]);
    const char* const fault = fault_of(i);
    if (!fault) continue;
    if (!why || tensor(i).is_nested()) return fail("an input is nested");
    const std::string name = slot.source == Slot::input ? text("input ", slot.index) : "some state";
    return fail(name, ", which was ", type_text(slot.view), " and is ",
                type_text(shape_of(tensor(i))), ", ", fault);
  }
  return !overlaps() || fail("tensors overlap that did not");
}

at::Tensor Binding::tensor_for(const View& view) const {
  const int anchor = anchors_[view.buffer];
  if (view.is_opaque || recording_.slots[anchor].view == view) return tensor(anchor);
  const c10::Storage& storage = tensor(anchor).storage();
  const int64_t start = bases[view.buffer] - static_cast<const char*>(storage.data());
  const int64_t first = start + view.offset;
  if (first >= 0 && first % view.item_bytes() == 0 &&
      size_t(start + view.end()) <= storage.nbytes()) {
    return plan::tensor_for(view, storage, start);
  }
  // Several storages share this memory, as two tensors over one NumPy array do.
  c10::Storage borrowed(c10::Storage::use_byte_size_t(), view.end() - view.offset,
                        at::DataPtr(bases[view.buffer] + view.offset, view.device));
  return plan::tensor_for(view, std::move(borrowed), -view.offset);
}

}  // namespace opsmith::plan
