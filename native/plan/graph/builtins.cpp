// The ops of a graph that are not the dispatcher's. Each checks its own arguments.
#include <ATen/ops/empty.h>
#include <torch/csrc/jit/frontend/function_schema_parser.h>

#include "abi/refusal.h"
#include "abi/watcher.h"
#include "memory/bytes.h"
#include "memory/overlap.h"
#include "ops/guards.h"
#include "plan/graph/graph.h"
#include "tape/format.h"

namespace opsmith::plan {
namespace {

using at::Scalar;
using torch::jit::Stack;

template <class Result>
void give(Stack& stack, Result result) {
  stack.assign(1, c10::IValue(std::move(result)));
}

// Arithmetic on sizes is Python's, but an integer that overflows is an error.
bool is_whole(const Scalar& x) { return x.isIntegral(/*includeBool=*/true); }

Scalar exact(__int128 value) {
  if (value < INT64_MIN || value > INT64_MAX) refuse("the plan's arithmetic on sizes overflows");
  return int64_t(value);
}

Scalar whole(double value) {
  if (!(std::abs(value) < 0x1p63)) refuse("the plan's arithmetic on sizes gives ", value);
  return int64_t(value);
}

template <class Number>
Number divisor(Number b) {
  if (b == 0) refuse("the plan's arithmetic on sizes divides by zero");
  return b;
}

__int128 floor_of(__int128 a, __int128 b) {
  return a / divisor(b) - (a % b != 0 && (a < 0) != (b < 0));
}
double floor_of(double a, double b) { return std::floor(a / divisor(b)); }

Scalar result_of(__int128 value) { return exact(value); }
Scalar result_of(double value) { return value; }
Scalar result_of(bool value) { return value; }

template <auto function>
void binary(Stack& stack) {
  const Scalar a = stack[0].toScalar(), b = stack[1].toScalar();
  give(stack, is_whole(a) && is_whole(b)
                  ? result_of(function(__int128(a.toLong()), __int128(b.toLong())))
                  : result_of(function(a.toDouble(), b.toDouble())));
}

template <double (*function)(double)>
void rounded(Stack& stack) {
  const Scalar a = stack[0].toScalar();
  give(stack, is_whole(a) ? Scalar(a.toLong()) : whole(function(a.toDouble())));
}

template <auto function>
void unary(Stack& stack) {
  const Scalar a = stack[0].toScalar();
  give(stack,
       is_whole(a) ? result_of(function(__int128(a.toLong()))) : result_of(function(a.toDouble())));
}

void power(Stack& stack) {
  const Scalar a = stack[0].toScalar(), b = stack[1].toScalar();
  if (!is_whole(a) || !is_whole(b) || b.toLong() < 0)
    return give(stack, std::pow(a.toDouble(), b.toDouble()));
  Scalar result = 1;
  // Past 64 turns, only the exponent's parity can matter.
  for (int64_t turns = std::min(b.toLong(), 64 + b.toLong() % 2); turns > 0; --turns) {
    result = exact(__int128(result.toLong()) * a.toLong());
  }
  give(stack, result);
}

void item(Stack& stack) {
  const auto items = stack[0].toListRef();
  const int64_t given = stack[1].toInt(), index = given < 0 ? given + std::ssize(items) : given;
  if (index < 0 || index >= std::ssize(items))
    refuse("a list of ", items.size(), " has no item ", given);
  give(stack, items[index]);
}

void assertion(Stack& stack) {
  TORCH_CHECK(stack[0].toBool(), stack[1].toStringRef());
  stack.clear();
}

void guard(Stack& stack) {
  const auto is_nan = [](const c10::IValue& x) { return x.isDouble() && std::isnan(x.toDouble()); };
  TORCH_CHECK(is_same_literal(stack[0], stack[1]) || (is_nan(stack[0]) && is_nan(stack[1])),
              "a guard of the plan failed: ", stack[2].toStringRef(), " gives ", stack[0],
              ", and gave ", stack[1], " when it was captured");
  stack.clear();
}

// From `size`, `stride`, `dtype`, `conj` and `neg`, which follow the tensor.
View view_in(const Stack& stack) {
  const at::Tensor& base = stack[0].toTensor();
  TORCH_CHECK(base.defined() && base.layout() == at::kStrided && !base.is_meta(),
              "a view needs a dense tensor");
  const View view{.sizes = stack[1].toDimVector(),
                  .strides = stack[2].toDimVector(),
                  .dtype = stack[3].toScalarType(),
                  .device = base.device(),
                  .is_conj = stack[4].toBool(),
                  .is_neg = stack[5].toBool()};
  double count = 1;
  for (const int64_t size : view.sizes) count *= size;
  const auto is_outside = [](int64_t least) {
    return [=](int64_t x) { return x < least || x >= int64_t(1) << 56; };
  };
  TORCH_CHECK(view.sizes.size() == view.strides.size() && view.dim() <= 64 && count < 0x1p56 &&
                  std::ranges::none_of(view.sizes, is_outside(1)) &&
                  std::ranges::none_of(view.strides, is_outside(0)) &&
                  (!view.is_conj || at::isComplexType(view.dtype)),
              "no view has the sizes ", at::IntArrayRef(view.sizes), " and the strides ",
              at::IntArrayRef(view.strides));
  guards::view_extent(view.sizes, view.strides, 0);
  return view;
}

// The tensor if its elements lie as they did when it was captured, and otherwise a copy that does.
void laid_out(Stack& stack) {
  const at::Tensor given = stack[0].toTensor();
  const View wanted = view_in(stack);
  View found = shape_of(given);
  TORCH_CHECK(found.sizes == wanted.sizes && found.dtype == wanted.dtype, "a tensor that was ",
              type_text(wanted), " when it was captured is now ", type_text(found));
  for (int64_t d = 0; d < found.dim(); ++d) {
    if (found.sizes[d] == 1) found.strides[d] = wanted.strides[d];
  }
  found.is_number = false;
  if (found == wanted) return give(stack, given);
  TORCH_CHECK_VALUE(wanted.has_distinct_elements(), "the plan was captured for a tensor that ",
                    "repeats its elements, ", type_text(wanted), ", and cannot take ",
                    type_text(found));
  const at::Tensor memory = at::empty({wanted.end() / wanted.item_bytes()}, given.options());
  give(stack, tensor_for(wanted, memory.storage(), 0).copy_(given));
}

// `offset` counts bytes from the first element, and the view stays within the last.
void view(Stack& stack) {
  const at::Tensor base = stack[0].toTensor();
  View wanted = view_in(stack);
  wanted.offset = stack[6].toInt(), wanted.is_number = stack[7].toBool();
  const int64_t start = base.storage_offset() * base.itemsize();
  TORCH_CHECK(base.numel() > 0 && !base._is_zerotensor() && wanted.offset >= 0 &&
                  wanted.offset < native::reach_of(base) &&
                  wanted.end() <= native::reach_of(base) &&
                  size_t(start + wanted.end()) <= base.storage().nbytes() &&
                  (start + wanted.offset) % wanted.item_bytes() == 0,
              "the view ", wanted, " at byte ", wanted.offset, " is not within ", shape_of(base));
  const bool is_wide = wanted.dtype == at::kDouble || wanted.dtype == at::kLong ||
                       wanted.dtype == at::kBool || wanted.dtype == at::kComplexDouble ||
                       wanted.dtype == at::kUInt64;
  TORCH_CHECK(!wanted.is_number || (wanted.dim() == 0 && is_wide), wanted, " cannot be a number");
  recording::touched(base);
  give(stack, tensor_for(wanted, base.storage(), start));
}

// A saved tape has one array of inputs and one of outputs, which `widths` and `results` divide.
void evaluate_tape(Stack& stack) {
  const auto saved = (recording::Unseen(), tape::from_bytes(stack[0].toTensor().cpu()));
  const tape::Function& whole = saved->function();
  const auto check_parts = [](const std::vector<int64_t>& parts, int64_t total) {
    const auto fits = [&](int64_t part) { return part >= 0 && part <= total; };
    TORCH_CHECK(!parts.empty() && parts.size() <= tape::kMostArrays &&
                    std::ranges::all_of(parts, fits) &&
                    std::reduce(parts.begin(), parts.end()) == total,
                "a tape's ", total, " values cannot be divided into ", parts);
  };
  const std::vector<int64_t> widths = stack[1].toIntVector(), results = stack[2].toIntVector();
  check_parts(widths, whole.input_count()), check_parts(results, whole.outputs[0].size());
  std::vector<tape::Ids> outputs;
  for (auto next = whole.outputs[0].begin(); const int64_t count : results) {
    outputs.emplace_back(next, next + count), next += count;
  }
  const auto evaluator =
      std::make_shared<tape::Evaluator>(tape::Function(whole.reopened(), widths, outputs));
  give(stack, (*evaluator)(stack[3].toTensorVector()));
}

}  // namespace

const Builtin* builtin_named(std::string_view name) {
  static const auto& all = *[] {
    auto* const made = new std::map<std::string, Builtin, std::less<>>;
    const auto add = [&](const std::string& name, const std::string& signature,
                         void (*run)(Stack&)) {
      made->emplace(
          "plan::" + name,
          Builtin{
              torch::jit::parseSchema("plan::op" + signature).cloneWithName("plan::" + name, ""),
              run});
    };
    const std::string one = "(Scalar a) -> Scalar", two = "(Scalar a, Scalar b) -> Scalar";
    add("add", two, binary<[](auto a, auto b) { return a + b; }>);
    add("sub", two, binary<[](auto a, auto b) { return a - b; }>);
    add("mul", two, binary<[](auto a, auto b) { return a * b; }>);
    add("floordiv", two, binary<[](auto a, auto b) { return floor_of(a, b); }>);
    add("mod", two, binary<[](auto a, auto b) { return a - b * floor_of(a, b); }>);
    add("truediv", two, binary<[](double a, double b) { return a / divisor(b); }>);
    add("pow", two, power);
    add("min", two, binary<[](auto a, auto b) { return b < a ? b : a; }>);
    add("max", two, binary<[](auto a, auto b) { return a < b ? b : a; }>);
    add("eq", two, binary<std::equal_to()>);
    add("ne", two, binary<std::not_equal_to()>);
    add("lt", two, binary<std::less()>);
    add("le", two, binary<std::less_equal()>);
    add("gt", two, binary<std::greater()>);
    add("ge", two, binary<std::greater_equal()>);
    add("and", two, binary<std::logical_and()>);
    add("or", two, binary<std::logical_or()>);
    add("neg", one, unary<std::negate()>);
    add("abs", one, unary<[](auto a) { return a < 0 ? -a : a; }>);
    add("not", one, unary<std::logical_not()>);
    add("float", one, unary<[](double a) { return a; }>);
    add("sqrt", one, unary<[](double a) { return std::sqrt(a); }>);
    add("int", one, rounded<std::trunc>);
    add("floor", one, rounded<std::floor>);
    add("ceil", one, rounded<std::ceil>);
    add("round", one, rounded<std::nearbyint>);
    add("if", "(bool a, Scalar b, Scalar c) -> Scalar",
        [](Stack& s) { give(s, s[s[0].toBool() ? 1 : 2]); });
    add("item", "(Tensor[] a, int b) -> Tensor", item);
    add("assert", "(bool a, str b) -> ()", assertion);
    add("guard", "(Scalar a, Scalar b, str op) -> ()", guard);
    const std::string layout =
        "(Tensor a, int[] size, int[] stride, ScalarType dtype, bool conj=False, bool neg=False";
    add("laid_out", layout + ") -> Tensor", laid_out);
    add("view", layout + ", int offset=0, bool number=False) -> Tensor", view);
    add("tape", "(Tensor function, int[] widths, int[] results, Tensor[] inputs) -> Tensor[]",
        evaluate_tape);
    return made;
  }();
  const auto found = all.find(name);
  return found == all.end() ? nullptr : &found->second;
}

}  // namespace opsmith::plan
