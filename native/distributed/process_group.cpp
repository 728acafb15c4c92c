#include "distributed/process_group.h"

#include "distributed/connections.h"
#include "runtime/accelerator.h"

namespace opsmith::distributed {
namespace {

using Tensors = Collective::Tensors;

Request request(Request::Kind kind, const at::Tensor& tensor, int64_t argument = 0) {
  return {kind, argument, int64_t(tensor.scalar_type()), tensor.numel()};
}

c10d::ReduceOp reduction(opsmith_reduce_op op) {
  switch (op) {
    case OPSMITH_REDUCE_OP_PRODUCT:
      return c10d::ReduceOp::PRODUCT;
    case OPSMITH_REDUCE_OP_MAX:
      return c10d::ReduceOp::MAX;
    case OPSMITH_REDUCE_OP_MIN:
      return c10d::ReduceOp::MIN;
    case OPSMITH_REDUCE_OP_AVG:
      return c10d::ReduceOp::AVG;
    default:
      return c10d::ReduceOp::SUM;
  }
}

}  // namespace

ProcessGroup::ProcessGroup(opsmith_backend backend, std::string_view address, int64_t port,
                           int64_t rank, int64_t size, double timeout_seconds, bool store_exists)
    : rank_(rank), size_(size) {
  TORCH_CHECK_VALUE(0 <= rank && rank < size && size <= INT32_MAX, "there is no rank ", rank,
                    " among ", size);
  TORCH_CHECK_VALUE(0 < port && port <= UINT16_MAX, "the port must be from 1 to 65535, not ", port);
  TORCH_CHECK_VALUE(timeout_seconds >= 0.001 && timeout_seconds <= 1e6,
                    "the timeout must be from a millisecond to a million seconds, not ",
                    timeout_seconds);
  if (backend != OPSMITH_BACKEND_GLOO) native::require_cuda();
  const Timeout timeout(static_cast<int64_t>(timeout_seconds * 1000));
  const StorePointer store =
      connect_store(std::string(address), port, rank == 0 && !store_exists, size, timeout);
  connections_ = std::make_shared<Connections>(backend, store, rank, size, timeout);
}

ProcessGroup::~ProcessGroup() { connections_->close(); }

bool ProcessGroup::drain(double patience_seconds) {
  TORCH_CHECK_VALUE(patience_seconds >= 0 && patience_seconds <= 1e6,
                    "the patience must be from 0 to a million seconds, not ", patience_seconds);
  return connections_->drain(patience_seconds);
}

std::shared_ptr<Work> ProcessGroup::all_reduce(const at::Tensor& tensor, opsmith_reduce_op op) {
  const bool averages = op == OPSMITH_REDUCE_OP_AVG;
  TORCH_CHECK_VALUE(!averages || tensor.is_floating_point() || tensor.is_complex(),
                    "cannot average ", tensor.scalar_type());
  TORCH_CHECK_VALUE(!tensor.is_complex() || averages || op == OPSMITH_REDUCE_OP_SUM,
                    "complex tensors can only be summed or averaged");
  // Gloo's average is a sum that each rank divides. NCCL's is not, so all its ranks must ask for
  // it.
  const bool divides = averages && !connections_->uses_nccl_for(tensor);
  c10d::AllreduceOptions options;
  options.reduceOp = reduction(divides ? OPSMITH_REDUCE_OP_SUM : op);
  const auto start = [options](c10d::Backend& backend, Tensors&, Tensors& written) {
    return backend.allreduce(written, options);
  };
  return connections_->start(
      {request(Request::all_reduce, tensor, op), {}, {tensor}, start, divides ? size_ : 1});
}

std::shared_ptr<Work> ProcessGroup::broadcast(const at::Tensor& tensor, int64_t source) {
  TORCH_CHECK_VALUE(0 <= source && source < size_, "there is no rank ", source, " among ", size_);
  c10d::BroadcastOptions options;
  options.rootRank = source;
  const auto start = [options](c10d::Backend& backend, Tensors& read, Tensors& written) {
    return backend.broadcast(read.empty() ? written : read, options);
  };
  Collective collective{request(Request::broadcast, tensor, source), {}, {}, start};
  (source == rank_ ? collective.read : collective.written).push_back(tensor);
  return connections_->start(std::move(collective));
}

std::shared_ptr<Work> ProcessGroup::all_gather(at::TensorList outputs, const at::Tensor& tensor) {
  TORCH_CHECK_VALUE(std::ssize(outputs) == size_, "there are ", size_, " ranks, but ",
                    outputs.size(), " outputs");
  for (const at::Tensor& output : outputs) {
    TORCH_CHECK_VALUE(output.sizes() == tensor.sizes() && output.dtype() == tensor.dtype() &&
                          output.device() == tensor.device(),
                      "each output must have the shape, dtype and device of the tensor");
  }
  const auto start = [](c10d::Backend& backend, Tensors& read, Tensors& written) {
    std::vector<Tensors> lists{written};
    return backend.allgather(lists, read);
  };
  return connections_->start(
      {request(Request::all_gather, tensor), {tensor}, outputs.vec(), start});
}

std::shared_ptr<Work> ProcessGroup::barrier() {
  const auto start = [](c10d::Backend& backend, Tensors&, Tensors&) { return backend.barrier(); };
  return connections_->start({{Request::barrier}, {}, {}, start});
}

}  // namespace opsmith::distributed
