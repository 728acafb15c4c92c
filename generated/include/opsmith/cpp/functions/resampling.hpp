// Generated from the registry. Do not edit.
// A part of <opsmith.hpp>.
#pragma once

namespace opsmith {
inline namespace cpp {

/** The mean of each window along one dimension. */
inline Tensor avg_pool1d(
    const Tensor& self, const Ints<1>& kernel_size, const Optional<Ints<1>>& stride = {},
    const Ints<1>& padding = {0}, bool ceil_mode = false, bool count_include_pad = true) {
  Tensor out0;
  detail::check(opsmith_avg_pool1d(
      self.handle(), kernel_size.data(), kernel_size.size(), stride.data(), stride.size(),
      padding.data(), padding.size(), ceil_mode, count_include_pad, out0.slot()));
  return out0;
}
inline Tensor Tensor::avg_pool1d(
    const Ints<1>& kernel_size, const Optional<Ints<1>>& stride, const Ints<1>& padding,
    bool ceil_mode, bool count_include_pad) const {
  return ::opsmith::avg_pool1d(*this, kernel_size, stride, padding, ceil_mode, count_include_pad);
}

/** The mean of each window over two dimensions. */
inline Tensor avg_pool2d(
    const Tensor& self, const Ints<2>& kernel_size, const Optional<Ints<2>>& stride = {},
    const Ints<2>& padding = {0, 0}, bool ceil_mode = false, bool count_include_pad = true,
    std::optional<std::int64_t> divisor_override = {}) {
  Tensor out0;
  detail::check(opsmith_avg_pool2d(
      self.handle(), kernel_size.data(), kernel_size.size(), stride.data(), stride.size(),
      padding.data(), padding.size(), ceil_mode, count_include_pad,
      detail::address(divisor_override), out0.slot()));
  return out0;
}
inline Tensor Tensor::avg_pool2d(
    const Ints<2>& kernel_size, const Optional<Ints<2>>& stride, const Ints<2>& padding,
    bool ceil_mode, bool count_include_pad, std::optional<std::int64_t> divisor_override) const {
  return ::opsmith::avg_pool2d(
      *this, kernel_size, stride, padding, ceil_mode, count_include_pad, divisor_override);
}

/** The mean of each window over three dimensions. */
inline Tensor avg_pool3d(
    const Tensor& self, const Ints<3>& kernel_size, const Optional<Ints<3>>& stride = {},
    const Ints<3>& padding = {0, 0, 0}, bool ceil_mode = false, bool count_include_pad = true,
    std::optional<std::int64_t> divisor_override = {}) {
  Tensor out0;
  detail::check(opsmith_avg_pool3d(
      self.handle(), kernel_size.data(), kernel_size.size(), stride.data(), stride.size(),
      padding.data(), padding.size(), ceil_mode, count_include_pad,
      detail::address(divisor_override), out0.slot()));
  return out0;
}
inline Tensor Tensor::avg_pool3d(
    const Ints<3>& kernel_size, const Optional<Ints<3>>& stride, const Ints<3>& padding,
    bool ceil_mode, bool count_include_pad, std::optional<std::int64_t> divisor_override) const {
  return ::opsmith::avg_pool3d(
      *this, kernel_size, stride, padding, ceil_mode, count_include_pad, divisor_override);
}

/** The largest value in each window along one dimension. */
inline Tensor max_pool1d(
    const Tensor& self, const Ints<1>& kernel_size, const Optional<Ints<1>>& stride = {},
    const Ints<1>& padding = {0}, const Ints<1>& dilation = {1}, bool ceil_mode = false) {
  Tensor out0;
  detail::check(opsmith_max_pool1d(
      self.handle(), kernel_size.data(), kernel_size.size(), stride.data(), stride.size(),
      padding.data(), padding.size(), dilation.data(), dilation.size(), ceil_mode, out0.slot()));
  return out0;
}
inline Tensor Tensor::max_pool1d(
    const Ints<1>& kernel_size, const Optional<Ints<1>>& stride, const Ints<1>& padding,
    const Ints<1>& dilation, bool ceil_mode) const {
  return ::opsmith::max_pool1d(*this, kernel_size, stride, padding, dilation, ceil_mode);
}

/** The largest value in each window over two dimensions. */
inline Tensor max_pool2d(
    const Tensor& self, const Ints<2>& kernel_size, const Optional<Ints<2>>& stride = {},
    const Ints<2>& padding = {0, 0}, const Ints<2>& dilation = {1, 1}, bool ceil_mode = false) {
  Tensor out0;
  detail::check(opsmith_max_pool2d(
      self.handle(), kernel_size.data(), kernel_size.size(), stride.data(), stride.size(),
      padding.data(), padding.size(), dilation.data(), dilation.size(), ceil_mode, out0.slot()));
  return out0;
}
inline Tensor Tensor::max_pool2d(
    const Ints<2>& kernel_size, const Optional<Ints<2>>& stride, const Ints<2>& padding,
    const Ints<2>& dilation, bool ceil_mode) const {
  return ::opsmith::max_pool2d(*this, kernel_size, stride, padding, dilation, ceil_mode);
}

/** The largest value in each window over three dimensions. */
inline Tensor max_pool3d(
    const Tensor& self, const Ints<3>& kernel_size, const Optional<Ints<3>>& stride = {},
    const Ints<3>& padding = {0, 0, 0}, const Ints<3>& dilation = {1, 1, 1},
    bool ceil_mode = false) {
  Tensor out0;
  detail::check(opsmith_max_pool3d(
      self.handle(), kernel_size.data(), kernel_size.size(), stride.data(), stride.size(),
      padding.data(), padding.size(), dilation.data(), dilation.size(), ceil_mode, out0.slot()));
  return out0;
}
inline Tensor Tensor::max_pool3d(
    const Ints<3>& kernel_size, const Optional<Ints<3>>& stride, const Ints<3>& padding,
    const Ints<3>& dilation, bool ceil_mode) const {
  return ::opsmith::max_pool3d(*this, kernel_size, stride, padding, dilation, ceil_mode);
}

/** The largest value in each window along one dimension, and where it was. */
inline std::tuple<Tensor, Tensor> max_pool1d_with_indices(
    const Tensor& self, const Ints<1>& kernel_size, const Optional<Ints<1>>& stride = {},
    const Ints<1>& padding = {0}, const Ints<1>& dilation = {1}, bool ceil_mode = false) {
  Tensor out0;
  Tensor out1;
  detail::check(opsmith_max_pool1d_with_indices(
      self.handle(), kernel_size.data(), kernel_size.size(), stride.data(), stride.size(),
      padding.data(), padding.size(), dilation.data(), dilation.size(), ceil_mode, out0.slot(),
      out1.slot()));
  return {std::move(out0), std::move(out1)};
}
inline std::tuple<Tensor, Tensor> Tensor::max_pool1d_with_indices(
    const Ints<1>& kernel_size, const Optional<Ints<1>>& stride, const Ints<1>& padding,
    const Ints<1>& dilation, bool ceil_mode) const {
  return ::opsmith::max_pool1d_with_indices(
      *this, kernel_size, stride, padding, dilation, ceil_mode);
}

/** The largest value in each window over two dimensions, and where it was. */
inline std::tuple<Tensor, Tensor> max_pool2d_with_indices(
    const Tensor& self, const Ints<2>& kernel_size, const Optional<Ints<2>>& stride = {},
    const Ints<2>& padding = {0, 0}, const Ints<2>& dilation = {1, 1}, bool ceil_mode = false) {
  Tensor out0;
  Tensor out1;
  detail::check(opsmith_max_pool2d_with_indices(
      self.handle(), kernel_size.data(), kernel_size.size(), stride.data(), stride.size(),
      padding.data(), padding.size(), dilation.data(), dilation.size(), ceil_mode, out0.slot(),
      out1.slot()));
  return {std::move(out0), std::move(out1)};
}
inline std::tuple<Tensor, Tensor> Tensor::max_pool2d_with_indices(
    const Ints<2>& kernel_size, const Optional<Ints<2>>& stride, const Ints<2>& padding,
    const Ints<2>& dilation, bool ceil_mode) const {
  return ::opsmith::max_pool2d_with_indices(
      *this, kernel_size, stride, padding, dilation, ceil_mode);
}

/** The largest value in each window over three dimensions, and where it was. */
inline std::tuple<Tensor, Tensor> max_pool3d_with_indices(
    const Tensor& self, const Ints<3>& kernel_size, const Optional<Ints<3>>& stride = {},
    const Ints<3>& padding = {0, 0, 0}, const Ints<3>& dilation = {1, 1, 1},
    bool ceil_mode = false) {
  Tensor out0;
  Tensor out1;
  detail::check(opsmith_max_pool3d_with_indices(
      self.handle(), kernel_size.data(), kernel_size.size(), stride.data(), stride.size(),
      padding.data(), padding.size(), dilation.data(), dilation.size(), ceil_mode, out0.slot(),
      out1.slot()));
  return {std::move(out0), std::move(out1)};
}
inline std::tuple<Tensor, Tensor> Tensor::max_pool3d_with_indices(
    const Ints<3>& kernel_size, const Optional<Ints<3>>& stride, const Ints<3>& padding,
    const Ints<3>& dilation, bool ceil_mode) const {
  return ::opsmith::max_pool3d_with_indices(
      *this, kernel_size, stride, padding, dilation, ceil_mode);
}

/** Averages one dimension down to `output_size`. */
inline Tensor adaptive_avg_pool1d(const Tensor& self, const Ints<1>& output_size) {
  Tensor out0;
  detail::check(opsmith_adaptive_avg_pool1d(
      self.handle(), output_size.data(), output_size.size(), out0.slot()));
  return out0;
}
inline Tensor Tensor::adaptive_avg_pool1d(const Ints<1>& output_size) const {
  return ::opsmith::adaptive_avg_pool1d(*this, output_size);
}

/** Averages two dimensions down to `output_size`. */
inline Tensor adaptive_avg_pool2d(const Tensor& self, const Ints<2>& output_size) {
  Tensor out0;
  detail::check(opsmith_adaptive_avg_pool2d(
      self.handle(), output_size.data(), output_size.size(), out0.slot()));
  return out0;
}
inline Tensor Tensor::adaptive_avg_pool2d(const Ints<2>& output_size) const {
  return ::opsmith::adaptive_avg_pool2d(*this, output_size);
}

/** Averages three dimensions down to `output_size`. */
inline Tensor adaptive_avg_pool3d(const Tensor& self, const Ints<3>& output_size) {
  Tensor out0;
  detail::check(opsmith_adaptive_avg_pool3d(
      self.handle(), output_size.data(), output_size.size(), out0.slot()));
  return out0;
}
inline Tensor Tensor::adaptive_avg_pool3d(const Ints<3>& output_size) const {
  return ::opsmith::adaptive_avg_pool3d(*this, output_size);
}

/** Max-pools one dimension down to `output_size`, and gives where each value was. */
inline std::tuple<Tensor, Tensor> adaptive_max_pool1d(
    const Tensor& self, const Ints<1>& output_size) {
  Tensor out0;
  Tensor out1;
  detail::check(opsmith_adaptive_max_pool1d(
      self.handle(), output_size.data(), output_size.size(), out0.slot(), out1.slot()));
  return {std::move(out0), std::move(out1)};
}
inline std::tuple<Tensor, Tensor> Tensor::adaptive_max_pool1d(const Ints<1>& output_size) const {
  return ::opsmith::adaptive_max_pool1d(*this, output_size);
}

/** Max-pools two dimensions down to `output_size`, and gives where each value was. */
inline std::tuple<Tensor, Tensor> adaptive_max_pool2d(
    const Tensor& self, const Ints<2>& output_size) {
  Tensor out0;
  Tensor out1;
  detail::check(opsmith_adaptive_max_pool2d(
      self.handle(), output_size.data(), output_size.size(), out0.slot(), out1.slot()));
  return {std::move(out0), std::move(out1)};
}
inline std::tuple<Tensor, Tensor> Tensor::adaptive_max_pool2d(const Ints<2>& output_size) const {
  return ::opsmith::adaptive_max_pool2d(*this, output_size);
}

/** Max-pools three dimensions down to `output_size`, and gives where each value was. */
inline std::tuple<Tensor, Tensor> adaptive_max_pool3d(
    const Tensor& self, const Ints<3>& output_size) {
  Tensor out0;
  Tensor out1;
  detail::check(opsmith_adaptive_max_pool3d(
      self.handle(), output_size.data(), output_size.size(), out0.slot(), out1.slot()));
  return {std::move(out0), std::move(out1)};
}
inline std::tuple<Tensor, Tensor> Tensor::adaptive_max_pool3d(const Ints<3>& output_size) const {
  return ::opsmith::adaptive_max_pool3d(*this, output_size);
}

/** Puts pooled values back where they were in two dimensions, among zeros. */
inline Tensor max_unpool2d(const Tensor& self, const Tensor& indices, const Ints<2>& output_size) {
  Tensor out0;
  detail::check(opsmith_max_unpool2d(
      self.handle(), indices.handle(), output_size.data(), output_size.size(), out0.slot()));
  return out0;
}
inline Tensor Tensor::max_unpool2d(const Tensor& indices, const Ints<2>& output_size) const {
  return ::opsmith::max_unpool2d(*this, indices, output_size);
}

/** Puts pooled values back where they were in three dimensions, among zeros. */
inline Tensor max_unpool3d(
    const Tensor& self, const Tensor& indices, const Ints<3>& output_size, const Ints<3>& stride,
    const Ints<3>& padding) {
  Tensor out0;
  detail::check(opsmith_max_unpool3d(
      self.handle(), indices.handle(), output_size.data(), output_size.size(), stride.data(),
      stride.size(), padding.data(), padding.size(), out0.slot()));
  return out0;
}
inline Tensor Tensor::max_unpool3d(
    const Tensor& indices, const Ints<3>& output_size, const Ints<3>& stride,
    const Ints<3>& padding) const {
  return ::opsmith::max_unpool3d(*this, indices, output_size, stride, padding);
}

/**
 * Pads by "constant", "reflect", "replicate" or "circular". `pad` gives the amounts before and
 * after, from the last dimension backwards.
 */
inline Tensor pad(
    const Tensor& self, const Ints<1>& pad, Text mode = "constant",
    std::optional<double> value = {}) {
  Tensor out0;
  detail::check(opsmith_pad(
      self.handle(), pad.data(), pad.size(), mode.c_str(), detail::address(value), out0.slot()));
  return out0;
}
inline Tensor Tensor::pad(const Ints<1>& pad, Text mode, std::optional<double> value) const {
  return ::opsmith::pad(*this, pad, mode, value);
}

/** Resizes one dimension by repeating the sample at or before each position. */
inline Tensor upsample_nearest1d(
    const Tensor& self, const Optional<Ints<1>>& output_size,
    const Optional<Span<double>>& scale_factors) {
  Tensor out0;
  detail::check(opsmith_upsample_nearest1d(
      self.handle(), output_size.data(), output_size.size(), scale_factors.data(),
      scale_factors.size(), out0.slot()));
  return out0;
}
inline Tensor Tensor::upsample_nearest1d(
    const Optional<Ints<1>>& output_size, const Optional<Span<double>>& scale_factors) const {
  return ::opsmith::upsample_nearest1d(*this, output_size, scale_factors);
}

/** Resizes two dimensions by repeating the sample at or before each position. */
inline Tensor upsample_nearest2d(
    const Tensor& self, const Optional<Ints<1>>& output_size,
    const Optional<Span<double>>& scale_factors) {
  Tensor out0;
  detail::check(opsmith_upsample_nearest2d(
      self.handle(), output_size.data(), output_size.size(), scale_factors.data(),
      scale_factors.size(), out0.slot()));
  return out0;
}
inline Tensor Tensor::upsample_nearest2d(
    const Optional<Ints<1>>& output_size, const Optional<Span<double>>& scale_factors) const {
  return ::opsmith::upsample_nearest2d(*this, output_size, scale_factors);
}

/** Resizes three dimensions by repeating the sample at or before each position. */
inline Tensor upsample_nearest3d(
    const Tensor& self, const Optional<Ints<1>>& output_size,
    const Optional<Span<double>>& scale_factors) {
  Tensor out0;
  detail::check(opsmith_upsample_nearest3d(
      self.handle(), output_size.data(), output_size.size(), scale_factors.data(),
      scale_factors.size(), out0.slot()));
  return out0;
}
inline Tensor Tensor::upsample_nearest3d(
    const Optional<Ints<1>>& output_size, const Optional<Span<double>>& scale_factors) const {
  return ::opsmith::upsample_nearest3d(*this, output_size, scale_factors);
}

/** Resizes one dimension by repeating the sample whose centre is nearest. */
inline Tensor upsample_nearest_exact1d(
    const Tensor& self, const Optional<Ints<1>>& output_size,
    const Optional<Span<double>>& scale_factors) {
  Tensor out0;
  detail::check(opsmith_upsample_nearest_exact1d(
      self.handle(), output_size.data(), output_size.size(), scale_factors.data(),
      scale_factors.size(), out0.slot()));
  return out0;
}
inline Tensor Tensor::upsample_nearest_exact1d(
    const Optional<Ints<1>>& output_size, const Optional<Span<double>>& scale_factors) const {
  return ::opsmith::upsample_nearest_exact1d(*this, output_size, scale_factors);
}

/** Resizes two dimensions by repeating the sample whose centre is nearest. */
inline Tensor upsample_nearest_exact2d(
    const Tensor& self, const Optional<Ints<1>>& output_size,
    const Optional<Span<double>>& scale_factors) {
  Tensor out0;
  detail::check(opsmith_upsample_nearest_exact2d(
      self.handle(), output_size.data(), output_size.size(), scale_factors.data(),
      scale_factors.size(), out0.slot()));
  return out0;
}
inline Tensor Tensor::upsample_nearest_exact2d(
    const Optional<Ints<1>>& output_size, const Optional<Span<double>>& scale_factors) const {
  return ::opsmith::upsample_nearest_exact2d(*this, output_size, scale_factors);
}

/** Resizes three dimensions by repeating the sample whose centre is nearest. */
inline Tensor upsample_nearest_exact3d(
    const Tensor& self, const Optional<Ints<1>>& output_size,
    const Optional<Span<double>>& scale_factors) {
  Tensor out0;
  detail::check(opsmith_upsample_nearest_exact3d(
      self.handle(), output_size.data(), output_size.size(), scale_factors.data(),
      scale_factors.size(), out0.slot()));
  return out0;
}
inline Tensor Tensor::upsample_nearest_exact3d(
    const Optional<Ints<1>>& output_size, const Optional<Span<double>>& scale_factors) const {
  return ::opsmith::upsample_nearest_exact3d(*this, output_size, scale_factors);
}

/** Resizes one dimension by linear interpolation. */
inline Tensor upsample_linear1d(
    const Tensor& self, const Optional<Ints<1>>& output_size, bool align_corners,
    const Optional<Span<double>>& scale_factors) {
  Tensor out0;
  detail::check(opsmith_upsample_linear1d(
      self.handle(), output_size.data(), output_size.size(), align_corners, scale_factors.data(),
      scale_factors.size(), out0.slot()));
  return out0;
}
inline Tensor Tensor::upsample_linear1d(
    const Optional<Ints<1>>& output_size, bool align_corners,
    const Optional<Span<double>>& scale_factors) const {
  return ::opsmith::upsample_linear1d(*this, output_size, align_corners, scale_factors);
}

/** Resizes two dimensions by linear interpolation. */
inline Tensor upsample_bilinear2d(
    const Tensor& self, const Optional<Ints<1>>& output_size, bool align_corners,
    const Optional<Span<double>>& scale_factors) {
  Tensor out0;
  detail::check(opsmith_upsample_bilinear2d(
      self.handle(), output_size.data(), output_size.size(), align_corners, scale_factors.data(),
      scale_factors.size(), out0.slot()));
  return out0;
}
inline Tensor Tensor::upsample_bilinear2d(
    const Optional<Ints<1>>& output_size, bool align_corners,
    const Optional<Span<double>>& scale_factors) const {
  return ::opsmith::upsample_bilinear2d(*this, output_size, align_corners, scale_factors);
}

/** Resizes three dimensions by linear interpolation. */
inline Tensor upsample_trilinear3d(
    const Tensor& self, const Optional<Ints<1>>& output_size, bool align_corners,
    const Optional<Span<double>>& scale_factors) {
  Tensor out0;
  detail::check(opsmith_upsample_trilinear3d(
      self.handle(), output_size.data(), output_size.size(), align_corners, scale_factors.data(),
      scale_factors.size(), out0.slot()));
  return out0;
}
inline Tensor Tensor::upsample_trilinear3d(
    const Optional<Ints<1>>& output_size, bool align_corners,
    const Optional<Span<double>>& scale_factors) const {
  return ::opsmith::upsample_trilinear3d(*this, output_size, align_corners, scale_factors);
}

/** Resizes two dimensions by cubic interpolation. */
inline Tensor upsample_bicubic2d(
    const Tensor& self, const Optional<Ints<1>>& output_size, bool align_corners,
    const Optional<Span<double>>& scale_factors) {
  Tensor out0;
  detail::check(opsmith_upsample_bicubic2d(
      self.handle(), output_size.data(), output_size.size(), align_corners, scale_factors.data(),
      scale_factors.size(), out0.slot()));
  return out0;
}
inline Tensor Tensor::upsample_bicubic2d(
    const Optional<Ints<1>>& output_size, bool align_corners,
    const Optional<Span<double>>& scale_factors) const {
  return ::opsmith::upsample_bicubic2d(*this, output_size, align_corners, scale_factors);
}

/** Resizes two dimensions by linear interpolation, with a filter against aliasing. */
inline Tensor upsample_bilinear2d_aa(
    const Tensor& self, const Optional<Ints<1>>& output_size, bool align_corners,
    const Optional<Span<double>>& scale_factors) {
  Tensor out0;
  detail::check(opsmith_upsample_bilinear2d_aa(
      self.handle(), output_size.data(), output_size.size(), align_corners, scale_factors.data(),
      scale_factors.size(), out0.slot()));
  return out0;
}
inline Tensor Tensor::upsample_bilinear2d_aa(
    const Optional<Ints<1>>& output_size, bool align_corners,
    const Optional<Span<double>>& scale_factors) const {
  return ::opsmith::upsample_bilinear2d_aa(*this, output_size, align_corners, scale_factors);
}

/** Resizes two dimensions by cubic interpolation, with a filter against aliasing. */
inline Tensor upsample_bicubic2d_aa(
    const Tensor& self, const Optional<Ints<1>>& output_size, bool align_corners,
    const Optional<Span<double>>& scale_factors) {
  Tensor out0;
  detail::check(opsmith_upsample_bicubic2d_aa(
      self.handle(), output_size.data(), output_size.size(), align_corners, scale_factors.data(),
      scale_factors.size(), out0.slot()));
  return out0;
}
inline Tensor Tensor::upsample_bicubic2d_aa(
    const Optional<Ints<1>>& output_size, bool align_corners,
    const Optional<Span<double>>& scale_factors) const {
  return ::opsmith::upsample_bicubic2d_aa(*this, output_size, align_corners, scale_factors);
}

/** Samples images or volumes at the coordinates in `grid`, which run from -1 to 1. */
inline Tensor grid_sample(
    const Tensor& self, const Tensor& grid, GridMode mode = GridMode::Bilinear,
    GridPadding padding_mode = GridPadding::Zeros, std::optional<bool> align_corners = {}) {
  Tensor out0;
  detail::check(opsmith_grid_sample(
      self.handle(), grid.handle(), opsmith_grid_mode(mode), opsmith_grid_padding(padding_mode),
      detail::address(align_corners), out0.slot()));
  return out0;
}
inline Tensor Tensor::grid_sample(
    const Tensor& grid, GridMode mode, GridPadding padding_mode,
    std::optional<bool> align_corners) const {
  return ::opsmith::grid_sample(*this, grid, mode, padding_mode, align_corners);
}

/** The sampling grid of a batch of affine maps. */
inline Tensor affine_grid(
    const Tensor& theta, const Ints<1>& size, std::optional<bool> align_corners = {}) {
  Tensor out0;
  detail::check(opsmith_affine_grid(
      theta.handle(), size.data(), size.size(), detail::address(align_corners), out0.slot()));
  return out0;
}

/** Trades channels for height and width. */
inline Tensor pixel_shuffle(const Tensor& self, std::int64_t upscale_factor) {
  Tensor out0;
  detail::check(opsmith_pixel_shuffle(self.handle(), upscale_factor, out0.slot()));
  return out0;
}
inline Tensor Tensor::pixel_shuffle(std::int64_t upscale_factor) const {
  return ::opsmith::pixel_shuffle(*this, upscale_factor);
}

/** Trades height and width for channels. */
inline Tensor pixel_unshuffle(const Tensor& self, std::int64_t downscale_factor) {
  Tensor out0;
  detail::check(opsmith_pixel_unshuffle(self.handle(), downscale_factor, out0.slot()));
  return out0;
}
inline Tensor Tensor::pixel_unshuffle(std::int64_t downscale_factor) const {
  return ::opsmith::pixel_unshuffle(*this, downscale_factor);
}

/** Interleaves the channels of `groups` groups. */
inline Tensor channel_shuffle(const Tensor& self, std::int64_t groups) {
  Tensor out0;
  detail::check(opsmith_channel_shuffle(self.handle(), groups, out0.slot()));
  return out0;
}
inline Tensor Tensor::channel_shuffle(std::int64_t groups) const {
  return ::opsmith::channel_shuffle(*this, groups);
}

/**
 * The largest value in each window over two dimensions, and where it was. `random_samples` has a
 * number in [0, 1) for each sample, channel and dimension, which spaces the windows unevenly.
 */
inline std::tuple<Tensor, Tensor> fractional_max_pool2d(
    const Tensor& self, const Ints<2>& kernel_size, const Ints<2>& output_size,
    const Tensor& random_samples) {
  Tensor out0;
  Tensor out1;
  detail::check(opsmith_fractional_max_pool2d(
      self.handle(), kernel_size.data(), kernel_size.size(), output_size.data(),
      output_size.size(), random_samples.handle(), out0.slot(), out1.slot()));
  return {std::move(out0), std::move(out1)};
}
inline std::tuple<Tensor, Tensor> Tensor::fractional_max_pool2d(
    const Ints<2>& kernel_size, const Ints<2>& output_size, const Tensor& random_samples) const {
  return ::opsmith::fractional_max_pool2d(*this, kernel_size, output_size, random_samples);
}

/** `grid_sample` of images, with its two modes as numbers. */
inline Tensor grid_sampler_2d(
    const Tensor& self, const Tensor& grid, std::int64_t interpolation_mode,
    std::int64_t padding_mode, bool align_corners) {
  Tensor out0;
  detail::check(opsmith_grid_sampler_2d(
      self.handle(), grid.handle(), interpolation_mode, padding_mode, align_corners, out0.slot()));
  return out0;
}
inline Tensor Tensor::grid_sampler_2d(
    const Tensor& grid, std::int64_t interpolation_mode, std::int64_t padding_mode,
    bool align_corners) const {
  return ::opsmith::grid_sampler_2d(*this, grid, interpolation_mode, padding_mode, align_corners);
}

/**
 * The largest value in each window over three dimensions, and where it was. `random_samples` has a
 * number in [0, 1) for each sample, channel and dimension, which spaces the windows unevenly.
 */
inline std::tuple<Tensor, Tensor> fractional_max_pool3d(
    const Tensor& self, const Ints<3>& kernel_size, const Ints<3>& output_size,
    const Tensor& random_samples) {
  Tensor out0;
  Tensor out1;
  detail::check(opsmith_fractional_max_pool3d(
      self.handle(), kernel_size.data(), kernel_size.size(), output_size.data(),
      output_size.size(), random_samples.handle(), out0.slot(), out1.slot()));
  return {std::move(out0), std::move(out1)};
}
inline std::tuple<Tensor, Tensor> Tensor::fractional_max_pool3d(
    const Ints<3>& kernel_size, const Ints<3>& output_size, const Tensor& random_samples) const {
  return ::opsmith::fractional_max_pool3d(*this, kernel_size, output_size, random_samples);
}

/** `grid_sample` of volumes, with its two modes as numbers. */
inline Tensor grid_sampler_3d(
    const Tensor& self, const Tensor& grid, std::int64_t interpolation_mode,
    std::int64_t padding_mode, bool align_corners) {
  Tensor out0;
  detail::check(opsmith_grid_sampler_3d(
      self.handle(), grid.handle(), interpolation_mode, padding_mode, align_corners, out0.slot()));
  return out0;
}
inline Tensor Tensor::grid_sampler_3d(
    const Tensor& grid, std::int64_t interpolation_mode, std::int64_t padding_mode,
    bool align_corners) const {
  return ::opsmith::grid_sampler_3d(*this, grid, interpolation_mode, padding_mode, align_corners);
}

}  // namespace cpp
}  // namespace opsmith
