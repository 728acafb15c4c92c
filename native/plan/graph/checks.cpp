#include "plan/graph/checks.h"

#include "abi/watcher.h"
#include "memory/overlap.h"

namespace opsmith::plan {
namespace {

// Within these, the products that kernels form do not overflow, though some are of 32 bits.
constexpr int64_t kMostDimensions = 32, kMostElements = int64_t(1) << 40, kMostWindow = 1 << 24;

// A size of 0 does not excuse the others.
double volume(at::IntArrayRef sizes) {
  double product = 1;
  for (const int64_t size : sizes) product *= std::max<int64_t>(size, 1);
  return product;
}

void check_tensor(const std::string& name, const at::Tensor& tensor) {
  TORCH_CHECK(tensor.layout() == at::kStrided && !tensor.is_nested() && !tensor.is_meta(), '`',
              name, "` must be dense, and have memory");
  TORCH_CHECK(tensor.dim() <= kMostDimensions, '`', name, "` has more than the limit of ",
              kMostDimensions, " dimensions");
  const int64_t held = tensor.storage().nbytes() / tensor.itemsize();
  bool fits = volume(tensor.sizes()) <= kMostElements && tensor.storage_offset() <= kMostElements;
  for (int64_t d = 0; d < tensor.dim(); ++d) {
    fits &= std::max(tensor.size(d), tensor.stride(d)) <= std::max<int64_t>(held, INT32_MAX);
  }
  TORCH_CHECK(fits, '`', name, "` is beyond the limit of a tensor's extent, with the sizes ",
              tensor.sizes(), " and the strides ", tensor.strides());
}

bool is_window(const Operator& op, const std::string& name) {
  if (name == "stride") return op.position("size") < 0;
  return is_among(name, {"kernel_size", "padding", "output_padding", "dilation"});
}

void check_integer(const Operator& op, const std::string& name, int64_t value) {
  // These are values or bounds, from which no address is made.
  if (is_among(name, {"low", "high", "from", "to", "min", "max", "ignore_index"})) return;
  if (op.stem.starts_with("slice") && is_among(name, {"start", "end"})) return;
  const bool is_extent = is_among(name, {"size", "shape", "stride", "storage_offset"});
  const int64_t most = is_window(op, name) ? kMostWindow : is_extent ? kMostElements : INT32_MAX;
  TORCH_CHECK(value >= -most && value <= most, '`', name, "` is ", value, ", beyond the limit of ",
              most);
  if (is_among(name,
               {"reduction", "mode", "interpolation_mode", "padding_mode", "normalization"})) {
    TORCH_CHECK(value >= 0 && value <= 2, '`', name, "` must be 0, 1 or 2, not ", value);
  }
}

void check_integers(const Operator& op, const c10::Argument& declared, at::IntArrayRef values) {
  const std::string& name = declared.name();
  for (const int64_t value : values) check_integer(op, name, value);
  const size_t wanted = declared.N().value_or(0);
  const bool is_short = is_window(op, name) && values.size() <= 1;
  TORCH_CHECK(wanted < 2 || values.size() == wanted || is_short || name == "dim", '`', name,
              "` must have ", wanted, " items, not ", values.size());
  if (is_among(name, {"size", "shape", "sizes", "output_size", "input_size", "input_sizes",
                      "kernel_size", "repeats", "bins"})) {
    const int64_t most = name == "kernel_size" ? kMostWindow : kMostElements;
    TORCH_CHECK(volume(values) <= most, '`', name, "` is ", values, ", beyond the limit of ", most,
                " elements");
  }
}

// A kernel may check an index, overwrite it, and then use it.
void check_indices_stay(const Given& given) {
  const c10::AliasInfo* const alias = given.op.schema().arguments()[0].alias_info();
  if (!alias || !alias->isWrite() || !given.values[0].isTensor()) return;
  for (const char* name : {"index", "indices"}) {
    if (!given.has(name)) continue;
    for_each_tensor(given[name], [&](const at::Tensor& index) {
      TORCH_CHECK(!index.defined() || index.dtype() == at::kBool ||
                      !native::share_a_byte(index, given.values[0].toTensor()),
                  "it would overwrite its own `", name, '`');
    });
  }
}

}  // namespace

bool Given::has(const char* name) const {
  if (op.position(name) < 0) return false;
  const c10::IValue& value = (*this)[name];
  return value.isTensor() ? value.toTensor().defined() : !value.isNone();
}

const c10::IValue& Given::operator[](const char* name) const {
  TORCH_CHECK(op.position(name) >= 0, op.name, " has no argument ", name);
  return values[op.position(name)];
}

at::Tensor Given::tensor(const char* name) const {
  return has(name) ? (*this)[name].toTensor() : at::Tensor();
}

std::vector<int64_t> Given::integers(const char* name) const {
  return has(name) ? (*this)[name].toIntVector() : std::vector<int64_t>();
}

std::vector<at::Tensor> Given::tensors(const char* name) const {
  std::vector<at::Tensor> all;
  if (has(name)) for_each_tensor((*this)[name], [&](const at::Tensor& x) { all.push_back(x); });
  return all;
}

void Given::expect_shape(const char* name, at::IntArrayRef shape) const {
  TORCH_CHECK(!has(name) || tensor(name).sizes() == shape, '`', name, "` must have the shape ",
              shape, ", not ", tensor(name).sizes());
}

void Given::expect_like(const char* name, const c10::IValue& other) const {
  if (!has(name)) return;
  const at::Tensor found = tensor(name), &wanted = other.toTensor();
  expect_shape(name, wanted.sizes());
  TORCH_CHECK(found.dtype() == wanted.dtype() && found.device() == wanted.device(), '`', name,
              "` must be a ", wanted.toString(), ", not a ", found.toString());
}

void Given::expect_dense(std::initializer_list<const char*> names) const {
  for (const char* name : names) {
    TORCH_CHECK(!has(name) || tensor(name).is_non_overlapping_and_dense(), '`', name,
                "` must have neither gaps nor repeats in memory");
  }
}

void Given::expect_indices(const char* name, int64_t count, std::optional<int64_t> ignored) const {
  if (!has(name) || tensor(name).numel() == 0) return;
  TORCH_CHECK(at::isIntegralType(tensor(name).scalar_type(), /*includeBool=*/false), '`', name,
              "` must hold integers");
  const at::Tensor indices = tensor(name).to(at::kLong);
  at::Tensor is_outside = indices.lt(0).logical_or(indices.ge(count));
  if (ignored) is_outside = is_outside.logical_and(indices.ne(*ignored));
  TORCH_CHECK(!is_outside.any().item<bool>(), "each of `", name, "` must be from 0 to ", count - 1);
}

torch::jit::Stack Given::results_of(const std::string& stem, Changes changes) const {
  const recording::Unseen unseen;
  const c10::impl::ExcludeDispatchKeyGuard as_given(c10::autocast_dispatch_keyset);
  const std::string name = "aten::" + stem;
  const bool has_lengths = has("input_lengths") && (*this)["input_lengths"].isTensor();
  const Operator& other = Operator::of(
      c10::Dispatcher::singleton().findSchemaOrThrow(name.c_str(), has_lengths ? "Tensor" : ""));
  torch::jit::Stack stack;
  for (const c10::Argument& declared : other.schema().arguments()) {
    const auto changed = std::ranges::find(changes, declared.name(), &Changes::value_type::first);
    const int position = op.position(declared.name());
    stack.push_back(changed != changes.end() ? changed->second
                    : position >= 0          ? values[position]
                                             : declared.default_value().value_or(c10::IValue()));
  }
  const auto allowed = std::ranges::find(allowed_ops(), other.name, &Allowed::name);
  TORCH_INTERNAL_ASSERT(allowed != allowed_ops().end(), other.name, " is not allowed");
  const Given given(other, stack);
  check_generally(given), allowed->check(given);
  other.handle.callBoxed(stack);
  return stack;
}

torch::jit::Stack Given::forward(Changes changes, const char* suffix) const {
  return results_of(op.stem.substr(0, op.stem.rfind("_backward")) + suffix, changes);
}

std::vector<std::pair<at::Tensor, at::DimVector>> Given::shapes_to_keep() const {
  std::vector<std::pair<at::Tensor, at::DimVector>> all;
  for (size_t i = 0; i < values.size() && !op.changes_shape_only; ++i) {
    const c10::Argument& declared = op.schema().arguments()[i];
    if (!declared.alias_info() || !declared.alias_info()->isWrite()) continue;
    for_each_tensor(values[i], [&](const at::Tensor& tensor) {
      if (!tensor.defined() || (declared.is_out() && tensor.storage().nbytes() == 0)) return;
      all.emplace_back(tensor, at::DimVector(tensor.sizes()));
    });
  }
  return all;
}

void check_generally(const Given& given) {
  const auto& arguments = given.op.schema().arguments();
  for (size_t i = 0; i < arguments.size(); ++i) {
    const c10::IValue& value = given.values[i];
    const std::string& name = arguments[i].name();
    c10::TypePtr type = arguments[i].real_type();
    if (type->kind() == c10::TypeKind::ListType) type = type->containedType(0);
    const bool is_optional = type->kind() == c10::TypeKind::OptionalType;
    if (is_optional) type = type->containedType(0);

    for_each_tensor(value, [&](const at::Tensor& tensor) {
      TORCH_CHECK(tensor.defined() || is_optional, '`', name, "` must be a tensor, not None");
      if (tensor.defined()) check_tensor(name, tensor);
    });
    if (value.isIntList()) check_integers(given.op, arguments[i], value.toDimVector());
    if (value.isDevice()) TORCH_CHECK(!value.toDevice().is_meta(), "`", name, "` has no memory");
    if (!value.isInt() || type->kind() == c10::TypeKind::NumberType) continue;
    check_integer(given.op, name, value.toInt());
    TORCH_CHECK(type->kind() != c10::TypeKind::LayoutType || value.toLayout() == at::kStrided, "`",
                name, "` must be strided");
  }
  if (!arguments.empty()) check_indices_stay(given);
  // libtorch would change a copy, and resize the original to match.
  const at::Tensor self = given.op.changes_shape_only ? given.tensor("self") : at::Tensor();
  TORCH_CHECK(!self.defined() || (!self.is_conj() && !self.is_neg()),
              "a lazily conjugated or negated tensor cannot change its shape in place");
}

}  // namespace opsmith::plan
