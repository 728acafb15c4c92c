#include "runtime/process.h"

#include <ATen/Parallel.h>
#include <c10/core/DefaultDtype.h>
#include <omp.h>
#include <pthread.h>

#ifdef __GLIBC__
#include <malloc.h>
#endif

#include "abi/callbacks.h"

namespace opsmith::native {
namespace {

// A child has none of OpenMP's threads, and its first parallel op would wait for them for ever. So
// they end before a fork, and each process starts new ones when it needs them.
[[maybe_unused]] const int forks_are_safe =
    pthread_atfork([] { omp_pause_resource_all(omp_pause_soft); }, nullptr, nullptr);

}  // namespace

void set_num_threads(int64_t count) {
  // OpenMP ends the process when it cannot start a thread.
  constexpr int64_t most = 1024;
  TORCH_CHECK(count >= 1 && count <= most, "the number of threads must be from 1 to ", most,
              ", not ", count);
  at::set_num_threads(static_cast<int>(count));
  safety::share_thread_count();
}

void set_default_dtype(at::ScalarType dtype) {
  TORCH_CHECK_TYPE(c10::isFloatingType(dtype) && c10::elementSize(dtype) > 1,
                   "only floating-point types are supported as the default type");
  c10::set_default_dtype(c10::scalarTypeToTypeMeta(dtype));
}

bool trim_heap() {
#ifdef __GLIBC__
  return malloc_trim(0) != 0;
#else
  return false;
#endif
}

}  // namespace opsmith::native
