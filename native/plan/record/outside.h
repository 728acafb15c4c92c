// The tensors that a recorded function reaches but did not make.
#pragma once

#include <unordered_map>

#include "plan/recording.h"

namespace opsmith::plan {

// A weak reference frees what it refers to, and only keeps its address from being used again.
using WeakTensor = c10::weak_intrusive_ptr<at::TensorImpl, at::UndefinedTensorImpl>;
using WeakStorage = c10::weak_intrusive_ptr<c10::StorageImpl>;

// Until the recording ends, a view of outside memory has this buffer, and its address as offset.
inline constexpr int kOutside = -2;

// A tensor's gradient, or an undefined one. It warns of nothing, and creates nothing.
const at::Tensor& gradient_of(const at::Tensor& tensor);

// Which of them are state, and which only passing aliases, shows when the function has returned.
class Outside {
 public:
  struct Sighting {
    WeakTensor tensor;
    at::Tensor alias;  // Keeps the memory, but not the tensor.
    Slot slot;
    int grad = -1;  // The sighting of its gradient on entry.
    bool is_used = false, is_operand = false;
  };

  bool has(const at::Tensor& tensor) const { return index_.contains(tensor.unsafeGetTensorImpl()); }
  bool has(const c10::Storage& storage) const {
    return aliases_.contains(storage.unsafeGetStorageImpl());
  }
  Sighting& operator[](const at::Tensor& tensor) {
    return sightings_[index_.at(tensor.unsafeGetTensorImpl())];
  }
  // Notes the tensor, and its gradient. An opaque one gets a buffer at once.
  int add(const at::Tensor& tensor, Slot::Source source, int index, Recording& recording);
  void fix_storage_offset(const at::Tensor& tensor);

  // Calls `visit` for each tensor that still exists and has another gradient than it had.
  void for_each_new_grad(c10::function_ref<void(Slot&, const at::Tensor& grad)> visit);
  // Makes the slots and their buffers, and moves every view onto those. It gives the reason to
  // refuse the function, if there is one.
  std::string settle(Recording& recording);

 private:
  std::vector<Sighting> sightings_;
  std::unordered_map<const at::TensorImpl*, int> index_;
  std::unordered_map<const c10::StorageImpl*, size_t> aliases_;  // How many of them hold each.
};

}  // namespace opsmith::plan
