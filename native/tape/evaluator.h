#pragma once

#include "abi/torch.h"
#include "kernels/launch.h"
#include "tape/backends/cpu_runner.h"
#include "tape/lazy.h"

namespace opsmith::tape {

// Runs a function on tensors, on the CPU or CUDA, as a differentiable op.
class Evaluator : public std::enable_shared_from_this<Evaluator> {
 public:
  explicit Evaluator(Function function);

  // Each input is [rows, width] in the function's dtype, with any strides, and on one device.
  std::vector<at::Tensor> operator()(at::TensorList inputs) const;

  const Function& function() const { return function_; }
  at::ScalarType dtype() const { return function_.is_double ? at::kDouble : at::kFloat; }

 private:
  // A block plan in the function's dtype, on one device.
  struct Uploaded {
    at::Tensor instructions, lists, constants;
    BlockProgram program;
  };

  void check(at::TensorList inputs) const;
  std::vector<at::Tensor> evaluate(at::TensorList inputs) const;
  const Uploaded& uploaded_to(at::Device device) const;
  void run_on_cpu(const Batch& batch) const;
  void run_on_cuda(const Batch& batch, const at::Tensor& like) const;
  void interpret_on_cuda(const Batch& batch, const at::Tensor& like) const;

  Function function_;
  CpuRunner cpu_{function_};
  Lazy<Uploaded> uploaded_;
  Lazy<std::unique_ptr<kernels::Source>> straight_;
  mutable std::atomic<int64_t> rows_interpreted_ = 0;
  Lazy<std::shared_ptr<Evaluator>> backward_;
};

using SharedEvaluator = std::shared_ptr<Evaluator>;

// The evaluator of the function that `derive` gives, which is called only the first time.
template <class Derive>
const SharedEvaluator& derived(const Lazy<SharedEvaluator>& kept, Derive derive, int key = 0) {
  return kept.get([&] { return std::make_shared<Evaluator>(derive()); }, key);
}

}  // namespace opsmith::tape
