// Chooses the segments that bring values side by side.
#pragma once

#include <map>
#include <span>

#include "tape/backends/row_plan.h"

namespace opsmith::tape {

// Where each lane's value is. A hole is kNone, and any value serves for it.
using Places = std::span<const int>;

// How many of the first places are `step` apart, up to the last that is no hole.
size_t run_of(Places from, int step);

class Copies {
 public:
  // `lanes` is the length of a vector that can be woven, or 0.
  Copies(RowPlan& plan, int lanes) : plan_(plan), lanes_(lanes) {}

  // Adds the places to the plan's lists, and returns where.
  int list(Places from);
  // Writes them from `to` on, in that output array or, for -1, among the values.
  void gather(int output, int to, Places from);

 private:
  void copy(int output, int to, size_t count, Segment::Access access, int start);
  void gather_scattered(int output, int to, Places from);
  bool can_weave(Places from) const;
  void weave(int output, int to, std::vector<int>& from, int common, int windows);

  RowPlan& plan_;
  const int lanes_;
  std::map<std::array<int, 16>, int> patterns_;
};

}  // namespace opsmith::tape
