# yaml-language-server: $schema=../../generator/schema.json
format: 2
title: Pooling and resampling
doc: Pooling, padding, upsampling and grid sampling.
includes: [ops/guards.h]
effects: [reads]
parameters:
  stride: The distance between windows. Where it is optional, it defaults to `kernel_size`.
  dilation: The distance between a window's elements.
  ceil_mode: Whether a last window that runs past the end is kept.
  count_include_pad: Whether the padding counts towards the number that a sum is divided by.
  divisor_override: What to divide each sum by, in place of the window's size.
  indices: Where each value was, as `max_pool2d_with_indices` or its like gives that.
  scale_factors: A factor for each resized dimension. Give either this or `output_size`.
  align_corners: >-
    Whether the two grids meet at the centres of their corner samples. If not, they meet at the
    outer edges.
  grid: >-
    For each output position, the coordinates x, y and, in a volume, z. x runs along the last
    dimension.
  padding_mode: >-
    What a coordinate outside the input reads: 0 for zeros, 1 for the border and 2 for its
    reflection.
  interpolation_mode: 0 is bilinear, 1 nearest and, for images only, 2 bicubic.
entries:
  - signature: >-
      avg_pool1d(Tensor self, int[1] kernel_size, int[1]? stride=None, int[1] padding=0, bool
      ceil_mode=False, bool count_include_pad=True) -> Tensor
    doc: The mean of each window along one dimension.
    python: [function, nn.functional]
    call: >-
      at::avg_pool1d(self, kernel_size, stride.value_or(at::IntArrayRef()), padding, ceil_mode,
      count_include_pad)
    examples:
      - randn(2, 3, 7), 2
      - randn(2, 3, 7), 2, padding=1

  - signature: >-
      avg_pool2d(Tensor self, int[2] kernel_size, int[2]? stride=None, int[2] padding=0, bool
      ceil_mode=False, bool count_include_pad=True, int? divisor_override=None) -> Tensor
    doc: The mean of each window over two dimensions.
    python: [nn.functional]
    call: >-
      at::avg_pool2d(self, kernel_size, stride.value_or(at::IntArrayRef()), padding, ceil_mode,
      count_include_pad, divisor_override)
    examples:
      - randn(2, 3, 5, 5), 2
      - randn(2, 3, 5, 5), 2, padding=1

  - signature: >-
      avg_pool3d(Tensor self, int[3] kernel_size, int[3]? stride=None, int[3] padding=0, bool
      ceil_mode=False, bool count_include_pad=True, int? divisor_override=None) -> Tensor
    doc: The mean of each window over three dimensions.
    python: [nn.functional]
    call: >-
      at::avg_pool3d(self, kernel_size, stride.value_or(at::IntArrayRef()), padding, ceil_mode,
      count_include_pad, divisor_override)
    examples:
      - randn(1, 2, 5, 5, 5), 2
      - randn(1, 2, 5, 5, 5), 2, padding=1

  - signature: >-
      max_pool1d(Tensor self, int[1] kernel_size, int[1]? stride=None, int[1] padding=0, int[1]
      dilation=1, bool ceil_mode=False) -> Tensor
    doc: The largest value in each window along one dimension.
    python: [function]
    call: >-
      at::max_pool1d(self, kernel_size, stride.value_or(at::IntArrayRef()), padding, dilation,
      ceil_mode)
    checks: ["guards::window(kernel_size, stride, dilation)"]
    examples:
      - randn(2, 3, 7), 2

  - signature: >-
      max_pool2d(Tensor self, int[2] kernel_size, int[2]? stride=None, int[2] padding=0, int[2]
      dilation=1, bool ceil_mode=False) -> Tensor
    doc: The largest value in each window over two dimensions.
    python: [function]
    call: >-
      at::max_pool2d(self, kernel_size, stride.value_or(at::IntArrayRef()), padding, dilation,
      ceil_mode)
    examples:
      - randn(2, 3, 5, 5), 2

  - signature: >-
      max_pool3d(Tensor self, int[3] kernel_size, int[3]? stride=None, int[3] padding=0, int[3]
      dilation=1, bool ceil_mode=False) -> Tensor
    doc: The largest value in each window over three dimensions.
    python: [function]
    call: >-
      at::max_pool3d(self, kernel_size, stride.value_or(at::IntArrayRef()), padding, dilation,
      ceil_mode)
    examples:
      - randn(1, 2, 5, 5, 5), 2

  - signature: >-
      max_pool1d_with_indices(Tensor self, int[1] kernel_size, int[1]? stride=None, int[1]
      padding=0, int[1] dilation=1, bool ceil_mode=False) -> (Tensor, Tensor)
    doc: The largest value in each window along one dimension, and where it was.
    python_note: Use opsmith.nn.functional.max_pool1d with return_indices.
    python: [private]
    call: >-
      at::max_pool1d_with_indices(self, kernel_size, stride.value_or(at::IntArrayRef()), padding,
      dilation, ceil_mode)
    examples:
      - randn(2, 3, 7), 2

  - signature: >-
      max_pool2d_with_indices(Tensor self, int[2] kernel_size, int[2]? stride=None, int[2]
      padding=0, int[2] dilation=1, bool ceil_mode=False) -> (Tensor, Tensor)
    doc: The largest value in each window over two dimensions, and where it was.
    python_note: Use opsmith.nn.functional.max_pool2d with return_indices.
    python: [private]
    call: >-
      at::max_pool2d_with_indices(self, kernel_size, stride.value_or(at::IntArrayRef()), padding,
      dilation, ceil_mode)
    examples:
      - randn(2, 3, 5, 5), 2

  - signature: >-
      max_pool3d_with_indices(Tensor self, int[3] kernel_size, int[3]? stride=None, int[3]
      padding=0, int[3] dilation=1, bool ceil_mode=False) -> (Tensor, Tensor)
    doc: The largest value in each window over three dimensions, and where it was.
    python_note: Use opsmith.nn.functional.max_pool3d with return_indices.
    python: [private]
    call: >-
      at::max_pool3d_with_indices(self, kernel_size, stride.value_or(at::IntArrayRef()), padding,
      dilation, ceil_mode)
    examples:
      - randn(1, 2, 5, 5, 5), 2

  - signature: adaptive_avg_pool1d(Tensor self, SymInt[1] output_size) -> Tensor
    doc: Averages one dimension down to `output_size`.
    python: [function, nn.functional]
    examples:
      - randn(2, 3, 8), 3

  - signature: adaptive_avg_pool2d(Tensor self, SymInt[2] output_size) -> Tensor
    doc: Averages two dimensions down to `output_size`.
    python_note: Use opsmith.nn.functional.adaptive_avg_pool2d.
    python: [private]
    examples:
      - randn(2, 3, 5, 5), (2, 3)

  - signature: adaptive_avg_pool3d(Tensor self, SymInt[3] output_size) -> Tensor
    doc: Averages three dimensions down to `output_size`.
    python_note: Use opsmith.nn.functional.adaptive_avg_pool3d.
    python: [private]
    examples:
      - randn(1, 2, 4, 4, 4), (2, 3, 2)

  - signature: adaptive_max_pool1d(Tensor self, SymInt[1] output_size) -> (Tensor, Tensor)
    doc: Max-pools one dimension down to `output_size`, and gives where each value was.
    python: [function]
    examples:
      - randn(2, 3, 8), 3

  - signature: adaptive_max_pool2d(Tensor self, SymInt[2] output_size) -> (Tensor, Tensor)
    doc: Max-pools two dimensions down to `output_size`, and gives where each value was.
    python_note: Use opsmith.nn.functional.adaptive_max_pool2d.
    python: [private]
    examples:
      - randn(2, 3, 5, 5), (2, 3)

  - signature: adaptive_max_pool3d(Tensor self, SymInt[3] output_size) -> (Tensor, Tensor)
    doc: Max-pools three dimensions down to `output_size`, and gives where each value was.
    python_note: Use opsmith.nn.functional.adaptive_max_pool3d.
    python: [private]
    examples:
      - randn(1, 2, 4, 4, 4), (2, 3, 2)

  - signature: max_unpool2d(Tensor self, Tensor indices, SymInt[2] output_size) -> Tensor
    doc: Puts pooled values back where they were in two dimensions, among zeros.
    python_note: Use opsmith.nn.functional.max_unpool2d.
    python: [private]
    examples:
      - randn(1, 1, 1, 2), tensor([[[[0, 7]]]]), (2, 4)

  - signature: >-
      max_unpool3d(Tensor self, Tensor indices, SymInt[3] output_size, int[3] stride, int[3]
      padding) -> Tensor
    doc: Puts pooled values back where they were in three dimensions, among zeros.
    python_note: Use opsmith.nn.functional.max_unpool3d.
    python: [private]
    examples:
      - randn(1, 1, 1, 1, 2), tensor([[[[[0, 7]]]]]), (2, 2, 4), (2, 2, 2), (0, 0, 0)

  - signature: pad(Tensor self, int[] pad, str mode="constant", float? value=None) -> Tensor
    doc: >-
      Pads by "constant", "reflect", "replicate" or "circular". `pad` gives the amounts before and
      after, from the last dimension backwards.
    parameters:
      value: What the mode "constant" pads with, by default zero.
    python: [nn.functional]
    examples:
      - randn(3, 4), (1, 2), mode="reflect"

  - signature: >-
      upsample_nearest1d(Tensor self, SymInt[]? output_size, float[]? scale_factors) -> Tensor
    doc: Resizes one dimension by repeating the sample at or before each position.
    python_note: Use opsmith.nn.functional.interpolate.
    python: [private]
    examples:
      - randn(1, 2, 4), [6], None

  - signature: >-
      upsample_nearest2d(Tensor self, SymInt[]? output_size, float[]? scale_factors) -> Tensor
    doc: Resizes two dimensions by repeating the sample at or before each position.
    python_note: Use opsmith.nn.functional.interpolate.
    python: [private]
    examples:
      - randn(1, 2, 4, 4), [6, 5], None

  - signature: >-
      upsample_nearest3d(Tensor self, SymInt[]? output_size, float[]? scale_factors) -> Tensor
    doc: Resizes three dimensions by repeating the sample at or before each position.
    python_note: Use opsmith.nn.functional.interpolate.
    python: [private]
    examples:
      - randn(1, 2, 2, 2, 2), [3, 4, 3], None

  - signature: >-
      upsample_nearest_exact1d(Tensor self, SymInt[]? output_size, float[]? scale_factors) -> Tensor
    doc: Resizes one dimension by repeating the sample whose centre is nearest.
    python_note: Use opsmith.nn.functional.interpolate.
    python: [private]
    call: at::_upsample_nearest_exact1d
    reference: torch.ops.aten._upsample_nearest_exact1d
    examples:
      - randn(1, 2, 4), [6], None
      - randn(1, 2, 3), None, [1.5]

  - signature: >-
      upsample_nearest_exact2d(Tensor self, SymInt[]? output_size, float[]? scale_factors) -> Tensor
    doc: Resizes two dimensions by repeating the sample whose centre is nearest.
    python_note: Use opsmith.nn.functional.interpolate.
    python: [private]
    call: at::_upsample_nearest_exact2d
    reference: torch.ops.aten._upsample_nearest_exact2d
    examples:
      - randn(1, 2, 4, 4), [6, 5], None
      - randn(1, 2, 3, 3), None, [1.5, 2.0]

  - signature: >-
      upsample_nearest_exact3d(Tensor self, SymInt[]? output_size, float[]? scale_factors) -> Tensor
    doc: Resizes three dimensions by repeating the sample whose centre is nearest.
    python_note: Use opsmith.nn.functional.interpolate.
    python: [private]
    call: at::_upsample_nearest_exact3d
    reference: torch.ops.aten._upsample_nearest_exact3d
    examples:
      - randn(1, 2, 2, 2, 2), [3, 4, 3], None
      - randn(1, 2, 3, 3, 3), None, [1.5, 2.0, 3.0]

  - signature: >-
      upsample_linear1d(Tensor self, SymInt[]? output_size, bool align_corners, float[]?
      scale_factors) -> Tensor
    doc: Resizes one dimension by linear interpolation.
    python_note: Use opsmith.nn.functional.interpolate.
    python: [private]
    examples:
      - randn(1, 2, 4), [6], align_corners=False, scale_factors=None

  - signature: >-
      upsample_bilinear2d(Tensor self, SymInt[]? output_size, bool align_corners, float[]?
      scale_factors) -> Tensor
    doc: Resizes two dimensions by linear interpolation.
    python_note: Use opsmith.nn.functional.interpolate.
    python: [private]
    examples:
      - randn(1, 2, 4, 4), [6, 5], align_corners=False, scale_factors=None

  - signature: >-
      upsample_trilinear3d(Tensor self, SymInt[]? output_size, bool align_corners, float[]?
      scale_factors) -> Tensor
    doc: Resizes three dimensions by linear interpolation.
    python_note: Use opsmith.nn.functional.interpolate.
    python: [private]
    examples:
      - randn(1, 2, 2, 2, 2), [3, 4, 3], align_corners=False, scale_factors=None

  - signature: >-
      upsample_bicubic2d(Tensor self, SymInt[]? output_size, bool align_corners, float[]?
      scale_factors) -> Tensor
    doc: Resizes two dimensions by cubic interpolation.
    python_note: Use opsmith.nn.functional.interpolate.
    python: [private]
    examples:
      - randn(1, 2, 4, 4), [6, 5], align_corners=False, scale_factors=None

  - signature: >-
      upsample_bilinear2d_aa(Tensor self, SymInt[]? output_size, bool align_corners, float[]?
      scale_factors) -> Tensor
    doc: Resizes two dimensions by linear interpolation, with a filter against aliasing.
    python_note: Use opsmith.nn.functional.interpolate.
    python: [private]
    call: at::_upsample_bilinear2d_aa
    reference: torch.ops.aten._upsample_bilinear2d_aa
    examples:
      - randn(1, 2, 6, 6), [3, 4], align_corners=False, scale_factors=None
      - randn(1, 2, 6, 6), None, align_corners=False, scale_factors=[0.5, 0.7]

  - signature: >-
      upsample_bicubic2d_aa(Tensor self, SymInt[]? output_size, bool align_corners, float[]?
      scale_factors) -> Tensor
    doc: Resizes two dimensions by cubic interpolation, with a filter against aliasing.
    python_note: Use opsmith.nn.functional.interpolate.
    python: [private]
    call: at::_upsample_bicubic2d_aa
    reference: torch.ops.aten._upsample_bicubic2d_aa
    examples:
      - randn(1, 2, 6, 6), [3, 4], align_corners=False, scale_factors=None
      - randn(1, 2, 6, 6), None, align_corners=False, scale_factors=[0.5, 0.7]

  - signature: >-
      grid_sample(Tensor self, Tensor grid, GridMode mode=bilinear, GridPadding padding_mode=zeros,
      bool? align_corners=None) -> Tensor
    doc: Samples images or volumes at the coordinates in `grid`, which run from -1 to 1.
    parameters:
      padding_mode: What a coordinate outside the input reads.
      align_corners: &align_corners >-
        Whether -1 and 1 are the centres of the corner samples. If not, they are the outer edges.
    python: [nn.functional]
    call: >-
      at::grid_sampler(self, guards::sampling_grid(self, grid, mode, padding_mode), mode,
      padding_mode, align_corners.value_or(false))
    examples:
      - randn(1, 2, 4, 4), rand(1, 3, 3, 2), "nearest", align_corners=False

  - signature: affine_grid(Tensor theta, SymInt[] size, bool? align_corners=None) -> Tensor
    doc: The sampling grid of a batch of affine maps.
    parameters:
      theta: The maps, as [N, 2, 3] for images or [N, 3, 4] for volumes.
      size: The shape of what will be sampled out, as [N, C, H, W] or [N, C, D, H, W].
      align_corners: *align_corners
    python: [nn.functional]
    call: at::affine_grid_generator(theta, size, align_corners.value_or(false))
    examples:
      - randn(1, 2, 3), (1, 2, 4, 4), align_corners=False

  - signature: pixel_shuffle(Tensor self, int upscale_factor) -> Tensor
    doc: Trades channels for height and width.
    python: [function, nn.functional]
    examples:
      - randn(1, 4, 2, 2), 2

  - signature: pixel_unshuffle(Tensor self, int downscale_factor) -> Tensor
    doc: Trades height and width for channels.
    python: [function, nn.functional]
    examples:
      - randn(1, 1, 4, 4), 2

  - signature: channel_shuffle(Tensor self, int groups) -> Tensor
    doc: Interleaves the channels of `groups` groups.
    python: [function, nn.functional]
    examples:
      - randn(1, 4, 2, 2), 2

  - signature: >-
      fractional_max_pool2d(Tensor self, int[2] kernel_size, int[2] output_size, Tensor
      random_samples) -> (Tensor, Tensor)
    doc: >-
      The largest value in each window over two dimensions, and where it was. `random_samples` has
      a number in [0, 1) for each sample, channel and dimension, which spaces the windows unevenly.
    python_note: Use opsmith.nn.functional.fractional_max_pool2d.
    python: [private]
    checks:
      - guards::fractions(self, random_samples, kernel_size, output_size)
    examples:
      - randn(1, 2, 6, 6), 2, 3, rand(1, 2, 2)

  - signature: >-
      grid_sampler_2d(Tensor self, Tensor grid, int interpolation_mode, int padding_mode, bool
      align_corners) -> Tensor
    doc: "`grid_sample` of images, with its two modes as numbers."
    parameters:
      align_corners: *align_corners
    python: [function]
    call: >-
      at::grid_sampler_2d(self, guards::sampling_grid(self, grid, interpolation_mode, padding_mode),
      interpolation_mode, padding_mode, align_corners)
    checks:
      - guards::grid_modes(interpolation_mode, padding_mode)
    examples:
      - randn(1, 2, 4, 4), randn(1, 3, 3, 2), 0, 1, False

  - signature: >-
      fractional_max_pool3d(Tensor self, int[3] kernel_size, int[3] output_size, Tensor
      random_samples) -> (Tensor, Tensor)
    doc: >-
      The largest value in each window over three dimensions, and where it was. `random_samples` has
      a number in [0, 1) for each sample, channel and dimension, which spaces the windows unevenly.
    python_note: Use opsmith.nn.functional.fractional_max_pool3d.
    python: [private]
    checks:
      - guards::fractions(self, random_samples, kernel_size, output_size)
    examples:
      - randn(1, 2, 6, 6, 6), 2, 3, rand(1, 2, 3)

  - signature: >-
      grid_sampler_3d(Tensor self, Tensor grid, int interpolation_mode, int padding_mode, bool
      align_corners) -> Tensor
    doc: "`grid_sample` of volumes, with its two modes as numbers."
    parameters:
      align_corners: *align_corners
    python: [function]
    checks:
      - guards::grid_modes(interpolation_mode, padding_mode)
    examples:
      - randn(1, 2, 4, 4, 4), randn(1, 3, 3, 3, 3), 0, 1, False
