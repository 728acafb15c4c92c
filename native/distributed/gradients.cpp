#include <ATen/ops/cat.h>
#include <ATen/ops/empty_like.h>

#include "autograd/graph.h"
#include "distributed/process_group.h"

namespace opsmith::distributed {
namespace {

// The gradients end to end, then one flag each for whether this rank has it. A rank without one
// sends zeros, so that every rank's bucket has the same size.
struct Bucket {
  void send(ProcessGroup& group) {
    std::vector<at::Tensor> pieces;
    for (const at::Tensor& parameter : parameters) {
      const at::Tensor& grad = native::grad_of(parameter);
      pieces.push_back(grad.defined() ? grad.to_dense().reshape(-1)
                                      : parameter.new_zeros(parameter.numel()));
    }
    pieces.push_back(parameters[0].new_ones(std::ssize(parameters)));
    for (size_t i = 0; i < parameters.size(); ++i) {
      if (!parameters[i].grad().defined()) pieces.back()[i].zero_();
    }
    // Dividing first keeps a 16-bit sum from overflowing.
    flat = at::cat(pieces).div_(group.size());
    work = group.all_reduce(flat, OPSMITH_REDUCE_OP_SUM);
  }

  void receive() const {
    work->wait();
    int64_t start = 0, flag = flat.numel() - std::ssize(parameters);
    for (const at::Tensor& parameter : parameters) {
      const at::Tensor mean = flat.narrow(0, start, parameter.numel()).view(parameter.sizes());
      at::Tensor& grad = parameter.mutable_grad();
      if (grad.defined() && grad.layout() == at::kStrided) {
        grad.copy_(mean);
      } else if (flat[flag].is_nonzero()) {
        grad = at::empty_like(parameter).copy_(mean);
      }
      start += parameter.numel();
      ++flag;
    }
  }

  std::vector<at::Tensor> parameters;
  int64_t bytes = 0;
  at::Tensor flat;
  std::shared_ptr<Work> work;
};

}  // namespace

void average_gradients(ProcessGroup& group, at::TensorList parameters, int64_t bucket_bytes) {
  TORCH_CHECK_VALUE(bucket_bytes > 0, "a bucket's size must be positive");
  const c10::NoGradGuard no_grad;
  std::vector<Bucket> buckets;
  for (const at::Tensor& parameter : parameters) {
    if (!parameter.requires_grad()) continue;
    const auto takes_it = [&](const Bucket& bucket) {
      const at::Tensor& first = bucket.parameters[0];
      return bucket.bytes < bucket_bytes && first.dtype() == parameter.dtype() &&
             first.device() == parameter.device();
    };
    const auto open = std::find_if(buckets.begin(), buckets.end(), takes_it);
    Bucket& bucket = open == buckets.end() ? buckets.emplace_back() : *open;
    bucket.parameters.push_back(parameter);
    bucket.bytes += static_cast<int64_t>(parameter.nbytes());
  }
  for (Bucket& bucket : buckets) bucket.send(group);
  for (const Bucket& bucket : buckets) bucket.receive();
}

}  // namespace opsmith::distributed
