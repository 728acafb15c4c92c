// Ops that move elements: to fixed places as loops, and by index as kernels that check each one.
#include "plan/lower/builder.h"

namespace opsmith::plan {
namespace {

template <bool stacks>
void join(Builder& node) {
  const View& to = node.result();
  const int64_t dim = wrapped(node.integer("dim"), to);
  int64_t start = 0;
  for (const View& given : node.tensors("tensors")) {
    if (given.count() == 0) continue;
    const View part = stacks ? unsqueezed(given, dim) : given;
    expect(part.dim() == to.dim() && part.buffer != to.buffer);
    node.assign(narrowed(to, dim, start, part.sizes[dim]), part);
    start += part.sizes[dim];
  }
}

void select_backward(Builder& node) {
  const View& to = node.result();
  const int64_t dim = wrapped(node.integer("dim"), to), index = node.integer("index");
  expect(to.dim() > 0);
  node.assign(to, 0.0);
  node.assign(selected(to, dim, index < 0 ? index + to.sizes[dim] : index),
              node.tensor("grad_output"));
}

void slice_backward(Builder& node) {
  const View &to = node.result(), &grad = node.tensor("grad_output");
  const int64_t dim = wrapped(node.integer("dim"), to), start = node.integer("start");
  expect(to.dim() > 0 && grad.dim() == to.dim());
  const int64_t first = start < 0 ? std::max<int64_t>(start + to.sizes[dim], 0) : start;
  expect(first < to.sizes[dim]);
  node.assign(to, 0.0);
  node.assign(narrowed(to, dim, first, grad.sizes[dim], node.integer("step")), grad);
}

// Where each element of a view lies, in the order of its indices.
std::vector<int64_t> offsets_of(const View& view) {
  expect(view.count() <= kMostElements);
  std::vector<int64_t> offsets{0};
  for (int64_t d = 0; d < view.dim(); ++d) {
    std::vector<int64_t> next;
    for (const int64_t offset : offsets) {
      for (int64_t i = 0; i < view.sizes[d]; ++i) next.push_back(offset + i * view.strides[d]);
    }
    offsets = std::move(next);
  }
  return offsets;
}

// to[e] = from[e, but with index[e] along `dim`], where `index` and `to` have one shape.
void pick(Builder& node, View to, const View& from, int64_t dim, View index, bool wraps) {
  expect(from.dtype == node.dtype && to.dtype == node.dtype && index.dtype == at::kLong &&
         from.dim() == to.dim() && dim < to.dim());
  index = broadcast(index, to.sizes);
  View rest = from;
  for (int64_t d = 0; d < to.dim(); ++d) {
    expect(d == dim || to.sizes[d] <= from.sizes[d]);
    rest.sizes[d] = to.sizes[d];
  }
  rest.strides[dim] = 0;
  // Whole rows move at once.
  const bool has_rows =
      index.strides.back() == 0 && rest.strides.back() == 1 && to.strides.back() == 1;
  const int64_t width = has_rows ? to.sizes.back() : 1, limit = from.sizes[dim],
                stride = from.strides[dim];
  const auto starts = [&](const View& x) {
    return offsets_of(has_rows ? selected(x, x.dim() - 1, 0) : x);
  };
  node.kernel("pick", {from, index}, {to}, true, [&]<class T> {
    return [=, from = address_of(from), sources = starts(rest), targets = starts(to),
            places = starts(index), index = address_of(index),
            to = address_of(to)](const Memory& memory) {
      for (size_t i = 0; i < targets.size(); ++i) {
        int64_t chosen = index.in<int64_t>(memory)[places[i]];
        if (wraps && chosen < 0) chosen += limit;
        if (chosen < 0 || chosen >= limit) return false;
        std::copy_n(from.in<T>(memory) + sources[i] + chosen * stride, width,
                    to.in<T>(memory) + targets[i]);
      }
      return true;
    };
  });
}

void gather(Builder& node) {
  const View& from = node.tensor("self");
  pick(node, node.result(), from, wrapped(node.integer("dim"), from), node.tensor("index"), false);
}

// The indices, of any shape, take the place of one dimension.
void pick_slices(Builder& node, const View& from, int64_t dim, const View& indices, bool wraps) {
  expect(from.dim() > 0);
  Sizes sizes = from.sizes, along(from.dim(), 1);
  sizes[dim] = along[dim] = indices.count();
  pick(node, reshaped(node.result(), sizes), from, dim, reshaped(indices, along), wraps);
}

void index_select(Builder& node) {
  const View& from = node.tensor("self");
  pick_slices(node, from, wrapped(node.integer("dim"), from), node.tensor("index"), false);
}

void embedding(Builder& node) {
  pick_slices(node, node.tensor("weight"), 0, node.tensor("indices"), false);
}

void index(Builder& node) {
  const std::vector<View>& indices = node.tensors("indices");
  expect(std::ranges::count_if(indices, &View::is_defined) == 1 && indices.back().is_defined());
  pick_slices(node, node.tensor("self"), indices.size() - 1, indices.back(), true);
}

// A batch of class indices, without class weights.
struct Targets {
  explicit Targets(const Builder& node)
      : scores(node.tensor("self")),
        labels(node.tensor("target")),
        ignored(node.integer("ignore_index")),
        reduction(node.integer("reduction")) {
    expect(scores.dim() == 2 && scores.dtype == node.dtype && labels.dtype == at::kLong &&
           labels.sizes == Sizes{scores.sizes[0]} && !node.has("weight"));
  }

