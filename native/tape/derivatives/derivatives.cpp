#include "tape/derivatives/derivatives.h"

#include <algorithm>

namespace opsmith::tape {
namespace {

Ids new_inputs(Graph& graph, int64_t first, int64_t count) {
  Ids ids(count);
  for (int64_t i = 0; i < count; ++i) ids[i] = graph.input(first + i);
  return ids;
}

// The adjoint of every node of `f`, from the weights of its outputs.
Ids sweep_back(Graph& graph, const Function& f, const Ids& weights) {
  Ids adjoints(f.nodes.size(), kNone);
  const Ids outputs = f.every_output();
  for (size_t i = 0; i < outputs.size(); ++i) {
    adjoints[outputs[i]] = graph.plus(adjoints[outputs[i]], weights[i]);
  }
  for (Id id = Id(f.nodes.size()) - 1; id >= 0; --id) {
    for (int k = 0; adjoints[id] != kNone && k < f.nodes[id].count(); ++k) {
      const Id operand = f.nodes[id].operands[k];
      if (f.nodes[operand].is_constant()) continue;
      const Id share = graph.times(adjoints[id], partial(graph, id, k));
      adjoints[operand] = graph.plus(adjoints[operand], share);
    }
  }
  return adjoints;
}

void append_input_adjoints(Graph& graph, const Function& f, const Ids& adjoints,
                           std::vector<Ids>& outputs) {
  Id input = 0;
  for (const int64_t width : f.widths) {
    for (Id& id : outputs.emplace_back(width)) id = graph.or_zero(adjoints[input++]);
  }
}

// Taylor coefficients from the partial derivatives alone. Since y' is the sum of p a' over y's
// operands a and their partials p, k y[k] is the sum of j a[j] p[k - j] for j from 1 to k. Each
// partial is a node like any other, whose own coefficients are needed to one order less.
class Series {
 public:
  Series(Graph& graph, const Ids& roots, const Ids& directions, int order) : graph_(graph) {
    std::vector<Ids> wanted(order + 1);
    wanted[order] = roots;
    for (int k = order; k > 0; --k) {
      while (!wanted[k].empty()) {
        const Id id = wanted[k].back();
        wanted[k].pop_back();
        plan(id, k, wanted[k], wanted[k - 1]);
      }
    }
    const Id count = graph.size();
    plans_.resize(count);
    for (int k = 1; k <= order; ++k) {
      coefficients_.emplace_back(count, kNone);
      if (k == 1) std::copy(directions.begin(), directions.end(), coefficients_[0].begin());
      for (Id id = 0; id < count; ++id) {
        if (plans_[id].order >= k) coefficients_[k - 1][id] = expand(id, k);
      }
    }
  }

  Id operator()(Id id, int k) const { return k == 0 ? id : coefficients_[k - 1][id]; }

 private:
  struct Plan {
    int order = 0;
    std::array<Id, 3> partials{kNone, kNone, kNone};
  };
  struct Term {
    Id a, b;
    int weight;
  };

  void plan(Id id, int order, Ids& same_order, Ids& one_less) {
    plans_.resize(graph_.size());
    const Node node = graph_[id];
    if (plans_[id].order > 0 || node.count() == 0) return;
    plans_[id].order = order;
    for (int k = 0; k < node.count(); ++k) {
      if (graph_[node.operands[k]].is_constant()) continue;
      const Id p = partial(graph_, id, k);
      if (graph_.is(p, 0)) continue;
      plans_[id].partials[k] = p;
      same_order.push_back(node.operands[k]);
      one_less.push_back(p);
    }
  }

  // Equal products are gathered first, which turns a product's rule into the plain convolution.
  Id expand(Id id, int k) {
    terms_.clear();
    for (int operand = 0; operand < 3; ++operand) {
      const Id p = plans_[id].partials[operand];
      for (int j = 1; p != kNone && j <= k; ++j) {
        const auto [a, b] =
            std::minmax({(*this)(graph_[id].operands[operand], j), (*this)(p, k - j)});
        if (a == kNone) continue;
        const auto same =
            std::ranges::find_if(terms_, [&](Term t) { return t.a == a && t.b == b; });
        (same == terms_.end() ? terms_.emplace_back(Term{a, b, 0}) : *same).weight += j;
      }
    }
    Id sum = kNone;
    for (const auto [a, b, weight] : terms_) {
      sum = graph_.plus(sum, graph_.times(graph_.times(a, b), graph_.constant(double(weight) / k)));
    }
    return sum;
  }

  Graph& graph_;
  std::vector<Plan> plans_;
  std::vector<Ids> coefficients_;
  std::vector<Term> terms_;
};

}  // namespace

Function gradient_of(const Function& f) {
  Graph graph = f.reopened();
  std::vector<Ids> outputs = f.outputs;
  append_input_adjoints(graph, f, sweep_back(graph, f, {graph.constant(1)}), outputs);
  return {graph, f.widths, outputs};
}

Function vjp_of(const Function& f, bool with_outputs) {
  Graph graph = f.reopened();
  std::vector<int64_t> widths = f.widths;
  for (const Ids& array : f.outputs) widths.push_back(array.size());
  const Ids weights = new_inputs(graph, f.input_count(), f.every_output().size());
  std::vector<Ids> outputs = with_outputs ? f.outputs : std::vector<Ids>();
  append_input_adjoints(graph, f, sweep_back(graph, f, weights), outputs);
  return {graph, widths, outputs};
}

Function jvp_of(const Function& f, size_t which) {
  Graph graph = f.reopened();
  const int64_t n = f.input_count();
  const Series series(graph, f.outputs[which], new_inputs(graph, n, n), 1);
  Ids products;
  for (const Id id : f.outputs[which]) products.push_back(graph.or_zero(series(id, 1)));
  return {graph, {n, n}, {f.outputs[which], products}};
}

Function taylor_of(const Function& f, int terms) {
  Graph graph = f.reopened();
  const int64_t n = f.input_count();
  const Series series(graph, f.outputs[0], new_inputs(graph, n, n), terms - 1);
  Ids coefficients;
  for (int k = 0; k < terms; ++k) {
    for (const Id id : f.outputs[0]) coefficients.push_back(graph.or_zero(series(id, k)));
  }
  return {graph, {n, n}, {coefficients}};
}

}  // namespace opsmith::tape
