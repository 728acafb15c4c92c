// The flodl functions that take more than one expression over opsmith's ops.
#pragma once

#include <algorithm>
#include <array>

#include "flodl/conventions.h"

namespace flodl {

using Tensors = Span<Tensor>;

class GradGuard {
 public:
  explicit GradGuard(bool enabled) { ops::set_grad_enabled(enabled); }
  GradGuard(const GradGuard&) = delete;
  ~GradGuard() { opsmith_error_free(opsmith_set_grad_enabled(earlier_)); }

 private:
  const bool earlier_ = ops::is_grad_enabled();
};

class AutocastGuard {
 public:
  AutocastGuard(opsmith::DeviceType device, DType dtype) : device_(device) {
    ops::set_autocast_dtype(device, dtype);
    ops::set_autocast_enabled(device, true);
    ops::autocast_increment_nesting();
  }
  AutocastGuard(const AutocastGuard&) = delete;

  // None of these can fail for a device type that the constructor accepted.
  ~AutocastGuard() {
    if (ops::autocast_decrement_nesting() == 0) ops::clear_autocast_cache();
    ops::set_autocast_enabled(device_, was_enabled_);
    ops::set_autocast_dtype(device_, earlier_dtype_);
  }

 private:
  const opsmith::DeviceType device_;
  const bool was_enabled_ = ops::is_autocast_enabled(device_);
  const DType earlier_dtype_ = ops::get_autocast_dtype(device_);
};

inline Tensor copy_in(const void* data, Span<int64_t> shape, DType dtype) {
  Tensor tensor = ops::empty(shape, dtype);
  if (const int64_t bytes = ops::tensor_nbytes(tensor)) {
    require(data, "data");
    std::memcpy(ops::tensor_data_ptr(tensor), data, bytes);
  }
  return tensor;
}

inline void copy_out(const Tensor& tensor, void* buffer, int64_t capacity) {
  const int64_t bytes = ops::tensor_nbytes(tensor);
  ensure(bytes <= capacity, "the buffer has " + std::to_string(capacity) +
                                " bytes, but the tensor needs " + std::to_string(bytes));
  if (bytes == 0) return;
  require(buffer, "buffer");
  const Tensor dense = ops::contiguous(ops::tensor_resolve(ops::to_cpu(ops::detach(tensor))));
  std::memcpy(buffer, ops::tensor_readable_data(dense), bytes);
}

inline Tensor mask(const Tensor& booleans, const Tensor& operand) {
  return ops::is_floating_point(operand) ? ops::to_dtype(booleans, ops::tensor_dtype(operand))
                                         : ops::to_float32(booleans);
}

inline std::tuple<Tensor, Tensor> with_inverse(std::tuple<Tensor, Tensor, Tensor> results,
                                               bool wanted) {
  return {std::move(std::get<0>(results)), wanted ? std::move(std::get<1>(results)) : Tensor()};
}

inline void store_each(std::vector<Tensor> items, FlodlTensor* targets) {
  require(targets, "results");
  for (Tensor& item : items) *targets++ = item.release();
}

inline std::tuple<FlodlTensor*, int> pieces(std::vector<Tensor> items, bool contiguous) {
  for (Tensor& item : items) {
    if (contiguous) item = ops::contiguous(item);
  }
  auto* const array = static_cast<FlodlTensor*>(std::calloc(items.size() + 1, sizeof(FlodlTensor)));
  if (!array) throw std::bad_alloc();
  std::transform(items.begin(), items.end(), array, [](Tensor& item) { return item.release(); });
  return {array, static_cast<int>(items.size())};
}

inline Tensor pad(const Tensor& tensor, Span<int64_t> padding, int mode, double value) {
  ensure(mode >= 0 && mode <= 3, "padding mode " + std::to_string(mode) + " is unknown");
  const char* const name = std::array{"constant", "reflect", "replicate", "circular"}[mode];
  return ops::pad(tensor, padding, name, mode == 0 ? std::optional(value) : std::nullopt);
}

inline Tensor interpolate(const Tensor& input, Span<int64_t> size, int mode, bool align_corners) {
  if (mode == 0 && size.size() == 1) return ops::upsample_nearest1d(input, size, {});
  if (mode == 0 && size.size() == 2) return ops::upsample_nearest2d(input, size, {});
  if (mode == 0) return ops::upsample_nearest3d(input, size, {});
  if (mode == 1) return ops::upsample_bilinear2d(input, size, align_corners, {});
  if (mode == 2) return ops::upsample_bicubic2d(input, size, align_corners, {});
  ensure(mode == 3, "interpolation mode " + std::to_string(mode) + " is unknown");
  return ops::upsample_trilinear3d(input, size, align_corners, {});
}

inline Tensor select_scatter(const Tensor& input, const Tensor& source, int dim, int64_t index) {
  Tensor result = ops::clone(input);
  ops::copy_(ops::select(result, dim, index), source);
  return result;
}

inline Tensor narrow_scatter(const Tensor& input, const Tensor& source, int dim, int64_t start) {
  Tensor result = ops::clone(input);
  ops::copy_(ops::narrow(result, dim, start, ops::tensor_size(source, dim)), source);
  return result;
}

// `mode` is cuDNN's: 2 for an LSTM, and 3 for a GRU.
inline opsmith::TensorList rnn_params(Tensors params, int64_t mode, int64_t layers,
                                      bool batch_first, bool flatten) {
  if (flatten && params.size() > 0 && ops::tensor_is_cuda(*params.begin())) {
    ensure(mode == 2 || mode == 3, "recurrent mode " + std::to_string(mode) + " is unknown");
    ops::flatten_recurrent_weights_(params, mode == 2 ? 4 : 3, true, layers, false, batch_first);
  }
  return ops::tensor_list_new(params);
}

// A recorded view has an edge to the leaf's accumulation node, so it makes and holds that node.
inline Tensor grad_accumulator(const Tensor& tensor) {
  if (!ops::is_leaf(tensor) || !ops::requires_grad(tensor)) return Tensor();
  const GradGuard recording(true);
  return ops::view_as(tensor, tensor);
}

// Step counts as the fused kernels take them: float32, on the first parameter's device.
class Steps {
 public:
  Steps(Span<int64_t> steps, FlodlTensor* params) {
    const opsmith::Device where = ops::tensor_device(*span(params, 1).begin());
    for (const int64_t step : steps) {
      tensors_.push_back(ops::scalar_tensor(static_cast<double>(step), DType::Float32, {}, where));
    }
  }

