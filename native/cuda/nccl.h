// NCCL collectives. They work in place, are only enqueued, and are invisible to autograd.
#pragma once

#include <nccl.h>

#include <chrono>
#include <map>
#include <mutex>

#include "abi/guard.h"
#include "cuda/streams.h"

namespace opsmith::cuda {

int64_t nccl_version();
at::Tensor new_unique_id();

// NCCL allows an abort only while no other thread is inside a call on that communicator. So these
// are non-blocking communicators: each call holds the lock briefly, and waiting is done by polling.
class Communicator final : public safety::Holder {
 public:
  static constexpr double kUsualTimeoutSeconds = 600;

  // Joins on the current device, and returns when every rank has.
  static std::shared_ptr<Communicator> join(const at::Tensor& unique_id, int64_t rank, int64_t size,
                                            double timeout_seconds = kUsualTimeoutSeconds);

  Communicator(at::DeviceIndex device, int rank, int size,
               double timeout_seconds = kUsualTimeoutSeconds)
      : device_(device), rank_(rank), size_(size), timeout_(timeout_seconds) {}
  ~Communicator();

  int64_t rank() const { return rank_; }
  int64_t size() const { return size_; }
  int64_t device() const { return device_; }

  // `op` is an opsmith_reduce_op, or a value from `new_premul_sum`.
  void all_reduce(at::TensorList tensors, int64_t op, const OptionalStream& stream);
  void broadcast(at::TensorList tensors, int64_t root, const OptionalStream& stream);
  int64_t new_premul_sum(double factor, at::ScalarType dtype);
  void free_premul_sum(int64_t op);
  void abort();

 private:
  friend class CommunicatorGroup;

  // One collective on one rank: an all-reduce by `op`, or else a broadcast from `root`.
  struct Transfer {
    Communicator* communicator;
    at::Tensor tensor;
    c10::cuda::CUDAStream stream;
    std::optional<int64_t> op;
    int64_t root;
  };

  static void connect(at::ArrayRef<Communicator*> members, const ncclUniqueId& id);
  static void disconnect(at::ArrayRef<Communicator*> members) noexcept;
  static void run(at::ArrayRef<Communicator*> members, at::ArrayRef<Transfer> transfers);
  void run_on_each(at::TensorList tensors, const OptionalStream& stream, std::optional<int64_t> op,
                   int64_t root);
  void check(const Transfer& transfer) const;
  ncclResult_t enqueue(const Transfer& transfer) const;
  ncclComm_t live() const;
  bool is_settled();
  void settle();

  const at::DeviceIndex device_;
  const int rank_, size_;
  const std::chrono::duration<double> timeout_;
  std::mutex mutex_;
  ncclComm_t comm_ = nullptr;
  std::map<int64_t, at::ScalarType> premul_sums_;
};

class CommunicatorGroup {
 public:
  using Streams = std::optional<std::vector<std::shared_ptr<Stream>>>;

  explicit CommunicatorGroup(at::IntArrayRef devices);
  ~CommunicatorGroup();

  int64_t size() const { return std::ssize(members_); }

  // Each takes one tensor, and optionally one stream, for each device.
  void all_reduce(at::TensorList tensors, int64_t op, const Streams& streams);
  void broadcast(at::TensorList tensors, int64_t root, const Streams& streams);

  // Hands one rank over, for a thread of its own. The group cannot run collectives after that.
  std::shared_ptr<Communicator> split(int64_t rank);

 private:
  void run(at::TensorList tensors, const Streams& streams, std::optional<int64_t> op, int64_t root);

  std::mutex mutex_;
  std::vector<std::shared_ptr<Communicator>> members_;
};

}  // namespace opsmith::cuda
