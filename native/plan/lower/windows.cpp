// Convolution and pooling in one or two dimensions.
#include "plan/lower/builder.h"

namespace opsmith::plan {
namespace {

using Pair = std::array<int64_t, 2>;

// One dimension is the second of two.
View as_images(const View& view) {
  expect(view.dim() == 3 || view.dim() == 4);
  return view.dim() == 3 ? unsqueezed(view, 2) : view;
}

Pair pair_of(const Builder& node, const char* name, std::optional<int64_t> first = {}) {
  const Sizes values = node.literal(name).toDimVector();
  expect(values.size() == 1 || values.size() == 2);
  expect(std::ranges::all_of(values, [](int64_t x) { return x >= 0 && x <= kMostElements; }));
  return {first.value_or(values[0]), values.back()};
}

// [N, C, kernel height, kernel width, out height, out width] of images [N, C, height, width].
View windows_of(View images, Pair kernel, Pair stride, Pair dilation, const View& out) {
  const int64_t down = images.strides[2], across = images.strides[3];
  for (const int d : {0, 1}) {
    expect((out.sizes[2 + d] - 1) * stride[d] + (kernel[d] - 1) * dilation[d] <
           images.sizes[2 + d]);
  }
  images.sizes = {images.sizes[0], images.sizes[1], kernel[0],
                  kernel[1],       out.sizes[2],    out.sizes[3]};
  images.strides.resize(2);
  images.strides.append(
      {down * dilation[0], across * dilation[1], down * stride[0], across * stride[1]});
  return images;
}

// A convolution is a product with a matrix whose columns are the windows.
struct Convolution {
  Convolution(Builder& node, const View& result)
      : node(node),
        x(as_images(node.tensor("input"))),
        w(as_images(node.tensor("weight"))),
        out(as_images(result)) {
    expect(!node.flag("transposed") && groups > 0 && x.sizes[1] == w.sizes[1] * groups &&
           out.sizes[0] == x.sizes[0] && out.sizes[1] == w.sizes[0]);
    const bool is_flat = result.dim() == 3;
    const auto setting = [&](const char* name, int64_t neutral) {
      return pair_of(node, name, is_flat ? std::optional(neutral) : std::nullopt);
    };
    stride = setting("stride", 1), padding = setting("padding", 0),
    dilation = setting("dilation", 1);
  }

  View zeros() const {
    return node.stored(
        0.0, {x.sizes[0], x.sizes[1], x.sizes[2] + 2 * padding[0], x.sizes[3] + 2 * padding[1]});
  }
  View inside(const View& padded) const {
    return narrowed(narrowed(padded, 2, padding[0], x.sizes[2]), 3, padding[1], x.sizes[3]);
  }
  View windows(const View& padded) const {
    return windows_of(padded, {w.sizes[2], w.sizes[3]}, stride, dilation, out);
  }
  // As [N, groups, rows, pixels].
  View grouped(const View& images) const {
    const int64_t pixels = out.sizes[2] * out.sizes[3], batch = out.sizes[0];
    return reshaped(node.dense(images),
                    {batch, groups, images.count() / (batch * groups * pixels), pixels});
  }
  View filters() const {
    return reshaped(node.dense(w), {groups, w.sizes[0] / groups, w.count() / w.sizes[0]});
  }
  View columns() const {
    if (padding == Pair{}) return grouped(windows(x));
    const View padded = zeros();
    node.assign(inside(padded), x);
    return grouped(windows(padded));
  }

