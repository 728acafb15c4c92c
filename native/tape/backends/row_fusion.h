#pragma once

#include "tape/backends/loops.h"
#include "tape/backends/row_plan.h"

namespace opsmith::tape {

// A row plan in which each stretch of long segments of common operations is one loop of machine
// code. The results are the interpreter's, to the bit.
struct FusedRow {
  FusedRow(const RowPlan& plan, bool is_avx512, bool is_double);

  std::vector<Segment> segments;
  int64_t values;  // The plan's, and room for what the loops spill.
  Code code;
};

}  // namespace opsmith::tape
