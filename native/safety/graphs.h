// A backward pass reads tensors that are not its arguments, and libtorch's nodes do not say which.
// So a call that makes a node leaves on it the storages that it had, among which are all it saved.
#pragma once

#include <c10/util/SmallVector.h>

#include "safety/tensors.h"

namespace opsmith::safety {

struct Sources {
  c10::SmallVector<Key, 4> keys;
  bool are_unknown = false;
};

// Tells of the nodes that this thread makes from now on.
class NewNodes {
 public:
  void start();
  // Whether the tensor's node, or that of its base, is new. It then gets the sources.
  bool mark(const at::Tensor& tensor, const Sources& sources) const;

 private:
  uint64_t first_ = UINT64_MAX;
};

// After this, what is on the nodes that exist may be wrong: a saved tensor has another storage.
void outdate_sources();
// After this, any node may lack them.
void distrust_sources();

// All that a backward pass from some tensors can reach.
class Pass {
 public:
  explicit Pass(bool accumulates) : accumulates_(accumulates) {}

  // A hook may change an argument's history, so the roots that it once had are kept.
  bool take_root(Locks& locks, const at::Tensor& tensor, Use use);
  bool take_graph(Locks& locks);

  // Those that may have a new gradient.
  const std::vector<at::Tensor>& leaves() const { return leaves_; }

 private:
  bool take_leaf(Locks& locks, const at::Tensor& leaf);

  const bool accumulates_;
  std::unordered_map<Key, torch::autograd::Edge> roots_;
  std::vector<at::Tensor> leaves_;
};

}  // namespace opsmith::safety
