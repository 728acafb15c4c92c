// Generated from the registry. Do not edit.
use crate::call::*;
use crate::*;

impl Tensor {
    /// `input @ weight.T + bias`.
    pub fn linear(&self, weight: &Tensor, bias: Option<&Tensor>) -> Result<Tensor> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_linear(self.raw(), weight.raw(), bias.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// `input1 @ weight[k] @ input2 + bias[k]` for each output feature `k`.
    pub fn bilinear(
        input1: &Tensor, input2: &Tensor, weight: &Tensor,
        bias: Option<&Tensor>) -> Result<Tensor> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_bilinear(
                input1.raw(), input2.raw(), weight.raw(), bias.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Slides each filter along one dimension. `padding` may be "valid" or "same".
    pub fn conv1d(
        &self, weight: &Tensor, bias: Option<&Tensor>, stride: &[i64],
        padding: &[i64], dilation: &[i64], groups: i64) -> Result<Tensor> {
        let stride = Array::new(Some(stride));
        let padding = Array::new(Some(padding));
        let dilation = Array::new(Some(dilation));
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_conv1d(
                self.raw(), weight.raw(), bias.raw(), stride.as_ptr(), stride.len(),
                padding.as_ptr(), padding.len(), dilation.as_ptr(), dilation.len(), groups.raw(),
                out0.slot()))?;
            out0.take()
        }
    }

    /// Slides each filter along one dimension. `padding` may be "valid" or "same".
    pub fn conv1d_padding(
        &self, weight: &Tensor, bias: Option<&Tensor>, stride: &[i64],
        padding: &str, dilation: &[i64], groups: i64) -> Result<Tensor> {
        let stride = Array::new(Some(stride));
        let padding = Text::new(Some(padding))?;
        let dilation = Array::new(Some(dilation));
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_conv1d_padding(
                self.raw(), weight.raw(), bias.raw(), stride.as_ptr(), stride.len(),
                padding.as_ptr(), dilation.as_ptr(), dilation.len(), groups.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Slides each filter over two dimensions. `padding` may be "valid" or "same".
    pub fn conv2d(
        &self, weight: &Tensor, bias: Option<&Tensor>, stride: &[i64],
        padding: &[i64], dilation: &[i64], groups: i64) -> Result<Tensor> {
        let stride = Array::new(Some(stride));
        let padding = Array::new(Some(padding));
        let dilation = Array::new(Some(dilation));
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_conv2d(
                self.raw(), weight.raw(), bias.raw(), stride.as_ptr(), stride.len(),
                padding.as_ptr(), padding.len(), dilation.as_ptr(), dilation.len(), groups.raw(),
                out0.slot()))?;
            out0.take()
        }
    }

    /// Slides each filter over two dimensions. `padding` may be "valid" or "same".
    pub fn conv2d_padding(
        &self, weight: &Tensor, bias: Option<&Tensor>, stride: &[i64],
        padding: &str, dilation: &[i64], groups: i64) -> Result<Tensor> {
        let stride = Array::new(Some(stride));
        let padding = Text::new(Some(padding))?;
        let dilation = Array::new(Some(dilation));
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_conv2d_padding(
                self.raw(), weight.raw(), bias.raw(), stride.as_ptr(), stride.len(),
                padding.as_ptr(), dilation.as_ptr(), dilation.len(), groups.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Slides each filter over three dimensions. `padding` may be "valid" or "same".
    pub fn conv3d(
        &self, weight: &Tensor, bias: Option<&Tensor>, stride: &[i64],
        padding: &[i64], dilation: &[i64], groups: i64) -> Result<Tensor> {
        let stride = Array::new(Some(stride));
        let padding = Array::new(Some(padding));
        let dilation = Array::new(Some(dilation));
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_conv3d(
                self.raw(), weight.raw(), bias.raw(), stride.as_ptr(), stride.len(),
                padding.as_ptr(), padding.len(), dilation.as_ptr(), dilation.len(), groups.raw(),
                out0.slot()))?;
            out0.take()
        }
    }

