#include "tape/derivatives/derivatives.h"

#include <algorithm>

namespace opsmith::tape {
namespace {

Ids new_inputs(Graph& graph, int64_t first, int64_t count) {
  Ids ids(count);
  for (int64_t i = 0; i < count; ++i) ids[i] = graph.input(first + i);
  return ids;
}

std::vector<int64_t> widths_and(const Function& f, int64_t another) {
  std::vector<int64_t> widths = f.widths;
  widths.push_back(another);
  return widths;
}

// For each input of `f`, a new one if it is a variable.
Ids new_directions(Graph& graph, const Function& f, const Ids& variables) {
  Ids directions(f.input_count(), kNone);
  int64_t next = directions.size();
  for (const Id variable : variables) directions[variable] = graph.input(next++);
  return directions;
}

// In pairs, which keeps it shallow.
Id weighted_sum(Graph& graph, const Ids& values, const Ids& weights) {
  Ids terms;
  for (size_t i = 0; i < values.size(); ++i) terms.push_back(graph.times(weights[i], values[i]));
  for (size_t step = 1; step < terms.size(); step *= 2) {
    for (size_t i = step; i < terms.size(); i += 2 * step) {
      terms[i - step] = graph.plus(terms[i - step], terms[i]);
    }
  }
  return graph.or_zero(terms[0]);
}

// The adjoint of every node of `f`, from the weights of its outputs.
LongVector<Id> sweep_back(Graph& graph, const Function& f, const Ids& weights) {
  LongVector<Id> adjoints(f.nodes.size(), kNone);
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

Ids products_back(Graph& graph, const Function& f, const Ids& variables, const Ids& weights) {
  const auto adjoints = sweep_back(graph, f, weights);
  Ids products;
  for (const Id variable : variables) products.push_back(graph.or_zero(adjoints[variable]));
  return products;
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

Function gradient_of(const Function& f, const Ids& variables) {
  Graph graph = f.reopened();
  const Ids gradient = products_back(graph, f, variables, {graph.constant(1)});
  return {graph, f.widths, {f.outputs[0], gradient}};
}

Function weighted_gradient_of(const Function& f, const Ids& variables) {
  Graph graph = f.reopened();
  const Ids weights = new_inputs(graph, f.input_count(), f.outputs[0].size());
  // A lone weight comes last, so that it cannot change what simplifies, or the Hessian's pattern.
  const bool is_lone = weights.size() == 1;
  Ids gradient = products_back(graph, f, variables, is_lone ? Ids{graph.constant(1)} : weights);
  if (is_lone) {
    for (Id& id : gradient) id = graph.or_zero(graph.times(weights[0], id));
  }
  const Ids value{weighted_sum(graph, f.outputs[0], weights)};
  return {graph, widths_and(f, weights.size()), {value, gradient}};
}

Function vjp_in(const Function& f, const Ids& variables) {
  Graph graph = f.reopened();
  const Ids weights = new_inputs(graph, f.input_count(), f.outputs[0].size());
  const Ids products = products_back(graph, f, variables, weights);
  return {graph, widths_and(f, weights.size()), {f.outputs[0], products}};
}

Function vjp_of(const Function& f) {
  Graph graph = f.reopened();
  std::vector<int64_t> widths = f.widths;
  for (const Ids& array : f.outputs) widths.push_back(array.size());
  const Ids weights = new_inputs(graph, f.input_count(), f.every_output().size());
  std::vector<Ids> outputs;
  const auto adjoints = sweep_back(graph, f, weights);
  Id input = 0;
  for (const int64_t width : f.widths) {
    for (Id& id : outputs.emplace_back(width)) id = graph.or_zero(adjoints[input++]);
  }
  return {graph, widths, outputs};
}

Function jvp_of(const Function& f, const Ids& variables, size_t which) {
  Graph graph = f.reopened();
  const Series series(graph, f.outputs[which], new_directions(graph, f, variables), 1);
  Ids products;
  for (const Id id : f.outputs[which]) products.push_back(graph.or_zero(series(id, 1)));
  return {graph, widths_and(f, variables.size()), {f.outputs[which], products}};
}

Function taylor_of(const Function& f, const Ids& variables, int terms) {
  Graph graph = f.reopened();
  const Series series(graph, f.outputs[0], new_directions(graph, f, variables), terms - 1);
  Ids coefficients;
  for (int k = 0; k < terms; ++k) {
    for (const Id id : f.outputs[0]) coefficients.push_back(graph.or_zero(series(id, k)));
  }
  return {graph, widths_and(f, variables.size()), {coefficients}};
}

}  // namespace opsmith::tape
