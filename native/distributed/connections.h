// A group's back ends, and the order in which collectives use them.
#pragma once

#include <unistd.h>

#include <atomic>

#include "distributed/peers.h"
#include "distributed/process_group.h"
#include "distributed/queue.h"

namespace opsmith::distributed {

// One collective, apart from when and where it runs. Its tensors are aliases, which keep their
// shape and memory whatever the caller does to its own.
struct Collective {
  using Tensors = std::vector<at::Tensor>;

  Request request;
  Tensors read, written;
  // Starts it on flat, real copies or views of those. A tensor that is written is also read.
  std::function<c10::intrusive_ptr<c10d::Work>(c10d::Backend&, Tensors& read, Tensors& written)>
      start;
  int64_t divisor = 1;
};

class Connections : public std::enable_shared_from_this<Connections> {
 public:
  Connections(opsmith_backend backend, StorePointer store, int rank, int size, Timeout timeout);

  bool uses_nccl_for(const at::Tensor& tensor) const { return nccl_ && tensor.is_cuda(); }
  std::shared_ptr<Work> start(Collective collective);
  bool drain(double patience_seconds);
  // Ends every collective and then the connections, unless that could hang.
  void close();

 private:
  class Started;

  // A forked child has none of the threads, and shares the parent's sockets.
  bool is_forked() const { return getpid() != process_; }
  void check_usable() const;
  void run_on_gloo(const Collective& collective);
  c10::intrusive_ptr<c10d::Work> start_on_nccl(const Collective& collective);
  // NCCL's calls wait for the other ranks without a limit whenever they connect or part. So they
  // are made on another thread, which is left behind, with the group, if that takes too long.
  bool calls_nccl_within(std::chrono::duration<double> patience, std::function<void()> call);

  const pid_t process_ = getpid();
  const Timeout timeout_;
  std::chrono::duration<double> patience_to_close_ = timeout_;
  std::atomic<bool> is_abandoned_ = false;
  std::unique_ptr<Peers> peers_;
  BackendPointer gloo_, nccl_;
  std::timed_mutex mutex_;
  c10::intrusive_ptr<c10d::Work> last_on_nccl_;
  Queue queue_;
  std::optional<Queue> nccl_calls_;
};

}  // namespace opsmith::distributed
