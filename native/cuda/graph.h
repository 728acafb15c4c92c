#pragma once

#include <ATen/cuda/CUDAGraph.h>
#include <opsmith/types.h>

#include <thread>

#include "cuda/streams.h"

namespace opsmith::cuda {

using PoolId = std::tuple<int64_t, int64_t>;

PoolId new_graph_pool();

// libtorch's graph, with the stream switching that its callers are left to do.
class Graph {
 public:
  Graph();
  ~Graph();

  // Captures on `stream`, or else on the current stream, or a pooled one if that is the default.
  void begin_capture(PoolId pool, opsmith_capture_mode mode, const OptionalStream& stream);
  void end_capture();
  // Ends a capture that is not wanted, sound or not.
  void abandon_capture() noexcept;
  void replay();
  void reset();
  PoolId pool();

 private:
  struct Capture {
    c10::cuda::CUDAStream stream, earlier_stream;
    std::thread::id thread;
  };

  void check_idle() const;

  std::unique_ptr<at::cuda::CUDAGraph> graph_;
  std::optional<Capture> capture_;
};

}  // namespace opsmith::cuda
