// The support interface. What keeps state exists once, in libopsmith, and packs reach it through
// this table. Helpers that keep none are linked into each pack, from libopsmith_support.a.
#pragma once

#include "abi/cuda.h"
#include "abi/guard.h"
#include "abi/warnings.h"
#include "autograd/function.h"
#include "kernels/launch.h"
#include "ops/out.h"
#include "simd/dispatch.h"

namespace opsmith::support {

struct Table {
  decltype(&opsmith::route_warnings) route_warnings;
  decltype(&native::require_cuda) require_cuda;
  decltype(&native::attach_native_backward) attach_native_backward;
  decltype(&native::prepare_elementwise_out) prepare_elementwise_out;
  decltype(&kernels::takes_cuda_kernels) takes_cuda_kernels;
  decltype(&kernels::launch_packed) launch_packed;
  decltype(&simd::in_use) instruction_set;
  decltype(&safety::enter) enter;
  decltype(&safety::leave) leave;
  decltype(&safety::clear_from) clear_from;
  decltype(&safety::clear_slack) clear_slack;
};

// Refuses a pack that was built for another version of the table, or of libtorch's C++ ABI.
const Table* table_for(std::string_view pack, int64_t version, std::string_view torch_version);

}  // namespace opsmith::support
