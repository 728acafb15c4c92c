#include "tape/graph/graph.h"

#include <algorithm>
#include <cfenv>
#include <cmath>
#include <utility>

#include "abi/refusal.h"
#include "tape/backends/cpu.h"

namespace opsmith::tape {
namespace {

bool has_exact_reciprocal(double value) {
  int exponent = 0;
  return std::abs(std::frexp(value, &exponent)) == 0.5 && std::abs(exponent) < 100;
}

uint64_t hash_of(const Node& node) {
  const auto [low, high] = std::bit_cast<std::array<uint64_t, 2>>(node);
  const uint64_t hash = (low * 0x9E3779B97F4A7C15) ^ (high * 0xC2B2AE3D27D4EB4F);
  return (hash ^ hash >> 32) * 0x9E3779B97F4A7C15 >> 32;
}

constexpr std::array kNoUsers{kNone, kNone, kNone, kNone};

}  // namespace

Graph::Graph(bool is_double, const Nodes& nodes) : Graph(is_double, kMostDerived) {
  reserve(std::min<size_t>(4 * nodes.size(), kMostDerived));
  nodes_.assign(nodes.begin(), nodes.end()), first_users_.resize(nodes.size(), kNoUsers);
  LongVector<Id> others;
  for (Id id = 0; id < size(); ++id) {
    const auto joins = [&](std::array<Id, 4>& users) {
      const auto place = std::ranges::find(users, kNone);
      if (place != users.end()) *place = id;
      return place != users.end();
    };
    if (nodes[id].count() == 0 || !joins(first_users_[std::ranges::max(nodes[id].operands)]))
      others.push_back(id);
  }
  in_table_ = others.size();
  fill_table(others);
}

void Graph::reserve(size_t count) { nodes_.reserve(count), first_users_.reserve(count); }

Id& Graph::slot_of(const Node& node) {
  for (uint64_t hash = hash_of(node);; ++hash) {
    Id& slot = table_[hash & (table_.size() - 1)];
    if (slot == kNone || nodes_[slot] == node) return slot;
  }
}

// Makes a table of these nodes, with room for more.
void Graph::fill_table(const LongVector<Id>& ids) {
  LongVector<Id> table(std::bit_ceil(3 * in_table_ + 64), kNone);
  for (const Id id : ids) {
    if (id == kNone) continue;
    uint64_t hash = hash_of(nodes_[id]);
    while (table[hash & (table.size() - 1)] != kNone) ++hash;
    table[hash & (table.size() - 1)] = id;
  }
  table_ = std::move(table);
}

// An equal node has the same newest operand, so it is among the few that are kept with that one,
// which is nearly always in cache. The rest, and the leaves, are in the table.
Id& Graph::place_of(const Node& node) {
  if (node.count() > 0) {
    for (Id& user : first_users_[std::ranges::max(node.operands)]) {
      if (user == kNone || nodes_[user] == node) return user;
    }
  }
  if (2 * in_table_ >= table_.size()) fill_table(table_);
  Id& slot = slot_of(node);
  in_table_ += slot == kNone;
  return slot;
}

Id Graph::insert(const Node& node) {
  Id& place = place_of(node);
  if (place != kNone) return place;
  if (size() >= most_) {
    refuse(most_ == kMostRecorded ? "a tape" : "a tape's derivative", " cannot have more than ",
           most_, " operations");
  }
  if (first_users_.size() == first_users_.capacity() || nodes_.size() == nodes_.capacity()) {
    // Growing moves `place`, and may fail, so it is done before anything changes.
    reserve(2 * nodes_.size() + 64);
    return insert(node);
  }
  nodes_.push_back(node), first_users_.push_back(kNoUsers);
  return place = size() - 1;
}

Id Graph::constant(double value) {
  const auto halves = std::bit_cast<std::array<Id, 2>>(is_double_ ? value : double(float(value)));
  return insert({Op::const_, {halves[0], halves[1], kNone}});
}

Id Graph::times(Id a, Id b) {
  if (a == kNone || b == kNone) return kNone;
  const Id result = apply(Op::chain_, a, b);
  return is(result, 0) ? kNone : result;
}

namespace {

// The square root, length or magnitude that a node is, or is a multiple of.
Id root_in(const Graph& graph, Id id) {
  const auto is_root = [&](Id each) {
    const Node& node = graph[each];
    if (node.op == Op::graft_) return graph[node.operands[0]].op == Op::sqrt_;
    if (node.op == Op::pow_) return graph.is(node.operands[1], 0.5);
    return node.op == Op::sqrt_ || node.op == Op::hypot_ || node.op == Op::abs_;
  };
  const Node& node = graph[id];
  if (node.op != Op::mul_ && node.op != Op::div_) return is_root(id) ? id : kNone;
  if (is_root(node.operands[0])) return node.operands[0];
  return node.op == Op::mul_ && is_root(node.operands[1]) ? node.operands[1] : kNone;
}

// A root has no derivative at 0, but the product of two multiples of it has. This is that product
// without the root, or kNone. It multiplies with `chain`, which never comes back here.
Id without_root(Graph& graph, Id a, Id b) {
  const Id root = root_in(graph, a);
  if (root == kNone || root != root_in(graph, b)) return kNone;
  const auto scaled_as = [&](Id multiple, Id value) {
    if (multiple == root) return value;
    const Node node = graph[multiple];
    const Id scale = node.operands[node.operands[0] == root];
    return graph.apply(node.op == Op::div_ ? Op::div_ : Op::chain_, value, scale);
  };
  const Node node = graph[graph[root].op == Op::graft_ ? graph[root].operands[0] : root];
  if (node.op == Op::sqrt_ || node.op == Op::pow_)
    return scaled_as(b, scaled_as(a, node.operands[0]));
  Id sum = kNone;
  for (int k = 0; k < node.count(); ++k) {
    const Id left = scaled_as(a, node.operands[k]), right = scaled_as(b, node.operands[k]);
    sum = graph.plus(sum, graph.apply(Op::chain_, left, right));
  }
  return sum;
}

}  // namespace

Id Graph::power(Id base, int exponent) {
  Id result = constant(1);
  for (; exponent > 0; exponent /= 2) {
    if (exponent % 2) result = apply(Op::mul_, result, base);
    if (exponent > 1) base = apply(Op::mul_, base, base);
  }
  return result;
}

// Negations move outwards, where a sum can absorb them.
Id Graph::product(Op op, Id a, Id b) {
  const Node x = nodes_[a], y = nodes_[b];
  if (x.op == Op::neg_) return apply(Op::neg_, apply(op, x.operands[0], b));
  if (y.op == Op::neg_) return apply(Op::neg_, apply(op, a, y.operands[0]));
  if (!y.is_constant()) {
    const Id smooth = op == Op::mul_ ? without_root(*this, a, b) : kNone;
    return smooth == kNone ? kNone : apply(Op::graft_, insert({op, {a, b, kNone}}), smooth);
  }
  if (y.value() == 1) return a;
  if (y.value() == -1) return apply(Op::neg_, a);
  if (op != Op::chain_ || !std::isfinite(y.value())) return kNone;
  return y.value() == 0 ? constant(0) : apply(Op::mul_, a, b);
}

// Each rule that calls `apply` again removes a negation, a power or a root, so the depth is
// bounded.
Id Graph::simplified(Op op, Id a, Id b, Id c) {
  const Node x = nodes_[a], y = b == kNone ? x : nodes_[b];
  switch (op) {
    case Op::add_:
      if (y.op == Op::neg_) return apply(Op::sub_, a, y.operands[0]);
      return x.op == Op::neg_ ? apply(Op::sub_, b, x.operands[0]) : kNone;
    case Op::sub_:
      return y.op == Op::neg_ ? apply(Op::add_, a, y.operands[0]) : kNone;
    case Op::mul_:
    case Op::chain_:
      return product(op, a, b);
    case Op::div_:
      if (y.is_constant() && has_exact_reciprocal(y.value()))
        return apply(Op::mul_, a, constant(1 / y.value()));
      return is(a, 1) ? apply(Op::recip_, b) : kNone;
    case Op::neg_:
      return x.op == Op::neg_ ? x.operands[0] : kNone;
    case Op::pow_:
    case Op::powi_:
      if (is(b, -1)) return apply(Op::recip_, a);
      for (int exponent = 0; exponent <= (op == Op::powi_ ? 16 : 2); ++exponent) {
        if (is(b, exponent)) return power(a, exponent);
      }
      return kNone;
    case Op::where_:
      return b == c ? b : !x.is_constant() ? kNone : x.value() != 0 ? b : c;
    case Op::graft_:
      // A loaded tape meets its own grafts again, and must not grow.
      return a == b || (x.op == Op::graft_ && x.operands[1] == b) ? a : kNone;
    default:
      return kNone;
  }
}

Id Graph::apply(Op op, Id a, Id b, Id c) {
  const auto is_fixed = [&](Id id) { return id == kNone || nodes_[id].is_constant(); };
  if (is_fixed(a) && is_fixed(b) && is_fixed(c)) {
    const auto value = [&](Id id) { return id == kNone ? 0 : nodes_[id].value(); };
    // A formula computes both sides of a branch, and NumPy would warn of the flags that they raise.
    constexpr int kFlags = FE_DIVBYZERO | FE_INVALID | FE_OVERFLOW | FE_UNDERFLOW;
    const int before = std::fetestexcept(kFlags);
    const double folded = simd::dispatch([&]<simd::Set set> {
      return fold<set>(int(op), is_double_, value(a), value(b), value(c));
    });
    if (const int raised = std::fetestexcept(kFlags & ~before)) std::feclearexcept(raised);
    return constant(folded);
  }
  const bool commutes = op == Op::add_ || op == Op::mul_ || op == Op::chain_;
  if (commutes && std::pair(is_fixed(a), a) > std::pair(is_fixed(b), b)) std::swap(a, b);
  const Id simpler = simplified(op, a, b, c);
  return simpler != kNone ? simpler : insert({op, {a, b, c}});
}

std::vector<bool> needed_by(const Nodes& nodes, const std::vector<Id>& roots) {
  std::vector<bool> needed(nodes.size());
  for (const Id root : roots) needed[root] = true;
  for (Id id = Id(nodes.size()) - 1; id >= 0; --id) {
    for (int k = 0; needed[id] && k < nodes[id].count(); ++k) needed[nodes[id].operands[k]] = true;
  }
  return needed;
}

}  // namespace opsmith::tape
