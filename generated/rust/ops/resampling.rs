// Generated from the registry. Do not edit.
use crate::call::*;
use crate::*;

impl Tensor {
    /// The mean of each window along one dimension.
    pub fn avg_pool1d(
        &self, kernel_size: &[i64], stride: Option<&[i64]>, padding: &[i64],
        ceil_mode: bool, count_include_pad: bool) -> Result<Tensor> {
        let kernel_size = Array::new(Some(kernel_size));
        let stride = Array::new(stride);
        let padding = Array::new(Some(padding));
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_avg_pool1d(
                self.raw(), kernel_size.as_ptr(), kernel_size.len(), stride.as_ptr(),
                stride.len(), padding.as_ptr(), padding.len(), ceil_mode.raw(),
                count_include_pad.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The mean of each window over two dimensions.
    pub fn avg_pool2d(
        &self, kernel_size: &[i64], stride: Option<&[i64]>, padding: &[i64],
        ceil_mode: bool, count_include_pad: bool, divisor_override: Option<i64>) -> Result<Tensor> {
        let kernel_size = Array::new(Some(kernel_size));
        let stride = Array::new(stride);
        let padding = Array::new(Some(padding));
        let divisor_override = divisor_override.map(Raw::raw);
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_avg_pool2d(
                self.raw(), kernel_size.as_ptr(), kernel_size.len(), stride.as_ptr(),
                stride.len(), padding.as_ptr(), padding.len(), ceil_mode.raw(),
                count_include_pad.raw(), address(&divisor_override), out0.slot()))?;
            out0.take()
        }
    }

