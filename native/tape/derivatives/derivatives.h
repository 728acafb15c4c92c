// Each mode of differentiation turns one function into another, so one evaluator serves them all.
#pragma once

#include "tape/graph/function.h"

namespace opsmith::tape {

// x -> (value, gradient), for a function with one output.
Function gradient_of(const Function& f);
// (x, v) -> (the output array `which`, its Jacobian times v).
Function jvp_of(const Function& f, size_t which);
// (inputs..., a weight for each output...) -> (outputs if asked for..., a product for each
// input...).
Function vjp_of(const Function& f, bool with_outputs);
// (x, v) -> the coefficients of f(x + t v), as `terms` runs of the outputs.
Function taylor_of(const Function& f, int terms);

}  // namespace opsmith::tape
