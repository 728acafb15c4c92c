format: 2
title: RoIAlign
doc: Resamples regions of feature maps to one size. A region is `image, x1, y1, x2, y2`.
includes: [roi_align/roi_align.h]
entries:
  - signature: >-
      roi_align(Tensor features, Tensor rois, SymInt height, SymInt width, float spatial_scale=1.0,
      int sampling_ratio=0, bool aligned=False) -> Tensor
    doc: >-
      Cuts each region, times `spatial_scale`, into `height` by `width` bins, and averages bilinear
      samples in each. A bin has `sampling_ratio` samples a side or, for 0, one for each pixel, up
      to 1,024. With `aligned`, a pixel's centre is at 0.5.
    python: [function]
    kernel:
      cpu: detection::roi_align_cpu
      cuda: detection::roi_align_cuda
      shapes: {features: [B, C, H, W], rois: [K, 5], result: [K, C, height, width]}
      dtypes: {features: [float32, float64], rois: features, result: features}
      requires: &sizes [H > 0, W > 0, height > 0, width > 0]
      backward: roi_align_backward
    reference: roi_align
    examples:
      - randn(2, 3, 8, 9), tensor([[0, 1.2, 0.4, 6.1, 7.7], [1, -3.3, 2.2, 11.4, 2.6]]), 2, 3

  - signature: >-
      roi_align_backward(Tensor features, Tensor rois, Tensor grad_result, SymInt height,
      SymInt width, float spatial_scale, int sampling_ratio, bool aligned) -> Tensor grad_features
    doc: The gradient of `roi_align` in the features.
    python: [private]
    kernel:
      cpu: detection::roi_align_backward_cpu
      cuda: detection::roi_align_backward_cuda
      shapes:
        features: [B, C, H, W]
        rois: [K, 5]
        grad_result: [K, C, height, width]
        grad_features: features
      dtypes:
        features: [float32, float64]
        rois: features
        grad_result: features
        grad_features: features
      requires: *sizes
    reference: roi_align_backward
    examples:
      - >-
        randn(2, 3, 8, 9), tensor([[1, 2.4, 0.8, 12.2, 15.4]]), randn(1, 3, 2, 3), 2, 3, 0.5, 2,
        aligned=True
