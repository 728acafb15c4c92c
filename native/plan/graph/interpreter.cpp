#include <ATen/autocast_mode.h>
#include <c10/core/DefaultDtype.h>

#include <ranges>

#include "abi/dtype_name.h"
#include "abi/guard.h"
#include "abi/refusal.h"
#include "memory/bytes.h"
#include "ops/arithmetic.h"
#include "plan/graph/checks.h"
#include "plan/record/conduct.h"
#include "weights/json.h"

namespace opsmith::plan {
namespace {

using c10::TypeKind;

c10::impl::GenericList list_for(const c10::TypePtr& item) {
  const bool is_size = item->kind() == TypeKind::SymIntType;
  return c10::impl::GenericList(is_size ? c10::TypePtr(c10::IntType::get()) : item);
}

c10::IValue value_of(const Graph::Argument& argument, c10::TypePtr type,
                     const std::vector<c10::IValue>& values) {
  if (argument.kind == Graph::Argument::value) return as_argument(values[argument.number], type);
  if (argument.kind == Graph::Argument::literal && !argument.constant.isScalar())
    return argument.constant;
  if (type->kind() == TypeKind::OptionalType) type = type->containedType(0);
  if (argument.kind == Graph::Argument::literal) {
    return type->kind() == TypeKind::TensorType ? as_argument(argument.constant, type)
                                                : argument.constant;
  }
  const c10::TypePtr item = type->containedType(0);
  c10::impl::GenericList list = list_for(item);
  for (const Graph::Argument& each : argument.items) list.push_back(value_of(each, item, values));
  return list;
}

// Sets a node's own autocast for as long as it lives.
class Casting {
 public:
  explicit Casting(const std::vector<Graph::Cast>& casts) {
    namespace autocast = at::autocast;
    for (const auto& [device, dtype] : casts) {
      earlier_.push_back(
          {device, autocast::get_autocast_dtype(device), autocast::is_autocast_enabled(device)});
      autocast::set_autocast_enabled(device, dtype.has_value());
      if (dtype) autocast::set_autocast_dtype(device, *dtype);
    }
  }
  ~Casting() {
    for (const auto& [device, dtype, is_enabled] : earlier_ | std::views::reverse) {
      at::autocast::set_autocast_dtype(device, dtype),
          at::autocast::set_autocast_enabled(device, is_enabled);
    }
    if (!earlier_.empty()) at::autocast::clear_cache();
  }

