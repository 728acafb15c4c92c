// What the generated half of a kernel entry is made of.
#pragma once

#include <ATen/core/LegacyTypeDispatch.h>
#include <ATen/core/dispatch/Dispatcher.h>
#include <ATen/ops/empty.h>
#include <torch/library.h>

#include "autograd/function.h"
#include "kernels/launch.h"
#include "kernels/rules.h"
#include "memory/bytes.h"

namespace opsmith::registration {

using kernels::Given;
using native::Pass;

inline at::Tensor allocate(c10::SymIntArrayRef sizes, at::ScalarType dtype, const at::Tensor& on) {
  return at::empty_symint(sizes, on.options().dtype(dtype));
}

inline at::Tensor dense(const at::Tensor& tensor) { return native::resolved(tensor).contiguous(); }
inline std::optional<at::Tensor> dense(const std::optional<at::Tensor>& tensor) {
  return Given(tensor) ? std::optional(dense(*tensor)) : std::nullopt;
}
inline std::optional<at::Tensor> if_defined(const at::Tensor& tensor) {
  return tensor.defined() ? std::optional(tensor) : std::nullopt;
}

// An argument that the kernel changes. A strided one is changed through a copy.
class Written {
 public:
  explicit Written(const at::Tensor& target)
      : target_(target), dense_(registration::dense(target)) {
    target.unsafeGetTensorImpl()->bump_version();
  }
  const at::Tensor& dense() const { return dense_; }
  void finish() const {
    if (!dense_.is_same(target_)) target_.copy_(dense_);
  }

 private:
  const at::Tensor& target_;
  at::Tensor dense_;
};

template <class Kernel>
Kernel* choose(const char* op, const at::Tensor& on, Kernel* cpu, Kernel* cuda = nullptr) {
  TORCH_CHECK_NOT_IMPLEMENTED(cuda || on.is_cpu(), op, " has no CUDA kernel");
  return cuda && kernels::takes_cuda_kernels(on) ? cuda : cpu;
}

[[noreturn]] inline void refuse_gradient(const char* op) {
  TORCH_CHECK(false, op, " has no backward, but an argument requires a gradient. Detach it, or ",
              "call the op under no_grad().");
}

template <class Results>
Results with_backward(const char* op, Results results, native::NativeBackward backward,
                      bool keeps_outputs, std::initializer_list<Given> given) {
  std::vector<at::Tensor> inputs;
  for (const Given input : given) inputs.push_back(input ? *input.tensor : at::Tensor());
  const auto attach = [&](auto&... outputs) {
    auto next = native::attach_native_backward(op, inputs, {outputs...}, keeps_outputs, backward);
    size_t index = 0;
    ((outputs = next[index++]), ...);
  };
  if constexpr (std::is_same_v<Results, at::Tensor>) {
    attach(results);
  } else {
    std::apply(attach, results);
  }
  return results;
}

// From `space::name` or `space::name.overload`.
c10::OperatorName split_name(const std::string& name);

// What TORCH_LIBRARY_FRAGMENT does, but on demand: loading the library registers nothing.
torch::Library& declare(const std::string& name, const char* schema, bool is_compliant = true);

template <class Op>
void define(const std::string& qualified) {
  torch::Library& library = declare(qualified, Op::op_schema);
  library.impl(qualified.c_str(), c10::DispatchKey::CPU, TORCH_FN(Op::device_kernel));
  library.impl(qualified.c_str(), c10::DispatchKey::CUDA, TORCH_FN(Op::device_kernel));
  library.impl(qualified.c_str(), c10::DispatchKey::Meta, TORCH_FN(Op::meta_kernel));
  library.impl(qualified.c_str(), c10::DispatchKey::Autograd, TORCH_FN(Op::autograd_kernel));
}

template <class Op>
const auto& registered() {
  static const auto handle = [] {
    define<Op>(Op::op_name);
    const auto op = c10::Dispatcher::singleton().findSchema(split_name(Op::op_name)).value();
    return op.template typed<decltype(Op::meta_kernel)>();
  }();
  return handle;
}

template <class Op>
void register_alias(const char* alias) {
  registered<Op>();
  [[maybe_unused]] static const bool is_defined = alias && (define<Op>(alias), true);
}

}  // namespace opsmith::registration
