// Generated from the registry. Do not edit.
use super::*;

impl Tensor {
    /// The mean of each window along one dimension.
    #[inline]
    pub fn avg_pool1d(
        &self, kernel_size: &[i64], stride: Option<&[i64]>, padding: &[i64],
        ceil_mode: bool, count_include_pad: bool) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let kernel_size = Numbers(Some(kernel_size));
        let stride = Numbers(stride);
        let padding = Numbers(Some(padding));
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_avg_pool1d(
                self.raw(), kernel_size.as_ptr(), kernel_size.len(), stride.as_ptr(),
                stride.len(), padding.as_ptr(), padding.len(), ceil_mode.raw(),
                count_include_pad.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The mean of each window over two dimensions.
    #[inline]
    pub fn avg_pool2d(
        &self, kernel_size: &[i64], stride: Option<&[i64]>, padding: &[i64],
        ceil_mode: bool, count_include_pad: bool, divisor_override: Option<i64>) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let kernel_size = Numbers(Some(kernel_size));
        let stride = Numbers(stride);
        let padding = Numbers(Some(padding));
        let divisor_override = divisor_override.map(Raw::raw);
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_avg_pool2d(
                self.raw(), kernel_size.as_ptr(), kernel_size.len(), stride.as_ptr(),
                stride.len(), padding.as_ptr(), padding.len(), ceil_mode.raw(),
                count_include_pad.raw(), crate::call::address(&divisor_override), out0.slot()))?;
            out0.take()
        }
    }

    /// The mean of each window over three dimensions.
    #[inline]
    pub fn avg_pool3d(
        &self, kernel_size: &[i64], stride: Option<&[i64]>, padding: &[i64],
        ceil_mode: bool, count_include_pad: bool, divisor_override: Option<i64>) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let kernel_size = Numbers(Some(kernel_size));
        let stride = Numbers(stride);
        let padding = Numbers(Some(padding));
        let divisor_override = divisor_override.map(Raw::raw);
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_avg_pool3d(
                self.raw(), kernel_size.as_ptr(), kernel_size.len(), stride.as_ptr(),
                stride.len(), padding.as_ptr(), padding.len(), ceil_mode.raw(),
                count_include_pad.raw(), crate::call::address(&divisor_override), out0.slot()))?;
            out0.take()
        }
    }

    /// The largest value in each window along one dimension.
    #[inline]
    pub fn max_pool1d(
        &self, kernel_size: &[i64], stride: Option<&[i64]>, padding: &[i64],
        dilation: &[i64], ceil_mode: bool) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let kernel_size = Numbers(Some(kernel_size));
        let stride = Numbers(stride);
        let padding = Numbers(Some(padding));
        let dilation = Numbers(Some(dilation));
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_max_pool1d(
                self.raw(), kernel_size.as_ptr(), kernel_size.len(), stride.as_ptr(),
                stride.len(), padding.as_ptr(), padding.len(), dilation.as_ptr(), dilation.len(),
                ceil_mode.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The largest value in each window over two dimensions.
    #[inline]
    pub fn max_pool2d(
        &self, kernel_size: &[i64], stride: Option<&[i64]>, padding: &[i64],
        dilation: &[i64], ceil_mode: bool) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let kernel_size = Numbers(Some(kernel_size));
        let stride = Numbers(stride);
        let padding = Numbers(Some(padding));
        let dilation = Numbers(Some(dilation));
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_max_pool2d(
                self.raw(), kernel_size.as_ptr(), kernel_size.len(), stride.as_ptr(),
                stride.len(), padding.as_ptr(), padding.len(), dilation.as_ptr(), dilation.len(),
                ceil_mode.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The largest value in each window over three dimensions.
    #[inline]
    pub fn max_pool3d(
        &self, kernel_size: &[i64], stride: Option<&[i64]>, padding: &[i64],
        dilation: &[i64], ceil_mode: bool) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let kernel_size = Numbers(Some(kernel_size));
        let stride = Numbers(stride);
        let padding = Numbers(Some(padding));
        let dilation = Numbers(Some(dilation));
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_max_pool3d(
                self.raw(), kernel_size.as_ptr(), kernel_size.len(), stride.as_ptr(),
                stride.len(), padding.as_ptr(), padding.len(), dilation.as_ptr(), dilation.len(),
                ceil_mode.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The largest value in each window along one dimension, and where it was.
    #[inline]
    pub fn max_pool1d_with_indices(
        &self, kernel_size: &[i64], stride: Option<&[i64]>,
        padding: &[i64], dilation: &[i64], ceil_mode: bool) -> Result<(Tensor, Tensor)> {
        sys::LIBRARY.start()?;
        let kernel_size = Numbers(Some(kernel_size));
        let stride = Numbers(stride);
        let padding = Numbers(Some(padding));
        let dilation = Numbers(Some(dilation));
        let mut out0 = Output::new();
        let mut out1 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_max_pool1d_with_indices(
                self.raw(), kernel_size.as_ptr(), kernel_size.len(), stride.as_ptr(),
                stride.len(), padding.as_ptr(), padding.len(), dilation.as_ptr(), dilation.len(),
                ceil_mode.raw(), out0.slot(), out1.slot()))?;
            Ok((out0.take()?, out1.take()?))
        }
    }

    /// The largest value in each window over two dimensions, and where it was.
    #[inline]
    pub fn max_pool2d_with_indices(
        &self, kernel_size: &[i64], stride: Option<&[i64]>,
        padding: &[i64], dilation: &[i64], ceil_mode: bool) -> Result<(Tensor, Tensor)> {
        sys::LIBRARY.start()?;
        let kernel_size = Numbers(Some(kernel_size));
        let stride = Numbers(stride);
        let padding = Numbers(Some(padding));
        let dilation = Numbers(Some(dilation));
        let mut out0 = Output::new();
        let mut out1 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_max_pool2d_with_indices(
                self.raw(), kernel_size.as_ptr(), kernel_size.len(), stride.as_ptr(),
                stride.len(), padding.as_ptr(), padding.len(), dilation.as_ptr(), dilation.len(),
                ceil_mode.raw(), out0.slot(), out1.slot()))?;
            Ok((out0.take()?, out1.take()?))
        }
    }

    /// The largest value in each window over three dimensions, and where it was.
    #[inline]
    pub fn max_pool3d_with_indices(
        &self, kernel_size: &[i64], stride: Option<&[i64]>,
        padding: &[i64], dilation: &[i64], ceil_mode: bool) -> Result<(Tensor, Tensor)> {
        sys::LIBRARY.start()?;
        let kernel_size = Numbers(Some(kernel_size));
        let stride = Numbers(stride);
        let padding = Numbers(Some(padding));
        let dilation = Numbers(Some(dilation));
        let mut out0 = Output::new();
        let mut out1 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_max_pool3d_with_indices(
                self.raw(), kernel_size.as_ptr(), kernel_size.len(), stride.as_ptr(),
                stride.len(), padding.as_ptr(), padding.len(), dilation.as_ptr(), dilation.len(),
                ceil_mode.raw(), out0.slot(), out1.slot()))?;
            Ok((out0.take()?, out1.take()?))
        }
    }

    /// Averages one dimension down to `output_size`.
    #[inline]
    pub fn adaptive_avg_pool1d(&self, output_size: &[i64]) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let output_size = Numbers(Some(output_size));
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_adaptive_avg_pool1d(
                self.raw(), output_size.as_ptr(), output_size.len(), out0.slot()))?;
            out0.take()
        }
    }

    /// Averages two dimensions down to `output_size`.
    #[inline]
    pub fn adaptive_avg_pool2d(&self, output_size: &[i64]) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let output_size = Numbers(Some(output_size));
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_adaptive_avg_pool2d(
                self.raw(), output_size.as_ptr(), output_size.len(), out0.slot()))?;
            out0.take()
        }
    }

    /// Averages three dimensions down to `output_size`.
    #[inline]
    pub fn adaptive_avg_pool3d(&self, output_size: &[i64]) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let output_size = Numbers(Some(output_size));
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_adaptive_avg_pool3d(
                self.raw(), output_size.as_ptr(), output_size.len(), out0.slot()))?;
            out0.take()
        }
    }

    /// Max-pools one dimension down to `output_size`, and gives where each value was.
    #[inline]
    pub fn adaptive_max_pool1d(&self, output_size: &[i64]) -> Result<(Tensor, Tensor)> {
        sys::LIBRARY.start()?;
        let output_size = Numbers(Some(output_size));
        let mut out0 = Output::new();
        let mut out1 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_adaptive_max_pool1d(
                self.raw(), output_size.as_ptr(), output_size.len(), out0.slot(), out1.slot()))?;
            Ok((out0.take()?, out1.take()?))
        }
    }

    /// Max-pools two dimensions down to `output_size`, and gives where each value was.
    #[inline]
    pub fn adaptive_max_pool2d(&self, output_size: &[i64]) -> Result<(Tensor, Tensor)> {
        sys::LIBRARY.start()?;
        let output_size = Numbers(Some(output_size));
        let mut out0 = Output::new();
        let mut out1 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_adaptive_max_pool2d(
                self.raw(), output_size.as_ptr(), output_size.len(), out0.slot(), out1.slot()))?;
            Ok((out0.take()?, out1.take()?))
        }
    }

    /// Max-pools three dimensions down to `output_size`, and gives where each value was.
    #[inline]
    pub fn adaptive_max_pool3d(&self, output_size: &[i64]) -> Result<(Tensor, Tensor)> {
        sys::LIBRARY.start()?;
        let output_size = Numbers(Some(output_size));
        let mut out0 = Output::new();
        let mut out1 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_adaptive_max_pool3d(
                self.raw(), output_size.as_ptr(), output_size.len(), out0.slot(), out1.slot()))?;
            Ok((out0.take()?, out1.take()?))
        }
    }

    /// Puts pooled values back where they were in two dimensions, among zeros.
    #[inline]
    pub fn max_unpool2d(&self, indices: &Tensor, output_size: &[i64]) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let output_size = Numbers(Some(output_size));
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_max_unpool2d(
                self.raw(), indices.raw(), output_size.as_ptr(), output_size.len(), out0.slot()))?;
            out0.take()
        }
    }

    /// Puts pooled values back where they were in three dimensions, among zeros.
    #[inline]
    pub fn max_unpool3d(
        &self, indices: &Tensor, output_size: &[i64], stride: &[i64],
        padding: &[i64]) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let output_size = Numbers(Some(output_size));
        let stride = Numbers(Some(stride));
        let padding = Numbers(Some(padding));
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_max_unpool3d(
                self.raw(), indices.raw(), output_size.as_ptr(), output_size.len(),
                stride.as_ptr(), stride.len(), padding.as_ptr(), padding.len(), out0.slot()))?;
            out0.take()
        }
    }

    /// Pads by "constant", "reflect", "replicate" or "circular". `pad` gives the amounts before and
    /// after, from the last dimension backwards.
    #[inline]
    pub fn pad(&self, pad: &[i64], mode: &str, value: Option<f64>) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let pad = Numbers(Some(pad));
        let mode = Text::new(Some(mode))?;
        let value = value.map(Raw::raw);
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_pad(
                self.raw(), pad.as_ptr(), pad.len(), mode.as_ptr(), crate::call::address(&value),
                out0.slot()))?;
            out0.take()
        }
    }

    /// Resizes one dimension by repeating the sample at or before each position.
    #[inline]
    pub fn upsample_nearest1d(
        &self, output_size: Option<&[i64]>, scale_factors: Option<&[f64]>) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let output_size = Numbers(output_size);
        let scale_factors = Numbers(scale_factors);
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_upsample_nearest1d(
                self.raw(), output_size.as_ptr(), output_size.len(), scale_factors.as_ptr(),
                scale_factors.len(), out0.slot()))?;
            out0.take()
        }
    }

    /// Resizes two dimensions by repeating the sample at or before each position.
    #[inline]
    pub fn upsample_nearest2d(
        &self, output_size: Option<&[i64]>, scale_factors: Option<&[f64]>) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let output_size = Numbers(output_size);
        let scale_factors = Numbers(scale_factors);
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_upsample_nearest2d(
                self.raw(), output_size.as_ptr(), output_size.len(), scale_factors.as_ptr(),
                scale_factors.len(), out0.slot()))?;
            out0.take()
        }
    }

    /// Resizes three dimensions by repeating the sample at or before each position.
    #[inline]
    pub fn upsample_nearest3d(
        &self, output_size: Option<&[i64]>, scale_factors: Option<&[f64]>) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let output_size = Numbers(output_size);
        let scale_factors = Numbers(scale_factors);
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_upsample_nearest3d(
                self.raw(), output_size.as_ptr(), output_size.len(), scale_factors.as_ptr(),
                scale_factors.len(), out0.slot()))?;
            out0.take()
        }
    }

    /// Resizes one dimension by repeating the sample whose centre is nearest.
    #[inline]
    pub fn upsample_nearest_exact1d(
        &self, output_size: Option<&[i64]>, scale_factors: Option<&[f64]>) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let output_size = Numbers(output_size);
        let scale_factors = Numbers(scale_factors);
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_upsample_nearest_exact1d(
                self.raw(), output_size.as_ptr(), output_size.len(), scale_factors.as_ptr(),
                scale_factors.len(), out0.slot()))?;
            out0.take()
        }
    }

    /// Resizes two dimensions by repeating the sample whose centre is nearest.
    #[inline]
    pub fn upsample_nearest_exact2d(
        &self, output_size: Option<&[i64]>, scale_factors: Option<&[f64]>) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let output_size = Numbers(output_size);
        let scale_factors = Numbers(scale_factors);
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_upsample_nearest_exact2d(
                self.raw(), output_size.as_ptr(), output_size.len(), scale_factors.as_ptr(),
                scale_factors.len(), out0.slot()))?;
            out0.take()
        }
    }

    /// Resizes three dimensions by repeating the sample whose centre is nearest.
    #[inline]
    pub fn upsample_nearest_exact3d(
        &self, output_size: Option<&[i64]>, scale_factors: Option<&[f64]>) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let output_size = Numbers(output_size);
        let scale_factors = Numbers(scale_factors);
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_upsample_nearest_exact3d(
                self.raw(), output_size.as_ptr(), output_size.len(), scale_factors.as_ptr(),
                scale_factors.len(), out0.slot()))?;
            out0.take()
        }
    }

    /// Resizes one dimension by linear interpolation.
    #[inline]
    pub fn upsample_linear1d(
        &self, output_size: Option<&[i64]>, align_corners: bool,
        scale_factors: Option<&[f64]>) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let output_size = Numbers(output_size);
        let scale_factors = Numbers(scale_factors);
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_upsample_linear1d(
                self.raw(), output_size.as_ptr(), output_size.len(), align_corners.raw(),
                scale_factors.as_ptr(), scale_factors.len(), out0.slot()))?;
            out0.take()
        }
    }

    /// Resizes two dimensions by linear interpolation.
    #[inline]
    pub fn upsample_bilinear2d(
        &self, output_size: Option<&[i64]>, align_corners: bool,
        scale_factors: Option<&[f64]>) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let output_size = Numbers(output_size);
        let scale_factors = Numbers(scale_factors);
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_upsample_bilinear2d(
                self.raw(), output_size.as_ptr(), output_size.len(), align_corners.raw(),
                scale_factors.as_ptr(), scale_factors.len(), out0.slot()))?;
            out0.take()
        }
    }

    /// Resizes three dimensions by linear interpolation.
    #[inline]
    pub fn upsample_trilinear3d(
        &self, output_size: Option<&[i64]>, align_corners: bool,
        scale_factors: Option<&[f64]>) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let output_size = Numbers(output_size);
        let scale_factors = Numbers(scale_factors);
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_upsample_trilinear3d(
                self.raw(), output_size.as_ptr(), output_size.len(), align_corners.raw(),
                scale_factors.as_ptr(), scale_factors.len(), out0.slot()))?;
            out0.take()
        }
    }

    /// Resizes two dimensions by cubic interpolation.
    #[inline]
    pub fn upsample_bicubic2d(
        &self, output_size: Option<&[i64]>, align_corners: bool,
        scale_factors: Option<&[f64]>) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let output_size = Numbers(output_size);
        let scale_factors = Numbers(scale_factors);
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_upsample_bicubic2d(
                self.raw(), output_size.as_ptr(), output_size.len(), align_corners.raw(),
                scale_factors.as_ptr(), scale_factors.len(), out0.slot()))?;
            out0.take()
        }
    }

    /// Resizes two dimensions by linear interpolation, with a filter against aliasing.
    #[inline]
    pub fn upsample_bilinear2d_aa(
        &self, output_size: Option<&[i64]>, align_corners: bool,
        scale_factors: Option<&[f64]>) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let output_size = Numbers(output_size);
        let scale_factors = Numbers(scale_factors);
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_upsample_bilinear2d_aa(
                self.raw(), output_size.as_ptr(), output_size.len(), align_corners.raw(),
                scale_factors.as_ptr(), scale_factors.len(), out0.slot()))?;
            out0.take()
        }
    }

    /// Resizes two dimensions by cubic interpolation, with a filter against aliasing.
    #[inline]
    pub fn upsample_bicubic2d_aa(
        &self, output_size: Option<&[i64]>, align_corners: bool,
        scale_factors: Option<&[f64]>) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let output_size = Numbers(output_size);
        let scale_factors = Numbers(scale_factors);
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_upsample_bicubic2d_aa(
                self.raw(), output_size.as_ptr(), output_size.len(), align_corners.raw(),
                scale_factors.as_ptr(), scale_factors.len(), out0.slot()))?;
            out0.take()
        }
    }

    /// Samples images or volumes at the coordinates in `grid`, which run from -1 to 1.
    #[inline]
    pub fn grid_sample(
        &self, grid: &Tensor, mode: GridMode, padding_mode: GridPadding,
        align_corners: Option<bool>) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let align_corners = align_corners.map(Raw::raw);
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_grid_sample(
                self.raw(), grid.raw(), mode.raw(), padding_mode.raw(),
                crate::call::address(&align_corners), out0.slot()))?;
            out0.take()
        }
    }

    /// The sampling grid of a batch of affine maps.
    #[inline]
    pub fn affine_grid(
        theta: &Tensor, size: &[i64], align_corners: Option<bool>) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let size = Numbers(Some(size));
        let align_corners = align_corners.map(Raw::raw);
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_affine_grid(
                theta.raw(), size.as_ptr(), size.len(), crate::call::address(&align_corners),
                out0.slot()))?;
            out0.take()
        }
    }

    /// Trades channels for height and width.
    #[inline]
    pub fn pixel_shuffle(&self, upscale_factor: i64) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_pixel_shuffle(
                self.raw(), upscale_factor.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Trades height and width for channels.
    #[inline]
    pub fn pixel_unshuffle(&self, downscale_factor: i64) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_pixel_unshuffle(
                self.raw(), downscale_factor.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Interleaves the channels of `groups` groups.
    #[inline]
    pub fn channel_shuffle(&self, groups: i64) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_channel_shuffle(
                self.raw(), groups.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The largest value in each window over two dimensions, and where it was. `random_samples` has
    /// a number in [0, 1) for each sample, channel and dimension, which spaces the windows
    /// unevenly.
    #[inline]
    pub fn fractional_max_pool2d(
        &self, kernel_size: &[i64], output_size: &[i64],
        random_samples: &Tensor) -> Result<(Tensor, Tensor)> {
        sys::LIBRARY.start()?;
        let kernel_size = Numbers(Some(kernel_size));
        let output_size = Numbers(Some(output_size));
        let mut out0 = Output::new();
        let mut out1 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_fractional_max_pool2d(
                self.raw(), kernel_size.as_ptr(), kernel_size.len(), output_size.as_ptr(),
                output_size.len(), random_samples.raw(), out0.slot(), out1.slot()))?;
            Ok((out0.take()?, out1.take()?))
        }
    }

    /// `grid_sample` of images, with its two modes as numbers.
    #[inline]
    pub fn grid_sampler_2d(
        &self, grid: &Tensor, interpolation_mode: i64, padding_mode: i64,
        align_corners: bool) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_grid_sampler_2d(
                self.raw(), grid.raw(), interpolation_mode.raw(), padding_mode.raw(),
                align_corners.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The largest value in each window over three dimensions, and where it was. `random_samples`
    /// has a number in [0, 1) for each sample, channel and dimension, which spaces the windows
    /// unevenly.
    #[inline]
    pub fn fractional_max_pool3d(
        &self, kernel_size: &[i64], output_size: &[i64],
        random_samples: &Tensor) -> Result<(Tensor, Tensor)> {
        sys::LIBRARY.start()?;
        let kernel_size = Numbers(Some(kernel_size));
        let output_size = Numbers(Some(output_size));
        let mut out0 = Output::new();
        let mut out1 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_fractional_max_pool3d(
                self.raw(), kernel_size.as_ptr(), kernel_size.len(), output_size.as_ptr(),
                output_size.len(), random_samples.raw(), out0.slot(), out1.slot()))?;
            Ok((out0.take()?, out1.take()?))
        }
    }

    /// `grid_sample` of volumes, with its two modes as numbers.
    #[inline]
    pub fn grid_sampler_3d(
        &self, grid: &Tensor, interpolation_mode: i64, padding_mode: i64,
        align_corners: bool) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_grid_sampler_3d(
                self.raw(), grid.raw(), interpolation_mode.raw(), padding_mode.raw(),
                align_corners.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// `avg_pool1d` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn avg_pool1d_with<'a>(&'a self, kernel_size: &'a [i64]) -> AvgPool1dCall<'a> {
        AvgPool1dCall::new(self, kernel_size, None, &[0], false, true)
    }

    /// `avg_pool2d` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn avg_pool2d_with<'a>(&'a self, kernel_size: &'a [i64]) -> AvgPool2dCall<'a> {
        AvgPool2dCall::new(self, kernel_size, None, &[0, 0], false, true, None)
    }

    /// `avg_pool3d` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn avg_pool3d_with<'a>(&'a self, kernel_size: &'a [i64]) -> AvgPool3dCall<'a> {
        AvgPool3dCall::new(self, kernel_size, None, &[0, 0, 0], false, true, None)
    }

    /// `max_pool1d` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn max_pool1d_with<'a>(&'a self, kernel_size: &'a [i64]) -> MaxPool1dCall<'a> {
        MaxPool1dCall::new(self, kernel_size, None, &[0], &[1], false)
    }

    /// `max_pool2d` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn max_pool2d_with<'a>(&'a self, kernel_size: &'a [i64]) -> MaxPool2dCall<'a> {
        MaxPool2dCall::new(self, kernel_size, None, &[0, 0], &[1, 1], false)
    }

    /// `max_pool3d` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn max_pool3d_with<'a>(&'a self, kernel_size: &'a [i64]) -> MaxPool3dCall<'a> {
        MaxPool3dCall::new(self, kernel_size, None, &[0, 0, 0], &[1, 1, 1], false)
    }

    /// `max_pool1d_with_indices` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn max_pool1d_with_indices_with<'a>(
        &'a self, kernel_size: &'a [i64]) -> MaxPool1dWithIndicesCall<'a> {
        MaxPool1dWithIndicesCall::new(self, kernel_size, None, &[0], &[1], false)
    }

    /// `max_pool2d_with_indices` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn max_pool2d_with_indices_with<'a>(
        &'a self, kernel_size: &'a [i64]) -> MaxPool2dWithIndicesCall<'a> {
        MaxPool2dWithIndicesCall::new(self, kernel_size, None, &[0, 0], &[1, 1], false)
    }

    /// `max_pool3d_with_indices` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn max_pool3d_with_indices_with<'a>(
        &'a self, kernel_size: &'a [i64]) -> MaxPool3dWithIndicesCall<'a> {
        MaxPool3dWithIndicesCall::new(self, kernel_size, None, &[0, 0, 0], &[1, 1, 1], false)
    }

    /// `pad` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn pad_with<'a>(&'a self, pad: &'a [i64]) -> PadCall<'a> {
        PadCall::new(self, pad, "constant", None)
    }

    /// `grid_sample` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn grid_sample_with<'a>(&'a self, grid: &'a Tensor) -> GridSampleCall<'a> {
        GridSampleCall::new(self, grid, GridMode::Bilinear, GridPadding::Zeros, None)
    }

    /// `affine_grid` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn affine_grid_with<'a>(theta: &'a Tensor, size: &'a [i64]) -> AffineGridCall<'a> {
        AffineGridCall::new(theta, size, None)
    }
}

