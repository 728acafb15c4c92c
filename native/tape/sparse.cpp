#include "tape/sparse.h"

#include <ATen/ops/arange.h>
#include <ATen/ops/tensor.h>
#include <c10/core/InferenceMode.h>

#include "abi/watcher.h"
#include "kernels/launch.h"
#include "tape/derivatives/derivatives.h"
#include "tape/derivatives/sparsity.h"

namespace opsmith::tape {

Sparse::Sparse(SharedEvaluator source, bool is_symmetric)
    : source_(std::move(source)), is_symmetric_(is_symmetric) {
  const Function& f = source_->function();
  Graph graph = f.reopened();
  auto [rows, work] = sparse_rows(graph, f.outputs.back(), false);
  if (is_symmetric) rows = mirrored(rows);
  std::vector<int64_t> row_numbers, columns;
  for (int64_t row = 0; row < std::ssize(rows); ++row) {
    row_numbers.resize(row_numbers.size() + rows[row].size(), row);
    for (const Entry& entry : rows[row]) columns.push_back(entry.column);
  }
  const std::vector<int64_t> colours = colour_columns(rows, f.input_count());
  colour_count_ = *std::ranges::max_element(colours) + 1;
  has_few_expressions_ = work <= 8 * std::ssize(f.nodes) + (1 << 16) && work <= kMostDerived / 4;
  const c10::InferenceMode outlives_the_callers_mode(false);
  const recording::Unseen outlives_any_recording;
  rows_ = at::tensor(row_numbers), columns_ = at::tensor(columns), colours_ = at::tensor(colours);
}

std::tuple<at::Tensor, at::Tensor, at::Tensor> Sparse::pattern() const {
  return {rows_.clone(), columns_.clone(), colours_.clone()};
}

Function Sparse::derive_entries() const {
  const Function& f = source_->function();
  Graph graph = f.reopened();
  std::vector<Row> rows = sparse_rows(graph, f.outputs.back(), true).rows;
  std::vector<Ids> outputs = f.outputs;
  outputs.emplace_back();
  for (const Row& row : is_symmetric_ ? mirrored(rows) : std::move(rows)) {
    for (const Entry& entry : row) outputs.back().push_back(entry.value);
  }
  return Function(graph, f.widths, outputs);
}

at::Tensor Sparse::entries_by_colour(const at::Tensor& x) const {
  const Function& f = source_->function();
  const Evaluator& multiply = *derived(products_, [&] { return jvp_of(f, f.outputs.size() - 1); });
  const auto upload = [&] {
    const c10::InferenceMode outlives_the_callers_mode(false);
    const recording::Unseen outlives_any_recording;
    // Both halves of a symmetric matrix are read from the lower one, so they are exactly equal.
    const at::Tensor rows = is_symmetric_ ? rows_.maximum(columns_) : rows_;
    const at::Tensor columns = is_symmetric_ ? rows_.minimum(columns_) : columns_;
    return Lookup{colours_.to(x.device()), colours_.take(columns).to(x.device()),
                  rows.to(x.device())};
  };
  const Lookup& lookup = lookups_.get(upload, x.is_cpu() ? -1 : x.device().index());

  const int64_t n = f.input_count(), m = f.outputs.back().size();
  const int64_t at_once = std::max<int64_t>(1, (1 << 23) / (n + 2 * m));
  at::Tensor entries = x.new_zeros(rows_.sizes());
  for (int64_t first = 0; first < colour_count_ && entries.numel() > 0; first += at_once) {
    const int64_t count = std::min(at_once, colour_count_ - first);
    const at::Tensor chosen = at::arange(first, first + count, lookup.colours.options());
    const at::Tensor directions = lookup.colours.eq(chosen.unsqueeze(1)).to(x.scalar_type());
    const at::Tensor products = multiply({x.expand({count, n}), directions})[1];
    const at::Tensor row = lookup.entry_colours.sub(first), clamped = row.clamp(0, count - 1);
    entries = products.take(lookup.entry_rows.add(clamped, m)).where(row.eq(clamped), entries);
  }
  return entries.unsqueeze(0);
}

std::vector<at::Tensor> Sparse::operator()(const at::Tensor& x) const {
  if (has_few_expressions_ && !kernels::takes_cuda_kernels(x)) {
    return (*derived(entries_, [&] { return derive_entries(); }))({x});
  }
  std::vector<at::Tensor> outputs = (*source_)({x});
  outputs.push_back(entries_by_colour(x));
  return outputs;
}

}  // namespace opsmith::tape
