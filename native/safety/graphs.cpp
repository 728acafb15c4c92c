#include "safety/graphs.h"

#include <ATen/SequenceNumber.h>
#include <c10/util/flat_hash_map.h>
#include <torch/csrc/autograd/functions/accumulate_grad.h>

#include "safety/indices.h"

namespace opsmith::safety {
namespace {

namespace autograd = torch::autograd;

std::atomic<uint64_t> current_era = 0;
std::atomic<bool> are_all_marked = true;

// A hook that changes nothing is the one thing that every node can carry.
struct Mark final : autograd::FunctionPreHook {
  explicit Mark(const Sources& sources) : sources(sources) {}
  autograd::variable_list operator()(const autograd::variable_list& grads) override {
    return grads;
  }

  const Sources sources;
  const uint64_t era = current_era;
};

const Mark* mark_on(const autograd::Node& node) {
  for (const auto& hook : node.pre_hooks()) {
    const autograd::FunctionPreHook& each = *hook;
    if (typeid(each) == typeid(Mark)) return static_cast<const Mark*>(&each);
  }
  return nullptr;
}

bool take_sources(Locks& locks, const Mark& mark) {
  if (mark.sources.are_unknown || mark.era != current_era) return locks.take_everything();
  return std::ranges::all_of(mark.sources.keys, [&](Key key) { return locks.take(key, false); });
}

}  // namespace

void outdate_sources() { ++current_era; }
void distrust_sources() { are_all_marked = false; }

void NewNodes::start() { first_ = at::sequence_number::peek(); }

bool NewNodes::mark(const at::Tensor& tensor, const Sources& sources) const {
  if (!tensor.defined() || !has_records(tensor)) return false;
  // A later write to a view leads to its base's node, and not to its own.
  const bool has_new_base = tensor.is_view() && mark(at::Tensor(tensor._base()), sources);
  autograd::Node* const node = autograd::impl::grad_fn_unsafe(tensor);
  if (!node || node->sequence_nr() < first_ ||
      node->thread_id() != at::RecordFunction::currentThreadId())
    return has_new_base;
  if (!mark_on(*node)) node->add_pre_hook(std::make_unique<Mark>(sources));
  return true;
}

bool Pass::take_leaf(Locks& locks, const at::Tensor& leaf) {
  if (!take_storage(locks, leaf, false) || !locks.take(leaf.unsafeGetTensorImpl(), accumulates_))
    return false;
  if (!accumulates_) return true;
  leaves_.push_back(leaf);
  const at::Tensor& gradient = gradient_of(leaf);
  if (!gradient.defined()) return true;
  // The pass may add to it before it reads indices that share its memory.
  return take_storage(locks, gradient, true) && (report_write(gradient), true);
}

bool Pass::take_root(Locks& locks, const at::Tensor& tensor, Use use) {
  if (!tensor.requires_grad()) return true;
  const autograd::Edge root = origin_of(tensor);
  if (!root.function) {
    const autograd::Edge accumulator(autograd::impl::grad_accumulator(tensor), 0);
    if (accumulator.function) roots_.try_emplace(accumulator.function.get(), accumulator);
    return true;
  }
  roots_.try_emplace(root.function.get(), root);
  // It is about to be told to retain its gradient.
  return use != Use::write || locks.take_everything();
}

bool Pass::take_graph(Locks& locks) {
  if (!are_all_marked && !locks.take_everything()) return false;
  std::vector<autograd::Node*> pending;
  ska::flat_hash_set<Key> seen;
  const auto meet = [&](const autograd::Edge& edge) {
    if (edge.function && seen.insert(edge.function.get()).second)
      pending.push_back(edge.function.get());
  };
  for (const auto& [key, root] : roots_) meet(root);
  while (!pending.empty()) {
    autograd::Node& node = *pending.back();
    pending.pop_back();
    if (node.next_edges().empty() && typeid(node) == typeid(autograd::AccumulateGrad)) {
      if (!take_leaf(locks, static_cast<autograd::AccumulateGrad&>(node).variable)) return false;
      continue;
    }
    if (!locks.take(&node, false)) return false;
    // Only the hook knows which tensor retains the gradient.
    if (!node.retains_grad_hooks().empty() && !locks.take_everything()) return false;
    if (const Mark* mark = mark_on(node); mark && !take_sources(locks, *mark)) return false;
    std::ranges::for_each(node.next_edges(), meet);
  }
  return true;
}

}  // namespace opsmith::safety
