#include "squared_relu/squared_relu.h"

#include <ATen/Dispatch.h>

#include "kernels/launch.h"

namespace opsmith::relu2 {
namespace {

// Both passes are `factor * relu(x) * other`.
void on_cpu(double factor, const at::Tensor& x, const at::Tensor& other, const at::Tensor& out) {
  AT_DISPATCH_FLOATING_TYPES(x.scalar_type(), "squared_relu", [&] {
    const scalar_t *a = x.const_data_ptr<scalar_t>(), *b = other.const_data_ptr<scalar_t>();
    scalar_t* const result = out.mutable_data_ptr<scalar_t>();
    for (int64_t i = 0, count = x.numel(); i < count; ++i) {
      result[i] = a[i] <= 0 ? 0 : scalar_t(factor) * a[i] * b[i];
    }
  });
}

void on_cuda(double factor, const at::Tensor& x, const at::Tensor& other, const at::Tensor& out) {
  // Never destroyed, since another thread may be launching as the process exits.
  static const auto& any_type = *new kernels::Source{
#include "squared_relu/squared_relu.cu.text"
  };
  const kernels::Source& source = any_type.with(kernels::define_type("REAL", x.scalar_type()));
  const kernels::LaunchShape shape{.grid = {(x.numel() + 255) / 256, 1, 1}, .block = {256, 1, 1}};
  kernels::launch(source, "scaled_relu", x, shape, factor, x.const_data_ptr(),
                  other.const_data_ptr(), out.mutable_data_ptr(), x.numel());
}

}  // namespace

void forward_cpu(const at::Tensor& x, const at::Tensor& result) { on_cpu(1, x, x, result); }

void forward_cuda(const at::Tensor& x, const at::Tensor& result) { on_cuda(1, x, x, result); }

void backward_cpu(const at::Tensor& x, const at::Tensor& grad_result, const at::Tensor& grad_x) {
  on_cpu(2, x, grad_result, grad_x);
}

void backward_cuda(const at::Tensor& x, const at::Tensor& grad_result, const at::Tensor& grad_x) {
  on_cuda(2, x, grad_result, grad_x);
}

}  // namespace opsmith::relu2
