// Collectives across processes, on libtorch's c10d. They are invisible to autograd.
#pragma once

#include <opsmith/types.h>

#include "abi/torch.h"

namespace opsmith::distributed {

class Work {
 public:
  virtual ~Work() = default;
  // The tensors of this collective, and of all before it, hold their results once this returns.
  virtual void wait() = 0;
  virtual bool is_completed() = 0;
};

class Connections;

class ProcessGroup : public std::enable_shared_from_this<ProcessGroup> {
 public:
  // Returns when every rank has joined. Rank 0 serves the store, unless a launcher already does.
  ProcessGroup(opsmith_backend backend, std::string_view address, int64_t port, int64_t rank,
               int64_t size, double timeout_seconds, bool store_exists);
  ~ProcessGroup();

  int64_t rank() const { return rank_; }
  int64_t size() const { return size_; }

  std::shared_ptr<Work> all_reduce(const at::Tensor& tensor, opsmith_reduce_op op);
  std::shared_ptr<Work> broadcast(const at::Tensor& tensor, int64_t source);
  std::shared_ptr<Work> all_gather(at::TensorList outputs, const at::Tensor& tensor);
  std::shared_ptr<Work> barrier();

  // Gives up the collectives that do not end in time, and tells whether all ended.
  bool drain(double patience_seconds);

 private:
  std::shared_ptr<Connections> connections_;
  int64_t rank_, size_;
};

}  // namespace opsmith::distributed
