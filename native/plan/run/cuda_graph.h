// Replays a schedule's calls as one CUDA graph.
//
// A graph has its addresses built in. So the arguments are copied to memory of its own, and results
// and gradients out of it, while state is used where it lies for as long as it stays there.
#pragma once

#include <thread>

#include "plan/optimise/schedule.h"
#include "plan/run/binding.h"

namespace opsmith::cuda {
class Replay;
}

namespace opsmith::plan {

// What a schedule needs of a graph.
struct GraphNeeds {
  explicit GraphNeeds(const Schedule& schedule);

  // A learning rate on the host, which a kernel can read from the device instead.
  struct Rate {
    const View* view;
    at::ScalarType dtype;
  };

  std::optional<at::Device> device;                  // None if no step uses CUDA.
  std::string obstacle;                              // Why it cannot be a graph, if it cannot.
  std::vector<int> copied_in, in_place, copied_out;  // Buffers.
  std::vector<const View*> built_in;                 // Numbers on the host, which launches hold.
  std::vector<Rate> rates;
};

class CudaGraph {
 public:
  // `releases` has the buffers that each step is the last to use.
  CudaGraph(const Schedule& schedule, const GraphNeeds& needs,
            const std::vector<std::vector<int>>& releases)
      : schedule_(schedule), needs_(needs), releases_(releases) {}

  // Gives `take` each buffer that outlasts the replay. False means that nothing has run, and that
  // the steps must be taken one by one. `failure` is set if a capture has failed.
  bool run(const Binding& binding, c10::function_ref<void(int, at::Tensor)> take,
           std::string& failure);

 private:
  std::string conditions_of(const Binding& binding) const;
  void enqueue(const Binding& binding);
  void replay(const Binding& binding, c10::function_ref<void(int, at::Tensor)> take);

  const Schedule& schedule_;
  const GraphNeeds& needs_;
  const std::vector<std::vector<int>>& releases_;

  std::shared_ptr<cuda::Replay> replay_;
  std::vector<at::Tensor> inputs_, outputs_, rates_;  // The graph's own memory.
  std::vector<double> rate_values_;
  std::string captured_under_, last_missed_under_;
  std::thread::id last_missed_on_;
  int captures_ = 0;
};

}  // namespace opsmith::plan