    /// Slides each filter over three dimensions. `padding` may be "valid" or "same".
    pub fn conv3d_padding(
        &self, weight: &Tensor, bias: Option<&Tensor>, stride: &[i64],
        padding: &str, dilation: &[i64], groups: i64) -> Result<Tensor> {
        let stride = Array::new(Some(stride));
        let padding = Text::new(Some(padding))?;
        let dilation = Array::new(Some(dilation));
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_conv3d_padding(
                self.raw(), weight.raw(), bias.raw(), stride.as_ptr(), stride.len(),
                padding.as_ptr(), dilation.as_ptr(), dilation.len(), groups.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The adjoint of `conv1d`, which upsamples by `stride`.
    pub fn conv_transpose1d(
        &self, weight: &Tensor, bias: Option<&Tensor>, stride: &[i64],
        padding: &[i64], output_padding: &[i64], groups: i64, dilation: &[i64]) -> Result<Tensor> {
        let stride = Array::new(Some(stride));
        let padding = Array::new(Some(padding));
        let output_padding = Array::new(Some(output_padding));
        let dilation = Array::new(Some(dilation));
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_conv_transpose1d(
                self.raw(), weight.raw(), bias.raw(), stride.as_ptr(), stride.len(),
                padding.as_ptr(), padding.len(), output_padding.as_ptr(), output_padding.len(),
                groups.raw(), dilation.as_ptr(), dilation.len(), out0.slot()))?;
            out0.take()
        }
    }

