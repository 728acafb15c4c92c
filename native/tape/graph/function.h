// A finished graph: rows of inputs in, rows of outputs out. A tape is one, and so is each
// derivative.
#pragma once

#include <numeric>
#include <optional>

#include "tape/graph/graph.h"

namespace opsmith::tape {

using Ids = std::vector<Id>;

struct Function {
  // Keeps the inputs, which become the first nodes, and what the outputs depend on.
  Function(const Graph& graph, std::vector<int64_t> widths, std::vector<Ids> outputs);

  // The nodes again, under the same numbers, to derive more from.
  Graph reopened() const;
  // The same values, less the work that only their derivatives need. Nothing if there is none.
  std::optional<Function> without_grafts() const;
  int64_t input_count() const { return std::reduce(widths.begin(), widths.end()); }
  Ids every_output() const;

  bool is_double;
  Nodes nodes;
  std::vector<int64_t> widths;  // The inputs are numbered through these arrays in turn.
  std::vector<Ids> outputs;
};

}  // namespace opsmith::tape
