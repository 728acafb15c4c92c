// libtorch's fused Adam, as a loop for each parameter.
#include "plan/lower/builder.h"

namespace opsmith::plan {
namespace {

template <bool is_decoupled>
void adam(Builder& node) {
  expect(node.find("self")->is_written && !node.has("grad_scale") && !node.has("found_inf"));
  const double beta1 = node.number("beta1"), beta2 = node.number("beta2");
  const double decay = node.number("weight_decay");
  const Expr lr = node.operand("lr");
  const std::vector<View>& parameters = node.tensors("self");
  const auto item = [&](const char* list, size_t i) {
    expect(node.tensors(list).size() == parameters.size());
    return node.tensors(list)[i];
  };

  // What depends only on the rate and the step counts comes first, so that it is all one loop.
  node.dtype = at::kDouble;
  const View kept = node.stored(1.0 - lr * decay, {});
  std::vector<std::pair<View, View>> corrections;
  for (size_t i = 0; i < parameters.size(); ++i) {
    const View step = reshaped(item("state_steps", i), {});
    const auto share = [&](double beta) { return 1.0 - exp(std::log(beta) * step); };
    expect(beta1 > 0 && beta2 > 0);
    corrections.emplace_back(node.stored(lr / share(beta1), {}),
                             node.stored(1.0 / sqrt(share(beta2)), {}));
  }

  for (size_t i = 0; i < parameters.size(); ++i) {
    const View &parameter = parameters[i], mean = item("exp_avgs", i),
               squares = item("exp_avg_sqs", i);
    node.dtype = parameter.dtype;
    expect(node.dtype == at::kFloat || node.dtype == at::kDouble);
    Expr grad = item("grads", i) * (node.flag("maximize") ? -1.0 : 1.0);
    if (!is_decoupled && decay != 0) grad = grad + parameter * decay;
    node.assign(mean, mean + (1 - beta1) * (grad - mean));
    node.assign(squares, squares * beta2 + (1 - beta2) * grad * grad);
    const View spread = node.flag("amsgrad") ? item("max_exp_avg_sqs", i) : squares;
    if (node.flag("amsgrad")) node.assign(spread, Expr(Op::max_, {spread, squares}));
    const auto& [rate, scale] = corrections[i];
    const Expr start = is_decoupled && decay != 0 ? parameter * kept : Expr(parameter);
    node.assign(parameter, start - rate * mean / (sqrt(spread) * scale + node.number("eps")));
  }
}

}  // namespace

Rules optimizer_rules() { return {{"_fused_adam", adam<false>}, {"_fused_adamw", adam<true>}}; }

}  // namespace opsmith::plan
