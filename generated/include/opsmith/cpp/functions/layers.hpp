// Generated from the registry. Do not edit.
// A part of <opsmith.hpp>.
#pragma once

namespace opsmith {
inline namespace cpp {

/** `input @ weight.T + bias`. */
inline Tensor linear(
    const Tensor& self, const Tensor& weight, const Tensor& bias = absent<Tensor>()) {
  Tensor out0;
  detail::check(opsmith_linear(self.handle(), weight.handle(), bias.handle(), out0.slot()));
  return out0;
}
inline Tensor Tensor::linear(const Tensor& weight, const Tensor& bias) const {
  return ::opsmith::linear(*this, weight, bias);
}

/** `input1 @ weight[k] @ input2 + bias[k]` for each output feature `k`. */
inline Tensor bilinear(
    const Tensor& input1, const Tensor& input2, const Tensor& weight,
    const Tensor& bias = absent<Tensor>()) {
  Tensor out0;
  detail::check(opsmith_bilinear(
      input1.handle(), input2.handle(), weight.handle(), bias.handle(), out0.slot()));
  return out0;
}

/** Slides each filter along one dimension. `padding` may be "valid" or "same". */
inline Tensor conv1d(
    const Tensor& self, const Tensor& weight, const Tensor& bias = absent<Tensor>(),
    const Ints<1>& stride = {1}, const Ints<1>& padding = {0}, const Ints<1>& dilation = {1},
    std::int64_t groups = 1) {
  Tensor out0;
  detail::check(opsmith_conv1d(
      self.handle(), weight.handle(), bias.handle(), stride.data(), stride.size(), padding.data(),
      padding.size(), dilation.data(), dilation.size(), groups, out0.slot()));
  return out0;
}
inline Tensor Tensor::conv1d(
    const Tensor& weight, const Tensor& bias, const Ints<1>& stride, const Ints<1>& padding,
    const Ints<1>& dilation, std::int64_t groups) const {
  return ::opsmith::conv1d(*this, weight, bias, stride, padding, dilation, groups);
}

/** Slides each filter along one dimension. `padding` may be "valid" or "same". */
inline Tensor conv1d_padding(
    const Tensor& self, const Tensor& weight, const Tensor& bias = absent<Tensor>(),
    const Ints<1>& stride = {1}, Text padding = "valid", const Ints<1>& dilation = {1},
    std::int64_t groups = 1) {
  Tensor out0;
  detail::check(opsmith_conv1d_padding(
      self.handle(), weight.handle(), bias.handle(), stride.data(), stride.size(),
      padding.c_str(), dilation.data(), dilation.size(), groups, out0.slot()));
  return out0;
}
inline Tensor conv1d(
    const Tensor& self, const Tensor& weight, const Tensor& bias, const Ints<1>& stride,
    Text padding, const Ints<1>& dilation = {1}, std::int64_t groups = 1) {
  return ::opsmith::conv1d_padding(self, weight, bias, stride, padding, dilation, groups);
}
inline Tensor Tensor::conv1d(
    const Tensor& weight, const Tensor& bias, const Ints<1>& stride, Text padding,
    const Ints<1>& dilation, std::int64_t groups) const {
  return ::opsmith::conv1d_padding(*this, weight, bias, stride, padding, dilation, groups);
}

/** Slides each filter over two dimensions. `padding` may be "valid" or "same". */
inline Tensor conv2d(
    const Tensor& self, const Tensor& weight, const Tensor& bias = absent<Tensor>(),
    const Ints<2>& stride = {1, 1}, const Ints<2>& padding = {0, 0},
    const Ints<2>& dilation = {1, 1}, std::int64_t groups = 1) {
  Tensor out0;
  detail::check(opsmith_conv2d(
      self.handle(), weight.handle(), bias.handle(), stride.data(), stride.size(), padding.data(),
      padding.size(), dilation.data(), dilation.size(), groups, out0.slot()));
  return out0;
}
inline Tensor Tensor::conv2d(
    const Tensor& weight, const Tensor& bias, const Ints<2>& stride, const Ints<2>& padding,
    const Ints<2>& dilation, std::int64_t groups) const {
  return ::opsmith::conv2d(*this, weight, bias, stride, padding, dilation, groups);
}

/** Slides each filter over two dimensions. `padding` may be "valid" or "same". */
inline Tensor conv2d_padding(
    const Tensor& self, const Tensor& weight, const Tensor& bias = absent<Tensor>(),
    const Ints<2>& stride = {1, 1}, Text padding = "valid", const Ints<2>& dilation = {1, 1},
    std::int64_t groups = 1) {
  Tensor out0;
  detail::check(opsmith_conv2d_padding(
      self.handle(), weight.handle(), bias.handle(), stride.data(), stride.size(),
      padding.c_str(), dilation.data(), dilation.size(), groups, out0.slot()));
  return out0;
}
inline Tensor conv2d(
    const Tensor& self, const Tensor& weight, const Tensor& bias, const Ints<2>& stride,
    Text padding, const Ints<2>& dilation = {1, 1}, std::int64_t groups = 1) {
  return ::opsmith::conv2d_padding(self, weight, bias, stride, padding, dilation, groups);
}
inline Tensor Tensor::conv2d(
    const Tensor& weight, const Tensor& bias, const Ints<2>& stride, Text padding,
    const Ints<2>& dilation, std::int64_t groups) const {
  return ::opsmith::conv2d_padding(*this, weight, bias, stride, padding, dilation, groups);
}

/** Slides each filter over three dimensions. `padding` may be "valid" or "same". */
inline Tensor conv3d(
    const Tensor& self, const Tensor& weight, const Tensor& bias = absent<Tensor>(),
    const Ints<3>& stride = {1, 1, 1}, const Ints<3>& padding = {0, 0, 0},
    const Ints<3>& dilation = {1, 1, 1}, std::int64_t groups = 1) {
  Tensor out0;
  detail::check(opsmith_conv3d(
      self.handle(), weight.handle(), bias.handle(), stride.data(), stride.size(), padding.data(),
      padding.size(), dilation.data(), dilation.size(), groups, out0.slot()));
  return out0;
}
inline Tensor Tensor::conv3d(
    const Tensor& weight, const Tensor& bias, const Ints<3>& stride, const Ints<3>& padding,
    const Ints<3>& dilation, std::int64_t groups) const {
  return ::opsmith::conv3d(*this, weight, bias, stride, padding, dilation, groups);
}

/** Slides each filter over three dimensions. `padding` may be "valid" or "same". */
inline Tensor conv3d_padding(
    const Tensor& self, const Tensor& weight, const Tensor& bias = absent<Tensor>(),
    const Ints<3>& stride = {1, 1, 1}, Text padding = "valid",
    const Ints<3>& dilation = {1, 1, 1}, std::int64_t groups = 1) {
  Tensor out0;
  detail::check(opsmith_conv3d_padding(
      self.handle(), weight.handle(), bias.handle(), stride.data(), stride.size(),
      padding.c_str(), dilation.data(), dilation.size(), groups, out0.slot()));
  return out0;
}
inline Tensor conv3d(
    const Tensor& self, const Tensor& weight, const Tensor& bias, const Ints<3>& stride,
    Text padding, const Ints<3>& dilation = {1, 1, 1}, std::int64_t groups = 1) {
  return ::opsmith::conv3d_padding(self, weight, bias, stride, padding, dilation, groups);
}
inline Tensor Tensor::conv3d(
    const Tensor& weight, const Tensor& bias, const Ints<3>& stride, Text padding,
    const Ints<3>& dilation, std::int64_t groups) const {
  return ::opsmith::conv3d_padding(*this, weight, bias, stride, padding, dilation, groups);
}

/** The adjoint of `conv1d`, which upsamples by `stride`. */
inline Tensor conv_transpose1d(
    const Tensor& self, const Tensor& weight, const Tensor& bias = absent<Tensor>(),
    const Ints<1>& stride = {1}, const Ints<1>& padding = {0},
    const Ints<1>& output_padding = {0}, std::int64_t groups = 1, const Ints<1>& dilation = {1}) {
  Tensor out0;
  detail::check(opsmith_conv_transpose1d(
      self.handle(), weight.handle(), bias.handle(), stride.data(), stride.size(), padding.data(),
      padding.size(), output_padding.data(), output_padding.size(), groups, dilation.data(),
      dilation.size(), out0.slot()));
  return out0;
}
inline Tensor Tensor::conv_transpose1d(
    const Tensor& weight, const Tensor& bias, const Ints<1>& stride, const Ints<1>& padding,
    const Ints<1>& output_padding, std::int64_t groups, const Ints<1>& dilation) const {
  return ::opsmith::conv_transpose1d(
      *this, weight, bias, stride, padding, output_padding, groups, dilation);
}

/** The adjoint of `conv2d`, which upsamples by `stride`. */
inline Tensor conv_transpose2d(
    const Tensor& self, const Tensor& weight, const Tensor& bias = absent<Tensor>(),
    const Ints<2>& stride = {1, 1}, const Ints<2>& padding = {0, 0},
    const Ints<2>& output_padding = {0, 0}, std::int64_t groups = 1,
    const Ints<2>& dilation = {1, 1}) {
  Tensor out0;
  detail::check(opsmith_conv_transpose2d(
      self.handle(), weight.handle(), bias.handle(), stride.data(), stride.size(), padding.data(),
      padding.size(), output_padding.data(), output_padding.size(), groups, dilation.data(),
      dilation.size(), out0.slot()));
  return out0;
}
inline Tensor Tensor::conv_transpose2d(
    const Tensor& weight, const Tensor& bias, const Ints<2>& stride, const Ints<2>& padding,
    const Ints<2>& output_padding, std::int64_t groups, const Ints<2>& dilation) const {
  return ::opsmith::conv_transpose2d(
      *this, weight, bias, stride, padding, output_padding, groups, dilation);
}

/** The adjoint of `conv3d`, which upsamples by `stride`. */
inline Tensor conv_transpose3d(
    const Tensor& self, const Tensor& weight, const Tensor& bias = absent<Tensor>(),
    const Ints<3>& stride = {1, 1, 1}, const Ints<3>& padding = {0, 0, 0},
    const Ints<3>& output_padding = {0, 0, 0}, std::int64_t groups = 1,
    const Ints<3>& dilation = {1, 1, 1}) {
  Tensor out0;
  detail::check(opsmith_conv_transpose3d(
      self.handle(), weight.handle(), bias.handle(), stride.data(), stride.size(), padding.data(),
      padding.size(), output_padding.data(), output_padding.size(), groups, dilation.data(),
      dilation.size(), out0.slot()));
  return out0;
}
inline Tensor Tensor::conv_transpose3d(
    const Tensor& weight, const Tensor& bias, const Ints<3>& stride, const Ints<3>& padding,
    const Ints<3>& output_padding, std::int64_t groups, const Ints<3>& dilation) const {
  return ::opsmith::conv_transpose3d(
      *this, weight, bias, stride, padding, output_padding, groups, dilation);
}

/** Copies each patch of a batch of images into a column. */
inline Tensor im2col(
    const Tensor& self, const Ints<2>& kernel_size, const Ints<2>& dilation = {1, 1},
    const Ints<2>& padding = {0, 0}, const Ints<2>& stride = {1, 1}) {
  Tensor out0;
  detail::check(opsmith_im2col(
      self.handle(), kernel_size.data(), kernel_size.size(), dilation.data(), dilation.size(),
      padding.data(), padding.size(), stride.data(), stride.size(), out0.slot()));
  return out0;
}
inline Tensor Tensor::im2col(
    const Ints<2>& kernel_size, const Ints<2>& dilation, const Ints<2>& padding,
    const Ints<2>& stride) const {
  return ::opsmith::im2col(*this, kernel_size, dilation, padding, stride);
}

/** Adds columns back into the patches of a batch of images. */
inline Tensor col2im(
    const Tensor& self, const Ints<2>& output_size, const Ints<2>& kernel_size,
    const Ints<2>& dilation = {1, 1}, const Ints<2>& padding = {0, 0},
    const Ints<2>& stride = {1, 1}) {
  Tensor out0;
  detail::check(opsmith_col2im(
      self.handle(), output_size.data(), output_size.size(), kernel_size.data(),
      kernel_size.size(), dilation.data(), dilation.size(), padding.data(), padding.size(),
      stride.data(), stride.size(), out0.slot()));
  return out0;
}
inline Tensor Tensor::col2im(
    const Ints<2>& output_size, const Ints<2>& kernel_size, const Ints<2>& dilation,
    const Ints<2>& padding, const Ints<2>& stride) const {
  return ::opsmith::col2im(*this, output_size, kernel_size, dilation, padding, stride);
}

/**
 * Normalises each channel over the batch. In training it uses the batch's statistics, and updates
 * the running ones.
 */
inline Tensor batch_norm(
    const Tensor& self, const Tensor& running_mean, const Tensor& running_var,
    const Tensor& weight = absent<Tensor>(), const Tensor& bias = absent<Tensor>(),
    bool training = false, double momentum = 0.1, double eps = 1e-05) {
  Tensor out0;
  detail::check(opsmith_batch_norm(
      self.handle(), running_mean.handle(), running_var.handle(), weight.handle(), bias.handle(),
      training, momentum, eps, out0.slot()));
  return out0;
}
inline Tensor Tensor::batch_norm(
    const Tensor& running_mean, const Tensor& running_var, const Tensor& weight,
    const Tensor& bias, bool training, double momentum, double eps) const {
  return ::opsmith::batch_norm(
      *this, running_mean, running_var, weight, bias, training, momentum, eps);
}

/** Normalises each channel of each sample. */
inline Tensor instance_norm(
    const Tensor& self, const Tensor& running_mean = absent<Tensor>(),
    const Tensor& running_var = absent<Tensor>(), const Tensor& weight = absent<Tensor>(),
    const Tensor& bias = absent<Tensor>(), bool use_input_stats = true, double momentum = 0.1,
    double eps = 1e-05) {
  Tensor out0;
  detail::check(opsmith_instance_norm(
      self.handle(), running_mean.handle(), running_var.handle(), weight.handle(), bias.handle(),
      use_input_stats, momentum, eps, out0.slot()));
  return out0;
}
inline Tensor Tensor::instance_norm(
    const Tensor& running_mean, const Tensor& running_var, const Tensor& weight,
    const Tensor& bias, bool use_input_stats, double momentum, double eps) const {
  return ::opsmith::instance_norm(
      *this, running_mean, running_var, weight, bias, use_input_stats, momentum, eps);
}

/** Normalises each sample over its last dimensions. */
inline Tensor layer_norm(
    const Tensor& self, const Ints<1>& normalized_shape, const Tensor& weight = absent<Tensor>(),
    const Tensor& bias = absent<Tensor>(), double eps = 1e-05) {
  Tensor out0;
  detail::check(opsmith_layer_norm(
      self.handle(), normalized_shape.data(), normalized_shape.size(), weight.handle(),
      bias.handle(), eps, out0.slot()));
  return out0;
}
inline Tensor Tensor::layer_norm(
    const Ints<1>& normalized_shape, const Tensor& weight, const Tensor& bias, double eps) const {
  return ::opsmith::layer_norm(*this, normalized_shape, weight, bias, eps);
}

/** Divides each sample by its root mean square over the last dimensions. */
inline Tensor rms_norm(
    const Tensor& self, const Ints<1>& normalized_shape, const Tensor& weight = absent<Tensor>(),
    std::optional<double> eps = {}) {
  Tensor out0;
  detail::check(opsmith_rms_norm(
      self.handle(), normalized_shape.data(), normalized_shape.size(), weight.handle(),
      detail::address(eps), out0.slot()));
  return out0;
}
inline Tensor Tensor::rms_norm(
    const Ints<1>& normalized_shape, const Tensor& weight, std::optional<double> eps) const {
  return ::opsmith::rms_norm(*this, normalized_shape, weight, eps);
}

/** Normalises each group of channels in each sample. */
inline Tensor group_norm(
    const Tensor& self, std::int64_t num_groups, const Tensor& weight = absent<Tensor>(),
    const Tensor& bias = absent<Tensor>(), double eps = 1e-05) {
  Tensor out0;
  detail::check(opsmith_group_norm(
      self.handle(), num_groups, weight.handle(), bias.handle(), eps, out0.slot()));
  return out0;
}
inline Tensor Tensor::group_norm(
    std::int64_t num_groups, const Tensor& weight, const Tensor& bias, double eps) const {
  return ::opsmith::group_norm(*this, num_groups, weight, bias, eps);
}

/** Layer normalisation, with each sample's mean and inverse standard deviation. */
inline std::tuple<Tensor, Tensor, Tensor> native_layer_norm(
    const Tensor& self, const Ints<1>& normalized_shape, const Tensor& weight, const Tensor& bias,
    double eps) {
  Tensor out0;
  Tensor out1;
  Tensor out2;
  detail::check(opsmith_native_layer_norm(
      self.handle(), normalized_shape.data(), normalized_shape.size(), weight.handle(),
      bias.handle(), eps, out0.slot(), out1.slot(), out2.slot()));
  return {std::move(out0), std::move(out1), std::move(out2)};
}
inline std::tuple<Tensor, Tensor, Tensor> Tensor::native_layer_norm(
    const Ints<1>& normalized_shape, const Tensor& weight, const Tensor& bias, double eps) const {
  return ::opsmith::native_layer_norm(*this, normalized_shape, weight, bias, eps);
}

/** Scales the slices along `dim` to a `p`-norm of one. */
inline Tensor normalize(
    const Tensor& self, double p = 2.0, const Optional<Ints<1>>& dim = {1}, double eps = 1e-12) {
  Tensor out0;
  detail::check(opsmith_normalize(self.handle(), p, dim.data(), dim.size(), eps, out0.slot()));
  return out0;
}
inline Tensor Tensor::normalize(double p, const Optional<Ints<1>>& dim, double eps) const {
  return ::opsmith::normalize(*this, p, dim, eps);
}

/**
 * The rows of `weight` that `indices` lists. Row `padding_idx`, unless that is -1, gets no
 * gradient.
 */
inline Tensor embedding(
    const Tensor& weight, const Tensor& indices, std::int64_t padding_idx = -1,
    bool scale_grad_by_freq = false, bool sparse = false) {
  Tensor out0;
  detail::check(opsmith_embedding(
      weight.handle(), indices.handle(), padding_idx, scale_grad_by_freq, sparse, out0.slot()));
  return out0;
}

/** Scales down each listed row whose norm exceeds `max_norm`. */
inline const Tensor& embedding_renorm_(
    const Tensor& self, const Tensor& indices, double max_norm, double norm_type) {
  detail::check(opsmith_embedding_renorm_(self.handle(), indices.handle(), max_norm, norm_type));
  return self;
}
inline const Tensor& Tensor::embedding_renorm_(
    const Tensor& indices, double max_norm, double norm_type) const {
  return ::opsmith::embedding_renorm_(*this, indices, max_norm, norm_type);
}

/**
 * Combines the rows of `weight` in each bag of `indices`. `offsets` says where each bag starts.
 */
inline Tensor embedding_bag(
    const Tensor& weight, const Tensor& indices, const Tensor& offsets,
    bool scale_grad_by_freq = false, BagMode mode = BagMode::Sum, bool sparse = false,
    const Tensor& per_sample_weights = absent<Tensor>(), bool include_last_offset = false,
    std::optional<std::int64_t> padding_idx = {}) {
  Tensor out0;
  detail::check(opsmith_embedding_bag(
      weight.handle(), indices.handle(), offsets.handle(), scale_grad_by_freq,
      opsmith_bag_mode(mode), sparse, per_sample_weights.handle(), include_last_offset,
      detail::address(padding_idx), out0.slot()));
  return out0;
}

/** A new last dimension that is one at each element's class and zero elsewhere. */
inline Tensor one_hot(const Tensor& self, std::int64_t num_classes = -1) {
  Tensor out0;
  detail::check(opsmith_one_hot(self.handle(), num_classes, out0.slot()));
  return out0;
}
inline Tensor Tensor::one_hot(std::int64_t num_classes) const {
  return ::opsmith::one_hot(*this, num_classes);
}

/**
 * `softmax(query @ key.mT * scale + attn_mask) @ value`. `scale` defaults to one over the root of
 * the head size.
 */
inline Tensor scaled_dot_product_attention(
    const Tensor& query, const Tensor& key, const Tensor& value,
    const Tensor& attn_mask = absent<Tensor>(), double dropout_p = 0.0, bool is_causal = false,
    std::optional<double> scale = {}, bool enable_gqa = false) {
  Tensor out0;
  detail::check(opsmith_scaled_dot_product_attention(
      query.handle(), key.handle(), value.handle(), attn_mask.handle(), dropout_p, is_causal,
      detail::address(scale), enable_gqa, out0.slot()));
  return out0;
}

/** The cosine of the angle between the vectors along `dim`. */
inline Tensor cosine_similarity(
    const Tensor& x1, const Tensor& x2, std::int64_t dim = 1, double eps = 1e-08) {
  Tensor out0;
  detail::check(opsmith_cosine_similarity(x1.handle(), x2.handle(), dim, eps, out0.slot()));
  return out0;
}

/** The `p`-norm distance between matching rows. */
inline Tensor pairwise_distance(
    const Tensor& x1, const Tensor& x2, double p = 2, double eps = 1e-06, bool keepdim = false) {
  Tensor out0;
  detail::check(opsmith_pairwise_distance(x1.handle(), x2.handle(), p, eps, keepdim, out0.slot()));
  return out0;
}

/** The `p`-norm distance between each pair of rows. */
inline Tensor pdist(const Tensor& self, double p = 2) {
  Tensor out0;
  detail::check(opsmith_pdist(self.handle(), p, out0.slot()));
  return out0;
}
inline Tensor Tensor::pdist(double p) const {
  return ::opsmith::pdist(*this, p);
}

}  // namespace cpp
}  // namespace opsmith
