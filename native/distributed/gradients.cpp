#include "distributed/gradients.h"

#include <ATen/ops/cat.h>
#include <ATen/ops/empty_like.h>
#include <torch/csrc/autograd/engine.h>

#include "autograd/graph.h"

namespace opsmith::distributed {
namespace {

// The first bucket is full at `first_bytes`.
std::vector<Bucket> buckets_of(at::TensorList parameters, int64_t bytes, int64_t first_bytes) {
  TORCH_CHECK_VALUE(bytes > 0, "a bucket's size must be positive");
  std::vector<Bucket> buckets;
  for (const at::Tensor& parameter : parameters) {
    if (!parameter.requires_grad()) continue;
    const auto takes_it = [&](const Bucket& bucket) {
      const at::Tensor& first = bucket.parameters[0];
      return bucket.bytes < (&bucket == buckets.data() ? first_bytes : bytes) &&
             first.dtype() == parameter.dtype() && first.device() == parameter.device();
    };
    const auto open = std::find_if(buckets.begin(), buckets.end(), takes_it);
    Bucket& bucket = open == buckets.end() ? buckets.emplace_back() : *open;
    bucket.parameters.push_back(parameter);
    bucket.bytes += static_cast<int64_t>(parameter.nbytes());
  }
  return buckets;
}

}  // namespace

void Bucket::send(ProcessGroup& group) {
  const c10::NoGradGuard no_grad;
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

void Bucket::receive() {
  const c10::NoGradGuard no_grad;
  const at::Tensor means = std::move(flat);
  std::exchange(work, nullptr)->wait();
  int64_t start = 0, flag = means.numel() - std::ssize(parameters);
  for (const at::Tensor& parameter : parameters) {
    const at::Tensor mean = means.narrow(0, start, parameter.numel()).view(parameter.sizes());
    at::Tensor& grad = parameter.mutable_grad();
    if (grad.defined() && grad.layout() == at::kStrided) {
      grad.copy_(mean);
    } else if (means[flag].is_nonzero()) {
      grad = at::empty_like(parameter).copy_(mean);
    }
    start += parameter.numel();
    ++flag;
  }
}

void average_gradients(ProcessGroup& group, at::TensorList parameters, int64_t bucket_bytes) {
  std::vector<Bucket> buckets = buckets_of(parameters, bucket_bytes, bucket_bytes);
  for (Bucket& bucket : buckets) bucket.send(group);
  for (Bucket& bucket : buckets) bucket.receive();
}

// A hook's context.
struct Reducer::Place {
  static opsmith_error* run(void* context, const opsmith_tensor_list*, const opsmith_tensor_list*,
                            opsmith_tensor**, int64_t) try {
    const Place& place = *static_cast<Place*>(context);
    if (const auto reducer = place.reducer.lock()) reducer->note(place.bucket, place.number);
    return nullptr;
  } catch (...) {
    return current_error();
  }

  std::weak_ptr<Reducer> reducer;
  size_t bucket, number;
};

std::shared_ptr<Reducer> Reducer::make(ProcessGroup& group, at::TensorList parameters,
                                       int64_t bucket_bytes) {
  const auto made = std::make_shared<Reducer>();
  made->group_ = group.weak_from_this();
  // Gradients arrive roughly from the last layer to the first. A small first bucket leaves early.
  const std::vector<at::Tensor> arriving(parameters.rbegin(), parameters.rend());
  made->buckets_ = buckets_of(arriving, bucket_bytes, std::min<int64_t>(bucket_bytes, 1 << 20));
  for (size_t b = 0; b < made->buckets_.size(); ++b) {
    for (size_t n = 0; const at::Tensor& parameter : made->buckets_[b].parameters) {
      made->hooks_.push_back(
          native::add_accumulation_hook(parameter, Place::run, new Place{made, b, n++},
                                        [](void* place) { delete static_cast<Place*>(place); }));
    }
  }
  return made;
}

Reducer::~Reducer() {
  for (const auto& hook : hooks_) hook->remove();
}

void Reducer::prepare(bool averages) {
  const std::scoped_lock lock(mutex_);
  averages_ = averages;
  pass_.reset();
}

std::shared_ptr<ProcessGroup> Reducer::group() const {
  const auto group = group_.lock();
  TORCH_CHECK(group, "the gradients cannot be averaged, since the process group was destroyed");
  return group;
}

void Reducer::note(size_t bucket, size_t number) {
  const std::scoped_lock lock(mutex_);
  if (!averages_) return;
  if (!pass_) {
    pass_.emplace(Pass());
    for (const Bucket& each : buckets_) pass_->arrived.emplace_back(each.parameters.size());
    torch::autograd::Engine::get_default_engine().queue_callback(
        [self = shared_from_this()] { self->finish(); });
  }
  pass_->is_stale |= bucket < pass_->sent;
  pass_->arrived[bucket][number] = true;
  // Every rank sends in the same order, whatever order its gradients come in.
  while (pass_->sent < buckets_.size() &&
         std::ranges::all_of(pass_->arrived[pass_->sent], [](bool has) { return has; })) {
    buckets_[pass_->sent++].send(*group());
  }
}

void Reducer::finish() {
  const std::scoped_lock lock(mutex_);
  if (!pass_) return;
  const size_t sent = pass_->is_stale ? 0 : pass_->sent;
  pass_.reset();
  for (size_t b = sent; b < buckets_.size(); ++b) buckets_[b].send(*group());
  for (Bucket& bucket : buckets_) bucket.receive();
}

}  // namespace opsmith::distributed
