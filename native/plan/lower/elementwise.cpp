// Binds the registry's formulas to a node's arguments.
#include "plan/lower/builder.h"

namespace opsmith::plan {
namespace {

constexpr std::string_view kForEach = "_foreach_";

// What these say is in the result's view.
bool is_about_the_result(std::string_view name) {
  return is_among(name, {"out", "grad_input", "size", "dtype", "layout", "device", "memory_format",
                         "non_blocking", "pin_memory"});
}

std::span<const Formula> formulas_for(std::string_view stem) {
  if (stem.starts_with(kForEach)) stem.remove_prefix(kForEach.size());
  const auto stem_of = [](const Formula& each) { return std::string_view(each.stem); };
  return std::ranges::equal_range(formulas(), stem, {}, stem_of);
}

bool holds(const Formula::Condition& condition, const Builder& node) {
  const Value* const value = node.find(condition.argument);
  if (!value) return false;
  const c10::IValue& given = value->constant;
  if (condition.text) return given.isString() && given.toStringRef() == condition.text;
  return (given.isInt() || given.isDouble() || given.isBool()) &&
         node.number(condition.argument) == condition.number;
}

// The name of the argument for an operand, or none. `alpha` is 1 where an overload lacks it.
std::string_view argument_for(std::string_view operand, const Builder& node) {
  if (node.has(operand)) return operand;
  return operand == "other" && node.has("scalar") ? "scalar" : "";
}

bool fits(const Formula& formula, const Builder& node) {
  std::vector<std::string_view> used{"self"};
  for (const std::string_view operand : formula.operands) {
    used.push_back(argument_for(operand, node));
    if (used.back().empty() && (operand != "alpha" || node.find(operand))) return false;
  }
  for (const Formula::Condition& condition : formula.conditions) {
    if (!holds(condition, node)) return false;
    used.push_back(condition.argument);
  }
  return std::ranges::all_of(node.op().schema().arguments(), [&](const c10::Argument& argument) {
    const Value& value = *node.find(argument.name());
    return std::ranges::count(used, argument.name()) || is_about_the_result(argument.name()) ||
           !node.has(argument.name()) ||
           (argument.default_value() && is_same_literal(*argument.default_value(), value.constant));
  });
}

// As libtorch promotes: a tensor with dimensions outranks one without, and that a number.
at::ScalarType dtype_for(const View& to, const std::vector<Expr>& operands, bool is_cast) {
  at::ScalarType best = at::kFloat;
  int best_rank = -1;
  bool has_integers = false, has_flags_only = true;
  for (const Expr& operand : operands) {
    const View& view = operand->view;
    if (operand->op != Op::input_) continue;
    has_flags_only &= view.dtype == at::kBool, has_integers |= view.dtype == at::kLong;
    const int rank = view.is_number ? -1 : (view.dim() > 0) * 2 + (view.dtype == at::kDouble);
    if (at::isFloatingType(view.dtype) && rank > best_rank) best = view.dtype, best_rank = rank;
  }
  if (to.dtype == at::kBool) {
    // Against a number, a flag is compared in a dtype that depends on more than this.
    expect(best_rank >= 0 || has_flags_only);
  } else {
    expect(best_rank >= 0 || !has_integers || is_cast);
  }
  expect(best == at::kFloat || best == at::kDouble);
  return to.dtype == at::kDouble ? at::kDouble : best;
}

}  // namespace

bool has_formula(std::string_view stem) { return !formulas_for(stem).empty(); }

void by_formula(Builder& node) {
  const auto candidates = formulas_for(node.op().stem);
  const auto formula = std::ranges::find_if(candidates, [&](auto& f) { return fits(f, node); });
  expect(formula != candidates.end());
  expect(!node.flag("pin_memory"));
  const bool is_each = node.op().stem.starts_with(kForEach), has_out = node.find("out");
  // A list op that makes its results is rare on the CPU.
  expect(!is_each || (node.find("self")->is_written && !has_out));
  const std::vector<View> targets = is_each ? node.tensors("self") : std::vector{node.result()};

  for (size_t i = 0; i < targets.size(); ++i) {
    std::vector<Expr> operands;
    for (const std::string_view operand : formula->operands) {
      const std::string_view name = argument_for(operand, node);
      const bool is_list = !name.empty() && node.find(name)->kind == Value::tensors;
      expect(!is_list || (is_each && node.tensors(name).size() == targets.size()));
      operands.push_back(name.empty() ? 1.0 : is_list ? node.tensors(name)[i] : node.operand(name));
    }
    node.dtype = dtype_for(targets[i], operands, !has_out);
    // With `out`, libtorch rounds to its operands' dtype first.
    const auto is_alike = [&](const Expr& x) {
      return x->op != Op::input_ || x->view.is_number || x->view.dtype == node.dtype;
    };
    expect(!has_out || std::ranges::all_of(operands, is_alike));
    node.assign(targets[i], formula->build(operands.data()));
  }
}

}  // namespace opsmith::plan
