#pragma once

#include "tape/backends/program.h"
#include "tape/graph/function.h"

namespace opsmith::tape {

// Rounds up to the most lanes that any vector has.
inline int whole_vectors(int count) {
  return (count + kShortestRun - 1) / kShortestRun * kShortestRun;
}

// A function laid out for one row, where vectors must span independent operations. The values lie
// in one array: the inputs, the constants, and then results. Each segment runs as soon as its
// operands exist, and its room is used again, so that a banded problem stays in cache.
struct RowPlan {
  RowPlan(const Function& f, bool is_avx512);

  std::vector<Segment> segments;
  // For an operation's segment, the last that reads it, or a copy that runs just before that one.
  std::vector<int> read_until;
  std::vector<int> lists;
  std::vector<Pattern> patterns;
  std::vector<double> constants;
  int64_t values = 0;  // The array's length.
};

}  // namespace opsmith::tape
