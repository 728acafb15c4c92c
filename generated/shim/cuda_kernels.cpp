// Generated from the registry. Do not edit.
#include <opsmith/cuda_kernels.h>

#include "abi/shim.h"

#ifdef OPSMITH_WITH_CUDA

#include "cuda/kernels.h"

using namespace opsmith;

opsmith_error* opsmith_cuda_compile(
    const char* c_source, int64_t c_architecture, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto source = to_str(c_source, "source");
  const auto architecture = to_int(c_architecture, "architecture");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kNone, {safety::result(c_result)});
  route_warnings();
  recording::forbid_opaque("cuda_compile");
  deliver(Output{c_result, from_tensor(cuda::compile_to_bytes(source, architecture))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_cuda_compilation_count(int64_t* c_result) try {
  require(c_result, "result");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kNone, {});
  route_warnings();
  deliver(Output{c_result, from_int(cuda::compilation_count())});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_cuda_launch(
    const char* c_source, const char* c_name, const int64_t* c_grid, int64_t c_grid_len,
    const int64_t* c_block, int64_t c_block_len, opsmith_tensor* const* c_tensors,
    int64_t c_tensors_len, const int64_t* c_integers, int64_t c_integers_len,
    const double* c_reals, int64_t c_reals_len, int64_t c_shared_bytes) try {
  const auto source = to_str(c_source, "source");
  const auto name = to_str(c_name, "name");
  const auto grid = list_of<int64_t, to_int>(c_grid, c_grid_len, "grid");
  const auto block = list_of<int64_t, to_int>(c_block, c_block_len, "block");
  auto tensors = list_of<at::Tensor, to_tensor>(c_tensors, c_tensors_len, "tensors");
  const auto integers = list_of<int64_t, to_int>(c_integers, c_integers_len, "integers");
  const auto reals = list_of<double, to_float>(c_reals, c_reals_len, "reals");
  const auto shared_bytes = to_int(c_shared_bytes, "shared_bytes");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::write, c_tensors, c_tensors_len)});
  route_warnings();
  recording::forbid_opaque("cuda_launch");
  cuda::launch_on_tensors(source, name, grid, block, tensors, integers, reals, shared_bytes);
  return nullptr;
} catch (...) {
  return current_error();
}

#else

opsmith_error* opsmith_cuda_compile(const char*, int64_t, opsmith_tensor**) {
  return opsmith::built_without_cuda();
}

opsmith_error* opsmith_cuda_compilation_count(int64_t*) {
  return opsmith::built_without_cuda();
}

opsmith_error* opsmith_cuda_launch(
    const char*, const char*, const int64_t*, int64_t, const int64_t*, int64_t,
    opsmith_tensor* const*, int64_t, const int64_t*, int64_t, const double*, int64_t, int64_t) {
  return opsmith::built_without_cuda();
}

#endif
