#include "tape/derivatives/sparsity.h"

#include <algorithm>
#include <set>

#include "abi/refusal.h"

namespace opsmith::tape {
namespace {

[[noreturn]] void refuse_dense() {
  refuse("the derivative is too dense: a sparse one may have ", kMostNonZeros,
         " non-zeros, and need twice as many along the way. Use jvp, vjp or hvp.");
}

// Merges from the back, so adding to the end of a long sum moves nothing. Returns the moves.
template <class Sum>
int64_t merge_into(Row& row, const Row& other, Sum sum) {
  int64_t read = std::ssize(row) - 1, write = read + other.size();
  row.resize(write + 1);
  for (auto next = other.rbegin(); next != other.rend(); ++next) {
    const auto begin = row.begin(), end = begin + (read + 1);
    // Galloping keeps rows of like size linear, and a few additions to a long row logarithmic.
    int64_t reach = 1;
    while (reach <= read && end[-reach].column > next->column) reach *= 2;
    const auto later = std::ranges::upper_bound(end - std::min(reach, read + 1), end, next->column,
                                                {}, &Entry::column);
    std::move_backward(later, end, begin + (write + 1));
    write -= end - later, read -= end - later;
    const bool is_shared = read >= 0 && row[read].column == next->column;
    row[write--] = {next->column, is_shared ? sum(row[read--].value, next->value) : next->value};
  }
  row.erase(row.begin() + (read + 1), row.begin() + (write + 1));
  return std::ssize(row) - read - 1;
}

}  // namespace

SparseRows sparse_rows(Graph& graph, const Ids& outputs, const Ids& variables, bool with_values) {
  const std::vector<bool> needed = needed_by(graph.nodes(), outputs);
  const Id count = graph.size(), one = graph.constant(1);
  std::vector<int> uses(count);
  for (const Id output : outputs) ++uses[output];
  for (Id id = 0; id < count; ++id) {
    for (int k = 0; needed[id] && k < graph[id].count(); ++k) ++uses[graph[id].operands[k]];
  }

  SparseRows result;
  std::vector<Row> rows(count);
  int64_t alive = 0, moves = 0;
  for (int column = 0; column < std::ssize(variables); ++column) {
    if (needed[variables[column]]) rows[variables[column]] = {{column, one}}, ++alive;
  }
  // The last user of a row takes it, which keeps a long chain of additions linear.
  const auto take = [&](Id id) {
    if (--uses[id] == 0) return std::move(rows[id]);
    alive += rows[id].size(), moves += rows[id].size();
    if (alive > 2 * kMostNonZeros) refuse_dense();
    return rows[id];
  };
  const auto sum = [&](Id a, Id b) { return with_values ? graph.plus(a, b) : one; };
  for (Id id = 0; id < count; ++id) {
    const Node node = graph[id];
    if (!needed[id]) continue;
    for (int k = 0; k < node.count(); ++k) {
      Row share = take(node.operands[k]);
      if (share.empty()) continue;
      const Id factor = partial(graph, id, k);
      alive -= share.size() + rows[id].size();
      if (graph.is(factor, 0)) share.clear();
      if (factor != one) result.work += share.size();
      if (factor != one && with_values) {
        for (Entry& entry : share) entry.value = graph.or_zero(graph.times(entry.value, factor));
      }
      if (share.size() > rows[id].size()) std::swap(share, rows[id]);
      result.work += share.size();
      moves += 8 * share.size() + merge_into(rows[id], share, sum);
      alive += rows[id].size();
    }
    if (moves > int64_t{1} << 33)
      refuse("the tape is too tangled to find its sparsity. Use jvp, vjp or hvp.");
  }
  int64_t entries = 0;
  for (const Id output : outputs) {
    if ((entries += rows[output].size()) > kMostNonZeros) refuse_dense();
    result.rows.push_back(take(output));
  }
  return result;
}

std::vector<Row> mirrored(const std::vector<Row>& rows) {
  std::vector<Row> full(rows.size());
  for (int row = 0; row < std::ssize(rows); ++row) {
    for (const auto [column, value] : rows[row]) {
      if (column <= row) full[row].push_back({column, value});
      if (column < row) full[column].push_back({row, value});
    }
  }
  return full;
}

std::vector<int64_t> colour_columns(const std::vector<Row>& rows, int64_t columns) {
  std::vector<std::vector<int>> rows_of(columns);
  for (int row = 0; row < std::ssize(rows); ++row) {
    for (const Entry& entry : rows[row]) rows_of[entry.column].push_back(row);
  }
  // A row has every colour below its first free one, so a dense row needs no list.
  struct Used {
    int first_free = 0;
    std::set<int> later;
  };
  std::vector<Used> used(rows.size());
  std::vector<int64_t> colours(columns), barred_for(columns + 1, kNone);
  for (int64_t column = 0; column < columns; ++column) {
    int colour = 0;
    for (const int row : rows_of[column]) colour = std::max(colour, used[row].first_free);
    for (const int row : rows_of[column]) {
      const std::set<int>& later = used[row].later;
      for (auto at = later.lower_bound(colour); at != later.end(); ++at) barred_for[*at] = column;
    }
    while (barred_for[colour] == column) ++colour;
    colours[column] = colour;
    for (const int row : rows_of[column]) {
      auto& [first_free, later] = used[row];
      if (colour != first_free) later.insert(colour);
      while (colour == first_free || later.erase(first_free)) ++first_free;
    }
  }
  return colours;
}

}  // namespace opsmith::tape
