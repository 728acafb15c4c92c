// Sorts a function's operations into groups that one row can compute side by side.
#pragma once

#include "tape/graph/function.h"

namespace opsmith::tape {

// At most `kLongestSegment` independent operations with one opcode. A lane of kNone is a hole, such
// as a grid's boundary leaves, whose result nothing reads. The first and last lanes are no holes.
struct Group {
  Op op;
  int first, count;  // In `lanes`.
};

// Each group comes after those of its operands.
struct Groups {
  // `uses` has how many times each node is read.
  Groups(const Function& f, const std::vector<int>& uses);

  std::vector<Group> groups;
  Ids lanes;
};

}  // namespace opsmith::tape
