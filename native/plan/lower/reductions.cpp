// Sums and extremes, and what is made of a few of them.
#include "plan/lower/builder.h"

namespace opsmith::plan {
namespace {

constexpr double kInfinity = std::numeric_limits<double>::infinity();

// The operand of a reduction that keeps its dtype, and the result with the reduced dimensions.
struct Reduced {
  explicit Reduced(const Builder& node)
      : from(node.tensor("self")),
        dims(node.dims("dim", from)),
        to(reshaped(node.result(), reduced_sizes(from, dims))) {
    expect(from.dtype == node.dtype && to.dtype == node.dtype && !node.find("other"));
  }

  View from;
  Dims dims;
  View to;
};

template <Reduction::Kind kind>
void plain(Builder& node) {
  const auto [from, dims, to] = Reduced(node);
  node.reduce(to, kind, from, dims);
}

template <Reduction::Kind kind>
void of_all(Builder& node) {
  expect(!node.find("dim"));
  plain<kind>(node);
}

template <Reduction::Kind kind>
void of_flags(Builder& node) {
  const View& from = node.tensor("self");
  // For these alone, an empty list is no dimension.
  expect(from.dtype == at::kBool && (!node.has("dim") || node.literal("dim").isInt()));
  node.reduce(node.result(), kind, from, node.dims("dim", from));
}

void mean(Builder& node) {
  const auto [from, dims, to] = Reduced(node);
  node.assign(to, node.mean(from, dims));
}

template <bool takes_root>
void variance(Builder& node) {
  expect(node.find("correction"));
  const auto [from, dims, to] = Reduced(node);
  const double freedom =
      count_of(from, dims) - (node.has("correction") ? node.number("correction") : 1);
  expect(freedom > 0);  // libtorch warns of this.
  const View centre = node.stored(node.mean(from, dims), to.sizes);
  const Expr value =
      node.reduced(Reduction::sum, node.stored(square(from - centre), from.sizes), dims) / freedom;
  node.assign(to, takes_root ? sqrt(value) : value);
}

void vector_norm(Builder& node) {
  const auto [from, dims, to] = Reduced(node);
  // libtorch squares nothing for one element, which then cannot overflow.
  expect(node.number("ord") == 2 && count_of(from, dims) > 1);
  node.assign(to, sqrt(node.reduced(Reduction::sum, node.stored(square(from), from.sizes), dims)));
}

void logsumexp(Builder& node) {
  const auto [from, dims, to] = Reduced(node);
  const View highest = node.reduced(Reduction::max, from, dims);
  const View shift =
      node.stored(where(equals(Expr(Op::abs_, {highest}), kInfinity), 0.0, highest), to.sizes);
  node.assign(to, shift + log(node.reduced(Reduction::sum,
                                           node.stored(exp(from - shift), from.sizes), dims)));
}

enum Softmax { ordinary, logarithmic, safe };

template <Softmax kind>
void softmax(Builder& node) {
  const View &from = node.tensor("self"), &to = node.result();
  expect(from.dtype == node.dtype && to.dtype == node.dtype);
  const Dims dims = node.dims("dim", from);
  const View highest = node.reduced(Reduction::max, from, dims);
  const View shifted = node.stored(from - highest, from.sizes);
  const View weights = node.stored(exp(shifted), from.sizes);
  const View total = node.reduced(Reduction::sum, weights, dims);
  if (kind == logarithmic) return node.assign(to, shifted - node.stored(log(total), total.sizes));
  const Expr shares = weights * node.stored(1.0 / total, total.sizes);
  node.assign(to, kind == safe ? where(equals(highest, -kInfinity), 0.0, shares) : shares);
}

template <Softmax kind>
void softmax_backward(Builder& node) {
  const View &grad = node.tensor("grad_output"), &output = node.tensor("output");
  const Dims dims = node.dims("dim", grad);
  const View terms = kind == logarithmic ? grad : node.stored(grad * output, grad.sizes);
  const View total = node.reduced(Reduction::sum, terms, dims);
  node.assign(node.result(),
              kind == logarithmic ? grad - exp(output) * total : output * (grad - total));
}

void mse_loss(Builder& node) {
  const View& self = node.tensor("self");
  expect(self.sizes == node.tensor("target").sizes);
  const Expr each = square(self - node.tensor("target"));
  const int64_t reduction = node.integer("reduction");
  if (reduction == at::Reduction::None) return node.assign(node.result(), each);
  const View total = node.reduced(Reduction::sum, node.stored(each, self.sizes), ~Dims());
  node.assign(node.result(),
              reshaped(total, {}) / (reduction == at::Reduction::Mean ? self.count() : 1));
}

void mse_loss_backward(Builder& node) {
  const View& self = node.tensor("self");
  const double scale = 2.0 / (node.integer("reduction") == at::Reduction::Mean ? self.count() : 1);
  node.assign(node.result(), scale * (self - node.tensor("target")) * node.tensor("grad_output"));
}

}  // namespace

Rules reduction_rules() {
  return {{"sum", plain<Reduction::sum>},
          {"amax", plain<Reduction::max>},
          {"amin", plain<Reduction::min>},
          {"max", of_all<Reduction::max>},
          {"min", of_all<Reduction::min>},
          {"any", of_flags<Reduction::max>},
          {"all", of_flags<Reduction::min>},
          {"_is_any_true", of_flags<Reduction::max>},
          {"_is_all_true", of_flags<Reduction::min>},
          {"mean", mean},
          {"var", variance<false>},
          {"std", variance<true>},
          {"linalg_vector_norm", vector_norm},
          {"logsumexp", logsumexp},
          {"_softmax", softmax<ordinary>},
          {"_safe_softmax", softmax<safe>},
          {"_log_softmax", softmax<logarithmic>},
          {"_softmax_backward_data", softmax_backward<ordinary>},
          {"_log_softmax_backward_data", softmax_backward<logarithmic>},
          {"mse_loss", mse_loss},
          {"mse_loss_backward", mse_loss_backward}};
}

}  // namespace opsmith::plan
