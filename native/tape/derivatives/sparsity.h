// Which entries of a Jacobian can be other than zero, and how its columns can be grouped.
#pragma once

#include "tape/graph/function.h"

namespace opsmith::tape {

inline constexpr int64_t kMostNonZeros = 1 << 25;

struct Entry {
  int column;
  Id value;
};
using Row = std::vector<Entry>;  // Sorted by column.

struct SparseRows {
  std::vector<Row> rows;
  int64_t work = 0;  // About how many operations the entries' values take.
};

// The derivatives of `outputs` in the inputs that are `variables`, which has one for each column.
// Without `with_values` it finds only their columns.
SparseRows sparse_rows(Graph& graph, const Ids& outputs, const Ids& variables, bool with_values);

// The symmetric matrix that has the same lower triangle.
std::vector<Row> mirrored(const std::vector<Row>& rows);

// A colour for each column, such that no row has two columns of one colour.
std::vector<int64_t> colour_columns(const std::vector<Row>& rows, int64_t columns);

}  // namespace opsmith::tape