    /// The mean of each window over three dimensions.
    pub fn avg_pool3d(
        &self, kernel_size: &[i64], stride: Option<&[i64]>, padding: &[i64],
        ceil_mode: bool, count_include_pad: bool, divisor_override: Option<i64>) -> Result<Tensor> {
        let kernel_size = Array::new(Some(kernel_size));
        let stride = Array::new(stride);
        let padding = Array::new(Some(padding));
        let divisor_override = divisor_override.map(Raw::raw);
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_avg_pool3d(
                self.raw(), kernel_size.as_ptr(), kernel_size.len(), stride.as_ptr(),
                stride.len(), padding.as_ptr(), padding.len(), ceil_mode.raw(),
                count_include_pad.raw(), address(&divisor_override), out0.slot()))?;
            out0.take()
        }
    }

    /// The largest value in each window along one dimension.
    pub fn max_pool1d(
        &self, kernel_size: &[i64], stride: Option<&[i64]>, padding: &[i64],
        dilation: &[i64], ceil_mode: bool) -> Result<Tensor> {
        let kernel_size = Array::new(Some(kernel_size));
        let stride = Array::new(stride);
        let padding = Array::new(Some(padding));
        let dilation = Array::new(Some(dilation));
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_max_pool1d(
                self.raw(), kernel_size.as_ptr(), kernel_size.len(), stride.as_ptr(),
                stride.len(), padding.as_ptr(), padding.len(), dilation.as_ptr(), dilation.len(),
                ceil_mode.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The largest value in each window over two dimensions.
    pub fn max_pool2d(
        &self, kernel_size: &[i64], stride: Option<&[i64]>, padding: &[i64],
        dilation: &[i64], ceil_mode: bool) -> Result<Tensor> {
        let kernel_size = Array::new(Some(kernel_size));
        let stride = Array::new(stride);
        let padding = Array::new(Some(padding));
        let dilation = Array::new(Some(dilation));
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_max_pool2d(
                self.raw(), kernel_size.as_ptr(), kernel_size.len(), stride.as_ptr(),
                stride.len(), padding.as_ptr(), padding.len(), dilation.as_ptr(), dilation.len(),
                ceil_mode.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The largest value in each window over three dimensions.
    pub fn max_pool3d(
        &self, kernel_size: &[i64], stride: Option<&[i64]>, padding: &[i64],
        dilation: &[i64], ceil_mode: bool) -> Result<Tensor> {
        let kernel_size = Array::new(Some(kernel_size));
        let stride = Array::new(stride);
        let padding = Array::new(Some(padding));
        let dilation = Array::new(Some(dilation));
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_max_pool3d(
                self.raw(), kernel_size.as_ptr(), kernel_size.len(), stride.as_ptr(),
                stride.len(), padding.as_ptr(), padding.len(), dilation.as_ptr(), dilation.len(),
                ceil_mode.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The largest value in each window along one dimension, and where it was.
    pub fn max_pool1d_with_indices(
        &self, kernel_size: &[i64], stride: Option<&[i64]>,
        padding: &[i64], dilation: &[i64], ceil_mode: bool) -> Result<(Tensor, Tensor)> {
        let kernel_size = Array::new(Some(kernel_size));
        let stride = Array::new(stride);
        let padding = Array::new(Some(padding));
        let dilation = Array::new(Some(dilation));
        let mut out0 = Output::new();
        let mut out1 = Output::new();
        unsafe {
            reading(|| sys::opsmith_max_pool1d_with_indices(
                self.raw(), kernel_size.as_ptr(), kernel_size.len(), stride.as_ptr(),
                stride.len(), padding.as_ptr(), padding.len(), dilation.as_ptr(), dilation.len(),
                ceil_mode.raw(), out0.slot(), out1.slot()))?;
            Ok((out0.take()?, out1.take()?))
        }
    }

    /// The largest value in each window over two dimensions, and where it was.
    pub fn max_pool2d_with_indices(
        &self, kernel_size: &[i64], stride: Option<&[i64]>,
        padding: &[i64], dilation: &[i64], ceil_mode: bool) -> Result<(Tensor, Tensor)> {
        let kernel_size = Array::new(Some(kernel_size));
        let stride = Array::new(stride);
        let padding = Array::new(Some(padding));
        let dilation = Array::new(Some(dilation));
        let mut out0 = Output::new();
        let mut out1 = Output::new();
        unsafe {
            reading(|| sys::opsmith_max_pool2d_with_indices(
                self.raw(), kernel_size.as_ptr(), kernel_size.len(), stride.as_ptr(),
                stride.len(), padding.as_ptr(), padding.len(), dilation.as_ptr(), dilation.len(),
                ceil_mode.raw(), out0.slot(), out1.slot()))?;
            Ok((out0.take()?, out1.take()?))
        }
    }

    /// The largest value in each window over three dimensions, and where it was.
    pub fn max_pool3d_with_indices(
        &self, kernel_size: &[i64], stride: Option<&[i64]>,
        padding: &[i64], dilation: &[i64], ceil_mode: bool) -> Result<(Tensor, Tensor)> {
        let kernel_size = Array::new(Some(kernel_size));
        let stride = Array::new(stride);
        let padding = Array::new(Some(padding));
        let dilation = Array::new(Some(dilation));
        let mut out0 = Output::new();
        let mut out1 = Output::new();
        unsafe {
            reading(|| sys::opsmith_max_pool3d_with_indices(
                self.raw(), kernel_size.as_ptr(), kernel_size.len(), stride.as_ptr(),
                stride.len(), padding.as_ptr(), padding.len(), dilation.as_ptr(), dilation.len(),
                ceil_mode.raw(), out0.slot(), out1.slot()))?;
            Ok((out0.take()?, out1.take()?))
        }
    }

    /// Averages one dimension down to `output_size`.
    pub fn adaptive_avg_pool1d(&self, output_size: &[i64]) -> Result<Tensor> {
        let output_size = Array::new(Some(output_size));
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_adaptive_avg_pool1d(
                self.raw(), output_size.as_ptr(), output_size.len(), out0.slot()))?;
            out0.take()
        }
    }

    /// Averages two dimensions down to `output_size`.
    pub fn adaptive_avg_pool2d(&self, output_size: &[i64]) -> Result<Tensor> {
        let output_size = Array::new(Some(output_size));
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_adaptive_avg_pool2d(
                self.raw(), output_size.as_ptr(), output_size.len(), out0.slot()))?;
            out0.take()
        }
    }

    /// Averages three dimensions down to `output_size`.
    pub fn adaptive_avg_pool3d(&self, output_size: &[i64]) -> Result<Tensor> {
        let output_size = Array::new(Some(output_size));
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_adaptive_avg_pool3d(
                self.raw(), output_size.as_ptr(), output_size.len(), out0.slot()))?;
            out0.take()
        }
    }

    /// Max-pools one dimension down to `output_size`, and gives where each value was.
    pub fn adaptive_max_pool1d(&self, output_size: &[i64]) -> Result<(Tensor, Tensor)> {
        let output_size = Array::new(Some(output_size));
        let mut out0 = Output::new();
        let mut out1 = Output::new();
        unsafe {
            reading(|| sys::opsmith_adaptive_max_pool1d(
                self.raw(), output_size.as_ptr(), output_size.len(), out0.slot(), out1.slot()))?;
            Ok((out0.take()?, out1.take()?))
        }
    }

    /// Max-pools two dimensions down to `output_size`, and gives where each value was.
    pub fn adaptive_max_pool2d(&self, output_size: &[i64]) -> Result<(Tensor, Tensor)> {
        let output_size = Array::new(Some(output_size));
        let mut out0 = Output::new();
        let mut out1 = Output::new();
        unsafe {
            reading(|| sys::opsmith_adaptive_max_pool2d(
                self.raw(), output_size.as_ptr(), output_size.len(), out0.slot(), out1.slot()))?;
            Ok((out0.take()?, out1.take()?))
        }
    }

    /// Max-pools three dimensions down to `output_size`, and gives where each value was.
    pub fn adaptive_max_pool3d(&self, output_size: &[i64]) -> Result<(Tensor, Tensor)> {
        let output_size = Array::new(Some(output_size));
        let mut out0 = Output::new();
        let mut out1 = Output::new();
        unsafe {
            reading(|| sys::opsmith_adaptive_max_pool3d(
                self.raw(), output_size.as_ptr(), output_size.len(), out0.slot(), out1.slot()))?;
            Ok((out0.take()?, out1.take()?))
        }
    }

    /// Puts pooled values back where they were in two dimensions, among zeros.
    pub fn max_unpool2d(&self, indices: &Tensor, output_size: &[i64]) -> Result<Tensor> {
        let output_size = Array::new(Some(output_size));
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_max_unpool2d(
                self.raw(), indices.raw(), output_size.as_ptr(), output_size.len(), out0.slot()))?;
            out0.take()
        }
    }

    /// Puts pooled values back where they were in three dimensions, among zeros.
    pub fn max_unpool3d(
        &self, indices: &Tensor, output_size: &[i64], stride: &[i64],
        padding: &[i64]) -> Result<Tensor> {
        let output_size = Array::new(Some(output_size));
        let stride = Array::new(Some(stride));
        let padding = Array::new(Some(padding));
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_max_unpool3d(
                self.raw(), indices.raw(), output_size.as_ptr(), output_size.len(),
                stride.as_ptr(), stride.len(), padding.as_ptr(), padding.len(), out0.slot()))?;
            out0.take()
        }
    }

    /// Pads by "constant", "reflect", "replicate" or "circular". `pad` gives the amounts before and
    /// after, from the last dimension backwards.
    pub fn pad(&self, pad: &[i64], mode: &str, value: Option<f64>) -> Result<Tensor> {
        let pad = Array::new(Some(pad));
        let mode = Text::new(Some(mode))?;
        let value = value.map(Raw::raw);
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_pad(
                self.raw(), pad.as_ptr(), pad.len(), mode.as_ptr(), address(&value), out0.slot()))?;
            out0.take()
        }
    }

    /// Resizes one dimension by repeating the sample at or before each position.
    pub fn upsample_nearest1d(
        &self, output_size: Option<&[i64]>, scale_factors: Option<&[f64]>) -> Result<Tensor> {
        let output_size = Array::new(output_size);
        let scale_factors = Array::new(scale_factors);
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_upsample_nearest1d(
                self.raw(), output_size.as_ptr(), output_size.len(), scale_factors.as_ptr(),
                scale_factors.len(), out0.slot()))?;
            out0.take()
        }
    }

    /// Resizes two dimensions by repeating the sample at or before each position.
    pub fn upsample_nearest2d(
        &self, output_size: Option<&[i64]>, scale_factors: Option<&[f64]>) -> Result<Tensor> {
        let output_size = Array::new(output_size);
        let scale_factors = Array::new(scale_factors);
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_upsample_nearest2d(
                self.raw(), output_size.as_ptr(), output_size.len(), scale_factors.as_ptr(),
                scale_factors.len(), out0.slot()))?;
            out0.take()
        }
    }

    /// Resizes three dimensions by repeating the sample at or before each position.
    pub fn upsample_nearest3d(
        &self, output_size: Option<&[i64]>, scale_factors: Option<&[f64]>) -> Result<Tensor> {
        let output_size = Array::new(output_size);
        let scale_factors = Array::new(scale_factors);
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_upsample_nearest3d(
                self.raw(), output_size.as_ptr(), output_size.len(), scale_factors.as_ptr(),
                scale_factors.len(), out0.slot()))?;
            out0.take()
        }
    }

    /// Resizes one dimension by repeating the sample whose centre is nearest.
    pub fn upsample_nearest_exact1d(
        &self, output_size: Option<&[i64]>, scale_factors: Option<&[f64]>) -> Result<Tensor> {
        let output_size = Array::new(output_size);
        let scale_factors = Array::new(scale_factors);
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_upsample_nearest_exact1d(
                self.raw(), output_size.as_ptr(), output_size.len(), scale_factors.as_ptr(),
                scale_factors.len(), out0.slot()))?;
            out0.take()
        }
    }

    /// Resizes two dimensions by repeating the sample whose centre is nearest.
    pub fn upsample_nearest_exact2d(
        &self, output_size: Option<&[i64]>, scale_factors: Option<&[f64]>) -> Result<Tensor> {
        let output_size = Array::new(output_size);
        let scale_factors = Array::new(scale_factors);
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_upsample_nearest_exact2d(
                self.raw(), output_size.as_ptr(), output_size.len(), scale_factors.as_ptr(),
                scale_factors.len(), out0.slot()))?;
            out0.take()
        }
    }

    /// Resizes three dimensions by repeating the sample whose centre is nearest.
    pub fn upsample_nearest_exact3d(
        &self, output_size: Option<&[i64]>, scale_factors: Option<&[f64]>) -> Result<Tensor> {
        let output_size = Array::new(output_size);
        let scale_factors = Array::new(scale_factors);
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_upsample_nearest_exact3d(
                self.raw(), output_size.as_ptr(), output_size.len(), scale_factors.as_ptr(),
                scale_factors.len(), out0.slot()))?;
            out0.take()
        }
    }

    /// Resizes one dimension by linear interpolation.
    pub fn upsample_linear1d(
        &self, output_size: Option<&[i64]>, align_corners: bool,
        scale_factors: Option<&[f64]>) -> Result<Tensor> {
        let output_size = Array::new(output_size);
        let scale_factors = Array::new(scale_factors);
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_upsample_linear1d(
                self.raw(), output_size.as_ptr(), output_size.len(), align_corners.raw(),
                scale_factors.as_ptr(), scale_factors.len(), out0.slot()))?;
            out0.take()
        }
    }

    /// Resizes two dimensions by linear interpolation.
    pub fn upsample_bilinear2d(
        &self, output_size: Option<&[i64]>, align_corners: bool,
        scale_factors: Option<&[f64]>) -> Result<Tensor> {
        let output_size = Array::new(output_size);
        let scale_factors = Array::new(scale_factors);
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_upsample_bilinear2d(
                self.raw(), output_size.as_ptr(), output_size.len(), align_corners.raw(),
                scale_factors.as_ptr(), scale_factors.len(), out0.slot()))?;
            out0.take()
        }
    }

    /// Resizes three dimensions by linear interpolation.
    pub fn upsample_trilinear3d(
        &self, output_size: Option<&[i64]>, align_corners: bool,
        scale_factors: Option<&[f64]>) -> Result<Tensor> {
        let output_size = Array::new(output_size);
        let scale_factors = Array::new(scale_factors);
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_upsample_trilinear3d(
                self.raw(), output_size.as_ptr(), output_size.len(), align_corners.raw(),
                scale_factors.as_ptr(), scale_factors.len(), out0.slot()))?;
            out0.take()
        }
    }

    /// Resizes two dimensions by cubic interpolation.
    pub fn upsample_bicubic2d(
        &self, output_size: Option<&[i64]>, align_corners: bool,
        scale_factors: Option<&[f64]>) -> Result<Tensor> {
        let output_size = Array::new(output_size);
        let scale_factors = Array::new(scale_factors);
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_upsample_bicubic2d(
                self.raw(), output_size.as_ptr(), output_size.len(), align_corners.raw(),
                scale_factors.as_ptr(), scale_factors.len(), out0.slot()))?;
            out0.take()
        }
    }

    /// Resizes two dimensions by linear interpolation, with a filter against aliasing.
    pub fn upsample_bilinear2d_aa(
        &self, output_size: Option<&[i64]>, align_corners: bool,
        scale_factors: Option<&[f64]>) -> Result<Tensor> {
        let output_size = Array::new(output_size);
        let scale_factors = Array::new(scale_factors);
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_upsample_bilinear2d_aa(
                self.raw(), output_size.as_ptr(), output_size.len(), align_corners.raw(),
                scale_factors.as_ptr(), scale_factors.len(), out0.slot()))?;
            out0.take()
        }
    }

    /// Resizes two dimensions by cubic interpolation, with a filter against aliasing.
    pub fn upsample_bicubic2d_aa(
        &self, output_size: Option<&[i64]>, align_corners: bool,
        scale_factors: Option<&[f64]>) -> Result<Tensor> {
        let output_size = Array::new(output_size);
        let scale_factors = Array::new(scale_factors);
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_upsample_bicubic2d_aa(
                self.raw(), output_size.as_ptr(), output_size.len(), align_corners.raw(),
                scale_factors.as_ptr(), scale_factors.len(), out0.slot()))?;
            out0.take()
        }
    }

    /// Samples images or volumes at the coordinates in `grid`, which run from -1 to 1.
    pub fn grid_sample(
        &self, grid: &Tensor, mode: GridMode, padding_mode: GridPadding,
        align_corners: Option<bool>) -> Result<Tensor> {
        let align_corners = align_corners.map(Raw::raw);
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_grid_sample(
                self.raw(), grid.raw(), mode.raw(), padding_mode.raw(), address(&align_corners),
                out0.slot()))?;
            out0.take()
        }
    }

    /// The sampling grid of a batch of affine maps.
    pub fn affine_grid(
        theta: &Tensor, size: &[i64], align_corners: Option<bool>) -> Result<Tensor> {
        let size = Array::new(Some(size));
        let align_corners = align_corners.map(Raw::raw);
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_affine_grid(
                theta.raw(), size.as_ptr(), size.len(), address(&align_corners), out0.slot()))?;
            out0.take()
        }
    }

    /// Trades channels for height and width.
    pub fn pixel_shuffle(&self, upscale_factor: i64) -> Result<Tensor> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_pixel_shuffle(self.raw(), upscale_factor.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Trades height and width for channels.
    pub fn pixel_unshuffle(&self, downscale_factor: i64) -> Result<Tensor> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_pixel_unshuffle(
                self.raw(), downscale_factor.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Interleaves the channels of `groups` groups.
    pub fn channel_shuffle(&self, groups: i64) -> Result<Tensor> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_channel_shuffle(self.raw(), groups.raw(), out0.slot()))?;
            out0.take()
        }
    }
}
