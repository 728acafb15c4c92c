// Writes one node as loops, products, reductions and small kernels.
#pragma once

#include "plan/lower/expression.h"
#include "plan/optimise/schedule.h"

namespace opsmith::plan {

// Above this many elements libtorch's threads repay their cost.
inline constexpr int64_t kMostElements = 1 << 16;

// Thrown for a node that is better left to libtorch.
struct Unsuited {};
inline void expect(bool holds) {
  if (!holds) throw Unsuited();
}

// A set of dimensions, as bits.
using Dims = uint64_t;

View broadcast(View view, at::IntArrayRef sizes);
View permuted(const View& view, at::IntArrayRef order);
View transposed(View view);  // In its last two dimensions.
View unsqueezed(View view, int64_t dim);
View narrowed(View view, int64_t dim, int64_t start, int64_t length, int64_t step = 1);
View selected(const View& view, int64_t dim, int64_t index);
// Only where that needs no copy.
View reshaped(View view, at::IntArrayRef sizes);
Sizes reduced_sizes(const View& view, Dims dims);
int64_t count_of(const View& view, Dims dims);
int64_t wrapped(int64_t dim, const View& view);

class Builder {
 public:
  Builder(Schedule& schedule, const Node& node, const std::vector<bool>& is_read);

  // The node's arguments by name, and its results by position.
  const Operator& op() const { return *node_.op; }
  const Value* find(std::string_view name) const;
  bool has(std::string_view name) const;
  const std::vector<View>& tensors(std::string_view name) const;
  const View& tensor(std::string_view name) const;
  const c10::IValue& literal(std::string_view name) const;
  double number(std::string_view name) const;
  int64_t integer(std::string_view name) const { return literal(name).toInt(); }
  bool flag(std::string_view name) const { return has(name) && literal(name).toBool(); }
  // A tensor or a number, and `otherwise` for None.
  Expr operand(std::string_view name) const;
  Expr operand(std::string_view name, double otherwise) const;
  // A list or one dimension of `view`. None, and an empty list, are all of them.
  Dims dims(std::string_view name, const View& view) const;
  const View& result(size_t position = 0) const;
  bool is_read(const View& result) const;

  // Temporaries, which have the dtype that the node computes in.
  at::ScalarType dtype = at::kFloat;
  View temporary(at::IntArrayRef sizes);
  View stored(const Expr& value, at::IntArrayRef sizes);
  // The view if it is contiguous, and otherwise a copy.
  View dense(const View& view);
  View constant(const at::Tensor& value);

  // It does nothing for a view without elements.
  void assign(const View& to, const Expr& value);
  // The reduced dimensions stay, with size 1.
  void reduce(const View& to, Reduction::Kind kind, const View& from, Dims dims);
  View reduced(Reduction::Kind kind, const View& from, Dims dims);
  Expr mean(const View& from, Dims dims);
  // Matrices, with at most two batch dimensions, which broadcast.
  void multiply(const View& to, const View& a, const View& b);
  View product(const View& a, const View& b);
  // `make.operator()<T>()` gives the function for float or for double.
  template <class Make>
  void kernel(const char* title, std::initializer_list<View> reads,
              std::initializer_list<View> writes, bool may_decline, Make make) {
    Step& step = add(title, reads, writes);
    step.may_decline = may_decline, step.is_pure = !may_decline;
    if (dtype == at::kDouble) step.run = make.template operator()<double>();
    if (dtype == at::kFloat) step.run = make.template operator()<float>();
  }
  void reserve_scratch(int64_t bytes) { steps.back().scratch_bytes = bytes; }

  std::vector<Step> steps;

 private:
  Step& add(std::string title, std::initializer_list<View> reads,
            std::initializer_list<View> writes);
  void check(const View& view) const;
  void check_real(const View& view) const { expect(view.dtype == dtype); }
  std::optional<double> known_value(const View& view) const;

  Schedule& schedule_;
  const Node& node_;
  const std::vector<bool>& is_read_;
};

inline Address address_of(const View& view) { return {view.buffer, view.offset}; }

using Rule = void (*)(Builder&);
using Rules = std::vector<std::pair<std::string_view, Rule>>;

// By the stem of an op's name.
Rules product_rules();
Rules reduction_rules();
Rules norm_rules();
Rules window_rules();
Rules indexing_rules();
Rules solver_rules();
Rules optimizer_rules();
bool has_formula(std::string_view stem);
void by_formula(Builder& builder);

}  // namespace opsmith::plan
