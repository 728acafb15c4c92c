#include "cuda/streams.h"

#include "cuda/device.h"
#include "runtime/accelerator.h"

namespace opsmith::cuda {

c10::cuda::CUDAStream or_current(const OptionalStream& stream, int64_t device) {
  if (stream) return **stream;
  return c10::cuda::getCurrentCUDAStream(resolve(device));
}

std::shared_ptr<Stream> new_stream(int64_t device, int64_t priority) {
  // libtorch clamps the priority to the device's range, but negates it as an int first.
  const int bounded = static_cast<int>(std::clamp<int64_t>(priority, -128, 0));
  return std::make_shared<Stream>(c10::cuda::getStreamFromPool(bounded, resolve(device)));
}

std::shared_ptr<Stream> external_stream(int64_t address, int64_t device) {
  const auto raw = reinterpret_cast<cudaStream_t>(address);
  if (raw == nullptr || raw == cudaStreamLegacy) return default_stream(device);
  // libtorch tells an external stream from its own by the address being even.
  TORCH_CHECK_VALUE(address > 2 && address % 2 == 0, address, " is not the address of a stream");
  return std::make_shared<Stream>(c10::cuda::getStreamFromExternal(raw, resolve(device)));
}

std::shared_ptr<Stream> current_stream(int64_t device) {
  return std::make_shared<Stream>(c10::cuda::getCurrentCUDAStream(resolve(device)));
}

std::shared_ptr<Stream> default_stream(int64_t device) {
  return std::make_shared<Stream>(c10::cuda::getDefaultCUDAStream(resolve(device)));
}

void wait_for(c10::cuda::CUDAStream waiter, c10::cuda::CUDAStream other) {
  if (waiter == other) return;
  at::cuda::CUDAEvent reached;
  reached.record(other);
  reached.block(waiter);
}

Event::Event(bool enable_timing, bool blocking)
    : CUDAEvent((enable_timing ? cudaEventDefault : cudaEventDisableTiming) |
                (blocking ? cudaEventBlockingSync : cudaEventDefault)),
      is_timed_(enable_timing) {
  native::require_cuda();
}

double Event::milliseconds_until(const Event& end) const {
  TORCH_CHECK_VALUE(is_timed_ && end.is_timed_, "both events must be made with enable_timing");
  TORCH_CHECK_VALUE(isCreated() && end.isCreated(), "both events must have been recorded");
  TORCH_CHECK(query() && end.query(), "both events must have completed; synchronize first");
  return elapsed_time(end);
}

}  // namespace opsmith::cuda
