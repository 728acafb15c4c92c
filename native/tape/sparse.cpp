#include "tape/sparse.h"

#include <ATen/ops/arange.h>
#include <ATen/ops/cat.h>
#include <ATen/ops/tensor.h>
#include <c10/core/InferenceMode.h>

#include "abi/watcher.h"
#include "kernels/launch.h"
#include "tape/derivatives/derivatives.h"
#include "tape/derivatives/sparsity.h"

namespace opsmith::tape {
namespace {

constexpr int64_t kMostWork = kMostDerived / 4;

}  // namespace

Sparse::Sparse(SharedEvaluator source, Ids variables, bool is_symmetric)
    : source_(std::move(source)), variables_(std::move(variables)), is_symmetric_(is_symmetric) {
  const Function& f = source_->function();
  Graph graph = f.reopened();
  auto [rows, work] = sparse_rows(graph, f.outputs.back(), variables_, false);
  if (is_symmetric) rows = mirrored(rows);
  std::vector<int64_t> row_numbers, columns;
  for (int64_t row = 0; row < std::ssize(rows); ++row) {
    row_numbers.resize(row_numbers.size() + rows[row].size(), row);
    for (const Entry& entry : rows[row]) columns.push_back(entry.column);
  }
  const std::vector<int64_t> colours = colour_columns(rows, width());
  colour_count_ = *std::ranges::max_element(colours) + 1;
  work_ = work;
  const c10::InferenceMode outlives_the_callers_mode(false);
  const recording::Unseen outlives_any_recording;
  rows_ = at::tensor(row_numbers), columns_ = at::tensor(columns), colours_ = at::tensor(colours);
}

std::tuple<at::Tensor, at::Tensor, at::Tensor> Sparse::pattern() const {
  return {rows_.clone(), columns_.clone(), colours_.clone()};
}

Function Sparse::derive(Form form) const {
  TORCH_CHECK_VALUE(work_ <= kMostWork, "the derivative would take about ", work_,
                    " operations to record, and may take ", kMostWork, ". Use jvp, vjp or hvp.");
  const Function& f = source_->function();
  Graph graph = f.reopened();
  std::vector<Row> rows = sparse_rows(graph, f.outputs.back(), variables_, true).rows;
  std::vector<Ids> outputs = f.outputs;
  Ids& matrix = outputs.emplace_back();
  for (const Row& row : is_symmetric_ ? mirrored(rows) : std::move(rows)) {
    const size_t start = matrix.size();
    if (form == dense) matrix.resize(start + width(), graph.constant(0));
    for (const auto [column, value] : row) {
      (form == dense ? matrix[start + column] : matrix.emplace_back()) = value;
    }
  }
  return Function(graph, f.widths, outputs);
}

const SharedEvaluator& Sparse::expressions(Form form) const {
  return derived(expressions_, [&] { return derive(form); }, form);
}

const Sparse::Lookup& Sparse::lookup_on(at::Device device) const {
  const auto upload = [&] {
    const c10::InferenceMode outlives_the_callers_mode(false);
    const recording::Unseen outlives_any_recording;
    // Both halves of a symmetric matrix are read from the lower one, so they are exactly equal.
    const at::Tensor rows = is_symmetric_ ? rows_.maximum(columns_) : rows_;
    const at::Tensor columns = is_symmetric_ ? rows_.minimum(columns_) : columns_;
    return Lookup{colours_.to(device), colours_.take(columns).to(device), rows.to(device),
                  columns_.add(rows_, width()).to(device)};
  };
  return lookups_.get(upload, device.is_cpu() ? -1 : device.index());
}

at::Tensor Sparse::entries_by_colour(at::TensorList inputs) const {
  const Function& f = source_->function();
  const at::Tensor& x = inputs[0];
  const int64_t batch = x.size(0), m = height();
  const int64_t at_once = std::max<int64_t>(1, (1 << 23) / (f.input_count() + 2 * m));
  if (const int64_t points = std::max<int64_t>(1, at_once / colour_count_); batch > points) {
    std::vector<at::Tensor> parts;
    for (int64_t first = 0; first < batch; first += points) {
      std::vector<at::Tensor> some;
      for (const at::Tensor& input : inputs) some.push_back(input.slice(0, first, first + points));
      parts.push_back(entries_by_colour(some));
    }
    return at::cat(parts);
  }

  const Evaluator& multiply =
      *derived(products_, [&] { return jvp_of(f, variables_, f.outputs.size() - 1); });
  const Lookup& lookup = lookup_on(x.device());
  at::Tensor values = x.new_zeros({batch, rows_.size(0)});
  for (int64_t first = 0; first < colour_count_ && values.numel() > 0; first += at_once) {
    const int64_t count = std::min(at_once, colour_count_ - first);
    const at::Tensor chosen = at::arange(first, first + count, lookup.colours.options());
    std::vector<at::Tensor> pairs;  // Each point with each direction.
    const auto add = [&](const at::Tensor& each) {
      pairs.push_back(each.expand({batch, count, -1}).flatten(0, 1));
    };
    for (const at::Tensor& input : inputs) add(input.unsqueeze(1));
    add(lookup.colours.eq(chosen.unsqueeze(1)).to(x.scalar_type()));
    const at::Tensor products = multiply(pairs)[1].view({batch, count * m});
    const at::Tensor row = lookup.entry_colours.sub(first), clamped = row.clamp(0, count - 1);
    const at::Tensor found = products.index_select(1, lookup.entry_rows.add(clamped, m));
    values = found.where(row.eq(clamped), values);
  }
  return values;
}

std::vector<at::Tensor> Sparse::operator()(at::TensorList inputs, Form form) const {
  const at::Tensor& x = inputs[0];
  const bool has_few_expressions =
      work_ <= std::min(8 * std::ssize(source_->function().nodes) + (1 << 16), kMostWork);
  // A function stores each zero on its own, which suits only a small matrix.
  if (has_few_expressions && form == dense && height() * width() <= 1 << 12) {
    return (*expressions(dense))(inputs);
  }
  const bool is_by_colour = !has_few_expressions || kernels::takes_cuda_kernels(x);
  std::vector<at::Tensor> outputs = (*(is_by_colour ? source_ : expressions(entries)))(inputs);
  if (is_by_colour) outputs.push_back(entries_by_colour(inputs));
  if (form == dense) {
    outputs.back() = x.new_zeros({x.size(0), height() * width()})
                         .index_copy_(1, lookup_on(x.device()).places, outputs.back());
  }
  return outputs;
}

}  // namespace opsmith::tape