pub mod calls {
    use super::*;

    crate::call::builder! {
        AvgPool1dCall = Tensor::avg_pool1d, (
            self_: &'a Tensor, kernel_size: &'a [i64], stride: Option<&'a [i64]>,
            padding: &'a [i64], ceil_mode: bool, count_include_pad: bool) -> Tensor;
        stride(value: &'a [i64]) { stride = Some(value) }
        padding(value: &'a [i64]) { padding = value }
        ceil_mode(value: bool) { ceil_mode = value }
        count_include_pad(value: bool) { count_include_pad = value }
    }

    crate::call::builder! {
        AvgPool2dCall = Tensor::avg_pool2d, (
            self_: &'a Tensor, kernel_size: &'a [i64], stride: Option<&'a [i64]>,
            padding: &'a [i64], ceil_mode: bool, count_include_pad: bool,
            divisor_override: Option<i64>) -> Tensor;
        stride(value: &'a [i64]) { stride = Some(value) }
        padding(value: &'a [i64]) { padding = value }
        ceil_mode(value: bool) { ceil_mode = value }
        count_include_pad(value: bool) { count_include_pad = value }
        divisor_override(value: i64) { divisor_override = Some(value) }
    }

    crate::call::builder! {
        AvgPool3dCall = Tensor::avg_pool3d, (
            self_: &'a Tensor, kernel_size: &'a [i64], stride: Option<&'a [i64]>,
            padding: &'a [i64], ceil_mode: bool, count_include_pad: bool,
            divisor_override: Option<i64>) -> Tensor;
        stride(value: &'a [i64]) { stride = Some(value) }
        padding(value: &'a [i64]) { padding = value }
        ceil_mode(value: bool) { ceil_mode = value }
        count_include_pad(value: bool) { count_include_pad = value }
        divisor_override(value: i64) { divisor_override = Some(value) }
    }

    crate::call::builder! {
        MaxPool1dCall = Tensor::max_pool1d, (
            self_: &'a Tensor, kernel_size: &'a [i64], stride: Option<&'a [i64]>,
            padding: &'a [i64], dilation: &'a [i64], ceil_mode: bool) -> Tensor;
        stride(value: &'a [i64]) { stride = Some(value) }
        padding(value: &'a [i64]) { padding = value }
        dilation(value: &'a [i64]) { dilation = value }
        ceil_mode(value: bool) { ceil_mode = value }
    }

    crate::call::builder! {
        MaxPool2dCall = Tensor::max_pool2d, (
            self_: &'a Tensor, kernel_size: &'a [i64], stride: Option<&'a [i64]>,
            padding: &'a [i64], dilation: &'a [i64], ceil_mode: bool) -> Tensor;
        stride(value: &'a [i64]) { stride = Some(value) }
        padding(value: &'a [i64]) { padding = value }
        dilation(value: &'a [i64]) { dilation = value }
        ceil_mode(value: bool) { ceil_mode = value }
    }

    crate::call::builder! {
        MaxPool3dCall = Tensor::max_pool3d, (
            self_: &'a Tensor, kernel_size: &'a [i64], stride: Option<&'a [i64]>,
            padding: &'a [i64], dilation: &'a [i64], ceil_mode: bool) -> Tensor;
        stride(value: &'a [i64]) { stride = Some(value) }
        padding(value: &'a [i64]) { padding = value }
        dilation(value: &'a [i64]) { dilation = value }
        ceil_mode(value: bool) { ceil_mode = value }
    }

    crate::call::builder! {
        MaxPool1dWithIndicesCall = Tensor::max_pool1d_with_indices, (
            self_: &'a Tensor, kernel_size: &'a [i64],
            stride: Option<&'a [i64]>, padding: &'a [i64], dilation: &'a [i64],
            ceil_mode: bool) -> (Tensor, Tensor);
        stride(value: &'a [i64]) { stride = Some(value) }
        padding(value: &'a [i64]) { padding = value }
        dilation(value: &'a [i64]) { dilation = value }
        ceil_mode(value: bool) { ceil_mode = value }
    }

    crate::call::builder! {
        MaxPool2dWithIndicesCall = Tensor::max_pool2d_with_indices, (
            self_: &'a Tensor, kernel_size: &'a [i64],
            stride: Option<&'a [i64]>, padding: &'a [i64], dilation: &'a [i64],
            ceil_mode: bool) -> (Tensor, Tensor);
        stride(value: &'a [i64]) { stride = Some(value) }
        padding(value: &'a [i64]) { padding = value }
        dilation(value: &'a [i64]) { dilation = value }
        ceil_mode(value: bool) { ceil_mode = value }
    }

    crate::call::builder! {
        MaxPool3dWithIndicesCall = Tensor::max_pool3d_with_indices, (
            self_: &'a Tensor, kernel_size: &'a [i64],
            stride: Option<&'a [i64]>, padding: &'a [i64], dilation: &'a [i64],
            ceil_mode: bool) -> (Tensor, Tensor);
        stride(value: &'a [i64]) { stride = Some(value) }
        padding(value: &'a [i64]) { padding = value }
        dilation(value: &'a [i64]) { dilation = value }
        ceil_mode(value: bool) { ceil_mode = value }
    }

    crate::call::builder! {
        PadCall = Tensor::pad, (
            self_: &'a Tensor, pad: &'a [i64], mode: &'a str, value: Option<f64>) -> Tensor;
        mode(value: &'a str) { mode = value }
        value(value: f64) { value = Some(value) }
    }

    crate::call::builder! {
        GridSampleCall = Tensor::grid_sample, (
            self_: &'a Tensor, grid: &'a Tensor, mode: GridMode,
            padding_mode: GridPadding, align_corners: Option<bool>) -> Tensor;
        mode(value: GridMode) { mode = value }
        padding_mode(value: GridPadding) { padding_mode = value }
        align_corners(value: bool) { align_corners = Some(value) }
    }

    crate::call::builder! {
        AffineGridCall = Tensor::affine_grid, (
            theta: &'a Tensor, size: &'a [i64], align_corners: Option<bool>) -> Tensor;
        align_corners(value: bool) { align_corners = Some(value) }
    }
}
