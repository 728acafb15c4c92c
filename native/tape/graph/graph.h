// A graph of scalar operations that simplifies itself as it grows.
#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "tape/opcodes.h"
#include "tape/pages.h"

namespace opsmith::tape {

using Id = int32_t;
// No node: an unused operand, or a derivative that is zero whatever the inputs are.
inline constexpr Id kNone = -1;

inline constexpr int64_t kMostRecorded = 1 << 23, kMostDerived = 1 << 26;

// An input keeps its number in the first operand, and a constant its bits in the first two.
struct Node {
  Op op;
  std::array<Id, 3> operands;

  bool operator==(const Node&) const = default;
  int count() const { return operand_count(op); }
  bool is_constant() const { return op == Op::const_; }
  double value() const { return std::bit_cast<double>(std::array{operands[0], operands[1]}); }
};

using Nodes = LongVector<Node>;

// Operands come before their users, so no pass over a graph needs recursion.
class Graph {
 public:
  Graph(bool is_double, int64_t most) : is_double_(is_double), most_(most) {}
  // Starts a derivative from these nodes, of which no two are equal.
  Graph(bool is_double, const Nodes& nodes);

  Id input(int64_t number) { return insert({Op::input_, {Id(number), kNone, kNone}}); }
  Id constant(double value);
  // Folds constants, and shares equal expressions. It rewrites only what keeps every value exact,
  // so x * 0 and x / x stay.
  Id apply(Op op, Id a, Id b = kNone, Id c = kNone);
  // Adds a node as it is, unless the graph has it.
  Id insert(const Node& node);

  // The sum and the product of derivatives, where kNone is zero.
  Id plus(Id a, Id b) { return a == kNone ? b : b == kNone ? a : apply(Op::add_, a, b); }
  Id times(Id a, Id b);
  Id or_zero(Id id) { return id == kNone ? constant(0) : id; }

  bool is(Id id, double value) const {
    return nodes_[id].is_constant() && nodes_[id].value() == value;
  }
  const Node& operator[](Id id) const { return nodes_[id]; }
  const Nodes& nodes() const { return nodes_; }
  Id size() const { return Id(nodes_.size()); }
  bool is_double() const { return is_double_; }

 private:
  Id simplified(Op op, Id a, Id b, Id c);
  Id product(Op op, Id a, Id b);
  Id power(Id base, int exponent);
  Id& place_of(const Node& node);
  Id& slot_of(const Node& node);
  void fill_table(const LongVector<Id>& ids);
  void reserve(size_t count);

  bool is_double_;
  int64_t most_;
  Nodes nodes_;
  LongVector<std::array<Id, 4>> first_users_;
  LongVector<Id> table_;  // Open addressing, by the nodes' hashes.
  size_t in_table_ = 0;
};

// The derivative of the node `y` in one of its operands, from spec/kernels/opcodes.yaml.
Id partial(Graph& graph, Id y, int operand);

// Which nodes the roots depend on.
std::vector<bool> needed_by(const Nodes& nodes, const std::vector<Id>& roots);

}  // namespace opsmith::tape
