// Generated from the registry. Do not edit.
// A part of <opsmith.hpp>.
#pragma once

namespace opsmith {
inline namespace cpp {

/**
 * The bytes of the source's cubin for an architecture, such as 90 for sm_90. It needs no GPU. For
 * an architecture that NVRTC does not know, they are PTX, which the driver finishes.
 */
inline Tensor cuda_compile(Text source, std::int64_t architecture) {
  Tensor out0;
  detail::check(opsmith_cuda_compile(source.c_str(), architecture, out0.slot()));
  return out0;
}

/** How many times this process has run NVRTC for opsmith. */
inline std::int64_t cuda_compilation_count() {
  int64_t out0;
  detail::check(opsmith_cuda_compilation_count(&out0));
  return out0;
}

/**
 * Runs an `extern "C"` kernel on the current stream. Its parameters must be a pointer for each
 * tensor, then a `long long` for each integer, then a `double` for each real. Nothing can check
 * that.
 */
inline void cuda_launch(
    Text source, Text name, const Ints<1>& grid, const Ints<1>& block,
    const Span<Tensor>& tensors, const Ints<1>& integers = {}, const Span<double>& reals = {},
    std::int64_t shared_bytes = 0) {
  detail::check(opsmith_cuda_launch(
      source.c_str(), name.c_str(), grid.data(), grid.size(), block.data(), block.size(),
      reinterpret_cast<opsmith_tensor* const*>(tensors.data()), tensors.size(), integers.data(),
      integers.size(), reals.data(), reals.size(), shared_bytes));
}

}  // namespace cpp
}  // namespace opsmith
