// Layer, group and batch normalisation. They differ only in the dimensions that they average.
#include "plan/lower/builder.h"

namespace opsmith::plan {
namespace {

struct Norm {
  // `sizes` is how the input is seen. The statistics are over `dims`, and the weight and the bias
  // are the same along `shared`.
  Norm(Builder& node, at::IntArrayRef sizes, Dims dims, Dims shared)
      : node(node), x(as_input(node.tensor("input"), sizes)), dims(dims), shared(shared) {}

  View as_input(const View& view, at::IntArrayRef sizes) const {
    const bool is_alike = at::IntArrayRef(view.sizes) == sizes;
    return is_alike ? view : reshaped(node.dense(view), sizes);
  }
  View like(const View& view, Dims along) const {
    return view.buffer == kNoBuffer ? view : reshaped(view, reduced_sizes(x, along));
  }
  Expr affine(const char* name, double otherwise) const {
    return node.has(name) ? Expr(like(node.tensor(name), shared)) : otherwise;
  }
  View inverse_spread(const Expr& variance) const {
    return node.stored(1.0 / sqrt(variance + node.number("eps")), reduced_sizes(x, dims));
  }

  void normalise(const Expr& centred, const View& rstd) const {
    node.assign(reshaped(node.result(), x.sizes),
                centred * rstd * affine("weight", 1) + affine("bias", 0));
  }

  // Gives the mean and the variance.
  std::pair<View, View> forward() const {
    const Sizes kept = reduced_sizes(x, dims);
    const View mean = node.stored(node.mean(x, dims), kept);
    const View centred = node.stored(x - mean, x.sizes);
    const View variance = node.stored(node.mean(node.stored(square(centred), x.sizes), dims), kept);
    const View rstd = inverse_spread(variance);
    node.assign(like(node.result(1), dims), mean), node.assign(like(node.result(2), dims), rstd);
    normalise(centred, rstd);
    return {mean, variance};
  }

  void backward(const View& mean, const View& rstd, bool has_own_statistics) const {
    const View grad = as_input(node.tensor("grad_out"), x.sizes);
    const View normal = node.stored((x - mean) * rstd, x.sizes);
    const View weighted = node.stored(grad * affine("weight", 1), x.sizes);
    const View along = node.stored(weighted * normal, x.sizes);
    node.reduce(node.result(1), Reduction::sum, node.stored(grad * normal, x.sizes), shared);
    node.reduce(node.result(2), Reduction::sum, grad, shared);
    if (!node.result().is_defined()) return;
    const Expr slope = has_own_statistics
                           ? weighted - node.mean(weighted, dims) - normal * node.mean(along, dims)
                           : Expr(weighted);
    node.assign(reshaped(node.result(), x.sizes), slope * rstd);
  }

  void backward(const char* mean, const char* rstd) const {
    backward(like(node.tensor(mean), dims), like(node.tensor(rstd), dims), true);
  }

  Builder& node;
  View x;
  Dims dims, shared;
};

Norm layer_norm(Builder& node) {
  const View& x = node.tensor("input");
  const int64_t rows = x.dim() - node.literal("normalized_shape").toListRef().size();
  expect(rows >= 0 && rows < 64);
  const Dims leading = (Dims(1) << rows) - 1;
  return {node, x.sizes, ~leading, leading};
}

Norm group_norm(Builder& node) {
  const int64_t groups = node.integer("group");
  expect(groups > 0);
  return {node,
          {node.integer("N"), groups, node.integer("C") / groups, node.integer("HxW")},
          0b1100,
          0b1001};
}

Norm batch_norm(Builder& node) { return {node, node.tensor("input").sizes, ~Dims(2), ~Dims(2)}; }

void batch_norm_forward(Builder& node) {
  const Norm norm = batch_norm(node);
  const auto running = [&](const char* name) { return norm.like(node.tensor(name), norm.dims); };
  if (!node.flag("training")) {
    expect(node.result(1).buffer == kNoBuffer && node.result(2).buffer == kNoBuffer);
    return norm.normalise(norm.x - running("running_mean"),
                          norm.inverse_spread(running("running_var")));
  }
  const auto [mean, variance] = norm.forward();
  const double momentum = node.number("momentum"), count = count_of(norm.x, norm.dims);
  const auto follow = [&](const char* name, const Expr& now) {
    if (node.has(name)) node.assign(running(name), momentum * now + (1 - momentum) * running(name));
  };
  follow("running_mean", mean), follow("running_var", variance * (count / (count - 1)));
}

void batch_norm_backward(Builder& node) {
  const Norm norm = batch_norm(node);
  if (node.flag("train")) return norm.backward("save_mean", "save_invstd");
  norm.backward(norm.like(node.tensor("running_mean"), norm.dims),
                norm.inverse_spread(norm.like(node.tensor("running_var"), norm.dims)), false);
}

}  // namespace

Rules norm_rules() {
  return {{"native_layer_norm", [](Builder& node) { layer_norm(node).forward(); }},
          {"native_layer_norm_backward",
           [](Builder& node) { layer_norm(node).backward("mean", "rstd"); }},
          {"native_group_norm", [](Builder& node) { group_norm(node).forward(); }},
          {"native_group_norm_backward",
           [](Builder& node) { group_norm(node).backward("mean", "rstd"); }},
          {"native_batch_norm", batch_norm_forward},
          {"_native_batch_norm_legit", batch_norm_forward},
          {"_native_batch_norm_legit_no_training", batch_norm_forward},
          {"native_batch_norm_backward", batch_norm_backward}};
}

}  // namespace opsmith::plan