  Builder& node;
  View x, w, out;
  int64_t groups = node.integer("groups");
  Pair stride, padding, dilation;
};

void convolution(Builder& node) {
  const Convolution c(node, node.result());
  const View sums = reshaped(node.product(c.filters(), c.columns()), c.out.sizes);
  if (!node.has("bias")) return node.assign(c.out, sums);
  node.assign(c.out, sums + reshaped(node.tensor("bias"), {c.out.sizes[1], 1, 1}));
}

void convolution_backward(Builder& node) {
  const Convolution c(node, node.tensor("grad_output"));
  const View grad = c.grouped(c.out);
  node.reduce(node.result(2), Reduction::sum, c.out, ~Dims(2));
  if (node.result(1).is_defined()) {
    const View total = node.reduced(Reduction::sum, node.product(grad, transposed(c.columns())), 1);
    node.assign(as_images(node.result(1)), reshaped(total, c.w.sizes));
  }
  if (!node.result(0).is_defined()) return;
  expect(c.w.sizes[2] * c.w.sizes[3] <= 25);
  const View padded = c.zeros(), windows = c.windows(padded);
  const View shares = reshaped(node.product(transposed(c.filters()), grad), windows.sizes);
  for (int64_t i = 0; i < c.w.sizes[2]; ++i) {
    for (int64_t j = 0; j < c.w.sizes[3]; ++j) {
      const auto tap = [&](const View& all) { return selected(selected(all, 2, i), 2, j); };
      node.assign(tap(windows), tap(windows) + tap(shares));
    }
  }
  node.assign(as_images(node.result(0)), c.inside(padded));
}

// Pooling with no padding, and so with every window whole.
View pooled_windows(const Builder& node, const View& images, const View& out) {
  expect(images.dim() == 4 && out.dim() == 4 && pair_of(node, "padding") == Pair{} &&
         !node.has("divisor_override"));
  const Pair kernel = pair_of(node, "kernel_size");
  const Pair stride = node.literal("stride").toListRef().empty() ? kernel : pair_of(node, "stride");
  return windows_of(images, kernel, stride,
                    node.find("dilation") ? pair_of(node, "dilation") : Pair{1, 1}, out);
}

void avg_pool(Builder& node) {
  const View windows = pooled_windows(node, node.tensor("self"), node.result());
  const View copy = node.stored(windows, windows.sizes);
  node.assign(unsqueezed(unsqueezed(node.result(), 2), 2), node.mean(copy, 0b1100));
}

void avg_pool_backward(Builder& node) {
  const View& grad = node.tensor("grad_output");
  const View windows = pooled_windows(node, node.result(), grad);
  node.assign(node.result(), 0.0);
  node.assign(windows, unsqueezed(unsqueezed(grad, 2), 2) / (windows.sizes[2] * windows.sizes[3]));
}

bool is_dense(const View& view) { return view.strides == contiguous_strides(view.sizes); }

void max_pool(Builder& node) {
  const View x = node.dense(node.tensor("self")), out = node.result(0), indices = node.result(1);
  const View windows = pooled_windows(node, x, out);
  expect(is_dense(out) && is_dense(indices) && out.dtype == node.dtype && x.strides[3] == 1);
  node.kernel("max pool", {x}, {out, indices}, false, [&]<class T> {
    return [=, sizes = windows.sizes, strides = windows.strides](const Memory& memory) {
      const T* plane = address_of(x).in<T>(memory);
      T* best = address_of(out).in<T>(memory);
      int64_t* place = address_of(indices).in<int64_t>(memory);
      for (int64_t p = 0; p < sizes[0] * sizes[1]; ++p, plane += x.sizes[2] * x.sizes[3]) {
        for (int64_t row = 0; row < sizes[4]; ++row, best += sizes[5], place += sizes[5]) {
          for (int64_t column = 0; column < sizes[5]; ++column) {
            const int64_t corner = row * strides[4] + column * strides[5];
            int64_t chosen = corner;
            T value = plane[corner];
            for (int64_t i = 0; i < sizes[2]; ++i) {
              for (int64_t j = 0; j < sizes[3]; ++j) {
                const int64_t at = corner + i * strides[2] + j * strides[3];
                const int64_t wins = (plane[at] > value) | (plane[at] != plane[at]);
                chosen += (at - chosen) & -wins, value = plane[chosen];
              }
            }
            best[column] = value, place[column] = chosen;
          }
        }
      }
      return true;
    };
  });
}

void max_pool_backward(Builder& node) {
  const View grad = node.dense(node.tensor("grad_output")), indices = node.tensor("indices"),
             to = node.result();
  expect(to.dim() == 4 && is_dense(to) && is_dense(indices) && indices.sizes == grad.sizes &&
         indices.dtype == at::kLong && to.dtype == node.dtype);
  const int64_t planes = to.sizes[0] * to.sizes[1], area = to.count() / planes,
                count = grad.count() / planes;
  node.kernel("max pool backward", {grad, indices}, {to}, true, [&]<class T> {
    return [=](const Memory& memory) {
      const T* from = address_of(grad).in<T>(memory);
      const int64_t* place = address_of(indices).in<int64_t>(memory);
      T* const sums = address_of(to).in<T>(memory);
      std::fill_n(sums, planes * area, T(0));
      for (int64_t p = 0; p < planes; ++p) {
        for (int64_t i = 0; i < count; ++i, ++place) {
          if (*place < 0 || *place >= area) return false;
          sums[p * area + *place] += *from++;
        }
      }
      return true;
    };
  });
}

}  // namespace

Rules window_rules() {
  return {{"convolution", convolution},
          {"convolution_backward", convolution_backward},
          {"avg_pool2d", avg_pool},
          {"avg_pool2d_backward", avg_pool_backward},
          {"max_pool2d_with_indices", max_pool},
          {"max_pool2d_with_indices_backward", max_pool_backward}};
}

}  // namespace opsmith::plan
