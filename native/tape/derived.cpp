#include "tape/derived.h"

#include "tape/derivatives/derivatives.h"

namespace opsmith::tape {

const SharedEvaluator& Derived::gradient() const {
  TORCH_CHECK_VALUE(output_count() == 1, "a gradient or an HVP needs a tape with one output, not ",
                    output_count(), ". Use jvp, vjp or a Jacobian.");
  return derived(gradient_, [&] { return gradient_of(function(), variables_); });
}

const SharedEvaluator& Derived::jvp() const {
  return derived(jvp_, [&] { return jvp_of(function(), variables_, 0); });
}

const SharedEvaluator& Derived::vjp() const {
  return derived(vjp_, [&] { return vjp_in(function(), variables_); });
}

const SharedEvaluator& Derived::hvp() const {
  return derived(hvp_, [&] { return jvp_of(gradient()->function(), variables_, 1); });
}

const SharedEvaluator& Derived::taylor(int64_t terms) const {
  constexpr int64_t most = 16;
  TORCH_CHECK_VALUE(terms >= 1 && terms <= most, "terms must be from 1 to ", most, ", not ", terms);
  return derived(taylor_, [&] { return taylor_of(function(), variables_, terms); }, terms);
}

const Sparse& Derived::jacobian() const {
  return *jacobian_.get([&] { return std::make_unique<Sparse>(forward_, variables_, false); });
}

const Sparse& Derived::hessian(bool is_weighted) const {
  TORCH_CHECK_VALUE(is_weighted || output_count() == 1,
                    "a Hessian without weights needs a tape with one output, not ", output_count(),
                    ". Give a weight for each output, as well as every argument.");
  const auto make = [&] {
    const SharedEvaluator source =
        is_weighted ? std::make_shared<Evaluator>(weighted_gradient_of(function(), variables_))
                    : gradient();
    return std::make_unique<Sparse>(source, variables_, true);
  };
  return *hessian_.get(make, is_weighted);
}

}  // namespace opsmith::tape
