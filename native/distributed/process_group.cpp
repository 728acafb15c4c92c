#include "distributed/process_group.h"

#include <ATen/ops/view_as_real.h>

#include <torch/csrc/distributed/c10d/PrefixStore.hpp>

#include "distributed/backends.h"
#include "runtime/accelerator.h"

namespace opsmith::distributed {
namespace {

// The back ends walk raw memory, so each tensor travels as a contiguous, real one.
struct Staged {
  explicit Staged(const at::Tensor& tensor) {
    TORCH_CHECK_VALUE(tensor.layout() == at::kStrided, "collectives need dense tensors");
    target = tensor.detach();
    dense = target.resolve_conj().resolve_neg().contiguous();
    wire = dense.is_complex() ? at::view_as_real(dense) : dense;
  }

  void write_back() const {
    if (!dense.is_same(target)) target.copy_(dense);
    if (!target.is_inference()) target.unsafeGetTensorImpl()->bump_version();
  }

  at::Tensor target, dense, wire;
};

class Collective : public Work {
 public:
  Collective(c10::intrusive_ptr<c10d::Work> work, std::vector<Staged> outputs, int64_t divisor = 1)
      : work_(std::move(work)), outputs_(std::move(outputs)), divisor_(divisor) {}

  void wait() override {
    const std::scoped_lock lock(mutex_);
    if (work_) work_->wait();
    for (const Staged& output : std::exchange(outputs_, {})) {
      if (divisor_ != 1) output.wire.div_(divisor_);
      output.write_back();
    }
  }

  bool is_completed() override {
    if (work_ && !work_->isCompleted()) return false;
    wait();
    return true;
  }

 private:
  std::mutex mutex_;
  c10::intrusive_ptr<c10d::Work> work_;
  std::vector<Staged> outputs_;
  int64_t divisor_;
};

c10d::ReduceOp reduction(opsmith_reduce_op op) {
  switch (op) {
    case OPSMITH_REDUCE_OP_PRODUCT:
      return c10d::ReduceOp::PRODUCT;
    case OPSMITH_REDUCE_OP_MAX:
      return c10d::ReduceOp::MAX;
    case OPSMITH_REDUCE_OP_MIN:
      return c10d::ReduceOp::MIN;
    default:
      return c10d::ReduceOp::SUM;
  }
}

}  // namespace

struct ProcessGroup::Connections {
  c10d::Backend& serving(const at::Tensor& tensor) const {
    TORCH_CHECK_VALUE(tensor.is_cuda() || (tensor.is_cpu() && gloo), "the ", gloo ? "gloo" : "nccl",
                      " back end cannot carry a tensor on ", tensor.device());
    return tensor.is_cuda() && nccl ? *nccl : *gloo;
  }

  StorePointer store;
  BackendPointer gloo, nccl;
};

ProcessGroup::ProcessGroup(opsmith_backend backend, std::string_view address, int64_t port,
                           int64_t rank, int64_t size, double timeout_seconds, bool store_exists)
    : connections_(std::make_unique<Connections>()), rank_(rank), size_(size) {
  TORCH_CHECK_VALUE(0 <= rank && rank < size && size <= INT32_MAX, "there is no rank ", rank,
                    " among ", size);
  TORCH_CHECK_VALUE(0 < port && port <= UINT16_MAX, "the port must be from 1 to 65535, not ", port);
  TORCH_CHECK_VALUE(timeout_seconds >= 0.001 && timeout_seconds <= 1e6,
                    "the timeout must be from a millisecond to a million seconds, not ",
                    timeout_seconds);
  if (backend != OPSMITH_BACKEND_GLOO) native::require_cuda();
  const Timeout timeout(static_cast<int64_t>(timeout_seconds * 1000));
  connections_->store =
      connect_store(std::string(address), port, rank == 0 && !store_exists, size, timeout);
  const auto keys_of = [&](const char* device) {
    const std::string prefix = c10::str("default_pg/", kGroupName, "//", device, "/");
    return c10::make_intrusive<c10d::PrefixStore>(prefix, connections_->store);
  };
  if (backend != OPSMITH_BACKEND_NCCL)
    connections_->gloo = make_gloo(keys_of("cpu"), rank, size, timeout);
#ifdef OPSMITH_WITH_CUDA
  if (backend != OPSMITH_BACKEND_GLOO)
    connections_->nccl = make_nccl(keys_of("cuda"), rank, size, timeout);
#endif
}

ProcessGroup::~ProcessGroup() {
  try {
    if (connections_->nccl) connections_->nccl->shutdown();
  } catch (const std::exception& error) {
    TORCH_WARN("NCCL did not shut down cleanly: ", error.what());
  }
}

std::shared_ptr<Work> ProcessGroup::all_reduce(const at::Tensor& tensor, opsmith_reduce_op op) {
  // Not every Gloo can average, so the sum is divided afterwards.
  const bool averages = op == OPSMITH_REDUCE_OP_AVG;
  TORCH_CHECK_VALUE(!averages || tensor.is_floating_point() || tensor.is_complex(),
                    "cannot average ", tensor.scalar_type());
  TORCH_CHECK_VALUE(!tensor.is_complex() || averages || op == OPSMITH_REDUCE_OP_SUM,
                    "complex tensors can only be summed or averaged");
  const Staged staged(tensor);
  std::vector<at::Tensor> tensors{staged.wire};
  c10d::AllreduceOptions options;
  options.reduceOp = reduction(op);
  return std::make_shared<Collective>(connections_->serving(tensor).allreduce(tensors, options),
                                      std::vector{staged}, averages ? size_ : 1);
}

std::shared_ptr<Work> ProcessGroup::broadcast(const at::Tensor& tensor, int64_t source) {
  TORCH_CHECK_VALUE(0 <= source && source < size_, "there is no rank ", source, " among ", size_);
  const Staged staged(tensor);
  std::vector<at::Tensor> tensors{staged.wire};
  c10d::BroadcastOptions options;
  options.rootRank = source;
  return std::make_shared<Collective>(
      connections_->serving(tensor).broadcast(tensors, options),
      source == rank_ ? std::vector<Staged>() : std::vector{staged});
}

std::shared_ptr<Work> ProcessGroup::all_gather(at::TensorList outputs, const at::Tensor& tensor) {
  TORCH_CHECK_VALUE(std::ssize(outputs) == size_, "there are ", size_, " ranks, but ",
                    outputs.size(), " outputs");
  std::vector<Staged> staged;
  std::vector<std::vector<at::Tensor>> lists(1);
  for (const at::Tensor& output : outputs) {
    TORCH_CHECK_VALUE(output.sizes() == tensor.sizes() && output.dtype() == tensor.dtype() &&
                          output.device() == tensor.device(),
                      "each output must have the shape, dtype and device of the tensor");
    lists[0].push_back(staged.emplace_back(output).wire);
  }
  std::vector<at::Tensor> inputs{Staged(tensor).wire};
  return std::make_shared<Collective>(connections_->serving(tensor).allgather(lists, inputs),
                                      std::move(staged));
}

std::shared_ptr<Work> ProcessGroup::barrier() {
  const BackendPointer& backend = connections_->nccl ? connections_->nccl : connections_->gloo;
  return std::make_shared<Collective>(backend->barrier(), std::vector<Staged>());
}

}  // namespace opsmith::distributed
