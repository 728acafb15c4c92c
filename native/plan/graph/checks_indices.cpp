// Ops that make addresses from their arguments or from the elements of a tensor.
#include "abi/watcher.h"
#include "memory/overlap.h"
#include "ops/guards.h"
#include "plan/graph/checks.h"

namespace opsmith::plan::checks {
namespace {

void forgo_replay(const std::string& reason) {
  if (recording::Watcher* const found = recording::watcher()) found->obstruct(reason);
}

void check_offsets(const Given& given, bool has_end) {
  const at::Tensor indices = given.tensor("indices"), offsets = given.tensor("offsets");
  TORCH_CHECK(indices.dim() == 1 && offsets.dim() == 1 && offsets.numel() >= has_end,
              "`indices` and `offsets` must each have one dimension");
  guards::bags(indices, offsets);
  if (given.op.stem != "embedding_bag") given.expect_dense({"indices", "offsets"});
  if (offsets.numel() == 0) return;
  const at::Tensor starts = offsets.to(at::kLong), last = starts.select(0, -1);
  const at::Tensor is_bad =
      starts.slice(0, 1)
          .lt(starts.slice(0, 0, -1))
          .any()
          .logical_or(starts.select(0, 0).ne(0))
          .logical_or(has_end ? last.ne(indices.numel()) : last.gt(indices.numel()));
  TORCH_CHECK(!is_bad.item<bool>(), "`offsets` must rise from 0 to ", has_end ? "" : "at most ",
              indices.numel());
}

}  // namespace

void strided_view(const Given& given) {
  const auto sizes = given.integers("size"), strides = given.integers("stride");
  const at::Tensor self = given.op.stem.starts_with("as_") ? given.tensor("self") : at::Tensor();
  const int64_t start = self.defined() ? self.storage_offset() : 0;
  const int64_t offset = given.has("storage_offset") ? given.integer("storage_offset") : start;
  guards::view_extent(sizes, strides, offset);
  if (!self.defined()) return;
  double last = offset - start;
  for (size_t d = 0; d < std::min(sizes.size(), strides.size()); ++d) {
    last += double(sizes[d] - 1) * double(strides[d]);
  }
  // The next call's tensor need not have memory around it.
  if (offset < start || last * self.itemsize() >= native::reach_of(self)) {
    forgo_replay(given.op.name + " reaches outside its input");
  }
}

// Growing would move memory that a recording has the address of, and a failure to grow leaves the
// tensor with its new sizes.
void resize(const Given& given) {
  const at::Tensor self = given.tensor("self");
  const std::vector<int64_t> sizes =
      given.has("size") ? given.integers("size") : given.tensor("the_template").sizes().vec();
  TORCH_CHECK(self.is_non_overlapping_and_dense(), "only a dense tensor can be resized");
  TORCH_CHECK(std::ranges::all_of(sizes, [](int64_t size) { return size >= 0; }),
              "a size is negative");
  const int64_t count = c10::multiply_integers(sizes);
  if (count <= self.numel()) return;
  TORCH_CHECK(self.storage().nbytes() == 0 && self.storage().resizable(),
              "only an empty tensor can grow");
  recording::Unseen(), self.new_empty(self.storage_offset() + count);
}

void masked_index(const Given& given) {
  TORCH_CHECK(std::ssize(given.tensors("indices")) <= given.tensor("self").dim(),
              "there are more indices than dimensions");
}

// The CPU's kernel passes over other indices, unless it counts them.
void embedding_backward(const Given& given) {
  if (given.tensor("indices").is_cpu() && !given.flag("scale_grad_by_freq")) return;
  given.expect_indices("indices", given.integer("num_weights"));
}

void bags(const Given& given) {
  const at::Tensor weight = given.tensor("weight");
  TORCH_CHECK(weight.dim() == 2 && weight.numel() > 0, "no weight has the shape ", weight.sizes());
  check_offsets(given, given.flag("include_last_offset"));
  // Not every kernel looks at an index that equals `padding_idx`, or that is in a bag of its own.
  given.expect_indices("indices", weight.size(0));
}

void bags_backward(const Given& given) {
  const at::Tensor gradient = given.tensor("grad"), weight = given.tensor("weight");
  const int64_t offsets = given.tensor("offsets").numel(), count = given.tensor("indices").numel();
  TORCH_CHECK(!given.flag("sparse"), "a sparse gradient needs trusted=True");
  TORCH_CHECK(gradient.dim() == 2 && gradient.size(1) > 0 &&
                  (gradient.size(0) == offsets || gradient.size(0) == offsets - 1),
              "a gradient of the shape ", gradient.sizes(), " does not fit ", offsets, " offsets");
  const int64_t bags = gradient.size(0);
  check_offsets(given, /*has_end=*/bags < offsets);
  const int64_t rows = weight.defined() ? weight.size(0) : given.integer("num_weights");
  given.expect_shape("weight", {rows, gradient.size(1)}), given.expect_indices("indices", rows);
  given.expect_shape("per_sample_weights", {count});
  if (given.tensor("offset2bag").numel() > 0) given.expect_shape("offset2bag", {count});
  given.expect_indices("offset2bag", bags), given.expect_dense({"offset2bag", "bag_size"});
  if (weight.defined() || given.integer("mode") == 0) return;
  const at::Tensor sizes = given.tensor("bag_size");
  TORCH_CHECK(sizes.dim() == 1 && sizes.numel() >= bags,
              "`bag_size` must have a size for each bag");
  if (given.integer("mode") != 2) return;
  given.expect_shape("maximum_indices", gradient.sizes());
  if (!gradient.is_cpu()) given.expect_indices("maximum_indices", rows, -1);
}

// Only the kernels that reduce check the classes.
void nll_backward(const Given& given) {
  const torch::jit::Stack results = given.forward({}, "_forward");
  const at::Tensor self = given.tensor("self");
  given.expect_like("grad_output", results[0]), given.expect_like("total_weight", results[1]);
  if (given.integer("reduction") != 0) return;
  given.expect_indices("target", self.size(self.dim() > 1), given.integer("ignore_index"));
}

void ctc(const Given& given) {
  const at::Tensor log_probs = given.tensor("log_probs"), targets = given.tensor("targets");
  TORCH_CHECK(log_probs.numel() > 0, "`log_probs` is empty");
  if (!given["target_lengths"].isTensor()) {
    return guards::ctc_targets(log_probs, targets, given.integers("target_lengths"));
  }
  if (given.op.stem != "ctc_loss") forgo_replay(given.op.name + " has a size that depends on data");
  given.expect_indices("target_lengths", INT32_MAX);
  guards::ctc_targets(log_probs, targets, given.tensor("target_lengths"));
}

void ctc_backward(const Given& given) {
  const torch::jit::Stack results = given.forward();
  given.expect_like("grad", results[0]), given.expect_like("neg_log_likelihood", results[0]);
  given.expect_like("log_alpha", results[1]);
  ctc(given);
}

// The kernel checks their sum, and meets a negative one after it has written the others.
void repeats(const Given& given) { given.expect_indices("repeats", INT32_MAX); }

void lu_pivots(const Given& given) {
  guards::lu_pivots(given.tensor("LU_data"), given.tensor("LU_pivots"),
                    given.flag("unpack_pivots"));
}

void ldl_pivots(const Given& given) { guards::ldl_pivots(given.tensor("pivots")); }

}  // namespace opsmith::plan::checks
