#include "runtime/thread_settings.h"

#include <ATen/autocast_mode.h>
#include <c10/core/impl/VirtualGuardImpl.h>

#include "abi/watcher.h"
#include "runtime/accelerator.h"

namespace opsmith::native {
namespace {

namespace autocast = at::autocast;

int autocast_depth() { return autocast::increment_nesting(), autocast::decrement_nesting(); }

const void* current_recording() { return c10::ThreadLocalDebugInfo::get(OPSMITH_RECORDING_SLOT); }

}  // namespace

ThreadSettings::ThreadSettings()
    : recording_(current_recording()),
      cpu_autocast_(autocast::get_autocast_dtype(at::kCPU)),
      cuda_autocast_(autocast::get_autocast_dtype(at::kCUDA)),
      caches_casts_(autocast::is_autocast_cache_enabled()),
      autocast_depth_(autocast_depth()) {
  const int64_t devices = cuda_device_count();
  if (devices == 0) return;
  const c10::impl::VirtualGuardImpl cuda(at::kCUDA);
  device_ = cuda.getDevice();
  for (at::DeviceIndex i = 0; i < devices; ++i) streams_.push_back(cuda.getStream({at::kCUDA, i}));
}

void ThreadSettings::restore() const {
  TORCH_CHECK(thread_ == std::this_thread::get_id(), "these are the settings of another thread");
  TORCH_CHECK(recording_ == current_recording(),
              "a recording has begun or ended since these settings were saved");
  c10::AutogradState::set_tls_state(autograd_);
  c10::impl::_force_tls_local_dispatch_key_set(keys_);
  autocast::set_autocast_dtype(at::kCPU, cpu_autocast_);
  autocast::set_autocast_dtype(at::kCUDA, cuda_autocast_);
  autocast::set_autocast_cache_enabled(caches_casts_);
  int depth = autocast_depth();
  if (depth != 0 && autocast_depth_ == 0) autocast::clear_cache();
  while (depth > autocast_depth_) depth = autocast::decrement_nesting();
  while (depth < autocast_depth_) depth = autocast::increment_nesting();
  if (!device_) return;
  const c10::impl::VirtualGuardImpl cuda(at::kCUDA);
  for (const c10::Stream& stream : streams_) cuda.exchangeStream(stream);
  // Unlike `setDevice`, this makes no context on a device that has none.
  cuda.uncheckedSetDevice(*device_);
}

}  // namespace opsmith::native
