// Matrix products, and attention.
#include <ATen/ops/ones.h>

#include "plan/lower/builder.h"

namespace opsmith::plan {
namespace {

constexpr double kMinusInfinity = -std::numeric_limits<double>::infinity();

View column(const View& vector) { return unsqueezed(vector, vector.dim()); }

// beta * self + alpha * product, where a beta of zero ignores even a NaN.
void add_product(Builder& node, const View& to, const View& self, const View& product) {
  const Expr scaled = node.number("alpha") * product;
  node.assign(to, node.number("beta") == 0 ? scaled : node.number("beta") * self + scaled);
}

void mm(Builder& node) { node.multiply(node.result(), node.tensor("self"), node.tensor("mat2")); }

void mv(Builder& node) {
  node.multiply(column(node.result()), node.tensor("self"), column(node.tensor("vec")));
}

void dot(Builder& node) {
  node.multiply(column(column(node.result())), unsqueezed(node.tensor("self"), 0),
                column(node.tensor("tensor")));
}

void addmm(Builder& node) {
  const View product = node.product(node.tensor("mat1"), node.tensor("mat2"));
  add_product(node, node.result(), node.tensor("self"), product);
}

void baddbmm(Builder& node) {
  const View product = node.product(node.tensor("batch1"), node.tensor("batch2"));
  add_product(node, node.result(), node.tensor("self"), product);
}

void addmv(Builder& node) {
  const View product = node.product(node.tensor("mat"), column(node.tensor("vec")));
  add_product(node, node.result(), node.tensor("self"), selected(product, 1, 0));
}

double attention_scale(const Builder& node) {
  return node.has("scale") ? node.number("scale")
                           : 1 / std::sqrt(node.tensor("query").sizes.back());
}

View attention_scores(Builder& node) {
  expect(node.tensor("query").dim() == 4 && node.number("dropout_p") == 0);
  const View products = node.product(node.tensor("query"), transposed(node.tensor("key")));
  Expr scores = products * attention_scale(node);
  if (node.has("attn_mask")) scores = scores + node.tensor("attn_mask");
  if (node.flag("is_causal")) {
    const at::Tensor is_past = at::ones({products.sizes[2], products.sizes[3]}, at::kFloat).tril();
    scores = where(node.constant(is_past), scores, kMinusInfinity);
  }
  return node.stored(scores, products.sizes);
}

// A query that may see no key gives zeros.
void attention(Builder& node) {
  constexpr Dims keys = 1 << 3;
  const View scores = attention_scores(node), highest = node.reduced(Reduction::max, scores, keys);
  const View shift =
      node.stored(where(equals(highest, kMinusInfinity), 0.0, highest), highest.sizes);
  const View weights = node.stored(exp(scores - shift), scores.sizes);
  const View sum = node.reduced(Reduction::sum, weights, keys);
  const View total = node.stored(where(equals(sum, 0.0), 1.0, sum), sum.sizes);
  node.assign(column(node.result(1)), shift + log(total));
  node.assign(node.result(0), node.product(weights, node.tensor("value")) / total);
}

void attention_backward(Builder& node) {
  const View scores = attention_scores(node), &grad = node.tensor("grad_out");
  const View weights = node.stored(exp(scores - column(node.tensor("logsumexp"))), scores.sizes);
  const View mean =
      node.reduced(Reduction::sum, node.stored(grad * node.tensor("out"), grad.sizes), 1 << 3);
  const View of_weights = node.product(grad, transposed(node.tensor("value")));
  const View of_scores =
      node.stored(weights * (of_weights - mean) * attention_scale(node), scores.sizes);
  node.multiply(node.result(0), of_scores, node.tensor("key"));
  node.multiply(node.result(1), transposed(of_scores), node.tensor("query"));
  node.multiply(node.result(2), transposed(weights), grad);
}

}  // namespace

Rules product_rules() {
  return {{"mm", mm},
          {"bmm", mm},
          {"mv", mv},
          {"dot", dot},
          {"addmm", addmm},
          {"baddbmm", baddbmm},
          {"addmv", addmv},
          {"_scaled_dot_product_flash_attention_for_cpu", attention},
          {"_scaled_dot_product_flash_attention_for_cpu_backward", attention_backward}};
}

}  // namespace opsmith::plan
