#include "nms/nms.h"

#include <ATen/Dispatch.h>

#include "kernels/nms_ops.h"

namespace opsmith::detection {
namespace {

template <class Real>
Real intersection_over_union(const Real* a, const Real* b) {
  const auto area = [](const Real* box) { return (box[2] - box[0]) * (box[3] - box[1]); };
  const Real width = std::min(a[2], b[2]) - std::max(a[0], b[0]);
  const Real height = std::min(a[3], b[3]) - std::max(a[1], b[1]);
  const Real shared = std::max<Real>(width, 0) * std::max<Real>(height, 0);
  return shared / (area(a) + area(b) - shared);
}

}  // namespace

void nms_mask_cpu(const at::Tensor& boxes, double iou_threshold, const at::Tensor& keep) {
  AT_DISPATCH_FLOATING_TYPES(boxes.scalar_type(), "nms_mask", [&] {
    const scalar_t* const first = boxes.const_data_ptr<scalar_t>();
    bool* const result = keep.mutable_data_ptr<bool>();
    std::vector<const scalar_t*> kept;
    for (int64_t i = 0; i < keep.numel(); ++i) {
      const scalar_t* const box = first + 4 * i;
      result[i] = std::ranges::none_of(kept, [&](const scalar_t* better) {
        return intersection_over_union(better, box) > iou_threshold;
      });
      if (result[i]) kept.push_back(box);
    }
  });
}

// Only the values tell how many are kept, so no shape rule can. libtorch's own ops do that part.
at::Tensor nms(const at::Tensor& boxes, const at::Tensor& scores, double iou_threshold) {
  TORCH_CHECK_VALUE(
      scores.dim() == 1 && boxes.dim() == 2 && scores.sym_size(0) == boxes.sym_size(0),
      "nms: scores must have one item for each box, but the shapes are ", boxes.sym_sizes(),
      " and ", scores.sym_sizes());
  const at::Tensor order = scores.argsort(/*stable=*/true, 0, /*descending=*/true);
  return order.masked_select(kernels::nms_mask(boxes.index_select(0, order), iou_threshold));
}

}  // namespace opsmith::detection
