#include "plan/recording.h"

#include <ATen/autocast_mode.h>
#include <c10/core/DefaultDtype.h>

#include <bit>

#include "abi/dtype_name.h"
#include "abi/refusal.h"
#include "tape/recorded.h"

namespace opsmith::plan {

const Operator& Operator::of(const c10::OperatorHandle& handle) {
  static std::mutex mutex;
  static auto& known = *new std::unordered_multimap<c10::OperatorName, Operator>;
  const std::scoped_lock lock(mutex);
  // Python's libraries can remove an op, and define another of that name.
  for (auto [at, end] = known.equal_range(handle.operator_name()); at != end; ++at) {
    if (at->second.handle == handle) return at->second;
  }
  const std::string& base = handle.operator_name().name;
  std::string stem = base.starts_with("aten::") ? base.substr(6) : "";
  if (stem.ends_with("_") && !stem.ends_with("__")) stem.pop_back();
  const auto has = [&](at::Tag tag) { return handle.hasTag(tag); };
  const auto& arguments = handle.schema().arguments();
  const bool is_random = has(at::Tag::nondeterministic_seeded) ||
                         std::ranges::count(arguments, "generator", &c10::Argument::name);
  const Operator made{handle,
                      c10::toString(handle.operator_name()),
                      stem,
                      is_random,
                      has(at::Tag::pointwise),
                      has(at::Tag::dynamic_output_shape),
                      has(at::Tag::inplace_view)};
  return known.emplace(handle.operator_name(), made)->second;
}

int Operator::position(std::string_view argument) const {
  // torch 2.14 renamed it. Checks and files find it by either name, under either libtorch.
  if (argument == "grad" || argument == "grad_output") {
    if (stem == "_cdist_backward" || stem == "_pdist_backward") return 0;
  }
  return schema().argumentIndexWithName(argument).value_or(-1);
}

bool Node::is_guard() const {
  return has_dynamic_size || std::ranges::any_of(results, [](const Value& result) {
           return result.kind == Value::literal && !result.constant.isNone();
         });
}

Modes Modes::now() {
  const auto local = c10::impl::tls_local_dispatch_key_set();
  const auto cast = [&](c10::DispatchKey key, at::DeviceType type) {
    return local.excluded_.has(key) ? at::kFloat : at::autocast::get_autocast_dtype(type);
  };
  return {local.included_,
          local.excluded_,
          c10::GradMode::is_enabled(),
          c10::get_default_dtype_as_scalartype(),
          cast(c10::DispatchKey::AutocastCPU, at::kCPU),
          cast(c10::DispatchKey::AutocastCUDA, at::kCUDA)};
}

void for_each_tensor(const c10::IValue& value, c10::function_ref<void(const at::Tensor&)> visit) {
  if (value.isTensor()) return visit(value.toTensor());
  if (!value.isTensorList() && !value.isOptionalTensorList()) return;
  for (const c10::IValue& item : value.toListRef()) {
    visit(item.isTensor() ? item.toTensor() : at::Tensor());
  }
}

c10::IValue rebuilt(const Value& value, c10::function_ref<at::Tensor(const View&)> tensor_of) {
  if (value.kind == Value::literal) return value.constant;
  if (value.kind == Value::tensor) return tensor_of(value.views[0]);
  if (value.kind == Value::tensors) {
    c10::List<at::Tensor> list;
    list.reserve(value.views.size());
    for (const View& view : value.views) list.push_back(tensor_of(view));
    return list;
  }
  c10::List<std::optional<at::Tensor>> list;
  for (const View& view : value.views) {
    list.push_back(view.is_defined() ? std::optional(tensor_of(view)) : std::nullopt);
  }
  return list;
}

bool is_same_literal(const c10::IValue& a, const c10::IValue& b) {
  const auto bits = [](double value) { return std::bit_cast<uint64_t>(value); };
  if (a.isDouble()) return b.isDouble() && bits(a.toDouble()) == bits(b.toDouble());
  if (a.isComplexDouble() && b.isComplexDouble()) {
    const auto x = a.toComplexDouble(), y = b.toComplexDouble();
    return bits(x.real()) == bits(y.real()) && bits(x.imag()) == bits(y.imag());
  }
  if (a.isList()) {
    return b.isList() && std::ranges::equal(a.toListRef(), b.toListRef(), is_same_literal);
  }
  if (a.isGenerator()) return b.isGenerator() && a.toGenerator() == b.toGenerator();
  if (a.isCapsule()) return b.isCapsule() && tape::evaluator_in(a) == tape::evaluator_in(b);
  if (a.isUnsigned() || b.isUnsigned()) {
    return a.isUnsigned() && b.isUnsigned() && a.toUInt() == b.toUInt();
  }
  return a == b;
}

at::Generator generator_of(const Node& node) {
  for (const Value& argument : node.arguments) {
    if (argument.constant.isGenerator()) return argument.constant.toGenerator();
  }
  for (const Value& result : node.results) {
    for (const View& view : result.views) {
      if (view.device.is_cuda()) return at::globalContext().defaultGenerator(view.device);
    }
  }
  return at::globalContext().defaultGenerator(at::kCPU);
}

std::string literal_text(const c10::IValue& value) {
  if (value.isGenerator()) return text("the generator at ", value.internalToPointer());
  if (value.isCapsule()) return text("the tape at ", tape::evaluator_in(value).get());
  return value.isDouble() ? text(std::setprecision(15), value.toDouble()) : text(value);
}

std::string literal_text(const c10::IValue& value, const c10::Argument& declared) {
  c10::TypePtr type = declared.real_type();
  if (type->kind() == c10::TypeKind::OptionalType) type = type->containedType(0);
  if (!value.isInt()) return literal_text(value);
  if (type->kind() == c10::TypeKind::ScalarTypeType) return name_of(value.toScalarType());
  if (type->kind() == c10::TypeKind::LayoutType) return text(value.toLayout());
  return type->kind() == c10::TypeKind::MemoryFormatType ? text(value.toMemoryFormat())
                                                         : literal_text(value);
}

std::string value_text(const Value& value, const Recording& recording) {
  if (value.kind == Value::literal) return literal_text(value.constant);
  std::vector<std::string> items;
  for (const View& view : value.views) {
    const bool is_known = view.buffer != kNoBuffer && view.device.is_cpu() &&
                          view.buffer < std::ssize(recording.buffers) &&
                          recording.buffers[view.buffer].kind == Buffer::constant;
    if (!is_known || view.count() > 8) {
      items.push_back(text(view));
      continue;
    }
    const at::Tensor flat =
        tensor_for(view, recording.buffers[view.buffer].value.storage(), 0).reshape(-1);
    std::vector<std::string> numbers;
    for (int64_t i = 0; i < flat.numel(); ++i) numbers.push_back(literal_text(flat[i].item()));
    items.push_back(view.dim() ? text('[', c10::Join(", ", numbers), ']') : numbers[0]);
  }
  return value.kind == Value::tensor ? items[0] : text('[', c10::Join(", ", items), ']');
}

}  // namespace opsmith::plan
