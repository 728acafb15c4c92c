// Norms, attention, recurrent layers and the fused optimisers, whose kernels walk raw memory.
#include <ATen/ExpandUtils.h>

#include "ops/optimizers.h"
#include "ops/recurrent.h"
#include "plan/graph/checks.h"

namespace opsmith::plan::checks {
namespace {

int64_t channels_of(const Given& given) {
  const at::Tensor input = given.tensor("input");
  TORCH_CHECK(input.dim() >= 2, "an input of the shape ", input.sizes(), " has no channels");
  return input.size(1);
}

void expect_channels(const Given& given, std::initializer_list<const char*> names) {
  const int64_t channels = channels_of(given);
  TORCH_CHECK(channels > 0, "the input has no channels");
  for (const char* name : names) given.expect_shape(name, {channels});
}

void expect_count(const Given& given, const char* name, int64_t count) {
  TORCH_CHECK(!given.has(name) || given.tensor(name).numel() == count, '`', name, "` must have ",
              count, " elements, not ", given.tensor(name).numel());
}

int64_t gates_of(const Given& given) {
  return given.op.stem.starts_with("lstm") ? 4 : given.op.stem.starts_with("gru") ? 3 : 1;
}

void check_fused_numbers(const Given& given) {
  for (const char* name : {"grad_scale", "found_inf"}) expect_count(given, name, 1);
  if (given["lr"].isTensor()) expect_count(given, "lr", 1);
  for (const at::Tensor& step : given.tensors("state_steps")) {
    TORCH_CHECK(step.numel() == 1, "each of `state_steps` must have one element");
  }
}

}  // namespace

void batch_norm(const Given& given) {
  expect_channels(given, {"weight", "bias", "running_mean", "running_var"});
  given.expect_dense({"weight", "bias", "running_mean", "running_var", "save_mean", "save_invstd"});
  if (given.is_grad_enabled && given.op.stem.find("native") != std::string::npos) {
    for (const char* name : {"input", "weight", "bias"}) {
      TORCH_CHECK(given.tensor("input").numel() > 0 || !given.has(name) ||
                      !given.tensor(name).requires_grad(),
                  "it has no gradient for an empty input");
    }
  }
  const bool has_statistics = given.has("running_mean");
  TORCH_CHECK(has_statistics == given.has("running_var") &&
                  (has_statistics || given.flag("training") || given.flag("train")),
              "it needs both running statistics, or in training neither");
}

void batch_norm_backward(const Given& given) {
  batch_norm(given);
  given.expect_like("grad_out", given["input"]);
  TORCH_CHECK(given.tensor("input").numel() > 0, "the input is empty");
  if (!given.flag("train")) return;
  TORCH_CHECK(given.has("save_mean") && given.has("save_invstd"), "it needs the saved statistics");
  expect_channels(given, {"save_mean", "save_invstd"});
}

void layer_norm_backward(const Given& given) {
  const torch::jit::Stack results = given.forward({{"eps", 1.0}});
  given.expect_like("grad_out", results[0]);
  expect_count(given, "mean", results[1].toTensor().numel());
  expect_count(given, "rstd", results[2].toTensor().numel());
  given.expect_dense({"mean", "rstd"});
}

void group_norm(const Given& given) {
  expect_channels(given, {"weight", "bias"});
  const int64_t groups = given.integer(given.has("group") ? "group" : "num_groups");
  const at::Tensor input = given.tensor("input");
  TORCH_CHECK(groups > 0 && input.size(1) % groups == 0, input.size(1), " channels do not make ",
              groups, " groups");
  if (!given.has("HxW")) return;
  TORCH_CHECK(given.integer("N") == input.size(0) && given.integer("C") == input.size(1) &&
                  given.integer("HxW") == c10::multiply_integers(input.sizes().slice(2)),
              "`N`, `C` and `HxW` are not those of the shape ", input.sizes());
  given.expect_dense({"weight", "bias", "grad_out", "mean", "rstd"});
  if (!given.has("grad_out")) return;
  given.expect_dense({"input"}), given.expect_like("grad_out", input);
  for (const char* name : {"mean", "rstd"}) given.expect_shape(name, {input.size(0), groups});
}

void weight_norm(const Given& given) {
  const at::Tensor v = given.tensor(given.has("v") ? "v" : "saved_v");
  const int64_t dim = given.integer("dim");
  TORCH_CHECK(v.dim() > 0 && v.numel() > 0, "no weight has the shape ", v.sizes());
  const bool is_whole = given.op.stem == "_weight_norm", is_outer = dim == 0 || dim == v.dim() - 1;
  TORCH_CHECK(is_whole || is_outer, "`dim` must be the first or the last");
  if (!is_outer) return;
  for (const char* name : {"g", "saved_g", "saved_norms"}) expect_count(given, name, v.size(dim));
  given.expect_like("grad_w", v);
  if (!is_whole) given.expect_dense({"v", "g", "grad_w", "saved_v", "saved_g", "saved_norms"});
}

void softmax_backward(const Given& given) {
  given.expect_shape("grad_output", given.tensor("output").sizes());
}

void noise(const Given& given) {
  given.expect_like("noise", given["self"]), given.expect_dense({"noise"});
}

void attention(const Given& given) {
  const at::Tensor query = given.tensor("query"), key = given.tensor("key"),
                   value = given.tensor("value");
  TORCH_CHECK(key.dim() >= 2 && value.dim() >= 2 && key.size(-2) == value.size(-2), "keys ",
              key.sizes(), " do not fit values ", value.sizes());
  TORCH_CHECK(
      !given.flag("enable_gqa") || (query.size(-3) > 0 && key.size(-3) > 0 && value.size(-3) > 0),
      "there are no heads to group");
}

// What nn.MultiheadAttention and nn.TransformerEncoderLayer call in evaluation.
void whole_attention(const Given& given) {
  const bool is_layer = given.has("src");
  const at::Tensor x = given.tensor(is_layer ? "src" : "query");
  const int64_t width = given.integer("embed_dim"),
                heads = given.integer(is_layer ? "num_heads" : "num_head");
  TORCH_CHECK(
      x.dim() == 3 && x.numel() > 0 && x.size(2) == width && heads > 0 && width % heads == 0,
      "an input of the shape ", x.sizes(), " does not have ", heads, " heads in a width of ",
      width);
  given.expect_like("key", x), given.expect_like("value", x);
  given.expect_shape("qkv_weight", {3 * width, width}), given.expect_shape("qkv_bias", {3 * width});
  given.expect_shape("proj_weight", {width, width}), given.expect_shape("proj_bias", {width});
  TORCH_CHECK(given.tensor("qkv_bias").dtype() == x.dtype(),
              "`qkv_bias` must have the input's dtype");
  if (!given.has("mask")) return;
  const int64_t batch = x.size(0), length = x.size(1),
                type = given.has("mask_type") ? given.integer("mask_type") : 2;
  const std::vector<int64_t> shapes[] = {
      {length, length}, {batch, length}, {batch, heads, length, length}};
  TORCH_CHECK(type >= 0 && type <= 2, "`mask_type` must be 0, 1 or 2, not ", type);
  given.expect_shape("mask", shapes[type]);
}

void flash_attention(const Given& given) {
  const at::Tensor query = given.tensor("query"), key = given.tensor("key");
  TORCH_CHECK(query.dim() == 4 && key.dim() == 4 && query.size(0) == key.size(0) &&
                  query.size(3) == key.size(3) && query.size(2) > 0 && key.size(2) > 0 &&
                  query.size(3) > 0 && key.size(1) > 0 && query.size(1) > 0 &&
                  query.size(1) % key.size(1) == 0,
              "queries ", query.sizes(), " do not fit keys ", key.sizes());
  given.expect_like("value", key), given.expect_like("out", query);
  given.expect_like("grad_out", query), given.expect_shape("logsumexp", query.sizes().slice(0, 3));
  for (const char* name : {"query", "key", "value", "out"}) {
    TORCH_CHECK(!given.has(name) || query.size(3) == 1 || given.tensor(name).stride(3) == 1,
                "the last dimension of `", name, "` must be contiguous");
  }
  if (!given.has("attn_mask")) return;
  const at::Tensor mask = given.tensor("attn_mask");
  const std::array scores{query.size(0), query.size(1), query.size(2), key.size(2)};
  TORCH_CHECK((mask.dim() == 2 || mask.dim() == 4) && at::is_expandable_to(mask.sizes(), scores),
              "a mask of the shape ", mask.sizes(), " does not fit ", at::IntArrayRef(scores));
}

void recurrent(const Given& given) {
  native::check_recurrent(gates_of(given), given.tensor("input"), given.tensors("hx"),
                          given.tensors("params"), given.flag("has_biases"),
                          given.integer("num_layers"), given.flag("bidirectional"),
                          given.flag("batch_first"));
}

// It takes for granted that the gates come apart into so many pieces.
void cell(const Given& given) {
  const at::Tensor input = given.tensor("input");
  for (const at::Tensor& state : given.tensors("hx")) {
    TORCH_CHECK(input.dim() == 2 && state.dim() == 2, "an input and a state have 2 dimensions");
    const int64_t rows = gates_of(given) * state.size(1);
    given.expect_shape("w_ih", {rows, input.size(1)});
    given.expect_shape("w_hh", {rows, state.size(1)});
  }
}

void lstm_layer(const Given& given) {
  const at::Tensor input = given.tensor("input");
  const int64_t hidden = given.integer("hidden_size"), rows = 4 * hidden;
  TORCH_CHECK(given.integer("mode") == 2 && given.integers("batch_sizes").empty(),
              "it is only for an LSTM, on sequences of one length");
  TORCH_CHECK(input.dim() == 3 && input.numel() > 0 && hidden > 0, "no layer has ", hidden,
              " units, and an input of the shape ", input.sizes());
  given.expect_shape("weight0", {rows, input.size(2)}),
      given.expect_shape("weight1", {rows, hidden});
  if (given.flag("has_biases"))
    given.expect_shape("weight2", {rows}), given.expect_shape("weight3", {rows});
  for (const char* name : {"hx_", "cx_"}) given.expect_shape(name, {input.size(1), hidden});
  given.expect_dense({"input", "hx_", "cx_"});
}

void lstm_layer_backward(const Given& given) {
  // The workspace, whose size only oneDNN knows, is made in grad mode.
  const c10::AutoGradMode with_workspace(true);
  const torch::jit::Stack results = given.forward({{"weight0", given["weight1"]},
                                                   {"weight1", given["weight2"]},
                                                   {"weight2", given["weight3"]},
                                                   {"weight3", given["weight4"]},
                                                   {"cx_", given["cx_tmp"]}});
  given.expect_like("output", results[0]), given.expect_like("grad_output", results[0]);
  given.expect_like("hy_", results[1]), given.expect_like("grad_hy", results[1]);
  given.expect_like("cy_", results[2]), given.expect_like("grad_cy", results[2]);
  given.expect_like("workspace", results[3]);
  given.expect_dense({"output", "hy_", "cy_", "workspace"});
}

void fused_adam(const Given& given) {
  check_fused_numbers(given);
  native::prepare_fused_adam(given.tensors("self"), given.tensors("grads"),
                             given.tensors("exp_avgs"), given.tensors("exp_avg_sqs"),
                             given.tensors("max_exp_avg_sqs"), given.tensors("state_steps"),
                             given.flag("amsgrad"), given.has("grad_scale"));
}

// SGD and Adagrad, which ask of their one list of state what Adam asks of its two.
void fused_step(const Given& given) {
  check_fused_numbers(given);
  const bool is_sgd = given.has("momentum");
  const auto parameters = given.tensors("self"),
             state = is_sgd && given["momentum"].toDouble() == 0
                         ? parameters
                         : given.tensors(is_sgd ? "momentum_buffer_list" : "state_sums");
  native::prepare_fused_adam(parameters, given.tensors("grads"), state, state, {},
                             is_sgd ? parameters : given.tensors("state_steps"), /*amsgrad=*/false,
                             given.has("grad_scale"));
}

}  // namespace opsmith::plan::checks
