#pragma once

#include <optional>
#include <string>

#include "tape/backends/block_plan.h"

namespace opsmith::tape {

// The CUDA source of the kernel `tape_straight(Batch)`, which does what the interpreter would with
// the plan, to the bit. There is none for a function that would take too long to compile.
std::optional<std::string> straight_line(const Function& function, const BlockPlan& plan);

}  // namespace opsmith::tape
