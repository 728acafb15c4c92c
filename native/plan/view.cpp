#include "plan/view.h"

#include <ATen/ops/_efficientzerotensor.h>
#include <ATen/ops/empty_strided.h>

#include "abi/dtype_name.h"
#include "abi/refusal.h"

namespace opsmith::plan {
namespace {

bool is_opaque(const at::Tensor& tensor) { return tensor.layout() != at::kStrided; }

}  // namespace

int64_t View::end() const {
  int64_t last = 0;
  for (size_t d = 0; d < strides.size(); ++d) last += (sizes[d] - 1) * strides[d];
  return offset + (last + 1) * item_bytes();
}

Sizes View::order_in_memory() const {
  Sizes order(dim());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(order, std::greater(), [&](int64_t d) { return strides[d]; });
  return order;
}

bool View::has_distinct_elements() const {
  c10::SmallVector<std::pair<int64_t, int64_t>, 6> dims;
  for (size_t d = 0; d < strides.size(); ++d) {
    if (sizes[d] > 1) dims.emplace_back(strides[d], sizes[d]);
  }
  std::ranges::sort(dims);
  int64_t reach = 0;
  for (const auto& [stride, size] : dims) {
    if (stride <= reach) return false;
    reach += (size - 1) * stride;
  }
  return true;
}

View shape_of(const at::Tensor& tensor) {
  if (!tensor.defined()) return {};
  const bool is_whole = is_opaque(tensor);
  return {.sizes = Sizes(tensor.sizes()),
          .strides = is_whole ? Sizes() : Sizes(tensor.strides()),
          .dtype = tensor.scalar_type(),
          .device = tensor.device(),
          .is_conj = tensor.is_conj(),
          .is_neg = tensor.is_neg(),
          .is_zero = tensor._is_zerotensor(),
          .is_number = tensor.unsafeGetTensorImpl()->is_wrapped_number(),
          .is_opaque = is_whole};
}

bool has_shape(const at::Tensor& tensor, const View& view) {
  if (!tensor.defined() || !view.is_defined()) return tensor.defined() == view.is_defined();
  return tensor.scalar_type() == view.dtype && is_opaque(tensor) == view.is_opaque &&
         tensor.sizes() == at::IntArrayRef(view.sizes) &&
         (view.is_opaque || tensor.strides() == at::IntArrayRef(view.strides)) &&
         tensor.device() == view.device && tensor.is_conj() == view.is_conj &&
         tensor.is_neg() == view.is_neg && tensor._is_zerotensor() == view.is_zero &&
         tensor.unsafeGetTensorImpl()->is_wrapped_number() == view.is_number;
}

at::Tensor tensor_for(const View& view, c10::Storage storage, int64_t start) {
  const c10::DispatchKeySet keys(c10::computeDispatchKey(view.dtype, at::kStrided, view.device));
  auto tensor = at::detail::make_tensor<at::TensorImpl>(std::move(storage), keys,
                                                        c10::scalarTypeToTypeMeta(view.dtype));
  at::TensorImpl& made = *tensor.unsafeGetTensorImpl();
  made.set_sizes_and_strides(view.sizes, view.strides, (start + view.offset) / view.item_bytes());
  if (view.is_conj) made._set_conj(true);
  if (view.is_neg) made._set_neg(true);
  if (view.is_number) made.set_wrapped_number(true);
  return tensor;
}

at::Tensor tensor_for(const View& view) {
  if (!view.is_defined()) return {};
  const auto options = at::dtype(view.dtype).device(view.device);
  return view.is_zero ? at::_efficientzerotensor(view.sizes, options)
                      : at::empty_strided(view.sizes, view.strides, options);
}

std::string type_text(const View& view) {
  if (!view.is_defined()) return "None";
  const bool is_strided = !view.is_opaque && view.strides != contiguous_strides(view.sizes);
  return text(name_of(view.dtype), at::IntArrayRef(view.sizes),
              is_strided ? text(" by ", at::IntArrayRef(view.strides)) : "",
              view.device.is_cpu() ? "" : text(" on ", view.device),
              view.is_opaque ? " sparse" : "", view.is_conj ? " conjugated" : "",
              view.is_neg ? " negated" : "", view.is_zero ? " zero" : "");
}

std::ostream& operator<<(std::ostream& stream, const View& view) {
  if (view.buffer != kNoBuffer) {
    stream << '%' << view.buffer << (view.offset ? text('+', view.offset) : "") << ' ';
  }
  return stream << type_text(view);
}

}  // namespace opsmith::plan
