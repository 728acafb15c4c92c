#pragma once

#include "abi/torch.h"

namespace opsmith::detection {

using Forward = void(const at::Tensor& features, const at::Tensor& rois, int64_t height,
                     int64_t width, double spatial_scale, int64_t sampling_ratio, bool aligned,
                     const at::Tensor& result);
Forward roi_align_cpu, roi_align_cuda;

using Backward = void(const at::Tensor& features, const at::Tensor& rois,
                      const at::Tensor& grad_result, int64_t height, int64_t width,
                      double spatial_scale, int64_t sampling_ratio, bool aligned,
                      const at::Tensor& grad_features);
Backward roi_align_backward_cpu, roi_align_backward_cuda;

}  // namespace opsmith::detection