  // Calls `visit(row, label)` for each that counts.
  template <class Visit>
  bool for_each(const Memory& memory, Visit visit) const {
    const int64_t* const all = address_of(labels).in<int64_t>(memory);
    for (int64_t row = 0; row < scores.sizes[0]; ++row) {
      const int64_t label = all[row * labels.strides[0]];
      if (label == ignored) continue;
      if (label < 0 || label >= scores.sizes[1]) return false;
      visit(row, label);
    }
    return true;
  }

  View scores, labels;
  int64_t ignored, reduction;
};

void nll_loss(Builder& node) {
  const Targets targets(node);
  const View loss = node.result(0), total = node.result(1);
  const bool is_each = targets.reduction == at::Reduction::None;
  expect(loss.count() == (is_each ? targets.labels.count() : 1) &&
         (!is_each || loss.strides == Sizes{1}));
  node.kernel("nll loss", {targets.scores, targets.labels}, {loss, total}, true, [&]<class T> {
    return [=, items = loss.count()](const Memory& memory) {
      const T* const scores = address_of(targets.scores).in<T>(memory);
      T* const losses = address_of(loss).in<T>(memory);
      std::fill_n(losses, items, T(0));
      double sum = 0, count = 0;
      const bool is_valid = targets.for_each(memory, [&](int64_t row, int64_t label) {
        const T value =
            -scores[row * targets.scores.strides[0] + label * targets.scores.strides[1]];
        is_each ? void(losses[row] = value) : void((sum += value, ++count));
      });
      if (!is_each) *losses = targets.reduction == at::Reduction::Mean ? sum / count : sum;
      *address_of(total).in<T>(memory) = count;
      return is_valid;
    };
  });
}

void nll_loss_backward(Builder& node) {
  const Targets targets(node);
  const View to = node.result(), total = node.tensor("total_weight");
  const View grad = broadcast(node.tensor("grad_output"), targets.labels.sizes);
  expect(to.sizes == targets.scores.sizes && to.strides == contiguous_strides(to.sizes) &&
         grad.dtype == node.dtype && total.dtype == node.dtype && to.dtype == node.dtype);
  node.kernel("nll loss backward", {grad, targets.labels, total}, {to}, true, [&]<class T> {
    return [=, items = to.count()](const Memory& memory) {
      T* const slopes = address_of(to).in<T>(memory);
      const T* const grads = address_of(grad).in<T>(memory);
      const T count =
          targets.reduction == at::Reduction::Mean ? *address_of(total).in<T>(memory) : 1;
      std::fill_n(slopes, items, T(0));
      return targets.for_each(memory, [&](int64_t row, int64_t label) {
        slopes[row * to.sizes[1] + label] = -grads[row * grad.strides[0]] / count;
      });
    };
  });
}

// The first of equal ones, and a NaN before any number.
template <bool is_max>
void arg_extreme(Builder& node) {
  expect(node.tensor("self").dtype == node.dtype);
  const View given = node.tensor("self"), to = node.result();
  const View from =
      node.has("dim") && given.dim() ? given : reshaped(node.dense(given), {given.count()});
  const int64_t dim = node.has("dim") ? wrapped(node.integer("dim"), from) : 0;
  const View firsts = selected(from, dim, 0);
  expect(from.count() <= kMostElements && firsts.count() == to.count());
  node.kernel(is_max ? "argmax" : "argmin", {from}, {to}, false, [&]<class T> {
    return [=, sources = offsets_of(firsts), targets = offsets_of(to), length = from.sizes[dim],
            stride = from.strides[dim]](const Memory& memory) {
      for (size_t row = 0; row < sources.size(); ++row) {
        const T* const values = address_of(from).in<T>(memory) + sources[row];
        int64_t chosen = 0;
        T best = values[0];
        for (int64_t i = 1; i < length && best == best; ++i) {
          const T value = values[i * stride];
          if (!(is_max ? value <= best : value >= best)) best = value, chosen = i;
        }
        address_of(to).in<int64_t>(memory)[targets[row]] = chosen;
      }
      return true;
    };
  });
}

}  // namespace

Rules indexing_rules() {
  return {{"cat", join<false>},
          {"stack", join<true>},
          {"select_backward", select_backward},
          {"slice_backward", slice_backward},
          {"gather", gather},
          {"index_select", index_select},
          {"embedding", embedding},
          {"index", index},
          {"nll_loss_forward", nll_loss},
          {"nll_loss_backward", nll_loss_backward},
          {"argmax", arg_extreme<true>},
          {"argmin", arg_extreme<false>}};
}

}  // namespace opsmith::plan
