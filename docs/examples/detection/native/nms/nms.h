#pragma once

#include "abi/torch.h"

namespace opsmith::detection {

void nms_mask_cpu(const at::Tensor& boxes, double iou_threshold, const at::Tensor& keep);

at::Tensor nms(const at::Tensor& boxes, const at::Tensor& scores, double iou_threshold);

}  // namespace opsmith::detection
