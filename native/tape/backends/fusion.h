#pragma once

#include <memory>

#include "tape/backends/block_plan.h"

namespace opsmith::tape {

// A block plan in which each stretch of plain arithmetic is one loop of machine code, whose values
// stay in registers. Those operations are exactly rounded, so the results are the interpreter's.
struct FusedPlan {
  FusedPlan(const BlockPlan& plan, bool is_avx512, bool is_double);

  std::vector<Instruction> instructions;
  // Null if the plan is too large, or if the system gives no executable memory.
  std::shared_ptr<const char> code;
};

}  // namespace opsmith::tape
