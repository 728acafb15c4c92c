#pragma once

#include "tape/sparse.h"

namespace opsmith::tape {

// A recorded function, and the shapes in which its callers speak. spec/kernels/tape.yaml describes
// the calls.
class Tape {
 public:
  using Two = std::tuple<at::Tensor, at::Tensor>;

  Tape(Function function, std::vector<int64_t> shape, bool is_scalar);

  at::Tensor forward(const at::Tensor& x) const;
  Two gradient(const at::Tensor& x) const;
  Two jvp(const at::Tensor& x, const at::Tensor& v) const;
  Two vjp(const at::Tensor& x, const at::Tensor& w) const;
  Two hvp(const at::Tensor& x, const at::Tensor& v) const;
  at::Tensor taylor(const at::Tensor& x, const at::Tensor& v, int64_t terms) const;
  Two sparse_jacobian(const at::Tensor& x) const;
  std::tuple<at::Tensor, at::Tensor, at::Tensor> sparse_hessian(const at::Tensor& x) const;

  const Sparse& jacobian() const;
  const Sparse& hessian() const;
  std::tuple<at::ScalarType, int64_t, int64_t, int64_t> describe() const;
  const Function& function() const { return forward_->function(); }
  const std::vector<int64_t>& shape() const { return shape_; }
  bool is_scalar() const { return is_scalar_; }

 private:
  class Call;

  const SharedEvaluator& gradient_evaluator() const;

  SharedEvaluator forward_;
  std::vector<int64_t> shape_;
  bool is_scalar_;
  Lazy<SharedEvaluator> gradient_, jvp_, vjp_, hvp_, taylor_;
  Lazy<std::unique_ptr<Sparse>> jacobian_, hessian_;
};

}  // namespace opsmith::tape
