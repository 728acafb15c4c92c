// Work that is captured without its caller's asking, and so must leave no trace of that.
#pragma once

#include "cuda/graph.h"

namespace opsmith::cuda {

bool is_capturing(at::DeviceIndex device);

class Replay {
 public:
  // Captures what `enqueue` launches, and runs none of it. Memory that it allocates is the graph's.
  // If it throws, or waits for the device, so does this, and CUDA is left as it was.
  Replay(at::DeviceIndex device, c10::function_ref<void()> enqueue);

  struct Copy {
    void* to;
    const void* from;
    size_t bytes;
  };
  // Enqueues the copies, `write`, the graph and `read`, on the current stream. They follow the last
  // run's, whichever stream had those.
  void run(at::ArrayRef<Copy> copies, c10::function_ref<void()> write,
           c10::function_ref<void()> read);

 private:
  at::DeviceIndex device_;
  std::shared_ptr<Stream> stream_;
  Graph graph_;
  at::cuda::CUDAEvent finished_;
};

}  // namespace opsmith::cuda
