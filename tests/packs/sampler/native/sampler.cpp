#include "sampler.h"

#include "deep/down/dot.h"
#include "memory/bytes.h"

namespace samples {

namespace simd = opsmith::simd;

void project(const at::Tensor& x, const at::Tensor& weight, const std::optional<at::Tensor>& bias,
             const at::Tensor& result) {
  const int64_t m = weight.size(0), n = weight.size(1);
  const float *rows = x.const_data_ptr<float>(), *columns = weight.const_data_ptr<float>();
  simd::dispatch([&]<simd::Set set> {
    for (int64_t i = 0; i < result.numel(); ++i) {
      result.mutable_data_ptr<float>()[i] = dot<set>(rows + i / m * n, columns + i % m * n, n);
    }
  });
  if (bias) result.add_(*bias);
}

void largest(const at::Tensor& x, const at::Tensor& weights, const at::Tensor& largest,
             const at::Tensor& index) {
  largest.copy_(x.amax(-1).mul(weights));
  index.copy_(x.argmax(-1));
}

void largest_backward(const at::Tensor&, const at::Tensor& weights, const at::Tensor& index,
                      const at::Tensor& grad_largest, const at::Tensor& grad_x) {
  grad_x.zero_().scatter_(-1, index.unsqueeze(-1), weights.mul(grad_largest).unsqueeze(-1));
}

at::Tensor count_positive(const at::Tensor& x) {
  const at::Tensor real = opsmith::native::resolved(x.to(at::kDouble)).contiguous();
  const auto* const first = static_cast<const double*>(real.const_data_ptr());
  const int64_t count = std::count_if(first, first + x.numel(), [](double y) { return y > 0; });
  return x.new_full({}, count, at::kLong);
}

int64_t instruction_set() { return simd::in_use(); }

}  // namespace samples
