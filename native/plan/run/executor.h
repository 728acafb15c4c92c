// Replays a schedule.
#pragma once

#include "plan/run/cuda_graph.h"

namespace opsmith::plan {

// Why a replay did not happen. State and generators are then as they were.
struct Miss {
  enum Cause { conditions, guard, data, error };

  bool wants_why = false;
  Cause cause = conditions;
  std::string why = {};
  std::exception_ptr thrown = {};
};

class Executor {
 public:
  // Without `optimize` it never makes a CUDA graph.
  Executor(Schedule schedule, bool optimize);
  ~Executor();

  // `results` has room for every output. It throws an op's error only if
  // it can no longer undo what came before.
  bool run(at::TensorList inputs, at::Tensor* results, Miss& miss) const;
  std::string text() const;

 private:
  class Workspace;

  void find_lifetimes();
  void find_undo();

  Schedule schedule_;
  GraphNeeds graph_needs_;
  // The buffers that libtorch allocates, and that each step is the last to use.
  std::vector<std::vector<int>> releases_;
  // The results and gradients that our own kernels fill.
  struct Delivery {
    View view;
    int slot;  // Whose gradient it can overwrite, or -1.
  };
  std::vector<Delivery> deliveries_;
  std::vector<int> lasting_;
  int64_t scratch_bytes_ = 0;

  // Steps before `guarded_` may decline, so what they change is saved first. An error can be
  // undone in those before `undoable_`.
  size_t guarded_ = 0, undoable_ = 0;
  std::vector<int> saved_slots_;
  std::vector<at::Generator> saved_generators_;
  // The slots whose old gradients nothing needs, and which would only add to the peak of memory.
  std::vector<int> spent_grads_;

  mutable std::mutex mutex_;
  mutable std::string graph_obstacle_;
  mutable std::vector<std::unique_ptr<Workspace>> idle_;
};

}  // namespace opsmith::plan
