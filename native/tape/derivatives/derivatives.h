// Each mode of differentiation turns one function into another, so one evaluator serves them all.
// The `variables` are the inputs that are differentiated, in the order of a direction's elements.
#pragma once

#include "tape/graph/function.h"

namespace opsmith::tape {

// inputs... -> (value, gradient), for a function with one output.
Function gradient_of(const Function& f, const Ids& variables);
// (inputs..., w) -> the same, for the sum of the outputs times their weights.
Function weighted_gradient_of(const Function& f, const Ids& variables);
// (inputs..., v) -> (the output array `which`, its Jacobian times v).
Function jvp_of(const Function& f, const Ids& variables, size_t which);
// (inputs..., w) -> (outputs, w times their Jacobian).
Function vjp_in(const Function& f, const Ids& variables);
// (inputs..., a weight for each output...) -> (a product for each input...).
Function vjp_of(const Function& f);
// (inputs..., v) -> the coefficients of f(x + t v), as `terms` runs of the outputs.
Function taylor_of(const Function& f, const Ids& variables, int terms);

}  // namespace opsmith::tape