 private:
  std::vector<std::tuple<at::DeviceType, at::ScalarType, bool>> earlier_;
};

// Leaves no memory unfilled.
void call_and_clear(const Operator& op, torch::jit::Stack& stack) {
  const bool resizes =
      is_among(op.stem, {"resize", "resize_as"}) && stack[0].toTensor().has_storage();
  const size_t filled = resizes ? stack[0].toTensor().storage().nbytes() : 0;
  op.handle.callBoxed(stack);
  if (resizes || gives_unfilled_memory(op)) safety::clear_from(stack[0].toTensor(), filled);
}

void run(const Graph::Call& call, torch::jit::Stack& stack) {
  if (call.builtin) return call.builtin->run(stack);
  const bool is_grad_enabled = call.is_grad_enabled.value_or(c10::GradMode::is_enabled());
  std::vector<std::pair<at::Tensor, at::DimVector>> written;
  if (call.check) {
    try {
      const c10::NoGradGuard no_grad;
      const Given given(*call.op, stack, is_grad_enabled);
      written = given.shapes_to_keep();
      check_generally(given), call.check(given);
    } catch (const c10::Error& error) {
      refuse<OPSMITH_ERROR_CODE_RUNTIME>(call.op->name, ": ", error.what_without_backtrace());
    }
  }
  const c10::AutoGradMode mode(is_grad_enabled);
  const Casting casting(call.casts);
  safety::is_wanted() ? call_and_clear(*call.op, stack) : call.op->handle.callBoxed(stack);
  for (const auto& [tensor, sizes] : written) {
    TORCH_CHECK(tensor.sizes() == at::IntArrayRef(sizes), call.op->name,
                ": it resized a tensor that it writes, of the shape ", at::IntArrayRef(sizes));
  }
}

std::string shape_text(const Graph& graph, const Graph::Input& input) {
  std::vector<std::string> sizes;
  for (const auto& [symbol, times, plus] : input.shape) {
    sizes.push_back(symbol < 0
                        ? text(plus)
                        : text(times == 1 ? "" : text(times, '*'), graph.symbols[symbol].name,
                               plus ? text(std::showpos, plus) : ""));
  }
  return text('[', c10::Join(", ", sizes), ']');
}

std::string argument_text(const Graph::Argument& argument) {
  if (argument.kind == Graph::Argument::value) return text('%', argument.number);
  if (argument.kind == Graph::Argument::literal) {
    return argument.constant.isTensor() ? "None" : literal_text(argument.constant);
  }
  std::vector<std::string> items;
  std::ranges::transform(argument.items, std::back_inserter(items), argument_text);
  return text('[', c10::Join(", ", items), ']');
}

}  // namespace

c10::IValue as_argument(c10::IValue value, const c10::TypePtr& type) {
  const bool is_whole = value.isInt() || value.isBool();
  switch (type->kind()) {
    case TypeKind::OptionalType:
      return value.isNone() ? value : as_argument(std::move(value), type->containedType(0));
    case TypeKind::TensorType:
      if (value.isTensor()) return value;
      if (value.isScalar()) return native::wrap_number(value.toScalar());
      break;
    case TypeKind::IntType:
    case TypeKind::SymIntType:
      if (is_whole) return value.toScalar().toLong();
      break;
    case TypeKind::FloatType:
      if (is_whole || value.isDouble()) return value.toScalar().toDouble();
      break;
    case TypeKind::BoolType:
      if (is_whole) return value.toScalar().toBool();
      break;
    case TypeKind::NumberType:
      if (value.isScalar() || value.isUnsigned()) return value;
      break;
    case TypeKind::ListType:
      if (!value.isList()) break;
      {
        const c10::TypePtr item = type->containedType(0);
        c10::impl::GenericList list = list_for(item);
        for (const c10::IValue& each : value.toListRef()) list.push_back(as_argument(each, item));
        return list;
      }
    default:
      break;
  }
  refuse("the graph gives a ", value.tagKind(), " for a ", type->repr_str());
}

void check_inputs(const Graph& graph, at::TensorList inputs) {
  if (inputs.size() != graph.inputs.size()) {
    refuse("the plan takes ", graph.inputs.size(), " tensors, not ", inputs.size());
  }
  if (graph.default_dtype && graph.default_dtype != c10::get_default_dtype_as_scalartype()) {
    refuse("the plan was captured with the default dtype ", name_of(*graph.default_dtype));
  }
  c10::SmallVector<int64_t, 8> found(graph.symbols.size(), -1);
  for (size_t i = 0; i < inputs.size(); ++i) {
    const Graph::Input& wanted = graph.inputs[i];
    const at::Tensor& given = inputs[i];
    const auto fail = [&](const auto&... parts) {
      refuse("the input ", json::shown(wanted.name), parts...);
    };
    if (given.layout() != at::kStrided || given.is_nested()) fail(" must be dense");
    if (given.scalar_type() != wanted.dtype) {
      refuse<OPSMITH_ERROR_CODE_TYPE>("the input ", json::shown(wanted.name), " must be ",
                                      name_of(wanted.dtype), ", not ",
                                      name_of(given.scalar_type()));
    }
    if (given.device().type() != wanted.device.type())
      fail(" must be on ", wanted.device, ", not ", given.device());
    const auto misshapen = [&](const auto&... why) {
      fail(" must have the shape ", shape_text(graph, wanted), why..., ", not ", given.sizes());
    };
    if (given.dim() != std::ssize(wanted.shape)) misshapen();
    for (int64_t d = 0; d < given.dim(); ++d) {
      const auto [symbol, times, plus] = wanted.shape[d];
      if (symbol < 0 && given.size(d) != plus) misshapen();
      if (symbol < 0) continue;
      const auto& [name, min, max] = graph.symbols[symbol];
      const int64_t rest = std::min<int64_t>(given.size(d), INT64_MAX / 2) - plus,
                    size = rest / times;
      if (rest < 0 || rest % times) misshapen();
      if (found[symbol] >= 0 && found[symbol] != size)
        misshapen(" with ", name, " = ", found[symbol]);
      if (size < min) misshapen(" with ", name, " at least ", min);
      if (size > max) misshapen(" with ", name, " at most ", max);
      found[symbol] = size;
    }
  }
}

std::vector<at::Tensor> interpret(const Graph& graph, at::TensorList inputs,
                                  at::TensorList tensors) {
  // A captured function has made its own casts and gradients.
  const c10::impl::ExcludeDispatchKeyGuard captured(
      graph.is_capture ? c10::autograd_dispatch_keyset | c10::autocast_dispatch_keyset
                       : c10::DispatchKeySet());
  std::vector<c10::IValue> values(inputs.begin(), inputs.end());
  values.reserve(graph.values);
  values.insert(values.end(), tensors.begin(), tensors.end());
  torch::jit::Stack stack;
  for (const Graph::Call& call : graph.calls) {
    const auto& declared = call.schema().arguments();
    for (size_t i = 0; i < declared.size(); ++i) {
      stack.push_back(value_of(call.arguments[i], declared[i].real_type(), values));
    }
    run(call, stack);
    std::ranges::move(stack, std::back_inserter(values));
    stack.clear();
    for (const int value : call.last_uses) values[value] = {};
  }

  std::vector<at::Tensor> results;
  for (const int output : graph.outputs) {
    const c10::IValue& value = values[output];
    if (!value.isTensor() || !value.toTensor().defined())
      refuse("a result of the graph is no tensor");
    const at::Tensor& result = value.toTensor();
    const auto shares = [&](const at::Tensor& other) {
      return result.has_storage() && result.is_alias_of(other);
    };
    const bool is_shared =
        std::ranges::any_of(inputs, shares) || std::ranges::any_of(tensors, shares);
    results.push_back(is_shared ? result.clone() : native::materialized(result));
  }
  return results;
}

std::string text_of(const Graph& graph) {
  std::ostringstream out;
  int next = 0;
  for (const Graph::Input& input : graph.inputs) {
    out << '%' << next++ << " is the input " << json::shown(input.name) << ", "
        << name_of(input.dtype) << shape_text(graph, input) << '\n';
  }
  for (const auto& [name, min, max] : graph.symbols) {
    out << name << " is from " << min << (max == INT64_MAX ? " up" : text(" to ", max)) << '\n';
  }
  if (graph.tensors)
    out << '%' << next << " to %" << next + graph.tensors - 1 << " are state and constants\n";
  next += graph.tensors;
  for (const Graph::Call& call : graph.calls) {
    const size_t results = call.schema().returns().size();
    for (size_t i = 0; i < results; ++i) out << '%' << next++ << (i + 1 < results ? ", " : " = ");
    std::vector<std::string> arguments;
    for (const c10::Argument& declared : call.schema().arguments()) {
      const Graph::Argument& argument = call.arguments[arguments.size()];
      arguments.push_back(argument.constant.isInt() ? literal_text(argument.constant, declared)
                                                    : argument_text(argument));
    }
    out << call.schema().operator_name() << '(' << c10::Join(", ", arguments) << ")\n";
  }
  out << "results" << (graph.outputs.empty() ? " none" : " %") << c10::Join(", %", graph.outputs);
  return out.str();
}

}  // namespace opsmith::plan
