// The body of a fused loop, as steps that are each about one machine instruction.
#pragma once

#include <array>
#include <span>

#include "tape/backends/assembler.h"

namespace opsmith::tape {

// Operands are the numbers of earlier steps, or -1.
struct Step {
  // Those from `compare` on have no result. A comparison's choices come straight after it.
  enum Kind : uint8_t {
    given,
    binary,
    root,
    shift,
    fma,
    unzip,
    choose,
    compare,
    require,
    prefetch,
    store,
    stream
  };

  Kind kind;
  int8_t detail = 0;  // The Assembler's operation, test or count, or 2 * parts + odd.
  std::array<int, 3> operands{-1, -1, -1};
  Location home{};  // Where a given value is, or where a store goes.
};

using Steps = std::vector<Step>;

// An order in which chains that do not depend on each other take turns. A processor does that
// itself only over a few dozen waiting instructions.
Steps interleaved(const Steps& steps);

// Two rounds of a loop as one. `strides` has how far apart they are from each base.
Steps doubled(const Steps& steps, std::span<const int32_t> strides);

// Spreads the fetching of these evenly over the steps, so that memory is busy throughout.
Steps with_prefetches(const Steps& steps, std::span<const Location> lines);

// Gives the steps registers, and writes those whose results are needed. Values spill into the frame
// from the offset `frame` on. Returns the offset at which they end.
int write_steps(Assembler& assembler, Steps steps, int frame);

}  // namespace opsmith::tape
