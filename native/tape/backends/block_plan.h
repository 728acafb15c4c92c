#pragma once

#include "tape/backends/program.h"
#include "tape/graph/function.h"

namespace opsmith::tape {

// A function laid out for many rows. Each operation runs as soon as its operands exist, so that a
// banded problem needs a few slots however wide it is.
struct BlockPlan {
  explicit BlockPlan(const Function& f);

  // How much of a block each slot holds on the CPU. Longer blocks spread the cost of choosing each
  // instruction, as long as the slots stay in cache.
  // Where they cannot, it is bounded by the memory that they take.
  int slot_bytes() const;
  // A view of this, for the CPU to interpret.
  BlockProgram program() const;

  LongVector<Instruction> instructions;
  std::vector<int> lists;
  LongVector<double> constants;
  std::vector<float> singles;  // The same, for a function in float32.
  int slots = 0;
};

}  // namespace opsmith::tape
