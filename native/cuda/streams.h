// CUDA streams and events.
#pragma once

#include <ATen/cuda/CUDAEvent.h>
#include <c10/cuda/CUDAStream.h>

#include "abi/torch.h"

namespace opsmith::cuda {

class Stream : public c10::cuda::CUDAStream {
 public:
  explicit Stream(c10::cuda::CUDAStream stream) : CUDAStream(stream) {}
};

// A stream argument that defaults to a device's current stream.
using OptionalStream = std::optional<std::shared_ptr<Stream>>;
c10::cuda::CUDAStream or_current(const OptionalStream& stream, int64_t device = -1);

std::shared_ptr<Stream> new_stream(int64_t device, int64_t priority);
std::shared_ptr<Stream> external_stream(int64_t address, int64_t device);
std::shared_ptr<Stream> current_stream(int64_t device);
std::shared_ptr<Stream> default_stream(int64_t device);

// Makes later work on `waiter` wait for the work that `other` has now.
void wait_for(c10::cuda::CUDAStream waiter, c10::cuda::CUDAStream other);

class Event : public at::cuda::CUDAEvent {
 public:
  Event(bool enable_timing, bool blocking);

  double milliseconds_until(const Event& end) const;

 private:
  bool is_timed_;
};

}  // namespace opsmith::cuda
