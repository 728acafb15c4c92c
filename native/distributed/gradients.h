// Means of gradients over the ranks, many in each message.
#pragma once

#include <mutex>

#include "autograd/hooks.h"
#include "distributed/process_group.h"

namespace opsmith::distributed {

// The gradients end to end, then one flag each for whether this rank has it. A rank without one
// sends zeros, so that every rank's bucket has the same size.
struct Bucket {
  void send(ProcessGroup& group);
  void receive();

  std::vector<at::Tensor> parameters;
  int64_t bytes = 0;
  at::Tensor flat;
  std::shared_ptr<Work> work;
};

// Replaces each gradient with its mean over the ranks, in buckets of about `bucket_bytes`.
void average_gradients(ProcessGroup& group, at::TensorList parameters, int64_t bucket_bytes);

// The same during each backward pass: a bucket leaves as soon as it and those before it are full.
class Reducer : public std::enable_shared_from_this<Reducer> {
 public:
  static std::shared_ptr<Reducer> make(ProcessGroup& group, at::TensorList parameters,
                                       int64_t bucket_bytes);
  ~Reducer();

  // Forgets a pass that failed, and says whether the next ones are averaged.
  void prepare(bool averages);

 private:
  struct Place;
  void note(size_t bucket, size_t number);
  void finish();
  std::shared_ptr<ProcessGroup> group() const;

  std::weak_ptr<ProcessGroup> group_;
  std::vector<std::shared_ptr<native::Hook>> hooks_;
  std::mutex mutex_;
  std::vector<Bucket> buckets_;
  bool averages_ = true;

  struct Pass {
    std::vector<std::vector<bool>> arrived;
    size_t sent = 0;
    bool is_stale = false;  // A gradient grew again after it had left.
  };
  std::optional<Pass> pass_;
};

}  // namespace opsmith::distributed
