#include "autograd/segment.h"

#include <ATen/SequenceNumber.h>
#include <ATen/ops/zeros.h>
#include <c10/util/ScopeExit.h>
#include <torch/csrc/autograd/functions/accumulate_grad.h>

#include <unordered_map>
#include <unordered_set>

namespace opsmith::native {
namespace {

namespace autograd = torch::autograd;
using autograd::Edge;
using autograd::Node;

const at::Tensor* leaf_of(const Edge& edge) {
  const auto* accumulator = dynamic_cast<const autograd::AccumulateGrad*>(edge.function.get());
  return accumulator ? &accumulator->variable : nullptr;
}

// One zero, repeated to the shape of the gradient that the edge takes.
at::Tensor shaped_like(const Edge& edge) {
  const autograd::InputMetadata& form = edge.function->input_metadata(edge.input_nr);
  return at::zeros({}, form.options().layout(at::kStrided))
      .expand_symint(form.shape_as_dim_vector())
      .variable_data();
}

// Calls `goes_on(edge, from, index)` for each edge that it meets. An output's comes from no node.
void walk(at::TensorList outputs, auto goes_on) {
  std::vector<decltype(Edge::function)> pending;
  std::unordered_set<const Node*> seen;
  const auto meet = [&](Edge edge, Node* from, size_t index) {
    if (edge.is_valid() && goes_on(edge, from, index) && seen.insert(edge.function.get()).second)
      pending.push_back(edge.function);
  };
  for (size_t i = 0; i < outputs.size(); ++i)
    meet(autograd::impl::gradient_edge(outputs[i]), nullptr, i);
  while (!pending.empty()) {
    const auto node = std::move(pending.back());
    pending.pop_back();
    for (size_t i = 0; i < node->num_outputs(); ++i) meet(node->next_edge(i), node.get(), i);
  }
}

}  // namespace

int64_t graph_position() { return static_cast<int64_t>(at::sequence_number::peek()); }

std::vector<at::Tensor> graph_sources(at::TensorList outputs, int64_t position) {
  std::vector<at::Tensor> sources;
  std::unordered_set<Edge> found;
  const uint64_t thread = at::RecordFunction::currentThreadId();
  walk(outputs, [&](const Edge& edge, Node*, size_t) {
    const at::Tensor* const leaf = leaf_of(edge);
    const Node& node = *edge.function;
    if (!leaf && node.thread_id() == thread && node.sequence_nr() >= uint64_t(position))
      return true;
    if (found.insert(edge).second)
      sources.push_back(leaf ? *leaf : autograd::make_variable(shaped_like(edge), edge));
    return false;
  });
  return sources;
}

// The engine would run a source's hooks, and follow a source that depends on another. So for the
// length of the pass, the edges that lead to sources lead to new leaves.
std::vector<at::Tensor> grad_to_sources(at::TensorList outputs, at::TensorList sources,
                                        const OptionalTensors& grad_outputs, bool create_graph) {
  std::vector<at::Tensor> roots = outputs.vec(), ends;
  std::unordered_map<Edge, at::Tensor> end_of;
  for (const at::Tensor& source : sources) {
    TORCH_CHECK_VALUE(source.requires_grad(), "each source must require a gradient");
    const Edge edge = autograd::impl::gradient_edge(source);
    TORCH_CHECK_VALUE(edge.is_valid(), "a source was made with gradients off");
    ends.push_back(end_of.emplace(edge, shaped_like(edge).requires_grad_()).first->second);
  }
  std::vector<std::tuple<Node*, size_t, Edge>> moved;
  const auto restore = c10::make_scope_exit([&] {
    for (auto& [node, index, edge] : moved) node->next_edges()[index] = std::move(edge);
  });
  walk(outputs, [&](const Edge& edge, Node* from, size_t index) {
    const auto end = end_of.find(edge);
    if (end == end_of.end()) {
      TORCH_CHECK(!leaf_of(edge),
                  "the recomputation depends on a tensor that the first run did not use");
      return true;
    }
    if (!from) return roots[index] = end->second, false;
    moved.emplace_back(from, index, edge);
    from->next_edges()[index] = autograd::impl::gradient_edge(end->second);
    return false;
  });
  return grad(roots, ends, grad_outputs, std::nullopt, create_graph, /*allow_unused=*/true);
}

}  // namespace opsmith::native
