#include <c10/cuda/CUDAGraphsC10Utils.h>
#include <c10/util/ScopeExit.h>
#include <c10/util/env.h>

#include <torch/csrc/distributed/c10d/ProcessGroupNCCL.hpp>

#include "distributed/backends.h"

namespace opsmith::distributed {

BackendPointer make_nccl(const StorePointer& store, int rank, int size, Timeout timeout) {
  const auto options = c10d::ProcessGroupNCCL::Options::create();
  options->timeout = timeout;
  options->group_name = std::string(kGroupName);
  // Without this, a thread of c10d's meets a timeout by ending the process. It has no other switch.
  constexpr char blocking[] = "TORCH_NCCL_BLOCKING_WAIT";
  const bool is_chosen = c10::utils::has_env(blocking);
  if (!is_chosen) c10::utils::set_env(blocking, "1");
  const auto restore = c10::make_scope_exit([&] {
    if (!is_chosen) unsetenv(blocking);
  });
  return c10::make_intrusive<c10d::ProcessGroupNCCL>(store, rank, size, options);
}

void wait_on_nccl(c10d::Work& work) {
  if (c10::cuda::currentStreamCaptureStatusMayInitCtx() != c10::cuda::CaptureStatus::None)
    return work.synchronize();
  // c10d looks only once a millisecond, which is many times what a small collective takes.
  const auto until = std::chrono::steady_clock::now() + std::chrono::milliseconds(5);
  while (!work.isCompleted() && std::chrono::steady_clock::now() < until) std::this_thread::yield();
  work.wait();
}

}  // namespace opsmith::distributed
