#include "cuda/compiler.h"

#include <c10/util/ScopeExit.h>
#include <nvrtc.h>

#include <algorithm>
#include <atomic>
#include <vector>

#include "abi/cuda.h"
#include "cuda/disk_cache.h"
#include "cuda/shared_library.h"

namespace opsmith::cuda {
namespace {

const SharedLibrary& nvrtc() {
  static const SharedLibrary library(native::prepare_nvrtc(), "NVRTC");
  return library;
}

std::atomic<int64_t> compilations{0};

void check(nvrtcResult status) {
  TORCH_CHECK(status == NVRTC_SUCCESS,
              "NVRTC failed: ", LOADED(nvrtc, nvrtcGetErrorString)(status));
}

std::string target_for(int64_t architecture) {
  int count = 0;
  check(LOADED(nvrtc, nvrtcGetNumSupportedArchs)(&count));
  std::vector<int> known(count);
  check(LOADED(nvrtc, nvrtcGetSupportedArchs)(known.data()));
  const auto later = std::ranges::upper_bound(known, architecture);
  if (later == known.begin() || later[-1] == architecture) return c10::str("sm_", architecture);
  return c10::str("compute_", later[-1]);
}

std::string fetch(nvrtcProgram program, nvrtcResult (*measure)(nvrtcProgram, size_t*),
                  nvrtcResult (*copy)(nvrtcProgram, char*)) {
  size_t size = 0;
  check(measure(program, &size));
  std::string bytes(size, '\0');
  check(copy(program, bytes.data()));
  return bytes;
}

}  // namespace

std::string compile(const std::string& source, int64_t architecture) {
  const std::string target = target_for(architecture), flag = "--gpu-architecture=" + target;
  // As on the CPU, multiplies and adds are fused only where the source asks for it.
  const std::vector options{flag.c_str(), "--std=c++17", "--fmad=false"};
  int major = 0, minor = 0;
  check(LOADED(nvrtc, nvrtcVersion)(&major, &minor));
  const std::string key = c10::str(major, '.', minor, ' ', c10::Join(" ", options), '\n', source);
  if (std::optional<std::string> kept = disk_cache::find(key)) return *std::move(kept);

  ++compilations;
  nvrtcProgram program = nullptr;
  check(LOADED(nvrtc, nvrtcCreateProgram)(&program, source.c_str(), "kernel.cu", 0, nullptr,
                                          nullptr));
  const auto cleanup = c10::make_scope_exit([&] { LOADED(nvrtc, nvrtcDestroyProgram)(&program); });
  const nvrtcResult status =
      LOADED(nvrtc, nvrtcCompileProgram)(program, options.size(), options.data());
  TORCH_CHECK(
      status == NVRTC_SUCCESS, "NVRTC cannot compile the kernel for ", target, " (",
      LOADED(nvrtc, nvrtcGetErrorString)(status), "):\n",
      fetch(program, LOADED(nvrtc, nvrtcGetProgramLogSize), LOADED(nvrtc, nvrtcGetProgramLog))
          .c_str());
  const std::string image =
      target.starts_with("sm_")
          ? fetch(program, LOADED(nvrtc, nvrtcGetCUBINSize), LOADED(nvrtc, nvrtcGetCUBIN))
          : fetch(program, LOADED(nvrtc, nvrtcGetPTXSize), LOADED(nvrtc, nvrtcGetPTX));
  disk_cache::keep(key, image);
  return image;
}

int64_t compilation_count() { return compilations; }

}  // namespace opsmith::cuda
