#include "roi_align/roi_align.h"

#include <ATen/Dispatch.h>
#include <ATen/Parallel.h>

#include <cmath>

#include "kernels/launch.h"

#define __device__
#include "roi_align/bins.cuh"

namespace opsmith::detection {
namespace {

constexpr int64_t kMostSamples = 1024;

// The rules have checked the shapes. The values decide what memory is read, and are checked here.
Job checked(const at::Tensor& features, const at::Tensor& rois, const at::Tensor& bins,
            double scale, int64_t ratio, bool aligned) {
  TORCH_CHECK_VALUE(ratio >= 0 && ratio <= kMostSamples,
                    "roi_align: sampling_ratio must be from 0 to ", kMostSamples, ", not ", ratio);
  const at::Tensor on_host = rois.to(at::kCPU, at::kDouble);
  for (int64_t k = 0; k < rois.size(0); ++k) {
    const double* const roi = on_host.const_data_ptr<double>() + 5 * k;
    TORCH_CHECK_VALUE(roi[0] >= 0 && roi[0] < features.size(0) && roi[0] == std::floor(roi[0]),
                      "roi_align: region ", k, " names the image ", roi[0], ", of ",
                      features.size(0));
    for (const int axis : {1, 2}) {
      const double bin = (roi[axis + 2] - roi[axis]) * scale / bins.size(4 - axis);
      TORCH_CHECK_VALUE(std::isfinite(roi[axis] * scale) && std::abs(bin) <= kMostSamples,
                        "roi_align: region ", k, " is not finite, or has bins of over ",
                        kMostSamples, " pixels");
    }
  }
  return {features.size(1), features.size(2),
          features.size(3), bins.size(2),
          bins.size(3),     ratio,
          bins.numel(),     scale,
          aligned};
}

void launch(const char* kernel, const Job& job, const at::Tensor& rois, const at::Tensor& from,
            const at::Tensor& to) {
  // Never destroyed, since another thread may be launching as the process exits.
  static const auto& any_type = *new kernels::Source{
#include "roi_align/roi_align.cu.text"
  };
  const kernels::Source& source = any_type.with(kernels::define_type("REAL", rois.scalar_type()));
  const kernels::LaunchShape shape{.grid = {(job.count + 63) / 64, 1, 1}, .block = {64, 1, 1}};
  kernels::launch(source, kernel, rois, shape, job, rois.const_data_ptr(), from.const_data_ptr(),
                  to.mutable_data_ptr());
}

}  // namespace

void roi_align_cpu(const at::Tensor& features, const at::Tensor& rois, int64_t, int64_t,
                   double scale, int64_t ratio, bool aligned, const at::Tensor& result) {
  const Job job = checked(features, rois, result, scale, ratio, aligned);
  AT_DISPATCH_FLOATING_TYPES(features.scalar_type(), "roi_align", [&] {
    const scalar_t *from = features.const_data_ptr<scalar_t>(),
                   *boxes = rois.const_data_ptr<scalar_t>();
    scalar_t* const to = result.mutable_data_ptr<scalar_t>();
    at::parallel_for(0, job.count, 1024, [&](int64_t begin, int64_t end) {
      for (int64_t i = begin; i < end; ++i) {
        double sum = 0;
        for_each_tap(job, boxes, i, [&](int64_t at, double weight) { sum += weight * from[at]; });
        to[i] = sum;
      }
    });
  });
}

void roi_align_backward_cpu(const at::Tensor& features, const at::Tensor& rois,
                            const at::Tensor& grad_result, int64_t, int64_t, double scale,
                            int64_t ratio, bool aligned, const at::Tensor& grad_features) {
  const Job job = checked(features, rois, grad_result, scale, ratio, aligned);
  AT_DISPATCH_FLOATING_TYPES(features.scalar_type(), "roi_align_backward", [&] {
    const scalar_t *from = grad_result.const_data_ptr<scalar_t>(),
                   *boxes = rois.const_data_ptr<scalar_t>();
    scalar_t* const to = grad_features.zero_().mutable_data_ptr<scalar_t>();
    for (int64_t i = 0; i < job.count; ++i) {
      for_each_tap(job, boxes, i, [&](int64_t at, double weight) { to[at] += weight * from[i]; });
    }
  });
}

void roi_align_cuda(const at::Tensor& features, const at::Tensor& rois, int64_t, int64_t,
                    double scale, int64_t ratio, bool aligned, const at::Tensor& result) {
  launch("gather", checked(features, rois, result, scale, ratio, aligned), rois, features, result);
}

void roi_align_backward_cuda(const at::Tensor& features, const at::Tensor& rois,
                             const at::Tensor& grad_result, int64_t, int64_t, double scale,
                             int64_t ratio, bool aligned, const at::Tensor& grad_features) {
  const Job job = checked(features, rois, grad_result, scale, ratio, aligned);
  launch("scatter", job, rois, grad_result, grad_features.zero_());
}

}  // namespace opsmith::detection
