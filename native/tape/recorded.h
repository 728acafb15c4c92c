// A tape's evaluation as a dispatcher op, so that a recording holds it as it holds any other.
#pragma once

#include <ATen/core/dispatch/Dispatcher.h>

#include "tape/evaluator.h"

namespace opsmith::tape {

// `opsmith::tape(Capsule function, Tensor[] inputs) -> Tensor[]`, which has no gradient.
const c10::OperatorHandle& evaluation_op();

c10::IValue capsule_of(std::shared_ptr<const Evaluator> evaluator);
// Null for anybody else's capsule.
std::shared_ptr<const Evaluator> evaluator_in(const c10::IValue& capsule);

}  // namespace opsmith::tape
