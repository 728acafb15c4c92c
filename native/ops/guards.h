// Refusals of arguments on which libtorch's CPU kernels crash, overrun memory or never return.
#pragma once

#include "abi/torch.h"

namespace opsmith::guards {

void has_magnitudes(const at::Tensor& self, const at::Tensor& other);
void ldl_pivots(const at::Tensor& pivots);
void lu_pivots(const at::Tensor& factors, const at::Tensor& pivots, bool is_read);
void finite_for_lapack(const at::Tensor& matrix);
void negatable(int64_t value);
void ctc_targets(const at::Tensor& log_probs, const at::Tensor& targets, const at::Tensor& lengths);
void ctc_targets(const at::Tensor& log_probs, const at::Tensor& targets, at::IntArrayRef lengths);
void window(at::IntArrayRef size, std::optional<at::IntArrayRef> stride, at::IntArrayRef dilation);
void view_extent(at::IntArrayRef size, at::IntArrayRef stride, std::optional<int64_t> offset);
void bags(const at::Tensor& indices, const at::Tensor& offsets);
void concentrations(const at::Tensor& values);
void fractions(const at::Tensor& input, const at::Tensor& samples, at::IntArrayRef kernel_size,
               at::IntArrayRef output_size);
void grid_modes(int64_t interpolation, int64_t padding);
// Refuses a NaN that the backward pass would make an address of. False if it had no need to look.
bool differentiable_grid(const at::Tensor& input, const at::Tensor& grid, int64_t interpolation,
                         int64_t padding);
// The grid, or a copy of it if that had to be checked for a backward pass.
at::Tensor sampling_grid(const at::Tensor& input, const at::Tensor& grid, int64_t interpolation,
                         int64_t padding);
void trials(const at::Tensor& count, const at::Tensor& prob);

}  // namespace opsmith::guards
