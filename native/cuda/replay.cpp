#include "cuda/replay.h"

#include <c10/cuda/CUDAGraphsC10Utils.h>
#include <c10/cuda/CUDAGuard.h>

#include <map>
#include <mutex>

namespace opsmith::cuda {
namespace {

// A stream that nothing else has. libtorch's are shared, so another thread's work could be
// captured. It also keeps cuBLAS's scratch memory by stream, which two graphs must not have in
// common.
std::shared_ptr<Stream> borrow_stream(at::DeviceIndex device) {
  static std::mutex mutex;
  static auto& idle = *new std::multimap<at::DeviceIndex, cudaStream_t>;
  cudaStream_t raw = nullptr;
  const std::scoped_lock lock(mutex);
  if (const auto found = idle.extract(device)) {
    raw = found.mapped();
  } else {
    C10_CUDA_CHECK(cudaStreamCreateWithFlags(&raw, cudaStreamNonBlocking));
  }
  return {new Stream(c10::cuda::getStreamFromExternal(raw, device)), [=](Stream* stream) {
            delete stream;
            const std::scoped_lock relock(mutex);
            idle.emplace(device, raw);
          }};
}

}  // namespace

bool is_capturing(at::DeviceIndex device) {
  const c10::cuda::CUDAGuard on_device(device);
  return c10::cuda::currentStreamCaptureStatusMayInitCtx() != c10::cuda::CaptureStatus::None;
}

Replay::Replay(at::DeviceIndex device, c10::function_ref<void()> enqueue) : device_(device) {
  // libtorch's generator serves one capture at a time.
  static std::mutex turn;
  const std::scoped_lock lock(turn);
  const c10::cuda::CUDAGuard on_device(device);
  stream_ = borrow_stream(device);
  graph_.begin_capture({0, 0}, OPSMITH_CAPTURE_MODE_THREAD_LOCAL, stream_);
  try {
    enqueue();
  } catch (...) {
    graph_.abandon_capture();
    throw;
  }
  graph_.end_capture();
}

void Replay::run(at::ArrayRef<Copy> copies, c10::function_ref<void()> write,
                 c10::function_ref<void()> read) {
  const c10::cuda::CUDAGuard on_device(device_);
  const c10::cuda::CUDAStream stream = c10::cuda::getCurrentCUDAStream(device_);
  finished_.block(stream);
  for (const auto& [to, from, bytes] : copies)
    C10_CUDA_CHECK(cudaMemcpyAsync(to, from, bytes, cudaMemcpyDeviceToDevice, stream));
  write();
  graph_.replay();
  read();
  finished_.record(stream);
}

}  // namespace opsmith::cuda
