// What a kernel entry's rules are checked with. Sizes may be symbolic, as under torch.compile.
#pragma once

#include "abi/dtype_name.h"
#include "abi/torch.h"

namespace opsmith::kernels {

// An argument that may be absent, in which case it breaks no rule.
struct Given {
  Given(const at::Tensor& tensor) : tensor(tensor.defined() ? &tensor : nullptr) {}
  Given(const std::optional<at::Tensor>& value)
      : tensor(value && value->defined() ? &*value : nullptr) {}

  explicit operator bool() const { return tensor; }
  const at::Tensor* operator->() const { return tensor; }

  const at::Tensor* tensor;
};

using Size = std::optional<c10::SymInt>;
inline constexpr std::nullopt_t any_dimensions = std::nullopt;

// The sizes, with `dimensions` in place of `any_dimensions`.
using Sizes = c10::SmallVector<c10::SymInt, 8>;
Sizes filled_in(c10::ArrayRef<Size> sizes, c10::SymIntArrayRef dimensions);

class Rules {
 public:
  explicit Rules(const char* op) : op_(op) {}

  void same_device(const char* name, Given given, const char* other, const at::Tensor& like) const;
  void same_dtype(const char* name, Given given, const char* other, const at::Tensor& like) const;
  void same_shape(const char* name, Given given, const char* other, const at::Tensor& like) const;
  void dtype(const char* name, Given given, std::initializer_list<at::ScalarType> allowed) const;
  void shape(const char* name, Given given, c10::ArrayRef<Size> sizes, const char* rule) const;
  // The same, where `any_dimensions` must be these.
  void shape(const char* name, Given given, c10::ArrayRef<Size> sizes, const char* rule,
             c10::SymIntArrayRef dimensions) const;
  c10::SymInt size(const char* name, const at::Tensor& given, int64_t dim, const char* rule) const;
  void holds(bool condition, const char* text) const;
  // Refuses a tensor to be written that may share memory with itself or with another argument.
  void apart(const char* name, const at::Tensor& written,
             std::initializer_list<std::pair<const char*, Given>> others) const;

 private:
  const char* op_;
};

template <class... Tensors>
bool needs_gradient(const Tensors&... tensors) {
  const bool is_recording = c10::GradMode::is_enabled();
  const auto needs = [&](Given given) {
    return given && ((is_recording && given->requires_grad()) || given->_fw_grad(0).defined());
  };
  return (needs(tensors) || ...);
}

using opsmith::name_of;

}  // namespace opsmith::kernels
