#include "cuda/graph.h"

#include <c10/cuda/CUDAGuard.h>

#include "runtime/accelerator.h"

namespace opsmith::cuda {
namespace {

static_assert(+OPSMITH_CAPTURE_MODE_GLOBAL == +cudaStreamCaptureModeGlobal &&
              +OPSMITH_CAPTURE_MODE_THREAD_LOCAL == +cudaStreamCaptureModeThreadLocal &&
              +OPSMITH_CAPTURE_MODE_RELAXED == +cudaStreamCaptureModeRelaxed);

bool is_sound(cudaStream_t capturing) {
  cudaStreamCaptureStatus status;
  C10_CUDA_CHECK(cudaStreamIsCapturing(capturing, &status));
  return status != cudaStreamCaptureStatusInvalidated;
}

// libtorch warns of a graph that has none.
void add_empty_node(cudaStream_t capturing) {
  C10_CUDA_CHECK(cudaLaunchHostFunc(capturing, [](void*) {}, nullptr));
}

// libtorch takes its allocator and generator out of a capture only if that ends well. So a spoilt
// one is swapped for one that does nothing.
void start_afresh(cudaStream_t capturing) {
  cudaGraph_t none = nullptr;
  cudaStreamEndCapture(capturing, &none);
  cudaGetLastError();
  C10_CUDA_CHECK(cudaStreamBeginCapture(capturing, cudaStreamCaptureModeRelaxed));
  add_empty_node(capturing);
}

}  // namespace

PoolId new_graph_pool() {
  const auto [first, second] = at::cuda::graph_pool_handle();
  return {first, second};
}

Graph::Graph() {
  native::require_cuda();
  graph_ = std::make_unique<at::cuda::CUDAGraph>();
}

Graph::~Graph() { abandon_capture(); }

void Graph::abandon_capture() noexcept try {
  if (!capture_) return;
  if (is_sound(capture_->stream)) add_empty_node(capture_->stream);
  end_capture();
  reset();
} catch (const std::exception&) {
  // The capture is being thrown away, so it does not matter that it was unsound.
}

void Graph::check_idle() const { TORCH_CHECK(!capture_, "the graph is still being captured"); }

void Graph::begin_capture(PoolId pool, opsmith_capture_mode mode, const OptionalStream& stream) {
  check_idle();
  const auto [first, second] = pool;
  TORCH_CHECK_VALUE(first == 0 || second == 0, "(", first, ", ", second, ") is not a memory pool");
  c10::cuda::CUDAStream chosen = or_current(stream);
  const at::DeviceIndex device = chosen.device_index();
  if (!stream && chosen == c10::cuda::getDefaultCUDAStream(device)) {
    chosen = c10::cuda::getStreamFromPool(/*isHighPriority=*/false, device);
  }
  const Capture capture{chosen, c10::cuda::getCurrentCUDAStream(device),
                        std::this_thread::get_id()};
  wait_for(chosen, capture.earlier_stream);
  {
    const c10::cuda::CUDAStreamGuard on_stream(chosen);
    graph_->capture_begin({first, second}, static_cast<cudaStreamCaptureMode>(mode));
  }
  c10::cuda::setCurrentCUDAStream(chosen);
  capture_ = capture;
}

void Graph::end_capture() {
  TORCH_CHECK(capture_, "the graph is not being captured");
  TORCH_CHECK(capture_->thread == std::this_thread::get_id(),
              "a capture must end on the thread that began it");
  const Capture capture = *std::exchange(capture_, std::nullopt);
  // The earlier stream is put back first, so that the guard returns to it whatever happens.
  c10::cuda::setCurrentCUDAStream(capture.earlier_stream);
  const bool was_sound = is_sound(capture.stream);
  {
    const c10::cuda::CUDAStreamGuard on_stream(capture.stream);
    if (!was_sound) start_afresh(capture.stream);
    graph_->capture_end();
  }
  if (!was_sound) graph_->reset();
  TORCH_CHECK(was_sound, "the capture failed, since something in it waited for the device or did ",
              "other work that a graph cannot hold");
  wait_for(capture.earlier_stream, capture.stream);
}

void Graph::replay() {
  check_idle();
  graph_->replay();
}

void Graph::reset() {
  check_idle();
  graph_->reset();
}

PoolId Graph::pool() {
  const auto [first, second] = graph_->pool();
  return {first, second};
}

}  // namespace opsmith::cuda