  operator Tensors() const { return tensors_; }

 private:
  std::vector<Tensor> tensors_;
};

inline double clip_grad_norm(Tensors params, double max_norm) {
  const GradGuard not_recording(false);
  std::vector<Tensor> grads;
  for (const Tensor& param : params) {
    if (Tensor grad = param.grad(); grad.defined()) grads.push_back(std::move(grad));
  }
  if (grads.empty()) return 0;
  const std::vector<Tensor> norms = ops::foreach_norm(grads);
  const double total = ops::tensor_item(ops::linalg_vector_norm(ops::stack(norms))).real;
  if (total > max_norm) ops::foreach_mul_(grads, max_norm / (total + 1e-6));
  return total;
}

inline std::tuple<int64_t, int64_t> used_and_total(int device) {
  const auto [free, total] = ops::cuda_mem_get_info(device);
  return {total - free, total};
}

inline int64_t memory_figure(int device, opsmith::MemoryFigure figure) {
  ops::cuda_init();
  ensure(ops::cuda_has_primary_context(device), "the device has no CUDA context yet");
  return ops::cuda_memory_figure(device, figure);
}

inline void store_text(const std::string& text, char* buffer, int capacity) {
  ensure(capacity > 0, "the buffer has no room");
  buffer[text.copy(buffer, capacity - 1)] = '\0';
}

inline std::vector<int64_t> widened(Span<int> values) { return {values.begin(), values.end()}; }

// Runs a collective over a group, on the given streams or else on each device's default one.
template <class Collective>
void on_group(const opsmith::CommunicatorGroup& group, FlodlTensor* tensors, void** streams,
              Collective collective) {
  const int64_t size = ops::nccl_group_size(group);
  const Tensors each = span(tensors, size);
  if (streams) return collective(each, span<opsmith::Stream>(streams, size));
  std::vector<opsmith::Stream> defaults;
  for (const Tensor& tensor : each)
    defaults.push_back(ops::stream_default(ops::tensor_device(tensor).index));
  collective(each, defaults);
}

inline void group_all_reduce(const opsmith::CommunicatorGroup& group, FlodlTensor* tensors,
                             void** streams, int op) {
  on_group(group, tensors, streams, [&](Tensors each, Span<opsmith::Stream> on) {
    ops::nccl_group_all_reduce(group, each, opsmith::ReduceOp(op), on);
  });
}

inline void group_broadcast(const opsmith::CommunicatorGroup& group, FlodlTensor* tensors,
                            void** streams, int root) {
  on_group(group, tensors, streams, [&](Tensors each, Span<opsmith::Stream> on) {
    ops::nccl_group_broadcast(group, each, root, on);
  });
}

}  // namespace flodl
