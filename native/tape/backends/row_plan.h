#pragma once

#include "tape/backends/program.h"
#include "tape/graph/function.h"

namespace opsmith::tape {

// A function laid out for one row, where vectors must span independent operations. The values lie
// in one array: the inputs, the constants, and then the results by depth and opcode.
struct RowPlan {
  explicit RowPlan(const Function& f);

  std::vector<Segment> segments;
  std::vector<int> lists;
  std::vector<double> constants;
  std::vector<std::vector<int>> outputs;
};

}  // namespace opsmith::tape
