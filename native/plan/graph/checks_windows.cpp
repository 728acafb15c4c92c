// Pooling, convolution, padding and resampling.
#include "abi/watcher.h"
#include "ops/guards.h"
#include "plan/graph/checks.h"

namespace opsmith::plan::checks {
namespace {

// As in max_pool2d.
int64_t rank_of(const Given& given) {
  return given.op.stem[given.op.stem.find_first_of("123")] - '0';
}

int64_t item_of(const std::vector<int64_t>& values, int64_t d, int64_t otherwise) {
  return values.empty() ? otherwise : values[std::min<size_t>(d, values.size() - 1)];
}

at::IntArrayRef plane_of(const Given& given, const at::Tensor& tensor) {
  const int64_t rank = rank_of(given);
  TORCH_CHECK(tensor.dim() > rank, "a tensor of the shape ", tensor.sizes(), " has no channels");
  return tensor.sizes().slice(tensor.dim() - rank);
}

void check_pooled(const Given& given, const torch::jit::Stack& results) {
  given.expect_like("grad_output", results[0]);
  if (!given.has("indices")) return;
  given.expect_like("indices", results[1]), given.expect_dense({"indices"});
  given.expect_indices("indices", c10::multiply_integers(plane_of(given, given.tensor("self"))));
}

void check_grid(const Given& given) {
  guards::differentiable_grid(given.tensor("input"), given.tensor("grid"),
                              given.integer("interpolation_mode"), given.integer("padding_mode"));
}

}  // namespace

void backward(const Given& given) {
  const bool is_target_saved = given.has("is_target");
  const torch::jit::Stack results = given.forward({}, is_target_saved ? "_forward" : "");
  given.expect_like("grad_output", results[0]);
  if (is_target_saved) given.expect_like("is_target", results[1]);
}

// A window that holds only padding gives an index outside the input, where a gradient then goes.
void max_pool(const Given& given) {
  const at::IntArrayRef plane = plane_of(given, given.tensor("self"));
  const auto kernel = given.integers("kernel_size"), padding = given.integers("padding"),
             dilation = given.integers("dilation");
  for (int64_t d = 0; d < std::ssize(plane); ++d) {
    const int64_t step = item_of(dilation, d, 1);
    TORCH_CHECK(item_of(kernel, d, 1) * step <= INT32_MAX / 4, "a window is too wide");
    TORCH_CHECK(item_of(padding, d, 0) == 0 || step <= plane[d], "with padding, a dilation of ",
                step, " can miss all ", plane[d], " elements");
  }
}

void max_pool_backward(const Given& given) { check_pooled(given, given.forward()); }

void adaptive_pool_backward(const Given& given) {
  const at::Tensor gradient = given.tensor("grad_output");
  check_pooled(given, given.forward({{"output_size", plane_of(given, gradient).vec()}}));
}

void fractional_pool(const Given& given) {
  guards::fractions(given.tensor("self"), given.tensor("random_samples"),
                    given.integers("kernel_size"), given.integers("output_size"));
}

void fractional_pool_backward(const Given& given) {
  const at::Tensor self = given.tensor("self");
  const int64_t rank = std::ssize(plane_of(given, self));
  const int64_t batch = self.dim() > rank + 1 ? self.size(0) : 1;
  const at::Tensor samples = self.new_zeros({batch, self.size(-rank - 1), rank});
  check_pooled(given, given.forward({{"random_samples", samples}}));
}

void grid(const Given& given) {
  const bool is_tracked =
      given.tensor("input").requires_grad() || given.tensor("grid").requires_grad();
  if (given.is_grad_enabled && is_tracked) check_grid(given);
}

void grid_backward(const Given& given) { backward(given), check_grid(given); }

void convolution(const Given& given) {
  const at::Tensor weight = given.tensor("weight");
  const int64_t rank = weight.dim() - 2;
  TORCH_CHECK(rank >= 1 && rank <= 3 && weight.size(0) > 0 &&
                  c10::multiply_integers(weight.sizes().slice(2)) > 0,
              "no weight has the shape ", weight.sizes());
  TORCH_CHECK(given.integer("groups") > 0, "`groups` must be positive");
  for (const auto& [name, least] :
       {std::pair("stride", 1), {"dilation", 1}, {"padding", 0}, {"output_padding", 0}}) {
    if (!given.has(name) || given[name].isString()) continue;
    const std::vector<int64_t> values = given.integers(name);
    TORCH_CHECK(
        (values.size() == 1 || std::ssize(values) == rank) && std::ranges::min(values) >= least,
        '`', name, "` must have 1 or ", rank, " items, each at least ", least);
  }
  const at::Tensor input = given.tensor("input");
  TORCH_CHECK(input.dim() > rank, "the input has too few dimensions for its weight");
  const auto padding =
      given["padding"].isString() ? std::vector<int64_t>() : given.integers("padding");
  const auto stride = given.integers("stride"), dilation = given.integers("dilation"),
             extra = given.integers("output_padding");
  const bool is_transposed =
      given.flag("transposed") || given.op.stem.starts_with("conv_transpose");
  for (int64_t d = 0; d < rank; ++d) {
    const int64_t step = item_of(stride, d, 1), gap = item_of(dilation, d, 1);
    // oneDNN sizes its scratch space by these, and a second derivative swaps the first two.
    const int64_t most = std::max<int64_t>(input.size(d - rank) + weight.size(d + 2), 1 << 14);
    TORCH_CHECK(std::max({step, gap, item_of(padding, d, 0)}) <= most,
                "a stride, a dilation or a padding is beyond the limit of ", most);
    const int64_t spread = is_transposed ? step * input.size(d - rank) : 0;
    TORCH_CHECK(spread + gap * weight.size(d + 2) <= INT32_MAX / 4, "a window is too wide");
    TORCH_CHECK(!is_transposed || item_of(extra, d, 0) < std::max(step, gap),
                "`output_padding` must be less than `stride` or `dilation`");
  }
}

void convolution_backward(const Given& given) {
  given.expect_like("grad_output", given.forward()[0]);
}

// A kernel finds its source from the scale alone.
void upsample(const Given& given) {
  const std::vector<int64_t> input = given.has("self") ? given.tensor("self").sizes().vec()
                                                       : given.integers("input_size"),
                             output = given.integers("output_size");
  const int64_t rank = rank_of(given);
  TORCH_CHECK(std::ssize(input) == rank + 2 && std::ssize(output) == rank, "no input of the shape ",
              input, " gives the size ", output);
  for (int64_t d = 0; d < rank; ++d) {
    const c10::IValue& value = given.values[given.values.size() - rank + d];
    if (value.isNone() || value.toDouble() <= 0) continue;
    const double scale = value.toDouble();
    TORCH_CHECK(scale <= INT32_MAX && output[d] <= input[d + 2] * scale * (1 + 1e-6), "a scale of ",
                scale, " does not take ", input[d + 2], " to ", output[d]);
  }
}

void unfold_backward(const Given& given) {
  const recording::Unseen unseen;
  const at::Tensor input =
      given.tensor("grad_in").new_empty({}).expand(given.integers("input_sizes"));
  given.expect_like("grad_in", given.forward({{"self", input}, {"dimension", given["dim"]}})[0]);
}

}  // namespace opsmith::plan::checks
