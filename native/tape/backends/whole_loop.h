#pragma once

#include "tape/backends/block_plan.h"
#include "tape/backends/loops.h"

namespace opsmith::tape {

// An array that a loop reaches itself. Its rows lie end to end, or an input has one for the whole
// batch. A streamed output goes past the caches, which saves reading what it overwrites.
struct Rows {
  enum Way : uint8_t { dense, repeated, streamed };

  Way way;
  int width;
};

// A whole plan as one hopeful loop, from the rows of its inputs to the rows of its outputs.
class WholeLoop {
 public:
  // Each array has a base, and one more is where streamed outputs are put together.
  static constexpr size_t kMostArrays = Assembler::kMostBases - 1;

  WholeLoop(const BlockPlan& plan, std::span<const Rows> arrays, bool is_avx512, bool is_double);

  // False if the plan cannot be one loop, or if the system gives no executable memory.
  explicit operator bool() const { return code_ != nullptr; }
  // Returns the first row that it has not done: near `end`, or where it failed. It may have
  // overwritten that row's outputs and later ones. `begin` is a whole number of vectors.
  int64_t run(const Batch& batch, int64_t begin, int64_t end) const;

 private:
  int rows_ = 0;        // Of one round.
  int spare_rows_ = 0;  // That a round may reach into, past its own.
  int frame_bytes_ = 0;
  std::vector<int32_t> strides_;
  Code code_;
};

}  // namespace opsmith::tape
