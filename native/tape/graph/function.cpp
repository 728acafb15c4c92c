#include "tape/graph/function.h"

#include <algorithm>

namespace opsmith::tape {

Function::Function(const Graph& graph, std::vector<int64_t> input_widths, std::vector<Ids> roots)
    : is_double(graph.is_double()), widths(std::move(input_widths)), outputs(std::move(roots)) {
  const std::vector<bool> needed = needed_by(graph.nodes(), every_output());
  nodes.reserve(input_count() + std::count(needed.begin(), needed.end(), true));
  for (Id id = 0, count = input_count(); id < count; ++id) {
    nodes.push_back({Op::input_, {id, kNone, kNone}});
  }
  LongVector<Id> renumbered(graph.size());
  for (Id id = 0; id < graph.size(); ++id) {
    Node node = graph[id];
    renumbered[id] = node.op == Op::input_ ? node.operands[0] : Id(nodes.size());
    if (node.op == Op::input_ || !needed[id]) continue;
    for (int k = 0; k < node.count(); ++k) node.operands[k] = renumbered[node.operands[k]];
    nodes.push_back(node);
  }
  for (Ids& array : outputs) {
    for (Id& id : array) id = renumbered[id];
  }
}

Graph Function::reopened() const { return {is_double, nodes}; }

std::optional<Function> Function::without_grafts() const {
  if (std::ranges::find(nodes, Op::graft_, &Node::op) == nodes.end()) return std::nullopt;
  Graph graph(is_double, kMostDerived);
  Ids renumbered;
  for (Node node : nodes) {
    for (int k = 0; k < node.count(); ++k) node.operands[k] = renumbered[node.operands[k]];
    renumbered.push_back(node.op == Op::graft_ ? node.operands[0] : graph.insert(node));
  }
  std::vector<Ids> roots = outputs;
  for (Ids& array : roots) {
    for (Id& id : array) id = renumbered[id];
  }
  return Function(graph, widths, std::move(roots));
}

Ids Function::every_output() const {
  Ids all;
  for (const Ids& array : outputs) all.insert(all.end(), array.begin(), array.end());
  return all;
}

}  // namespace opsmith::tape
