#include "plan/record/conduct.h"

#include <ATen/core/dispatch/OperatorEntry.h>

#include <regex>

#include "abi/refusal.h"
#include "tape/recorded.h"

namespace opsmith::plan {
namespace {

const c10::IValue& argument(const Operator& op, Arguments arguments, const char* name) {
  static const c10::IValue none;
  const int position = op.position(name);
  return position < 0 ? none : arguments[position];
}

// The dispatcher keeps where each kernel was registered from.
bool has_python_kernel(const Operator& op) {
  static const std::regex line(
      R"((^|\n)(CPU|CUDA): registered at [^\n]*(\.py|<\w+>|/dev/null):\d)");
  return op.stem.empty() && std::regex_search(op.handle.dumpComputedTable(), line);
}

bool can_be_kept(const c10::IValue& value) {
  if (value.isList()) return std::ranges::all_of(value.toListRef(), can_be_kept);
  if (value.isCapsule()) return tape::evaluator_in(value) != nullptr;
  return value.isNone() || value.isTensor() || value.isScalar() || value.isUnsigned() ||
         value.isString() || value.isDevice() || value.isGenerator();
}

}  // namespace

bool has_data_dependent_size(const Operator& op, Arguments arguments) {
  if (op.stem == "_pack_padded_sequence" || op.stem == "_ctc_loss") return false;
  if (op.stem == "repeat_interleave") return argument(op, arguments, "output_size").isNone();
  if (op.stem != "index") return op.has_dynamic_shape;
  bool has_mask = false;
  for_each_tensor(arguments[1], [&](const at::Tensor& index) {
    has_mask |= index.defined() && (index.dtype() == at::kBool || index.dtype() == at::kByte);
  });
  return has_mask;
}

std::string objection_to(const Operator& op, Arguments arguments) {
  if (has_python_kernel(op)) return text("the kernel of ", op.name, " is written in Python");
  for (const c10::IValue& value : arguments) {
    if (!can_be_kept(value)) return text(op.name, " takes a ", value.tagKind(), " from outside");
  }
  return "";
}

bool is_composite(const c10::OperatorHandle& op, c10::DispatchKeySet keys) {
  const c10::DispatchKeySet backends(c10::DispatchKeySet::FULL_AFTER,
                                     c10::DispatchKey::BackendSelect);
  return op.hasKernelForDispatchKey(c10::DispatchKey::CompositeImplicitAutograd) &&
         !op.hasKernelForDispatchKey((keys & backends).highestPriorityTypeId());
}

bool is_declared_write(const Operator& op, size_t position) {
  const c10::AliasInfo* const alias = op.schema().arguments()[position].alias_info();
  return alias && alias->isWrite();
}

bool writes(const Operator& op, Arguments arguments, size_t position) {
  if (is_declared_write(op, position)) return true;
  const std::string& name = op.schema().arguments()[position].name();
  const c10::IValue& training = argument(op, arguments, "training");
  return is_among(name, {"running_mean", "running_var", "dropout_state"}) &&
         op.stem.find("backward") == op.stem.npos && !op.stem.ends_with("no_training") &&
         (!training.isBool() || training.toBool());
}

bool reads(const Operator& op, Arguments arguments, size_t position) {
  if (op.schema().arguments()[position].is_out()) return false;
  if (is_declared_write(op, position)) return op.is_pointwise && op.stem != "masked_fill";
  if (position > 0) return op.stem != "resize_as";
  const c10::IValue& beta = argument(op, arguments, "beta");
  if (beta.isScalar() && beta.toScalar().equal(0) && op.stem.find("add") != op.stem.npos) {
    return false;
  }
  const bool is_view = op.schema().arguments()[0].alias_info() || op.stem.starts_with("unsafe_") ||
                       op.stem == "_unsafe_view";
  return !is_view && !op.stem.ends_with("_like") && !op.stem.starts_with("new_") &&
         op.stem != "is_same_size";
}

bool gives_unfilled_memory(const Operator& op) {
  return op.stem.starts_with("empty") || op.stem.starts_with("new_empty");
}

bool is_pure(const Node& node, const std::vector<Buffer>& buffers) {
  const std::string& stem = node.op->stem;
  bool may_raise = stem.empty() || node.results.empty() || stem == "binary_cross_entropy" ||
                   stem.find("linalg") != stem.npos || stem.find("cholesky") != stem.npos;
  for_each_view(node.arguments, [&](const View& view, const Value&) {
    may_raise |= at::isIntegralType(view.dtype, /*includeBool=*/false) &&
                 buffers[view.buffer].kind != Buffer::constant;
  });
  return !may_raise && !node.is_random() && !node.is_guard();
}

}  // namespace opsmith::plan
