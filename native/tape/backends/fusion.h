#pragma once

#include "tape/backends/block_plan.h"
#include "tape/backends/loops.h"

namespace opsmith::tape {

// A block plan in which each stretch of common operations is one loop of machine code, whose values
// stay in registers. The results are the interpreter's, to the bit. lowering.h says what hope is.
struct FusedPlan {
  FusedPlan(const BlockPlan& plan, bool is_avx512, bool is_double, bool is_hopeful = false);

  // Turns the interpreter's program for the same plan into this one, if there is code.
  void apply_to(BlockProgram& program) const;

  LongVector<Instruction> instructions;
  int slots;  // The plan's, and room for what the loops spill.
  Code code;
};

// Whether a loop's offsets are sure to fit their 32 bits.
bool is_short_enough_to_fuse(const BlockPlan& plan);

}  // namespace opsmith::tape
