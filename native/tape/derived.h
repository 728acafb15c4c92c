#pragma once

#include "tape/sparse.h"

namespace opsmith::tape {

// A recorded function's derivatives in some of its inputs. Each is made when it is first wanted.
class Derived {
 public:
  Derived(SharedEvaluator forward, Ids variables)
      : forward_(std::move(forward)), variables_(std::move(variables)) {}

  const Ids& variables() const { return variables_; }
  int64_t output_count() const { return function().outputs[0].size(); }

  const SharedEvaluator& forward() const { return forward_; }
  const SharedEvaluator& gradient() const;
  const SharedEvaluator& jvp() const;
  const SharedEvaluator& vjp() const;
  const SharedEvaluator& hvp() const;
  const SharedEvaluator& taylor(int64_t terms) const;
  const Sparse& jacobian() const;
  // With one output, both have the same pattern.
  const Sparse& hessian(bool is_weighted) const;
  auto hessian_pattern() const { return hessian(output_count() > 1).pattern(); }

 private:
  const Function& function() const { return forward_->function(); }

  SharedEvaluator forward_;
  Ids variables_;
  Lazy<SharedEvaluator> gradient_, jvp_, vjp_, hvp_, taylor_;
  Lazy<std::unique_ptr<Sparse>> jacobian_, hessian_;
};

}  // namespace opsmith::tape