    /// The adjoint of `conv2d`, which upsamples by `stride`.
    pub fn conv_transpose2d(
        &self, weight: &Tensor, bias: Option<&Tensor>, stride: &[i64],
        padding: &[i64], output_padding: &[i64], groups: i64, dilation: &[i64]) -> Result<Tensor> {
        let stride = Array::new(Some(stride));
        let padding = Array::new(Some(padding));
        let output_padding = Array::new(Some(output_padding));
        let dilation = Array::new(Some(dilation));
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_conv_transpose2d(
                self.raw(), weight.raw(), bias.raw(), stride.as_ptr(), stride.len(),
                padding.as_ptr(), padding.len(), output_padding.as_ptr(), output_padding.len(),
                groups.raw(), dilation.as_ptr(), dilation.len(), out0.slot()))?;
            out0.take()
        }
    }

    /// The adjoint of `conv3d`, which upsamples by `stride`.
    pub fn conv_transpose3d(
        &self, weight: &Tensor, bias: Option<&Tensor>, stride: &[i64],
        padding: &[i64], output_padding: &[i64], groups: i64, dilation: &[i64]) -> Result<Tensor> {
        let stride = Array::new(Some(stride));
        let padding = Array::new(Some(padding));
        let output_padding = Array::new(Some(output_padding));
        let dilation = Array::new(Some(dilation));
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_conv_transpose3d(
                self.raw(), weight.raw(), bias.raw(), stride.as_ptr(), stride.len(),
                padding.as_ptr(), padding.len(), output_padding.as_ptr(), output_padding.len(),
                groups.raw(), dilation.as_ptr(), dilation.len(), out0.slot()))?;
            out0.take()
        }
    }

    /// Copies each patch of a batch of images into a column.
    pub fn im2col(
        &self, kernel_size: &[i64], dilation: &[i64], padding: &[i64],
        stride: &[i64]) -> Result<Tensor> {
        let kernel_size = Array::new(Some(kernel_size));
        let dilation = Array::new(Some(dilation));
        let padding = Array::new(Some(padding));
        let stride = Array::new(Some(stride));
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_im2col(
                self.raw(), kernel_size.as_ptr(), kernel_size.len(), dilation.as_ptr(),
                dilation.len(), padding.as_ptr(), padding.len(), stride.as_ptr(), stride.len(),
                out0.slot()))?;
            out0.take()
        }
    }

    /// Adds columns back into the patches of a batch of images.
    pub fn col2im(
        &self, output_size: &[i64], kernel_size: &[i64], dilation: &[i64],
        padding: &[i64], stride: &[i64]) -> Result<Tensor> {
        let output_size = Array::new(Some(output_size));
        let kernel_size = Array::new(Some(kernel_size));
        let dilation = Array::new(Some(dilation));
        let padding = Array::new(Some(padding));
        let stride = Array::new(Some(stride));
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_col2im(
                self.raw(), output_size.as_ptr(), output_size.len(), kernel_size.as_ptr(),
                kernel_size.len(), dilation.as_ptr(), dilation.len(), padding.as_ptr(),
                padding.len(), stride.as_ptr(), stride.len(), out0.slot()))?;
            out0.take()
        }
    }

    /// Normalises each channel over the batch. In training it uses the batch's statistics, and
    /// updates the running ones.
    pub fn batch_norm(
        &self, running_mean: Option<&Tensor>, running_var: Option<&Tensor>,
        weight: Option<&Tensor>, bias: Option<&Tensor>, training: bool,
        momentum: f64, eps: f64) -> Result<Tensor> {
        let mut out0 = Output::new();
        unsafe {
            writing(|| sys::opsmith_batch_norm(
                self.raw(), running_mean.raw(), running_var.raw(), weight.raw(), bias.raw(),
                training.raw(), momentum.raw(), eps.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Normalises each channel of each sample.
    pub fn instance_norm(
        &self, running_mean: Option<&Tensor>, running_var: Option<&Tensor>,
        weight: Option<&Tensor>, bias: Option<&Tensor>, use_input_stats: bool,
        momentum: f64, eps: f64) -> Result<Tensor> {
        let mut out0 = Output::new();
        unsafe {
            writing(|| sys::opsmith_instance_norm(
                self.raw(), running_mean.raw(), running_var.raw(), weight.raw(), bias.raw(),
                use_input_stats.raw(), momentum.raw(), eps.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Normalises each sample over its last dimensions.
    pub fn layer_norm(
        &self, normalized_shape: &[i64], weight: Option<&Tensor>,
        bias: Option<&Tensor>, eps: f64) -> Result<Tensor> {
        let normalized_shape = Array::new(Some(normalized_shape));
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_layer_norm(
                self.raw(), normalized_shape.as_ptr(), normalized_shape.len(), weight.raw(),
                bias.raw(), eps.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Divides each sample by its root mean square over the last dimensions.
    pub fn rms_norm(
        &self, normalized_shape: &[i64], weight: Option<&Tensor>,
        eps: Option<f64>) -> Result<Tensor> {
        let normalized_shape = Array::new(Some(normalized_shape));
        let eps = eps.map(Raw::raw);
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_rms_norm(
                self.raw(), normalized_shape.as_ptr(), normalized_shape.len(), weight.raw(),
                address(&eps), out0.slot()))?;
            out0.take()
        }
    }

    /// Normalises each group of channels in each sample.
    pub fn group_norm(
        &self, num_groups: i64, weight: Option<&Tensor>, bias: Option<&Tensor>,
        eps: f64) -> Result<Tensor> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_group_norm(
                self.raw(), num_groups.raw(), weight.raw(), bias.raw(), eps.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Layer normalisation, with each sample's mean and inverse standard deviation.
    pub fn native_layer_norm(
        &self, normalized_shape: &[i64],
        weight: Option<&Tensor>, bias: Option<&Tensor>,
        eps: f64) -> Result<(Tensor, Tensor, Tensor)> {
        let normalized_shape = Array::new(Some(normalized_shape));
        let mut out0 = Output::new();
        let mut out1 = Output::new();
        let mut out2 = Output::new();
        unsafe {
            reading(|| sys::opsmith_native_layer_norm(
                self.raw(), normalized_shape.as_ptr(), normalized_shape.len(), weight.raw(),
                bias.raw(), eps.raw(), out0.slot(), out1.slot(), out2.slot()))?;
            Ok((out0.take()?, out1.take()?, out2.take()?))
        }
    }

    /// Scales the slices along `dim` to a `p`-norm of one.
    pub fn normalize(&self, p: f64, dim: Option<&[i64]>, eps: f64) -> Result<Tensor> {
        let dim = Array::new(dim);
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_normalize(
                self.raw(), p.raw(), dim.as_ptr(), dim.len(), eps.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The rows of `weight` that `indices` lists. Row `padding_idx`, unless that is -1, gets no
    /// gradient.
    pub fn embedding(
        weight: &Tensor, indices: &Tensor, padding_idx: i64,
        scale_grad_by_freq: bool, sparse: bool) -> Result<Tensor> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_embedding(
                weight.raw(), indices.raw(), padding_idx.raw(), scale_grad_by_freq.raw(),
                sparse.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Scales down each listed row whose norm exceeds `max_norm`.
    pub fn embedding_renorm_(&self, indices: &Tensor, max_norm: f64, norm_type: f64) -> Result<()> {
        unsafe {
            writing(|| sys::opsmith_embedding_renorm_(
                self.raw(), indices.raw(), max_norm.raw(), norm_type.raw()))
        }
    }

    /// Combines the rows of `weight` in each bag of `indices`. `offsets` says where each bag
    /// starts.
    pub fn embedding_bag(
        weight: &Tensor, indices: &Tensor, offsets: &Tensor,
        scale_grad_by_freq: bool, mode: BagMode, sparse: bool,
        per_sample_weights: Option<&Tensor>, include_last_offset: bool,
        padding_idx: Option<i64>) -> Result<Tensor> {
        let padding_idx = padding_idx.map(Raw::raw);
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_embedding_bag(
                weight.raw(), indices.raw(), offsets.raw(), scale_grad_by_freq.raw(), mode.raw(),
                sparse.raw(), per_sample_weights.raw(), include_last_offset.raw(),
                address(&padding_idx), out0.slot()))?;
            out0.take()
        }
    }

    /// A new last dimension that is one at each element's class and zero elsewhere.
    pub fn one_hot(&self, num_classes: i64) -> Result<Tensor> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_one_hot(self.raw(), num_classes.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// `softmax(query @ key.mT * scale + attn_mask) @ value`. `scale` defaults to one over the root
    /// of the head size.
    pub fn scaled_dot_product_attention(
        query: &Tensor, key: &Tensor, value: &Tensor,
        attn_mask: Option<&Tensor>, dropout_p: f64, is_causal: bool,
        scale: Option<f64>, enable_gqa: bool) -> Result<Tensor> {
        let scale = scale.map(Raw::raw);
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_scaled_dot_product_attention(
                query.raw(), key.raw(), value.raw(), attn_mask.raw(), dropout_p.raw(),
                is_causal.raw(), address(&scale), enable_gqa.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The cosine of the angle between the vectors along `dim`.
    pub fn cosine_similarity(x1: &Tensor, x2: &Tensor, dim: i64, eps: f64) -> Result<Tensor> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_cosine_similarity(
                x1.raw(), x2.raw(), dim.raw(), eps.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The `p`-norm distance between matching rows.
    pub fn pairwise_distance(
        x1: &Tensor, x2: &Tensor, p: f64, eps: f64, keepdim: bool) -> Result<Tensor> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_pairwise_distance(
                x1.raw(), x2.raw(), p.raw(), eps.raw(), keepdim.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The `p`-norm distance between each pair of rows.
    pub fn pdist(&self, p: f64) -> Result<Tensor> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_pdist(self.raw(), p.raw(), out0.slot()))?;
            out0.take()
        }
    }
}
